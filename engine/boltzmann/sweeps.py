"""Fields, log weights and plain sweeps for arrays of configurations, cut into pieces that can be cancelled."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..compiled.vectors import padded
from ..runs.progress import pulse, spans
from . import kernels
from .kernels import Walkers
from .model import FREE, ON, Boltzmann
from .wiring import structure_of, wiring_of

FEWEST_FOR_PRODUCTS = 8


def fields_and_log_weights(model: Boltzmann, values: Floats) -> tuple[Floats, Floats]:
    """For each row of values or, since no unit meets itself, of means under a factorised Q."""
    tempered, count, structure = model.tempered, len(model.names), structure_of(model)
    fields, bias, values = np.zeros((len(values), padded(count))), tempered.bias.copy(), np.array(values, order="C")
    block = structure.block if len(values) >= FEWEST_FOR_PRODUCTS else None
    matrix = block.matrix(tempered.weights) if block else bias
    for span in spans(len(values), structure.sweeps_per_call):
        if block:
            fields[span, :count] = bias
            block.pull(matrix, values[span], slice(0, count), fields[span])
        else:
            kernels.fill_fields(bias, wiring_of(model), values[span], fields[span])
    return fields, tempered.offset + np.einsum("ru,ru->r", fields[:, :count] + bias, values) / 2


def log_weights(model: Boltzmann, values: Floats) -> Floats:
    return fields_and_log_weights(model, values)[1]


def place(model: Boltzmann, clamps: Ints, on: Bools, numbers: Ints | None = None) -> Walkers:
    """Chains whose free units stand as in `on`, which has the same number of rows for each row of `clamps`."""
    each = np.repeat(clamps, len(on) // len(clamps), axis=0)
    values = model.means(np.where(each == FREE, on, each == ON) * 1.0)
    numbers = np.arange(len(on)) if numbers is None else numbers
    return Walkers(clamps.copy(), numbers, values, *fields_and_log_weights(model, values))


def nothing_clamped(model: Boltzmann) -> Ints:
    return np.full((1, len(model.names)), FREE, np.int8)


def pieces(model: Boltzmann, chains: int, sweeps: int) -> Iterator[tuple[int, int, int, int]]:
    """Sweeps done, sweeps to do, and a range of chains, for calls of about 10 ms."""
    work = structure_of(model).sweeps_per_call
    at_once = max(1, work // chains)
    for done in range(0, sweeps, at_once):
        for begin in range(0, chains, work):
            pulse(done / sweeps)
            yield done, min(at_once, sweeps - done), begin, min(begin + work, chains)


def anneal(model: Boltzmann, walkers: Walkers, seed: int, coldness: Floats, first_sweep: int = 0) -> Floats:
    """Moves the chains in place, through the inverse temperatures. Returns their log importance weights."""
    gains, wiring = np.zeros(len(walkers.values)), wiring_of(model)
    for done, count, begin, stop in pieces(model, len(gains), len(coldness) - 1):
        steps = coldness[done : done + count + 1].copy()
        kernels.anneal(wiring, model.low, seed, first_sweep + done, steps, begin, stop, walkers, gains)
    return gains


def walked(model: Boltzmann, clamps: Ints, on: Bools, seed: int, sweeps: int, first_sweep: int = 0) -> Bools:
    """Which units are on after Gibbs sweeps from `on`, whose clamped units are taken from `clamps`."""
    structure = structure_of(model)
    if len(on) < FEWEST_FOR_PRODUCTS or not structure.layers or not structure.block:
        walkers = place(model, clamps, on)
        anneal(model, walkers, seed, np.ones(sweeps + 1), first_sweep)
        return walkers.values > 0.5
    each = np.repeat(clamps, len(on) // len(clamps), axis=0)
    free, tempered = each == FREE, model.tempered
    values, fields = model.means(((free & on) | (each == ON)) * 1.0), np.empty(on.shape)
    layers, matrix = (
        [layer for layer in structure.layers if free[:, layer].any()],
        structure.block.matrix(tempered.weights),
    )
    for done, count, begin, stop in pieces(model, len(on), sweeps):
        some = free[begin:stop], fields[begin:stop], values[begin:stop]
        for sweep, layer in product(range(first_sweep + done, first_sweep + done + count), layers):
            fields[begin:stop, layer] = tempered.bias[layer]
            structure.block.pull(matrix, values[begin:stop], layer, fields[begin:stop])
            kernels.redraw_layer(model.low, seed, sweep, begin, layer.start, layer.stop, *some)
    return values > 0.5


def cooled(model: Boltzmann, count: int, sweeps: int, rng: np.random.Generator) -> Bools:
    """Rough samples of the model. Cooling from coin flips leaves fewer chains in poor modes than a cold start."""
    walkers = place(model, nothing_clamped(model), rng.random((count, len(model.names))) < 0.5)
    anneal(model, walkers, seed_from(rng), np.minimum(np.linspace(0, 1.25, sweeps + 1), 1))
    return walkers.values > 0.5


def seed_from(rng: np.random.Generator) -> int:
    return int(rng.integers(1 << 62))
