"""Emissions of numbers, as files and people write them. An observation is a vector, any of which may be missing."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

import numpy as np

from ..base.arrays import Floats
from ..base.fields import LARGEST_NUMBER, Field, describe
from ..base.messages import InputError, number, quoted, say
from ..base.progress import spans
from ..data.columns import REAL, Column, Support
from ..data.sequences import BadObservation
from ..model.editing.text import MISSING_MARKS, read_number, split_fields
from ..model.parameters import LARGEST_VALUE
from .base import Emission, Values

MOST_DIMENSIONS = 1000
_ONE_NUMBER = re.compile(r"[-+.\deE]+")


def default_features(count: int) -> tuple[str, ...]:
    return ("v",) if count == 1 else tuple(f"v{index + 1}" for index in range(count))


def read_vectors(field: Field, key: str, states: Sequence[str]) -> tuple[tuple[str, ...], Floats]:
    """The names of the dimensions, and a vector for each state."""
    first = next(field[key].rows(states), None)
    if "features" in field:
        features = field["features"].names(MOST_DIMENSIONS)
    else:
        features = default_features(len(first.numbers(None, LARGEST_VALUE)) if first else 1)
    if not 1 <= len(features) <= MOST_DIMENSIONS:
        raise field[key].error(say("An observation must have from 1 to {most} dimensions.", most=MOST_DIMENSIONS))
    return features, field[key].matrix(states, len(features), LARGEST_VALUE)


@dataclass(frozen=True, eq=False)
class Vectors(Emission):
    features: tuple[str, ...]
    """The names of the dimensions."""
    support: ClassVar[Support] = REAL

    @property
    def names(self) -> tuple[str, ...]:
        return self.features

    def with_names(self, names: tuple[str, ...]) -> Self:
        return replace(self, features=names)

    @property
    def columns(self) -> tuple[Column, ...]:
        return tuple(Column(name, self.support) for name in self.features)

    @classmethod
    def read(cls, field: Field, states: Sequence[str]) -> Self:
        field.keys(("kind", "features", *(each.name for each in cls.parameters)))
        features, _ = read_vectors(field, cls.parameters[0].name, states)
        emission = cls.filled(features, len(states))
        for each in cls.parameters:
            if each.usual is None or each.name in field:
                values = field[each.name].matrix(states, len(features), LARGEST_VALUE)
                try:
                    emission = emission.with_table(each.key, values, states)
                except InputError as error:
                    raise field[each.name].error(error.message) from None
        return emission

    def write(self) -> dict[str, Any]:
        arrays = {each.name: self.array(each) for each in self.parameters}
        plain = self.features == default_features(len(self.features)) and len(self.array(self.parameters[0]))
        return {"kind": self.kind} | ({} if plain else {"features": self.features}) | arrays

    @classmethod
    def filled(cls, features: tuple[str, ...], count: int) -> Self:
        """So many states, with placeholders for their numbers."""
        shape = count, len(features)
        return cls(features, *(np.full(shape, 1.0 if each.usual is None else each.usual) for each in cls.parameters))

    def joined(self, other: Self) -> Self:
        if len(other.features) != len(self.features):
            raise InputError(
                say(
                    "Those states emit {theirs} numbers at a time, and this model's emit {ours}.",
                    theirs=len(other.features),
                    ours=len(self.features),
                )
            )
        return self.with_arrays(lambda each: np.concatenate([self.array(each), other.array(each)]))

    def encode(self, items: Any) -> Values:
        width = len(self.features)
        if isinstance(items, np.ndarray) and items.dtype.kind in "iufb":
            values = np.array(items[:, None] if items.ndim == 1 else items, float, order="C")
            if values.shape[1:] != (width,):
                raise InputError(
                    say(
                        "The array has shape {shape}, but the model needs steps × {n}.", shape=str(items.shape), n=width
                    )
                )
        else:
            values = np.empty((len(items), width))
            for span in spans(len(items), 4096 // width):
                values[span] = self._observations(span.start, items[span])
        if (huge := np.abs(values) > LARGEST_NUMBER).any():
            raise BadObservation(int(huge.any(axis=1).argmax()), say("A number lies outside ±1e100."))
        if self.support is not REAL and (wrong := ~(self.support.allows(values) | np.isnan(values))).any():
            cause = say(
                "Expected {what}, but found {found}.", what=self.support.description, found=float(values[wrong][0])
            )
            raise BadObservation(int(wrong.any(axis=1).argmax()), cause)
        return values

    def _observations(self, first: int, items: Any) -> Any:
        """NumPy reads clean numbers at once. Anything else is read one by one, so that a fault has its place."""
        with suppress(ValueError, OverflowError):
            plain = np.array(items)
            fits = plain.shape[1:] == (len(self.features),) or (plain.ndim == len(self.features) == 1)
            if fits and plain.dtype.kind in "ifU" and not any(type(item) is bool for item in items):
                return plain.astype(float).reshape(len(items), -1)
        return [self._observation(step, item) for step, item in enumerate(items, first)]

    def _observation(self, step: int, item: Any) -> list[float]:
        width = len(self.features)
        if item is None:
            return [math.nan] * width
        parts = item if isinstance(item, list | tuple | np.ndarray) else [item]
        if len(parts) != width:
            raise BadObservation(step, say("Expected {wanted} numbers, but found {got}.", wanted=width, got=len(parts)))
        try:
            return [_value(part) for part in parts]
        except InputError as error:
            raise BadObservation(step, error.message) from None

    def decode(self, values: Values) -> Any:
        values = values[:, 0] if len(self.features) == 1 else values
        gaps = np.isnan(values)
        whole = np.array_equal(values[~gaps], values[~gaps].round()) and not (np.abs(values) >= 2**53).any()
        whole = whole and not np.signbit(values[values == 0]).any()
        plain = np.where(gaps, 0, values).astype(np.int64) if whole else values
        return np.where(gaps, None, plain.astype(object)) if gaps.any() else plain  # type: ignore[call-overload]

    def split_text(self, line: str) -> list[Any]:
        width = len(self.features)
        if width == 1 and _ONE_NUMBER.fullmatch(line):
            return [[line]]
        if width == 1 and re.fullmatch(r"\s*[-+−]?\d+,\d+\s*", line):
            raise InputError(
                say(
                    "{text} could be one number or two. Use a decimal point, or a space after the comma.",
                    text=quoted(line.strip()),
                )
            )
        parts = split_fields(re.sub(r"[()\[\]]", " ", line).strip(" "))
        return [parts[at : at + width] for at in range(0, len(parts), width)]

    def label(self, value: Any) -> str:
        return ", ".join("?" if math.isnan(part) else number(part, ".5g") for part in value)

    def to_text(self, values: Values) -> str:
        lines = (
            " ".join("?" if math.isnan(part) else repr(part).removesuffix(".0") for part in row)
            for row in values.tolist()
        )
        return (" " if len(self.features) == 1 else "\n").join(lines)


def _value(part: Any) -> float:
    if part is None or (isinstance(part, str) and part.strip().casefold() in {"", *MISSING_MARKS}):
        return math.nan
    if isinstance(part, str):
        return read_number(part)
    if isinstance(part, bool) or not isinstance(part, int | float | np.number):
        raise InputError(say("Expected a number, but found {found}.", found=describe(part)))
    return float(min(max(part, -1e300), 1e300)) if isinstance(part, int) else float(part)
