"""The table over h whose last column never changes, and the steps from it to ELBO + KL."""

import math
from html import escape

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from ...engine.base.messages import Message, from_log
from ...engine.model.document import Document
from ...engine.runs.evidence import Evidence
from ...engine.studies.derivation import Derivation, Derive, Lines
from ...engine.studies.viewing import amount
from ..common.rich_text import coloured, draw_rich, rich_line
from ..common.scene import Scene
from ..common.words import text, tr
from ..drawing import painting
from ..drawing.plots import draw_absence
from ..drawing.theme import colours, state_colour, tint
from .base import ScrolledStudyView

HEAD, FOOT = 26, 18
TABLE_SHARE = 0.56
SHARES = (0.28, 0.14, 0.14, 0.15, 0.16, 0.13)


def _columns(line: QRectF) -> list[QRectF]:
    edges = [line.left() + line.width() * sum(SHARES[:index]) for index in range(len(SHARES))]
    return [
        QRectF(x, line.top(), line.width() * share - 5, line.height()) for x, share in zip(edges, SHARES, strict=True)
    ]


def _draw_configuration(painter: QPainter, box: QRectF, values: list[int], lines: Lines, document: Document) -> None:
    theme, model, width = colours(), document.model, min(box.width() / len(values), 52.0)
    for index, value in enumerate(values):
        patch = QRectF(box.left() + index * width, box.top() + 2, width - 1.5, box.height() - 4)
        if lines.units:
            fill, ink, words = *((theme.ink, theme.card) if value else (theme.well, theme.muted)), lines.units[index]
        else:
            fill, ink, words = tint(state_colour(model.ids[value]), 0.45), theme.ink, model.names[value]
        painting.rounded(painter, patch, 3, fill)
        while len(words) > 1 and painting.width_of(words, 11) > width - 3:
            words = words[1:] if lines.units else words[:-1]  # units differ by their ends, and states by their starts
        if width >= 9:
            painting.write(painter, patch.adjusted(-1, 0, 1, 0), words, ink, 11)


def _draw_probability(painter: QPainter, box: QRectF, log_value: float, colour: QColor) -> None:
    bar = box.adjusted(0, 2, 0, -2)
    bar.setWidth(bar.width() * math.exp(log_value))
    painter.fillRect(bar, tint(colour, 0.3))
    words = f"{math.exp(log_value):.3f}" if log_value > math.log(0.001) else from_log(log_value, 1, compact=True)
    painting.write(painter, box, words, colours().ink, 13, painting.RIGHT, smallest=10)


def _steps(evidence: Evidence) -> list[tuple[str, str, str]]:
    """Each step's reason, formula and numbers."""
    theme, (ceiling, joint, entropy) = colours(), (evidence.log_evidence, evidence.expected_log_joint, evidence.entropy)
    assert ceiling is not None and joint is not None and entropy is not None
    mean, a, b, spread = "E<sub>Q</sub>", amount(joint), amount(ceiling - joint), amount(entropy)

    def split(bound: str, gap: str) -> str:
        return f"= {coloured(bound, theme.elbo, bold=True)} + {coloured(gap, theme.kl, bold=True)}"

    last = tr("KL is never negative, so the ELBO is a lower bound.")
    if math.isinf(joint):
        last = tr("Q gives weight to an impossible h, so the two terms are infinite.")
    return [
        (
            tr("p(v, h) = p(h | v) p(v), so for every possible h:"),
            "log p(v) = log p(v,h) − log p(h|v)",
            f"= {coloured(amount(ceiling), theme.ink, bold=True)}",
        ),
        (
            tr("Averaging a constant over Q changes nothing:"),
            f"= {mean} log p(v,h) − {mean} log p(h|v)",
            f"= {a} + {b}",
        ),
        (
            tr("Add the entropy H[Q] to one term, and take it from the other:"),
            split(f"({mean} log p(v,h) + H[Q])", f"(−{mean} log p(h|v) − H[Q])"),
            split(f"({a} + {spread})", f"({b} − {spread})"),
        ),
        (last, split("ELBO", "KL(Q ‖ p(h|v))"), split(amount(evidence.elbo), amount(evidence.kl))),
    ]


class DerivationView(ScrolledStudyView[Derivation]):
    def study(self) -> Derive:
        return Derive()

    def table(self, box: QRectF) -> QRectF:
        return QRectF(box.left() + 4, box.top() + HEAD, box.width() * TABLE_SHARE - 20, box.height() - HEAD - FOOT)

    def count(self) -> int:
        return len(self.answer.lines.log_q) if self.answer and isinstance(self.answer.lines, Lines) else 0

    def draw_answer(self, painter: QPainter, box: QRectF, answer: Derivation, scene: Scene) -> None:
        if isinstance(answer.lines, Message):
            draw_absence(painter, self.table(box), text(answer.lines))
        else:
            self._draw_table(painter, box, answer.lines, scene)
        steps = box.adjusted(box.width() * TABLE_SHARE + 6, 2, -6, 0)
        self._draw_steps(painter, steps, answer.evidence.scaled(scene.viewing.scale()))

    def _draw_table(self, painter: QPainter, box: QRectF, lines: Lines, scene: Scene) -> None:
        assert scene.frame
        theme, table, shown, scale = colours(), self.table(box), self.lines_in(box), scene.viewing.scale()
        head = _columns(QRectF(table.left(), box.top(), table.width(), HEAD))
        constant = QRectF(head[-1].left() + 2, box.top() + 2, head[-1].width() + 3, HEAD + len(shown) * self.pitch)
        painting.rounded(painter, constant, 5, tint(theme.accent, 0.09))
        titles = ("h", "Q(h)", "p(h|v)", "log p(v,h)", "− log p(h|v)", "= log p(v)")
        for place, words in zip(head, titles, strict=True):
            align = painting.LEFT if place is head[0] else painting.RIGHT
            painting.write(painter, place, words, theme.muted, 13, align, bold=True, smallest=10)
        for offset, index in enumerate(shown):
            line = QRectF(table.left(), table.top() + offset * self.pitch, table.width(), self.pitch)
            q, joint, posterior = (float(logs[index]) for logs in (lines.log_q, lines.log_joint, lines.log_posterior))
            places, possible = _columns(line), joint > -math.inf
            if not possible and q > -math.inf:
                painting.rounded(painter, line, 3, tint(theme.error, 0.12))
            _draw_configuration(painter, places[0], lines.configurations[index].tolist(), lines, scene.frame.document)
            _draw_probability(painter, places[1], q, theme.good)
            _draw_probability(painter, places[2], posterior, theme.muted)
            for place, value in zip(places[3:5], (joint, -posterior), strict=True):
                painting.write(painter, place, amount(value * scale), theme.ink, 13, painting.RIGHT, smallest=10)
            words = amount((joint - posterior) * scale) if possible else tr("impossible")
            ink = theme.ink if possible else theme.error if q > -math.inf else theme.muted
            painting.write(painter, places[5], words, ink, 13, painting.RIGHT, bold=possible, smallest=10)
        note = tr("{n} configurations, the most probable first", n=lines.count)
        if len(lines.log_q) < lines.count:
            note = tr("the {shown} that matter most, of {n} configurations", shown=len(lines.log_q), n=lines.count)
        foot = QRectF(table.left(), table.bottom(), table.width(), FOOT)
        painting.write(painter, foot, note, theme.muted, 12, painting.LEFT)

    def _draw_steps(self, painter: QPainter, box: QRectF, evidence: Evidence) -> None:
        pitch = min(box.height() / 12.6, 27.0)
        line, size = QRectF(box.left(), box.top(), box.width(), pitch), round(min(17, pitch * 0.72))
        for reason, formula, numbers in _steps(evidence):
            draw_rich(painter, rich_line(coloured(escape(reason), colours().muted), size - 2, line.width()), line)
            for html in (formula, numbers):
                line.translate(0, pitch)
                draw_rich(painter, rich_line(html, size, line.width() - 14), line.adjusted(14, 0, 0, 0))
            line.translate(0, pitch * 1.2)
