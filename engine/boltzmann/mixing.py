"""Judges the traced chains of a Gibbs run."""

from dataclasses import replace

import numpy as np

from ..arrays import Floats
from ..messages import Message, counted, joined, listed, say, verbatim
from . import diagnostics
from .chains import RECENT_SWEEPS, Samples
from .model import Boltzmann
from .pictures import Mixing

FEWEST_SWEEPS = 20
LONG_STILLNESS = 200
HIGHEST_R_HAT, PARTED_R_HAT = 1.01, 5.0
FEWEST_EFFECTIVE = 400
MOST_STANDARD_ERRORS, SLACK = 5.0, 0.02
MOST_LAGS = 60
DECIMALS = 7
"""A running log weight drifts by rounding, which would break ties between visits to one state."""


def _by_series(kept: Floats) -> Floats:
    series = np.ascontiguousarray(kept.transpose(2, 0, 1))
    series[-1] = series[-1].round(DECIMALS)
    return series


def _correlations(state: Samples, draws: Floats, slowest: int, name: Message) -> tuple[Floats, tuple]:
    """From the thinned draws if the chains are slow enough for those to show it, or else from the latest sweeps."""
    both, size = [len(draws) - 1, slowest], state.batch_size
    found = diagnostics.autocorrelations(draws[both])
    if size > 1 and not found[1, 1] > 0.5:
        latest = np.arange(state.sweeps - RECENT_SWEEPS, state.sweeps) % RECENT_SWEEPS
        found, size = diagnostics.autocorrelations(_by_series(state.trace.recent[:, latest])[both]), 1
    faded = ~(found > 0.05).any(axis=0)
    count = min(found.shape[1] // 2, max(MOST_LAGS // 3, 2 * int(faded.argmax()) if faded.any() else faded.size))
    return np.arange(count) * float(size), ((say("energy"), found[0, :count]), (name, found[1, :count]))


def _measured(model: Boltzmann, state: Samples, chains: int) -> Mixing:
    trace, size = state.trace, state.batch_size
    batches = state.counted // size
    draws, means = _by_series(trace.draws[:, :batches]), _by_series(trace.sums[:, :batches] / size)
    units = len(trace.units)
    # Batch means carry every sweep, so a long run's sample size is not capped by the number of draws kept.
    independent = np.concatenate([diagnostics.mean_ess(means[:units]), diagnostics.bulk_ess(means[units:])])
    on, of_means = means[:units].mean(axis=(1, 2)), means.var(axis=(1, 2))
    spreads = np.concatenate([on * (1 - on), np.maximum(draws[units:].var(axis=(1, 2)), of_means[units:])])
    variances = of_means / independent
    effective, r_hats = spreads / variances, diagnostics.r_hat(draws)
    slowest = int(np.nan_to_num(effective[:-1], nan=np.inf).argmin())
    name = verbatim(model.names[trace.units[slowest]]) if slowest < units else say("units on")
    lags, correlations = _correlations(state, draws, slowest, name)
    return Mixing(
        "mixed",
        say("The chains agree, and there are enough samples."),
        None if np.isnan(r_hats).all() else float(np.nanmax(r_hats)),
        None if np.isnan(effective).all() else float(np.nanmin(effective) * chains / len(trace.moved)),
        errors=np.sqrt(variances[:units] * len(trace.moved) / chains),
        lags=lags,
        correlations=correlations,
    )


def measure(model: Boltzmann, state: Samples, chains: int) -> Mixing:
    """From the chains alone."""
    if not len(state.trace.units):
        return Mixing("early", say("Every unit is clamped, so there is nothing to judge."))
    if state.counted < 0:
        left = counted(-state.counted, say("{n} sweep"), say("{n} sweeps"))
        return Mixing("early", say("Burning in: {left} to go before any is counted.", left=left))
    if state.counted < FEWEST_SWEEPS:
        return Mixing("early", say("Too early to judge: that takes {n} counted sweeps.", n=FEWEST_SWEEPS))
    found = _measured(model, state, chains)
    still = state.sweeps - state.trace.moved
    # The first few sweeps may go on falling into the state that then holds the chain.
    if stuck := np.flatnonzero(still >= min(0.8 * state.counted, max(LONG_STILLNESS, state.counted / 2))).tolist():
        names, sweeps = listed(str(chain + 1) for chain in stuck), int(still[stuck].min())
        if len(stuck) == 1:
            verdict = say("Stuck: chain {names} has not moved for {n} sweeps.", names=names, n=sweeps)
        else:
            verdict = say("Stuck: chains {names} have not moved for {n} sweeps.", names=names, n=sweeps)
        return replace(found, state="stuck", verdict=verdict, effective=None, stuck=tuple(stuck))
    if found.r_hat is not None and found.r_hat > PARTED_R_HAT and state.counted >= LONG_STILLNESS:
        verdict = say("Stuck: the chains keep to different modes, and never cross.")
        return replace(found, state="stuck", verdict=verdict, effective=None)
    if found.r_hat is not None and found.r_hat > HIGHEST_R_HAT:
        verdict = say("Not mixed: the chains still disagree, so run longer.")
        return replace(found, state="unmixed", verdict=verdict)
    if found.effective is None or found.effective < FEWEST_EFFECTIVE:
        return replace(found, state="short", verdict=say("The chains agree, but hold too few independent samples yet."))
    if chains == 1:
        return replace(found, verdict=say("This chain looks settled, but one chain cannot show a mode that it missed."))
    return found


def against_exact(found: Mixing, state: Samples, on: Floats, exact: Floats | None) -> Mixing:
    """Chains that all miss the same mode agree with each other, and only the exact answer shows it."""
    if exact is None:
        return found
    gaps = np.abs(on - exact)
    found = replace(found, distance=float(gaps.max()))
    if found.errors is None:
        return found
    if found.state == "stuck" and max(gaps.max(), np.minimum(exact, 1 - exact).max()) <= SLACK:
        return replace(
            found, verdict=joined(found.verdict, say("The exact posterior hardly leaves that state either."))
        )
    wrong = gaps[state.trace.units] > MOST_STANDARD_ERRORS * np.nan_to_num(found.errors) + SLACK
    if found.state in ("mixed", "short") and wrong.any():
        verdict = say("Not mixed: the chains agree with each other, but not with the exact answer.")
        return replace(found, state="unmixed", verdict=verdict)
    return found
