"""EM for Boltzmann machines: when it is scored, when it stops, and what each half-step looks like."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache

import numpy as np

from ...base.arrays import Bools, Floats
from ...base.messages import SILENCE, Message, joined, say
from ...base.progress import pulse
from ...methods.chain_diagnostics import e_step_problems
from ...methods.em import Alternating, Depiction, HalfStep
from ...methods.settling import dying_away, on_saddle
from ...model.document import Problem
from ...runs.evidence import Evidence, Mark
from ...runs.frame import Explanation, Reading
from ...runs.q import Q
from ...runs.result import Outcome, Stop
from ..explaining import learning_narration
from ..explaining.pictures import Scores, Training
from ..inference.clamped import Clamped
from ..inference.distributions import SAMPLES_PER_ROW, Factorised, UnitQ
from ..inference.mixing import affordable_marginals
from ..inference.posteriors import LOG_Z, estimated_keys
from ..inference.scoring import Score, Scoring
from ..inference.subject import Units
from ..inference.sweeps import cooled
from ..inference.updates import SCORING, SHOWING, Learned, Updates
from ..inference.wiring import structure_of
from ..model.format import write_model
from ..model.machine import Boltzmann, BoltzmannDocument
from .settings import EmSettings, MeanFieldSettings

TOLERANCE = 1e-6
LARGEST_DRIFT = 40.0
"""In log odds. A number that has moved this far rules states out to within rounding, which no data asks for."""
LARGE_STEP = 0.5
SETTLED, NOTICEABLE_FALL = 100, 1.0
SHOWN_SAMPLES, MOST_SAMPLING_SWEEPS, SAMPLING_NANOSECONDS = 24, 1000, 5_000_000
SCORES_PER_DOUBLING = 16
TRIAL_WEIGHTS, TRIAL_ROUNDS, TRIAL_UPDATES = 0.1, 10, 30


class Learning(Alternating[Learned]):
    """With all rows in each update, the M-step and the E-step are shown apart."""

    def __init__(self, document: BoltzmannDocument, settings: EmSettings, interactive: bool = True) -> None:
        self.document, self.settings, self.interactive = document, settings, interactive
        self.updates = updates = Updates(document, settings)
        self.scoring = Scoring(updates, interactive)
        self.about_q = learning_narration.about_q(settings)
        self.step_name = say("iterations") if updates.whole else say("updates")
        self.step_limit, self.e_updates = settings.limit, updates.e_updates
        # Noisy updates never converge, so reaching the limit is no fault.
        self.endless = updates.noisy and not interactive
        self.staircase = updates.whole and self.scoring.quick
        self.parts = self.opening = 2 if self.staircase else 1
        self._score = lru_cache(3)(self.scoring.score)
        self._saddle = lru_cache(1)(self._find_saddle)
        self._points: dict[int, tuple[float, ...]] = {}
        self._slow_scores: dict[int, Score] = {}
        self._on_show: Score | None = None

    def start(self) -> Learned:
        return self.updates.start()

    def advance(self, state: Learned, steps: int) -> Learned:
        for _ in range(steps):
            state = (
                self.updates.moved_to(state, self.at_peak(state, state.only))
                if state.only
                else self.updates.step(state)
            )
        return state

    def subject(self, model: Boltzmann, q: Q) -> Units:
        assert isinstance(q, UnitQ)
        score = self._on_show
        partition = score.partition if score and score.partition.clamped.model is model else None
        return Units(model, q, self.scoring.rows.tolist(), partition)

    # Stopping

    def _moved(self, state: Learned, since: Learned | None = None) -> float:
        """The largest change of any number, as a change in log odds."""
        old, new = since.model if since else self.document.model, state.model
        moves = (new.bias - old.bias, new.weights - old.weights)
        change = max(max(move.max(initial=0), -move.min(initial=0)) for move in moves)
        return float(change) * (1 - new.low) / new.temperature

    def _divergence(self, state: Learned) -> Message:
        """Why the run has blown up, if it has. Sampling noise moves weights far less than either test needs."""
        advice, model = say("Lower the learning rate from {rate}.", rate=self.settings.learning_rate), state.model
        if (
            state.travel * (1 - model.low) / model.temperature > LARGEST_DRIFT
            and (drift := self._moved(state)) > LARGEST_DRIFT
        ):
            return joined(say("The weights blew up: one has moved by {drift:.3g} in log odds.", drift=drift), advice)
        if self._large_step(state) and self.scoring.quick:
            first, now = self._first_score(), self._score(state).per_row()[1]
            if now < first - max(self.document.model.visible * np.log(2), 3.0):
                fall = say("The weights blew up: log p(v) per row fell from {a:.4g} to {b:.4g}.", a=first, b=now)
                return joined(fall, advice)
        return SILENCE

    def _large_step(self, state: Learned) -> bool:
        gap = state.largest_gap * (1 - state.model.low)
        return bool(self.settings.learning_rate * gap / state.model.temperature**2 > LARGE_STEP)

    def _first_score(self) -> float:
        if 0 not in self._points:
            self._points[0] = self.scoring.score(self.start()).per_row()
        return self._points[0][1]

    def verdict(self, before: Learned, state: Learned) -> Stop | None:
        if self._divergence(state):
            return "diverged"
        if self.updates.noisy or before.only:
            return "finished" if self.interactive and state.iteration >= self.step_limit else None
        if not self._still(before, state):
            return None
        following = self._moved(self.updates.step(state), state)
        return "converged" if dying_away(self._moved(state, before), following) else None

    def _still(self, before: Learned, state: Learned) -> bool:
        return not self.updates.noisy and self._moved(state, before) <= TOLERANCE * self.settings.learning_rate

    def _bound(self, state: Learned) -> float:
        score = self._score(state)
        bound = score.complete(score.trained).elbo
        return np.nan if bound is None else bound

    def _find_saddle(self, state: Learned) -> list[Problem]:
        """Hidden units that start alike, or with weights of 0, get no gradient that would part them."""
        model = state.model
        if self.updates.noisy or model.visible == len(model.names) or not self._still(state, self.updates.step(state)):
            return []
        noise = np.random.default_rng(self.document.seed).normal(0, TRIAL_WEIGHTS, len(model.weights))
        weights = np.where(model.locked.weights, model.weights, model.weights + noise * model.temperature)
        bound, trial = self._bound(state), self.updates.moved_to(state, replace(model, weights=weights))
        for _ in range(TRIAL_ROUNDS):
            for _ in range(TRIAL_UPDATES):
                pulse()
                trial = self.updates.step(trial)
            if found := on_saddle(bound, self._bound(trial), say("Start from random weights.")):
                return found
        return []

    # Scoring

    def _due(self, state: Learned) -> bool:
        """The schedule goes by steps alone. It thins out as scores get dearer."""
        step = state.iteration
        if self.staircase or step == self.step_limit:
            return True
        per_doubling = SCORES_PER_DOUBLING if self.scoring.quick else 1
        return step % (1 << max(0, step.bit_length() - per_doubling.bit_length())) == 0 or bool(self._divergence(state))

    def after_m_step(self, before: Learned, state: Learned) -> Evidence:
        """The new model under the old Q."""
        score, log_weight = self._score(state), before.q.statistics().log_weight(state.model)
        return score.complete(Evidence.of(score.trained.log_evidence, log_weight, before.q.entropy()))

    def total(self, state: Learned) -> Evidence:
        score = self._score(state)
        return score.complete(score.trained)

    def marks(self, before: Learned | None, state: Learned, *, shown: bool) -> list[Mark]:
        if not self._due(state):
            return []
        score = self._score(state)
        self._points[state.iteration] = score.per_row()
        if shown and not self.scoring.quick:
            self._slow_scores[state.iteration] = score
        closing = [Mark(0.0, self.total(state))]
        return [Mark(-0.5, self.after_m_step(before, state)), *closing] if before and self.staircase else closing

    def refine(self) -> bool:
        """Only the last model's estimate is worth a long wait: the others are passed in a moment."""
        score = self._on_show
        return score is not None and score.iteration == self.step_limit and score.partition.refine()

    def _problems(self, state: Learned, score: Score) -> list[Problem]:
        found = score.partition.problems(LOG_Z)
        if message := self._divergence(state):
            found.append(Problem("warning", message, kind="diverged"))
        elif state.iteration >= SETTLED and score.partition.exact:
            first, now = self._first_score(), score.per_row()[1]
            if now < first - NOTICEABLE_FALL:
                fall = say(
                    "Learning has made the fit worse: log p(v) per row went from {a:.4g} to {b:.4g}.", a=first, b=now
                )
                found.append(Problem("warning", joined(fall, say("Try a lower learning rate.")), kind="diverged"))
        return found

    def outcome(self, state: Learned) -> Outcome:
        model, scoring = state.model, self.scoring

        @cache
        def score() -> Score:
            found = self._score(state)
            found.partition.final()
            return found

        @cache
        def marginals() -> Floats:
            on, held_out = np.empty((len(self.document.data), len(model.names))), sorted(self.document.data.held_out)
            on[self.updates.rows] = (
                state.q if self.updates.whole else self.updates.fitted(model, self.updates.clamps, SCORING, 1)
            ).marginals()
            if held_out:
                on[held_out] = self._held_out_marginals(state)
            return on

        def unmixed() -> list[Problem]:
            if self.settings.e_step != "gibbs":
                return []
            exact = affordable_marginals(model, model.clamps(self.document.data))
            return e_step_problems(marginals(), exact, SAMPLES_PER_ROW)

        def summed(per_row: float | None, rows: int) -> float | None:
            return None if per_row is None or np.isnan(per_row) else per_row * rows

        extras: dict[str, Callable[[], object]] = {
            "model": lambda: write_model(model),
            "log_partition": lambda: score().partition.final(),
            "baseline_log_evidence": lambda: summed(scoring.baselines[0], len(scoring.training)),
        }
        estimated = estimated_keys(log_z=not scoring.sums[0].summable, log_totals=False, unobserved=False)
        if estimated:
            extras["log_partition_error"] = lambda: score().partition.error
        if count := len(scoring.held_out):
            extras["held_out_log_evidence"] = lambda: summed(score().per_row()[2], count)
            extras["held_out_baseline_log_evidence"] = lambda: summed(scoring.baselines[1], count)
            estimated += ("held_out_log_evidence",) * bool(estimated)
        return Outcome(
            replace(self.document, model=model),
            lambda: score().complete(score().trained),
            marginals,
            extras,
            lambda: self._problems(state, score()) + self._saddle(state) + unmixed(),
            estimated,
        )

    def _held_out_marginals(self, state: Learned) -> Floats:
        """By the run's E-step or, for rows with too much missing for an exact one, by mean field."""
        model, clamps = state.model, self.scoring.all_held_out
        if self.settings.e_step == "exact" and not Clamped(model, clamps).summable:
            return Factorised.flat(model, clamps, MeanFieldSettings().start).improved(model, None).marginals()
        return self.updates.fitted(model, clamps, SCORING, 2).marginals()

    # Frames

    def _samples(self, state: Learned) -> tuple[Bools, Message]:
        model = state.model
        if state.chains and self.settings.negative_phase == "pcd":
            return state.chains.samples[:SHOWN_SAMPLES, : model.visible], say("where the persistent chains stand")
        sweeps = SAMPLING_NANOSECONDS // (SHOWN_SAMPLES * structure_of(model).sweep_nanoseconds)
        sweeps = min(max(sweeps, 10), MOST_SAMPLING_SWEEPS)
        on = cooled(model, SHOWN_SAMPLES, sweeps, self.updates.random(SHOWING, 0))
        return on[:, : model.visible], say("chains cooled over {n} Gibbs sweeps", n=sweeps)

    def _latest_score(self, state: Learned) -> Score:
        if self.scoring.quick or (self._due(state) and state.iteration not in self._slow_scores):
            return self._score(state)
        return self._slow_scores[max(step for step in self._slow_scores if step <= state.iteration)]

    def _scores(self, score: Score) -> Scores:
        earlier = [point for step, point in self._points.items() if step < score.iteration]
        note, rows = SILENCE, len(self.scoring.training)
        if rows < len(self.updates.rows):
            note = say("scored on {n} of {count} training rows", n=rows, count=len(self.updates.rows))
        if score.trained.log_evidence is None:
            note = say("not available: the rows have too many free units to sum")
        return Scores(np.array([*earlier, score.per_row()]), self.scoring.baselines, note)

    def shown(self, state: Learned) -> Evidence:
        score = self._latest_score(state)
        return score.complete(score.trained)

    def q_of(self, state: Learned) -> Q:
        return self.scoring.q_of(state)

    def explain_opening(self) -> Explanation:
        return learning_narration.opening()

    def explain_e_step(self, state: Learned, caption: Message | None) -> Explanation:
        return learning_narration.e_step()

    def explain_m_step(self, before: Learned, state: Learned) -> Explanation:
        return learning_narration.m_step(before.model, state, self.settings)

    def depict(self, before: Learned | None, state: Learned, step: HalfStep[Learned]) -> Depiction:
        self._on_show = score = self._latest_score(state)
        about = step.reading.about_q
        if score.iteration < state.iteration:
            about = joined(about, say("Last scored after update {n}.", n=score.iteration))
        scores = self._scores(score)
        remark = self._divergence(state) or joined(
            learning_narration.against_baseline(scores),
            SILENCE if score.partition.exact else score.partition.account(LOG_Z),
        )
        error = None if score.partition.error is None else score.rows * score.partition.error
        saddle = self._saddle(state) if before and self._still(before, state) else []
        data, own = state.means
        picture = Training(data, own, self.document.model.weights, *self._samples(state), scores)
        return Depiction(
            Reading(step.reading.evidence, about, remark, error=error, rows=score.rows),
            picture,
            self._problems(state, score) + saddle,
        )
