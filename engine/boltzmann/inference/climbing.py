"""A product Q that climbs by score-function gradients. Its parameters are the free units' log odds."""

from dataclasses import dataclass, replace

import numpy as np

from ...base.arrays import Floats, Ints
from ...compiled.jit import kernel
from ...compiled.logistic import decay, log_one_plus
from ...compiled.random import stream, uniform
from ...methods.sgvi import Climb, Sampled, by_score, require_usable
from ...runs.cores import in_pieces
from ..algorithms.settings import SgviSettings
from ..model.machine import FREE, ON, Boltzmann, require_tables
from .distributions import Factorised
from .sweeps import fields_and_log_weights, log_weights
from .wiring import structure_of

LARGEST_LOG_ODDS = 30.0
STEPS_IN_FULL = 200


def log_odds(on: Floats | float) -> Floats:
    with np.errstate(divide="ignore"):
        return (np.log(on) - np.log1p(-on)).clip(-LARGEST_LOG_ODDS, LARGEST_LOG_ODDS)


def _on(clamps: Ints, odds: Floats) -> Floats:
    return np.where(clamps == FREE, 1 / (1 + np.exp(-odds)), clamps == ON)


@kernel
def _draw(
    seed: int,
    rows: Ints,
    step: int,
    low: float,
    clamps: Ints,
    odds: Floats,
    values: Floats,
    scores: Floats,
    log_qs: Floats,
) -> None:
    """Fills rows × samples × units of values and of ∇ log Q, and adds each sample's log Q."""
    for index in range(len(rows)):
        key, own = stream(seed, rows[index], step), index % len(odds)
        for unit in range(odds.shape[1]):
            if clamps[own, unit] != FREE:
                for draw in range(values.shape[1]):
                    values[index, draw, unit], scores[index, draw, unit] = 1.0 if clamps[own, unit] == ON else low, 0.0
                continue
            small = decay(odds[own, unit])
            on = (1.0 if odds[own, unit] > 0 else small) / (1.0 + small)
            log_total = max(odds[own, unit], 0.0) + log_one_plus(small)
            for draw in range(values.shape[1]):
                bit = 1.0 if uniform(key, draw * odds.shape[1] + unit) < on else 0.0
                values[index, draw, unit], scores[index, draw, unit] = low + (1.0 - low) * bit, bit - on
                log_qs[index, draw] += bit * odds[own, unit] - log_total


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
        require_tables(clamps, 10)
        climb = Climb.starting(np.where(clamps == FREE, log_odds(settings.start), 0.0))
        return cls(model, clamps, _on(clamps, climb.parameters), rows, climb, settings, seed, log_z)

    def at(self, climb: Climb) -> "Climbing":
        return replace(self, on=_on(self.clamps, climb.parameters), climb=climb)

    def _sampled(self, model: Boltzmann, own: slice, odds: Floats, rows: Ints, step: int, estimator: str) -> Sampled:
        """With the draws that each of `rows` has in the step. `own` picks as many rows of Q, or one."""
        shape = len(rows), self.settings.samples, odds.shape[1]
        values, scores, log_qs = np.empty(shape), np.empty(shape), np.zeros(shape[:2])
        given = self.clamps[own].copy(), odds[own].copy()
        _draw(self.seed, rows.astype(np.int64), step, model.low, *given, values, scores, log_qs)
        log_joints = log_weights(model, values.reshape(-1, shape[2])).reshape(shape[:2]) - self.log_z
        return by_score(log_joints, log_qs, scores, estimator)

    def sample(self, index: int, rows: Ints, estimator: str) -> Sampled:
        """One row's Q, with the draws that each of `rows` has in the next step."""
        return self._sampled(
            self.model, slice(index, index + 1), self.climb.parameters, rows, self.climb.steps, estimator
        )

    def true_gradient(self, index: int) -> Floats:
        model, on = self.model, self.on[index]
        fields = fields_and_log_weights(model, model.means(on[None]))[0][0, : len(on)]
        return on * (1 - on) * ((1 - model.low) * fields - self.climb.parameters[index])

    def improved(self, model: Boltzmann, steps: int | None) -> "Climbing":
        settings = self.settings
        nanoseconds = settings.samples * structure_of(model).sweep_nanoseconds

        def gradients(odds: Floats, step: int) -> Floats:
            def piece(some: slice) -> Floats:
                return self._sampled(model, some, odds, self.rows[some], step, settings.estimator).gradients

            return np.concatenate(in_pieces(piece, len(odds), nanoseconds))

        climb = self.climb.climbed(STEPS_IN_FULL if steps is None else steps, gradients, settings, LARGEST_LOG_ODDS)
        return replace(self, model=model).at(climb)
