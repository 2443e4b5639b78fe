"""log p(v) against one parameter, with the ELBO for the present Q underneath."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ..base.arrays import Floats
from ..base.messages import Message
from ..base.progress import pulse
from ..model.document import Cell
from ..runs.frame import Frame
from ..runs.profile import Profile
from ..runs.subject import Memo, Subjects

POINTS = 81
TELLING_FALLS = 0.3, 5.0
"""In nats. The range reaches this far down the ELBO's slopes: the further, the more there is to climb."""
Span = tuple[float, float]


class Spot(NamedTuple):
    value: float
    log_evidence: float
    elbo: float


@dataclass(frozen=True, eq=False)
class Bound:
    cell: Cell
    name: Message
    values: Floats
    log_evidence: Floats
    elbo: Floats
    now: Spot
    peak: Spot
    """Of the ELBO."""
    model_at_peak: Any
    locked: bool
    rows: int


def _curve(function: Callable[[float], float], values: Floats) -> Floats:
    heights = np.empty(len(values))
    for index, value in enumerate(values.tolist()):
        pulse(index / len(values))
        heights[index] = function(value)
    return heights


def _natural_span(profile: Profile) -> Span:
    low, high = sorted((profile.value, profile.peak))
    foot, climb = profile.elbo(profile.value), profile.elbo(profile.peak) - profile.elbo(profile.value)
    floor = foot - (float(np.clip(4 * climb, *TELLING_FALLS)) if climb > 0 else TELLING_FALLS[1])
    ends = []
    for end, direction, limit in zip((low, high), (-1, 1), profile.limits, strict=True):
        reach = profile.reach
        while reach > 1e-6 * profile.reach and profile.elbo(_within(end + direction * reach / 2, profile)) < floor:
            reach /= 2
        far = end + direction * max(reach, (high - low) / 2)
        ends.append(far if (limit - far) * direction > 0 else limit)
    return ends[0], ends[1]


def _within(value: float, profile: Profile) -> float:
    return min(max(value, profile.limits[0]), profile.limits[1])


@dataclass(frozen=True)
class TraceBound:
    cell: Cell | None = None
    """None for one that is worth a look."""
    zoom: int = 0
    """Each notch narrows the range by a third."""

    def _span(self, cell: Cell, profile: Profile, memo: Memo) -> Span:
        """It holds still from frame to frame, until the value or the peak leaves it."""
        kept = memo(("span", cell), lambda: [_natural_span(profile)])
        if not all(kept[0][0] <= value <= kept[0][1] for value in (profile.value, profile.peak)):
            kept[0] = _natural_span(profile)
        if not self.zoom:
            return kept[0]
        low, high = (profile.value + (end - profile.value) / 1.5**self.zoom for end in kept[0])
        return _within(low, profile), _within(high, profile)

    def answer(self, frame: Frame, subjects: Subjects, memo: Memo) -> Bound:
        subject = subjects.shown()
        cell = self.cell or memo("suggested cell", subject.suggested_cell)
        profile = subject.profile(cell, memo)
        span = self._span(cell, profile, memo)
        # Closer together towards the ends, where a probability's curves plunge.
        values = (span[0] + (span[1] - span[0]) * (1 - np.cos(np.linspace(0, math.pi, POINTS))) / 2).clip(*span)
        ceiling = memo(("ceiling", subject.key, cell, span), lambda: _curve(profile.log_evidence, values))
        spots = [
            Spot(value, profile.log_evidence(value), profile.elbo(value)) for value in (profile.value, profile.peak)
        ]
        points = np.vstack([np.column_stack([values, ceiling, _curve(profile.elbo, values)]), spots])
        points = points[np.unique(points[:, 0], return_index=True)[1]]
        points = points[(points[:, 0] >= span[0]) & (points[:, 0] <= span[1])]
        (x, above, below), (now, peak), best = points.T, spots, profile.model_at(profile.peak)
        return Bound(cell, profile.name, x, above, below, now, peak, best, profile.locked, len(subject.rows))
