"""Exact inference by enumeration, revealed a configuration at a time."""

from functools import cached_property

import numpy as np

from ..arrays import Floats, weighted_log
from ..document import CannotRun, Problem
from ..messages import SILENCE, from_log, say
from ..runs.algorithm import Direct
from ..runs.evidence import Curve, Evidence, thinned
from ..runs.formulas import EQUALS, answer, cells_of, figure, log_figure
from ..runs.frame import Explanation, Formula, Frame, Reading, Spotlight, Term
from ..runs.result import Outcome
from ..settings import NoSettings
from .enumeration import MOST_SUMMED_UNITS
from .model import FREE, ON, BoltzmannDocument, bias_cell, link_cell
from .narration import signed
from .posteriors import Posteriors

MOST_TERMS = 9


class Exact(Direct):
    """While the sum is under way, Q is the posterior cut down to the configurations that have been added."""

    def __init__(self, document: BoltzmannDocument, settings: NoSettings) -> None:
        self.document, self.model = document, document.model
        self.posteriors = Posteriors(document)
        free_counts = (self.posteriors.clamps == FREE).sum(axis=1)
        if free_counts.max() > MOST_SUMMED_UNITS:
            message = say(
                "Row {row} has {n} free units, and exact sums stop at {most}. Use Gibbs sampling or mean field.",
                row=int(free_counts.argmax()) + 1,
                n=int(free_counts.max()),
                most=MOST_SUMMED_UNITS,
            )
            raise CannotRun(Problem("error", message))
        self.count = 1 << len(self.posteriors.free)
        self.end = self.count + 1 if self.posteriors.listable else 0

    def outcome(self) -> Outcome:
        sums = [self.posteriors.row(row).sums for row in range(len(self.document.data))]
        entropy = sum(row.entropy for row in sums)
        evidence = self.posteriors.total(sum(row.log_total for row in sums) - entropy, entropy)
        return self.posteriors.outcome(evidence, np.array([row.on for row in sums]))

    @cached_property
    def _total(self) -> Evidence | None:
        return self.outcome().evidence() if len(self.document.data) > 1 else None

    @cached_property
    def _running(self) -> Floats:
        return np.logaddexp.accumulate(self.posteriors.selected.log_weights)

    def _curve(self, added: int, final: Evidence) -> Curve:
        ceiling = final.log_evidence or 0.0
        gaps = self._running[-1] - self._running if self.posteriors.listable else np.zeros(2)
        x = np.linspace(1, self.count, len(gaps))
        whole = thinned(np.column_stack([x, np.full(len(x), ceiling), ceiling - gaps, gaps]))
        return Curve(whole[whole[:, 0] <= added], say("configurations added"), (1.0, max(self.count, 2.0)), whole)

    def frame(self, cursor: int) -> Frame:
        cursor, posteriors = self.approach(cursor), self.posteriors
        sums = posteriors.selected.sums
        final = posteriors.shown(sums.log_total - sums.entropy, sums.entropy)
        picture = posteriors.comparison(SILENCE, None, None)
        if cursor == self.end:
            position, explanation, spotlight = say("finished"), self._conclusion(), Spotlight(levels=sums.on)
            about, remark = say("Q is the exact posterior."), say("Q equals the posterior, so there is no gap.")
            reading = posteriors.reading(final, about, remark, self._total)
        elif cursor == 0:
            formula = ("p(v) = Σ", Term("h", "sub"), " ", Term(say("weight")), "(v, h) / Z")
            caption = say(
                "There are {n} configurations of the free units to add up. Press Play, or → to step.", n=self.count
            )
            position, explanation, spotlight = say("ready"), Explanation((formula,), caption), Spotlight()
            unknown = Evidence(final.log_evidence, None, None, None)
            reading = posteriors.reading(
                unknown, say("There is no Q until a configuration is added."), SILENCE, self._total
            )
        else:
            shares = np.zeros(self.count)
            shares[:cursor] = np.exp(posteriors.selected.log_weights[:cursor] - self._running[cursor - 1])
            on, current = sums.on.copy(), (posteriors.selected.clamps == ON) * 1.0
            on[posteriors.free], current[posteriors.free] = shares @ posteriors.bits, posteriors.bits[cursor - 1]
            position, explanation = say("{n} of {count}", n=cursor, count=self.count), self._addition(cursor, current)
            spotlight, reading = Spotlight(cells=cells_of(explanation.formulas), levels=current), self._so_far(shares)
            picture = posteriors.comparison(say("so far"), on, shares, current=cursor - 1)
        curve = self._curve(self.count if cursor == self.end else cursor, final)
        return Frame(self.document, position, reading, explanation, spotlight, picture, curve=curve, cursor=cursor)

    def _so_far(self, shares: Floats) -> Reading:
        evidence = self.posteriors.shown(
            float(shares @ self.posteriors.selected.log_weights), -weighted_log(shares, shares)
        )
        remark = say("They hold {share:share} of the posterior.", share=float(np.exp(-(evidence.kl or 0.0))))
        about = say("Q is the posterior cut down to the configurations added so far.")
        return self.posteriors.reading(evidence, about, remark, self._total)

    def _addition(self, cursor: int, on: Floats) -> Explanation:
        model, values = self.model, self.model.means(on)
        terms = [(model.offset, None)] + [
            (model.bias[unit] * value, bias_cell(unit)) for unit, value in enumerate(values)
        ]
        products = model.weights * values[model.links].prod(axis=1)
        active = [term for term in terms if term[0]] + [
            (products[link], link_cell(*model.links[link])) for link in np.flatnonzero(products)[:MOST_TERMS]
        ]
        log_weight, shown = self.posteriors.selected.log_weights[cursor - 1], active[:MOST_TERMS]
        pieces: list[Term | str] = [figure(shown[0][0], cell=shown[0][1])] if shown else ["0"]
        for value, cell in shown[1:]:
            pieces += [signed(value), figure(abs(value), cell=cell)]
        if left_out := sum(term[0] != 0 for term in terms) + np.count_nonzero(products) - len(shown):
            rest = log_weight - sum(value for value, _ in shown)
            pieces += [signed(rest), figure(abs(rest)), Term(say("from {n} more", n=int(left_out)), "sub")]
        formula = (
            Term(say("weight")),
            f"({self.posteriors.label(cursor - 1)})",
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
        log_total, log_z = self.posteriors.selected.sums.log_total, self.posteriors.log_partition
        summed: Formula = ("Σ", Term("h", "sub"), " ", Term(say("weight")), "(v, h)")
        caption = say(
            "All {n} configurations of the free units are added up. Each further unit doubles the work.", n=self.count
        )
        if log_z is None or self.posteriors.unobserved:
            name = "Z" if self.posteriors.unobserved else "Z·p(v)"
            return Explanation(((name, EQUALS, *summed, EQUALS, answer(from_log(log_total))),), caption)
        formula = ("p(v)", EQUALS, *summed, " / Z", EQUALS, log_figure(log_total), " / ", log_figure(log_z), EQUALS,
                   answer(from_log(log_total - log_z)))  # fmt: skip
        return Explanation((formula,), caption)
