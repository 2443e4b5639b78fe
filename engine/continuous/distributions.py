"""Distributions over z for each observation: the posterior, and a Gaussian."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..base.arrays import Floats, Value
from ..data.rows import Rows
from ..methods.sgvi import Sampled, by_score
from .model import LOG_TWO_PI, Quadratic
from .pictures import factors
from .quadrature import Moments, moments

# Gauss–Hermite's three-point rule, which is exact for the quartics that all of the ELBO's terms are.
_NODES = np.stack(np.meshgrid(*[[-(3**0.5), 0.0, 3**0.5]] * 2), axis=-1).reshape(1, 9, 2)
_WEIGHTS = np.outer([1, 4, 1], [1, 4, 1]).ravel() / 36


@dataclass(frozen=True, eq=False)
class Posterior:
    model: Quadratic
    values: Floats
    moments: Moments

    @classmethod
    def of(cls, model: Quadratic, values: Floats, data: Rows | None = None) -> "Posterior":
        return cls(model, values, moments(model, values, data))

    def only(self, index: int) -> "Posterior":
        return Posterior(self.model, self.values[index, None], Moments(*(part[index, None] for part in self.moments)))

    @property
    def means(self) -> Floats:
        return self.moments.gram[:, 0, 1:3]

    @property
    def covariances(self) -> Floats:
        return self.moments.gram[:, 1:3, 1:3] - self.means[:, :, None] * self.means[:, None]

    def expected_log_joints(self, model: Quadratic) -> Floats:
        gram, own, change = self.moments.gram, self.model.coefficients, model.coefficients - self.model.coefficients
        along = self.values[:, None] * gram[:, 0] - gram @ own
        squares = self.moments.misfits * self.model.noise**2 - 2 * along @ change + gram @ change @ change
        misfits = np.where(np.isnan(self.values), 0.0, squares / model.noise**2)
        return model.log_scale(self.values) - (gram[:, 1, 1] + gram[:, 2, 2] + misfits) / 2

    @cached_property
    def entropies(self) -> Floats:
        return self.moments.log_evidence - self.expected_log_joints(self.model)


@dataclass(frozen=True, eq=False)
class Gaussians(Value):
    """z = μ + L ε, with L lower triangular."""

    values: Floats
    parameters: Floats
    """Rows of μ₁, μ₂, log L₁₁, log L₂₂ and, for a full covariance, L₂₁."""

    def only(self, index: int) -> "Gaussians":
        return Gaussians(self.values[index, None], self.parameters[index, None])

    @property
    def means(self) -> Floats:
        return self.parameters[:, :2]

    @cached_property
    def factors(self) -> Floats:
        return factors(self.parameters)

    @property
    def covariances(self) -> Floats:
        return self.factors @ self.factors.mT

    @property
    def entropies(self) -> Floats:
        return 1 + LOG_TWO_PI + self.parameters[:, 2] + self.parameters[:, 3]

    def points(self, noise: Floats) -> Floats:
        """From rows × samples × 2 of standard normals."""
        return self.means[:, None] + noise @ self.factors.mT

    def expected_log_joints(self, model: Quadratic) -> Floats:
        return model.log_joint(self.values[:, None], self.points(_NODES)) @ _WEIGHTS

    def _through_points(self, slopes: Floats, noise: Floats, constant: float) -> Floats:
        """Carries slopes at the points back to the parameters, and adds a constant for each log scale."""
        scales = slopes * noise * np.exp(self.parameters[:, None, 2:4]) + constant
        shear = slopes[..., 1:] * noise[..., :1]
        return np.concatenate([slopes, scales, shear], axis=-1)[..., : self.parameters.shape[1]]

    def true_gradients(self, model: Quadratic) -> Floats:
        slopes = model.log_joint_slope(self.values[:, None], self.points(_NODES))
        return _WEIGHTS @ self._through_points(slopes, _NODES, 1.0)

    def sample(self, model: Quadratic, noise: Floats, estimator: str) -> Sampled:
        v, z = self.values[:, None], self.points(noise)
        log_joints = model.log_joint(v, z)
        log_qs = 1 - self.entropies[:, None] - (noise * noise).sum(axis=-1) / 2
        if estimator == "reparameterised":
            return Sampled(
                log_joints, log_qs, self._through_points(model.log_joint_slope(v, z), noise, 1.0).mean(axis=1)
            )
        (first, _), (shear, second) = self.factors.transpose(1, 2, 0)[..., None]
        pull = noise[..., 1] / second  # L⁻ᵀ ε, by back substitution
        pulls = np.stack([(noise[..., 0] - shear * pull) / first, pull], axis=-1)
        return by_score(log_joints, log_qs, self._through_points(pulls, noise, -1.0), estimator)
