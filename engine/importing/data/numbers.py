"""Cells as numbers, with either decimal mark and any grouping of thousands."""

import math
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...base.arrays import Floats
from ...base.messages import InputError, quoted, say
from ...base.progress import spans
from ...model.editing.text import MISSING_MARKS, read_number
from ..choices import Unclear

NO_NUMBER = frozenset({"", "#n/a", "<na>", "n.a.", "-", "–", "—", ".", *MISSING_MARKS})
TRUTHS = {"true": 1.0, "false": 0.0}
_USUAL_GAPS = ("", "NA", "?")
_EITHER = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(?P<group>[.,'’ ])(\d{2,3}(?P=group))*\d{3}((?!(?P=group))[.,]\d*)?")


class Marks(NamedTuple):
    """Whether the mark in 1.120, and in 1,120, is a decimal one. None if nothing says."""

    point: bool | None
    comma: bool | None


def _plain(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).replace("−", "-").lstrip("'").strip(" $€£¥")


def read_cell(cell: str, marks: Marks) -> float:
    plain = _plain(cell)
    if (word := plain.casefold()) in NO_NUMBER or word in TRUTHS:
        return TRUTHS.get(word, math.nan)
    if _EITHER.fullmatch(plain):
        mark = plain[-4]
        small, large = plain.replace(mark, "."), plain.replace(mark, "")
        if (decimal := marks.point if mark == "." else marks.comma) is None:
            cause = say("{text} could mean {large} or {small}.", text=quoted(cell), large=large, small=small)
            point, comma = (small, large) if mark == "." else (large, small)
            answers = {"point": say("It is {n}", n=point), "comma": say("It is {n}", n=comma)}
            raise Unclear(cause, "decimal", answers)
        return float(small if decimal else large)
    if grouped := _GROUPED.fullmatch(plain):
        return float(plain.replace(grouped["group"], "").replace(",", "."))
    if "/" in plain:  # in a table that is a date
        raise InputError(say("{text} is not a number.", text=quoted(cell)))
    return read_number(plain)


def is_number(cell: str) -> bool:
    try:
        return not math.isnan(read_cell(cell, Marks(True, True)))
    except InputError:
        return False


def decimal_mark(cells: Iterable[str]) -> str | None:
    """ "point" or "comma", if the numbers that can be read in only one way agree on it."""
    found = set()
    for plain in (_plain(cell) for cell in cells if "." in cell or "," in cell):
        if not _EITHER.fullmatch(plain) and is_number(plain):
            last = max(",.", key=plain.rfind)
            found.add("point" if (last == ".") == (plain.count(last) == 1) else "comma")
    return found.pop() if len(found) == 1 else None


class BadCell(Exception):
    def __init__(self, index: int, error: InputError) -> None:
        self.index, self.error = index, error


def _at_once(cells: NDArray[Any], marks: Marks) -> Floats | None:
    """Clean numbers need no Python loop."""
    if not marks.point and (np.strings.find(cells, ".") >= 0).any():
        return None
    cells = np.strings.replace(cells, ",", ".") if marks.comma else cells.copy()
    for gap in _USUAL_GAPS:
        cells[cells == gap] = "nan"
    with suppress(ValueError), np.errstate(over="ignore"):
        if not np.isinf(values := cells.astype(float)).any():
            return values
    return None


def read_column(cells: NDArray[Any], marks: Marks) -> Floats:
    """Raises `BadCell`."""
    if cells.dtype.kind != "T":
        return cells.astype(float)
    values = np.empty(len(cells))
    for span in spans(len(cells), 10_000):
        if (clean := _at_once(cells[span], marks)) is not None:
            values[span] = clean
            continue
        words, known = cells[span].tolist(), {}
        for word in dict.fromkeys(words):
            try:
                known[word] = read_cell(word, marks)
            except InputError as error:
                raise BadCell(span.start + words.index(word), error) from None
        values[span] = [known[word] for word in words]
    return values
