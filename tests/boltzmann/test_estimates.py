"""Annealed importance sampling, and how its answers are labelled."""

from contextvars import Context
from dataclasses import replace

import numpy as np
import pytest
from boltzmann_truth import Truth, clique, random_machine, two_modes

from elboroom import engine
from elboroom.engine.boltzmann import annealing, edits, templates
from elboroom.engine.boltzmann.settings import SetTemperature
from elboroom.engine.boltzmann.sums.plans import Part
from elboroom.engine.catalogue import open_run
from elboroom.engine.runs.progress import watched


@pytest.fixture
def only_three_units_are_summed(monkeypatch):
    cheapest = Part.cheapest
    monkeypatch.setattr(
        Part, "cheapest", lambda self, rows=1, apart=False: cheapest(self, rows) if len(self.units) <= 3 else None
    )


def refined(run, cursor):
    run.frame(cursor)
    while run.refine():
        pass
    return run.frame(cursor)


def test_the_band_covers_the_truth():
    documents = [random_machine(seed, units=10) for seed in range(20)]
    found = [engine.estimate_log_partition(document, temperatures=1000) for document in documents]
    misses = [
        abs(estimate.value - Truth(document).log_total) for estimate, document in zip(found, documents, strict=True)
    ]
    assert sum(miss <= estimate.error for miss, estimate in zip(misses, found, strict=True)) >= 19
    assert max(estimate.error for estimate in found) < 0.3


@pytest.mark.parametrize("temperatures", [None, 1, 10, 100])
def test_the_confidently_wrong_case_is_right_or_flagged(temperatures):
    for seed in range(5):
        found = engine.estimate_log_partition(clique(8, 2, -6), temperatures=temperatures, seed=seed)
        assert abs(found.value - 8.003) <= found.error or not found.trusted
        if temperatures is None:
            assert found.trusted and found.value == pytest.approx(8.003, abs=0.06)


def test_too_few_temperatures_are_flagged():
    document = clique(40, 1.0, -19.0)
    truth = np.logaddexp(0, 40 * 39 / 2 - 19 * 40)
    for temperatures in (3, 30):
        found = engine.estimate_log_partition(document, temperatures=temperatures)
        assert abs(found.value - truth) <= found.error or not found.trusted
    assert not engine.estimate_log_partition(document, temperatures=3).trusted


def test_results_name_their_estimates_and_make_them_only_when_asked(monkeypatch, only_three_units_are_summed):
    calls, estimate = [], annealing.estimate
    monkeypatch.setattr(annealing, "estimate", lambda *given: calls.append(1) or estimate(*given))
    result = engine.run(two_modes(), "mean-field")
    assert result.marginals.shape == (1, 5) and not calls
    assert set(result.estimated) == {"log_evidence", "elbo", "expected_log_joint", "log_partition", "history"}
    assert result.kl == pytest.approx(0.6922923896, abs=1e-6)
    assert abs(result.log_partition - 1.0109116725) <= result.log_partition_error < 0.06
    assert result.history[-1]["log_evidence"] == result.log_evidence == pytest.approx(-1.29775, abs=0.06)


def test_kl_is_estimated_for_one_row_and_absent_for_several(only_three_units_are_summed):
    document = edits.cycle_clamp(edits.cycle_clamp(two_modes(), 0), 0)
    result = engine.run(document, "mean-field")
    assert "kl" in result.estimated
    truth = Truth(document, 0).log_total - result.log_partition - result.elbo
    assert result.kl == pytest.approx(truth, abs=0.06)
    several = engine.run(edits.add_row(document), "mean-field")
    assert several.kl is None and several.log_evidence is None and several.elbo is not None
    assert "not available" in several.problems[0]["message"]


def test_a_doubtful_estimate_is_a_problem(monkeypatch):
    monkeypatch.setattr(annealing, "FIRST_TEMPERATURES", 2)
    monkeypatch.setattr(annealing, "BUDGET_NANOSECONDS", 0)
    assert any("unreliable" in found["message"] for found in engine.run(clique(40, 1.0, -19.0), "mean-field").problems)


def test_frames_show_the_gap_first_and_the_estimate_when_it_arrives(only_three_units_are_summed):
    run = open_run(replace(two_modes(), algorithm="mean-field"))
    early = run.frame(9)
    assert str(early.reading.names[0]) == "log Z·p(v)" and early.reading.error is None
    late = refined(run, 9)
    assert str(late.reading.names[0]) == "log p(v)" and not late.reading.kl_estimated
    assert abs(late.reading.evidence.log_evidence + 1.29775) <= late.reading.error
    assert late.reading.evidence.kl == early.reading.evidence.kl
    np.testing.assert_allclose(late.curve.points[:, 1], late.reading.evidence.log_evidence)


def test_an_estimate_is_dropped_when_the_temperature_moves_on(only_three_units_are_summed):
    run = open_run(replace(templates.ising(4, 4), algorithm="gibbs"))
    first = run.algorithm.on_show
    cursor = run.intervene(9, SetTemperature(5.0))
    with watched(lambda _: Context().run(run.frame, cursor)):
        assert run.refine()
    assert first.own.estimate is None


def test_an_estimated_ceiling_is_not_drawn_over_another_temperature(only_three_units_are_summed):
    run = open_run(replace(templates.ising(4, 4), algorithm="gibbs"))
    run.intervene(16 * 20, SetTemperature(5.0))
    frame = refined(run, 16 * 30)
    assert frame.reading.kl_estimated and frame.curve.points[0, 0] == 20
    truth = Truth(edits.set_temperature(templates.ising(4, 4), 5.0)).log_total
    np.testing.assert_allclose(frame.curve.points[:, 1], truth, atol=frame.reading.error)
