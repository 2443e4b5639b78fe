"""The cells of a text, a workbook, an array or a data frame, just as it has them."""

import csv
import io
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from ...base import disk
from ...base.arrays import Ints
from ...base.memory import require_memory
from ...base.messages import InputError, say
from ...base.progress import pulse
from .lines import opening_lines, require_lines

MOST_CELLS = 50_000_000
BLOCK_ROWS, BYTES_PER_CELL = 2000, 40


@dataclass(frozen=True, eq=False)
class Grid:
    cells: pl.Series
    """Text without stray spaces, or the numbers of an array. Rows may differ in length, so they lie end to end."""
    starts: Ints
    widths: Ints
    """0 for a blank line."""
    delimiter: str | None = None
    """Empty for one column, and None if the cells do not come from text."""
    stride: int = 1
    """From a cell to its right-hand neighbour. A rectangle may lie column after column."""
    quoted: bool = False

    def __post_init__(self) -> None:
        require_cells(len(self.widths) * self.width)

    @cached_property
    def width(self) -> int:
        return int(self.widths.max(initial=1))

    @property
    def is_text(self) -> bool:
        return self.cells.dtype == pl.String

    def block(self, rows: Ints, columns: Sequence[int]) -> pl.Series:
        """Row after row, with empty cells past the end of one. The rows must be in order."""
        pulse()
        if len(columns) == 1 and self.stride > 1 and len(rows) and rows[-1] - rows[0] == len(rows) - 1:
            return self.cells.slice(self.stride * columns[0] + int(rows[0]), len(rows))
        chosen = np.asarray(columns)
        places, past = self.starts[rows, None] + self.stride * chosen, self.widths[rows, None] <= chosen
        if not past.any():
            return self.cells.gather(places.ravel())
        return self.cells.extend_constant("", 1).gather(np.where(past, len(self.cells), places).ravel())

    def words(self, rows: Ints, most: int | None = None) -> list[list[str]]:
        width = min(self.width, most or self.width)
        cells = as_text(self.block(rows, range(width))).to_list()
        return [cells[at : at + width] for at in range(0, len(cells), width)]


def require_cells(count: int) -> None:
    if count > MOST_CELLS:
        raise InputError(say("The table has more than the limit of {most} cells.", most=MOST_CELLS))


def as_text(cells: pl.Series) -> pl.Series:
    if cells.dtype.is_float():
        return cells.cast(pl.Float64).fill_nan(None).cast(pl.String).str.strip_suffix(".0").fill_null("")
    if cells.dtype == pl.Datetime:
        return cells.cast(pl.String).str.replace(r"\.0+($|\+)", "$1").str.strip_suffix(" 00:00:00").fill_null("")
    if cells.dtype.is_nested() or cells.dtype in (pl.Object, pl.Binary, pl.Duration):
        return pl.Series(["" if cell is None else str(cell) for cell in cells.to_list()], dtype=pl.String)
    return cells.cast(pl.String).fill_null("")


def from_rows(rows: Iterator[list[str]], delimiter: str | None) -> Grid:
    blocks, widths = [pl.Series(dtype=pl.String)], [0]
    while block := list(islice(rows, BLOCK_ROWS)):
        pulse()
        widths += map(len, block)
        blocks.append(pl.Series(list(chain.from_iterable(block)), dtype=pl.String))
    cells = pl.concat(blocks, rechunk=True).str.strip_chars()
    return Grid(cells, np.cumsum(widths)[:-1], np.array(widths[1:], int), delimiter, quoted=True)


def from_columns(columns: Sequence[pl.Series]) -> Grid:
    height = len(columns[0])
    require_cells(height * len(columns))
    cells = pl.concat(columns, rechunk=True).str.strip_chars()
    return Grid(cells, np.arange(height), np.full(height, len(columns)), stride=height)


def from_array(array: NDArray[Any]) -> Grid:
    require_cells(array.size)
    if array.dtype.kind in "iuU" and (array.dtype.kind == "U" or np.abs(array).max() > 2**53):
        return from_rows((list(map(str, row)) for row in array.tolist()), None)
    height, width = array.shape
    return Grid(pl.Series(array.astype(float).ravel()), width * np.arange(height), np.full(height, width))


def _records(text: str, delimiter: str) -> Iterator[list[str]]:
    lines = io.StringIO(text := text.removesuffix("\n") + "\n")
    reader, begun = csv.reader(lines, delimiter=delimiter, skipinitialspace=True), 0
    try:
        for record in reader:
            if reader.line_num > begun + 1 and record[-1].endswith("\n") and lines.tell() == len(text):
                raise csv.Error
            begun = reader.line_num
            # A line of spaces is blank, while "" is how one empty cell is written.
            yield [] if record == [""] and text[lines.tell() - 2] != '"' else record
    except csv.Error:
        cause = say("Line {line} has a quote that is never closed, or an endless cell.", line=begun + 1)
        raise InputError(cause) from None


def _split(content: bytes, delimiter: str, rows: int, separators: int) -> Grid:
    """Without regard to quotes. Polars reads a rectangle several times faster than it splits each line."""
    separator, width = delimiter or "\x1f", separators // rows + 1
    if delimiter != " " and len(separator.encode()) == 1 and 1 < width < rows and separators % rows == 0:
        with suppress(pl.exceptions.PolarsError):  # some line is longer than the first
            options: dict[str, Any] = {"infer_schema": False, "quote_char": None, "empty_string_is_null": False}
            table = pl.read_csv(content, has_header=False, separator=separator, **options)
            if table.shape == (rows, width):
                return Grid(pl.concat(table.get_columns()), np.arange(rows), np.full(rows, width), delimiter, rows)
    line = pl.col("line").str
    split = line.extract_all(r'"[^"]*"|\S+') if delimiter == " " else line.split(separator)
    lists = pl.scan_lines(content, name="line").select(split).collect().to_series()
    widths = lists.list.len().to_numpy().astype(np.int64)
    return Grid(lists.explode(empty_as_null=False).rechunk(), np.cumsum(widths) - widths, widths, delimiter)


def from_text(text: str, delimiter: str) -> Grid:
    """A space stands for any run of them."""
    text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    content, separator = text.encode(errors="replace"), delimiter or "\x1f"
    codes = np.frombuffer(content, np.uint8)
    rows = require_lines(int(np.count_nonzero(codes == ord("\n"))) + (not text.endswith("\n")))
    separators = int(np.count_nonzero(codes == separator.encode()[0]))
    count = rows * len(opening_lines(text)[-1].split()) if delimiter == " " else rows + separators
    require_cells(count)
    require_memory(BYTES_PER_CELL * count + 2 * len(content))
    grid = _split(content, delimiter, rows, separators)
    pulse()
    cells, alone = grid.cells, np.flatnonzero(grid.widths == 1)
    if not text.isascii() or any(space in text for space in {" ", "\t"} - {separator}):
        cells = cells.str.strip_chars()
    grid.widths[alone[(cells.gather(grid.starts[alone]) == "").to_numpy()]] = 0
    if quoted := '"' in text:
        bare = cells.str.strip_prefix('"').str.strip_suffix('"')
        halves = cells.str.len_bytes() - bare.str.len_bytes() == 1
        if delimiter != " " and (halves.any() or bare.str.contains('"', literal=True).any()):
            return from_rows(_records(text, separator), delimiter)  # quotes hold a separator or a line break
        cells = bare.str.strip_chars()
    return replace(grid, cells=cells, quoted=quoted)


def read_parquet(content: bytes) -> pl.DataFrame:
    try:
        table = pl.scan_parquet(io.BytesIO(content))
        cells = table.select(pl.len()).collect().item() * len(table.collect_schema())
        require_cells(cells)
        require_memory(BYTES_PER_CELL * cells)
        return table.collect().rename({"__index_level_0__": ""}, strict=False)
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException, OSError):
        raise disk.damaged() from None
