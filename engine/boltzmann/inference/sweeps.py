"""Fields, log weights and plain sweeps for arrays of configurations, cut into pieces that can be cancelled."""

from collections.abc import Callable

import numpy as np

from ...base.arrays import Bools, Floats, Ints, frozen
from ...base.progress import spans
from ...compiled.matrices import FEWEST_ROWS, room
from ...compiled.vectors import aligned, aligned_copy, padded
from ...runs.cores import in_pieces
from ..kernels import layered, ordered
from ..kernels.ordered import Walkers
from ..model.machine import FREE, ON, Boltzmann
from .wiring import panel_of, structure_of, wiring_of


def scratch_for(model: Boltzmann) -> Ints:
    return np.empty(len(model.names), np.int32)


def fields_and_log_weights(model: Boltzmann, values: Floats) -> tuple[Floats, Floats]:
    """For each row of values or, since no unit meets itself, of means under a factorised Q."""
    tempered, count, structure = model.tempered, len(model.names), structure_of(model)
    fields, logs = aligned(len(values), padded(count)), np.empty(len(values))
    values = np.require(values, float, ("C", "W"))
    panel, wiring = (panel_of(model), None) if len(structure.layers) else (None, wiring_of(model))
    bias = frozen(tempered.bias)

    def fill(span: slice) -> None:
        if panel:
            layered.fill_fields(panel, values[span], fields[span], room())
        elif wiring:
            ordered.fill_fields(bias, wiring, values[span], fields[span])
        ordered.weigh(tempered.offset, bias, values[span], fields[span], logs[span])

    in_pieces(fill, len(values), structure.sweep_nanoseconds / (6 if panel else 3))
    return fields, logs


def log_weights(model: Boltzmann, values: Floats) -> Floats:
    return fields_and_log_weights(model, values)[1]


def place(model: Boltzmann, clamps: Ints, on: Bools, numbers: Ints | None = None) -> Walkers:
    """Chains whose free units stand as in `on`, which has the same number of rows for each row of `clamps`."""
    each = np.repeat(clamps, len(on) // len(clamps), axis=0)
    values = model.means(np.where(each == FREE, on, each == ON) * 1.0)
    numbers = np.arange(len(on)) if numbers is None else numbers
    return Walkers(each, numbers, values, *fields_and_log_weights(model, values))


def nothing_clamped(model: Boltzmann) -> Ints:
    return np.full((1, len(model.names)), FREE, np.int8)


def move(model: Boltzmann, walkers: Walkers, sweeps: int, task: Callable[[slice, Walkers, slice], None]) -> None:
    """Has `task` take ranges of the chains through ranges of the sweeps, on all cores.

    It gets a copy of its chains, since cores that write to the same cache line hold each other up.
    """
    structure = structure_of(model)

    def piece(chains: slice) -> None:
        moving = walkers.values[chains], walkers.fields[chains], walkers.log_weights[chains]
        own = Walkers(walkers.clamps[chains], walkers.numbers[chains], *map(aligned_copy, moving))
        for span in spans(sweeps, structure.sweeps_per_call // len(own.numbers)):
            task(chains, own, span)
        for part, moved in zip(moving, own[2:], strict=True):
            part[...] = moved

    in_pieces(piece, len(walkers.values), sweeps * structure.sweep_nanoseconds)


def anneal(model: Boltzmann, walkers: Walkers, seed: int, coldness: Floats, first_sweep: int = 0) -> Floats:
    """Moves the chains in place, through the inverse temperatures. Returns their log importance weights."""
    gains, wiring = np.zeros(len(walkers.values)), wiring_of(model)

    def task(chains: slice, own: Walkers, span: slice) -> None:
        steps, gained = coldness[span.start : span.stop + 1].copy(), gains[chains].copy()
        ordered.anneal(wiring, model.low, seed, first_sweep + span.start, steps, own, gained, scratch_for(model))
        gains[chains] = gained

    move(model, walkers, len(coldness) - 1, task)
    return gains


def walked(model: Boltzmann, clamps: Ints, on: Bools, seed: int, sweeps: int, first_sweep: int = 0) -> Bools:
    """Which units are on after Gibbs sweeps from `on`, whose clamped units are taken from `clamps`."""
    structure = structure_of(model)
    if not len(structure.layers):
        walkers = place(model, clamps, on)
        anneal(model, walkers, seed, np.ones(sweeps + 1), first_sweep)
        return walkers.values > 0.5
    panel, layers, per_row, free = panel_of(model), structure.layers, len(on) // len(clamps), clamps == FREE
    if not free.all():
        on = (on.reshape(len(clamps), per_row, -1) & free[:, None] | (clamps == ON)[:, None]).reshape(on.shape)
        layers = layers[[free[:, begin:stop].any() for begin, stop in layers]]
    if len(on) < 2 * FEWEST_ROWS < sweeps:
        panel = panel._replace(transposed=frozen(aligned_copy(panel.matrix.T)))
    clamps, ends = clamps.copy(), np.empty(on.shape, bool)

    def piece(chains: slice) -> None:
        values = model.means(on[chains].astype(float))
        scratch = aligned(len(values), padded(values.shape[1])), room(), scratch_for(model)
        for span in spans(sweeps, structure.sweeps_per_call // len(values)):
            numbering = seed, first_sweep + span.start, span.stop - span.start, chains.start
            layered.sweep(panel, layers, model.low, *numbering, clamps, per_row, values, *scratch)
        np.greater(values, 0.5, out=ends[chains])

    in_pieces(piece, len(on), sweeps * structure.sweep_nanoseconds / 2)
    return ends


def cooled(model: Boltzmann, count: int, sweeps: int, rng: np.random.Generator) -> Bools:
    """Rough samples of the model. Cooling from coin flips leaves fewer chains in poor modes than a cold start."""
    walkers = place(model, nothing_clamped(model), rng.random((count, len(model.names))) < 0.5)
    anneal(model, walkers, seed_from(rng), np.minimum(np.linspace(0, 1.25, sweeps + 1), 1))
    return walkers.values > 0.5


def seed_from(rng: np.random.Generator) -> int:
    return int(rng.integers(1 << 62))
