"""The checks of a hidden Markov model or a mixture."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from ...base.messages import SILENCE, Message, joined, say, state_called
from ...calls import run
from ...catalogue import entry_for, open_run
from ...diagnosis import unchecked
from ...diagnosis.shared import (
    FEWEST_OBSERVATIONS,
    TRIAL_SWEEPS,
    badly_mixed,
    standard_error,
    steps_taken,
    trial,
    with_settings,
)
from ...methods.settling import NOTICEABLE_GAIN
from ...model import terms
from ...model.checks import Finding
from ...model.document import CannotRun, Fix, Problem
from ...model.settings import build
from ...runs.frame import Frame
from ..algorithms.settings import EmSettings, MeanFieldSettings
from ..explaining.pictures import Trellis
from ..inference.distributions import Posterior, Product
from ..inference.observed import Observed
from ..model.complexity import free_parameters, looks_typed, seen
from ..model.hmm import Hmm, HmmDocument
from .drawing import unused_states
from .observations import below_baseline, forgiving, predictions, surprises
from .states import Fit, can_judge_surplus, floored_states, iterated, narrow_states, surplus_states

STEADY_GAIN, CHANCE_GAIN = 0.4, 3.0
LEAST_FALL, LARGEST_COUNTED_FALL = 0.02, 1.0
"""Per held-out observation."""
FALL_STANDARD_ERRORS = 3.0
"""More than elsewhere, since the peak is the best of many."""
OBSERVATIONS_AGAINST_OVERFITTING = 1000
"""For each parameter. Overfitting costs about 1 in all for each, which is then far less than LEAST_FALL."""
APART = 0.5
TRIAL_UPDATES = 1 << 28


def _settings(document: HmmDocument) -> EmSettings:
    return build(EmSettings, document.settings.get("em", {}))


def _converged(document: HmmDocument) -> HmmDocument:
    limit = max(_settings(document).limit, 10 * EmSettings().limit)
    return replace(document, model=run(document, "em", evidence=False, limit=limit).document.model, typed=())


CONVERGING = Fix(say("Run EM until it converges"), _converged)


def _unconverged(fit: Fit) -> Iterator[Problem]:
    model, settings = fit.q.model, _settings(fit.document)
    gain = fit.next_q.log_evidence - fit.q.log_evidence
    if settings.e_step != "exact" or gain <= max(NOTICEABLE_GAIN, settings.tolerance):
        return
    # Even the true model gains about half a nat for each parameter on fresh data, but nearly all in one iteration.
    steady = iterated(fit.next_q).log_evidence - fit.next_q.log_evidence >= STEADY_GAIN * gain
    if steady or gain > free_parameters(model) + CHANCE_GAIN:
        state = int(np.abs(fit.next_q.counts.visits - fit.visits).argmax())
        message = say(
            "One more EM iteration would raise log p(v) by {gain:,.1f}, and change the share of {state} most. "
            "If the model was fitted to this data, the fit stopped while it was still improving.",
            gain=gain,
            state=state_called(model.names[state]),
        )
        yield Problem("warning", message, (state,), None, "unconverged", (CONVERGING,))


def _start_dependence(document: HmmDocument) -> Iterator[Problem]:
    """Some steps nearly always differ, so this is reported only if the other start would do better."""
    model, chosen = document.model, build(MeanFieldSettings, document.settings.get("mean-field", {})).start
    observed, other = (
        Observed(model, document.data, [document.selected]),
        "uniform" if chosen == "viterbi" else "viterbi",
    )
    own, rival = (Product.starting(observed, model, start).improved(model, None) for start in (chosen, other))
    low, high = (observed.expected_log_joint(model, q.statistics()) + q.entropy() for q in (own, rival))
    gaps = own.beliefs() - rival.beliefs()
    step, state = map(int, np.unravel_index(gaps.argmax(), gaps.shape))
    if np.isfinite(low) and high > low + NOTICEABLE_GAIN and gaps[step, state] > APART:
        start = say("a uniform Q") if other == "uniform" else say("the Viterbi path")
        message = say(
            "Mean field depends on its start: from {start} its ELBO ends {gap:.3g} higher, and it no longer "
            "believes in {state} at {when}.",
            start=start,
            gap=high - low,
            state=state_called(model.names[state]),
            when=observed.where(0, step),
        )
        better = Fix(
            say("Start from {start}", start=start), partial(with_settings, algorithm="mean-field", start=other)
        )
        yield Problem("warning", message, (state,), (document.selected, step), "start-dependent", (better,))


def fit_problems(document: HmmDocument) -> Iterator[Finding]:
    model, data, typed = document.model, document.data, looks_typed(document.model)
    try:
        training = Observed(model, data, data.training() or None)
        logs = predictions(training, model)
    except CannotRun as error:
        yield error.problem
        return
    surprised = list(surprises(training, model, logs))
    yield from surprised
    scored = training
    if data.held_out and data.training():
        try:
            scored = Observed(model, data, sorted(data.held_out))
            logs = predictions(scored, model)
            yield from surprises(scored, model, logs, None if typed else forgiving(model))
        except CannotRun as error:
            scored, logs = training, logs[:0]
            yield replace(error.problem, severity="warning" if entry_for(document).learns else "error")
    if document.algorithm == "mean-field" and (len(logs) or document.selected not in data.held_out):
        yield from _start_dependence(document)
    fit = Fit(document, training, *Posterior.with_marginals(training, model))
    floored = floored_states(fit)
    yield from floored
    if seen(training.data.values).sum() < FEWEST_OBSERVATIONS:
        yield unchecked.TOO_LITTLE_DATA
        return
    if typed and entry_for(document).learns:
        yield unchecked.STARTING_VALUES
        return
    if scored.data.pins or seen(scored.data.values).sum() < FEWEST_OBSERVATIONS:
        yield say("The score is not checked against the baseline: states are pinned, or too little is held out.")
    if len(logs) and not scored.data.pins:
        yield from below_baseline(document, training, scored, logs, seen(scored.data.values))
    if all(problem.kind != "mismatch" for problem in surprised):  # or good states would be offered for removal
        yield from unused_states(model, fit.visits)
    spared = {state for problem in floored for state in problem.nodes}
    narrow = list(narrow_states(fit, spared))
    yield from narrow
    if not can_judge_surplus(fit):
        yield say("Surplus states are not checked: there is too little data for so many parameters.")
    yield from surplus_states(fit, spared | {problem.nodes[0] for problem in narrow})
    if not typed and data.training():
        yield from _unconverged(fit)


def _with_model(document: HmmDocument, model: Hmm) -> HmmDocument:
    return replace(document, model=replace(model))  # a copy, so that it is no longer the run's own


def _falling(start: HmmDocument, frame: Frame) -> Iterator[Problem]:
    """Replays the run, and scores the held-out sequences more and more sparsely along it."""
    data, now = start.data, frame.document.model
    if not data.held_out or len(data.values) > OBSERVATIONS_AGAINST_OVERFITTING * free_parameters(now):
        return
    held_out = Observed(now, data, sorted(data.held_out))
    usable = seen(held_out.data.values)
    if usable.sum() < FEWEST_OBSERVATIONS:
        return
    try:
        best = last = predictions(held_out, now)
        replay, peak, cursor = open_run(start), frame, 1
        while cursor < frame.cursor:
            earlier = replay.frame(cursor)
            if (logs := predictions(held_out, earlier.document.model)).sum() > best.sum():
                best, peak = logs, earlier
            cursor += replay.stride * (1 + cursor // 8)
    except CannotRun:
        return  # reported as an impossible observation
    # Any fit loses heavily on the odd move that its training data happened to lack.
    falls = (best - last)[usable].clip(-LARGEST_COUNTED_FALL, LARGEST_COUNTED_FALL)
    if falls.mean() > max(FALL_STANDARD_ERRORS * standard_error(falls), LEAST_FALL):
        sequence, step = held_out.data.locate(int((best - last).argmax()))
        where, model = (held_out.numbers[sequence], step), peak.document.model
        message = say(
            "The held-out score has fallen from {best:.3f} per observation, at iteration {n}, to {now:.3f}: "
            "the model is overfitting. It has lost most at {place}.",
            best=float(best[usable].mean()),
            n=steps_taken(peak),
            now=float(last[usable].mean()),
            place=held_out.place(sequence, step),
        )
        back = Fix(say("Keep iteration {n}", n=steps_taken(peak)), partial(_with_model, model=model))
        yield Problem("warning", message, (), where, "held-out-falling", (back,))


def _unmixed(frame: Frame) -> Iterator[Problem]:
    picture, trapped = frame.picture, any(problem.nodes for problem in frame.problems)
    if not isinstance(picture, Trellis) or not picture.worst or trapped:
        return
    worst, names = picture.worst, frame.document.model.names
    if badly_mixed(worst, steps_taken(frame)):
        step, state = divmod(worst.worst_series, len(names))
        furthest = say(
            "Furthest from the exact answer, by {gap:.2g}: {state} at {when}.",
            gap=worst.distance,
            state=state_called(names[state]),
            when=terms.where(frame.document.data, worst.row, step),
        )
        yield Problem("warning", joined(worst.verdict, furthest), (state,), (worst.row, step), "unmixed")


def _capped(problem: Problem, frame: Frame) -> Problem:
    assert frame.curve
    points = frame.curve.points
    (earlier, before), (now, after) = points[points[:, 0] % 1 == 0][-2:, :2].tolist()
    gain = (after - before) / max(now - earlier, 1)
    pace = say("It was still gaining {gain:.2g} in log p(v) an iteration.", gain=gain)
    return replace(problem, message=joined(problem.message, pace if after > before else SILENCE), fixes=(CONVERGING,))


def run_problems(start: HmmDocument, frame: Frame, ended: bool, steered: bool) -> Iterator[Problem]:
    if start.algorithm == "gibbs":
        yield from _unmixed(frame)
    elif entry_for(start).learns:
        yield from (_capped(problem, frame) for problem in frame.problems if problem.kind == "unconverged")
        if not steered:
            yield from _falling(start, frame)


def trial_problems(document: HmmDocument) -> Iterator[tuple[Message, Finding]]:
    if entry_for(document).learns:
        yield from trial(document, document.algorithm)
    elif document.algorithm == "gibbs":
        affordable = TRIAL_UPDATES // (len(document.data.values) * len(document.model.names))
        if affordable < TRIAL_SWEEPS:
            yield SILENCE, unchecked.TOO_LARGE_TO_SAMPLE
        yield from trial(document, "gibbs", TRIAL_SWEEPS if affordable >= TRIAL_SWEEPS else 1)
