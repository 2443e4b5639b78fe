"""Annealing between a mixture of a machine's modes and the machine. No chain has to find a mode, however narrow."""

import numpy as np

from ...base.arrays import Bools, Floats, Ints
from ...base.progress import spans
from ...compiled.vectors import aligned_zeros, padded
from ...runs.cores import in_pieces
from ..kernels import ordered
from ..kernels.ordered import Mixture, Walkers
from ..model.machine import FREE, Boltzmann
from .modes import Modes
from .sweeps import place
from .wiring import CHUNK_NANOSECONDS, structure_of, wiring_of

STRAY_UNITS = 0.01
"""In a draw from a mode, so many of its certain units are wrong, which leaves no configuration impossible."""


def mixture_of(modes: Modes, clamps: Ints) -> Mixture:
    free, least = clamps[0] == FREE, STRAY_UNITS / clamps.size
    on = modes.on.clip(least, 1 - least)
    log_odds = np.ascontiguousarray(np.where(free, np.log(on) - np.log1p(-on), 0.0).T)
    flips = aligned_zeros(2 * len(free) * padded(len(on))).reshape(2, len(free), -1)
    flips[:, :, : len(on)] = np.exp([log_odds, -log_odds])
    return Mixture(on, modes.log_shares, modes.log_shares + np.log1p(-on[:, free]).sum(axis=1), log_odds, flips)


def draws(mixture: Mixture, modes: Ints, rng: np.random.Generator) -> Bools:
    return rng.random((len(modes), mixture.on.shape[1])) < mixture.on[modes]


def sweep_nanoseconds(model: Boltzmann, modes: int) -> int:
    return structure_of(model).sweep_nanoseconds + len(model.names) * (20 + modes // 4) + 10 * modes


def bridge(
    model: Boltzmann, clamps: Ints, mixture: Mixture, on: Bools, seed: int, coldness: Floats
) -> tuple[Floats, Bools]:
    """The log importance weights of chains that start at `on`, and where they end. At a coldness of 1 is the model."""
    walkers, wiring = place(model, clamps, on), wiring_of(model)
    logs, gains = mixture.all_off + (walkers.values > 0.5) @ mixture.log_odds, np.zeros(len(on))
    sweeps, nanoseconds = len(coldness) - 1, sweep_nanoseconds(model, len(mixture.on))

    def piece(chains: slice) -> None:
        own = Walkers._make(part[chains] for part in walkers)
        shares = aligned_zeros(mixture.flips.shape[2])
        for span in spans(sweeps, CHUNK_NANOSECONDS // (nanoseconds * len(own.numbers))):
            steps = coldness[span.start : span.stop + 1].copy()
            ordered.bridge(
                wiring, model.low, seed, span.start, steps, mixture, own, logs[chains], gains[chains], shares
            )

    in_pieces(piece, len(on), sweeps * nanoseconds)
    return gains, walkers.values > 0.5
