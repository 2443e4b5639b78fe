"""EM from many random starts. The family's part is imported only when it runs, since it loads numba."""

from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from importlib import import_module
from typing import Any

import numpy as np

from ..base.messages import InputError, say
from ..hmm.model.complexity import is_one_way, looks_typed
from ..model.document import CannotRun, Document
from ..model.settings import Setting
from .fits import Fit, Report, as_reference, ranked, require_learnable
from .parallel import as_finished

COUNT = Setting(10, say("Restarts"), say("How many random starts to learn from."), bounds=(1, 100))
SAME_SCORE, SQUEEZED = 0.1, 1e-12
_MODULES = {
    "hmm": ".hmm.experiments.restarting",
    "mixture": ".hmm.experiments.restarting",
    "boltzmann": ".boltzmann.restarting",
}


def can_restart(document: Document) -> bool:
    return document.model.family in _MODULES


def lacks_arrows(document: Document) -> bool:
    return document.model.family == "hmm" and not document.model.moves.all()


def arrows_look_chosen(document: Document) -> bool:
    """Whether the missing arrows seem to be the user's design, rather than numbers that EM has squeezed to 0."""
    if not lacks_arrows(document):
        return True
    model = document.model
    return looks_typed(model) or is_one_way(model) or bool(model.moves[model.moves > 0].min() > SQUEEZED)


def ties_with(fit: Fit, best: Fit) -> bool:
    return abs(fit.log_evidence - best.log_evidence) <= SAME_SCORE + (fit.error or 0.0) + (best.error or 0.0)


def _restart(
    fresh_start: Callable[..., Document], fitted: Callable[..., Fit], document: Document, number: int, same_arrows: bool
) -> Fit | None:
    if number:
        rng = np.random.default_rng([document.seed, number])
        return fitted(fresh_start(document, rng, number, same_arrows), number)
    with suppress(CannotRun):  # a random start may still do, where the data is impossible under this one
        return fitted(document, 0)
    return None


def restarts(
    document: Document,
    count: int = COUNT.default,
    *,
    same_arrows: bool | None = None,
    workers: int | None = None,
    report: Report = lambda _: None,
) -> list[Fit]:
    """EM from the document's own model and from `count` random starts, best first.

    The best fit's nodes are matched to the document's, and the others' to those. `report` gets the list as it grows.
    The result depends on the document's seed, and not on `workers`.
    """
    if not can_restart(document):
        raise InputError(say("The {family} family does not learn.", family=document.model.family))
    require_learnable(document)
    family: Any = import_module(f".{_MODULES[document.model.family]}", __package__)
    arrows = arrows_look_chosen(document) if same_arrows is None else same_arrows

    numbers = range(COUNT.read("count", count) + 1)
    tasks = [partial(_restart, family.fresh_start, family.fitted, document, number, arrows) for number in numbers]
    own = as_reference(document, family.activity_of)
    finished: list[Fit] = []
    lined_up: list[Fit] = []
    with closing(as_finished(tasks, workers)) as results:
        for fit in filter(None, results):
            finished = ranked([*finished, fit])
            if finished[0] is fit:
                best, lined_up = family.lined_up(fit, own or fit, document), []
            known = {each.number: each for each in lined_up}
            lined_up = [known.get(each.number) or family.lined_up(each, best, document) for each in finished]
            report(lined_up)
    return lined_up
