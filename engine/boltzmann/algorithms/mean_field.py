"""Mean field: the best factorised Q, by coordinate ascent."""

from dataclasses import replace

from ...base.arrays import Floats, Ints
from ...base.messages import Message, joined, say
from ...methods.coordinate_ascent import Ascent, CoordinateAscent
from ...runs.evidence import Evidence
from ...runs.formulas import EQUALS
from ...runs.frame import Explanation, Frame, Spotlight, Term
from ...runs.interventions import SetQ
from ...runs.result import Outcome
from ..explaining.narration import through_sigmoid
from ..inference.distributions import Factorised
from ..inference.posteriors import Terms
from ..model.machine import FREE, Boltzmann, BoltzmannDocument
from .interventions import SetTemperature, SetUnit
from .settings import MeanFieldSettings
from .tempered import Inference, by_hand, factorised_terms


def about_product(model: Boltzmann, clamps: Ints) -> tuple[Message, Message]:
    """What Q is, and whether it can close the gap."""
    about, inner = say("Q is a product over the free units."), (clamps[model.links] == FREE).all(axis=1)
    if (inner & (model.weights != 0)).any():
        return about, say("Links between free units couple the posterior, which no product can match.")
    return about, say("No link joins two free units, so the posterior is a product and the gap can close.")


class MeanField(CoordinateAscent[Factorised], Inference[Ascent[Factorised]]):
    def __init__(self, document: BoltzmannDocument, settings: MeanFieldSettings, interactive: bool = True) -> None:
        super().__init__(document, settings, settings.step, interactive)
        self.first = settings.start
        self.selected = self.index

    def start(self) -> Ascent[Factorised]:
        return Ascent(Factorised.flat(self.document.model, self.clamps, self.first))

    def intervene(self, state: Ascent[Factorised], intervention: SetQ | SetUnit | SetTemperature) -> Ascent[Factorised]:
        if isinstance(intervention, SetTemperature):
            return replace(state, q=replace(state.q, model=self.at(intervention.temperature).model))
        on, (units, values) = state.q.on[self.index].copy(), by_hand(intervention)
        on[units] = values
        return self.with_selected(state, on)

    def q(self, state: Ascent[Factorised]) -> Factorised:
        return state.q

    def terms(self, state: Ascent[Factorised], rows: Ints) -> Terms:
        return factorised_terms(state.q.model, state.q.on[rows])

    def waiting(self, part: int) -> Ints:
        return self.free[self.visited(part) :]

    def evidence_of(self, state: Ascent[Factorised], factors: Floats) -> Evidence:
        return self.posteriors(state).mark(factorised_terms(state.q.model, factors[None]))

    def temperature(self, state: Ascent[Factorised]) -> float:
        return state.q.model.temperature

    def outcome(self, state: Ascent[Factorised]) -> Outcome:
        outcome = self.posteriors(state).outcome(lambda: self.all_terms(state), lambda: state.q.on)
        return replace(outcome, problems=lambda: outcome.problems() + self.saddle(state.q))

    def frame(self, before: Ascent[Factorised] | None, state: Ascent[Factorised], part: int) -> Frame:
        model, on, unit = state.q.model, self.part_way(before, state, part), None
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
                say("This probability was {old:.3g}.", old=float(before.q.on[self.index, unit])),
            )
            explanation, spotlight = Explanation((update,), caption), self.spotlight(unit, on)
        complete = self.as_it_stands(before, state, part)
        posteriors, clamps = self.posteriors(state), self.clamps[self.index]
        reading = self.reading(complete, factorised_terms(model, on[None]), *about_product(model, clamps))
        subjects = self.subjects(complete, Factorised(model, clamps[None], on[None]))
        picture = self.at(self.temperature(state)).comparison(say("Q"), on, unit=unit if self.by_unit else None)
        problems = posteriors.problems(reading)
        if self.has_stopped(before, state, part):
            problems += tuple(self.saddle(Factorised(model, clamps[None], on[None])))
        return Frame(
            posteriors.document, position, reading, explanation, spotlight, picture, problems, subjects=subjects
        )
