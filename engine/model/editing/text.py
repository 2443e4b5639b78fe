"""Numbers and blocks of numbers, as people type them and as spreadsheets copy them."""

import math
import re
import unicodedata

import numpy as np

from ...base.arrays import Floats
from ...base.fields import LARGEST_NUMBER
from ...base.messages import InputError, quoted, say

MISSING_MARKS = frozenset({"?", "na", "n/a", "nan", "null", "none"})
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")


def read_number(text: str) -> float:
    """Reads 0.25, 0,25, 1/4, 25% and −2.5e−1."""
    plain = unicodedata.normalize("NFKC", text).strip().replace("−", "-")
    if _THOUSANDS.fullmatch(plain):
        raise InputError(
            say(
                "{text} could mean {large} or {small}. Write one of those.",
                text=quoted(text),
                large=plain.replace(",", ""),
                small=plain.replace(",", "."),
            )
        )
    top, slash, bottom = plain.removesuffix("%").replace(",", ".").partition("/")
    try:
        value = float(top) / (float(bottom) if slash else 1.0) / (100.0 if plain.endswith("%") else 1.0)
    except (ValueError, ZeroDivisionError):
        value = math.nan
    if not math.isfinite(value):
        raise InputError(say("{text} is not a number.", text=quoted(text.strip())))
    if abs(value) > LARGEST_NUMBER:  # a document that held it could not be opened again
        raise InputError(say("A number lies outside ±1e100."))
    return value


def split_fields(line: str) -> list[str]:
    """The fields of a line. The first of tab, semicolon, space and comma that occurs separates them."""
    for separator in "\t;":
        if separator in line:
            return [part.strip() for part in line.split(separator)]
    if re.search(r",\s", line) or len(line.split()) == 1:
        return [part for part in re.split(r"[,\s]+", line) if part]
    return line.split()


def _is_number(text: str) -> bool:
    return bool(re.match(r"[-+−.,]*\d", text))


def read_block(text: str) -> Floats:
    """A rectangle of numbers from the clipboard. A header row or column of names is left out; an empty cell is 0."""
    lines = [line for line in re.sub(r"[][()]", "", text).splitlines() if line.strip()]
    lone_decimals = all(re.fullmatch(r"\s*[-+−]?\d+(,\d+)?%?\s*", line) for line in lines)
    rows = [[line.strip()] if lone_decimals else split_fields(line) for line in lines]
    if len(rows) > 1 and not any(map(_is_number, rows[0])):
        rows = rows[1:]
    if all(len(row) > 1 and row[0] and not _is_number(row[0]) for row in rows):
        rows = [row[1:] for row in rows]
    if not any(rows):
        raise InputError(say("There are no numbers to paste."))
    block = np.zeros((len(rows), len(rows[0])))
    for down, row in enumerate(rows):
        if len(row) != block.shape[1]:
            raise InputError(
                say(
                    "Pasted row {row} has {got} entries, but row 1 has {wanted}.",
                    row=down + 1,
                    got=len(row),
                    wanted=block.shape[1],
                )
            )
        for across, entry in enumerate(row):
            try:
                block[down, across] = read_number(entry) if entry else 0.0
            except InputError as error:
                raise InputError(
                    say(
                        "Pasted row {row}, column {column}: {cause}",
                        row=down + 1,
                        column=across + 1,
                        cause=error.message,
                    )
                ) from None
    return block
