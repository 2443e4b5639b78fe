"""The list of a lesson's scenes: jump to one, or capture, caption and reorder them."""

from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from PySide6.QtCore import QModelIndex, Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QDialog, QGridLayout, QLineEdit, QListWidget, QPlainTextEdit, QWidget

from ...engine.lessons.lesson import Lesson, Slide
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
    def __init__(self, parent: QWidget, lecture: Editing) -> None:
        super().__init__(parent)
        self._lecture, self._filling = lecture, False
        self.scenes, self.caption = QListWidget(), QPlainTextEdit(tabChangesFocus=True)
        self.title, self.chapter, self.heading = QLineEdit(), QLineEdit(), QLineEdit()
        self.chapter.setPlaceholderText(tr("Only if this scene begins one"))
        self.scenes.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.scenes.setAccessibleName(tr("Scenes"))
        self.scenes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.parts = {part: QCheckBox(text(name)) for part, name in PART_NAMES.items()}
        self.plays = QCheckBox(tr("Play up to this point on arrival"))
        self.buttons = {
            "capture": chip(tr("Capture a new scene"), lecture.capture, tr("Adds the window as it now stands")),
            "up": chip("↑", partial(self._move, -1), tr("Move the scene up")),
            "down": chip("↓", partial(self._move, 1), tr("Move the scene down")),
            "delete": chip(tr("Delete"), self._delete),
            "replace": chip(tr("Capture over this scene"), partial(lecture.capture, replacing=True)),
            "undo": chip(tr("Undo"), lecture.undo),
            "save": chip(tr("Save lesson"), lecture.save),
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
        self.scenes.currentRowChanged.connect(lambda index: None if self._filling else self._lecture.go(index))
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
        return self._lecture.lesson or Lesson()

    @property
    def _slide(self) -> Slide:
        return self._lesson.slides[self._lecture.index]

    def _revise(self, lesson: Lesson, gesture: object) -> None:
        self._lecture.revise(lesson, self._lecture.index, gesture)

    def _change(self, **changes: Any) -> None:
        if not self._filling and self._lesson.slides:
            index = self._lecture.index
            self._revise(self._lesson.spliced(index, 1, replace(self._slide, **changes)), (index, *changes))

    def _choose_parts(self) -> None:
        hidden = frozenset(part for part, box in self.parts.items() if not box.isChecked())
        self._change(viewing=replace(self._slide.viewing, hidden=hidden))

    def _move(self, by: int, index: int | None = None) -> None:
        index = self._lecture.index if index is None else index
        self._lecture.revise(self._lesson.moved(index, index + by), index + by)

    def _dropped(self, _: QModelIndex, first: int, __: int, ___: QModelIndex, before: int) -> None:
        # Later, since the list is still in the middle of its drop.
        QTimer.singleShot(0, self, partial(self._move, before - (before > first) - first, first))

    def _delete(self) -> None:
        self._lecture.revise(self._lesson.spliced(self._lecture.index, 1), self._lecture.index)

    def refresh(self) -> None:
        lesson, index, self._filling = self._lesson, self._lecture.index, True
        self.setWindowTitle("• " * self._lecture.modified + tr("Scenes"))
        titles = [f"{n}. {slide.heading or slide.take.document.title}" for n, slide in enumerate(lesson.slides, 1)]
        if titles != [self.scenes.item(line).text() for line in range(self.scenes.count())]:
            self.scenes.clear()
            self.scenes.addItems(titles)
        self.scenes.setCurrentRow(index)
        slide, count = self._slide if lesson.slides else None, len(lesson.slides)
        shown = (lesson.title, slide.chapter, slide.heading) if slide else (lesson.title, "", "")
        for field, words in zip((self.title, self.chapter, self.heading), shown, strict=True):
            if field.text() != words:
                field.setText(words)
        if self.caption.toPlainText() != (words := slide.caption if slide else ""):
            self.caption.setPlainText(words)
        for part, box in self.parts.items():
            box.setChecked(slide is not None and part not in slide.viewing.hidden)
        self.plays.setChecked(slide is not None and slide.plays_from is not None)
        usable = {"up": index > 0, "down": index + 1 < count, "undo": self._lecture.can_undo, "capture": True}
        for name, button in self.buttons.items():
            button.setEnabled(usable.get(name, count > 0))
        self._details.setEnabled(count > 0)
        self._filling = False
