"""Edits to a model's make-up: its symbols, kind of emission, end state and template."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...base.fields import Field
from ...base.messages import InputError, quoted, say
from ...data.sequences import MISSING, BadObservation, Sequences
from ...data.symbols import MOST_SYMBOLS
from ...data.table import DataTable, TableColumn, with_rows
from ...emissions.base import Emission
from ...emissions.kinds import EMISSIONS
from ...emissions.numeric import Numeric
from ...emissions.vectors import MOST_DIMENSIONS, default_features
from ...model import terms
from ...model.document import free_name
from ...model.editing import rows
from .hmm import END, MOST_STATES, Hmm, HmmDocument, Lock

TEMPLATES = {"full": say("Fully connected"), "left-to-right": say("Left to right")}
STAYING = 0.8


def set_symbols(document: HmmDocument, symbols: Sequence[str]) -> HmmDocument:
    """Symbols that stay keep their numbers. New names replace the dropped ones in order; any more are added."""
    model, data = document.model, document.data
    old = model.emission
    names = Field(list(symbols)).names(MOST_SYMBOLS)
    if not names:
        raise InputError(say("There must be at least one symbol."))
    known, wanted = {symbol: index for index, symbol in enumerate(old.names)}, set(names)
    dropped = iter([index for symbol, index in known.items() if symbol not in wanted])
    sources = [known[name] if name in known else next(dropped, None) for name in names]
    for index in dropped:
        if (uses := np.flatnonzero(data.values == index)).size:
            raise InputError(
                say(
                    "{symbol} cannot go while the data uses it, first at {place}.",
                    symbol=quoted(old.names[index]),
                    place=terms.place(data, *data.locate(int(uses[0]))),
                )
            )
    new_index = {source: index for index, source in enumerate(sources) if source is not None}
    table = np.full((len(model.names), len(names)), 1 / len(names))
    kept = rows.normalised(model.tables["emission"].values[:, list(new_index)])
    table[:, list(new_index.values())] = kept * (len(new_index) / len(names))
    table[~table.any(axis=1)] = 1.0
    recode = np.array([*(new_index.get(index, MISSING) for index in range(len(old.names))), MISSING], np.int32)
    locks = frozenset(
        lock._replace(column=new_index[lock.column]) if lock.table == "emission" and lock.column is not None else lock
        for lock in model.locks
        if lock.table != "emission" or lock.column is None or lock.column in new_index
    )
    model = replace(
        model, emission=old.with_names(names).with_table("emission", rows.normalised(table), model.names), locks=locks
    )
    return replace(document, model=model, data=replace(data, values=recode[data.values]), typed=())


def _with_emission(document: HmmDocument, emission: Emission, data: Sequences) -> HmmDocument:
    locks = frozenset(lock for lock in document.model.locks if lock.table in ("start", "transition"))
    return replace(document, model=replace(document.model, emission=emission, locks=locks), data=data, typed=())


def _keeping_name(old: Emission, new: Emission, data: Sequences) -> tuple[Emission, Sequences]:
    """Symbols have no place for the name of their column, so the table holds it meanwhile."""
    if isinstance(new, Numeric) and not isinstance(old, Numeric) and data.table:
        names = tuple(column.name for column in data.table.having("observed") if column.name)
        return new.with_names(names) if len(names) == 1 else new, data
    if (
        isinstance(old, Numeric)
        and not isinstance(new, Numeric)
        and not data.table
        and old.names != default_features(1)
    ):
        column = TableColumn(old.names[0], "observed", feeds=old.names[0])
        return new, replace(data, table=with_rows(DataTable((column,), np.zeros(0, int)), np.arange(len(data.values))))
    return new, data


def set_kind(document: HmmDocument, kind: str, *, keep_data: bool = True) -> HmmDocument:
    """Changes the kind of emission. Raises `BadObservation` if the data cannot be read as that kind."""
    old, count = document.model.emission, len(document.model.names)
    if kind == old.kind:
        return document
    data = document.data if keep_data else Sequences.of([document.data.values[:0]])
    try:
        emission, values = EMISSIONS[kind].converted(old, data.values, count)
    except BadObservation as error:
        raise terms.placed(error, data) from None
    emission, data = _keeping_name(old, emission, data)
    changed = _with_emission(document, emission, replace(data, values=values))
    return changed if keep_data else replace(changed, selected=0)


def set_features(document: HmmDocument, features: Sequence[str]) -> HmmDocument:
    """Renames the dimensions or, while there is no data, changes their number."""
    old, data = document.model.emission, document.data
    assert isinstance(old, Numeric)
    names = Field(list(features)).names(MOST_DIMENSIONS)
    if len(names) == len(old.features):
        return replace(document, model=replace(document.model, emission=old.with_names(names)))
    if not names:
        raise InputError(say("There must be at least one dimension."))
    if len(data.values):
        raise InputError(
            say("Each observation has {n} numbers. Clear the data first to change that.", n=len(old.features))
        )
    values = np.zeros((0, len(names)))
    emission = old.spaced_over(names, values, len(document.model.names)).with_shape(old.chosen_shape)
    return _with_emission(document, emission, replace(data, values=values))


def set_shape(document: HmmDocument, shape: str) -> HmmDocument:
    model = document.model
    # Another shape gives the later tables other rows or columns.
    reshaped = model.emission.table_keys[1:]
    locks = frozenset(lock for lock in model.locks if lock.table not in reshaped or lock == Lock(lock.table))
    return replace(document, model=replace(model, emission=model.emission.with_shape(shape), locks=locks))


def set_end_state(document: HmmDocument, present: bool) -> HmmDocument:
    """A new end state starts with the probability that gives sequences the length they have."""
    model = document.model
    if present == (model.end is not None):
        return document
    if present:
        ending = 1 / max(document.data.lengths.mean() or 10, 2)
        exits = np.column_stack([model.moves * (1 - ending), np.where(model.moves.any(axis=1), ending, 1.0)])
    else:
        exits = rows.normalised(model.moves)
    locks = frozenset(lock for lock in model.locks if lock.column != END)
    return replace(document, model=replace(model, locks=locks).with_table("transition", exits), typed=())


def from_template(document: HmmDocument, template: str, count: int) -> HmmDocument:
    """New states and arrows for the same data: TEMPLATES, or "mixture"."""
    if not 1 <= count <= MOST_STATES:
        raise InputError(say("A model can have from 1 to {most} states.", most=MOST_STATES))
    old = document.model
    names = list(old.names[:count])
    while len(names) < count:
        names.append(free_name("S", names))
    start = np.full(count, 1 / count)
    transition = np.where(np.eye(count, dtype=bool), STAYING, (1 - STAYING) / max(count - 1, 1))
    if template == "left-to-right":
        start = np.eye(1, count)[0]
        leaving = min(0.5, count / (document.data.lengths.mean() or 5 * count))
        transition = (1 - leaving) * np.eye(count) + leaving * np.eye(count, k=1)
    emission = old.emission.afresh(document.data.values, count, np.random.default_rng(document.seed))
    moves = None if template == "mixture" else rows.normalised(transition)
    model = Hmm(tuple(names), tuple(range(count)), start, moves, emission)
    data = replace(document.data, pins=tuple(pin for pin in document.data.pins if pin.state < count))
    changed = replace(document, model=model, data=data, positions=None, typed=())
    if model.family != old.family:
        changed = replace(changed, algorithm="exact", showing="", settings={})
    return set_end_state(changed, old.end is not None and moves is not None)
