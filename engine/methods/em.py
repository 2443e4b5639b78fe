"""Expectation maximisation for any family and any Q. A family adds the M-step and the pictures."""

import math
from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from ..base.messages import Message, number, say
from ..base.progress import pulse
from ..model.document import Cell, M, Problem
from ..runs.algorithm import Iterative
from ..runs.evidence import Evidence, Mark
from ..runs.formulas import cells_of
from ..runs.frame import Explanation, Frame, Reading, Spotlight, Term
from ..runs.interventions import ExtraEStep, NextMStep
from ..runs.q import Q
from ..runs.result import Stop
from ..runs.subject import Memo, Subject, Subjects, Unavailable
from .settling import NOTICEABLE_GAIN

_STALE = say("Q is still that of the last E-step, while the parameters have moved.")
MOST_TO_COME = 1000
"""In tolerances: what the gains may still add up to, if they go on shrinking at their present rate."""
TRIAL_ITERATIONS = 30
ROUNDING = 1e-12
"""As a share of the ELBO."""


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


class HalfStep(NamedTuple, Generic[A]):
    """What one position of the cursor shows."""

    half: Literal["ready", "E", "M"]
    position: Message
    explanation: Explanation
    reading: Reading
    inferred: A | None
    """The state whose Q is on show. None before the first E-step."""


class Depiction(NamedTuple):
    """A family's part of a frame."""

    reading: Reading
    picture: object
    problems: list[Problem]


class Alternating(Iterative[A]):
    """One step is an M-step (part 1) and the next E-step (part 2). The first E-step belongs to the start."""

    halts = True
    e_updates: int | None
    """Of Q in each E-step. None for as many as it takes."""

    about_q: Message
    """Just after an E-step."""

    @abstractmethod
    def explain_opening(self) -> Explanation: ...

    @abstractmethod
    def explain_e_step(self, state: A, caption: Message | None) -> Explanation:
        """With the caption, if one is given, in place of its own."""

    @abstractmethod
    def explain_m_step(self, before: A, state: A) -> Explanation: ...

    @abstractmethod
    def after_m_step(self, before: A, state: A) -> Evidence:
        """The new model under the old Q."""

    @abstractmethod
    def depict(self, before: A | None, state: A, step: HalfStep[A]) -> Depiction: ...

    def q_of(self, state: A) -> Q:
        """For the studies."""
        return state.q

    def moved_both(self, state: A) -> bool:
        """Whether the step that led here moved Q with the parameters, so that there is no M-step to show alone."""
        return not self.staircase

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

    def _half_step(self, before: A | None, state: A, part: int) -> HalfStep[A]:
        evidence = self.shown(state)
        fresh = Reading(evidence, self.about_q)
        if before is None and part == 0:
            if not self.staircase:
                return HalfStep("ready", say("ready"), self.explain_opening(), fresh, state)
            about = say("There is no Q yet: the first E-step will choose it.")
            reading = Reading(Evidence(evidence.log_evidence, None, None, None), about)
            return HalfStep("ready", say("ready"), self.explain_opening(), reading, None)
        if before is not None and part == 1:
            explanation = self.explain_peak(before, before.only) if before.only else self.explain_m_step(before, state)
            position = (
                say("iteration {n} · M-step", n=state.iteration)
                if self.staircase
                else say("update {n}", n=state.iteration)
            )
            if self.moved_both(state):
                return HalfStep("M", position, explanation, fresh, state)
            return HalfStep("M", position, explanation, Reading(self.after_m_step(before, state), _STALE), before)
        if not state.fitted:
            return HalfStep(
                "E", say("E-step left out"), self.explain_e_step(state, _STALE), Reading(evidence, _STALE), state
            )
        position = say("iteration {n} · E-step", n=state.iteration + 1)
        return HalfStep("E", position, self.explain_e_step(state, None), fresh, state)

    def frame(self, before: A | None, state: A, part: int) -> Frame:
        step = self._half_step(before, state, part)
        reading, picture, problems = self.depict(before, state, step)

        @cache
        def q() -> Q:
            if step.inferred is None:
                raise Unavailable(say("There is no Q yet. Press E for the first E-step."))
            return self.q_of(step.inferred)

        def subject() -> Subject:
            return self.subject(state.model, q())

        return Frame(
            replace(self.document, model=state.model),
            step.position,
            reading,
            step.explanation,
            Spotlight(cells=cells_of(step.explanation.formulas)),
            picture,
            tuple(problems),
            half=step.half if self.staircase else "",
            subjects=Subjects(subject, subject),
        )


@dataclass(frozen=True, eq=False)
class EmState(Alternation[M]):
    evidence: Evidence
    gain: float = math.nan
    """Of the ELBO, in the iteration that led here."""
    peak: float = -math.inf
    """The highest ELBO since the start, or since the user last changed Q."""
    slow: bool = False
    """Whether that gain was within the tolerance."""
    settled: bool = False
    """Whether the iterations have died away."""
    beyond: "EmState[M] | None" = None
    """If they slowed beside a saddle, a higher state past it."""
    leapt: bool = False
    """Whether this state was reached in that way, rather than by an M-step."""

    @property
    def elbo(self) -> float:
        return math.nan if self.evidence.elbo is None else self.evidence.elbo

    @property
    def fall(self) -> float:
        """How far it has settled below its peak, if rounding cannot explain that. EM itself never goes down."""
        fall = self.peak - self.elbo
        return fall if self.settled and fall > max(NOTICEABLE_GAIN, 1e-9 * abs(self.peak)) else 0.0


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

    def reviving(self, old: M, new: M) -> bool:
        """Whether this M-step shows a change on its way that is still too small to move the ELBO."""
        return False

    def nudged(self, state: EmState[M]) -> Iterator[M]:
        """Models near this one from which EM would climb higher, if it has settled at a saddle."""
        return iter(())

    def halted(self, before: EmState[M], state: EmState[M], part: int) -> EmState[M]:
        return self.with_q(state, state.q if state.leapt else before.q, fitted=False)

    def _evidence(self, log_evidence: float | None, model: M, q: Q) -> Evidence:
        return Evidence.of(log_evidence, self.expected_log_joint(model, q.statistics()), q.entropy())

    def _after_e_step(self, iteration: int, model: M, q: Q) -> EmState[M]:
        return EmState(iteration, model, q, True, None, self._evidence(self.log_evidence(model, q), model, q))

    def with_q(self, state: EmState[M], q: Q, *, fitted: bool) -> EmState[M]:
        evidence = self._evidence(state.evidence.log_evidence, state.model, q)
        return EmState(state.iteration, state.model, q, fitted, state.only, evidence)

    def start(self) -> EmState[M]:
        return self._after_e_step(0, self.document.model, self.first_q())

    def _moved_to(self, state: EmState[M], model: M) -> EmState[M]:
        return self._after_e_step(state.iteration + 1, model, state.q.improved(model, self.e_updates))

    def _iterated(self, state: EmState[M]) -> EmState[M]:
        return self._moved_to(state, self.maximise(state.model, state.q.statistics()))

    def _settled(self, before: EmState[M], state: EmState[M], gain: float) -> bool:
        """After a gain within the tolerance."""
        shrinking = gain**2 <= MOST_TO_COME * self.tolerance * (before.gain - gain)
        if gain > ROUNDING * abs(before.elbo) and not shrinking:
            return False
        return before.settled or not self.reviving(before.model, state.model)

    def climbed_from(self, state: EmState[M], model: M) -> EmState[M] | None:
        """The first state that is clearly higher than this one, in a short trial from another model."""
        bar = state.elbo + max(NOTICEABLE_GAIN, self.tolerance, 1e-9 * abs(state.elbo))
        trial = self._moved_to(state, model)
        for _ in range(TRIAL_ITERATIONS):
            pulse()
            last, trial = trial, self._iterated(trial)
            if trial.elbo > bar:
                return trial
            if trial.elbo <= last.elbo:
                break
        return None

    def _step(self, before: EmState[M]) -> EmState[M]:
        if before.only:
            return self._moved_to(before, self.at_peak(before, before.only))
        if before.beyond:
            return replace(before.beyond, iteration=before.iteration + 1, leapt=True)
        state = self._iterated(before)
        if self.noisy:
            return state
        gain = state.elbo - before.elbo
        rounding = ROUNDING * abs(before.elbo)
        # A fall beyond rounding is not convergence, however small.
        slow = math.isfinite(gain) and -rounding <= gain <= max(self.tolerance, rounding)
        settled = slow and self._settled(before, state, gain)
        state = replace(state, gain=gain, peak=max(before.peak, before.elbo), slow=slow, settled=settled)
        if (slow and not before.slow) or (settled and not before.settled):
            trials = (self.climbed_from(state, model) for model in self.nudged(state))
            return replace(state, beyond=next(filter(None, trials), None))
        return state

    def advance(self, state: EmState[M], steps: int) -> EmState[M]:
        for _ in range(steps):
            state = self._step(state)
        return state

    def moved_both(self, state: EmState[M]) -> bool:
        return state.leapt

    def falls(self, state: EmState[M]) -> list[Problem]:
        if not state.fall:
            return []
        message = say(
            "The ELBO has ended {fall:.3g} nats below its peak, so rounding has spoilt this fit.",
            fall=state.fall,
        )
        return [Problem("warning", message, kind="diverged")]

    def after_m_step(self, before: EmState[M], state: EmState[M]) -> Evidence:
        """The new model under the old Q. A leap moves both at once."""
        if state.leapt:
            return state.evidence
        return self._evidence(state.evidence.log_evidence, state.model, before.q)

    def total(self, state: EmState[M]) -> Evidence:
        return state.evidence

    def marks(self, before: EmState[M] | None, state: EmState[M], *, shown: bool) -> list[Mark]:
        closing = [Mark(0.0, state.evidence)]
        return closing if before is None else [Mark(-0.5, self.after_m_step(before, state)), *closing]

    def verdict(self, before: EmState[M], state: EmState[M]) -> Stop | None:
        if self.noisy:
            return "finished" if state.iteration == self.step_limit else None
        if not state.settled or state.beyond:
            return None
        return "diverged" if state.fall else "converged"
