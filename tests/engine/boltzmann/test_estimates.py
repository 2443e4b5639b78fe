"""Annealed importance sampling, and how its answers are labelled."""

from contextvars import Context
from dataclasses import replace

import numpy as np
import pytest
from boltzmann_truth import Truth, clique, random_machine, two_modes
from many_modes import hopfield, memories
from scipy.special import binom, logsumexp

from elboroom import engine
from elboroom.engine.base.progress import reporting_to
from elboroom.engine.boltzmann import templates
from elboroom.engine.boltzmann.algorithms.interventions import SetTemperature
from elboroom.engine.boltzmann.inference import annealing
from elboroom.engine.boltzmann.inference.modes import Modes, local_modes
from elboroom.engine.boltzmann.inference.sweeps import nothing_clamped
from elboroom.engine.boltzmann.inference.totals import rows_bound
from elboroom.engine.boltzmann.model import edits
from elboroom.engine.boltzmann.sums.plans import Part
from elboroom.engine.catalogue import open_run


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
    assert not engine.estimate_log_partition(templates.ising(24, 24), temperatures=3).trusted


@pytest.mark.parametrize(("count", "lead", "rows"), [(1, 20, 0), (8, -2, 0), (32, 20, 1), (32, 20, 32), (100, 5, 0)])
def test_narrow_memories_are_all_counted(count, lead, rows):
    document, truth = memories(count, lead=lead, rows=rows)
    found = engine.estimate_log_partition(document)
    assert found.trusted and abs(found.value - truth) <= found.error < 0.1


def curie_weiss(count, weight, bias):
    on = np.arange(count + 1)
    return clique(count, weight, bias), logsumexp(np.log(binom(count, on)) + bias * on + weight * on * (on - 1) / 2)


def rugged(document, values):
    rng, model = np.random.default_rng(0), document.model
    weights, bias = 3 * rng.normal(size=len(model.weights)), rng.normal(size=len(model.bias))
    return replace(document, model=replace(model, weights=weights, bias=bias, values=values))


def test_machines_with_far_apart_modes_come_out_right():
    summable = [hopfield(20, 3, 4.0, 0), hopfield(20, 5, 8.0, 1), edits.set_temperature(templates.ising(8, 8), 1.0)]
    summable += [rugged(templates.layered(30, [10, 15]), values) for values in ("binary", "spin")]
    cases = [(document, engine.log_partition(document)) for document in summable]
    for document, truth in [*cases, curie_weiss(40, 1.0, -19.0), curie_weiss(100, 0.2, -9.9)]:
        found = engine.estimate_log_partition(document)
        assert found.trusted and abs(found.value - truth) <= found.error < 0.1


def test_a_frozen_glass_is_right_or_flagged():
    document = edits.set_temperature(rugged(templates.ising(12, 12), "spin"), 0.01)
    found = engine.estimate_log_partition(document, temperatures=256)
    assert abs(found.value - engine.log_partition(document)) <= found.error or not found.trusted


def test_the_bound_from_modes_is_a_bound():
    for seed in range(30):
        document = random_machine(seed, scale=0.3 * (1 + seed % 10))
        model, clamps = document.model, document.model.clamps(document.data)
        assert local_modes(model, nothing_clamped(model)).bound <= Truth(document).log_total + 1e-9
        assert local_modes(model, clamps[:1]).bound <= Truth(document, 0).log_total + 1e-9


def test_only_rows_that_cannot_overlap_add_up():
    clamps = np.array([[1, 0], [1, 0], [0, 0], [1, -1]])
    assert rows_bound(clamps, np.log([2.0, 2.0, 3.0, 4.0])) == pytest.approx(np.log(5))


@pytest.fixture
def no_mode_is_found(monkeypatch):
    """And the rounds end early, so that only the bounds are left to keep the answers possible."""
    monkeypatch.setattr(annealing, "BUDGET_NANOSECONDS", 0)
    for search in ("local_modes", "modes_from"):
        monkeypatch.setattr(
            annealing, search, lambda model, clamps, *_: Modes(np.full(clamps.shape, 0.5), np.array([-1e3]))
        )


@pytest.mark.parametrize("algorithm", ["exact", "mean-field", "gibbs", "em"])
def test_the_rows_never_have_more_than_all_the_probability(algorithm, no_mode_is_found):
    document, _ = memories(32, rows=32)
    result = engine.run(document, algorithm, **({} if algorithm == "exact" else {"steps": 1}))
    assert result.log_evidence / 32 <= -np.log(32) + 1e-9
    assert all(entry["elbo"] - 1e-9 <= entry["log_evidence"] <= 0 for entry in result.history)
    assert any("unreliable" in problem["message"] for problem in result.problems)


def test_an_estimated_posterior_stays_between_the_elbo_and_certainty(no_mode_is_found, only_three_units_are_summed):
    document, _ = memories(4, rows=1)
    document = replace(edits.cycle_clamp(edits.cycle_clamp(document, 0), 0), algorithm="mean-field")
    result, shown = engine.run(document, "mean-field"), refined(open_run(document), 99).reading.evidence
    for evidence in (result.evidence, shown):
        assert evidence.elbo - 1e-9 <= evidence.log_evidence <= 0 <= evidence.kl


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
    problems = engine.run(templates.ising(32, 32), "mean-field").problems
    assert any("unreliable" in found["message"] for found in problems)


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
    with reporting_to(lambda _: Context().run(run.frame, cursor)):
        assert run.refine()
    assert first.own.estimate is None


def test_an_estimated_ceiling_is_not_drawn_over_another_temperature(only_three_units_are_summed):
    run = open_run(replace(templates.ising(4, 4), algorithm="gibbs"))
    run.intervene(16 * 20, SetTemperature(5.0))
    frame = refined(run, 16 * 30)
    assert frame.reading.kl_estimated and frame.curve.points[0, 0] == 20
    truth = Truth(edits.set_temperature(templates.ising(4, 4), 5.0)).log_total
    np.testing.assert_allclose(frame.curve.points[:, 1], truth, atol=frame.reading.error)
