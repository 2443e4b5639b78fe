"""Chosen cells, or the words of a text, as a document's data."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...base.arrays import Floats, Ints
from ...base.fields import suggestion
from ...base.messages import InputError, Message, quoted, say
from ...base.progress import spans
from ...catalogue import family_of, holder_of
from ...data.columns import Column
from ...data.sequences import MISSING, require_within_limit
from ...data.symbols import MOST_SYMBOLS, Symbols, loosely
from ...emissions.vectors import MOST_DIMENSIONS, default_features
from ...model.document import Document
from ..choices import Choices
from .grid import TEXT
from .needs import Needs
from .numbers import BadCell, Marks, decimal_mark, read_column
from .sheet import Sheet

NO_SYMBOL = frozenset({"", "?", "na", "n/a", "nan", "#n/a", "<na>", "null"})
"""Fewer than for numbers, since “none” or “-” may well be a category."""
MOST_MARKED_CELLS = 2000
Place = Callable[[int], Message]


def _at(place: Message, cause: Message) -> Message:
    return say("{place}: {cause}", place=place, cause=cause)


def _indexed(cells: NDArray[Any]) -> tuple[list[str], Ints]:
    """The different words in order of first use, and each cell's position among them."""
    index: dict[str, int] = {}
    codes = np.empty(len(cells), np.int32)
    for span in spans(len(cells), 20_000):
        codes[span] = [index.setdefault(word, len(index)) for word in cells[span].astype(TEXT).tolist()]
    return list(index), codes


def for_numbers(names: Sequence[str]) -> Document:
    if len(names) > MOST_DIMENSIONS:
        raise InputError(say("A new model takes at most {most} columns, not {n}.", most=MOST_DIMENSIONS, n=len(names)))
    size, named = len(names), all(names) and len(set(names)) == len(names)
    features = tuple(names) if named else default_features(size)
    return holder_of(tuple(map(Column, features)))


def named_after(document: Document, names: Sequence[str]) -> Document:
    """Dimensions that have no names of their own take the columns'."""
    if not names or len({*names, ""}) <= len(names):
        return document
    return replace(document, model=family_of(document).named_after(document.model, tuple(names)))


def _for_symbols(words: Sequence[str]) -> Document:
    spelling = {loosely(word): word for word in reversed(words) if loosely(word) not in NO_SYMBOL}
    if not 0 < len(spelling) <= MOST_SYMBOLS:
        raise InputError(
            say("A model has from 1 to {most} symbols, and the data has {n}.", most=MOST_SYMBOLS, n=len(spelling))
        )
    symbols = tuple(spelling[key] for key in sorted(spelling, key=lambda key: (len(key) * key.isdigit(), key)))
    return holder_of((Column("symbol", Symbols(symbols)),))


def symbols_in(cells: NDArray[Any], document: Document | None, place: Place) -> tuple[Document, Ints]:
    """Without a document, one is made that has the symbols of the cells."""
    require_within_limit(len(cells))
    words, positions = _indexed(cells)
    document = document or _for_symbols(words)
    needs = Needs.of(document)
    assert needs.symbols
    codes = [needs.code(word) for word in words]
    if None in codes:
        word, known = words[codes.index(None)], needs.symbols.names
        cause = say("{symbol} is not one of the symbols. {hint}", symbol=quoted(word), hint=suggestion(word, known))
        raise InputError(_at(place(int(np.argmax(positions == codes.index(None)))), cause))
    return document, np.array([*codes, MISSING], np.int32)[positions]


def _marked(cells: NDArray[Any]) -> list[str]:
    found: list[str] = []
    for span in spans(len(cells), 20_000):
        some = cells[span]
        found += some[(np.strings.find(some, ",") >= 0) | (np.strings.find(some, ".") >= 0)][:200].tolist()
        if len(found) > MOST_MARKED_CELLS:
            break
    return found


def _marks(sheet: Sheet, column: int, choices: Choices) -> Marks:
    """From the column itself, or else from the rest of the table."""
    delimiter, mark = sheet.grid.delimiter, choices.decimal
    if mark is None and sheet.grid.cells.dtype.kind == "T" and (marked := _marked(sheet.column(column))):
        mark = decimal_mark(marked) or decimal_mark(cell for row in sheet.sample[:50] for cell in row[:50])
    # A workbook's own numbers are spelled with points, while semicolons suggest a country that groups with them.
    point = delimiter is None or (mark == "point" if mark else None if delimiter == ";" else True)
    return Marks(point, mark == "comma" if mark else None)


def numbers_in(sheet: Sheet, columns: Sequence[int], needs: Needs, choices: Choices) -> Floats:
    values = np.empty((len(sheet.rows), len(columns)))
    for index, column in enumerate(columns):
        cells = sheet.column(column)
        try:
            values[:, index] = found = read_column(cells, _marks(sheet, column, choices))
        except BadCell as bad:
            bad.error.message = _at(sheet.place(bad.index, column), bad.error.message)
            bad.error.args = (bad.error.message,)
            raise bad.error from None
        if (wrong := ~(needs.support(index).allows(found) | np.isnan(found))).any():
            position = int(wrong.argmax())
            cause = say(
                "Expected {what}, but found {found}.",
                what=needs.support(index).description,
                found=quoted(cells[position]),
            )
            raise InputError(_at(sheet.place(position, column), cause))
    return values


def grouped(sheet: Sheet, column: int | None, values: NDArray[Any]) -> list[NDArray[Any]]:
    """Sequences in order of their first rows. An empty cell continues the one above, as under a merged cell."""
    if column is None:
        return [values] if sheet.starts is None else np.split(values, sheet.starts)
    names, codes = _indexed(sheet.column(column))
    first: dict[str, int] = {}
    keys = (loosely(name).removesuffix(".0").removesuffix(".") or name for name in names)
    codes = np.array([first.setdefault(key, code) for code, key in enumerate(keys)])[codes]
    if "" in names:
        if names[0] == "":
            raise InputError(_at(sheet.place(0, column), say("The first row names no sequence.")))
        codes = codes[np.maximum.accumulate(np.where(codes == names.index(""), 0, np.arange(len(codes))))]
    order = np.argsort(codes, kind="stable")
    return np.split(values[order], np.flatnonzero(np.diff(codes[order])) + 1)


def holding(document: Document, sequences: list[NDArray[Any]]) -> Document:
    whole = Needs.of(document).sequences
    return family_of(document).with_data(document, sequences if whole else np.concatenate(sequences))
