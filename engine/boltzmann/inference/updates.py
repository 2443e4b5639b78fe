"""One update of learning: a gradient step from the data's statistics and the model's own, then the next E-step."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial

import numpy as np

from ...base.arrays import Bools, Floats, Ints, frozen
from ...base.lazy import lazy
from ...base.messages import say
from ...compiled.matrices import MOST_ROWS, room
from ...compiled.vectors import aligned
from ...methods.em import Alternation
from ...model.document import CannotRun, Problem
from ...runs.cores import in_pieces
from ...runs.q import Q
from ..algorithms.settings import EmSettings, MeanFieldSettings, SgviSettings
from ..explaining.pictures import Means
from ..kernels import layered
from ..model.machine import FREE, LARGEST_WEIGHT, Boltzmann, BoltzmannDocument
from .chains import require_room
from .clamped import Clamped
from .climbing import Climbing
from .distributions import SAMPLES_PER_ROW, Averaged, Factorised, Posterior, Sampled, UnitQ
from .sweeps import nothing_clamped, seed_from, walked
from .wiring import structure_of

FIRST_SWEEPS = 10
MOST_CACHED = 1 << 17
"""Rows × a layer's units. Larger batches go to BLAS."""
SHUFFLING, E_STEPS, NEGATIVE_PHASES, SCORING, SHOWING = range(5)
"""Each use of random numbers has its own stream, so that looking at a run never changes it."""


@dataclass(frozen=True, eq=False)
class Learned(Alternation[Boltzmann]):
    """Its Q is for the rows of the next update."""

    chains: Sampled | None
    """Those of the latest negative phase."""
    data: UnitQ | None = None
    own: UnitQ | None = None
    """The data's and the model's side of the latest update."""
    largest_gap: float = 0.0
    """Between those two, in any unit's mean."""
    travel: float = 0.0
    """No number is further than this from where it started."""

    @lazy
    def means(self) -> tuple[Means, Means] | tuple[None, None]:
        """The statistics behind the latest update, which the update itself never multiplies out."""
        return (self.data.statistics().mean(), self.own.statistics().mean()) if self.data and self.own else (None, None)


def _stepped_weights(model: Boltzmann, data: Averaged, own: Averaged, rate: float) -> Floats:
    structure, weights, rows = structure_of(model), model.weights, len(data.values) + len(own.values)
    block, sides = structure.block, ((data, rate, 0), (own, -rate, len(data.values)))
    for side, factor, _ in sides:
        if side.covariances is not None:
            weights = weights + factor * side.covariances
    if not block or block.places is not None or rows * (block.across.stop - block.across.start) > MOST_CACHED:
        for side, factor, _ in sides:
            weights = weights + factor / len(side.values) * structure.products(side.values)
        return weights.clip(-LARGEST_WEIGHT, LARGEST_WEIGHT)
    # In an RBM, both sides and the old weights meet in one pass.
    old, values = frozen(block.matrix(weights)), (frozen(data.values), frozen(own.values))
    new, across = aligned(*old.shape), np.empty((rows, old.shape[1]))
    for (some, _), factor, first in sides:
        np.multiply(some[:, block.across], factor / len(some), out=across[first : first + len(some)])
    across = frozen(across)

    def add(span: slice) -> None:
        scratch = np.empty((MOST_ROWS, rows)), room()
        layered.add_products(old[span], *values, block.down.start + span.start, across, new[span], *scratch)

    in_pieces(add, len(old), across.size / 20)
    return new.ravel()


def _shuffled(seed: int, count: int, epoch: int) -> Ints:
    return np.random.default_rng([seed, SHUFFLING, epoch]).permutation(count)


class Updates:
    def __init__(self, document: BoltzmannDocument, settings: EmSettings) -> None:
        self.document, self.settings, model = document, settings, document.model
        self.rows = document.data.training()
        self.clamps = model.clamps(document.data)[self.rows]
        if not len(self.rows):
            raise CannotRun(Problem("error", say("Every row is held out, so there is nothing to learn from.")))
        if (self.clamps == FREE).all():
            message = say("Nothing is observed, so there is nothing to learn from. Add rows under Data.")
            raise CannotRun(Problem("error", message))
        self.batch = min(settings.batch or len(self.rows), len(self.rows))
        self.whole, self.e_updates = self.batch == len(self.rows), settings.updates or None
        if settings.e_step == "exact":
            Clamped(model, self.clamps).require_summable(
                say("Choose the mean-field or the Gibbs E-step."), document.data, self.rows
            )
        if settings.e_step == "gibbs":
            require_room(self.clamps, SAMPLES_PER_ROW)
        if settings.negative_phase == "exact":
            Clamped(model, nothing_clamped(model)).require_summable(say("Choose PCD or CD as the negative phase."))
        if settings.negative_phase == "pcd":
            require_room(self.clamps[:1], settings.chains)
        self._shuffled = lru_cache(2)(partial(_shuffled, document.seed, len(self.rows)))

    @property
    def noisy(self) -> bool:
        return not self.whole or self.settings.e_step in ("gibbs", "sgvi") or self.settings.negative_phase != "exact"

    def random(self, use: int, step: int) -> np.random.Generator:
        return np.random.default_rng([self.document.seed, use, step])

    def fitted(self, model: Boltzmann, clamps: Ints, use: int, step: int) -> Q:
        """An E-step from scratch."""
        if self.settings.e_step == "exact":
            return Posterior.of(model, clamps)
        if self.settings.e_step == "mean-field":
            return Factorised.flat(model, clamps, MeanFieldSettings().start).improved(model, self.e_updates)
        seed = seed_from(self.random(use, step))
        if self.settings.e_step == "gibbs":
            return Sampled.scattered(model, clamps, seed).improved(model, self.e_updates or FIRST_SWEEPS)
        first = Climbing.starting(model, clamps, np.arange(len(clamps)), SgviSettings(), seed)
        return first.improved(model, self.e_updates)

    def _batch(self, iteration: int) -> Ints:
        """Among the training rows. Batches are all of one size: each takes the next of an endless run of shuffles."""
        if self.whole:
            return np.arange(len(self.rows))
        epoch, begin = divmod(iteration * self.batch, len(self.rows))
        rows = self._shuffled(epoch)[begin : begin + self.batch]
        if len(rows) < self.batch:
            rows = np.concatenate([rows, self._shuffled(epoch + 1)[: self.batch - len(rows)]])
        return rows

    def _e_step(self, model: Boltzmann, iteration: int, last: Q | None) -> Q:
        if self.whole and last:
            return last.improved(model, self.e_updates)
        return self.fitted(model, self.clamps[self._batch(iteration)], E_STEPS, iteration)

    def start(self) -> Learned:
        model, chains = self.document.model, None
        if self.settings.negative_phase == "pcd":
            seed = seed_from(self.random(NEGATIVE_PHASES, 0))
            chains = Sampled.scattered(model, nothing_clamped(model), seed, self.settings.chains)
            chains = chains.improved(model, FIRST_SWEEPS)
        return Learned(0, model, self._e_step(model, 0, None), True, None, chains)

    def _draws(self, q: Q, rng: np.random.Generator) -> Bools:
        """One configuration for each row, from Q."""
        if isinstance(q, Sampled):
            return q.on[:, 0]
        on = rng.random(q.marginals().shape) < q.marginals()
        if isinstance(q, Posterior) and q.sums.covariances is not None:
            # The marginals alone leave out how the free units depend on each other.
            return walked(q.model, q.clamps, on, seed_from(rng), FIRST_SWEEPS)
        return on

    def _negative_chains(self, state: Learned) -> Sampled | None:
        chains = state.chains
        if self.settings.negative_phase == "cd":
            rng = self.random(NEGATIVE_PHASES, state.iteration)
            chains = Sampled(state.model, nothing_clamped(state.model), self._draws(state.q, rng)[None], seed_from(rng))
        return chains and chains.improved(state.model, self.settings.sweeps)

    def step(self, state: Learned) -> Learned:
        model, chains = state.model, self._negative_chains(state)
        assert isinstance(state.q, UnitQ)
        free = chains or Posterior.of(model, nothing_clamped(model))
        data, own, rate = state.q.averaged(), free.averaged(), self.settings.learning_rate / model.temperature
        gap = data.values.sum(axis=0) / len(data.values) - own.values.sum(axis=0) / len(own.values)
        bias = np.minimum(np.maximum(model.bias + rate * gap, -LARGEST_WEIGHT), LARGEST_WEIGHT)
        weights = _stepped_weights(model, data, own, rate)
        if model.locks:
            locked = self.document.model.locked
            bias, weights = np.where(locked.bias, model.bias, bias), np.where(locked.weights, model.weights, weights)
        model, travel = replace(model, bias=bias, weights=weights), state.travel + rate * (1 - model.low)
        q = self._e_step(model, state.iteration + 1, state.q)
        return Learned(state.iteration + 1, model, q, True, None, chains, state.q, free, np.abs(gap).max(), travel)

    def moved_to(self, state: Learned, model: Boltzmann) -> Learned:
        """After an M-step to this model, and the next E-step."""
        q = self._e_step(model, state.iteration + 1, state.q)
        return Learned(state.iteration + 1, model, q, True, None, state.chains, travel=np.inf)
