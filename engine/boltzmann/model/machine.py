"""A Boltzmann machine and its data. log weight = (offset + Σ bias·x + Σ weight·x·x′) / T, each link counted once."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeAlias

import numpy as np

from ...base.arrays import Bools, Floats, Ints, Value
from ...base.memory import require_memory
from ...data.rows import Rows
from ...model.document import Cell, Document

MOST_UNITS = 100_000
LARGEST_WEIGHT = 1e6
"""Chains keep running sums of weights, which stay accurate far past this."""

ON, OFF, FREE = 1, 0, -1
LOW_VALUES = {"binary": 0.0, "spin": -1.0}
COLDEST, HOTTEST = 0.01, 100.0

Lock: TypeAlias = str | tuple[int, int]
"""A whole table by its key, a link by its units' ids in order, or a bias by its unit's id twice."""


class Locked(NamedTuple):
    bias: Bools
    weights: Bools


@dataclass(frozen=True, eq=False)
class Boltzmann(Value):
    names: tuple[str, ...]
    """The visible units first."""
    ids: tuple[int, ...]
    visible: int
    bias: Floats
    links: Ints
    """Links × 2, the lower unit first."""
    weights: Floats
    values: str = "binary"
    offset: float = 0.0
    temperature: float = 1.0
    image: tuple[int, int] | None = None
    """Height and width, if the visible units form an image or a lattice, row by row."""
    locks: frozenset[Lock] = frozenset()
    """The numbers that learning leaves alone."""

    @property
    def family(self) -> str:
        return "boltzmann"

    @property
    def low(self) -> float:
        """The value of a unit that is off. On is 1."""
        return LOW_VALUES[self.values]

    def means(self, on: Floats) -> Floats:
        """Expected values, from probabilities of being on."""
        return 2 * on - 1 if self.low else on

    @property
    def tempered(self) -> "Boltzmann":
        """The same distribution at a temperature of 1."""
        return self if self.temperature == 1 else self._divided

    @cached_property
    def _divided(self) -> "Boltzmann":
        by = self.temperature
        return replace(self, bias=self.bias / by, weights=self.weights / by, offset=self.offset / by, temperature=1.0)

    def clamps(self, rows: Rows) -> Ints:
        """Rows × all units of ON, OFF or FREE, with the hidden ones FREE."""
        require_memory(3 * len(rows) * len(self.names))
        return np.pad(rows.values, ((0, 0), (0, len(self.names) - self.visible)), constant_values=FREE)

    def around(self, unit: int) -> tuple[Ints, Floats]:
        """A unit's neighbours in order, and the weights of its links to them."""
        links, ends = np.divmod(np.flatnonzero(self.links.ravel() == unit), 2)
        others = self.links[links, 1 - ends]
        order = np.argsort(others)
        return others[order], self.weights[links[order]]

    def _link_ids(self) -> Ints:
        return np.sort(np.array(self.ids, np.int64)[self.links], axis=1)

    @cached_property
    def locked(self) -> Locked:
        single = [lock for lock in self.locks if not isinstance(lock, str)]
        bias, weights = np.full(len(self.bias), "bias" in self.locks), np.full(len(self.links), "weights" in self.locks)
        if single:
            bias |= np.isin(self.ids, [a for a, b in single if a == b])
            weights |= np.isin(self._link_ids() @ [1 << 32, 1], [(a << 32) + b for a, b in single])
        return Locked(bias, weights)

    def with_locks(self, bias: Bools, weights: Bools) -> "Boltzmann":
        locks: set[Lock] = set()
        if bias.any():
            locks |= {"bias"} if bias.all() else {(self.ids[unit], self.ids[unit]) for unit in np.flatnonzero(bias)}
        if weights.any():
            locks |= {"weights"} if weights.all() else {(a, b) for a, b in self._link_ids()[weights].tolist()}
        return replace(self, locks=frozenset(locks))


def require_tables(clamps: Ints, count: int) -> None:
    """Room for so many tables of rows × units."""
    require_memory(8 * count * clamps.size)


def link_cell(a: int, b: int) -> Cell:
    return Cell("weights", int(min(a, b)), int(max(a, b)))


def bias_cell(unit: int) -> Cell:
    return Cell("bias", 0, int(unit))


BoltzmannDocument: TypeAlias = Document[Boltzmann, Rows]
