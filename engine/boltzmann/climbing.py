"""A product Q that climbs by score-function gradients. Its parameters are the free units' log odds."""

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Floats, Ints
from ..runs.climbing import Climb, Sampled, by_score, require_usable, uniforms
from ..runs.progress import spans
from .model import FREE, ON, Boltzmann
from .qs import Factorised
from .settings import SgviSettings
from .sweeps import fields_and_log_weights, log_weights

LARGEST_LOG_ODDS = 30.0
STEPS_IN_FULL = 200


def log_odds(on: Floats | float) -> Floats:
    with np.errstate(divide="ignore"):
        return (np.log(on) - np.log1p(-on)).clip(-LARGEST_LOG_ODDS, LARGEST_LOG_ODDS)


def _on(clamps: Ints, odds: Floats) -> Floats:
    return np.where(clamps == FREE, 1 / (1 + np.exp(-odds)), clamps == ON)


def sample(model: Boltzmann, clamps: Ints, odds: Floats, draws: Floats, estimator: str, log_z: float) -> Sampled:
    """`draws` is rows × samples × units. `clamps` and `odds` have that many rows, or one."""
    on, free = _on(clamps, odds)[:, None], (clamps == FREE)[:, None]
    bits = (draws < on).astype(np.float64)
    log_joints = log_weights(model, model.means(bits.reshape(-1, bits.shape[2]))).reshape(bits.shape[:2]) - log_z
    log_qs = ((bits * odds[:, None] - np.logaddexp(0, odds)[:, None]) * free).sum(axis=2)
    return by_score(log_joints, log_qs, bits - on, estimator)


@dataclass(frozen=True, eq=False)
class Climbing(Factorised):
    rows: Ints
    """Their places in the data, which choose their random numbers."""
    climb: Climb
    settings: SgviSettings
    seed: int
    log_z: float = 0.0
    """Taken from each sample's log weight. It changes the noise of the plain score function, and nothing else."""

    @classmethod
    def starting(
        cls, model: Boltzmann, clamps: Ints, rows: Ints, settings: SgviSettings, seed: int, log_z: float = 0.0
    ) -> "Climbing":
        require_usable(settings, clamps.size)
        climb = Climb.starting(np.where(clamps == FREE, log_odds(settings.start), 0.0))
        return cls(model, clamps, _on(clamps, climb.parameters), rows, climb, settings, seed, log_z)

    def at(self, climb: Climb) -> "Climbing":
        return replace(self, on=_on(self.clamps, climb.parameters), climb=climb)

    def sample(self, index: int, rows: Ints, estimator: str) -> Sampled:
        """One row's Q, with the draws that each of `rows` has in the next step."""
        draws = uniforms(self.seed, rows, self.climb.steps, self.settings.samples, self.on.shape[1])
        odds = self.climb.parameters[index, None]
        return sample(self.model, self.clamps[index, None], odds, draws, estimator, self.log_z)

    def true_gradient(self, index: int) -> Floats:
        model, on = self.model, self.on[index]
        fields = fields_and_log_weights(model, model.means(on[None]))[0][0, : len(on)]
        return on * (1 - on) * ((1 - model.low) * fields - self.climb.parameters[index])

    def improved(self, model: Boltzmann, steps: int | None) -> "Climbing":
        settings, units = self.settings, self.on.shape[1]

        def gradients(odds: Floats, step: int) -> Floats:
            found = np.empty(odds.shape)
            for span in spans(len(odds), (1 << 17) // (settings.samples * units)):
                draws = uniforms(self.seed, self.rows[span], step, settings.samples, units)
                found[span] = sample(
                    model, self.clamps[span], odds[span], draws, settings.estimator, self.log_z
                ).gradients
            return found

        climb = self.climb.climbed(STEPS_IN_FULL if steps is None else steps, gradients, settings, LARGEST_LOG_ODDS)
        return replace(self, model=model).at(climb)
