"""The continuous model against a plain grid, and every gradient estimator against differences of the ELBO."""

from dataclasses import replace

import numpy as np
import oracle
import pytest
from numpy.testing import assert_allclose
from scipy import special, stats

from elboroom import engine
from elboroom.engine.catalogue import open_run
from elboroom.engine.runs.interventions import SetQ

AXIS = np.linspace(-9, 9, 601)
GRID, AREA = np.stack(np.meshgrid(AXIS, AXIS), axis=-1), (AXIS[1] - AXIS[0]) ** 2


def log_joint(raw):
    (a, b), model = np.moveaxis(GRID, -1, 0), raw["model"]
    f = sum(c * term for c, term in zip(model["coefficients"], (1, a, b, a * a, a * b, b * b), strict=True))
    return stats.norm.logpdf(a) + stats.norm.logpdf(b) + stats.norm.logpdf(raw["data"][0], f, model["noise"])


def opened(raw, **settings):
    return open_run(replace(oracle.document(raw), algorithm="sgvi", settings={"sgvi": settings}))


@pytest.mark.parametrize("seed", range(6))
def test_quadrature_and_a_gaussian_q_agree_with_a_grid(seed):
    raw, rng = oracle.random_quadratic(seed), np.random.default_rng(seed)
    logs = log_joint(raw)
    ceiling = special.logsumexp(logs) + np.log(AREA)
    exact = engine.run(oracle.document(raw), "exact")
    assert_allclose(
        exact.marginals[0, :, 0], (np.exp(logs - ceiling)[..., None] * GRID).sum(axis=(0, 1)) * AREA, atol=1e-6
    )
    place, run = rng.normal(0, 0.3, 5) - [0, 0, 0.6, 0.6, 0], opened(raw, covariance="full")
    evidence = run.frame(run.intervene(0, SetQ(tuple(range(5)), tuple(place)))).reading.evidence
    factor = np.array([[np.exp(place[2]), 0], [place[4], np.exp(place[3])]])
    log_q = stats.multivariate_normal(place[:2], factor @ factor.T).logpdf(GRID)
    terms = [(np.exp(log_q) * each).sum() * AREA for each in (logs, -log_q, log_q - logs + ceiling)]
    assert_allclose(oracle.reported(evidence), [ceiling, *terms], atol=1e-6)


@pytest.mark.parametrize(
    ("raw", "settings"),
    [
        (oracle.random_quadratic(1), {}),
        (oracle.random_quadratic(2), {"covariance": "full"}),
        (oracle.random_machine(4), {}),
        (oracle.random_machine(5), {}),
    ],
)
def test_each_estimator_is_right_on_average(raw, settings):
    frame = opened(raw, **settings).frame(7)
    scatter, place = frame.subjects.gradients(6000), frame.curve.trail[-1]
    units = raw["model"]["family"] == "boltzmann"

    def elbo(coordinate, by):
        run, at = opened(raw, **settings), place[coordinate]
        moved = special.expit(special.logit(at) + by) if units else at + by
        return run.frame(run.intervene(7, SetQ((coordinate,), (moved,)))).reading.evidence.elbo

    free = list(scatter.names)
    truth = np.array([(elbo(each, 1e-5) - elbo(each, -1e-5)) / 2e-5 for each in free])
    assert_allclose(scatter.truth[free], truth, atol=1e-6)
    assert len(scatter.clouds) == (2 if units else 3)
    for cloud in scatter.clouds:
        found = cloud.gradients[:, free]
        assert (np.abs(found.mean(axis=0) - truth) < 4.5 * found.std(axis=0) / np.sqrt(len(found))).all(), cloud.name


def test_a_run_that_blows_up_stops_and_says_so():
    result = engine.run(oracle.document(oracle.random_quadratic(1)), "sgvi", optimiser="plain", learning_rate=50)
    assert result.stopped == "diverged"
    assert "Lower the rate" in result.problems[0]["message"]
