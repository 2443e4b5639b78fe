"""Random Boltzmann machines, and what is true of them by listing every configuration, without the engine's help."""

from dataclasses import replace
from functools import cached_property
from itertools import combinations, product

import numpy as np

from elboroom.engine.files.documents import from_json


def document_of(visible, hidden, bias, links, data=(), **model):
    model |= {"family": "boltzmann", "visible": visible, "hidden": hidden, "bias": bias, "links": links}
    return from_json({"format": 1, "model": model, "data": list(data)})


def random_machine(seed, *, units=None, scale=1.0, rows=3, density=None):
    """Of either kind of value, at any temperature, with some entries of the data missing."""
    rng = np.random.default_rng(seed)
    count = units or int(rng.integers(1, 11))
    visible, density = int(rng.integers(0, count + 1)), density or rng.choice([0.2, 0.5, 1.0])
    names, spin = [f"u{unit}" for unit in range(count)], bool(rng.integers(2))
    links = [[a, b, scale * rng.normal()] for a, b in combinations(names, 2) if rng.random() < density]
    links = [links[index] for index in rng.permutation(len(links))]
    data = [[[-1 if spin else 0, 1, None][rng.integers(3)] for _ in range(visible)] for _ in range(rows)]
    return document_of(
        names[:visible],
        names[visible:],
        {name: scale * rng.normal() for name in names},
        links,
        data,
        values="spin" if spin else "binary",
        offset=rng.normal(),
        temperature=float(rng.choice([1.0, 0.7, 2.5])),
    )


def clique(count, weight, bias):
    names = [f"u{unit}" for unit in range(count)]
    return document_of([], names, dict.fromkeys(names, bias), [[a, b, weight] for a, b in combinations(names, 2)])


def two_modes():
    links = [["v1", "v2", 1], ["v1", "h1", 1], ["v1", "h3", 1], ["v2", "h2", 1]]
    links += [[a, b, 5] for a, b in combinations(["h1", "h2", "h3"], 2)]
    bias = {"v1": -1, "v2": -1, "h1": -6, "h2": -6, "h3": -6}
    return document_of(["v1", "v2"], ["h1", "h2", "h3"], bias, links, [[1, 1]])


def with_model(document, **changes):
    return replace(document, model=replace(document.model, **changes))


class Truth:
    """Given one row of the data, or nothing. Configurations are in counting order."""

    def __init__(self, document, row=None):
        model = self.model = document.model
        given = [] if row is None else document.data.values[row].tolist()
        given += [-1] * (len(model.names) - len(given))
        self.free = np.array(given) == -1
        self.on = np.array(list(product(*[(0, 1) if value == -1 else (value,) for value in given])), float)
        self.values = 2 * self.on - 1 if model.values == "spin" else self.on
        self.products = self.values[:, model.links[:, 0]] * self.values[:, model.links[:, 1]]
        self.logs = (model.offset + self.values @ model.bias + self.products @ model.weights) / model.temperature
        self.log_total = np.logaddexp.reduce(self.logs)

    @cached_property
    def shares(self):
        weights = np.exp(self.logs - self.logs.max())
        return weights / weights.sum()

    @property
    def marginals(self):
        return self.shares @ self.on

    @property
    def entropy(self):
        return -self.shares @ (self.logs - self.log_total)


def log_likelihood(document, rows=None):
    rows = range(len(document.data)) if rows is None else rows
    return sum(Truth(document, row).log_total - Truth(document).log_total for row in rows)


def torus_log_z(side, coupling):
    """Kaufman's closed form (1949) for a square Ising torus, at or below the critical temperature."""
    angles = np.pi * np.arange(2 * side) / side
    gamma = np.arccosh(np.cosh(2 * coupling) / np.tanh(2 * coupling) - np.cos(angles) + 1e-15)
    gamma[0] = 2 * coupling + np.log(np.tanh(coupling))
    total = sum(np.prod(2 * f(side * gamma[start::2] / 2)) for start in (0, 1) for f in (np.cosh, np.sinh))
    return np.log(total / 2) + side**2 / 2 * np.log(2 * np.sinh(2 * coupling))
