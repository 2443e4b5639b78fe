"""What Gibbs sampling and mean field share: a temperature that can change in mid-run, and sums that arrive late."""

from abc import abstractmethod
from contextvars import copy_context
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, TypeVar

import numpy as np

from ...base.arrays import Floats, Ints
from ...base.messages import Message, say
from ...base.progress import pulse, reporting_to
from ...runs.algorithm import Iterative
from ...runs.evidence import Evidence, Mark
from ...runs.frame import Frame, Reading, Spotlight
from ...runs.interventions import SetQ
from ...runs.result import Ending
from ...runs.subject import Subject, Subjects
from ...runs.timeline import Timeline
from ..explaining.comparing import Comparing
from ..explaining.narration import unit_spotlight
from ..inference.distributions import UnitQ, product_entropy
from ..inference.posteriors import Posteriors, Terms, rows_in_play
from ..inference.subject import Units
from ..inference.sweeps import log_weights
from ..model.edits import set_temperature
from ..model.machine import Boltzmann, BoltzmannDocument
from .interventions import SetTemperature, SetUnit

MOST_STEPPED_UNITS = 24


class _Superseded(Exception):
    """The temperature has changed, so the sum under way is no longer wanted."""


S = TypeVar("S")


def factorised_terms(model: Boltzmann, on: Floats) -> Terms:
    """Summed over rows."""
    return float(log_weights(model, model.means(on)).sum()), product_entropy(on)


def by_hand(intervention: SetQ | SetUnit) -> tuple[list[int], Floats]:
    """The units that it moves, and each one's new Q(on)."""
    if isinstance(intervention, SetUnit):
        return [intervention.unit], np.array([float(intervention.on)])
    return list(intervention.coordinates), np.array(intervention.values)


def _at(document: BoltzmannDocument, rows: Ints, temperature: float) -> Comparing:
    same = temperature == document.model.temperature
    return Comparing(Posteriors(document if same else set_temperature(document, temperature), rows))


class Inference(Iterative[S]):
    step_name = say("sweeps")

    def __init__(self, document: BoltzmannDocument, settings: Any, step: str, interactive: bool) -> None:
        self.document, self.settings, self.rows = document, settings, rows_in_play(document, interactive)
        self.at = lru_cache(4)(partial(_at, document, self.rows))
        self.on_show = first = self.at(document.model.temperature).posteriors
        """Those of the latest frame, which are the ones worth refining."""
        self.clamps, self.free, self.index = first.clamps, first.free, first.index
        self.by_unit = step == "unit" or (step == "auto" and len(self.free) <= MOST_STEPPED_UNITS)
        self.parts = max(1, len(self.free)) if self.by_unit else 1
        self.recorded: list[tuple[Posteriors, Terms]] = []

    def visited(self, part: int) -> int:
        """How many of the free units this part of a sweep has reached."""
        return part * len(self.free) // self.parts

    def position(self, sweeps: int, unit: int) -> Message:
        if not self.by_unit:
            return say("sweep {n}", n=sweeps)
        return say("sweep {n} · {name}", n=sweeps, name=self.document.model.names[unit])

    def spotlight(self, unit: int, on: Floats) -> Spotlight:
        return unit_spotlight(self.document.model, unit, on) if self.by_unit else Spotlight(levels=on)

    def posteriors(self, state: S) -> Posteriors:
        return self.at(self.temperature(state)).posteriors

    @abstractmethod
    def temperature(self, state: S) -> float: ...

    @abstractmethod
    def terms(self, state: S, rows: Ints) -> Terms:
        """Summed over some of the rows in play."""

    @abstractmethod
    def q(self, state: S) -> UnitQ:
        """For the rows in play."""

    def subjects(self, state: S, shown: UnitQ | None = None) -> Subjects:
        """`shown` is the selected row's Q, if that is part-way through a sweep."""
        model, partition = self.posteriors(state).model, self.posteriors(state).partition
        return Subjects(
            lambda: Units(model, shown or self.q(state).only(self.index), [self.document.selected], partition),
            lambda: Units(model, self.q(state), self.rows.tolist(), partition),
        )

    def all_terms(self, state: S) -> Terms:
        return self.terms(state, np.arange(len(self.clamps)))

    def total(self, state: S) -> Evidence:
        return self.posteriors(state).total(self.all_terms(state))

    def shown(self, state: S) -> Evidence:
        posteriors, terms = self.posteriors(state), self.terms(state, np.array([self.index]))
        posteriors.bounded_by(sum(terms))
        return posteriors.mark(terms)

    def marks(self, before: S | None, state: S, *, shown: bool) -> list[Mark]:
        if shown:
            return [Mark(0.0, self.shown(state))]
        # A result's history needs Z, which is not worked out until the history is asked for.
        self.recorded.append((self.posteriors(state), self.all_terms(state)))
        return []

    def reading(self, complete: S, terms: Terms, about_q: Message, remark: Message) -> Reading:
        self.on_show = posteriors = self.posteriors(complete)
        return posteriors.reading(terms, about_q, remark, self.all_terms(complete) if len(self.clamps) > 1 else None)

    def refine(self) -> bool:
        posteriors, outside = self.on_show, copy_context()

        def watch(fraction: float | None) -> None:
            outside.run(pulse, fraction)
            if self.on_show is not posteriors:
                raise _Superseded

        try:
            with reporting_to(watch):
                return posteriors.refine()
        except _Superseded:
            return True

    def curve_shift(self) -> float:
        return self.on_show.shift


class InferenceTimeline(Timeline[S]):
    algorithm: Inference[S]
    _all_rows: tuple[list[tuple[int, Any]], Timeline[S]] | None = None

    def _every_row(self, cursor: int) -> Subject:
        """The window runs only the selected row of a large set, so the others are brought to the same step."""
        algorithm = self.algorithm
        if self._all_rows is None or self._all_rows[0] is not self.interventions:
            twin = type(algorithm)(algorithm.document, algorithm.settings, interactive=False)  # type: ignore[call-arg]
            self._all_rows = self.interventions, Timeline(twin, self.interventions)
        run = self._all_rows[1]
        assert isinstance(run.algorithm, Inference)
        subject = run.algorithm.subjects(run.state_at(cursor)).every()
        assert isinstance(subject, Units)
        return Units(subject.model, subject.q, subject.rows, algorithm.on_show.partition)

    def frame(self, cursor: int) -> Frame:
        frame, posteriors = super().frame(cursor), self.algorithm.on_show
        if frame.subjects and len(self.algorithm.rows) < len(frame.document.data):
            frame = replace(frame, subjects=replace(frame.subjects, every=partial(self._every_row, frame.cursor)))
        curve, now = frame.curve, frame.reading.evidence
        if curve is None or now is None or (posteriors.own.quick and posteriors.partition.quick):
            return frame
        # Late sums are known for this temperature only, so the curve starts again where it was set.
        points, x = curve.points, curve.points[-1, 0]
        changes = [step for step, change in self.interventions if isinstance(change, SetTemperature) and step <= x]
        if changes and curve.x_label == self.algorithm.step_name:
            points = points[np.searchsorted(points[:, 0], changes[-1], "right") - 1 :]
        if not posteriors.own.quick and now.log_evidence is not None:
            points[:, 1], points[:, 3] = now.log_evidence, now.log_evidence - points[:, 2]
        return replace(frame, curve=replace(curve, points=points))

    def finish(self, steps: int | None, *, evidence: bool) -> Ending:
        ending, recorded = super().finish(steps, evidence=evidence), self.algorithm.recorded
        return ending._replace(history=lambda: [posteriors.total(terms) for posteriors, terms in recorded])
