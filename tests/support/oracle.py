"""Brute force, straight from the definitions and from the JSON. It shares no code with the engine."""

import itertools
import json
import math

import numpy as np
from scipy import special, stats

from elboroom.engine.files.documents import from_text

KINDS = ("categorical", "full", "diagonal", "tied", "poisson", "spherical")


def document(raw):
    return from_text(json.dumps(raw))


def ln(x):
    return math.log(x) if x > 0 else -math.inf


def _rows(rng, height, width, zeros):
    rows = rng.dirichlet(np.ones(width), height) * (rng.random((height, width)) >= zeros)
    for row in rows:
        row[rng.integers(width)] += 0.05
    return rows / rows.sum(axis=1, keepdims=True)


def random_emission(rng, kind, states):
    if kind == "categorical":
        return {"kind": kind, "symbols": ["x", "y", "z"], "probabilities": _rows(rng, states, 3, 0.2).tolist()}
    size = int(rng.integers(1, 4))
    if kind == "poisson":
        return {"kind": kind, "rates": rng.gamma(2, 2, (states, size)).tolist()}
    factors = rng.normal(size=(states, size, size))
    matrices = factors @ factors.transpose(0, 2, 1) + 0.3 * np.eye(size)
    matrices = matrices * np.eye(size) if kind == "diagonal" else matrices[[0] * states] if kind == "tied" else matrices
    matrices = matrices[:, :1, :1] * np.eye(size) if kind == "spherical" else matrices
    return {
        "kind": "gaussian",
        "shape": kind,
        "means": (2 * rng.normal(size=(states, size))).tolist(),
        "covariances": matrices.tolist(),
    }


def _emit(rng, emission, state, gaps):
    if rng.random() < gaps:
        return None
    if emission["kind"] == "categorical":
        return str(rng.choice(emission["symbols"], p=emission["probabilities"][state]))
    if emission["kind"] == "poisson":
        values = rng.poisson(emission["rates"][state])
    else:
        values = rng.multivariate_normal(emission["means"][state], emission["covariances"][state])
    return [None if rng.random() < gaps else value for value in values.tolist()]


def random_hmm(seed, kind="categorical", *, mixture=False, sequences=None, longest=5, gaps=0.15, zeros=0.25):
    """With zeros, gaps, pins and sometimes an end state. The data is drawn from it, so it is possible."""
    rng = np.random.default_rng([seed, KINDS.index(kind)])
    count = int(rng.integers(1, 4)) if seed % 5 == 0 else int(rng.integers(2, 4))
    names = list("ABC"[:count])
    start, moves = _rows(rng, 1, count, zeros)[0], _rows(rng, count, count, zeros)
    model = {"family": "mixture" if mixture else "hmm", "states": names, "emission": random_emission(rng, kind, count)}
    if mixture:
        model["weights"], moves = start.tolist(), np.tile(start, (count, 1))
    else:
        end = rng.uniform(0.05, 0.4, count) * (seed % 2)
        model |= {"start": start.tolist(), "transition": (moves * (1 - end[:, None])).tolist()}
        model |= {"end": end.tolist()} if seed % 2 else {}
    data, pins = [], []
    for sequence in range(sequences or int(rng.integers(1, 4))):
        path = [rng.choice(count, p=start)]
        for _ in range(rng.integers(0, longest)):
            path.append(rng.choice(count, p=moves[path[-1]]))
        data.append([_emit(rng, model["emission"], state, gaps) for state in path])
        pinned = [step for step in range(len(path)) if rng.random() < gaps]
        pins += [{"sequence": sequence + 1, "step": step + 1, "state": names[path[step]]} for step in pinned]
    return {"format": 1, "model": model, "data": data, "pins": pins}


def log_emission(emission, state, item):
    if item is None:
        return 0.0
    if emission["kind"] == "categorical":
        return ln(emission["probabilities"][state][list(emission["symbols"]).index(item)])
    item = item if isinstance(item, list) else [item]
    seen = [index for index, value in enumerate(item) if value is not None]
    values = np.array([item[index] for index in seen], float)
    if not seen:
        return 0.0
    if emission["kind"] == "poisson":
        return float(stats.poisson.logpmf(values, np.array(emission["rates"][state])[seen]).sum())
    gap, matrix = (
        values - np.array(emission["means"][state])[seen],
        np.array(emission["covariances"][state])[np.ix_(seen, seen)],
    )
    return float(-0.5 * (gap @ np.linalg.solve(matrix, gap) + np.linalg.slogdet(2 * math.pi * matrix)[1]))


def chain_of(raw, sequence=0, model=None):
    """log start, log moves, log end, and steps × states of log likelihoods with the pins applied."""
    model = model or raw["model"]
    names = list(model["states"])
    start = model["start"] if "start" in model else model["weights"]
    moves = model["transition"] if "transition" in model else [start] * len(names)
    emitted = np.array(
        [
            [log_emission(model["emission"], state, item) for state in range(len(names))]
            for item in raw["data"][sequence]
        ]
    )
    for pin in raw.get("pins", []):
        if pin["sequence"] == sequence + 1:
            emitted[pin["step"] - 1, np.arange(len(names)) != names.index(pin["state"])] = -np.inf
    logs = np.vectorize(ln, otypes=[float])
    return logs(start), logs(moves), logs(model.get("end", [1.0] * len(names))), emitted


def log_joints(raw, sequence=0, *, prefix=None, model=None):
    """Every path's log p(path, v). The end state counts only if the prefix is the whole sequence."""
    start, moves, end, emitted = chain_of(raw, sequence, model)
    length = prefix or len(emitted)
    return {
        path: start[path[0]]
        + sum(moves[a, b] for a, b in itertools.pairwise(path))
        + sum(emitted[step, state] for step, state in enumerate(path))
        + (end[path[-1]] if length == len(emitted) else 0.0)
        for path in itertools.product(range(len(start)), repeat=length)
    }


def total(joints):
    return float(special.logsumexp(list(joints.values())))


def posterior(joints):
    evidence = total(joints)
    return {hidden: math.exp(joint - evidence) for hidden, joint in joints.items()}


def marginals(q, states):
    found = np.zeros((len(next(iter(q))), states))
    for path, share in q.items():
        found[np.arange(len(path)), path] += share
    return found


def terms(q, joints):
    """log p(v), the expected log joint, the entropy, and KL summed from its definition."""
    evidence, used = total(joints), {hidden: share for hidden, share in q.items() if share > 0}
    return np.array(
        [
            evidence,
            sum(share * joints[hidden] for hidden, share in used.items()),
            -sum(share * math.log(share) for share in used.values()),
            sum(share * (math.log(share) - joints[hidden] + evidence) for hidden, share in used.items()),
        ]
    )


def reported(evidence):
    return np.array([evidence.log_evidence, evidence.expected_log_joint, evidence.entropy, evidence.kl])


def in_logs(raw, sequence=0):
    """Forward–backward in plain logarithms, for sequences too long to enumerate: log α, log β, and pair counts."""
    start, moves, end, emitted = chain_of(raw, sequence)
    alpha, beta = [start + emitted[0]], [end]
    for row in emitted[1:]:
        alpha.append(np.logaddexp.reduce(alpha[-1][:, None] + moves) + row)
    for row in emitted[:0:-1]:
        beta.append(np.logaddexp.reduce(moves + row + beta[-1], axis=1))
    alpha, beta = np.array(alpha), np.array(beta[::-1])
    pairs = alpha[:-1, :, None] + moves + (emitted + beta)[1:, None, :] - np.logaddexp.reduce(alpha[-1] + end)
    return alpha, beta, np.exp(pairs).sum(axis=0)


def random_machine(seed):
    rng = np.random.default_rng(seed)
    visible, hidden = [f"v{i}" for i in range(rng.integers(0, 4))], [f"h{i}" for i in range(rng.integers(1, 5))]
    names, low = visible + hidden, -(seed % 2)
    links = [
        [a, b, round(float(rng.normal(0, 1.5)), 2)] for a, b in itertools.combinations(names, 2) if rng.random() < 0.8
    ]
    bias = {name: round(float(rng.normal()), 2) for name in names}
    model = {"family": "boltzmann", "values": "spin" if low else "binary", "visible": visible, "hidden": hidden}
    data = [[(low, 1, 1, None)[rng.integers(4)] for _ in visible] for _ in range(rng.integers(1, 3))]
    return {"format": 1, "model": model | {"bias": bias, "links": links, "offset": seed % 3}, "data": data}


def machine_joints(raw, row=0):
    """log p(v, h) for every whole configuration, as on (1) and off (0), that agrees with the row."""
    model = raw["model"]
    names, low = model["visible"] + model["hidden"], -1 if model.get("values") == "spin" else 0
    weights = {}
    for bits in itertools.product((0, 1), repeat=len(names)):
        x = {name: 1 if bit else low for name, bit in zip(names, bits, strict=True)}
        weights[bits] = sum(b * x[name] for name, b in model["bias"].items()) + sum(
            w * x[a] * x[b] for a, b, w in model["links"]
        )
    log_z, held = total(weights), raw["data"][row]
    return {
        bits: weight - log_z
        for bits, weight in weights.items()
        if all(value is None or (value == 1) == bit for value, bit in zip(held, bits, strict=False))
    }


def random_quadratic(seed):
    rng = np.random.default_rng(seed)
    coefficients = (rng.normal(size=6) * [1, 1, 1, 0.4, 0.4, 0.4]).round(2).tolist()
    model = {"family": "continuous", "coefficients": coefficients, "noise": round(rng.uniform(0.5, 1.5), 2)}
    return {"format": 1, "model": model, "data": [round(float(rng.normal()), 2), None]}
