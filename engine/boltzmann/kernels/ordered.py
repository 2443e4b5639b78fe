"""Sweeps over the free units, in order: Gibbs sampling, annealing and coordinate ascent.

A unit's field is its bias plus its neighbours' weighted values. Rows of fields are padded to whole vectors.
"""

import math
from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats, Ints
from ...compiled.jit import helper, inlined, kernel
from ...compiled.random import bracket, is_below_sigmoid, stream, uniform
from ...compiled.vectors import LANES, add, item, lane_sum, load, load_some, multiply_add, splat, store
from ..inference.wiring import Wiring
from ..model.machine import FREE


class Walkers(NamedTuple):
    """Chains as they stand. Every array has a row for each."""

    clamps: Ints
    numbers: Ints
    """Of the chains, which name their random numbers."""
    values: Floats
    fields: Floats
    log_weights: Floats


class Tallies(NamedTuple):
    histogram: Ints
    """Row r's configurations are counted from histogram_starts[r], or not at all if that is negative."""
    histogram_starts: Ints


class Batches(NamedTuple):
    """What is counted of every chain. Chains are numbered row by row."""

    on: Ints
    """A row's chains × batches × (rows × units), as in `methods.batches`."""
    log_weights: Floats
    """For each chain, their sum and the sum of their squares."""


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


class Mixture(NamedTuple):
    """Of factorised Qs, one for each mode."""

    on: Floats
    """Modes × units."""
    log_shares: Floats
    all_off: Floats
    """For each mode, its share × the chance that every free unit is off, as a log."""
    log_odds: Floats
    """Units × modes."""
    flips: Floats
    """What turning a unit on, and then off, multiplies each mode's probability by: 2 × units × padded modes."""


@inlined
def _spread(wiring: Wiring, unit: int, change: float, field: Floats) -> None:
    begin, stop, first = item(wiring.starts, unit), item(wiring.starts, unit + 1), item(wiring.firsts, unit)
    if first < 0:
        while begin < stop:
            field[item(wiring.units, begin)] += change * item(wiring.weights, begin)
            begin += 1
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
def weigh(offset: float, bias: Floats, values: Floats, fields: Floats, log_weights: Floats) -> None:
    """Each link is in the fields of both its ends. Also clears the fields' padding."""
    for row in range(len(values)):
        value, field, total = values[row], fields[row], splat(0.0)
        field[len(bias) :] = 0.0
        for unit in range(0, len(bias), LANES):
            lanes = len(bias) - unit
            total = multiply_add(
                load_some(value, unit, lanes), add(load(field, unit), load_some(bias, unit, lanes)), total
            )
        log_weights[row] = offset + lane_sum(total) / 2


@kernel
def draws(seed: int, chain: int, sweep: int, out: Floats) -> None:
    """The random numbers that a chain's units get in a sweep."""
    key = stream(seed, chain, sweep)
    for unit in range(len(out)):
        out[unit] = uniform(key, unit)


@helper
def _sweep(
    wiring: Wiring, low: float, coldness: float, key: np.uint64, walkers: Walkers, chain: int, brackets: Ints
) -> None:
    """`brackets` is scratch."""
    clamps, value, field = walkers.clamps[chain], walkers.values[chain], walkers.fields[chain]
    scale, gain = coldness * (1.0 - low), 0.0
    for unit in range(len(value)):
        brackets[unit] = bracket(key, unit)
    for unit in range(len(value)):
        if clamps[unit] != FREE:
            continue
        if is_below_sigmoid(scale * field[unit], brackets[unit], key, unit) != (value[unit] > 0.5):
            change = 1.0 + low - 2.0 * value[unit]
            value[unit] += change
            gain += change * field[unit]
            _spread(wiring, unit, change, field)
    walkers.log_weights[chain] += gain


@kernel
def anneal(
    wiring: Wiring,
    low: float,
    seed: int,
    first_sweep: int,
    coldness: Floats,
    walkers: Walkers,
    gains: Floats,
    scratch: Ints,
) -> None:
    """Sweeps the chains once at each inverse temperature but the first, which is where they stand.

    `gains` gathers the log importance weights. With a constant `coldness` this is plain Gibbs sampling.
    """
    for chain in range(len(gains)):
        for step in range(len(coldness) - 1):
            gains[chain] += (coldness[step + 1] - coldness[step]) * walkers.log_weights[chain]
            key = stream(seed, walkers.numbers[chain], first_sweep + step)
            _sweep(wiring, low, coldness[step + 1], key, walkers, chain, scratch)


@helper
def _normalise(logs: Floats, shares: Floats) -> float:
    """Fills in each mode's share of a configuration, and returns the configuration's log probability."""
    top, total = -math.inf, 0.0
    for mode in range(len(logs)):
        top = max(top, logs[mode])
    for mode in range(len(logs)):
        shares[mode] = math.exp(logs[mode] - top)
        total += shares[mode]
    for mode in range(len(logs)):
        shares[mode] /= total
    return top + math.log(total)


@kernel
def bridge(
    wiring: Wiring,
    low: float,
    seed: int,
    first_sweep: int,
    coldness: Floats,
    mixture: Mixture,
    walkers: Walkers,
    mode_logs: Floats,
    gains: Floats,
    shares: Floats,
) -> None:
    """Gibbs sweeps under weight^coldness × mixture^(1 − coldness). `shares` is padded scratch."""
    for chain in range(len(gains)):
        clamps, value, field = walkers.clamps[chain], walkers.values[chain], walkers.fields[chain]
        logs = mode_logs[chain]
        for step in range(len(coldness) - 1):
            cold = coldness[step + 1]
            gains[chain] += (cold - coldness[step]) * (walkers.log_weights[chain] - _normalise(logs, shares))
            key = stream(seed, walkers.numbers[chain], first_sweep + step)
            for unit in range(len(value)):
                if clamps[unit] != FREE:
                    continue
                flips, lanes = mixture.flips[int(value[unit] > 0.5), unit], splat(0.0)
                for mode in range(0, len(shares), LANES):
                    lanes = multiply_add(load(shares, mode), load(flips, mode), lanes)
                ratio, change = lane_sum(lanes), 1.0 + low - 2.0 * value[unit]
                log_odds = cold * change * field[unit] + (1.0 - cold) * math.log(ratio)
                if uniform(key, unit) * (1.0 + math.exp(-log_odds)) < 1.0:
                    value[unit] += change
                    walkers.log_weights[chain] += change * field[unit]
                    _spread(wiring, unit, change, field)
                    sign, scale = math.copysign(1.0, change), 1.0 / ratio
                    for mode in range(len(logs)):
                        logs[mode] += sign * mixture.log_odds[unit, mode]
                        shares[mode] *= flips[mode] * scale


@helper
def _count(clamps: Ints, value: Floats, row: int, on: Ints, tallies: Tallies) -> None:
    for unit in range(len(value)):
        on[unit] += np.uint32(value[unit] > 0.5)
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
    walkers: Walkers,
    rows: Ints,
    tallies: Tallies,
    first_chain: int,
    batch_length: int,
    batches: Batches,
    first_traced: int,
    trace: Trace,
    scratch: Ints,
) -> None:
    """Advances the chains, and counts each in its one of `rows`. `counted` is negative until the burn-in is over."""
    traced, ring, series = trace.recent.shape
    for chain in range(len(rows)):
        row, value, place = rows[chain], walkers.values[chain], chain - first_traced
        number = first_chain + chain
        first_unit = number // len(batches.on) * len(value)
        on = batches.on[number % len(batches.on)]
        total_weight, total_square = batches.log_weights[number]
        for step in range(sweeps):
            sweep = first_sweep + step
            _sweep(wiring, low, 1.0, stream(seed, walkers.numbers[chain], sweep), walkers, chain, scratch)
            if counted + step >= 0:
                own = on[(counted + step) // batch_length][first_unit : first_unit + len(value)]
                _count(walkers.clamps[chain], value, row, own, tallies)
                total_weight += walkers.log_weights[chain]
                total_square += walkers.log_weights[chain] ** 2
            if not 0 <= place < traced:
                continue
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
        batches.log_weights[number, 0] = total_weight
        batches.log_weights[number, 1] = total_square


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
