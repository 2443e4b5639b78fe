"""Summing out a layer: given the listed units, the others are independent, and each adds log(1 + e^field)."""

import math
from collections.abc import Iterator

import numpy as np

from ...arrays import Floats, Ints
from ...compiled.jit import inlined, kernel
from ...compiled.logistic import decay
from ...runs.progress import spans
from .machine import Machine, Moments, Ranking, configurations, largest, second_moments, within

LOW_BITS = 8
WIDEST_RANGE = 600.0
"""Products are kept within e to plus or minus this, well inside the range of a float."""


@inlined
def _off_and_on(field: float) -> tuple[float, float]:
    """1 and e^field, divided by the larger."""
    small = decay(field)
    return (small, 1.0) if field > 0.0 else (1.0, small)


@kernel
def _sum_out(high: Floats, factors: Floats, per_log: int, logs: Floats, product: Floats) -> None:
    """Unit i's e^field is e^high[h, i] × factors[i, l], so the inner loop needs no exp."""
    for h in range(len(high)):
        out, scale = logs[h], 0.0
        for unit in range(len(factors)):
            scale += max(high[h, unit], 0.0)
        for begin in range(0, len(factors), per_log):
            for at in range(len(out)):
                product[at] = 1.0
            for unit in range(begin, min(begin + per_log, len(factors))):
                (off, on), factor = _off_and_on(high[h, unit]), factors[unit]
                for at in range(len(out)):
                    product[at] *= off + on * factor[at]
            for at in range(len(out)):
                out[at] += math.log(product[at])
        for at in range(len(out)):
            out[at] += scale


@kernel
def _max_out(high: Floats, low: Floats, logs: Floats) -> None:
    """Each unit takes its better value instead of both. Its field is high[h, i] + low[i, l]."""
    for h in range(len(high)):
        out = logs[h]
        for unit in range(len(low)):
            base, offsets = high[h, unit], low[unit]
            for at in range(len(out)):
                field = base + offsets[at]
                out[at] += field if field > 0.0 else 0.0


@kernel
def _weigh(high: Floats, factors: Floats, shares: Floats, by_high: Floats, by_low: Floats, joint: Floats) -> None:
    """The probability that a unit of the layer is on, jointly with each half of the listed units."""
    for h in range(len(high)):
        share = shares[h]
        for unit in range(len(factors)):
            (off, on), factor, gathered = _off_and_on(high[h, unit]), factors[unit], by_low[unit]
            for at in range(len(share)):
                joint[at] = share[at] * (on * factor[at] / (off + on * factor[at]))
                gathered[at] += joint[at]
            half = len(share) // 2
            while half:  # folding vectorises, which a running total does not
                upper = joint[half:]
                for at in range(half):
                    joint[at] += upper[at]
                half //= 2
            by_high[h, unit] = joint[0]


class _Split:
    """The listed units in a high and a low half, and the layer that is summed out."""

    def __init__(self, machine: Machine, listed: Ints) -> None:
        self.layer = np.delete(np.arange(machine.bias.shape[1]), listed)
        self.matrix = machine.matrix(listed)
        # With huge weights the low half shrinks, to nothing if need be, so that its factors cannot overflow.
        reach = np.abs(self.matrix[::-1][:LOW_BITS, self.layer]).cumsum(axis=0).max(axis=1, initial=0)
        reach = reach[reach < WIDEST_RANGE - 1]
        self.cut, self.per_log = len(listed) - len(reach), int(WIDEST_RANGE / (1 + reach.max(initial=0)))
        self.high_units, self.low_units = listed[: self.cut], listed[self.cut :]
        high, low = self.high, self.low = configurations(self.cut), configurations(len(listed) - self.cut)
        from_high, from_low = self.matrix[: self.cut], self.matrix[self.cut :]
        self.own = high @ from_high[:, self.low_units] @ low.T + within(low, from_low[:, self.low_units])
        self.own += within(high, from_high[:, self.high_units])[:, None]
        self.high_weights = from_high[:, self.layer]
        self.low_fields = np.ascontiguousarray((low @ from_low[:, self.layer]).T)
        self.factors = np.exp(self.low_fields)

    def blocks(self, bias: Floats) -> Iterator[tuple[slice, Floats]]:
        """Pieces of rows × high configurations, and the layer's fields in each."""
        for span in spans(len(bias) * len(self.high), (1 << 23) // max(self.low_fields.size, 32 * len(self.layer), 1)):
            row, high = np.divmod(np.arange(span.start, span.stop), len(self.high))
            yield span, np.ascontiguousarray(bias[row][:, self.layer] + self.high[high] @ self.high_weights)

    def logs(self, bias: Floats, *, summed: bool) -> Floats:
        """Rows × high × low."""
        logs = np.empty((len(bias), *self.own.shape))
        np.add(self.own, (bias[:, self.high_units] @ self.high.T)[:, :, None], out=logs)
        logs += (bias[:, self.low_units] @ self.low.T)[:, None]
        flat, scratch = logs.reshape(-1, len(self.low)), np.empty(len(self.low))
        for span, fields in self.blocks(bias):
            if summed:
                _sum_out(fields, self.factors, self.per_log, flat[span], scratch)
            else:
                _max_out(fields, self.low_fields, flat[span])
        return logs


def solve(machine: Machine, listed: Ints, moments: bool) -> Moments:
    split, (rows, count) = _Split(machine, listed), machine.bias.shape
    log_totals, on, second = np.empty(rows), np.zeros((rows, count)), np.zeros((len(listed), count))
    by_low, scratch = np.zeros_like(split.low_fields), np.empty(len(split.low))
    for chunk in spans(rows, (1 << 19) // split.own.size):
        bias = machine.bias[chunk]
        shares = split.logs(bias, summed=True)
        peaks = shares.max(axis=(1, 2), keepdims=True)
        flat = shares.reshape(-1, len(split.low))
        shares -= peaks
        for span in spans(len(flat), (1 << 20) // len(split.low)):
            np.exp(flat[span], out=flat[span])
        totals = shares.sum(axis=(1, 2), keepdims=True)
        log_totals[chunk] = (peaks + np.log(totals)).ravel()
        if not moments:
            continue
        shares /= totals
        on[chunk, split.high_units] = shares.sum(axis=2) @ split.high
        on[chunk, split.low_units] = shares.sum(axis=1) @ split.low
        if len(listed):
            second[:, listed] += second_moments(shares.sum(axis=0))
        for span, fields in split.blocks(bias):
            by_high = np.empty_like(fields)
            _weigh(fields, split.factors, flat[span], by_high, by_low, scratch)
            row, high = np.divmod(np.arange(span.start, span.stop), len(split.high))
            begins = np.flatnonzero(np.diff(row, prepend=-1))
            on[chunk.start + row[begins, None], split.layer] += (
                np.add.reduceat(by_high, begins) if split.cut else by_high
            )
            second[: split.cut, split.layer] += split.high[high].T @ by_high
    second[split.cut :, split.layer] += (by_low @ split.low).T
    place, (a, b) = np.full(count, -1), machine.links.T
    place[listed] = np.arange(len(listed))
    return Moments(log_totals, on, second[np.maximum(place[a], place[b]), np.where(place[a] > place[b], b, a)])


def rank(machine: Machine, listed: Ints, count: int) -> Ranking:
    split = _Split(machine, listed)
    peaks = split.logs(machine.bias, summed=False)
    cells = largest(peaks, count)
    bits = np.hstack([split.high[cells // len(split.low)], split.low[cells % len(split.low)]])
    fields = (machine.bias + bits @ split.matrix)[:, split.layer]
    on = np.zeros((len(cells), machine.bias.shape[1]), bool)
    on[:, listed], on[:, split.layer] = bits, fields > 0
    origins, logs = np.arange(len(cells)), peaks.ravel()[cells]
    # The runners-up give some of the layer's least decided units their worse value.
    for doubtful in np.argsort(np.abs(fields), axis=1, kind="stable").T[:count]:
        other = on.copy()
        other[np.arange(len(on)), split.layer[doubtful[origins]]] ^= True
        logs = np.concatenate([logs, logs - np.abs(fields[origins, doubtful[origins]])])
        best = largest(logs, count)
        on, origins, logs = np.concatenate([on, other])[best], np.tile(origins, 2)[best], logs[best]
    return Ranking(on, logs)
