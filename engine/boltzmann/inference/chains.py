"""Gibbs chains for each row, and what is counted and traced of them."""

from dataclasses import dataclass, replace
from threading import Lock
from typing import Any

import numpy as np

from ...base.arrays import Bools, Floats, Ints
from ...base.messages import say
from ...methods.batches import batch_length, make_room, no_counts
from ...model.document import CannotRun, Problem
from ..algorithms.settings import GibbsSettings
from ..explaining.comparing import MOST_LISTED_UNITS, spread_out
from ..kernels import ordered
from ..kernels.ordered import Batches, Tallies, Trace, Walkers
from ..model.machine import FREE, ON, Boltzmann
from .sweeps import move, place, scratch_for
from .wiring import wiring_of

TRACED_CHAINS, RECENT_SWEEPS, BATCHES = 8, 400, 512
MOST_HISTOGRAM_BINS = 1 << 22
MOST_CHAIN_VALUES = 1 << 26


def require_room(clamps: Ints, chains: int) -> None:
    if clamps.size * chains > MOST_CHAIN_VALUES:
        message = say("Rows × chains × units may be at most {most}. Use fewer chains.", most=MOST_CHAIN_VALUES)
        raise CannotRun(Problem("error", message))


def _copied(arrays: Any) -> Any:
    return arrays._make(array.copy() for array in arrays)


@dataclass(frozen=True, eq=False)
class Samples:
    """Never changed once it is returned, unless it is given to `Sampler.overwrite`."""

    temperature: float
    sweeps: int
    counted: int
    """The sweeps in the tallies; negative during the burn-in."""
    batch_size: int
    """Sweeps in each of the trace's batches. It doubles whenever they are all full."""
    walkers: Walkers
    tallies: Tallies
    batches: Batches
    trace: Trace


class Sampler:
    def __init__(self, clamps: Ints, rows: Ints, traced_row: int, settings: GibbsSettings, seed: int) -> None:
        """`rows` are the places of `clamps` in the data, so that a chain is the same whichever others run."""
        require_room(clamps, settings.chains)
        self.clamps, self.rows, self.seed = clamps, rows, seed
        self.chains, self.burn_in, self.lead = settings.chains, settings.burn_in, traced_row * settings.chains
        self.traced = spread_out(np.flatnonzero(clamps[traced_row] == FREE))
        free_counts = (clamps == FREE).sum(axis=1)
        sizes = np.where(free_counts <= MOST_LISTED_UNITS, 1 << np.minimum(free_counts, MOST_LISTED_UNITS), 0)
        self.bins = sizes * (sizes.sum() <= MOST_HISTOGRAM_BINS)
        self._bin_bounds = np.append(0, self.bins.cumsum())
        self.bin_starts = np.where(self.bins > 0, self._bin_bounds[:-1], -1)

    def start(self, model: Boltzmann) -> Samples:
        """From random states. Each chain has its own share of units on, so that large machines start far apart too."""
        on = []
        for row in self.rows.tolist():
            rng = np.random.default_rng([self.seed, row])
            shares = (rng.permutation(self.chains) + 0.5) / self.chains
            on.append(rng.random((self.chains, len(model.names))) < shares[:, None])
        recent = np.zeros((min(self.chains, TRACED_CHAINS), RECENT_SWEEPS, len(self.traced) + 2))
        return self.restarted(model, np.concatenate(on), 0, recent)

    def restarted(self, model: Boltzmann, on: Bools, sweeps: int, recent: Floats) -> Samples:
        """Chains that stand as in `on`, with nothing counted."""
        numbers = (self.rows[:, None] * self.chains + np.arange(self.chains)).ravel()
        tallies = Tallies(np.zeros(self.bins.sum(), np.int64), self.bin_starts)
        batches = Batches(no_counts(self.chains, self.clamps.size), np.zeros((len(numbers), 2)))
        draws = np.zeros((len(recent), BATCHES, recent.shape[2]))
        trace = Trace(self.traced, recent, draws, draws.copy())
        walkers = place(model, self.clamps, on, numbers)
        return Samples(model.temperature, sweeps, -self.burn_in, 1, walkers, tallies, batches, trace)

    def advance(self, model: Boltzmann, state: Samples, steps: int) -> Samples:
        copies = {name: _copied(getattr(state, name)) for name in ("walkers", "tallies", "batches", "trace")}
        return self.overwrite(model, replace(state, **copies), steps)

    def overwrite(self, model: Boltzmann, state: Samples, steps: int) -> Samples:
        """As `advance`, in the arrays of the state."""
        trace, goal = state.trace, state.sweeps + steps
        length = batch_length(state.counted + steps)
        on = make_room(state.batches.on, state.counted, state.counted + steps)
        state = replace(state, batches=state.batches._replace(on=on))
        while state.sweeps < goal:
            if state.counted == state.batch_size * BATCHES:
                half, state = BATCHES // 2, replace(state, batch_size=2 * state.batch_size)
                trace.draws[:, :half] = trace.draws[:, 1::2]
                trace.sums[:, :half] = trace.sums[:, ::2] + trace.sums[:, 1::2]
                trace.sums[:, half:] = 0.0
            stretch = min(goal - state.sweeps, state.batch_size * BATCHES - state.counted)
            self._sample(model, state, stretch, length)
            state = replace(state, sweeps=state.sweeps + stretch, counted=state.counted + stretch)
        return state

    def _sample(self, model: Boltzmann, state: Samples, sweeps: int, length: int) -> None:
        wiring, tallies, adding = wiring_of(model), state.tallies, Lock()

        def task(chains: slice, own: Walkers, span: slice) -> None:
            # Chains of one row may be on different cores, so each counts apart. Whole numbers add up in any order.
            rows = np.arange(chains.start, chains.stop) // self.chains
            some = slice(rows[0], rows[-1] + 1)
            bins = slice(self._bin_bounds[some.start], self._bin_bounds[some.stop])
            counts = Tallies(np.zeros(bins.stop - bins.start, np.int64), self.bin_starts[some] - bins.start)
            schedule = state.sweeps + span.start, span.stop - span.start, state.counted + span.start, state.batch_size
            ordered.sample(wiring, model.low, self.seed, *schedule, own, rows - rows[0], counts, chains.start, length,
                           state.batches, self.lead - chains.start, state.trace, scratch_for(model))  # fmt: skip
            with adding:
                tallies.histogram[bins] += counts.histogram

        move(model, state.walkers, sweeps, task)

    def standing(self, state: Samples) -> Bools:
        """Rows × chains × units."""
        return (state.walkers.values > 0.5).reshape(len(self.clamps), self.chains, -1)

    def marginals(self, state: Samples, rows: Ints) -> Floats:
        """Of the samples so far or, until there are any, of the chains as they stand. `rows` are in order."""
        if state.counted > 0:
            by_row = state.batches.on.reshape(-1, *self.clamps.shape)
            counts = by_row.sum(axis=0) if len(rows) == len(self.clamps) else by_row[:, rows].sum(axis=0)
            shares = counts / (state.counted * self.chains)
        else:
            shares = self.standing(state)[rows].mean(axis=1)
        return np.where(self.clamps[rows] == FREE, shares, self.clamps[rows] == ON)

    def histogram(self, state: Samples, row: int) -> Floats:
        """Likewise, for a row that has bins."""
        if state.counted > 0:
            counts = state.tallies.histogram[self.bin_starts[row] :][: self.bins[row]]
        else:
            bits = state.walkers.values[row * self.chains :][: self.chains, self.clamps[row] == FREE] > 0.5
            counts = np.bincount(bits @ (1 << np.arange(bits.shape[1])[::-1]), minlength=self.bins[row])
        return counts / counts.sum()
