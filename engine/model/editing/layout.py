"""Positions for the nodes of a graph, in units where a node's radius is about 40."""

import math

import numpy as np

from ...base.arrays import Floats, Ints

SPACING = 150.0


def ring(count: int, spacing: float) -> Floats:
    """Clockwise from the lower left, so that three nodes make an upright triangle and two lie side by side."""
    if count < 2:
        return np.zeros((count, 2))
    angles = math.pi / 2 + math.pi / count + 2 * math.pi * np.arange(count) / count
    points = np.column_stack([np.cos(angles), np.sin(angles)]) * spacing / (2 * math.sin(math.pi / count))
    return (points[:, ::-1] if count == 2 and abs(points[0, 0]) < 1 else points).round(1)


def rows(count: int, per_row: int, spacing: float, *, winding: bool = False) -> Floats:
    """Centred rows. Winding rows alternate in direction, which keeps the links of a chain short."""
    down, across = np.divmod(np.arange(count), per_row)
    if winding:
        across = np.where(down % 2, per_row - 1 - across, across)
    return np.column_stack([across - (min(count, per_row) - 1) / 2, down]) * spacing


def block(count: int, spacing: float) -> Floats:
    return rows(count, count if 0 < count <= 8 else max(1, math.ceil(math.sqrt(count))), spacing)


def is_chain(links: Ints) -> bool:
    """Whether links only join nodes that are next to each other in order."""
    return bool((np.abs(links[:, 0] - links[:, 1]) <= 1).all())


def vacant_spot(positions: Floats, near: tuple[float, float] | None = None) -> tuple[float, float]:
    """The free point of a lattice that is nearest to `near`, or to the middle of the graph."""
    if not len(positions):
        return near or (0.0, 0.0)
    centre = np.array(near) if near else positions.mean(axis=0)
    reach = np.arange(-12, 13) * SPACING / 2
    spots = centre + np.stack(np.meshgrid(reach, reach), axis=-1).reshape(-1, 2)
    for spot in spots[np.argsort((np.square(spots - centre) * [1.0, 1.2]).sum(axis=1), kind="stable")]:
        if np.hypot(*(positions - spot).T).min() >= SPACING:
            return float(spot[0]), float(spot[1])
    return float(positions[:, 0].max() + SPACING), float(centre[1])
