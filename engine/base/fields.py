"""A parsed JSON value that knows its place in the file, so that every complaint can name it."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

import numpy as np

from .arrays import Floats
from .messages import LONGEST_QUOTE, InputError, Message, joined, listed, quoted, say, verbatim

LARGEST_NUMBER = 1e100


def describe(value: object) -> Message:
    if isinstance(value, list):
        return say("a list")
    if isinstance(value, dict):
        return say("an object")
    if value is None or isinstance(value, bool):
        return verbatim({None: "null", True: "true", False: "false"}[value])
    return say("the text {text}", text=quoted(value)) if isinstance(value, str) else verbatim(quoted(value))


def suggestion(word: str, known: Collection[str]) -> Message:
    close = get_close_matches(word[:LONGEST_QUOTE], known, 1)  # matching takes quadratic time
    if close:
        return say("Did you mean {word}?", word=quoted(close[0]))
    return say("The choices are {choices}.", choices=listed(known)) if known else say("There are none to choose from.")


def as_name(value: object) -> str | None:
    """Names are text, but people write the faces of a die as numbers."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value) if type(value) in (str, int, float) else None


@dataclass(frozen=True)
class Field:
    value: Any
    place: Message | str = ""

    def error(self, cause: Message) -> InputError:
        return InputError(say("{place}: {cause}", place=self.place, cause=cause) if self.place else cause)

    def expected(self, what: Message) -> InputError:
        return self.error(say("Expected {what}, but found {found}.", what=what, found=describe(self.value)))

    def keys(self, allowed: Collection[str] | None = None) -> list[str]:
        if not isinstance(self.value, dict):
            raise self.expected(say("an object in braces"))
        for key in self.value:
            if allowed is not None and key not in allowed:
                raise self.error(say("Unknown key {key}. {hint}", key=quoted(key), hint=suggestion(key, allowed)))
        return list(self.value)

    def __getitem__(self, key: str) -> "Field":
        if key not in self:
            raise self.error(say("The key {key} is missing.", key=quoted(key)))
        return self.get(key, None)

    def __contains__(self, key: str) -> bool:
        if not isinstance(self.value, dict):
            raise self.expected(say("an object in braces"))
        return self.value.get(key) is not None

    def get(self, key: str, default: Any) -> "Field":
        return Field(
            self.value[key] if key in self else default,
            joined(verbatim(self.place), verbatim(key), separator=".") if self.place else key,
        )

    def items(self, count: int | None = None) -> Iterator["Field"]:
        if not isinstance(self.value, list):
            raise self.expected(say("a list"))
        if count is not None and len(self.value) != count:
            raise self.error(say("Expected {count} entries, but found {found}.", count=count, found=len(self.value)))
        return map(self.item, range(len(self.value)))

    def item(self, index: int) -> "Field":
        return Field(self.value[index], say("{place}, entry {n}", place=self.place, n=index + 1))

    def text(self) -> str:
        name = as_name(self.value)
        if name is None:
            raise self.expected(say("text"))
        return name.encode("utf-8", "replace").decode()  # JSON can spell half a character, which no file can hold

    def choice(self, choices: Collection[str]) -> str:
        text = self.text()
        if text not in choices:
            raise self.error(say("{word} is not known here. {hint}", word=quoted(text), hint=suggestion(text, choices)))
        return text

    def names(self, most: int) -> tuple[str, ...]:
        items = self.items()
        if len(self.value) > most:
            raise self.error(say("{count} names are more than the limit of {most}.", count=len(self.value), most=most))
        names = tuple(item.text() for item in items)
        for name, times in Counter(names).items():
            if times > 1:
                raise self.error(say("The name {name} is used {times} times.", name=quoted(name), times=times))
            if not name.strip():
                raise self.error(say("A name cannot be empty."))
        return names

    def number(self, largest: float = LARGEST_NUMBER) -> float:
        if type(self.value) not in (int, float):
            raise self.expected(say("a number"))
        if not abs(self.value) <= largest:
            raise self.expected(say("a number between −1e100 and 1e100"))
        return float(self.value)

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            raise self.expected(say("true or false"))
        return self.value

    def whole(self, low: int, high: float = math.inf) -> int:
        value = self.number()
        if not value.is_integer() or not low <= value <= high:
            raise self.expected(say("a whole number from {low} to {high}", low=low, high=high))
        return int(self.value)

    def numbers(self, count: int | None = None, largest: float = LARGEST_NUMBER) -> Floats:
        """A list of numbers. One number may stand without brackets."""
        if count in (1, None) and not isinstance(self.value, list):
            return np.array([self.number(largest)])
        items = self.items(count)
        if all(type(item) is float and abs(item) <= largest for item in self.value):
            return np.array(self.value, float)
        return np.array([item.number(largest) for item in items], float)

    def rows(self, labels: Sequence[str]) -> Iterator["Field"]:
        """One entry for each label, with the label in its place."""
        return (
            Field(item.value, say("{place}, row {n} ({name})", place=self.place, n=index, name=label))
            for index, (item, label) in enumerate(zip(self.items(len(labels)), labels, strict=True), 1)
        )

    def matrix(self, labels: Sequence[str], columns: int, largest: float = LARGEST_NUMBER) -> Floats:
        return np.array([row.numbers(columns, largest) for row in self.rows(labels)]).reshape(len(labels), columns)
