"""The Problems page: each finding, which a click selects, with its fixes."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QPushButton, QWidget

from ...engine.base.messages import say
from ...engine.diagnosis import closing_words
from ...engine.model.document import Problem
from ..common.controls import chip, clear, column, label, row
from ..common.scene import Edit, Intents, Scene, Selection
from ..common.words import text, tr
from ..drawing import painting
from ..drawing.canvas import View
from ..drawing.theme import colours, font, px, tint

MOST_PROBLEMS = 50
FIX_ROW_WIDTH, LONGEST_FIX = 300, 38
TITLES = {
    "impossible": say("Impossible observation"),
    "surprising": say("Very surprising observation"),
    "mismatch": say("The data does not suit the model"),
    "unreachable": say("Unreachable state"),
    "dead-end": say("Dead end"),
    "unused": say("Unused state"),
    "identical": say("Identical states"),
    "flickering": say("Flickering state"),
    "collapsed": say("Collapsed variance"),
    "stuck": say("Stuck units"),
    "saturated": say("Saturated units"),
    "duplicate": say("Duplicate units"),
    "unmixed": say("Chains not mixed"),
    "start-dependent": say("Mean field depends on its start"),
    "saddle": say("Stopped on a saddle"),
    "unconverged": say("Not converged"),
    "diverged": say("Learning has gone wrong"),
    "held-out-falling": say("Held-out score is falling"),
    "backwards": say("Time runs backwards"),
    "repeated-time": say("Repeated times"),
    "time-gap": say("Gaps in time"),
    "uneven-times": say("Uneven times"),
    "below-baseline": say("Worse than the independent baseline"),
}


def title_of(problem: Problem) -> str:
    if problem.kind not in TITLES:
        return tr("Error") if problem.severity == "error" else tr("Warning")
    title = text(TITLES[problem.kind])
    return tr("Error: {title}", title=title) if problem.severity == "error" else title


class Finding(QWidget):
    def __init__(self, page: "ProblemsPage", problem: Problem) -> None:
        super().__init__()
        self._page, self.problem = page, problem
        self.title, self.message = label(title_of(problem), problem.severity), label(text(problem.message), wrap=True)
        self.title.setFont(font(px(14), bold=True))
        self.message.setMinimumWidth(px(1))  # or a long name would widen the page
        self.setAccessibleName(self.message.text())
        layout = column(self.title, self.message, spacing=2, margins=(12, 5, 8, 7))
        self.buttons: list[QPushButton] = []
        lines: list[list[QPushButton]] = []
        for index, fix in enumerate(problem.fixes):
            words = text(fix.label)
            short = words if len(words) <= LONGEST_FIX else words[: LONGEST_FIX - 1] + "…"
            button = chip(short, partial(self._fix, index), tr("{fix}. Undo takes it back.", fix=words))
            self.buttons.append(button)
            if not lines or sum(each.sizeHint().width() for each in (*lines[-1], button)) > px(FIX_ROW_WIDTH):
                lines.append([])
            lines[-1].append(button)
        for line in lines:
            layout.addLayout(row(*line, None, margins=(0, 3, 0, 0)))
        self.setLayout(layout)
        if problem.nodes or problem.observation:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    @property
    def place(self) -> Selection:
        ids = self._page.scene.document.model.ids
        nodes = frozenset(ids[node] for node in self.problem.nodes if node < len(ids))
        return Selection(nodes, observation=self.problem.observation)

    def _reveal(self) -> None:
        intents, place = self._page.intents, self.place
        if place.observation:
            intents.look(selected=place.observation[0])
        intents.select(place)

    def _fix(self, index: int) -> None:
        fix = self.problem.fixes[index]
        intents, words = self._page.intents, text(fix.label)
        if not intents.is_computing(words):
            intents.edit_later(Edit(words, fix.change))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._reveal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._reveal()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, place = colours(), self.place
        colour, pointed = getattr(theme, self.problem.severity), self.underMouse() or self.hasFocus()
        has_place = place != Selection()
        outline = painting.pen(theme.accent, 1) if has_place and place == self._page.scene.selection else None
        with painting.on(self) as (painter, whole):
            box = whole.adjusted(0.5, 0.5, -0.5, -0.5)
            painting.rounded(painter, box, 6, tint(colour, 0.12 if pointed and has_place else 0.06), outline)
            painting.rounded(painter, QRectF(3, 7, 3, box.height() - 13), 1.5, colour)


class ProblemsPage(View):
    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self._list, self.footnote = column(spacing=6), label(role="muted", wrap=True)
        self.findings: list[Finding] = []
        self.setLayout(column(self._list, self.footnote, None, margins=(2, 4, 4, 2)))

    def scene_changed(self, before: Scene) -> None:
        problems = self.scene.problems[:MOST_PROBLEMS]
        if problems != tuple(finding.problem for finding in self.findings):
            clear(self._list)
            self.findings = [Finding(self, problem) for problem in problems]
            for finding in self.findings:
                self._list.addWidget(finding)
        for finding, problem in zip(self.findings, problems, strict=True):
            finding.problem = problem  # the same words may come with a fix for a newer model
            if self.scene.selection != before.selection:
                finding.update()
        self.footnote.setText(self._footnote())

    def _footnote(self) -> str:
        scene = self.scene
        if len(scene.problems) > MOST_PROBLEMS:
            return tr("…and {n} more.", n=len(scene.problems) - MOST_PROBLEMS)
        if scene.checking:
            return tr("Checking the fit, whenever the run is at rest…")
        if any(problem.kind in ("flickering", "identical", "collapsed", "unused") for problem in scene.problems):
            return tr("Experiments can tell too many states from an unlucky start: try Restarts and States there.")
        return text(closing_words(scene.problems, scene.unchecked))
