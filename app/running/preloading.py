"""What the first paint does without, loaded before any other thread's work."""

from functools import cache
from importlib import import_module
from threading import Lock

from ...widgets.catalogue import MODULES

_turn = Lock()


@cache
def _load() -> None:
    for module in (".evidence.plot", *MODULES.values()):
        import_module(module, "elboroom.widgets")


def preload() -> None:
    """Every thread begins with this. Two that import packages with parts in common at once can break both."""
    with _turn:
        _load()
