"""Each state emits independent counts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from ...arrays import Bools, Floats, Ints
from ...editing.tables import Table
from ...files.fields import Field
from ...messages import InputError, say
from ..sequences import BadObservation
from .base import Values
from .numeric import Numeric, centre_and_spread, read_vectors

LARGEST_RATE = 1e15


@dataclass(frozen=True, eq=False)
class Poisson(Numeric):
    features: tuple[str, ...]
    rates: Floats
    """States × dimensions."""

    kind = "poisson"
    title = say("Poisson counts")
    table_keys = ("rates",)

    @property
    def centres(self) -> Floats:
        return self.rates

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

    def take(self, states: Sequence[int]) -> Self:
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

    def sample(self, rng: np.random.Generator, states: Ints) -> Values:
        return rng.poisson(self.rates[states]).astype(float)

    def encode(self, items: Any) -> Values:
        values = super().encode(items)
        wrong = (values < 0) | (values > np.floor(values)) | (values > LARGEST_RATE)
        if wrong.any():
            step = int(wrong.any(axis=1).argmax())
            cause = say("A count must be a whole number from 0 to 1e15, not {value}.", value=float(values[wrong][0]))
            raise BadObservation(step, cause)
        return values
