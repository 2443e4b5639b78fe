"""Boltzmann machines against their peers, timed alternately in one run.

    uv run --with dwave-samplers --with pyagrum python tests/benchmarks/boltzmann.py [WORD ...]

Our side is a public call on a fresh copy of the links, so planning and wiring are timed too.
"""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from time import perf_counter
from typing import Any, NamedTuple

import numpy as np

from elboroom import engine
from elboroom.engine.boltzmann import templates
from elboroom.engine.boltzmann.model import BoltzmannDocument, Rows

ROUNDS = 5


class Race(NamedTuple):
    ours: Callable[[], Any]
    peer: Callable[[], Any]
    tolerance: float
    """Between what the two calls return."""


def fresh(document: BoltzmannDocument) -> BoltzmannDocument:
    return replace(document, model=replace(document.model, links=document.model.links.copy()))


def numbered(document: BoltzmannDocument, bias: float, spread: float, mean: float = 0.0) -> BoltzmannDocument:
    rng, model = np.random.default_rng(0), document.model
    numbers = {"weights": rng.normal(mean, spread, len(model.links)), "bias": rng.normal(0, bias, len(model.names))}
    return replace(document, model=replace(model, temperature=1.0, **numbers))


def dense(count: int) -> BoltzmannDocument:
    document = numbered(templates.full(count, 0), 0.1, count**-0.5)
    return replace(document, model=replace(document.model, values="spin"))


def glass() -> BoltzmannDocument:
    return numbered(templates.ising(16, 16), 0.1, 0.5)


def quadratic(document: BoltzmannDocument) -> Any:
    import dimod

    model = document.model
    return dimod.BQM.from_numpy_vectors(-model.bias, (*model.links.T, -model.weights), 0.0, "SPIN")


def gibbs(document: BoltzmannDocument, sweeps: int, tolerance: float) -> Race:
    """Compared by the last state's energy per unit, which agrees only as samples do."""
    from dwave.samplers import SimulatedAnnealingSampler

    bqm, count = quadratic(document), len(document.model.names)
    schedule = {"beta_schedule_type": "custom", "beta_schedule": [1.0], "num_sweeps_per_beta": sweeps}
    sample = partial(SimulatedAnnealingSampler().sample, bqm, seed=1, proposal_acceptance_criteria="Gibbs", **schedule)

    def ours() -> float:
        model, values = document.model, engine.sample_units(fresh(document), sweeps)[0, 0]
        return -(model.bias @ values + model.weights @ values[model.links].prod(axis=1)) / count

    return Race(ours, lambda: sample(num_reads=1).first.energy / count, tolerance)


def rbm_gibbs(chains: int, sweeps: int) -> Race:
    from sklearn.neural_network import BernoulliRBM

    document, peer = numbered(templates.layered(784, [128]), 0.1, 0.1), BernoulliRBM(128, random_state=0)
    peer.components_ = document.model.weights.reshape(784, 128).T.copy()
    peer.intercept_visible_, peer.intercept_hidden_ = np.split(document.model.bias.copy(), [784])

    def theirs() -> float:
        visible = np.zeros((chains, 784))
        for _ in range(sweeps):
            visible = peer.gibbs(visible)
        return visible.mean()

    return Race(lambda: engine.sample_units(fresh(document), sweeps, chains)[..., :784].mean(), theirs, 0.1)


def pcd_epoch(batch: int) -> Race:
    """Compared by the size of the weights, since the two draw different random numbers."""
    from sklearn.neural_network import BernoulliRBM

    rng = np.random.default_rng(0)
    rows = (rng.random((10, 784)) < 0.15)[rng.integers(10, size=2000)] ^ (rng.random((2000, 784)) < 0.03)
    document = replace(numbered(templates.layered(784, [128]), 0.0, 0.01), data=Rows(rows.astype(np.int8)))
    peer, floats = BernoulliRBM(128, learning_rate=0.05, batch_size=batch, n_iter=1, random_state=0), rows * 1.0
    settings = {"steps": 2000 // batch, "batch": batch, "chains": batch, "learning_rate": 0.05, "evidence": False}
    return Race(
        lambda: engine.run(fresh(document), "em", **settings).document.model.weights.std(),
        lambda: peer.fit(floats).components_.std(),
        0.02,
    )


def log_z(document: BoltzmannDocument) -> Race:
    from dwave.samplers import TreeDecompositionSampler

    bqm, order = quadratic(document), list(range(len(document.model.names)))
    sample = partial(TreeDecompositionSampler().sample, bqm, marginals=False, elimination_order=order, beta=1.0)
    return Race(lambda: engine.log_partition(fresh(document)), lambda: sample().info["log_partition_function"], 1e-8)


def marginals(document: BoltzmannDocument) -> Race:
    import pyagrum
    import pyagrum.markov_random_field as mrf

    model, field = document.model, mrf.MarkovRandomField()
    for name, bias in zip(model.names, model.bias, strict=True):
        field.add(pyagrum.RangeVariable(name, "", 0, 1))
        field.addFactor([name]).fillWith(np.exp([-bias, bias]).tolist())
    for (a, b), weight in zip(model.links, model.weights, strict=True):
        field.addFactor([model.names[a], model.names[b]]).fillWith(np.exp(weight * np.array([1, -1, -1, 1])).tolist())

    def theirs() -> list[float]:
        inference = mrf.ShaferShenoyMRFInference(field)
        inference.setNumberOfThreads(2)
        inference.makeInference()
        return [inference.posterior(name).toarray()[1] for name in model.names]

    return Race(lambda: engine.moments(fresh(document)).on[0], theirs, 1e-8)


RACES: dict[str, Callable[[], Race]] = {
    "Gibbs, dense 64": lambda: gibbs(dense(64), 50_000, 0.5),
    "Gibbs, dense 512": lambda: gibbs(dense(512), 1000, 0.2),
    "Gibbs, 64×64 grid": lambda: gibbs(numbered(templates.ising(64, 64), 0.0, 0.0, 0.4), 1000, 0.08),
    "Gibbs, RBM 784×128, 1 chain": lambda: rbm_gibbs(1, 500),
    "Gibbs, RBM 784×128, 100 chains": lambda: rbm_gibbs(100, 20),
    "PCD epoch, batch 10": lambda: pcd_epoch(10),
    "PCD epoch, batch 100": lambda: pcd_epoch(100),
    "Exact log Z, dense 24": lambda: log_z(dense(24)),
    "Exact marginals, dense 24": lambda: marginals(dense(24)),
    "Exact log Z, 16×16 grid": lambda: log_z(glass()),
    "Exact marginals, 16×16 grid": lambda: marginals(glass()),
}


def seconds(call: Callable[[], Any]) -> float:
    began = perf_counter()
    call()
    return perf_counter() - began


def main(words: list[str]) -> None:
    for name, build in RACES.items():
        if all(word in name for word in words):
            race = build()
            np.testing.assert_allclose(race.ours(), race.peer(), rtol=0, atol=race.tolerance, err_msg=name)
            ours, peer = np.min([(seconds(race.ours), seconds(race.peer)) for _ in range(ROUNDS)], axis=0)
            print(f"{name:<32}{1e3 * ours:9.1f} ms, peer {1e3 * peer:8.1f} ms {peer / ours:8.1f}×", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
