"""A model and its data, in the one form that every recursion reads."""

from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats, Ints, log
from ...compiled.vectors import aligned, padded

WORK_PER_CALL = 1 << 26
"""Multiplications in one call of a kernel: about 10 ms, between which a run can be cancelled."""
MOST_TINY_MOVES = 2000


class Chain(NamedTuple):
    log_start: Floats
    log_end: Floats
    """Zeros without an end state."""
    log_moves: Floats
    """From × to, widened to whole vectors with −∞."""
    log_arrivals: Floats
    """To × from, likewise."""
    log_emitted: Floats
    """Rows × states, with spare rows. Step t has the log likelihoods of row rows[t]."""
    rows: Ints
    offsets: Ints

    @property
    def states(self) -> int:
        return len(self.log_start)

    @property
    def steps(self) -> int:
        return len(self.rows)

    @property
    def steps_per_call(self) -> int:
        return max(16, WORK_PER_CALL // (self.states * padded(self.states) + 64))

    @property
    def step_nanoseconds(self) -> float:
        """Roughly what one step of a recursion takes."""
        return 14 + self.states * padded(self.states) / 12

    @property
    def tiny(self) -> bool:
        """So small that it can do without the fast paths, which a first launch then need not compile."""
        return self.steps * self.states**2 <= MOST_TINY_MOVES

    def between(self, begin: int, stop: int) -> "Chain":
        """Some of the steps. A sequence that is cut begins or ends there."""
        inside = self.offsets[(begin < self.offsets) & (self.offsets < stop)]
        return self._replace(rows=self.rows[begin:stop], offsets=np.concatenate([[begin], inside, [stop]]) - begin)

    def log_joints(self, paths: Ints) -> Floats:
        """Of one sequence, for paths on the last axis."""
        logs = self.log_start[paths[..., 0]] + self.log_end[paths[..., -1]]
        moves, emitted = self.log_moves[paths[..., :-1], paths[..., 1:]], self.log_emitted[self.rows, paths]
        return logs + (moves.sum(axis=-1) + emitted.sum(axis=-1))

    def reversed(self) -> "Chain":
        """Time run backwards, so that the forward recursion gives β."""
        offsets = np.ascontiguousarray(self.steps - self.offsets[::-1])
        rows = self.rows[::-1].copy()
        return Chain(self.log_end, self.log_start, self.log_arrivals, self.log_moves, self.log_emitted, rows, offsets)


def widened(matrix: Floats, filler: float) -> Floats:
    wide = aligned(len(matrix), padded(matrix.shape[1]))
    wide[:, : matrix.shape[1]], wide[:, matrix.shape[1] :] = matrix, filler
    return wide


def make_chain(
    start: Floats, moves: Floats, end: Floats | None, log_emitted: Floats, rows: Ints, offsets: Ints
) -> Chain:
    log_moves = log(moves)
    log_end = np.zeros(len(start)) if end is None else log(end)
    return Chain(
        log(start),
        log_end,
        widened(log_moves, -np.inf),
        widened(log_moves.T, -np.inf),
        log_emitted,
        rows,
        offsets.copy(),
    )


class Impossible(Exception):
    """No path can emit the data up to this position, or, if `at_end`, none can end there."""

    def __init__(self, position: int, at_end: bool) -> None:
        super().__init__(position, at_end)
        self.position, self.at_end = position, at_end
