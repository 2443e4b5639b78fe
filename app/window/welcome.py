"""Fills the gallery. Its thumbnails are real frames, worked out in the background one after another."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import perf_counter

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from ...engine.base.disk import ending
from ...engine.base.messages import counted, say
from ...engine.catalogue import FAMILIES, FIRST_FAMILY, entry_for
from ...engine.lessons.format import is_lesson, load_lesson
from ...engine.lessons.lesson import Lesson, LessonScene
from ...engine.lessons.snapshots import FAR, Snapshot
from ...engine.studies.study import studied
from ...widgets.common.scene import Scene
from ...widgets.common.words import text, tr, translated
from ...widgets.drawing.theme import colours
from ...widgets.panels.figure import backstage
from ...widgets.panels.gallery import PICTURE_HEIGHT, WIDTH, Gallery, Tile
from ..documents import bundled
from .parts import Parts

RUN_SECONDS, MOST_STEPS = 0.25, 150
MOST_RECENT, MOST_PICTURED_BYTES = 5, 2 << 20
SHRINK = 2.6
COVER = 2
"""Of a chapter's scenes, the one that stands for it. The first only sets things up."""


def _scene_of(path: Path) -> LessonScene:
    if is_lesson(path):
        return (load_lesson(path).scenes or (LessonScene(Snapshot(FIRST_FAMILY.blank())),))[0]
    document = bundled.read(path)
    return LessonScene(Snapshot(document, (), MOST_STEPS if entry_for(document).iterative else FAR))


def _drawn_scene(find: Callable[[], LessonScene]) -> Scene:
    lesson_scene = find()
    run, began = lesson_scene.snapshot.run(), perf_counter()
    while (cursor := run.approach(lesson_scene.snapshot.cursor)) not in (lesson_scene.snapshot.cursor, run.end):
        if perf_counter() - began > RUN_SECONDS:
            break
    frame = run.frame(cursor)
    return Scene(
        frame.document,
        frame,
        viewing=lesson_scene.viewing.only("evidence" if "stage" in lesson_scene.viewing.hidden else "stage"),
    )


class Welcome:
    def __init__(self, parts: Parts, course: Lesson, close: Callable[[], None]) -> None:
        self._jobs, self._close = parts.controller.jobs, close
        files, lesson_session = parts.files, parts.lesson_session
        self._waiting: list[tuple[Tile, Callable[[], LessonScene]]] = []
        starts = [index for index, lesson_scene in enumerate(course.scenes) if lesson_scene.chapter]
        lessons = [
            self._tile(
                course.scenes[first].chapter,
                text(counted(stop - first, say("1 scene"), say("{n} scenes"))),
                partial(lesson_session.open_course, first),
                partial(course.scenes.__getitem__, min(first + COVER, stop - 1)),
            )
            for first, stop in zip(starts, [*starts[1:], len(course.scenes)], strict=True)
        ]
        blanks = [
            self._tile(text(family.title), tr("A blank model"), partial(files.new, name))
            for name, family in FAMILIES.items()
        ]
        blanks.append(
            self._tile(
                tr("From your data…"), tr("A model fitted to a file"), partial(files.choose_data, for_new_model=True)
            )
        )
        recent = [
            self._tile(path.name, str(path.parent), partial(files.open, path), partial(self._recent_scene, path))
            for path in files.recent[:MOST_RECENT]
        ]
        examples = [
            self._tile(
                translated(title), text(FAMILIES[family].title), partial(files.open, path), partial(_scene_of, path)
            )
            for family, title, path in bundled.examples()
        ]
        sections = {
            tr("Start afresh"): blanks,
            course.title: lessons,
            tr("Recent files"): recent,
            tr("Examples"): examples,
        }
        self.gallery = Gallery({name: tiles for name, tiles in sections.items() if tiles}, close)

    @staticmethod
    def _recent_scene(path: Path) -> LessonScene:
        small = ending(path) in (".json", ".lesson") and path.is_file() and path.stat().st_size < MOST_PICTURED_BYTES
        return _scene_of(path) if small else LessonScene(Snapshot(FIRST_FAMILY.blank()))

    def _tile(
        self, title: str, about: str, chosen: Callable[[], object], find: Callable[[], LessonScene] | None = None
    ) -> Tile:
        def choose() -> None:
            self._close()
            chosen()

        tile = Tile(title, about, choose, pictured=find is not None)
        self._waiting += [(tile, find)] if find else []
        return tile

    def stop(self) -> None:
        self._waiting = []

    def draw_next(self) -> None:
        if self._waiting:
            work = partial(_drawn_scene, self._waiting[0][1])
            self._jobs.start("", work, self._study, lambda _: self._draw(None))

    def _study(self, scene: Scene) -> None:
        with backstage(scene) as stage:
            studies = stage.regions.studies(scene.viewing)
        frame = scene.frame
        assert frame
        if self._waiting:
            self._jobs.start(
                "", lambda: replace(scene, frame=studied(frame, studies)), self._draw, lambda _: self._draw(None)
            )

    def _draw(self, scene: Scene | None) -> None:
        if not self._waiting:
            return
        tile, _ = self._waiting.pop(0)
        if scene:
            box, ratio = QRectF(0, 0, (WIDTH - 12) * SHRINK, (PICTURE_HEIGHT - 8) * SHRINK), 2 / SHRINK
            picture = QImage((box.size() * ratio).toSize(), QImage.Format.Format_RGB32)
            picture.fill(colours().card)
            with backstage(scene) as stage, QPainter(picture) as painter:
                stage.show(scene.frame)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.scale(ratio, ratio)
                stage.regions.shown(scene.viewing)[0].view.export(painter, box)
            tile.show_picture(picture)
        self.draw_next()
