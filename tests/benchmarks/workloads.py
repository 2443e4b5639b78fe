"""Seeded models with data drawn from them."""

import json

import numpy as np

from elboroom import engine
from elboroom.engine.files.documents import from_text


def hmm(states, length, sequences=1, *, kind="categorical", one_way=False):
    rng = np.random.default_rng(0)
    start, moves = rng.dirichlet(np.ones(states)), 0.5 * np.eye(states) + 0.5 * rng.dirichlet(np.ones(states), states)
    if one_way:
        start, moves = np.eye(states)[0], np.eye(states) + np.eye(states, k=1) * states / length
        moves /= moves.sum(axis=1, keepdims=True)
    if kind == "categorical":
        symbols = list("abcdefghijklmnop")
        emission = {"kind": kind, "symbols": symbols, "probabilities": rng.dirichlet(np.ones(16), states).tolist()}
    else:
        size = 1 if kind == "scalar" else 4
        factors = rng.normal(size=(states, size, size))
        matrices = (factors @ factors.mT / size + 0.5 * np.eye(size)) * (np.eye(size) if kind == "diagonal" else 1)
        emission = {"kind": "gaussian", "means": (2 * rng.normal(size=(states, size))).tolist()}
        emission |= {"covariances": matrices.tolist(), "shape": "diagonal" if kind == "diagonal" else "full"}
    model = {"family": "hmm", "states": [f"S{state + 1}" for state in range(states)], "emission": emission}
    document = from_text(
        json.dumps({"format": 1, "model": model | {"start": start.tolist(), "transition": moves.tolist()}})
    )
    return engine.with_data(document, engine.sample(document, length, sequences).data)
