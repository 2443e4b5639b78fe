"""The parameters of an emission, and its observations as files and people write them.

The arithmetic for each kind is in `hmm/likelihoods`, which loads numba.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from ..base.arrays import Bools, Floats, Ints, Value
from ..base.fields import Field
from ..base.messages import Message
from ..base.progress import spans
from ..data.columns import Column
from ..model.editing.tables import Table

Values = NDArray[Any]


class Emission(Value, ABC):
    kind: ClassVar[str]
    title: ClassVar[Message]
    table_keys: ClassVar[tuple[str, ...]]

    @property
    @abstractmethod
    def columns(self) -> tuple[Column, ...]: ...

    @property
    @abstractmethod
    def names(self) -> tuple[str, ...]:
        """Of the symbols or the dimensions."""

    @abstractmethod
    def with_names(self, names: tuple[str, ...]) -> Self: ...

    @classmethod
    @abstractmethod
    def read(cls, field: Field, states: Sequence[str]) -> Self: ...

    @abstractmethod
    def write(self) -> dict[str, Any]: ...

    @abstractmethod
    def tables(self, states: tuple[str, ...]) -> list[Table]: ...

    @abstractmethod
    def with_table(self, key: str, values: Floats, states: Sequence[str]) -> Self:
        """Raises `InputError` if the values are not allowed."""

    @abstractmethod
    def subset(self, states: Sequence[int]) -> Self: ...

    @abstractmethod
    def joined(self, other: Self) -> Self:
        """With the other's states after its own."""

    @abstractmethod
    def new_state(self, values: Values) -> Self:
        """A one-state emission that suits this model and its data."""

    @abstractmethod
    def randomised(self, rng: np.random.Generator, values: Values, locked: dict[str, Bools]) -> Self: ...

    @abstractmethod
    def overlaps(self, state: int) -> Floats:
        """The Bhattacharyya coefficient ∫√(pq) of this state's emission with each state's: 1 if equal, 0 if apart."""

    @abstractmethod
    def sample(self, rng: np.random.Generator, states: Ints) -> Values: ...

    @abstractmethod
    def encode(self, items: Any) -> Values:
        """One sequence from a list or an array. Raises `BadObservation`."""

    @abstractmethod
    def decode(self, values: Values) -> Any:
        """One sequence for a file."""

    @abstractmethod
    def split_text(self, line: str) -> list[Any]:
        """A typed line as items for `encode`."""

    @abstractmethod
    def label(self, value: Any) -> str:
        """One observation, for reading."""

    @abstractmethod
    def to_text(self, values: Values) -> str:
        """One sequence, which `from_text` reads back exactly."""

    def from_text(self, text: str) -> Values:
        return self.encode([item for line in self.split_lines(text) for item in line])

    def split_lines(self, text: str) -> list[list[Any]]:
        lines, found = text.splitlines(), []
        for span in spans(len(lines), 2000):
            found += [self.split_text(line) for line in lines[span] if line.strip()]
        return found
