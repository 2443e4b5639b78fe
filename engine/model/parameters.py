"""A named table of numbers and the values that it may take. Files, tables, locks and ranges derive from this."""

import math
import sys
from dataclasses import dataclass, replace

from ..base.arrays import Bools, Floats
from ..base.fields import LARGEST_NUMBER
from ..base.messages import Message, say


@dataclass(frozen=True)
class Constraint:
    rule: Message
    """What a value that breaks it is told."""
    lowest: float
    highest: float
    strict: bool = False
    """Whether the lowest value itself is ruled out."""
    simplex: bool = False
    """Whether each row sums to 1."""

    def allows(self, values: Floats) -> Bools:
        above = values > self.lowest if self.strict else values >= self.lowest
        return above & (values <= self.highest)

    @property
    def reaches_zero(self) -> bool:
        """Whether 0 is a boundary that a value can sit on, and so rule some data out."""
        return self.lowest == 0 and not self.strict

    def moved(self, value: float, step: float, scale: float) -> float:
        """Any step stays inside: along the line in units of `scale`, in logarithms, or in log odds."""
        if self.lowest < 0:
            return min(max(value + step * scale, self.lowest), self.highest)
        grown = value * math.exp(step)
        if self.highest == 1:
            return grown / (grown + 1 - value)
        return min(max(grown, sys.float_info.min), self.highest) if value else 0.0


LARGEST_VALUE = 100 * LARGEST_NUMBER
"""EM can leave a mean beyond the largest observation."""
ANY_NUMBER = Constraint(say("A number lies outside ±1e100."), -LARGEST_VALUE, LARGEST_VALUE)
ABOVE_ZERO = Constraint(say("This number must be greater than 0."), 0, LARGEST_VALUE, strict=True)
CHANCE = Constraint(say("A probability lies between 0 and 1."), 0, 1)
SHARES = replace(CHANCE, simplex=True)


@dataclass(frozen=True)
class Parameter:
    name: str
    """Of the attribute that holds it, and in a file."""
    title: Message
    constraint: Constraint
    symbol: str = ""
    """In formulas."""
    usual: float | None = None
    """If it has this, a file may leave it out, and a column that has it in every state is not counted as free."""
    table: str = ""
    """The key of its table and its locks, if that is not its name."""

    @property
    def key(self) -> str:
        return self.table or self.name
