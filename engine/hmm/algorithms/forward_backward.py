"""Exact inference: passes over the trellis that each reveal one table, cell by cell."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ...base.arrays import log, log_sum
from ...base.messages import SILENCE, Message, from_log, joined, number, say
from ...model.settings import NoSettings
from ...runs.formulas import EQUALS, TIMES, answer, cells_of, indexed, log_figure
from ...runs.frame import Explanation, Formula, Frame, Spotlight, Term
from ...runs.result import Outcome
from ..explaining.narration import incoming, leading, sum_of
from ..explaining.pictures import Edge, Layer, Trellis
from ..inference.lattice import PrefixEvidence
from ..model.hmm import HmmDocument
from .table_run import TableRun, exact_outcome

Told = tuple[Formula, Message, tuple[Edge, ...]]
PASS_COUNTS = {"messages": 3, "forward": 1, "smoothed": 2, "filtered": 1, "predicted": 1}


@dataclass(frozen=True)
class _Pass:
    name: Message
    layer: Layer
    tell: Callable[["ForwardBackward", int, int], Told]
    """Not bound, or a cycle would keep the tables after the run is dropped."""
    backward: bool = False


class ForwardBackward(TableRun):
    def __init__(self, document: HmmDocument, settings: NoSettings) -> None:
        super().__init__(document, settings)
        self.showing = document.showing or "messages"
        self.stride, self.cells = self.states, self.steps * self.states
        self.end = PASS_COUNTS[self.showing] * self.cells + 1
        self._passes: dict[int, _Pass] = {}

    def outcome(self) -> Outcome:
        return exact_outcome(self.document)

    def prefix_evidence(self) -> PrefixEvidence:
        log_evidence, entropy = self.lattice.prefixes.T
        return PrefixEvidence(log_evidence, log_evidence - entropy, entropy)

    def describe_q(self, seen: int) -> tuple[Message, Message]:
        about = say("Q is the exact posterior; v is {v}.", v=self.describe_v(seen))
        return about, say("Q equals the posterior, so there is no gap.")

    def _pass(self, index: int) -> _Pass:
        if index not in self._passes:
            self._passes[index] = self._make_pass(index)
        return self._passes[index]

    def _make_pass(self, index: int) -> _Pass:
        """Its tables are filled when the cursor first reaches it, since each can take a gigabyte."""
        lattice, own = self.lattice, ForwardBackward
        so_far, whole = say("filtered p(state | observations so far)"), say("posterior p(state | all observations)")
        match self.showing, index:
            case "predicted", _:
                before = say("predicted p(state | earlier observations)")
                return _Pass(say("predicting"), Layer("", before, lattice.predicted, before), own._predicted)
            case "filtered" | "smoothed", 0:
                return _Pass(say("filtering"), Layer("", so_far, lattice.filtered, so_far), own._filtered)
            case "messages" | "forward", 0:
                alpha = Layer("α", say("p(observations so far, state)"), lattice.filtered, so_far, lattice.log_alpha)
                return _Pass(say("forward"), alpha, own._alpha)
            case "messages", 1:
                beta = Layer("β", say("p(later observations | state)"), lattice.smoothed, whole, lattice.log_beta)
                return _Pass(say("backward"), beta, own._beta, backward=True)
        posterior, backward = Layer("γ", whole, lattice.smoothed, whole), self.showing == "smoothed"
        return _Pass(say("smoothing") if backward else say("combining"), posterior, own._smoothed, backward)

    def frame(self, cursor: int) -> Frame:
        cursor = self.approach(cursor)
        if cursor in (0, self.end):
            return self._resting(cursor)
        index, cell = divmod(cursor - 1, self.cells)
        current = self._pass(index)
        column, state = divmod(cell, self.states)
        step = self.steps - 1 - column if current.backward else column
        formula, caption, edges = current.tell(self, step, state)
        under = self._pass(index - 1).layer if index else None
        # Over an earlier table it goes a column at a time, since parts of two distributions do not make one.
        done = (column + 1) * self.states if under else cell + 1
        picture = Trellis(
            current.layer,
            done,
            under,
            current.backward,
            (step, state),
            edges,
            census=self.lattice.census,
            first_cursor=index * self.cells + 1,
        )
        nodes = {state, *(edge.source for edge in edges), *(edge.target for edge in edges)}
        spotlight = Spotlight(state, frozenset(nodes), cells_of([formula]))
        position = say("{doing} · {where}", doing=current.name, where=self.narrator.position(step))
        seen = min(cursor // self.states, self.steps)
        return self.make_frame(cursor, seen, position, Explanation((formula,), caption), spotlight, picture)

    def _resting(self, cursor: int) -> Frame:
        shown, first_cursor = self._pass(PASS_COUNTS[self.showing] - 1 if cursor else 0), max(cursor - self.cells, 1)
        picture = Trellis(
            shown.layer,
            self.cells * bool(cursor),
            None,
            shown.backward,
            census=self.lattice.census,
            first_cursor=first_cursor,
        )
        if not cursor:
            formula: Formula = ("α", Term("t", "sub"), "(j) = Σ", Term("i", "sub"), "( α", Term("t−1", "sub"),
                                "(i) × p(j | i) ) × p(v", Term("t", "sub"), " | j)")  # fmt: skip
            caption = say("Viterbi's recursion with a sum in place of the maximum. Press Play, or → to step.")
            return self.make_frame(0, 0, say("ready"), Explanation((formula,), caption), Spotlight(), picture)
        last, tell = self.lattice.log_alpha[-1], self.narrator
        total = sum_of(
            last + self.lattice.chain.log_end,
            np.arange(self.states),
            lambda state: (log_figure(last[state], node=state), *tell.end(state)),
        )
        formula = ("p(v)", EQUALS, *total, EQUALS, answer(from_log(self.lattice.log_evidence)))
        caption = say(
            "The last column of α sums over every path. The cells show {meaning}.", meaning=picture.over.meaning
        )
        caption = caption if self.showing == "forward" else joined(caption, say("Choose “α only” to see α."))
        return self.make_frame(
            cursor, self.steps, say("finished"), Explanation((formula,), caption), Spotlight(), picture
        )

    def _arriving(self, step: int, state: int, previous: np.ndarray) -> tuple[Formula, tuple[Edge, ...]]:
        """The sum over ways into a cell, given the logs of the column before."""
        tell, arrivals = self.narrator, self.lattice.chain.log_arrivals[state, : self.states]
        sources = np.flatnonzero(arrivals > -np.inf)
        total = sum_of(
            previous + arrivals, sources, lambda i: (log_figure(previous[i], node=i), TIMES, tell.move(i, state))
        )
        return total, incoming(step, state, previous + arrivals, sources)

    def _alpha(self, step: int, state: int) -> Told:
        tell, log_alpha, name = self.narrator, self.lattice.log_alpha, self.model.names[state]
        arrival: Formula = (tell.start(state),)
        edges: tuple[Edge, ...] = ()
        caption = say(
            "Starting in {state} and seeing {value}: start × emission.", state=name, value=tell.observation(0)
        )
        if step:
            total, edges = self._arriving(step, state, log_alpha[step - 1])
            arrival = ("( ", *total, " )")
            caption = say("Every way into {state} is added up, then multiplied by its emission.", state=name)
        formula = (*tell.cell("α", step, state), EQUALS, *arrival, TIMES, tell.emitted(step, state), EQUALS,
                   answer(from_log(log_alpha[step, state])))  # fmt: skip
        return formula, joined(caption, tell.about_emission(step, state)), edges

    def _beta(self, step: int, state: int) -> Told:
        tell, lattice, name = self.narrator, self.lattice, self.model.names[state]
        head, result = (*tell.cell("β", step, state), EQUALS), answer(from_log(lattice.log_beta[step, state]))
        if step == self.steps - 1:
            if self.model.end is None:
                return (*head, result), say("Nothing is left to explain after the last step."), ()
            return (*head, tell.end(state)[1]), say("After the last step, only the move to the end state is left."), ()
        moves, later = lattice.chain.log_moves[state, : self.states], lattice.log_beta[step + 1]
        logs, targets = moves + lattice.log_emitted(step + 1) + later, np.flatnonzero(moves > -np.inf)
        total = sum_of(
            logs,
            targets,
            lambda j: (tell.move(state, j), TIMES, tell.emitted(step + 1, j), TIMES, log_figure(later[j], node=j)),
        )
        edges = tuple(Edge(step, state, int(j), from_log(logs[j]), True) for j in leading(logs, targets))
        caption = say("Every way on from {state} is added up: transition × next emission × next β.", state=name)
        return (*head, *total, EQUALS, result), caption, edges

    def _belief(self, step: int, state: int, given: int) -> Formula:
        seen: Formula = (
            () if not given else (" | ", *indexed("v", 1), *(("…", *indexed("v", given)) if given > 1 else ()))
        )
        return ("p(", *indexed("h", step + 1), " = ", self.narrator.name(state), *seen, ")", EQUALS)

    def _predicted(self, step: int, state: int) -> Told:
        if not step:
            caption = say("Before any observation, the belief is the start probability.")
            return (*self._belief(0, state, 0), self.narrator.start(state)), caption, ()
        filtered = self.lattice.log_alpha[step - 1] - log_sum(self.lattice.log_alpha[step - 1])
        total, edges = self._arriving(step, state, filtered)
        caption = say("The last filtered belief is pushed through the transitions, before this step is observed.")
        if self.model.end is not None:
            total = ("( ", *total, " ) / ", log_figure(log_sum(filtered + log(self.model.moves.sum(axis=1)))))
            caption = joined(caption, say("The divisor is the chance that the sequence goes on."))
        result = answer(number(self.lattice.predicted.values[step, state]))
        return (*self._belief(step, state, step), *total, EQUALS, result), caption, edges

    def _filtered(self, step: int, state: int) -> Told:
        lattice, tell = self.lattice, self.narrator
        before = log_sum(lattice.log_predicted[step])
        ratio = (
            log_figure(lattice.log_predicted[step, state] - before, node=state),
            TIMES,
            tell.emitted(step, state),
            " / ",
            log_figure(log_sum(lattice.log_alpha[step]) - before),
        )
        formula = (
            *self._belief(step, state, step + 1),
            *ratio,
            EQUALS,
            answer(number(lattice.filtered.values[step, state])),
        )
        caption = say("Bayes' rule: the predicted belief × the emission, divided by the column's sum.")
        return formula, joined(caption, tell.about_emission(step, state)), ()

    def _smoothed(self, step: int, state: int) -> Told:
        lattice = self.lattice
        now, then = lattice.smoothed.values[step, state], lattice.filtered.values[step, state]
        ratio = (
            log_figure(lattice.log_alpha[step, state]),
            TIMES,
            log_figure(lattice.log_beta[step, state]),
            " / ",
            log_figure(lattice.log_evidence),
        )
        formula = (
            *self.narrator.cell("γ", step, state),
            " = α × β / p(v)",
            EQUALS,
            *ratio,
            EQUALS,
            answer(number(now)),
        )
        change = SILENCE
        if abs(now - then) >= 0.001:
            change = say("Without the later observations, it was {share:share}.", share=float(then))
        caption = say(
            "Given the whole sequence, {when} is {state} with probability {share:share}.",
            when=self.narrator.when(step),
            state=self.model.names[state],
            share=float(now),
        )
        return formula, joined(caption, change), ()
