"""Markov networks in the format of the UAI inference competitions, with their evidence."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from ...base import disk
from ...base.memory import require_memory
from ...base.messages import InputError, Message, quoted, say
from ...base.progress import pulse
from ...data.rows import Rows
from ...model.document import Document
from ..model.machine import FREE, MOST_UNITS
from .machines import MOST_LINKS, machine

BYTES_PER_FACTOR = 300


class _Words:
    """The format is a stream of words; lines matter only for naming a place."""

    def __init__(self, text: str) -> None:
        self._text, self._at, self._words = text, 0, self._split(text)

    def _split(self, text: str) -> Iterator[str]:
        for count, word in enumerate(re.finditer(r"#[^\r\n]*|[^\s#]+", text)):
            if not count % 4096:
                pulse()
            if not word[0].startswith("#"):
                self._at = word.start()
                yield word[0]

    def error(self, cause: Message) -> InputError:
        line = max(self._text.count(ending, 0, self._at) for ending in "\r\n") + 1
        return InputError(say("Line {line}: {cause}", line=line, cause=cause))

    def word(self) -> str:
        if (word := next(self._words, None)) is None:
            raise self.error(say("The file ends too early."))
        return word

    def whole(self, low: int, high: int, rule: Message | None = None) -> int:
        word = self.word()
        if not re.fullmatch(r"\d{1,12}", word) or not low <= int(word) <= high:
            rule = rule or say("Expected a whole number from {low} to {high}", low=low, high=high)
            raise self.error(say("{rule}, but found {word}.", rule=rule, word=quoted(word)))
        return int(word)

    def log_potential(self) -> float:
        word = self.word()
        try:
            if math.isfinite(value := math.log(float(word))):
                return value
        except ValueError:
            pass
        raise self.error(say("A Boltzmann machine needs potentials above 0, but found {word}.", word=quoted(word)))

    def finish(self) -> None:
        if (word := next(self._words, None)) is not None:
            raise self.error(say("Expected the end of the file, but found {word}.", word=quoted(word)))


def _network(words: _Words) -> Document:
    if (kind := words.word()).upper() != "MARKOV":
        raise words.error(
            say("Only MARKOV networks are Boltzmann machines, and this begins {word}.", word=quoted(kind))
        )
    count = words.whole(1, MOST_UNITS)
    for _ in range(count):
        words.whole(2, 2, say("Every variable must have 2 values"))
    arity = say("A factor can join at most 2 variables")
    require_memory(BYTES_PER_FACTOR * (factors := words.whole(0, MOST_LINKS)))
    scopes = [[words.whole(0, count - 1) for _ in range(words.whole(0, 2, arity))] for _ in range(factors)]
    bias, offset, ends, weights = np.zeros(count), 0.0, [], []
    for scope in scopes:
        logs = [words.log_potential() for _ in range(words.whole(1 << len(scope), 1 << len(scope)))]
        offset += logs[0]
        if scope:  # the last variable changes fastest
            bias[scope[-1]] += logs[1] - logs[0]
        if len(scope) == 2:
            bias[scope[0]] += logs[2] - logs[0]
            ends.append(scope)
            weights.append(logs[3] - logs[2] - logs[1] + logs[0])
    words.finish()
    names, links = [str(unit) for unit in range(count)], np.array(ends, np.int64).reshape(-1, 2)
    return machine(names, count, bias, links, np.array(weights), "binary", offset)


def _evidence(text: str, count: int) -> Rows:
    words, given = _Words(text), re.sub("#.*", "", text).split()
    # Files from 2011 put a count of samples first, and then the first count does not span the file.
    plain = not given or given[0] == str((len(given) - 1) / 2).removesuffix(".0")
    samples = min(len(given), 1) if plain else words.whole(1, len(given))
    require_memory(samples * count)
    values = np.full((max(samples, 1), count), FREE, np.int8)
    for row in values[:samples]:
        for _ in range(words.whole(0, count)):
            unit = words.whole(0, count - 1)
            row[unit] = words.whole(0, 1)
    words.finish()
    return Rows(values)


def read(path: Path, content: bytes) -> Document | None:
    if disk.ending(path) != ".uai" and not content.startswith(b"MARKOV"):
        return None
    document = _network(_Words(disk.decoded(content)))
    beside = path.with_name(path.name.removesuffix(".gz") + ".evid")
    if not beside.exists():
        return document
    with disk.naming(beside.name):
        return replace(document, data=_evidence(disk.decoded(disk.read_bytes(beside)), document.model.visible))
