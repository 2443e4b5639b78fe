"""The settings of stochastic gradients on the continuous model."""

from dataclasses import dataclass

from ..base.messages import say
from ..model.settings import ascent_rate, estimator, optimiser, samples, setting


@dataclass(frozen=True)
class SgviSettings:
    estimator: str = estimator("score", "baseline", "reparameterised")
    samples: int = samples()
    optimiser: str = optimiser()
    learning_rate: float = ascent_rate(0.02)
    covariance: str = setting(
        "diagonal",
        say("Covariance"),
        say("A full covariance lets Q's ellipse tilt."),
        choices={"diagonal": say("Diagonal"), "full": say("Full")},
    )
