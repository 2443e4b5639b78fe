"""The Export menu. It exports what is on screen, so while learning that is the learned model."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QMenu

from ...engine.base.messages import InputError
from ...engine.catalogue import family_of
from ...engine.exporting import arrays, python, tables
from ...engine.model.exchange import Export
from ...widgets.common.controls import add_item
from ...widgets.common.words import text, tr
from ..documents.files import Files
from ..window.controller import Controller


def start_export(controller: Controller, path: Path, work: Callable[[], object]) -> None:
    def done(_: object) -> None:
        controller.complain(tr("Exported {name}", name=path.name))

    title = tr("Exporting {name}", name=path.name)
    controller.jobs.start(title, work, done, lambda cause: controller.complain(InputError(cause))).lasting = True


def fill_export_menu(controller: Controller, files: Files, menu: QMenu) -> None:
    document, frame = controller.shown, controller.scene.frame

    def offer(title: str, name: str, kinds: str, write: Callable[[Path], None], *, enabled: bool) -> None:
        def start(path: Path) -> None:
            start_export(controller, path, partial(write, path))

        add_item(menu, title, partial(files.choose_target, tr("Export"), kinds, name, start), enabled=enabled)

    def write_table(table: Export, path: Path) -> None:
        tables.save_columns(table.columns(document), path)

    def write_curves(path: Path) -> None:
        assert frame
        tables.save_columns(tables.curves(frame), path)

    def copy(library: str) -> None:
        def done(code: str) -> None:
            QApplication.clipboard().setText(code)
            controller.complain(tr("Copied as Python for {library}", library=library))

        controller.compute(tr("Copy as Python"), partial(python.as_python, document, library), done)

    csv, drawn = tr("CSV (*.csv)"), bool(document.model.names)
    for key, table in family_of(document).exchange.tables.items():
        title = tr("{what} as CSV…", what=text(table.title))
        offer(title, f"-{key}.csv", csv, partial(write_table, table), enabled=drawn)
    offer(tr("Curves as CSV…"), "-curves.csv", csv, write_curves, enabled=bool(frame and frame.curve))
    menu.addSeparator()
    offer(
        tr("Model as .npz…"),
        "-model.npz",
        tr("NumPy arrays (*.npz)"),
        partial(arrays.save_arrays, document),
        enabled=drawn,
    )
    able = python.libraries_for(document)
    for library in python.libraries():
        add_item(
            menu, tr("Copy as Python for {library}", library=library), partial(copy, library), enabled=library in able
        )
