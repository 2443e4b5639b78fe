"""log p(v) and the posterior's moments, by one integral that is as accurate far in the tails as at the mode.

Turned to the axes of f's curvature, v = c + Σ (a u² + b u) + noise, whose cumulant function K(s) has a closed form.
p(v) is the integral of exp(K(s) − s v) / 2π up the line through the saddle point, where the terms hardly cancel. At
each s the variables are Gaussians with complex means and variances, so the same sum gives their moments too. The
trapezoid rule's only error there is aliasing, which the step keeps under e⁻³⁶.
"""

import cmath
import math
from typing import NamedTuple

import numpy as np

from ..base.arrays import Floats
from ..base.messages import say
from ..base.progress import pulse, spans
from ..compiled.jit import helper, kernel
from ..data.rows import Rows
from ..model import terms
from ..model.document import CannotRun, Problem
from .model import Quadratic, features

POINTS_PER_CALL, MOST_POINTS = 1 << 16, 1 << 24
NEGLIGIBLE = -36.0
ORDERS = 5
_POWERS = np.array([(0, 0), (1, 0), (0, 1), (2, 0), (1, 1), (0, 2)])


@helper
def _cumulants(a: Floats, b: Floats, variance: float, s: float) -> tuple[float, float, float]:
    """K − c s and its two derivatives, at a real s."""
    value, slope, bend = variance * s * s / 2, variance * s, variance
    for i in range(2):
        w = 1 / (1 - 2 * a[i] * s)
        value += math.log(w) / 2 + b[i] ** 2 * s * s * w / 2
        slope += a[i] * w + b[i] ** 2 * s * w * (1 + w) / 2
        bend += 2 * (a[i] * w) ** 2 + b[i] ** 2 * w**3
    return value, slope, bend


@kernel
def _plan(a: Floats, b: Floats, variance: float, offsets: Floats, plans: Floats) -> None:
    """For each v − c: the saddle point, the step, the log of the integrand there, and the most points needed."""
    for row in range(len(offsets)):
        reach = (abs(offsets[row]) + abs(a[0]) + abs(a[1])) / variance
        low, high = -reach, reach
        for i in range(2):
            low = max(low, 0.5 / a[i]) if a[i] < 0 else low
            high = min(high, 0.5 / a[i]) if a[i] > 0 else high
        s = 0.0
        for _ in range(200):
            _, slope, bend = _cumulants(a, b, variance, s)
            if abs(slope - offsets[row]) <= 1e-3 * math.sqrt(bend):
                break
            low, high = (s, high) if slope < offsets[row] else (low, s)
            s = (low + high) / 2
        value, _, bend = _cumulants(a, b, variance, s)
        tail = max(abs(a[0] / (1 - 2 * a[0] * s)), abs(a[1] / (1 - 2 * a[1] * s)))
        step = 2 * math.pi / (10 * math.sqrt(bend) + 100 * tail)
        plans[row, 0], plans[row, 1], plans[row, 2] = s, step, value - s * offsets[row]
        plans[row, 3] = 2 + math.sqrt(-2 * NEGLIGIBLE / variance) / step


@kernel
def _add(
    a: Floats, b: Floats, variance: float, offset: float, plan: Floats, first: int, powers: np.ndarray, sums: Floats
) -> bool:
    """Adds points to the weighted sums of u₁ᵖ u₂^q, and of the noise's square in the last row. True once it is done."""
    for point in range(first, first + POINTS_PER_CALL):
        s = complex(plan[0], point * plan[1])
        exponent = variance * s * s / 2 - s * offset - plan[2]
        for i in range(2):
            w = 1 / (1 - 2 * a[i] * s)
            mean = b[i] * s * w
            exponent += (cmath.log(w) + mean * b[i] * s) / 2
            powers[i, 0], powers[i, 1] = 1.0, mean
            for order in range(2, powers.shape[1]):
                powers[i, order] = mean * powers[i, order - 1] + (order - 1) * w * powers[i, order - 2]
        weight = cmath.exp(exponent) * (1.0 if point else 0.5)
        for p in range(sums.shape[1]):
            for q in range(sums.shape[1] - p):
                sums[p, q] += (weight * powers[0, p] * powers[1, q]).real
        sums[-1, 0] += (weight * (1 + variance * s * s)).real
        if exponent.real < NEGLIGIBLE:
            return True
    return False


class Moments(NamedTuple):
    log_evidence: Floats
    gram: Floats
    """Rows × 6 × 6: E[φ φᵀ | v] for the terms φ of f."""
    misfits: Floats
    """E[(v − f)² / σ² | v], or 0 where v is not observed."""


def _integrate(model: Quadratic, values: Floats, orders: int, data: Rows | None) -> tuple[Floats, Floats, Floats]:
    """log p(v), each row's moments, and the axes that they refer to. `data` names the rows in an error."""
    a, axes = np.linalg.eigh(model.curvature)
    b, variance, seen = axes.T @ model.coefficients[1:3], model.noise**2, np.flatnonzero(~np.isnan(values))
    offsets, plans = values[seen] - model.coefficients[0], np.empty((len(seen), 4))
    for span in spans(len(seen), 4096):
        _plan(a, b, variance, offsets[span], plans[span])
    prior = np.array([1.0, 0, 1, 0, 3])[:orders]
    logs, sums = np.zeros(len(values)), np.tile(np.vstack([np.outer(prior, prior), 0 * prior]), (len(values), 1, 1))
    powers = np.empty((2, ORDERS), complex)
    sums[seen] = 0.0
    for index, row in enumerate(seen.tolist()):
        first = 0
        pulse(index / len(seen))
        while not _add(a, b, variance, offsets[index], plans[index], first, powers, sums[row]):
            pulse()
            if (first := first + POINTS_PER_CALL) >= MOST_POINTS // 16 and plans[index, 3] > MOST_POINTS:
                message = say(
                    "Observation {n}: the noise is under about 1e−5 of the spread of f or of v, which is too fine to "
                    "integrate.",
                    n=terms.numbered(data, row),
                )
                raise CannotRun(Problem("error", message, (), (row, 0)))
    logs[seen] = plans[:, 2] + np.log(sums[seen, 0, 0] * plans[:, 1] / math.pi)
    return logs, sums / sums[:, :1, :1], axes


def log_evidences(model: Quadratic, values: Floats, data: Rows | None = None) -> Floats:
    return _integrate(model, values, 1, data)[0]


def moments(model: Quadratic, values: Floats, data: Rows | None = None) -> Moments:
    logs, sums, axes = _integrate(model, values, ORDERS, data)
    orders = _POWERS[:, None] + _POWERS
    # The terms of z are a linear map of the terms of u, which any six points in general position determine.
    turn = np.linalg.solve(features(_POWERS * 1.0), features(_POWERS @ axes.T))
    return Moments(logs, turn.T @ sums[:, orders[..., 0], orders[..., 1]] @ turn, sums[:, -1, 0])
