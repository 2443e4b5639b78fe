"""The ELBO over two of Q's coordinates, with its local optima."""

from dataclasses import dataclass, replace

import numpy as np

from ..base.arrays import Floats
from ..base.messages import Message, say
from ..base.progress import spans
from ..runs.frame import Frame
from ..runs.interventions import SetQ
from ..runs.subject import Memo, Subjects, Terrain, Unavailable
from .contours import Region, regions

SIDE, COARSE_SIDE = 41, 21
MOST_CLIMBING_SECONDS = 3.0
MOST_OPTIMA = 6
LEVELS = 12
_STENCIL = np.array([(0, 0), *((a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b)], float)


@dataclass(frozen=True, eq=False)
class Landscape:
    coordinates: tuple[int, int]
    names: dict[int, Message]
    x: Floats
    y: Floats
    heights: Floats
    """y × x. NaN where no Q has those coordinates."""
    levels: Floats
    regions: list[Region]
    optima: Floats
    """Rows of x, y and the ELBO, the highest first."""
    optimised: bool
    """Whether the other coordinates are at their best, rather than held."""
    can_optimise: bool
    normalised: bool
    places: Floats
    """y × x × all of Q's coordinates."""
    place: Floats | None = None

    def move_to(self, x: float, y: float) -> SetQ | None:
        """Puts Q on the map. None where no Q has those coordinates."""
        nearest = np.abs(self.y - y).argmin(), np.abs(self.x - x).argmin()
        if np.isnan(self.heights[nearest]):
            return None
        values = float(np.clip(x, self.x[0], self.x[-1])), float(np.clip(y, self.y[0], self.y[-1]))
        rest = SetQ(tuple(self.names), tuple(self.places[nearest][list(self.names)].tolist()))
        return SetQ(self.coordinates, values).after(rest if self.optimised else None)


def _best(terrain: Terrain, coordinates: tuple[int, int], points: Floats, *, optimised: bool) -> tuple[Floats, Floats]:
    """For each point, its height and the whole Q that has it."""
    best, where = np.full(len(points), np.nan), np.zeros((len(points), len(terrain.place)))
    for start in terrain.starts() if optimised else [terrain.place]:
        for span in spans(len(points), (1 << 20) // len(start)):
            places = terrain.moved(np.tile(start, (len(points[span]), 1)), coordinates, points[span])
            real = np.flatnonzero(~np.isnan(places[:, 0]))
            if len(real):
                places = terrain.climbed(places[real], coordinates) if optimised else places[real]
                heights = terrain.heights(places)
                better = ~(heights <= best[span][real])
                best[span][real[better]], where[span][real[better]] = heights[better], places[better]
    return best, where


def _summits(heights: Floats) -> np.ndarray:
    """Row and column of the points that no neighbour tops, the highest first."""
    known = np.nan_to_num(heights, nan=-np.inf, neginf=-np.inf)
    around = np.lib.stride_tricks.sliding_window_view(np.pad(known, 1, constant_values=-np.inf), (3, 3))
    found = np.argwhere((known >= around.max(axis=(2, 3))) & (known > -np.inf))
    return found[np.argsort(-known[tuple(found.T)], kind="stable")[: 3 * MOST_OPTIMA]]


def _optima(terrain: Terrain, coordinates: tuple[int, int], points: Floats, pitch: Floats, optimised: bool) -> Floats:
    """Compass search from each summit of the grid. Those on one ridge end up together."""
    if not len(points):
        return np.zeros((0, 3))
    lows, highs = np.array([terrain.span(coordinate) for coordinate in coordinates]).T
    strides, each = np.full(len(points), 0.5), np.arange(len(points))
    for _ in range(40):
        tried = (points[:, None] + strides[:, None, None] * _STENCIL * pitch).clip(lows, highs)
        heights = _best(terrain, coordinates, tried.reshape(-1, 2), optimised=optimised)[0].reshape(len(points), -1)
        best = np.nanargmax(heights, axis=1)
        points, tops, strides = tried[each, best], heights[each, best], np.where(best == 0, strides / 3, strides)
        if strides.max() < 2e-3:
            break
    kept: list[int] = []
    for index in np.argsort(-tops, kind="stable").tolist():
        if all((np.abs(points[index] - points[other]) > 2 * pitch).any() for other in kept):
            kept.append(index)
    return np.column_stack([points, tops])[kept[:MOST_OPTIMA]]


def _can_climb(terrain: Terrain, side: int = COARSE_SIDE) -> bool:
    return terrain.seconds * len(terrain.starts()) * side**2 <= MOST_CLIMBING_SECONDS


def _survey(terrain: Terrain, names: dict[int, Message], coordinates: tuple[int, int], optimised: bool) -> Landscape:
    side = SIDE if _can_climb(terrain, 2 * SIDE) else COARSE_SIDE
    x, y = (np.linspace(*terrain.span(coordinate), side) for coordinate in coordinates)
    points = np.stack(np.meshgrid(x, y), axis=-1)
    heights, places = _best(terrain, coordinates, points.reshape(-1, 2), optimised=optimised)
    heights, places = heights.reshape(side, side), places.reshape(side, side, -1)
    pitch = np.array([x[1] - x[0], y[1] - y[0]])
    optima = _optima(terrain, coordinates, points[tuple(_summits(heights).T)], pitch, optimised)
    finite = heights[np.isfinite(heights)]
    # By quantile, since the ELBO can plunge by orders of magnitude towards the edges.
    shares = 1 - np.linspace(1, 0, LEVELS, endpoint=False) ** 1.6
    levels = np.unique(np.quantile(finite, shares)) - 1e-9 if len(finite) else np.zeros(0)
    bands = regions(x, y, np.where(np.isfinite(heights), heights, np.nan), levels)
    return Landscape(
        coordinates,
        names,
        x,
        y,
        heights,
        levels,
        bands,
        optima,
        optimised,
        _can_climb(terrain),
        terrain.normalised,
        places,
    )


@dataclass(frozen=True)
class Survey:
    coordinates: tuple[int, int] | None = None
    """None for two that are worth a look."""
    optimised: bool = True

    def answer(self, frame: Frame, subjects: Subjects, memo: Memo) -> Landscape:
        subject = subjects.shown().only(frame.document.selected, frame.document.data)
        terrain = subject.terrain(memo)
        names = memo(("coordinates", subject.key), terrain.names)
        if len(names) < 2:
            raise Unavailable(say("A landscape needs two coordinates, and this Q has fewer."))
        usable = self.coordinates and all(coordinate in names for coordinate in self.coordinates)
        coordinates = self.coordinates if self.coordinates and usable else terrain.suggested
        optimised = self.optimised and _can_climb(terrain)
        held = None if optimised else np.delete(terrain.place, coordinates).tobytes()
        key = ("landscape", subject.key, coordinates, held)
        return replace(memo(key, lambda: _survey(terrain, names, coordinates, optimised)), place=terrain.place)
