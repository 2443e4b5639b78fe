"""log p(v) = ELBO + KL as numbers."""

from dataclasses import replace
from html import escape

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ...engine.runs.evidence import Evidence
from ...engine.runs.frame import Reading
from ...engine.studies.viewing import amount, gap_amount
from ..common.rich_text import coloured, draw_rich, rich_line
from ..common.scene import Intents, Scene
from ..common.words import text, tr
from ..drawing import painting
from ..drawing.canvas import Canvas
from ..drawing.theme import colours, px

BREAKDOWN_WIDTH = 218


def in_units(reading: Reading, scene: Scene) -> Reading:
    scale = scene.viewing.scale(reading.rows)
    return replace(
        reading,
        evidence=reading.evidence and reading.evidence.scaled(scale),
        total=reading.total and reading.total.scaled(scene.viewing.scale(len(scene.document.data))),
        error=reading.error and reading.error * scale,
    )


def _gap(reading: Reading, kl: float | None) -> str:
    if reading.kl_estimated:
        return amount(kl, reading.error or 0.0)
    return gap_amount(kl)


def _terms(reading: Reading, evidence: Evidence) -> tuple[str, str, str]:
    band = amount(reading.error, reading.error).replace("≈", " ±") if reading.error else ""
    return (
        amount(evidence.log_evidence, reading.error) + band,
        amount(evidence.elbo, reading.error),
        _gap(reading, evidence.kl),
    )


class Headline(Canvas):
    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.setFixedHeight(px(30))

    def scene_changed(self, before: Scene) -> None:
        reading = in_units(self.scene.frame.reading, self.scene) if self.scene.frame else None
        values = _terms(reading, reading.evidence) if reading and reading.evidence else ()
        names = (*map(text, reading.names), "KL") if reading else ()
        self.setAccessibleName(", ".join(f"{name} {value}" for name, value in zip(names, values, strict=False)))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        reading = in_units(self.scene.frame.reading, self.scene) if self.scene.frame else None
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
        self.setFixedWidth(px(BREAKDOWN_WIDTH))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        theme, reading = colours(), in_units(self.scene.frame.reading, self.scene) if self.scene.frame else None
        if reading is None or (evidence := reading.evidence) is None:
            return
        painting.line(
            painter, box.topLeft() + QPointF(0.5, 2), box.bottomLeft() + QPointF(0.5, -2), painting.pen(theme.line)
        )
        bound = coloured(escape(text(reading.names[1])), theme.elbo, bold=True)
        normalised = reading.names == Reading(None, reading.about_q).names
        joint = "log p(v,h)" if normalised else escape(tr("log weight"))
        lines = [
            (escape(tr("{bound} is the sum of", bound="\0")).replace("\0", bound), ""),
            (f"E<sub>Q</sub> {joint}", amount(evidence.expected_log_joint, reading.error)),
            (f"{escape(tr('entropy'))} H[Q]", amount(evidence.entropy)),
        ]
        if total := reading.total:
            count = len(self.scene.document.data)
            words = tr("mean of {n}:", n=count) if self.scene.viewing.mean else tr("all {n}:", n=count)
            heading = coloured(escape(words), theme.muted)
            lines += [
                (f"{heading} log p(v)", amount(total.log_evidence, reading.error)),
                (f"{heading} {coloured('ELBO', theme.elbo)}", amount(total.elbo, reading.error)),
                (f"{heading} {coloured('KL', theme.kl)}", _gap(reading, total.kl)),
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
