"""The rows for Boltzmann machines. Our side gets a fresh copy of the links, so planning and wiring are timed too.

Samplers draw different random numbers, so they are compared by a statistic, within its sampling noise.
"""

from dataclasses import replace
from functools import partial

import numpy as np
from hmm_peers import jax64
from hmm_races import read
from racing import Entrant, Race, Row
from workloads import dense, fresh, glass, grid, patterns, rbm

from elboroom import engine


def quadratic(model):
    import dimod

    return dimod.BQM.from_numpy_vectors(-model.bias, (*model.links.T, -model.weights), 0.0, "SPIN")


def energy_per_unit(model, values):
    values = np.ravel(values)
    return -(model.bias @ values + model.weights @ values[model.links].prod(axis=1)) / len(values)


def dwave_gibbs(model, sweeps, chains=1):
    from dwave.samplers import SimulatedAnnealingSampler

    schedule = {"beta_schedule_type": "custom", "beta_schedule": [1.0], "num_sweeps_per_beta": sweeps}
    options = {"num_reads": chains, "seed": 1, "proposal_acceptance_criteria": "Gibbs", **schedule}
    call = partial(SimulatedAnnealingSampler().sample, quadratic(model), **options)
    return Entrant("dwave-samplers", call, lambda found: found.record.energy.mean() / len(model.names))


def thrml_gibbs(model, sweeps):
    """On a lattice, whose two colours it redraws in turn."""
    jax = jax64()
    from thrml import Block, SamplingSchedule, SpinNode, sample_states
    from thrml.models import IsingEBM, IsingSamplingProgram, hinton_init

    nodes, key = [SpinNode() for _ in model.names], jax.random.key(0)
    numbers = map(jax.numpy.array, (model.bias, model.weights, 1.0))
    peer = IsingEBM(nodes, [(nodes[a], nodes[b]) for a, b in model.links], *numbers)
    colours = np.indices(model.image).sum(axis=0).ravel() % 2
    blocks = [Block([nodes[unit] for unit in np.flatnonzero(colours == colour)]) for colour in (0, 1)]
    program, start = IsingSamplingProgram(peer, blocks, []), hinton_init(key, peer, blocks, ())
    schedule = SamplingSchedule(sweeps, 1, 1)
    sample = jax.jit(lambda key, start: sample_states(key, program, schedule, start, [], [Block(nodes)]))
    return Entrant(
        "thrml",
        lambda: jax.block_until_ready(sample(key, start)),
        lambda found: energy_per_unit(model, 2.0 * np.asarray(found[0]) - 1),
    )


def gibbs(build, sweeps, peers, tolerance):
    document = build()
    ours = Entrant(
        "ours", lambda: engine.sample_units(fresh(document), sweeps), partial(energy_per_unit, document.model)
    )
    return Race(ours, [peer(document.model, sweeps) for peer in peers], tolerance)


def whole_gibbs(sweeps=50_000, chains=4):
    """Our side also counts every sweep and judges the chains. The peer gives only where they end."""
    document = dense(64)

    def run():
        result = engine.run(fresh(document), "gibbs", steps=sweeps, chains=chains, evidence=False)
        return result.marginals[0], result.diagnostics

    ours = Entrant("ours", run, lambda found: found[0])
    many = dwave_gibbs(document.model, 100, 2000)
    referee = many._replace(answer=lambda found: (found.record.sample > 0).mean(axis=0))
    return Race(ours, [dwave_gibbs(document.model, sweeps, chains)], 0.05, referee)


def scikit_learn(call, answer):
    """With OpenBLAS's threads and without: on a busy machine they make it many times slower, which would flatter us."""
    from threadpoolctl import ThreadpoolController

    alone = ThreadpoolController().wrap(limits=1)(call)
    return [Entrant("scikit-learn", each, answer) for each in (call, alone)]


def rbm_gibbs(chains, sweeps):
    from sklearn.neural_network import BernoulliRBM

    document, peer = rbm(784, 128), BernoulliRBM(128, random_state=0)
    peer.components_ = document.model.weights.reshape(784, 128).T
    peer.intercept_visible_, peer.intercept_hidden_ = np.split(document.model.bias, [784])

    def theirs():
        visible = np.zeros((chains, 784))
        for _ in range(sweeps):
            visible = peer.gibbs(visible)
        return visible

    ours = Entrant(
        "ours", lambda: engine.sample_units(fresh(document), sweeps, chains), lambda found: found[..., :784].mean()
    )
    return Race(ours, scikit_learn(theirs, np.mean), 0.06 / chains**0.5)


def pcd_epoch(batch):
    from sklearn.neural_network import BernoulliRBM

    document = replace(rbm(784, 128, bias=0.0, spread=0.01), data=patterns(2000, 784))
    peer = BernoulliRBM(128, learning_rate=0.05, batch_size=batch, n_iter=1, random_state=0)
    settings = {"steps": 2000 // batch, "batch": batch, "chains": batch, "learning_rate": 0.05, "evidence": False}
    ours = Entrant(
        "ours", lambda: engine.run(fresh(document), "em", **settings).document, lambda found: found.model.weights.std()
    )
    fit = partial(peer.fit, document.data.values.astype(float))
    return Race(ours, scikit_learn(fit, lambda found: found.components_.std()), 0.01)


def log_z(build):
    from dwave.samplers import TreeDecompositionSampler

    document = build()
    options = {"marginals": False, "elimination_order": list(range(len(document.model.names))), "beta": 1.0}
    sample = partial(TreeDecompositionSampler().sample, quadratic(document.model), **options)
    peer = Entrant("dwave-samplers", sample, lambda found: found.info["log_partition_function"])
    return Race(Entrant("ours", lambda: engine.log_partition(fresh(document))), [peer], 1e-9)


def marginals(build, whole=False):
    import pyagrum
    import pyagrum.markov_random_field as mrf

    document, field = build(), mrf.MarkovRandomField()
    model = document.model
    for name, bias in zip(model.names, model.bias, strict=True):
        field.add(pyagrum.RangeVariable(name, "", 0, 1))
        field.addFactor([name]).fillWith(np.exp([-bias, bias]).tolist())
    for (a, b), weight in zip(model.links, model.weights, strict=True):
        field.addFactor([model.names[a], model.names[b]]).fillWith(np.exp(weight * np.array([1, -1, -1, 1])).tolist())

    def theirs():
        inference = mrf.ShaferShenoyMRFInference(field)
        inference.setNumberOfThreads(2)
        inference.makeInference()
        return [inference.posterior(name).toarray()[1] for name in model.names]

    def ours():
        if whole:
            return read(engine.run(fresh(document), "exact"), "marginals", "log_partition")[0][0]
        return engine.moments(fresh(document)).on[0]

    return Race(Entrant("ours", ours), [Entrant("pyAgrum", theirs)], 1e-9)


ROWS = [
    Row("Gibbs, dense 64", 3, partial(gibbs, partial(dense, 64), 50_000, [dwave_gibbs], 0.3)),
    Row("Gibbs, dense 512", 6, partial(gibbs, partial(dense, 512), 1000, [dwave_gibbs], 0.1)),
    Row("Gibbs, 64×64 grid", 3, partial(gibbs, partial(grid, 64), 1000, [thrml_gibbs, dwave_gibbs], 0.06)),
    Row("Gibbs, RBM 784×128, 1 chain", 2.5, partial(rbm_gibbs, 1, 500)),
    Row("Gibbs, RBM 784×128, 100 chains", 2.5, partial(rbm_gibbs, 100, 20)),
    Row("PCD epoch, 784×128, batch 10", 4, partial(pcd_epoch, 10)),
    Row("PCD epoch, 784×128, batch 100", 2, partial(pcd_epoch, 100)),
    Row("Exact log Z, dense 24", 300, partial(log_z, partial(dense, 24)), in_mean=False),
    Row("Exact marginals, dense 24", 300, partial(marginals, partial(dense, 24)), in_mean=False),
    Row("Exact log Z, 16×16 grid", 4, partial(log_z, glass), in_mean=False),
    Row("Exact marginals, 16×16 grid", 4, partial(marginals, glass), in_mean=False),
    Row("Whole run exact, 16×16 grid", 2, partial(marginals, glass, whole=True), in_mean=False),
    Row("Whole run gibbs, dense 64, 4 chains", 2, whole_gibbs, in_mean=False),
]
