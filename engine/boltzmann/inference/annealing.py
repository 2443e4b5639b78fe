"""The log of a sum that is too large: annealed importance sampling, from coin flips and from the machine's modes.

Each is checked by running it backwards, against the other, and against lower bounds that are proved.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from ...base.arrays import Bools, Floats, Ints, log_sum
from ...base.messages import Message, say
from ...runs.hurry import hurried
from ..model.machine import FREE, Boltzmann
from .bridging import bridge, draws, mixture_of, sweep_nanoseconds
from .modes import Modes, cooling, local_modes, modes_from
from .sweeps import anneal, place, seed_from
from .wiring import structure_of

CHAINS, REVERSE_CHAINS = 64, 16
FIRST_TEMPERATURES, GROWTH = 64, 4
BUDGET_NANOSECONDS = 32e9
"""For the longest round."""
SHORT_NANOSECONDS = 4e9
WANTED_ERROR, TOLERATED_ERROR = 0.05, 0.25
"""A short round is run to reach the first, and a long one only to reach the second."""
STANDARD_ERRORS = 3.0
FEWEST_EFFECTIVE, FEWEST_WITNESSES = 8, 4
OUT_OF_REACH = 4.0
"""In standard deviations of the chains' log weights."""
UNSEEN_SHARE = 3 / CHAINS
"""Of the weight, which all the chains can miss however well they agree."""
NEGLIGIBLE_NATS, NEAR_NATS, FAR_NATS = 4.0, 8.0, 30.0
ROUNDING = 1e-9


@dataclass(frozen=True)
class Estimate:
    value: float
    error: float
    """Half the band's width: three standard errors, or the distance to the reverse run if that is more."""
    reverse: float
    temperatures: int
    trusted: bool
    """Whether the reverse run agrees, enough chains share the weight, and nothing shows the sum to be larger."""
    raised: bool = False
    """Whether the value is a lower bound that annealing fell short of."""

    def reaches(self, bound: float) -> bool:
        return self.value + self.error >= bound - ROUNDING * max(1.0, abs(bound))

    def at_least(self, bound: float) -> "Estimate":
        """Raised to a proved lower bound. If its band was all below that, it has missed something."""
        if self.value >= bound:
            return self
        if self.reaches(bound):
            return replace(self, value=bound)
        return replace(self, value=bound, error=bound - self.value, trusted=False, raised=True)

    def account(self, name: Message) -> Message:
        if self.raised:
            return say(
                "{name} is at least {value:.2f}. Annealing is unreliable here: it gives less.",
                name=name,
                value=self.value,
            )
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


class _Route(NamedTuple):
    """One way from a known sum to the machine's."""

    estimate: Estimate
    least: float
    """What the sum is at least. Annealing can be far too low, but not far too high."""
    ends: Bools
    gains: Floats
    """Of the forward chains."""

    def rules_out_more_than(self, value: float) -> bool:
        """Chains that scatter over many modes, with the best met only once or twice, may have missed a better one."""
        own, _, effective = _log_mean(self.gains)
        return bool(effective >= FEWEST_WITNESSES or value > own + OUT_OF_REACH * self.gains.std())


def _judged(gains: Floats, losses: Floats, temperatures: int, unseen: float = 0.0) -> tuple[Estimate, float]:
    """With the least that the sum can be. `losses` are of groups of reverse chains."""
    value, error, effective = _log_mean(gains)
    backwards = [_log_mean(group) for group in losses.reshape(-1, REVERSE_CHAINS)]
    reverse, reverse_error = max((-log_mean, spread) for log_mean, spread, _ in backwards)
    gap, band = abs(reverse - value), max(STANDARD_ERRORS * error, unseen)
    agrees = gap <= np.hypot(band, STANDARD_ERRORS * reverse_error) + ROUNDING * max(1.0, abs(value))
    trusted = bool(agrees and effective >= FEWEST_EFFECTIVE)
    return Estimate(value, max(band, gap), reverse, temperatures, trusted), value - band


def _resampled(ends: Bools, gains: Floats, rng: np.random.Generator) -> Bools:
    return ends[rng.choice(len(ends), REVERSE_CHAINS, p=softmax(gains))]


def _from_coins(model: Boltzmann, clamps: Ints, temperatures: int, rng: np.random.Generator) -> _Route:
    coldness, coins = cooling(model, temperatures), float((clamps == FREE).sum() * np.log(2))
    walkers = place(model, clamps, rng.random((CHAINS, len(model.names))) < 0.5)
    gains = coins + anneal(model, walkers, seed_from(rng), coldness)

    # Backwards from a mode that the forward chains miss, the answer comes out too high, which gives them away.
    ends = walkers.values > 0.5
    drawn = _resampled(ends, gains, rng)
    walkers = place(model, clamps, np.concatenate([drawn, np.ones_like(drawn), np.zeros_like(drawn)]))
    anneal(model, walkers, seed_from(rng), np.ones(2 + temperatures // 4))
    losses = anneal(model, walkers, seed_from(rng), coldness[::-1]) - coins
    return _Route(*_judged(gains, losses, temperatures), ends, gains)


def _reweighed(model: Boltzmann, clamps: Ints, modes: Modes, temperatures: int, rng: np.random.Generator) -> Modes:
    """Mean field sells some modes shorter than others, so a short run from each of the heaviest corrects its share."""
    if len(modes.on) == 1:
        return modes
    mixture, origins = mixture_of(modes, clamps), np.arange(CHAINS) % len(modes.on)
    coldness = np.linspace(0, 1, 2 + temperatures // 4)
    gains, _ = bridge(model, clamps, mixture, draws(mixture, origins, rng), seed_from(rng), coldness)
    corrections = np.full(len(modes.on), np.median(gains))
    corrections[:CHAINS] = np.bincount(origins, gains) / np.bincount(origins)
    return Modes(modes.on, modes.log_shares + corrections)


def _from_modes(
    model: Boltzmann, clamps: Ints, modes: Modes, temperatures: int, rng: np.random.Generator, rival: _Route
) -> _Route:
    mixture = mixture_of(_reweighed(model, clamps, modes, temperatures, rng), clamps)
    coldness = np.linspace(0, 1, temperatures + 1)
    starts = draws(mixture, rng.choice(len(modes.on), CHAINS, p=softmax(mixture.log_shares)), rng)
    gains, ends = bridge(model, clamps, mixture, starts, seed_from(rng), coldness)
    starts = _resampled(ends, gains, rng)
    if rival.estimate.value > _log_mean(gains)[0] - NEGLIGIBLE_NATS:  # what coin flips found may lie in no mode
        starts = np.concatenate([starts, _resampled(rival.ends, rival.gains, rng)])
    losses, _ = bridge(model, clamps, mixture, starts, seed_from(rng), coldness[::-1])
    found, least = _judged(gains, losses, temperatures, UNSEEN_SHARE)
    if not rival.rules_out_more_than(found.value):
        found = replace(found, error=max(found.error, float(rival.gains.std())), trusted=False)
    return _Route(found, least, ends, gains)


def modes_for(model: Boltzmann, clamps: Ints, seed: int, rows: Ints | None = None) -> Modes:
    return _heavy(local_modes(model, clamps, seed, rows))


def _heavy(modes: Modes) -> Modes:
    """Those that may carry weight. The few that `_reweighed` reaches get the benefit of more doubt."""
    count = max(len(modes.within(NEAR_NATS).on), min(len(modes.within(FAR_NATS).on), CHAINS))
    return Modes(modes.on[:count], modes.log_weights[:count])


def estimate(model: Boltzmann, clamps: Ints, temperatures: int, seed: int, modes: Modes) -> Estimate:
    """For the one row of `clamps`: the better of two routes, unless the other or a bound shows it to be too low."""
    rng = np.random.default_rng([seed, temperatures])
    coins = _from_coins(model, clamps, temperatures, rng)
    # Slow cooling reaches modes that the search did not.
    modes = _heavy(modes_from(model, clamps, np.concatenate([modes.on, coins.ends])))
    routes, bound = (coins, _from_modes(model, clamps, modes, temperatures, rng, coins)), modes.bound
    least = max(bound, *(route.least for route in routes))
    found = [route.estimate for route in routes]
    if standing := [each for each in found if each.trusted and each.reaches(least)]:
        return min(standing, key=lambda each: each.error).at_least(bound)
    high = [each for each in found if each.value >= least] or [max(found, key=lambda each: each.value)]
    return replace(min(high, key=lambda each: each.error), trusted=False).at_least(bound)


def round_nanoseconds(model: Boltzmann, modes: Modes, temperatures: int) -> int:
    from_coins = structure_of(model).sweep_nanoseconds * (CHAINS + 4 * REVERSE_CHAINS)
    from_modes = sweep_nanoseconds(model, len(modes.on)) * (CHAINS + 3 * REVERSE_CHAINS)
    return temperatures * (from_coins + from_modes)


def next_round(model: Boltzmann, modes: Modes, last: Estimate | None) -> int | None:
    """How many temperatures to try next, or None if the last round was good enough or the longest."""
    if last is None:
        return FIRST_TEMPERATURES
    following = GROWTH * last.temperatures
    nanoseconds = round_nanoseconds(model, modes, following)
    wanted = WANTED_ERROR if nanoseconds <= SHORT_NANOSECONDS else TOLERATED_ERROR
    # Few temperatures can agree by luck, so the first round is never enough.
    good = last.trusted and last.error <= wanted and last.temperatures > FIRST_TEMPERATURES
    return None if good or hurried.get() or nanoseconds > BUDGET_NANOSECONDS else following
