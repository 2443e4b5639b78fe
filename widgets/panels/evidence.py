"""The Evidence region: log p(v) = ELBO + KL, as numbers and as curves."""

from html import escape

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ...engine.messages import number
from ...engine.runs.evidence import Evidence
from ...engine.runs.frame import Reading
from .. import painting
from ..canvas import Canvas
from ..card import Card
from ..controls import Note, column, label, restyle, row
from ..evidence_plot import EvidencePlot
from ..rich_text import coloured, draw_rich, rich_line
from ..scene import Intents, Scene
from ..theme import colours
from ..words import text, tr


def nats(value: float | None, *, estimated: bool = False) -> str:
    if value is None:
        return "–"
    return "≈ " * estimated + number(value, ",.3f" if abs(value) < 1e9 else ".4g")


def _terms(reading: Reading, evidence: Evidence) -> tuple[str, str, str]:
    estimated = reading.error is not None
    tiny = evidence.kl is not None and 0 < evidence.kl < 0.0005
    return (
        nats(evidence.log_evidence, estimated=estimated)
        + (f" ± {number(reading.error, '.2g')}" if reading.error else ""),
        nats(evidence.elbo, estimated=estimated),
        "<0.001" if tiny and not reading.kl_estimated else nats(evidence.kl, estimated=reading.kl_estimated),
    )


class Headline(Canvas):
    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.setFixedHeight(30)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        reading = self.scene.frame.reading if self.scene.frame else None
        if reading and reading.evidence:
            theme, (top, bottom) = colours(), (escape(text(name)) for name in reading.names)
            ceiling, bound, gap = map(escape, _terms(reading, reading.evidence))
            parts = (
                f"{top} {coloured(ceiling, theme.ink, bold=True)}",
                coloured(f"{bottom} {bound}", theme.elbo, bold=True),
                coloured(f"KL {gap}", theme.kl, bold=True),
            )
            html = "{}   =   {}   +   {}".format(*parts)
            draw_rich(painter, rich_line(html, 21, box.width() - 14), box.adjusted(14, 0, 0, 0))

    def tooltip_at(self, point: QPointF) -> str:
        return tr(
            "log p(v) is how well the model explains the data, whatever Q is.\n"
            "The ELBO is a lower bound on it, which inference raises by choosing Q.\n"
            "KL is the gap: how far Q is from the true posterior."
        )


class Breakdown(Canvas):
    """The ELBO's two terms, the total over all rows, and a remark."""

    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.setFixedWidth(218)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self.scene.frame is None or (evidence := self.scene.frame.reading.evidence) is None:
            return
        theme, reading = colours(), self.scene.frame.reading
        painting.line(
            painter, box.topLeft() + QPointF(0.5, 2), box.bottomLeft() + QPointF(0.5, -2), painting.pen(theme.line)
        )
        bound = coloured(escape(text(reading.names[1])), theme.elbo, bold=True)
        normalised = reading.names == Reading(None, reading.about_q).names
        joint = "log p(v,h)" if normalised else escape(tr("log weight"))
        lines = [
            (escape(tr("{bound} is the sum of", bound="\0")).replace("\0", bound), ""),
            (f"E<sub>Q</sub> {joint}", nats(evidence.expected_log_joint, estimated=reading.error is not None)),
            (f"{escape(tr('entropy'))} H[Q]", nats(evidence.entropy)),
        ]
        if total := reading.total:
            heading = coloured(escape(tr("all {n}:", n=len(self.scene.frame.document.data))), theme.muted)
            estimated = reading.error is not None
            lines += [
                (f"{heading} log p(v)", nats(total.log_evidence, estimated=estimated)),
                (f"{heading} {coloured('ELBO', theme.elbo)}", nats(total.elbo, estimated=estimated)),
                (f"{heading} {coloured('KL', theme.kl)}", nats(total.kl, estimated=reading.kl_estimated)),
            ]
        height = min(21.0, (box.height() - 38) / len(lines))
        place = QRectF(box.left() + 13, box.top(), box.width() - 17, height)
        for html, value in lines:
            size = 14 if height > 17 else 12
            draw_rich(
                painter, rich_line(html, size, place.width() - painting.width_of(value, size, bold=True) - 6), place
            )
            painting.write(painter, place, value, theme.ink, size, painting.RIGHT, bold=True)
            place.translate(0, height)
        place.setBottom(box.bottom())
        remark = place.adjusted(0, 8 if height > 20 else 2, 0, 0)
        painting.write_wrapped(painter, remark, text(reading.remark), theme.ink, 14, painting.TOP_LEFT)

    def tooltip_at(self, point: QPointF) -> str:
        return tr(
            "The first term rewards a Q that favours probable configurations; the entropy rewards one that spreads out."
        )


class EvidencePanel(Card):
    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__()
        self.tabs.offer({"evidence": tr("Evidence")}, "evidence")
        self.headline, self.breakdown, self.plot = Headline(intents, scene), Breakdown(intents, scene), EvidencePlot()
        self.about, self.certainty = Note(), label()
        self.header.addWidget(self.headline, 1)
        self.header.addWidget(self.certainty)
        left = column(row(self.about, margins=(4, 0, 0, 0)), self.plot, spacing=0)
        left.setStretch(1, 1)
        self.body.addLayout(row(left, self.breakdown))
        self._shown: object = ()

    def show_scene(self, scene: Scene) -> None:
        frame = scene.frame
        if self._shown == (frame, colours()):
            return
        self._shown = (frame, colours())
        self.headline.show_scene(scene)
        self.breakdown.show_scene(scene)
        self.headline.update()
        self.breakdown.update()
        self.about.say(
            text(frame.reading.about_q) if frame else tr("log p(v) = ELBO + KL appears here once the model can run.")
        )
        estimated = frame is not None and (frame.reading.error is not None or frame.reading.kl_estimated)
        self.certainty.setText("" if frame is None else tr("estimate · nats") if estimated else tr("exact · nats"))
        restyle(self.certainty, "role", "warning" if estimated else "good")
        self.plot.show_curve((frame.curve, frame.reading) if frame and frame.curve else None)
