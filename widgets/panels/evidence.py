"""The Evidence region: log p(v) = ELBO + KL as numbers, over its curves, its place or its samples."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent

from ..catalogue import views_of
from ..common.controls import chip, label, restyle, row
from ..common.family_views import Tab
from ..common.scene import Intents, Scene
from ..common.words import text, tr
from ..drawing import painting
from ..drawing.theme import colours, px
from ..evidence.curves import CurvesView
from ..evidence.gap import GapView
from ..evidence.numbers import BREAKDOWN_WIDTH, Breakdown, Headline
from ..evidence.samples import SamplesView
from .tabbed import TabbedCard

ROOMY = 700
_TABS = (
    Tab("evidence", lambda: tr("Evidence"), CurvesView),
    Tab("gap", lambda: tr("Gap"), GapView, lambda document: views_of(document).locates_gap),
    Tab("samples", lambda: tr("Samples"), SamplesView, lambda document: len(document.data) > 1),
)


class EvidencePanel(TabbedCard):
    region = "evidence"

    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.headline, self.breakdown, self.certainty = Headline(intents, scene), Breakdown(intents, scene), label()
        self.unit = chip("", lambda: intents.view(bits=not self.scene.viewing.bits), tr("Switch between nats and bits"))
        tip = tr("Switch between the sum over the samples and the mean")
        self.pooling = chip("", lambda: intents.view(mean=not self.scene.viewing.mean), tip)
        self._own_line = row()
        self.body.addLayout(self._own_line)
        self.header.addWidget(self.headline, 1)
        self.header.addStretch()
        for widget in (self.certainty, self.pooling, self.unit):
            self.header.addWidget(widget)
        self.body.addLayout(row(self.stack, self.breakdown))
        self._shown: object = ()
        self._fitted: object = ()

    def all_tabs(self) -> tuple[Tab, ...]:
        return _TABS

    def _parts(self, width: float) -> tuple[bool, bool]:
        """Whether there are curves, and whether there is room beside them."""
        return "curves" not in self.scene.viewing.hidden or self.scene.viewing.regions == (self.region,), width >= ROOMY

    def _fit(self) -> None:
        curves, roomy = self._parts(painting.unzoomed(self.rect()).width())
        if self._fitted != (curves, roomy):
            self._fitted = curves, roomy
            for widget, shown in ((self.stack, curves), (self.tabs, curves), (self.breakdown, curves and roomy)):
                widget.setVisible(shown)
            (self._own_line if curves and not roomy else self.header).insertWidget(0, self.headline, 1)
            self.setMaximumHeight(100_000 if curves else px(47))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def draw_content(self, painter: QPainter, header: QRectF, box: QRectF) -> None:
        theme, (curves, roomy), frame = colours(), self._parts(box.width()), self.scene.frame
        words = f"{self.certainty.text()} · {text(self.scene.viewing.unit(frame.reading.rows))}" if frame else ""
        painting.write(painter, header, words, getattr(theme, self.certainty.property("role")), 14, painting.RIGHT)
        if curves and not roomy:
            header, box = QRectF(box.left() - 10, box.top(), box.width(), 30), box.adjusted(0, 30, 0, 0)
        else:
            header = header.adjusted(0, 0, -painting.width_of(words) - 8, 0)
        self.headline.export(painter, header)
        if curves:
            self.view.export(painter, box.adjusted(0, 0, -(BREAKDOWN_WIDTH + 6) * roomy, 0))
        if curves and roomy:
            self.breakdown.export(painter, box.adjusted(box.width() - BREAKDOWN_WIDTH, 0, 0, 0))

    def show_scene(self, scene: Scene) -> None:
        super().show_scene(scene)
        self._fit()
        frame, viewing = scene.frame, scene.viewing
        if self._shown == (frame, viewing, colours()):
            return
        self._shown = (frame, viewing, colours())
        for part in (self.headline, self.breakdown):
            part.show_scene(scene)
            part.update()
        estimated = frame is not None and (frame.reading.error is not None or frame.reading.kl_estimated)
        self.certainty.setText("" if frame is None else tr("estimate") if estimated else tr("exact"))
        restyle(self.certainty, "role", "warning" if estimated else "good")
        self.unit.setText(text(viewing.unit()))
        self.pooling.setText(tr("mean") if viewing.mean else tr("sum"))
        self.pooling.setVisible(len(scene.document.data) > 1)
