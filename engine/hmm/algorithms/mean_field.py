"""Mean field on a path: a Q that is a product over the steps, moved by hand or by coordinate ascent."""

from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from ...base.arrays import Floats, log_sum, times_log
from ...base.messages import Message, joined, number, say
from ...methods.coordinate_ascent import Ascent, CoordinateAscent
from ...model import terms
from ...model.document import Problem
from ...model.editing.rows import with_probabilities
from ...runs.evidence import Evidence
from ...runs.formulas import EQUALS, answer, indexed, log_figure
from ...runs.frame import Explanation, Formula, Frame, Reading, Spotlight, Term
from ...runs.interventions import SetQ
from ...runs.result import Outcome
from ...runs.subject import Subjects
from ..explaining.pictures import Heat, Layer, Trellis
from ..inference.distributions import Product, as_table
from ..inference.gaps import first_fault, forbidden
from ..inference.observed import Observed
from ..inference.subject import Paths
from ..kernels import halves
from ..model.hmm import HmmDocument
from .settings import HandSettings, MeanFieldSettings

MOST_STEPPED = 64


class MeanField(CoordinateAscent[Product]):
    def __init__(self, document: HmmDocument, settings: MeanFieldSettings | HandSettings) -> None:
        self.document, self.model, self.first = document, document.model, settings.start
        self.observed, self.selected = Observed(document.model, document.data), document.data.span(document.selected)
        with self.observed.inferring(self.model) as chain:
            self.log_evidences = halves.log_evidences(chain)
        self.sequence = self.observed.only(self.model, document.selected)
        self.chain = self.sequence.chain(self.model)
        self.parts = self.chain.steps if self.chain.steps <= MOST_STEPPED else 1

    def start(self) -> Ascent[Product]:
        return Ascent(Product.starting(self.observed, self.model, self.first))

    def intervene(self, state: Ascent[Product], intervention: SetQ) -> Ascent[Product]:
        beliefs, values = state.q.values[self.selected].copy(), np.array(intervention.values)
        steps, states = np.divmod(intervention.coordinates, self.chain.states)
        for step in set(steps.tolist()):
            column = with_probabilities(beliefs[step], states[steps == step].tolist(), values[steps == step])
            beliefs[step] = column / column.sum() if column.any() else beliefs[step]
        return self.with_selected(state, beliefs)

    def waiting(self, part: int) -> slice:
        return slice(part, None)

    def _of_selected(self, state: Ascent[Product], beliefs: Floats) -> Product:
        if self.sequence is self.observed and np.may_share_memory(beliefs, state.q.values):
            return state.q  # which may know its statistics already
        return Product(self.sequence, self.model, as_table(beliefs))

    def evidence_of(self, state: Ascent[Product], factors: Floats) -> Evidence:
        return self._evidence(self._of_selected(state, factors))

    def _evidence(self, q: Product) -> Evidence:
        ceiling = self.log_evidences[list(q.observed.numbers)].sum()
        return Evidence.of(float(ceiling), q.observed.expected_log_joint(self.model, q.statistics()), q.entropy())

    def total(self, state: Ascent[Product]) -> Evidence:
        return self._evidence(state.q)

    def outcome(self, state: Ascent[Product]) -> Outcome:
        def problems() -> list[Problem]:
            fault = self.total(state).kl == np.inf and first_fault(state.q.values, self.observed, self.model)
            return [Problem("warning", fault.message)] if fault else self.saddle(state.q)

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

    def frame(self, before: Ascent[Product] | None, state: Ascent[Product], part: int) -> Frame:
        q, focus = self._of_selected(state, self.part_way(before, state, part)), None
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
            explanation, favoured = self._update(before.q.values[self.selected], q.values, step)
            position, spotlight = say("sweep {n}", n=state.sweeps), Spotlight()
            if self.parts > 1:
                position = say(
                    "sweep {n} · {when}",
                    n=state.sweeps,
                    when=terms.moment(self.document.data, self.document.selected, step),
                )
                focus, spotlight = (step, favoured), Spotlight(favoured, frozenset({favoured}))
        fault = first_fault(q.values, self.sequence, self.model) if evidence.kl == np.inf else None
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
        complete = self.as_it_stands(before, state, part)
        total = None if self.sequence is self.observed else self.total(complete)
        reading = Reading(evidence, say("Q is a product over the steps."), remark, total)
        subjects = Subjects(partial(Paths, self.model, q), partial(Paths, self.model, complete.q))
        problems = tuple(self.saddle(q)) if self.has_stopped(before, state, part) else ()
        return Frame(self.document, position, reading, explanation, spotlight, picture, problems, subjects=subjects)
