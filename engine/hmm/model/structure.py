"""Edits to a model's make-up: its symbols, kind of emission, end state and template."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...base.fields import Field
from ...base.messages import InputError, quoted, say
from ...data.columns import Column
from ...data.sequences import MISSING, BadObservation, Sequences, place
from ...data.symbols import MOST_SYMBOLS, Symbols
from ...emissions.base import Emission
from ...emissions.categorical import Categorical
from ...emissions.gaussian import Gaussian
from ...emissions.numeric import MOST_DIMENSIONS, Numeric, centre_and_spread, default_features
from ...emissions.poisson import Poisson
from ...model.document import free_name
from ...model.editing import rows
from .edits import blank
from .hmm import END, MOST_STATES, Hmm, HmmDocument, Lock

TEMPLATES = {"full": say("Fully connected"), "left-to-right": say("Left to right")}
STAYING = 0.8
MOST_SYMBOLS_FROM_NUMBERS = 1000


def set_symbols(document: HmmDocument, symbols: Sequence[str]) -> HmmDocument:
    """Symbols that stay keep their numbers. New names replace the dropped ones in order; any more are added."""
    model, data = document.model, document.data
    old = model.emission
    assert isinstance(old, Categorical)
    names = Field(list(symbols)).names(MOST_SYMBOLS)
    if not names:
        raise InputError(say("There must be at least one symbol."))
    known, wanted = {symbol: index for index, symbol in enumerate(old.symbols)}, set(names)
    dropped = iter([index for symbol, index in known.items() if symbol not in wanted])
    sources = [known[name] if name in known else next(dropped, None) for name in names]
    for index in dropped:
        if (uses := np.flatnonzero(data.values == index)).size:
            raise InputError(
                say(
                    "{symbol} cannot go while the data uses it, first at {place}.",
                    symbol=quoted(old.symbols[index]),
                    place=place(*data.locate(int(uses[0]))),
                )
            )
    new_index = {source: index for index, source in enumerate(sources) if source is not None}
    table = np.full((len(model.names), len(names)), 1 / len(names))
    kept = rows.normalised(old.probabilities[:, list(new_index)])
    table[:, list(new_index.values())] = kept * (len(new_index) / len(names))
    table[~table.any(axis=1)] = 1.0
    recode = np.array([*(new_index.get(index, MISSING) for index in range(len(old.symbols))), MISSING], np.int32)
    locks = frozenset(
        lock._replace(column=new_index[lock.column]) if lock.table == "emission" and lock.column is not None else lock
        for lock in model.locks
        if lock.table != "emission" or lock.column is None or lock.column in new_index
    )
    model = replace(model, emission=Categorical(names, rows.normalised(table)), locks=locks)
    return replace(document, model=model, data=replace(data, values=recode[data.values]), typed=())


def _with_emission(document: HmmDocument, emission: Emission, data: Sequences) -> HmmDocument:
    locks = frozenset(lock for lock in document.model.locks if lock.table in ("start", "transition"))
    return replace(document, model=replace(document.model, emission=emission, locks=locks), data=data, typed=())


def _spread_over(kind: str, features: tuple[str, ...], values: np.ndarray, count: int) -> Numeric:
    """States spaced evenly across the data."""
    centre, spread = centre_and_spread(values)
    steps = np.linspace(-1, 1, count)[:, None] * (count > 1)
    if kind == "poisson":
        return Poisson(features, (np.maximum(centre, 0.1) if len(values) else np.full(len(features), 5.0)) * 2.0**steps)
    reach = np.sqrt(spread) if len(values) else np.full(len(features), 1.5 * (count - 1))
    return Gaussian(features, centre + steps * reach, np.tile(np.diag(spread), (count, 1, 1)))


def set_kind(document: HmmDocument, kind: str, *, keep_data: bool = True) -> HmmDocument:
    """Changes the kind of emission. Raises `BadObservation` if the data cannot be read as that kind."""
    old, count = document.model.emission, len(document.model.names)
    if kind == old.kind:
        return document
    data = document.data if keep_data else Sequences.of([document.data.values[:0]])
    features = old.features if isinstance(old, Numeric) else default_features(1)
    emission: Emission
    if kind == "categorical":
        numbers = np.unique(data.values[~np.isnan(data.values)])
        if len(data.values) and (len(features) > 1 or len(numbers) > MOST_SYMBOLS_FROM_NUMBERS):
            raise BadObservation(0, say("These numbers cannot serve as symbols."))
        symbols = tuple(repr(number).removesuffix(".0") for number in numbers.tolist()) or ("a", "b")
        emission = Categorical(symbols, np.full((count, len(symbols)), 1 / len(symbols)))
        column = data.values[:, 0]
        values = np.where(np.isnan(column), MISSING, np.searchsorted(numbers, column)).astype(np.int32)
    else:
        reader = _spread_over(kind, features, np.zeros((0, len(features))), count)
        values = reader.encode(data.values if isinstance(old, Numeric) else old.decode(data.values).tolist())
        emission = _spread_over(kind, features, values, count)
    changed = _with_emission(document, emission, replace(data, values=values))
    return changed if keep_data else replace(changed, selected=0)


def set_features(document: HmmDocument, features: Sequence[str]) -> HmmDocument:
    """Renames the dimensions or, while there is no data, changes their number."""
    old, data = document.model.emission, document.data
    assert isinstance(old, Gaussian | Poisson)
    names = Field(list(features)).names(MOST_DIMENSIONS)
    if len(names) == len(old.features):
        return replace(document, model=replace(document.model, emission=replace(old, features=names)))
    if not names:
        raise InputError(say("There must be at least one dimension."))
    if len(data.values):
        raise InputError(
            say("Each observation has {n} numbers. Clear the data first to change that.", n=len(old.features))
        )
    values = np.zeros((0, len(names)))
    emission = _spread_over(old.kind, names, values, len(document.model.names))
    return _with_emission(document, emission, replace(data, values=values))


def set_shape(document: HmmDocument, shape: str) -> HmmDocument:
    model = document.model
    assert isinstance(model.emission, Gaussian)
    locks = frozenset(lock for lock in model.locks if lock.table != "covariances" or lock == Lock("covariances"))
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
    emission = old.emission
    if isinstance(emission, Numeric):
        spread = _spread_over(emission.kind, emission.features, document.data.values, count)
        emission = spread.with_shape(emission.shape) if isinstance(emission, Gaussian) else spread  # type: ignore[attr-defined]
    elif isinstance(emission, Categorical):
        weights = np.random.default_rng(document.seed).gamma(4.0, size=(count, len(emission.symbols)))
        emission = replace(emission, probabilities=rows.normalised(weights))
    moves = None if template == "mixture" else rows.normalised(transition)
    model = Hmm(tuple(names), tuple(range(count)), start, moves, emission)
    data = replace(document.data, pins=tuple(pin for pin in document.data.pins if pin.state < count))
    changed = replace(document, model=model, data=data, positions=None, typed=())
    if model.family != old.family:
        changed = replace(changed, algorithm="exact", showing="", settings={})
    return set_end_state(changed, old.end is not None and moves is not None)


def stateless(columns: tuple[Column, ...]) -> HmmDocument:
    """Holds data until there is a model for it."""
    support, size = columns[0].support, len(columns)
    emission: Emission
    if isinstance(support, Symbols):
        emission = Categorical(support.names, np.zeros((0, len(support.names))))
    else:
        emission = Gaussian(tuple(column.name for column in columns), np.zeros((0, size)), np.zeros((0, size, size)))
    empty = blank()
    return replace(empty, model=replace(empty.model, emission=emission), data=Sequences.of([emission.encode([])]))
