"""What each exact method would cost on a graph, and which to use."""

import numpy as np

from ...base.arrays import Bools, Ints
from ...base.lazy import lazy
from ...base.messages import say
from ...base.progress import pulse
from ...methods.elimination_orders import WIDEST, Order, best_order
from ..explaining.pictures import Cost
from . import dense, elimination, layer
from .machine import Machine, Moments, Ranking

MOST_DENSE_UNITS = 30
MOST_LISTED_ALWAYS, MOST_LISTED, MOST_LAYER_TERMS = 20, 22, 1 << 32
NOT_WORTH_PLANNING = 0.004
"""Seconds. If another method is this quick, looking for an elimination order would take longer than the sum."""


class Part:
    """The graph over the free units. Times are formulas fitted to one machine; they only choose and schedule."""

    def __init__(self, free: Bools, links: Ints) -> None:
        self.units = np.flatnonzero(free)
        ends = free.take(links)
        self.inner = np.flatnonzero(ends[:, 0] & ends[:, 1])
        """The links with both ends free."""
        self._free, self._all_links = free, links
        self.alike: Part | None = None
        """A part with the same graph, whose plans serve for this one."""
        self._chosen: dict[tuple[int, bool], Cost | None] = {}

    @lazy
    def links(self) -> Ints:
        return (self._free.cumsum() - 1).take(self._all_links.take(self.inner, axis=0))

    @lazy
    def listed(self) -> Ints:
        """Units without which no link is left."""
        count = len(self.units)
        if not len(self.links):
            return np.zeros(0, np.int64)
        own, other = np.concatenate([self.links, self.links[:, ::-1]]).T
        order = np.argsort(own, kind="stable")
        bounds, other = np.searchsorted(own[order], np.arange(count + 1)), other[order]
        choices = []
        for units in (np.argsort(np.diff(bounds), kind="stable"), np.arange(count), np.arange(count)[::-1]):
            pulse()
            listed = np.zeros(count, bool)
            for unit in units.tolist():
                if not listed[unit]:
                    listed[other[bounds[unit] : bounds[unit + 1]]] = True
            choices.append(np.flatnonzero(listed))
        return min(choices, key=len)

    @lazy
    def order(self) -> Order | None:
        return best_order(len(self.units), self.links)

    @lazy
    def _steps(self) -> list[elimination.Step]:
        assert self.order is not None
        return elimination.steps_of(self.order, self.links)

    def _dense(self, rows: int) -> Cost:
        count, name = len(self.units), say("Every configuration")
        about = say("{n} units, and each one more doubles the sum", n=count)
        if count > MOST_DENSE_UNITS:
            return Cost("dense", name, about, count)
        table = 1 << -(-2 * count // 3)
        return Cost("dense", name, about, count, 80 * table, rows * (4e-4 + 1e-10 * 2**count + 4e-8 * table))

    def _layer(self, rows: int, apart: bool = False) -> Cost:
        listed, name = len(self.listed), say("Summing out a layer")
        rest = len(self.units) - listed
        about = say("given {listed} of the units, the other {rest} are independent", listed=listed, rest=rest)
        if not listed:
            about = say("no link joins the units, so each is summed alone")
        terms = max(2 * rest, 1) << listed
        if listed > MOST_LISTED_ALWAYS and (listed > MOST_LISTED or terms > MOST_LAYER_TERMS):
            return Cost("layer", name, about, listed + np.log2(max(2 * rest, 1)))
        seconds = 2e-4 + rows * (5e-10 * terms + 2e-8 * (2**listed + rest))
        seconds += apart * rows * 1e-8 * (rest << min(listed, layer.LOW_BITS))
        return Cost(
            "layer", name, about, np.log2(float(terms)), (24 << listed) + 16 * (rest << min(listed, 8)), seconds
        )

    def _elimination(self, rows: int, apart: bool = False) -> Cost:
        order, name = self.order, say("Variable elimination")
        if order is None:
            return Cost("elimination", name, say("no order that was tried fits in 1 GB"), None)
        about = say("the largest table is over {n} units", n=order.width + 1)
        seconds = 4e-5 * len(self.units) * (rows if apart else 1) + rows * 1e-8 * order.entries
        return Cost("elimination", name, about, np.log2(max(2.0 * order.entries, 1)), order.bytes, seconds)

    def costs(self) -> list[Cost]:
        return [self._dense(1), self._layer(1), self._elimination(1)]

    @property
    def _crowded(self) -> bool:
        """So many links that elimination's tables would be nearly as large as the whole sum."""
        return len(self.links) > 0.45 * len(self.units) ** 2

    def cheapest(self, rows: int = 1, *, apart: bool = False) -> Cost | None:
        """None if no method is within its limits. Rows that are `apart` have different weights."""
        if len(self.inner) > max(MOST_LISTED, WIDEST) * len(self.units):  # more than so few units can have
            return None
        if (rows, apart) not in self._chosen:
            costs = [self._dense(rows), self._layer(rows, apart)]
            if min(cost.seconds for cost in costs) > NOT_WORTH_PLANNING and len(self.links) and not self._crowded:
                costs.append(self._elimination(rows, apart))
            best = min(costs, key=lambda cost: cost.seconds)
            self._chosen[rows, apart] = best if best.feasible else None
        return self._chosen[rows, apart]

    def solve(self, method: str, machine: Machine, moments: bool) -> Moments:
        if machine.weights.ndim > 1 and method != "layer":
            each = (
                Machine(bias[None], self.links, own) for bias, own in zip(machine.bias, machine.weights, strict=True)
            )
            log_totals, on, both = zip(*(self.solve(method, one, moments) for one in each), strict=True)
            return Moments(np.concatenate(log_totals), np.concatenate(on), np.array(both))
        if method == "dense":
            return dense.solve(machine, moments)
        if method == "layer":
            return layer.solve(machine, self.listed, moments)
        return elimination.solve(machine, self._steps, moments)

    def rank(self, method: str, machine: Machine, count: int) -> Ranking:
        if method == "dense":
            return dense.rank(machine, count)
        if method == "layer":
            return layer.rank(machine, self.listed, count)
        return elimination.rank(machine, self._steps, count)
