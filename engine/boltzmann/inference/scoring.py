"""The evidence of a model that is being learned, on training and held-out rows, beside a baseline."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...base.arrays import Floats, Ints
from ...runs.evidence import Evidence
from ...runs.q import Q
from ..model.machine import OFF, ON, Boltzmann
from .clamped import Clamped
from .distributions import Posterior
from .sweeps import nothing_clamped
from .totals import QUICK_SECONDS, LogTotal
from .updates import SCORING, Learned, Updates
from .wiring import structure_of

MOST_WATCHED_ROWS = 2000
WATCHED_NANOSECONDS = 10_000_000
FEWEST_WATCHED_ROWS = 100


def independent_scores(training: Ints, rows: Ints, added: int = 1) -> Floats:
    """Each row's log probability under independent units, fitted with so many counts added to on and to off.

    Only rows from among the training rows can do without any.
    """
    counts = {value: (training == value).sum(axis=0) + added for value in (ON, OFF)}
    log_total = np.log(np.maximum(counts[ON] + counts[OFF], 1))
    on, off = (
        np.einsum("ru,u->r", rows == value, np.log(np.maximum(count, 1)) - log_total) for value, count in counts.items()
    )
    return on + off


@dataclass(frozen=True, eq=False)
class Score:
    """Of one model. Everything but `partition` has Z left in, so that a better estimate of it can be put in later."""

    iteration: int
    partition: LogTotal
    rows: int
    trained: Evidence
    """Summed over the scored training rows, after an E-step."""
    held_out: float | None
    """Per row."""

    def complete(self, evidence: Evidence) -> Evidence:
        log_z = self.partition.known
        return evidence.shifted(None if log_z is None else -self.rows * log_z)

    def per_row(self) -> tuple[float, float, float, float]:
        """The update, log p(v) of training and of held-out rows, and their error. NaN where not available."""
        log_z = np.nan if self.partition.known is None else self.partition.known
        trained = np.nan if self.trained.log_evidence is None else self.trained.log_evidence / self.rows
        held_out = np.nan if self.held_out is None else self.held_out
        return self.iteration, trained - log_z, held_out - log_z, self.partition.error or 0.0


class Scoring:
    def __init__(self, updates: Updates, interactive: bool) -> None:
        self.updates, document = updates, updates.document
        self.all_held_out = document.model.clamps(document.data)[sorted(document.data.held_out)]
        self.rows, self.held_out = updates.rows, self.all_held_out
        """Of the training rows that are scored, their places in the data."""
        if interactive:
            most = WATCHED_NANOSECONDS // structure_of(document.model).sweep_nanoseconds
            most = min(max(most, FEWEST_WATCHED_ROWS), MOST_WATCHED_ROWS)
            self.held_out = self._some(self.held_out, most)
            self.rows = self.rows if updates.whole else self._some(self.rows, most)
        self.training = updates.clamps[np.searchsorted(updates.rows, self.rows)]

    def _some(self, clamps: Ints, most: int) -> Ints:
        return (
            clamps if len(clamps) <= most else clamps[self.updates.random(SCORING, 0).permutation(len(clamps))[:most]]
        )

    @cached_property
    def sums(self) -> tuple[Clamped, ...]:
        """Z, the training rows and any held-out rows of the first model, which show what is within reach."""
        model = self.updates.document.model
        return tuple(
            Clamped(model, rows) for rows in (nothing_clamped(model), self.training, self.held_out) if len(rows)
        )

    @cached_property
    def quick(self) -> bool:
        """Whether every step that is shown can be scored."""
        return self.sums[0].summable and sum(rows.seconds for rows in self.sums if rows.summable) <= QUICK_SECONDS

    @cached_property
    def baselines(self) -> tuple[float, float]:
        """Per training row and per held-out row."""

        def score(rows: Ints, added: int) -> float:
            return float(independent_scores(self.updates.clamps, rows, added).mean()) if len(rows) else np.nan

        return score(self.training, 0), score(self.held_out, 1)

    def q_of(self, state: Learned) -> Q:
        """For the scored training rows."""
        return state.q if self.updates.whole else self.updates.fitted(state.model, self.training, SCORING, 1)

    def _log_totals(self, model: Boltzmann, clamps: Ints) -> Floats | None:
        rows = Clamped(model, clamps)
        return rows.log_totals if len(clamps) and rows.summable else None

    def score(self, state: Learned) -> Score:
        model, q, document = state.model, self.q_of(state), self.updates.document
        if isinstance(q, Posterior) and q.model is model:
            totals: Floats | None = q.sums.log_totals
        else:
            totals = self._log_totals(model, self.training)
        log_weight, entropy = q.statistics().log_weight(model), q.entropy()
        trained = Evidence.of(None if totals is None else float(totals.sum()), log_weight, entropy)
        held_out = self._log_totals(model, self.held_out)
        partition = LogTotal(model, nothing_clamped(model), document.seed, document.data)
        partition.at_least((log_weight + entropy) / len(self.training))
        for clamps, log_totals in ((self.training, totals), (self.held_out, held_out)):
            if log_totals is not None:
                partition.covers(clamps, log_totals)
        partition.refine()
        per_row = None if held_out is None else float(held_out.sum()) / len(self.held_out)
        return Score(state.iteration, partition, len(self.training), trained, per_row)
