"""New, open and save, the recent files, and the question before unsaved work is lost."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

from .. import engine
from ..engine.catalogue import FAMILIES, family_of
from ..engine.document import Document, Model
from ..engine.files import json_text
from ..engine.importing.choices import Choices, Unclear
from ..engine.importing.data import source
from ..engine.importing.models import sources
from ..engine.messages import InputError, Message
from ..resources import EXAMPLES
from ..widgets.words import as_menu_text, text, tr
from .controller import Controller
from .following import Follower, stamp_of
from .importer import Importer
from .origin import Opened, Origin

MOST_RECENT = 10
Then = Callable[[], object]


@cache
def examples() -> list[tuple[str, str, Path]]:
    """Family, title and file. Only each file's head is read, since some hold much data."""
    found = []
    for path in EXAMPLES.glob("*.json"):
        with path.open(encoding="utf-8") as file:
            head = file.read(4096)
        family, title = (
            json_text.parse(re.findall(rf'"{key}": *("(?:[^"\\]|\\.)*")', head)[0]) for key in ("family", "title")
        )
        found.append((family, title, path))
    return sorted(found, key=lambda example: (list(FAMILIES).index(example[0]), example[1]))


def read(path: str | Path) -> Document:
    document = engine.load(path)
    return family_of(document).placed(document)


def _patterns(endings: Iterable[str]) -> str:
    return " ".join(f"*{ending}" for ending in (*endings, ".gz"))


class Files(QObject):
    def __init__(self, controller: Controller, window: QWidget, settings: QSettings) -> None:
        super().__init__(window)
        self._controller, self._session, self._window, self._settings = controller, controller.session, window, settings
        self.saving = False
        self._queued: list[Then] = []
        self.follower = Follower(controller, self)
        self._opened: tuple[int, Origin, Model] | None = None
        """Which opening it was, from where, and the model as the file held it."""

    @property
    def name(self) -> str:
        path = self._session.path
        return path.name if path else self._session.document.title or tr("Untitled")

    @property
    def recent(self) -> list[Path]:
        stored = self._settings.value("recent", [], list)
        return [Path(path) for path in stored] if isinstance(stored, list) else []

    def _remember(self, path: Path) -> None:
        paths = [path.resolve(), *(other for other in self.recent if other != path.resolve())]
        self._settings.setValue("recent", [str(each) for each in paths[:MOST_RECENT]])

    def _failed(self, message: Message) -> None:
        self._controller.complain(InputError(message))

    def after_asking(self, then: Then) -> None:
        """Goes on once the document is safe, or the user has given it up."""
        if self.saving:
            self._queued.append(partial(self.after_asking, then))
            return
        if not self._session.modified:
            then()
            return
        button = QMessageBox.StandardButton
        box = QMessageBox(self._window, textFormat=Qt.TextFormat.PlainText)
        box.setWindowTitle(tr("Unsaved changes"))
        box.setText(tr("Save the changes to “{name}”?", name=self.name))
        box.setStandardButtons(button.Save | button.Discard | button.Cancel)
        box.setDefaultButton(button.Save)
        box.button(button.Discard).setText(tr("Discard"))
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.finished.connect(
            lambda answer: self.save(then) if answer == button.Save else then() if answer == button.Discard else None
        )
        box.open()

    def _choose(self, title: str, kinds: str, chosen: Callable[[Path], object], saving_as: str = "") -> None:
        near = self._session.path or next(iter(self.recent), None)
        dialog = QFileDialog(self._window, title, str(near.parent) if near else "", kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.AnyFile if saving_as else QFileDialog.FileMode.ExistingFile)
        if saving_as:
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix(Path(saving_as).suffix.lstrip("."))
            dialog.selectFile(saving_as)
        dialog.fileSelected.connect(lambda path: chosen(Path(path)))
        dialog.open()

    def choose_target(self, title: str, kinds: str, ending: str, chosen: Callable[[Path], object]) -> None:
        """Suggests the document's name with this ending."""
        path = self._session.path
        stem = path.stem if path else re.sub(r"\W+", "-", self.name.lower()).strip("-") or "model"
        self._choose(title, kinds, chosen, stem + ending)

    def new(self, family: str) -> None:
        self.after_asking(lambda: self._controller.open(FAMILIES[family].blank()))

    def choose_and_open(self, *, watch: bool = False) -> None:
        kinds = tr(
            "Models and data ({models} {data});;All files (*)",
            models=_patterns(sources.ENDINGS),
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
            saved_over, show = self._session.modified and self._session.path == path, partial(self._show, watch=watch)
            self.after_asking(partial(start, show) if saved_over else partial(show, opened))

        start(arrived)

    def _show(self, opened: Opened, *, watch: bool) -> None:
        origin, example = opened.origin, opened.origin.path.resolve().parent == EXAMPLES.resolve()
        # Save must not go unasked to another tool's file, nor to one that holds other data.
        self._controller.open(opened.document, origin.path if opened.native and not example else None)
        self._opened = None if example else (self._controller.scene.opening, origin, self._session.document.model)
        if not example:
            self._remember(origin.path)
        if watch:
            self.toggle_watching()
        if opened.data_unread and origin.data:
            self.preview(origin.data, origin.choices)

    def _ask(self, unclear: Unclear, origin: Origin, watch: bool) -> None:
        box = QMessageBox(self._window, text=text(unclear.message), textFormat=Qt.TextFormat.PlainText)
        box.setWindowTitle(tr("Which is it?"))
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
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
        self._write(self._session.path, then) if self._session.path else self.save_as(then)

    def save_as(self, then: Then | None = None) -> None:
        self.choose_target(
            tr("Save as"), tr("ELBO Room documents (*.json)"), ".json", lambda path: self._write(path, then)
        )

    def _write(self, path: Path, then: Then | None) -> None:
        if self.saving:  # two saves at once could land in the wrong order
            self._queued.append(partial(self._write, path, then))
            return
        document, self.saving = self._session.document, True

        def done(_: None) -> None:
            self._session.saved(document, path)
            self._remember(path)
            waiting, self._queued, self.saving = self._queued, [], False
            self._controller.scene_changed.emit()
            for action in waiting:
                action()
            if then:
                self.after_asking(then)

        def failed(message: Message) -> None:
            self._queued, self.saving = [], False
            self._failed(message)

        self._controller.jobs.start(
            tr("Saving {name}", name=path.name), partial(engine.save, document, path), done, failed, cancellable=False
        )
