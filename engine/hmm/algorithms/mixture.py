"""Inference in a mixture, an item at a time: soft responsibilities, or the best component alone."""

from functools import cached_property

import numpy as np

from ...base.arrays import log, log_sum
from ...base.messages import Message, joined, number, say
from ...model import terms
from ...model.settings import NoSettings
from ...runs.formulas import EQUALS, TIMES, answer, cells_of
from ...runs.frame import Explanation, Formula, Frame, Spotlight, Term
from ...runs.result import Outcome
from ..explaining.narration import sum_of
from ..explaining.pictures import Heat, Layer, Trellis
from ..inference.distributions import BestPath, one_hot
from ..inference.lattice import PrefixEvidence
from ..model.hmm import HmmDocument
from .table_run import TableRun, decoded_outcome, exact_outcome


class Responsibilities(TableRun):
    def __init__(self, document: HmmDocument, settings: NoSettings) -> None:
        super().__init__(document, settings)
        self.end = self.steps

    def outcome(self) -> Outcome:
        return exact_outcome(self.document)

    def prefix_evidence(self) -> PrefixEvidence:
        log_evidence, entropy = self.lattice.prefixes.T
        return PrefixEvidence(log_evidence, log_evidence - entropy, entropy)

    def describe_q(self, seen: int) -> tuple[Message, Message]:
        about = say(
            "Q shares each item among the components, as the posterior does; v is {v}.", v=self.describe_v(seen)
        )
        return about, say("Q equals the posterior, so there is no gap.")

    @cached_property
    def layer(self) -> Layer:
        meaning = say("responsibility p(component | item)")
        return Layer("", meaning, self.lattice.smoothed, meaning)

    def frame(self, cursor: int) -> Frame:
        cursor = self.approach(cursor)
        if not cursor:
            formula: Formula = ("r(k) = p(k) × p(v | k) / Σ", Term("j", "sub"), " p(j) × p(v | j)")
            caption = say("Items are independent, so Bayes' rule settles each alone. Press Play, or → to step.")
            return self.make_frame(
                0, 0, say("ready"), Explanation((formula,), caption), Spotlight(), Trellis(self.layer, 0)
            )
        item, tell = cursor - 1, self.narrator
        logs = log(self.model.start) + self.lattice.log_emitted(item)
        best = int(logs.argmax())

        def term(state: int) -> Formula:
            return (tell.start(state), TIMES, tell.emitted(item, state))

        time = terms.time(self.document.data, self.document.selected, item)
        share = float(np.exp(logs[best] - log_sum(logs)))
        formula = (
            *tell.cell("r", item, best),
            EQUALS,
            *term(best),
            " / ( ",
            *sum_of(logs, np.arange(self.states), term),
            " )",
            EQUALS,
            answer(number(share)),
        )
        caption = say(
            "{state} explains {item} ({value}) best, with {share:share} of the responsibility.",
            state=self.model.names[best],
            item=tell.when(item) if time else say("item {n}", n=cursor),
            value=tell.observation(item),
            share=share,
        )
        explanation = Explanation((formula,), joined(caption, tell.about_emission(item, best)))
        spotlight = Spotlight(best, frozenset({best}), cells_of([term(best)]))
        picture = Trellis(self.layer, cursor * self.states, focus=(item, best))
        position = say("item {n} of {count}", n=cursor, count=self.steps)
        if time:
            position = say("{time} (item {n})", time=tell.when(item), n=cursor)
        return self.make_frame(cursor, cursor, position, explanation, spotlight, picture)


class BestComponent(Responsibilities):
    kind = BestPath

    def outcome(self) -> Outcome:
        return decoded_outcome(self.document)

    def prefix_evidence(self) -> PrefixEvidence:
        best = self.lattice.decoded.log_delta.max(axis=1)
        return PrefixEvidence(self.lattice.prefixes[:, 0], best, np.zeros(self.steps))

    def describe_q(self, seen: int) -> tuple[Message, Message]:
        about = say("Q gives each item wholly to its best component; v is {v}.", v=self.describe_v(seen))
        return about, say("The gap grows at items that the components share.")

    @cached_property
    def layer(self) -> Layer:
        meaning = say("1 for the best component")
        return Layer("", meaning, Heat.of(one_hot(self.lattice.decoded.path, self.states)), meaning)
