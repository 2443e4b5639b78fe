"""A machine's links in the forms that computing needs, found once and shared by all models with those links."""

import weakref
from functools import cached_property, reduce
from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..compiled.vectors import LANES
from ..runs.progress import spans
from .model import Boltzmann
from .sums.plans import Part

CHUNK_NANOSECONDS = 10_000_000
MOST_REMEMBERED = 1 << 22
MOST_LAYERS = 4


class Wiring(NamedTuple):
    """Unit i's links are weights[starts[i] : starts[i + 1]].

    If firsts[i] ≥ 0 they lead to whole vectors of units from that one on, with 0 for a missing link. If not, they
    lead to the same range of `units`.
    """

    starts: Ints
    firsts: Ints
    units: Ints
    weights: Floats


class Block(NamedTuple):
    """The corner of the weight matrix that holds all the links, so that many rows can use matrix products."""

    down: slice
    across: slice
    places: Ints | None
    """Of the links in it. None if they fill it in order, as in an RBM."""

    def at_links(self, matrix: Floats) -> Floats:
        return matrix.ravel() if self.places is None else matrix.take(self.places)

    def matrix(self, weights: Floats) -> Floats:
        height, width = self.down.stop - self.down.start, self.across.stop - self.across.start
        flat = weights if self.places is None else np.bincount(self.places, weights, height * width)
        return np.asarray(flat, float).reshape(height, width)

    def pull(self, matrix: Floats, values: Floats, units: slice, fields: Floats) -> None:
        """Adds their neighbours' weighted values to the fields of some units."""
        for source, target, weights in ((self.down, self.across, matrix), (self.across, self.down, matrix.T)):
            begin, stop = max(units.start, target.start), min(units.stop, target.stop)
            if begin < stop:
                fields[:, begin:stop] += values[:, source] @ weights[:, begin - target.start : stop - target.start]


class Structure:
    def __init__(self, count: int, links: Ints) -> None:
        self.count, self.links = count, links.astype(np.int64)
        self._parts: dict[bytes, Part] = {}

    @cached_property
    def _slots(self) -> tuple[Ints, Ints, Ints, Ints]:
        """As `Wiring`, with each link's number in place of its weight. One past the last stands for no link."""
        own, other = np.concatenate([self.links, self.links[:, ::-1]]).T
        order = np.argsort(own * self.count + other, kind="stable")
        own, other = own[order], other[order]
        bounds = np.searchsorted(own, np.arange(self.count + 1))
        degrees, ends = np.diff(bounds), np.append(other, 0)
        firsts = ends[bounds[:-1]] // LANES * LANES
        lengths = (ends[bounds[1:] - 1] - firsts) // LANES * LANES + LANES
        dense = (degrees >= LANES) & (lengths <= 4 * degrees)
        starts = np.concatenate([[0], np.where(dense, lengths, degrees).cumsum()])
        slots = starts[own] + np.where(dense[own], other - firsts[own], np.arange(len(own)) - bounds[own])
        units, links = np.zeros(starts[-1], np.uint32), np.full(starts[-1], len(self.links))
        units[slots], links[slots] = other, order % max(len(self.links), 1)
        return starts, np.where(dense, firsts, -1), units, links

    def wiring(self, weights: Floats) -> Wiring:
        starts, firsts, units, links = self._slots
        return Wiring(starts, firsts, units, np.append(weights, 0.0).take(links))

    @cached_property
    def sweep_nanoseconds(self) -> int:
        """Roughly what one sweep of one chain takes. A formula, so that no result depends on a clock."""
        return 30 + 5 * self.count + len(self.links) // (5 if self.block else 1)

    @property
    def sweeps_per_call(self) -> int:
        return max(1, CHUNK_NANOSECONDS // self.sweep_nanoseconds)

    @cached_property
    def block(self) -> Block | None:
        """None if it would be mostly empty."""
        if not len(self.links):
            return None
        a, b = self.links.T
        down, across = range(a.min(), a.max() + 1), range(b.min(), b.max() + 1)
        if len(down) * len(across) > 8 * len(self.links):
            return None
        places = (a - down.start) * len(across) + b - across.start
        in_order = len(places) == len(down) * len(across) and (np.diff(places) > 0).all()
        return Block(slice(down.start, down.stop), slice(across.start, across.stop), None if in_order else places)

    @cached_property
    def layers(self) -> list[slice]:
        """Runs of units with no link inside them, if a few such runs make up a machine that has a block."""
        nearest, begin = np.full(self.count, -1), 0
        layers: list[slice] = []
        np.maximum.at(nearest, self.links[:, 1], self.links[:, 0])
        while self.block and begin < self.count and len(layers) < MOST_LAYERS:
            layers.append(slice(begin, int(np.append(nearest >= begin, True).argmax())))
            begin = layers[-1].stop
        return layers if begin == self.count else []

    def products(self, values: Floats) -> Floats:
        """For each link, the product of its ends, summed over the rows of `values`."""

        def summed(some: Floats) -> Floats:
            if self.block:
                return self.block.at_links(some[:, self.block.down].T @ some[:, self.block.across])
            return np.einsum("rl,rl->l", some[:, self.links[:, 0]], some[:, self.links[:, 1]])

        rows = (1 << (26 if self.block else 20)) // max(len(self.links), 1)
        return reduce(np.add, (summed(values[span]) for span in spans(len(values), rows)))

    def part(self, free: Bools) -> Part:
        """The graph over some of the units."""
        key = free.tobytes()
        if (part := self._parts.get(key)) is None:
            if len(self._parts) * (self.count + len(self.links)) > MOST_REMEMBERED:
                self._parts = {}
            part = self._parts[key] = Part(free, self.links)
        return part


_structures: dict[tuple[int, int], Structure] = {}
_wirings: "weakref.WeakKeyDictionary[Boltzmann, Wiring]" = weakref.WeakKeyDictionary()
MOST_WIRINGS = 8


def structure_of(model: Boltzmann) -> Structure:
    key = id(model.links), len(model.names)
    if key not in _structures:
        _structures[key] = Structure(len(model.names), model.links)
        weakref.finalize(model.links, _structures.pop, key, None)
    return _structures[key]


def wiring_of(model: Boltzmann) -> Wiring:
    """With the temperature divided out."""
    if (wiring := _wirings.get(model)) is None:
        if len(_wirings) >= MOST_WIRINGS:  # a run's checkpoints keep many models alive
            _wirings.clear()
        wiring = _wirings[model] = structure_of(model).wiring(model.tempered.weights)
    return wiring
