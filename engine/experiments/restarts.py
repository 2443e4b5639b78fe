"""EM from many random starts."""

from contextlib import closing, suppress
from functools import partial

import numpy as np

from ..base.messages import say
from ..model.document import CannotRun, Document
from ..model.settings import Setting
from ..runs.fit import Fit
from .fits import Report, as_reference, ranked, require_learnable, restarts_of
from .parallel import as_finished

COUNT = Setting(10, say("Restarts"), say("How many random starts to learn from."), bounds=(1, 100))
SAME_SCORE = 0.1


def ties_with(fit: Fit, best: Fit) -> bool:
    return abs(fit.log_evidence - best.log_evidence) <= SAME_SCORE + (fit.error or 0.0) + (best.error or 0.0)


def _restart(document: Document, number: int, same_arrows: bool) -> Fit | None:
    family = restarts_of(document)
    if number:
        rng = np.random.default_rng([document.seed, number])
        return family.fitted(family.fresh_start(document, rng, number, same_arrows), number)
    with suppress(CannotRun):  # a random start may still do, where the data is impossible under this one
        return family.fitted(document, 0)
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
    family = restarts_of(document)
    require_learnable(document)
    arrows = family.arrows_look_chosen(document.model) if same_arrows is None else same_arrows
    numbers = range(COUNT.read("count", count) + 1)
    tasks = [partial(_restart, document, number, arrows) for number in numbers]
    own = as_reference(document, family.activity)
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
