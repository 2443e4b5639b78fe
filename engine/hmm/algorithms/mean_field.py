"""Mean field on a path: a Q that is a product over the steps, moved by hand or by coordinate ascent."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from ...base.arrays import Floats, log_sum, times_log
from ...base.messages import Message, joined, number, say
from ...methods.settling import MOVE_Q, NUDGE, dying_away, on_saddle
from ...model.document import Problem
from ...model.editing.rows import with_probabilities
from ...runs.algorithm import Iterative
from ...runs.evidence import Evidence, Mark
from ...runs.formulas import EQUALS, answer, indexed, log_figure
from ...runs.frame import Explanation, Formula, Frame, Reading, Spotlight, Term
from ...runs.interventions import SetQ
from ...runs.result import Outcome, Stop
from ...runs.subject import Subjects
from ..explaining.pictures import Heat, Layer, Trellis
from ..inference.distributions import TOLERANCE, Product, as_table
from ..inference.gaps import first_fault, forbidden
from ..inference.observed import Observed
from ..inference.subject import Paths
from ..kernels import halves
from ..model.hmm import HmmDocument
from .settings import HandSettings, MeanFieldSettings

MOST_STEPPED, MOST_MARKED, MARKED_SWEEPS = 64, 16, 20


@dataclass(frozen=True, eq=False)
class Ascent:
    q: Product
    sweeps: int = 0


def _change(old: Product, new: Product) -> float:
    return float(np.abs(new.values - old.values).max())


class MeanField(Iterative[Ascent]):
    step_name = say("sweeps")
    step_limit = 1000
    halts = True

    def __init__(self, document: HmmDocument, settings: MeanFieldSettings | HandSettings) -> None:
        self.document, self.model, self.first = document, document.model, settings.start
        self.observed, self.span = Observed(document.model, document.data), document.data.span(document.selected)
        with self.observed.inferring(self.model) as chain:
            self.log_evidences = halves.log_evidences(chain)
        self.selected = self.observed.only(self.model, document.selected)
        self.chain = self.selected.chain(self.model)
        self.parts = self.chain.steps if self.chain.steps <= MOST_STEPPED else 1

    def start(self) -> Ascent:
        return Ascent(Product.starting(self.observed, self.model, self.first))

    def advance(self, state: Ascent, steps: int) -> Ascent:
        return Ascent(state.q.improved(self.model, steps), state.sweeps + steps)

    def verdict(self, before: Ascent, state: Ascent) -> Stop | None:
        change = _change(before.q, state.q)
        if change <= TOLERANCE and dying_away(change, _change(state.q, state.q.improved(self.model, 1))):
            return "converged"
        return None

    def _saddle(self, q: Product) -> list[Problem]:
        if _change(q, q.improved(self.model, 1)) > TOLERANCE:
            return []
        values = q.values * np.exp(np.random.default_rng(self.document.seed).normal(0, NUDGE, q.values.shape))
        nudged = replace(q, values=values / values.sum(axis=1, keepdims=True)).improved(self.model, None)
        return on_saddle(self._bound(q), self._bound(nudged), MOVE_Q)

    def _bound(self, q: Product) -> float:
        return q.observed.expected_log_joint(self.model, q.statistics()) + q.entropy()

    def _with_selected(self, state: Ascent, beliefs: Floats) -> Ascent:
        values = as_table(state.q.values)
        values[self.span] = beliefs
        return replace(state, q=replace(state.q, values=values))

    def intervene(self, state: Ascent, intervention: SetQ) -> Ascent:
        beliefs, values = state.q.values[self.span].copy(), np.array(intervention.values)
        steps, states = np.divmod(intervention.coordinates, self.chain.states)
        for step in set(steps.tolist()):
            column = with_probabilities(beliefs[step], states[steps == step].tolist(), values[steps == step])
            beliefs[step] = column / column.sum() if column.any() else beliefs[step]
        return self._with_selected(state, beliefs)

    def halted(self, before: Ascent, state: Ascent, part: int) -> Ascent:
        return self._with_selected(state, self._part_way(before, state, part).values)

    def _part_way(self, before: Ascent | None, state: Ascent, part: int) -> Product:
        """The selected sequence's Q."""
        whole = before is None or part == self.parts
        if whole and self.selected is self.observed:
            return state.q
        values = as_table(state.q.values[self.span])
        if before is not None and not whole:
            values[part:] = before.q.values[self.span][part:]
        return Product(self.selected, self.model, values)

    def _evidence(self, q: Product) -> Evidence:
        ceiling = self.log_evidences[list(q.observed.numbers)].sum()
        return Evidence.of(float(ceiling), q.observed.expected_log_joint(self.model, q.statistics()), q.entropy())

    def total(self, state: Ascent) -> Evidence:
        return self._evidence(state.q)

    def marks(self, before: Ascent | None, state: Ascent, *, shown: bool) -> list[Mark]:
        if not shown:
            return [Mark(0.0, self.total(state))]
        fine = before is not None and self.parts <= MOST_MARKED and state.sweeps <= MARKED_SWEEPS
        qs = {part: self._part_way(before, state, part) for part in range(1 if fine else self.parts, self.parts + 1)}
        return [Mark(part / self.parts - 1, self._evidence(q), place=q.values) for part, q in qs.items()]

    def outcome(self, state: Ascent) -> Outcome:
        def problems() -> list[Problem]:
            fault = self.total(state).kl == np.inf and first_fault(state.q.values, self.observed, self.model)
            return [Problem("warning", fault.message)] if fault else self._saddle(state.q)

        return Outcome(self.document, lambda: self.total(state), state.q.marginals, problems=problems)

    @cached_property
    def _posterior(self) -> Heat:
        return Heat.of(halves.smooth(self.chain).posterior)

    def _remark(self) -> Message:
        if self.model.transition is None:
            return say("The items are independent, so the posterior is a product and the gap can close.")
        if (self.model.transition == self.model.transition[0]).all():
            return say("Every state leads on alike, so the posterior is a product and the gap can close.")
        return say("Transitions tie each step to the next, and a product leaves those ties out.")

    def _update(self, before: Floats, beliefs: Floats, step: int) -> tuple[Explanation, int]:
        """Of the state that the step now favours."""
        chain, state = self.chain, int(beliefs[step].argmax())
        moves = chain.log_moves[:, : chain.states]
        arriving = times_log(beliefs[step - 1, :, None], moves).sum(axis=0) if step else chain.log_start
        leaving = times_log(beliefs[step + 1], moves).sum(axis=1) if step + 1 < chain.steps else chain.log_end
        terms = np.array([arriving, chain.log_emitted[chain.rows[step]], leaving])
        head = ("Q(", *indexed("h", step + 1), " = ", Term(self.model.names[state], node=state), ")", EQUALS)
        result, was = (
            answer(number(beliefs[step, state])),
            say("This probability was {old:.3g}.", old=float(before[step, state])),
        )
        if log_sum(terms.sum(axis=0)) == -np.inf:
            caption = say("Its neighbours forbid every state, so the step takes those that they forbid least.")
            return Explanation(((*head, result),), joined(caption, was)), state
        way_in, emitted, way_out = (number(term, ".5g") for term in terms[:, state])
        logs = f"{way_in} + {emitted} + {way_out}".replace("+ −", "− ")
        formula = (*head, f"exp( {logs} ) / ", log_figure(log_sum(terms.sum(axis=0))), EQUALS, result)
        caption = say("The expected logs of the way in, the emission and the way out. It cannot lower the ELBO.")
        return Explanation((formula,), joined(caption, was)), state

    def frame(self, before: Ascent | None, state: Ascent, part: int) -> Frame:
        q, focus = self._part_way(before, state, part), None
        evidence, remark = self._evidence(q), self._remark()
        if before is None:
            position = say("sweep {n}", n=state.sweeps) if state.sweeps else say("ready")
            formula: Formula = ("Q(h) = Π", Term("t", "sub"), " Q(h", Term("t", "sub"), ")")
            caption = say(
                "Drag a cell up or down to move Q by hand. Press Play, or →, and coordinate ascent takes over."
            )
            explanation, spotlight = Explanation((formula,), caption), Spotlight()
        else:
            step = part - 1 if self.parts > 1 else self.chain.steps - 1
            explanation, favoured = self._update(before.q.values[self.span], q.values, step)
            position, spotlight = say("sweep {n}", n=state.sweeps), Spotlight()
            if self.parts > 1:
                position = say("sweep {n} · step {step}", n=state.sweeps, step=part)
                focus, spotlight = (step, favoured), Spotlight(favoured, frozenset({favoured}))
        fault = first_fault(q.values, self.selected, self.model) if evidence.kl == np.inf else None
        if fault:
            remark, spotlight = fault.message, replace(spotlight, cells=frozenset([fault.cell] if fault.cell else []))
        meaning = say("Q(state)")
        picture = Trellis(
            Layer("", meaning, Heat.of(q.values), meaning),
            q.values.size,
            focus=focus,
            reference=self._posterior,
            forbidden=partial(forbidden, q.values, self.chain) if fault else None,
        )
        complete = state if before is None or part == self.parts else self._with_selected(before, q.values)
        total = None if self.selected is self.observed else self.total(complete)
        reading = Reading(evidence, say("Q is a product over the steps."), remark, total)
        subjects = Subjects(partial(Paths, self.model, q), partial(Paths, self.model, complete.q))
        stopped = before is not None and part == self.parts and _change(before.q, state.q) <= TOLERANCE
        problems = tuple(self._saddle(q)) if stopped else ()
        return Frame(self.document, position, reading, explanation, spotlight, picture, problems, subjects=subjects)
