"""Chosen cells, or the words of a text, as a document's data."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...base.arrays import Floats, Ints
from ...base.fields import suggestion
from ...base.messages import InputError, Message, quoted, say
from ...catalogue import family_of, holder_of
from ...data.columns import REAL, Column
from ...data.sequences import MISSING, require_within_limit
from ...data.symbols import MOST_SYMBOLS, Symbols, loosely
from ...data.table import DataTable
from ...emissions.vectors import MOST_DIMENSIONS, default_features
from ...model.document import Document
from .needs import Needs
from .numbers import missing_codes

NO_SYMBOL = frozenset({"", "?", "na", "n/a", "nan", "#n/a", "<na>", "null"})
"""Fewer than for numbers, since “none” or “-” may well be a category."""
Place = Callable[[int], Message]


def at(place: Message, cause: Message) -> Message:
    return say("{place}: {cause}", place=place, cause=cause)


def for_numbers(names: Sequence[str]) -> Document:
    if len(names) > MOST_DIMENSIONS:
        raise InputError(say("A new model takes at most {most} columns, not {n}.", most=MOST_DIMENSIONS, n=len(names)))
    size, named = len(names), all(names) and len(set(names)) == len(names)
    features = tuple(names) if named else default_features(size)
    return holder_of(tuple(map(Column, features)))


def named_after(document: Document, names: Sequence[str]) -> Document:
    """Dimensions that have no names of their own take the columns'."""
    if not names or len({*names, ""}) <= len(names) or Needs.of(document).names != default_features(len(names)):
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


def symbols_in(
    words: list[str], positions: Ints, document: Document | None, place: Place, missing: str | None = None
) -> tuple[Document, Ints]:
    """Of cells that are given as positions among their words. Without a document, one is made that has those."""
    require_within_limit(len(positions))
    gaps = missing_codes(missing)
    words = ["" if word in gaps else word for word in words]
    document = document or _for_symbols(words)
    needs = Needs.of(document)
    assert needs.symbols
    codes = [needs.code(word) for word in words]
    if None in codes:
        word, known = words[codes.index(None)], needs.symbols.names
        cause = say("{symbol} is not one of the symbols. {hint}", symbol=quoted(word), hint=suggestion(word, known))
        raise InputError(at(place(int(np.argmax(positions == codes.index(None)))), cause))
    return document, np.array([*codes, MISSING], np.int32)[positions]


def holding(document: Document, sequences: list[NDArray[Any]]) -> Document:
    whole = Needs.of(document).sequences
    return family_of(document).with_data(document, sequences if whole else np.concatenate(sequences))


def require_support(values: Floats, needs: Needs, place: Callable[[int, int], Message]) -> None:
    for index, found in enumerate(values.T):
        support = needs.support(index)
        if support is not REAL and (wrong := ~(support.allows(found) | np.isnan(found))).any():
            word = repr(float(found[wrong][0])).removesuffix(".0")
            cause = say("Expected {what}, but found {found}.", what=support.description, found=quoted(word))
            raise InputError(at(place(int(wrong.argmax()), index), cause))


def with_table(document: Document, table: DataTable) -> Document:
    return replace(document, data=replace(document.data, table=table))


def true_to_table(document: Document) -> Document:
    """A dimension gives up a name that belongs to another of the table's columns, and takes its own column's."""
    table, names = document.data.table, Needs.of(document).names
    assert table
    others = {column.name for column in table.columns if column.role != "observed"}
    own = {column.feeds: column.name for column in table.having("observed") if column.feeds in others and column.name}
    renamed = tuple(own.get(name, name) for name in names)
    if not own or len(set(renamed)) < len(names):
        return document
    document = replace(document, model=family_of(document).named_after(document.model, renamed))
    now = dict(zip(names, Needs.of(document).names, strict=True))
    columns = tuple(replace(column, feeds=now.get(column.feeds, column.feeds)) for column in table.columns)
    return with_table(document, replace(table, columns=columns))
