"""A new model, fitted to data that came without one."""

from dataclasses import dataclass

from ..base.messages import InputError, say
from ..catalogue import FAMILIES
from ..data.columns import missing
from ..model.document import Document
from ..model.experiments import Starter


@dataclass(frozen=True)
class Recipe:
    family: str
    kind: str
    count: int
    """States, or hidden units."""


def starters_for(holder: Document) -> dict[str, Starter]:
    """By their families' names, the likeliest first."""
    starters = {name: family.starter for name, family in FAMILIES.items() if family.starter}
    ranks = {name: rank for name, starter in starters.items() if (rank := starter.rank(holder)) is not None}
    return {name: starters[name] for name in sorted(ranks, key=ranks.__getitem__)}


def fitted(holder: Document, recipe: Recipe, share: float = 0.0) -> Document:
    """`holder` has the data, and a model without states."""
    if missing(holder.data.values).all():
        raise InputError(say("Every value is missing, so there is nothing to fit."))
    return starters_for(holder)[recipe.family].fitted(holder, recipe.kind, recipe.count, share)
