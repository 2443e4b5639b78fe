"""A frame is everything the views draw at one position of the cursor."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from ..base.arrays import Floats
from ..base.messages import SILENCE, Message, say
from ..model.document import Cell, Document, Problem
from .evidence import Curve, Evidence
from .subject import Subjects


@dataclass(frozen=True)
class Term:
    """A piece of a formula that is styled, or that stands for a node or a number of the model."""

    text: str | Message
    style: Literal["plain", "sub", "result"] = "plain"
    node: int | None = None
    cell: Cell | None = None


Formula = tuple[Term | str, ...]


def formula_text(formula: Formula) -> str:
    return "".join(str(term.text) if isinstance(term, Term) else term for term in formula)


@dataclass(frozen=True)
class Explanation:
    """The step's formulas, with its actual numbers, and one plain sentence."""

    formulas: tuple[Formula, ...]
    caption: Message


@dataclass(frozen=True, eq=False)
class Spotlight:
    """What lights up on the graph and in the tables."""

    focus: int | None = None
    nodes: frozenset[int] = frozenset()
    cells: frozenset[Cell] = frozenset()
    levels: Floats | None = None
    """For each node, how far it is on, from 0 to 1."""
    badges: dict[int, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Reading:
    """What the Evidence panel shows."""

    evidence: Evidence | None
    about_q: Message
    remark: Message = SILENCE
    total: Evidence | None = None
    """Over all rows, when `evidence` is for the selected one."""
    names: tuple[Message, Message] = (say("log p(v)"), say("ELBO"))
    """Of the ceiling and the bound, which are other quantities when nothing is observed or log Z is unknown."""
    error: float | None = None
    """If log p(v) and the ELBO are estimates, the half-width of their band. None if they are exact."""
    kl_estimated: bool = False
    rows: int = 1
    """How many rows `evidence` is summed over."""


@dataclass(frozen=True, eq=False)
class Frame:
    document: Document
    """With the model as learned so far."""
    position: Message
    reading: Reading
    explanation: Explanation
    spotlight: Spotlight
    picture: Any
    """For the Stage, which picks its views by this object's type."""
    problems: tuple[Problem, ...] = ()
    curve: Curve | None = None
    cursor: int = 0
    half: Literal["", "ready", "E", "M"] = ""
    """Of EM's two steps, the one that has just been taken."""
    subjects: Subjects | None = None
    studies: Mapping[Any, Any] = field(default_factory=dict)
    """The answers to those that were asked for."""
