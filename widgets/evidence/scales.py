"""A frame's curves made ready to plot: in the chosen units, thinned to the pixels, and with ranges that suit them."""

import numpy as np
from PySide6.QtCore import QRectF

from ...engine.base.arrays import Floats
from ..common.scene import Scene
from ..drawing.chart import Chart, Span
from ..drawing.time_axis import TimeAxis
from .pins import overlays

LEAST_KL_SCALE = 0.01
LONGEST_PIN = 2
"""Times the run's own length. More of a pinned run would squeeze the run itself."""
X, EVIDENCE, ELBO, KL = range(4)


def binned(points: Floats, chart: Chart) -> Floats:
    """A few points for every few pixels, keeping the largest and smallest gap. Wide pens are slow on more."""
    bins = (chart.x(points[:, X]) / 5).astype(int)
    starts = np.flatnonzero(np.diff(bins, prepend=-1))
    if len(points) <= 2 * len(starts) + 8:
        return points
    order = np.lexsort((np.nan_to_num(points[:, KL]), bins))
    return points[np.unique(np.concatenate([order[starts], order[starts - 1], [0, len(points) - 1]]))]


def _span(values: Floats, least: float) -> Span:
    finite = values[np.isfinite(values)]
    low, high = (float(finite.min()), float(finite.max())) if len(finite) else (-1.0, 0.0)
    spare = max(0.0, max(least, 1e-9 * abs(high)) - (high - low)) / 2
    margin = 0.08 * (high - low + 2 * spare)
    return low - spare - margin, high + spare + margin


def _settled(points: Floats) -> Floats:
    """Without the first moments of a long run, if they are so far off that they would flatten all the rest."""
    later = points[points[:, X] >= 0.06 * points[-1, X]] if len(points) > 8 else points
    extents = [np.subtract(*_span(part[:, EVIDENCE : ELBO + 1], 0.02)[::-1]) for part in (points, later)]
    return later if 0.05 < extents[1] < extents[0] / (4 if len(points) > 60 else 12) else points


class Scaled:
    def __init__(self, scene: Scene, width: float) -> None:
        assert scene.frame and scene.frame.curve
        curve = self.curve = scene.frame.curve
        self.reading, self.pins = scene.frame.reading, overlays(scene)
        self.times = TimeAxis.of(scene.frame.document) if curve.by_step else None
        unit = scene.viewing.scale(self.reading.rows)
        units, self.error = np.array([1.0, unit, unit, unit]), (self.reading.error or 0.0) * unit
        reach = curve.x_range[1]
        self.across = curve.x_range[0], max([reach, *(min(pin.last[X], LONGEST_PIN * reach) for pin in self.pins)])
        self.points = binned(curve.points, Chart(QRectF(0, 0, width, 1), self.across, (0, 1))) * units
        sampled = np.zeros((0, 2)) if curve.sampled is None else curve.sampled * units[:2]
        self.sampled = sampled[np.isfinite(sampled[:, 1])]
        self.spans = self._spans(_settled(self.points) if curve.whole is None else curve.whole * units)
        """Of log p(v) with the ELBO, and of KL."""

    def _spans(self, own: Floats) -> tuple[Span, Span]:
        held = np.vstack([own, *(np.vstack([_settled(pin.points), pin.last]) for pin in self.pins)])
        late = self.sampled[len(self.sampled) // 4 :, 1]
        heights = [(held[:, EVIDENCE : ELBO + 1] + shift).ravel() for shift in (-self.error, self.error)]
        low, high = _span(np.concatenate([*heights, np.quantile(late, [0.05, 0.95]) if len(late) else late]), 0.02)
        least, most = _span(held[:, KL], 0.0)
        most = max(most, LEAST_KL_SCALE)
        if np.isinf(held[:, KL]).any():
            low, most = low - 0.4 * (high - low), 1.4 * most
        return (low, high), (min(least, 0.0) if (held[:, KL] < 0).any() else 0.0, most)
