"""The kinds of Q over each row's free units: the posterior, a product, and histograms of samples."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np

from ...base.arrays import Bools, Floats, Ints, Value, frozen, log, times_log
from ...base.progress import spans
from ...compiled.entropy import entropy_of
from ...compiled.vectors import aligned, padded
from ...methods.coordinate_ascent import TOLERANCE
from ...methods.settling import NUDGE
from ...runs.cores import in_pieces
from ..explaining.pictures import Means
from ..kernels import ordered
from ..model.machine import FREE, ON, Boltzmann, require_tables
from ..sums.machine import configurations
from .clamped import Clamped, Sums
from .sweeps import log_weights, walked
from .wiring import structure_of, wiring_of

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


class Averaged(NamedTuple):
    """A Q's statistics before they are multiplied out: the mean over these rows of values, taken as independent."""

    values: Floats
    covariances: Floats | None = None
    """What that leaves out of each link's mean product."""


@dataclass(frozen=True, eq=False)
class UnitQ(ABC):
    """A distribution over each row's free units, fitted under `model`."""

    model: Boltzmann
    clamps: Ints

    @abstractmethod
    def marginals(self) -> Floats: ...

    @abstractmethod
    def entropy(self) -> float: ...

    @abstractmethod
    def statistics(self) -> Statistics: ...

    @abstractmethod
    def log_probability(self, row: int, hidden: Bools) -> Any:
        """`hidden` says, on its last axis, which of the row's free units are on."""

    @abstractmethod
    def only(self, index: int) -> "UnitQ": ...

    def averaged(self) -> Averaged:
        """For the kinds that can be an E-step."""
        return Averaged(self.model.means(self.marginals()))

    def bounds(self, model: Boltzmann) -> Floats:
        """Each row's ELBO, with log Z left in."""
        alone = (self.only(span.start) for span in spans(len(self.clamps), 1))
        return np.array([q.statistics().log_weight(model) + q.entropy() for q in alone])


@dataclass(frozen=True, eq=False)
class Posterior(UnitQ):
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

    def averaged(self) -> Averaged:
        covariances = self.sums.covariances
        return Averaged(self.model.means(self.sums.on), None if covariances is None else covariances / len(self.clamps))

    def log_probability(self, row: int, hidden: Bools) -> Any:
        logs = log_weights(self.model, self.model.means(_completed(self.clamps[row], np.atleast_2d(hidden))))
        return logs.reshape(np.shape(hidden)[:-1]) - self.sums.log_totals[row]

    def only(self, index: int) -> "Posterior":
        return self if len(self.clamps) == 1 else Posterior.of(self.model, self.clamps[index, None])

    def bounds(self, model: Boltzmann) -> Floats:
        if model is self.model:
            return self.sums.log_totals
        if self.sums.covariances is None:
            return Factorised(model, self.clamps, self.sums.on).bounds(model)
        return super().bounds(model)

    def improved(self, model: Boltzmann, steps: int | None) -> "Posterior":
        return Posterior.of(model, self.clamps)


def _completed(clamps: Ints, hidden: Bools | Floats) -> Floats:
    """Configurations × all units, from one row and configurations of its free units."""
    on = np.tile((clamps == ON) * 1.0, (len(hidden), 1))
    on[:, clamps == FREE] = hidden
    return on


def product_entropy(on: Floats) -> float:
    return entropy_of(on) + entropy_of(1 - on)


@dataclass(frozen=True, eq=False)
class Factorised(Value, UnitQ):
    """A Q under which the units are independent."""

    on: Floats
    """Rows × units."""

    @property
    def factors(self) -> Floats:
        return self.on

    def with_factors(self, factors: Floats) -> Self:
        return replace(self, on=factors)

    def nudged(self, rng: np.random.Generator) -> Self:
        return self.with_factors(self.on + rng.normal(0, NUDGE, self.on.shape) * self.on * (1 - self.on))

    def bound(self) -> float:
        return float(self.bounds(self.model).sum())

    @classmethod
    def flat(cls, model: Boltzmann, clamps: Ints, start: float) -> "Factorised":
        require_tables(clamps, 5)
        return cls(model, clamps, np.where(clamps == FREE, start, clamps == ON))

    def marginals(self) -> Floats:
        return self.on

    def entropy(self) -> float:
        return product_entropy(self.on)

    def statistics(self) -> Statistics:
        return Statistics.of(self.model, self.on)

    def log_probability(self, row: int, hidden: Bools) -> Any:
        on = self.on[row, self.clamps[row] == FREE]
        return log(np.where(hidden, on, 1 - on)).sum(axis=-1)

    def only(self, index: int) -> UnitQ:
        return Factorised(self.model, self.clamps[index, None], self.on[index, None])

    def bounds(self, model: Boltzmann) -> Floats:
        logs = times_log(self.on, log(self.on)) + times_log(1 - self.on, log(1 - self.on))
        return log_weights(model, model.means(self.on)) - logs.sum(axis=1)

    def improved(self, model: Boltzmann, steps: int | None) -> "Factorised":
        on, clamps, changes = self.on.copy(), self.clamps.copy(), np.empty(len(self.on))
        bias, wiring, count = frozen(model.tempered.bias), wiring_of(model), len(model.names)

        def sweep(rows: slice) -> None:
            scratch = np.empty(count), aligned(padded(count))
            ordered.ascend(bias, wiring, model.low, clamps[rows], on[rows], *scratch, changes[rows])

        for _ in range(MOST_ASCENT_SWEEPS if steps is None else steps):
            in_pieces(sweep, len(on), 2 * structure_of(model).sweep_nanoseconds)
            if steps is None and changes.max() <= TOLERANCE:
                break
        return Factorised(model, self.clamps, on)


@dataclass(frozen=True, eq=False)
class Tallied(UnitQ):
    """For some rows a histogram over the configurations, and for the others the product of their marginals."""

    on: Floats
    histograms: dict[int, Floats]
    """By row, in counting order."""

    def _parts(self) -> list[tuple[Statistics, float]]:
        model, apart = self.model, np.delete(self.on, list(self.histograms), axis=0)
        parts = [(Statistics.of(model, apart), product_entropy(apart))] if len(apart) else []
        for row, shares in self.histograms.items():
            values = model.means(_completed(self.clamps[row], configurations(len(shares).bit_length() - 1)))
            pairs = structure_of(model).products(values, shares)
            parts.append((Statistics(1, shares @ values, pairs), entropy_of(shares)))
        return parts

    def marginals(self) -> Floats:
        return self.on

    def entropy(self) -> float:
        return sum(entropy for _, entropy in self._parts())

    def statistics(self) -> Statistics:
        units, pairs = zip(*((part.units, part.pairs) for part, _ in self._parts()), strict=True)
        return Statistics(len(self.on), np.sum(units, axis=0), np.sum(pairs, axis=0))

    def log_probability(self, row: int, hidden: Bools) -> Any:
        if row not in self.histograms:
            return Factorised(self.model, self.clamps, self.on).log_probability(row, hidden)
        return log(self.histograms[row][np.asarray(hidden, np.int64) @ (1 << np.arange(np.shape(hidden)[-1])[::-1])])

    def only(self, index: int) -> "Tallied":
        histograms = {0: self.histograms[index]} if index in self.histograms else {}
        return Tallied(self.model, self.clamps[index, None], self.on[index, None], histograms)


@dataclass(frozen=True, eq=False)
class Sampled(Value, UnitQ):
    """The histogram of where each row's chains stand."""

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

    def averaged(self) -> Averaged:
        return Averaged(self.model.means(self.samples.astype(float)))

    def log_probability(self, row: int, hidden: Bools) -> Any:
        alike = self.on[row][:, self.clamps[row] == FREE] == np.expand_dims(hidden, -2)
        return log(alike.all(axis=-1).mean(axis=-1))

    def only(self, index: int) -> "Sampled":
        return replace(self, clamps=self.clamps[index, None], on=self.on[index, None])

    def improved(self, model: Boltzmann, steps: int | None) -> "Sampled":
        steps = BURN_IN if steps is None else steps
        on = walked(model, self.clamps, self.samples, self.seed, steps, self.sweeps)
        return Sampled(model, self.clamps, on.reshape(self.on.shape), self.seed, self.sweeps + steps)
