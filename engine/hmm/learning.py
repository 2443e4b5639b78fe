"""EM for hidden Markov models and mixtures: the M-step, and what each half-step looks like."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, lru_cache

import numpy as np

from ..arrays import Floats
from ..document import CannotRun, Problem
from ..editing.rows import refilled
from ..messages import SILENCE, Message, joined, say
from ..runs.em import Em, EmState
from ..runs.formulas import cells_of
from ..runs.frame import Frame, Reading, Spotlight
from ..runs.q import Q
from ..runs.result import Outcome
from . import learning_story
from .family import HMM
from .kernels import forward
from .kernels.chain import Impossible
from .model import Hmm, HmmDocument
from .observed import Counts, Observed
from .pictures import Heat, Layer, Trellis
from .qs import BestPath, Posterior
from .settings import EmSettings

E_STEPS: dict[str, type[Posterior | BestPath]] = {"exact": Posterior, "viterbi": BestPath}
RARELY = 1e-6


def maximised(observed: Observed, model: Hmm, counts: Counts) -> Hmm:
    """The parameters that make the expected log joint largest. Locked numbers, and rows with no counts, stay."""
    locked = model.locked
    emission = observed.likelihood.maximised(model.emission, counts.emission, locked)
    first = counts.visits if model.transition is None else counts.first
    learned = replace(model, emission=emission, start=refilled(model.start, first, locked["start"][0]))
    if model.transition is None:
        return learned
    return learned.with_table("transition", refilled(model.exits, counts.exits(model), locked["transition"]))


class Learning(Em[Hmm]):
    def __init__(self, document: HmmDocument, settings: EmSettings) -> None:
        self.document, self.e_step = document, E_STEPS[settings.e_step]
        self.tolerance, self.step_limit = settings.tolerance, settings.limit
        if not document.data.training():
            raise CannotRun(Problem("error", say("Every sequence is held out, so there is nothing to learn from.")))
        self.observed = Observed(document.model, document.data, document.data.training())
        # An M-step's frame shows the Q of the E-step before it.
        self._heat = lru_cache(2)(self._selected_heat)

    def first_q(self) -> Q:
        return self.e_step.of(self.observed, self.document.model)

    def maximise(self, model: Hmm, statistics: Counts) -> Hmm:
        return maximised(self.observed, model, statistics)

    def expected_log_joint(self, model: Hmm, statistics: Counts) -> float:
        return self.observed.expected_log_joint(model, statistics)

    def log_evidence(self, model: Hmm, q: Q) -> float:
        if isinstance(q, Posterior):
            return q.log_evidence
        return float(forward.forward(self.observed.chain(model)).log_evidence.sum())

    @cached_property
    def _held_out(self) -> Observed | None:
        data = self.document.data
        return Observed(self.document.model, data, sorted(data.held_out)) if data.held_out else None

    def _held_out_score(self, observed: Observed, model: Hmm) -> float:
        try:
            return float(forward.forward(observed.chain(model)).log_evidence.sum())
        except Impossible:
            return -np.inf

    def _problems(self, state: EmState[Hmm]) -> list[Problem]:
        model = state.model
        found = self.observed.likelihood.problems(model.emission, model.names) if state.iteration else []
        for unused in np.flatnonzero(state.q.statistics().visits < RARELY).tolist():
            if state.q.statistics().visits[unused] == 0:
                message = say("{state} is never visited, so EM keeps its rows as they are.", state=model.names[unused])
            else:
                message = say(
                    "{state} is almost never visited, so its numbers rest on no data.", state=model.names[unused]
                )
            found.append(Problem("warning", message, (unused,)))
        return found

    def _marginals(self, model: Hmm, sequence: int) -> Floats | None:
        """None for a held-out sequence that the learned model cannot produce."""
        try:
            observed = (
                Observed(model, self.document.data, [sequence])
                if sequence != self.document.selected
                else self._selected
            )
            if self.e_step is Posterior:
                return forward.smooth(observed.chain(model)).posterior
            return self.e_step.of(observed, model).marginals()[0]
        except (Impossible, CannotRun):
            return None

    @cached_property
    def _selected(self) -> Observed:
        return Observed(self.document.model, self.document.data, [self.document.selected])

    def outcome(self, state: EmState[Hmm]) -> Outcome:
        data, model = self.document.data, state.model

        def marginals() -> list[Floats | None]:
            learned = dict(zip(data.training(), state.q.marginals(), strict=True))
            return [learned[row] if row in learned else self._marginals(model, row) for row in range(len(data))]

        extras: dict[str, Callable[[], object]] = {"model": lambda: HMM.write_model(model)}
        if held_out := self._held_out:
            extras["held_out_log_evidence"] = lambda: self._held_out_score(held_out, model)
        learned = replace(self.document, model=model)
        return Outcome(learned, lambda: state.evidence, marginals, extras, lambda: self._problems(state))

    def _selected_heat(self, model: Hmm) -> Heat:
        marginals = self._marginals(model, self.document.selected)
        return Heat.of(
            np.zeros((len(self._selected.data.values), len(model.names))) if marginals is None else marginals
        )

    def frame(self, before: EmState[Hmm] | None, state: EmState[Hmm], part: int) -> Frame:
        exact = self.e_step is Posterior
        inferred = state
        if before is None and part == 0:
            position, explanation = say("ready"), learning_story.opening()
            reading = Reading(
                replace(state.evidence, expected_log_joint=None, entropy=None, kl=None),
                say("There is no Q yet: the first E-step will choose it."),
            )
        elif before is not None and part == 1:
            inferred, evidence = before, self.after_m_step(before, state)
            position = say("iteration {n} · M-step", n=state.iteration)
            explanation = learning_story.m_step(before.model, state.model, before.q.statistics())
            about = say("Q is still that of the last E-step, while the parameters have moved.")
            reading = Reading(evidence, about, learning_story.about_m_step(before.evidence, evidence))
        else:
            position = say("iteration {n} · E-step", n=state.iteration + 1)
            explanation = learning_story.e_step(state.model, state.q.statistics(), exact=exact)
            about = say("Q is the exact posterior under the current parameters.")
            remark = say("The E-step closed the gap. It cannot move log p(v).")
            if not exact:
                about = say("Q puts all its mass on the best path under the current parameters.")
                remark = say("One path cannot close the gap.")
            reading = Reading(state.evidence, about, remark)
        reading = replace(reading, about_q=joined(reading.about_q, self._about_data(state)))
        meaning = say("Q(state) from the last E-step")
        heat = self._heat(inferred.model)
        picture = Trellis(Layer("", meaning, heat, meaning), heat.values.size if before or part else 0)
        spotlight = Spotlight(cells=cells_of(explanation.formulas))
        document = replace(self.document, model=state.model)
        return Frame(document, position, reading, explanation, spotlight, picture, tuple(self._problems(state)))

    def _about_data(self, state: EmState[Hmm]) -> Message:
        count = len(self.observed.data)
        summed = say("Summed over {n} sequences.", n=count) if count > 1 else SILENCE
        if not self._held_out:
            return summed
        trained = (state.evidence.log_evidence or 0.0) / len(self.observed.data.values)
        score = self._held_out_score(self._held_out, state.model) / len(self._held_out.data.values)
        return joined(
            summed, say("Per step: {trained:.3f} on training, {score:.3f} held out.", trained=trained, score=score)
        )
