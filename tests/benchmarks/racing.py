"""What a race is, and how it is timed."""

from collections.abc import Callable
from time import perf_counter
from typing import Any, NamedTuple

import numpy as np

MOST_TURNS, SECONDS, BURST_SECONDS = 12, 2.0, 0.06
SLOW_SECONDS = 8.0
"""A race has at least two turns, unless the first takes this long."""


class Entrant(NamedTuple):
    name: str
    call: Callable[[], Any]
    answer: Callable[[Any], Any] = lambda returned: returned
    """Puts what the call returns into the form that all entrants share. It is not timed."""


class Race(NamedTuple):
    ours: Entrant
    peers: list[Entrant]
    tolerance: float = 1e-7
    """Relative and absolute."""
    referee: Entrant | None = None
    """Gives the right answer where the fastest peer does not."""


class Row(NamedTuple):
    name: str
    target: float
    build: Callable[[], Race]
    in_mean: bool = True
    stock_xla: bool = False


def burst(call: Callable[[], Any]) -> float:
    """The best of some calls in a row. Libraries leave threads spinning, which would slow a rival's only call."""
    began, best = perf_counter(), np.inf
    while (start := perf_counter()) - began < BURST_SECONDS or best == np.inf:
        call()
        best = min(best, perf_counter() - start)
    return best


def run(race: Race) -> tuple[float, float, str]:
    """Our best seconds, and the fastest peer's with its name. Raises if the answers differ."""
    ours = race.ours.answer(race.ours.call())
    for judge in [race.referee] if race.referee else race.peers:
        theirs = judge.answer(judge.call())
        np.testing.assert_allclose(ours, theirs, rtol=race.tolerance, atol=race.tolerance, err_msg=judge.name)
    turns, began = [], perf_counter()
    while len(turns) < MOST_TURNS and perf_counter() - began < (SECONDS if len(turns) > 1 else SLOW_SECONDS):
        turns.append([burst(entrant.call) for entrant in (race.ours, *race.peers)])
    own, *others = np.min(turns, axis=0)
    return own, min(others), race.peers[np.argmin(others)].name
