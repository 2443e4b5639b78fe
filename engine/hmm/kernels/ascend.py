"""Mean field on a path: each step in turn takes its best distribution, given its neighbours'."""

import math
from typing import NamedTuple

import numpy as np

from ...base.arrays import Bools, Floats
from ...base.progress import spans
from ...compiled.jit import helper, kernel
from ...compiled.logistic import decay
from ...compiled.products import sum_product
from ...runs.cores import in_pieces
from .chain import Chain, widened

TIE = 1e-12


class Pulls(NamedTuple):
    """Each table is finite logarithms and then, if the model has zeros, 1 for each of those."""

    start: Floats
    end: Floats
    moves: Floats
    arrivals: Floats
    zeros: bool


def pulls_of(chain: Chain) -> Pulls:
    states = chain.states
    tables = chain.log_start[None], chain.log_end[None], chain.log_moves[:, :states], chain.log_arrivals[:, :states]
    zeros = any(bool(np.isinf(logs).any()) for logs in tables)
    start, end, moves, arrivals = (
        widened(np.hstack([np.where(np.isinf(logs), 0, logs), np.isinf(logs)]) if zeros else logs, 0.0)
        for logs in tables
    )
    return Pulls(start, end, moves, arrivals, zeros)


@helper
def _update(q: Floats, emitted: Floats, arriving: Floats, leaving: Floats, zeros: bool, held: Bools) -> float:
    """A state that a neighbour's mass forbids gets 0. If all are forbidden, those with the least such mass share."""
    states, least, room = len(q), math.inf, 1.0
    for state in range(states):
        if held[state]:
            room -= q[state]
        elif emitted[state] > -math.inf:
            least = min(least, arriving[states + state] + leaving[states + state] if zeros else 0.0)
    peak = -math.inf
    for state in range(states):
        barred = held[state] or (zeros and arriving[states + state] + leaving[states + state] > least * (1 + TIE))
        arriving[state] = -math.inf if barred else arriving[state] + emitted[state] + leaving[state]
        peak = max(peak, arriving[state])
    total = change = 0.0
    for state in range(states):
        arriving[state] = decay(arriving[state] - peak) if arriving[state] > -math.inf else 0.0
    for state in range(states):
        total += arriving[state]
    for state in range(states):
        if total > 0 and not held[state]:
            best = max(room, 0.0) * arriving[state] / total
            change, q[state] = max(change, abs(best - q[state])), best
    return change


@kernel
def _ascend(
    chain: Chain, pulls: Pulls, sequence: int, begin: int, stop: int, held: Bools, q: Floats, work: Floats
) -> float:
    states, offsets, arriving, leaving = q.shape[1], chain.offsets, work[0], work[1]
    change = 0.0
    for t in range(begin, stop):
        while offsets[sequence + 1] <= t:
            sequence += 1
        if t == offsets[sequence]:
            sum_product(work[2], 0, 1, pulls.start, arriving, 0)
        else:
            sum_product(q, (t - 1) * states, states, pulls.moves, arriving, 0)
        if t + 1 == offsets[sequence + 1]:
            sum_product(work[2], 0, 1, pulls.end, leaving, 0)
        else:
            sum_product(q, (t + 1) * states, states, pulls.arrivals, leaving, 0)
        emitted = chain.log_emitted[chain.rows[t]]
        change = max(change, _update(q[t], emitted, arriving, leaving, pulls.zeros, held[t % len(held)]))
    return change


def sweep(chain: Chain, pulls: Pulls, q: Floats, held: Bools | None = None) -> float:
    """Updates steps × states in place, and returns the largest change. `held` repeats along the steps."""
    held = np.zeros((1, chain.states), bool) if held is None else held

    def piece(sequences: slice) -> float:
        work, (first, stop) = (
            np.ones((3, pulls.moves.shape[1])),
            chain.offsets[[sequences.start, sequences.stop]].tolist(),
        )
        return max(
            _ascend(chain, pulls, sequences.start, first + span.start, first + span.stop, held, q, work)
            for span in spans(stop - first, chain.steps_per_call // 8)
        )

    count = len(chain.offsets) - 1
    return max(in_pieces(piece, count, 5 * chain.step_nanoseconds * chain.steps / count))
