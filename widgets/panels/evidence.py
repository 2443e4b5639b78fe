"""The Evidence region: log p(v) = ELBO + KL as numbers, over its curves, its place or its samples."""

from ..controls import chip, label, restyle, row
from ..evidence.curves import CurvesView
from ..evidence.gap import GapView
from ..evidence.numbers import Breakdown, Headline
from ..evidence.samples import SamplesView
from ..kit import Tab
from ..kits import kit_of
from ..scene import Intents, Scene
from ..theme import colours
from ..words import tr
from .tabbed import TabbedCard

_TABS = (
    Tab("evidence", lambda: tr("Evidence"), CurvesView),
    Tab("gap", lambda: tr("Gap"), GapView, lambda document: kit_of(document).locates_gap),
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
        self.header.addWidget(self.headline, 1)
        for widget in (self.certainty, self.pooling, self.unit):
            self.header.addWidget(widget)
        self.body.addLayout(row(self.stack, self.breakdown))
        self._shown: object = ()

    def all_tabs(self) -> tuple[Tab, ...]:
        return _TABS

    def show_scene(self, scene: Scene) -> None:
        super().show_scene(scene)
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
        self.unit.setText(viewing.unit())
        self.pooling.setText(tr("mean") if viewing.mean else tr("sum"))
        self.pooling.setVisible(len(scene.document.data) > 1)
