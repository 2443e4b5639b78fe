"""The outlines of the regions in which a surface lies above given levels."""

from typing import Any, TypeAlias

import numpy as np

from ..base.arrays import Floats

Region: TypeAlias = list[Floats]
"""Closed rings of points; one inside another is a hole."""


def regions(x: Floats, y: Floats, heights: Floats, levels: Floats) -> list[Region]:
    """`heights` is y × x, and NaN where there is no surface."""
    import contourpy  # not needed for the first window

    generator = contourpy.contour_generator(x, y, heights, fill_type="ChunkCombinedOffset")
    found: list[Any] = [generator.filled(float(level), np.inf) for level in levels]
    return [[] if points[0] is None else np.split(points[0], offsets[0][1:-1]) for points, offsets in found]
