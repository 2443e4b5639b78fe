"""What a family gives the Problems tab and `elboroom check`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeAlias

from ..base.messages import Message
from ..runs.frame import Frame
from .document import D, Document, M, Problem

Finding: TypeAlias = Problem | Message
"""A message says what was not checked, and why."""


@dataclass(frozen=True)
class Checks(Generic[M, D]):
    fit: Callable[[Document[M, D]], Iterable[Finding]]
    """Of a runnable document's model on its data, the quickest to find first."""
    run: Callable[[Document[M, D], Frame, bool, bool], Iterable[Problem]] = lambda *_: ()
    """Of the run from a document to a frame, given whether it has ended and whether it was steered by hand."""
    trials: Callable[[Document[M, D]], Iterable[tuple[Message, Finding]]] = lambda _: ()
    """From trial runs, each under the trial's title."""
