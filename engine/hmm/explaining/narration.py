"""The terms and phrases that formulas about one sequence share."""

from collections.abc import Callable

import numpy as np

from ...base.arrays import Floats, Ints, log_sum
from ...base.messages import SILENCE, Message, from_log, say
from ...data.columns import missing
from ...data.sequences import Sequences
from ...model import terms
from ...model.document import Cell
from ...runs.formulas import MOST_TERMS, PLUS, TIMES, figure, indexed, log_figure, separated
from ...runs.frame import Formula, Term
from ..kernels.chain import Chain
from ..model.hmm import Hmm
from .pictures import Edge, Route

LONGEST_SPELLED_PATH = 10


class Narrator:
    def __init__(self, model: Hmm, sequence: Sequences, chain: Chain) -> None:
        self.model, self.values, self.chain = model, sequence.values, chain
        self._sequence = sequence
        self.pins = {pin.step: pin.state for pin in sequence.pins}

    def name(self, state: int) -> Term:
        return Term(self.model.names[state], node=int(state))

    def cell(self, symbol: str, step: int, state: int) -> Formula:
        return (*indexed(symbol, step + 1), "(", self.name(state), ")")

    def start(self, state: int) -> Term:
        return figure(self.model.start[state], cell=Cell("start", 0, state))

    def move(self, source: int, target: int) -> Term:
        if self.model.transition is None:
            return self.start(target)
        return figure(self.model.transition[source, target], cell=Cell("transition", int(source), int(target)))

    def end(self, state: int) -> Formula:
        """The end state's factor, after a multiplication sign; or nothing."""
        if self.model.end is None:
            return ()
        return (TIMES, figure(self.model.end[state], cell=Cell("transition", int(state), len(self.model.names))))

    def emitted(self, step: int, state: int) -> Term:
        cell = self.model.emission.cell_of(int(state), self.values[step])
        stands_for_cell = not self.is_missing(step) and self.pins.get(step, state) == state
        return log_figure(self.chain.log_emitted[self.chain.rows[step], state], cell=cell if stands_for_cell else None)

    def is_missing(self, step: int) -> bool:
        return bool(missing(self.values[step]).all())

    def observation(self, step: int) -> str:
        return self.model.emission.label(self.values[step])

    def about_emission(self, step: int, state: int) -> Message:
        """Why the emission's factor is 1 or 0, if it is not simply the table's entry."""
        name = self.model.names[state]
        if self.pins.get(step, state) != state:
            return say(
                "This step is pinned to {pinned}, so {state} gets 0.",
                pinned=self.model.names[self.pins[step]],
                state=name,
            )
        if self.is_missing(step):
            return say("Nothing was observed here, so every state gets the factor 1.")
        if self.chain.log_emitted[self.chain.rows[step], state] == -np.inf:
            return say("{state} never emits {value}.", state=name, value=self.observation(step))
        return SILENCE

    def when(self, step: int) -> Message:
        return terms.when(self._sequence, 0, step)

    def moment(self, step: int, otherwise: Message | None = None) -> Message:
        return terms.moment(self._sequence, 0, step, otherwise)

    def position(self, step: int, state: int | None = None) -> Message:
        where = self.moment(step, say("step {step} of {steps}", step=step + 1, steps=len(self.values)))
        return where if state is None else say("{where} · {name}", where=where, name=self.model.names[state])

    def path(self, route: Route) -> Formula:
        if len(route.states) > LONGEST_SPELLED_PATH:
            return (Term(say("{name} path", name=route.name)),)
        return separated(((self.name(state),) for state in route.states), ", ")


def leading(logs: Floats, among: Ints) -> Ints:
    """The few of `among` whose logs are largest, in their own order."""
    return np.sort(among[np.argsort(-logs[among], kind="stable")[:MOST_TERMS]])


def sum_of(logs: Floats, among: Ints, term: Callable[[int], Formula]) -> Formula:
    """A sum of terms whose values are exp(logs). Past the leading few, the rest stand as one number."""
    shown = leading(logs, among)
    parts = [term(int(index)) for index in shown]
    if len(among) > len(shown):
        rest = np.setdiff1d(among, shown)
        parts.append((log_figure(log_sum(logs[rest])), Term(say("from {n} more", n=len(rest)), "sub")))
    return separated(parts, PLUS) if parts else ("0",)


def incoming(step: int, target: int, logs: Floats, among: Ints, winner: int | None = None) -> tuple[Edge, ...]:
    """Edges into a cell, labelled with what each brings."""
    return tuple(
        Edge(step - 1, int(source), target, from_log(logs[source]), winner in (None, source))
        for source in leading(logs, among)
    )
