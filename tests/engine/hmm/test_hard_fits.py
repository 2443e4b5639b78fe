"""Fits that floors, rounding and saddles could spoil."""

import json
import math
from dataclasses import replace
from decimal import Decimal, getcontext
from fractions import Fraction

import numpy as np
import oracle
import pytest
from numpy.testing import assert_allclose

from elboroom import engine
from elboroom.engine.catalogue import open_run
from elboroom.engine.experiments.restarts import restarts
from elboroom.engine.experiments.sweep import sweep
from elboroom.engine.hmm.algorithms.learning import Learning
from elboroom.engine.hmm.family import HMM
from elboroom.engine.hmm.model import edits
from elboroom.engine.importing.fitting import Recipe, fitted
from elboroom.engine.model.editing import rows


def mixture(emission, data, weights=(0.5, 0.5), **more):
    model = {"family": "mixture", "states": list("ABCD"[: len(weights)]), "weights": list(weights)}
    data = np.where(np.isnan(data), None, data).tolist()
    return oracle.document({"format": 1, "model": model | {"emission": emission} | more, "data": [data]})


def gaussians(means, variances, data, shape="full", **more):
    means = np.array(means, float).reshape(len(variances), -1)
    matrices = [(variance * np.eye(means.shape[1])).tolist() for variance in variances]
    return mixture({"kind": "gaussian", "means": means.tolist(), "covariances": matrices, "shape": shape}, data, **more)


def never_falls(result):
    bounds = np.array([mark["elbo"] for mark in result.history])
    return (np.diff(bounds) >= -1e-6 * (1 + np.abs(bounds[1:]))).all()


def reopened(result):
    model = json.loads(json.dumps(HMM.write_model(result.document.model), default=np.ndarray.tolist))
    return replace(result.document, model=oracle.document({"format": 1, "model": model}).model)


def collapses(document):
    return [str(problem.message) for problem in engine.check(document, run=False) if problem.kind == "collapsed"]


def exact_covariance(points):
    exact = np.array([[Fraction(value) for value in point] for point in points])
    gaps = exact - exact.sum(axis=0) / len(exact)
    return (gaps.T @ gaps / len(exact)).astype(float)


@pytest.mark.parametrize("shape", ["full", "diagonal", "tied"])
@pytest.mark.parametrize(("unit", "far"), [(1, 1e5), (1e-60, 1e5), (1e60, 1e5), (1, 1e12)])
def test_a_tight_cluster_far_from_another_keeps_its_own_spread(shape, unit, far):
    rng = np.random.default_rng(0)
    tight = unit * rng.normal(0.5, 0.02, (12, 2))
    wide = unit * rng.normal(far, 0.02 if shape == "tied" else 30, (90, 2))
    start = gaussians(unit * np.array([[1, 1], [far, far]]), [1e4 * unit**2] * 2, np.vstack([tight, wide]), shape)
    result = engine.run(start, "em")
    wanted = np.array([exact_covariance(tight), exact_covariance(wide)])
    if shape == "tied":
        wanted[:] = np.average(wanted, axis=0, weights=[12, 90])
    mask = np.eye(2) if shape == "diagonal" else 1
    assert_allclose(result.model["emission"]["covariances"], wanted * mask, rtol=1e-3)
    assert (result.stopped, result.problems, collapses(reopened(result))) == ("converged", [], [])


@pytest.mark.parametrize("locked", [[], [{"table": "covariances", "row": 1, "column": 3}]])
def test_so_it_does_with_gaps_and_locks(locked):
    rng = np.random.default_rng(1)
    data = np.vstack([rng.normal(0.5, 0.02, (60, 2)), rng.normal(2e5, 30, (60, 2))])
    data[::7, 0] = np.nan
    result = engine.run(gaussians([[1, 1], [2e5, 2e5]], [1, 1e4], data, locked=locked), "em")
    assert_allclose(np.diag(result.model["emission"]["covariances"][0]), np.nanvar(data[:60], axis=0), rtol=0.02)
    assert result.problems == []


def test_a_thin_slant_is_not_a_collapse():
    x, noise = np.random.default_rng(2).normal(size=(2, 200))
    data = np.column_stack([x, x + 2e-5 * noise])
    result = engine.run(gaussians([0, 0], [1], data, weights=[1]), "em")
    learned = np.linalg.eigvalsh(result.model["emission"]["covariances"][0])
    assert_allclose(learned, np.linalg.eigvalsh(exact_covariance(data)), rtol=1e-3)
    assert result.problems == []


@pytest.mark.parametrize("gaps", [False, True])
@pytest.mark.parametrize(
    ("shape", "third", "said"),
    [
        ("full", lambda x, y: 0 * x + 7.1, "constant in “v3”"),
        ("diagonal", lambda x, y: 0 * x, "constant in “v3”"),
        ("tied", lambda x, y: 0 * x + 1e9, "constant in “v3”"),
        ("full", lambda x, y: 1.8 * x + 32, "“v1” and “v3” are collinear"),
        ("tied", lambda x, y: x - y, "“v1”, “v2” and “v3” are collinear"),
    ],
)
def test_a_column_is_named_as_the_cause_by_run_and_by_check(shape, third, said, gaps):
    x, y = np.random.default_rng(3).normal(size=(2, 80)) + np.repeat([0, 6], 40)
    data = np.column_stack([x, y, third(x, y)])
    start = gaussians(
        data[[0, -1]] + 0.5, [4, 4], np.where(gaps & (np.arange(240) % 17 == 0).reshape(80, 3), np.nan, data), shape
    )
    result = engine.run(start, "em")
    (problem,) = result.problems
    assert said in problem["message"]
    assert result.stopped == "converged"
    assert never_falls(result)
    assert collapses(reopened(result)) == [problem["message"]]
    assert collapses(start) == []


@pytest.mark.parametrize("repeated", [[5.0] * 4, [0.3, 0.1 + 0.2, 0.3]])
def test_check_finds_a_collapse_in_a_saved_fit_of_little_data(repeated):
    result = engine.run(gaussians([repeated[0], 4], [0.01, 9], np.array([*repeated, 1, 2, 3, 8, 9])), "em")
    assert collapses(reopened(result)) == [problem["message"] for problem in result.problems] != []


def test_the_bound_is_exact_for_gaussians_far_from_zero():
    data = np.random.default_rng(4).normal(size=50).round(1) * 8 + np.repeat([0, 16], 25)
    near, far = (
        engine.run(gaussians([shift, shift + 16], [64, 64], (data + 1e15) - (1e15 - shift)), "em", steps=0)
        for shift in (0, 1e15)
    )
    assert (far.expected_log_joint, far.entropy) == pytest.approx((near.expected_log_joint, near.entropy), abs=1e-9)
    assert far.problems == []


# Rows


def test_a_tiny_probability_beside_a_locked_one_survives_em_and_edits():
    model = {
        "family": "hmm",
        "states": ["ok", "broken"],
        "start": [1, 1e-30],
        "transition": [[1.0, 1e-20], [0, 1]],
        "emission": {"kind": "poisson", "rates": [[1], [100]]},
        "locked": [{"table": "transition", "row": 1, "column": 1}, {"table": "start", "row": 1, "column": 1}, "rates"],
    }
    document = oracle.document({"format": 1, "model": model, "data": [[1, 0, 2, 1, 98, 103, 100]]})
    result = engine.run(document, "em")
    assert result.log_evidence == pytest.approx(engine.log_likelihood(document))
    for changed in (result.document, edits.randomise(document, np.random.default_rng(0))):
        assert (changed.model.transition[0].tolist(), changed.model.start.tolist()) == ([1, 1e-20], [1, 1e-30])
    row, held = np.array([1, 1e-20, 3e-20]), np.array([True, False, False])
    assert rows.with_entries(row, {1: 2e-20}, [0]).tolist() == [1, 2e-20, 3e-20]
    assert_allclose(rows.with_probabilities(row, [1], np.array([2e-20]), held), [1, 2e-20, 2e-20])
    assert rows.with_entries(np.array([0.5, 0.5]), {0: 1 - 1e-13}, [])[1] == pytest.approx(1e-13, rel=0.01, abs=0)


# Saddles


def two_humps():
    return np.random.default_rng(5).normal(size=200) + np.repeat([-3, 3], 100)


def beside_the_saddle(offset):
    data = two_humps()
    return gaussians(data.mean() + np.array([-offset, offset]), [data.var()] * 2, data)


def best_of_two_humps():
    return engine.run(gaussians([-3, 3], [1, 1], two_humps()), "em").log_evidence


def test_a_fit_that_ends_below_its_peak_has_not_converged(monkeypatch):
    document = gaussians([-3, 3], [1, 1], two_humps())
    monkeypatch.setattr(Learning, "maximise", lambda *_: gaussians([-9, 5], [1, 1], two_humps()).model)
    result = engine.run(document, "em")
    assert result.stopped == "diverged"
    assert "below its peak" in result.problems[0]["message"]


@pytest.mark.parametrize("tolerance", [1e-6, 1e-3])
@pytest.mark.parametrize("offset", [0.3, 0.1, 0.05, 0.03, 0.01, 1e-4, 1e-9])
def test_em_goes_on_past_a_saddle(offset, tolerance):
    result = engine.run(beside_the_saddle(offset), "em", tolerance=tolerance)
    assert (result.stopped, result.problems) == ("converged", [])
    assert result.log_evidence == pytest.approx(best_of_two_humps(), abs=0.01)
    assert never_falls(result)


@pytest.mark.parametrize("size", [100, 1e12])
def test_so_it_does_with_counts(size):
    counts = (size + 3 * math.sqrt(size) * np.repeat([-1, 1], 50)).round()
    emission = {"kind": "poisson", "rates": [[size], [size * (1 + 1e-12)]]}
    assert_allclose(engine.run(mixture(emission, counts), "em").model["emission"]["rates"][:, 0], counts[[0, -1]])


def test_a_leap_is_explained_and_does_not_depend_on_how_the_steps_are_cut():
    run = open_run(replace(beside_the_saddle(1e-4), algorithm="em"))
    em = run.algorithm
    states = [em.start()]
    for _ in range(12):
        states.append(em.advance(states[-1], 1))
    (leap,) = (state.iteration for state in states if state.leapt)
    assert "saddle" in str(run.frame(run.cursor_after(leap) - 1).explanation.caption)
    assert em.advance(em.start(), 12).model.emission.means.tolist() == states[-1].model.emission.means.tolist()


def test_em_says_so_when_it_sits_on_a_saddle():
    assert "on a saddle" in str(engine.run(beside_the_saddle(0), "em").problems)


def test_em_waits_for_a_weight_that_is_growing_from_nothing():
    data = two_humps()
    result = engine.run(gaussians([data.mean(), 3], [data.var(), 1], data, weights=[1, 1e-30]), "em")
    assert result.log_evidence == pytest.approx(best_of_two_humps(), abs=0.01)


def spins(links, data, **more):
    model = {"family": "boltzmann", "values": "spin", "links": links} | more
    return oracle.document({"format": 1, "model": model, "data": data})


@pytest.mark.parametrize(("start", "saddle"), [(0.5, True), (0.5 + 1e-10, False), (0.6, False)])
def test_mean_field_on_units_leaves_a_saddle_or_says_that_it_is_on_one(start, saddle):
    document = spins([["a", "b", 2]], [[None, None]], visible=["a", "b"], hidden=[])
    result = engine.run(document, "mean-field", start=start)
    assert ("on a saddle" in str(result.problems), result.marginals.max() < 0.9) == (saddle, saddle)
    watched = open_run(replace(document, algorithm="mean-field", settings={"mean-field": {"start": start}}))
    assert [problem.kind for problem in watched.frame(10**6).problems] == ["saddle"] * saddle


@pytest.mark.parametrize(("lean", "saddle"), [(0, True), (1e-10, False), (0.1, False)])
def test_mean_field_on_a_path_leaves_a_saddle_or_says_that_it_is_on_one(lean, saddle):
    emission = {"kind": "gaussian", "means": [-1, 1], "covariances": [1, 1]}
    model = {"family": "hmm", "states": ["A", "B"], "start": [0.5, 0.5], "transition": [[0.99, 0.01], [0.01, 0.99]]}
    document = oracle.document({"format": 1, "model": model | {"emission": emission}, "data": [[lean] * 3]})
    result = engine.run(document, "mean-field", start="uniform")
    assert ("on a saddle" in str(result.problems), result.marginals[0].max() < 0.9) == (saddle, saddle)
    watched = open_run(replace(document, algorithm="mean-field", settings={"mean-field": {"start": "uniform"}}))
    assert [problem.kind for problem in watched.frame(10**6).problems] == ["saddle"] * saddle


@pytest.mark.parametrize(("weight", "saddle"), [(0, True), (1e-8, False)])
def test_learning_a_machine_leaves_a_saddle_or_says_that_it_is_on_one(weight, saddle):
    data = [[1, 1]] * 4 + [[-1, -1]] * 4 + [[1, -1], [-1, 1]]
    links = [["a", "h", weight], ["b", "h", weight]]
    document = spins(links, data, visible=["a", "b"], hidden=["h"])
    result = engine.run(document, "em", e_step="exact", negative_phase="exact", batch=0, learning_rate=0.3)
    best = 8 * math.log(0.4) + 2 * math.log(0.1)
    assert result.log_evidence == pytest.approx(10 * math.log(0.25) if saddle else best, abs=1e-4)
    assert ("on a saddle" in str(result.problems)) == saddle


# Large counts


def exact_log_mass(count, rate):
    getcontext().prec = 60
    k, rate = Decimal(int(count)), Decimal(rate)
    if k < 2000:
        log_factorial = Decimal(math.factorial(int(k))).ln()
    else:
        log_factorial = k * k.ln() - k + (2 * Decimal(math.pi) * k).ln() / 2 + 1 / (12 * k) - 1 / (360 * k**3)
    return float(k * rate.ln() - rate - log_factorial)


@pytest.mark.parametrize("size", [50, 9e3, 2e4, 1e8, 1e12, 9.99e14])
def test_poisson_counts_of_any_size(size):
    rates = size + math.sqrt(size) * np.array([-0.7, 0.9])
    counts = (size + math.sqrt(size) * np.random.default_rng(6).normal(size=40)).round()
    logs = np.array([[exact_log_mass(count, rate) for rate in rates] for count in counts])
    joints = logs + math.log(0.5)
    evidences = np.logaddexp(*joints.T)
    posterior = np.exp(joints - evidences[:, None])
    document = mixture({"kind": "poisson", "rates": rates[:, None].tolist()}, np.append(counts, np.nan))
    result = engine.run(document, "em", steps=0)
    assert_allclose(result.marginals[0][:-1], posterior, atol=1e-9)
    assert result.log_evidence == pytest.approx(evidences.sum(), abs=1e-8)
    assert result.expected_log_joint == pytest.approx((posterior * joints).sum() + math.log(0.5), abs=1e-8)
    assert_allclose(document.model.emission.density(0, 0, counts), np.exp(logs[:, 0]), rtol=1e-9)
    learned = engine.run(document, "em", steps=1).model["emission"]["rates"][:, 0]
    assert_allclose(learned - size, (counts - size) @ posterior / posterior.sum(axis=0), atol=1e-8 * math.sqrt(size))
    assert never_falls(engine.run(document, "em", steps=20))


def test_small_and_large_counts_together():
    counts = np.array([0, 0, 3, 1, 1e15, 1e15, 1e15])
    document = mixture({"kind": "poisson", "rates": [[0], [2], [9e14]]}, counts, weights=[0.25, 0.25, 0.5])
    result = engine.run(document, "em")
    assert reopened(result).model.emission.rates[[0, 2], 0].tolist() == [0, 1e15]
    assert 0 <= result.entropy < 2
    assert never_falls(result)


def test_samples_at_the_largest_rate_have_its_spread_and_are_valid_data():
    emission = mixture({"kind": "poisson", "rates": [[1e15]]}, np.zeros(1), weights=[1]).model.emission
    scores = (emission.encode(emission.sample(np.random.default_rng(7), np.zeros(100_000, int))) - 1e15) / 1e15**0.5
    assert_allclose([scores.mean(), scores.var(), (scores**4).mean() / 3], [0, 1, 1], atol=0.03)


# Many fits


def test_restarts_the_sweep_and_a_new_fit_all_keep_a_tight_cluster():
    rng = np.random.default_rng(8)
    data = np.concatenate([rng.normal(0.5, 0.02, 15), rng.normal(2e5, 30, 80)])
    document = gaussians([1, 2e5], [1, 1e4], data)
    two = min(sweep(document, 1, 2), key=lambda fit: fit.bic)
    best = restarts(document, 3)[0]
    assert (two.findings, best.findings) == ((), ())
    holder = edits.remove(document, [0, 1], [])
    for fit in (two.document, best.document, fitted(holder, Recipe("mixture", "gaussian", 2))):
        assert_allclose(np.sort(fit.model.emission.covariances.ravel()), [data[:15].var(), data[15:].var()], rtol=1e-6)


def test_a_chance_clump_inside_another_state_is_still_a_collapse():
    data = np.append(np.random.default_rng(9).normal(size=200), 0.3 + 1e-3 * np.arange(5))
    result = engine.run(gaussians([0.302, 0], [1e-5, 1], data, weights=[0.02, 0.98]), "em")
    (message,) = collapses(replace(result.document, algorithm="exact"))
    assert message.startswith("The variance of A has collapsed onto about")
