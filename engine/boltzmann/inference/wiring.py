"""A machine's links in the forms that computing needs, found once and shared by all models with those links."""

import weakref
from collections.abc import Callable
from functools import reduce
from typing import NamedTuple, TypeVar

import numpy as np

from ...base.arrays import Bools, Floats, Ints, frozen
from ...base.lazy import lazy
from ...base.progress import spans
from ...compiled.jit import kernel
from ...compiled.vectors import LANES, aligned_zeros
from ..model.machine import Boltzmann
from ..sums.plans import Part

T = TypeVar("T")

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


class Panel(NamedTuple):
    """A model's numbers, with the weights as its `Block`. All are read-only."""

    bias: Floats
    down: int
    across: int
    """The block's first units."""
    matrix: Floats
    transposed: Floats
    """Empty unless a few chains will pass over it many times. For others, a tile at a time is flipped as it is used."""


@kernel
def _survey(links: Ints, degrees: Ints, lowest: Ints, highest: Ints, nearest: Ints) -> None:
    """Each unit's number of neighbours, the first and last of them, and the last that comes before it."""
    for link in range(len(links)):
        a, b = links[link, 0], links[link, 1]
        for own, other in ((np.uint64(a), b), (np.uint64(b), a)):
            degrees[own] += 1
            lowest[own], highest[own] = min(lowest[own], other), max(highest[own], other)
        nearest[np.uint64(b)] = max(nearest[np.uint64(b)], a)


@kernel
def _wire(links: Ints, weights: Floats, wiring: Wiring, filled: Ints) -> None:
    for link in range(len(links)):
        for end in range(2):
            own, other = np.uint64(links[link, end]), links[link, 1 - end]
            if wiring.firsts[own] >= 0:
                slot = np.uint64(wiring.starts[own] + other - wiring.firsts[own])
            else:
                slot = np.uint64(wiring.starts[own] + filled[own])
                wiring.units[slot] = other
                filled[own] += 1
            wiring.weights[slot] = weights[link]


@kernel
def _fill_in_order(links: Ints, down: int, begin: int, stop: int) -> bool:
    """Whether the links are those from `down` to each of a range of units, then from the next unit, and so on."""
    across = begin
    for link in range(len(links)):
        if links[link, 0] != down or links[link, 1] != across:
            return False
        across += 1
        if across == stop:
            down, across = down + 1, begin
    return across == begin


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


class Structure:
    def __init__(self, count: int, links: Ints) -> None:
        self.count, self.links = count, links.astype(np.int32, order="C")
        self._parts: dict[bytes, Part] = {}
        self._graphs: dict[tuple[int, bytes], Part] = {}
        self._remembered = 0
        self._degrees, self._lowest = np.zeros(count, np.int64), np.full(count, count)
        self._highest, self._nearest = np.full(count, -1), np.full(count, -1)
        _survey(self.links, self._degrees, self._lowest, self._highest, self._nearest)

    @lazy
    def _slots(self) -> tuple[Ints, Ints]:
        """The `starts` and `firsts` of a `Wiring`."""
        firsts = self._lowest // LANES * LANES
        lengths = (self._highest - firsts) // LANES * LANES + LANES
        dense = (self._degrees >= LANES) & (lengths <= 4 * self._degrees)
        return np.append(0, np.where(dense, lengths, self._degrees).cumsum()), np.where(dense, firsts, -1)

    def wiring(self, model: Boltzmann) -> Wiring:
        starts, firsts = self._slots
        wiring = Wiring(starts, firsts, np.empty(starts[-1], np.uint32), aligned_zeros(int(starts[-1])))
        _wire(self.links, frozen(model.weights), wiring, np.zeros(self.count, np.int64))
        return wiring

    def panel(self, model: Boltzmann) -> Panel:
        assert self.block
        matrix = frozen(self.block.matrix(model.weights))
        return Panel(frozen(model.bias), self.block.down.start, self.block.across.start, matrix, matrix[:0])

    @lazy
    def sweep_nanoseconds(self) -> int:
        """Roughly what one sweep of one chain takes. A formula, so that no result depends on a clock."""
        return 30 + 5 * self.count + len(self.links) // (5 if self._corner else 1)

    @property
    def sweeps_per_call(self) -> int:
        return max(1, CHUNK_NANOSECONDS // self.sweep_nanoseconds)

    @lazy
    def _corner(self) -> tuple[range, range] | None:
        """The block's units. None if it would be mostly empty."""
        if not len(self.links):
            return None
        units = np.arange(self.count)
        lower, upper = np.flatnonzero(self._highest > units).tolist(), np.flatnonzero(self._lowest < units).tolist()
        down, across = range(lower[0], lower[-1] + 1), range(upper[0], upper[-1] + 1)
        return None if len(down) * len(across) > 8 * len(self.links) else (down, across)

    @lazy
    def block(self) -> Block | None:
        if not self._corner:
            return None
        (down, across), places = self._corner, None
        if not _fill_in_order(self.links, down.start, across.start, across.stop):
            places = (self.links[:, 0] - down.start) * len(across) + self.links[:, 1] - across.start
        return Block(slice(down.start, down.stop), slice(across.start, across.stop), places)

    @lazy
    def layers(self) -> Ints:
        """Layers × 2: ranges of units with no link inside them, if a few make up a machine that has a block."""
        begin = 0
        layers: list[tuple[int, int]] = []
        while self._corner and begin < self.count and len(layers) < MOST_LAYERS:
            layers.append((begin, int(np.append(self._nearest >= begin, True).argmax())))
            begin = layers[-1][1]
        return np.array(layers if begin == self.count else [], np.int64).reshape(-1, 2)

    def products(self, values: Floats, shares: Floats | None = None) -> Floats:
        """For each link, the product of its ends, summed over the rows of `values`, or weighted by their shares."""

        def summed(span: slice) -> Floats:
            some = values[span]
            weighted = some if shares is None else some * shares[span, None]
            if self.block:
                return self.block.at_links(some[:, self.block.down].T @ weighted[:, self.block.across])
            return np.einsum("rl,rl->l", some[:, self.links[:, 0]], weighted[:, self.links[:, 1]])

        rows = (1 << (26 if self.block else 20)) // max(len(self.links), 1)
        return reduce(np.add, map(summed, spans(len(values), rows)))

    def part(self, free: Bools) -> Part:
        """The graph over some of the units."""
        key = free.tobytes()
        if (part := self._parts.get(key)) is None:
            if self._remembered > MOST_REMEMBERED:
                self._parts, self._graphs, self._remembered = {}, {}, 0
            part = self._parts[key] = Part(free, self.links)
            self._remembered += self.count + 3 * len(part.inner)
        return part

    def alike(self, part: Part) -> Part:
        """The first part that had the same graph."""
        part.alike = part.alike or self._graphs.setdefault((len(part.units), part.links.tobytes()), part)
        return part.alike


_structures: dict[tuple[int, int], Structure] = {}
MOST_PREPARED = 8


def structure_of(model: Boltzmann) -> Structure:
    key = id(model.links), len(model.names)
    if key not in _structures:
        _structures[key] = Structure(len(model.names), model.links)
        weakref.finalize(model.links, _structures.pop, key, None)
    return _structures[key]


def _remembered(prepare: Callable[[Structure, Boltzmann], T]) -> Callable[[Boltzmann], T]:
    """With the temperature divided out."""
    known: weakref.WeakKeyDictionary[Boltzmann, T] = weakref.WeakKeyDictionary()

    def prepared(model: Boltzmann) -> T:
        if (found := known.get(model)) is None:
            if len(known) >= MOST_PREPARED:  # a run's checkpoints keep many models alive
                known.clear()
            found = known[model] = prepare(structure_of(model), model.tempered)
        return found

    return prepared


wiring_of, panel_of = _remembered(Structure.wiring), _remembered(Structure.panel)
