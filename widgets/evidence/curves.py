"""The Evidence region's first tab: what Q is, the pinned runs, and the curves."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu

from ...engine.base.messages import joined, say
from ...engine.catalogue import entry_for
from ...engine.lessons.snapshots import PinnedRun
from ...engine.model.settings import described
from ..common.controls import Note, add_item, chip, clear, column, row
from ..common.scene import Intents, Scene
from ..common.words import text, tr
from ..drawing import painting
from ..drawing.canvas import View
from ..drawing.theme import colours
from .pins import pin_colour, pin_name

if TYPE_CHECKING:
    from .plot import EvidencePlot


def _recipe(pinned: PinnedRun) -> str:
    """What sets the run apart from its algorithm's defaults."""
    document, entry = pinned.snapshot.document, entry_for(pinned.snapshot.document)
    settings = described(entry.settings)
    lines = [
        f"{text(settings[name].label)}: {text(choices[value]) if (choices := settings[name].choices) else value}"
        for name, value in document.settings.get(document.algorithm, {}).items()
    ]
    return "\n".join([pin_name(pinned), *lines, *[tr("Seed: {seed}", seed=document.seed)] * entry.random])


class CurvesView(View):
    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.about, self._pin_row, self._place = Note(), row(spacing=4), column()
        tip = tr("Keep this run on the plot. Then change the algorithm, the seed or the model, and compare. (Ctrl+P)")
        self.pin = chip(tr("Pin run"), intents.pin, tip)
        layout = column(
            row(self.about, self._pin_row, self.pin, spacing=4, margins=(4, 0, 0, 0)), self._place, spacing=0
        )
        layout.setStretch(1, 1)
        self._place.addStretch(0)
        self.setLayout(layout)
        self._shown: object = ()
        self._pins: object = ()

    @cached_property
    def plot(self) -> "EvidencePlot":
        """Made for the first frame, since pyqtgraph is slow to load."""
        from .plot import EvidencePlot

        self._place.insertWidget(0, plot := EvidencePlot(), 1)
        return plot

    def export(self, painter: QPainter, box: QRectF) -> None:
        line = QRectF(box.left() + 4, box.top(), box.width() - 4, 22)
        painting.write(painter, line, self.about.text(), colours().muted, 14, painting.LEFT, smallest=11)
        self.plot.draw(painter, box.adjusted(0, 22, 0, 0))

    def _offer_pins(self) -> None:
        clear(self._pin_row)
        for pinned in self.scene.pins:
            button = chip(tr("Pin {n}", n=pinned.number), tip=_recipe(pinned))
            button.setStyleSheet(f"QPushButton {{ color: {pin_colour(pinned).name()}; }}")
            menu = QMenu(button)
            add_item(menu, tr("Go back to this run"), partial(self.intents.return_to, pinned))
            add_item(menu, tr("Unpin"), partial(self.intents.unpin, pinned))
            button.setMenu(menu)
            self._pin_row.addWidget(button)

    def scene_changed(self, before: Scene) -> None:
        scene, frame = self.scene, self.scene.frame
        if self._pins != (scene.pins, colours()):
            self._pins = (scene.pins, colours())
            self._offer_pins()
        if self._shown == (frame, scene.viewing, self._pins):
            return
        self._shown = (frame, scene.viewing, self._pins)
        self.pin.setEnabled(bool(frame and frame.curve and frame.reading.evidence))
        about = say("log p(v) = ELBO + KL appears here once the model can run.")
        if frame:
            about, rows = frame.reading.about_q, frame.reading.rows
            pooled = (
                say("The mean of {n} samples.", n=rows)
                if scene.viewing.mean
                else say("Summed over {n} samples.", n=rows)
            )
            about = joined(about, pooled) if rows > 1 else about
        self.about.say(text(about))
        if frame or "plot" in vars(self):
            self.plot.show_scene(scene)
