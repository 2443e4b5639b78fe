"""Stochastic gradient ascent on each row's Q, for any family: the draws, the estimators' arithmetic, and the step."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ..base.arrays import Bools, Floats, Ints, Value
from ..base.messages import Message, number, say
from ..base.progress import pulse
from ..compiled.jit import kernel
from ..compiled.random import stream, uniform
from ..model.document import CannotRun, Problem
from ..model.settings import ESTIMATORS, AscentSettings
from ..runs.frame import Explanation, Formula, Term
from ..studies.gradients import Cloud, Scatter

MOMENTUM, MEMORY, SMALL = 0.9, 0.999, 1e-8
MOST_DRAWS = 1 << 26
MOST_SCATTER_DRAWS = 1 << 21


@kernel
def _fill(seed: int, rows: Ints, step: int, draws: Floats) -> None:
    for index in range(len(rows)):
        key = stream(seed, rows[index], step)
        for draw in range(draws.shape[1]):
            draws[index, draw] = uniform(key, draw)


@kernel
def _adam(directions: Floats, ages: Ints, drift: Floats, spread: Floats) -> None:
    """Takes in the gradients, and leaves the directions in their place."""
    for row in range(len(directions)):
        ages[row, 0] += 1
        young_drift, young_spread = 1 - MOMENTUM ** float(ages[row, 0]), 1 - MEMORY ** float(ages[row, 0])
        for at in range(directions.shape[1]):
            drift[row, at] = MOMENTUM * drift[row, at] + (1 - MOMENTUM) * directions[row, at]
            spread[row, at] = MEMORY * spread[row, at] + (1 - MEMORY) * directions[row, at] ** 2
            directions[row, at] = drift[row, at] / young_drift / (math.sqrt(spread[row, at] / young_spread) + SMALL)


def uniforms(seed: int, rows: Ints, step: int, samples: int, width: int) -> Floats:
    """Rows × samples × width. A row's numbers are the same whichever other rows run."""
    draws = np.empty((len(rows), samples * width))
    _fill(seed, np.array(rows, np.int64), step, draws)
    return draws.reshape(len(rows), samples, width)


class Sampled(NamedTuple):
    """Rows × samples of the two terms whose mean is the ELBO, and each row's estimate of its gradient."""

    log_joints: Floats
    log_qs: Floats
    gradients: Floats


def by_score(log_joints: Floats, log_qs: Floats, scores: Floats, estimator: str) -> Sampled:
    """`scores` is rows × samples × parameters of ∇ log Q. A sample's baseline is the others' mean: no bias."""
    rewards, count = log_joints - log_qs, log_joints.shape[1]
    if estimator == "baseline":
        rewards = (rewards - rewards.mean(axis=1, keepdims=True)) * (count / (count - 1))
    return Sampled(log_joints, log_qs, (rewards[:, None] @ scores)[:, 0] / count)


def require_usable(settings: AscentSettings, values: int) -> None:
    """`values` is rows × the numbers in one sample."""
    if settings.estimator == "baseline" and settings.samples < 2:
        message = say("The baseline is the mean of the other samples, so it needs at least 2.")
        raise CannotRun(Problem("error", message))
    if values * settings.samples > MOST_DRAWS:
        message = say("Rows × samples × variables may be at most {most}. Use fewer samples.", most=MOST_DRAWS)
        raise CannotRun(Problem("error", message))


@dataclass(frozen=True, eq=False)
class Climb(Value):
    parameters: Floats
    """Rows × Q's parameters."""
    steps: int
    drift: Floats
    spread: Floats
    """Adam's running means of the gradient and of its square."""
    ages: Ints
    """For each row, Adam's steps since those were last cleared."""
    lost: Bools
    """The rows that ran out of bounds, which move no more."""

    @classmethod
    def starting(cls, parameters: Floats) -> "Climb":
        zeros, rows = np.zeros(parameters.shape), len(parameters)
        return cls(parameters, 0, zeros, zeros, np.zeros((rows, 1), np.int64), np.zeros(rows, bool))

    def placed(self, row: int, parameters: Floats) -> "Climb":
        """With one row moved by hand, and its momentum gone."""
        changed = {name: getattr(self, name).copy() for name in ("parameters", "drift", "spread", "ages", "lost")}
        for name, values in changed.items():
            values[row] = parameters if name == "parameters" else 0
        return replace(self, **changed)

    def climbed(
        self,
        steps: int,
        gradients: Callable[[Floats, int], Floats],
        settings: AscentSettings,
        bounds: Floats | float,
        *,
        stops: bool = False,
    ) -> "Climb":
        """Parameters stay within ± `bounds`. A row that reaches them is lost, if the climb `stops`."""
        parameters, lost = self.parameters, self.lost
        ages, drift, spread = self.ages.copy(), self.drift.copy(), self.spread.copy()
        for step in range(self.steps, self.steps + steps):
            pulse()
            direction = np.require(gradients(parameters, step), float, ("C", "W"))
            if settings.optimiser == "adam":
                _adam(direction, ages, drift, spread)
            moved = np.minimum(np.maximum(parameters + settings.learning_rate * direction, -bounds), bounds)
            if stops:
                moved[lost] = parameters[lost]
                lost = (np.abs(moved) == bounds).any(axis=1)
            parameters = moved
        return Climb(parameters, self.steps + steps, drift, spread, ages, lost)


def scatter(
    sample: Callable[[Ints, str], Sampled],
    row: int,
    count: int,
    settings: AscentSettings,
    estimators: tuple[str, ...],
    truth: Floats,
    names: dict[int, Message],
) -> Scatter:
    """`sample` estimates the gradient at one Q with each of these rows' draws. The first is the step's own."""
    count = max(8, min(count, MOST_SCATTER_DRAWS // (settings.samples * len(truth))))
    rows, clouds = np.append(row, -1 - np.arange(count)), []
    for estimator in estimators:
        pulse()
        if estimator != "baseline" or settings.samples > 1:
            gradients = sample(rows, estimator).gradients
            variance = float(((gradients[1:] - truth) ** 2).sum(axis=1).mean())
            used = gradients[0] if estimator == settings.estimator else None
            clouds.append(Cloud(ESTIMATORS[estimator], gradients[1:], variance, used))
    return Scatter(names, truth, tuple(clouds), settings.samples)


def _estimator_formula(estimator: str, hidden: str) -> Formula:
    mean = ("∇ ELBO ≈ ", Term(say("the mean over samples of")), "  ")
    if estimator == "reparameterised":
        return (*mean, "∇ [ log p(v, μ + Lε) + H[Q] ]")
    less: Formula = (" − ", Term(say("baseline"))) if estimator == "baseline" else ()
    return (*mean, f"[ log p(v, {hidden}) − log Q({hidden})", *less, f" ] × ∇ log Q({hidden})")


def _step_formula(name: Message, old: float, new: float, gradient: float, settings: AscentSettings) -> Formula:
    """Of one parameter. Adam's direction is the gradient, smoothed and scaled."""
    rate = settings.learning_rate
    direction = gradient if settings.optimiser == "plain" or not rate else (new - old) / rate
    factor = number(direction) if direction >= 0 else f"({number(direction)})"
    which = Term(say("gradient") if settings.optimiser == "plain" else say("Adam"), "sub")
    return (
        Term(name),
        " ← ",
        number(old),
        " + ",
        number(rate),
        " × ",
        factor,
        which,
        " = ",
        Term(number(new), "result"),
    )


def explain_idle(settings: AscentSettings, hidden: str, caption: Message) -> Explanation:
    """When no step has been taken. `hidden` is the symbol of the hidden variables."""
    return Explanation((_estimator_formula(settings.estimator, hidden),), caption)


def explain_step(
    settings: AscentSettings,
    hidden: str,
    name: Callable[[int], Message],
    movable: Ints,
    parameters: tuple[Floats, Floats],
    gradients: tuple[Floats, Floats],
) -> Explanation:
    """Of the one that moved most, given a row's parameters before and after, and its sampled and true gradient."""
    (old, new), (sampled, true) = parameters, gradients
    index = int(movable[np.abs(new - old)[movable].argmax()])
    step = _step_formula(name(index), old[index], new[index], float(sampled[index]), settings)
    caption = say(
        "This parameter moved most. Its sampled gradient was {sampled:.3g}, and its true one {true:.3g}.",
        sampled=round(float(sampled[index]), 12),  # samples that all agree leave only rounding
        true=float(true[index]),
    )
    return Explanation((_estimator_formula(settings.estimator, hidden), step), caption)
