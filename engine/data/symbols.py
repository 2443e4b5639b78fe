"""The values of a column of symbols, and how people spell them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..base.fields import suggestion
from ..base.messages import quoted, say
from ..model.editing.text import MISSING_MARKS
from .sequences import MISSING, BadObservation

MOST_SYMBOLS = 100_000
_TOKEN = re.compile(r'"((?:[^"]|"")+)"|([^\s,;，；、]+)')


def loosely(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().casefold()


def split_symbols(text: str) -> list[str]:
    """Words between spaces or commas. Quotes keep a symbol that contains those together."""
    return [in_quotes.replace('""', '"') or bare for in_quotes, bare in _TOKEN.findall(text)]


def spell_symbol(symbol: str) -> str:
    return symbol if re.fullmatch(r'[^\s,;，；、"]+', symbol) else '"' + symbol.replace('"', '""') + '"'


@dataclass(frozen=True)
class Symbols:
    """An observation is stored as a position in `names`, or as MISSING."""

    names: tuple[str, ...]

    @cached_property
    def _codes(self) -> dict[str, int]:
        return {symbol: index for index, symbol in enumerate(self.names)}

    @cached_property
    def _loose_codes(self) -> dict[str, int]:
        """Letter case and stray spaces do not matter, unless two symbols differ only by them."""
        keys = [loosely(symbol) for symbol in self.names]
        times = Counter(keys)
        marks = {mark: MISSING for mark in ("", *MISSING_MARKS) if mark not in times}
        return marks | {key: index for index, key in enumerate(keys) if times[key] == 1}

    def code(self, text: str) -> int | None:
        return self._codes.get(text, self._loose_codes.get(loosely(text)))

    def split_text(self, line: str) -> list[Any]:
        words = split_symbols(line)
        if all(word in self._codes for word in words):
            return words
        longest = max(len(symbol.split()) for symbol in self.names)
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


class UnknownSymbol(BadObservation):
    def __init__(self, step: int, symbol: str, known: Sequence[str]) -> None:
        cause = say("{symbol} is not one of the symbols. {hint}", symbol=quoted(symbol), hint=suggestion(symbol, known))
        super().__init__(step, cause)
        self.symbol = symbol
