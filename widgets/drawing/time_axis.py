"""An axis along a sequence, labelled with the table's times. It stays one unit per step."""

import math
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...engine.data.sequences import Sequences
from ...engine.model import terms
from ...engine.model.document import Document
from ...engine.runs.evidence import round_up
from ..common.words import text, tr
from . import painting
from .round_times import round_steps
from .theme import colours

SIZE = 12
LEAST_GAP, USUAL_GAP = 10, 22
MOST_REMEMBERED = 16
SAMPLED_STEPS = 5


class Mark(NamedTuple):
    step: int
    words: str
    x: float
    """Of the step's middle."""
    left: float
    """Of the label, which moves aside rather than leave the axis."""
    width: float

    def clears(self, other: "Mark") -> bool:
        return max(self.left - other.left - other.width, other.left - self.left - self.width) >= LEAST_GAP


_remembered: WeakKeyDictionary[Sequences, dict[tuple[object, ...], list[Mark]]] = WeakKeyDictionary()
"""A run draws the same axes at every frame."""


def _spread(steps: range) -> list[int]:
    return [steps[(len(steps) - 1) * index // (SAMPLED_STEPS - 1)] for index in range(SAMPLED_STEPS)] if steps else []


@dataclass(frozen=True)
class TimeAxis:
    data: Sequences
    sequence: int

    @classmethod
    def of(cls, document: Document) -> "TimeAxis | None":
        """None unless the table gives the selected sequence times."""
        data, sequence = document.data, document.selected
        if not isinstance(data, Sequences) or not data.table or not data.table.having("time"):
            return None
        timed = any(terms.time(data, sequence, step) for step in _spread(range(len(data[sequence]))))
        return cls(data, sequence) if timed else None

    @property
    def name(self) -> str:
        assert self.data.table
        return terms.shortened(" ".join(column.name for column in self.data.table.having("time")).strip()) or tr("time")

    def marks(
        self, box: QRectF, first: float, span: float, *, overhang: float = 0, gap: float = USUAL_GAP
    ) -> list[Mark]:
        """For a box that shows `span` steps from `first`, where step t covers t to t + 1.

        No two labels touch, and none reaches more than `overhang` beyond the box.
        """
        known = _remembered.setdefault(self.data, {})
        # The word for a step without a time changes with the language.
        key = self.sequence, box.left(), box.width(), first, span, overhang, gap, tr("step")
        if key not in known:
            if len(known) >= MOST_REMEMBERED:
                del known[next(iter(known))]
            known[key] = self._choose(box, first, span, overhang, gap)
        return known[key]

    def _words(self, step: int) -> str:
        return text(terms.when(self.data, self.sequence, step))

    def _choose(self, box: QRectF, first: float, span: float, overhang: float, gap: float) -> list[Mark]:
        length, column = len(self.data[self.sequence]), box.width() / span
        steps = range(max(0, math.ceil(first - 0.5)), min(length, math.floor(first + span - 0.5) + 1))
        if not steps or column <= 0:
            return []
        left, right = box.left() - overhang, box.right() + overhang

        def mark(step: int) -> Mark:
            words, x = self._words(step), box.left() + (step + 0.5 - first) * column
            width = min(painting.width_of(words, SIZE), right - left)
            return Mark(step, words, x, min(max(x - width / 2, left), right - width), width)

        widest = sorted(mark(step).width for step in _spread(steps))[-2]  # one odd label should not thin the rest
        if widest + LEAST_GAP <= column and gap <= USUAL_GAP:
            return _apart(list(map(mark, steps)))
        stride = round_up((widest + gap) / column)
        even = _apart(list(map(mark, steps[-steps.start % stride :: stride] or steps[:1])))
        most = len(steps) * column / (widest + gap)
        rounded = _apart(list(map(mark, round_steps(partial(self.data.time, self.sequence), steps, most))))
        return rounded if len(rounded) >= max(min(2, len(even)), len(even) / 3) else even


def _apart(marks: list[Mark]) -> list[Mark]:
    """Where two would touch, a label that stands under its own step wins over one that was moved aside."""
    kept: list[Mark] = []
    for mark in sorted(marks, key=lambda mark: abs(mark.left + mark.width / 2 - mark.x) > 0.5):
        if all(map(mark.clears, kept)):
            kept.append(mark)
    return sorted(kept)


def draw_marks(painter: QPainter, marks: list[Mark], top: float, *, tick: float | None = None) -> None:
    """`tick` is the top of a short line at each step, which says where a long label belongs."""
    theme = colours()
    for mark in marks:
        if tick is not None:
            painter.fillRect(QRectF(mark.x - 0.5, tick, 1, 3), theme.faint)
        painting.write(painter, QRectF(mark.left, top, mark.width, 14), mark.words, theme.muted, SIZE)
