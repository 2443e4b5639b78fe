"""What a Boltzmann machine adds to the judging of its chains: one row's traces, exact sums, and modes."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
from scipy.special import entr

from ...base.arrays import Floats, Ints
from ...base.lazy import lazy
from ...base.messages import Message, counted, say, verbatim
from ...methods import chain_statistics
from ...methods.chain_diagnostics import FEWEST_EFFECTIVE, FEWEST_SWEEPS, TOO_EARLY, Survey, Tally, Traced, divergence
from ...methods.mixing import Mixing
from ...model import terms
from ..model.machine import FREE, ON, Boltzmann
from .chains import RECENT_SWEEPS, Sampler, Samples
from .clamped import Clamped
from .modes import Modes, local_modes
from .posteriors import Posteriors

EXACT_SECONDS = 10.0
"""The forecast time of the sums that a result's samples are held against."""
STANDARD_ERRORS, SLACK = 4.0, 0.02
MODE_NATS, MOST_MODES = 10.0, 64
ALL_CLAMPED = Mixing("matched", say("Every unit is clamped, so there is nothing to judge."))
MOST_LAGS = 60
DECIMALS = 7
"""A running log weight drifts by rounding, which would break ties between visits to one state."""


class _Figures(NamedTuple):
    """From the traces. NaN where nothing varies."""

    r_hat: float
    effective: float
    errors: Floats
    lags: Floats
    correlations: tuple[tuple[Message, Floats], ...]


def _by_series(kept: Floats) -> Floats:
    series = np.ascontiguousarray(kept.transpose(2, 0, 1))
    series[-1] = series[-1].round(DECIMALS)
    return series


def _correlations(state: Samples, draws: Floats, slowest: int, name: Message) -> tuple[Floats, tuple]:
    """From the thinned draws if the chains are slow enough for those to show it, or else from the latest sweeps."""
    both, size = [len(draws) - 1, slowest], state.batch_size
    found = chain_statistics.autocorrelations(draws[both])
    if size > 1 and not found[1, 1] > 0.5:
        latest = np.arange(state.sweeps - RECENT_SWEEPS, state.sweeps) % RECENT_SWEEPS
        found, size = chain_statistics.autocorrelations(_by_series(state.trace.recent[:, latest])[both]), 1
    faded = ~(found > 0.05).any(axis=0)
    count = min(found.shape[1] // 2, max(MOST_LAGS // 3, 2 * int(faded.argmax()) if faded.any() else faded.size))
    return np.arange(count) * float(size), ((say("energy"), found[0, :count]), (name, found[1, :count]))


def _measured(model: Boltzmann, state: Samples, chains: int) -> _Figures:
    trace, size = state.trace, state.batch_size
    batches = state.counted // size
    draws, means = _by_series(trace.draws[:, :batches]), _by_series(trace.sums[:, :batches] / size)
    units = len(trace.units)
    # Batch means carry every sweep, so a long run's sample size is not capped by the number of draws kept.
    independent = np.concatenate([chain_statistics.mean_ess(means[:units]), chain_statistics.bulk_ess(means[units:])])
    on, of_means = means[:units].mean(axis=(1, 2)), means.var(axis=(1, 2))
    spreads = np.concatenate([on * (1 - on), np.maximum(draws[units:].var(axis=(1, 2)), of_means[units:])])
    variances = of_means / independent
    effective, r_hats = spreads / variances, chain_statistics.r_hat(draws)
    slowest = int(np.nan_to_num(effective[:-1], nan=np.inf).argmin())
    name = verbatim(model.names[trace.units[slowest]]) if slowest < units else say("units on")
    lags, correlations = _correlations(state, draws, slowest, name)
    traced_share = len(trace.draws) / chains
    errors = np.sqrt(variances[:units] * traced_share)
    return _Figures(np.fmax.reduce(r_hats), np.fmin.reduce(effective) / traced_share, errors, lags, correlations)


def affordable_marginals(model: Boltzmann, clamps: Ints) -> Floats:
    """Rows × units: exact, for the rows that are cheapest to sum. NaN for the free units of the others."""
    exact, seconds = np.where(clamps == FREE, np.nan, clamps == ON), 0.0
    groups = [(group.rows, Clamped(model, clamps[group.rows])) for group in Clamped(model, clamps).groups]
    for rows, group in sorted(groups, key=lambda each: each[1].seconds):
        seconds += group.seconds
        if seconds > EXACT_SECONDS:
            break
        exact[rows] = group.sums.on
    return exact


def contradicts(modes: Modes, on: Floats, log_weight: float, spread: float) -> bool:
    """Whether samples with these marginals, and this mean and deviation of the log weight, cannot be the posterior's.

    If they were, the log of the sum of weights would be at most their mean log weight plus their marginals'
    entropies. That sum is a mode's ELBO plus its KL, and the KL is at least that of any one unit.
    """
    noise = STANDARD_ERRORS / np.sqrt(FEWEST_EFFECTIVE)
    ceiling = log_weight + (entr(on) + entr(1 - on)).sum() + noise * spread + SLACK
    room = SLACK + noise * np.sqrt(on * (1 - on))
    nearest = modes.on.clip(on - room, on + room)
    return bool(max(modes.bound, (modes.log_weights + divergence(modes.on, nearest).max(axis=1)).max()) > ceiling)


class Judge:
    """Of the rows in play, at one temperature."""

    def __init__(self, posteriors: Posteriors, sampler: Sampler) -> None:
        self.posteriors, self.sampler = posteriors, sampler
        self._modes = lru_cache(64)(self._find_modes)

    def _find_modes(self, clamps: bytes) -> Modes:
        model, document = self.posteriors.model, self.posteriors.document
        row = np.frombuffer(clamps, self.sampler.clamps.dtype)[None]
        found = local_modes(model, row, document.seed, self._starts).within(MODE_NATS)
        return Modes(found.on[:MOST_MODES].copy(), found.log_weights[:MOST_MODES])

    @lazy
    def _starts(self) -> Ints:
        data = self.posteriors.document.data
        return self.posteriors.model.clamps(replace(data, values=data.values[:: 1 + len(data) // MOST_MODES]))

    @lazy
    def _exact(self) -> Floats:
        return affordable_marginals(self.posteriors.model, self.sampler.clamps)

    def _known(self) -> Floats:
        """The exact marginals. The window sums a lone row in the background, and several only if that is quick."""
        clamps, own = self.sampler.clamps, self.posteriors.exact_on
        if len(clamps) > 1:
            return self._exact
        return np.where(clamps == FREE, np.nan, clamps == ON) if own is None else own[None]

    def _too_soon(self, state: Samples) -> Mixing | None:
        if (self.sampler.clamps != FREE).all():
            return ALL_CLAMPED
        if state.counted < 0:
            left = counted(-state.counted, say("{n} sweep"), say("{n} sweeps"))
            return Mixing("early", say("Burning in: {left} to go before any is counted.", left=left))
        return TOO_EARLY if state.counted < FEWEST_SWEEPS else None

    def _survey(self, state: Samples, figures: _Figures) -> Survey:
        sampler, (rows, units) = self.sampler, self.sampler.clamps.shape
        on = sampler.marginals(state, np.arange(rows))

        def misses_mode(row: int) -> bool:
            mean, square = state.batches.log_weights.reshape(rows, -1, 2)[row].mean(axis=0) / state.counted
            modes = self._modes(sampler.clamps[row].tobytes())
            return contradicts(modes, on[row], mean, np.sqrt(max(square - mean**2, 0.0)))

        offsets = np.arange(rows + 1) * units
        tally = Tally(sampler.chains, state.counted, on.ravel(), self._known().ravel(), offsets, state.batches.on)
        return Survey(tally, Traced(self.posteriors.index, figures.r_hat, figures.effective), misses_mode)

    def verdicts(self, state: Samples) -> tuple[Mixing, Mixing]:
        """For the selected row, and for the worst."""
        selected, index = self.posteriors.document.selected, self.posteriors.index
        if early := self._too_soon(state):
            if (exact := self.posteriors.exact_on) is not None:
                on = self.sampler.marginals(state, np.array([index]))[0]
                early = replace(early, distance=float(np.abs(on - exact).max()))
            return replace(early, row=selected), replace(early, row=selected)
        figures = _measured(self.posteriors.model, state, self.sampler.chains)
        survey = self._survey(state, figures)
        own, worst = survey.of_row(index), survey.worst(partial(terms.opening_title, self.posteriors.document.data))
        assert own.errors is not None
        errors = own.errors.copy()
        errors[self.sampler.traced] = figures.errors
        own = replace(own, row=selected, errors=errors, lags=figures.lags, correlations=figures.correlations)
        if not len(self.posteriors.free):
            own = replace(ALL_CLAMPED, row=selected)
        return own, replace(worst, row=selected, errors=errors) if worst.row == index else worst
