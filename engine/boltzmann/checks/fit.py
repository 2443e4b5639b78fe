"""The checks of a Boltzmann machine."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from ...base.arrays import Floats, Ints
from ...base.messages import SILENCE, Message, counted, joined, listed, say
from ...calls import run
from ...catalogue import entry_for
from ...data.rows import Rows
from ...diagnosis import unchecked
from ...diagnosis.shared import (
    FEWEST_OBSERVATIONS,
    STANDARD_ERRORS,
    TRIAL_SWEEPS,
    badly_mixed,
    standard_error,
    steps_taken,
    surprising,
    trial,
    with_settings,
)
from ...model import terms
from ...model.checks import Finding
from ...model.document import Fix, Problem
from ...model.settings import build
from ...runs.frame import Frame
from ..algorithms.settings import EmSettings
from ..explaining.pictures import Chains, Scores, Training
from ..inference import annealing
from ..inference.clamped import Clamped
from ..inference.scoring import independent_scores
from ..inference.sweeps import nothing_clamped
from ..inference.totals import LogTotal
from ..inference.wiring import structure_of
from ..model import fixes
from ..model.machine import FREE, BoltzmannDocument
from .units import coupled_rows, spread_out, start_dependence, unit_problems

MOST_SCORED_ROWS, SCORING_SECONDS, ANNEALING_NANOSECONDS = 20_000, 5.0, 8e9
LEAST_SHORTFALL = 0.1
"""Per row."""
SMALL_WEIGHTS = 0.5
"""Their root mean square, in log odds."""
SUDDEN_FALL, SUDDEN_SHARE = 1.0, 1 / 3
LEAST_FALL, LEAST_RISE, SHARE_OF_LEAD = 0.5, 0.5, 0.25
DISAGREEMENT = 0.8
TRIAL_NANOSECONDS = 2e9


def _settings(document: BoltzmannDocument) -> EmSettings:
    return build(EmSettings, document.settings.get("em", {}))


def _learned(document: BoltzmannDocument, steps: int | None = None) -> BoltzmannDocument:
    return replace(document, model=run(document, "em", steps=steps, evidence=False).document.model)


def _learned_at(document: BoltzmannDocument, rate: float) -> BoltzmannDocument:
    document, rows = with_settings(document, "em", learning_rate=rate), document.model.clamps(document.data)
    if _settings(document).e_step == "exact" and not Clamped(document.model, rows).summable:
        document = with_settings(document, "em", e_step="mean-field")
    return _learned(document)


def _learned_afresh(document: BoltzmannDocument, rate: float) -> BoltzmannDocument:
    return _learned_at(fixes.afresh(document, np.random.default_rng(document.seed)), rate)


def _as_learned(document: BoltzmannDocument, start: BoltzmannDocument, updates: int) -> BoltzmannDocument:
    return replace(document, model=_learned(start, updates).model)


def _learning_again(document: BoltzmannDocument, *, slower: bool) -> Fix:
    """From small weights, at the default rate, or at a tenth of one that has just failed and was no higher."""
    rate, usual = _settings(document).learning_rate, EmSettings().learning_rate
    rate = rate / 10 if slower and rate <= usual else min(rate, usual)

    return Fix(say("Learn afresh at rate {rate}", rate=rate), partial(_learned_afresh, rate=rate))


def _decides(estimate: annealing.Estimate, deciding: float) -> bool:
    """Too few temperatures put log Z too low, so an estimate that is above can be believed sooner."""
    return abs(estimate.value - deciding) > estimate.error and (estimate.trusted or estimate.value > deciding)


def _log_partition(document: BoltzmannDocument, rows: Clamped, deciding: float) -> LogTotal:
    """An estimate is refined only until it is clear on which side of `deciding` log Z lies."""
    model = document.model
    total = LogTotal(model, nothing_clamped(model), document.seed)
    total.covers(rows.clamps, rows.log_totals)
    while total.refine() and (estimate := total.estimate):
        cost = annealing.round_nanoseconds(model, total.modes, annealing.GROWTH * estimate.temperatures)
        if _decides(estimate, deciding) or cost > ANNEALING_NANOSECONDS:
            break
    return total


def _surprises(data: Rows, rows: Ints, clamps: Ints, logs: Floats, error: float) -> Iterator[Problem]:
    coin_flips = -np.log(2) * (clamps != FREE).sum(axis=1)
    worst = surprising(logs + error, coin_flips)
    if 0 < len(worst) < len(rows) / 2:
        row = int(rows[worst[0]])
        message = joined(
            say(
                "{row} is very surprising: its log p(v) is {about}{log:,.1f}, where {typical:,.1f} is typical and "
                "coin flips would score {coins:,.1f}.",
                row=terms.opening_title(data, row),
                about=say("an estimated ") if error else SILENCE,
                log=float(logs[worst[0]]),
                typical=float(np.median(logs)),
                coins=float(coin_flips[worst[0]]),
            ),
            say("Next come {rows}.", rows=listed(terms.numbered(data, row) for row in rows[worst[1:]]))
            if len(worst) > 1
            else SILENCE,
        )
        label = counted(len(worst), say("Remove the row"), say("Remove these {n} rows"))
        offers = (Fix(label, partial(fixes.without_rows, rows=rows[worst].tolist())),)
        yield Problem("warning", message, (), (row, 0), "surprising", offers)


def _score_problems(document: BoltzmannDocument) -> Iterator[Finding]:
    model, data = document.model, document.data
    everything = model.clamps(data)
    observed = np.flatnonzero((data.values != FREE).any(axis=1))
    rows = spread_out(observed, MOST_SCORED_ROWS)
    if len(rows) < FEWEST_OBSERVATIONS:
        yield unchecked.TOO_LITTLE_DATA
        return
    if (sums := Clamped(model, everything[rows])).seconds > SCORING_SECONDS:
        yield say("The rows' scores are not checked: their sums are too large.")
        return
    if len(rows) < len(observed):
        yield say("The scores of {n} rows are not checked: there are too many.", n=len(observed) - len(rows))
    scored = np.isin(rows, list(data.held_out))
    held_out = FEWEST_OBSERVATIONS <= scored.sum() < len(rows)
    scored |= not held_out
    baseline = independent_scores(everything[data.training() if held_out else rows], everything[rows[scored]])
    leads = sums.log_totals[scored] - baseline
    deciding = float(leads.mean()) + max(STANDARD_ERRORS * standard_error(leads), LEAST_SHORTFALL)
    partition = _log_partition(document, sums, deciding)
    log_z, error, estimate = partition.known, partition.error or 0.0, partition.estimate
    assert log_z is not None
    if estimate and not _decides(estimate, deciding):
        yield say("The score is not checked against the baseline: the estimate of log Z is too rough.")
    logs = sums.log_totals - log_z
    if log_z - error <= deciding:
        yield from _surprises(data, rows, everything[rows], logs, error)
        return
    row = int(rows[scored][leads.argmin()])
    if np.square((1 - model.low) * model.tempered.weights).sum() <= SMALL_WEIGHTS**2 * len(model.weights):
        cause, offer = (
            say("The weights are still small: it needs more learning, or a higher rate."),
            _going_on(document),
        )
    else:
        cause, offer = say("Too high a learning rate is the usual cause."), _learning_again(document, slower=False)
    message = say(
        "{data} score {score} each, below the {baseline:.1f} of independent units. {cause} {row} loses most.",
        cause=cause,
        data=say("Held-out rows") if held_out else say("Rows"),
        score=say("an estimated {score:.1f} ± {error:.1f}", score=float(logs[scored].mean()), error=error)
        if error
        else say("{score:.1f}", score=float(logs[scored].mean())),
        baseline=float(baseline.mean()),
        row=terms.opening_title(data, row),
    )
    yield Problem("warning", message, (), (row, 0), "below-baseline", (offer,))


def _uses_mean_field(document: BoltzmannDocument) -> bool:
    learns = entry_for(document).learns
    return _settings(document).e_step == "mean-field" if learns else document.algorithm == "mean-field"


def fit_problems(document: BoltzmannDocument) -> Iterator[Finding]:
    yield from unit_problems(document)
    if _uses_mean_field(document):
        yield from start_dependence(document)
    # Any learning moves the biases, and starting values are not meant to fit yet.
    if document.model.bias.any() or not entry_for(document).learns:
        yield from _score_problems(document)
    else:
        yield unchecked.STARTING_VALUES


def _unmixed(frame: Frame, chains: Chains) -> Iterator[Problem]:
    mixing, comparison = chains.mixing, chains.comparison
    counted_sweeps = chains.first_sweep + chains.raster.shape[1] - chains.counted_from
    if not badly_mixed(mixing, counted_sweeps):
        if badly_mixed(worst := chains.worst, counted_sweeps):
            yield Problem("warning", worst.verdict, (worst.worst_series,), (worst.row, 0), "unmixed")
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


def _peak(scores: Scores, column: int) -> int | None:
    """Where a score was best, if it has since fallen for good, or by far. Noisy updates make it jump about."""
    values, errors = scores.points[:, column], scores.points[:, 3]
    if np.isnan(values).any():
        return None
    best = int((values - errors).argmax())
    level, latest = values[best] - errors[best], (values + errors)[-3:]
    if len(values) > 8:  # a lone spike is no peak
        level = min(level, np.convolve(values, np.ones(3) / 3, "valid").max())
    lasting = best < len(values) - 3 and latest.max() < level - LEAST_FALL
    sudden = latest[-1] < level - max(SUDDEN_FALL, SUDDEN_SHARE * abs(level - scores.baselines[column - 1]))
    return best if lasting or sudden else None


def _falling(start: BoltzmannDocument, scores: Scores, steered: bool) -> Iterator[Problem]:
    updates, trained, held_out, errors = scores.points.T
    has_held_out = not np.isnan(held_out[-1])
    if (best := _peak(scores, 1 + has_held_out)) is None:
        return
    scores = held_out if has_held_out else trained
    overfitting = trained[-1] > trained[best]
    message = joined(
        say(
            "{score} has fallen from {about}{best:.2f} per row, at update {n}, to {now:.2f}.",
            score=say("The held-out score") if has_held_out else say("The training score"),
            about=say("an estimated ") if errors.any() else SILENCE,
            best=float(scores[best]),
            n=int(updates[best]),
            now=float(scores[-1]),
        ),
        say("So has the training score.") if has_held_out and not overfitting else SILENCE,
        say("The training score has risen, so the model is overfitting.")
        if overfitting
        else say("The learning rate of {rate} is probably too high.", rate=_settings(start).learning_rate),
    )

    back = partial(_as_learned, start=start, updates=int(updates[best]))
    offers = [_learning_again(start, slower=True)] * (not overfitting)
    offers += [Fix(say("Keep update {n}", n=int(updates[best])), back)] * bool(updates[best] and not steered)
    yield Problem("warning", message, (), None, "held-out-falling" if has_held_out else "diverged", tuple(offers))


def _going_on(start: BoltzmannDocument) -> Fix:
    """At the default rate, if the one that was too slow is lower."""
    settings, usual = _settings(start), EmSettings().learning_rate
    if settings.learning_rate < usual:
        return Fix(say("Learn on at rate {rate}", rate=usual), partial(_learned_at, rate=usual))
    return Fix(say("Learn for {n} more updates", n=settings.limit), partial(_learned_at, rate=settings.learning_rate))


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
        if all(problem.kind != "diverged" for problem in known):
            yield from _falling(start, frame.picture.scores, steered)
        if ended and not known and steps_taken(frame) >= _settings(start).limit:
            yield from _still_rising(start, frame.picture.scores)


def _gibbs_trial(document: BoltzmannDocument, sweeps: int, most_rows: int) -> Iterator[tuple[Message, Finding]]:
    """The window may run only the selected row, so the row that fares worst is found first."""
    clamps = document.model.clamps(document.data)
    rows = coupled_rows(document, np.sort(np.unique(clamps, axis=0, return_index=True)[1]))
    if not len(rows):
        return
    tried = spread_out(rows, most_rows)
    if len(tried) < len(rows):
        yield SILENCE, say("Sampling is checked on only {n} of {count} different rows.", n=len(tried), count=len(rows))
    selected = int(tried[0])
    if len(tried) > 1:
        some = replace(document, data=Rows(document.data.values[tried]), selected=0)
        selected = int(tried[run(some, "gibbs", steps=sweeps, evidence=False).diagnostics["row"] - 1])
    yield from trial(replace(document, selected=selected), "gibbs", sweeps)


def trial_problems(document: BoltzmannDocument) -> Iterator[tuple[Message, Finding]]:
    if not _uses_mean_field(document):
        yield from ((SILENCE, problem) for problem in start_dependence(document))
    if entry_for(document).learns:
        yield from trial(document, document.algorithm)
    gibbs = document.settings.get("gibbs", {})
    sweeps = TRIAL_SWEEPS + int(gibbs.get("burn_in", 0))
    cost = sweeps * int(gibbs.get("chains", 4)) * structure_of(document.model).sweep_nanoseconds
    if cost > TRIAL_NANOSECONDS:
        yield SILENCE, unchecked.TOO_LARGE_TO_SAMPLE
    else:
        yield from _gibbs_trial(document, sweeps, int(TRIAL_NANOSECONDS // cost))
