"""Sweeps over the free units, in order: Gibbs sampling, annealing and coordinate ascent.

A unit's field is its bias plus its neighbours' weighted values. Rows of fields are padded to whole vectors.
"""

import math
from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..compiled.jit import helper, inlined, kernel
from ..compiled.random import branch, stream, uniform
from ..compiled.vectors import LANES, load, multiply_add, splat, store
from .model import FREE
from .wiring import Wiring

_BIN_BITS = 10
_EDGES = np.arange(1, 1 << _BIN_BITS) / (1 << _BIN_BITS)
_LOG_ODDS = np.concatenate([[-np.inf], np.log(_EDGES / (1 - _EDGES)), [np.inf]])


class Walkers(NamedTuple):
    """Chains as they stand. Each row of `clamps` has the same number of them, one after another."""

    clamps: Ints
    numbers: Ints
    """Of the chains, which name their random numbers."""
    values: Floats
    fields: Floats
    log_weights: Floats


class Tallies(NamedTuple):
    on: Floats
    """Rows × units: the samples in which each was on."""
    histogram: Ints
    """Row r's configurations are counted from histogram_starts[r], or not at all if that is negative."""
    histogram_starts: Ints


class Trace(NamedTuple):
    """What is kept of the first few chains of one row.

    The series are the traced units, then the number of units that are on, then the log weight.
    """

    units: Ints
    recent: Floats
    """Chains × the latest sweeps, in a ring × series."""
    draws: Floats
    """Chains × batches of counted sweeps × series: each batch's last sweep."""
    sums: Floats
    """Likewise, each batch's sum."""
    moved: Ints
    """For each chain, the last sweep in which any unit changed, counted from 1."""


@inlined
def _spread(wiring: Wiring, unit: int, change: float, field: Floats) -> None:
    begin, stop, first = wiring.starts[unit], wiring.starts[unit + 1], wiring.firsts[unit]
    if first < 0:
        for link in range(np.uint64(begin), np.uint64(stop)):
            field[wiring.units[link]] += change * wiring.weights[link]
    else:
        factor = splat(change)
        while begin < stop:
            store(field, first, multiply_add(factor, load(wiring.weights, begin), load(field, first)))
            begin, first = begin + LANES, first + LANES


@helper
def _fill(bias: Floats, wiring: Wiring, value: Floats, field: Floats) -> None:
    for unit in range(len(field)):
        field[unit] = bias[unit] if unit < len(bias) else 0.0
    for unit in range(len(bias)):
        if value[unit] != 0.0:
            _spread(wiring, unit, value[unit], field)


@kernel
def fill_fields(bias: Floats, wiring: Wiring, values: Floats, fields: Floats) -> None:
    for row in range(len(values)):
        _fill(bias, wiring, values[row], fields[row])


@kernel
def draws(seed: int, chain: int, sweep: int, out: Floats) -> None:
    """The random numbers that a chain's units get in a sweep."""
    key = stream(seed, chain, sweep)
    for unit in range(len(out)):
        out[unit] = uniform(key, unit)


@inlined
def _turns_on(odds: float, key: np.uint64, unit: int) -> bool:
    """Whether the unit's random number is below σ(log odds)."""
    # The number's first bits bracket its own log odds, which nearly always settles the matter without an exp.
    bracket = branch(key, unit) >> np.uint64(64 - _BIN_BITS)
    on = odds > _LOG_ODDS[bracket]
    if on != (odds > _LOG_ODDS[bracket + np.uint64(1)]):
        on = uniform(key, unit) < 1.0 / (1.0 + math.exp(-odds))
    return on


@kernel
def redraw_layer(
    low: float,
    seed: int,
    sweep: int,
    first_chain: int,
    begin: int,
    stop: int,
    free: Bools,
    fields: Floats,
    values: Floats,
) -> None:
    """Units with no links among them can be redrawn all at once, to the same effect as in turn."""
    for chain in range(len(values)):
        key = stream(seed, first_chain + chain, sweep)
        for unit in range(np.uint64(begin), np.uint64(stop)):
            if free[chain, unit]:
                values[chain, unit] = low + (1.0 - low) * _turns_on((1.0 - low) * fields[chain, unit], key, unit)


@helper
def _sweep(wiring: Wiring, low: float, coldness: float, key: np.uint64, walkers: Walkers, chain: int) -> bool:
    """Returns whether any unit changed."""
    clamps = walkers.clamps[chain // (len(walkers.values) // len(walkers.clamps))]
    value, field, scale = walkers.values[chain], walkers.fields[chain], coldness * (1.0 - low)
    gain, moved = 0.0, False
    for unit in range(len(value)):
        if clamps[unit] != FREE:
            continue
        if _turns_on(scale * field[unit], key, unit) != (value[unit] > 0.5):
            change = 1.0 + low - 2.0 * value[unit]
            value[unit] += change
            gain, moved = gain + change * field[unit], True
            _spread(wiring, unit, change, field)
    walkers.log_weights[chain] += gain
    return moved


@kernel
def anneal(
    wiring: Wiring,
    low: float,
    seed: int,
    first_sweep: int,
    coldness: Floats,
    begin: int,
    stop: int,
    walkers: Walkers,
    gains: Floats,
) -> None:
    """Sweeps chains `begin` to `stop` once at each inverse temperature but the first, which is where they stand.

    `gains` gathers the log importance weights. With a constant `coldness` this is plain Gibbs sampling.
    """
    for chain in range(begin, stop):
        for step in range(len(coldness) - 1):
            gains[chain] += (coldness[step + 1] - coldness[step]) * walkers.log_weights[chain]
            key = stream(seed, walkers.numbers[chain], first_sweep + step)
            _sweep(wiring, low, coldness[step + 1], key, walkers, chain)


@helper
def _count(clamps: Ints, value: Floats, row: int, tallies: Tallies) -> None:
    on = tallies.on[row]
    for unit in range(len(value)):
        on[unit] += 1.0 if value[unit] > 0.5 else 0.0
    if tallies.histogram_starts[row] >= 0:
        code = 0
        for unit in range(len(value)):
            if clamps[unit] == FREE:
                code = 2 * code + (value[unit] > 0.5)
        tallies.histogram[tallies.histogram_starts[row] + code] += 1


@kernel
def sample(
    wiring: Wiring,
    low: float,
    seed: int,
    first_sweep: int,
    sweeps: int,
    counted: int,
    batch_size: int,
    begin: int,
    stop: int,
    walkers: Walkers,
    tallies: Tallies,
    first_traced: int,
    trace: Trace,
) -> None:
    """Advances chains `begin` to `stop`, and keeps count. `counted` is negative until the burn-in is over."""
    per_row, (traced, ring, series) = len(walkers.values) // len(walkers.clamps), trace.recent.shape
    for chain in range(begin, stop):
        row, value, place = chain // per_row, walkers.values[chain], chain - first_traced
        for step in range(sweeps):
            sweep = first_sweep + step
            moved = _sweep(wiring, low, 1.0, stream(seed, walkers.numbers[chain], sweep), walkers, chain)
            if counted + step >= 0:
                _count(walkers.clamps[row], value, row, tallies)
            if not 0 <= place < traced:
                continue
            if moved:
                trace.moved[place] = sweep + 1
            seen = trace.recent[place, sweep % ring]
            for index in range(series - 2):
                seen[index] = 1.0 if value[trace.units[index]] > 0.5 else 0.0
            lit = 0
            for unit in range(len(value)):
                lit += value[unit] > 0.5
            seen[series - 2], seen[series - 1] = lit, walkers.log_weights[chain]
            if counted + step >= 0:
                batch = (counted + step) // batch_size
                last, total = trace.draws[place, batch], trace.sums[place, batch]
                for index in range(series):
                    last[index] = seen[index]
                    total[index] += seen[index]


@kernel
def ascend(
    bias: Floats, wiring: Wiring, low: float, clamps: Ints, on: Floats, means: Floats, field: Floats, changes: Floats
) -> None:
    """Sets each free unit's Q(on) in turn to its best value given the others. `means` and `field` are scratch.

    `changes` gets each row's largest change.
    """
    for row in range(len(on)):
        for unit in range(len(bias)):
            means[unit] = low + (1.0 - low) * on[row, unit]
        _fill(bias, wiring, means, field)
        changes[row] = 0.0
        for unit in range(len(bias)):
            if clamps[row, unit] == FREE:
                best = 1.0 / (1.0 + math.exp(-(1.0 - low) * field[unit]))
                change, on[row, unit] = best - on[row, unit], best
                changes[row] = max(changes[row], abs(change))
                _spread(wiring, unit, (1.0 - low) * change, field)
