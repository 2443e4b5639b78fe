"""Likelihoods of symbols: one row for each symbol, after a row for a missing observation."""

from dataclasses import replace

import numpy as np

from ...base.arrays import Bools, Floats, Ints, log, weighted_log
from ...compiled.jit import kernel
from ...compiled.vectors import LANES, add, aligned_zeros, load, padded, store, table
from ...model.editing.rows import refilled
from ...runs.cores import in_pieces
from ..base import Values
from ..categorical import Categorical
from .base import Likelihood


@kernel
def _count(rows: Ints, posterior: Floats, counts: Floats) -> None:
    states, width = posterior.shape[1], counts.shape[1]
    for t in range(len(rows)):
        for lane in range(0, width, LANES):
            at = rows[t] * width + lane
            store(counts, at, add(load(counts, at), load(posterior, t * states + lane)))


class CategoricalLikelihood(Likelihood[Categorical, Floats]):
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

        def count(span: slice) -> Floats:
            counts = aligned_zeros(symbols + 1, padded(states))
            _count(self.rows[span], posterior[span], counts)
            return counts

        # With few steps to each symbol, a table for each piece would cost more than the counting.
        pieces = in_pieces(count, len(self.rows), (2 + states / 3) * (len(self.rows) > 100 * symbols))
        return np.sum(pieces, axis=0)[1:, :states].T.copy()

    def expected_log(self, emission: Categorical, statistics: Floats) -> float:
        return weighted_log(statistics, emission.probabilities)

    def maximised(self, emission: Categorical, statistics: Floats, locked: dict[str, Bools]) -> Categorical:
        return replace(emission, probabilities=refilled(emission.probabilities, statistics, locked["emission"]))

    def padded(self, statistics: Floats, count: float) -> Floats:
        return statistics + count

    def counted(self, statistics: Floats) -> dict[str, Floats]:
        return {"emission": statistics}
