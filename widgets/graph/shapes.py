"""Where a graph's links and labels go. Points are complex numbers, in the units of the document's positions."""

import cmath
import math
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from ...engine.base.arrays import Floats, Ints
from ...engine.model.document import Cell
from .style import RADIUS, Stub

LOOP_REACH = 98.0
STUB_LENGTH = 34.0
LABEL_CLEARANCE = 34.0
_ALONG = np.linspace(0, 1, 17)
_DIRECTIONS = np.exp(2j * np.pi * np.arange(24) / 24)


def point(z: complex) -> QPointF:
    return QPointF(z.real, z.imag)


def from_point(p: QPointF) -> complex:
    return complex(p.x(), p.y())


def _unit(z: complex) -> complex:
    return z / abs(z) if z else 1


@dataclass
class Wire:
    """A link, a loop or a stub, as a cubic curve."""

    cell: Cell
    ends: tuple[int, ...]
    controls: tuple[complex, complex, complex, complex]
    label_at: complex = 0j
    name: str = ""

    def at(self, t: Floats | float) -> np.ndarray:
        a, b, c, d = self.controls
        return np.asarray((1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d)

    @cached_property
    def samples(self) -> np.ndarray:
        return self.at(_ALONG)

    def path(self, shortened: float = 0.0) -> QPainterPath:
        a, b, c, d = self.controls
        path = QPainterPath(point(a))
        path.cubicTo(point(b), point(c), point(d - _unit(d - c) * shortened))
        return path

    def distance(self, z: complex) -> float:
        starts, steps = self.samples[:-1], np.diff(self.samples) + 1e-9
        along = np.clip(((z - starts) / steps).real, 0, 1)
        return float(np.abs(starts + along * steps - z).min())


class Shapes:
    def __init__(self, positions: Floats, links: Ints, table: str, stubs: list[Stub], *, directed: bool) -> None:
        self.centres = positions[:, 0] + 1j * positions[:, 1]
        self._taken: dict[int, list[complex]] = defaultdict(list)
        pairs = [(int(a), int(b)) for a, b in links]
        both_ways = set(pairs) if directed else set()
        self.wires = [self._between(Cell(table, a, b), (b, a) in both_ways, directed) for a, b in pairs if a != b]
        self.wires += [self._loop(Cell(table, a, b)) for a, b in pairs if a == b]
        self.wires += [self._stub(stub) for stub in stubs]

    def _between(self, cell: Cell, paired: bool, directed: bool) -> Wire:
        a, b = complex(self.centres[cell.row]), complex(self.centres[cell.column])
        bend = min(0.16 * abs(b - a), 44.0) if paired else 0.0
        if len(self.centres) <= 60 and a != b:
            # Bow around any node that lies on the way.
            others = (np.delete(self.centres, [cell.row, cell.column]) - a) / _unit(b - a)
            blocking = others[(others.real > 0) & (others.real < abs(b - a)) & (np.abs(others.imag) < RADIUS + 8)]
            if len(blocking):
                bend = (bend + 2 * RADIUS + 0.14 * abs(b - a)) * (1 if paired or blocking.imag.mean() >= 0 else -1)
        middle = (a + b) / 2 - 1j * _unit(b - a) * bend
        leaving, arriving = _unit(middle - a), _unit(middle - b)
        self._taken[cell.row].append(leaving)
        self._taken[cell.column].append(arriving)
        gap = RADIUS + 2 if directed else RADIUS - 8
        start, end = a + leaving * gap, b + arriving * gap
        wire = Wire(cell, cell[1:], (start, (start + 2 * middle) / 3, (end + 2 * middle) / 3, end))
        wire.label_at = complex(wire.at(0.5))
        return wire

    def _free_direction(self, node: int, liked: tuple[complex, ...], room: float) -> complex:
        """A liked direction if it has `room` radians clear on each side, or else the clearest."""
        offsets = self.centres - self.centres[node]
        near = offsets[(np.abs(offsets) < 270) & (offsets != 0)]
        taken = np.array([*self._taken[node], *near])
        clear = np.abs(np.angle(_DIRECTIONS[:, None] / taken)).min(axis=1) if len(taken) else np.full(24, math.pi)
        outward = _unit(complex(self.centres[node] - self.centres.mean()))
        liking = (_DIRECTIONS[:, None] / np.array(liked)).real.max(axis=1) + 0.2 * (_DIRECTIONS / outward).real
        return complex(_DIRECTIONS[(np.minimum(clear, room) + 0.05 * liking - 1e-4 * _DIRECTIONS.imag).argmax()])

    def _loop(self, cell: Cell) -> Wire:
        centre, direction = complex(self.centres[cell.row]), self._free_direction(cell.row, (1j, -1j), 1.15)
        left, right = direction * cmath.exp(-0.45j), direction * cmath.exp(0.45j)
        self._taken[cell.row] += [left, right]
        controls = (
            centre + left * RADIUS,
            centre + left * LOOP_REACH,
            centre + right * LOOP_REACH,
            centre + right * (RADIUS + 2),
        )
        wire = Wire(cell, (cell.row, cell.row), controls)
        wire.label_at = complex(wire.at(0.5))
        return wire

    def _stub(self, stub: Stub) -> Wire:
        liked = (-0.7 - 0.7j, 0.7 - 0.7j) if stub.incoming else (0.7 + 0.7j, -0.7 + 0.7j)
        centre, direction = complex(self.centres[stub.node]), self._free_direction(stub.node, liked, 0.9)
        self._taken[stub.node].append(direction)
        inner, outer = centre + direction * (RADIUS + 2), centre + direction * (RADIUS + STUB_LENGTH)
        start, end = (outer, inner) if stub.incoming else (inner, outer)
        label_at = outer + complex(direction.real * 24, direction.imag * 14)
        return Wire(
            stub.cell, (stub.node,), (start, (2 * start + end) / 3, (start + 2 * end) / 3, end), label_at, stub.name
        )

    def spread_labels(self) -> None:
        """Slides each link's label along it to where it is clearest of other labels, links and nodes."""
        stops = np.array([0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74])
        placed: list[complex] = []
        for wire in self.wires:
            if len(set(wire.ends)) == 2:
                options = wire.at(stops)
                clear = np.abs(options[:, None] - self.centres).min(axis=1) - RADIUS + 16
                if placed:
                    clear = np.minimum(clear, np.abs(options[:, None] - np.array(placed)).min(axis=1))
                others = [other.samples for other in self.wires if other is not wire]
                if others:
                    clear = np.minimum(clear, np.abs(options[:, None] - np.concatenate(others)).min(axis=1) + 18)
                wire.label_at = complex(options[np.minimum(clear, LABEL_CLEARANCE).argmax()])
            placed.append(wire.label_at)

    @property
    def bounds(self) -> QRectF:
        corner = (RADIUS + 8) * (1 + 1j)
        labels = np.array([wire.label_at for wire in self.wires], complex)
        reach = np.array([(44 if wire.name else 26) + 11j for wire in self.wires], complex)
        points = np.concatenate([self.centres - corner, self.centres + corner, labels - reach, labels + reach])
        return QRectF(QPointF(points.real.min(), points.imag.min()), QPointF(points.real.max(), points.imag.max()))
