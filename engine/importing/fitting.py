"""A new model, fitted to data that came without one."""

from dataclasses import dataclass, replace

import numpy as np

from ..base.messages import InputError, Message, say
from ..boltzmann import templates
from ..boltzmann.model import format
from ..calls import run
from ..catalogue import implementation
from ..data.holding_out import held_out
from ..emissions.categorical import Categorical
from ..hmm.model import edits, structure
from ..model.document import Document

FAMILIES = {
    "hmm": say("Hidden Markov model"),
    "mixture": say("Mixture"),
    "boltzmann": say("Restricted Boltzmann machine"),
}
KINDS = {"categorical": say("Symbols"), "gaussian": say("Gaussian"), "poisson": say("Poisson counts")}
MOST_FACES = 8
"""Whole numbers that take no more values than this are taken for symbols, like the faces of a die."""
MOST_DISPERSION = 10
"""Counts whose variance is further above their mean are better served by a Gaussian."""
STARTS, MOST_RESTARTED_CELLS = 8, 100_000
LEAVING = 0.05
TOLERANCE_PER_OBSERVATION, MOST_ITERATIONS, RBM_UPDATES = 1e-7, 500, 2000


@dataclass(frozen=True)
class Recipe:
    family: str
    kind: str
    count: int
    """States, or hidden units."""


def _seen(holder: Document) -> np.ndarray:
    values = holder.data.values
    return values[~np.isnan(values)]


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


def families_for(holder: Document) -> list[str]:
    """The likeliest first."""
    values = holder.data.values
    binary = values.ndim == 2 and values.shape[1] > 1 and any(np.isin(_seen(holder), (low, 1)).all() for low in (0, -1))
    return ["boltzmann"] * binary + ["hmm", "mixture"]


def _described(document: Document, steps: int, stopped: str) -> Document:
    words: Message = say("Fitted by EM in {n} steps.", n=steps)
    if stopped != "converged":
        words = say("EM stopped after {n} steps, before converging. Choose EM to go on.", n=steps)
    return replace(document, description=str(words))


def _rbm(holder: Document, count: int, share: float) -> Document:
    values, features = holder.data.values, holder.model.emission.features
    side = round(len(features) ** 0.5)
    document = templates.layered((side, side) if side > 4 and side * side == len(features) else len(features), [count])
    hidden = document.model.names[len(features) :]
    names = document.model.names if set(hidden) & set(features) else features + hidden
    model = replace(document.model, names=names, values="spin" if (values == -1).any() else "binary")
    model = replace(model, weights=model.weights / 10)
    document = held_out(format.with_data(replace(document, model=model), values), share)
    result = run(document, "em", steps=RBM_UPDATES, evidence=False)
    words = say("Learned in {n} updates. Choose EM to go on.", n=result.steps)
    return replace(result.document, algorithm="exact", description=str(words))


def _start(document: Document, seed: int) -> Document:
    """Clustering tends to find the same start each time, so some are random, and some stay long in a state."""
    rng, model = np.random.default_rng(seed), document.model
    if seed % 3 == 1:
        return edits.randomise(document, rng)
    if seed % 3 == 2 and model.transition is not None:
        lasting = LEAVING * model.transition + (1 - LEAVING) * np.eye(len(model.names))
        document = replace(document, model=replace(model, transition=lasting))
    return implementation("hmm.inference.generate:fitted_to_data")(document, rng)


def fitted(holder: Document, recipe: Recipe, share: float = 0.0) -> Document:
    """`holder` has the data, and a model without states. Small data gets the best of a few starts."""
    if not (holder.data.values >= 0 if holder.data.values.ndim == 1 else ~np.isnan(holder.data.values)).any():
        raise InputError(say("Every value is missing, so there is nothing to fit."))
    if recipe.family == "boltzmann":
        return _rbm(holder, recipe.count, share)
    template = "mixture" if recipe.family == "mixture" else "full"
    document = held_out(structure.from_template(structure.set_kind(holder, recipe.kind), template, recipe.count), share)
    size, best = len(document.data.values), None
    for seed in range(STARTS if document.data.values.size * recipe.count <= MOST_RESTARTED_CELLS else 1):
        start = _start(document, seed)
        result = run(start, "em", evidence=False, tolerance=TOLERANCE_PER_OBSERVATION * size, limit=MOST_ITERATIONS)
        # A collapsed variance scores without bound, so the fit with the fewest problems but the step limit wins.
        score = (int(result.stopped == "step limit") - len(result.problems), result.log_evidence)
        best = (score, result) if best is None or score > best[0] else best
    assert best
    return replace(_described(best[1].document, best[1].steps, best[1].stopped), algorithm="exact", settings={})
