"""What the first paint does without, loaded before any other thread's work."""

from functools import cache
from importlib import import_module
from threading import Lock

from ...engine.catalogue import FAMILIES
from ...widgets.catalogue import load_views

_turn = Lock()


@cache
def _load() -> None:
    import_module(".evidence.plot", "elboroom.widgets")
    for family in FAMILIES.values():
        load_views(family)


def preload() -> None:
    """Every thread begins with this. Two that import packages with parts in common at once can break both."""
    with _turn:
        _load()
