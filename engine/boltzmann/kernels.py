"""Sweeps over the free units, in order: Gibbs sampling and coordinate ascent."""

import math
from typing import NamedTuple

from ..arrays import Floats, Ints
from ..compiled.jit import inlined, kernel
from ..compiled.random import stream, uniform
from .model import FREE, Neighbours


class Tallies(NamedTuple):
    on: Ints
    """Rows × units: the samples in which each was on."""
    histogram: Ints
    """Row r's configurations are counted from histogram_starts[r], or not at all if that is negative."""
    histogram_starts: Ints
    raster: Ints
    """For one row: chains × the latest sweeps, in a ring × its first few free units."""


@inlined
def _sigmoid(x: float) -> float:
    return 1.0 / (1.0 + math.exp(-x))


@inlined
def _field(bias: Floats, neighbours: Neighbours, values: Floats, unit: int) -> float:
    total = bias[unit]
    for link in range(neighbours.starts[unit], neighbours.starts[unit + 1]):
        total += neighbours.weights[link] * values[neighbours.units[link]]
    return total


@kernel
def fill_fields(bias: Floats, neighbours: Neighbours, values: Floats, fields: Floats) -> None:
    """For each row of `values`, each unit's bias plus its neighbours' weighted values."""
    for row in range(len(values)):
        for unit in range(len(bias)):
            fields[row, unit] = _field(bias, neighbours, values[row], unit)


@kernel
def draws(seed: int, chain: int, sweep: int, out: Floats) -> None:
    """The random numbers that `gibbs_sweeps` gives to a chain's units in a sweep."""
    key = stream(seed, chain, sweep)
    for unit in range(len(out)):
        out[unit] = uniform(key, unit)


@kernel
def gibbs_sweeps(
    neighbours: Neighbours,
    low: float,
    clamps: Ints,
    seed: int,
    first_sweep: int,
    sweeps: int,
    begin: int,
    stop: int,
    values: Floats,
    fields: Floats,
    tallies: Tallies,
    watched_row: int,
) -> None:
    """Advances chains `begin` to `stop`. Each row of `clamps` has the same number of them, one after another."""
    starts, units, weights = neighbours
    per_row, (shown_chains, ring, shown_units) = len(values) // len(clamps), tallies.raster.shape
    for chain in range(begin, stop):
        row, value, field = chain // per_row, values[chain], fields[chain]
        watched = row == watched_row and chain % per_row < shown_chains
        for sweep in range(first_sweep, first_sweep + sweeps):
            key, code, position = stream(seed, chain, sweep), 0, 0
            for unit in range(len(value)):
                if clamps[row, unit] != FREE:
                    continue
                on = uniform(key, unit) < _sigmoid((1.0 - low) * field[unit])
                change = (1.0 if on else low) - value[unit]
                if change != 0.0:
                    value[unit] += change
                    for link in range(starts[unit], starts[unit + 1]):
                        field[units[link]] += change * weights[link]
                tallies.on[row, unit] += on
                if watched and position < shown_units:
                    tallies.raster[chain % per_row, sweep % ring, position] = on
                code, position = 2 * code + on, position + 1
            if tallies.histogram_starts[row] >= 0:
                tallies.histogram[tallies.histogram_starts[row] + code] += 1


@kernel
def ascent_sweep(bias: Floats, neighbours: Neighbours, low: float, clamps: Ints, on: Floats, means: Floats) -> None:
    """Sets each free unit's Q(on) in turn to its best value given the others. `means` is scratch."""
    for row in range(len(on)):
        for unit in range(len(bias)):
            means[unit] = low + (1.0 - low) * on[row, unit]
        for unit in range(len(bias)):
            if clamps[row, unit] == FREE:
                on[row, unit] = _sigmoid((1.0 - low) * _field(bias, neighbours, means, unit))
                means[unit] = low + (1.0 - low) * on[row, unit]
