"""The Viterbi recursion, and single paths: the best, the greedy one, sampled ones, and any path's score."""

import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats, Ints
from ...base.progress import pulse, spans
from ...compiled.jit import inlined, kernel
from ...compiled.logs import exponentiate
from ...compiled.products import max_sum
from ...compiled.random import pick, stream, uniform
from ...compiled.vectors import LANES, add, aligned_zeros, item, load, store_before, table
from ...runs.cores import in_pieces
from .chain import Chain, Impossible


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


@inlined
def _back(chain: Chain, t: int, state: int, sequence: int, log_delta: Floats) -> tuple[int, int]:
    """Back-pointers are found again on the way back, which spares the forward pass an argmax for each cell.

    Takes `state` and `sequence` from t + 1 to t. The latter is the last to end by that step, or −1.
    """
    states, width = chain.log_arrivals.shape
    if t + 1 == item(chain.offsets, sequence + 1):
        return _best(log_delta, t * states, chain.log_end, 0, states), sequence - 1
    return _best(log_delta, t * states, chain.log_arrivals, state * width, states), sequence


@kernel
def _trace(chain: Chain, sequence: int, begin: int, stop: int, log_delta: Floats, path: Ints) -> None:
    """Ends early on meeting the path that is there."""
    state = int(path[stop]) if stop < len(path) else 0
    for t in range(stop - 1, begin - 1, -1):
        state, sequence = _back(chain, t, state, sequence, log_delta)
        if path[t] == state:
            return
        path[np.uint64(t)] = state


@kernel
def _guess(chain: Chain, early: int, late: int, begin: int, length: int, log_delta: Floats, path: Ints) -> None:
    """Traces two stretches, each from any state. One alone would leave the processor waiting for each step."""
    first = second = 0
    for t in range(begin + length - 1, begin - 1, -1):
        first, early = _back(chain, t, first, early, log_delta)
        second, late = _back(chain, t + length, second, late, log_delta)
        path[np.uint64(t)], path[np.uint64(t + length)] = first, second


def _traced_back(chain: Chain, log_delta: Floats) -> Ints:
    """Stretches are guessed apart. Ways back soon merge, so little is left to mend where they join."""
    path, longest = np.full(chain.steps, -1, np.int32), (1 << 22) // chain.states

    def ended_by(step: int) -> int:
        return int(chain.offsets.searchsorted(step, "right")) - 2

    def guess(steps: slice) -> list[int]:
        joins = []
        for span in spans(steps.stop - steps.start, longest):
            begin, length = steps.start + span.start, (span.stop - span.start) // 2
            middle, stop = begin + length, begin + 2 * length
            _guess(chain, ended_by(middle), ended_by(stop), begin, length, log_delta, path)
            joins += [begin, middle, stop]
        return joins

    pieces = [[0]] if chain.tiny else in_pieces(guess, chain.steps, 4 + chain.states)
    joins = sorted({chain.steps, *(join for piece in pieces for join in piece)}, reverse=True)
    for stop, begin in pairwise(joins):
        pulse()
        _trace(chain, ended_by(stop), begin, stop, log_delta, path)
    return path


def viterbi(chain: Chain) -> Decoded:
    """Raises `Impossible`."""
    log_delta, offsets = table(chain.steps, chain.states), chain.offsets

    def fill(sequences: slice) -> None:
        arriving, first = aligned_zeros(chain.log_moves.shape[1]), int(offsets[sequences.start])
        for span in spans(int(offsets[sequences.stop]) - first, chain.steps_per_call):
            begin, stop = first + span.start, first + span.stop
            _fill(chain, int(offsets.searchsorted(begin)), begin, stop, log_delta, arriving)

    in_pieces(fill, len(offsets) - 1, chain.steps / (len(offsets) - 1) * chain.step_nanoseconds)
    path, lasts = _traced_back(chain, log_delta), offsets[1:] - 1
    log_joint = log_delta[lasts, path[lasts]] + chain.log_end[path[lasts]]
    if (failed := np.flatnonzero(log_joint == -np.inf)).size:
        begin, stop = offsets[failed[0] : failed[0] + 2]
        dead = log_delta[begin:stop].max(axis=1) == -np.inf
        raise Impossible(int(begin + dead.argmax() if dead.any() else stop - 1), at_end=not dead.any())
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
