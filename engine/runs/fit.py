"""One finished run of EM, as experiments compare it and the user adopts it."""

from dataclasses import dataclass

from ..base.arrays import Floats
from ..model.document import Document
from .result import Stop


@dataclass(frozen=True, eq=False)
class Fit:
    number: int
    """Of a restart, where 0 goes on from the user's own model; or the number of states in a sweep."""
    document: Document
    curve: Floats
    """Rows of the step and log p(v) of the training data."""
    stopped: Stop
    held_out: float | None = None
    """log p(v) per held-out observation or row."""
    error: float | None = None
    """If log p(v) is an estimate, the half-width of its band, summed over the training data."""
    findings: tuple[str, ...] = ()
    """The kinds of problem that it has. Their messages would name nodes as they were before matching."""
    activity: Floats | None = None
    """Some of the data × hidden nodes: the posterior, by which nodes are matched across fits."""
    agreement: Floats | None = None
    """For each hidden node, how like its match in the reference fit it is, from 0 to 1."""
    bic: float | None = None

    @property
    def log_evidence(self) -> float:
        return float(self.curve[-1, 1])

    @property
    def degenerate(self) -> bool:
        """A collapsed variance buys any amount of likelihood, so its score says nothing."""
        return "collapsed" in self.findings
