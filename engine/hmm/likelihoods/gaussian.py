"""Likelihoods of vectors. Steps are grouped by which entries are observed, and the rest are marginalised."""

import math
from dataclasses import replace
from functools import cached_property, reduce
from typing import NamedTuple

import numpy as np

from ...arrays import Bools, Floats, Ints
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
)
from ...document import Problem
from ...messages import say
from ...runs.cores import in_pieces
from ..emissions.base import Values
from ..emissions.gaussian import Gaussian
from ..emissions.numeric import centre_and_spread
from ..kernels.chain import table
from . import gaussian_fit
from .base import VISITED, Likelihood
from .gaussian_fit import Moments

FURTHEST = 10.0
"""Standard deviations between a mean and the centre that moments are taken about, at a cost of two digits."""


class Pattern(NamedTuple):
    """The steps at which just these dimensions are observed."""

    dimensions: Ints
    steps: Ints
    values: Floats


def _by_lanes(per_state: Floats) -> Floats:
    """With the states last, widened to whole vectors, so that the kernels treat eight states at a time."""
    wide = aligned_zeros(*per_state.shape[1:], padded(len(per_state)))
    wide[..., : len(per_state)] = np.moveaxis(per_state, 0, -1)
    return wide


@kernel
def _log_densities(
    values: Floats, minus_means: Floats, whitening: Floats, constants: Floats, diagonal: bool, gaps: Floats, out: Floats
) -> None:
    size, width = minus_means.shape
    for t in range(len(values)):
        for lane in range(0, width, LANES):
            squares = splat(0.0)
            for a in range(size):
                store(gaps, a * LANES, add(splat(item(values, t * size + a)), load(minus_means, a * width + lane)))
                whitened = splat(0.0)
                for b in range(a if diagonal else 0, a + 1):
                    whitened = multiply_add(
                        load(whitening, (a * size + b) * width + lane), load(gaps, b * LANES), whitened
                    )
                squares = multiply_add(whitened, whitened, squares)
            store_before(
                out, t * out.shape[1] + lane, out.size, multiply_add(squares, splat(-0.5), load(constants, lane))
            )


@kernel
def _add_moments(
    values: Floats, steps: Ints, posterior: Floats, minus_centres: Floats, band: int, gaps: Floats, sums: Moments
) -> None:
    """Adds weights, first moments, and second moments of entries under `band` apart, about each state's centre."""
    size, width = minus_centres.shape
    weights, firsts, seconds = sums.weights, sums.means, sums.covariances
    for t in range(len(values)):
        for lane in range(0, width, LANES):
            weight = load(posterior, steps[t] * posterior.shape[1] + lane)
            store(weights, lane, add(load(weights, lane), weight))
            for a in range(size):
                gap = add(splat(item(values, t * size + a)), load(minus_centres, a * width + lane))
                store(gaps, a * LANES, gap)
                weighted = multiply(weight, gap)
                store(firsts, a * width + lane, add(load(firsts, a * width + lane), weighted))
                for b in range(max(0, a + 1 - band), a + 1):
                    at = (a * size + b) * width + lane
                    store(seconds, at, multiply_add(weighted, load(gaps, b * LANES), load(seconds, at)))


def _whitened(emission: Gaussian, dimensions: Ints) -> tuple[Floats, Floats]:
    """For each state, the matrix that makes the observed entries standard normal, and the log density's constant."""
    factors = np.linalg.cholesky(emission.covariances[:, dimensions[:, None], dimensions])
    log_determinants = np.log(np.diagonal(factors, axis1=1, axis2=2)).sum(axis=1)
    return np.linalg.inv(factors), -log_determinants - len(dimensions) / 2 * math.log(2 * math.pi)


def _step_nanoseconds(emission: Gaussian) -> float:
    size = len(emission.features)
    return padded(len(emission.means)) * (size + 1 + (0 if emission.shape == "diagonal" else size**2 / 4)) / 3


def _fill_table(emission: Gaussian, pattern: Pattern, logs: Floats) -> None:
    whitening, constants = _whitened(emission, pattern.dimensions)
    parts = _by_lanes(-emission.means[:, pattern.dimensions]), _by_lanes(whitening), _by_lanes(constants)

    def piece(span: slice) -> None:
        gaps = aligned(len(pattern.dimensions) * LANES)
        _log_densities(pattern.values[span], *parts, emission.shape == "diagonal", gaps, logs[span])

    in_pieces(piece, len(logs), _step_nanoseconds(emission))


class GaussianLikelihood(Likelihood):
    def __init__(self, values: Values) -> None:
        super().__init__(values)
        observed = ~np.isnan(values)
        steps = np.arange(len(values), dtype=np.int32)
        groups = [steps]
        if not observed.all():
            codes = np.packbits(observed, axis=1)
            steps = np.lexsort(codes.T).astype(np.int32)
            groups = np.split(steps, np.flatnonzero((codes[steps[1:]] != codes[steps[:-1]]).any(axis=1)) + 1)
        self.patterns = []
        for group in groups:
            dimensions = np.flatnonzero(observed[group[0]])
            present = values if len(groups) == 1 and observed[0].all() else values[group[:, None], dimensions]
            present.flags.writeable = False
            self.patterns.append(Pattern(dimensions, group, present))
        # The table holds the patterns one after another.
        self.rows = steps
        if len(groups) > 1:
            self.rows = np.empty_like(steps)
            self.rows[steps] = np.arange(len(steps))

    @cached_property
    def spread(self) -> Floats:
        return centre_and_spread(self.values)[1]

    def log_table(self, emission: Gaussian) -> tuple[Floats, Ints]:
        logs, at = table(len(self.values), len(emission.means)), 0
        for pattern in self.patterns:
            _fill_table(emission, pattern, logs[at : at + len(pattern.steps)])
            at += len(pattern.steps)
        return logs, self.rows

    def statistics(self, emission: Gaussian, posterior: Floats) -> list[tuple[Ints, Moments]]:
        """For each pattern, each state's weight, mean and covariance of the observed entries."""
        found = []
        for pattern in self.patterns:
            if size := len(pattern.dimensions):
                band, centres = 1 if emission.shape == "diagonal" else size, emission.means[:, pattern.dimensions]
                moments = self._moments(emission, pattern, posterior, centres, band)
                variances = np.diagonal(moments.covariances, axis1=1, axis2=2)
                if not (np.abs(moments.means - centres) <= FURTHEST * np.sqrt(np.maximum(variances, 0.0))).all():
                    # So far from the centres the variance is lost to cancellation. Find the means first.
                    centres = np.tile(pattern.values[0], (len(centres), 1))
                    centres = self._moments(emission, pattern, posterior, centres, 0).means
                    moments = self._moments(emission, pattern, posterior, centres, band)
                found.append((pattern.dimensions, moments))
        return found

    def _moments(self, emission: Gaussian, pattern: Pattern, posterior: Floats, centres: Floats, band: int) -> Moments:
        (states, size), minus_centres = centres.shape, _by_lanes(-centres)

        def piece(span: slice) -> Moments:
            sums = Moments(*(aligned_zeros(*[size] * order, padded(states)) for order in range(3)))
            _add_moments(
                pattern.values[span], pattern.steps[span], posterior, minus_centres, band, aligned(size * LANES), sums
            )
            return sums

        pieces = in_pieces(piece, len(pattern.steps), _step_nanoseconds(emission))
        sums = (reduce(np.add, parts) for parts in zip(*pieces, strict=True))
        weights, firsts, seconds = (np.moveaxis(part[..., :states], -1, 0) for part in sums)
        divisors = np.where(weights > VISITED, weights, np.inf)
        shifts = firsts / divisors[:, None]
        lower = seconds / divisors[:, None, None] - np.tril(shifts[:, :, None] * shifts[:, None, :])
        covariances = lower + np.tril(lower, -1).mT if band > 1 else lower * np.eye(size)
        return Moments(np.where(weights > VISITED, weights, 0.0), centres + shifts, covariances)

    def expected_log(self, emission: Gaussian, statistics: list[tuple[Ints, Moments]]) -> float:
        total = 0.0
        for dimensions, (weights, means, covariances) in statistics:
            whitening, constants = _whitened(emission, dimensions)
            gaps = np.einsum("kab,kb->ka", whitening, means - emission.means[:, dimensions])
            squares = np.square(gaps).sum(axis=1) + np.einsum("kab,kab->k", whitening @ covariances, whitening)
            total += float(weights[weights > 0] @ (constants - squares / 2)[weights > 0])
        return total

    def maximised(
        self, emission: Gaussian, statistics: list[tuple[Ints, Moments]], locked: dict[str, Bools]
    ) -> Gaussian:
        moments = gaussian_fit.completed(emission, statistics)
        means = gaussian_fit.best_means(emission, moments, locked["means"])
        fixed = emission.matrices(locked["covariances"])
        covariances = gaussian_fit.best_covariances(emission, moments, means, fixed, self.spread)
        return replace(emission, means=means, covariances=covariances)

    def problems(self, emission: Gaussian, states: tuple[str, ...]) -> list[Problem]:
        return [
            Problem(
                "warning",
                say(
                    "The variance of {state} has collapsed onto a few observations. It is held at the "
                    "floor, {floor} of the data's variance.",
                    state=states[state],
                    floor=gaussian_fit.VARIANCE_FLOOR,
                ),
                (state,),
                kind="collapsed",
            )
            for state in gaussian_fit.collapsed(emission, self.spread)
        ]
