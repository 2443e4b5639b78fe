"""The models that a watched file has held, and the run that plays them."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from time import perf_counter
from typing import NamedTuple

import numpy as np

from ..base.arrays import byte_size
from ..base.messages import SILENCE, InputError, joined, number, say
from ..calls import run
from ..catalogue import FAMILIES, open_run
from ..data.columns import missing
from ..data.sequences import Sequences
from ..diagnosis.falling import Level, falling
from ..model.document import CannotRun, Document, Model, Problem
from ..model.settings import NoSettings
from ..runs.algorithm import Run
from ..runs.evidence import Curve, Evidence, round_up
from ..runs.formulas import EQUALS, answer
from ..runs.frame import Explanation, Frame, Reading, Spotlight, Term
from ..runs.hurry import first_round_only
from ..runs.result import Ending
from ..runs.timeline import CHUNK_SECONDS

MOST_CHECKPOINTS, MOST_BYTES = 200, 256 << 20
_END = 2**62


class Score(NamedTuple):
    data: object
    """What it is a score of."""
    reading: Reading
    levels: tuple[Level, ...]
    """Of the training data, and of any that is held out."""
    rough: bool


@dataclass(eq=False)
class Checkpoint:
    number: int
    """Counted from 1, and kept when others are dropped."""
    model: Model
    score: Score | None = field(default=None, repr=False)
    """Kept here, because each new checkpoint starts a new run."""


def outline(model: Model) -> object:
    """Models with the same outline can share their data and their layout."""
    return model.family, model.ids, [column.support for column in FAMILIES[model.family].columns(model)]


def extended(kept: tuple[Checkpoint, ...], model: Model) -> tuple[Checkpoint, ...]:
    """Past the cap, the one whose neighbours are closest goes, so that the rest span the whole of the training."""
    grown = [*kept, Checkpoint(kept[-1].number + 1 if kept else 1, model)]
    while len(grown) > max(2, min(MOST_CHECKPOINTS, MOST_BYTES // max(byte_size(model), 1))):
        del grown[min(range(1, len(grown) - 1), key=lambda at: grown[at + 1].number - grown[at - 1].number)]
    return tuple(grown)


def _rows(document: Document, rows: list[int]) -> Document:
    return replace(document, data=document.data.subset(rows), selected=0)


def _measured(document: Document) -> Reading:
    """Exactly if that is within reach, or else by mean field."""
    about = say("Q is the exact posterior.")
    try:
        result = run(document, "exact", evidence=False)
    except CannotRun as fault:
        try:
            result, about = run(document, "mean-field", evidence=False), say("Q is mean field's.")
        except InputError:
            return Reading(Evidence(-np.inf, None, None, None), SILENCE, fault.message)
    rows = len(document.data)
    error = rows * (getattr(result, "log_partition_error", 0.0) or 0.0) if result.estimated else None
    evidence = result.evidence
    reading = Reading(evidence, about, error=error, kl_estimated="kl" in result.estimated, rows=rows)
    if "log_partition" in result.keys() and rows == 1 and missing(document.data.values).all():  # noqa: SIM118
        return replace(reading, evidence=evidence.shifted(result.log_partition), names=(say("log Z"), say("bound")))
    return reading


def _ceiling(reading: Reading) -> float | None:
    return reading.evidence.log_evidence if reading.evidence else None


def _scored(document: Document) -> tuple[Reading, tuple[Level, ...]]:
    held_out = sorted(document.data.held_out)
    split = 0 < len(held_out) < len(document.data)
    parts = [_rows(document, rows) for rows in (list(document.data.training()), held_out)] if split else [document]
    readings = [_measured(part) for part in parts]
    levels = tuple(Level.of(reading, part) for reading, part in zip(readings, parts, strict=True))
    if not split or None in map(_ceiling, readings):
        return readings[0], levels
    trained, score = (level.total / level.observations for level in levels)
    remark = say("Nats per observation: {trained:.3f} on training, {score:.3f} held out.", trained=trained, score=score)
    return replace(readings[0], remark=joined(readings[0].remark, remark)), levels


def _with_model(document: Document, checkpoint: Checkpoint) -> Document:
    return replace(document, model=checkpoint.model, checkpoints=(), settings={}, showing="")


def _known(document: Document, checkpoint: Checkpoint) -> Score | None:
    score = checkpoint.score
    return score if score and score.data is document.data else None


def score_of(document: Document, checkpoint: Checkpoint) -> Score:
    """On the document's data. An estimate gets only its first round, since the next checkpoint may be due."""
    if score := _known(document, checkpoint):
        return score
    with first_round_only():
        reading, levels = _scored(_with_model(document, checkpoint))
    checkpoint.score = score = Score(document.data, reading, levels, rough=reading.error is not None)
    return score


def _falls(scores: dict[int, Score]) -> list[Problem]:
    return falling({number: score.levels for number, score in scores.items()})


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
        self._on_show = self.kept[-1]
        if outline(document.model) != outline(self.kept[0].model):
            raise InputError(say("The model no longer has the shape of the checkpoints. Undo, or choose an algorithm."))

    @property
    def extent(self) -> int:
        return len(self.kept) - 1

    def _unscored(self) -> list[Checkpoint]:
        """The newest first."""
        return [checkpoint for checkpoint in reversed(self.kept) if not _known(self.document, checkpoint)]

    def approach(self, cursor: int) -> int:
        """The newest checkpoint never waits for those before it. What there is no time for is left to `refine`."""
        cursor, deadline = min(cursor, self.extent), perf_counter() + CHUNK_SECONDS
        for checkpoint in (self.kept[-1], self.kept[cursor]):
            score_of(self.document, checkpoint)
        if not score_of(self.document, self.kept[-1]).rough:
            for checkpoint in self._unscored():
                if perf_counter() > deadline:
                    break
                score_of(self.document, checkpoint)
        return cursor

    def refine(self) -> bool:
        shown = self._on_show
        if unscored := self._unscored():
            score_of(self.document, unscored[0])
            return True
        if not score_of(self.document, shown).rough:
            return False
        shown.score = Score(self.document.data, *_scored(_with_model(self.document, shown)), rough=False)
        return True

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
        cursor, last = min(cursor, self.extent), self.kept[-1].number
        self._on_show = shown = self.kept[cursor]
        for checkpoint in (shown, self.kept[-1]):
            score_of(self.document, checkpoint)
        scores = {each.number: score for each in self.kept if (score := _known(self.document, each))}
        so_far = {number: score for number, score in scores.items() if number <= shown.number}
        readings = [score.reading for score in so_far.values()]
        points = np.array([r.evidence.point(n) for n, r in zip(so_far, readings, strict=True) if r.evidence])
        points[np.isinf(points)] = np.nan
        x_range = (1.0, float(round_up(max(last, 5), (1, 1.5, 2, 3, 4, 5, 7, 10))))
        pictured = self._pictured(_with_model(self.document, shown))
        # Training goes on while an earlier checkpoint is looked at, so the newest is judged first.
        falls = _falls(scores) or _falls(so_far)
        return replace(
            pictured,
            position=say("checkpoint {n} of {last}", n=shown.number, last=last),
            reading=readings[-1],
            explanation=_explained(readings),
            problems=(*pictured.problems, *falls),
            curve=Curve(points, say("checkpoints"), x_range),
            cursor=cursor,
            half="",
        )

    def finish(self, steps: int | None, *, evidence: bool) -> Ending:
        newest = replace(_with_model(self.document, self.kept[-1]), algorithm="exact")
        return open_run(newest, interactive=False).finish(steps, evidence=evidence)
