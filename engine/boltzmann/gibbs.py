"""Gibbs sampling: each free unit in turn is redrawn from its exact conditional."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints, Value, weighted_log
from ..document import CannotRun, Problem
from ..messages import SILENCE, Message, joined, number, say
from ..runs.algorithm import Iterative
from ..runs.evidence import Evidence
from ..runs.formulas import EQUALS, answer, log_figure
from ..runs.frame import Explanation, Formula, Frame, Reading, Spotlight, Term
from ..runs.progress import pulse
from ..runs.result import Outcome
from . import kernels
from .kernels import Tallies
from .model import FREE, ON, BoltzmannDocument
from .narration import log_odds, probability_text, through_sigmoid, unit_spotlight
from .pictures import Chains
from .posteriors import MOST_LISTED_UNITS, Posteriors, factorised_terms, fields_of, log_weights, work_per_call
from .settings import GibbsSettings, SetUnit

RASTER_CHAINS, RASTER_SWEEPS, RASTER_UNITS = 4, 400, 64
MOST_HISTOGRAM_BINS = 1 << 22
MOST_CHAIN_VALUES = 1 << 26


@dataclass(frozen=True, eq=False)
class Samples(Value):
    sweeps: int
    counted: int
    """The sweeps in the tallies. While it is 0, they count the chains as they stand."""
    values: Floats
    """All rows' chains × units."""
    fields: Floats
    tallies: Tallies


class Gibbs(Iterative[Samples]):
    step_name = say("sweeps")
    step_limit = 10_000
    endless = True

    def __init__(self, document: BoltzmannDocument, settings: GibbsSettings) -> None:
        self.document, self.model, self.chains = document, document.model, settings.chains
        self.posteriors = Posteriors(document)
        self.clamps, self.free = self.posteriors.clamps, self.posteriors.free
        if self.clamps.size * self.chains > MOST_CHAIN_VALUES:
            message = say("Rows × chains × units may be at most {most}. Use fewer chains.", most=MOST_CHAIN_VALUES)
            raise CannotRun(Problem("error", message))
        self.parts, self.lead = max(1, len(self.free)), document.selected * self.chains
        free_counts = (self.clamps == FREE).sum(axis=1)
        sizes = np.where(free_counts <= MOST_LISTED_UNITS, 1 << np.minimum(free_counts, MOST_LISTED_UNITS), 0)
        self.bins = sizes * (sizes.sum() <= MOST_HISTOGRAM_BINS)
        self.bin_starts = np.where(self.bins > 0, self.bins.cumsum() - self.bins, -1)

    def start(self) -> Samples:
        clamps = np.repeat(self.clamps, self.chains, axis=0)
        scattered = np.random.default_rng(self.document.seed).random(clamps.shape) < 0.5
        raster = np.zeros((min(self.chains, RASTER_CHAINS), RASTER_SWEEPS, min(len(self.free), RASTER_UNITS)), np.int8)
        return self._standing(0, self.model.means(np.where(clamps == FREE, scattered, clamps == ON) * 1.0), raster)

    def _standing(self, sweeps: int, values: Floats, raster: Ints) -> Samples:
        on = (values == 1).reshape(len(self.clamps), self.chains, -1)
        histogram = np.zeros(self.bins.sum(), np.int64)
        for row in np.flatnonzero(self.bins):
            bits = on[row][:, self.clamps[row] == FREE]
            np.add.at(histogram, self.bin_starts[row] + bits @ (1 << np.arange(bits.shape[1])[::-1]), 1)
        tallies = Tallies(on.sum(axis=1, dtype=np.int64), histogram, self.bin_starts, raster)
        return Samples(sweeps, 0, values, fields_of(self.model, values), tallies)

    def advance(self, state: Samples, steps: int) -> Samples:
        values, fields, (on, histogram, starts, raster) = state.values.copy(), state.fields.copy(), state.tallies
        carried = int(state.counted > 0)
        tallies = Tallies(on * carried, histogram * carried, starts, raster.copy())
        work = work_per_call(self.model)
        sweeps_per_call = max(1, work // len(values))
        for done in range(0, steps, sweeps_per_call):
            for begin in range(0, len(values), work):
                pulse()
                kernels.gibbs_sweeps(
                    self.model.neighbours,
                    self.model.low,
                    self.clamps,
                    self.document.seed,
                    state.sweeps + done,
                    min(sweeps_per_call, steps - done),
                    begin,
                    min(begin + work, len(values)),
                    values,
                    fields,
                    tallies,
                    self.document.selected,
                )
        return Samples(state.sweeps + steps, state.counted + steps, values, fields, tallies)

    def intervene(self, state: Samples, intervention: SetUnit) -> Samples:
        """The counts restart, since the earlier samples no longer lead to these states."""
        values = state.values.copy()
        values[self.lead : self.lead + self.chains, intervention.unit] = 1.0 if intervention.on else self.model.low
        return self._standing(state.sweeps, values, state.tallies.raster)

    def _on(self, state: Samples, rows: slice | Ints) -> Floats:
        clamps = self.clamps[rows]
        return np.where(clamps == FREE, state.tallies.on[rows] / (max(state.counted, 1) * self.chains), clamps == ON)

    def _shares(self, state: Samples, row: int) -> Floats:
        counts = state.tallies.histogram[self.bin_starts[row] :][: self.bins[row]]
        return counts / counts.sum()

    def _terms(self, state: Samples, rows: Ints) -> tuple[float, float]:
        log_weight, entropy = factorised_terms(self.model, self._on(state, rows[self.bins[rows] == 0]))
        for row in rows[self.bins[rows] > 0].tolist():
            shares = self._shares(state, row)
            log_weight += float(shares @ self.posteriors.row(row).log_weights)
            entropy -= weighted_log(shares, shares)
        return log_weight, entropy

    def total(self, state: Samples) -> Evidence:
        return self.posteriors.total(*self._terms(state, np.arange(len(self.clamps))))

    def shown(self, state: Samples) -> Evidence:
        return self.posteriors.shown(*self._terms(state, np.array([self.document.selected])))

    def outcome(self, state: Samples) -> Outcome:
        return self.posteriors.outcome(self.total(state), self._on(state, slice(None)))

    def _reading(self, state: Samples, on: Floats) -> Reading:
        if not self.bins[self.document.selected]:
            about = say("Q is the product of the sampled marginals, so the gap measures that, not the mixing.")
        elif state.counted:
            about = say("Q is the histogram of the {n} samples so far.", n=state.counted * self.chains)
        else:
            about = say("Q is the histogram of where the chains stand.")
        remark, exact = SILENCE, self.posteriors.selected
        if exact.summable:
            error = float(np.abs(on - exact.sums.on).max())
            remark = say("The sampled marginals are within {error:.2g} of the exact ones.", error=error)
        total = self.total(state) if len(self.clamps) > 1 else None
        return self.posteriors.reading(self.shown(state), about, remark, total)

    def frame(self, before: Samples | None, state: Samples, part: int) -> Frame:
        row, values = self.document.selected, state.values[self.lead].copy()
        complete = state if before is None or part == self.parts else before
        unit = None
        if before is None or not len(self.free):
            position = say("sweep {n}", n=state.sweeps) if state.sweeps else say("ready")
            explanation, spotlight = self._resting(state), Spotlight(levels=(values == 1) * 1.0)
        else:
            unit = int(self.free[part - 1])
            values[unit + 1 :] = before.values[self.lead, unit + 1 :]
            position = say("sweep {n} · {name}", n=state.sweeps, name=self.model.names[unit])
            explanation = self._conditional(unit, values, before.sweeps)
            spotlight = unit_spotlight(self.model, unit, (values == 1) * 1.0)
        on = self._on(complete, slice(row, row + 1))[0]
        shares = self._shares(complete, row) if self.bins[row] else None
        current = int("0" + "".join(str(int(bit)) for bit in values[self.free[:MOST_LISTED_UNITS]] == 1), 2)
        comparison = self.posteriors.comparison(say("Gibbs"), on, shares, unit, current)
        sweeps = np.arange(max(0, state.sweeps - RASTER_SWEEPS), state.sweeps)
        raster = state.tallies.raster[:, sweeps % RASTER_SWEEPS]
        if unit is not None:
            raster[:, -1, part:] = -1
        picture = Chains(raster, state.sweeps - len(sweeps) + 1, self.free[:RASTER_UNITS], comparison, self._left_out())
        return Frame(self.document, position, self._reading(complete, on), explanation, spotlight, picture)

    def _left_out(self) -> Message:
        chains = say("{n} of {count} chains", n=RASTER_CHAINS, count=self.chains)
        units = say("the first {n} of {count} free units", n=RASTER_UNITS, count=len(self.free))
        return joined(
            *[chains] * (self.chains > RASTER_CHAINS), *[units] * (len(self.free) > RASTER_UNITS), separator=", "
        )

    def _resting(self, state: Samples) -> Explanation:
        formula: Formula = (
            "p(h",
            Term("j", "sub"),
            " = 1 | ",
            Term(say("the rest")),
            ") = σ( ",
            *["2×("] * bool(self.model.low),
            "b",
            Term("j", "sub"),
            " + Σ",
            Term("i", "sub"),
            " w",
            Term("ij", "sub"),
            " x",
            Term("i", "sub"),
            *[")"] * bool(self.model.low),
            " )",
        )
        if not len(self.free):
            return Explanation(
                (formula,), say("Every unit is clamped, so there is nothing to sample. Click one to free it.")
            )
        if state.sweeps:
            return Explanation((formula,), say("You set a unit by hand, so the counts start again from here."))
        return Explanation(
            (formula,), say("The chains start at random, and redraw each free unit in turn. Press Play, or → to step.")
        )

    def _conditional(self, unit: int, values: Floats, sweep: int) -> Explanation:
        model, name = self.model, self.model.names[unit]
        odds, draws = log_odds(model, unit, values), np.empty(len(values))
        kernels.draws(self.document.seed, self.lead, sweep, draws)
        both = np.tile(values, (2, 1))
        both[:, unit] = 1.0, model.low
        on, off = map(log_figure, log_weights(model, both))
        sigmoid: Formula = ("p(", Term(name, node=unit), " = 1 | ", Term(say("the rest")), ")", EQUALS,
                            *through_sigmoid(model, unit, values))  # fmt: skip
        ratio: Formula = (
            Term(say("joint with it on / (on + off)")),
            EQUALS,
            "(",
            on,
            "/Z) / (",
            on,
            "/Z + ",
            off,
            "/Z)",
            EQUALS,
            answer(probability_text(odds)),
        )
        draw = number(draws[unit], ".4f")
        if values[unit] == 1:
            result = say("Chain 1 draws {draw}, which is below that, so {name} is on.", draw=draw, name=name)
        else:
            result = say("Chain 1 draws {draw}, which is not below that, so {name} is off.", draw=draw, name=name)
        return Explanation((sigmoid, ratio), joined(say("Z cancels, so only the neighbours matter."), result))
