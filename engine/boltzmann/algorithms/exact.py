"""Exact inference. A small posterior is revealed a configuration at a time, the most probable first."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

import numpy as np

from ...base.arrays import Floats, weighted_log
from ...base.messages import SILENCE, Message, from_log, joined, say
from ...model.settings import NoSettings
from ...runs.algorithm import Direct
from ...runs.evidence import Curve, Evidence, thinned
from ...runs.formulas import EQUALS, answer, cells_of, figure, log_figure
from ...runs.frame import Explanation, Formula, Frame, Reading, Spotlight, Term
from ...runs.result import Outcome
from ...runs.subject import Subjects
from ..explaining.comparing import Comparing
from ..explaining.narration import signed
from ..explaining.pictures import Comparison
from ..inference import workloads
from ..inference.clamped import Clamped
from ..inference.distributions import Posterior, Tallied, UnitQ
from ..inference.posteriors import Posteriors, Terms, rows_in_play
from ..inference.subject import Units
from ..model.machine import FREE, ON, BoltzmannDocument, bias_cell, link_cell
from ..sums.machine import configurations

MOST_TERMS = 9


def _terms(rows: Clamped) -> Terms:
    return float(rows.sums.log_totals.sum()) - rows.sums.entropy, rows.sums.entropy


class Exact(Direct):
    """While the sum is under way, Q is the posterior cut down to the configurations that have been added."""

    def __init__(self, document: BoltzmannDocument, settings: NoSettings, interactive: bool = True) -> None:
        self.document, self.model = document, document.model
        self.posteriors = posteriors = Posteriors(document, rows_in_play(document, interactive))
        offer = say("Gibbs sampling and mean field work at any size, and estimate log Z.")
        posteriors.every.require_summable(offer, posteriors.document.data, posteriors.rows)
        self.comparing, self.selected = Comparing(posteriors), posteriors.own.clamped
        self.count = 1 << len(posteriors.free)
        self.end = self.count + 1 if self.comparing.listable else 0
        self._sums = {"posterior": (say("The posterior: a sum over the free units"), self.selected)}
        self._sums["partition"] = say("Z: a sum over all units"), posteriors.partition.clamped
        if posteriors.unobserved:
            del self._sums["posterior"]
        self._growth: dict[str, Floats | None] = {}

    def outcome(self) -> Outcome:
        every = self.posteriors.every

        def method() -> list[dict[str, object]]:
            plans = dict.fromkeys((plan.method, round(2 ** (plan.doublings or 0)), plan.bytes) for plan in every.plans)
            return [dict(zip(("name", "terms", "bytes"), plan, strict=True)) for plan in plans]

        return self.posteriors.outcome(
            lambda: _terms(every),
            lambda: every.sums.on,
            pair_statistics=lambda: Posterior.of_summed(every).statistics().mean().pairs,
            methods=method,
        )

    def refine(self) -> bool:
        if not self._growth:
            self._growth = {
                key: workloads.growth(self.model, rows.clamps[0] == FREE) for key, (_, rows) in self._sums.items()
            }
            return True
        return not self.posteriors.unobserved and self.posteriors.partition.refine()

    @cached_property
    def _running(self) -> Floats:
        return np.logaddexp.accumulate(self.selected.log_weights[self.comparing.order])

    def _reading(self, terms: Terms, about_q: Message, remark: Message) -> Reading:
        every = self.posteriors.every
        return self.posteriors.reading(terms, about_q, remark, _terms(every) if len(every.clamps) > 1 else None)

    def _curve(self, added: int, ceiling: float) -> Curve:
        if not self.comparing.listable:
            whole = np.array([[0.0, ceiling, ceiling, 0.0], [1.0, ceiling, ceiling, 0.0]])
            return Curve(whole, say("summed at once"), (0.0, 1.0), whole)
        gaps, x = self._running[-1] - self._running, np.arange(1.0, self.count + 1)
        whole = thinned(np.column_stack([x, np.full(len(x), ceiling), ceiling - gaps, gaps]))
        return Curve(whole[whole[:, 0] <= added], say("configurations added"), (1.0, float(self.count)), whole)

    def _with_costs(self, picture: Comparison) -> Comparison:
        if picture.configurations is None and len(self.posteriors.free):
            picture = replace(picture, configurations=self.comparing.configurations(None, None))
        loads = (
            workloads.workload(title, rows.part, self._growth.get(key)) for key, (title, rows) in self._sums.items()
        )
        return replace(picture, workloads=tuple(loads))

    def frame(self, cursor: int) -> Frame:
        cursor, posteriors, comparing = self.approach(cursor), self.posteriors, self.comparing
        posteriors.own.final()
        about, remark = say("Q is the exact posterior."), say("Q equals the posterior, so there is no gap.")
        reading, picture = self._reading(_terms(self.selected), about, remark), comparing.comparison(SILENCE, None)
        ceiling = (reading.evidence and reading.evidence.log_evidence) or 0.0
        subjects: Subjects | None = self._subjects(lambda: Posterior.of_summed(self.selected))
        if cursor == self.end:
            position, explanation, spotlight = (
                say("finished"),
                self._conclusion(),
                Spotlight(levels=posteriors.exact_on),
            )
        elif cursor == 0:
            formula = ("p(v) = Σ", Term("h", "sub"), " ", Term(say("weight")), "(v, h) / Z")
            caption = say(
                "There are {n} configurations of the free units to add up. Press Play, or → to step.", n=self.count
            )
            position, explanation, spotlight = say("ready"), Explanation((formula,), caption), Spotlight()
            reading = self._reading(
                _terms(self.selected), say("There is no Q until a configuration is added."), SILENCE
            )
            reading, subjects = replace(reading, evidence=Evidence(ceiling, None, None, None)), None
        else:
            shares, added, bits = np.zeros(self.count), comparing.order[:cursor], configurations(len(posteriors.free))
            shares[added] = np.exp(self.selected.log_weights[added] - self._running[cursor - 1])
            on, current = np.tile((self.selected.clamps[0] == ON) * 1.0, (2, 1))
            on[posteriors.free], current[posteriors.free] = shares @ bits, bits[added[-1]]
            position, explanation = say("{n} of {count}", n=cursor, count=self.count), self._addition(cursor, current)
            spotlight = Spotlight(cells=cells_of(explanation.formulas), levels=current)
            reading = self._so_far(cursor, shares)
            subjects = self._subjects(lambda: Tallied(self.model, self.selected.clamps, on[None], {0: shares}))
            picture = comparing.comparison(say("so far"), on, shares, current=bits[added[-1]] > 0)
        picture, problems = self._with_costs(picture), posteriors.problems(reading)
        curve = self._curve(cursor, ceiling)
        return Frame(
            self.document,
            position,
            reading,
            explanation,
            spotlight,
            picture,
            problems,
            curve,
            cursor,
            subjects=subjects,
        )

    @cached_property
    def _every_row(self) -> Posterior:
        rows = Clamped(self.model, self.model.clamps(self.document.data))
        rows.require_summable(SILENCE, self.document.data)
        return Posterior.of_summed(rows)

    def _subjects(self, shown: Callable[[], UnitQ]) -> Subjects:
        partition = self.posteriors.partition
        return Subjects(
            lambda: Units(self.model, shown(), [self.document.selected], partition),
            lambda: Units(self.model, self._every_row, range(len(self.document.data)), partition),
        )

    def _so_far(self, cursor: int, shares: Floats) -> Reading:
        terms = float(shares @ self.selected.log_weights), -weighted_log(shares, shares)
        held = float(np.exp(self._running[cursor - 1] - self._running[-1]))
        about = say("Q is the posterior cut down to the configurations added so far.")
        return self._reading(terms, about, say("They hold {share:share} of the posterior.", share=held))

    def _addition(self, cursor: int, on: Floats) -> Explanation:
        model, values = self.model, self.model.means(on)
        terms = [(model.offset, None)] + [
            (model.bias[unit] * value, bias_cell(unit)) for unit, value in enumerate(values)
        ]
        products = model.weights * values[model.links].prod(axis=1)
        active = [term for term in terms if term[0]] + [
            (products[link], link_cell(*model.links[link])) for link in np.flatnonzero(products)[:MOST_TERMS]
        ]
        log_weight, shown = self.selected.log_weights[self.comparing.order[cursor - 1]], active[:MOST_TERMS]
        pieces: list[Term | str] = [figure(shown[0][0], cell=shown[0][1])] if shown else ["0"]
        for value, cell in shown[1:]:
            pieces += [signed(value), figure(abs(value), cell=cell)]
        if left_out := sum(term[0] != 0 for term in terms) + np.count_nonzero(products) - len(shown):
            rest = log_weight * model.temperature - sum(value for value, _ in shown)
            pieces += [signed(rest), figure(abs(rest)), Term(say("from {n} more", n=int(left_out)), "sub")]
        if model.temperature != 1:
            pieces = ["(", *pieces, ") / ", figure(model.temperature)]
        label = self.comparing.label(on[self.posteriors.free])
        formula = (
            Term(say("weight")),
            f"({label})",
            EQUALS,
            "exp( ",
            *pieces,
            " )",
            EQUALS,
            answer(from_log(log_weight)),
        )
        caption = say(
            "Each bias and link adds its number × its units' values. The weights so far sum to {total}.",
            total=from_log(self._running[cursor - 1]),
        )
        return Explanation((formula,), caption)

    def _conclusion(self) -> Explanation:
        log_total, partition, plan = self.posteriors.own.final(), self.posteriors.partition, self.selected.plans[0]
        summed: Formula = ("Σ", Term("h", "sub"), " ", Term(say("weight")), "(v, h)")
        caption = say(
            "All {n} configurations of the free units are added up. Each further unit doubles the work.", n=self.count
        )
        if not self.comparing.listable:
            caption = joined(
                say("{method}: {about}.", method=plan.name, about=plan.about),
                say(
                    "{terms} terms cover all {count} configurations.",
                    terms=from_log((plan.doublings or 0) * np.log(2), 3),
                    count=from_log(len(self.posteriors.free) * np.log(2), 3),
                ),
            )
        if (log_z := partition.known) is None or self.posteriors.unobserved:
            name = "Z" if self.posteriors.unobserved else "Z·p(v)"
            return Explanation(((name, EQUALS, *summed, EQUALS, answer(from_log(log_total))),), caption)
        equals = EQUALS if partition.exact else " ≈ "
        formula = ("p(v)", EQUALS, *summed, " / Z", equals, log_figure(log_total), " / ", log_figure(log_z), EQUALS,
                   answer(from_log(log_total - log_z)))  # fmt: skip
        return Explanation((formula,), caption)
