"""z ~ N(0, I₂) and v ~ N(f(z), σ²), where f is a quadratic."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

import numpy as np

from ..base.arrays import Floats, Value
from ..data.rows import Rows
from ..model.document import Document

TERMS = ("1", "z₁", "z₂", "z₁²", "z₁z₂", "z₂²")
LARGEST, LEAST_NOISE = 1e6, 1e-6
"""For a coefficient, the noise and an observation."""
LOG_TWO_PI = math.log(2 * math.pi)


def features(z: Floats) -> Floats:
    """The terms of f on the last axis, for points on the last axis."""
    terms = np.empty((*z.shape[:-1], len(TERMS)))
    terms[..., 0], terms[..., 1:3], terms[..., 3:5], terms[..., 5] = 1.0, z, z[..., :1] * z, z[..., 1] * z[..., 1]
    return terms


@dataclass(frozen=True, eq=False)
class Quadratic(Value):
    coefficients: Floats
    noise: float
    ids: tuple[int, ...] = (0, 1, 2)

    @property
    def family(self) -> str:
        return "continuous"

    @property
    def names(self) -> tuple[str, ...]:
        return "z₁", "z₂", "v"

    @cached_property
    def curvature(self) -> Floats:
        """f(z) = c₀ + c[1:3] · z + zᵀ curvature z."""
        _, _, _, a, b, c = self.coefficients
        return np.array([[a, b / 2], [b / 2, c]])

    def slope(self, z: Floats) -> Floats:
        return self.coefficients[1:3] + 2 * z @ self.curvature

    def misfit(self, v: Floats, z: Floats) -> Floats:
        """(v − f(z)) / σ, or 0 where v is not observed."""
        return np.where(np.isnan(v), 0.0, v - features(z) @ self.coefficients) / self.noise

    def log_scale(self, v: Floats) -> Floats:
        """The part of log p(v, z) that does not depend on z. An unobserved v is summed out."""
        return -LOG_TWO_PI - np.where(np.isnan(v), 0.0, LOG_TWO_PI / 2 + math.log(self.noise))

    def log_joint(self, v: Floats, z: Floats) -> Floats:
        return self.log_scale(v) - ((z * z).sum(axis=-1) + self.misfit(v, z) ** 2) / 2

    def log_joint_slope(self, v: Floats, z: Floats) -> Floats:
        return self.misfit(v, z)[..., None] / self.noise * self.slope(z) - z


ContinuousDocument: TypeAlias = Document[Quadratic, Rows]
