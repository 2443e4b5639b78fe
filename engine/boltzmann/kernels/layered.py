"""Kernels for machines whose links fill a block of the weight matrix, so that many rows can use matrix products."""

import numpy as np

from ...base.arrays import Floats, Ints
from ...compiled.jit import helper, kernel
from ...compiled.matrices import Room, add_product, flip
from ...compiled.random import bracket, is_below_sigmoid, stream
from ..inference.wiring import Panel
from ..model.machine import FREE, LARGEST_WEIGHT


@helper
def _pull(panel: Panel, begin: int, stop: int, values: Floats, fields: Floats, room: Room) -> None:
    bias, down, across, matrix, transposed = panel
    for row in range(len(fields)):
        for unit in range(np.uint64(begin), np.uint64(stop)):
            fields[row, unit] = bias[unit]
    first, last = max(begin - across, 0), min(stop - across, matrix.shape[1])
    add_product(values, down, matrix, False, first, last, fields, across, room)
    first, last, flipped = max(begin - down, 0), min(stop - down, len(matrix)), not len(transposed)
    add_product(values, across, matrix if flipped else transposed, flipped, first, last, fields, down, room)


@kernel
def fill_fields(panel: Panel, values: Floats, fields: Floats, room: Room) -> None:
    _pull(panel, 0, values.shape[1], values, fields, room)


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
    room: Room,
    brackets: Ints,
) -> None:
    """Units with no links among them can be redrawn all at once, to the same effect as in turn."""
    for number in range(first_sweep, first_sweep + sweeps):
        for layer in range(len(layers)):
            begin, stop = layers[layer, 0], layers[layer, 1]
            _pull(panel, begin, stop, values, fields, room)
            for chain in range(len(values)):
                key, held = stream(seed, first_chain + chain, number), clamps[(first_chain + chain) // per_row]
                value, field = values[chain], fields[chain]
                for unit in range(np.uint64(begin), np.uint64(stop)):
                    brackets[unit] = bracket(key, unit)
                for unit in range(np.uint64(begin), np.uint64(stop)):
                    if held[unit] == FREE:
                        on = is_below_sigmoid((1.0 - low) * field[unit], brackets[unit], key, unit)
                        value[unit] = low + (1.0 - low) * on


@kernel
def add_products(
    weights: Floats, data: Floats, own: Floats, first: int, across: Floats, out: Floats, down: Floats, room: Room
) -> None:
    """out = weights + (data above own)[:, first:].T @ across, within the limits of a weight.

    `down` is scratch for a few of those columns, flipped, and only so many rows are in hand at a time.
    """
    for top in range(0, len(out), len(down)):
        old, new = weights[top : top + len(down)], out[top : top + len(down)]
        flip(data, first + top, len(data), len(new), down, 0)
        flip(own, first + top, len(own), len(new), down, len(data))
        for row in range(len(new)):
            for column in range(new.shape[1]):
                new[row, column] = old[row, column]
        add_product(down, 0, across, False, 0, new.shape[1], new, 0, room)
        for row in range(len(new)):
            for column in range(new.shape[1]):
                value = new[row, column]
                value = value if value < LARGEST_WEIGHT else LARGEST_WEIGHT
                new[row, column] = value if value > -LARGEST_WEIGHT else -LARGEST_WEIGHT
