"""Where a machine's weight lies: the peaks of the mean-field bound, climbed to from many kinds of start."""

from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats, Ints, log_sum
from ..model.machine import FREE, ON, Boltzmann
from .distributions import Factorised
from .sweeps import anneal, place, seed_from
from .wiring import structure_of

SEARCH_NANOSECONDS = 50_000_000
"""For one sweep of the starts of one kind."""
FEWEST_STARTS, MOST_STARTS, RANDOM_STARTS = 16, 2048, 128
COOLING_SWEEPS, MILD_FIELD = 30, 4.0
CLIMBS, SWEEPS_PER_CLIMB, SETTLED = 12, 3, 0.01
SAME_OVERLAP = 0.5


class Modes(NamedTuple):
    """The heaviest first."""

    on: Floats
    """Modes × units: each unit's chance of being on there. `on > 0.5` is a typical configuration."""
    log_weights: Floats
    """Of each mode with its surroundings. Each is an ELBO, and so a proved lower bound on the log of the whole sum."""

    @property
    def log_shares(self) -> Floats:
        return self.log_weights - log_sum(self.log_weights)

    @property
    def bound(self) -> float:
        """A proved lower bound from all of them: their mixture's ELBO, with the entropy bounded by their overlaps."""
        crowding = np.log(_overlaps(self.on) @ np.exp(self.log_shares) + np.finfo(float).tiny)
        mixed = np.exp(self.log_shares) @ (self.log_weights - crowding)
        return float(max(mixed, self.log_weights[0]))

    def within(self, nats: float) -> "Modes":
        """Those that are at most so much lighter than the heaviest."""
        kept = self.log_weights >= self.log_weights[0] - nats
        return Modes(self.on[kept], self.log_weights[kept])


def _overlaps(on: Floats) -> Floats:
    """For each pair, at least Σ √(Q·Q′), which is a product of cosines."""
    angles = np.arcsin(np.sqrt(on.clip(0, 1)))
    products = angles @ angles.T
    halves = products.diagonal() / 2
    return np.exp(np.minimum(products - halves - halves[:, None], 0.0))


def _distinct(on: Floats) -> Ints:
    """The rows that are like no earlier one that is kept."""
    kept = np.ones(len(on), bool)
    for row, alike in enumerate(_overlaps(on) > SAME_OVERLAP):
        if kept[row]:
            kept[row + 1 :] &= ~alike[row + 1 :]
    return np.flatnonzero(kept)


def _from_units(model: Boltzmann, most: int) -> Ints:
    """Each hidden unit on and then off, with its neighbours as it would have them. The most strongly linked first."""
    count = len(model.names)
    strengths = np.bincount(model.links.ravel(), np.repeat(np.abs(model.weights), 2), count)
    units = np.arange(model.visible if model.visible < count else 0, count)
    units = units[np.argsort(-strengths[units], kind="stable")[: most // 2]]
    starts = np.full((len(units), count), FREE, np.int8)
    row_of = np.full(count, -1)
    row_of[units] = np.arange(len(units))
    starts[row_of[units], units] = ON
    for own, other in (model.links.T, model.links.T[::-1]):
        used = (row_of[own] >= 0) & (model.weights != 0)
        starts[row_of[own[used]], other[used]] = model.weights[used] > 0
    return np.concatenate([starts, np.where(starts == FREE, FREE, 1 - starts)])


def cooling(model: Boltzmann, steps: int) -> Floats:
    """Inverse temperatures from 0 to 1. Even steps would freeze a strongly linked machine in the first of them."""
    field = (1 - model.low) * np.sqrt(2 * np.square(model.tempered.weights).sum() / len(model.names))
    growth = np.log1p(max(field / MILD_FIELD, 1e-3))
    return np.expm1(np.linspace(0, growth, steps + 1)) / np.expm1(growth)


def _from_chance(model: Boltzmann, clamps: Ints, count: int, rng: np.random.Generator) -> Ints:
    """Coin flips, and where cooling takes them."""
    flips = rng.random((count, len(model.names))) < 0.5
    walkers = place(model, clamps, flips)
    anneal(model, walkers, seed_from(rng), 1.25 * cooling(model, COOLING_SWEEPS))
    return np.concatenate([flips, walkers.values > 0.5]).astype(np.int8)


def _climbed(model: Boltzmann, clamps: Ints, on: Floats) -> Factorised:
    """Moves `on` in place."""
    each, moving = np.repeat(clamps, len(on), axis=0), np.arange(len(on))
    for _ in range(CLIMBS):
        before = on[moving]
        on[moving] = Factorised(model, each[moving], before).improved(model, SWEEPS_PER_CLIMB).on
        moving = moving[np.abs(on[moving] - before).max(axis=1) > SETTLED]
        if not len(moving):
            break
    return Factorised(model, each, on)


def local_modes(model: Boltzmann, clamps: Ints, seed: int = 0, rows: Ints | None = None) -> Modes:
    """Distinct modes under the one row of `clamps`, which is 1 × units.

    The search starts from all off, all on, coin flips, cooled chains, each hidden unit, and `rows`. Those are
    rows × units of ON, OFF and FREE, such as the data's clamps. A large machine gets fewer starts of each kind.
    """
    count = len(model.names)
    most = int(np.clip(SEARCH_NANOSECONDS // structure_of(model).sweep_nanoseconds, FEWEST_STARTS, MOST_STARTS))
    kinds = [
        np.repeat(np.array([[0], [1]], np.int8), count, axis=1),
        _from_chance(model, clamps, min(most, RANDOM_STARTS), np.random.default_rng(seed)),
        _from_units(model, most),
    ]
    if rows is not None:
        kinds.append(rows[:: 1 + len(rows) // most])
    starts = np.where(clamps == FREE, np.concatenate(kinds), clamps).astype(np.int8)
    # What a start leaves open settles first, or it would pull the rest away.
    settled = Factorised.flat(model, starts, 0.5).improved(model, 2)
    return modes_from(model, clamps, settled.on.copy())


def modes_from(model: Boltzmann, clamps: Ints, on: Floats) -> Modes:
    """Those that are climbed to from these starts, which are used up."""
    peaks = _climbed(model, clamps, on)
    bounds = peaks.bounds(model)
    order = np.argsort(-bounds, kind="stable")
    order = order[_distinct(peaks.on[order])]
    return Modes(peaks.on[order], bounds[order])
