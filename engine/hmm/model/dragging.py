"""Edits to numeric emissions by their geometry: centres, spreads and the axes of ellipses."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...base.arrays import Floats
from ...base.matrices import is_positive_definite
from ...base.messages import InputError, say
from ...emissions.numeric import Numeric
from .hmm import HmmDocument

Pair = tuple[int, int]
LEAST_SHARE = 1e-3
"""Where the support begins at 0, a centre stops at this share of 1, or of the largest centre if that is less."""


def move_centre(document: HmmDocument, to: Floats, state: int, dimensions: Sequence[int]) -> HmmDocument:
    model = document.model
    parameter = model.emission.parameters[0]
    values = model.emission.array(parameter).copy()
    place = to[: len(dimensions)]
    if parameter.constraint.lowest == 0:
        least = LEAST_SHARE * min(values.max(), 1.0) if parameter.constraint.strict else LEAST_SHARE
        place = np.maximum(place, least)
    values[state, list(dimensions)] = place
    return replace(document, model=model.with_table(parameter.key, values))


def _numeric(document: HmmDocument) -> Numeric:
    assert isinstance(document.model.emission, Numeric)
    return document.model.emission


def _with_block(document: HmmDocument, state: int, dimensions: Sequence[int], block: Floats) -> HmmDocument:
    """Gives some dimensions a new covariance."""
    if not is_positive_definite(block):
        raise InputError(say("A variance must be greater than 0."))
    emission = _numeric(document).with_block(state, dimensions, block, document.model.names)
    return replace(document, model=replace(document.model, emission=emission))


def set_spread(document: HmmDocument, to: Floats, state: int, dimension: int) -> HmmDocument:
    """Puts the point one standard deviation from the mean at `to`."""
    centre = _numeric(document).centres[state, dimension]
    return _with_block(document, state, [dimension], np.array([[(to[0] - centre) ** 2]]))


def half_axes(emission: Numeric, state: int, pair: Pair, units: tuple[float, float]) -> Floats:
    """The ellipse of one standard deviation, as two columns that are at right angles when drawn in these units."""
    block = emission.block(state, pair)
    if not block[0, 1]:
        return np.sqrt(block)
    values, vectors = np.linalg.eigh(block * np.outer(units, units))
    return vectors * np.where(vectors[0] < 0, -1, 1) * np.sqrt(np.maximum(values, 0)) / np.array(units)[:, None]


def set_axis(
    document: HmmDocument, to: Floats, state: int, pair: Pair, units: tuple[float, float], other: Floats
) -> HmmDocument:
    """Puts one end of the ellipse of two standard deviations at `to`.

    The `other` half axis keeps its length, unless the emission has one variance for every dimension.
    """
    emission = _numeric(document)
    axis, other = (to - emission.centres[state, list(pair)]) / 2 * units, other * units
    if not emission.tilts:  # only the dragged dimension is set, since a sphere's others must follow it
        moved = int(np.abs(other).argmin())
        return _with_block(document, state, [pair[moved]], np.array([[(axis[moved] / units[moved]) ** 2]]))
    if np.hypot(*axis) > 0:
        other = np.array([-axis[1], axis[0]]) * np.hypot(*other) / np.hypot(*axis)
    block = (np.outer(axis, axis) + np.outer(other, other)) / np.outer(units, units)
    return _with_block(document, state, pair, block)
