"""What a model needs of a table."""

from dataclasses import dataclass
from difflib import get_close_matches

import numpy as np

from ...catalogue import family_of
from ...data.columns import REAL, Support
from ...data.sequences import MISSING, Sequences
from ...data.symbols import Symbols
from ...model.document import Document
from .numbers import NO_NUMBER, Marks, is_number, read_cell

MOST_COMPARED_SYMBOLS = 200
DIGITS = {"true": "1", "false": "0"}


@dataclass(frozen=True)
class Needs:
    """With no names, there is no model yet, and any columns will do."""

    names: tuple[str, ...] = ()
    """One for each value column."""
    symbols: Symbols | None = None
    sequences: bool = True
    supports: tuple[Support, ...] = (REAL,)
    """For each value column of numbers."""

    @classmethod
    def of(cls, document: Document | None) -> "Needs":
        if document is None:
            return cls()
        columns = [column for column in family_of(document).columns(document.model) if column.role == "observed"]
        symbols = next((column.support for column in columns if isinstance(column.support, Symbols)), None)
        supports = tuple(column.support for column in columns if isinstance(column.support, Support))
        names = tuple(column.name for column in columns)
        return cls(names, symbols, isinstance(document.data, Sequences), supports or (REAL,))

    def support(self, index: int) -> Support:
        """Of a value column. A line that holds several observations goes round the columns again."""
        return self.supports[index % len(self.supports)]

    def code(self, cell: str) -> int | None:
        """pandas writes 3 as 3.0 beside a gap, R writes 1 as TRUE, and a guard against formulas writes + as '+."""
        assert self.symbols
        for spelling in (cell, cell.removesuffix(".0"), cell.removeprefix("'"), DIGITS.get(cell.lower(), cell)):
            if (code := self.symbols.code(spelling)) is not None:
                return code
        return MISSING if cell.casefold() in ("#n/a", "<na>") else None

    def is_gap(self, cell: str) -> bool:
        return self.code(cell) == MISSING if self.symbols else cell.casefold() in NO_NUMBER

    def is_value(self, cell: str) -> bool:
        if self.symbols:
            return self.code(cell) is not None
        return is_number(cell) and bool(self.support(0).allows(np.array(read_cell(cell, Marks(True, False)))))

    def resembles_symbol(self, cell: str) -> bool:
        """So that a misspelt first value is reported, rather than taken for a header."""
        if not self.symbols:
            return False
        some = self.symbols.names[:MOST_COMPARED_SYMBOLS]
        return self.is_value(cell) or bool(get_close_matches(cell.lower(), [each.lower() for each in some], 1, 0.75))
