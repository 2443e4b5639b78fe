"""The two shapes an algorithm can have, and the one interface through which both are played."""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

from ..base.messages import Message
from ..model.document import Document
from .evidence import Evidence, Mark
from .frame import Frame
from .result import Ending, Outcome, Stop

S = TypeVar("S")


class Refinable:
    def refine(self) -> bool:
        """Work that frames can do without at first, such as an estimate of log Z. Returns whether they changed.

        The window calls this on a background thread, beside the run, after each frame and until it returns False.
        """
        return False


class Run(Refinable, ABC):
    """A run as the transport sees it: a frame for each cursor from 0 up. Use it from one thread at a time."""

    end: int | None = None
    """The last cursor, once known."""
    endless = False
    """Whether it would go on for ever."""
    stride = 1
    """Cursor positions in one whole step: a column, a sweep or an iteration."""

    @property
    @abstractmethod
    def extent(self) -> int:
        """How far the slider reaches."""

    @abstractmethod
    def approach(self, cursor: int) -> int:
        """Works towards a cursor for about 10 ms, and returns how far it got."""

    @abstractmethod
    def frame(self, cursor: int) -> Frame:
        """The same frame for the same cursor, however it is reached."""

    @abstractmethod
    def finish(self, steps: int | None, *, evidence: bool) -> Ending: ...


class Direct(Run):
    """An algorithm that fills its tables at full speed. The cursor only reveals them."""

    end: int

    @abstractmethod
    def outcome(self) -> Outcome: ...

    @property
    def extent(self) -> int:
        return self.end

    def approach(self, cursor: int) -> int:
        return min(cursor, self.end)

    def finish(self, steps: int | None, *, evidence: bool) -> Ending:
        outcome = self.outcome()
        return Ending(outcome, "finished", 1, lambda: [outcome.evidence()] if evidence else [])


class Iterative(Refinable, ABC, Generic[S]):
    """An algorithm that repeats a step. A `Timeline` makes a `Run` of it.

    States are immutable. Advancing a and then b steps must equal advancing a + b, bit for bit.
    """

    document: Document
    step_name: Message
    """The label of the x axis."""
    step_limit: int
    """Where a run stops if it has not converged."""
    endless = False
    """Whether the window lets it run past that limit."""
    staircase = False
    parts = 1
    """Cursor positions in each step. Slow motion reveals, part by part, a step that is already computed."""
    opening = 1
    """Cursor positions that show the starting state."""
    halts = False
    """Whether an intervention part-way through a step drops the rest of it, rather than wait for its end."""
    looks_back = True
    """Whether it has a `verdict`, or `marks` that need the state before. If not, `finish` keeps one state."""

    @abstractmethod
    def start(self) -> S: ...

    @abstractmethod
    def advance(self, state: S, steps: int) -> S: ...

    @abstractmethod
    def total(self, state: S) -> Evidence:
        """Summed over the data, for results."""

    @abstractmethod
    def frame(self, before: S | None, state: S, part: int) -> Frame:
        """Part 1 … `parts` of the step from `before` to `state`.

        `before` is None for the starting state, whose parts count from 0, and after an intervention.
        """

    @abstractmethod
    def outcome(self, state: S) -> Outcome: ...

    def overwrite(self, state: S, steps: int) -> S:
        """As `advance`, for a state that is needed no more, so that its memory may be used again."""
        return self.advance(state, steps)

    def marks(self, before: S | None, state: S, *, shown: bool) -> list[Mark]:
        """The evidence during this step: as `shown` in the window, or summed for results."""
        return [Mark(0.0, self.shown(state) if shown else self.total(state))]

    def shown(self, state: S) -> Evidence:
        return self.total(state)

    def curve_shift(self) -> float:
        """Added to log p(v) and the ELBO of the window's marks, for a constant that `refine` finds later."""
        return 0.0

    def verdict(self, before: S, state: S) -> Stop | None:
        """Why the run should stop after this step, if it should."""
        return None

    def halted(self, before: S, state: S, part: int) -> S:
        """The state as it stood after this part of the step."""
        raise NotImplementedError(f"{type(self).__name__} cannot halt part-way")

    def intervene(self, state: S, intervention: Any) -> S:
        raise NotImplementedError(f"{type(self).__name__} takes no intervention")
