"""The checks of a Boltzmann machine."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from ..arrays import Floats, Ints
from ..boltzmann import fixes
from ..boltzmann.clamped import Clamped
from ..boltzmann.mixing import SLACK
from ..boltzmann.model import FREE, BoltzmannDocument
from ..boltzmann.pictures import Chains, Scores, Training
from ..boltzmann.scoring import independent_scores
from ..boltzmann.settings import EmSettings
from ..boltzmann.sweeps import nothing_clamped
from ..boltzmann.totals import LogTotal
from ..boltzmann.wiring import structure_of
from ..calls import run
from ..catalogue import entry_for
from ..document import Fix, Problem
from ..messages import SILENCE, Message, counted, joined, listed, say
from ..runs.frame import Frame
from ..settings import build
from .shared import (
    FEWEST_OBSERVATIONS,
    JUDGED_SWEEPS,
    STANDARD_ERRORS,
    TRIAL_SWEEPS,
    standard_error,
    steps_taken,
    surprising,
    trial,
    with_settings,
)
from .units import coupled_rows, spread_out, start_dependence, unit_problems

MOST_SCORED_ROWS, SCORING_SECONDS, ANNEALING_NANOSECONDS = 20_000, 5.0, 4e9
LEAST_SHORTFALL = 0.1
"""Per row."""
LEAST_FALL, LEAST_RISE, SHARE_OF_LEAD = 0.5, 0.5, 0.25
PARTED_R_HAT, DISAGREEMENT = 1.05, 0.8
TRIAL_NANOSECONDS = 2e9


def _settings(document: BoltzmannDocument) -> EmSettings:
    return build(EmSettings, document.settings.get("em", {}))


def _learned(document: BoltzmannDocument, steps: int | None = None) -> BoltzmannDocument:
    return replace(document, model=run(document, "em", steps=steps, evidence=False).document.model)


def _learning_again(document: BoltzmannDocument, *, slower: bool) -> Fix:
    """From small weights, at the default rate, or at a tenth of one that has just failed and was no higher."""
    rate, usual = _settings(document).learning_rate, EmSettings().learning_rate
    rate = rate / 10 if slower and rate <= usual else min(rate, usual)

    def change(document: BoltzmannDocument) -> BoltzmannDocument:
        document = with_settings(document, "em", learning_rate=rate)
        if not Clamped(document.model, document.data.clamps(document.model)).summable:
            document = with_settings(document, "em", e_step="mean-field")
        return _learned(fixes.afresh(document, np.random.default_rng(document.seed)))

    return Fix(say("Learn afresh at rate {rate}", rate=rate), change)


def _log_partition(document: BoltzmannDocument, deciding: float) -> tuple[float, float] | None:
    """log Z and its error. An estimate is refined only until it is clear on which side of `deciding` log Z lies."""
    model = document.model
    total = LogTotal(model, nothing_clamped(model), document.seed)
    while total.refine() and (estimate := total.estimate):
        cost = estimate.temperatures * structure_of(model).sweep_nanoseconds * 512
        # Too few temperatures put log Z too low, so an estimate that is above can be believed sooner.
        clear = abs(estimate.value - deciding) > estimate.error and (estimate.trusted or estimate.value > deciding)
        if clear or cost > ANNEALING_NANOSECONDS:
            break
    return None if total.known is None else (total.known, total.error or 0.0)


def _surprises(rows: Ints, clamps: Ints, logs: Floats, error: float) -> Iterator[Problem]:
    coin_flips = -np.log(2) * (clamps != FREE).sum(axis=1)
    worst = surprising(logs + error, coin_flips)
    if 0 < len(worst) < len(rows) / 2:
        row = int(rows[worst[0]])
        message = joined(
            say(
                "Row {row} is very surprising: its log p(v) is {about}{log:.3g}, where {typical:.3g} is typical and "
                "coin flips would score {coins:.3g}.",
                row=row + 1,
                about=say("an estimated ") if error else SILENCE,
                log=float(logs[worst[0]]),
                typical=float(np.median(logs)),
                coins=float(coin_flips[worst[0]]),
            ),
            say("Next come {rows}.", rows=listed(str(row + 1) for row in rows[worst[1:]]))
            if len(worst) > 1
            else SILENCE,
        )
        label = counted(len(worst), say("Remove the row"), say("Remove these {n} rows"))
        offers = (Fix(label, partial(fixes.without_rows, rows=rows[worst].tolist())),)
        yield Problem("warning", message, (), (row, 0), "surprising", offers)


def _score_problems(document: BoltzmannDocument) -> Iterator[Problem]:
    model, data = document.model, document.data
    everything = data.clamps(model)
    rows = spread_out(np.flatnonzero((data.values != FREE).any(axis=1)), MOST_SCORED_ROWS)
    if len(rows) < FEWEST_OBSERVATIONS or (sums := Clamped(model, everything[rows])).seconds > SCORING_SECONDS:
        return
    scored = np.isin(rows, list(data.held_out))
    held_out = FEWEST_OBSERVATIONS <= scored.sum() < len(rows)
    scored |= not held_out
    baseline = independent_scores(everything[data.training() if held_out else rows], everything[rows[scored]])
    leads = sums.log_totals[scored] - baseline
    deciding = float(leads.mean()) + max(STANDARD_ERRORS * standard_error(leads), LEAST_SHORTFALL)
    if (partition := _log_partition(document, deciding)) is None:
        return
    log_z, error = partition
    logs = sums.log_totals - log_z
    if log_z - error <= deciding:
        yield from _surprises(rows, everything[rows], logs, error)
        return
    row = int(rows[scored][leads.argmin()])
    message = say(
        "{data} score {score} each, below the {baseline:.1f} of independent units. "
        "Too high a learning rate is the usual cause. Row {row} loses most.",
        data=say("Held-out rows") if held_out else say("Rows"),
        score=say("an estimated {score:.1f} ± {error:.1f}", score=float(logs[scored].mean()), error=error)
        if error
        else say("{score:.1f}", score=float(logs[scored].mean())),
        baseline=float(baseline.mean()),
        row=row + 1,
    )
    yield Problem("warning", message, (), (row, 0), "below-baseline", (_learning_again(document, slower=False),))


def _uses_mean_field(document: BoltzmannDocument) -> bool:
    learns = entry_for(document).learns
    return _settings(document).e_step == "mean-field" if learns else document.algorithm == "mean-field"


def fit_problems(document: BoltzmannDocument) -> Iterator[Problem]:
    yield from unit_problems(document)
    if _uses_mean_field(document):
        yield from start_dependence(document)
    # Any learning moves the biases, and starting values are not meant to fit yet.
    if document.model.bias.any() or not entry_for(document).learns:
        yield from _score_problems(document)


def _unmixed(frame: Frame, chains: Chains) -> Iterator[Problem]:
    mixing, comparison = chains.mixing, chains.comparison
    counted_sweeps = chains.first_sweep + chains.raster.shape[1] - chains.counted_from
    right = mixing.distance is not None and mixing.distance <= SLACK
    # The verdict asks for an R-hat of 1.01, which healthy chains also miss now and then.
    mild = mixing.state == "unmixed" and (mixing.r_hat or 0) <= PARTED_R_HAT and (mixing.distance or 0) <= 5 * SLACK
    if mixing.state not in ("stuck", "unmixed") or counted_sweeps < JUDGED_SWEEPS or right or mild:
        return
    units: Ints
    if comparison.on is not None and comparison.exact_on is not None:
        gaps, units = np.abs(comparison.on - comparison.exact_on), np.arange(len(comparison.on))
        wording = say("Furthest from the exact answer: {units}.")
    else:
        gaps, units = np.ptp((chains.raster > 0).mean(axis=1), axis=0), chains.units
        wording = say("They disagree most on {units}.")
    nodes = units[gaps >= DISAGREEMENT * gaps.max()].tolist()
    names = listed(frame.document.model.names[unit] for unit in nodes)
    message = joined(mixing.verdict, Message(wording.template, {"units": names}) if gaps.any() else SILENCE)
    yield Problem("warning", message, tuple(nodes), (frame.document.selected, 0), "unmixed")


def _smoothed(scores: Scores, column: int) -> Floats:
    """Each score averaged with the two before it, since noisy updates make one alone jump about."""
    values = scores.points[:, column]
    return np.convolve(np.pad(values, (2, 0), "edge"), np.ones(3) / 3, "valid")


def _falling(start: BoltzmannDocument, scores: Scores, steered: bool) -> Iterator[Problem]:
    updates, trained, held_out, errors = scores.points.T
    if np.isnan(held_out).any():
        return
    best = int((held_out - errors).argmax())
    # All of the latest scores must be down, and the peak must be no lone spike.
    level = (
        min(held_out[best] - errors[best], _smoothed(scores, 2).max())
        if len(held_out) > 8
        else held_out[best] - errors[best]
    )
    if best < len(updates) - 3 and (held_out + errors)[-3:].max() < level - LEAST_FALL:
        overfitting = trained[-1] > trained[best]
        message = joined(
            say(
                "The held-out score has fallen from {about}{best:.2f} per row, at update {n}, to {now:.2f}.",
                about=say("an estimated ") if errors.any() else SILENCE,
                best=float(held_out[best]),
                n=int(updates[best]),
                now=float(held_out[-1]),
            ),
            say("The training score has risen, so the model is overfitting.")
            if overfitting
            else say("So has the training score: the learning rate is probably too high."),
        )

        def back(document: BoltzmannDocument) -> BoltzmannDocument:
            return replace(document, model=_learned(start, int(updates[best])).model)

        offers = [Fix(say("Keep update {n}", n=int(updates[best])), back)] * bool(updates[best] and not steered)
        offers += [_learning_again(start, slower=True)] * (not overfitting)
        yield Problem("warning", message, (), None, "held-out-falling", tuple(offers))


def _going_on(start: BoltzmannDocument) -> Fix:
    return Fix(say("Learn for {n} more updates", n=_settings(start).limit), _learned)


def _still_rising(start: BoltzmannDocument, scores: Scores) -> Iterator[Problem]:
    """Noisy updates never converge, so the test is whether the second half of the run still counted for much."""
    column = 1 if np.isnan(scores.points[-1, 2]) else 2
    updates, values, errors = scores.points[:, 0], scores.points[:, column], scores.points[:, 3]
    middle = int(np.searchsorted(updates, updates[-1] / 2, "right")) - 1
    now = np.median(values[updates >= 0.85 * updates[-1]])
    rise = now - errors[-1] - (values + errors)[: middle + 1].max()
    if rise > max(LEAST_RISE, SHARE_OF_LEAD * (now - scores.baselines[column - 1])):
        message = say(
            "The run reached its limit of {n} updates while still improving: its second half raised the score by "
            "{about}{rise:.2f} per row.",
            n=int(updates[-1]),
            about=say("an estimated ") if errors.any() else SILENCE,
            rise=float(rise),
        )
        yield Problem("warning", message, (), None, "unconverged", (_going_on(start),))


def run_problems(start: BoltzmannDocument, frame: Frame, ended: bool, steered: bool) -> Iterator[Problem]:
    if isinstance(frame.picture, Chains):
        yield from _unmixed(frame, frame.picture)
    elif isinstance(frame.picture, Training):
        offers = {"diverged": _learning_again(start, slower=True), "unconverged": _going_on(start)}
        known = [
            replace(problem, fixes=(offers[problem.kind],)) for problem in frame.problems if problem.kind in offers
        ]
        yield from known
        yield from _falling(start, frame.picture.scores, steered)
        if ended and not known and steps_taken(frame) >= _settings(start).limit:
            yield from _still_rising(start, frame.picture.scores)


def trial_problems(document: BoltzmannDocument) -> Iterator[tuple[Message, Problem]]:
    if not _uses_mean_field(document):
        yield from ((SILENCE, problem) for problem in start_dependence(document))
    if entry_for(document).learns:
        yield from trial(document, document.algorithm)
    gibbs = document.settings.get("gibbs", {})
    sweeps = TRIAL_SWEEPS + int(gibbs.get("burn_in", 0))
    cost = sweeps * int(gibbs.get("chains", 4)) * structure_of(document.model).sweep_nanoseconds
    if cost <= TRIAL_NANOSECONDS and len(coupled_rows(document, np.array([document.selected]))):
        yield from trial(document, "gibbs", sweeps)
