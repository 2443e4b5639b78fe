"""The list of a lesson's scenes: jump to one, or capture, caption and reorder them."""

from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from PySide6.QtCore import QModelIndex, Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QDialog, QGridLayout, QLineEdit, QListWidget, QPlainTextEdit, QWidget

from ...engine.lessons.lesson import Lesson, LessonScene
from ...engine.studies.viewing import PART_NAMES
from ..common.controls import chip, column, label, row
from ..common.words import as_tooltip, text, tr
from ..drawing.theme import px


class Editing(Protocol):
    lesson: Lesson | None
    index: int

    def go(self, index: int) -> None: ...
    def revise(self, lesson: Lesson, index: int, gesture: object = None) -> None: ...
    def capture(self, *, replacing: bool = False) -> None: ...
    def undo(self) -> None: ...
    def save(self) -> None: ...

    @property
    def modified(self) -> bool: ...
    @property
    def can_undo(self) -> bool: ...


class LessonEditor(QDialog):
    def __init__(self, parent: QWidget, lesson_session: Editing) -> None:
        super().__init__(parent)
        self._lesson_session, self._filling = lesson_session, False
        self.scenes, self.caption = QListWidget(), QPlainTextEdit(tabChangesFocus=True)
        self.title, self.chapter, self.heading = QLineEdit(), QLineEdit(), QLineEdit()
        self.chapter.setPlaceholderText(tr("Only if this scene begins one"))
        self.scenes.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.scenes.setAccessibleName(tr("Scenes"))
        self.scenes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.parts = {part: QCheckBox(text(name)) for part, name in PART_NAMES.items()}
        self.plays = QCheckBox(tr("Play up to this point on arrival"))
        self.buttons = {
            "capture": chip(tr("Capture a new scene"), lesson_session.capture, tr("Adds the window as it now stands")),
            "up": chip("↑", partial(self._move, -1), tr("Move the scene up")),
            "down": chip("↓", partial(self._move, 1), tr("Move the scene down")),
            "delete": chip(tr("Delete"), self._delete),
            "replace": chip(tr("Capture over this scene"), partial(lesson_session.capture, replacing=True)),
            "undo": chip(tr("Undo"), lesson_session.undo),
            "save": chip(tr("Save lesson"), lesson_session.save),
        }
        self._details = QWidget()
        self._lay_out()
        self._connect()
        self.resize(px(700), px(330))

    def _lay_out(self) -> None:
        form, parts, buttons = QGridLayout(), QGridLayout(), self.buttons
        fields = {tr("Chapter"): self.chapter, tr("Heading"): self.heading, tr("Caption"): self.caption}
        for line, (name, field) in enumerate(fields.items()):
            field.setAccessibleName(name)
            form.addWidget(label(name, "muted"), line, 0, Qt.AlignmentFlag.AlignTop)
            form.addWidget(field, line, 1)
        names = "{log_evidence} {elbo} {kl} {entropy} {path} {share} {result}"
        hint = label(tr("These become the scene's own numbers: {names}", names=names), "muted", wrap=True)
        meanings = tr("The last three are the path on show, its share of the posterior, and the formula's result.")
        hint.setToolTip(as_tooltip(meanings))
        form.addWidget(hint, 3, 1)
        for index, box in enumerate(self.parts.values()):
            parts.addWidget(box, index % 2, index // 2)
        form.addWidget(label(tr("Panels"), "muted"), 4, 0, Qt.AlignmentFlag.AlignTop)
        form.addLayout(parts, 4, 1)
        form.addWidget(self.plays, 5, 1)
        self._details.setLayout(column(form))
        self.title.setAccessibleName(tr("Lesson"))
        order = row(buttons["capture"], None, buttons["up"], buttons["down"], buttons["delete"], spacing=4)
        left = column(row(label(tr("Lesson"), "muted"), self.title), self.scenes, order)
        right = column(self._details, row(buttons["replace"], None, buttons["undo"], buttons["save"]))
        self.setLayout(row(left, right, spacing=16, margins=(12, 12, 12, 12)))

    def _connect(self) -> None:
        self.scenes.currentRowChanged.connect(lambda index: None if self._filling else self._lesson_session.go(index))
        self.scenes.model().rowsMoved.connect(self._dropped)
        self.title.textEdited.connect(lambda title: self._revise(replace(self._lesson, title=title), "title"))
        self.chapter.textEdited.connect(lambda words: self._change(chapter=words))
        self.heading.textEdited.connect(lambda words: self._change(heading=words))
        self.caption.textChanged.connect(lambda: self._change(caption=self.caption.toPlainText()))
        self.plays.clicked.connect(lambda on: self._change(plays_from=0 if on else None))
        for box in self.parts.values():
            box.clicked.connect(self._choose_parts)

    @property
    def _lesson(self) -> Lesson:
        return self._lesson_session.lesson or Lesson()

    @property
    def _scene(self) -> LessonScene:
        return self._lesson.scenes[self._lesson_session.index]

    def _revise(self, lesson: Lesson, gesture: object) -> None:
        self._lesson_session.revise(lesson, self._lesson_session.index, gesture)

    def _change(self, **changes: Any) -> None:
        if not self._filling and self._lesson.scenes:
            index = self._lesson_session.index
            self._revise(self._lesson.spliced(index, 1, replace(self._scene, **changes)), (index, *changes))

    def _choose_parts(self) -> None:
        hidden = frozenset(part for part, box in self.parts.items() if not box.isChecked())
        self._change(viewing=replace(self._scene.viewing, hidden=hidden))

    def _move(self, by: int, index: int | None = None) -> None:
        index = self._lesson_session.index if index is None else index
        self._lesson_session.revise(self._lesson.moved(index, index + by), index + by)

    def _dropped(self, _: QModelIndex, first: int, __: int, ___: QModelIndex, before: int) -> None:
        # Later, since the list is still in the middle of its drop.
        QTimer.singleShot(0, self, partial(self._move, before - (before > first) - first, first))

    def _delete(self) -> None:
        self._lesson_session.revise(self._lesson.spliced(self._lesson_session.index, 1), self._lesson_session.index)

    def refresh(self) -> None:
        lesson, index, self._filling = self._lesson, self._lesson_session.index, True
        self.setWindowTitle("• " * self._lesson_session.modified + tr("Scenes"))
        titles = [f"{n}. {each.heading or each.snapshot.document.title}" for n, each in enumerate(lesson.scenes, 1)]
        if titles != [self.scenes.item(line).text() for line in range(self.scenes.count())]:
            self.scenes.clear()
            self.scenes.addItems(titles)
        self.scenes.setCurrentRow(index)
        scene, count = self._scene if lesson.scenes else None, len(lesson.scenes)
        shown = (lesson.title, scene.chapter, scene.heading) if scene else (lesson.title, "", "")
        for field, words in zip((self.title, self.chapter, self.heading), shown, strict=True):
            if field.text() != words:
                field.setText(words)
        if self.caption.toPlainText() != (words := scene.caption if scene else ""):
            self.caption.setPlainText(words)
        for part, box in self.parts.items():
            box.setChecked(scene is not None and part not in scene.viewing.hidden)
        self.plays.setChecked(scene is not None and scene.plays_from is not None)
        usable = {"up": index > 0, "down": index + 1 < count, "undo": self._lesson_session.can_undo, "capture": True}
        for name, button in self.buttons.items():
            button.setEnabled(usable.get(name, count > 0))
        self._details.setEnabled(count > 0)
        self._filling = False
