"""Mean field: the best factorised Q, by coordinate ascent."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints, Value
from ..messages import Message, joined, say
from ..runs.algorithm import Iterative
from ..runs.evidence import Evidence
from ..runs.formulas import EQUALS
from ..runs.frame import Explanation, Frame, Spotlight, Term
from ..runs.progress import spans
from ..runs.result import Outcome, Stop
from . import kernels
from .model import FREE, ON, Boltzmann, BoltzmannDocument
from .narration import through_sigmoid, unit_spotlight
from .posteriors import Posteriors, factorised_terms, work_per_call
from .settings import MeanFieldSettings, SetUnit

TOLERANCE = 1e-7
MOST_MARKED_UNITS = 16


@dataclass(frozen=True, eq=False)
class Factorised(Value):
    """A Q under which the units are independent."""

    clamps: Ints
    on: Floats
    """Rows × units."""
    sweeps: int = 0

    def improved(self, model: Boltzmann, steps: int) -> "Factorised":
        on, bias, scratch = self.on.copy(), model.bias.copy(), np.empty(len(model.names))
        for _ in range(steps):
            for span in spans(len(on), work_per_call(model)):
                kernels.ascent_sweep(bias, model.neighbours, model.low, self.clamps[span], on[span], scratch)
        return Factorised(self.clamps, on, self.sweeps + steps)


class MeanField(Iterative[Factorised]):
    step_name = say("sweeps")
    step_limit = 1000

    def __init__(self, document: BoltzmannDocument, settings: MeanFieldSettings) -> None:
        self.document, self.model, self.first = document, document.model, settings.start
        self.posteriors = Posteriors(document)
        self.free = self.posteriors.free
        self.parts = max(1, len(self.free))

    def start(self) -> Factorised:
        clamps = self.posteriors.clamps
        return Factorised(clamps, np.where(clamps == FREE, self.first, clamps == ON))

    def advance(self, state: Factorised, steps: int) -> Factorised:
        return state.improved(self.model, steps)

    def verdict(self, before: Factorised, state: Factorised) -> Stop | None:
        return "converged" if np.abs(state.on - before.on).max() <= TOLERANCE else None

    def intervene(self, state: Factorised, intervention: SetUnit) -> Factorised:
        on = state.on.copy()
        on[self.document.selected, intervention.unit] = intervention.on
        return Factorised(state.clamps, on, state.sweeps)

    def total(self, state: Factorised) -> Evidence:
        return self.posteriors.total(*factorised_terms(self.model, state.on))

    def _evidence(self, on: Floats) -> Evidence:
        return self.posteriors.shown(*factorised_terms(self.model, on[None]))

    def shown(self, state: Factorised) -> Evidence:
        return self._evidence(state.on[self.document.selected])

    def _part_way(self, before: Factorised | None, state: Factorised, part: int) -> Floats:
        on = state.on[self.document.selected].copy()
        if before is not None:
            on[self.free[part:]] = before.on[self.document.selected, self.free[part:]]
        return on

    def marks(self, before: Factorised | None, state: Factorised, *, shown: bool) -> list[tuple[float, Evidence]]:
        if not shown or before is None or self.parts > MOST_MARKED_UNITS or state.sweeps > 20:
            return super().marks(before, state, shown=shown)
        parts = range(1, self.parts + 1)
        return [(part / self.parts - 1, self._evidence(self._part_way(before, state, part))) for part in parts]

    def outcome(self, state: Factorised) -> Outcome:
        return self.posteriors.outcome(self.total(state), state.on)

    def _remark(self) -> Message:
        coupled = (self.posteriors.selected.clamps[self.model.links] == FREE).all(axis=1) & (self.model.weights != 0)
        if coupled.any():
            return say("Links between free units couple the posterior, which no product can match.")
        return say("No link joins two free units, so the posterior is a product and the gap can close.")

    def frame(self, before: Factorised | None, state: Factorised, part: int) -> Frame:
        on, unit = self._part_way(before, state, part), None
        if before is None or not len(self.free):
            position = say("sweep {n}", n=state.sweeps) if state.sweeps else say("ready")
            formula = ("Q(h) = Π", Term("j", "sub"), " Q(h", Term("j", "sub"), ")")
            caption = say(
                "Each free unit in turn takes its best probability, given the others. Press Play, or → to step."
            )
            if not len(self.free):
                caption = say("Every unit is clamped, so there is nothing to infer. Click one to free it.")
            explanation, spotlight = Explanation((formula,), caption), Spotlight(levels=on)
        else:
            unit = int(self.free[part - 1])
            name = self.model.names[unit]
            position = say("sweep {n} · {name}", n=state.sweeps, name=name)
            update = (
                "Q(",
                Term(name, node=unit),
                " = 1)",
                EQUALS,
                *through_sigmoid(self.model, unit, self.model.means(on)),
            )
            caption = joined(
                say("Gibbs' formula, with each neighbour's mean in place of its value. It cannot lower the ELBO."),
                say("It was {old:.3f}.", old=float(before.on[self.document.selected, unit])),
            )
            explanation, spotlight = Explanation((update,), caption), unit_spotlight(self.model, unit, on)
        complete = state if before is None or part == self.parts else before
        total = self.total(complete) if len(state.on) > 1 else None
        reading = self.posteriors.reading(
            self._evidence(on), say("Q is a product over the free units."), self._remark(), total
        )
        picture = self.posteriors.comparison(say("mean field"), on, self.posteriors.product_shares(on), unit)
        return Frame(self.document, position, reading, explanation, spotlight, picture)
