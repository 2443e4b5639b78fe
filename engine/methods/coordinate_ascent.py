"""Mean field for any family: a Q that is a product, improved one factor at a time or moved by hand."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Any, Generic, Protocol, Self, TypeVar

import numpy as np

from ..base.arrays import Floats, Ints
from ..base.messages import say
from ..model.document import Problem
from ..runs.algorithm import Iterative
from ..runs.evidence import Evidence, Mark
from ..runs.result import Stop
from .settling import MOVE_Q, dying_away, on_saddle

TOLERANCE = 1e-7
"""A sweep in which no probability moves by more has converged."""
MOST_MARKED, MARKED_SWEEPS = 16, 20
"""The curve has a point for each factor if there are no more than these, in the first sweeps."""


class ProductQ(Protocol):
    @property
    def model(self) -> Any: ...

    @property
    def factors(self) -> Floats:
        """The probabilities that make it up, for every row."""

    def with_factors(self, factors: Floats) -> Self: ...

    def improved(self, model: Any, steps: int | None) -> Self: ...

    def nudged(self, rng: np.random.Generator) -> Self:
        """Moved by about `settling.NUDGE`."""

    def bound(self) -> float:
        """The ELBO, less any constant."""


P = TypeVar("P", bound=ProductQ)


@dataclass(frozen=True, eq=False)
class Ascent(Generic[P]):
    q: P
    sweeps: int = 0


def _change(old: ProductQ, new: ProductQ) -> float:
    return float(np.abs(new.factors - old.factors).max())


class CoordinateAscent(Iterative[Ascent[P]]):
    """One step is a sweep, and its parts are the factors of the selected row."""

    step_name = say("sweeps")
    step_limit = 1000
    halts = True
    selected: int | slice
    """Where the selected row lies in the factors."""

    @abstractmethod
    def waiting(self, part: int) -> Ints | slice:
        """The selected row's factors that this part of a sweep has not reached."""

    @abstractmethod
    def evidence_of(self, state: Ascent[P], factors: Floats) -> Evidence:
        """Of the selected row, with these factors."""

    def advance(self, state: Ascent[P], steps: int) -> Ascent[P]:
        return Ascent(state.q.improved(state.q.model, steps), state.sweeps + steps)

    def verdict(self, before: Ascent[P], state: Ascent[P]) -> Stop | None:
        change = _change(before.q, state.q)
        if change <= TOLERANCE and dying_away(change, _change(state.q, state.q.improved(state.q.model, 1))):
            return "converged"
        return None

    def saddle(self, q: P) -> list[Problem]:
        if _change(q, q.improved(q.model, 1)) > TOLERANCE:
            return []
        nudged = q.nudged(np.random.default_rng(self.document.seed)).improved(q.model, None)
        return on_saddle(q.bound(), nudged.bound(), MOVE_Q)

    def has_stopped(self, before: Ascent[P] | None, state: Ascent[P], part: int) -> bool:
        return before is not None and part == self.parts and _change(before.q, state.q) <= TOLERANCE

    def with_selected(self, state: Ascent[P], selected: Floats) -> Ascent[P]:
        factors = state.q.factors.copy()
        factors[self.selected] = selected
        return replace(state, q=state.q.with_factors(factors))

    def part_way(self, before: Ascent[P] | None, state: Ascent[P], part: int) -> Floats:
        """The selected row's factors."""
        factors = state.q.factors[self.selected]
        if before is not None and part < self.parts:
            factors = factors.copy()
            factors[self.waiting(part)] = before.q.factors[self.selected][self.waiting(part)]
        return factors

    def as_it_stands(self, before: Ascent[P] | None, state: Ascent[P], part: int) -> Ascent[P]:
        """Part-way through a sweep, the other rows are as they were before it."""
        if before is None or part == self.parts:
            return state
        return self.with_selected(before, self.part_way(before, state, part))

    def halted(self, before: Ascent[P], state: Ascent[P], part: int) -> Ascent[P]:
        return self.with_selected(state, self.part_way(before, state, part))

    def marks(self, before: Ascent[P] | None, state: Ascent[P], *, shown: bool) -> list[Mark]:
        if not shown:
            return super().marks(before, state, shown=shown)
        fine = before is not None and self.parts <= MOST_MARKED and state.sweeps <= MARKED_SWEEPS
        marks = []
        for part in range(1 if fine else self.parts, self.parts + 1):
            factors = self.part_way(before, state, part)
            marks.append(Mark(part / self.parts - 1, self.evidence_of(state, factors), place=factors))
        return marks
