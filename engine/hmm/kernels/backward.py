"""The way back: from the forward table to the posterior and the expected transitions."""

import math
from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats, Ints
from ...base.progress import pulse
from ...compiled.jit import helper, kernel
from ...compiled.logs import log_dot
from ...compiled.products import sum_product
from ...compiled.scaling import ANCHOR, BOOST, BOOSTED, CAREFUL_COST, SMALLEST, choose_scaling, rescale_matrix, unpack
from ...compiled.vectors import (
    LANES,
    aligned_zeros,
    item,
    load,
    multiply,
    multiply_add,
    padded,
    splat,
    store,
    store_before,
    where_greater,
)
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
def _log_joint(row: Floats, is_anchor: bool, scaling: Floats, log_emitted: Floats, peak: float, out: Floats) -> None:
    """A row in logarithms, with its own observation taken in."""
    for state in range(len(out)):
        value = row[state] if is_anchor else math.log(row[state]) + scaling[state] if row[state] > 0 else -math.inf
        out[state] = value + (log_emitted[state] - peak)


@helper
def _flush(tally: Tally, steps: int) -> None:
    """pending += senders.T @ receivers, four rows of a vector at a time."""
    counts, pending, senders, receivers, _ = tally
    width, stride = len(pending), senders.shape[1]
    for state in range(0, len(counts), 4):
        for lane in range(0, width, LANES):
            to = state * width + lane
            a, b = load(pending, to), load(pending, to + width)
            c, d = load(pending, to + 2 * width), load(pending, to + 3 * width)
            for step in range(steps):
                received, at = load(receivers, step * stride + lane), step * stride + state
                a = multiply_add(splat(item(senders, at)), received, a)
                b = multiply_add(splat(item(senders, at + 1)), received, b)
                c = multiply_add(splat(item(senders, at + 2)), received, c)
                d = multiply_add(splat(item(senders, at + 3)), received, d)
            store(pending, to, a)
            store(pending, to + width, b)
            store(pending, to + 2 * width, c)
            store(pending, to + 3 * width, d)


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
    logs, posterior, scaling, ratio = work.logs, work.following, work.scaling, work.mixed
    states, counting = len(logs), len(tally.counts) > 0
    rows, emitted, back, senders, receivers = chain.rows, scaled.emitted, tally.row, tally.senders, tally.receivers
    sequence, last, zero = at[0], at[1], splat(0.0)
    while budget > 0 and last >= 0:
        first = last
        while kinds[first] != ANCHOR:
            first -= 1
        rescaled = last > first and choose_scaling(table[first], chain.log_moves, scaling, logs)
        _log_joint(table[last], last == first, scaling, chain.log_emitted[rows[last]], scaled.peaks[rows[last]], logs)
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
            unpack(table[first], scaling, table[first])
            if rescaled:
                rescale_matrix(chain.log_arrivals, scaling, -1.0, 0.0, work.matrix)
            arrivals = work.matrix if rescaled else scaled.arrivals
            waiting = 0
            for t in range(last - 1, first - 1, -1):
                boost = splat(BOOST if item(kinds, t + 1) == BOOSTED else 1.0)
                row, here, slot = item(rows, t) * states, t * states, waiting * senders.shape[1]
                sum_product(ratio, 0, states, arrivals, back, 0)
                for lane in range(0, states, LANES):
                    forward, weight = load(table, here + lane), multiply(load(emitted, row + lane), boost)
                    if counting:
                        store(receivers, slot + lane, load(ratio, lane))
                        store(senders, slot + lane, multiply(forward, weight))
                    value = where_greater(forward, zero, multiply(load(back, lane), weight), zero)
                    store(ratio, lane, value)
                    store_before(table, here + lane, here + states, multiply(forward, value))
                waiting += counting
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
    waiting = BUFFERED_STEPS, width + LANES  # rows a power of two apart would share a few places in the cache
    shapes = (size, size), (width * count, width), waiting, waiting, (width,)
    tally = Tally(*(aligned_zeros(*shape) for shape in shapes))
    at = np.array([len(chain.offsets) - 2, chain.steps - 1])
    while at[1] >= 0:
        pulse(1 - at[1] / chain.steps)
        _smooth(chain, scaled, done.work, at, chain.steps_per_call // 2, done.predicted, done.kinds, tally)
    return tally.counts
