"""Likelihoods of counts: one row for each distinct observation."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...base.arrays import Bools, Floats, Ints, log, times_log, weighted_log
from ...base.progress import spans
from ...compiled.jit import kernel
from ...compiled.vectors import table
from ..base import Values
from ..poisson import LARGEST_RATE, Poisson, log_peaks, shortfalls
from .base import VISITED, Averages, Likelihood

LARGE_COUNT = 10_000
"""Up to here, the quick k log λ − λ − log k! is right to about 1e-11."""


class Totals(NamedTuple):
    """States × dimensions, over the entries that were observed."""

    weights: Floats
    counts: Floats


class Centred(NamedTuple):
    """Totals of large counts, taken about each state's own mean so that nothing large is subtracted later."""

    weights: Floats
    counts: Floats
    means: Floats
    excess: Floats
    """The weighted sum of the counts less those means, which is not 0 only because they are rounded."""
    expected_log: float
    """At rates equal to those means."""


@kernel
def _log_factorials(counts: Floats, out: Floats) -> None:
    for t in range(len(counts)):
        for count in counts[t]:
            if count > 1:
                out[t] += math.lgamma(count + 1)


@kernel
def _log_masses(counts: Floats, log_factorials: Floats, rates: Floats, log_rates: Floats, out: Floats) -> None:
    for t in range(len(counts)):
        for state in range(len(rates)):
            total = -log_factorials[t]
            for dimension in range(counts.shape[1]):
                count = counts[t, dimension]
                if count >= 0:  # false for a missing count
                    total += (count * log_rates[state, dimension] if count > 0 else 0.0) - rates[state, dimension]
            out[t, state] = total


@kernel
def _add_up(counts: Floats, posterior: Floats, totals: Totals) -> None:
    for t in range(len(counts)):
        for dimension in range(counts.shape[1]):
            if counts[t, dimension] >= 0:
                for state in range(posterior.shape[1]):
                    totals.weights[state, dimension] += posterior[t, state]
                    totals.counts[state, dimension] += posterior[t, state] * counts[t, dimension]


def _careful_log_masses(values: Floats, rates: Floats) -> Floats:
    """Steps × states, for counts of any size."""
    columns = np.ascontiguousarray(values.T)[:, None]  # steps last, because NumPy is slow along a short last axis
    counts = np.nan_to_num(columns)
    logs = log_peaks(counts) - shortfalls(counts, rates.T[:, :, None])
    return np.where(np.isnan(columns), 0.0, logs).sum(axis=0).T


class PoissonLikelihood(Likelihood[Poisson, Totals | Centred]):
    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.distinct, self.rows = values, np.arange(len(values), dtype=np.int32)
        if values.shape[1] == 1 and not (values >= len(values)).any():
            # Small counts repeat, and a row for each value is then far less work than a row for each step.
            self.rows = np.where(np.isnan(values[:, 0]), 0, values[:, 0] + 1).astype(np.int32)
            self.distinct = np.concatenate([[np.nan], np.arange(self.rows.max())])[:, None].copy()
            self.distinct.flags.writeable = False
        self.large = bool((self.distinct > LARGE_COUNT).any())
        self.log_factorials = np.zeros(len(self.distinct))
        for span in spans(len(self.distinct), (1 << 19) // values.shape[1]):
            _log_factorials(self.distinct[span], self.log_factorials[span])
        self.constant = float(self.log_factorials[self.rows].sum())

    def log_table(self, emission: Poisson) -> tuple[Floats, Ints]:
        rates = emission.rates.copy()
        logs = table(len(self.distinct), len(rates))
        if self.large:
            for span in spans(len(self.distinct), (1 << 14) // rates.size):
                logs[span] = _careful_log_masses(self.distinct[span], rates)
            return logs, self.rows
        log_rates = np.log(rates, out=np.full_like(rates, -np.inf), where=rates > 0)
        for span in spans(len(self.distinct), (1 << 22) // rates.size):
            _log_masses(self.distinct[span], self.log_factorials[span], rates, log_rates, logs[span])
        return logs, self.rows

    def statistics(self, emission: Poisson, posterior: Floats) -> Totals | Centred:
        totals = Totals(np.zeros(emission.rates.shape), np.zeros(emission.rates.shape))
        for span in spans(len(self.values), (1 << 22) // emission.rates.size):
            _add_up(self.values[span], posterior[span], totals)
        return self._centred(totals, posterior) if self.large else totals

    def _centred(self, totals: Totals, posterior: Floats) -> Centred:
        means, excess, expected = np.zeros_like(totals.counts), np.zeros_like(totals.counts), 0.0
        counted = totals.counts > 0
        means[counted] = np.maximum(totals.counts[counted] / totals.weights[counted], VISITED)
        for span in spans(len(self.values), (1 << 14) // means.size):
            excess += np.einsum("tk,tkd->kd", posterior[span], np.nan_to_num(self.values[span, None] - means))
            expected += float(times_log(posterior[span], _careful_log_masses(self.values[span], means)).sum())
        return Centred(*totals, means, excess, expected)

    def expected_log(self, emission: Poisson, statistics: Totals | Centred) -> float:
        rates = emission.rates
        if isinstance(statistics, Totals):
            return weighted_log(statistics.counts, rates) - float((statistics.weights * rates).sum()) - self.constant
        counted, means = statistics.counts > 0, statistics.means
        if not rates[counted].all():
            return -np.inf
        correction = statistics.excess[counted] @ (log(rates[counted]) - log(means[counted]))
        return statistics.expected_log - float((statistics.weights * shortfalls(means, rates)).sum() - correction)

    def maximised(self, emission: Poisson, statistics: Totals | Centred, locked: dict[str, Bools]) -> Poisson:
        learning = (statistics.weights > VISITED) & ~locked["rates"]
        weights = np.where(learning, statistics.weights, 1.0)
        if isinstance(statistics, Totals):
            best = statistics.counts / weights
        else:
            best = np.clip(statistics.means + statistics.excess / weights, 0.0, LARGEST_RATE)
        return replace(emission, rates=np.where(learning, best, emission.rates))

    def averages(self, emission: Poisson, statistics: Totals | Centred, locked: dict[str, Bools]) -> Averages:
        return Averages(statistics.counts, statistics.weights, ~locked["rates"])
