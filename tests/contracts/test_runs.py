"""The laws of a run: the same frame however it is reached, and work that can be cut or cancelled anywhere."""

import random
from contextlib import suppress
from dataclasses import replace

import numpy as np
import oracle
import pytest

from elboroom import engine
from elboroom.engine.base.arrays import same
from elboroom.engine.base.progress import Cancelled, reporting_to
from elboroom.engine.boltzmann.algorithms.interventions import SetUnit
from elboroom.engine.catalogue import FAMILIES, open_run
from elboroom.engine.runs import timeline
from elboroom.resources import EXAMPLES

RAW = {
    "hmm": oracle.random_hmm(3, sequences=2, longest=9),
    "mixture": oracle.random_hmm(2, "full", mixture=True, sequences=2, longest=30),
    "boltzmann": oracle.random_machine(4),
    "continuous": oracle.random_quadratic(1),
}
EVERY = [(family, name) for family in FAMILIES for name in FAMILIES[family].algorithms]
ITERATIVE = [(family, name) for family, name in EVERY if FAMILIES[family].algorithms[name].iterative]


def opened(family, name):
    return open_run(replace(oracle.document(RAW[family]), algorithm=name))


def essence(frame):
    return (
        frame.cursor,
        frame.position,
        frame.reading,
        frame.explanation,
        frame.spotlight,
        frame.curve,
        frame.document.model,
    )


@pytest.mark.parametrize(("family", "name"), ITERATIVE)
def test_a_then_b_steps_equal_a_plus_b(family, name):
    algorithm = opened(family, name).algorithm
    start = algorithm.start()
    for a, b in ((1, 1), (3, 8), (20, 1)):
        assert same(algorithm.advance(algorithm.advance(start, a), b), algorithm.advance(start, a + b))
    assert same(start, algorithm.start())


@pytest.mark.parametrize(("family", "name"), EVERY)
def test_a_frame_does_not_depend_on_the_way_there(family, name, monkeypatch):
    monkeypatch.setattr(timeline, "MOST_CHECKPOINTS", 2)
    forwards, jumping = opened(family, name), opened(family, name)
    cursors = [*range(25), 300, 1500]
    wanted = {cursor: essence(forwards.frame(cursor)) for cursor in cursors}
    for cursor in [1500, *random.Random(0).sample(cursors, len(cursors))]:
        assert same(essence(jumping.frame(cursor)), wanted[cursor]), cursor


@pytest.mark.parametrize(("family", "name"), EVERY)
def test_cancelling_anywhere_spoils_nothing(family, name):
    wanted, run = essence(opened(family, name).frame(40)), opened(family, name)
    for allowed in range(0, 60, 3):
        pulses = iter(range(allowed))

        def watch(_, pulses=pulses):
            if next(pulses, None) is None:
                raise Cancelled

        with reporting_to(watch), suppress(Cancelled):
            run.frame(40)
    assert same(essence(run.frame(40)), wanted)


def test_history_stays_within_its_budget(monkeypatch):
    monkeypatch.setattr(timeline, "MOST_CHECKPOINTS", 4)
    run = opened("hmm", "gibbs")
    frame = run.frame(200_000 * run.stride)
    assert len(run._checkpoints) <= 4
    assert len(frame.curve.points) < 1600


def test_an_intervention_is_replayed_and_drops_the_future():
    document = replace(engine.load(EXAMPLES / "two-modes.json"), algorithm="mean-field")
    run = open_run(document)
    assert run.frame(10**6).spotlight.levels[2] > 0.99
    cursor = 5
    for unit in (2, 3, 4):
        cursor = run.intervene(cursor, SetUnit(unit, False))
    assert (cursor, run.end) == (6, None)
    assert run.frame(6).spotlight.levels.tolist() == [1, 1, 0, 0, 0]
    final = run.frame(10**6)
    assert final.spotlight.levels[2] < 0.01
    assert same(essence(open_run(document, run.interventions).frame(10**6)), essence(final))
    run.intervene(3, SetUnit(2, True))
    assert run.interventions == [(1, SetUnit(2, True))]
    assert np.array_equal(run.frame(10**6).spotlight.levels.round(), [1] * 5)


def test_the_seed_decides_the_samples():
    document = engine.load(EXAMPLES / "casino.json")
    first, again, other = (engine.run(document, "gibbs", steps=30, seed=seed).marginals[0] for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)
