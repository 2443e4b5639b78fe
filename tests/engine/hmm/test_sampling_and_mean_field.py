"""The approximate Qs: their evidence against its definition, and chains against the distribution they should keep."""

import itertools
import math
from collections import Counter
from dataclasses import replace

import numpy as np
import oracle
import pytest
from numpy.testing import assert_allclose

from elboroom import engine
from elboroom.engine.catalogue import open_run
from elboroom.resources import EXAMPLES


@pytest.mark.parametrize("seed", range(12))
def test_a_machines_exact_and_mean_field_evidence(seed):
    raw = oracle.random_machine(seed)
    document = oracle.document(raw)
    everything = [oracle.machine_joints(raw, row) for row in range(len(raw["data"]))]
    exact, mean_field = engine.run(document, "exact"), engine.run(document, "mean-field", steps=6)
    assert_allclose(
        oracle.reported(exact.evidence), sum(oracle.terms(oracle.posterior(j), j) for j in everything), atol=1e-9
    )
    assert_allclose(exact.marginals, [oracle.marginals(oracle.posterior(j), 2)[:, 1] for j in everything], atol=1e-10)
    products = [
        {bits: np.where(bits, on, 1 - on).prod() for bits in joints}
        for on, joints in zip(mean_field.marginals, everything, strict=True)
    ]
    assert_allclose(oracle.reported(mean_field.evidence), sum(map(oracle.terms, products, everything)), atol=1e-9)
    assert (np.diff([mark["elbo"] for mark in mean_field.history]) >= -1e-12).all()


def test_mean_field_keeps_one_mode():
    document = engine.load(EXAMPLES / "two-modes.json")
    assert [round(mark["kl"], 3) for mark in engine.run(document, "mean-field", steps=3).history] == [
        2.294,
        1.566,
        0.7,
        0.692,
    ]
    assert round(engine.run(document, "mean-field", start=0.5).kl, 3) == 2.384
    assert engine.run(engine.load(EXAMPLES / "no-hidden-links.json"), "mean-field", steps=1).kl == 0


@pytest.mark.parametrize("seed", range(4))
def test_a_machines_chains_find_the_joint_not_only_the_marginals(seed):
    assert engine.run(oracle.document(oracle.random_machine(seed)), "gibbs", steps=20_000, evidence=False).kl < 2e-3


def path_sampler(raw, chains):
    document = replace(oracle.document(raw), algorithm="gibbs", settings={"gibbs": {"chains": chains}})
    return document, open_run(document).algorithm


@pytest.mark.parametrize(("kind", "seed"), list(zip(oracle.KINDS, (1, 2, 3, 4, 6, 1), strict=True)))
def test_a_sweep_preserves_the_posterior_over_paths(kind, seed):
    raw = oracle.random_hmm(seed, kind, sequences=2, longest=4)
    document, sampler = path_sampler(raw, 1000)
    exact = np.hstack(engine.sample_paths(document, 1000, seed=9)).astype(np.int32)
    moved = sampler.advance(replace(sampler.start(), paths=exact), 3).paths
    for row in range(2):
        drawn = Counter(map(tuple, moved[:, document.data.span(row)].tolist()))
        for path, share in oracle.posterior(oracle.log_joints(raw, row)).items():
            assert abs(drawn[path] / 1000 - share) <= 4.5 * math.sqrt(share * (1 - share) / 1000) + 1e-3 * (share > 0)


@pytest.mark.parametrize("pairs_kept", [True, False])
@pytest.mark.parametrize("seed", range(1, 7))
def test_the_evidence_of_the_q_fitted_to_sampled_paths(seed, pairs_kept, monkeypatch):
    if not pairs_kept:
        monkeypatch.setattr("elboroom.engine.hmm.inference.sampled.MOST_PAIR_COUNTS", 0)
    raw = oracle.random_hmm(seed, sequences=1)
    (_, sampler), joints = path_sampler(raw, 3), oracle.log_joints(raw)
    state, paths = sampler.start(), []
    assert all(joints[tuple(path)] > -math.inf for path in state.paths.tolist())
    for _ in range(5):
        state = sampler.advance(state, 1)
        paths += state.paths.tolist()
    single = Counter((t, h) for path in paths for t, h in enumerate(path))
    pair = Counter((t, *hs) for path in paths for t, hs in enumerate(itertools.pairwise(path)))

    def share(path):
        if not pairs_kept:
            return math.prod(single[t, h] / 15 for t, h in enumerate(path))
        moves = (pair[t, a, b] / max(single[t, a], 1) for t, (a, b) in enumerate(itertools.pairwise(path)))
        return single[0, path[0]] / 15 * math.prod(moves)

    assert_allclose(
        oracle.reported(sampler.total(state)), oracle.terms({path: share(path) for path in joints}, joints), atol=1e-9
    )


def test_zeros_that_trap_the_chain_are_named_and_harmless_ones_are_not():
    emission = {"kind": "categorical", "symbols": ["x", "y"], "probabilities": [[0.6, 0.4], [0.4, 0.6]]}
    model = {
        "family": "hmm",
        "states": ["A", "B"],
        "start": [0.5, 0.5],
        "transition": [[0, 1], [1, 0]],
        "emission": emission,
    }
    flipping = engine.run(oracle.document({"format": 1, "model": model, "data": [["x", "y", "x"]]}), "gibbs", steps=10)
    assert "trap chain 1" in flipping.problems[0]["message"]
    weather = engine.run(engine.load(EXAMPLES / "three-decoders.json"), "gibbs", steps=20_000)
    assert not weather.problems
    assert weather.kl < 0.01
