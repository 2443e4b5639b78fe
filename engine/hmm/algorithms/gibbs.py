"""Gibbs sampling of the hidden path, against the exact marginals."""

from dataclasses import replace
from functools import cached_property, lru_cache, partial

import numpy as np

from ...base.arrays import Ints, log_sum
from ...base.messages import SILENCE, joined, number, say
from ...methods.batches import BATCHES, no_counts
from ...methods.chain_diagnostics import FEWEST_SWEEPS, TOO_EARLY, Survey, Tally
from ...methods.mixing import Mixing
from ...model import terms
from ...model.document import Problem
from ...runs.algorithm import Iterative
from ...runs.evidence import Evidence
from ...runs.formulas import EQUALS, TIMES, answer, cells_of, indexed, log_figure
from ...runs.frame import Explanation, Formula, Frame, Reading, Spotlight, Term
from ...runs.result import Outcome
from ...runs.subject import Subjects
from ..explaining.narration import Narrator
from ..explaining.pictures import Edge, Heat, Layer, Route, Trellis
from ..inference.gaps import first_fault
from ..inference.observed import Observed
from ..inference.sampled import Samples
from ..inference.subject import Paths
from ..kernels import halves, resample
from ..model.hmm import HmmDocument
from .settings import GibbsSettings

MOST_TRAP_WORK = 1 << 27
CHAINS_CHECKED_FOR_TRAPS = 4
MOST_BATCH_COUNTS = 1 << 22
"""Beyond it, the samples are held against the exact marginals only."""


class _Part:
    """Some of the sequences, with what is needed to score a Q over them."""

    def __init__(self, document: HmmDocument, sequence: int | None) -> None:
        self.model, data = document.model, document.data
        self.observed = Observed(self.model, data, None if sequence is None else [sequence])
        self.span = slice(0, len(data.values)) if sequence is None else data.span(sequence)
        with self.observed.inferring(self.model) as self.chain:
            self.log_evidence = float(halves.log_evidences(self.chain).sum())

    @cached_property
    def posterior(self) -> Heat:
        return Heat.of(halves.smooth(self.chain).posterior)

    def q(self, samples: Samples) -> Samples:
        return samples if samples.observed is self.observed else samples.within(self.observed, self.span)

    def evidence(self, samples: Samples) -> Evidence:
        q = self.q(samples)
        return Evidence.of(self.log_evidence, self.observed.expected_log_joint(self.model, q.statistics()), q.entropy())


class Gibbs(Iterative[Samples]):
    step_name = say("sweeps")
    step_limit = 10_000
    endless = True
    looks_back = False

    def __init__(self, document: HmmDocument, settings: GibbsSettings) -> None:
        self.document, self.whole = document, _Part(document, None)
        self.selected = _Part(document, document.selected) if len(document.data) > 1 else self.whole
        self.parts = self.selected.chain.steps
        self._first = Samples.scattered(self.whole.observed, document.model, settings.chains, document.seed)
        if settings.chains * BATCHES * self._first.visits.size <= MOST_BATCH_COUNTS:
            self._first = replace(self._first, batches=no_counts(settings.chains, self._first.visits.size))
        self._view = lru_cache(2)(self._look_at)
        self._verdicts = lru_cache(2)(self._judge)

    def start(self) -> Samples:
        return self._first

    def advance(self, state: Samples, steps: int) -> Samples:
        return state.swept(self.whole.chain, steps, afresh=not state.sweeps)

    def overwrite(self, state: Samples, steps: int) -> Samples:
        return state.swept_in_place(self.whole.chain, steps) if state.sweeps else self.advance(state, steps)

    def _judge(self, state: Samples) -> tuple[Mixing, Mixing]:
        """The selected sequence, and the worst."""
        if state.sweeps < FEWEST_SWEEPS:
            early = replace(TOO_EARLY, row=self.document.selected)
            return early, early
        on, exact = state.beliefs().ravel(), self.whole.posterior.values.ravel()
        offsets = self.document.data.offsets * len(self.document.model.names)
        survey = Survey(Tally(len(state.paths), state.sweeps, on, exact, offsets, state.batches))
        return survey.of_row(self.document.selected), survey.worst(partial(terms.opening_title, self.document.data))

    def total(self, state: Samples) -> Evidence:
        return self.whole.evidence(state)

    def shown(self, state: Samples) -> Evidence:
        return self.selected.evidence(state)

    def _traps(self, sequences: list[int]) -> list[Problem]:
        model = self.document.model
        if (model.moves > 0).all() or self.whole.chain.steps * len(model.names) ** 2 > MOST_TRAP_WORK:
            return []
        for sequence in sequences:
            part = _Part(self.document, sequence)
            for index, path in enumerate(self._first.paths[:CHAINS_CHECKED_FOR_TRAPS, part.span]):
                reached = resample.within_reach(part.chain, path.copy())
                missed = np.zeros((1, 1)) if reached is None else np.where(reached, 0.0, part.posterior.values)
                step, state = map(int, np.unravel_index(missed.argmax(), missed.shape))
                if missed[step, state] > 1e-6:
                    message = say(
                        "Zeros in the transitions trap chain {chain}: changing one step at a time, it can never reach "
                        "{state} at {when}, which has {share:share} of the posterior. More sweeps will not help.",
                        chain=index + 1,
                        state=model.names[state],
                        when=part.observed.where(0, step),
                        share=float(missed[step, state]),
                    )
                    return [Problem("warning", message, (state,), (sequence, step))]
        return []

    @cached_property
    def _selected_traps(self) -> tuple[Problem, ...]:
        return tuple(self._traps([self.document.selected]))

    def outcome(self, state: Samples) -> Outcome:
        names = self.document.model.names

        def diagnostics() -> dict[str, object]:
            found = self._verdicts(state)[1]
            if found.errors is None:
                return found.summary({})
            largest = np.fmax.reduce(found.errors.reshape(-1, len(names)))
            return found.summary(dict(zip(names, largest.tolist(), strict=True)))

        def problems() -> list[Problem]:
            return self._traps(list(range(len(self.document.data)))) + self._verdicts(state)[1].problems()

        return Outcome(
            self.document, lambda: self.total(state), state.marginals, {"diagnostics": diagnostics}, problems
        )

    def _look_at(self, samples: Samples) -> tuple[Reading, Layer]:
        marginals, evidence = self.selected.q(samples).beliefs(), self.shown(samples)
        if not len(samples.pair_counts):
            about = say("Q is the product of the sampled marginals, so the gap measures that, not only the mixing.")
        elif samples.sweeps:
            about = say("Q is the Markov chain fitted to the paths sampled so far.")
        else:
            about = say("Q is the Markov chain fitted to the starting paths.")
        error = float(np.abs(marginals - self.selected.posterior.values).max())
        remark = say("The sampled marginals are within {error:.2g} of the exact ones.", error=error)
        if self._selected_traps:
            remark = say("Zeros in the model trap the chain: see Problems.")
        elif evidence.kl == np.inf and (fault := first_fault(marginals, self.selected.observed, self.document.model)):
            remark = fault.message
        meaning = say("sampled frequency")
        total = self.total(samples) if self.whole is not self.selected else None
        return Reading(evidence, about, remark, total), Layer("", meaning, Heat.of(marginals), meaning)

    def frame(self, before: Samples | None, state: Samples, part: int) -> Frame:
        span = self.selected.span
        complete, model = state if before is None or part == self.parts else before, self.document.model
        reading, layer = self._view(complete)
        subjects = Subjects(lambda: Paths(model, self.selected.q(complete)), lambda: Paths(model, complete))
        path = state.paths[0, span]
        own, worst = self._verdicts(complete)
        picture = Trellis(layer, layer.heat.values.size, reference=self.selected.posterior, mixing=own, worst=worst)
        if before is None:
            caption = say("Each chain starts on a random possible path, then redraws one step at a time. Press Play.")
            formula: Formula = (Term(say("weight of j")), " = p(j | h", Term("t−1", "sub"), ") × p(v", Term("t", "sub"),
                                " | j) × p(h", Term("t+1", "sub"), " | j)")  # fmt: skip
            position, explanation, spotlight = say("ready"), Explanation((formula,), caption), Spotlight()
        else:
            step, was = part - 1, before.paths[0, span]
            path = np.concatenate([path[:part], was[part:]])
            explanation, edges = self._conditional(path, step, int(was[step]))
            position = say(
                "sweep {n} · {when}",
                n=state.sweeps,
                when=terms.moment(self.document.data, self.document.selected, step),
            )
            nodes = frozenset(path[max(step - 1, 0) : step + 2].tolist())
            spotlight = Spotlight(int(path[step]), nodes, cells_of(explanation.formulas))
            picture = replace(picture, focus=(step, int(path[step])), edges=edges)
        picture = replace(picture, routes=(Route(say("Chain 1"), path),))
        return Frame(
            self.document, position, reading, explanation, spotlight, picture, self._selected_traps, subjects=subjects
        )

    def _conditional(self, path: Ints, step: int, was: int) -> tuple[Explanation, tuple[Edge, ...]]:
        model, chain, drawn = self.document.model, self.selected.chain, int(path[step])
        tell = Narrator(model, self.selected.observed.data, chain)
        first, last = step == 0, step == len(path) - 1
        logs = chain.log_emitted[chain.rows[step]].copy()
        logs += chain.log_start if first else chain.log_moves[path[step - 1], : chain.states]
        logs += chain.log_end if last else chain.log_arrivals[path[step + 1], : chain.states]
        arriving = tell.start(drawn) if first else tell.move(path[step - 1], drawn)
        leaving = tell.end(drawn) if last else (TIMES, tell.move(drawn, path[step + 1]))
        shares = np.exp(logs - log_sum(logs))
        formula = ("p(", *indexed("h", step + 1), " = ", tell.name(drawn), " | ", Term(say("the rest")), ")", EQUALS,
                   arriving, TIMES, tell.emitted(step, drawn), *leaving, " / ", log_figure(log_sum(logs)), EQUALS,
                   answer(number(shares[drawn])))  # fmt: skip
        if drawn == was:
            outcome = say("The draw keeps {state}.", state=model.names[drawn])
        else:
            outcome = say("The draw changes {old} to {state}.", old=model.names[was], state=model.names[drawn])
        stuck = say("Its neighbours allow no other state.") if (logs > -np.inf).sum() == 1 else SILENCE
        caption = joined(
            say("Way in × emission × way out, divided by the sum of that over all states."), outcome, stuck
        )
        options = [int(state) for state in np.argsort(-shares)[:4] if shares[state] > 0]
        edges = [Edge(step - 1, int(path[step - 1]), state, "", state == drawn) for state in options if not first]
        edges += [Edge(step, state, int(path[step + 1]), "", state == drawn) for state in options if not last]
        return Explanation((formula,), caption), tuple(edges)
