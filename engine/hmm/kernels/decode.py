"""The Viterbi recursion, and single paths: the best, the greedy one, sampled ones, and any path's score."""

import math
from typing import NamedTuple

import numpy as np

from ...arrays import Floats, Ints
from ...compiled.jit import inlined, kernel
from ...compiled.logs import exponentiate
from ...compiled.products import max_sum
from ...compiled.random import pick, stream, uniform
from ...compiled.vectors import LANES, add, aligned_zeros, item, load, store_before
from ...runs.cores import in_pieces
from ...runs.progress import pulse, spans
from .chain import Chain, Impossible, table


class Decoded(NamedTuple):
    log_delta: Floats
    """Steps × states: the log joint of the best path that is in that state at that step."""
    path: Ints
    log_joint: Floats
    """Of each sequence's best path."""


@inlined
def _best(a: Floats, a_at: int, b: Floats, b_at: int, count: int) -> int:
    """Where a + b is largest. A tie goes to the first."""
    best, peak = 0, -math.inf
    for index in range(count):
        value = item(a, a_at + index) + item(b, b_at + index)
        best = index if value > peak else best
        peak = value if value > peak else peak
    return best


@kernel
def _fill(chain: Chain, sequence: int, begin: int, stop: int, log_delta: Floats, arriving: Floats) -> None:
    """`sequence` is the first to start at or after `begin`."""
    states, width = chain.log_moves.shape
    log_moves, log_emitted, rows, next_first = chain.log_moves, chain.log_emitted, chain.rows, chain.offsets[sequence]
    for t in range(begin, stop):
        if t == next_first:
            sequence += 1
            next_first = chain.offsets[sequence]
            for state in range(states):
                arriving[state] = chain.log_start[state]
        else:
            max_sum(log_delta, (t - 1) * states, states, log_moves, arriving, 0)
        for lane in range(0, width, LANES):
            best = add(load(arriving, lane), load(log_emitted, item(rows, t) * states + lane))
            store_before(log_delta, t * states + lane, stop * states, best)


@kernel
def _trace(chain: Chain, sequence: int, begin: int, stop: int, mending: bool, log_delta: Floats, path: Ints) -> int:
    """Back-pointers are found again on the way back, which spares the forward pass an argmax for each cell.

    `sequence` is the last to end by `stop`, or −1. When `mending`, it ends on meeting the path that is there, and
    returns that step.
    """
    states, width = chain.log_arrivals.shape
    last, state = chain.offsets[sequence + 1] - 1, int(path[stop]) if stop < len(path) else 0
    for t in range(stop - 1, begin - 1, -1):
        onward, at = chain.log_arrivals, state * width
        if t == last:
            onward, at = chain.log_end[None], 0
            last, sequence = chain.offsets[sequence] - 1, sequence - 1
        state = _best(log_delta, t * states, onward, at, states)
        if mending and path[t] == state:
            return t
        path[np.uint64(t)] = state
    return -1


def _trace_back(chain: Chain, steps: slice, log_delta: Floats, path: Ints, *, mending: bool = False) -> None:
    for span in spans(steps.stop - steps.start, (1 << 22) // chain.states):
        begin, stop = steps.stop - span.stop, steps.stop - span.start
        sequence = int(chain.offsets.searchsorted(stop, "right")) - 2
        if _trace(chain, sequence, begin, stop, mending, log_delta, path) >= 0:
            return


def viterbi(chain: Chain) -> Decoded:
    """Raises `Impossible`."""
    log_delta, path, offsets = table(chain.steps, chain.states), np.zeros(chain.steps, np.int32), chain.offsets

    def fill(sequences: slice) -> None:
        arriving, first = aligned_zeros(chain.log_moves.shape[1]), int(offsets[sequences.start])
        for span in spans(int(offsets[sequences.stop]) - first, chain.steps_per_call):
            begin, stop = first + span.start, first + span.stop
            _fill(chain, int(offsets.searchsorted(begin)), begin, stop, log_delta, arriving)

    def trace(steps: slice) -> slice:
        _trace_back(chain, steps, log_delta, path)
        return steps

    in_pieces(fill, len(offsets) - 1, chain.steps / (len(offsets) - 1) * chain.step_nanoseconds)
    log_joint = (log_delta[offsets[1:] - 1] + chain.log_end).max(axis=1)
    if (failed := np.flatnonzero(log_joint == -np.inf)).size:
        begin, stop = offsets[failed[0] : failed[0] + 2]
        dead = log_delta[begin:stop].max(axis=1) == -np.inf
        raise Impossible(int(begin + dead.argmax() if dead.any() else stop - 1), at_end=not dead.any())
    # Each piece is traced from whatever state follows it so far. Ways back soon merge, so little is left to mend.
    for steps in in_pieces(trace, chain.steps, 5 + chain.states)[-2::-1]:
        _trace_back(chain, steps, log_delta, path, mending=True)
    return Decoded(log_delta[: chain.steps], path, log_joint)


@kernel
def _greedy(chain: Chain, begin: int, stop: int, path: Ints) -> None:
    states, width = chain.log_moves.shape
    for t in range(begin, stop):
        emitted_at = chain.rows[t] * states
        if t == 0:
            path[t] = _best(chain.log_start, 0, chain.log_emitted, emitted_at, states)
        else:
            path[t] = _best(chain.log_moves, path[t - 1] * width, chain.log_emitted, emitted_at, states)


def greedy_path(chain: Chain) -> Ints:
    """For one sequence: commit to the best next state, and never look back."""
    path = np.empty(chain.steps, np.int32)
    for span in spans(chain.steps, (1 << 22) // chain.states):
        _greedy(chain, span.start, span.stop, path)
    return path


@kernel
def _sample_back(
    chain: Chain,
    log_alpha: Floats,
    seed: int,
    draws: Ints,
    sequence: int,
    begin: int,
    stop: int,
    weights: Floats,
    path: Ints,
) -> None:
    """`sequence` is that of the step before `stop`."""
    states = len(weights)
    for t in range(stop - 1, begin - 1, -1):
        sequence -= t < chain.offsets[sequence]
        onward = chain.log_end if t + 1 == chain.offsets[sequence + 1] else chain.log_arrivals[path[t + 1]]
        for state in range(states):
            weights[state] = log_alpha[t, state] + onward[state]
        exponentiate(weights)
        path[t] = pick(weights, uniform(stream(seed, draws[sequence], 0), t - chain.offsets[sequence]))


def sampled_path(chain: Chain, log_alpha: Floats, seed: int, draws: Ints | int) -> Ints:
    """An exact draw from the posterior, made from the last step backwards. `draws` numbers each sequence's."""
    path, weights, draws = np.empty(chain.steps, np.int32), np.empty(chain.states), np.array(draws, np.int64, ndmin=1)
    for span in spans(chain.steps, (1 << 20) // chain.states):
        begin, stop = chain.steps - span.stop, chain.steps - span.start
        _sample_back(
            chain, log_alpha, seed, draws, int(chain.offsets.searchsorted(stop)) - 1, begin, stop, weights, path
        )
    return path


def path_terms(chain: Chain, path: Ints) -> tuple[Floats, Floats]:
    """For one sequence: the log probability of arriving at each step and then of ending; and of each observation."""
    pulse()
    arrivals = np.concatenate(
        [chain.log_start[path[:1]], chain.log_moves[path[:-1], path[1:]], chain.log_end[path[-1:]]]
    )
    return arrivals, chain.log_emitted[chain.rows, path]
