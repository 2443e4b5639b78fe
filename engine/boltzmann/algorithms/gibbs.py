"""Gibbs sampling: each free unit in turn is redrawn from its exact conditional."""

from dataclasses import replace
from functools import cache, lru_cache

import numpy as np

from ...base.arrays import Floats, Ints
from ...base.messages import SILENCE, Message, joined, say
from ...compiled.entropy import entropy_of
from ...methods.mixing import Mixing
from ...model.document import Problem
from ...runs.frame import Explanation, Frame, Reading, Spotlight
from ...runs.result import Outcome
from ..explaining.narration import conditional, general_conditional
from ..explaining.pictures import Chains, Comparison
from ..inference.chains import RECENT_SWEEPS, Sampler, Samples
from ..inference.distributions import Tallied
from ..inference.mixing import Judge
from ..inference.posteriors import Terms
from ..inference.sweeps import log_weights
from ..kernels import ordered
from ..model.machine import FREE, Boltzmann, BoltzmannDocument
from .interventions import SetTemperature, SetUnit
from .settings import GibbsSettings
from .tempered import Inference, factorised_terms

RASTER_CHAINS = 4
NORMAL_95 = 1.96


class Gibbs(Inference[Samples]):
    step_limit = 10_000
    endless = True
    looks_back = False

    def __init__(self, document: BoltzmannDocument, settings: GibbsSettings, interactive: bool = True) -> None:
        super().__init__(document, settings, settings.step, interactive)
        self.chains, self.step_limit = settings.chains, self.step_limit + settings.burn_in
        self.sampler = Sampler(self.clamps, self.rows, self.index, settings, document.seed)
        self._judge = lru_cache(4)(lambda temperature: Judge(self.at(temperature).posteriors, self.sampler))
        # All the frames within a sweep show the same samples, which are judged again once the exact sum has arrived.
        self._judged = lru_cache(2)(lambda state, _summed: self._judge(state.temperature).verdicts(state))

    def _model(self, state: Samples) -> Boltzmann:
        return self.posteriors(state).model

    def start(self) -> Samples:
        return self.sampler.start(self.document.model)

    def advance(self, state: Samples, steps: int) -> Samples:
        return self.sampler.advance(self._model(state), state, steps)

    def overwrite(self, state: Samples, steps: int) -> Samples:
        return self.sampler.overwrite(self._model(state), state, steps)

    def intervene(self, state: Samples, intervention: SetUnit | SetTemperature) -> Samples:
        """The counts restart, since the earlier samples no longer lead to these states, or are of another model."""
        model, on = self._model(state), self.sampler.standing(state)
        if isinstance(intervention, SetTemperature):
            model = self.at(intervention.temperature).model
        else:
            on[self.index, :, intervention.unit] = intervention.on
        recent = state.trace.recent.copy()
        recent[:, :, -1] *= state.temperature / model.temperature
        return self.sampler.restarted(model, on.reshape(-1, on.shape[2]), state.sweeps, recent)

    def terms(self, state: Samples, rows: Ints) -> Terms:
        binned = self.sampler.bins[rows] > 0
        log_weight = entropy = 0.0
        if not binned.all():
            log_weight, entropy = factorised_terms(self._model(state), self.sampler.marginals(state, rows[~binned]))
        for row in rows[binned].tolist():
            shares = self.sampler.histogram(state, row)
            log_weight += float(shares @ self.posteriors(state).row(row).log_weights)
            entropy += entropy_of(shares)
        return log_weight, entropy

    def temperature(self, state: Samples) -> float:
        return state.temperature

    def q(self, state: Samples) -> Tallied:
        histograms = {row: self.sampler.histogram(state, row) for row in np.flatnonzero(self.sampler.bins).tolist()}
        on = self.sampler.marginals(state, np.arange(len(self.clamps)))
        return Tallied(self._model(state), self.clamps, on, histograms)

    def _on(self, state: Samples) -> Floats:
        return self.sampler.marginals(state, np.array([self.index]))[0]

    def _verdicts(self, state: Samples) -> tuple[Mixing, Mixing]:
        """For the selected row, and for the worst."""
        return self._judged(state, self.posteriors(state).exact_on is not None)

    def outcome(self, state: Samples) -> Outcome:
        posteriors, rows = self.posteriors(state), np.arange(len(self.clamps))

        @cache
        def judged() -> Mixing:
            if posteriors.own.exact:
                posteriors.own.final()
            return self._verdicts(state)[1]

        def diagnostics() -> dict[str, object]:
            found, names = judged(), self.document.model.names
            if found.errors is None:
                return found.summary({})
            free = np.flatnonzero(self.clamps[np.searchsorted(self.rows, found.row)] == FREE)
            return found.summary({names[unit]: float(found.errors[unit]) for unit in free})

        def problems() -> list[Problem]:
            return outcome.problems() + judged().problems()

        outcome = posteriors.outcome(
            lambda: self.all_terms(state), lambda: self.sampler.marginals(state, rows), diagnostics=diagnostics
        )
        return replace(outcome, problems=problems)

    def _reading(self, state: Samples, found: Mixing) -> Reading:
        if not self.sampler.bins[self.index]:
            about = say("Q is the product of the sampled marginals: the gap does not measure mixing.")
        elif state.counted > 0:
            about = say("Q is the histogram of the {n} samples so far.", n=state.counted * self.chains)
        else:
            about = say("Q is the histogram of where the chains stand.")
        remark = SILENCE
        if found.distance is not None:
            remark = say("The sampled marginals are within {error:.2g} of the exact ones.", error=found.distance)
        return self.reading(state, self.terms(state, np.array([self.index])), about, remark)

    def frame(self, before: Samples | None, state: Samples, part: int) -> Frame:
        model, lead = self._model(state), self.sampler.lead
        complete = state if before is None or part == self.parts else before
        standing, unit = state.walkers.values[lead : lead + min(self.chains, RASTER_CHAINS)].copy(), None
        values = standing[0]
        if before is None or not len(self.free):
            position = say("sweep {n}", n=state.sweeps) if state.sweeps else say("ready")
            explanation = Explanation((general_conditional(model),), self._at_rest(state))
            spotlight = Spotlight(levels=(values == 1) * 1.0)
        else:
            unit = int(self.free[self.visited(part) - 1])
            standing[:, unit + 1 :] = before.walkers.values[lead : lead + len(standing), unit + 1 :]
            position = self.position(state.sweeps, unit)
            explanation = self._conditional(model, unit, values, before.sweeps)
            spotlight = self.spotlight(unit, (values == 1) * 1.0)
        found, worst = self._verdicts(complete)
        comparison = self.at(state.temperature).comparison(
            say("Gibbs"),
            self._on(complete),
            self.sampler.histogram(complete, self.index) if self.sampler.bins[self.index] else None,
            unit=unit if self.by_unit else None,
            current=values[self.free] == 1,
            errors=None if found.errors is None else NORMAL_95 * found.errors[self.sampler.traced],
        )
        reading, posteriors = self._reading(complete, found), self.posteriors(state)
        picture = self._picture(state, unit, comparison, found, worst, standing)
        problems = posteriors.problems(reading)
        return Frame(
            posteriors.document,
            position,
            reading,
            explanation,
            spotlight,
            picture,
            problems,
            subjects=self.subjects(complete),
        )

    def _picture(
        self, state: Samples, unit: int | None, comparison: Comparison, found: Mixing, worst: Mixing, standing: Floats
    ) -> Chains:
        sweeps, traced = np.arange(max(0, state.sweeps - RECENT_SWEEPS), state.sweeps), self.sampler.traced
        recent = state.trace.recent[:RASTER_CHAINS, sweeps % RECENT_SWEEPS]
        raster = recent[:, :, :-2].astype(np.int8)
        if unit is not None:
            raster[:, -1, traced > unit] = -1
        note = joined(
            *[say("{n} of {count} chains", n=RASTER_CHAINS, count=self.chains)] * (self.chains > RASTER_CHAINS),
            comparison.units.note,
            separator=" · ",
        )
        first, counted_from = state.sweeps - len(sweeps) + 1, state.sweeps - state.counted + 1
        energies = -state.temperature * recent[:, :, -1]
        return Chains(raster, first, traced, comparison, note, energies, counted_from, found, worst, standing > 0.5)

    def _at_rest(self, state: Samples) -> Message:
        if not len(self.free):
            return say("Every unit is clamped, so there is nothing to sample. Click one to free it.")
        if state.sweeps:
            return say("The chains go on from here after your change, and the counts start again.")
        return say("The chains start at random, and redraw each free unit in turn. Press Play, or → to step.")

    def _conditional(self, model: Boltzmann, unit: int, values: Floats, sweep: int) -> Explanation:
        draws, both = np.empty(unit + 1), np.tile(values, (2, 1))
        ordered.draws(self.document.seed, self.document.selected * self.chains, sweep, draws)
        both[:, unit] = 1.0, model.low
        return conditional(model, unit, values, log_weights(model, both), float(draws[unit]))
