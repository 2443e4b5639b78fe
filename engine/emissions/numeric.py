"""An emission of numbers gives its parameters, its distribution and its moments. The rest has defaults."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from ..base.arrays import Bools, Floats
from ..base.fields import LARGEST_NUMBER
from ..base.lazy import lazily
from ..model.document import Cell
from .base import Emission, Values, with_average
from .vectors import Vectors, default_features

GRID = np.linspace(-6, 6, 97)[:, None, None]
"""In standard deviations, for comparing two distributions."""
LEAST_VARIANCE = 1e-300


def centre_and_spread(values: Values) -> tuple[Floats, Floats]:
    """The data's mean and variance in each dimension; 0 and 1 where there is nothing to go by."""
    centre, spread = np.zeros(values.shape[1]), np.ones(values.shape[1])
    for dimension, column in enumerate(values.T):
        seen = column[~np.isnan(column)]
        if len(seen):
            centre[dimension] = seen.mean()
            spread[dimension] = seen.var() if seen.min() < seen.max() else seen[0] ** 2 or 1.0
    return centre, np.maximum(spread, LEAST_VARIANCE)


@dataclass(frozen=True, eq=False)
class Numeric(Vectors):
    """By default the dimensions are independent given the state, and each parameter is states × dimensions."""

    likelihood = lazily("emissions.likelihoods.numerical:NumericalLikelihood")
    working_tables = 3

    # What a kind must give, with `sample`

    @abstractmethod
    def log_density(self, x: Floats) -> Floats:
        """Of each dimension alone. `x` broadcasts against states × dimensions, and lies in the support."""

    @abstractmethod
    def cumulative(self, x: Floats) -> Floats:
        """Likewise, the distribution function."""

    @property
    @abstractmethod
    def deviations(self) -> Floats:
        """States × dimensions: each state's standard deviation."""

    @abstractmethod
    def with_moments(self, means: Floats, variances: Floats) -> Self:
        """As near to these as it can come. Parameters that they do not settle are kept."""

    # What it may

    @property
    def centres(self) -> Floats:
        """States × dimensions: each state's mean."""
        return self.array(self.parameters[0])

    @property
    def has_spread(self) -> bool:
        return len(self.parameters) > 1

    @classmethod
    def best_parameters(cls, x: Floats, weights: Floats) -> tuple[float, ...] | None:
        """Of one state and dimension, by maximum likelihood. With None, a numerical search finds them."""
        return None

    # Starting values

    @classmethod
    def preference(cls, numbers: Floats) -> float | None:
        seen = numbers[~np.isnan(numbers)]
        return 4 if len(seen) and cls.support.allows(seen).all() else None

    @classmethod
    def _typical(cls, values: Values) -> tuple[Floats, Floats]:
        """The data's mean and variance, where the support begins at 0 and a mean must be above it."""
        centre, spread = centre_and_spread(values)
        if not len(values):
            return np.full(len(centre), 5.0), np.full(len(centre), 4.0)
        return np.maximum(centre, 0.1) if cls.support.whole else np.where(centre > 0, centre, 1.0), spread

    @classmethod
    def spaced_over(cls, features: tuple[str, ...], values: Values, count: int) -> Self:
        """States spaced evenly across the data."""
        steps = np.linspace(-1, 1, count)[:, None] if count > 1 else np.zeros((count, 1))
        if cls.support.lowest == 0:
            centre, spread = cls._typical(values)
            return cls.filled(features, count).with_moments(centre * 2.0**steps, spread * 4.0**steps)
        centre, spread = centre_and_spread(values)
        reach = np.sqrt(spread) if len(values) else np.full(len(features), 1.5 * (count - 1))
        return cls.filled(features, count).with_moments(centre + steps * reach, np.tile(spread, (count, 1)))

    @classmethod
    def converted(cls, old: Emission, values: Values, count: int) -> tuple[Self, Values]:
        if isinstance(old, Numeric):
            features, items = old.features, values
        else:
            features, items = default_features(1), old.decode(values).tolist()
        values = cls.filled(features, count).encode(items)
        return cls.spaced_over(features, values, count), values

    def afresh(self, values: Values, count: int, rng: np.random.Generator) -> Self:
        return self.spaced_over(self.features, values, count).with_shape(self.chosen_shape)

    def new_state(self, values: Values) -> Self:
        """Past the others."""
        state = self.spaced_over(self.features, values, 1)
        if not len(self.centres):
            return state
        past = (self.centres + 2 * self.deviations).max(axis=0, keepdims=True)
        return state.with_moments(past, np.square(state.deviations))

    def randomised(self, rng: np.random.Generator, values: Values, locked: dict[str, Bools]) -> Self:
        if self.support.lowest == 0:
            centre, spread = self._typical(values)
            means = centre * rng.gamma(4, 1 / 4, self.centres.shape)
        else:
            centre, spread = centre_and_spread(values)
            means = centre + np.sqrt(spread) * rng.normal(size=self.centres.shape)
        drawn = self.with_moments(means, np.broadcast_to(spread, means.shape).copy())
        return self.with_arrays(lambda each: np.where(locked[each.key], self.array(each), drawn.array(each)))

    # Edits

    def pooled(self, states: list[int], shares: Floats) -> Self:
        means = with_average(self.centres, states, shares)
        variances = np.square(self.deviations)
        about_mean = variances[states] + np.square(self.centres[states] - means[states[0]])
        return super().pooled(states, shares).with_moments(means, with_average(variances, states, shares, about_mean))

    def nudged(self, steps: Floats) -> Floats:
        if self.support.lowest == 0:
            return super().nudged(steps)
        return self.array(self.parameters[0]) + steps * self.deviations

    def range_of(self, cell: Cell) -> tuple[tuple[float, float], float]:
        parameter = self.parameter(cell.table)
        constraint, value = parameter.constraint, float(self.array(parameter)[cell.row, cell.column])
        if constraint.lowest < 0:
            return (-LARGEST_NUMBER, LARGEST_NUMBER), 2 * float(self.deviations[cell.row, cell.column])
        if constraint.strict:
            return (1e-3 * value, constraint.highest), value
        return (constraint.lowest, constraint.highest), max(value, 1.0)

    # Comparing states

    def overlaps(self, state: int) -> Floats:
        """From the probabilities of narrow bins around this state."""
        edges = np.maximum(self.centres[state] + GRID * self.deviations[state], self.support.lowest)
        roots = np.sqrt(np.diff(self.cumulative(edges), axis=0, prepend=0.0, append=1.0).clip(0))
        return (roots * roots[:, state, None]).sum(axis=0).prod(axis=1)

    def width(self, state: int, visits: Floats) -> float:
        variances = np.square(self.deviations)
        return float((variances[state] / np.average(variances, 0, visits)).min())

    # Drawing, and dragging what is drawn

    def density(self, state: int, dimension: int, x: Floats) -> Floats:
        x = x.round() if self.support.whole else x
        allowed = self.support.allows(x)
        density = np.zeros(len(x))
        logs = self.subset([state]).log_density(x[allowed, None, None])[:, 0, dimension]
        density[allowed] = np.exp(np.minimum(logs, 700))
        return density

    @property
    def tilts(self) -> bool:
        """Whether dimensions can be correlated within a state."""
        return False

    def block(self, state: int, dimensions: Sequence[int]) -> Floats:
        """The covariance of some dimensions."""
        return np.diag(np.square(self.deviations[state, list(dimensions)]))

    def with_block(self, state: int, dimensions: Sequence[int], block: Floats, states: Sequence[str]) -> Self:
        variances = np.square(self.deviations)
        variances[state, list(dimensions)] = np.diag(block)
        return self.with_moments(self.centres, variances)
