"""The edits that problems with a Boltzmann machine offer. Locked numbers stay."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...base.arrays import Floats
from . import edits
from .machine import LARGEST_WEIGHT, Boltzmann, BoltzmannDocument

FRESH_SPREAD = 0.1


def _with_numbers(document: BoltzmannDocument, bias: Floats, weights: Floats) -> BoltzmannDocument:
    model = document.model
    bias = np.where(model.locked.bias, model.bias, bias.clip(-LARGEST_WEIGHT, LARGEST_WEIGHT))
    weights = np.where(model.locked.weights, model.weights, weights.clip(-LARGEST_WEIGHT, LARGEST_WEIGHT))
    return replace(document, model=replace(model, bias=bias, weights=weights))


def afresh(
    document: BoltzmannDocument, rng: np.random.Generator, units: Sequence[int] | None = None
) -> BoltzmannDocument:
    """Some units, or all, with no bias and small random weights, from which learning can move them anywhere."""
    model = document.model
    chosen = np.isin(np.arange(len(model.names)), units or []) | (units is None)
    drawn = rng.normal(0, FRESH_SPREAD * model.temperature, len(model.weights))
    weights = np.where(chosen[model.links].any(axis=1), drawn, model.weights)
    return _with_numbers(document, np.where(chosen, 0.0, model.bias), weights)


def _pulls(model: Boltzmann, values: Floats) -> Floats:
    """What units with these values add to each neighbour's field."""
    pulls = model.weights[:, None] * values[model.links[:, ::-1]]
    return np.bincount(model.links.ravel(), pulls.ravel(), len(values)).astype(float)


def folded(document: BoltzmannDocument, units: Sequence[int], on: Sequence[bool]) -> BoltzmannDocument:
    """A unit that never changes only shifts its neighbours' biases, so they take that over."""
    model, values = document.model, np.zeros(len(document.model.names))
    values[list(units)] = np.where(on, 1.0, model.low)
    return _with_numbers(document, model.bias + _pulls(model, values), model.weights)


def without_stuck(document: BoltzmannDocument, units: Sequence[int], on: Sequence[bool]) -> BoltzmannDocument:
    return edits.remove(folded(document, units, on), units, [])


def restarted_stuck(document: BoltzmannDocument, units: Sequence[int], on: Sequence[bool]) -> BoltzmannDocument:
    return afresh(folded(document, units, on), np.random.default_rng(document.seed), units)


def restarted(document: BoltzmannDocument, units: Sequence[int]) -> BoltzmannDocument:
    return afresh(document, np.random.default_rng(document.seed), units)


def softened(document: BoltzmannDocument, units: Sequence[int], factors: Floats) -> BoltzmannDocument:
    """Scales each unit's bias and weights, which keeps the rows that turn it on."""
    model, scale = document.model, np.ones(len(document.model.names))
    scale[list(units)] = factors
    return _with_numbers(document, model.bias * scale, model.weights * scale[model.links].min(axis=1))


def without_rows(document: BoltzmannDocument, rows: Sequence[int]) -> BoltzmannDocument:
    data = document.data
    kept = np.delete(np.arange(len(data)), list(rows))
    selected = min(int(np.searchsorted(kept, document.selected)), len(kept) - 1)
    return replace(document, data=data.subset(kept.tolist()), selected=selected)
