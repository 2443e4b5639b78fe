"""Likelihoods of symbols: one row for each symbol, after a row for a missing observation."""

from dataclasses import replace

import numpy as np

from ...arrays import Bools, Floats, Ints, log, weighted_log
from ...compiled.jit import kernel
from ...compiled.vectors import LANES, add, load, padded, store
from ...editing.rows import refilled
from ..emissions.base import Values
from ..emissions.categorical import Categorical
from ..kernels.chain import table
from .base import Likelihood


@kernel
def _count(rows: Ints, posterior: Floats, counts: Floats) -> None:
    states, width = posterior.shape[1], counts.shape[1]
    for t in range(len(rows)):
        for lane in range(0, width, LANES):
            at = rows[t] * width + lane
            store(counts, at, add(load(counts, at), load(posterior, t * states + lane)))


class CategoricalLikelihood(Likelihood):
    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.rows = values + np.int32(1)

    def log_table(self, emission: Categorical) -> tuple[Floats, Ints]:
        states, symbols = emission.probabilities.shape
        logs = table(symbols + 1, states)
        logs[0], logs[1 : symbols + 1] = 0.0, log(emission.probabilities.T)
        return logs, self.rows

    def statistics(self, emission: Categorical, posterior: Floats) -> Floats:
        """States × symbols: expected counts."""
        states, symbols = emission.probabilities.shape
        counts = np.zeros((symbols + 1, padded(states)))
        _count(self.rows, posterior, counts)
        return counts[1:, :states].T.copy()

    def expected_log(self, emission: Categorical, statistics: Floats) -> float:
        return weighted_log(statistics, emission.probabilities)

    def maximised(self, emission: Categorical, statistics: Floats, locked: dict[str, Bools]) -> Categorical:
        return replace(emission, probabilities=refilled(emission.probabilities, statistics, locked["emission"]))
