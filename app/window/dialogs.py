"""The questions that documents and lessons share: which file, and whether and what to save."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

from ...widgets.common.words import tr

Then = Callable[[], object]


def message_box(window: QWidget, title: str, words: str) -> QMessageBox:
    box = QMessageBox(window, text=words, textFormat=Qt.TextFormat.PlainText)
    box.setWindowTitle(title)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def _open(box: QMessageBox, answers: dict[int, Then]) -> None:
    box.finished.connect(lambda answer: answers[answer]() if answer in answers else None)
    box.open()


def ask_to_save(window: QWidget, name: str, save: Callable[[Then], object], then: Then) -> None:
    box, button = (
        message_box(window, tr("Unsaved changes"), tr("Save the changes to “{name}”?", name=name)),
        QMessageBox.StandardButton,
    )
    box.setStandardButtons(button.Save | button.Discard | button.Cancel)
    box.setDefaultButton(button.Save)
    box.button(button.Discard).setText(tr("Discard"))
    _open(box, {button.Save: partial(save, then), button.Discard: then})


def ask_about_changed_file(window: QWidget, path: Path, save_copy: Then, overwrite: Then) -> None:
    if path.exists():
        words = tr(
            "Another window or program has changed “{name}” since it was opened or saved here. "
            "Overwriting it would destroy those changes.",
            name=path.name,
        )
        insisting = tr("Overwrite")
    else:
        words = tr("“{name}” has been moved or deleted since it was opened or saved here.", name=path.name)
        insisting = tr("Save it there again")
    box, button = message_box(window, tr("The file has changed"), words), QMessageBox.StandardButton
    box.setStandardButtons(button.Save | button.Discard | button.Cancel)
    box.button(button.Save).setText(tr("Save a copy…"))
    box.button(button.Discard).setText(insisting)
    box.setDefaultButton(button.Save)
    _open(box, {button.Save: save_copy, button.Discard: overwrite})


def ask_to_keep(window: QWidget, keep: Then, leave: Then, unlearned: str) -> None:
    words = tr("The window shows learned numbers, which you have not kept. Which model is to be saved?")
    box, button = message_box(window, tr("Save"), words), QMessageBox.StandardButton
    box.setStandardButtons(button.Yes | button.No | button.Cancel)
    box.button(button.Yes).setText(tr("The learned model"))
    box.button(button.No).setText(unlearned)
    box.setDefaultButton(button.Yes)
    _open(box, {button.Yes: keep, button.No: leave})


def choose_file(
    window: QWidget, title: str, kinds: str, near: Path | None, chosen: Callable[[Path], object], saving_as: str = ""
) -> None:
    dialog = QFileDialog(window, title, str(near.parent) if near else "", kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setFileMode(QFileDialog.FileMode.AnyFile if saving_as else QFileDialog.FileMode.ExistingFile)
    labels = QFileDialog.DialogLabel  # Qt's own Chinese lacks these three
    dialog.setLabelText(labels.LookIn, tr("Look in:"))
    dialog.setLabelText(labels.FileName, tr("File name:"))
    dialog.setLabelText(labels.FileType, tr("Files of type:"))
    if saving_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(saving_as).suffix.lstrip("."))
        dialog.selectFile(saving_as)
    dialog.fileSelected.connect(lambda path: chosen(Path(path)))
    dialog.open()


def after_typing(action: Callable[[], object], *_: object) -> None:
    """Commits whatever is half typed in a field, and then acts."""
    if (focus := QApplication.focusWidget()) and focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled):
        focus.clearFocus()
    action()


def show_about(window: QWidget) -> None:
    from importlib.metadata import version

    about = tr(
        "ELBO Room {version}\n\nDraw a model, and watch log p(v) split into ELBO and KL.\nMIT licence.",
        version=version("elboroom"),
    )
    message_box(window, tr("About ELBO Room"), about).open()
