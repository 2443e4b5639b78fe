"""EM for hidden Markov models and mixtures: the choice of E-step, and what each half-step looks like."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache

import numpy as np

from ...base.arrays import Floats
from ...base.messages import SILENCE, Message, joined, say
from ...methods.em import Depiction, Em, EmState, HalfStep
from ...methods.settling import on_saddle
from ...model.document import CannotRun, Problem
from ...runs.frame import Explanation
from ...runs.q import Q
from ...runs.result import Outcome
from ..checks.drawing import identical_states, unused_states
from ..explaining import learning_narration
from ..explaining.pictures import Heat, Layer, Trellis
from ..inference import saddles
from ..inference.distributions import BestPath, PathQ, Posterior, Product
from ..inference.gaps import first_fault
from ..inference.maximising import maximised
from ..inference.observed import Counts, Observed
from ..inference.sampled import Samples
from ..inference.subject import Paths
from ..kernels import halves
from ..kernels.chain import Impossible
from ..model.format import write_model
from ..model.hmm import Hmm, HmmDocument
from .settings import EmSettings


def first_q(observed: Observed, model: Hmm, settings: EmSettings, seed: int) -> PathQ:
    """An E-step from scratch."""
    if settings.e_step in ("exact", "viterbi"):
        return (Posterior if settings.e_step == "exact" else BestPath).of(observed, model)
    if settings.e_step == "gibbs":
        return Samples.for_e_steps(observed, model, seed).improved(model, settings.updates or None)
    return Product.starting(observed, model, settings.start).improved(model, settings.updates or None)


class Learning(Em[Hmm]):
    def __init__(self, document: HmmDocument, settings: EmSettings) -> None:
        self.document, self.settings, self.noisy = document, settings, settings.e_step == "gibbs"
        self.tolerance, self.step_limit, self.e_updates = settings.tolerance, settings.limit, settings.updates or None
        if not document.data.training():
            raise CannotRun(Problem("error", say("Every sequence is held out, so there is nothing to learn from.")))
        self.observed = Observed(document.model, document.data, document.data.training())
        self.about_q = learning_narration.E_STEPS[settings.e_step].about_q
        # An M-step's frame shows the Q of the E-step before it.
        self._heat = lru_cache(2)(self._selected_heat)
        self._saddle = lru_cache(1)(self._find_saddle)

    def first_q(self) -> Q:
        return first_q(self.observed, self.document.model, self.settings, self.document.seed)

    def subject(self, model: Hmm, q: Q) -> Paths:
        assert isinstance(q, PathQ)
        return Paths(model, q)

    def maximise(self, model: Hmm, statistics: Counts) -> Hmm:
        return maximised(self.observed, model, statistics)

    def expected_log_joint(self, model: Hmm, statistics: Counts) -> float:
        return self.observed.expected_log_joint(model, statistics)

    def log_evidence(self, model: Hmm, q: Q) -> float:
        if isinstance(q, Posterior):
            return q.log_evidence
        return float(halves.log_evidences(self.observed.chain(model)).sum())

    def reviving(self, old: Hmm, new: Hmm) -> bool:
        return saddles.reviving(old, new)

    def _partings(self, state: EmState[Hmm], *, identical: bool) -> Iterator[Hmm]:
        for pair, model in saddles.partings(replace(self.document, model=state.model), state.q.statistics().visits):
            if identical == any(set(pair) <= set(group) for group in identical_states(state.model)):
                yield model

    def nudged(self, state: EmState[Hmm]) -> Iterator[Hmm]:
        """Only where EM would get away by itself in time. It never parts identical states."""
        return self._partings(state, identical=False)

    def _find_saddle(self, state: EmState[Hmm]) -> list[Problem]:
        for model in self._partings(state, identical=True):
            if higher := self.climbed_from(state, model):
                return on_saddle(state.elbo, higher.elbo, say("Move the identical states apart."))
        return []

    @cached_property
    def _held_out(self) -> Observed | None:
        data = self.document.data
        return Observed(self.document.model, data, sorted(data.held_out)) if data.held_out else None

    def _held_out_score(self, observed: Observed, model: Hmm) -> float:
        try:
            return float(halves.log_evidences(observed.chain(model)).sum())
        except Impossible:
            return -np.inf

    def _problems(self, state: EmState[Hmm]) -> list[Problem]:
        model, counts, found = state.model, state.q.statistics(), []
        if state.iteration:
            found += self.observed.likelihood.problems(model.emission, counts.emission, model.locked, model.names)
        if state.settled:
            found += self.falls(state) + self._saddle(state)
        if isinstance(state.q, Samples):
            found += state.q.e_step_problems()
        return found + unused_states(model, counts.visits)

    def _marginals(self, model: Hmm, sequence: int) -> Floats | None:
        """None for a held-out sequence that the learned model cannot produce."""
        try:
            observed = (
                Observed(model, self.document.data, [sequence])
                if sequence != self.document.selected
                else self._selected
            )
            if self.settings.e_step == "exact":
                return halves.smooth(observed.chain(model)).posterior
            return first_q(observed, model, replace(self.settings, updates=0), self.document.seed).beliefs()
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

        extras: dict[str, Callable[[], object]] = {"model": lambda: write_model(model)}
        if held_out := self._held_out:
            extras["held_out_log_evidence"] = lambda: self._held_out_score(held_out, model)
        learned = replace(self.document, model=model)
        return Outcome(learned, lambda: state.evidence, marginals, extras, lambda: self._problems(state))

    def _selected_heat(self, q: PathQ) -> Heat:
        selected, training = self.document.selected, list(self.observed.numbers)
        if selected in training and not isinstance(q, Posterior):
            return Heat.of(q.beliefs()[self.observed.data.span(training.index(selected))])
        marginals = self._marginals(q.model, selected)
        return Heat.of(
            np.zeros((len(self._selected.data.values), len(q.model.names))) if marginals is None else marginals
        )

    def _remark(self, state: EmState[Hmm]) -> Message:
        """On an E-step."""
        if state.evidence.kl == np.inf and isinstance(state.q, PathQ):
            fault = first_fault(state.q.beliefs(), self.observed, state.model)
            return fault.message if fault else SILENCE
        return learning_narration.E_STEPS[self.settings.e_step].remark if state.fitted else SILENCE

    def explain_opening(self) -> Explanation:
        return learning_narration.opening()

    def explain_e_step(self, state: EmState[Hmm], caption: Message | None) -> Explanation:
        own = learning_narration.E_STEPS[self.settings.e_step].caption
        return learning_narration.e_step(state.model, state.q.statistics(), caption or own)

    def explain_m_step(self, before: EmState[Hmm], state: EmState[Hmm]) -> Explanation:
        if state.leapt:
            return learning_narration.leap()
        return learning_narration.m_step(before.model, state.model, before.q.statistics(), self.observed.likelihood)

    def depict(self, before: EmState[Hmm] | None, state: EmState[Hmm], step: HalfStep[EmState[Hmm]]) -> Depiction:
        reading, remark = step.reading, SILENCE
        if step.half == "E":
            remark = self._remark(state)
        elif before is not None and reading.evidence is not None and not state.leapt:
            remark = learning_narration.about_m_step(before.evidence, reading.evidence)
        about = joined(reading.about_q, self._about_data(state))
        q = (step.inferred or state).q
        assert isinstance(q, PathQ)
        meaning, heat = say("Q(state) from the last E-step"), self._heat(q)
        picture = Trellis(Layer("", meaning, heat, meaning), 0 if step.half == "ready" else heat.values.size)
        return Depiction(
            replace(reading, about_q=about, remark=remark, rows=len(self.observed.data)), picture, self._problems(state)
        )

    def _about_data(self, state: EmState[Hmm]) -> Message:
        if not self._held_out:
            return SILENCE
        trained = (state.evidence.log_evidence or 0.0) / len(self.observed.data.values)
        score = self._held_out_score(self._held_out, state.model) / len(self._held_out.data.values)
        return say("Nats per step: {trained:.3f} on training, {score:.3f} held out.", trained=trained, score=score)
