"""Viterbi: fill the trellis cell by cell, trace the best path back, and set it beside other ways to decode."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from ...base.arrays import Floats, Ints
from ...base.messages import Message, from_log, joined, listed, log_share_text, say
from ...base.progress import spans
from ...model.document import Cell
from ...runs.formulas import EQUALS, TIMES, answer, cells_of, indexed, log_figure, separated
from ...runs.frame import Explanation, Formula, Frame, Spotlight, Term
from ...runs.result import Outcome
from ..explaining.narration import incoming, leading
from ..explaining.pictures import Layer, Route, Trellis
from ..inference import decoders
from ..inference.distributions import BestPath
from ..inference.lattice import PrefixEvidence
from ..model.hmm import HmmDocument
from .settings import ViterbiSettings
from .table_run import TableRun, decoded_outcome

TIE = 1e-10
MOST_BADGED_STEPS = 12


def _ties(logs: Floats) -> Ints:
    return np.flatnonzero(logs >= logs.max() - TIE)


class Viterbi(TableRun):
    """The cursor visits each cell, then each step of the trace-back, then the finished path."""

    kind = BestPath

    def __init__(self, document: HmmDocument, settings: ViterbiSettings) -> None:
        super().__init__(document, settings)
        self.stride, self.cells = self.states, self.steps * self.states
        self.end = self.cells + self.steps + 1

    def outcome(self) -> Outcome:
        return decoded_outcome(self.document)

    def prefix_evidence(self) -> PrefixEvidence:
        decoded = self.lattice.decoded
        best = np.empty(self.steps)
        for span in spans(self.steps, (1 << 19) // self.states):
            best[span] = np.ascontiguousarray(decoded.log_delta[span].T).max(axis=0)
        best[-1] = decoded.log_joint[0]
        return PrefixEvidence(self.lattice.prefixes[:, 0], best, np.zeros(self.steps))

    def describe_q(self, seen: int) -> tuple[Message, Message]:
        v = self.describe_v(seen)
        if seen < self.steps:
            about = say("Q puts all its mass on the best path so far; v is {v}.", v=v)
        else:
            about = say("Q puts all its mass on the best path; v is {v}.", v=v)
        share = log_share_text(-(self.evidence.after(seen).kl or 0.0))
        return about, say("The best path holds {share} of the posterior.", share=share)

    @cached_property
    def _trellis(self) -> Trellis:
        lattice = self.lattice
        meaning = say("the probability of the best path into the cell, with its observations")
        layer = Layer(
            "δ", meaning, lattice.smoothed, say("posterior p(state | all observations)"), lattice.decoded.log_delta
        )
        route = lattice.route(say("Viterbi"), lattice.decoded.path, main=True)
        return Trellis(
            layer, self.cells, pointers=lattice.pointers, routes=(route,), census=lattice.census, first_cursor=1
        )

    def frame(self, cursor: int) -> Frame:
        cursor = self.approach(cursor)
        if cursor == 0:
            return self._opening()
        if cursor <= self.cells:
            return self._cell(cursor)
        return self._finished if cursor == self.end else self._traced(cursor)

    def _opening(self) -> Frame:
        formula = ("δ", Term("t", "sub"), "(j) = max", Term("i", "sub"), "( δ", Term("t−1", "sub"),
                   "(i) × p(j | i) ) × p(v", Term("t", "sub"), " | j)")  # fmt: skip
        caption = say("Each cell will hold the probability of the best path that ends there. Press Play, or → to step.")
        picture = replace(self._trellis, done=0, routes=())
        return self.make_frame(0, 0, say("ready"), Explanation((formula,), caption), Spotlight(), picture)

    def _cell(self, cursor: int) -> Frame:
        step, state = divmod(cursor - 1, self.states)
        tell, log_delta = self.narrator, self.lattice.decoded.log_delta
        picture = replace(self._trellis, done=cursor, focus=(step, state), routes=())
        emitted = tell.emitted(step, state)
        lit, nodes = cells_of([(emitted,)]), {state}
        arrival: Formula
        if step == 0:
            arrival = (tell.start(state),)
            lit |= cells_of([arrival])
            caption = say(
                "A path that starts in {state} and sees {value}: start × emission.",
                state=self.model.names[state],
                value=tell.observation(0),
            )
        else:
            arrivals = self.lattice.chain.log_arrivals[state, : self.states]
            candidates, sources = log_delta[step - 1] + arrivals, np.flatnonzero(arrivals > -np.inf)
            shown = leading(candidates, sources)
            terms = [(log_figure(log_delta[step - 1, i], node=int(i)), TIMES, tell.move(i, state)) for i in shown]
            more = [("…",)] * (len(sources) > len(shown))
            arrival = ("max( ", *separated(terms + more, ",  "), " )") if terms else ("0",)
            winner = int(candidates.argmax()) if candidates.max() > -np.inf else -1
            caption = self._about_winner(step, state, candidates, winner)
            picture = replace(picture, edges=incoming(step, state, candidates, sources, winner))
            if winner >= 0:
                lit, nodes = lit | {Cell("transition", winner, state)}, nodes | {winner}
        formula = (*tell.cell("δ", step, state), EQUALS, *arrival, TIMES, emitted, EQUALS,
                   answer(from_log(log_delta[step, state])))  # fmt: skip
        explanation = Explanation((formula,), joined(caption, tell.about_emission(step, state)))
        spotlight = Spotlight(state, frozenset(nodes), lit)
        return self.make_frame(
            cursor, cursor // self.states, tell.position(step, state), explanation, spotlight, picture
        )

    def _about_winner(self, step: int, state: int, candidates: Floats, winner: int) -> Message:
        names, previous = self.model.names, self.lattice.decoded.log_delta[step - 1]
        if winner < 0:
            return say("No possible path leads into {state} here.", state=names[state])
        tied, leaders = _ties(candidates), _ties(previous)
        if len(tied) > 1:
            main = say(
                "{tied} tie as the best way into {state}; the back-pointer takes {winner}.",
                tied=listed(names[i] for i in tied),
                state=names[state],
                winner=names[winner],
            )
        elif winner in leaders:
            main = say("The best way into {state} comes from {winner}.", state=names[state], winner=names[winner])
        else:
            main = say(
                "The best way into {state} comes from {winner}, although {leader} led at {when}.",
                state=names[state],
                winner=names[winner],
                leader=names[previous.argmax()],
                when=self.narrator.when(step - 1),
            )
        barred = np.flatnonzero(self.model.moves[:, state] == 0)
        if not 0 < len(barred) <= 3:
            return main
        return joined(
            main, say("{sources} cannot move to {state}.", sources=listed(names[i] for i in barred), state=names[state])
        )

    def _path_spotlight(self, first: int, focus: int | None) -> Spotlight:
        path = self.lattice.decoded.path[first:]
        uses = np.bincount(path[:-1] * self.states + path[1:])
        # A long path takes nearly every arrow, so light the ones that it takes most.
        pairs = np.flatnonzero(uses)[np.argsort(-uses[uses > 0], kind="stable")[:MOST_BADGED_STEPS]]
        cells = {Cell("transition", *divmod(int(pair), self.states)) for pair in pairs}
        if not first:
            cells.add(Cell("start", 0, int(path[0])))
        visited = np.flatnonzero(np.bincount(path)).tolist()
        badges = {}
        if self.steps <= MOST_BADGED_STEPS:
            badges = {
                state: "t = " + ", ".join(map(str, np.flatnonzero(path == state) + first + 1)) for state in visited
            }
        return Spotlight(focus, frozenset(visited), frozenset(cells), badges=badges)

    def _traced(self, cursor: int) -> Frame:
        step = self.steps - (cursor - self.cells)
        tell, decoded = self.narrator, self.lattice.decoded
        state = int(decoded.path[step])
        chosen: Formula
        if step == self.steps - 1:
            logs = decoded.log_delta[step]
            shown = leading(logs + self.lattice.chain.log_end, np.arange(self.states))
            terms = [(log_figure(logs[i], node=int(i)), *tell.end(i)) for i in shown]
            chosen = ("argmax( ", *separated(terms + [("…",)] * (self.states > len(shown)), ",  "), " )")
            caption = say(
                "The best path ends in {state}. From here the back-pointers are followed.",
                state=self.model.names[state],
            )
        else:
            chosen = (Term(say("back-pointer of")), " ", *tell.cell("δ", step + 1, int(decoded.path[step + 1])))
            caption = say(
                "The best way into {later} came from {state}.",
                later=self.model.names[decoded.path[step + 1]],
                state=self.model.names[state],
            )
            if state not in _ties(decoded.log_delta[step]):
                caption = joined(caption, say("That cell is not the best in its column: what came later decided."))
        formula = (*indexed("h", step + 1), EQUALS, *chosen, EQUALS, tell.name(state))
        picture = replace(self._trellis, focus=(step, state), routes=(replace(self._trellis.routes[0], first=step),))
        position = say("tracing back · {when}", when=tell.moment(step))
        spotlight = self._path_spotlight(step, state)
        return self.make_frame(cursor, self.steps, position, Explanation((formula,), caption), spotlight, picture)

    @cached_property
    def _finished(self) -> Frame:
        best = self._trellis.routes[0]
        others, caption = decoders.compare(self.lattice, best, self.document, self.settings.paths)
        formulas = tuple(self._share(route) for route in ((best, *others) if len(others) == 1 else (best,)))
        picture = replace(self._trellis, routes=(best, *others))
        explanation = Explanation(formulas, caption)
        return self.make_frame(
            self.end, self.steps, say("finished"), explanation, self._path_spotlight(0, None), picture
        )

    def _share(self, route: Route) -> Formula:
        log_share, log_evidence = route.log_share or 0.0, self.lattice.log_evidence
        ratio = (log_figure(log_share + log_evidence), " / ", log_figure(log_evidence))
        return (
            "p( ",
            *self.narrator.path(route),
            " | v ) = p(h, v) / p(v)",
            EQUALS,
            *ratio,
            EQUALS,
            answer(from_log(log_share)),
        )
