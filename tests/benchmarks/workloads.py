"""Seeded models with data drawn from them."""

import json
from dataclasses import replace

import numpy as np

from elboroom import engine
from elboroom.engine.boltzmann import templates
from elboroom.engine.data.rows import Rows
from elboroom.engine.files.documents import from_text


def picked(names, words):
    """The names that have every word. A word with commas is a choice."""
    return [name for name in names if all(any(part in name for part in word.split(",") if part) for word in words)]


def hmm(states, length, sequences=1, *, kind="categorical", one_way=False, density=1.0, size=4):
    rng = np.random.default_rng(0)
    start, moves = rng.dirichlet(np.ones(states)), 0.5 * np.eye(states) + 0.5 * rng.dirichlet(np.ones(states), states)
    if one_way:
        start, moves = np.eye(states)[0], np.eye(states) + np.eye(states, k=1) * states / length
        moves /= moves.sum(axis=1, keepdims=True)
    if density < 1:
        moves = moves * (rng.random(moves.shape) < density) + np.roll(np.eye(states), 1, axis=1) / states
        moves /= moves.sum(axis=1, keepdims=True)
    if kind == "poisson":
        emission = {"kind": kind, "rates": rng.gamma(2, 5, (states, size)).tolist()}
    elif kind == "categorical":
        symbols = list("abcdefghijklmnop")
        emission = {"kind": kind, "symbols": symbols, "probabilities": rng.dirichlet(np.ones(16), states).tolist()}
    else:
        size = 1 if kind == "scalar" else size
        factors = rng.normal(size=(states, size, size))
        matrices = (factors @ factors.mT / size + 0.5 * np.eye(size)) * (np.eye(size) if kind == "diagonal" else 1)
        emission = {"kind": "gaussian", "means": (2 * rng.normal(size=(states, size))).tolist()}
        emission |= {"covariances": matrices.tolist(), "shape": "diagonal" if kind == "diagonal" else "full"}
    model = {"family": "hmm", "states": [f"S{state + 1}" for state in range(states)], "emission": emission}
    document = from_text(
        json.dumps({"format": 1, "model": model | {"start": start.tolist(), "transition": moves.tolist()}})
    )
    return engine.with_data(document, engine.sample(document, length, sequences).data)


def with_gaps(document, share):
    values = document.data.values
    gaps = np.random.default_rng(0).random(values.shape) < share
    return replace(document, data=replace(document.data, values=np.where(gaps, np.nan, values)))


def fresh(document):
    """With nothing remembered about its links."""
    return replace(document, model=replace(document.model, links=document.model.links.copy()))


def numbered(document, bias, spread, mean=0.0, **changes):
    rng, model = np.random.default_rng(0), document.model
    numbers = {"weights": rng.normal(mean, spread, len(model.links)), "bias": rng.normal(0, bias, len(model.names))}
    return replace(document, model=replace(model, temperature=1.0, **numbers, **changes))


def dense(count):
    return numbered(templates.full(count, 0), 0.1, count**-0.5, values="spin")


def grid(side):
    return numbered(templates.ising(side, side), 0.0, 0.0, 0.4)


def glass(side=16):
    return numbered(templates.ising(side, side), 0.1, 0.5)


def rbm(visible, *hidden, bias=0.1, spread=0.1):
    return numbered(templates.layered(visible, list(hidden)), bias, spread)


def patterns(count, visible, missing=0.0):
    """Noisy copies of ten sparse images."""
    rng = np.random.default_rng(0)
    on = (rng.random((10, visible)) < 0.15)[rng.integers(10, size=count)] ^ (rng.random((count, visible)) < 0.03)
    return Rows(np.where(rng.random(on.shape) < missing, -1, on).astype(np.int8))
