"""Finds the table in a grid: below any titles, comments and its header, and above any footer."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import polars as pl

from ...base.arrays import Bools, Ints
from ...base.messages import InputError, Message, counted, quoted, say
from ..choices import Choices, Unclear
from .grid import Grid, as_text, from_columns
from .lines import COMMENT
from .needs import Needs
from .numbers import NO_NUMBER, Marks, is_number, read_cell

SAMPLED_CELLS, MOST_SAMPLED_ROWS = 40_000, 400
MOST_FOOTER_ROWS, FEWEST_COMPARED_ROWS = 10, 5
_SUMMARY = re.compile(
    r"(grand )?(total|sum|mean|average|avg|median|min(imum)?|max(imum)?|sd|std|st ?dev|sem|count)s?\.?:?"
    r"|summe|gesamt|合计|总计",
    re.IGNORECASE,
)
_SUBTOTAL = r"(?i). (sub)?total$|^subtotal"
_NUMBER_LIKE = re.compile(r"[-+−<>]?(\d[^\W\d]?([\W\d]+[^\W\d]?)*|[Ii]nf(inity)?|∞)|#[A-Z/0]+[!?]")
_UNIT = re.compile(r"[(\[].*|\W+|\S*[/%°³²]\S*|yyyy.*|[kcm]?[mgs][23]?|min|hz|deg|pp[mb]|cms|cfs")
_NO_READING = re.compile(r"missing|unknown|error|nil|no data|not \w+|n\.?d\.?|bdl|<\s*[a-z]+", re.IGNORECASE)
GAP, VALUE, WORDS = range(3)


def _sampled(grid: Grid, rows: Ints) -> list[list[str]]:
    return grid.words(rows[: max(12, min(MOST_SAMPLED_ROWS, SAMPLED_CELLS // grid.width))])


@dataclass(frozen=True, eq=False)
class Sheet:
    grid: Grid
    rows: Ints
    """Of the grid, those that hold observations."""
    names: tuple[str, ...]
    """Empty for a column that has none."""
    blank: Ints | None = None
    """Of the grid, the rows without a filled cell that lie among the others."""
    starts: Ints | None = None
    """Positions in `rows` at which a new sequence begins, whatever the columns say."""
    notes: tuple[Message, ...] = ()

    @property
    def has_header(self) -> bool:
        return any(self.names)

    @cached_property
    def sample(self) -> list[list[str]]:
        return _sampled(self.grid, self.rows)

    def filled(self, column: int) -> list[str]:
        """The first cells that are not empty."""
        return [row[column] for row in self.sample if row[column]]

    def column(self, index: int) -> pl.Series:
        return self.grid.block(self.rows, [index])

    def title(self, column: int) -> str:
        return self.names[column] or str(column + 1)

    def place(self, position: int, column: int) -> Message:
        name = f"{column + 1} ({self.names[column]})" if self.names[column] else str(column + 1)
        return say("Row {row}, column {column}", row=str(self.rows[position] + 1), column=name)

    def with_blank_rows(self, meaning: str) -> "Sheet":
        assert self.blank is not None
        if meaning == "missing":
            return replace(self, rows=np.union1d(self.rows, self.blank))
        return replace(self, starts=np.searchsorted(self.rows, self.blank)) if meaning == "split" else self


def _kind(cell: str, needs: Needs) -> int:
    """Dates, mistyped numbers and a spreadsheet's errors count as values, since none is a heading."""
    if cell.casefold() in NO_NUMBER:
        return GAP
    numeric = _NUMBER_LIKE.fullmatch(cell[:24]) or is_number(cell)
    return VALUE if numeric or needs.resembles_symbol(cell) else WORDS


def _kinds(sample: list[list[str]], needs: Needs) -> tuple[Ints, Bools]:
    """GAP, VALUE or WORDS for each cell, and the columns that mostly hold values."""
    known = {cell: _kind(cell, needs) for cell in {cell for row in sample for cell in row}}
    kinds = np.array([[known[cell] for cell in row] for row in sample])

    def typed() -> Bools:
        lower = kinds[len(kinds) // 2 :]
        return (lower == VALUE).sum(axis=0) > (lower == WORDS).sum(axis=0)

    if not typed().any():  # then a value is a word that comes again
        for column, words in enumerate(zip(*sample, strict=True)):
            times = Counter(map(str.casefold, words))
            kinds[[times[word.casefold()] > 1 for word in words] & (kinds[:, column] == WORDS), column] = VALUE
    return kinds, typed()


def _is_numbered(sample: list[list[str]]) -> bool:
    """Whether the first row is 0, 1, 2, …, which is how pandas names columns that have no names."""
    indexed = not sample[0][0]
    first = sample[0][indexed:]
    if len(sample) < 2 or not first or first != [str(index) for index in range(len(first))]:
        return False
    if indexed:
        return sample[1][0] == "0"
    if len(first) <= 3 and any("." in cell for cell in sample[1]):
        raise _header_or_data(first)
    return len(first) > 3 and sample[1][0] != "1"


def _require_plain_first_row(sample: list[list[str]], typed: Bools) -> None:
    """Columns may be headed by rising whole numbers, such as years, that are unlike the values under them."""
    numbers = [[_plain_number(cell) for cell in np.array(row)[typed][:20]] for row in sample[:100]]
    if len(numbers) < FEWEST_COMPARED_ROWS or not typed.any():
        return
    first, rest = np.array(numbers[0]), np.array(numbers[1:])
    if np.isnan(first).any() or np.isnan(rest).all(axis=0).any() or (first % 1).any() or (np.diff(first) <= 0).any():
        return
    low, high = np.nanmin(rest, axis=0), np.nanmax(rest, axis=0)
    unlike = ((rest % 1 > 0).mean(axis=0) > 0.8) | (np.maximum(low - first, first - high) > high - low)
    if unlike.all() if len(first) > 1 else (sample[0] == ["0"] and low[0] > 0 and (np.diff(rest[:, 0]) != 1).any()):
        raise _header_or_data(sample[0])


def _plain_number(cell: str) -> float:
    return read_cell(cell, Marks(True, True)) if is_number(cell) else np.nan


def _header_or_data(row: list[str]) -> Unclear:
    cause = say("The first row, {row}, could be data or the numbers of the columns.", row=quoted(", ".join(row)))
    return Unclear(cause, "header", {"yes": say("It is a header"), "no": say("It is data")})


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


def _top(sample: list[list[str]], needs: Needs, choices: Choices) -> tuple[int | None, int]:
    """The header's row, if there is one, and the first row of data."""
    (kinds, typed), filled = _kinds(sample, needs), [sum(map(bool, row)) for row in sample]
    width = max(filled[len(filled) // 2 :])
    names = {str(name).casefold() for name in (*needs.names, *(choices.columns or ()))}
    values, words = (kinds[:, typed] == VALUE).any(axis=1), (kinds[:, typed] == WORDS).any(axis=1)
    clean = int(np.argmax(values & ~words))
    # A row whose label comes again in the data is data, whatever its other cells hold.
    labels = {(at, cell) for row in np.flatnonzero(values)[: 100 * bool(clean)] for at, cell in enumerate(sample[row])}
    labels = {(at, cell) for at, cell in labels if not typed[at] and _kind(cell, Needs()) == WORDS}
    above = range(next((row for row in range(clean) if labels & {*enumerate(sample[row])} and row), clean))

    def is_title(row: int) -> bool:
        return filled[row] == 1 < width and kinds[row, 0] == WORDS and (0, sample[row][0]) not in labels

    def merit(row: int) -> tuple[bool, bool, bool, int]:
        cells = [cell.casefold() for cell in sample[row] if cell]
        plain = len(set(cells)) == len(cells) and not any(map(_UNIT.fullmatch, cells))
        return bool(names.intersection(cells)), filled[row] >= width - (not sample[row][0]), plain, row

    wordy = [row for row in above if words[row] and not values[row]]
    # A word for no reading can head a column, but under a heading it is a first value that the user must explain.
    while (
        len(wordy) > 1
        and any(map(_NO_READING.fullmatch, np.array(sample[wordy[-1]])[typed]))
        and not is_title(wordy[-2])
    ):
        wordy.pop()
    headings = [row for row in wordy if not is_title(row) and (filled[row] > 1 or width <= 2)]
    # Under a header, a row with nothing in the columns of values is a missing observation, and no title.
    start = max(wordy if headings else [row for row in above if is_title(row)], default=-1) + 1
    if choices.header == "no":
        return None, headings[-1] if headings else start
    if not headings:
        named = len(needs.names) > 1 and {*map(str.casefold, needs.names)} <= {*map(str.casefold, sample[start])}
        is_header = choices.header == "yes" or named or _is_numbered(sample[start:])
        if not is_header and not needs.symbols:
            _require_plain_first_row(sample[start:], typed)
        return (start, start + 1) if is_header else (None, start)
    if len(headings) > 1 and not choices.header and (width == 1 or (needs.symbols and typed.sum() == 1)):
        before, last = (" ".join(np.array(sample[row])[typed | (width == 1)]) for row in headings[-2:])
        _require_plain_heading(before, last, needs)
    return max(headings, key=merit), start + (not needs.symbols and _is_rule(sample, start))


def _is_footer(row: list[str], opening: str) -> bool:
    """A note in the first column, or a total. In a table of one column it could be a mistyped value, and stays."""
    first = next(filter(None, row), "")
    longer = first.count(" ") > opening.count(" ") or ": " in first
    note = not any(row[1:]) and (_kind(opening, Needs()) == VALUE or longer or not any(map(str.isalnum, first)))
    return len(row) > 1 and _kind(first, Needs()) == WORDS and (note or bool(_SUMMARY.fullmatch(first)))


def _is_bare_total(grid: Grid, rows: Ints) -> bool:
    """Whether the last row has no label, and holds only the sums of its columns, as a spreadsheet's AutoSum leaves."""
    if len(rows) < FEWEST_COMPARED_ROWS:
        return False
    (before, last) = grid.words(rows[-2:])
    if not (filled := [column for column, cell in enumerate(last) if cell]) or not all(
        is_number(last[n]) for n in filled
    ):
        return False
    if len(filled) == sum(map(bool, before)) and (grid.width > 1 or len(rows) < 2 * FEWEST_COMPARED_ROWS):
        return False
    for column in filled[:5]:
        total = _plain_number(last[column])
        if abs(total) <= abs(_plain_number(before[column])):
            return False
        values = (
            grid.block(rows[:-1], [column]).str.replace(",", ".").cast(pl.Float64, strict=False).fill_null(0).to_numpy()
        )
        if (
            not np.isfinite(values).all()
            or np.count_nonzero(values) < 4
            or not np.isclose(values.sum(), total, 1e-9, 0)
        ):
            return False
    return True


def _end(grid: Grid, rows: Ints, firsts: pl.Series) -> int:
    end, last = len(rows), grid.words(rows[-MOST_FOOTER_ROWS:])
    while end > 1 and last and _is_footer(row := last.pop(), firsts[int(rows[0])]):
        if row[0] and (firsts.gather(rows[: end - 1]) == row[0]).any():  # a label, beside a missing value
            break
        end -= 1
    return end - _is_bare_total(grid, rows[:end])


def _require_width(grid: Grid, rows: Ints, width: int) -> None:
    longer = rows[grid.widths[rows] > width]
    if len(longer) and len(found := (grid.block(longer, range(width, grid.width)) != "").arg_true()):
        row = longer[found[0] // (grid.width - width)]
        cause = say(
            "Row {row} has {got} cells, and the table has {width} columns.",
            row=str(row + 1),
            got=int(grid.widths[row]),
            width=int(width),
        )
        hint = say("{cause} A decimal comma needs quotes, or semicolons between the cells.", cause=cause)
        raise InputError(hint if grid.delimiter == "," else cause)


def require_rectangle(sheet: Sheet) -> None:
    """Without a header, the usual row sets the width."""
    if not sheet.has_header and sheet.grid.delimiter is not None:
        _require_width(sheet.grid, sheet.rows, int(np.bincount(sheet.grid.widths[sheet.rows])[1:].argmax()) + 1)


def _names(grid: Grid, header: int, rows: Ints) -> tuple[str, ...]:
    names, width = [" ".join(name.split()) for name in grid.words(np.array([header]))[0]], grid.widths[header]
    if (grid.widths[rows] == width + 1).all() and (opening := _sampled(grid, rows))[0][width]:
        labels = [row[0] for row in opening]
        counting = labels == [str(number) for number in range(1, len(labels) + 1)]
        if counting or (len(set(labels)) == len(labels) and (grid.quoted or grid.delimiter != ",")):
            return ("", *names[:-1])  # R gives its row names no heading
    _require_width(grid, rows, width)
    if rows[0] > header + 1 and (under := grid.words(rows[:1] - 1)[0])[0] and not any(under[1:]) and width > 2:
        names[0] = under[0]  # pandas puts the name of its index on a row of its own
    return tuple(names)


def _names_in_comment(grid: Grid, comment: int, rows: Ints) -> tuple[str, ...]:
    """NumPy writes the header as a comment. Any other comment is unlikely to have a word for each column."""
    first, *rest = grid.words(np.array([comment]))[0][: grid.widths[comment]]
    names = [*filter(None, [first.lstrip("# ")]), *rest] if grid.delimiter == " " else [first.lstrip("# "), *rest]
    fits = len(names) == grid.widths[rows[0]] and not any(map(is_number, names))
    return (*names, *[""] * (grid.width - len(names))) if fits else ("",) * grid.width


def _left_out(count: int, where: Message, first: list[str]) -> Message:
    words = quoted(" ".join(filter(None, first)))
    if count == 1:
        return say("1 row {where} is left out: {words}.", where=where, words=words)
    return say("{n} rows {where} are left out, beginning with {words}.", n=count, where=where, words=words)


def find_table(grid: Grid, needs: Needs, choices: Choices) -> Sheet:
    everything, names = np.arange(len(grid.widths)), ("",) * grid.width
    if not grid.is_text:
        return Sheet(grid, everything, names)
    firsts = grid.block(everything, [0])
    blank = (firsts == "").to_numpy(writable=True)
    if (unfilled := np.flatnonzero(blank & (grid.widths > 0))).size:
        filled = (grid.block(unfilled, range(grid.width)) != "").to_numpy().reshape(-1, grid.width).any(axis=1)
        blank[unfilled] = ~filled & (grid.width > 1)
    comments = firsts.str.starts_with("#").to_numpy(writable=True) & (needs.symbols is None or not needs.is_value("#"))
    comments[comments] = firsts.filter(comments).str.contains(COMMENT).to_numpy()
    if grid.delimiter != " ":  # hashtags, or a column that is called #
        comments[comments] = firsts.filter(comments).str.starts_with("# ").to_numpy() | (grid.widths[comments] == 1)
    if not len(rows := np.flatnonzero(~blank & ~comments)):
        raise InputError(say("The file is empty."))
    heading, start = _top(_sampled(grid, rows), needs, choices)
    if start == len(rows):
        raise InputError(say("There is a header, but no data under it."))
    header, end = None if heading is None else int(rows[heading]), start + _end(grid, rows[start:], firsts)
    titles, footers, rows = rows[:start][rows[:start] != header], rows[end:], rows[start:end]
    subtotals = rows[:0]
    if len(footers) and grid.width > 1:  # a spreadsheet that adds those also adds a grand total
        labelled = firsts.gather(rows).str.contains(_SUBTOTAL).to_numpy()
        subtotals, rows = (rows[labelled], rows[~labelled]) if not labelled.all() else (subtotals, rows)
    if header is not None:
        names = _names(grid, header, rows)
    elif rows[0] and comments[rows[0] - 1] and choices.header != "no":
        names = _names_in_comment(grid, rows[0] - 1, rows)
        comments[rows[0] - 1] = not any(names)
    parts = (titles, say("above the table")), (subtotals, say("of subtotals")), (footers, say("below the table"))
    notes = [_left_out(len(part), where, grid.words(part[:1])[0]) for part, where in parts if len(part)]
    if count := int(comments.sum()):
        notes.append(counted(count, say("1 comment is left out."), say("{n} comments are left out.")))
    top = rows[0] if header is None else max([header, *titles]) + 1
    gaps = top + np.flatnonzero(blank[top : rows[-1]])
    if grid.width > 1:  # a blank line under the header is only spacing
        gaps = gaps[(gaps > rows[0]) | (grid.widths[gaps] > 0)]
    return Sheet(grid, rows, names, gaps if len(gaps) else None, notes=tuple(notes))


def of_columns(parts: list[list[tuple[str, Any]]]) -> Sheet:
    """Of data frames, one under another."""
    names = [[name for name, _ in part] for part in parts]
    if unlike := [number for number, each in enumerate(names, 1) if each != names[0]]:
        raise InputError(say("Data frame {n} does not have the columns of the first.", n=unlike[0]))
    heights = [{len(column) for _, column in part} for part in parts]
    if any(len(each) != 1 or 0 in each for each in heights):
        raise InputError(say("The table is empty, or its columns differ in length."))
    texts = [[as_text(pl.Series(column, strict=False)) for _, column in part] for part in parts]
    grid = from_columns([pl.concat(pieces) for pieces in zip(*texts, strict=True)])
    starts = np.cumsum([min(each) for each in heights[:-1]]) if len(parts) > 1 else None
    return Sheet(grid, np.arange(len(grid.widths)), tuple(names[0]), starts=starts)
