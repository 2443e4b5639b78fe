"""Finds the table in a grid: below any titles and its header, and above any footer."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...base.arrays import Bools, Ints
from ...base.messages import InputError, Message, counted, quoted, say
from ...base.progress import spans
from ..choices import Choices, Unclear
from .grid import TEXT, Grid
from .needs import Needs
from .numbers import NO_NUMBER, is_number

SAMPLED_CELLS = 40_000
MOST_SAMPLED_ROWS = 400
MOST_FOOTER_ROWS = 6
_SUMMARY = re.compile(r"(grand )?(total|sum|mean|average)s?:?|summe|gesamt|合计|总计", re.IGNORECASE)
_NUMBER_LIKE = re.compile(r"[-+−]?(\d[^\W\d]?([\W\d]+[^\W\d]?)*|[Ii]nf(inity)?|∞)|#[A-Z/0]+[!?]")
GAP, VALUE, WORDS = range(3)


def _sampled(cells: NDArray[Any], rows: Ints) -> list[list[str]]:
    return cells[rows[: max(12, min(MOST_SAMPLED_ROWS, SAMPLED_CELLS // cells.shape[1]))]].astype(TEXT).tolist()


@dataclass(frozen=True, eq=False)
class Sheet:
    grid: Grid
    rows: Ints
    """Of the grid, those that hold observations."""
    names: tuple[str, ...]
    """Empty for a column that has none."""
    blank_rows: int = 0
    """Between the first observation and the last."""
    starts: Ints | None = None
    """Positions in `rows` at which blank rows begin a new sequence."""
    notes: tuple[Message, ...] = ()

    @property
    def has_header(self) -> bool:
        return any(self.names)

    @cached_property
    def sample(self) -> list[list[str]]:
        return _sampled(self.grid.cells, self.rows)

    def column(self, index: int) -> NDArray[Any]:
        cells, whole = self.grid.cells[:, index], self.rows[-1] - self.rows[0] == len(self.rows) - 1
        return cells[self.rows[0] : self.rows[-1] + 1] if whole else cells[self.rows]

    def title(self, column: int) -> str:
        return self.names[column] or str(column + 1)

    def place(self, position: int, column: int) -> Message:
        name = f"{column + 1} ({self.names[column]})" if self.names[column] else str(column + 1)
        return say("Row {row}, column {column}", row=str(self.rows[position] + 1), column=name)


def _looks_numeric(cell: str) -> bool:
    """Dates, mistyped numbers and a spreadsheet's errors too, since none is a heading."""
    return bool(_NUMBER_LIKE.fullmatch(cell[:24])) or is_number(cell)


def _kind(cell: str, needs: Needs) -> int:
    if cell.casefold() in NO_NUMBER:
        return GAP
    return VALUE if _looks_numeric(cell) or needs.resembles_symbol(cell) else WORDS


def _kinds(sample: list[list[str]], needs: Needs) -> Ints:
    """GAP, VALUE or WORDS for each cell, in the columns that mostly hold values."""
    known = {cell: _kind(cell, needs) for cell in {cell for row in sample for cell in row}}
    kinds = np.array([[known[cell] for cell in row] for row in sample])

    def typed() -> Bools:
        lower = kinds[len(kinds) // 2 :]
        return (lower == VALUE).sum(axis=0) > (lower == WORDS).sum(axis=0)

    if not typed().any():  # then a value is a word that comes again
        for column, words in enumerate(zip(*sample, strict=True)):
            times = Counter(map(str.casefold, words))
            kinds[[times[word.casefold()] > 1 for word in words] & (kinds[:, column] == WORDS), column] = VALUE
    return kinds[:, typed()]


def _is_numbered(sample: list[list[str]]) -> bool:
    """Whether the first row is 0, 1, 2, …, which is how pandas names columns that have no names."""
    indexed = not sample[0][0]
    first = sample[0][indexed:]
    if len(sample) < 2 or not first or first != [str(index) for index in range(len(first))]:
        return False
    if indexed:
        return sample[1][0] == "0"
    if len(first) <= 3 and any("." in cell for cell in sample[1]):
        cause = say("The first row, {row}, could be data or the numbers of the columns.", row=quoted(", ".join(first)))
        raise Unclear(cause, "header", {"yes": say("It is a header"), "no": say("It is data")})
    return len(first) > 3 and sample[1][0] != "1"


def _require_plain_heading(above: str, cell: str, needs: Needs) -> None:
    """In one column, a header under a title looks just like a first value that cannot be read."""
    if " " not in above if needs.symbols else re.search(r"\s-?\d[\d.,]*$", cell):
        cause = say("{cell} is not a value that the model takes. It could be a header.", cell=quoted(cell))
        raise Unclear(cause, "header", {"yes": say("It is a header")})


def _is_rule(sample: list[list[str]], row: int) -> bool:
    """Dashes under the header, for units that there are none of. In one column, a dash may be a missing value."""
    cells = sample[row] if row < len(sample) else []
    dashes = any(cells) and not "".join(cells).strip("-–—=_: ")
    return dashes and (len(cells) > 1 or sample.count(cells) == 1)


def _top(sample: list[list[str]], needs: Needs, wanted: str | None) -> tuple[int | None, int]:
    """The header's row, if there is one, and the first row of data."""
    kinds, filled = _kinds(sample, needs), [sum(map(bool, row)) for row in sample]
    width, names = max(filled[len(filled) // 2 :]), {name.casefold() for name in needs.names}
    values, words = (kinds == VALUE).any(axis=1), (kinds == WORDS).any(axis=1)

    def is_title(row: int) -> bool:
        return (
            filled[row] == 1 < width and _kind(sample[row][0], needs) == WORDS and (words[row] or not kinds[row].any())
        )

    def merit(row: int) -> tuple[bool, bool, int]:
        return any(cell.casefold() in names for cell in sample[row]), filled[row] == width, row

    above = [row for row in range(np.argmax(values & ~words)) if not values[row] and (words[row] or is_title(row))]
    headings, start = (
        [row for row in above if not is_title(row) and (filled[row] > 1 or width <= 2)],
        max(above, default=-1) + 1,
    )
    if wanted == "no":
        return None, headings[-1] if headings else start
    if headings:
        if width == 1 < len(headings) and not wanted:
            _require_plain_heading("".join(sample[headings[-2]]), "".join(sample[headings[-1]]), needs)
        return max(headings, key=merit), start + (not needs.symbols and _is_rule(sample, start))
    named = len(names) > 1 and names <= {cell.casefold() for cell in sample[start]}
    return (start, start + 1) if wanted == "yes" or named or _is_numbered(sample[start:]) else (None, start)


def _is_footer(row: list[str], numbered: bool) -> bool:
    """A note in the first column, or a total. In a table of one column it could be a mistyped value, and stays."""
    first = next(filter(None, row), "")
    note = not any(row[1:]) and (numbered or " " in first or not any(map(str.isalnum, first)))
    return len(row) > 1 and _kind(first, Needs()) == WORDS and (note or bool(_SUMMARY.fullmatch(first)))


def _blank_and_comments(grid: Grid) -> tuple[Bools, Bools]:
    blank, comments = np.empty((2, len(grid.cells)), bool)
    for span in spans(len(blank), 100_000 // grid.cells.shape[1]):
        cells = grid.cells[span]
        blank[span] = (cells == "").all(axis=1)
        comments[span] = np.strings.startswith(cells[:, 0], "# ")
    if grid.cells.shape[1] == 1 and grid.delimiter is not None:
        blank &= grid.widths == 0
    return blank, comments


def _names(grid: Grid, header: int, rows: Ints) -> tuple[str, ...]:
    names, width = [" ".join(name.split()) for name in grid.cells[header].tolist()], grid.widths[header]
    names[0] = names[0].removeprefix("# ")
    if (grid.widths[rows] == width + 1).all() and grid.cells[rows[0], width]:
        labels = grid.cells[rows[:MOST_SAMPLED_ROWS], 0].tolist()
        if labels == [str(number) for number in range(1, len(labels) + 1)]:  # R gives its row names no heading
            return ("", *names[:-1])
    _require_width(grid, rows, width)
    return tuple(names)


def _require_width(grid: Grid, rows: Ints, width: int) -> None:
    longer = rows[grid.widths[rows] > width]
    if len(longer := longer[(grid.cells[longer, width:] != "").any(axis=1)]):
        cause = say(
            "Row {row} has {got} cells, and the table has {width} columns.",
            row=str(longer[0] + 1),
            got=int(grid.widths[longer[0]]),
            width=int(width),
        )
        hint = say("{cause} A decimal comma needs quotes, or semicolons between the cells.", cause=cause)
        raise InputError(hint if grid.delimiter == "," else cause)


def find_table(grid: Grid, needs: Needs, choices: Choices) -> Sheet:
    unnamed = ("",) * grid.cells.shape[1]
    if grid.cells.dtype.kind != "T":
        return Sheet(grid, np.arange(len(grid.cells)), unnamed)
    blank, comments = _blank_and_comments(grid)
    if not len(rows := np.flatnonzero(~blank)):
        raise InputError(say("The file is empty."))
    header, start = _top(_sampled(grid.cells, rows), needs, choices.header)
    header, titles, rows = None if header is None else rows[header], start - (header is not None), rows[start:]
    if not len(rows := rows[~comments[rows]]):
        raise InputError(say("There is a header, but no data under it."))
    notes = [
        counted(titles, say("1 row above the table is left out."), say("{n} rows above the table are left out."))
    ] * (titles > 0)
    numbered, end = _looks_numeric(grid.cells[rows[0], 0]), len(rows)
    while end > max(1, len(rows) - MOST_FOOTER_ROWS) and _is_footer(grid.cells[rows[end - 1]].tolist(), numbered):
        end -= 1
    if footers := len(rows) - end:
        notes.append(
            counted(footers, say("1 row below the table is left out."), say("{n} rows below the table are left out."))
        )
    rows = rows[:end]
    gaps = rows[0] + np.flatnonzero(blank[rows[0] : rows[-1]])
    names = unnamed if header is None else _names(grid, header, rows)
    starts = np.unique(np.searchsorted(rows, gaps)) if choices.blank_rows == "split" else None
    if choices.blank_rows == "missing":
        rows = np.union1d(rows, gaps)
    return Sheet(grid, rows, names, len(gaps), starts, tuple(notes))


def require_rectangle(sheet: Sheet) -> None:
    """Without a header, the usual row sets the width."""
    if not sheet.has_header and sheet.grid.delimiter is not None:
        _require_width(sheet.grid, sheet.rows, int(np.bincount(sheet.grid.widths[sheet.rows])[1:].argmax()) + 1)
