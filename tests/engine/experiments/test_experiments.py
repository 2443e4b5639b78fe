"""Restarts and the sweep over the number of states."""

import os
import subprocess
import sys
import time
from dataclasses import replace
from functools import partial

import fits
import numpy as np
import pytest

from elboroom import engine
from elboroom.engine.base.arrays import same
from elboroom.engine.base.progress import Cancelled, reporting_to
from elboroom.engine.boltzmann import restarting, templates
from elboroom.engine.boltzmann.model import edits
from elboroom.engine.data.rows import Rows
from elboroom.engine.diagnosis.shared import with_settings
from elboroom.engine.experiments import parallel
from elboroom.engine.experiments.fits import adopted, as_reference, ranked
from elboroom.engine.experiments.restarts import restarts, ties_with
from elboroom.engine.experiments.sweep import sweep
from elboroom.engine.hmm.model import data_edits, structure
from elboroom.engine.hmm.model.hmm import Lock
from elboroom.engine.runs.fit import Fit


def test_restarts_match_their_states_to_the_users():
    source = fits.truth(4)
    found = restarts(source, 5, workers=1)
    good = [fit for fit in found if ties_with(fit, found[0])]
    assert sorted(fit.number for fit in found) == list(range(6)) and len(good) >= 4
    for fit in good:
        assert fit.document.model.names == source.model.names and fit.agreement.min() > 0.999
        assert np.abs(fit.document.model.emission.means - source.model.emission.means).max() < 0.5
    for fit in found:
        assert engine.log_likelihood(fit.document) == pytest.approx(fit.log_evidence, abs=1e-8)


def test_your_own_run_is_the_one_that_the_window_makes():
    start = fits.started(fits.holding_out(fits.truth(1, sequences=2), [1]), 4)
    own, result = next(fit for fit in restarts(start, 1) if not fit.number), engine.run(start, "em")
    assert own.curve[-1].tolist() == [result.steps, result.log_evidence]
    assert own.held_out == pytest.approx(result.held_out_log_evidence / 300)


def test_restarts_leave_locks_pins_and_missing_arrows_alone():
    source = data_edits.toggle_pin(fits.truth(4, states=4), 5, 2)
    moves = np.where(np.eye(4, k=1, dtype=bool), 0.0, 1.0)
    model = replace(source.model, transition=moves / moves.sum(1, keepdims=True), locks=frozenset([Lock("means", 0)]))
    for fit in restarts(replace(source, model=model), 4, workers=1):
        assert fit.document.model.emission.means[0] == model.emission.means[0]
        assert (fit.document.model.transition == 0).sum() >= 3
        assert engine.log_likelihood(fit.document) == pytest.approx(fit.log_evidence, abs=1e-8)
    opened = restarts(with_settings(replace(source, model=model), "em", limit=1), 1, same_arrows=False)
    assert next(fit for fit in opened if fit.number).document.model.transition.all()


def test_a_collapsed_run_is_never_the_best():
    runs = [Fit(n, None, np.array([[1, n]]), "converged", findings=("collapsed",) * (n == 2)) for n in range(3)]
    assert [fit.number for fit in ranked(runs)] == [1, 0, 2]


@pytest.mark.parametrize("shape", [templates.layered(8, [4]), templates.layered(8, [3, 2]), templates.full(8, 3)])
def test_shuffled_hidden_units_are_put_back(shape):
    rng = np.random.default_rng(0)
    document = replace(edits.randomise(shape, rng), data=Rows(rng.integers(0, 2, (60, 8)).astype(np.int8)))
    shuffled = edits.arranged(document, range(8), [10, 8, 9, *range(11, len(shape.model.names))])
    own, other = (as_reference(each, restarting.activity_of) for each in (document, shuffled))
    back = restarting.lined_up(other, own, document)
    assert back.agreement == pytest.approx(1) and same(back.document.model.bias, document.model.bias)
    assert engine.log_likelihood(back.document) == pytest.approx(engine.log_likelihood(document))


@pytest.mark.parametrize(("kind", "family"), [("gaussian", "hmm"), ("categorical", "hmm"), ("poisson", "mixture")])
def test_the_sweep_finds_the_true_number_of_states(kind, family):
    found = sweep(fits.truth(5, kind, length=600, family=family), 2, 4, workers=1)
    assert min(found, key=lambda fit: fit.bic).number == 3 and found[1].held_out > found[0].held_out
    parameters = {"gaussian": 2 + 6 + 6, "poisson": 2 + 3}.get(kind)
    parameters = parameters or 2 + 6 + 3 * (len(found[1].document.model.emission.symbols) - 1)
    assert found[1].bic == pytest.approx(parameters * np.log(600) - 2 * engine.log_likelihood(found[1].document))


def test_the_sweep_scores_what_it_did_not_learn_from():
    source = fits.truth(5, length=100)
    (fit,), values = sweep(source, 1, 1), source.data.values[:, 0]
    mean, variance = values[:80].mean(), values[:80].var()
    assert fit.held_out == pytest.approx(
        -(np.log(2 * np.pi * variance) + (values[80:] - mean) ** 2 / variance).mean() / 2
    )
    assert fit.document.model.emission.means[0, 0] == pytest.approx(values.mean())


def test_a_left_to_right_sweep_stays_left_to_right():
    start = structure.from_template(fits.truth(5, length=60, sequences=2), "left-to-right", 2)
    (fit,) = sweep(start, 3, 3)
    assert not np.tril(fit.document.model.transition, -1).any()
    assert fit.bic == pytest.approx((2 + 6) * np.log(120) - 2 * fit.log_evidence)


def test_bad_requests_say_why():
    source = fits.truth(5)
    with pytest.raises(engine.InputError, match="S3 is pinned"):
        sweep(data_edits.toggle_pin(source, 0, 2), 2, 4)
    with pytest.raises(engine.InputError, match="from 4 to 2"):
        sweep(source, 4, 2)
    with pytest.raises(engine.InputError, match="held out"):
        restarts(fits.holding_out(source, [0]))
    with pytest.raises(engine.InputError, match="data has changed"):
        adopted(sweep(source, 1, 1)[0], data_edits.set_observation(source, 0, 1.0))


def test_results_do_not_depend_on_the_workers(monkeypatch):
    """The first task waits here until another process has finished all the rest."""
    start, finished, as_finished = fits.started(fits.truth(6), 4), [], parallel.as_finished
    alone = restarts(start, 3, workers=1)

    def held_up(tasks, workers):
        def first():
            deadline = time.monotonic() + 120
            while len(finished) < 3 and time.monotonic() < deadline:
                time.sleep(0.01)
            assert len(finished) == 3
            return tasks[0]()

        return as_finished([first, *tasks[1:]], workers)

    monkeypatch.setattr("elboroom.engine.experiments.restarts.as_finished", held_up)
    assert same(alone, restarts(start, 3, workers=2, report=finished.append))


def test_work_that_a_dying_process_had_is_done_here(monkeypatch):
    monkeypatch.setattr(parallel, "ALONE_SECONDS", 0)
    here = os.getpid()
    tasks = [partial(time.sleep, 1), lambda: os._exit(1) if os.getpid() != here else "done"]
    assert list(parallel.as_finished(tasks, 2)) == [None, "done"]


KILLED = """
import os, time
from elboroom.engine.experiments.parallel import as_finished
for helper in as_finished([lambda: time.sleep(60), os.getpid], 2):
    print(helper != os.getpid(), flush=True)
    os._exit(0)
"""


@pytest.mark.skipif(os.name != "posix", reason="a process cannot tell that its parent has gone")
def test_helpers_do_not_outlive_a_killed_application():
    """They share its output, which ends only when they all have."""
    assert subprocess.run([sys.executable, "-c", KILLED], capture_output=True, text=True, timeout=50).stdout == "True\n"


def test_cancelling_keeps_what_was_finished():
    reports = []

    def watch(fraction):
        if reports:
            raise Cancelled

    with pytest.raises(Cancelled), reporting_to(watch):
        restarts(fits.truth(4), 100, report=reports.append)
    assert len(reports[-1]) == 1
