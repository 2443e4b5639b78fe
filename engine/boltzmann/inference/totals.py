"""The log of one row's sum of weights: exact where it can be, estimated where not, and slow work put off."""

import math

import numpy as np

from ...base.arrays import Floats, Ints, log_sum
from ...base.lazy import lazy
from ...base.messages import Message, say
from ...data.rows import Rows
from ...model.document import Problem
from ..model.machine import FREE, Boltzmann
from . import annealing
from .annealing import Estimate
from .clamped import Clamped
from .distributions import Factorised
from .modes import Modes
from .wiring import structure_of

QUICK_SECONDS = 0.03
MOST_SEARCHED_ROWS, BOUNDING_SWEEPS, BOUNDING_SECONDS = 256, 10, 0.3
BOUNDING_NANOSECONDS = 10_000_000
"""For one sweep of the rows that are weighed."""


def rows_bound(clamps: Ints, log_totals: Floats) -> float:
    """A lower bound on log Z. Distinct rows that leave the same units free share no configuration, so they add up."""
    groups: dict[bytes, dict[bytes, float]] = {}
    for row, free, log_total in zip(clamps, clamps == FREE, log_totals.tolist(), strict=True):
        groups.setdefault(free.tobytes(), {})[row.tobytes()] = log_total
    return max(float(log_sum(np.array(list(group.values())))) for group in groups.values())


class LogTotal:
    """With nothing clamped, this is log Z. `refine` may run on another thread: it only ever swaps in a whole answer."""

    def __init__(
        self, model: Boltzmann, clamps: Ints, seed: int, data: Rows | None = None, *, marginals: bool = False
    ) -> None:
        """`data`, which is for log Z alone, shows an estimate where weight may lie."""
        self.clamped, self._seed, self._marginals = Clamped(model, clamps), seed, marginals
        self.exact = self.clamped.summable
        self.quick = self.exact and self.clamped.seconds <= QUICK_SECONDS
        self._annealed: Estimate | None = None
        self._summed: float | None = None
        self._data, self._least = data, -np.inf
        self._heaviest = clamps[:0]

    @property
    def estimate(self) -> Estimate | None:
        return self._annealed and self._annealed.at_least(self._least)

    def at_least(self, bound: float) -> None:
        """Keeps an estimate from ever being under a proved lower bound, such as an ELBO."""
        self._least = max(self._least, bound)

    def covers(self, clamps: Ints, log_totals: Floats) -> None:
        """Keeps an estimate of log Z above these rows' sums, or bounds on them, and searches from the heaviest."""
        if self.exact:
            return
        self.at_least(rows_bound(clamps, log_totals))
        distinct = {clamps[row].tobytes(): row for row in np.argsort(-log_totals, kind="stable").tolist()}
        self._heaviest = np.concatenate([self._heaviest, clamps[list(distinct.values())[:MOST_SEARCHED_ROWS]]])

    @lazy
    def modes(self) -> Modes:
        model = self.clamped.model
        if self._data is not None and len(self._data):
            most = max(MOST_SEARCHED_ROWS, BOUNDING_NANOSECONDS // structure_of(model).sweep_nanoseconds)
            some = model.clamps(Rows(self._data.values[:: math.ceil(len(self._data) / most)]))
            if (rows := Clamped(model, some)).seconds <= BOUNDING_SECONDS:
                self.covers(some, rows.log_totals)
            else:
                self.covers(some, Factorised.flat(model, some, 0.5).improved(model, BOUNDING_SWEEPS).bounds(model))
        return annealing.modes_for(model, self.clamped.clamps, self._seed, self._heaviest)

    def anneal(self, temperatures: int) -> Estimate:
        """One round, even of a sum that could be exact."""
        model, clamps = self.clamped.model, self.clamped.clamps
        self._annealed = annealing.estimate(model, clamps, temperatures, self._seed, self.modes)
        return self._annealed.at_least(self._least)

    @property
    def next_round(self) -> int | None:
        return annealing.next_round(self.clamped.model, self.modes, self.estimate)

    @property
    def known(self) -> float | None:
        """The best value that needs no waiting."""
        if self.quick:
            self.refine()
        return self.estimate.value if self.estimate else self._summed

    @property
    def error(self) -> float | None:
        return self.estimate.error if self.estimate else None

    def refine(self) -> bool:
        if self.exact:
            if self._summed is not None:
                return False
            self._summed = float((self.clamped.sums if self._marginals else self.clamped).log_totals[0])
            return True
        if temperatures := self.next_round:
            self.anneal(temperatures)
        return temperatures is not None

    def final(self) -> float:
        while self.refine():
            pass
        assert self.known is not None
        return self.known

    def account(self, name: Message) -> Message:
        """Of a value that is estimated, or not known yet."""
        if self.estimate:
            return self.estimate.account(name)
        if not self.exact:
            return say("{name} is too large a sum, and is being estimated.", name=name)
        return say("{name} is being summed.", name=name)

    def problems(self, name: Message) -> list[Problem]:
        """An estimate that is still doubtful after its last round."""
        estimate = self.estimate
        if not estimate or estimate.trusted or self.next_round:
            return []
        return [Problem("warning", self.account(name))]
