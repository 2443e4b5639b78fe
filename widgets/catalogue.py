"""Each family's kit, which loads when it is first needed."""

from functools import cache
from importlib import import_module

from ..engine.model.document import Document
from .common.family_views import Kit

KITS = {
    "hmm": ".hmm.views",
    "mixture": ".hmm.views",
    "boltzmann": ".boltzmann.views",
    "continuous": ".continuous.views",
}
"""The module that holds it, under the family's name in capitals."""


@cache
def _kit(family: str) -> Kit:
    return getattr(import_module(KITS[family], __package__), family.upper())


def kit_of(document: Document) -> Kit:
    return _kit(document.model.family)
