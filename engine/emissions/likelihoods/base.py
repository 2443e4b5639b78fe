"""What inference and learning need of an emission, for one fixed set of observations."""

from abc import ABC, abstractmethod
from typing import Any, Generic, NamedTuple, TypeVar

from numpy.typing import NDArray

from ...base.arrays import Bools, Floats, Ints
from ...model.document import Problem

VISITED = 1e-290
"""A state with less expected weight than this has nothing to learn from, and keeps its numbers."""


E = TypeVar("E")
S = TypeVar("S")


class Averages(NamedTuple):
    """States × dimensions, of a first parameter whose M-step is a weighted average."""

    sums: Floats
    weights: Floats
    plain: Bools
    """Where no lock makes it anything else."""


class Likelihood(ABC, Generic[E, S]):
    """Of emissions E, whose expected sufficient statistics are S."""

    def __init__(self, values: NDArray[Any]) -> None:
        self.values = values

    @abstractmethod
    def log_table(self, emission: E) -> tuple[Floats, Ints]:
        """A `vectors.table` of log likelihoods, and each step's row in it. What is missing is summed out."""

    @abstractmethod
    def statistics(self, emission: E, posterior: Floats) -> S:
        """`posterior` is the first rows of a `vectors.table`. The result does not depend on the emission's numbers."""

    @abstractmethod
    def expected_log(self, emission: E, statistics: S) -> float: ...

    @abstractmethod
    def maximised(self, emission: E, statistics: S, locked: dict[str, Bools]) -> E: ...

    def problems(self, emission: E, statistics: S, locked: dict[str, Bools], states: tuple[str, ...]) -> list[Problem]:
        """What is wrong with a learned emission, given the statistics of the E-step that followed."""
        return []

    def padded(self, statistics: S, count: float) -> S:
        """With so many imagined observations of each outcome, if one that was never seen would be ruled out."""
        return statistics

    def counted(self, statistics: S) -> dict[str, Floats]:
        """The expected counts behind each table of probabilities."""
        return {}

    def averages(self, emission: E, statistics: S, locked: dict[str, Bools]) -> Averages | None:
        return None
