"""The M-step of a hidden Markov model or a mixture."""

from dataclasses import replace

from ...model.editing.rows import refilled
from ..model.hmm import Hmm
from .observed import Counts, Observed


def maximised(observed: Observed, model: Hmm, counts: Counts) -> Hmm:
    """The parameters that make the expected log joint largest. Locked numbers, and rows with no counts, stay.

    So does a start or a move of probability 0, which only a Q with an ELBO of −∞ can have counted.
    """
    locked = model.locked
    emission = observed.likelihood.maximised(model.emission, counts.emission, locked)
    first = (counts.visits if model.transition is None else counts.first) * (model.start > 0)
    learned = replace(model, emission=emission, start=refilled(model.start, first, locked["start"][0]))
    if model.transition is None:
        return learned
    exits = model.exits
    return learned.with_table("transition", refilled(exits, counts.exits(model) * (exits > 0), locked["transition"]))
