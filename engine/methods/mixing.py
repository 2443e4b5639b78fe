"""The verdict on a row's Markov chains, as results and views get it."""

from dataclasses import dataclass
from typing import Literal

from ..base.arrays import Floats
from ..base.messages import Message, joined, say
from ..model.document import Problem

State = Literal["early", "stuck", "unmixed", "short", "matched", "mixed"]
DOUBTS = {
    "early": say("too early to judge"),
    "stuck": say("stuck"),
    "unmixed": say("not mixed"),
    "short": say("too few samples"),
}
"""The states in which the chains cannot be believed, in a word."""


@dataclass(frozen=True, eq=False)
class Mixing:
    """Whether the chains can be believed. A series is one thing that is on or off: a unit, or a state at a step."""

    state: State
    verdict: Message
    r_hat: float | None = None
    """The largest over the series."""
    effective: float | None = None
    """The smallest effective sample size."""
    distance: float | None = None
    """The largest difference between a sampled marginal and the exact one."""
    errors: Floats | None = None
    """For each of the row's series, the standard error of its marginal. NaN if it never changed."""
    stuck: tuple[int, ...] = ()
    """The chains that do not move."""
    row: int = 0
    """In the data."""
    worst_series: int = 0
    """The row's furthest from the exact answer or, without one, that on which the chains disagree most."""
    lags: Floats | None = None
    correlations: tuple[tuple[Message, Floats], ...] = ()
    """At those lags, of the energy and of the slowest other series."""

    @property
    def doubtful(self) -> bool:
        return self.state in DOUBTS

    def or_worse(self, worst: "Mixing") -> "Mixing":
        """What to show beside one row: its own verdict, unless that would hide a doubt about another."""
        return worst if worst.doubtful and worst.row != self.row and self.state not in ("stuck", "unmixed") else self

    def problems(self) -> list[Problem]:
        """For a result."""
        consequence = say("Until the chains have mixed, the marginals may be far off.")
        return [Problem("warning", joined(self.verdict, consequence), kind="unmixed")] if self.doubtful else []

    def summary(self, standard_errors: dict[str, float]) -> dict[str, object]:
        """A result's `diagnostics`."""
        return {
            "row": self.row + 1,
            "state": self.state,
            "verdict": str(self.verdict),
            "r_hat": self.r_hat,
            "effective_sample_size": self.effective,
            "distance_to_exact": self.distance,
            "standard_errors": {name: error if error == error else None for name, error in standard_errors.items()},
        }
