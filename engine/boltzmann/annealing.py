"""The log of a sum that is too large: annealed importance sampling from coin flips, checked by running it backwards."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints, log_sum
from ..messages import Message, say
from .model import FREE, Boltzmann
from .sweeps import anneal, place, seed_from
from .wiring import structure_of

CHAINS, REVERSE_CHAINS = 64, 16
FIRST_TEMPERATURES, GROWTH = 64, 4
BUDGET_NANOSECONDS = 16e9
"""For the longest round."""
SHORT_NANOSECONDS = 4e9
WANTED_ERROR, TOLERATED_ERROR = 0.05, 0.25
"""A short round is run to reach the first, and a long one only to reach the second."""
STANDARD_ERRORS = 3.0
FEWEST_EFFECTIVE = 8


@dataclass(frozen=True)
class Estimate:
    value: float
    error: float
    """Half the band's width: three standard errors, or the distance to the reverse run if that is more."""
    reverse: float
    temperatures: int
    trusted: bool
    """Whether the reverse run agrees, and enough chains share the weight for a standard error to mean something."""

    def account(self, name: Message) -> Message:
        if self.trusted:
            verdict = say("and a reverse run agrees ({reverse:.2f})", reverse=self.reverse)
        else:
            verdict = say("but that is unreliable: a reverse run gives {reverse:.2f}", reverse=self.reverse)
        return say("Annealing puts {name} at {value:.2f}, {verdict}.", name=name, value=self.value, verdict=verdict)


def _log_mean(logs: Floats) -> tuple[float, float, float]:
    """The log of the mean weight, its standard error, and the effective number of chains."""
    weights = np.exp(logs - logs.max())
    error = weights.std(ddof=1) / weights.mean() / np.sqrt(len(logs))
    return float(log_sum(logs) - np.log(len(logs))), float(error), float(weights.sum() ** 2 / (weights @ weights))


def estimate(model: Boltzmann, clamps: Ints, temperatures: int, seed: int) -> Estimate:
    """For the one row of `clamps`."""
    rng, count = np.random.default_rng([seed, temperatures]), len(model.names)
    coldness, coins = np.linspace(0, 1, temperatures + 1), float((clamps == FREE).sum() * np.log(2))
    walkers = place(model, clamps, rng.random((CHAINS, count)) < 0.5)
    gains = coins + anneal(model, walkers, seed_from(rng), coldness)
    value, error, effective = _log_mean(gains)

    # Backwards from a mode that the forward chains miss, the answer comes out too high, which gives them away.
    ends = walkers.values[rng.choice(CHAINS, REVERSE_CHAINS, p=np.exp(gains - log_sum(gains)))] > 0.5
    walkers = place(model, clamps, np.concatenate([ends, np.ones_like(ends), np.zeros_like(ends)]))
    anneal(model, walkers, seed_from(rng), np.ones(2 + temperatures // 4))
    losses = anneal(model, walkers, seed_from(rng), coldness[::-1]) - coins
    backwards = [_log_mean(group) for group in losses.reshape(3, -1)]
    reverse, reverse_error = max((-log_mean, spread) for log_mean, spread, _ in backwards)

    gap = abs(reverse - value)
    agrees = gap <= STANDARD_ERRORS * np.hypot(error, reverse_error) + 1e-9 * max(1.0, abs(value))
    trusted = bool(agrees and effective >= FEWEST_EFFECTIVE)
    return Estimate(value, max(STANDARD_ERRORS * error, gap), reverse, temperatures, trusted)


def next_round(model: Boltzmann, last: Estimate | None) -> int | None:
    """How many temperatures to try next, or None if the last round was good enough or the longest."""
    if last is None:
        return FIRST_TEMPERATURES
    following = GROWTH * last.temperatures
    nanoseconds = following * structure_of(model).sweep_nanoseconds * (CHAINS + 4 * REVERSE_CHAINS)
    wanted = WANTED_ERROR if nanoseconds <= SHORT_NANOSECONDS else TOLERATED_ERROR
    # Few temperatures can agree by luck, so the first round is never enough.
    good = last.trusted and last.error <= wanted and last.temperatures > FIRST_TEMPERATURES
    return None if good or nanoseconds > BUDGET_NANOSECONDS else following


def final_estimate(model: Boltzmann, clamps: Ints, seed: int) -> Estimate:
    found = estimate(model, clamps, FIRST_TEMPERATURES, seed)
    while temperatures := next_round(model, found):
        found = estimate(model, clamps, temperatures, seed)
    return found
