"""What a model needs of a table."""

from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches

import numpy as np

from ...base.arrays import Bools, Floats
from ...base.messages import SILENCE, Message, say
from ...boltzmann.model.machine import Boltzmann
from ...data.sequences import MISSING
from ...emissions.categorical import Categorical
from ...emissions.numeric import Numeric
from ...emissions.poisson import Poisson
from ...hmm.model.hmm import Hmm
from ...model.document import Model
from .numbers import NO_NUMBER, Marks, is_number, read_cell

MOST_COMPARED_SYMBOLS = 200


@dataclass(frozen=True)
class Needs:
    """With no names, there is no model yet, and any columns will do."""

    names: tuple[str, ...] = ()
    """One for each value column."""
    symbols: Categorical | None = None
    sequences: bool = True
    allows: Callable[[Floats], Bools] = lambda values: np.ones(values.shape, bool)
    allowed: Message = SILENCE

    @classmethod
    def of(cls, model: Model | None) -> "Needs":
        if isinstance(model, Boltzmann):
            low = model.low
            allowed = say("{low} or 1", low=int(low))
            return cls(model.names[: model.visible], None, False, lambda values: np.isin(values, (low, 1)), allowed)
        if not isinstance(model, Hmm):
            return cls(("v",), sequences=False) if model else cls()
        emission = model.emission
        if isinstance(emission, Categorical):
            return cls(("symbol",), emission)
        assert isinstance(emission, Numeric)
        if isinstance(emission, Poisson):
            allowed = say("a count")
            return cls(emission.features, allows=lambda values: (values >= 0) & (values % 1 == 0), allowed=allowed)
        return cls(emission.features)

    def code(self, cell: str) -> int | None:
        """pandas writes the symbol 3 as 3.0 beside a gap, and a guard against formulas writes + as '+."""
        assert self.symbols
        for spelling in (cell, cell.removesuffix(".0"), cell.removeprefix("'")):
            if (code := self.symbols.code(spelling)) is not None:
                return code
        return MISSING if cell.casefold() in ("#n/a", "<na>") else None

    def is_gap(self, cell: str) -> bool:
        return self.code(cell) == MISSING if self.symbols else cell.casefold() in NO_NUMBER

    def is_value(self, cell: str) -> bool:
        if self.symbols:
            return self.code(cell) is not None
        return is_number(cell) and bool(self.allows(np.array(read_cell(cell, Marks(True, False)))))

    def resembles_symbol(self, cell: str) -> bool:
        """So that a misspelt first value is reported, rather than taken for a header."""
        if not self.symbols:
            return False
        some = self.symbols.symbols[:MOST_COMPARED_SYMBOLS]
        return self.is_value(cell) or bool(get_close_matches(cell.lower(), [each.lower() for each in some], 1, 0.75))
