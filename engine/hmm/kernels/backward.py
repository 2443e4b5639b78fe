"""The way back: from the forward table to the posterior and the expected transitions."""

import math
from typing import NamedTuple

import numpy as np

from ...arrays import Floats, Ints
from ...compiled.gauges import ANCHOR, BOOST, BOOSTED, CAREFUL_COST, SMALLEST, choose_gauge, gauge_matrix, unpack
from ...compiled.jit import helper, kernel
from ...compiled.logs import log_dot
from ...compiled.products import sum_product
from ...compiled.vectors import LANES, aligned_zeros, item, load, padded, store
from ...runs.progress import pulse
from .chain import Chain
from .forward import Forward, Scaled, Work

BUFFERED_STEPS = 32


class Tally(NamedTuple):
    """Expected transitions. Steps wait in `senders` and `receivers`, and are added a block at a time."""

    counts: Floats
    pending: Floats
    """Still to be multiplied by the moves."""
    senders: Floats
    receivers: Floats
    row: Floats


@helper
def _log_joint(row: Floats, is_anchor: bool, gauge: Floats, log_emitted: Floats, peak: float, out: Floats) -> None:
    """A row in logarithms, with its own observation taken in."""
    for state in range(len(out)):
        value = row[state] if is_anchor else math.log(row[state]) + gauge[state] if row[state] > 0 else -math.inf
        out[state] = value + (log_emitted[state] - peak)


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
            total = log_dot(logs, log_arrivals[target])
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
        gauged = last > first and choose_gauge(table[first], chain.log_moves, gauge, logs)
        _log_joint(table[last], last == first, gauge, chain.log_emitted[rows[last]], scaled.peaks[rows[last]], logs)
        if last == chain.offsets[sequence + 1] - 1:
            log_end = work.closing if last == len(kinds) - 1 else chain.log_end
            total = log_dot(logs, log_end)
            for state in range(states):
                posterior[state] = math.exp(logs[state] + log_end[state] - total)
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
            unpack(table[first], gauge, table[first])
            if gauged:
                gauge_matrix(chain.log_arrivals, gauge, -1.0, 0.0, work.matrix)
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


def smooth_in_place(chain: Chain, scaled: Scaled, done: Forward, *, count: bool) -> Floats:
    """Returns from × to of expected transitions, or nothing unless they are to be counted."""
    size, width = chain.states * count, padded(chain.states)
    shapes = (size, size), (size, width), (size, BUFFERED_STEPS), (BUFFERED_STEPS, width), (width,)
    tally = Tally(*(aligned_zeros(*shape) for shape in shapes))
    at = np.array([len(chain.offsets) - 2, chain.steps - 1])
    while at[1] >= 0:
        pulse(1 - at[1] / chain.steps)
        _smooth(chain, scaled, done.work, at, chain.steps_per_call // 2, done.predicted, done.kinds, tally)
    return tally.counts
