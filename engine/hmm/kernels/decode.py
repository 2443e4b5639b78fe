"""The Viterbi recursion, and single paths: the best, the greedy one, sampled ones, and any path's score."""

import math
from typing import NamedTuple

import numpy as np

from ...arrays import Floats, Ints
from ...compiled.jit import inlined, kernel
from ...compiled.products import max_sum
from ...compiled.random import stream, uniform
from ...compiled.vectors import LANES, add, item, load, store
from ...runs.progress import pulse, spans
from .chain import Chain, Impossible, table


class Decoded(NamedTuple):
    log_delta: Floats
    """Steps × states: the log joint of the best path that is in that state at that step."""
    path: Ints
    log_joint: Floats
    """Of each sequence's best path."""


@inlined
def _sequence_at(offsets: Ints, position: int) -> int:
    low, high = 0, len(offsets) - 1
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if offsets[middle] <= position else (low, middle)
    return low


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
def _fill(chain: Chain, begin: int, stop: int, log_delta: Floats, arriving: Floats) -> None:
    states, width = chain.log_moves.shape
    log_moves, log_emitted, rows = chain.log_moves, chain.log_emitted, chain.rows
    sequence = _sequence_at(chain.offsets, begin - 1) if begin else -1
    next_first = chain.offsets[sequence + 1]
    for t in range(begin, stop):
        if t == next_first:
            sequence += 1
            next_first = chain.offsets[sequence + 1]
            for state in range(states):
                arriving[state] = chain.log_start[state]
        else:
            max_sum(log_delta, (t - 1) * states, states, log_moves, arriving, 0)
        for lane in range(0, width, LANES):
            store(log_delta, t * states + lane, add(load(arriving, lane), load(log_emitted, rows[t] * states + lane)))


@kernel
def _trace(chain: Chain, begin: int, stop: int, log_delta: Floats, path: Ints) -> None:
    """Back-pointers are found again on the way back, which spares the forward pass an argmax for each cell."""
    states, width = chain.log_arrivals.shape
    log_arrivals = chain.log_arrivals
    sequence = _sequence_at(chain.offsets, stop - 1)
    state = path[stop] if stop < len(path) else 0
    last = chain.offsets[sequence + 1] - 1
    if last >= stop:
        last, sequence = chain.offsets[sequence] - 1, sequence - 1
    for t in range(stop - 1, begin - 1, -1):
        if t == last:
            state = _best(log_delta, t * states, chain.log_end, 0, states)
            last, sequence = chain.offsets[sequence] - 1, sequence - 1
        else:
            state = _best(log_delta, t * states, log_arrivals, state * width, states)
        path[t] = state


def viterbi(chain: Chain) -> Decoded:
    """Raises `Impossible`."""
    log_delta, path = table(chain.steps, chain.states), np.empty(chain.steps, np.int32)
    arriving = np.full(chain.log_moves.shape[1], -np.inf)
    for span in spans(chain.steps, chain.steps_per_call):
        _fill(chain, span.start, span.stop, log_delta, arriving)
    log_joint = (log_delta[chain.offsets[1:] - 1] + chain.log_end).max(axis=1)
    if (failed := np.flatnonzero(log_joint == -np.inf)).size:
        begin, stop = chain.offsets[failed[0] : failed[0] + 2]
        dead = log_delta[begin:stop].max(axis=1) == -np.inf
        raise Impossible(int(begin + dead.argmax() if dead.any() else stop - 1), at_end=not dead.any())
    for span in spans(chain.steps, (1 << 22) // chain.states):
        _trace(chain, chain.steps - span.stop, chain.steps - span.start, log_delta, path)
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
    chain: Chain, log_alpha: Floats, seed: int, draw: int, begin: int, stop: int, weights: Floats, path: Ints
) -> None:
    key = stream(seed, draw, 0)
    for t in range(stop - 1, begin - 1, -1):
        onward = chain.log_end if t == len(path) - 1 else chain.log_arrivals[path[t + 1]]
        best = _best(log_alpha, t * len(weights), onward, 0, len(weights))
        peak, total = log_alpha[t, best] + onward[best], 0.0
        for state in range(len(weights)):
            total += math.exp(log_alpha[t, state] + onward[state] - peak)
            weights[state] = total
        threshold, state = uniform(key, t) * total, 0
        while weights[state] <= threshold:
            state += 1
        path[t] = state


def sampled_path(chain: Chain, log_alpha: Floats, seed: int, draw: int) -> Ints:
    """For one sequence: an exact draw from the posterior, made from the last step backwards."""
    path, weights = np.empty(chain.steps, np.int32), np.empty(chain.states)
    for span in spans(chain.steps, (1 << 20) // chain.states):
        _sample_back(chain, log_alpha, seed, draw, chain.steps - span.stop, chain.steps - span.start, weights, path)
    return path


def path_terms(chain: Chain, path: Ints) -> tuple[Floats, Floats]:
    """For one sequence: the log probability of arriving at each step and then of ending; and of each observation."""
    pulse()
    arrivals = np.concatenate(
        [chain.log_start[path[:1]], chain.log_moves[path[:-1], path[1:]], chain.log_end[path[-1:]]]
    )
    return arrivals, chain.log_emitted[chain.rows, path]
