"""The kinds of Q over each row's free units: the posterior, a product, and a histogram of samples."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..arrays import Bools, Floats, Ints, Value, log, weighted_log
from ..compiled.vectors import padded
from ..runs.progress import spans
from . import kernels
from .clamped import Clamped, Sums
from .model import FREE, ON, Boltzmann
from .pictures import Means
from .sweeps import log_weights, walked
from .wiring import structure_of, wiring_of

TOLERANCE = 1e-7
MOST_ASCENT_SWEEPS = 200
SAMPLES_PER_ROW, BURN_IN = 10, 5


@dataclass(frozen=True, eq=False)
class Statistics(Value):
    """Expected values of the units and of each link's product, summed over rows."""

    rows: float
    units: Floats
    pairs: Floats

    @classmethod
    def of(cls, model: Boltzmann, on: Floats | Bools) -> "Statistics":
        """With the units of each row independent, or certain."""
        values = model.means(np.asarray(on, float))
        return cls(len(on), values.sum(axis=0), structure_of(model).products(values))

    def log_weight(self, model: Boltzmann) -> float:
        return (
            float(self.rows * model.offset + model.bias @ self.units + model.weights @ self.pairs) / model.temperature
        )

    def mean(self) -> Means:
        return Means(self.units / self.rows, self.pairs * (1 / self.rows))


@dataclass(frozen=True, eq=False)
class Posterior:
    model: Boltzmann
    clamps: Ints
    sums: Sums

    @classmethod
    def of_summed(cls, rows: Clamped) -> "Posterior":
        return cls(rows.model, rows.clamps, rows.sums)

    @classmethod
    def of(cls, model: Boltzmann, clamps: Ints) -> "Posterior":
        return cls.of_summed(Clamped(model, clamps))

    def marginals(self) -> Floats:
        return self.sums.on

    def entropy(self) -> float:
        return self.sums.entropy

    def statistics(self) -> Statistics:
        apart = Statistics.of(self.model, self.sums.on)
        if self.sums.covariances is None:
            return apart
        return Statistics(apart.rows, apart.units, apart.pairs + self.sums.covariances)

    def log_probability(self, row: int, hidden: Bools) -> float:
        """`hidden` says which of the row's free units are on."""
        on = (self.clamps[row] == ON) * 1.0
        on[self.clamps[row] == FREE] = hidden
        return float(log_weights(self.model, self.model.means(on[None]))[0] - self.sums.log_totals[row])

    def improved(self, model: Boltzmann, steps: int | None) -> "Posterior":
        return Posterior.of(model, self.clamps)


def product_entropy(on: Floats) -> float:
    return -weighted_log(on, on) - weighted_log(1 - on, 1 - on)


@dataclass(frozen=True, eq=False)
class Factorised(Value):
    """A Q under which the units are independent."""

    model: Boltzmann
    clamps: Ints
    on: Floats
    """Rows × units."""

    @classmethod
    def flat(cls, model: Boltzmann, clamps: Ints, start: float) -> "Factorised":
        return cls(model, clamps, np.where(clamps == FREE, start, clamps == ON))

    def marginals(self) -> Floats:
        return self.on

    def entropy(self) -> float:
        return product_entropy(self.on)

    def statistics(self) -> Statistics:
        return Statistics.of(self.model, self.on)

    def log_probability(self, row: int, hidden: Bools) -> float:
        on = self.on[row, self.clamps[row] == FREE]
        return float(log(np.where(hidden, on, 1 - on)).sum())

    def improved(self, model: Boltzmann, steps: int | None) -> "Factorised":
        on, clamps, changes = self.on.copy(), self.clamps.copy(), np.empty(len(self.on))
        bias, wiring, count = model.tempered.bias.copy(), wiring_of(model), len(model.names)
        means, field = np.empty(count), np.empty(padded(count))
        for _ in range(MOST_ASCENT_SWEEPS if steps is None else steps):
            for span in spans(len(on), structure_of(model).sweeps_per_call // 4):
                kernels.ascend(bias, wiring, model.low, clamps[span], on[span], means, field, changes[span])
            if steps is None and changes.max() <= TOLERANCE:
                break
        return Factorised(model, self.clamps, on)


@dataclass(frozen=True, eq=False)
class Sampled(Value):
    """The histogram of where each row's chains stand."""

    model: Boltzmann
    clamps: Ints
    on: Bools
    """Rows × chains × units."""
    seed: int
    sweeps: int = 0

    @classmethod
    def scattered(cls, model: Boltzmann, clamps: Ints, seed: int, chains: int = SAMPLES_PER_ROW) -> "Sampled":
        coins = np.random.default_rng(seed).random((len(clamps), chains, len(model.names))) < 0.5
        return cls(model, clamps, np.where((clamps == FREE)[:, None], coins, (clamps == ON)[:, None]), seed)

    @property
    def samples(self) -> Bools:
        return self.on.reshape(-1, self.on.shape[2])

    def marginals(self) -> Floats:
        return self.on.mean(axis=1)

    @cached_property
    def _entropy(self) -> float:
        packed, chains, total = np.packbits(self.on, axis=2), self.on.shape[1], 0.0
        for span in spans(len(packed), (1 << 22) // (chains * packed[0].size)):
            alike = (packed[span, :, None] == packed[span, None]).all(axis=3).sum(axis=2)
            total -= np.log(alike / chains).sum() / chains
        return float(total)

    def entropy(self) -> float:
        return self._entropy

    def statistics(self) -> Statistics:
        each, share = Statistics.of(self.model, self.samples), 1 / self.on.shape[1]
        return Statistics(len(self.on), each.units * share, each.pairs * share)

    def log_probability(self, row: int, hidden: Bools) -> float:
        return float(log((self.on[row][:, self.clamps[row] == FREE] == hidden).all(axis=1).mean()))

    def improved(self, model: Boltzmann, steps: int | None) -> "Sampled":
        steps = BURN_IN if steps is None else steps
        on = walked(model, self.clamps, self.samples, self.seed, steps, self.sweeps)
        return Sampled(model, self.clamps, on.reshape(self.on.shape), self.seed, self.sweeps + steps)
