"""A Boltzmann machine and its data. log weight = offset + Σ bias·x + Σ weight·x·x′, each link counted once."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeAlias

import numpy as np

from ..arrays import Floats, Ints, Value
from ..document import Cell, Document

MOST_UNITS = 100_000
LARGEST_WEIGHT = 1e6
"""Chains keep running sums of weights, which stay accurate far past this."""

ON, OFF, FREE = 1, 0, -1
LOW_VALUES = {"binary": 0.0, "spin": -1.0}


class Neighbours(NamedTuple):
    """Unit i's neighbours are units[starts[i] : starts[i + 1]], in order."""

    starts: Ints
    units: Ints
    weights: Floats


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

    @property
    def family(self) -> str:
        return "boltzmann"

    @property
    def low(self) -> float:
        """The value of a unit that is off. On is 1."""
        return LOW_VALUES[self.values]

    def means(self, on: Floats) -> Floats:
        """Expected values, from probabilities of being on."""
        return self.low + (1 - self.low) * on

    @cached_property
    def neighbours(self) -> Neighbours:
        own, other = np.concatenate([self.links, self.links[:, ::-1]]).astype(np.int64).T
        order = np.argsort(own * len(self.names) + other)
        starts = np.searchsorted(own[order], np.arange(len(self.names) + 1))
        return Neighbours(starts, other[order].astype(np.int32), np.tile(self.weights, 2)[order])

    def around(self, unit: int) -> tuple[Ints, Floats]:
        starts, units, weights = self.neighbours
        return units[starts[unit] : starts[unit + 1]], weights[starts[unit] : starts[unit + 1]]


def link_cell(a: int, b: int) -> Cell:
    return Cell("weights", int(min(a, b)), int(max(a, b)))


def bias_cell(unit: int) -> Cell:
    return Cell("bias", 0, int(unit))


@dataclass(frozen=True, eq=False)
class Rows(Value):
    values: Ints
    """Rows × visible units: ON, OFF or FREE."""

    def __len__(self) -> int:
        return len(self.values)

    def clamps(self, model: Boltzmann) -> Ints:
        """Rows × all units, with the hidden ones FREE."""
        return np.pad(self.values, ((0, 0), (0, len(model.names) - model.visible)), constant_values=FREE)


BoltzmannDocument: TypeAlias = Document[Boltzmann, Rows]
