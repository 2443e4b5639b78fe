"""Orders in which to eliminate units. The best is too hard to find, so several are tried."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ..base.arrays import Ints
from ..base.progress import pulse

MOST_BYTES = 1_100_000_000
WIDEST = 25
MOST_UNITS_FOR_FILL = 2000

Graph = list[set[int]]


class Order(NamedTuple):
    units: list[int]
    scopes: list[set[int]]
    """For each of those, its neighbours when its turn comes."""
    entries: int
    width: int

    @property
    def bytes(self) -> int:
        """Every unit's table of log odds, and room to work on the largest."""
        return 8 * (self.entries + (4 << self.width))


def _in_rings(graph: Graph) -> list[int]:
    """Outwards from a far corner, which keeps the frontier of a lattice short however its units are numbered."""

    def rings(starts: Iterable[int]) -> list[int]:
        order: list[int] = []
        seen = [False] * len(graph)
        for start in starts:
            queue = [] if seen[start] else [start]
            seen[start] = True
            for unit in queue:
                for other in sorted(graph[unit]):
                    if not seen[other]:
                        seen[other] = True
                        queue.append(other)
            order += queue
        return order

    return rings(reversed(rings(range(len(graph)))))


def _degree(graph: Graph, unit: int) -> int:
    return len(graph[unit])


def _fill(graph: Graph, unit: int) -> int:
    """Twice the links that eliminating the unit would add."""
    around = graph[unit]
    if len(around) > WIDEST:
        return len(graph) ** 2
    return sum(len(around - graph[other]) - 1 for other in around)


def _greedy(graph: Graph, score: Callable[[Graph, int], int]) -> Iterator[int]:
    """The unit with the lowest score each time. The caller eliminates it from `graph` before asking for the next."""
    scores = [score(graph, unit) for unit in range(len(graph))]
    heap = sorted(zip(scores, range(len(graph)), strict=True))
    while heap:
        value, unit = heapq.heappop(heap)
        if value == scores[unit]:
            scores[unit] = -1
            yield unit
            for other in graph[unit]:
                scores[other] = score(graph, other)
                heapq.heappush(heap, (scores[other], other))


def _followed(graph: Graph, units: Iterable[int], most_entries: float) -> Order | None:
    taken, entries, width = [], 0, 0
    for unit in units:
        scope = graph[unit]
        entries, width = entries + (1 << len(scope)), max(width, len(scope))
        if width > WIDEST or entries >= most_entries:
            return None
        for other in scope:
            graph[other] |= scope
            graph[other] -= {unit, other}
        taken.append(unit)
        if not len(taken) % 64:
            pulse()
    order = Order(taken, [graph[unit] for unit in taken], entries, width)
    return order if order.bytes <= MOST_BYTES else None


def best_order(count: int, links: Ints) -> Order | None:
    """The order with the smallest tables, or None if none that was tried fits in memory."""
    if len(links) > WIDEST * count:
        return None
    whole: Graph = [set() for _ in range(count)]
    for a, b in links.tolist():
        whole[a].add(b)
        whole[b].add(a)
    ways: list[Callable[[Graph], Iterable[int]]] = [
        lambda graph: range(count),
        _in_rings,
        lambda graph: _greedy(graph, _degree),
    ]
    if count <= MOST_UNITS_FOR_FILL:
        ways.append(lambda graph: _greedy(graph, _fill))
    best = None
    for way in ways:
        graph = [set(around) for around in whole]
        best = _followed(graph, way(graph), best.entries if best else MOST_BYTES / 8) or best
    return best
