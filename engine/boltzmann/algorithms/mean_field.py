"""Mean field: the best factorised Q, by coordinate ascent."""

from dataclasses import dataclass, replace
from typing import Generic, TypeVar

import numpy as np

from ...base.arrays import Floats, Ints
from ...base.messages import Message, joined, say
from ...methods.settling import MOVE_Q, NUDGE, dying_away, on_saddle
from ...model.document import Problem
from ...runs.evidence import Mark
from ...runs.formulas import EQUALS
from ...runs.frame import Explanation, Frame, Spotlight, Term
from ...runs.interventions import SetQ
from ...runs.result import Outcome, Stop
from ..explaining.narration import through_sigmoid
from ..inference.distributions import TOLERANCE, Factorised
from ..inference.posteriors import Terms
from ..model.machine import FREE, Boltzmann, BoltzmannDocument
from .interventions import SetTemperature, SetUnit
from .settings import MeanFieldSettings
from .tempered import Inference, by_hand, factorised_terms

MOST_MARKED_UNITS = 16


F = TypeVar("F", bound=Factorised)


def about_product(model: Boltzmann, clamps: Ints) -> tuple[Message, Message]:
    """What Q is, and whether it can close the gap."""
    about, inner = say("Q is a product over the free units."), (clamps[model.links] == FREE).all(axis=1)
    if (inner & (model.weights != 0)).any():
        return about, say("Links between free units couple the posterior, which no product can match.")
    return about, say("No link joins two free units, so the posterior is a product and the gap can close.")


@dataclass(frozen=True, eq=False)
class Ascent(Generic[F]):
    q: F
    sweeps: int = 0

    @property
    def temperature(self) -> float:
        return self.q.model.temperature

    @property
    def on(self) -> Floats:
        return self.q.on


def _change(old: Factorised, new: Factorised) -> float:
    return float(np.abs(new.on - old.on).max())


class MeanField(Inference[Ascent]):
    step_limit = 1000
    halts = True

    def __init__(self, document: BoltzmannDocument, settings: MeanFieldSettings, interactive: bool = True) -> None:
        super().__init__(document, settings, settings.step, interactive)
        self.first = settings.start

    def start(self) -> Ascent:
        return Ascent(Factorised.flat(self.document.model, self.clamps, self.first))

    def advance(self, state: Ascent, steps: int) -> Ascent:
        return Ascent(state.q.improved(state.q.model, steps), state.sweeps + steps)

    def verdict(self, before: Ascent, state: Ascent) -> Stop | None:
        change = _change(before.q, state.q)
        if change <= TOLERANCE and dying_away(change, _change(state.q, state.q.improved(state.q.model, 1))):
            return "converged"
        return None

    def _saddle(self, q: Factorised) -> list[Problem]:
        if _change(q, q.improved(q.model, 1)) > TOLERANCE:
            return []
        noise = np.random.default_rng(self.document.seed).normal(0, NUDGE, q.on.shape)
        nudged = replace(q, on=q.on + noise * q.on * (1 - q.on)).improved(q.model, None)
        return on_saddle(float(q.bounds(q.model).sum()), float(nudged.bounds(q.model).sum()), MOVE_Q)

    def intervene(self, state: Ascent, intervention: SetQ | SetUnit | SetTemperature) -> Ascent:
        if isinstance(intervention, SetTemperature):
            return replace(state, q=replace(state.q, model=self.at(intervention.temperature).model))
        on, (units, values) = state.on[self.index].copy(), by_hand(intervention)
        on[units] = values
        return self._with_selected(state, on)

    def halted(self, before: Ascent, state: Ascent, part: int) -> Ascent:
        return self._with_selected(state, self._part_way(before, state, part))

    def _with_selected(self, state: Ascent, selected: Floats) -> Ascent:
        on = state.on.copy()
        on[self.index] = selected
        return replace(state, q=replace(state.q, on=on))

    def q(self, state: Ascent) -> Factorised:
        return state.q

    def terms(self, state: Ascent, rows: Ints) -> Terms:
        return factorised_terms(state.q.model, state.on[rows])

    def _part_way(self, before: Ascent | None, state: Ascent, part: int) -> Floats:
        on = state.on[self.index].copy()
        if before is not None:
            waiting = self.free[self.visited(part) :]
            on[waiting] = before.on[self.index, waiting]
        return on

    def marks(self, before: Ascent | None, state: Ascent, *, shown: bool) -> list[Mark]:
        if not shown:
            return super().marks(before, state, shown=shown)
        marks, fine = [], before is not None and self.parts <= MOST_MARKED_UNITS and state.sweeps <= 20
        for part in range(1 if fine else self.parts, self.parts + 1):
            on = self._part_way(before, state, part)
            evidence = self.posteriors(state).mark(factorised_terms(state.q.model, on[None]))
            marks.append(Mark(part / self.parts - 1, evidence, place=on))
        return marks

    def outcome(self, state: Ascent) -> Outcome:
        outcome = self.posteriors(state).outcome(lambda: self.all_terms(state), lambda: state.on)
        return replace(outcome, problems=lambda: outcome.problems() + self._saddle(state.q))

    def frame(self, before: Ascent | None, state: Ascent, part: int) -> Frame:
        model, on, unit = state.q.model, self._part_way(before, state, part), None
        if before is None or not len(self.free):
            position = say("sweep {n}", n=state.sweeps) if state.sweeps else say("ready")
            formula = ("Q(h) = Π", Term("j", "sub"), " Q(h", Term("j", "sub"), ")")
            caption = say("Drag a unit's slider to move Q by hand. Press Play, or →, and coordinate ascent takes over.")
            if not len(self.free):
                caption = say("Every unit is clamped, so there is nothing to infer. Click one to free it.")
            explanation, spotlight = Explanation((formula,), caption), Spotlight(levels=on)
        else:
            unit = int(self.free[self.visited(part) - 1])
            name = model.names[unit]
            position = self.position(state.sweeps, unit)
            update = ("Q(", Term(name, node=unit), " = 1)", EQUALS, *through_sigmoid(model, unit, model.means(on)))
            caption = joined(
                say("Gibbs' formula, with each neighbour's mean in place of its value. It cannot lower the ELBO."),
                say("This probability was {old:.3g}.", old=float(before.on[self.index, unit])),
            )
            explanation, spotlight = Explanation((update,), caption), self.spotlight(unit, on)
        complete = state if before is None or part == self.parts else self._with_selected(before, on)
        posteriors, clamps = self.posteriors(state), self.clamps[self.index]
        reading = self.reading(complete, factorised_terms(model, on[None]), *about_product(model, clamps))
        subjects = self.subjects(complete, Factorised(model, clamps[None], on[None]))
        picture = self.at(state.temperature).comparison(say("Q"), on, unit=unit if self.by_unit else None)
        problems = posteriors.problems(reading)
        if before is not None and part == self.parts and _change(before.q, state.q) <= TOLERANCE:
            problems += tuple(self._saddle(Factorised(model, clamps[None], on[None])))
        return Frame(
            posteriors.document, position, reading, explanation, spotlight, picture, problems, subjects=subjects
        )
