"""Expectation maximisation for any family and any Q. A family adds the M-step and the pictures."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from ..document import Cell, M
from ..messages import number, say
from .algorithm import Iterative
from .evidence import Evidence, Mark
from .frame import Explanation, Term
from .interventions import ExtraEStep, NextMStep
from .q import Q
from .result import Stop
from .subject import Memo, Subject, Subjects, Unavailable

LEFT_OUT = say("E-step left out")


@dataclass(frozen=True, eq=False)
class Alternation(Generic[M]):
    """After so many iterations and the E-step that follows them."""

    iteration: int
    model: M
    q: Q
    fitted: bool
    """False if the user left that E-step out."""
    only: Cell | None
    """The one parameter that the next M-step is to move."""


A = TypeVar("A", bound=Alternation)


class Alternating(Iterative[A]):
    """One step is an M-step (part 1) and the next E-step (part 2). The first E-step belongs to the start."""

    halts = True
    e_updates: int | None
    """Of Q in each E-step. None for as many as it takes."""

    @abstractmethod
    def subject(self, model: Any, q: Q) -> Subject: ...

    def with_q(self, state: A, q: Q, *, fitted: bool) -> A:
        return replace(state, q=q, fitted=fitted)

    def halted(self, before: A, state: A, part: int) -> A:
        return self.with_q(state, before.q, fitted=False)

    def intervene(self, state: A, intervention: ExtraEStep | NextMStep) -> A:
        if isinstance(intervention, NextMStep):
            return replace(state, only=intervention.only)
        return self.with_q(state, state.q.improved(state.model, self.e_updates), fitted=True)

    def at_peak(self, state: A, cell: Cell) -> Any:
        """The model after an M-step on one parameter alone."""
        profile = self.subject(state.model, state.q).profile(cell, Memo())
        return state.model if profile.locked else profile.model_at(profile.peak)

    def explain_peak(self, before: A, cell: Cell) -> Explanation:
        profile = self.subject(before.model, before.q).profile(cell, Memo())
        result = Term(number(profile.value if profile.locked else profile.peak), "result", cell=cell)
        caption = say(
            "This parameter alone climbs to the peak of the ELBO, with Q held. It was {old:.4g}.", old=profile.value
        )
        return Explanation(((Term(profile.name), " ← argmax ELBO = ", result),), caption)

    def subjects(self, model: Any, q: Callable[[], Q] | None) -> Subjects:
        def subject() -> Subject:
            if q is None:
                raise Unavailable(say("There is no Q yet. Press E for the first E-step."))
            return self.subject(model, q())

        return Subjects(subject, subject)


@dataclass(frozen=True, eq=False)
class EmState(Alternation[M]):
    evidence: Evidence


class Em(Alternating[EmState[M]]):
    """With all of the data in each step, and an M-step that goes all the way."""

    step_name = say("iterations")
    staircase = True
    parts = 2
    opening = 2
    tolerance: float
    noisy = False
    """Whether the E-step samples, so that the run cannot converge."""

    @abstractmethod
    def first_q(self) -> Q: ...

    @abstractmethod
    def maximise(self, model: M, statistics: Any) -> M: ...

    @abstractmethod
    def expected_log_joint(self, model: M, statistics: Any) -> float: ...

    @abstractmethod
    def log_evidence(self, model: M, q: Q) -> float | None:
        """`q` has just been fitted to the model; an exact one knows the answer already."""

    def _evidence(self, log_evidence: float | None, model: M, q: Q) -> Evidence:
        return Evidence.of(log_evidence, self.expected_log_joint(model, q.statistics()), q.entropy())

    def _after_e_step(self, iteration: int, model: M, q: Q) -> EmState[M]:
        return EmState(iteration, model, q, True, None, self._evidence(self.log_evidence(model, q), model, q))

    def with_q(self, state: EmState[M], q: Q, *, fitted: bool) -> EmState[M]:
        return replace(state, q=q, fitted=fitted, evidence=self._evidence(state.evidence.log_evidence, state.model, q))

    def start(self) -> EmState[M]:
        return self._after_e_step(0, self.document.model, self.first_q())

    def advance(self, state: EmState[M], steps: int) -> EmState[M]:
        for _ in range(steps):
            model = self.at_peak(state, state.only) if state.only else self.maximise(state.model, state.q.statistics())
            state = self._after_e_step(state.iteration + 1, model, state.q.improved(model, self.e_updates))
        return state

    def after_m_step(self, before: EmState[M], state: EmState[M]) -> Evidence:
        """The new model under the old Q."""
        return self._evidence(state.evidence.log_evidence, state.model, before.q)

    def total(self, state: EmState[M]) -> Evidence:
        return state.evidence

    def marks(self, before: EmState[M] | None, state: EmState[M], *, shown: bool) -> list[Mark]:
        closing = [Mark(0.0, state.evidence)]
        return closing if before is None else [Mark(-0.5, self.after_m_step(before, state)), *closing]

    def verdict(self, before: EmState[M], state: EmState[M]) -> Stop | None:
        if self.noisy:
            return "finished" if state.iteration == self.step_limit else None
        old, new = before.evidence.elbo, state.evidence.elbo
        if old is None or new is None or before.only or old == float("-inf"):
            return None
        rounding = 1e-12 * abs(old)
        # A fall beyond rounding is not convergence, however small.
        return "converged" if -rounding <= new - old <= max(self.tolerance, rounding) else None
