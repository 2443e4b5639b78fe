"""The M-step of Gaussian emissions, with missing entries, locks and a floor under the variance."""

from typing import NamedTuple

import numpy as np

from ...base.arrays import Bools, Floats, Ints
from ...base.progress import pulse
from ..gaussian import Gaussian, spherical
from .floors import SINGULAR, Floors, units, variances, widths

SCORING_STEPS = 50


class Moments(NamedTuple):
    """For each state, or for each pattern and state."""

    weights: Floats
    means: Floats
    covariances: Floats
    remainders: Floats
    """What rounding dropped from the means, which counts where the data lies far from 0."""

    @classmethod
    def about(cls, centres: Floats, weights: Floats, shifts: Floats, covariances: Floats) -> "Moments":
        means = centres + shifts
        return cls(weights, means, covariances, (centres - means) + shifts)

    def beyond(self, centres: Floats) -> Floats:
        return (self.means - centres) + self.remainders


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
            shifts = np.einsum("pkab,pkb->pka", regression, moments.beyond(seen_means(emission, seen)))
            left_over = emission.covariances - regression @ across
            covariances = regression @ moments.covariances @ regression.mT + left_over
            moments = Moments.about(emission.means, moments.weights, shifts, covariances)
        parts.append(moments)
    if [len(part.weights) for part in parts] == [1]:
        return Moments(*(only for (only,) in parts[0]))
    weights = sum((part.weights.sum(axis=0) for part in parts), np.zeros(len(emission.means)))
    shares = [part.weights / np.where(weights > 0, weights, 1.0) for part in parts]
    shifts, covariances = np.zeros(emission.means.shape), np.zeros(emission.covariances.shape)
    for share, part in zip(shares, parts, strict=True):
        shifts += np.einsum("pk,pka->ka", share, part.beyond(emission.means))
    for share, part in zip(shares, parts, strict=True):
        covariances += np.einsum("pk,pkab->kab", share, part.covariances + _outer(part.beyond(emission.means) - shifts))
    return Moments.about(emission.means, weights, shifts, covariances)


def best_means(emission: Gaussian, moments: Moments, locked: Bools) -> Floats:
    means = np.where(locked | (moments.weights == 0)[:, None], emission.means, moments.means)
    for state in np.flatnonzero(locked.any(axis=1) & ~locked.all(axis=1) & (moments.weights > 0)):
        # Where dimensions are correlated, holding one mean off its best value moves the best value of the others.
        held, matrix = locked[state], emission.covariances[state]
        pull = np.linalg.solve(matrix[np.ix_(held, held)], (means[state] - moments.means[state])[held])
        means[state, ~held] += matrix[np.ix_(~held, held)] @ pull
    return means


class Wanted(NamedTuple):
    """For each state, the covariance that the data asks for."""

    scatter: Floats
    learning: Bools
    flat: Ints
    """The number of directions in which it has collapsed."""
    floors: Floats


def wanted(emission: Gaussian, moments: Moments, means: Floats, floors: Floors) -> Wanted:
    scatter, learning = moments.covariances + _outer(moments.beyond(means)), moments.weights > 0
    scatter = (scatter + scatter.mT) / 2
    if not emission.tilts:
        scatter = scatter * np.eye(len(emission.features))
    if emission.shape == "tied" and learning.any():
        scatter[:] = np.average(scatter[learning], axis=0, weights=moments.weights[learning])
        means = np.broadcast_to(np.abs(means[learning]).min(axis=0), means.shape)
        learning[:] = True
    scatter[~learning] = emission.covariances[~learning]
    flat, held = floors.under(scatter, means)
    want = Wanted(scatter, learning, np.where(learning, flat, 0), held)
    return _as_spheres(want, means) if emission.shape == "spherical" else want


def _as_spheres(want: Wanted, means: Floats) -> Wanted:
    """One variance serves every dimension, so it collapses only when all of them do."""
    scatter, flat = spherical(want.scatter), np.where(want.flat == means.shape[1], want.flat, 0)
    lowest = np.maximum(want.floors.min(axis=1), np.square(np.spacing(means)).max(axis=1))
    floors = np.where(flat[:, None] > 0, lowest[:, None], variances(scatter))
    return Wanted(scatter, want.learning, flat, floors)


def best_covariances(emission: Gaussian, want: Wanted, locked: Bools) -> Floats:
    """A variance that is already below its floor is not pushed up to it, which would lower the ELBO."""
    old, new = emission.covariances, want.scatter.copy()
    if not emission.tilts:
        least = np.minimum(want.floors, variances(old))
        new = np.maximum(variances(new), least)[:, :, None] * np.eye(len(emission.features))
        return np.where(locked, old, new)
    for state in np.flatnonzero(want.learning & (locked.any(axis=(1, 2)) | (want.flat > 0)) & ~locked.all(axis=(1, 2))):
        pulse()
        if want.flat[state]:
            new[state] = _lifted(new[state], want.floors[state], widths(old[state], want.floors[state])[0])
        if locked[state].any():
            new[state] = _with_locked_entries(old[state], new[state], locked[state])
        if want.flat[state] and not _is_better(new[state], old[state], want.scatter[state]):
            new[state] = old[state]
    return np.where(locked, old, new)


def _cost(matrix: Floats, scatter: Floats) -> float:
    """−2 × the expected log density of one observation, less a constant."""
    if not (variances(matrix) > 0).all():
        return np.inf
    scale = units(variances(matrix))
    try:
        factor = np.linalg.cholesky(matrix / scale)
    except np.linalg.LinAlgError:
        return np.inf
    whitening = np.linalg.inv(factor)
    with np.errstate(over="ignore", invalid="ignore"):
        squares = np.nan_to_num(np.trace(whitening @ (scatter / scale) @ whitening.T), nan=np.inf)
    return float(np.log(variances(matrix)).sum() + 2 * np.log(np.diag(factor)).sum() + squares)


def _is_better(new: Floats, old: Floats, scatter: Floats) -> bool:
    """A thin slant is held only roughly, so a gain within that roughness could really be a loss."""
    gain = _cost(old, scatter) - _cost(new, scatter)
    return bool(gain > 0 and gain * widths(new, variances(new))[0] > 1e-15)


def _lifted(scatter: Floats, floors: Floats, old_width: float) -> Floats:
    """The best matrix that is nowhere narrower than the floors, or than the old matrix was."""
    values, vectors = np.linalg.eigh(scatter / units(floors))
    floor = max(min(old_width, 1.0), 1e-14 * max(values[-1], 1.0))  # or it would round to a singular matrix
    lifted = (vectors * np.maximum(values, floor)) @ vectors.T
    return (lifted + lifted.T) / 2 * units(floors)


def _with_locked_entries(matrix: Floats, scatter: Floats, locked: Bools) -> Floats:
    """No closed form exists, so climb by Fisher scoring over the free entries, halving any step that does not help."""

    def cost(candidate: Floats) -> float:
        if (variances(candidate) <= 0).any() or widths(candidate, variances(candidate))[0] < SINGULAR / 10:
            return np.inf
        return _cost(candidate, scatter)

    a, b = np.nonzero(np.triu(~locked))
    for _ in range(SCORING_STEPS):
        scale = units(variances(matrix))
        precision = np.linalg.inv(matrix / scale)
        information = (
            precision[np.ix_(a, a)] * precision[np.ix_(b, b)] + precision[np.ix_(a, b)] * precision[np.ix_(b, a)]
        )
        step = np.zeros_like(matrix)
        step[a, b] = np.linalg.lstsq(information, (precision @ (scatter / scale) @ precision - precision)[a, b])[0]
        candidates = (matrix + (step + step.T) * scale / 2**halvings for halvings in range(30))
        bar = _cost(matrix, scatter) - 1e-13
        better = next((candidate for candidate in candidates if cost(candidate) < bar), None)
        if better is None:
            break
        matrix = better
    return matrix


def collapsed(emission: Gaussian, want: Wanted, locked: Bools) -> Ints:
    """For each state, the number of directions in which only the floor holds it up."""
    # The floor along a slant moves a little with the state's other variances.
    held = (widths(emission.covariances, want.floors) <= 2).sum(axis=1)
    return np.where(locked.all(axis=(1, 2)), 0, np.minimum(want.flat, held))
