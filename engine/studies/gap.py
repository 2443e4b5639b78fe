"""Where the KL lies: in which steps of a sequence, or between which units."""

from dataclasses import dataclass

from ..base.arrays import Floats, Ints
from ..base.messages import Message
from ..runs.frame import Frame
from ..runs.subject import Memo, Subjects


@dataclass(frozen=True, eq=False)
class StepGaps:
    gaps: Floats
    """For each step, E_Q KL( Q(h_t | h_t₋₁) ‖ p(h_t | h_t₋₁, v) ). By the chain rule they sum to the KL."""
    cause: Message
    """Of an infinite one."""


@dataclass(frozen=True, eq=False)
class Missed:
    """Pairs of free units, with the correlation that Q misses most first."""

    pairs: Ints
    posterior: Floats
    q: Floats
    every_pair: bool
    """Whether all pairs were looked at, or only those that are linked."""

    @property
    def noticeable(self) -> int:
        """How many of the first pairs are missed by enough to show."""
        return int((abs(self.posterior - self.q) >= 0.005).sum())


@dataclass(frozen=True)
class LocateGap:
    def answer(self, frame: Frame, subjects: Subjects, memo: Memo) -> StepGaps | Missed:
        return subjects.shown().only(frame.document.selected, frame.document.data).gap(memo)
