"""Each state emits independent counts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from ..base.arrays import Bools, Floats, Ints, log
from ..base.fields import Field
from ..base.messages import InputError, say
from ..data.columns import COUNTS
from ..data.sequences import BadObservation
from ..model.editing.tables import Table
from .base import Values
from .numeric import Numeric, centre_and_spread, read_vectors

LARGEST_RATE = 1e15
LARGEST_COUNT = LARGEST_RATE + 1e9
"""So that a sample at the largest rate is valid data."""
NEARLY_NORMAL = 1e9
"""NumPy's sampler subtracts terms of the size of rate × log rate, which is too rough past this rate."""
_STIRLING = 100
_SMALL_PEAKS = np.array([k * math.log(max(k, 1)) - k - math.lgamma(k + 1) for k in range(_STIRLING)])


def log_peaks(counts: Floats) -> Floats:
    """The log probability of each count at a rate equal to it. Less `shortfalls`, it is that at any rate."""
    large = np.maximum(counts, _STIRLING)
    series = -np.log(2 * np.pi * large) / 2 - (1 / 12 - (1 / 360 - 1 / 1260 / large**2) / large**2) / large
    return np.where(counts < _STIRLING, _SMALL_PEAKS[np.minimum(counts, _STIRLING - 1).astype(int)], series)


def shortfalls(counts: Floats, rates: Floats) -> Floats:
    """k log(k / λ) + λ − k, whose terms nearly cancel where it matters most."""
    gaps = rates - counts
    with np.errstate(all="ignore"):  # each form is used only where it is sound
        x = gaps / counts
        size = np.abs(x)
        found = gaps - counts * np.where(size < 0.5, np.log1p(x), log(rates) - log(counts))
        found = np.where(size < 1e-4, gaps * x * (1 / 2 - x * (1 / 3 - x / 4)), found)
    return np.where(counts > 0, found, rates)


@dataclass(frozen=True, eq=False)
class Poisson(Numeric):
    rates: Floats
    """States × dimensions."""

    kind = "poisson"
    support = COUNTS
    title = say("Poisson counts")
    table_keys = ("rates",)

    @property
    def centres(self) -> Floats:
        return self.rates

    @property
    def deviations(self) -> Floats:
        return np.sqrt(self.rates)

    def density(self, state: int, dimension: int, x: Floats) -> Floats:
        counts = np.maximum(x.round(), 0)
        return np.exp(log_peaks(counts) - shortfalls(counts, self.rates[state, dimension, None]))

    @classmethod
    def read(cls, field: Field, states: Sequence[str]) -> Self:
        field.keys(("kind", "features", "rates"))
        features, rates = read_vectors(field, "rates", states)
        try:
            return cls(features, rates).with_table("rates", rates, states)
        except InputError as error:
            raise field["rates"].error(error.message) from None

    def write(self) -> dict[str, Any]:
        return {"kind": self.kind} | self._write_features() | {"rates": self.rates}

    def tables(self, states: tuple[str, ...]) -> list[Table]:
        return [Table("rates", say("Rate λ"), states, self.features, self.rates, "number", True)]

    def with_table(self, key: str, values: Floats, states: Sequence[str]) -> Self:
        for state, rates in zip(states, values, strict=True):
            if (rates < 0).any() or (rates > LARGEST_RATE).any():
                raise InputError(say("{state}: A rate must lie between 0 and 1e15.", state=state))
        return replace(self, rates=values)

    def subset(self, states: Sequence[int]) -> Self:
        return replace(self, rates=self.rates[list(states)])

    def joined(self, other: Self) -> Self:
        self._require_alike(other)
        return replace(self, rates=np.concatenate([self.rates, other.rates]))

    def new_state(self, values: Values) -> Self:
        rates = 1.5 * self.rates.max(axis=0) + 1 if len(self.rates) else np.maximum(centre_and_spread(values)[0], 1)
        return replace(self, rates=np.minimum(rates, LARGEST_RATE)[None])

    def randomised(self, rng: np.random.Generator, values: Values, locked: dict[str, Bools]) -> Self:
        typical = centre_and_spread(values)[0] if len(values) else 5.0
        drawn = np.minimum(np.maximum(typical, 0.1) * rng.gamma(4, 1 / 4, self.rates.shape), LARGEST_RATE)
        return replace(self, rates=np.where(locked["rates"], self.rates, drawn))

    def overlaps(self, state: int) -> Floats:
        return np.exp(-np.square(self.deviations - self.deviations[state]).sum(axis=1) / 2)

    def sample(self, rng: np.random.Generator, states: Ints) -> Values:
        rates = self.rates[states]
        counts, large = rng.poisson(rates).astype(float), rates > NEARLY_NORMAL
        # A normal with the right skew, whose error is of the order of 1 / rate.
        whole, noise = np.floor(rates[large]), rng.normal(size=large.sum())
        counts[large] = whole + np.round(rates[large] - whole + np.sqrt(rates[large]) * noise + (noise**2 - 1) / 6)
        return counts

    def encode(self, items: Any) -> Values:
        values = super().encode(items)
        wrong = (values < 0) | (values > np.floor(values)) | (values > LARGEST_COUNT)
        if wrong.any():
            step = int(wrong.any(axis=1).argmax())
            cause = say("A count must be a whole number from 0 to 1e15, not {value}.", value=float(values[wrong][0]))
            raise BadObservation(step, cause)
        return values
