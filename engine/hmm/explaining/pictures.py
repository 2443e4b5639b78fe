"""What the Stage draws of a hidden Markov model. Arrays are shared between frames, and never change."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, cast

import numpy as np

from ...base.arrays import Floats, Ints
from ...base.messages import Message
from ...base.progress import spans
from ...methods.mixing import Mixing

COARSENING = 4


def _coarsened(finer: Floats) -> Any:
    total = finer[::COARSENING].astype(np.float32)
    for offset in range(1, COARSENING):
        part = finer[offset::COARSENING]
        total[: len(part)] += part
        total[len(part) :] += finer[-1]
    return total / COARSENING


@dataclass(frozen=True, eq=False)
class Heat:
    """Steps × states of probabilities, with averages over ever longer blocks, so that any range draws at once."""

    levels: tuple[Floats, ...]

    @classmethod
    def of(cls, values: Floats) -> "Heat":
        levels = [values]
        while len(finer := levels[-1]) > 512:
            coarser = np.empty((-(-len(finer) // COARSENING), finer.shape[1]), np.float32)
            for span in spans(len(coarser), (1 << 17) // finer.shape[1]):
                coarser[span] = _coarsened(finer[span.start * COARSENING : span.stop * COARSENING])
            levels.append(cast(Floats, coarser))
        return cls(tuple(levels))

    @property
    def values(self) -> Floats:
        return self.levels[0]

    def binned(self, begin: int, stop: int, bins: int) -> Floats:
        """Up to `bins` averages that cover the steps from `begin` to `stop`."""
        level = 0
        while level + 1 < len(self.levels) and (stop - begin) // COARSENING ** (level + 1) >= bins:
            level += 1
        block = COARSENING**level
        values = self.levels[level][begin // block : -(-stop // block)]
        if len(values) <= bins:
            return values
        edges = np.arange(bins + 1) * len(values) // bins
        # A bin holds at most a few rows, so gathering them beats reduceat, which is slow across a wide table.
        sizes, total = np.diff(edges), values[edges[:-1]].astype(np.float32)
        for offset in range(1, sizes.max()):
            total += values[np.minimum(edges[:-1] + offset, len(values) - 1)] * (sizes > offset)[:, None]
        return total / sizes[:, None].astype(float)


@dataclass(frozen=True, eq=False)
class Layer:
    """One number in every cell of the trellis."""

    symbol: str
    meaning: Message
    heat: Heat
    """What it turns into when zoomed out."""
    heat_meaning: Message
    logs: Floats | None = None
    """The cells' numbers, in logarithms, if they are not the heat itself."""


class Edge(NamedTuple):
    """A candidate for the cell in focus, from `source` at `step` to `target` at the next."""

    step: int
    source: int
    target: int
    label: str
    strong: bool


@dataclass(frozen=True, eq=False)
class Route:
    name: Message
    states: Ints
    role: Literal["main", "other"] = "main"
    log_share: float | None = None
    """Of the posterior."""
    broken: Ints | None = None
    """The steps that it cannot arrive at, or whose observation it cannot emit."""
    first: int = 0
    """It is drawn from this step on."""


@dataclass(frozen=True, eq=False)
class Census:
    """Every path of a small model, found by brute force, most probable first."""

    paths: Ints
    log_joints: Floats
    log_forward: float
    """What the forward recursion gives for their sum."""
    log_viterbi: float


@dataclass(frozen=True, eq=False)
class Trellis:
    over: Layer
    done: int
    """How many cells show `over`, counted column by column."""
    under: Layer | None = None
    """What the other cells show, if anything."""
    backward: bool = False
    focus: tuple[int, int] | None = None
    """Step and state."""
    edges: tuple[Edge, ...] = ()
    pointers: Callable[[int, int], Ints] | None = None
    """For a range of steps, each cell's best predecessor, or −1."""
    routes: tuple[Route, ...] = ()
    reference: Heat | None = None
    """The exact marginals, beside an approximation."""
    census: Census | None = None
    first_cursor: int | None = None
    """The cursor that explains the first cell of `over`, if each cell has one."""
    forbidden: Callable[[int, int], list[tuple[int, int | None, int]]] | None = None
    """For a range of steps, the step, source and state of what Q allows and the model does not."""
    mixing: Mixing | None = None
    """The verdict on the selected sequence's Gibbs chains."""
    worst: Mixing | None = None
    """That on the worst sequence's."""

    def order(self, step: int, state: int) -> int:
        """How many cells come before this one."""
        steps, states = self.over.heat.values.shape
        return (steps - 1 - step if self.backward else step) * states + state

    def layer_at(self, step: int, state: int) -> Layer | None:
        return self.over if self.order(step, state) < self.done else self.under
