"""New, open and save, the recent files, and the question before unsaved work is lost."""

import re
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from .. import engine
from ..engine.catalogue import FAMILIES, family_of
from ..engine.document import Document
from ..engine.files import json_text
from ..engine.messages import InputError, Message
from ..resources import EXAMPLES
from ..widgets.scene import Edit
from ..widgets.words import tr
from .controller import Controller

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


def read(path: str | Path, data: str | None = None) -> Document:
    document = engine.load(path, data)
    return family_of(document).placed(document)


class Files(QObject):
    def __init__(self, controller: Controller, window: QWidget, settings: QSettings) -> None:
        super().__init__(window)
        self._controller, self._session, self._window, self._settings = controller, controller.session, window, settings
        self.saving = False
        self._queued: list[Then] = []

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

    def _choose(self, title: str, kinds: str, chosen: Callable[[Path], object], *, saving: bool = False) -> None:
        near = self._session.path or next(iter(self.recent), None)
        dialog = QFileDialog(self._window, title, str(near.parent) if near else "", kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.AnyFile if saving else QFileDialog.FileMode.ExistingFile)
        if saving:
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix("json")
            dialog.selectFile(
                self.name if self._session.path else re.sub(r"\W+", "-", self.name.lower()).strip("-") + ".json"
            )
        dialog.fileSelected.connect(lambda path: chosen(Path(path)))
        dialog.open()

    def new(self, family: str) -> None:
        self.after_asking(lambda: self._controller.open(FAMILIES[family].blank()))

    def choose_and_open(self) -> None:
        self._choose(tr("Open"), tr("ELBO Room documents (*.json);;All files (*)"), self.open)

    def open(self, path: Path, data: str | None = None) -> None:
        """Reads first and asks afterwards, so that a file that fails to open costs nothing."""
        example = path.resolve().parent == EXAMPLES.resolve()

        def show(document: Document) -> None:
            # With other data it is no longer what the file holds, so Save must not go there unasked.
            self._controller.open(document, None if example or data else path)
            if not example:
                self._remember(path)

        def arrived(document: Document) -> None:
            saved_over = self._session.modified and self._session.path == path
            self.after_asking(partial(self._reopen, path, show) if saved_over else partial(show, document))

        self._controller.jobs.start(
            tr("Opening {name}", name=path.name), partial(read, path, data), arrived, self._failed
        )

    def _reopen(self, path: Path, show: Callable[[Document], None]) -> None:
        """The question may have been answered by saving over the very file that was read."""
        self._controller.jobs.start(tr("Opening {name}", name=path.name), partial(read, path), show, self._failed)

    def choose_data(self) -> None:
        def load(path: Path) -> None:
            self._controller.edit_later(Edit(tr("Open data"), lambda document: engine.with_data(document, path)))

        self._choose(tr("Open data"), tr("Data (*.txt *.json *.npy)"), load)

    def save(self, then: Then | None = None) -> None:
        self._write(self._session.path, then) if self._session.path else self.save_as(then)

    def save_as(self, then: Then | None = None) -> None:
        self._choose(
            tr("Save as"), tr("ELBO Room documents (*.json)"), lambda path: self._write(path, then), saving=True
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
