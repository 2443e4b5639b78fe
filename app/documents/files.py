"""New, open and save, the recent files, and the question before unsaved work is lost."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from ...engine.catalogue import CHECKPOINTS, FAMILIES
from ...engine.document import Document, Model
from ...engine.files.documents import write_document
from ...engine.importing.choices import Choices, Unclear
from ...engine.importing.data import source
from ...engine.importing.models import sources
from ...engine.lessons.format import ENDING as LESSON_ENDING
from ...engine.lessons.format import is_lesson
from ...engine.messages import InputError, Message
from ...widgets.words import as_menu_text, text, tr
from ..controller import Controller
from ..dialogs import Then, ask_to_keep, ask_to_save, choose_file, message_box
from . import bundled
from .following import Follower, stamp_of
from .importer import Importer
from .origin import Opened, Origin

MOST_RECENT = 10


def file_stem(title: str, otherwise: str) -> str:
    return re.sub(r"\W+", "-", title.lower()).strip("-") or otherwise


def _patterns(endings: Iterable[str]) -> str:
    return " ".join(f"*{ending}" for ending in (*endings, ".gz"))


class Files(QObject):
    lesson_chosen = Signal(object)

    def __init__(self, controller: Controller, window: QWidget, settings: QSettings, example: Path | None) -> None:
        super().__init__(window)
        self._controller, self._session, self._window, self._settings = controller, controller.session, window, settings
        self.saving, self._example = False, (controller.scene.opening, example)
        self._queued: list[Then] = []
        self.follower = Follower(controller, self)
        self._opened: tuple[int, Origin, Model] | None = None
        """Which opening it was, from where, and the model as the file held it."""
        self._declined: Model | None = None
        """A learned model that the user chose not to save."""

    @property
    def name(self) -> str:
        path = self._session.path
        return path.name if path else self._session.document.title or tr("Untitled")

    @property
    def example(self) -> Path | None:
        """The bundled one that is open, if one is."""
        return self._example[1] if self._example[0] == self._controller.scene.opening else None

    @property
    def recent(self) -> list[Path]:
        stored = self._settings.value("recent", [], list)
        return [Path(path) for path in stored] if isinstance(stored, list) else []

    def remember(self, path: Path) -> None:
        paths = [path.resolve(), *(other for other in self.recent if other != path.resolve())]
        self._settings.setValue("recent", [str(each) for each in paths[:MOST_RECENT]])

    def _failed(self, message: Message) -> None:
        self._controller.complain(InputError(message))

    @property
    def _unkept(self) -> bool:
        learned = self._controller.can_keep and self._session.document.algorithm != CHECKPOINTS
        return learned and self._controller.shown.model is not self._declined

    @property
    def at_stake(self) -> bool:
        """What is learned from an example or a scene is not asked about, since nobody brought it."""
        own = self._session.path or (self._opened and self._opened[0] == self._controller.scene.opening)
        return self._session.modified or bool(own and self._unkept)

    def _after_deciding(self, then: Then) -> None:
        """Whether to keep what has been learned."""
        controller = self._controller

        def keep() -> None:
            controller.keep()
            then()

        def leave() -> None:
            self._declined = controller.shown.model
            then()

        if not self._unkept:
            then()
            return
        controller.seek(controller.take.cursor)  # the run must not move on under the question
        ask_to_keep(self._window, keep, leave)

    def after_asking(self, then: Then) -> None:
        """Goes on once the document is safe, or the user has given it up."""
        if self.saving:
            self._queued.append(partial(self.after_asking, then))
            return
        if not self.at_stake:
            then()
            return
        ask_to_save(self._window, self.name, self.save, then)

    @property
    def near(self) -> Path | None:
        """A file beside which to begin looking."""
        return self._session.path or next(iter(self.recent), None)

    def _choose(self, title: str, kinds: str, chosen: Callable[[Path], object], saving_as: str = "") -> None:
        choose_file(self._window, title, kinds, self.near, chosen, saving_as)

    def choose_target(self, title: str, kinds: str, ending: str, chosen: Callable[[Path], object]) -> None:
        """Suggests the document's name with this ending."""
        path = self._session.path
        stem = path.stem if path else file_stem(self.name, "model")
        self._choose(title, kinds, chosen, stem + ending)

    def new(self, family: str) -> None:
        self.after_asking(lambda: self._controller.open(FAMILIES[family].blank()))

    def choose_and_open(self, *, watch: bool = False) -> None:
        kinds = tr(
            "Models and data ({models} {data});;All files (*)",
            models=_patterns((*sources.ENDINGS, LESSON_ENDING)),
            data=_patterns(source.ENDINGS),
        )
        self._choose(
            tr("Watch") if watch else tr("Open"), kinds, lambda path: self.open_origin(Origin(path), watch=watch)
        )

    def open(self, path: Path) -> None:
        self.open_origin(Origin(path))

    def open_all(self, paths: list[Path]) -> None:
        """A model, data, or one of each."""
        paths = [path for path in paths if path.suffix != ".evid"] or paths  # read with its network
        data, models = ([path for path in paths if source.is_data(path) is wanted] for wanted in (True, False))
        if len(data) > 1 or len(models) > 1:
            self._controller.complain(tr("Drop one model, one file of data, or one of each."))
        else:
            self.open_origin(Origin(models[0], next(iter(data), None)) if models else Origin(data[0]))

    def open_origin(self, origin: Origin, *, watch: bool = False) -> None:
        """Reads first and asks afterwards, so that a file that fails to open costs nothing."""
        path, stamp = origin.path, stamp_of(origin.path)
        if is_lesson(path):
            self.lesson_chosen.emit(path)
            return
        if source.is_data(path):
            self.preview(path, origin.choices)
            return

        def start(then: Callable[[Opened], None]) -> None:
            def done(opened: Opened | Unclear) -> None:
                self._ask(opened, origin, watch) if isinstance(opened, Unclear) else then(opened)

            self._controller.jobs.start(tr("Opening {name}", name=path.name), origin.read, done, failed)

        def failed(message: Message) -> None:
            if watch:
                self.follower.wait_for(path, stamp, partial(self.open_origin, origin, watch=True))
            self._controller.complain(tr("{cause} Still watching.", cause=message) if watch else InputError(message))

        def arrived(opened: Opened) -> None:
            # The question may be answered by saving over the very file that was read.
            saved_over, show = self.at_stake and self._session.path == path, partial(self._show, watch=watch)
            self.after_asking(partial(start, show) if saved_over else partial(show, opened))

        start(arrived)

    def _show(self, opened: Opened, *, watch: bool) -> None:
        origin, example = opened.origin, bundled.is_bundled(opened.origin.path)
        # Save must not go unasked to another tool's file, nor to one that holds other data.
        document = bundled.localised_if_bundled(opened.document, origin.path)
        self._controller.open(document, origin.path if opened.native and not example else None)
        self._example = self._controller.scene.opening, origin.path if example and not origin.data else None
        self._opened = None if example else (self._controller.scene.opening, origin, self._session.document.model)
        if not example:
            self.remember(origin.path)
        if watch:
            self.toggle_watching()
        if opened.assumed:
            self._controller.complain(text(opened.assumed))
        if opened.data_unread and origin.data:
            self.preview(origin.data, origin.choices)

    def _ask(self, unclear: Unclear, origin: Origin, watch: bool) -> None:
        box = message_box(self._window, tr("Which is it?"), text(unclear.message))
        for answer, words in unclear.answers.items():
            answered = replace(origin, choices=Choices.of(vars(origin.choices) | {unclear.choice: answer}))
            button = box.addButton(as_menu_text(text(words)), QMessageBox.ButtonRole.AcceptRole)
            button.clicked.connect(lambda *_, answered=answered: self.open_origin(answered, watch=watch))
        box.addButton(QMessageBox.StandardButton.Cancel)
        box.open()

    def toggle_watching(self) -> None:
        """The file that the document came from, or else one that the user chooses."""
        if self.follower.path:
            self.follower.stop()
        elif self._opened and self._opened[0] == self._controller.scene.opening:
            _, origin, model = self._opened
            self.follower.follow(origin.path, model, origin.choices, partial(self.open_origin, origin, watch=True))
        else:
            self.choose_and_open(watch=True)
        self._controller.scene_changed.emit()

    def choose_data(self, *, for_new_model: bool = False) -> None:
        kinds = tr("Data ({data});;All files (*)", data=_patterns((*source.ENDINGS, ".json")))
        self._choose(tr("Open data"), kinds, partial(self.preview, for_new_model=for_new_model))

    def paste_data(self) -> None:
        if (pasted := QApplication.clipboard().text()).strip():
            self.preview(pasted)
        else:
            self._controller.complain(tr("The clipboard holds no text. Copy some cells or lines first."))

    def preview(self, origin: Path | str, choices: Choices | None = None, *, for_new_model: bool = False) -> None:
        def show(fitted: Document) -> None:
            self._controller.open(fitted)
            self._session.never_saved()
            self._controller.scene_changed.emit()

        def arrived(fitted: Document) -> None:
            self.after_asking(partial(show, fitted))

        Importer(self._controller, self._window, origin, choices or Choices(), arrived, for_new_model=for_new_model)

    def save(self, then: Then | None = None) -> None:
        """Not to a file that is being watched, where the next checkpoint would overwrite it."""
        path = self._session.path
        if path and path != self.follower.path:
            self._after_deciding(partial(self._write, path, then))
        else:
            self.save_as(then)

    def save_as(self, then: Then | None = None) -> None:
        ending = "-kept.json" if self.follower.path else ".json"
        kinds, write = tr("ELBO Room documents (*.json)"), partial(self._write, then=then)
        self._after_deciding(partial(self.choose_target, tr("Save as"), kinds, ending, write))

    def _write(self, path: Path, then: Then | None) -> None:
        document, opening = self._session.document, self._controller.scene.opening

        def done() -> None:
            if opening == self._controller.scene.opening:
                self._session.saved(document, path)
            self._controller.scene_changed.emit()
            if then:
                self.after_asking(then)

        self.write(path, partial(write_document, document, path), done)

    def write(self, path: Path, work: Callable[[], None], then: Then) -> None:
        """Saves take turns, since two at once could land in the wrong order. None can be cancelled."""
        if self.saving:
            self._queued.append(partial(self.write, path, work, then))
            return
        self.saving = True

        def done(_: None) -> None:
            self.remember(path)
            waiting, self._queued, self.saving = self._queued, [], False
            then()
            for action in waiting:
                action()

        def failed(message: Message) -> None:
            self._queued, self.saving = [], False
            self._failed(message)

        self._controller.jobs.start(tr("Saving {name}", name=path.name), work, done, failed, cancellable=False)
