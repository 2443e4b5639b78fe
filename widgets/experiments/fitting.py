"""What the restarts and the sweep share: running in the background, choosing among the fits, and adopting one."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QScrollArea, QWidget

from ...engine.base.messages import InputError
from ...engine.experiments.fits import Report, adopted, is_for
from ...engine.model.document import Document
from ...engine.model.settings import Setting
from ...engine.runs.fit import Fit
from ..common.controls import Entry, Note, below, chip, column, label, restyle, row
from ..common.scene import Edit, Intents, Scene
from ..common.words import as_tooltip, text, tr
from ..drawing import painting
from ..drawing.canvas import Canvas, View
from ..drawing.plots import draw_absence
from ..drawing.theme import colours, px

VERDICT_HEIGHT = 40
POLL_MS = 150


@dataclass(eq=False)
class Results:
    """Filled in by the background thread, so it holds no widget."""

    start: Document
    expected: int
    fits: list[Fit] = field(default_factory=list)

    def take(self, fits: list[Fit]) -> None:
        self.fits = fits


class Count(Entry):
    def __init__(self, intents: Intents, setting: Setting) -> None:
        super().__init__(text(setting.label), self._read, 46)
        self._intents, self._setting, self.value, self.chosen = intents, setting, setting.default, False
        self.setToolTip(as_tooltip(text(setting.help)))
        self.suggest(self.value)

    def suggest(self, value: int) -> None:
        """Unless the user has typed one."""
        self.value = self.value if self.chosen else value
        self.show_value(str(self.value))

    def _read(self, typed: str) -> bool:
        try:
            self.value, self.chosen = self._setting.read(self.accessibleName(), typed), True
        except InputError as error:
            self._intents.complain(error, below(self))
            return False
        self.show_value(str(self.value))
        return True


class FitsCanvas(Canvas):
    """Draws the fits of the view that it is part of."""

    def __init__(self, view: "FittingView") -> None:
        super().__init__(view.intents, view.scene)
        self.fits: list[Fit] = []
        self.chosen: Fit | None = None
        self.choose: Callable[[Fit], None] = view.choose

    def show_fits(self, fits: list[Fit], chosen: Fit | None) -> None:
        self.fits, self.chosen = fits, chosen
        self.update()


class FittingView(View):
    def __init__(self, intents: Intents, scene: Scene, title: str) -> None:
        super().__init__(intents, scene)
        self._title, self._number = title, -1
        self.results: Results | None = None
        self._shown: tuple[object, ...] = ()
        self._compared: tuple[object, object, object, bool] = (None, None, None, False)
        self.run, self.adopt = chip(tr("Run"), self._run_or_stop), chip("", self._adopt, tr("Undo takes it back"))
        self.run.setMinimumWidth(px(58))
        self.note, self.verdict, self._body = Note(), label(wrap=True), QWidget()
        self.invitation = label(role="muted", wrap=True)
        self.invitation.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.invitation.setContentsMargins(px(90), 0, px(90), px(20))
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self._refresh)

    def arrange(self, controls: tuple[QWidget, ...], chart: FitsCanvas, table: FitsCanvas) -> None:
        self.chart, self.table = chart, table
        area = QScrollArea(widgetResizable=True)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setWidget(table)
        table.setAutoFillBackground(False)
        area.viewport().setObjectName("page")
        both = row(chart, area, spacing=2)
        both.setStretch(0, 2)
        both.setStretch(1, 3)
        body = column(both, self.verdict, spacing=4)
        body.setStretch(0, 1)
        self._body.setLayout(body)
        top = row(self.run, *controls, self.note, self.adopt)
        layout = column(top, self._body, self.invitation, margins=(4, 4, 4, 0))
        layout.setStretch(1, 1)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def export(self, painter: QPainter, box: QRectF) -> None:
        if self._body.isHidden():
            draw_absence(painter, box, self.invitation.text())
            return
        both, split = box.adjusted(4, 0, -4, -VERDICT_HEIGHT), 0.4 * box.width()
        self.chart.export(painter, QRectF(both.left(), both.top(), split, both.height()))
        self.table.export(painter, both.adjusted(split + 2, 0, 0, 0))
        foot = QRectF(both.bottomLeft(), box.bottomRight())
        painting.write_wrapped(painter, foot, self.verdict.text(), colours().ink, 14, painting.LEFT)

    # What each experiment decides

    def plan(self, document: Document) -> tuple[int, Callable[..., list[Fit]]]:
        """How many fits there will be, and the work, which takes a `report`."""
        raise NotImplementedError

    def best(self, fits: list[Fit]) -> Fit:
        raise NotImplementedError

    def conclusion(self, results: Results, fits: list[Fit]) -> str:
        raise NotImplementedError

    def adopting(self, fit: Fit) -> str:
        raise NotImplementedError

    # Running and choosing

    @property
    def chosen(self) -> Fit | None:
        fits = self.results.fits if self.results else []
        return next((fit for fit in fits if fit.number == self._number), self.best(fits) if fits else None)

    def choose(self, fit: Fit) -> None:
        self._number = fit.number
        self._refresh()

    def _run_or_stop(self) -> None:
        if self.intents.is_computing(self._title):
            self.intents.cancel(self._title)
            return
        counts = self.findChildren(Count)
        for count in counts:
            count.commit()
        if not any(count.isModified() for count in counts):
            expected, work = self.plan(self.scene.document)
            self.results, self._number = Results(self.scene.document, expected), -1
            report: Report = self.results.take
            self.intents.compute(self._title, partial(work, report=report), report)

    def _adopt(self) -> None:
        if fit := self.table.chosen:  # as on screen, even if a better one has just come in
            self.intents.edit(Edit(self.adopting(fit), partial(adopted, fit)), below(self.adopt))

    def _is_current(self, results: Results) -> bool:
        document = self.scene.document
        key: tuple[Any, Any, Any] = (results, document.model, document.data)
        if any(new is not old for new, old in zip(key, self._compared, strict=False)):
            self._compared = (*key, is_for(results.start, document))
        return self._compared[3]

    def scene_changed(self, before: Scene) -> None:
        self._refresh()

    def _refresh(self) -> None:
        results, running, chosen = self.results, self.intents.is_computing(self._title), self.chosen
        fits, current = results.fits if results else [], results is not None and self._is_current(results)
        if running != self._timer.isActive():
            self._timer.start() if running else self._timer.stop()
        shown = (fits or None, chosen, running, current)
        if shown == self._shown:
            return
        self._shown = shown
        self.run.setText(tr("Stop") if running else tr("Run"))
        restyle(self.run, "role", "" if running or (fits and current) else "primary")
        restyle(self.adopt, "role", "primary" if current else "")
        self.adopt.setVisible(chosen is not None)
        self.adopt.setEnabled(current)
        self._body.setVisible(bool(fits))
        self.invitation.setVisible(not fits)
        self.note.say(self._progress(results, running, current) if results else "")
        if results and chosen:
            self.adopt.setText(self.adopting(chosen))
            self.verdict.setText(self.conclusion(results, fits))
        for canvas in (self.chart, self.table):
            canvas.show_fits(fits, chosen)

    def _progress(self, results: Results, running: bool, current: bool) -> str:
        count = len(results.fits)
        if not current:
            return tr("The data has changed since. Run it again.")
        if running:
            return tr("{n} of {count} finished…", n=count, count=results.expected)
        return tr("{n} of {count} finished", n=count, count=results.expected) if 0 < count < results.expected else ""
