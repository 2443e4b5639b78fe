"""A pinned run as lines on the Evidence plot."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtGui import QColor

from ...engine.base.arrays import Floats
from ...engine.catalogue import entry_for
from ...engine.lessons.snapshots import PinnedRun
from ..common.scene import Scene
from ..common.words import text, tr
from ..drawing.theme import colours


def pin_colour(pinned: PinnedRun) -> QColor:
    theme = colours()
    return (theme.positive, theme.negative, theme.warning)[pinned.number - 1]


def pin_name(pinned: PinnedRun) -> str:
    return tr("Pin {n}: {algorithm}", n=pinned.number, algorithm=text(entry_for(pinned.snapshot.document).title))


@dataclass(frozen=True, eq=False)
class Overlay:
    name: str
    colour: QColor
    points: Floats
    """Its curves, if they can share the axes. Otherwise there are no rows."""
    last: Floats
    """Where it ended, which goes on as a dashed line."""


def overlays(scene: Scene) -> list[Overlay]:
    assert scene.frame
    found = []
    for pinned in scene.pins:
        assert pinned.reading.evidence
        scale, name = np.array([1.0, *[scene.viewing.scale(pinned.reading.rows)] * 3]), pin_name(pinned)
        if pinned.reading.error is not None or pinned.reading.kl_estimated:
            name = tr("{name} (estimate)", name=name)
        points = pinned.curve.points[: None if pinned.overlays(scene.frame) else 0] * scale
        last = np.array(pinned.reading.evidence.point(points[-1, 0] if len(points) else -np.inf)) * scale
        found.append(Overlay(name, pin_colour(pinned), points, last))
    return found
