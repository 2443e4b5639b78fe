"""A new hidden Markov model or mixture, fitted to data that came without one."""

from dataclasses import replace

import numpy as np

from ...base.lazy import lazily
from ...base.messages import InputError, Message, listed, say
from ...calls import run
from ...data.holding_out import held_out
from ...data.known_states import labelled_states, with_known_states
from ...emissions.kinds import EMISSIONS
from ...emissions.numeric import Numeric
from ...model.document import Document
from ..model import edits, structure

STARTS, MOST_RESTARTED_CELLS = 8, 100_000
LEAVING = 0.05
TOLERANCE_PER_OBSERVATION, MOST_ITERATIONS = 1e-7, 500


def kinds_for(holder: Document) -> dict[str, Message]:
    """The emissions that can produce the data, the likeliest first."""
    if not isinstance(own := holder.model.emission, Numeric):
        return {own.kind: own.title}
    ranks = {
        kind: rank for kind, each in EMISSIONS.items() if (rank := each.preference(holder.data.values)) is not None
    }
    return {kind: EMISSIONS[kind].title for kind in sorted(ranks, key=ranks.__getitem__)}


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
    labels = labelled_states(holder.data)
    if count < len(labels):
        raise InputError(
            say("The column of known states names {n} states: {names}.", n=len(labels), names=listed(labels))
        )
    document = structure.from_template(structure.set_kind(holder, kind), template, count)
    if labels:
        names = (*labels, *(name for name in document.model.names if name not in labels))[:count]
        document = replace(
            document, model=replace(document.model, names=names), data=with_known_states(document.data, names)
        )
    document = held_out(document, share)
    size, best = len(document.data.values), None
    for seed in range(STARTS if document.data.values.size * count <= MOST_RESTARTED_CELLS else 1):
        start = _start(document, seed)
        result = run(start, "em", evidence=False, tolerance=TOLERANCE_PER_OBSERVATION * size, limit=MOST_ITERATIONS)
        # A collapsed variance scores without bound, so the fit with the fewest problems but the step limit wins.
        score = (int(result.stopped == "step limit") - len(result.problems), result.log_evidence)
        best = (score, result) if best is None or score > best[0] else best
    assert best
    return replace(_described(best[1].document, best[1].steps, best[1].stopped), algorithm="exact", settings={})
