"""New, open and save, the recent files, and the question before unsaved work is lost."""

import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from ...engine.base.messages import InputError, Message
from ...engine.catalogue import CHECKPOINTS, FAMILIES
from ...engine.files import targets
from ...engine.files.documents import write_document
from ...engine.importing.choices import Choices, Unclear
from ...engine.importing.data import source
from ...engine.importing.models import sources
from ...engine.lessons.format import ENDING as LESSON_ENDING
from ...engine.lessons.format import is_lesson
from ...engine.model.document import Document, Model
from ...widgets.common.words import as_menu_text, text, tr
from ..window.controller import Controller
from ..window.dialogs import Then, ask_about_changed_file, ask_to_keep, ask_to_save, choose_file, message_box
from . import bundled
from .copies import OnDisk, stamp_of
from .following import Follower
from .importer import Importer
from .origin import Opened, Origin

MOST_RECENT = 10


def file_stem(title: str, otherwise: str) -> str:
    return re.sub(r"\W+", "-", title.lower()).strip("-") or otherwise


def _patterns(endings: Iterable[str]) -> str:
    return " ".join(f"*{ending}" for ending in (*endings, ".gz"))


@dataclass(frozen=True)
class Saving:
    """A document or a lesson on its way to a file."""

    path: Path
    write: Callable[[], None]
    known: Callable[[], OnDisk | None]
    """Its own file, as the window last saw it. An earlier save may yet change that."""
    require_room: Callable[[Path], None]
    """Refuses any other file that must not be replaced."""
    save_copy: Then
    done: Callable[[OnDisk], None]


def copy_name(path: Path) -> str:
    stem, dot, endings = path.name.partition(".")
    return f"{stem}-copy{dot}{endings}"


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
        self._read: set[tuple[int, Path]] = set()
        """Files of data, each with the opening that took its data from there."""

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

    def _after_deciding(self, then: Then) -> None:
        """Whether to keep what has been learned."""
        controller = self._controller

        def keep() -> None:
            controller.keep()
            then()

        if controller.learning is None:
            then()
            return
        controller.seek(controller.snapshot.cursor)  # the run must not move on under the question
        watching = self._session.document.algorithm == CHECKPOINTS
        ask_to_keep(self._window, keep, then, tr("The current model") if watching else tr("The starting model"))

    def after_asking(self, then: Then) -> None:
        """Goes on once the document is safe, or the user has given it up."""
        if self.saving:
            self._queued.append(partial(self.after_asking, then))
            return
        if not self._controller.unsaved:
            then()
            return
        ask_to_save(self._window, self.name, self.save, then)

    @property
    def near(self) -> Path | None:
        """A file beside which to begin looking."""
        return self._session.path or next(iter(self.recent), None)

    def _choose(self, title: str, kinds: str, chosen: Callable[[Path], object], saving_as: str = "") -> None:
        choose_file(self._window, title, kinds, self.near, chosen, saving_as)

    def _suggested(self, ending: str) -> str:
        path = self._session.path
        return (path.stem if path else file_stem(self.name, "model")) + ending

    def _data_files(self) -> list[Path]:
        return [path for opening, path in self._read if opening == self._controller.scene.opening]

    def export_guard(self) -> Callable[[Path], None]:
        """For any thread. It refuses the files that the document is in or came from, and those of other models."""
        inputs = [*self._data_files(), self._session.path, self.follower.path]
        if self._opened and self._opened[0] == self._controller.scene.opening:
            inputs.append(self._opened[1].path)

        def require_room(path: Path) -> None:
            targets.require_not_read(path, inputs)
            targets.require_room_for_export(path)

        return require_room

    def choose_target(self, title: str, kinds: str, ending: str, chosen: Callable[[Path], object]) -> None:
        """For an export. Suggests the document's name with this ending."""

        def guarded(path: Path) -> None:
            try:
                self.export_guard()(path)
            except InputError as error:
                self._controller.complain(error)
            else:
                chosen(path)

        self._choose(title, kinds, guarded, self._suggested(ending))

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

        def start(then: Callable[[Opened, list[OnDisk]], None]) -> None:
            # Stamped before they are read, so that a change during the reading is noticed too.
            files = [OnDisk.now(each) for each in (path, origin.data) if each]

            def done(opened: Opened | Unclear) -> None:
                self._ask(opened, origin, watch) if isinstance(opened, Unclear) else then(opened, files)

            self._controller.jobs.start(tr("Opening {name}", name=path.name), origin.read, done, failed)

        def failed(message: Message) -> None:
            if watch:
                self.follower.wait_for(path, stamp, partial(self.open_origin, origin, watch=True))
            self._controller.complain(tr("{cause} Still watching.", cause=message) if watch else InputError(message))

        def arrived(opened: Opened, files: list[OnDisk]) -> None:
            show = partial(self._show, watch=watch)

            def go_on() -> None:
                # The question may have been answered by saving over the very file that was read.
                saved_over = self._session.file not in (before, None) and not files[0].is_intact()
                start(show) if saved_over else show(opened, files)

            before = self._session.file
            self.after_asking(go_on)

        start(arrived)

    def _show(self, opened: Opened, files: list[OnDisk], *, watch: bool) -> None:
        origin, example = opened.origin, bundled.is_bundled(opened.origin.path)
        document = bundled.localised_if_bundled(opened.document, origin.path)
        # Save must not go unasked to another tool's file, nor to one that holds other data.
        own = files[0] if opened.native and not example else None
        self._controller.open_from(document, own, lambda: all(file.is_intact() for file in files))
        if origin.data:
            self._read.add((self._controller.scene.opening, origin.data))
        self._example = self._controller.scene.opening, origin.path if example and not origin.data else None
        self._opened = None if example else (self._controller.scene.opening, origin, self._session.document.model)
        if not example:
            self.remember(origin.path)
        if watch:
            self.toggle_watching()
        if opened.notes:
            self._controller.complain(text(opened.notes))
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
        kinds = tr("Data ({data});;All files (*)", data=_patterns((*source.ENDINGS, ".npz", ".json")))
        self._choose(tr("Open data"), kinds, partial(self.preview, for_new_model=for_new_model))

    def paste_data(self) -> None:
        if (pasted := QApplication.clipboard().text()).strip():
            self.preview(pasted)
        else:
            self._controller.complain(tr("The clipboard holds no text. Copy some cells or lines first."))

    def preview(self, origin: Path | str, choices: Choices | None = None, *, for_new_model: bool = False) -> None:
        def note_file() -> None:
            if isinstance(origin, Path):
                self._read.add((self._controller.scene.opening, origin))

        def show(fitted: Document) -> None:
            self._controller.open_from(fitted, None, None)
            note_file()

        def arrived(fitted: Document) -> None:
            self.after_asking(partial(show, fitted))

        note_file()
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
        self._after_deciding(partial(self._choose_and_write, self._suggested(ending), then))

    def _choose_and_write(self, name: str, then: Then | None) -> None:
        self._choose(tr("Save as"), tr("ELBO Room documents (*.json)"), partial(self._write, then=then), name)

    def _write(self, path: Path, then: Then | None) -> None:
        controller, document = self._controller, self._session.document
        opening, decided, inputs = controller.scene.opening, controller.snapshot.cursor, self._data_files()

        def require_room(path: Path) -> None:
            targets.require_not_read(path, inputs)
            targets.require_room_for_document(path)

        def done(file: OnDisk) -> None:
            if opening == controller.scene.opening:
                self._session.saved(document, file)
            controller.scene_changed.emit()
            if then:
                # The user has just chosen to leave out what is learned, unless the run has gone further since.
                declined = not self._session.modified and controller.snapshot.cursor == decided
                then() if declined and not self.saving else self.after_asking(then)

        save_copy = partial(self._choose_and_write, copy_name(path), then)
        write = partial(write_document, document, path)
        self.write(Saving(path, write, lambda: self._session.file, require_room, save_copy, done))

    def write(self, saving: Saving, *, overwriting: bool = False) -> None:
        """Saves take turns, since two at once could land in the wrong order. None can be cancelled."""
        if self.saving:
            self._queued.append(partial(self.write, saving, overwriting=overwriting))
            return
        path, known = saving.path, saving.known()
        own = known is not None and os.path.realpath(known.path) == os.path.realpath(path)
        if known and own and not overwriting and not known.is_intact():
            ask_about_changed_file(self._window, path, saving.save_copy, partial(self.write, saving, overwriting=True))
            return
        self.saving = True

        def work() -> OnDisk:
            if not own:
                saving.require_room(path)
            saving.write()
            return OnDisk.now(path)

        def done(file: OnDisk) -> None:
            self.remember(path)
            waiting, self._queued, self.saving = self._queued, [], False
            saving.done(file)
            for action in waiting:
                action()

        def failed(message: Message) -> None:
            self._queued, self.saving = [], False
            self._failed(message)

        self._controller.jobs.start(tr("Saving {name}", name=path.name), work, done, failed, cancellable=False)
