"""Likelihoods of vectors. Steps are grouped by which entries are observed, and the rest are marginalised."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...base.arrays import Bools, Floats, Ints, frozen
from ...base.messages import Message, say
from ...base.progress import pulse, spans
from ...compiled.jit import kernel
from ...compiled.vectors import (
    LANES,
    add,
    aligned,
    aligned_zeros,
    item,
    load,
    multiply,
    multiply_add,
    padded,
    splat,
    store,
    store_before,
    table,
)
from ...model.document import Problem
from ...runs.cores import in_pieces
from ..base import Values
from ..gaussian import Gaussian
from . import gaussian_fit
from .base import VISITED, Averages, Likelihood
from .floors import Floors, collapse_problems, named_columns, variances
from .gaussian_fit import Moments, seen_covariances, seen_means

FURTHEST = 10.0
"""Standard deviations between a mean and the centre that moments are taken about, at a cost of two digits."""
MOST_CENTRINGS = 24
"""Each finds some 15 more digits of a mean."""
ENTRIES_PER_BATCH = 1 << 15
"""Patterns × dimensions²."""


class Patterns(NamedTuple):
    """Steps with the same number of observed entries. Those that have the same ones lie together."""

    dimensions: Ints
    """Patterns × that number."""
    bounds: Ints
    """Pattern p has steps[bounds[p] : bounds[p + 1]]."""
    steps: Ints
    values: Floats

    def within(self, span: slice) -> tuple[slice, Ints]:
        """The patterns that a range of the steps belongs to, and their bounds within that range."""
        first, stop = self.bounds.searchsorted(span.start, "right") - 1, self.bounds.searchsorted(span.stop)
        return slice(first, stop), np.minimum(
            np.maximum(self.bounds[first : stop + 1], span.start), span.stop
        ) - span.start


class Sums(NamedTuple):
    weights: Floats
    firsts: Floats
    seconds: Floats


def _by_lanes(per_state: Floats) -> Floats:
    """From patterns × states × …, with the states last and widened, so that kernels treat eight at a time."""
    patterns, states, *rest = per_state.shape
    wide = aligned_zeros(patterns, *rest, padded(states))
    wide[..., :states] = per_state.transpose(0, *range(2, per_state.ndim), 1)
    return wide


@kernel
def _log_densities(
    values: Floats,
    bounds: Ints,
    minus_means: Floats,
    whitenings: Floats,
    constants: Floats,
    diagonal: bool,
    gaps: Floats,
    out: Floats,
) -> None:
    patterns, size, width = minus_means.shape
    for pattern in range(patterns):
        shifts, whitening = minus_means[pattern], whitenings[pattern]
        for t in range(bounds[pattern], bounds[pattern + 1]):
            for lane in range(0, width, LANES):
                squares = splat(0.0)
                for a in range(size):
                    store(gaps, a * LANES, add(splat(item(values, t * size + a)), load(shifts, a * width + lane)))
                    whitened = splat(0.0)
                    for b in range(a if diagonal else 0, a + 1):
                        factors = load(whitening, (a * size + b) * width + lane)
                        whitened = multiply_add(factors, load(gaps, b * LANES), whitened)
                    squares = multiply_add(whitened, whitened, squares)
                logs = multiply_add(squares, splat(-0.5), load(constants, pattern * width + lane))
                store_before(out, t * out.shape[1] + lane, out.size, logs)


@kernel
def _add_moments(
    values: Floats,
    bounds: Ints,
    steps: Ints,
    posterior: Floats,
    minus_centres: Floats,
    band: int,
    gaps: Floats,
    sums: Sums,
) -> None:
    """Adds weights, first moments, and second moments of entries under `band` apart, about each state's centre."""
    patterns, size, width = minus_centres.shape
    for pattern in range(patterns):
        shifts, weights = minus_centres[pattern], sums.weights[pattern]
        firsts, seconds = sums.firsts[pattern], sums.seconds[pattern]
        for t in range(bounds[pattern], bounds[pattern + 1]):
            for lane in range(0, width, LANES):
                weight = load(posterior, item(steps, t) * posterior.shape[1] + lane)
                store(weights, lane, add(load(weights, lane), weight))
                for a in range(size):
                    gap = add(splat(item(values, t * size + a)), load(shifts, a * width + lane))
                    store(gaps, a * LANES, gap)
                    weighted = multiply(weight, gap)
                    store(firsts, a * width + lane, add(load(firsts, a * width + lane), weighted))
                    for b in range(max(0, a + 1 - band), a + 1):
                        at = (a * size + b) * width + lane
                        store(seconds, at, multiply_add(weighted, load(gaps, b * LANES), load(seconds, at)))


@kernel
def _invert_lower(matrices: Floats) -> None:
    """In place. LAPACK's general inverse takes ten times as long on matrices this small."""
    for matrix in matrices:
        for a in range(len(matrix)):
            for b in range(a):
                total = 0.0
                for between in range(b, a):
                    total += matrix[a, between] * matrix[between, b]
                matrix[a, b] = -total / matrix[a, a]
            matrix[a, a] = 1.0 / matrix[a, a]


def _whitened(emission: Gaussian, dimensions: Ints) -> tuple[Floats, Floats]:
    """Patterns × states of the matrix that makes the observed entries standard normal, and the density's constant."""
    pulse()
    factors = np.ascontiguousarray(np.linalg.cholesky(seen_covariances(emission, dimensions)))
    log_determinants = np.log(np.diagonal(factors, axis1=2, axis2=3)).sum(axis=2)
    _invert_lower(factors.reshape(log_determinants.size, *factors.shape[2:]))
    return factors, -log_determinants - dimensions.shape[1] / 2 * math.log(2 * math.pi)


def _step_nanoseconds(emission: Gaussian) -> float:
    size = len(emission.features)
    return padded(len(emission.means)) * (size + 1 + (size**2 / 4 if emission.tilts else 0)) / 3


def _fill_table(emission: Gaussian, batch: Patterns, logs: Floats) -> None:
    whitening, constants = _whitened(emission, batch.dimensions)
    parts = _by_lanes(-seen_means(emission, batch.dimensions)), _by_lanes(whitening), _by_lanes(constants)

    def piece(span: slice) -> None:
        (some, bounds), gaps = batch.within(span), aligned(batch.dimensions.shape[1] * LANES)
        minus_means, whitenings, own = (part[some] for part in parts)
        diagonal = not emission.tilts
        _log_densities(batch.values[span], bounds, minus_means, whitenings, own, diagonal, gaps, logs[span])

    in_pieces(piece, len(logs), _step_nanoseconds(emission))


def _moments(emission: Gaussian, batch: Patterns, posterior: Floats, centres: Floats, band: int) -> Moments:
    (patterns, states, size), minus_centres = centres.shape, _by_lanes(-centres)

    def zeros(count: int) -> Sums:
        return Sums(*(aligned_zeros(count, *[size] * order, padded(states)) for order in range(3)))

    def piece(span: slice) -> tuple[slice, Sums]:
        some, bounds = batch.within(span)
        sums, gaps = zeros(len(bounds) - 1), aligned(size * LANES)
        _add_moments(batch.values[span], bounds, batch.steps[span], posterior, minus_centres[some], band, gaps, sums)
        return some, sums

    totals = zeros(patterns)
    for some, sums in in_pieces(piece, len(batch.steps), _step_nanoseconds(emission)):
        for total, part in zip(totals, sums, strict=True):
            total[some] += part
    weights, firsts, seconds = (part[..., :states].transpose(0, -1, *range(1, part.ndim - 1)) for part in totals)
    divisors = np.where(weights > VISITED, weights, np.inf)[..., None]
    shifts = firsts / divisors
    lower = seconds / divisors[..., None] - np.tril(shifts[..., None] * shifts[..., None, :])
    covariances = lower + np.tril(lower, -1).mT if band > 1 else lower * np.eye(size)
    return Moments.about(centres, np.where(weights > VISITED, weights, 0.0), shifts, covariances)


def _batches(values: Floats) -> list[Patterns]:
    observed, everything = ~np.isnan(values), np.arange(values.shape[1])
    if observed.all():
        return [
            Patterns(
                everything[None], np.array([0, len(values)]), np.arange(len(values), dtype=np.int32), frozen(values)
            )
        ]
    codes, sizes, batches = np.packbits(observed, axis=1), observed.sum(axis=1), []
    order = np.lexsort((*codes.T, sizes)).astype(np.int32)
    for steps in np.split(order, np.flatnonzero(np.diff(sizes[order])) + 1):
        starts = np.flatnonzero(np.append(True, (codes[steps[1:]] != codes[steps[:-1]]).any(axis=1)))
        bounds = np.append(starts, len(steps))
        for span in spans(len(starts), ENTRIES_PER_BATCH // values.shape[1] ** 2):
            own, some = bounds[span.start : span.stop + 1], steps[bounds[span.start] : bounds[span.stop]]
            dimensions = np.nonzero(observed[steps[starts[span]]])[1].reshape(len(own) - 1, -1)
            present = values[some][observed[some]].reshape(len(some), -1)
            batches.append(Patterns(dimensions, own - own[0], some, frozen(present)))
    return batches


Statistics = list[tuple[Ints, Moments]]


class GaussianLikelihood(Likelihood[Gaussian, Statistics]):
    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.batches = _batches(values)
        # The table holds the patterns one after another.
        self.rows = self.batches[0].steps
        if len(self.batches) > 1 or len(self.batches[0].dimensions) > 1:
            self.rows = np.empty(len(values), np.int32)
            self.rows[np.concatenate([batch.steps for batch in self.batches])] = np.arange(len(values))
        self.floors = Floors(values)

    def log_table(self, emission: Gaussian) -> tuple[Floats, Ints]:
        logs, at = table(len(self.values), len(emission.means)), 0
        for batch in self.batches:
            _fill_table(emission, batch, logs[at : at + len(batch.steps)])
            at += len(batch.steps)
        return logs, self.rows

    def statistics(self, emission: Gaussian, posterior: Floats) -> Statistics:
        """For each batch, patterns × states of the weight, mean and covariance of the observed entries."""
        found = []
        for batch in self.batches:
            if size := batch.dimensions.shape[1]:
                band, centres = size if emission.tilts else 1, seen_means(emission, batch.dimensions)
                for _ in range(MOST_CENTRINGS):
                    moments = _moments(emission, batch, posterior, centres, band)
                    deviations = np.sqrt(np.maximum(variances(moments.covariances), 0.0))
                    if (np.abs(moments.means - centres) <= FURTHEST * deviations).all():
                        break
                    centres = moments.means  # so far from the centres, the variance is lost to cancellation
                found.append((batch.dimensions, moments))
        return found

    def expected_log(self, emission: Gaussian, statistics: Statistics) -> float:
        total = 0.0
        for dimensions, moments in statistics:
            weights, covariances = moments.weights, moments.covariances
            whitening, constants = _whitened(emission, dimensions)
            gaps = np.einsum("pkab,pkb->pka", whitening, moments.beyond(seen_means(emission, dimensions)))
            with np.errstate(over="ignore"):  # under a tiny variance, −∞ is the answer
                squares = np.square(gaps).sum(axis=2) + np.einsum("pkab,pkab->pk", whitening @ covariances, whitening)
            total += float(weights[weights > 0] @ (constants - squares / 2)[weights > 0])
        return total

    def maximised(self, emission: Gaussian, statistics: Statistics, locked: dict[str, Bools]) -> Gaussian:
        moments = gaussian_fit.completed(emission, statistics)
        means = gaussian_fit.best_means(emission, moments, locked["means"])
        want = gaussian_fit.wanted(emission, moments, means, self.floors)
        covariances = gaussian_fit.best_covariances(emission, want, emission.matrices(locked["covariances"]))
        return replace(emission, means=means, covariances=covariances)

    def problems(
        self,
        emission: Gaussian,
        statistics: Statistics,
        locked: dict[str, Bools],
        states: tuple[str, ...],
    ) -> list[Problem]:
        want = gaussian_fit.wanted(emission, gaussian_fit.completed(emission, statistics), emission.means, self.floors)
        flat = gaussian_fit.collapsed(emission, want, emission.matrices(locked["covariances"]))
        if not flat.any():
            return []
        causes, explained = self._causes(emission, int(want.flat[want.learning].min()))
        return collapse_problems(causes, np.flatnonzero(flat > explained), states)

    def averages(self, emission: Gaussian, statistics: Statistics, locked: dict[str, Bools]) -> Averages:
        moments = gaussian_fit.completed(emission, statistics)
        weights = np.broadcast_to(moments.weights[:, None], moments.means.shape)
        return Averages(weights * moments.means, weights, np.asarray(~locked["means"].any(axis=1, keepdims=True)))

    def _causes(self, emission: Gaussian, shared: int) -> tuple[list[Message], int]:
        """The columns that flatten every state, and in how many directions. Each state is flat in `shared` or more."""
        if emission.shape == "spherical" and not self.floors.constant.all():
            return [], 0  # one column that varies holds up the variance of them all
        causes, explained = self.floors.constant_columns(emission.features), int(self.floors.constant.sum())
        if emission.tilts and shared > explained:
            columns, ways = self.floors.collinear
            if ways:
                explained = min(shared, explained + ways)
                causes.append(
                    say(
                        "The columns {columns} are collinear: one follows from the rest, so every state's covariance "
                        "has collapsed. It is held at a floor, which flatters log p(v). Leave one of them out.",
                        columns=named_columns(emission.features, columns),
                    )
                )
        return causes, explained
