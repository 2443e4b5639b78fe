"""Edits to numeric emissions by their geometry: centres, spreads and the axes of ellipses."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...base.arrays import Floats
from ...base.messages import InputError, say
from ...emissions.gaussian import Gaussian, is_positive_definite
from ...emissions.numeric import Numeric
from .hmm import HmmDocument

Pair = tuple[int, int]


def move_centre(document: HmmDocument, to: Floats, state: int, dimensions: Sequence[int]) -> HmmDocument:
    model = document.model
    key = model.emission.table_keys[0]
    values = model.tables[key].values.copy()
    values[state, list(dimensions)] = to[: len(dimensions)]
    return replace(document, model=model.with_table(key, values if key == "means" else np.maximum(values, 1e-3)))


def _with_block(document: HmmDocument, state: int, dimensions: Sequence[int], block: Floats) -> HmmDocument:
    """Gives some dimensions a new covariance. The others follow by a linear map, so the matrix stays valid."""
    emission = document.model.emission
    assert isinstance(emission, Gaussian)
    if not is_positive_definite(block):
        raise InputError(say("A variance must be greater than 0."))
    old, where = emission.covariances[state], np.ix_(dimensions, dimensions)
    mapping = np.eye(len(old))
    mapping[where] = np.linalg.cholesky(block) @ np.linalg.inv(np.linalg.cholesky(old[where]))
    first, second = emission.entries
    table = document.model.tables["covariances"].values.copy()
    table[0 if emission.shape == "tied" else state] = (mapping @ old @ mapping.T)[first, second]
    return replace(document, model=document.model.with_table("covariances", table))


def set_spread(document: HmmDocument, to: Floats, state: int, dimension: int) -> HmmDocument:
    """Puts the point one standard deviation from the mean at `to`."""
    centre = document.model.tables["means"].values[state, dimension]
    return _with_block(document, state, [dimension], np.array([[(to[0] - centre) ** 2]]))


def half_axes(emission: Numeric, state: int, pair: Pair, units: tuple[float, float]) -> Floats:
    """The ellipse of one standard deviation, as two columns that are at right angles when drawn in these units."""
    if not isinstance(emission, Gaussian):
        return np.diag(np.sqrt(emission.centres[state, list(pair)]))
    block = emission.covariances[state][np.ix_(pair, pair)]
    if not block[0, 1]:
        return np.sqrt(block)
    values, vectors = np.linalg.eigh(block * np.outer(units, units))
    return vectors * np.where(vectors[0] < 0, -1, 1) * np.sqrt(np.maximum(values, 0)) / np.array(units)[:, None]


def set_axis(
    document: HmmDocument, to: Floats, state: int, pair: Pair, units: tuple[float, float], other: Floats
) -> HmmDocument:
    """Puts one end of the ellipse of two standard deviations at `to`. The `other` half axis keeps its length."""
    emission = document.model.emission
    assert isinstance(emission, Gaussian)
    axis, other = (to - emission.means[state, list(pair)]) / 2 * units, other * units
    if emission.shape == "diagonal":
        axis = np.where(other == 0, axis, 0.0)
    elif np.hypot(*axis) > 0:
        other = np.array([-axis[1], axis[0]]) * np.hypot(*other) / np.hypot(*axis)
    block = (np.outer(axis, axis) + np.outer(other, other)) / np.outer(units, units)
    return _with_block(document, state, pair, block)
