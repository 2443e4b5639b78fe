"""EM: its evidence against enumeration, its M-step against any nudge, its locks, and why it stops."""

import copy
import logging
from dataclasses import replace

import numpy as np
import oracle
import pytest
from hmmlearn import hmm as peer
from numpy.testing import assert_allclose

from elboroom import engine
from elboroom.engine.catalogue import open_run
from elboroom.engine.hmm.inference import generate
from elboroom.engine.hmm.model import structure
from elboroom.resources import EXAMPLES

CASES = [(kind, seed, seed == 4) for kind in oracle.KINDS for seed in range(1, 7)]


@pytest.mark.parametrize(("kind", "seed", "mixture"), CASES)
def test_both_halves_of_an_iteration_agree_with_enumeration(kind, seed, mixture):
    raw = oracle.random_hmm(seed, kind, mixture=mixture, sequences=6, longest=4)
    result = engine.run(oracle.document(raw), "em", steps=1)
    qs = [oracle.posterior(oracle.log_joints(raw, row)) for row in range(6)]
    evidence, joint, entropy, kl = sum(
        oracle.terms(q, oracle.log_joints(raw, row, model=result.model)) for row, q in enumerate(qs)
    )
    assert list(result.history[1].values()) == pytest.approx([evidence, joint + entropy, kl], abs=1e-5)
    assert list(result.history[2].values()) == pytest.approx([evidence, evidence, 0], abs=1e-5)


@pytest.mark.parametrize("e_step", ["exact", "viterbi"])
@pytest.mark.parametrize(("kind", "seed", "mixture"), CASES)
def test_the_elbo_never_falls_and_locks_hold(kind, seed, mixture, e_step):
    document = oracle.document(oracle.random_hmm(seed, kind, mixture=mixture, sequences=8, longest=12))
    model, rng = document.model, np.random.default_rng(seed)
    for key, table in document.model.tables.items():
        model = model.with_mask(key, rng.random(table.values.shape) < 0.25 * (seed % 3))
    result = engine.run(replace(document, model=model), "em", steps=15, e_step=e_step)
    bounds = np.array([mark["elbo"] for mark in result.history])
    assert len(bounds) == 31
    assert (np.diff(bounds) >= -1e-6).all()
    for key, table in result.document.model.tables.items():
        assert np.isfinite(table.values).all()
        assert np.array_equal(table.values[table.locked], model.tables[key].values[table.locked])
        if table.kind == "probability":
            assert_allclose(table.values.sum(axis=1), 1)
            assert not table.values[model.tables[key].values == 0].any()


@pytest.mark.parametrize("kind", oracle.KINDS)
@pytest.mark.parametrize("locking", [False, True])
def test_no_nudge_improves_on_a_converged_fit(kind, locking):
    """With missing entries, and with single means and covariances held."""
    document = oracle.document(oracle.random_hmm(2, kind, sequences=30, longest=20, zeros=0))
    model = document.model
    for key, table in document.model.tables.items() if locking else ():
        model = model.with_mask(key, np.arange(table.values.size).reshape(table.values.shape) == 0)
    fit = engine.run(replace(document, model=model), "em", tolerance=1e-11, limit=20_000, evidence=False)
    assert fit.stopped == "converged"
    learned, rng = fit.document.model, np.random.default_rng(0)
    for key, table in learned.tables.items():
        for _ in range(8):
            values = np.where(
                table.locked, table.values, table.values * np.exp(rng.normal(0, 1e-3, table.values.shape))
            )
            if table.kind == "probability":
                free = np.where(table.locked, 0, values)
                room = 1 - (values - free).sum(axis=1, keepdims=True)
                values = np.where(table.locked, values, free / free.sum(axis=1, keepdims=True) * room)
            assert (
                engine.log_likelihood(replace(document, model=learned.with_table(key, values)))
                <= fit.log_evidence + 1e-7
            )


@pytest.mark.parametrize(("kind", "shape"), [("full", "full"), ("diagonal", "diag"), ("tied", "tied")])
def test_gaussian_em_matches_hmmlearn(kind, shape):
    logging.getLogger("hmmlearn").setLevel(logging.ERROR)
    raw = oracle.random_hmm(2, kind, sequences=5, longest=80, gaps=0, zeros=0)
    model, matrices = raw["model"], np.array(raw["model"]["emission"]["covariances"])
    other = peer.GaussianHMM(
        len(model["states"]),
        shape,
        min_covar=0,
        covars_prior=0,
        covars_weight=0 if shape == "diag" else 1,
        n_iter=5,
        tol=-1,
        init_params="",
    )
    other.startprob_, other.transmat_, other.means_ = (
        model["start"],
        model["transition"],
        np.array(model["emission"]["means"]),
    )
    other.covars_ = {"full": matrices, "diag": np.einsum("kii->ki", matrices), "tied": matrices[0]}[shape]
    other.fit(np.concatenate(raw["data"]), [len(sequence) for sequence in raw["data"]])
    ours = engine.run(oracle.document(raw), "em", steps=5).model
    assert_allclose(ours["transition"], other.transmat_, atol=1e-8)
    assert_allclose(ours["emission"]["means"], other.means_, atol=1e-8)
    assert_allclose(ours["emission"]["covariances"], other.covars_, atol=1e-8)


def test_the_staircase():
    document = engine.load(EXAMPLES / "em-staircase.json")
    result = engine.run(document, "em")
    steps = [[round(value, 3) for value in mark.values()] for mark in result.history[:2]]
    assert steps == [[-43.491, -43.491, 0], [-43.067, -43.254, 0.187]]
    assert (result.stopped, round(result.log_evidence, 3)) == ("converged", -39.652)
    assert round(engine.run(document, "em", steps=10).log_evidence, 3) == -39.829


def test_a_cap_or_a_fall_is_not_convergence():
    document = engine.load(EXAMPLES / "em-staircase.json")
    capped = engine.run(document, "em", limit=3)
    assert (capped.stopped, capped.steps) == ("step limit", 3)
    assert "before it converged" in capped.problems[0]["message"]
    assert engine.run(document, "em", steps=3).stopped == "step limit"
    assert engine.run(document, "em", steps=2000).steps == 2000
    algorithm = open_run(document).algorithm
    end = algorithm.advance(algorithm.start(), 2000)
    higher = replace(end, evidence=end.evidence.shifted(1e-8))
    assert [algorithm.verdict(state, algorithm.advance(state, 1)) for state in (higher, end)] == [None, "converged"]


def test_held_out_sequences_are_scored_but_not_learned_from():
    raw = oracle.random_hmm(2, sequences=6, longest=30, zeros=0, gaps=0)
    split = engine.run(oracle.document(raw | {"held_out": [2, 6]}), "em", steps=5)
    alone = engine.run(oracle.document(raw | {"data": [raw["data"][row] for row in (0, 2, 3, 4)]}), "em", steps=5)
    assert_allclose(split.model["transition"], alone.model["transition"])
    assert split.log_evidence == pytest.approx(alone.log_evidence)
    held = engine.with_data(alone.document, [raw["data"][1], raw["data"][5]])
    assert split.held_out_log_evidence == pytest.approx(engine.log_likelihood(held))
    assert_allclose(split.marginals[5], engine.smooth(held)[1])


@pytest.mark.parametrize("scale", [1e-6, 1, 1e6])
def test_a_collapsing_variance_stops_at_a_floor_relative_to_the_data(scale):
    data = np.array([5, 5, 5, 5, 1, 2, 3, 8, 9]) * scale
    emission = {"kind": "gaussian", "means": [5 * scale, 4 * scale], "covariances": [0.25 * scale**2, 9 * scale**2]}
    model = {"family": "mixture", "states": ["Narrow", "Wide"], "weights": [0.5, 0.5], "emission": emission}
    result = engine.run(oracle.document({"format": 1, "model": model, "data": [data.tolist()]}), "em")
    assert result.model["emission"]["covariances"][0, 0, 0] == pytest.approx(1e-8 * data.var(), rel=1e-6)
    assert [problem["message"][:36] for problem in result.problems] == ["The variance of Narrow has collapsed"]


def test_unvisited_and_identical_states_are_named():
    raw = oracle.random_hmm(2, gaps=0, zeros=0, longest=20)
    rows = [[0.5, 0.3, 0.2], [0.5, 0.3, 0.2], [0.1, 0.1, 0.8]]
    raw["model"] |= {
        "states": ["A", "B", "Orphan"],
        "start": [0.5, 0.5, 0],
        "transition": [[0.6, 0.4, 0], [0.4, 0.6, 0], rows[2]],
    }
    raw["model"]["emission"]["probabilities"] = rows
    result = engine.run(oracle.document(raw), "em", steps=5)
    said = " ".join(problem["message"] for problem in result.problems)
    assert "A and B are identical" in said
    assert "Orphan is never visited" in said
    assert result.model["transition"][2].tolist() == result.model["emission"]["probabilities"][2].tolist() == rows[2]
    one_way = copy.deepcopy(raw)
    one_way["model"] |= {"start": [1, 0, 0], "transition": [[0.6, 0.4, 0], [0, 1, 0], rows[2]]}
    assert "identical" not in str(engine.run(oracle.document(one_way), "exact").problems)  # time tells these apart


@pytest.mark.parametrize(("name", "best"), [("nile", -629.8045), ("old-faithful", -1130.264)])
def test_the_examples_and_starting_values_from_their_data_reach_the_known_fit(name, best):
    document = engine.load(EXAMPLES / f"{name}.json")
    assert engine.log_likelihood(document) < best - 10
    assert engine.run(document, "em").log_evidence == pytest.approx(best, abs=1e-3)
    afresh = structure.from_template(document, "full" if name == "nile" else "mixture", 2)
    started = generate.fitted_to_data(afresh, np.random.default_rng(0))
    assert engine.run(started, "em").log_evidence == pytest.approx(best, abs=1e-3)
