"""A machine's links in the forms that computing needs, found once and shared by all models with those links."""

import weakref
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..compiled.vectors import LANES
from ..runs.progress import spans
from .model import Boltzmann
from .sums.plans import Part

CHUNK_NANOSECONDS = 10_000_000
MOST_REMEMBERED = 1 << 22


class Wiring(NamedTuple):
    """Unit i's links are weights[starts[i] : starts[i + 1]].

    If firsts[i] ≥ 0 they lead to whole vectors of units from that one on, with 0 for a missing link. If not, they
    lead to the same range of `units`.
    """

    starts: Ints
    firsts: Ints
    units: Ints
    weights: Floats


class Structure:
    def __init__(self, count: int, links: Ints) -> None:
        self.count, self.links = count, links.astype(np.int64)
        self._parts: dict[bytes, Part] = {}

    @cached_property
    def _slots(self) -> tuple[Ints, Ints, Ints, Ints]:
        """As `Wiring`, with each link's number in place of its weight. One past the last stands for no link."""
        own, other = np.concatenate([self.links, self.links[:, ::-1]]).T
        order = np.argsort(own * self.count + other)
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
        starts, firsts, _, _ = self._slots
        return int(30 + 5 * self.count + np.diff(starts) @ np.where(firsts < 0, 0.5, 0.1))

    @property
    def sweeps_per_call(self) -> int:
        return max(1, CHUNK_NANOSECONDS // self.sweep_nanoseconds)

    @cached_property
    def _block(self) -> tuple[slice, slice, Ints] | None:
        """The corner of the weight matrix that holds the links, and their places in it, unless it is mostly empty."""
        if not len(self.links):
            return None
        (top, left), (bottom, right) = self.links.min(axis=0), self.links.max(axis=0) + 1
        if (bottom - top) * (right - left) > 16 * len(self.links):
            return None
        return slice(top, bottom), slice(left, right), (self.links - [top, left]) @ [right - left, 1]

    def products(self, values: Floats) -> Floats:
        """For each link, the product of its ends, summed over the rows of `values`."""
        total = np.zeros(len(self.links))
        for span in spans(len(values), (1 << (26 if self._block else 20)) // max(len(self.links), 1)):
            if self._block:
                down, across, places = self._block
                total += (values[span, down].T @ values[span, across]).take(places)
            else:
                total += np.einsum("rl,rl->l", values[span][:, self.links[:, 0]], values[span][:, self.links[:, 1]])
        return total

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
