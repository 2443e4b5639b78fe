"""What Gibbs sampling and mean field share: a temperature that can change in mid-run, and sums that arrive late."""

from abc import abstractmethod
from contextvars import copy_context
from dataclasses import replace
from functools import lru_cache, partial
from typing import Protocol, TypeVar

import numpy as np

from ..arrays import Floats, Ints
from ..messages import Message, say
from ..runs.algorithm import Iterative
from ..runs.evidence import Evidence
from ..runs.frame import Frame, Reading, Spotlight
from ..runs.progress import pulse, watched
from ..runs.result import Ending
from ..runs.timeline import Timeline
from .comparing import Comparing
from .edits import set_temperature
from .model import Boltzmann, BoltzmannDocument
from .narration import unit_spotlight
from .posteriors import Posteriors, Terms, rows_in_play
from .qs import product_entropy
from .settings import SetTemperature
from .sweeps import log_weights

MOST_STEPPED_UNITS = 24


class _Superseded(Exception):
    """The temperature has changed, so the sum under way is no longer wanted."""


class Tempered(Protocol):
    @property
    def temperature(self) -> float: ...


S = TypeVar("S", bound=Tempered)


def factorised_terms(model: Boltzmann, on: Floats) -> Terms:
    """Summed over rows."""
    return float(log_weights(model, model.means(on)).sum()), product_entropy(on)


def _at(document: BoltzmannDocument, rows: Ints, temperature: float) -> Comparing:
    same = temperature == document.model.temperature
    return Comparing(Posteriors(document if same else set_temperature(document, temperature), rows))


class Inference(Iterative[S]):
    step_name = say("sweeps")

    def __init__(self, document: BoltzmannDocument, step: str, watched: bool) -> None:
        self.document, self.rows = document, rows_in_play(document, watched)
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
        return self.at(state.temperature).posteriors

    @abstractmethod
    def terms(self, state: S, rows: Ints) -> Terms:
        """Summed over some of the rows in play."""

    def all_terms(self, state: S) -> Terms:
        return self.terms(state, np.arange(len(self.clamps)))

    def total(self, state: S) -> Evidence:
        return self.posteriors(state).total(self.all_terms(state))

    def shown(self, state: S) -> Evidence:
        return self.posteriors(state).mark(self.terms(state, np.array([self.index])))

    def marks(self, before: S | None, state: S, *, shown: bool) -> list[tuple[float, Evidence]]:
        if shown:
            return [(0.0, self.shown(state))]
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
            with watched(watch):
                return posteriors.refine()
        except _Superseded:
            return True

    def curve_shift(self) -> float:
        return self.on_show.shift


class InferenceTimeline(Timeline[S]):
    algorithm: Inference[S]

    def frame(self, cursor: int) -> Frame:
        frame, posteriors = super().frame(cursor), self.algorithm.on_show
        curve, now = frame.curve, frame.reading.evidence
        if curve is None or now is None or (posteriors.own.quick and posteriors.partition.quick):
            return frame
        # Late sums are known for this temperature only, so the curve starts again where it was set.
        points, x = curve.points, curve.points[-1, 0]
        changes = [step for step, change in self.interventions if isinstance(change, SetTemperature) and step <= x]
        if changes:
            points = points[np.searchsorted(points[:, 0], changes[-1], "right") - 1 :]
        if not posteriors.own.quick and now.log_evidence is not None:
            points[:, 1], points[:, 3] = now.log_evidence, now.log_evidence - points[:, 2]
        return replace(frame, curve=replace(curve, points=points))

    def finish(self, steps: int | None, *, evidence: bool) -> Ending:
        ending, recorded = super().finish(steps, evidence=evidence), self.algorithm.recorded
        return ending._replace(history=lambda: [posteriors.total(terms) for posteriors, terms in recorded])
