"""The document: an immutable value. An edit is a function from one document to the next."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Generic, Literal, NamedTuple, Protocol, Self, TypeVar

from numpy.typing import NDArray

from ..base.arrays import Floats, Value
from ..base.messages import InputError, Message, quoted, say
from ..data.table import DataTable


class Model(Protocol):
    @property
    def family(self) -> str: ...

    @property
    def names(self) -> tuple[str, ...]:
        """One for each node of the graph."""

    @property
    def ids(self) -> tuple[int, ...]:
        """Stay with a node through every edit; the selection and the node's colour follow them."""


class Data(Protocol):
    """`Rows` or `Sequences`."""

    @property
    def values(self) -> NDArray[Any]: ...

    @property
    def held_out(self) -> frozenset[int]: ...

    @property
    def table(self) -> DataTable | None: ...

    def name(self, index: int, /) -> str: ...

    def title(self, index: int, /) -> Message: ...

    def __len__(self) -> int:
        """The number of rows or sequences."""

    def subset(self, indices: Sequence[int]) -> Self: ...


M = TypeVar("M", bound=Model)
D = TypeVar("D", bound=Data)


class Cell(NamedTuple):
    """One number of the model. A link of the graph, an entry of a table and a term of a formula all point to one."""

    table: str
    row: int
    column: int


@dataclass(frozen=True, eq=False)
class Document(Value, Generic[M, D]):
    model: M
    data: D
    title: str = ""
    description: str = ""
    positions: Floats | None = None
    """Nodes × 2, or None until the graph is first laid out."""
    settings: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """For each algorithm, the settings that differ from its defaults."""
    seed: int = 0
    algorithm: str = "exact"
    selected: int = 0
    """The row or sequence that is animated."""
    showing: str = ""
    """Which of an algorithm's answers is on stage; empty for its first."""
    speed: float = 1.0
    """At which the window plays it, where 1 is slow enough to read each formula."""
    typed: tuple[Cell, ...] = field(default=(), compare=False)
    """Probabilities set by hand, oldest first, which the rest of their row makes room for. Never saved."""
    checkpoints: tuple[Any, ...] = field(default=(), compare=False)
    """The models that a watched file has held. Never saved."""


@dataclass(frozen=True)
class Fix:
    label: Message
    change: Callable[[Any], Document] = field(compare=False)
    """An edit of the document in which the problem was found. It may be slow."""


@dataclass(frozen=True)
class Problem:
    """Something wrong, tied to its place. An error stops algorithms from running; a warning does not."""

    severity: Literal["error", "warning"]
    message: Message
    nodes: tuple[int, ...] = ()
    observation: tuple[int, int] | None = None
    """The sequence or row, and the place in it."""
    kind: str = ""
    """Names the check that found it, as in docs/diagnosis.md."""
    fixes: tuple[Fix, ...] = ()


class CannotRun(InputError):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.message)
        self.problem = problem


def free_id(ids: Iterable[int]) -> int:
    taken = set(ids)
    return next(candidate for candidate in count() if candidate not in taken)


def free_name(stem: str, names: Iterable[str]) -> str:
    """The first of stem1, stem2, … that is not taken."""
    taken = set(names)
    return next(name for suffix in count(1) if (name := f"{stem}{suffix}") not in taken)


def copy_name(name: str, names: Iterable[str]) -> str:
    taken = set(names)
    return free_name(name.rstrip("0123456789"), taken | {f"{name}1"}) if name in taken else name


def renamed(names: tuple[str, ...], index: int, name: str) -> tuple[str, ...]:
    name = " ".join(name.split())
    if not 0 <= index < len(names):
        raise InputError(say("That parameter is no longer in the model."))
    if not name:
        raise InputError(say("A name cannot be empty."))
    if name != names[index] and name in names:
        raise InputError(say("The name {name} is taken.", name=quoted(name)))
    return (*names[:index], name, *names[index + 1 :])
