"""The M-step of Gaussian emissions, with missing entries, locks and a floor under the variance."""

from typing import Any, NamedTuple

import numpy as np

from ...arrays import Bools, Floats, Ints
from ...runs.progress import pulse
from ..emissions.gaussian import Gaussian

VARIANCE_FLOOR = 1e-8
"""In any direction, as a share of the data's own variance."""
SCORING_STEPS = 50


class Moments(NamedTuple):
    """For each state, or for each pattern and state."""

    weights: Floats
    means: Floats
    covariances: Floats


def _outer(vectors: Floats) -> Floats:
    return vectors[..., :, None] * vectors[..., None, :]


def seen_means(emission: Gaussian, seen: Ints) -> Floats:
    """Patterns × states × the dimensions that each pattern has."""
    return emission.means[:, seen].swapaxes(0, 1)


def seen_covariances(emission: Gaussian, seen: Ints) -> Floats:
    return emission.covariances[:, seen[:, :, None], seen[:, None]].swapaxes(0, 1)


def completed(emission: Gaussian, statistics: list[tuple[Ints, Moments]]) -> Moments:
    """The moments of whole vectors, with each missing entry replaced by its conditional distribution."""
    parts = []
    for seen, moments in statistics:
        pulse()
        if seen.shape[1] < len(emission.features):
            across = emission.covariances[:, seen].swapaxes(0, 1)
            regression = np.linalg.solve(seen_covariances(emission, seen), across).mT
            regression[np.arange(len(seen))[:, None], :, seen] = np.eye(seen.shape[1])[:, None]
            shifts = np.einsum("pkab,pkb->pka", regression, moments.means - seen_means(emission, seen))
            left_over = emission.covariances - regression @ across
            covariances = regression @ moments.covariances @ regression.mT + left_over
            moments = Moments(moments.weights, emission.means + shifts, covariances)
        parts.append(moments)
    if [len(part.weights) for part in parts] == [1]:
        return Moments(*(only for (only,) in parts[0]))
    weights = sum((part.weights.sum(axis=0) for part in parts), np.zeros(len(emission.means)))
    shares = [part.weights / np.where(weights > 0, weights, 1.0) for part in parts]
    means, covariances = emission.means.copy(), np.zeros(emission.covariances.shape)
    for share, part in zip(shares, parts, strict=True):
        means += np.einsum("pk,pka->ka", share, part.means - emission.means)
    for share, part in zip(shares, parts, strict=True):
        covariances += np.einsum("pk,pkab->kab", share, part.covariances + _outer(part.means - means))
    return Moments(weights, means, covariances)


def best_means(emission: Gaussian, moments: Moments, locked: Bools) -> Floats:
    means = np.where(locked | (moments.weights == 0)[:, None], emission.means, moments.means)
    for state in np.flatnonzero(locked.any(axis=1) & ~locked.all(axis=1) & (moments.weights > 0)):
        # Where dimensions are correlated, holding one mean off its best value moves the best value of the others.
        held, matrix = locked[state], emission.covariances[state]
        pull = np.linalg.solve(matrix[np.ix_(held, held)], (means[state] - moments.means[state])[held])
        means[state, ~held] += matrix[np.ix_(~held, held)] @ pull
    return means


def _units(spread: Floats) -> Floats:
    return np.outer(np.sqrt(spread), np.sqrt(spread))  # a product of variances can overflow


def _narrowest(matrices: Floats) -> Any:
    return np.linalg.eigvalsh(matrices)[..., 0]


def best_covariances(emission: Gaussian, moments: Moments, means: Floats, locked: Bools, spread: Floats) -> Floats:
    scatter = moments.covariances + _outer(moments.means - means)
    # Gaps filled in beside a wild value can stretch a matrix so far beyond the data that rounding hides its floor.
    units = _units(np.maximum(spread, 1e-6 * np.diagonal(scatter[moments.weights > 0], 0, 1, 2).max(axis=0, initial=0)))
    old, wanted = emission.covariances / units, scatter / units
    wanted = (wanted + wanted.mT) / 2
    learning = moments.weights > 0
    if emission.shape == "tied" and learning.any():
        wanted[:] = np.average(wanted[learning], axis=0, weights=moments.weights[learning])
        learning[:] = True
    # A variance that the user set below the floor is not pushed up to it, which would lower the ELBO.
    floors = np.where(_narrowest(old) < 0.999 * VARIANCE_FLOOR, _narrowest(old), VARIANCE_FLOOR)
    if emission.shape == "diagonal":
        new = np.maximum(wanted, floors[:, None, None]) * np.eye(len(spread))
    else:
        values, vectors = np.linalg.eigh(wanted)
        floors = np.maximum(floors, 1e-14 * values[:, -1])  # or it would round to a singular matrix
        lifted = (vectors * np.maximum(values, floors[:, None])[:, None, :]) @ vectors.mT
        new = np.where((values[:, 0] < floors)[:, None, None], (lifted + lifted.mT) / 2, wanted)
        for state in np.flatnonzero(learning & locked.any(axis=(1, 2)) & ~locked.all(axis=(1, 2))):
            new[state] = _with_locked_entries(old[state], wanted[state], locked[state], floors[state])
    return np.where(locked | ~learning[:, None, None], emission.covariances, new * units)


def _with_locked_entries(matrix: Floats, scatter: Floats, locked: Bools, floor: float) -> Floats:
    """No closed form exists, so climb by Fisher scoring over the free entries, halving any step that does not help."""

    def cost(candidate: Floats) -> float:
        if _narrowest(candidate) < 0.9995 * floor:
            return np.inf
        return float(np.linalg.slogdet(candidate)[1] + np.trace(np.linalg.solve(candidate, scatter)))

    a, b = np.nonzero(np.triu(~locked))
    for _ in range(SCORING_STEPS):
        precision = np.linalg.inv(matrix)
        information = (
            precision[np.ix_(a, a)] * precision[np.ix_(b, b)] + precision[np.ix_(a, b)] * precision[np.ix_(b, a)]
        )
        step = np.zeros_like(matrix)
        step[a, b] = np.linalg.lstsq(information, (precision @ scatter @ precision - precision)[a, b])[0]
        candidates = (matrix + (step + step.T) / 2**halvings for halvings in range(30))
        bar = cost(matrix) - 1e-13
        better = next((candidate for candidate in candidates if cost(candidate) < bar), None)
        if better is None:
            break
        matrix = better
    return matrix


def collapsed(emission: Gaussian, spread: Floats) -> list[int]:
    narrowest = _narrowest(emission.covariances / _units(spread))
    return np.flatnonzero(narrowest <= 1.001 * VARIANCE_FLOOR).tolist()
