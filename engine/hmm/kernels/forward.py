"""The forward recursion and smoothing: as fast as plain multiplication, with the range of logarithms.

The recursion carries p(state at t, observations before t). Time is cut into *segments*. A segment's first row is an
*anchor*, held in logarithms. From it each state gets a scale of its own, the *gauge*, which is folded into the
transition matrix; the later rows are ordinary floats in those scales. When any of them leaves the safe range, one
careful step in logarithms makes the next anchor. So a state that falls 10⁻¹⁰⁰⁰ behind is never lost, and on
ordinary models a segment is thousands of steps long.
"""

import math
from typing import NamedTuple

import numpy as np

from ...arrays import Floats, Ints
from ...compiled.jit import helper, inlined, kernel
from ...compiled.products import sum_product
from ...compiled.vectors import LANES, greater, item, load, maximum, multiply, padded, splat, store, where_greater
from ...runs.progress import pulse, spans
from .chain import Chain, Impossible, table

# Positive factors are lifted to FLOOR, so that LOW · FLOOR² cannot underflow and a 0 is always a true 0. A result that
# stays within [LOW, HIGH] is changed by that lift by under 2⁻⁵⁹ of itself, which is less than rounding.
FLOOR = 2.0**-360
LOW = 2.0**-280
HIGH = 2.0**10
BOOST = 2.0**100
SMALLEST = 2.0**-1000
PLAIN_RANGE = 60.0
"""An anchor whose logarithms lie within this of their largest needs no gauge."""
NEGLIGIBLE = -45.0

PLAIN, BOOSTED, ANCHOR = 0, 1, 2
BUFFERED_STEPS = 32
CAREFUL_COST = 20
"""A careful step counts as this many plain ones towards the length of a call."""


class Scaled(NamedTuple):
    """A chain's likelihoods as floats, each row divided by its largest."""

    emitted: Floats
    peaks: Floats
    moves: Floats
    """Lifted to FLOOR."""
    arrivals: Floats


class Work(NamedTuple):
    logs: Floats
    following: Floats
    gauge: Floats
    mixed: Floats
    matrix: Floats


class Forward(NamedTuple):
    predicted: Floats
    """Steps × states, to be read by `kinds`."""
    kinds: Ints
    log_evidence: Floats
    """For each sequence."""
    scaled: Scaled


def _work(states: int) -> Work:
    width = padded(states)
    return Work(np.zeros(states), np.zeros(states), np.zeros(states), np.zeros(width), np.zeros((states, width)))


@kernel
def _scale_rows(log_emitted: Floats, emitted: Floats, peaks: Floats) -> None:
    for row in range(len(peaks)):
        peak = _largest(log_emitted[row])
        peaks[row] = peak if peak > -math.inf else 0.0
        for state in range(emitted.shape[1]):
            value = log_emitted[row, state]
            emitted[row, state] = math.exp(max(value - peak, math.log(SMALLEST))) if value > -math.inf else 0.0


def _scaled(chain: Chain) -> Scaled:
    emitted, peaks = np.empty_like(chain.log_emitted), np.empty(len(chain.log_emitted))
    for span in spans(len(peaks), (1 << 21) // chain.states):
        _scale_rows(chain.log_emitted[span], emitted[span], peaks[span])
    moves = np.exp(chain.log_moves)
    return Scaled(emitted, peaks, np.where(moves > 0, np.maximum(moves, FLOOR), 0.0), np.exp(chain.log_arrivals))


@helper
def _largest(values: Floats) -> float:
    best = -math.inf
    for value in values:
        best = value if value > best else best
    return best


@helper
def _log_dot(a: Floats, b: Floats) -> float:
    """log Σ exp(a + b), over the length of a."""
    peak = -math.inf
    total = 0.0
    for index in range(len(a)):
        term = a[index] + b[index]
        if term > peak:
            total, peak = 1.0 + (total * math.exp(peak - term) if peak - term > NEGLIGIBLE else 0.0), term
        elif term - peak > NEGLIGIBLE:
            total += math.exp(term - peak)
    return peak + math.log(total) if total > 1 else peak


@helper
def _choose_gauge(anchor: Floats, log_moves: Floats, gauge: Floats, settled: Floats) -> bool:
    """Each state's scale is the best that it or any path into it could reach, so no gauged move exceeds 1.

    Returns False, with a gauge of zeros, if the anchor needs none. Its largest entry is 0.
    """
    states = len(anchor)
    needed = False
    for state in range(states):
        needed |= -math.inf < anchor[state] < -PLAIN_RANGE
    for state in range(states):
        gauge[state] = anchor[state] if needed else 0.0
        settled[state] = 0.0
    for _ in range(states if needed else 0):
        best, scale = -1, -math.inf
        for state in range(states):
            if settled[state] == 0.0 and gauge[state] > scale:
                best, scale = state, gauge[state]
        if best < 0:
            break
        settled[best] = 1.0
        for state in range(states):
            reach = scale + log_moves[best, state]
            gauge[state] = reach if reach > gauge[state] else gauge[state]
    return needed


@helper
def _gauge_matrix(logs: Floats, gauge: Floats, sign: float, floor: float, matrix: Floats) -> None:
    """The moves (sign 1) or the arrivals (sign −1) in the gauge's scales."""
    for a in range(len(gauge)):
        for b in range(len(gauge)):
            value = 0.0
            if logs[a, b] > -math.inf and gauge[a] > -math.inf and gauge[b] > -math.inf:
                value = max(math.exp(logs[a, b] + sign * (gauge[a] - gauge[b])), floor)
            matrix[a, b] = value


@helper
def _unpack(anchor: Floats, gauge: Floats, out: Floats) -> bool:
    """The anchor as floats. Returns whether they are all in the safe range."""
    safe = True
    for state in range(len(anchor)):
        possible = anchor[state] > -math.inf
        out[state] = math.exp(anchor[state] - gauge[state]) if possible else 0.0
        safe &= out[state] >= LOW or not possible
    return safe


@helper
def _log_joint(row: Floats, is_anchor: bool, gauge: Floats, log_emitted: Floats, peak: float, out: Floats) -> None:
    """A row in logarithms, with its own observation taken in."""
    for state in range(len(out)):
        value = row[state] if is_anchor else math.log(row[state]) + gauge[state] if row[state] > 0 else -math.inf
        out[state] = value + (log_emitted[state] - peak)


@inlined
def _plain_step(
    source: int, target: int, emitted_at: int, emitted: Floats, moves: Floats, mixed: Floats, rows: Floats
) -> int:
    """One step between flat positions of `rows`. Returns its kind, or ANCHOR if it left the safe range."""
    states, width = moves.shape
    zero = splat(0.0)
    for lane in range(0, width, LANES):
        likelihood = load(emitted, emitted_at + lane)
        lifted = where_greater(likelihood, zero, maximum(likelihood, splat(FLOOR)), zero)
        store(mixed, lane, multiply(load(rows, source + lane), lifted))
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


@kernel
def _forward(
    chain: Chain,
    scaled: Scaled,
    work: Work,
    at: Ints,
    budget: int,
    predicted: Floats,
    kinds: Ints,
    log_evidence: Floats,
    levels: Floats,
) -> int:
    """Goes on from `at` (sequence, position) for about `budget` steps. Returns 0, or 1 or 2 if the data is impossible.

    Without `kinds`, two rows of `predicted` are reused. With `levels`, each row's common log scale is kept.
    """
    anchor, logs, gauge = work.following, work.logs, work.gauge
    states, keep = len(anchor), len(kinds) > 0
    rows, emitted, peaks, mixed = chain.rows, scaled.emitted, scaled.peaks, work.mixed
    sequence, t, failures = at[0], at[1], 0
    while budget > 0 and sequence < len(log_evidence):
        last = chain.offsets[sequence + 1] - 1
        if t == chain.offsets[sequence]:
            log_evidence[sequence] = 0.0
            for state in range(states):
                anchor[state] = chain.log_start[state]
        peak = _largest(anchor)
        if peak == -math.inf:
            at[1] = t
            return 1
        for state in range(states):
            anchor[state] -= peak
        level, first = log_evidence[sequence] + peak, t
        # Where segments keep ending at once, choosing a gauge is wasted work, so try less and less often.
        trying = failures < 2 or failures % min(failures // 2 + 1, 8) == 0
        gauged = trying and _choose_gauge(anchor, chain.log_moves, gauge, logs)
        slot = t if keep else 0
        if len(levels):
            levels[t] = level
        if trying and _unpack(anchor, gauge, predicted[slot]):
            if gauged:
                _gauge_matrix(chain.log_moves, gauge, 1.0, FLOOR, work.matrix)
            moves = work.matrix if gauged else scaled.moves
            stop, gained = min(last, t + budget), 0.0
            while t < stop:
                row, target = rows[t], slot + 1 if keep else (LANES + 1) - slot
                kind = _plain_step(slot * states, target * states, row * states, emitted, moves, mixed, predicted)
                if kind == ANCHOR:
                    break
                gained += item(peaks, row) - (math.log(BOOST) if kind == BOOSTED else 0.0)
                t, slot = t + 1, target
                if keep:
                    kinds[t] = kind
                    if len(levels):
                        levels[t] = level + gained
            level += gained
        row = rows[t]
        _log_joint(
            anchor if t == first else predicted[slot], t == first, gauge, chain.log_emitted[row], peaks[row], logs
        )
        if keep:
            kinds[first] = ANCHOR
            for state in range(states):
                predicted[first, state] = anchor[state]
        log_evidence[sequence] = level + peaks[row]
        budget -= t - first + CAREFUL_COST
        failures = 0 if t > first or t == last else failures + 1
        at[1] = t
        if _largest(logs) == -math.inf:
            return 1
        if t == last:
            log_evidence[sequence] += _log_dot(logs, chain.log_end)
            if log_evidence[sequence] == -math.inf:
                return 2
            sequence += 1
        else:
            for state in range(states):
                anchor[state] = _log_dot(logs, chain.log_arrivals[state])
        t += 1
    at[0], at[1] = sequence, t
    return 0


def forward(chain: Chain, *, keep: bool = False, levels: Floats | None = None) -> Forward:
    """Raises `Impossible`. With `keep`, the result can be smoothed."""
    done = Forward(
        table(chain.steps if keep else LANES + 2, chain.states),
        np.empty(chain.steps if keep else 0, np.int8),
        np.empty(len(chain.offsets) - 1),
        _scaled(chain),
    )
    done.predicted[: LANES + 2] = 0.0
    work, at = _work(chain.states), np.zeros(2, np.int64)
    levels = np.empty(0) if levels is None else levels
    while at[1] < chain.steps:
        pulse(at[1] / chain.steps)
        if fault := _forward(chain, done.scaled, work, at, chain.steps_per_call, *done[:3], levels):
            raise Impossible(int(at[1]), at_end=fault == 2)
    return done


@kernel
def _to_logs(chain: Chain, work: Work, begin: int, stop: int, predicted: Floats, kinds: Ints, levels: Floats) -> None:
    for t in range(begin, stop):
        if kinds[t] == ANCHOR and t + 1 < len(kinds) and kinds[t + 1] != ANCHOR:
            _choose_gauge(predicted[t], chain.log_moves, work.gauge, work.logs)
        for state in range(predicted.shape[1]):
            value = predicted[t, state]
            if kinds[t] != ANCHOR:
                value = math.log(value) + work.gauge[state] if value > 0 else -math.inf
            predicted[t, state] = value + levels[t]


def log_predicted(chain: Chain) -> Floats:
    """Steps × states: log p(state at t, observations before t). Of a reversed chain, this is log β in reverse."""
    levels = np.empty(chain.steps)
    done, work = forward(chain, keep=True, levels=levels), _work(chain.states)
    for span in spans(chain.steps, (1 << 20) // chain.states):
        _to_logs(chain, work, span.start, span.stop, done.predicted, done.kinds, levels)
    return done.predicted[: chain.steps]


class Tally(NamedTuple):
    """Expected transitions. Steps wait in `senders` and `receivers`, and are added a block at a time."""

    counts: Floats
    pending: Floats
    """Still to be multiplied by the moves."""
    senders: Floats
    receivers: Floats
    row: Floats


@helper
def _flush(tally: Tally, steps: int) -> None:
    for state in range(len(tally.counts)):
        sum_product(tally.senders, state * BUFFERED_STEPS, steps, tally.receivers, tally.row, 0)
        for other in range(len(tally.row)):
            tally.pending[state, other] += tally.row[other]


@helper
def _settle(tally: Tally, arrivals: Floats) -> None:
    for state in range(len(tally.counts)):
        for other in range(len(tally.counts)):
            tally.counts[state, other] += tally.pending[state, other] * arrivals[other, state]
            tally.pending[state, other] = 0.0


@helper
def _careful_step_back(logs: Floats, log_arrivals: Floats, later: Floats, out: Floats, counts: Floats) -> None:
    """Hands each state's posterior at the next step back to the states that it may have come from."""
    for state in range(len(out)):
        out[state] = 0.0
    for target in range(len(out)):
        if later[target] > 0:
            total = _log_dot(logs, log_arrivals[target])
            for state in range(len(out)):
                gap = logs[state] + log_arrivals[target, state] - total
                if gap > math.log(SMALLEST):
                    flow = later[target] * math.exp(gap)
                    out[state] += flow
                    if len(counts):
                        counts[state, target] += flow


@kernel
def _smooth(
    chain: Chain, scaled: Scaled, work: Work, at: Ints, budget: int, table: Floats, kinds: Ints, tally: Tally
) -> None:
    """Turns the forward table into the posterior in place, a segment at a time, from `at` backwards."""
    logs, posterior, gauge, ratio = work.logs, work.following, work.gauge, work.mixed
    states, counting = len(logs), len(tally.counts) > 0
    rows, emitted, back, senders, receivers = chain.rows, scaled.emitted, tally.row, tally.senders, tally.receivers
    sequence, last = at[0], at[1]
    while budget > 0 and last >= 0:
        first = last
        while kinds[first] != ANCHOR:
            first -= 1
        gauged = last > first and _choose_gauge(table[first], chain.log_moves, gauge, logs)
        _log_joint(table[last], last == first, gauge, chain.log_emitted[rows[last]], scaled.peaks[rows[last]], logs)
        if last == chain.offsets[sequence + 1] - 1:
            total = _log_dot(logs, chain.log_end)
            for state in range(states):
                posterior[state] = math.exp(logs[state] + chain.log_end[state] - total)
        else:
            _careful_step_back(logs, chain.log_arrivals, table[last + 1], posterior, tally.counts)
        total = 0.0
        for state in range(states):
            total += posterior[state]
        for state in range(states):
            share = posterior[state] / total
            ratio[state] = share / table[last, state] if share > 0 and last > first else 0.0
            table[last, state] = share
        if last > first:
            _unpack(table[first], gauge, table[first])
            if gauged:
                _gauge_matrix(chain.log_arrivals, gauge, -1.0, 0.0, work.matrix)
            arrivals = work.matrix if gauged else scaled.arrivals
            waiting = 0
            for t in range(last - 1, first - 1, -1):
                boost, row = BOOST if kinds[t + 1] == BOOSTED else 1.0, rows[t] * states
                sum_product(ratio, 0, states, arrivals, back, 0)
                if counting:
                    for lane in range(0, len(ratio), LANES):
                        store(receivers, waiting * len(ratio) + lane, load(ratio, lane))
                    for state in range(states):
                        senders[state, waiting] = table[t, state] * (item(emitted, row + state) * boost)
                    waiting += 1
                for state in range(states):
                    forward = table[t, state]
                    value = back[state] * (item(emitted, row + state) * boost if forward > 0 else 0.0)
                    ratio[state] = value
                    table[t, state] = forward * value
                if waiting == BUFFERED_STEPS or (waiting and t == first):
                    _flush(tally, waiting)
                    waiting = 0
            if counting:
                _settle(tally, arrivals)
        budget -= last - first + CAREFUL_COST
        if first == chain.offsets[sequence]:
            sequence -= 1
        last = first - 1
    at[0], at[1] = sequence, last


class Smoothed(NamedTuple):
    posterior: Floats
    """Steps × states: p(state at t | the whole sequence)."""
    transitions: Floats
    """From × to: expected counts, if asked for."""
    log_evidence: Floats


def smooth(chain: Chain, *, count: bool = False) -> Smoothed:
    done = forward(chain, keep=True)
    states, width = chain.states, padded(chain.states)
    size = states if count else 0
    tally = Tally(
        np.zeros((size, size)),
        np.zeros((size, width)),
        np.zeros((size, BUFFERED_STEPS)),
        np.zeros((BUFFERED_STEPS, width)),
        np.zeros(width),
    )
    work, at = _work(states), np.array([len(chain.offsets) - 2, chain.steps - 1])
    while at[1] >= 0:
        pulse(1 - at[1] / chain.steps)
        _smooth(chain, done.scaled, work, at, chain.steps_per_call // 2, done.predicted, done.kinds, tally)
    return Smoothed(done.predicted[: chain.steps], tally.counts, done.log_evidence)
