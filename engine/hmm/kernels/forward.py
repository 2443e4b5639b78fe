"""The forward recursion, which carries p(state at t, observations before t). `compiled/scaling.py` has its rows."""

import math
from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats, Ints
from ...base.progress import pulse, spans
from ...compiled.jit import helper, inlined, kernel
from ...compiled.logistic import decay
from ...compiled.logs import largest, log_dot
from ...compiled.products import sum_product
from ...compiled.scaling import (
    ANCHOR,
    BOOST,
    BOOSTED,
    CAREFUL_COST,
    FLOOR,
    HIGH,
    LOW,
    PLAIN,
    SMALLEST,
    choose_scaling,
    rescale_matrix,
    unpack,
)
from ...compiled.vectors import (
    LANES,
    aligned,
    aligned_copy,
    aligned_zeros,
    greater,
    item,
    load,
    maximum,
    multiply,
    padded,
    splat,
    store,
    table,
    where_greater,
)
from ...runs.cores import in_pieces
from .chain import Chain, Impossible

SPARE_ROWS = LANES + 2
"""Without `kinds`, the first and the last of so many rows take turns."""


class Scaled(NamedTuple):
    """A chain's likelihoods as floats, each row divided by its largest."""

    emitted: Floats
    peaks: Floats
    moves: Floats
    """Lifted to FLOOR."""
    arrivals: Floats


class Work(NamedTuple):
    logs: Floats
    """Once a pass is done: the last step's log joint, less a constant."""
    following: Floats
    scaling: Floats
    mixed: Floats
    matrix: Floats
    closing: Floats
    """In place of `log_end` at the very last step, where a sequence may have been cut."""


class Forward(NamedTuple):
    predicted: Floats
    """Steps × states, to be read by `kinds`."""
    kinds: Ints
    log_evidence: Floats
    """For each sequence."""
    work: Work


@kernel
def _scale_rows(log_emitted: Floats, emitted: Floats, peaks: Floats) -> None:
    """`emitted` is flat, so that its exponentials are taken a vector at a time however few the states."""
    states = log_emitted.shape[1]
    for first in range(0, len(peaks), 64):
        stop = min(first + 64, len(peaks))
        for row in range(first, stop):
            peak = largest(log_emitted[row])
            peak = peaks[row] = peak if peak > -math.inf else 0.0
            for at in range(row * states, (row + 1) * states):
                emitted[np.uint64(at)] = item(log_emitted, at) - peak
        some = emitted[first * states : stop * states]
        for at in range(len(some)):
            value = decay(some[at])
            some[at] = value if value > SMALLEST else SMALLEST if some[at] > -math.inf else 0.0


def scale(chain: Chain) -> Scaled:
    logs = chain.log_emitted
    emitted, peaks = aligned(*logs.shape), np.empty(len(logs))
    in_pieces(lambda span: _scale_rows(logs[span], emitted[span].ravel(), peaks[span]), len(logs), 3 * chain.states + 4)
    moves = np.exp(chain.log_moves)
    return Scaled(emitted, peaks, lifted(moves), aligned_copy(np.exp(chain.log_arrivals)))


def lifted(moves: Floats) -> Floats:
    return aligned_copy(np.where(moves > 0, np.maximum(moves, FLOOR), 0.0))


@inlined
def _plain_step(
    source: int, target: int, emitted_at: int, emitted: Floats, moves: Floats, mixed: Floats, rows: Floats
) -> int:
    """One step between flat positions of `rows`. Returns its kind, or ANCHOR if it left the safe range."""
    states, width = moves.shape
    zero = splat(0.0)
    for lane in range(0, width, LANES):
        likelihood = load(emitted, emitted_at + lane)
        raised = where_greater(likelihood, zero, maximum(likelihood, splat(FLOOR)), zero)
        store(mixed, lane, multiply(load(rows, source + lane), raised))
    sum_product(mixed, 0, states, moves, rows, target)
    unsafe = large = alive = 0
    for lane in range(0, width, LANES):
        values = load(rows, target + lane)
        positive = greater(values, zero)
        unsafe |= positive & greater(splat(LOW), values) | greater(values, splat(HIGH))
        large |= greater(values, splat(1 / BOOST))
        alive |= positive
    if unsafe or not alive:
        return ANCHOR
    if large:
        return PLAIN
    for lane in range(0, width, LANES):
        store(rows, target + lane, multiply(load(rows, target + lane), splat(BOOST)))
    return BOOSTED


@helper
def _plain_steps(
    chain: Chain,
    scaled: Scaled,
    work: Work,
    first: int,
    stop: int,
    level: float,
    predicted: Floats,
    kinds: Ints,
    levels: Floats,
) -> tuple[int, float]:
    """From the anchor at `first`, while the rows stay safe. Returns the step reached and the log scale that it adds.

    If that is a later step, `work.logs` gets its log joint.
    """
    anchor, keep, rows, mixed = work.following, len(kinds) > 0, chain.rows, work.mixed
    states, t, slot, gained = len(anchor), first, first if keep else 0, 0.0
    rescaled = choose_scaling(anchor, chain.log_moves, work.scaling, work.logs)
    if not unpack(anchor, work.scaling, predicted[slot]):
        return t, gained
    if rescaled:
        rescale_matrix(chain.log_moves, work.scaling, 1.0, FLOOR, work.matrix)
    moves, emitted, peaks = work.matrix if rescaled else scaled.moves, scaled.emitted, scaled.peaks
    while t < stop:
        row, target = item(rows, t), slot + 1 if keep else SPARE_ROWS - 1 - slot
        kind = _plain_step(slot * states, target * states, row * states, emitted, moves, mixed, predicted)
        if kind == ANCHOR:
            break
        gained += item(peaks, row) - (math.log(BOOST) if kind == BOOSTED else 0.0)
        t, slot = t + 1, target
        if keep:
            kinds[np.uint64(t)] = kind
            if len(levels):
                levels[np.uint64(t)] = level + gained
    for state in range(states):
        value = predicted[slot, state]
        work.logs[state] = math.log(value) + work.scaling[state] if value > 0 else -math.inf
    return t, gained


@kernel
def _forward(
    chain: Chain,
    scaled: Scaled | None,
    work: Work,
    at: Ints,
    budget: int,
    predicted: Floats,
    kinds: Ints,
    log_evidence: Floats,
    levels: Floats,
) -> int:
    """Goes on from `at` (sequence, position) for about `budget` steps. Returns 0, or 1 or 2 if the data is impossible.

    Without `scaled`, every step is a careful one. With `levels`, each row's common log scale is kept.
    """
    anchor, logs = work.following, work.logs
    states, sequence, t, failures = len(anchor), at[0], at[1], 0
    while budget > 0 and sequence < len(log_evidence):
        last = chain.offsets[sequence + 1] - 1
        if t == chain.offsets[sequence]:
            log_evidence[sequence] = 0.0
            for state in range(states):
                anchor[state] = chain.log_start[state]
        peak, at[1] = largest(anchor), t
        if peak == -math.inf:
            return 1
        for state in range(states):
            anchor[state] -= peak
        level, first, gained = log_evidence[sequence] + peak, t, 0.0
        if len(levels):
            levels[t] = level
        if scaled is not None:  # noqa: SIM102  (numba drops the whole branch only if this test stands alone)
            # Where segments keep ending at once, choosing a scaling is wasted work, so try less and less often.
            if failures < 2 or failures % min(failures // 2 + 1, 8) == 0:
                t, gained = _plain_steps(chain, scaled, work, t, min(last, t + budget), level, predicted, kinds, levels)
        emitted = chain.log_emitted[chain.rows[t]]
        peak, at[1] = largest(emitted), t
        for state in range(states):
            logs[state] = (anchor[state] if t == first else logs[state]) + (emitted[state] - peak)
        if len(kinds):
            kinds[first] = ANCHOR
            for state in range(states):
                predicted[first, state] = anchor[state]
        log_evidence[sequence] = level + gained + peak
        budget -= t - first + CAREFUL_COST
        failures = 0 if t > first or t == last else failures + 1
        if largest(logs) == -math.inf:
            return 1
        if t == last:
            sequence += 1
            log_evidence[sequence - 1] += log_dot(
                logs, work.closing if sequence == len(log_evidence) else chain.log_end
            )
            if log_evidence[sequence - 1] == -math.inf:
                return 2
        else:
            for state in range(states):
                anchor[state] = log_dot(logs, chain.log_arrivals[state])
        t += 1
    at[0], at[1] = sequence, t
    return 0


def forward(
    chain: Chain,
    scaled: Scaled | None,
    into: Floats | None = None,
    *,
    levels: Floats | None = None,
    unfinished: bool = False,
) -> Forward:
    """Raises `Impossible`. The rows are kept if there is a `table` to put them `into`, and can then be smoothed.

    If the last sequence is `unfinished`, the end state does not enter it.
    """
    states, width = chain.states, padded(chain.states)
    closing = np.zeros(states) if unfinished else chain.log_end.copy()
    logs, following, scaling = np.zeros((3, states))
    work = Work(logs, following, scaling, aligned_zeros(width), aligned_zeros(states, width), closing)
    predicted = table(SPARE_ROWS, states) if into is None else into
    predicted[:SPARE_ROWS] = 0.0
    kinds = np.empty(0 if into is None else chain.steps, np.int8)
    log_evidence, at = np.empty(len(chain.offsets) - 1), np.zeros(2, np.int64)
    levels = np.empty(0) if levels is None else levels
    while at[1] < chain.steps:
        pulse(at[1] / chain.steps)
        if fault := _forward(chain, scaled, work, at, chain.steps_per_call, predicted, kinds, log_evidence, levels):
            raise Impossible(int(at[1]), at_end=fault == 2)
    return Forward(predicted, kinds, log_evidence, work)


@kernel
def _to_logs(chain: Chain, work: Work, begin: int, stop: int, predicted: Floats, kinds: Ints, levels: Floats) -> None:
    for t in range(begin, stop):
        if kinds[t] == ANCHOR and t + 1 < len(kinds) and kinds[t + 1] != ANCHOR:
            choose_scaling(predicted[t], chain.log_moves, work.scaling, work.logs)
        for state in range(predicted.shape[1]):
            value = predicted[t, state]
            if kinds[t] != ANCHOR:
                value = math.log(value) + work.scaling[state] if value > 0 else -math.inf
            predicted[t, state] = value + levels[t]


def log_predicted(chain: Chain) -> Floats:
    """Steps × states: log p(state at t, observations before t). Of a reversed chain, this is log β in reverse."""
    logs, levels = table(chain.steps, chain.states), np.empty(chain.steps)
    done = forward(chain, None if chain.tiny else scale(chain), logs, levels=levels)
    if chain.tiny:
        return logs[: chain.steps] + levels[:, None]
    for span in spans(chain.steps, (1 << 20) // chain.states):
        _to_logs(chain, done.work, span.start, span.stop, logs, done.kinds, levels)
    return logs[: chain.steps]


def log_alpha(chain: Chain) -> Floats:
    """Steps × states: log p(state at t, observations up to t)."""
    logs = log_predicted(chain)
    for span in spans(chain.steps, (1 << 20) // chain.states):
        logs[span] += chain.log_emitted.take(chain.rows[span], axis=0)
    return logs
