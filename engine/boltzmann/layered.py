"""Kernels for machines whose links fill a block of the weight matrix, so that many rows can use matrix products."""

import numpy as np

from ..arrays import Floats, Ints
from ..compiled.jit import helper, kernel
from ..compiled.matrices import add_product
from ..compiled.random import bracket, is_below_sigmoid, stream
from .model import FREE, LARGEST_WEIGHT
from .wiring import Panel


@helper
def _pull(panel: Panel, begin: int, stop: int, values: Floats, fields: Floats, picks: Ints) -> None:
    bias, down, across, matrix, transposed = panel
    for row in range(len(fields)):
        for unit in range(np.uint64(begin), np.uint64(stop)):
            fields[row, unit] = bias[unit]
    add_product(
        values, down, matrix, max(begin - across, 0), min(stop - across, len(transposed)), fields, across, picks
    )
    add_product(values, across, transposed, max(begin - down, 0), min(stop - down, len(matrix)), fields, down, picks)


@kernel
def fill_fields(panel: Panel, values: Floats, fields: Floats, picks: Ints) -> None:
    _pull(panel, 0, values.shape[1], values, fields, picks)


@kernel
def sweep(
    panel: Panel,
    layers: Ints,
    low: float,
    seed: int,
    first_sweep: int,
    sweeps: int,
    first_chain: int,
    clamps: Ints,
    per_row: int,
    values: Floats,
    fields: Floats,
    picks: Ints,
) -> None:
    """Units with no links among them can be redrawn all at once, to the same effect as in turn."""
    for number in range(first_sweep, first_sweep + sweeps):
        for layer in range(len(layers)):
            begin, stop = layers[layer, 0], layers[layer, 1]
            _pull(panel, begin, stop, values, fields, picks)
            for chain in range(len(values)):
                key, held = stream(seed, first_chain + chain, number), clamps[(first_chain + chain) // per_row]
                value, field = values[chain], fields[chain]
                for unit in range(np.uint64(begin), np.uint64(stop)):
                    picks[unit] = bracket(key, unit)
                for unit in range(np.uint64(begin), np.uint64(stop)):
                    if held[unit] == FREE:
                        on = is_below_sigmoid((1.0 - low) * field[unit], picks[unit], key, unit)
                        value[unit] = low + (1.0 - low) * on


@kernel
def add_products(weights: Floats, down: Floats, across: Floats, out: Floats, picks: Ints) -> None:
    """out = weights + down @ across, within the limits of a weight. A few rows at a time stay in the first cache."""
    for top in range(0, len(out), 8):
        old, new = weights[top : top + 8], out[top : top + 8]
        for row in range(len(new)):
            for column in range(new.shape[1]):
                new[row, column] = old[row, column]
        add_product(down[top:], 0, across, 0, new.shape[1], new, 0, picks)
        for row in range(len(new)):
            for column in range(new.shape[1]):
                value = new[row, column]
                value = value if value < LARGEST_WEIGHT else LARGEST_WEIGHT
                new[row, column] = value if value > -LARGEST_WEIGHT else -LARGEST_WEIGHT
