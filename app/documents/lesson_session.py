"""The open lesson: moving through its scenes, changing them, and its file."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ...engine.base.arrays import same
from ...engine.base.messages import InputError, Message
from ...engine.lessons.figures import Prepared, filled, prepare
from ...engine.lessons.format import ENDING, MOST_SCENES, is_lesson, load_lesson, save_lesson
from ...engine.lessons.lesson import Lesson, LessonScene
from ...engine.lessons.snapshots import Snapshot
from ...engine.model.document import Document
from ...widgets.common.words import tr
from ...widgets.lessons.caption import Caption
from ..running.jobs import Job
from ..window.controller import Controller
from ..window.dialogs import Then, ask_to_save, choose_file
from . import bundled
from .copies import Copy, OnDisk
from .files import Files, Saving, copy_name, file_stem


def _inputs(document: Document) -> tuple[object, ...]:
    return document.model, document.data, document.settings, document.seed, document.selected


def _with_document(snapshot: Snapshot, document: Document) -> Snapshot:
    """Moves by hand belong to the old model, and go with it."""
    old = snapshot.document
    if same(_inputs(document), _inputs(snapshot.edited)):
        return snapshot
    return Snapshot(replace(document, algorithm=old.algorithm, showing=old.showing), (), snapshot.cursor)


def _has(lesson: Lesson | None, snapshot: Snapshot) -> bool:
    return lesson is not None and any(lesson_scene.snapshot is snapshot for lesson_scene in lesson.scenes)


class Trial(NamedTuple):
    """What was made of a scene."""

    document: Document
    run: Snapshot | None = None
    """If it has learned a model that the scene does not reach."""
    shown: Document | None = None
    """With that model."""

    def in_place_of(self, snapshot: Snapshot) -> Snapshot:
        snapshot, document = self.run or _with_document(snapshot, self.document), self.document
        named = replace(snapshot.document, title=document.title, description=document.description)
        return replace(snapshot, document=replace(named, positions=document.positions))


@dataclass
class _Filed:
    """The lesson as its file holds it, or as the course was shipped."""

    lesson: Lesson | None = None
    file: OnDisk | None = None

    def held(self) -> Lesson | None:
        return self.lesson if self.file is None or self.file.is_intact() else None


class LessonSession(QObject):
    changed = Signal()

    def __init__(self, controller: Controller, files: Files, window: QWidget) -> None:
        super().__init__(window)
        self._controller, self._files, self._window = controller, files, window
        self.lesson: Lesson | None = None
        self.index = 0
        self.is_course = False
        self._filed = _Filed()
        self._earlier: list[tuple[Lesson, int, object]] = []
        self._figures: dict[str, str] | None = None
        self._captioned: Snapshot | None = None
        """The run that the figures are of."""
        self._recaptioning: Job | None = None
        self._opening = -1
        """The controller's, while it shows the scene."""
        self._trials: dict[Snapshot, Trial] = {}
        """What was made of other scenes' models, which waits there until the lecturer is back."""
        files.lesson_chosen.connect(self.open)
        controller.scene_changed.connect(self._follow)

    @property
    def name(self) -> str:
        return (self.lesson and self.lesson.title) or tr("Untitled lesson")

    @property
    def path(self) -> Path | None:
        return self._filed.file.path if self._filed.file else None

    @property
    def scene(self) -> LessonScene | None:
        return self.lesson.scenes[self.index] if self.lesson and self.lesson.scenes else None

    @property
    def on_stage(self) -> bool:
        return self.scene is not None and self._opening == self._controller.scene.opening

    @property
    def caption(self) -> Caption | None:
        if not (self.lesson and self.scene and self.on_stage):
            return None
        chapter = tr("changed from the lesson") if self._is_changed else self.lesson.chapter_of(self.index)
        return Caption(self.scene.heading, filled(self.scene.caption, self._figures), chapter)

    @property
    def _is_changed(self) -> bool:
        return self.scene is not None and self._captioned is not self.scene.snapshot

    @property
    def modified(self) -> bool:
        return self.scene is not None and self.lesson is not self._filed.held()

    @property
    def trials(self) -> dict[int, Trial]:
        """The changed models that wait at other scenes."""
        scenes = enumerate((self.lesson or Lesson()).scenes)
        return {
            index: self._trials[lesson_scene.snapshot]
            for index, lesson_scene in scenes
            if lesson_scene.snapshot in self._trials
        }

    @property
    def at_stake(self) -> bool:
        """Whether closing the lesson would lose anything."""
        return self.modified or bool(self.trials)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def _follow(self) -> None:
        if self._opening not in (-1, self._controller.scene.opening):  # another document was opened
            self._opening = -1
            self.changed.emit()
        elif (lesson_scene := self.scene) and self.on_stage:
            snapshot = _with_document(lesson_scene.snapshot, self._controller.session.document)
            if not same(_inputs(snapshot.edited), _inputs((self._captioned or snapshot).edited)):
                self._prepare(replace(lesson_scene, snapshot=snapshot), pinning=False)
                self.changed.emit()

    def _failed(self, message: Message) -> None:
        self._controller.complain(InputError(message))

    # Opening and saving

    def after_asking(self, then: Then) -> None:
        ask_to_save(self._window, self.name, self._save_with_trials, then) if self.at_stake else then()

    def _save_with_trials(self, then: Then) -> None:
        lesson = self.lesson or Lesson()
        for index, trial in self.trials.items():
            lesson_scene = lesson.scenes[index]
            lesson = lesson.spliced(index, 1, replace(lesson_scene, snapshot=trial.in_place_of(lesson_scene.snapshot)))
        self.lesson = lesson
        self.save(then)

    def adopt(self, lesson: Lesson | None, file: OnDisk | None = None, *, is_course: bool = False) -> None:
        self.lesson, self._filed, self.is_course = lesson, _Filed(lesson, file), is_course
        self.index, self._earlier, self._trials = 0, [], {}

    def recover(self, lesson: Lesson, path: Path | None, index: int, trials: dict[int, Document]) -> None:
        self.adopt(lesson, OnDisk.now(path) if path else None)
        self._filed.lesson = None
        self._trials = {
            lesson_scene.snapshot: Trial(trials[at]) for at, lesson_scene in enumerate(lesson.scenes) if at in trials
        }
        self._show(index)

    def _begin(self, file: OnDisk | None, index: int, lesson: Lesson) -> None:
        before = self._filed.file

        def begin() -> None:
            if file and self._filed.file != before and not file.is_intact():  # the answer was to save over it
                self.open(file.path)
                return
            self.adopt(lesson, file, is_course=file is None)
            self._show(index)
            if file:
                self._files.remember(file.path)

        self.after_asking(partial(self._files.after_asking, begin))

    def open(self, path: Path) -> None:
        title, begin = tr("Opening {name}", name=path.name), partial(self._begin, OnDisk.now(path), 0)
        self._controller.jobs.start(title, partial(load_lesson, path), begin, self._failed)

    def open_course(self, index: int = 0) -> None:
        self._controller.jobs.start(
            tr("Opening the course"), bundled.course, partial(self._begin, None, index), self._failed
        )

    def choose_and_open(self) -> None:
        choose_file(self._window, tr("Open a lesson"), tr("Lessons (*.lesson)"), self._files.near, self.open)

    def close(self) -> None:
        def close() -> None:
            self.adopt(None)
            self._opening = -1
            self._controller.view(hidden=frozenset())
            self.changed.emit()

        self.after_asking(close)

    def save(self, then: Then | None = None) -> None:
        self._write(then, self.path) if self.path else self.save_as(then)

    def save_as(self, then: Then | None = None) -> None:
        name = file_stem(self.lesson.title if self.lesson else "", "lesson") + ENDING
        self._choose_and_write(name, then)

    def _choose_and_write(self, name: str, then: Then | None) -> None:
        near = self.path or self._files.near
        choose_file(self._window, tr("Save lesson"), tr("Lessons (*.lesson)"), near, partial(self._write, then), name)

    def _write(self, then: Then | None, path: Path) -> None:
        if (lesson := self.lesson) is None:
            return

        filed, guard = self._filed, self._files.export_guard()

        def require_room(path: Path) -> None:
            if not is_lesson(path):
                guard(path)

        def done(file: OnDisk) -> None:
            filed.lesson, filed.file = lesson, file
            if filed is self._filed:
                self.is_course = False
            self.changed.emit()
            if then:
                self.after_asking(then)

        save_copy = partial(self._choose_and_write, copy_name(path), then)
        write = partial(save_lesson, lesson, path)
        self._files.write(Saving(path, write, lambda: filed.file, require_room, save_copy, done))

    def _holds(self, snapshot: Snapshot) -> Callable[[], bool]:
        """The open lesson is asked about before it goes. Once it has gone, only its file counts."""
        filed = self._filed
        return lambda: _has(self.lesson, snapshot) or _has(filed.held(), snapshot)

    # Moving

    def _when_safe(self, then: Then) -> None:
        """A clicker cannot answer a question, so only a document of the user's own is asked about."""
        then() if self.on_stage and not self._own else self._files.after_asking(then)

    @property
    def _own(self) -> bool:
        """Whether the document on stage has a file, and changes that neither it nor the scene holds."""
        return self._controller.session.path is not None and self._controller.unsaved

    def go(self, index: int) -> None:
        if self.lesson and 0 <= index < len(self.lesson.scenes):
            self._when_safe(partial(self._leave_for, index))

    def advance(self, by: int) -> None:
        self.go(self.index + by * self.on_stage)

    def _trial(self) -> Trial | None:
        """What the scene on stage would lose by being shown afresh."""
        controller = self._controller
        if not self.on_stage or self._own or not controller.unsaved:
            return None
        return Trial(controller.session.document, controller.unsaved_learning, controller.shown)

    def _leave_for(self, index: int) -> None:
        if self.scene and (trial := self._trial()):
            self._trials[self.scene.snapshot] = trial
        self._show(index)

    def reset(self) -> None:
        def reset() -> None:
            trial, session = self._trial(), self._controller.session
            self._show(self.index)
            if trial:
                session.record(tr("Reset the scene"), trial.document)
                if trial.run:
                    session.runs[0] = trial.run
                self.changed.emit()

        if self.scene:
            self._when_safe(reset)

    def _show(self, index: int) -> None:
        self.index, self._figures, self._opening = index, None, -1
        if lesson_scene := self.scene:
            self._controller.open_scene(lesson_scene, self._holds(lesson_scene.snapshot))
            self._prepare(lesson_scene, pinning=True)
            if trial := self._trials.pop(lesson_scene.snapshot, None):
                self._controller.try_out(trial.document, trial.run)
        self.changed.emit()

    def _prepare(self, lesson_scene: LessonScene, *, pinning: bool) -> None:
        """`lesson_scene` is the scene as it now stands, changed or not."""
        self._opening, self._captioned, self._figures = self._controller.scene.opening, lesson_scene.snapshot, None
        opening, jobs = self._opening, self._controller.jobs

        def done(prepared: Prepared) -> None:
            if self._opening == opening:
                self._figures = prepared.figures if self._captioned is lesson_scene.snapshot else self._figures
                if pinning:
                    self._controller.set_pins(prepared.pins)
                self.changed.emit()

        if self._recaptioning:
            jobs.withdraw(self._recaptioning)
        job = jobs.start("", partial(prepare, lesson_scene), done, lambda _: done(Prepared({}, ())))
        self._recaptioning = None if pinning else job

    # Changing

    def captured(self) -> LessonScene:
        scene = self._controller.scene
        viewing = replace(scene.viewing, experimenting=False)
        return LessonScene(
            self._controller.snapshot, viewing, tuple(pin.snapshot for pin in scene.pins), scene.document.title
        )

    def put_course_away(self) -> None:
        """If it is out of sight and untouched, so that a new scene begins a lesson of the user's own."""
        if self.is_course and not self.on_stage and not self.at_stake:
            self.adopt(None)

    def capture(self, *, replacing: bool = False) -> None:
        lesson, lesson_scene, old = self.lesson or Lesson(), self.captured(), self.scene
        if old and replacing:
            lesson_scene = replace(
                old, snapshot=lesson_scene.snapshot, viewing=lesson_scene.viewing, pins=lesson_scene.pins
            )
        elif len(lesson.scenes) >= MOST_SCENES:
            self._controller.complain(tr("A lesson has at most {n} scenes.", n=MOST_SCENES))
            return
        index = self.index + (old is not None and not replacing)
        self._earlier.append((lesson, self.index, None))
        self.lesson, self.index, self._figures = lesson.spliced(index, int(replacing), lesson_scene), index, None
        session = self._controller.session
        session.scenes.append(Copy(session.document, self._holds(lesson_scene.snapshot), lesson_scene.snapshot))
        self._prepare(lesson_scene, pinning=False)
        self.changed.emit()

    def revise(self, lesson: Lesson, index: int, gesture: object = None) -> None:
        """Changes with the same gesture undo as one."""
        if gesture is None or not self._earlier or self._earlier[-1][2] != gesture:
            self._earlier.append((self.lesson or Lesson(), self.index, gesture))
        self._become(lesson, index)

    def undo(self) -> None:
        if self._earlier:
            self._become(*self._earlier.pop()[:2])

    def _replace_on_stage(self, old: Snapshot, trial: Trial | None) -> None:
        """A deleted scene comes back by Undo, with what was made of it. Nothing brings back an undone capture."""
        can_return = _has(self.lesson, old) or any(_has(lesson, old) for lesson, *_ in self._earlier)
        if can_return and not self._own:
            if trial:
                self._trials[old] = trial
            self._show(self.index)
        else:
            self._opening = -1
            self._files.after_asking(partial(self._show, self.index))

    def _become(self, lesson: Lesson, index: int) -> None:
        before, staged, trial = self.scene, self.on_stage, self._trial()
        self.lesson, self.index = lesson, max(min(index, len(lesson.scenes) - 1), 0)
        if (lesson_scene := self.scene) and before and staged:
            if lesson_scene.snapshot is not before.snapshot:
                self._replace_on_stage(before.snapshot, trial)
            elif lesson_scene.viewing.hidden != before.viewing.hidden:
                self._controller.view(hidden=lesson_scene.viewing.hidden)
            elif "{" in lesson_scene.caption and not (self._figures and "kl" in self._figures):
                self._prepare(replace(lesson_scene, snapshot=self._captioned or lesson_scene.snapshot), pinning=False)
        self.changed.emit()
