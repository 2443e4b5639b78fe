"""Stochastic gradient variational inference on a Boltzmann machine."""

from dataclasses import replace
from functools import partial

from ...base.arrays import Ints
from ...base.messages import Message, say
from ...methods import sgvi
from ...methods.coordinate_ascent import Ascent
from ...runs.evidence import Mark
from ...runs.frame import Explanation, Frame, Spotlight
from ...runs.interventions import SetQ
from ...runs.result import Outcome
from ...studies.gradients import Scatter
from ..inference.climbing import Climbing, log_odds
from ..inference.posteriors import Terms
from ..model.machine import BoltzmannDocument
from .interventions import SetTemperature, SetUnit
from .mean_field import about_product
from .settings import SgviSettings
from .tempered import Inference, by_hand, factorised_terms


class Sgvi(Inference[Ascent[Climbing]]):
    step_name = say("gradient steps")
    step_limit = 2000
    endless = True

    def __init__(self, document: BoltzmannDocument, settings: SgviSettings, interactive: bool = True) -> None:
        super().__init__(document, settings, "sweep", interactive)

    def _log_z(self, temperature: float) -> float:
        partition = self.at(temperature).posteriors.partition
        return partition.final() if partition.quick else 0.0

    def start(self) -> Ascent[Climbing]:
        model, seed = self.document.model, self.document.seed
        return Ascent(
            Climbing.starting(model, self.clamps, self.rows, self.settings, seed, self._log_z(model.temperature))
        )

    def advance(self, state: Ascent[Climbing], steps: int) -> Ascent[Climbing]:
        return Ascent(state.q.improved(state.q.model, steps), state.sweeps + steps)

    def intervene(self, state: Ascent[Climbing], intervention: SetQ | SetUnit | SetTemperature) -> Ascent[Climbing]:
        q = state.q
        if isinstance(intervention, SetTemperature):
            temperature = intervention.temperature
            return replace(state, q=replace(q, model=self.at(temperature).model, log_z=self._log_z(temperature)))
        odds, (units, values) = q.climb.parameters[self.index].copy(), by_hand(intervention)
        odds[units] = log_odds(values)
        return replace(state, q=q.at(q.climb.placed(self.index, odds)))

    def terms(self, state: Ascent[Climbing], rows: Ints) -> Terms:
        return factorised_terms(state.q.model, state.q.on[rows])

    def temperature(self, state: Ascent[Climbing]) -> float:
        return state.q.model.temperature

    def q(self, state: Ascent[Climbing]) -> Climbing:
        return state.q

    def _sample(self, q: Climbing) -> sgvi.Sampled:
        return q.sample(self.index, self.rows[self.index, None], self.settings.estimator)

    def marks(self, before: Ascent[Climbing] | None, state: Ascent[Climbing], *, shown: bool) -> list[Mark]:
        if not shown:
            return super().marks(before, state, shown=shown)
        drawn = self._sample(state.q)
        terms = float(drawn.log_joints.mean()) + state.q.log_z, -float(drawn.log_qs.mean())
        return [Mark(0.0, self.shown(state), self.posteriors(state).mark(terms).elbo or 0.0, state.q.on[self.index])]

    def outcome(self, state: Ascent[Climbing]) -> Outcome:
        return self.posteriors(state).outcome(lambda: self.all_terms(state), lambda: state.q.on)

    def _name(self, unit: int) -> Message:
        return say("log odds of {unit}", unit=self.document.model.names[unit])

    def _scatter(self, q: Climbing, count: int) -> Scatter:
        names, truth = {unit: self._name(unit) for unit in self.free.tolist()}, q.true_gradient(self.index)
        sample, row = partial(q.sample, self.index), int(self.rows[self.index])
        return sgvi.scatter(sample, row, count, self.settings, ("score", "baseline"), truth, names)

    def _explain(self, before: Climbing | None, q: Climbing) -> Explanation:
        if not len(self.free):
            return sgvi.explain_idle(
                self.settings, "h", say("Every unit is clamped, so there is nothing to infer. Click one to free it.")
            )
        if before is None:
            return sgvi.explain_idle(
                self.settings, "h", say("Each step samples Q, and climbs the gradient that they give. Press Play.")
            )
        parameters = before.climb.parameters[self.index], q.climb.parameters[self.index]
        gradients = self._sample(before).gradients[0], before.true_gradient(self.index)
        return sgvi.explain_step(self.settings, "h", self._name, self.free, parameters, gradients)

    def frame(self, before: Ascent[Climbing] | None, state: Ascent[Climbing], part: int) -> Frame:
        on, posteriors = state.q.on[self.index], self.posteriors(state)
        terms = factorised_terms(state.q.model, on[None])
        reading = self.reading(state, terms, *about_product(state.q.model, self.clamps[self.index]))
        return Frame(
            posteriors.document,
            say("step {n}", n=state.sweeps) if state.sweeps else say("ready"),
            reading,
            self._explain(before.q if before else None, state.q),
            Spotlight(levels=on),
            self.at(self.temperature(state)).comparison(say("SGVI"), on),
            posteriors.problems(reading),
            subjects=replace(self.subjects(state), gradients=partial(self._scatter, state.q)),
        )
