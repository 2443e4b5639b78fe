"""What a family can take from other tools, and give to them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, NamedTuple

from numpy.typing import NDArray

from ..base.lazy import lazily
from ..base.messages import Message, say
from ..importing.choices import Choices
from ..importing.models.named import Named
from .document import D, Document, M

Columns = list[tuple[str, NDArray[Any]]]
"""Of a CSV file, each under its heading."""
TITLES = {
    "rows": say("Your table with the results"),
    "posteriors": say("Posteriors"),
    "paths": say("Best paths"),
    "samples": say("Samples from the posterior"),
    "model-samples": say("Samples from the model"),
}


class Export(NamedTuple):
    title: Message
    columns: Callable[[Document], Columns]


class Library(NamedTuple):
    """Another tool, for which a model can be written as Python."""

    can_express: Callable[[Document], bool]
    lines: Callable[[Document], list[str]]


def exports(module: str, **functions: str) -> dict[str, Export]:
    """The usual exports, from the functions of a module that loads when one of them is made."""
    keys = {name.replace("_", "-"): function for name, function in functions.items()}
    return {key: Export(TITLES[key], lazily(f"{module}:{function}")) for key, function in keys.items()}


@dataclass(frozen=True)
class Exchange(Generic[M, D]):
    """A reader returns None for what it does not recognise, and raises `InputError` for what it does but cannot use."""

    tables: Mapping[str, Export] = field(default_factory=dict)
    libraries: Mapping[str, Library] = field(default_factory=dict)
    arrays: Callable[[M], dict[str, Any]] | None = None
    """For an .npz file that `read_arrays` reads back. Without this, it holds the model's keys."""
    attributes: tuple[str, ...] = ()
    """Of another tool's fitted object, which are handed to `read_arrays`."""
    endings: tuple[str, ...] = ()
    """Of the files that `read_file` knows."""
    read_arrays: Callable[[Named, Choices], Document[M, D] | None] = lambda *_: None
    read_file: Callable[[Path, bytes], Document[M, D] | None] = lambda *_: None
    read_object: Callable[[object], Document[M, D] | None] = lambda _: None
    """Of a Python object, or of the value in a JSON file."""
