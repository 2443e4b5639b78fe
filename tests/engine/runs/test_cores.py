"""Work on several cores: the same bits with any number of threads, and stopped by one Cancel."""

import threading
from dataclasses import replace

import numpy as np
import oracle
import pytest
from boltzmann_truth import random_machine

from elboroom import engine
from elboroom.engine.base.arrays import same
from elboroom.engine.base.progress import Cancelled, pulse, reporting_to
from elboroom.engine.boltzmann import templates
from elboroom.engine.boltzmann.model import edits
from elboroom.engine.data.rows import Rows
from elboroom.engine.hmm.kernels import halves
from elboroom.engine.runs import cores

PATIENCE = 30
"""Seconds after which a thread that never came fails the test, rather than hang it."""


def cut_finely(monkeypatch):
    monkeypatch.setattr(cores, "SHORTEST_NANOSECONDS", 1)
    monkeypatch.setattr(halves, "SHORTEST_NANOSECONDS", 1)


def with_each(work):
    found = []
    for count in (1, 2, 5):
        with cores.threads(count):
            found.append(work())
    return found


def answers(document, algorithm, **settings):
    result = engine.run(document, algorithm, **settings)
    return result.marginals, result.document.model, result.history


def sequences(seed, count, length):
    document = oracle.document(oracle.random_hmm(seed, zeros=0))
    return engine.with_data(document, engine.sample(document, length, count).data)


def rbm(*hidden, missing=0.0):
    rng = np.random.default_rng(0)
    rows = np.where(rng.random((60, 37)) < missing, -1, rng.random((60, 37)) < 0.3).astype(np.int8)
    return replace(edits.randomise(templates.layered(37, list(hidden)), rng), data=Rows(rows))


@pytest.mark.parametrize("algorithm", ["exact", "viterbi", "em", "gibbs", "mean-field"])
@pytest.mark.parametrize(("count", "length"), [(1, 3000), (7, 500), (8, 500)])
def test_sequences_give_the_same_bits_on_any_number_of_threads(monkeypatch, algorithm, count, length):
    for seed in range(6):
        document = sequences(seed, count, length)
        whole = answers(document, algorithm, steps=3)
        with monkeypatch.context() as patch:
            cut_finely(patch)
            first, *others = with_each(lambda document=document: answers(document, algorithm, steps=3))
        assert all(same(first, other) for other in others)
        np.testing.assert_allclose(np.concatenate(first[0]), np.concatenate(whole[0]), atol=1e-8)
        assert first[2][-1] == pytest.approx(whole[2][-1], rel=1e-9, abs=1e-7)


@pytest.mark.parametrize(
    ("algorithm", "settings"),
    [("exact", {}), ("gibbs", {"chains": 3}), ("mean-field", {}), ("sgvi", {}), ("em", {"batch": 20})],
)
@pytest.mark.parametrize(
    "document", [random_machine(2, units=9, rows=5), rbm(5), rbm(5, 3, missing=0.1)], ids=["any", "RBM", "deep"]
)
def test_machines_give_the_same_bits_on_any_number_of_threads(monkeypatch, document, algorithm, settings):
    whole = answers(document, algorithm, steps=30, **settings)
    cut_finely(monkeypatch)
    first, *others = with_each(lambda: answers(document, algorithm, steps=30, **settings))
    assert all(same(first, other) for other in others)
    np.testing.assert_allclose(first[0], whole[0], atol=1e-9)


def test_annealing_does_not_depend_on_how_its_chains_are_shared_out(monkeypatch):
    document = random_machine(3, units=12)
    whole = engine.estimate_log_partition(document, temperatures=20)
    cut_finely(monkeypatch)
    assert with_each(lambda: engine.estimate_log_partition(document, temperatures=20)) == [whole] * 3


def test_tasks_really_run_at_once_and_come_back_in_order():
    meeting = threading.Barrier(3, timeout=PATIENCE)
    with cores.threads(3):
        assert cores.side_by_side(lambda item: (meeting.wait(), item)[1], "abcdef") == list("abcdef")


def test_the_error_is_that_of_the_first_item_that_fails():
    later_failed = threading.Event()

    def task(item):
        if item == 0:
            assert later_failed.wait(PATIENCE)
        later_failed.set()
        raise KeyError(item)

    with cores.threads(2), pytest.raises(KeyError, match="0"):
        cores.side_by_side(task, [0, 1, 2])


@pytest.mark.parametrize("caller_is_busy", [True, False])
def test_a_cancel_stops_the_helpers_before_it_returns(caller_is_busy):
    caller, met, running = threading.get_ident(), threading.Event(), set()
    meeting = threading.Barrier(2, met.set, PATIENCE)

    def task(item):
        running.add(item)
        try:
            meeting.wait()
            while caller_is_busy or threading.get_ident() != caller:
                pulse()
        finally:
            running.remove(item)

    def watcher(_):
        if met.is_set():
            raise Cancelled

    with cores.threads(2), reporting_to(watcher), pytest.raises(Cancelled):
        cores.side_by_side(task, [0, 1])
    assert not running
