"""The evidence and the posterior, on two cores.

The first half of the data runs forwards, and the second half as a reversed chain from the far end. Where a sequence is
cut, each half's last row tells the other how it closes, and both are smoothed back to where they began.
"""

from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats, log_sum
from ...base.progress import spans
from ...compiled.jit import kernel
from ...compiled.vectors import aligned_copy, spare_rows, table
from ...runs.cores import SHORTEST_NANOSECONDS, side_by_side
from .backward import smooth_in_place
from .chain import Chain, Impossible
from .forward import Forward, Scaled, forward, lifted, scale


class Smoothed(NamedTuple):
    posterior: Floats
    """Steps × states: p(state at t | the whole sequence)."""
    transitions: Floats
    """From × to: expected counts, if asked for."""
    log_evidence: Floats


class _Half(NamedTuple):
    chain: Chain
    scaled: Scaled
    done: Forward


@kernel
def _swap_ends(rows: Floats, begin: int, stop: int) -> None:
    for row in range(begin, stop):
        near, far = rows[row], rows[len(rows) - 1 - row]
        for state in range(len(near)):
            near[state], far[state] = far[state], near[state]


def _middle(chain: Chain) -> int:
    """0 if the chain is too short to be worth cutting."""
    return chain.steps // 2 if chain.steps * chain.step_nanoseconds >= 2 * SHORTEST_NANOSECONDS else 0


def _join(chain: Chain, early: Forward, late: Forward) -> tuple[Floats, float]:
    """From × to of the log posterior of the move across the cut, and what that move adds to the log evidence."""
    behind, ahead = (done.work.logs - log_sum(done.work.logs) for done in (early, late))
    moves = chain.log_moves[:, : chain.states]
    early.work.closing[:] = log_sum(moves + ahead, axis=1)
    late.work.closing[:] = log_sum(behind[:, None] + moves, axis=0)
    if (total := float(log_sum(behind + early.work.closing))) == -np.inf:
        raise Impossible(0, at_end=False)
    return behind[:, None] + moves + (ahead - total), total


def _meet(chain: Chain, middle: int, rows: Floats | None) -> tuple[list[_Half], Floats, Floats | None]:
    """Both forward passes, each sequence's log evidence and, if one was cut, the log posterior of that move."""
    scaled, cut = scale(chain), middle not in chain.offsets

    def run(late: bool) -> _Half:
        if not late:
            own = chain.between(0, middle)
            return _Half(own, scaled, forward(own, scaled, rows, unfinished=cut))
        own = chain.between(middle, chain.steps).reversed()
        back = Scaled(scaled.emitted, scaled.peaks, lifted(scaled.arrivals), aligned_copy(np.exp(chain.log_moves)))
        into = None if rows is None else rows[middle + spare_rows(chain.states) :]
        return _Half(own, back, forward(own, back, into, unfinished=cut))

    try:
        early, late = halves = side_by_side(run, (False, True))
        first, second = early.done.log_evidence, late.done.log_evidence[::-1]
        if not cut:
            return halves, np.concatenate([first, second]), None
        crossing, total = _join(chain, early.done, late.done)
        return halves, np.concatenate([first[:-1], first[-1:] + second[:1] + total, second[1:]]), crossing
    except Impossible:
        forward(chain, scaled)  # which finds the first impossible step
        raise


def log_evidences(chain: Chain) -> Floats:
    """For each sequence. Raises `Impossible`."""
    if middle := _middle(chain):
        return _meet(chain, middle, None)[1]
    return forward(chain, scale(chain)).log_evidence


def smooth(chain: Chain, *, count: bool = False) -> Smoothed:
    """Raises `Impossible`."""
    if not (middle := _middle(chain)):
        scaled = scale(chain)
        done = forward(chain, scaled, table(chain.steps, chain.states))
        return Smoothed(
            done.predicted[: chain.steps], smooth_in_place(chain, scaled, done, count=count), done.log_evidence
        )
    # The first half's last vectors run into a gap, which turning the second half round moves to the end.
    rows = table(chain.steps + spare_rows(chain.states), chain.states)
    halves, log_evidence, crossing = _meet(chain, middle, rows)

    def run(half: _Half) -> Floats:
        counts = smooth_in_place(*half, count=count)
        if half is halves[0]:
            return counts
        late = rows[middle : chain.steps + spare_rows(chain.states)]
        for span in spans(len(late) // 2, (1 << 21) // chain.states):
            _swap_ends(late, span.start, span.stop)
        rows[chain.steps :] = 0.0
        return counts.T

    counts = np.add(*side_by_side(run, halves))
    if count and crossing is not None:
        counts += np.exp(crossing)
    return Smoothed(rows[: chain.steps], counts, log_evidence)
