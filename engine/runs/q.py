"""Q, a distribution over the hidden variables. Every algorithm is a choice of Q, and EM accepts any of them."""

from typing import Any, Protocol


class Q(Protocol):
    """One distribution for each row of the data. Immutable."""

    def marginals(self) -> Any:
        """For each row, each hidden variable's distribution."""

    def entropy(self) -> float:
        """H[Q], summed over the rows."""

    def statistics(self) -> Any:
        """The expected sufficient statistics: all that E_Q[log p(v, h)] and the M-step need of Q."""

    def log_probability(self, row: int, hidden: Any) -> Any:
        """log Q(h) for one row: of one configuration, or of each in an array of them."""

    def improved(self, model: Any, steps: int | None) -> "Q":
        """Q moved towards the model's posterior by so many updates, or by as many as it takes."""
