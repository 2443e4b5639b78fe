"""Annealing between a mixture of a machine's modes and the machine. No chain has to find a mode, however narrow."""

import math
from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..compiled.jit import helper, kernel
from ..compiled.random import stream, uniform
from ..compiled.vectors import LANES, aligned_zeros, lane_sum, load, multiply_add, padded, splat
from ..runs.cores import in_pieces
from ..runs.progress import spans
from .kernels import Walkers, _spread
from .model import FREE, Boltzmann
from .modes import Modes
from .sweeps import place
from .wiring import CHUNK_NANOSECONDS, Wiring, structure_of, wiring_of

STRAY_UNITS = 0.01
"""In a draw from a mode, so many of its certain units are wrong, which leaves no configuration impossible."""


class Mixture(NamedTuple):
    on: Floats
    """Modes × units."""
    log_shares: Floats
    all_off: Floats
    """For each mode, its share × the chance that every free unit is off, as a log."""
    log_odds: Floats
    """Units × modes."""
    flips: Floats
    """What turning a unit on, and then off, multiplies each mode's probability by: 2 × units × padded modes."""

    @classmethod
    def of(cls, modes: Modes, clamps: Ints) -> "Mixture":
        free, least = clamps[0] == FREE, STRAY_UNITS / clamps.size
        on = modes.on.clip(least, 1 - least)
        log_odds = np.ascontiguousarray(np.where(free, np.log(on) - np.log1p(-on), 0.0).T)
        flips = aligned_zeros(2 * len(free) * padded(len(on))).reshape(2, len(free), -1)
        flips[:, :, : len(on)] = np.exp([log_odds, -log_odds])
        return cls(on, modes.log_shares, modes.log_shares + np.log1p(-on[:, free]).sum(axis=1), log_odds, flips)

    def draws(self, modes: Ints, rng: np.random.Generator) -> Bools:
        return rng.random((len(modes), self.on.shape[1])) < self.on[modes]


def sweep_nanoseconds(model: Boltzmann, modes: int) -> int:
    return structure_of(model).sweep_nanoseconds + len(model.names) * (20 + modes // 4) + 10 * modes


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
def _bridge(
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


def bridge(
    model: Boltzmann, clamps: Ints, mixture: Mixture, on: Bools, seed: int, coldness: Floats
) -> tuple[Floats, Bools]:
    """The log importance weights of chains that start at `on`, and where they end. At a coldness of 1 is the model."""
    walkers, wiring = place(model, clamps, on), wiring_of(model)
    logs, gains = mixture.all_off + (walkers.values > 0.5) @ mixture.log_odds, np.zeros(len(on))
    sweeps, nanoseconds = len(coldness) - 1, sweep_nanoseconds(model, len(mixture.on))

    def piece(chains: slice) -> None:
        own, shares = Walkers(*(part[chains] for part in walkers)), aligned_zeros(mixture.flips.shape[2])
        for span in spans(sweeps, CHUNK_NANOSECONDS // (nanoseconds * len(own.numbers))):
            steps = coldness[span.start : span.stop + 1].copy()
            _bridge(wiring, model.low, seed, span.start, steps, mixture, own, logs[chains], gains[chains], shares)

    in_pieces(piece, len(on), sweeps * nanoseconds)
    return gains, walkers.values > 0.5
