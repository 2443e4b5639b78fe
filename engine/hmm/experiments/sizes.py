"""The best of a few fits with a given number of states, and its scores."""

from dataclasses import replace

import numpy as np

from ...base.arrays import Bools
from ...base.messages import InputError, say
from ...data.sequences import Sequences
from ...experiments.fits import ranked
from ...model.document import CannotRun
from ...model.settings import build
from ...runs.fit import Fit
from ..algorithms.settings import EmSettings
from ..calls import log_likelihood
from ..inference import generate
from ..model import structure
from ..model.complexity import free_parameters, is_one_way, seen
from ..model.hmm import HmmDocument
from . import restarting
from .splits import held_back

STARTS = 4
TOLERANCE = 1e-3
"""At least. Surplus states keep EM creeping for a thousand iterations, over a fraction of one point of BIC."""


def _blank(document: HmmDocument, states: int) -> HmmDocument:
    model = document.model
    template = "mixture" if model.transition is None else "left-to-right" if is_one_way(model) else "full"
    chosen = document.settings.get("em", {})
    looser = {**chosen, "tolerance": max(TOLERANCE, build(EmSettings, chosen).tolerance)}
    return replace(structure.from_template(document, template, states), settings={"em": looser})


def _start(document: HmmDocument, states: int, attempt: int) -> HmmDocument:
    blank, rng = _blank(document, states), np.random.default_rng([document.seed, states, attempt])
    return restarting.fresh_start(blank, rng, attempt, True) if attempt else generate.fitted_to_data(blank, rng)


def _best(document: HmmDocument, states: int) -> Fit:
    found, failure = [], None
    for attempt in range(STARTS if states > 1 else 1):
        try:
            found.append(restarting.fitted(_start(document, states, attempt), states))
        except CannotRun as error:
            failure = error
    if failure and not found:
        raise InputError(say("With {n} states: {cause}", n=states, cause=failure.message))
    return ranked(found)[0]


def _part(data: Sequences, kept: Bools) -> Sequences:
    offsets = np.unique(np.append(0, np.cumsum(kept))[data.offsets])
    return replace(data.rearranged(np.flatnonzero(kept), offsets), held_out=frozenset())


def _held_back_score(document: HmmDocument, held: Bools, states: int) -> float:
    """Per observation, given the rest, under a fit to the rest alone."""
    fit = _best(replace(document, data=_part(document.data, ~held), selected=0), states)
    try:
        whole = log_likelihood(replace(document, model=fit.document.model))
    except CannotRun:
        return -np.inf
    return (whole - fit.log_evidence) / int((held & seen(document.data.values)).sum())


def scored(document: HmmDocument, states: int) -> Fit:
    fit, held = _best(document, states), held_back(document)
    count = sum(int(seen(document.data[row]).sum()) for row in document.data.training())
    bic = free_parameters(_blank(document, states).model, zeros=False) * np.log(max(count, 1)) - 2 * fit.log_evidence
    held_out = fit.held_out if held is None else _held_back_score(document, held[0], states)
    return replace(fit, bic=float(bic), held_out=held_out)
