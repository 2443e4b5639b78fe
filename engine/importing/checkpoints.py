"""The models that a watched file has held, and the run that plays them."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from time import perf_counter
from typing import Any, NamedTuple

import numpy as np

from ..arrays import byte_size
from ..calls import run
from ..catalogue import open_run
from ..document import CannotRun, Document, Model
from ..hmm.sequences import Sequences
from ..messages import SILENCE, InputError, joined, number, say
from ..runs.algorithm import Run
from ..runs.evidence import Curve, Evidence, round_up
from ..runs.formulas import EQUALS, answer
from ..runs.frame import Explanation, Frame, Reading, Spotlight, Term
from ..runs.result import Ending
from ..runs.timeline import CHUNK_SECONDS
from ..settings import NoSettings
from .data.needs import Needs

MOST_CHECKPOINTS, MOST_BYTES = 200, 256 << 20
_END = 2**62


class Score(NamedTuple):
    data: object
    """What it is a score of."""
    reading: Reading


@dataclass(eq=False)
class Checkpoint:
    number: int
    """Counted from 1, and kept when others are dropped."""
    model: Model
    score: Score | None = field(default=None, repr=False)
    """Kept here, because each new checkpoint starts a new run."""


def outline(model: Any) -> object:
    """Models with the same outline can share their data and their layout."""
    needs, kind = Needs.of(model), type(getattr(model, "emission", None))
    return model.family, model.ids, kind, len(needs.names), needs.symbols and needs.symbols.symbols, str(needs.allowed)


def extended(kept: tuple[Checkpoint, ...], model: Model) -> tuple[Checkpoint, ...]:
    """Past the cap, the one whose neighbours are closest goes, so that the rest span the whole of the training."""
    grown = [*kept, Checkpoint(kept[-1].number + 1 if kept else 1, model)]
    while len(grown) > max(2, min(MOST_CHECKPOINTS, MOST_BYTES // max(byte_size(model), 1))):
        del grown[min(range(1, len(grown) - 1), key=lambda at: grown[at + 1].number - grown[at - 1].number)]
    return tuple(grown)


def _rows(document: Document, rows: list[int]) -> Document:
    data = document.data
    part = data.subset(rows) if isinstance(data, Sequences) else type(data)(data.values[rows])
    return replace(document, data=part, selected=0)


def _measured(document: Document) -> Reading:
    """Exactly if that is within reach, or else by mean field."""
    about = say("Q is the exact posterior.")
    try:
        result = run(document, "exact", evidence=False)
    except CannotRun as fault:
        if document.model.family != "boltzmann":
            return Reading(Evidence(-np.inf, None, None, None), SILENCE, fault.message)
        result, about = run(document, "mean-field", evidence=False), say("Q is mean field's.")
    evidence, rows = result.evidence, len(document.data)
    error = rows * (getattr(result, "log_partition_error", 0.0) or 0.0) if result.estimated else None
    reading = Reading(evidence, about, error=error, kl_estimated="kl" in result.estimated, rows=rows)
    if document.model.family == "boltzmann" and rows == 1 and (document.data.values < 0).all():
        return replace(reading, evidence=evidence.shifted(result.log_partition), names=(say("log Z"), say("bound")))
    return reading


def _ceiling(reading: Reading) -> float | None:
    return reading.evidence.log_evidence if reading.evidence else None


def _scored(document: Document) -> Reading:
    held_out = sorted(getattr(document.data, "held_out", ()))
    if not 0 < len(held_out) < len(document.data):
        return _measured(document)
    parts = [_rows(document, rows) for rows in (list(document.data.training()), held_out)]
    readings = [_measured(part) for part in parts]
    totals = list(map(_ceiling, readings))
    if None in totals:
        return readings[0]
    trained, score = ((total or 0.0) / len(part.data.values) for total, part in zip(totals, parts, strict=True))
    remark = say("Nats per observation: {trained:.3f} on training, {score:.3f} held out.", trained=trained, score=score)
    return replace(readings[0], remark=joined(readings[0].remark, remark))


def _explained(readings: list[Reading]) -> Explanation:
    now, before = _ceiling(readings[-1]), _ceiling(readings[-2]) if len(readings) > 1 else None
    if now is None or before is None or not np.isfinite(before):
        return Explanation((), say("Each time the watched file is written, its model joins the timeline."))
    terms = number(now, ",.3f"), " − (", number(before, ",.3f"), ")", EQUALS, answer(number(now - before, "+.4g"))
    caption = say(
        "The change since the checkpoint before. Step back to see an earlier one, and press Keep to adopt it."
    )
    return Explanation((("Δ ", Term(readings[-1].names[0]), EQUALS, *terms),), caption)


class Checkpoints(Run):
    """One position for each stored model, with the evidence of the document's data under it."""

    def __init__(self, document: Document, settings: NoSettings) -> None:
        self.document, self.kept = document, document.checkpoints
        self.end = len(self.kept) - 1
        if outline(document.model) != outline(self.kept[0].model):
            raise InputError(say("The model no longer has the shape of the checkpoints. Undo, or choose an algorithm."))

    @property
    def extent(self) -> int:
        return len(self.kept) - 1

    def _at(self, checkpoint: Checkpoint) -> Document:
        return replace(self.document, model=checkpoint.model, checkpoints=(), settings={}, showing="")

    def _reading(self, checkpoint: Checkpoint) -> Reading:
        if checkpoint.score is None or checkpoint.score.data is not self.document.data:
            checkpoint.score = Score(self.document.data, _scored(self._at(checkpoint)))
        return checkpoint.score.reading

    def approach(self, cursor: int) -> int:
        deadline = perf_counter() + CHUNK_SECONDS
        for index, checkpoint in enumerate(self.kept[: cursor + 1]):
            self._reading(checkpoint)
            if perf_counter() > deadline:
                return index
        return min(cursor, self.extent)

    @cached_property
    def _views(self) -> tuple[tuple[str, int], ...]:
        """The algorithms, with their cursors, whose frames can picture a checkpoint."""
        if isinstance(self.document.data, Sequences):
            return (("em", 1),)  # the first E-step, whose cells lead to no other cursor
        return ("exact", _END), ("mean-field", _END)

    def _pictured(self, document: Document) -> Frame:
        for algorithm, cursor in self._views:
            try:
                return open_run(replace(document, algorithm=algorithm)).frame(cursor)
            except CannotRun as fault:
                problem = replace(fault.problem, severity="warning")  # an error would stop the timeline
        nothing = Reading(None, SILENCE), Explanation((), SILENCE), Spotlight(), None
        return Frame(document, SILENCE, *nothing, (problem,))

    def frame(self, cursor: int) -> Frame:
        shown = self.kept[: cursor + 1]
        readings, last = [self._reading(checkpoint) for checkpoint in shown], self.kept[-1].number
        points = np.array([r.evidence.point(c.number) for c, r in zip(shown, readings, strict=True) if r.evidence])
        points[np.isinf(points)] = np.nan
        x_range = (1.0, float(round_up(max(last, 5), (1, 1.5, 2, 3, 4, 5, 7, 10))))
        return replace(
            self._pictured(self._at(shown[-1])),
            position=say("checkpoint {n} of {last}", n=shown[-1].number, last=last),
            reading=readings[-1],
            explanation=_explained(readings),
            curve=Curve(points, say("checkpoints"), x_range),
            cursor=len(shown) - 1,
            half="",
        )

    def finish(self, steps: int | None, *, evidence: bool) -> Ending:
        return open_run(replace(self._at(self.kept[-1]), algorithm="exact"), watched=False).finish(
            steps, evidence=evidence
        )
