"""Each state emits positive numbers from a gamma distribution, and perhaps exact zeros."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from ..base.arrays import Floats, Ints, log
from ..base.fields import LARGEST_NUMBER
from ..base.messages import say
from ..data.columns import POSITIVE
from ..model.parameters import ABOVE_ZERO, CHANCE, Parameter
from .base import Values
from .numeric import Numeric

TINY = 1e-300
LARGE_SHAPE = 1e4
"""Past it, Stirling's series is nearer than the difference of two large logarithms."""


def _excess(log_ratios: Floats) -> Floats:
    """r − 1 − log r."""
    with np.errstate(over="ignore"):
        return np.expm1(log_ratios) - log_ratios


@dataclass(frozen=True, eq=False)
class Gamma(Numeric):
    means: Floats
    sds: Floats
    """Both are of the values above 0."""
    zeros: Floats

    kind = "gamma"
    title = say("Gamma")
    support = POSITIVE
    parameters = (
        Parameter("means", say("Mean"), ABOVE_ZERO, "μ"),
        Parameter("sds", say("Deviation"), ABOVE_ZERO, "σ"),
        Parameter("zeros", say("Chance of 0"), CHANCE, usual=0.0),
    )

    @property
    def deviations(self) -> Floats:
        return self.sds

    @property
    def _shape(self) -> Floats:
        return np.exp(2 * (np.log(self.means) - np.log(self.sds)).clip(-100, 100))

    def with_moments(self, means: Floats, variances: Floats) -> Self:
        return replace(
            self, means=means.clip(TINY, ABOVE_ZERO.highest), sds=np.sqrt(variances).clip(TINY, ABOVE_ZERO.highest)
        )

    def log_density(self, x: Floats) -> Floats:
        from scipy.special import gammaln

        shape, logs = self._shape, np.log(np.where(x > 0, x, 1.0))
        stirling = np.log(shape / (2 * np.pi)) / 2 - 1 / (12 * shape)
        peak = np.where(shape < LARGE_SHAPE, shape * (np.log(shape) - 1) - gammaln(shape), stirling)
        with np.errstate(over="ignore"):
            above = peak + log(1 - self.zeros) - shape * _excess(logs - np.log(self.means)) - logs
        return np.where(x > 0, above, log(self.zeros))

    def cumulative(self, x: Floats) -> Floats:
        from scipy.special import gammainc

        with np.errstate(over="ignore"):
            return self.zeros + (1 - self.zeros) * gammainc(self._shape, x / self.means * self._shape)

    def sample(self, rng: np.random.Generator, states: Ints) -> Values:
        shape = self._shape[states]
        above = (rng.standard_gamma(shape) / shape * self.means[states]).clip(TINY, LARGEST_NUMBER)
        return np.where(rng.random(shape.shape) < self.zeros[states], 0.0, above)

    @classmethod
    def spaced_over(cls, features: tuple[str, ...], values: Values, count: int) -> Self:
        shares = (values == 0).sum(axis=0) / ((values >= 0).sum(axis=0) + 1)
        return replace(super().spaced_over(features, values, count), zeros=np.tile(shares, (count, 1)))

    @classmethod
    def best_parameters(cls, x: Floats, weights: Floats) -> tuple[float, ...] | None:
        from scipy.optimize import brentq
        from scipy.special import digamma

        above = x > 0
        if not above.any():
            return None
        zeros = weights[~above].sum() / weights.sum()
        x, shares = x[above], weights[above] / weights[above].sum()
        mean = float(shares @ x)
        gap = float(shares @ _excess(np.log(x) - np.log(mean)))
        # The shape k solves log k − ψ(k) = gap, and the left side lies between 1 / 2k and 1 / k.
        if gap < 1 / LARGE_SHAPE:
            return mean, mean * np.sqrt(2 * gap / (1 + gap / 3)), zeros
        shape = brentq(lambda k: np.log(k) - digamma(k) - gap, 0.4 / gap, 1 / gap, xtol=TINY)
        return mean, mean / np.sqrt(shape), min(zeros, 1 - np.finfo(float).epsneg)
