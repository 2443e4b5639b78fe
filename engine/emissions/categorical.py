"""Each state emits one of a list of symbols."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from ..base.arrays import Bools, Floats, Ints
from ..base.fields import Field, as_name, describe, suggestion
from ..base.messages import InputError, quoted, say, verbatim
from ..base.progress import spans
from ..data.sequences import MISSING, BadObservation
from ..model.editing import rows
from ..model.editing.tables import Table
from ..model.editing.text import MISSING_MARKS
from .base import Emission, Values

MOST_SYMBOLS = 100_000
_TOKEN = re.compile(r'"((?:[^"]|"")+)"|([^\s,;，；、]+)')


def loosely(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().casefold()


def split_symbols(text: str) -> list[str]:
    """Words between spaces or commas. Quotes keep a symbol that contains those together."""
    return [in_quotes.replace('""', '"') or bare for in_quotes, bare in _TOKEN.findall(text)]


def spell_symbol(symbol: str) -> str:
    return symbol if re.fullmatch(r'[^\s,;，；、"]+', symbol) else '"' + symbol.replace('"', '""') + '"'


class UnknownSymbol(BadObservation):
    def __init__(self, step: int, symbol: str, known: Sequence[str]) -> None:
        cause = say("{symbol} is not one of the symbols. {hint}", symbol=quoted(symbol), hint=suggestion(symbol, known))
        super().__init__(step, cause)
        self.symbol = symbol


@dataclass(frozen=True, eq=False)
class Categorical(Emission):
    symbols: tuple[str, ...]
    probabilities: Floats
    """States × symbols."""

    kind = "categorical"
    title = say("Symbols")
    table_keys = ("emission",)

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

    def tables(self, states: tuple[str, ...]) -> list[Table]:
        return [Table("emission", say("Emission"), states, self.symbols, self.probabilities, "probability", True)]

    def with_table(self, key: str, values: Floats, states: Sequence[str]) -> Self:
        return replace(self, probabilities=values)

    def subset(self, states: Sequence[int]) -> Self:
        return replace(self, probabilities=self.probabilities[list(states)])

    def joined(self, other: Self) -> Self:
        symbols = tuple(dict.fromkeys(self.symbols + other.symbols))
        column = {symbol: index for index, symbol in enumerate(symbols)}
        own = len(self.probabilities)
        table = np.zeros((own + len(other.probabilities), len(symbols)))
        table[:own, : len(self.symbols)] = self.probabilities
        table[own:, [column[symbol] for symbol in other.symbols]] = other.probabilities
        return type(self)(symbols, table)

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

    @cached_property
    def _codes(self) -> dict[str, int]:
        return {symbol: index for index, symbol in enumerate(self.symbols)}

    @cached_property
    def _loose_codes(self) -> dict[str, int]:
        """Letter case and stray spaces do not matter, unless two symbols differ only by them."""
        keys = [loosely(symbol) for symbol in self.symbols]
        times = Counter(keys)
        marks = {mark: MISSING for mark in ("", *MISSING_MARKS) if mark not in times}
        return marks | {key: index for index, key in enumerate(keys) if times[key] == 1}

    def code(self, text: str) -> int | None:
        return self._codes.get(text, self._loose_codes.get(loosely(text)))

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
                if (found := self.code(text)) is None:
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
        words = split_symbols(line)
        if all(word in self._codes for word in words):
            return words
        longest = max(len(symbol.split()) for symbol in self.symbols)
        items: list[str] = []
        at = 0
        while at < len(words):
            # Typed without quotes, “heavy rain” is still one symbol if the model has it and not its first word.
            known = (size for size in range(1, longest + 1) if self.code(" ".join(words[at : at + size])) is not None)
            size = next(known, 0)
            if size:
                items.append(" ".join(words[at : at + size]))
            else:
                letters = all(self.code(letter) is not None for letter in set(words[at]))
                items += list(words[at]) if letters else [words[at]]
            at += size or 1
        return items

    def label(self, value: Any) -> str:
        return "?" if value == MISSING else self.symbols[value]

    def to_text(self, values: Values) -> str:
        gap = next((mark for mark in sorted(MISSING_MARKS) if self.code(mark) == MISSING), '" "')
        return " ".join(np.array([*map(spell_symbol, self.symbols), gap], object)[values])
