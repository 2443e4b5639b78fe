"""Delimited text as a rectangle of cells, just as the file has them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...base.arrays import Ints
from ...base.memory import require_memory
from ...base.messages import InputError, say
from ...base.progress import pulse

MOST_ROWS, MOST_CELLS = 20_000_000, 50_000_000
BLOCK_CELLS, BYTES_PER_CELL = 20_000, 40
TEXT = np.dtypes.StringDType()
_NUMBER = r"[-+−]?[\d.,]*\d([eE][-+]?\d+)?"


@dataclass(frozen=True, eq=False)
class Grid:
    cells: NDArray[Any]
    """Text without stray spaces, or the numbers of an array."""
    widths: Ints
    """Each row's cells before it was padded."""
    delimiter: str | None = None
    """Empty for one column, and None if the cells do not come from text."""


def require_cells(count: int) -> None:
    if count > MOST_CELLS:
        raise InputError(say("The table has more than the limit of {most} cells.", most=MOST_CELLS))


def gathered(rows: Iterator[list[str]], expected: int, delimiter: str | None) -> Grid:
    blocks, widths, count, width, estimated_width = [], [], 0, 1, 0
    while block := list(islice(rows, max(1, min(BLOCK_CELLS // width, 10 * count + 10)))):
        pulse(min(count / max(expected, 1), 1.0))
        widths.append(np.fromiter(map(len, block), np.int32))
        count, width = count + len(block), max(width, int(widths[-1].max()))
        require_cells(max(count, expected) * width)
        if width > estimated_width:
            require_memory(BYTES_PER_CELL * max(count, expected) * (estimated_width := width))
        if widths[-1].min() < width:
            block = [row + [""] * (width - len(row)) for row in block]
        blocks.append(np.strings.strip(np.array(block, TEXT)))
    cells, at = np.empty((count, width), TEXT), 0
    for each in blocks:
        pulse()
        cells[at : at + len(each), : each.shape[1]] = each
        at += len(each)
    return Grid(cells, np.concatenate([np.zeros(0, np.int32), *widths]), delimiter)


def opening_lines(text: str) -> list[str]:
    """Enough to judge the file by."""
    lines = text[:200_000].splitlines()
    whole = lines[:-1] if len(text) > 200_000 and len(lines) > 1 else lines
    return [line for line in whole if line.strip()][:80]


def body_of(lines: list[str]) -> list[str]:
    """Without those that may be titles, a header or a footer."""
    return lines[(len(lines) + 2) // 4 : -2 if len(lines) > 11 else None]


def sniffed_delimiter(text: str) -> str:
    """A space stands for any run of them."""
    import clevercsv

    body = body_of(opening_lines(text))
    sample = "\n".join(line[:2000].replace("\0", "") for line in body) + "\n"
    dialect = clevercsv.Sniffer().sniff(sample, delimiters=[",", ";", "\t", "|", "，"])
    delimiter, words = (dialect and dialect.delimiter) or "", [line.split() for line in body]
    numbers = [bool(re.fullmatch(_NUMBER, word)) for line in words for word in line]
    aligned = len(set(map(len, words))) == 1 and len(words[0]) > 1 and delimiter != "\t"
    return " " if aligned and (all(numbers) or (any(numbers) and not delimiter)) else delimiter


def _records(text: str, delimiter: str) -> Iterable[list[str]]:
    lines = io.StringIO(text, newline="")
    if delimiter == " ":
        yield from (line.removeprefix("# ").replace('"', "").split() for line in lines)
        return
    reader, begun = csv.reader(lines, delimiter=delimiter or "\x1f", skipinitialspace=True), 0
    try:
        for record in reader:
            if reader.line_num > begun + 1 and record[-1].endswith(("\n", "\r")) and lines.tell() == len(text):
                raise csv.Error
            begun = reader.line_num
            # A line of spaces is blank, while "" is how one empty cell is written.
            yield [] if record == [""] and '"' not in text[max(lines.tell() - 4, 0) : lines.tell()][-3:] else record
    except csv.Error:
        raise InputError(
            say("Line {line} has a quote that is never closed, or an endless cell.", line=begun + 1)
        ) from None


def count_lines(text: str) -> int:
    rows = max(text.count("\n"), text.count("\r"))
    if rows > MOST_ROWS:
        raise InputError(say("The file has more than the limit of {most} lines.", most=MOST_ROWS))
    return rows


def from_text(text: str, delimiter: str) -> Grid:
    rows = count_lines(text)
    if delimiter:
        require_cells(rows * len(opening_lines(text)[-1].split()) if delimiter == " " else rows + text.count(delimiter))
    return gathered(iter(_records(text + "\n" * (not text.endswith(("\n", "\r"))), delimiter)), rows, delimiter)
