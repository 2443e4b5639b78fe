"""The likelihood of any emission of independent numbers, from its log density alone."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize

from ...base.arrays import Bools, Floats, Ints, times_log
from ...base.progress import pulse, spans
from ...compiled.vectors import table
from ...model.document import Problem
from ..base import Values
from ..numeric import Numeric
from .base import VISITED, Likelihood
from .floors import Floors, collapse_problems

FURTHEST_STEP = 10.0
"""Of one M-step, in standard deviations, logarithms or log odds. A search that ends there goes on in the next."""


def _summed(alone: Numeric, x: Floats, weights: Floats) -> float:
    """The expected log density, under an emission of one state and one dimension."""
    pulse()
    return float(weights @ alone.log_density(x[:, None, None])[:, 0, 0])


def _holding(alone: Numeric, values: Sequence[float]) -> Numeric:
    return alone.with_arrays(lambda each: np.full((1, 1), values[alone.parameters.index(each)]))


def _searched(alone: Numeric, x: Floats, weights: Floats, free: Bools) -> Numeric:
    start, scale = [alone.array(each).item() for each in alone.parameters], alone.deviations.item()
    shares = weights / weights.sum()

    def after(free_steps: Floats) -> Numeric:
        steps = np.zeros(len(start))
        steps[free] = free_steps
        moves = zip(alone.parameters, start, steps.tolist(), strict=True)
        return _holding(
            alone, [each.constraint.moved(value, step, scale) if step else value for each, value, step in moves]
        )

    def cost(steps: Floats) -> float:
        return float(np.nan_to_num(-_summed(after(steps), x, shares), nan=1e100, posinf=1e100))

    still = np.zeros(free.sum())
    bounds = [(-FURTHEST_STEP, FURTHEST_STEP)] * len(still)
    found = minimize(
        cost, still, method="L-BFGS-B", jac="3-point", bounds=bounds, options={"ftol": 1e-15, "gtol": 1e-9}
    )
    return after(found.x) if found.fun < cost(still) else alone


class NumericalLikelihood(Likelihood[Numeric, Floats]):
    """Its statistics are the posterior itself, steps × states."""

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.rows = np.arange(len(values), dtype=np.int32)
        self.seen = ~np.isnan(values)
        self.floors = [Floors(values[:, dimension, None]) for dimension in range(values.shape[1])]

    def log_table(self, emission: Numeric) -> tuple[Floats, Ints]:
        logs = table(len(self.values), len(emission.centres))
        for span in spans(len(self.values), (1 << 17) // emission.centres.size):
            seen = self.seen[span, None]
            x = np.where(seen, self.values[span, None], max(emission.support.lowest, 1.0))
            logs[span] = np.where(seen, emission.log_density(x), 0.0).sum(axis=2)
        return logs, self.rows

    def statistics(self, emission: Numeric, posterior: Floats) -> Floats:
        return posterior[: len(self.values)].copy()

    def expected_log(self, emission: Numeric, statistics: Floats) -> float:
        return float(times_log(statistics, self.log_table(emission)[0][: len(statistics)]).sum())

    def _learned(
        self, emission: Numeric, weights: Floats, locked: dict[str, Bools], cell: tuple[int, int]
    ) -> tuple[Numeric, bool]:
        """One state and dimension after an M-step, and whether only the floor holds it up."""
        state, dimension = cell
        old = _holding(emission.filled(("",), 1), [emission.array(each)[cell] for each in emission.parameters])
        free = np.array([not locked[each.key][cell] for each in emission.parameters])
        used = self.seen[:, dimension] & (weights[:, state] > 0)
        x, weights = self.values[used, dimension], weights[used, state]
        if weights.sum() <= VISITED or not free.any():
            return old, False
        best = emission.best_parameters(x, weights) if free.all() else None
        new = _searched(old, x, weights, free) if best is None else _holding(old, best)
        if not emission.has_spread or not free[1:].any():
            return new, False
        flat, floor = self.floors[dimension].under(np.square(new.deviations)[..., None], new.centres)
        if not flat.any():
            return new, False
        # A variance that is already below its floor is not pushed up to it, which would lower the ELBO.
        held = new.with_moments(new.centres, np.minimum(floor, np.square(old.deviations)))
        return held if _summed(held, x, weights) > _summed(old, x, weights) else old, True

    def _m_step(self, emission: Numeric, weights: Floats, locked: dict[str, Bools]) -> tuple[Numeric, Bools]:
        arrays = {each.key: emission.array(each).copy() for each in emission.parameters}
        flat = np.zeros(emission.centres.shape, bool)
        for state, dimension in np.ndindex(flat.shape):
            pulse()
            alone, flat[state, dimension] = self._learned(emission, weights, locked, (state, dimension))
            for each in emission.parameters:
                arrays[each.key][state, dimension] = alone.array(each).item()
        return emission.with_arrays(lambda each: arrays[each.key]), flat

    def maximised(self, emission: Numeric, statistics: Floats, locked: dict[str, Bools]) -> Numeric:
        return self._m_step(emission, statistics, locked)[0]

    def problems(
        self, emission: Numeric, statistics: Floats, locked: dict[str, Bools], states: tuple[str, ...]
    ) -> list[Problem]:
        learned, flat = self._m_step(emission, statistics, locked)
        flat &= emission.deviations <= 2 * learned.deviations
        if not flat.any():
            return []
        floors = Floors(self.values)
        collapsed = np.flatnonzero((flat & ~floors.constant).any(axis=1))
        return collapse_problems(floors.constant_columns(emission.features), collapsed, states)
