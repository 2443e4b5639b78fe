"""The bundled examples show what they were chosen to show."""

import math
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from elboroom import engine
from elboroom.engine.catalogue import open_run
from elboroom.engine.experiments.methods import compare_methods
from elboroom.engine.runs.interventions import SetQ
from elboroom.engine.studies.landscape import Survey
from elboroom.engine.studies.study import studied
from elboroom.resources import EXAMPLES


def example(name, data=None):
    return engine.load(EXAMPLES / f"{name}.json", data)


def column(result, key):
    return [mark[key] for mark in result.history]


def near(*figures):
    return approx(figures[0] if len(figures) == 1 else list(figures), abs=6e-4)


def optima(document, algorithm, **settings):
    frame = open_run(replace(document, algorithm=algorithm, settings={algorithm: settings})).frame(0)
    return frame.reading.evidence.log_evidence, studied(frame, [Survey()]).studies[Survey()].optima


def test_zeros_and_the_bound():
    document = example("three-decoders")
    uniform = engine.run(document, "mean-field", start="uniform", steps=0)
    assert (uniform.elbo, uniform.kl) == (-math.inf, math.inf)
    assert "Rainy → Sunny" in uniform.problems[0]["message"]
    result = engine.run(document, "mean-field")
    assert [result.history[0]["elbo"], result.elbo, result.kl] == near(-5.246, -5.101, 0.895)


def test_em_is_a_staircase():
    document = example("em-staircase")
    result = engine.run(document, "em")
    assert list(result.history[0].values()) == near(-43.491, -43.491, 0)
    assert list(result.history[1].values()) == near(-43.067, -43.254, 0.187)
    assert [result.history[20]["log_evidence"], result.log_evidence] == near(-39.829, -39.652)
    product = engine.run(document, "em", e_step="mean-field", start="uniform", steps=100)
    assert [product.log_evidence, product.kl] == near(-40.707, 0.262)


def test_the_bound_rises_while_the_evidence_falls():
    document = example("bound-rises-evidence-falls")
    result = engine.run(document, "em", steps=60)
    assert [column(result, key)[at] for key in ("elbo", "log_evidence") for at in (0, -1)] == near(
        -47.908, -46.365, -43.693, -45.317
    )
    assert (np.diff(column(result, "elbo")) > -1e-9).all()
    assert engine.run(document, "em", e_step="exact", steps=60).log_evidence == near(-40.786)


def test_mean_field_keeps_one_mode_of_two():
    document = example("two-modes")
    assert column(engine.run(document, "mean-field", steps=3), "kl") == near(2.294, 1.566, 0.700, 0.692)
    assert engine.run(document, "mean-field", start=0.5).kl == near(2.384)
    ceiling, found = optima(document, "mean-field")
    assert (ceiling - found[:, 2]).tolist() == near(0.692, 0.692)
    assert sorted(found[:, 0].round(1)) == [0, 1]


def test_without_hidden_links_one_sweep_closes_the_gap():
    result = engine.run(example("no-hidden-links"), "mean-field", steps=1)
    assert [result.kl, *result.marginals[0][-3:]] == near(0, 0.731, 0.5, 0.269)


def test_learning_two_patterns():
    found = [engine.run(example("two-patterns"), "em", steps=steps).log_evidence / 2 for steps in (0, 50, 300)]
    assert found == near(-2.774, -0.935, -0.723)


@pytest.mark.parametrize("estimator", ["score", "baseline"])
def test_noisy_gradients_find_one_mode(estimator):
    assert 0.691 < engine.run(example("two-modes"), "sgvi", estimator=estimator).kl < 0.72


def test_a_gaussian_on_the_banana():
    document = example("banana")
    ceiling, found = optima(document, "sgvi")
    assert [ceiling, ceiling - found[0, 2]] == near(-1.348, 0.475)
    assert found[0, :2] == approx([0, 0.595], abs=3e-3)
    assert 0.475 < np.median([engine.run(document, "sgvi", steps=500, seed=seed).kl for seed in range(5)]) < 0.5


def test_far_out_on_the_banana_a_full_covariance_helps():
    document = example("banana", [3.0])
    ceiling, found = optima(document, "sgvi")
    assert ceiling - found[0, 2] == near(1.575)
    ceiling, found = optima(document, "sgvi", covariance="full")
    assert ceiling - found[0, 2] == approx(0.818, abs=2e-3)
    run = open_run(document, [(0, SetQ((0, 1, 2, 3), (1.5, 0.5, -2.0, -1.0)))])
    assert run.frame(1500).reading.evidence.kl == approx(1.575, abs=0.08)


def test_methods_are_compared_on_the_same_evidence():
    trials = {str(trial.title): trial for trial in compare_methods(example("three-decoders"), seconds=0.5)}
    assert list(trials) == ["Forward–backward", "Viterbi", "Gibbs sampling", "Mean field"]
    assert [trials[name].kl for name in ("Forward–backward", "Viterbi", "Mean field")] == near(0, 1.040, 0.895)
    exact, product = (engine.run(example("three-decoders"), name).marginals[0] for name in ("exact", "mean-field"))
    assert trials["Mean field"].error == approx(np.abs(exact - product).max())
    assert all(trial.seconds > 0 for trial in trials.values())
