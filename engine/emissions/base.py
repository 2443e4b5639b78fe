"""How a state produces an observation. Nothing here loads numba: the arithmetic on data is the `likelihood`'s."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from ..base.arrays import Bools, Floats, Ints, Value
from ..base.fields import Field
from ..base.messages import InputError, Message, say
from ..base.progress import spans
from ..data.columns import Column
from ..model.document import Cell
from ..model.editing.tables import Table
from ..model.parameters import Parameter
from .likelihoods.base import Likelihood

Values = NDArray[Any]


@dataclass(frozen=True, eq=False)
class Emission(Value, ABC):
    """Each parameter is an attribute, with a row for each state. The first says where a state lies."""

    kind: ClassVar[str]
    title: ClassVar[Message]
    parameters: ClassVar[tuple[Parameter, ...]]
    likelihood: ClassVar[Callable[[Values], Likelihood]]
    working_tables: ClassVar[int]
    """Of steps × states, that its likelihood takes."""
    shapes: ClassVar[Mapping[str, Message]] = {}
    """Ways to tie its parameters together, among which `with_shape` chooses."""

    # What it is

    @property
    @abstractmethod
    def names(self) -> tuple[str, ...]:
        """Of the columns of its tables: the symbols or the dimensions."""

    @property
    @abstractmethod
    def columns(self) -> tuple[Column, ...]:
        """Of the data."""

    @property
    def table_keys(self) -> tuple[str, ...]:
        return tuple(parameter.key for parameter in self.parameters)

    @property
    def chosen_shape(self) -> str:
        return ""

    @property
    def has_spread(self) -> bool:
        """Whether a state can be made narrower without being moved, and so can collapse."""
        return False

    def parameter(self, key: str) -> Parameter:
        return self.parameters[self.table_keys.index(key)]

    def array(self, parameter: Parameter) -> Floats:
        return vars(self)[parameter.name]

    def with_arrays(self, make: Callable[[Parameter], Floats]) -> Self:
        return replace(self, **{parameter.name: make(parameter) for parameter in self.parameters})

    # Files and tables

    @classmethod
    @abstractmethod
    def read(cls, field: Field, states: Sequence[str]) -> Self: ...

    @abstractmethod
    def write(self) -> dict[str, Any]: ...

    def tables(self, states: tuple[str, ...]) -> list[Table]:
        return [
            Table(
                each.key,
                each.title,
                states,
                self.names,
                self.array(each),
                "probability" if each.constraint.simplex else "number",
                True,
            )
            for each in self.parameters
        ]

    def with_table(self, key: str, values: Floats, states: Sequence[str]) -> Self:
        """Raises `InputError` if the values are not allowed. Rows of probabilities are the caller's to normalise."""
        changed = self.parameter(key)
        if not changed.constraint.simplex and (wrong := ~changed.constraint.allows(values).all(axis=1)).any():
            raise InputError(say("{state}: {cause}", state=states[int(wrong.argmax())], cause=changed.constraint.rule))
        return self.with_arrays(lambda each: values if each is changed else self.array(each))

    def unused_parameters(self) -> int:
        """Entries of its tables that are no part of the model, as `Parameter.usual` has it."""
        arrays = [(self.array(each), each.usual) for each in self.parameters if each.usual is not None]
        return sum(values[:, (values == usual).all(axis=0)].size for values, usual in arrays)

    def cell_of(self, state: int, value: Any) -> Cell:
        """The entry that stands for this observation's likelihood in a formula."""
        return Cell(self.table_keys[0], state, 0)

    def range_of(self, cell: Cell) -> tuple[tuple[float, float], float]:
        """The limits of an entry that is not in a row of probabilities, and a change that is large for it."""
        raise NotImplementedError

    # Edits

    @abstractmethod
    def with_names(self, names: tuple[str, ...]) -> Self: ...

    def with_shape(self, shape: str) -> Self:
        return self

    def subset(self, states: Sequence[int]) -> Self:
        return self.with_arrays(lambda each: self.array(each)[list(states)])

    @abstractmethod
    def joined(self, other: Self) -> Self:
        """With the other's states after its own."""

    def pooled(self, states: list[int], shares: Floats) -> Self:
        """With the first of the states made like their mixture."""
        return self.with_arrays(lambda each: with_average(self.array(each), states, shares))

    def nudged(self, steps: Floats) -> Floats:
        """The first parameter, moved a little by steps of about 0.3. Rows are not renormalised."""
        return self.array(self.parameters[0]) * np.exp(steps)

    # Starting values

    @classmethod
    @abstractmethod
    def preference(cls, numbers: Floats) -> float | None:
        """For a new model of these columns of numbers, the lowest is proposed first. None if it cannot emit them."""

    @classmethod
    @abstractmethod
    def converted(cls, old: "Emission", values: Values, count: int) -> tuple[Self, Values]:
        """So many states in place of another kind's, and that one's data as this kind holds it.

        Raises `BadObservation` if the data does not suit.
        """

    @abstractmethod
    def afresh(self, values: Values, count: int, rng: np.random.Generator) -> Self:
        """So many states, for a template."""

    @abstractmethod
    def new_state(self, values: Values) -> Self:
        """A one-state emission that suits this model and its data."""

    @abstractmethod
    def randomised(self, rng: np.random.Generator, values: Values, locked: dict[str, Bools]) -> Self: ...

    # The distribution

    @abstractmethod
    def sample(self, rng: np.random.Generator, states: Ints) -> Values: ...

    @abstractmethod
    def overlaps(self, state: int) -> Floats:
        """The Bhattacharyya coefficient ∫√(pq) of this state's emission with each state's: 1 if equal, 0 if apart."""

    def width(self, state: int, visits: Floats) -> float:
        """Where the state is narrowest, its variance as a share of the states' average."""
        return 1.0

    # Observations, as files and people write them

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


def with_average(table: Floats, states: list[int], shares: Floats, parts: Floats | None = None) -> Floats:
    """The first of the states' rows becomes the average of theirs, or of `parts`."""
    table = table.copy()
    table[states[0]] = np.tensordot(shares, table[states] if parts is None else parts, 1)
    return table
