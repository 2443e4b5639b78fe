"""log p(v) = ELBO + KL, at one moment and along a run. All in nats."""

import math
from dataclasses import astuple, dataclass
from typing import NamedTuple

import numpy as np

from ..base.arrays import Floats
from ..base.messages import Message

CURVE_POINTS = 2000
MOST_COORDINATES = 4096
"""Of a Q whose trail is kept, and whose landscape can be drawn."""


@dataclass(frozen=True)
class Evidence:
    """None means not available."""

    log_evidence: float | None
    expected_log_joint: float | None
    entropy: float | None
    kl: float | None

    @classmethod
    def of(cls, log_evidence: float | None, expected_log_joint: float, entropy: float) -> "Evidence":
        """KL as what is left between the evidence and the bound."""
        if log_evidence is None:
            return cls(None, expected_log_joint, entropy, None)
        kl = log_evidence - expected_log_joint - entropy
        rounding = 1e-12 * max(1.0, abs(log_evidence), abs(entropy))
        return cls(log_evidence, expected_log_joint, entropy, 0.0 if abs(kl) <= rounding else kl)

    @property
    def elbo(self) -> float | None:
        if self.expected_log_joint is None or self.entropy is None:
            return None
        return self.expected_log_joint + self.entropy

    def shifted(self, by: float | None) -> "Evidence":
        """With a constant, such as −log Z, added to log p(v) and the ELBO alike. KL does not depend on it."""
        log_evidence, joint = (
            None if by is None or term is None else term + by for term in (self.log_evidence, self.expected_log_joint)
        )
        return Evidence(log_evidence, joint, self.entropy, self.kl)

    def scaled(self, factor: float) -> "Evidence":
        return Evidence(*(None if term is None else term * factor for term in astuple(self)))

    def point(self, x: float) -> tuple[float, ...]:
        return (x, *(math.nan if term is None else term for term in (self.log_evidence, self.elbo, self.kl)))


class Mark(NamedTuple):
    """One point of a run's history."""

    offset: float
    """From −1 to 0, within its step."""
    evidence: Evidence
    sampled: float = math.nan
    """The ELBO as the step's own samples estimate it."""
    place: Floats | None = None
    """Q's coordinates."""


@dataclass(frozen=True, eq=False)
class Curve:
    points: Floats
    """Rows of x, log p(v), ELBO and KL, up to the cursor. NaN where a term is not available."""
    x_label: Message
    x_range: tuple[float, float]
    whole: Floats | None = None
    """All of the run's points where they are known from the start, so that the axes can hold still."""
    staircase: bool = False
    """Whole x are E-steps and halves are M-steps."""
    sampled: Floats | None = None
    """Rows of x and a noisy estimate of the ELBO."""
    trail: tuple[Floats, ...] = ()
    """Q's coordinates so far."""
    by_step: bool = False
    """Whether x is a step of the selected sequence, counted from 1."""


def thinned(points: Floats) -> Floats:
    """At most about CURVE_POINTS rows: the ends, and each bucket's smallest and largest KL."""
    if len(points) <= CURVE_POINTS:
        return points
    size = -(-2 * len(points) // CURVE_POINTS)
    buckets = points[: len(points) // size * size, 3].reshape(-1, size)
    begins = np.arange(len(buckets)) * size
    kept = [np.array([0, len(points) - 1]), begins, begins + buckets.argmin(axis=1), begins + buckets.argmax(axis=1)]
    return points[np.unique(np.concatenate(kept))]


def round_up(value: float, factors: tuple[float, ...] = (1, 2, 5, 10)) -> int:
    """The next of 1, 2, 5, 10, 20, …"""
    power = 10 ** math.floor(math.log10(max(value, 1)))
    return next(round(power * factor) for factor in factors if power * factor >= value)
