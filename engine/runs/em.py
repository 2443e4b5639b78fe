"""Expectation maximisation for any family and any Q. A family adds the M-step and the pictures."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any, Generic

from ..document import M
from ..messages import say
from .algorithm import Iterative
from .evidence import Evidence
from .q import Q
from .result import Stop


@dataclass(frozen=True, eq=False)
class EmState(Generic[M]):
    """After so many iterations and the E-step that follows them."""

    iteration: int
    model: M
    q: Q
    evidence: Evidence


class Em(Iterative[EmState[M]]):
    """One step is an M-step (part 1) and the next E-step (part 2). The first E-step belongs to the start."""

    step_name = say("iterations")
    staircase = True
    parts = 2
    opening = 2
    tolerance: float

    @abstractmethod
    def first_q(self) -> Q: ...

    @abstractmethod
    def maximise(self, model: M, statistics: Any) -> M: ...

    @abstractmethod
    def expected_log_joint(self, model: M, statistics: Any) -> float: ...

    @abstractmethod
    def log_evidence(self, model: M, q: Q) -> float | None:
        """`q` has just been fitted to the model; an exact one knows the answer already."""

    def _after_e_step(self, iteration: int, model: M, q: Q) -> EmState[M]:
        joint = self.expected_log_joint(model, q.statistics())
        return EmState(iteration, model, q, Evidence.of(self.log_evidence(model, q), joint, q.entropy()))

    def start(self) -> EmState[M]:
        return self._after_e_step(0, self.document.model, self.first_q())

    def advance(self, state: EmState[M], steps: int) -> EmState[M]:
        for _ in range(steps):
            model = self.maximise(state.model, state.q.statistics())
            state = self._after_e_step(state.iteration + 1, model, state.q.improved(model, None))
        return state

    def after_m_step(self, before: EmState[M], state: EmState[M]) -> Evidence:
        """The new model under the old Q."""
        joint = self.expected_log_joint(state.model, before.q.statistics())
        return Evidence.of(state.evidence.log_evidence, joint, before.q.entropy())

    def total(self, state: EmState[M]) -> Evidence:
        return state.evidence

    def marks(self, before: EmState[M] | None, state: EmState[M], *, shown: bool) -> list[tuple[float, Evidence]]:
        closing = [(0.0, state.evidence)]
        return closing if before is None else [(-0.5, self.after_m_step(before, state)), *closing]

    def verdict(self, before: EmState[M], state: EmState[M]) -> Stop | None:
        old, new = before.evidence.elbo, state.evidence.elbo
        if old is None or new is None:
            return None
        rounding = 1e-12 * abs(old)
        # A fall beyond rounding is not convergence, however small.
        return "converged" if -rounding <= new - old <= max(self.tolerance, rounding) else None
