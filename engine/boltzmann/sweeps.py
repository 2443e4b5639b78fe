"""Fields, log weights and plain sweeps for arrays of configurations, cut into pieces that can be cancelled."""

from collections.abc import Iterator

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..compiled.vectors import padded
from ..runs.progress import pulse, spans
from . import kernels
from .kernels import Walkers
from .model import FREE, ON, Boltzmann
from .wiring import structure_of, wiring_of


def fields_and_log_weights(model: Boltzmann, values: Floats) -> tuple[Floats, Floats]:
    """For each row of values or, since no unit meets itself, of means under a factorised Q."""
    tempered, count = model.tempered, len(model.names)
    fields, bias, values = np.empty((len(values), padded(count))), tempered.bias.copy(), np.array(values, order="C")
    for span in spans(len(values), structure_of(model).sweeps_per_call):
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


def walk(model: Boltzmann, walkers: Walkers, seed: int, sweeps: int, first_sweep: int = 0) -> Bools:
    """Gibbs sweeps in place. Returns which units are then on."""
    anneal(model, walkers, seed, np.ones(sweeps + 1), first_sweep)
    return walkers.values > 0.5


def seed_from(rng: np.random.Generator) -> int:
    return int(rng.integers(1 << 62))
