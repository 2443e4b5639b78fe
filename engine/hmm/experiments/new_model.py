"""A new hidden Markov model or mixture, fitted to data that came without one."""

from dataclasses import replace

import numpy as np

from ...base.lazy import lazily
from ...base.messages import Message, say
from ...calls import run
from ...data.holding_out import held_out
from ...emissions.categorical import Categorical
from ...model.document import Document
from ..model import edits, structure

KINDS = {"categorical": say("Symbols"), "gaussian": say("Gaussian"), "poisson": say("Poisson counts")}
MOST_FACES = 8
"""Whole numbers that take no more values than this are taken for symbols, like the faces of a die."""
MOST_DISPERSION = 10
"""Counts whose variance is further above their mean are better served by a Gaussian."""
STARTS, MOST_RESTARTED_CELLS = 8, 100_000
LEAVING = 0.05
TOLERANCE_PER_OBSERVATION, MOST_ITERATIONS = 1e-7, 500


def _seen(holder: Document) -> np.ndarray:
    values = holder.data.values
    return values[~np.isnan(values)]


def titled_kinds(holder: Document) -> dict[str, Message]:
    return {kind: KINDS[kind] for kind in kinds_for(holder)}


def kinds_for(holder: Document) -> list[str]:
    """The emissions that can produce the data, the likeliest first."""
    if isinstance(holder.model.emission, Categorical):
        return ["categorical"]
    seen = _seen(holder)
    if not len(seen) or (seen % 1).any():
        return ["gaussian"]
    kinds = ["poisson", "gaussian"] if seen.min() >= 0 else ["gaussian"]
    if seen.var() > MOST_DISPERSION * seen.mean():
        kinds.reverse()
    if holder.data.values.shape[1] == 1 and (faces := len(np.unique(seen))) <= structure.MOST_SYMBOLS_FROM_NUMBERS:
        kinds.insert(0 if faces <= MOST_FACES else len(kinds), "categorical")
    return kinds


def _described(document: Document, steps: int, stopped: str) -> Document:
    words: Message = say("Fitted by EM in {n} steps.", n=steps)
    if stopped != "converged":
        words = say("EM stopped after {n} steps, before converging. Choose EM to go on.", n=steps)
    return replace(document, description=str(words))


def _start(document: Document, seed: int) -> Document:
    """Clustering tends to find the same start each time, so some are random, and some stay long in a state."""
    rng, model = np.random.default_rng(seed), document.model
    if seed % 3 == 1:
        return edits.randomise(document, rng)
    if seed % 3 == 2 and model.transition is not None:
        lasting = LEAVING * model.transition + (1 - LEAVING) * np.eye(len(model.names))
        document = replace(document, model=replace(model, transition=lasting))
    return lazily("hmm.inference.generate:fitted_to_data")(document, rng)


def fitted(template: str, holder: Document, kind: str, count: int, share: float) -> Document:
    """Small data gets the best of a few starts."""
    document = held_out(structure.from_template(structure.set_kind(holder, kind), template, count), share)
    size, best = len(document.data.values), None
    for seed in range(STARTS if document.data.values.size * count <= MOST_RESTARTED_CELLS else 1):
        start = _start(document, seed)
        result = run(start, "em", evidence=False, tolerance=TOLERANCE_PER_OBSERVATION * size, limit=MOST_ITERATIONS)
        # A collapsed variance scores without bound, so the fit with the fewest problems but the step limit wins.
        score = (int(result.stopped == "step limit") - len(result.problems), result.log_evidence)
        best = (score, result) if best is None or score > best[0] else best
    assert best
    return replace(_described(best[1].document, best[1].steps, best[1].stopped), algorithm="exact", settings={})
