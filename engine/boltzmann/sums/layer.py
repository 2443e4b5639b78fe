"""Summing out a layer: given the listed units, the others are independent, and each adds log(1 + e^field)."""

import math
from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats, Ints
from ...base.progress import spans
from ...compiled.jit import helper, inlined, kernel
from ...compiled.logistic import decay, log_one_plus
from ...runs.cores import in_pieces, side_by_side
from .machine import Machine, Moments, Ranking, configurations, largest, second_moments, within

LOW_BITS = 8
TERMS_AT_ONCE = 1 << 19
WIDEST_RANGE = 600.0
"""Products are kept within e to plus or minus this, well inside the range of a float."""


class _Layer(NamedTuple):
    """What a unit of the layer feels. The last two are for each row, or once for all.

    A *cell* is a row with a configuration of the high half.
    """

    bias: Floats
    """Rows × layer."""
    high_weights: Floats
    """High half × layer."""
    low: Floats
    """Layer × configurations of the low half: their fields, or e to those."""


@inlined
def _off_and_on(field: float) -> tuple[float, float]:
    """1 and e^field, divided by the larger."""
    small = decay(field)
    return (small, 1.0) if field > 0.0 else (1.0, small)


@helper
def _high_fields(layer: _Layer, cell: int, first_unit: int, fields: Floats) -> int:
    """Of as many units as fit. Returns which weights the cell's row has."""
    machines, bits, _ = layer.high_weights.shape
    row = cell >> bits
    bias = layer.bias[row, first_unit:]
    for unit in range(len(fields)):
        fields[unit] = bias[unit]
    for bit in range(bits):
        if cell >> (bits - 1 - bit) & 1:
            weights = layer.high_weights[row % machines, bit, first_unit:]
            for unit in range(len(fields)):
                fields[unit] += weights[unit]
    return row % machines


@kernel
def _sum_out(layer: _Layer, first: int, per_log: int, logs: Floats, fields: Floats, product: Floats) -> None:
    """A unit's e^field is a factor from each half, so the inner loop needs no exp."""
    for cell in range(len(logs)):
        out, scale, factors = logs[cell], 0.0, layer.low[_high_fields(layer, first + cell, 0, fields)]
        for unit in range(len(factors)):
            scale += max(fields[unit], 0.0)
        for begin in range(0, len(factors), per_log):
            for at in range(len(out)):
                product[at] = 1.0
            for unit in range(begin, min(begin + per_log, len(factors))):
                (off, on), factor = _off_and_on(fields[unit]), factors[unit]
                for at in range(len(out)):
                    product[at] *= off + on * factor[at]
            for at in range(len(out)):
                out[at] += math.log(product[at])
        for at in range(len(out)):
            out[at] += scale


@kernel
def _max_out(layer: _Layer, first: int, logs: Floats, fields: Floats) -> None:
    """Each unit takes its better value instead of both."""
    for cell in range(len(logs)):
        out, low = logs[cell], layer.low[_high_fields(layer, first + cell, 0, fields)]
        for unit in range(len(low)):
            base, offsets = fields[unit], low[unit]
            for at in range(len(out)):
                field = base + offsets[at]
                out[at] += field if field > 0.0 else 0.0


@kernel
def _weigh(
    layer: _Layer, first: int, first_unit: int, shares: Floats, sums: _Layer, fields: Floats, joint: Floats
) -> None:
    """Adds up the probability that a unit of the layer is on: alone, with each high unit, and with each low half."""
    bits = layer.high_weights.shape[1]
    for cell in range(first, first + len(shares)):
        share, machine = shares[cell - first], _high_fields(layer, cell, first_unit, fields)
        for unit in range(first_unit, first_unit + len(fields)):
            off, on = _off_and_on(fields[unit - first_unit])
            factor, gathered = layer.low[machine, unit], sums.low[machine, unit]
            for at in range(len(share)):
                joint[at] = share[at] * (on * factor[at] / (off + on * factor[at]))
                gathered[at] += joint[at]
            half = len(share) // 2
            while half:  # folding vectorises, which a running total does not
                upper = joint[half:]
                for at in range(half):
                    joint[at] += upper[at]
                half //= 2
            sums.bias[cell >> bits, unit] += joint[0]
            for bit in range(bits):
                sums.high_weights[machine, bit, unit] += joint[0] * (cell >> (bits - 1 - bit) & 1)


@kernel
def _sum_alone(fields: Floats, logs: Floats, on: Floats) -> None:
    for at in range(len(fields)):
        small = decay(fields[at])
        logs[at] = (fields[at] if fields[at] > 0.0 else 0.0) + log_one_plus(small)
        on[at] = (1.0 if fields[at] > 0.0 else small) / (1.0 + small)


class _Split:
    """The listed units in a high and a low half, and the layer that is summed out."""

    def __init__(self, machine: Machine, listed: Ints) -> None:
        self.layer = np.delete(np.arange(machine.bias.shape[1]), listed)
        self.matrix = matrix = machine._replace(weights=np.atleast_2d(machine.weights)).matrix(listed)
        # With huge weights the low half shrinks, to nothing if need be, so that its factors cannot overflow.
        reach = np.abs(matrix[:, ::-1][:, :LOW_BITS, self.layer]).cumsum(axis=1).max(axis=(0, 2), initial=0)
        reach = reach[reach < WIDEST_RANGE - 1]
        self.cut, self.per_log = len(listed) - len(reach), int(WIDEST_RANGE / (1 + reach.max(initial=0)))
        self.high_units, self.low_units = listed[: self.cut], listed[self.cut :]
        high, low = self.high, self.low = configurations(self.cut), configurations(len(listed) - self.cut)
        from_high, from_low = matrix[:, : self.cut], matrix[:, self.cut :]
        self.own = high @ from_high[..., self.low_units] @ low.T + within(low, from_low[..., self.low_units])[:, None]
        self.own += within(high, from_high[..., self.high_units])[..., None]
        self.high_weights = from_high.take(self.layer, axis=2)
        self.low_fields = np.ascontiguousarray(from_low[..., self.layer].mT @ low.T)
        self.factors = np.exp(self.low_fields)
        self.cell_nanoseconds = len(self.layer) * (8 + len(low) / 4) + 8 * len(low)

    def felt(self, bias: Floats, *, summed: bool) -> _Layer:
        return _Layer(bias.take(self.layer, axis=1), self.high_weights, self.factors if summed else self.low_fields)

    def scratch(self) -> tuple[Floats, Floats]:
        return np.empty(len(self.layer)), np.empty(len(self.low))

    def logs(self, bias: Floats, *, summed: bool) -> Floats:
        """Rows × high × low."""
        logs = np.empty((len(bias), len(self.high), len(self.low)))
        np.add(self.own, (bias[:, self.high_units] @ self.high.T)[:, :, None], out=logs)
        logs += (bias[:, self.low_units] @ self.low.T)[:, None]
        flat, layer = logs.reshape(-1, len(self.low)), self.felt(bias, summed=summed)

        def add(cells: slice) -> None:
            if summed:
                _sum_out(layer, cells.start, self.per_log, flat[cells], *self.scratch())
            else:
                _max_out(layer, cells.start, flat[cells], self.scratch()[0])

        in_pieces(add, len(flat), self.cell_nanoseconds)
        return logs

    def weigh(self, bias: Floats, shares: Floats, sums: _Layer) -> None:
        """`shares` is cells × low. Each core takes some of the layer's units."""
        layer, nanoseconds = self.felt(bias, summed=True), 20 + len(self.low) / 2

        def add(units: slice) -> None:
            fields, joint = np.empty(units.stop - units.start), np.empty(len(self.low))
            for span in spans(len(shares), int(8e6 / (nanoseconds * max(len(fields), 1)))):
                _weigh(layer, span.start, units.start, shares[span], sums, fields, joint)

        # Cores must not write to the same cache lines, so each gets one long range.
        halves = 2 if len(shares) * len(self.layer) * nanoseconds > 1e6 and len(self.layer) >= 32 else 1
        side_by_side(
            add, [slice(len(self.layer) * at // halves, len(self.layer) * (at + 1) // halves) for at in range(halves)]
        )


def _solve_together(machine: Machine, listed: Ints, moments: bool) -> Moments:
    """For rows whose tables fit in memory at once, or that share their weights."""
    split, (rows, count) = _Split(machine, listed), machine.bias.shape
    log_totals, on = np.empty(rows), np.zeros((rows, count))
    second = np.zeros((len(split.matrix), len(listed), count))
    with_high, with_low = np.zeros(split.high_weights.shape), np.zeros(split.factors.shape)
    for chunk in spans(rows, TERMS_AT_ONCE >> len(listed)):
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
        second[..., listed] += second_moments(shares if len(second) > 1 else shares.sum(axis=0))
        sums = _Layer(np.zeros((len(bias), len(split.layer))), with_high, with_low)
        split.weigh(bias, flat, sums)
        on[chunk, split.layer] = sums.bias
    second[..., split.layer] = np.concatenate([with_high, (with_low @ split.low).mT], axis=1)
    place, (a, b) = np.full(count, -1), machine.links.T
    place[listed] = np.arange(len(listed))
    both = second[:, np.maximum(place[a], place[b]), np.where(place[a] > place[b], b, a)]
    return Moments(log_totals, on, both.reshape(machine.weights.shape))


def solve(machine: Machine, listed: Ints, moments: bool) -> Moments:
    rows, count = machine.bias.shape
    if not len(listed):
        logs, on = np.empty((rows, count)), np.empty((rows, count))
        for span in spans(rows, (1 << 21) // max(count, 1)):
            _sum_alone(machine.bias[span].ravel(), logs[span].ravel(), on[span].ravel())
        return Moments(logs.sum(axis=1), on, machine.weights)
    if machine.weights.ndim == 1:
        return _solve_together(machine, listed, moments)

    def piece(some: slice) -> list[Moments]:
        bias, weights = machine.bias[some], machine.weights[some]
        at_once = min(TERMS_AT_ONCE >> len(listed), (1 << 17) // (count << min(len(listed), LOW_BITS)))
        machines = (Machine(bias[span], machine.links, weights[span]) for span in spans(len(bias), at_once))
        return [_solve_together(each, listed, moments) for each in machines]

    # Each piece has a long set-up in Python, so it is worth a core only if its kernels are far longer.
    found = [each for some in in_pieces(piece, rows, (count << len(listed)) / 8) for each in some]
    return Moments(*map(np.concatenate, zip(*found, strict=True)))


def rank(machine: Machine, listed: Ints, count: int) -> Ranking:
    split = _Split(machine, listed)
    peaks = split.logs(machine.bias, summed=False)
    cells = largest(peaks, count)
    bits = np.hstack([split.high[cells // len(split.low)], split.low[cells % len(split.low)]])
    fields = (machine.bias + bits @ split.matrix[0])[:, split.layer]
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
