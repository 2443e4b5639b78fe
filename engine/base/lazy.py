"""Putting work off: values until they are asked for, and modules until they are called."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class lazy(Generic[T]):
    """Python 3.11's `cached_property` has one lock for all instances, so a background sum would hold up the run."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute, self.__doc__ = compute, compute.__doc__

    def __get__(self, instance: object, owner: type | None = None) -> T:
        return vars(instance).setdefault(self._compute.__name__, self._compute(instance))


@dataclass(frozen=True)
class lazily:
    """Stands for a function or a class, and imports it when it is first called. That keeps numba out of the launch."""

    source: str
    """module:name, within the engine."""

    def load(self) -> Callable[..., Any]:
        module, name = self.source.split(":")
        return vars(import_module(f"..{module}", __package__))[name]

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return self.load()(*arguments, **keywords)
