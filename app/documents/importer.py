"""Serves the preview of a data file: reads in the background, and then edits the document or fits a new one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from ...engine.base.messages import InputError, say
from ...engine.catalogue import family_of
from ...engine.importing import fitting
from ...engine.importing.checkpoints import outline
from ...engine.importing.choices import Choices
from ...engine.importing.data.source import Source
from ...engine.importing.preview import examine
from ...engine.model.document import Document
from ...widgets.common.scene import Edit
from ...widgets.common.words import tr
from ...widgets.importing.dialog import PreviewDialog
from ..running.jobs import Job
from ..running.playback import PATIENCE_SECONDS
from ..window.controller import Controller


def _with_data_of(read: Document, document: Document) -> Document:
    if outline(read.model) != outline(document.model):  # a watched file can change the model under the dialog
        raise InputError(say("The model changed while the data was being read. Open the data again."))
    names = tuple(column.name for column in family_of(read).columns(read.model))
    return replace(document, model=family_of(document).named_after(document.model, names), data=read.data, selected=0)


class Importer(QObject):
    """Lives as long as its dialog."""

    def __init__(
        self,
        controller: Controller,
        window: QWidget,
        origin: Path | str,
        choices: Choices,
        open_fitted: Callable[[Document], None],
        *,
        for_new_model: bool,
    ) -> None:
        self._name = origin.name if isinstance(origin, Path) else tr("Clipboard")
        self._title = origin.stem if isinstance(origin, Path) else self._name
        has_model = bool(controller.shown.model.names)
        self.dialog = PreviewDialog(window, self._name, choices, for_new_model=for_new_model, has_model=has_model)
        super().__init__(self.dialog)
        self._controller, self._source, self._open_fitted = controller, Source(origin), open_fitted
        self._job: Job | None = None
        self.dialog.changed.connect(self._read)
        self.dialog.confirmed.connect(self._confirm)
        self.dialog.finished.connect(self._stop)
        controller.jobs.changed.connect(self._show_work)
        self.dialog.open()
        self._read()

    def _stop(self) -> None:
        if self._job:
            self._controller.jobs.withdraw(self._job)

    def _start(self, title: str, work: Callable[[], Any], done: Callable[[Any], object], *, retry: bool) -> None:
        self._stop()
        self._job = self._controller.jobs.start(
            title, work, done, lambda cause: self.dialog.show_error(InputError(cause), retry=retry)
        )
        self.dialog.show_work("")

    def _show_work(self) -> None:
        if (job := self._job) in self._controller.jobs.running and job and monotonic() - job.began > PATIENCE_SECONDS:
            self.dialog.show_work(f"{job.title}…")

    def _read(self) -> None:
        target = None if self.dialog.for_new_model else self._controller.shown
        work = partial(examine, self._source, target, self.dialog.choices)
        self._start(tr("Reading {name}", name=self._name), work, self.dialog.show_preview, retry=False)

    def _confirm(self) -> None:
        dialog, preview = self.dialog, self.dialog.preview
        assert preview and preview.document and preview.reading.document
        try:
            if dialog.for_new_model:
                work = partial(self._fit, preview.reading.document, dialog.recipe, dialog.choices)
                self._start(tr("Fitting a model"), work, self._fitted, retry=True)
            elif self._controller.edit(Edit(tr("Open data"), partial(_with_data_of, preview.document))):
                dialog.accept()
        except InputError as error:
            dialog.show_error(error, retry=True)

    def _fit(self, holder: Document, recipe: fitting.Recipe, choices: Choices) -> Document:
        document = fitting.fitted(holder, recipe, choices.held_out or 0.0)
        return family_of(document).tidied(replace(document, title=self._title))

    def _fitted(self, document: Document) -> None:
        self.dialog.accept()
        self._open_fitted(document)
