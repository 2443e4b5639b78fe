"""Each family's views, which load from its package's `views.py` when they are first needed."""

from importlib import import_module

from ..engine.catalogue import family_of
from ..engine.model.document import Document
from ..engine.model.family import Family
from .common.family_views import FamilyViews

LOADED: dict[str, FamilyViews] = {}


def load_views(family: Family) -> FamilyViews:
    if family.name not in LOADED:
        LOADED.update(import_module(f".{family.package}.views", __package__).VIEWS)
    return LOADED[family.name]


def views_of(document: Document) -> FamilyViews:
    return load_views(family_of(document))
