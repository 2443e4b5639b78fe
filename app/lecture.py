"""The open lesson: moving through its scenes, changing them, and its file."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ..engine.arrays import same
from ..engine.document import Document
from ..engine.lessons.figures import Prepared, filled, prepare
from ..engine.lessons.format import ENDING, MOST_SCENES, load_lesson, save_lesson
from ..engine.lessons.lesson import Lesson, Slide
from ..engine.messages import InputError, Message
from ..engine.takes import Take
from ..widgets.lessons.caption import Caption
from ..widgets.words import tr
from .controller import Controller
from .dialogs import Then, ask_to_save, choose_file
from .documents import bundled
from .documents.files import Files, file_stem
from .running.jobs import Job


def _inputs(document: Document) -> tuple[object, ...]:
    return document.model, document.data, document.settings, document.seed, document.selected


def _with_document(take: Take, document: Document) -> Take:
    """Moves by hand belong to the old model, and go with it."""
    old = take.document
    if same(_inputs(document), _inputs(take.edited)):
        return take
    return Take(replace(document, algorithm=old.algorithm, showing=old.showing), (), take.cursor)


class Lecture(QObject):
    changed = Signal()

    def __init__(self, controller: Controller, files: Files, window: QWidget) -> None:
        super().__init__(window)
        self._controller, self._files, self._window = controller, files, window
        self.lesson: Lesson | None = None
        self.index = 0
        self.path: Path | None = None
        self.is_course = False
        self._saved: Lesson | None = None
        self._earlier: list[tuple[Lesson, int, object]] = []
        self._figures: dict[str, str] | None = None
        self._captioned: Take | None = None
        """The run that the figures are of."""
        self._recaptioning: Job | None = None
        self._opening = -1
        """The controller's, while it shows the scene."""
        self._trials: dict[object, Document] = {}
        """What was made of other scenes' models, which waits there until the lecturer is back."""
        files.lesson_chosen.connect(self.open)
        controller.scene_changed.connect(self._follow)

    @property
    def name(self) -> str:
        return (self.lesson and self.lesson.title) or tr("Untitled lesson")

    @property
    def slide(self) -> Slide | None:
        return self.lesson.slides[self.index] if self.lesson and self.lesson.slides else None

    @property
    def on_stage(self) -> bool:
        return self.slide is not None and self._opening == self._controller.scene.opening

    @property
    def caption(self) -> Caption | None:
        if not (self.lesson and self.slide and self.on_stage):
            return None
        chapter = tr("changed from the lesson") if self._is_changed else self.lesson.chapter_of(self.index)
        return Caption(self.slide.heading, filled(self.slide.caption, self._figures), chapter)

    @property
    def _is_changed(self) -> bool:
        return self.slide is not None and self._captioned is not self.slide.take

    @property
    def modified(self) -> bool:
        return self.lesson is not self._saved and self.slide is not None

    @property
    def trials(self) -> dict[int, Document]:
        """The changed models that wait at other scenes."""
        slides = enumerate((self.lesson or Lesson()).slides)
        return {index: self._trials[slide.take] for index, slide in slides if slide.take in self._trials}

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
        elif (slide := self.slide) and self.on_stage:
            take = _with_document(slide.take, self._controller.session.document)
            if not same(_inputs(take.edited), _inputs((self._captioned or take).edited)):
                self._prepare(replace(slide, take=take), pinning=False)
                self.changed.emit()

    def _failed(self, message: Message) -> None:
        self._controller.complain(InputError(message))

    # Opening and saving

    def after_asking(self, then: Then) -> None:
        ask_to_save(self._window, self.name, self._save_with_trials, then) if self.at_stake else then()

    def _save_with_trials(self, then: Then) -> None:
        lesson = self.lesson or Lesson()
        for index, trial in self.trials.items():
            slide = lesson.slides[index]
            lesson = lesson.spliced(index, 1, replace(slide, take=_with_document(slide.take, trial)))
        self.lesson = lesson
        self.save(then)

    def adopt(self, lesson: Lesson | None, path: Path | None = None, *, is_course: bool = False) -> None:
        self.lesson, self._saved, self.path, self.is_course = lesson, lesson, path, is_course
        self.index, self._earlier, self._trials = 0, [], {}

    def recover(self, lesson: Lesson, path: Path | None, index: int, trials: dict[int, Document]) -> None:
        self.adopt(lesson, path)
        self._saved = None
        self._trials = {slide.take: trials[at] for at, slide in enumerate(lesson.slides) if at in trials}
        self._show(index)

    def _begin(self, path: Path | None, index: int, lesson: Lesson) -> None:
        def begin() -> None:
            self.adopt(lesson, path, is_course=path is None)
            self._show(index)
            if path:
                self._files.remember(path)

        self.after_asking(partial(self._files.after_asking, begin))

    def open(self, path: Path) -> None:
        title = tr("Opening {name}", name=path.name)
        self._controller.jobs.start(title, partial(load_lesson, path), partial(self._begin, path, 0), self._failed)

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
        near = self.path or self._files.near
        choose_file(self._window, tr("Save lesson"), tr("Lessons (*.lesson)"), near, partial(self._write, then), name)

    def _write(self, then: Then | None, path: Path) -> None:
        if (lesson := self.lesson) is None:
            return

        def done() -> None:
            self._saved, self.path, self.is_course = lesson, path, False
            self.changed.emit()
            if then:
                self.after_asking(then)

        self._files.write(path, partial(save_lesson, lesson, path), done)

    # Moving

    def _when_safe(self, then: Then) -> None:
        """A clicker cannot answer a question, so only a document of the user's own is asked about."""
        then() if self.on_stage and not self._own else self._files.after_asking(then)

    @property
    def _own(self) -> bool:
        """Whether the document on stage has a file, and changes that neither it nor the scene holds."""
        return self._controller.session.path is not None and self._controller.session.modified

    def go(self, index: int) -> None:
        if self.lesson and 0 <= index < len(self.lesson.slides):
            self._when_safe(partial(self._leave_for, index))

    def advance(self, by: int) -> None:
        self.go(self.index + by * self.on_stage)

    def _leave_for(self, index: int) -> None:
        if self.slide and self.on_stage and self._controller.session.modified:
            self._trials[self.slide.take] = self._controller.session.document
        self._show(index)

    def reset(self) -> None:
        if self.slide:
            self._when_safe(partial(self._show, self.index))

    def _show(self, index: int) -> None:
        self.index, self._figures, self._opening = index, None, -1
        if slide := self.slide:
            self._controller.open_slide(slide)
            self._prepare(slide, pinning=True)
            if trial := self._trials.pop(slide.take, None):
                self._controller.try_out(trial)
        self.changed.emit()

    def _prepare(self, slide: Slide, *, pinning: bool) -> None:
        """`slide` is the scene as it now stands, changed or not."""
        self._opening, self._captioned, self._figures = self._controller.scene.opening, slide.take, None
        opening, jobs = self._opening, self._controller.jobs

        def done(prepared: Prepared) -> None:
            if self._opening == opening:
                self._figures = prepared.figures if self._captioned is slide.take else self._figures
                if pinning:
                    self._controller.set_pins(prepared.pins)
                self.changed.emit()

        if self._recaptioning:
            jobs.withdraw(self._recaptioning)
        job = jobs.start("", partial(prepare, slide), done, lambda _: done(Prepared({}, ())))
        self._recaptioning = None if pinning else job

    # Changing

    def captured(self) -> Slide:
        scene = self._controller.scene
        viewing = replace(scene.viewing, experimenting=False)
        return Slide(self._controller.take, viewing, tuple(pin.take for pin in scene.pins), scene.document.title)

    def capture(self, *, replacing: bool = False) -> None:
        lesson, slide, old = self.lesson or Lesson(), self.captured(), self.slide
        if old and replacing:
            slide = replace(old, take=slide.take, viewing=slide.viewing, pins=slide.pins)
        elif len(lesson.slides) >= MOST_SCENES:
            self._controller.complain(tr("A lesson has at most {n} scenes.", n=MOST_SCENES))
            return
        index = self.index + (old is not None and not replacing)
        self._earlier.append((lesson, self.index, None))
        self.lesson, self.index, self._figures = lesson.spliced(index, int(replacing), slide), index, None
        self._controller.session.held_elsewhere()
        self._prepare(slide, pinning=False)
        self.changed.emit()

    def revise(self, lesson: Lesson, index: int, gesture: object = None) -> None:
        """Changes with the same gesture undo as one."""
        if gesture is None or not self._earlier or self._earlier[-1][2] != gesture:
            self._earlier.append((self.lesson or Lesson(), self.index, gesture))
        self._become(lesson, index)

    def undo(self) -> None:
        if self._earlier:
            self._become(*self._earlier.pop()[:2])

    def _become(self, lesson: Lesson, index: int) -> None:
        before, staged = self.slide, self.on_stage
        self.lesson, self.index = lesson, max(min(index, len(lesson.slides) - 1), 0)
        if (slide := self.slide) and before and staged:
            if slide.take is not before.take:
                self._opening = -1 if self._own else self._opening
                self._when_safe(partial(self._show, self.index))
            elif slide.viewing.hidden != before.viewing.hidden:
                self._controller.view(hidden=slide.viewing.hidden)
            elif "{" in slide.caption and not (self._figures and "kl" in self._figures):
                self._prepare(replace(slide, take=self._captioned or slide.take), pinning=False)
        self.changed.emit()
