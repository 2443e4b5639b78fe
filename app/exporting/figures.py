"""Figures and films from the window. A figure is drawn by the views on screen, and a film by another process."""

import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import sleep

from PySide6.QtCore import QMimeData, QSizeF
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from ...engine.base import writing
from ...engine.base.messages import InputError, verbatim
from ...engine.base.progress import pulse
from ...engine.lessons.format import ENDING, save_lesson
from ...engine.lessons.lesson import Lesson, LessonScene
from ...widgets.common.words import tr
from ...widgets.dialogs.export import FILMS, WHOLE, ExportDialog, Order
from ...widgets.drawing import painting
from ...widgets.lessons.caption import HEIGHT
from ...widgets.panels.figure import Figure
from ..window.parts import Parts
from ..window.workspace import Workspace
from . import stills
from .menu import start_export


def _film(scene: LessonScene, path: Path, flags: list[str]) -> None:
    """Views can only be drawn on a window's thread, so this window would wait for them."""
    with TemporaryDirectory() as folder, ThreadPoolExecutor(1) as reader:
        source, draft = Path(folder, f"scene{ENDING}"), Path(folder, f"film{path.suffix}")
        save_lesson(Lesson(scenes=(scene,)), source)
        command = [
            sys.executable,
            "-P",
            "-m",
            "elboroom.app",
            "render",
            str(source),
            f"--output={draft}",
            "--progress",
            *flags,
        ]
        said, done = [""], [0.0]

        def listen(process: "subprocess.Popen[str]") -> None:
            for line in process.stderr or ():
                if line.rstrip().endswith("%"):
                    done[0] = float(line.rstrip()[:-1]) / 100
                else:
                    said[0] = line.strip().removeprefix("elboroom: ")

        with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8", errors="replace") as process:
            listening = reader.submit(listen, process)
            try:
                while not listening.done():
                    pulse(done[0])
                    sleep(0.02)
                process.wait()
            finally:
                process.kill()
        if process.returncode:
            raise InputError(verbatim(said[0]))
        writing.write(path, lambda file: file.write(draft.read_bytes()))


class Figures:
    def __init__(self, parts: Parts, workspace: Callable[[], Workspace]) -> None:
        self._parts, self._controller, self._workspace = parts, parts.controller, workspace

    def figure(self, panel: str) -> Figure:
        """At the size that it has on screen."""
        workspace, viewing, caption = (
            self._workspace(),
            self._controller.scene.viewing,
            self._parts.lesson_session.caption,
        )
        if panel != WHOLE:
            return Figure(
                workspace.regions, viewing.only(panel), painting.unzoomed(workspace.regions.cards[panel].rect()).size()
            )
        size = painting.unzoomed(workspace.area.rect()).size() + QSizeF(0, HEIGHT * (caption is not None))
        return Figure(workspace.regions, viewing, size, caption)

    def ask(self, panel: str = WHOLE) -> None:
        playback, regions = self._controller.playback, self._controller.scene.viewing.regions
        if playback.playing:
            playback.toggle()
        progress = playback.progress(can_keep=False)
        dialog = ExportDialog(self._parts.window, regions, panel, progress.cursor, progress.extent)
        dialog.copied.connect(lambda order: self.copy(order.panel, order.kind, order.scale))
        dialog.exported.connect(self._choose_file)
        dialog.open()

    def copy(self, panel: str = WHOLE, kind: str = "png", scale: float = 2.0) -> None:
        figure = self.figure(panel)
        try:
            image, svg = (
                stills.image_maker(figure, scale),
                stills.file_maker(figure, "svg", 1) if kind == "svg" else bytes,
            )
        except InputError as error:
            self._controller.complain(error)
            return

        def done(made: tuple[QImage, bytes]) -> None:
            content = QMimeData()
            content.setImageData(made[0])
            if made[1]:
                content.setData("image/svg+xml", made[1])
            QApplication.clipboard().setMimeData(content)
            self._controller.complain(tr("Copied the figure"))

        self._controller.compute(tr("Copy the scene as an image"), lambda: (image(), svg()), done)

    def _choose_file(self, order: Order) -> None:
        kinds = f"{order.kind.upper()} (*.{order.kind})"
        self._parts.files.choose_target(tr("Export"), kinds, f".{order.kind}", partial(self.export, order))

    def export(self, order: Order, path: Path) -> None:
        figure = self.figure(order.panel)
        if path.suffix.lower() != f".{order.kind}":
            path = path.with_name(f"{path.name}.{order.kind}")
            if path.exists():  # the dialog has not asked about this name
                self._controller.complain(
                    tr("{name} already exists. To replace it, choose it by name.", name=path.name)
                )
                return
        if order.kind in FILMS:
            scene = replace(self._parts.lesson_session.captured(), viewing=figure.viewing, plays_from=order.first)
            heading, words = figure.caption[:2] if figure.caption else ("", "")
            scene = replace(scene, snapshot=replace(scene.snapshot, cursor=order.last), heading=heading, caption=words)
            size, look = figure.size.toSize(), self._parts.appearance
            flags = {"size": f"{size.width()}x{size.height()}", "scale": order.scale, "rate": order.rate}
            flags |= {"theme": look.theme, "language": look.language}
            arguments = [f"--{name}={value}" for name, value in flags.items()]
            start_export(self._controller, path, partial(_film, scene, path, arguments))
            return
        try:
            make = stills.file_maker(figure, order.kind, order.scale)
        except InputError as error:
            self._controller.complain(error)
            return
        start_export(self._controller, path, lambda: writing.write(path, lambda file: file.write(make())))
