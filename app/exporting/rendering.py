"""A scene to a file, with no window: what `elboroom render` does."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QImage

from ...engine.base import writing
from ...engine.base.progress import pulse, reporting_to
from ...engine.lessons.figures import filled, prepare
from ...engine.lessons.lesson import LessonScene
from ...engine.lessons.snapshots import finished_frame
from ...widgets.common.scene import Scene
from ...widgets.lessons.caption import Caption
from ...widgets.panels.figure import Figure, backstage
from . import stills

MOST_FRAMES = 600
"""A longer stretch is thinned evenly."""


def render(scene: LessonScene, path: Path, size: QSizeF, scale: float, rate: float | None) -> None:
    """A still shows the scene's cursor, and a film runs up to there from `plays_from`."""
    kind, run, prepared = path.suffix.lower()[1:], scene.snapshot.run(), prepare(scene)
    last = finished_frame(run, scene.snapshot.cursor)
    caption = (
        Caption(scene.heading, filled(scene.caption, prepared.figures)) if scene.heading or scene.caption else None
    )
    with backstage(Scene(last.document, viewing=scene.viewing, pins=prepared.pins)) as stage:
        figure = Figure(stage.regions, scene.viewing, size, caption)

        def image(cursor: int) -> QImage:
            with reporting_to(lambda _: None):  # progress is counted in frames
                stage.show(finished_frame(run, cursor))
            return stills.image_maker(figure, scale)()

        if kind not in ("gif", "mp4"):
            stage.show(last)
            content = stills.file_maker(figure, kind, scale)()
            writing.write(path, lambda file: file.write(content))
            return
        from .films import write_film  # FFmpeg is slow to load

        first = min(scene.plays_from or 0, last.cursor)
        cursors = (
            np.linspace(first, last.cursor, min(last.cursor - first + 1, MOST_FRAMES)).round().astype(int).tolist()
        )

        def images() -> Iterator[QImage]:
            for index, cursor in enumerate(cursors):
                pulse(index / len(cursors))
                yield image(cursor)

        samples = [image(cursors[round(share * (len(cursors) - 1))]) for share in (0, 0.3, 0.6, 1)]
        writing.write(
            path, lambda file: write_film(file, kind, images(), samples, rate or min(max(2, len(cursors) // 8), 25))
        )
