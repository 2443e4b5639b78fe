"""Any machine of up to 30 units. With the units in three groups, the sum is one matrix product."""

from collections.abc import Iterator

import numpy as np

from ...base.arrays import Floats, Ints
from ...base.progress import pulse, spans
from ...compiled.jit import kernel
from ...compiled.products import max_sum
from ...compiled.vectors import padded
from .machine import Machine, Moments, Ranking, configurations, largest, second_moments, within

FLOOR = -230.0
"""Smaller factors count as 0, which keeps products of three clear of slow subnormal numbers."""
TRUSTED = 1e-70
"""Beside a scaled total this large, all that FLOOR drops is below rounding."""
NEGLIGIBLE = 60.0
"""2³⁰ terms this far below the largest in log weight are below rounding too."""


@kernel
def _best_thirds(ac: Floats, cb: Floats, out: Floats) -> None:
    for a in range(len(ac)):
        max_sum(ac, a * ac.shape[1], ac.shape[1], cb, out, a * out.shape[1])


def _weighted_product(weights: Floats, left: Floats, right: Floats) -> Floats:
    out = np.empty((len(left), right.shape[1]))
    for span in spans(len(left), (1 << 27) // right.size):
        np.matmul(left[span], right, out=out[span])
    out *= weights
    return out


class _Thirds:
    """log weight = constant + ab[a, b] + bc[b, c] + ac[a, c]."""

    def __init__(self, bias: Floats, matrix: Floats) -> None:
        count = len(bias)
        a, b, c = self.groups = np.split(np.arange(count), [count // 3, 2 * count // 3])
        # Values of ±½ keep the three tables' peaks closer together than 0 and 1 would.
        self.constant, bias = bias.sum() / 2 + matrix.sum() / 8, bias + matrix.sum(axis=1) / 2
        values = [configurations(len(group)) - 0.5 for group in self.groups]
        own = [x @ bias[g] + within(x, matrix[g][:, g]) for x, g in zip(values, self.groups, strict=True)]
        self.ab = values[0] @ matrix[a][:, b] @ values[1].T
        self.bc = values[1] @ matrix[b][:, c] @ values[2].T
        self.ac = values[0] @ matrix[a][:, c] @ values[2].T
        self.ab += own[0][:, None]
        self.bc += own[1][:, None]
        self.ac += own[2]

    def summed(self, moments: bool) -> tuple[float, list[Floats]]:
        """log Z and, if asked for, the probabilities of the pairs ab, bc and ac."""
        scale, factors = self.constant, []
        for table in (self.ab, self.bc, self.ac):
            pulse()
            peak = table.max()
            factor = table - peak
            if factor.min() < FLOOR:
                factor[factor < FLOOR] = -np.inf
            factors.append(np.exp(factor, out=factor))
            scale += peak
        ab, bc, ac = factors
        tables = [_weighted_product(ab, ac, bc.T)]
        if (total := tables[0].sum()) < TRUSTED:
            return self._summed_in_logs()
        if moments:
            tables += [_weighted_product(bc, ab.T, ac), _weighted_product(ac, ab, bc)]
        return scale + np.log(total), [np.divide(table, total, out=table) for table in tables if moments]

    def peaks(self) -> Floats:
        """For each a and b, the largest log weight over c, without the constant."""
        width = len(self.bc)
        cb, out = np.zeros((self.bc.shape[1], padded(width))), np.empty((len(self.ac), padded(width)))
        cb[:, :width] = self.bc.T
        for span in spans(len(out), (1 << 25) // cb.size):
            _best_thirds(self.ac[span], cb, out[span])
        return self.ab + out[:, :width]

    def completions(self, cells: Ints) -> Iterator[tuple[Ints, Ints, Floats]]:
        for span in spans(len(cells), (1 << 19) // self.bc.shape[1]):
            a, b = np.divmod(cells[span], len(self.bc))
            yield a, b, self.ab[a, b, None] + self.bc[b] + self.ac[a]

    def _summed_in_logs(self) -> tuple[float, list[Floats]]:
        """For weights so large and so frustrated that the product underflows."""
        peaks = self.peaks()
        peak, (ab, bc, ac) = peaks.max(), (np.zeros_like(table) for table in (self.ab, self.bc, self.ac))
        for a, b, logs in self.completions(np.flatnonzero(peaks >= peak - NEGLIGIBLE)):
            weights = np.exp(logs - peak)
            ab[a, b] = weights.sum(axis=1)
            np.add.at(bc, b, weights)
            np.add.at(ac, a, weights)
        total = ab.sum()
        return self.constant + peak + np.log(total), [ab / total, bc / total, ac / total]


def solve(machine: Machine, moments: bool) -> Moments:
    rows, count = machine.bias.shape
    matrix = machine.matrix(np.arange(count))
    found = Moments(np.empty(rows), np.zeros((rows, count)), np.zeros(len(machine.links)))
    for row in range(rows):
        thirds = _Thirds(machine.bias[row], matrix)
        found.log_totals[row], tables = thirds.summed(moments)
        if moments:
            (a, b, c), second = thirds.groups, np.empty((count, count))
            for table, pair in zip(tables, ((a, b), (b, c), (a, c)), strict=True):
                second[np.ix_(*[np.concatenate(pair)] * 2)] = second_moments(table)
            found.on[row] = second.diagonal()
            found.both[:] += second[tuple(machine.links.T)]
    return found


def rank(machine: Machine, count: int) -> Ranking:
    units = machine.bias.shape[1]
    thirds = _Thirds(machine.bias[0], machine.matrix(np.arange(units)))
    # Each of the best configurations completes one of the best cells.
    cells = largest(thirds.peaks(), count)
    logs = np.concatenate([logs for _, _, logs in thirds.completions(cells)])
    best = largest(logs, count)
    codes = cells[best // logs.shape[1]] * logs.shape[1] + best % logs.shape[1]
    return Ranking((codes[:, None] >> np.arange(units)[::-1]) & 1 == 1, thirds.constant + logs.ravel()[best])
