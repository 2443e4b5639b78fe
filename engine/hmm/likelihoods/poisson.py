"""Likelihoods of counts: one row for each distinct observation."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...arrays import Bools, Floats, Ints, weighted_log
from ...compiled.jit import kernel
from ...runs.progress import spans
from ..emissions.base import Values
from ..emissions.poisson import Poisson
from ..kernels.chain import table
from .base import VISITED, Likelihood


class Totals(NamedTuple):
    """States × dimensions, over the entries that were observed."""

    weights: Floats
    counts: Floats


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


class PoissonLikelihood(Likelihood):
    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.distinct, self.rows = values, np.arange(len(values), dtype=np.int32)
        if values.shape[1] == 1 and not (values >= len(values)).any():
            # Small counts repeat, and a row for each value is then far less work than a row for each step.
            self.rows = np.where(np.isnan(values[:, 0]), 0, values[:, 0] + 1).astype(np.int32)
            self.distinct = np.concatenate([[np.nan], np.arange(self.rows.max())])[:, None].copy()
            self.distinct.flags.writeable = False
        self.log_factorials = np.zeros(len(self.distinct))
        for span in spans(len(self.distinct), (1 << 19) // values.shape[1]):
            _log_factorials(self.distinct[span], self.log_factorials[span])
        self.constant = float(self.log_factorials[self.rows].sum())

    def log_table(self, emission: Poisson) -> tuple[Floats, Ints]:
        rates = emission.rates.copy()
        log_rates = np.log(rates, out=np.full_like(rates, -np.inf), where=rates > 0)
        logs = table(len(self.distinct), len(rates))
        for span in spans(len(self.distinct), (1 << 22) // rates.size):
            _log_masses(self.distinct[span], self.log_factorials[span], rates, log_rates, logs[span])
        return logs, self.rows

    def statistics(self, emission: Poisson, posterior: Floats) -> Totals:
        totals = Totals(np.zeros(emission.rates.shape), np.zeros(emission.rates.shape))
        for span in spans(len(self.values), (1 << 22) // emission.rates.size):
            _add_up(self.values[span], posterior[span], totals)
        return totals

    def expected_log(self, emission: Poisson, statistics: Totals) -> float:
        expected = float((statistics.weights * emission.rates).sum())
        return weighted_log(statistics.counts, emission.rates) - expected - self.constant

    def maximised(self, emission: Poisson, statistics: Totals, locked: dict[str, Bools]) -> Poisson:
        learning = (statistics.weights > VISITED) & ~locked["rates"]
        rates = np.divide(statistics.counts, statistics.weights, out=emission.rates.copy(), where=learning)
        return replace(emission, rates=rates)
