"""What the checks of every family have in common."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from ..base.arrays import Floats, Ints
from ..base.messages import Message, say
from ..catalogue import entry_for, open_run
from ..methods.mixing import Mixing
from ..model.document import CannotRun, Document, Problem
from ..runs.frame import Frame
from ..runs.timeline import Timeline
from . import combined, run_problems

FEWEST_OBSERVATIONS = 20
STANDARD_ERRORS = 2.0
SURPRISE_ODDS = 100
MOST_LISTED = 3
JUDGED_SWEEPS, TRIAL_SWEEPS = 1000, 2000
FAIR_SWEEPS = {"stuck": 200, "unmixed": JUDGED_SWEEPS}
RIGHT_WITHIN, MILD_GAP, MILD_R_HAT = 0.02, 0.1, 1.05


def standard_error(terms: Floats) -> float:
    """Of their mean."""
    return float(terms.std() / np.sqrt(len(terms))) if np.isfinite(terms).all() else 0.0


def surprising(log_model: Floats, log_vague: Floats) -> Ints:
    """The observations, worst first, that a vague distribution explains far better than the model does.

    Under the model the ratio of the two has mean 1 at most, so by Markov's inequality data that does come from it
    has any such observation with a chance of no more than 1 in SURPRISE_ODDS.
    """
    excess = log_vague - log_model
    found = np.flatnonzero(excess > np.log(SURPRISE_ODDS * len(excess)))
    return found[np.argsort(-excess[found], kind="stable")]


def badly_mixed(mixing: Mixing, counted_sweeps: int) -> bool:
    """Problems lists only what a fair run has left plainly wrong."""
    if counted_sweeps < FAIR_SWEEPS.get(mixing.state, np.inf):
        return False
    if mixing.distance is not None and mixing.distance <= RIGHT_WITHIN:
        return False
    # The verdict asks for an R-hat of 1.01, which healthy chains also miss now and then. It gives no sample size
    # if it has found worse than that.
    return mixing.effective is None or (mixing.r_hat or 0) > MILD_R_HAT or (mixing.distance or 0) > MILD_GAP


def steps_taken(frame: Frame) -> int:
    return int(np.ceil(frame.curve.points[-1, 0])) if frame.curve and len(frame.curve.points) else 0


def with_settings(document: Document, algorithm: str, **settings: Any) -> Document:
    chosen = {**document.settings.get(algorithm, {}), **settings}
    return replace(document, settings={**document.settings, algorithm: chosen})


def trial(document: Document, algorithm: str, sweeps: int | None = None) -> Iterator[tuple[Message, Problem]]:
    """What the window would list about the run itself, after so many sweeps or at its end."""
    document = replace(document, algorithm=algorithm, showing="")
    title = say("In a trial of {algorithm}", algorithm=entry_for(document).title)
    try:
        run = open_run(document)
        assert isinstance(run, Timeline)
        frame = run.frame(2**62 if sweeps is None else sweeps * run.stride)
    except CannotRun as error:
        yield title, error.problem
        return
    # The states of a model that was learned in the trial are not those of the model under check.
    own = [problem for problem in frame.problems if not (entry_for(document).learns and problem.nodes)]
    for problem in combined(own, run_problems(document, frame, frame.cursor == run.end)):
        yield title, problem
