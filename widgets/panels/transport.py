"""The bar that plays every algorithm: its name, the buttons, the slider and the speed."""

import math
import re
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QFrame, QSlider, QStyle

from ...engine.catalogue import algorithms_for
from ..common.card import IconButton
from ..common.controls import Choice, Entry, Note, chip, restyle, row
from ..common.scene import Edit, Intents, Scene
from ..common.wheel import IgnoresWheel
from ..common.words import as_tooltip, text, tr
from ..drawing import painting
from ..drawing.theme import colours, font, px

SPEEDS = (0.25, 0.5, 1.0, 3.0, 10.0, 30.0, 100.0, 1000.0, math.inf)
SLIDER_STEPS = 1 << 20


@dataclass(frozen=True)
class Progress:
    cursor: int = 0
    extent: int = 0
    at_end: bool = False
    playing: bool = False
    speed: float = 1.0
    can_keep: bool = False


def speed_name(speed: float) -> str:
    return tr("Flat out") if math.isinf(speed) else {0.25: "¼×", 0.5: "½×"}.get(speed, f"{speed:g}×")


def _triangle(painter: QPainter, direction: int, shift: float = 0.0, size: float = 5.5) -> None:
    back = shift - direction * size * 0.7
    painter.drawPolygon(
        QPolygonF([QPointF(back, -size), QPointF(back, size), QPointF(shift + direction * size * 0.9, 0)])
    )


def _skip(painter: QPainter, direction: int) -> None:
    _triangle(painter, direction, -2 * direction)
    painter.drawRect(QRectF(5.5 * direction - 0.5, -5.5, 1, 11))


def _play(painter: QPainter) -> None:
    _triangle(painter, 1, 1, 7)


def _pause(painter: QPainter) -> None:
    for left in (-5.0, 2.0):
        painter.drawRect(QRectF(left, -6, 3, 12))


def _screen(painter: QPainter) -> None:
    painter.setBrush(painting.NO_BRUSH)
    painter.drawRoundedRect(QRectF(-8, -7, 16, 11), 1.5, 1.5)
    painter.drawPolyline(QPolygonF([QPointF(-4, 8), QPointF(0, 4), QPointF(4, 8)]))


def _sliders(painter: QPainter) -> None:
    for height, knob in ((-5, 3), (0, -3), (5, 2)):
        painter.drawLine(QPointF(-7, height), QPointF(7, height))
        painter.drawEllipse(QPointF(knob, height), 1.4, 1.4)


class Title(Entry):
    def paintEvent(self, event: QPaintEvent) -> None:
        """One that is too long shrinks, and is not just cut off."""
        if self.hasFocus() or px(painting.width_of(self.text(), 18, bold=True) + 20) <= self.width():
            super().paintEvent(event)
            return
        with painting.on(self) as (painter, box):
            place = box.adjusted(9, 0, 0, 0)
            painting.write(painter, place, self.text(), colours().ink, 18, painting.LEFT, bold=True, smallest=14)


class Position(Note):
    def paintEvent(self, event: QPaintEvent) -> None:
        """One that is too long, as a date and time can make it, takes two lines."""
        words = re.split(r" (?=[(·])", self.text())
        if len(words) < 2 or px(painting.width_of(self.text(), 12)) < self.width():
            super().paintEvent(event)
            return
        splits = ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words)))
        lines = min(splits, key=lambda pair: max(map(len, pair)))
        with painting.on(self) as (painter, box):
            widest = max(painting.width_of(line, 12) for line in lines)
            size = min(max(math.floor(12 * box.width() / widest), 10), 12)
            for index, line in enumerate(lines):
                place = QRectF(box.left(), box.center().y() + 14 * (index - 1), box.width(), 14)
                painting.write(painter, place, line.strip("· "), colours().muted, size, painting.LEFT)


class Scrubber(IgnoresWheel, QSlider):
    """Jumps to where it is pressed, and can then be dragged."""

    def __init__(self, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the arrows are the transport's

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(True)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            along = round(event.position().x()) - px(8)
            self.setSliderPosition(
                QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), along, self.width() - px(16))
            )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)


class Transport(QFrame):
    speed_chosen = Signal(float)

    def __init__(self, intents: Intents, *, presenting: bool) -> None:
        super().__init__()
        self.setObjectName("bar")
        self._intents, self._progress = intents, Progress()
        self.title = Title(
            tr("Title"), lambda title: intents.edit(Edit(tr("Retitle"), lambda d: replace(d, title=title.strip())))
        )
        self.title.setObjectName("title")
        self.title.setFont(font(px(18), bold=True))
        self.title.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.title.setMinimumWidth(px(60))
        self.gallery = chip(tr("Gallery"), tip=tr("Lessons, examples, recent files and blank models (Ctrl+G)"))
        self.present = IconButton(tr("Leave the presentation (Esc)") if presenting else tr("Present (F5)"), _screen, 28)
        tip = tr("Compare methods, random restarts or numbers of states, in the Stage's place")
        self.experiments = chip(
            tr("Experiments"), lambda: intents.view(experimenting=self.experiments.isChecked()), tip, checkable=True
        )
        self.algorithm = Choice(tr("Algorithm"))
        self.algorithm.setFixedSize(px(164), px(30))
        self.algorithm.chosen.connect(lambda name: intents.look(algorithm=name, showing=""))
        self.settings = IconButton(tr("The algorithm's settings (Ctrl+,)"), _sliders, 28)
        self.reset = IconButton(tr("Back to the start (Home)"), lambda painter: _skip(painter, -1), 28)
        self.back = IconButton(tr("Step back (←)"), lambda painter: _triangle(painter, -1), 28)
        self.play = IconButton(tr("Play or pause (Space)"), _play, 36, primary=True)
        self.step = IconButton(tr("Step (→)"), lambda painter: _triangle(painter, 1), 28)
        self.finish = IconButton(tr("Go to the end (End)"), lambda painter: _skip(painter, 1), 28)
        self.e_step = chip("E", intents.e_step, tr("E-step: fit Q to the model as it stands (Ctrl+E)"))
        self.m_step = chip("M", intents.m_step, tr("M-step: fit the model to Q as it stands (Ctrl+M)"))
        self.slider = Scrubber(tr("Position in the run"))
        self.slider.setMinimumWidth(px(70))
        self.slider.valueChanged.connect(self._scrubbed)
        self.position = Position()
        self.position.setMaximumWidth(px(178))
        self.position.setMinimumWidth(px(70))
        self.speed = Choice(tr("Speed"), {str(speed): speed_name(speed) for speed in SPEEDS})
        self.speed.setToolTip(as_tooltip(tr("Speed (↑ and ↓)")))
        self.speed.chosen.connect(lambda key: self.speed_chosen.emit(float(key)))
        self.keep = chip(tr("Keep"), tip=tr("Make the learned numbers your model"))
        self.keep.setProperty("role", "primary")
        policy = self.keep.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # or the buttons would shift under the mouse as it appears
        self.keep.setSizePolicy(policy)
        buttons = row(self.reset, self.back, self.play, self.step, self.finish, self.e_step, self.m_step, spacing=2)
        layout = row(
            self.title,
            row(self.gallery, self.experiments, spacing=4),
            row(self.algorithm, self.settings, spacing=2),
            buttons,
            self.slider,
            self.position,
            self.keep,
            self.speed,
            self.present,
            spacing=8,
            margins=(7, 3, 12, 7),
        )
        layout.setStretch(0, 100)
        layout.setStretch(4, 1)
        layout.setStretch(5, 200)
        self.setLayout(layout)
        for widget in (self.title, self.gallery, self.experiments):
            widget.setHidden(presenting)

    def _scrubbed(self, value: int) -> None:
        self._intents.seek(round(value * self._progress.extent / max(self.slider.maximum(), 1)))

    def show_scene(self, scene: Scene, progress: Progress) -> None:
        document, runs = scene.document, scene.frame is not None
        self.title.show_value(document.title)
        self.title.setMaximumWidth(px(min(max(painting.width_of(document.title, 18, bold=True) + 24, 150), 330)))
        self.experiments.setChecked(scene.viewing.experimenting)
        self.title.setToolTip(as_tooltip(document.description))
        entries = algorithms_for(document)
        self.algorithm.offer({name: text(entry.title) for name, entry in entries.items()}, document.algorithm)
        self.settings.setEnabled(entries[document.algorithm].adjustable)
        self.position.say(text(scene.frame.position) if scene.frame else "")
        self.speed.show_choice(str(progress.speed))
        half = scene.frame.half if scene.frame else ""
        for step, usable, due in (
            (self.e_step, bool(half), half != "E"),
            (self.m_step, half in ("E", "M"), half == "E"),
        ):
            step.setVisible(entries[document.algorithm].learns and (bool(half) or not runs))
            step.setEnabled(usable)
            restyle(step, "role", "due" if due and usable and not progress.playing else "")
        self.keep.setVisible(progress.can_keep)
        if (glyph := _pause if progress.playing else _play) is not self.play.glyph:
            self.play.glyph = glyph
            self.play.update()
        self.play.setEnabled(scene.obstacle is None)
        self.slider.setEnabled(runs)
        for button in (self.reset, self.back):
            button.setEnabled(runs and progress.cursor > 0)
        for button in (self.step, self.finish):
            button.setEnabled(runs and not progress.at_end)
        if not self.slider.isSliderDown():  # the scale must not change under the hand
            self._progress = progress
            self.slider.blockSignals(True)
            self.slider.setMaximum(min(progress.extent, SLIDER_STEPS))
            self.slider.setValue(round(progress.cursor * self.slider.maximum() / max(progress.extent, 1)))
            self.slider.blockSignals(False)
