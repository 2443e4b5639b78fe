"""Exact inference against enumeration, for every kind of emission, with gaps, pins, zeros and the end state."""

import math
from collections import Counter
from dataclasses import replace

import numpy as np
import oracle
import pytest
from numpy.testing import assert_allclose

from elboroom import engine
from elboroom.engine.catalogue import open_run
from elboroom.engine.hmm.inference.distributions import BestPath, Posterior
from elboroom.engine.hmm.inference.observed import Observed
from elboroom.resources import EXAMPLES

CASES = [(kind, seed, seed == 7) for kind in oracle.KINDS for seed in range(10)]


@pytest.mark.parametrize(("kind", "seed", "mixture"), CASES)
def test_every_question_agrees_with_enumeration(kind, seed, mixture):
    raw = oracle.random_hmm(seed, kind, mixture=mixture)
    document, states = oracle.document(raw), len(raw["model"]["states"])
    everything = [oracle.log_joints(raw, row) for row in range(len(raw["data"]))]
    exact, viterbi = engine.run(document, "exact"), engine.run(document, "viterbi")
    assert_allclose(
        oracle.reported(exact.evidence), sum(oracle.terms(oracle.posterior(j), j) for j in everything), atol=1e-9
    )
    assert_allclose(
        oracle.reported(viterbi.evidence), sum(oracle.terms({max(j, key=j.get): 1.0}, j) for j in everything), atol=1e-9
    )
    assert engine.log_likelihood(document) == pytest.approx(exact.log_evidence, abs=1e-10)
    for row, joints in enumerate(everything):
        assert_allclose(exact.marginals[row], oracle.marginals(oracle.posterior(joints), states), atol=1e-10)
        assert_allclose(engine.smooth(document)[row], exact.marginals[row], atol=1e-12)
        assert joints[tuple(engine.decode(document)[row])] == pytest.approx(max(joints.values()))
        ranked = sorted((joint for joint in joints.values() if joint > -math.inf), reverse=True)[:12]
        best = engine.best_paths(document, 12)[row]
        assert len({tuple(path.states) for path in best}) == len(ranked)
        assert_allclose([joints[tuple(path.states)] for path in best], ranked, atol=1e-9)
        assert_allclose([path.log_share for path in best], np.array(ranked) - oracle.total(joints), atol=1e-9)


@pytest.mark.parametrize(("kind", "seed", "mixture"), CASES[::3])
def test_beliefs_and_the_evidence_of_each_prefix(kind, seed, mixture):
    raw = oracle.random_hmm(seed, kind, mixture=mixture, sequences=1)
    document, states, steps = oracle.document(raw), len(raw["model"]["states"]), len(raw["data"][0])
    endless = {key: value for key, value in raw["model"].items() if key != "end"}
    exact, viterbi = (open_run(replace(document, algorithm=name)) for name in ("exact", "viterbi"))
    for seen in range(1, steps + 1):
        joints, cursor = oracle.log_joints(raw, prefix=seen), seen * (1 if mixture else states)
        assert_allclose(
            oracle.reported(exact.frame(cursor).reading.evidence),
            oracle.terms(oracle.posterior(joints), joints),
            atol=1e-9,
        )
        assert_allclose(
            oracle.reported(viterbi.frame(cursor).reading.evidence),
            oracle.terms({max(joints, key=joints.get): 1.0}, joints),
            atol=1e-9,
        )
        so_far = oracle.posterior(oracle.log_joints(raw, prefix=seen, model=endless))
        assert_allclose(engine.filtered(document)[0][seen - 1], oracle.marginals(so_far, states)[-1], atol=1e-10)
        blind = raw | {
            "data": [[*raw["data"][0][: seen - 1], None]],
            "pins": [pin for pin in raw["pins"] if pin["step"] < seen],
        }
        before = oracle.posterior(oracle.log_joints(blind, model=endless))
        assert_allclose(engine.predicted(document)[0][seen - 1], oracle.marginals(before, states)[-1], atol=1e-10)


@pytest.mark.parametrize("seed", range(1, 5))
def test_each_q_gives_the_probability_of_a_path(seed):
    raw = oracle.random_hmm(seed)
    document = oracle.document(raw)
    observed, last = Observed(document.model, document.data), len(raw["data"]) - 1
    exact, best = Posterior.of(observed, document.model), BestPath.of(observed, document.model)
    shares = oracle.posterior(oracle.log_joints(raw, last))
    for path, share in shares.items():
        assert math.exp(exact.log_probability(last, np.array(path))) == pytest.approx(share, abs=1e-12)
    assert [shares[path] for path in shares if best.log_probability(last, np.array(path)) == 0] == [
        pytest.approx(max(shares.values()))
    ]


@pytest.mark.parametrize("seed", range(1, 5))
def test_sampled_paths_follow_the_posterior(seed):
    raw = oracle.random_hmm(seed, sequences=1, longest=4)
    drawn = Counter(map(tuple, engine.sample_paths(oracle.document(raw), 4000, seed=seed)[0].tolist()))
    for path, share in oracle.posterior(oracle.log_joints(raw)).items():
        assert abs(drawn[path] / 4000 - share) <= 4.5 * math.sqrt(share * (1 - share) / 4000) + 1e-12


def test_sampled_data_follows_the_model():
    raw = oracle.random_hmm(3, gaps=0)
    drawn = engine.sample(oracle.document(raw), 1000, 6000, seed=1).data
    counts = Counter(tuple("xyz"[value] for value in sequence) for sequence in drawn if len(sequence) <= 2)
    assert len(counts) > 5
    for sequence, count in counts.items():
        share = math.exp(oracle.total(oracle.log_joints(raw | {"data": [list(sequence)]})))
        assert abs(count / 6000 - share) <= 4.5 * math.sqrt(share / 6000)


def test_the_three_decoders_disagree():
    document = engine.load(EXAMPLES / "three-decoders.json")

    def routes(showing):
        run = open_run(replace(document, showing=showing))
        return run.frame(run.end).picture.routes

    (best, greedy), per_step = routes("greedy"), routes("per-step")[1]
    assert (best.states.tolist(), round(math.exp(best.log_share), 3)) == ([0, 1, 2, 2], 0.354)
    assert (greedy.states.tolist(), round(math.exp(greedy.log_share), 3)) == ([0, 0, 0, 0], 0.008)
    assert (per_step.states.tolist(), per_step.log_share, per_step.broken.tolist()) == ([0, 2, 2, 2], -math.inf, [1])
    census = open_run(document).frame(0).picture.census
    assert (len(census.paths), np.isfinite(census.log_joints).sum()) == (81, 41)
    assert np.logaddexp.reduce(census.log_joints) == pytest.approx(census.log_forward)
    assert census.log_joints[0] == pytest.approx(census.log_viterbi)
