"""What the Stage draws of the continuous model."""

from dataclasses import dataclass

import numpy as np

from ..base.arrays import Floats
from ..base.messages import say
from ..studies.contours import Region, regions
from .model import Quadratic

COORDINATES = (say("mean of z₁"), say("mean of z₂"), say("log scale of z₁"), say("log scale of z₂"), say("shear"))
SHARES = (0.99, 0.865, 0.393)
"""The last two are what a Gaussian holds within two standard deviations, and within one."""
SIDE = 201


def factors(parameters: Floats) -> Floats:
    """Rows × 2 × 2: each Gaussian's Cholesky factor."""
    made = np.zeros((len(parameters), 2, 2))
    made[:, 0, 0], made[:, 1, 1] = np.exp(parameters[:, 2:4]).T
    made[:, 1, 0] = parameters[:, 4] if parameters.shape[1] > 4 else 0.0
    return made


@dataclass(frozen=True, eq=False)
class Density:
    """The true posterior of one observation."""

    centre: Floats
    reach: float
    regions: list[Region]
    """The smallest that hold each of `SHARES`."""
    widened: bool
    """Whether it is drawn thicker than it is, to be seen at all."""

    @classmethod
    def of(cls, model: Quadratic, value: Floats, mean: Floats, covariance: Floats) -> "Density":
        spread = float(np.sqrt(np.diag(covariance).max()))
        x, y = (centre + np.linspace(-1, 1, SIDE) * min(5 * spread, 2 * spread + 3.5) for centre in mean)
        z = np.stack(np.meshgrid(x, y), axis=-1)
        blur = np.maximum(0.6 * (x[1] - x[0]) * np.hypot(*np.moveaxis(model.slope(z), -1, 0)) / model.noise, 1.0)
        blur = np.where(np.isnan(value), 1.0, blur)
        logs = -((z * z).sum(axis=-1) + (model.misfit(value, z) / blur) ** 2) / 2 - np.log(blur)
        falling = np.sort(logs.ravel())[::-1]
        held = np.exp(falling - falling[0]).cumsum()
        levels = falling[np.searchsorted(held, np.array(SHARES) * held[-1])]
        found, inside = regions(x, y, logs, levels), logs >= levels[0]
        corners = np.array([z[inside].min(axis=0), z[inside].max(axis=0)])
        return cls(
            corners.mean(axis=0), float(np.ptp(corners, axis=0).max() / 2), found, bool(np.median(blur[inside]) > 1.2)
        )


@dataclass(frozen=True, eq=False)
class Plane:
    density: Density
    mean: Floats
    """Of the posterior."""
    parameters: Floats | None = None
    """Of a Gaussian Q."""
    samples: Floats | None = None
    """Those that the next step uses."""
