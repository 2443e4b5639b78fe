"""Cells as numbers, with either decimal mark and any grouping of thousands."""

import math
import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from ...base.messages import InputError, quoted, say
from ...model.editing.text import MISSING_MARKS, read_number
from ..choices import Unclear

NO_NUMBER = frozenset({"", "#n/a", "<na>", "n.a.", "-", "–", "—", ".", *MISSING_MARKS})
TRUTHS = {"true": 1.0, "false": 0.0}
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


def missing_codes(said: str | None) -> list[str]:
    """A comma separates codes only where it cannot be a decimal one."""
    return [] if said in (None, "none") else [code for code in re.split(r"[;\s]+|,(?!\d)", said or "") if code]


def coded_numbers(said: str | None) -> list[float]:
    return [read_cell(code, Marks(True, True)) for code in missing_codes(said) if is_number(code)]
