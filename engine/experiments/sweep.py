"""The best of a few fits for each number of states, scored by BIC and on data that it did not learn from."""

from contextlib import closing
from functools import partial

from ..base.messages import InputError, say
from ..catalogue import family_of
from ..model.document import Document
from ..runs.fit import Fit
from .fits import Report, as_reference, require_learnable, restarts_of
from .parallel import as_finished


def sweep(
    document: Document, fewest: int, most: int, *, workers: int | None = None, report: Report = lambda _: None
) -> list[Fit]:
    """A fit for each number of states, in order. `report` gets the list as it grows.

    Each is matched to its neighbour, outwards from the document's own model, so that a state keeps its colour.
    """
    family, matching = family_of(document), restarts_of(document)
    if family.sweep is None:
        raise InputError(say("{call} does not apply to the {family} family.", call="sweep", family=family.name))
    require_learnable(document)
    if not 1 <= fewest <= most:
        raise InputError(say("The sweep cannot run from {fewest} to {most} states.", fewest=fewest, most=most))
    if (needed := family.sweep.fewest(document)) > fewest:
        name = document.model.names[needed - 1]
        raise InputError(say("{state} is pinned, so the sweep needs at least {n} states.", state=name, n=needed))
    own, size = as_reference(document, matching.activity), len(document.model.names)
    finished: dict[int, Fit] = {}
    lined_up: list[Fit] = []
    tasks = [partial(family.sweep.scored, document, states) for states in range(fewest, most + 1)]
    with closing(as_finished(tasks, workers)) as results:
        for fit in results:
            finished[fit.number] = fit
            done: dict[int, Fit] = {}
            for states in sorted(finished, key=lambda states: (abs(states - size), states)):
                nearest = min(done, key=lambda other: abs(other - states), default=None)
                reference = done[nearest] if nearest else own or finished[states]
                done[states] = matching.lined_up(finished[states], reference, document)
            report(lined_up := [done[states] for states in sorted(done)])
    return lined_up
