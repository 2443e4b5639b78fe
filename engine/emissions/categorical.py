"""Each state emits one of a list of symbols."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from ..base.arrays import Bools, Floats, Ints
from ..base.fields import Field, as_name, describe
from ..base.lazy import lazily
from ..base.messages import InputError, say, verbatim
from ..base.progress import spans
from ..data.columns import Column
from ..data.sequences import MISSING, BadObservation
from ..data.symbols import MOST_SYMBOLS, Symbols, UnknownSymbol, spell_symbol
from ..model.document import Cell
from ..model.editing import rows
from ..model.editing.text import MISSING_MARKS
from ..model.parameters import SHARES, Parameter
from .base import Emission, Values

MOST_FACES, MOST_SYMBOLS_FROM_NUMBERS = 8, 1000
"""Whole numbers that take no more values than the first are taken for symbols, like the faces of a die."""


@dataclass(frozen=True, eq=False)
class Categorical(Emission):
    symbols: tuple[str, ...]
    probabilities: Floats
    """States × symbols."""

    kind = "categorical"
    title = say("Symbols")
    parameters = (Parameter("probabilities", say("Emission"), SHARES, table="emission"),)
    likelihood = lazily("emissions.likelihoods.categorical:CategoricalLikelihood")
    working_tables = 0

    @cached_property
    def support(self) -> Symbols:
        return Symbols(self.symbols)

    @property
    def names(self) -> tuple[str, ...]:
        return self.symbols

    def with_names(self, names: tuple[str, ...]) -> Self:
        return replace(self, symbols=names)

    @property
    def columns(self) -> tuple[Column, ...]:
        return (Column("symbol", self.support),)

    @classmethod
    def read(cls, field: Field, states: Sequence[str]) -> Self:
        field.keys(("kind", "symbols", "probabilities"))
        symbols = field["symbols"].names(MOST_SYMBOLS)
        if not symbols:
            raise field["symbols"].error(say("There must be at least one symbol."))
        table = [
            rows.checked(row.numbers(len(symbols)), verbatim(row.place)) for row in field["probabilities"].rows(states)
        ]
        return cls(symbols, np.array(table).reshape(len(states), len(symbols)))

    def write(self) -> dict[str, Any]:
        return {"kind": self.kind, "symbols": self.symbols, "probabilities": self.probabilities}

    def joined(self, other: Self) -> Self:
        symbols = tuple(dict.fromkeys(self.symbols + other.symbols))
        column = {symbol: index for index, symbol in enumerate(symbols)}
        own = len(self.probabilities)
        table = np.zeros((own + len(other.probabilities), len(symbols)))
        table[:own, : len(self.symbols)] = self.probabilities
        table[own:, [column[symbol] for symbol in other.symbols]] = other.probabilities
        return type(self)(symbols, table)

    def cell_of(self, state: int, value: Any) -> Cell:
        return Cell("emission", state, int(value))

    @classmethod
    def preference(cls, numbers: Floats) -> float | None:
        seen = numbers[~np.isnan(numbers)]
        if (
            numbers.shape[1] > 1
            or (seen % 1).any()
            or not 0 < (faces := len(np.unique(seen))) <= MOST_SYMBOLS_FROM_NUMBERS
        ):
            return None
        return 0 if faces <= MOST_FACES else math.inf

    @classmethod
    def converted(cls, old: Emission, values: Values, count: int) -> tuple[Self, Values]:
        numbers = np.unique(values[~np.isnan(values)])
        if len(values) and (len(old.columns) > 1 or len(numbers) > MOST_SYMBOLS_FROM_NUMBERS):
            raise BadObservation(0, say("These numbers cannot serve as symbols."))
        symbols = tuple(repr(number).removesuffix(".0") for number in numbers.tolist()) or ("a", "b")
        codes = np.where(np.isnan(values[:, 0]), MISSING, np.searchsorted(numbers, values[:, 0]))
        return cls(symbols, np.full((count, len(symbols)), 1 / len(symbols))), codes.astype(np.int32)

    def afresh(self, values: Values, count: int, rng: np.random.Generator) -> Self:
        return replace(self, probabilities=rows.normalised(rng.gamma(4.0, size=(count, len(self.symbols)))))

    def new_state(self, values: Values) -> Self:
        return replace(self, probabilities=np.full((1, len(self.symbols)), 1 / len(self.symbols)))

    def randomised(self, rng: np.random.Generator, values: Values, locked: dict[str, Bools]) -> Self:
        weights = rng.gamma(2.0, size=self.probabilities.shape)
        return replace(self, probabilities=rows.refilled(self.probabilities, weights, locked["emission"]))

    def overlaps(self, state: int) -> Floats:
        return np.sqrt(self.probabilities * self.probabilities[state]).sum(axis=1)

    def sample(self, rng: np.random.Generator, states: Ints) -> Values:
        values = np.empty(len(states), np.int32)
        for state in np.flatnonzero(np.bincount(states)):
            steps = np.flatnonzero(states == state)
            values[steps] = rng.choice(len(self.symbols), len(steps), p=self.probabilities[state])
        return values

    def encode(self, items: Any) -> Values:
        if isinstance(items, np.ndarray):
            items = items[:, 0] if items.ndim == 2 and items.shape[1] == 1 else items
            if items.dtype.kind in "iub" and items.ndim == 1:
                return self._positions(items)
            if items.dtype.kind == "f":
                raise InputError(say("An array of symbols must hold text, or whole numbers that are their positions."))
            items = items.tolist()
        seen: dict[Any, int] = {None: MISSING}

        def checked(step: int, item: Any) -> int:
            if isinstance(item, list | dict | bool):
                raise BadObservation(step, say("Expected a symbol, but found {found}.", found=describe(item)))
            if item not in seen:
                text = "" if isinstance(item, float) and math.isnan(item) else as_name(item) or str(item)
                if (found := self.support.code(text)) is None:
                    raise UnknownSymbol(step, text, self.symbols)
                seen[item] = found
            return seen[item]

        values = np.empty(len(items), np.int32)
        for span in spans(len(items), 20_000):
            values[span] = [
                seen[item] if type(item) is str and item in seen else checked(step, item)
                for step, item in enumerate(items[span], span.start)
            ]
        return values

    def _positions(self, items: Ints) -> Values:
        if len(items) and (items.min() < MISSING or items.max() >= len(self.symbols)):
            step = int(np.argmax((items.astype(np.int64) < MISSING) | (items >= len(self.symbols))))
            raise BadObservation(
                step,
                say(
                    "{value} is not a position in the symbols, which run from 0 to {last}.",
                    value=int(items[step]),
                    last=len(self.symbols) - 1,
                ),
            )
        return items.astype(np.int32)

    def decode(self, values: Values) -> Any:
        return np.array([*self.symbols, None], object)[values]

    def split_text(self, line: str) -> list[Any]:
        return self.support.split_text(line)

    def label(self, value: Any) -> str:
        return "?" if value == MISSING else self.symbols[value]

    def to_text(self, values: Values) -> str:
        gap = next((mark for mark in sorted(MISSING_MARKS) if self.support.code(mark) == MISSING), '" "')
        return " ".join(np.array([*map(spell_symbol, self.symbols), gap], object)[values])
