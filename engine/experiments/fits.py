"""Making, ranking and adopting the fits of an experiment."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from ..base.arrays import Floats, same
from ..base.messages import InputError, say
from ..base.progress import pulse
from ..catalogue import family_of, open_run, require_runnable
from ..diagnosis import combined, fit_problems
from ..model.document import CannotRun, Document
from ..model.experiments import Restarts
from ..runs.fit import Fit
from ..runs.timeline import Timeline, next_mark

Report = Callable[[list[Fit]], object]


def restarts_of(document: Document) -> Restarts:
    family = family_of(document)
    if family.restarts is None:
        raise InputError(say("The {family} family does not learn.", family=family.name))
    return family.restarts


def require_learnable(document: Document) -> None:
    require_runnable(document)
    if not len(document.data.training()):
        raise InputError(say("All of the data is held out, so there is nothing to learn from."))


def as_reference(document: Document, activity_of: Callable[[Document], Floats]) -> Fit | None:
    """The user's own model, for others to be matched to. None if the data is impossible under it."""
    try:
        return Fit(0, document, np.zeros((1, 2)), "finished", activity=activity_of(document))
    except CannotRun:
        return None


def ranked(fits: Sequence[Fit]) -> list[Fit]:
    return sorted(fits, key=lambda fit: (fit.degenerate, -fit.log_evidence, fit.number))


def learned(start: Document, number: int, spacing: float) -> Fit:
    """Runs EM as the window would. Each point of the curve lies `spacing` times further on than the last."""
    timeline = open_run(replace(start, algorithm="em", showing=""), interactive=False)
    assert isinstance(timeline, Timeline)
    em, step, stopped = timeline.algorithm, 0, None
    state = em.start()
    points = [(0, em.total(state).log_evidence)]
    if points[0][1] is None:
        raise InputError(say("The rows have too many free units to sum, so there is no log p(v) to compare runs by."))
    while not stopped:
        goal = min(next_mark(step), em.step_limit)
        for _ in range(goal - step):
            pulse()
            before, state = state, em.advance(state, 1)
        step = goal
        stopped = em.verdict(before, state)
        stopped = stopped or (("finished" if em.endless else "step limit") if step == em.step_limit else None)
        if not stopped and step >= points[-1][0] * spacing:
            points.append((step, em.total(state).log_evidence))
    outcome = em.outcome(state)
    points.append((step, outcome.evidence().log_evidence))
    extras, document = defaultdict(lambda: lambda: None, outcome.extras), outcome.document
    found = combined(family_of(document).problems(document), outcome.problems(), fit_problems(document))
    kinds = [problem.kind for problem in found if problem.kind] + ["unconverged"] * (stopped == "step limit")
    scores = extras["held_out_log_evidence"](), extras["log_partition_error"]()
    return Fit(number, document, np.array(points, float), stopped, *scores, tuple(dict.fromkeys(kinds)))


def is_for(start: Document, document: Document) -> bool:
    """Whether an experiment that began from `start` was made on this document's data."""
    return (
        start.model.family == document.model.family
        and family_of(start).columns(start.model) == family_of(document).columns(document.model)
        and same(start.data, document.data)
    )


def adopted(fit: Fit, document: Document) -> Document:
    """Nodes keep their names and places, unless there are now others."""
    if not is_for(fit.document, document):
        raise InputError(say("The data has changed since this experiment. Run it again."))
    model = fit.document.model
    if model.ids == document.model.ids:
        return replace(document, model=replace(model, names=document.model.names), typed=())
    if all(name.isdigit() for name in document.model.names):  # they are positions in another tool's arrays
        model = replace(model, names=tuple(map(str, range(len(model.names)))))
    return family_of(document).tidied(replace(document, model=model, typed=()))
