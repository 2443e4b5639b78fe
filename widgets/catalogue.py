"""Each family's views, which loads when it is first needed."""

from functools import cache
from importlib import import_module

from ..engine.model.document import Document
from .common.family_views import FamilyViews

MODULES = {
    "hmm": ".hmm.views",
    "mixture": ".hmm.views",
    "boltzmann": ".boltzmann.views",
    "continuous": ".continuous.views",
}
"""The module that holds it, under the family's name in capitals."""


@cache
def _views(family: str) -> FamilyViews:
    return getattr(import_module(MODULES[family], __package__), family.upper())


def views_of(document: Document) -> FamilyViews:
    return _views(document.model.family)
