"""A number for each link, drawn as tiles or as a matrix, which stay readable where a graph would not."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ...engine.base.arrays import Floats
from ...engine.base.messages import number
from ...engine.boltzmann.model.machine import Boltzmann
from ..common.words import tr
from ..drawing import painting
from ..drawing.theme import colours
from . import images

MOST_TILES = 1024
MOST_CELLS = 256
"""Along a side of the matrix. Beyond that a cell shows the strongest of several links."""
MOST_NAMED = 24


def has_tiles(model: Boltzmann) -> bool:
    return model.image is not None and model.visible < len(model.names)


class Tiles:
    """For each hidden unit, its links to the image."""

    def __init__(self, model: Boltzmann) -> None:
        assert model.image
        self.links, self.shape, self.visible = model.links, model.image, model.visible
        pixel, unit = model.links.T
        to_image = (pixel < model.visible) & (unit >= model.visible)
        self.units = np.flatnonzero(np.bincount(unit[to_image], minlength=len(model.names)))[:MOST_TILES]
        self._used = np.flatnonzero(to_image & (unit <= self.units.max(initial=0)))
        self._places = np.searchsorted(self.units, unit[self._used]) * model.visible + pixel[self._used]
        self.note = tr("one tile for each hidden unit")
        if len(self._used) < len(model.links):
            self.note = tr("tiles show {n} of {count} links", n=len(self._used), count=len(model.links))

    def arranged(self, values: Floats, own: Floats | None = None) -> Floats:
        stack = np.full(len(self.units) * self.visible, np.nan)
        stack[self._places] = values[self._used]
        return stack.reshape(-1, *self.shape)

    def places(self, box: QRectF) -> list[QRectF]:
        return images.grid(box, len(self.units), self.shape, 5 if len(self.units) <= 64 else 2)

    def draw(self, painter: QPainter, box: QRectF, arranged: Floats, pixels: np.ndarray) -> None:
        images.draw_stack(painter, self.places(box), pixels)

    def pair_at(self, box: QRectF, at: QPointF) -> tuple[int, int] | None:
        for unit, place in zip(self.units.tolist(), self.places(box), strict=True):
            if cell := images.cell_at(place, self.shape, at):
                return cell[0] * self.shape[1] + cell[1], unit
        return None

    def boxes_of_units(self, box: QRectF, units: frozenset[int]) -> list[QRectF]:
        return [place for unit, place in zip(self.units.tolist(), self.places(box), strict=True) if unit in units]

    def box_of(self, box: QRectF, a: int, b: int) -> QRectF | None:
        tile = np.flatnonzero(self.units == b)
        if a >= self.visible or not len(tile):
            return None
        return images.cell_box(self.places(box)[tile[0]], self.shape, *divmod(a, self.shape[1]))


class Matrix:
    """All units against all or, for a large RBM, visible against hidden."""

    def __init__(self, model: Boltzmann) -> None:
        self.links, self.names, count = model.links, model.names, len(model.names)
        across_layers = (model.links[:, 0] < model.visible) & (model.links[:, 1] >= model.visible)
        self.square = count <= MOST_NAMED or not len(model.links) or not across_layers.all()
        self.rows, self.columns = (
            (range(count),) * 2 if self.square else (range(model.visible, count), range(model.visible))
        )
        self.group = math.ceil(max(len(self.rows), len(self.columns), 1) / MOST_CELLS) if self.square else 1
        self.shape = math.ceil(max(len(self.rows), 1) / self.group), math.ceil(max(len(self.columns), 1) / self.group)
        self.note = tr("each unit against each") if self.square else tr("hidden units down, visible across")
        if self.group > 1:
            self.note = tr("the strongest link in each {n} × {n} block", n=self.group)

    def arranged(self, values: Floats, own: Floats | None = None) -> Floats:
        """`own` has a number for each unit, for the diagonal."""
        cells = np.full(self.shape, np.nan)
        order = np.argsort(np.abs(values)) if self.group > 1 else slice(None)
        a, b = self.links[order].T
        cells[(b - self.rows.start) // self.group, a // self.group] = values[order]
        if self.square:
            cells[a // self.group, b // self.group] = values[order]
            if own is not None and self.group == 1:
                np.fill_diagonal(cells, own)
        return cells

    def _area(self, box: QRectF) -> QRectF:
        if len(self.names) <= MOST_NAMED:
            return images.fitted(box.adjusted(26, 15, 0, 0), self.shape, 56)
        return images.fitted(box, self.shape) if self.square else box.adjusted(2, 2, -2, -2)

    def draw(self, painter: QPainter, box: QRectF, arranged: Floats, pixels: np.ndarray) -> None:
        theme, area = colours(), self._area(box)
        painting.pixels(painter, area, pixels)
        images.outline(painter, area, theme.line, 1)
        pitch = area.width() / self.shape[1]
        if len(self.names) > MOST_NAMED:
            return
        widest = max((painting.width_of(name, 11) for name in self.names), default=1.0)
        for unit, name in enumerate(self.names):
            if unit % math.ceil(11 / pitch) == 0:
                beside = QRectF(box.left(), area.top() + unit * pitch, area.left() - box.left() - 4, pitch)
                painting.write(painter, beside, name, theme.muted, 11, painting.RIGHT, smallest=9)
            if unit % (step := math.ceil((min(widest, 40) + 3) / pitch)) == 0:
                above = painting.around(QPointF(area.left() + (unit + 0.5) * pitch, area.top() - 9), step * pitch, 14)
                painting.write(painter, above, name, theme.muted, 11, smallest=9)
        for down, across in np.argwhere(~np.isnan(arranged)).tolist() if pitch >= 26 else []:
            strong = abs(((int(pixels[down, across]) >> 8) & 255) - theme.well.green()) > 85
            cell, words = images.cell_box(area, self.shape, down, across), number(arranged[down, across], ".2f")
            painting.write(
                painter, cell.adjusted(2, 0, -2, 0), words, theme.card if strong else theme.ink, 12, smallest=9
            )

    def pair_at(self, box: QRectF, at: QPointF) -> tuple[int, int] | None:
        cell = images.cell_at(self._area(box), self.shape, at) if self.group == 1 and self.names else None
        if cell is None:
            return None
        a, b = self.rows[cell[0]], self.columns[cell[1]]
        return min(a, b), max(a, b)

    def boxes_of_units(self, box: QRectF, units: frozenset[int]) -> list[QRectF]:
        """Each one's row."""
        area, downs = self._area(box), {(unit - self.rows.start) // self.group for unit in units if unit in self.rows}
        return [images.cell_box(area, (self.shape[0], 1), down, 0) for down in downs]

    def box_of(self, box: QRectF, a: int, b: int) -> QRectF | None:
        if b not in self.rows or a not in self.columns:
            return None
        return images.cell_box(self._area(box), self.shape, (b - self.rows.start) // self.group, a // self.group)


def arrangement(model: Boltzmann, tiles: bool, last: Tiles | Matrix | None) -> Tiles | Matrix:
    """`last` again, if it still fits the model."""
    if tiles and has_tiles(model):
        fits = isinstance(last, Tiles) and last.shape == model.image and last.links is model.links
        made = last if last and fits else Tiles(model)
        if isinstance(made, Tiles) and len(made.units):
            return made
    return (
        last if isinstance(last, Matrix) and last.links is model.links and last.names is model.names else Matrix(model)
    )


def link_between(model: Boltzmann, pair: tuple[int, int]) -> int | None:
    found = np.flatnonzero((model.links[:, 0] == pair[0]) & (model.links[:, 1] == pair[1]))
    return int(found[0]) if len(found) else None
