"""What inference and learning need of an emission, for one fixed set of observations."""

from abc import ABC, abstractmethod
from typing import Any

from ...base.arrays import Bools, Floats, Ints
from ...model.document import Problem
from ..base import Values

VISITED = 1e-290
"""A state with less expected weight than this has nothing to learn from, and keeps its numbers."""


class Likelihood(ABC):
    def __init__(self, values: Values) -> None:
        self.values = values

    @abstractmethod
    def log_table(self, emission: Any) -> tuple[Floats, Ints]:
        """A `chain.table` of log likelihoods, and each step's row in it. What is missing is summed out."""

    @abstractmethod
    def statistics(self, emission: Any, posterior: Floats) -> Any:
        """`posterior` is the first rows of a `chain.table`. The result does not depend on the emission's numbers."""

    @abstractmethod
    def expected_log(self, emission: Any, statistics: Any) -> float: ...

    @abstractmethod
    def maximised(self, emission: Any, statistics: Any, locked: dict[str, Bools]) -> Any: ...

    def problems(
        self, emission: Any, statistics: Any, locked: dict[str, Bools], states: tuple[str, ...]
    ) -> list[Problem]:
        """What is wrong with a learned emission, given the statistics of the E-step that followed."""
        return []
