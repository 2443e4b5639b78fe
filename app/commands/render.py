"""`elboroom render`: a figure or a film, with no display."""

import argparse
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ...engine.base.fields import Field
from ...engine.base.messages import InputError, quoted, say
from ...engine.base.progress import reporting_to
from ...engine.catalogue import entry_for, family_of, open_run
from ...engine.lessons.format import is_lesson, load_lesson
from ...engine.lessons.lesson import LessonScene
from ...engine.lessons.snapshots import FAR, Snapshot
from ...engine.runs.timeline import Timeline
from ...engine.studies.viewing import REGIONS, Viewing
from ..system.desktop import require_qt
from . import flags

KINDS = ("png", "svg", "pdf", "gif", "mp4")
PRESENTED_SIZE = 1024, 576
SCENE_SIZE, PANEL_SIZES = (1280, 720), {"model": (480, 420), "inspector": (440, 420), "evidence": (900, 300)}


def _size(text: str) -> tuple[int, int]:
    width, height = map(int, text.lower().replace("×", "x").split("x"))
    if not (200 <= width <= 8000 and 100 <= height <= 8000):
        raise argparse.ArgumentTypeError("it lies between 200x100 and 8000x8000")
    return width, height


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="elboroom render", description="Draw a run as a figure or a film.")
    parser.add_argument("file", metavar="FILE", help="a model, or a lesson")
    parser.add_argument("--output", metavar="OUT", type=Path, required=True, help="ending in " + ", ".join(KINDS))
    flags.add_run(parser, required=False)
    parser.add_argument("--panel", metavar="NAME", help="a region, such as evidence, or a tab, such as trellis")
    parser.add_argument("--scene", metavar="N", type=int, default=1, help="of a lesson")
    parser.add_argument("--at", metavar="N", type=int, help="the slider's position to show, or to end a film at")
    parser.add_argument("--from", metavar="N", type=int, dest="first", help="the position at which a film begins")
    parser.add_argument("--size", metavar="WxH", type=_size, help="before scaling; 1280x720 for the whole scene")
    parser.add_argument("--scale", metavar="X", type=float, default=1.0, help="pixels for each unit of the size")
    parser.add_argument("--rate", metavar="N", type=float, help="frames a second")
    parser.add_argument("--theme", choices=("light", "dark"), default="light")
    parser.add_argument("--language", choices=("en", "zh"), default="en")
    parser.add_argument("--progress", action="store_true", help="report on standard error")
    flags.add_data(parser)
    return parser


def _scene(options: argparse.Namespace) -> LessonScene:
    from ..documents import bundled

    path = Path(options.file)
    if not is_lesson(path):
        document = bundled.localised_if_bundled(flags.load(options), path)
        return LessonScene(Snapshot(family_of(document).placed(document), (), FAR))
    scenes = (bundled.course() if bundled.is_bundled(path) else load_lesson(path)).scenes
    return scenes[Field(options.scene, "--scene").whole(1, len(scenes)) - 1]


def _as_asked(scene: LessonScene, options: argparse.Namespace) -> LessonScene:
    snapshot = replace(scene.snapshot, document=flags.with_run(scene.snapshot.document, options))
    if snapshot.document.algorithm != scene.snapshot.document.algorithm:
        snapshot = Snapshot(snapshot.document, (), FAR)
    if options.steps is not None and entry_for(snapshot.document).iterative:
        run = open_run(snapshot.document)
        assert isinstance(run, Timeline)
        snapshot = replace(snapshot, cursor=run.cursor_after(Field(options.steps, "--steps").whole(0, 10**15)))
    if options.at is not None:
        snapshot = replace(snapshot, cursor=Field(options.at, "--at").whole(0, 2**53))
    first = scene.plays_from if options.first is None else Field(options.first, "--from").whole(0, 2**53)
    return replace(scene, snapshot=snapshot, plays_from=first)


def _only(panel: str, scene: LessonScene) -> Viewing:
    from ...widgets.common.scene import Scene
    from ...widgets.panels.figure import backstage

    with backstage(Scene(scene.snapshot.document)) as stage:
        homes = {tab.key: region for region, card in reversed(stage.regions.cards.items()) for tab in card.offered()}
    region = (homes | {name: name for name in REGIONS})[Field(panel, "--panel").choice([*REGIONS, *homes])]
    tabs = scene.viewing.tabs if panel in REGIONS else {**scene.viewing.tabs, region: panel}
    return replace(scene.viewing.only(region), tabs=tabs)


def main(arguments: Sequence[str]) -> int:
    options = _parser().parse_args(arguments)
    if options.output.suffix.lower()[1:] not in KINDS:
        raise InputError(
            say("{name} must end in one of: {endings}.", name=quoted(options.output.name), endings=", ".join(KINDS))
        )
    if not 0.1 <= options.scale <= 64 or not 0.2 <= (1 if options.rate is None else options.rate) <= 50:
        raise InputError(say("--scale lies between 0.1 and 64, and --rate between 0.2 and 50."))
    flags.require_safe_output(options)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    require_qt()
    from PySide6.QtCore import QSizeF
    from PySide6.QtWidgets import QApplication

    from ...widgets.drawing import theme
    from ..exporting.rendering import render
    from ..system.languages import speak

    application = QApplication.instance() or QApplication(sys.argv[:1])
    assert isinstance(application, QApplication)
    theme.apply(application, options.theme)
    speak(options.language)
    scene, size = _as_asked(_scene(options), options), SCENE_SIZE
    scale = options.scale
    if is_lesson(Path(options.file)) and not (options.size or options.panel):  # as large as it is presented
        size, scale = PRESENTED_SIZE, scale * SCENE_SIZE[0] / PRESENTED_SIZE[0]
    if options.panel not in (None, "scene"):
        scene = replace(scene, viewing=_only(options.panel, scene), heading="", caption="")
        size = PANEL_SIZES.get(scene.viewing.regions[0], (900, 480))

    def report(share: float | None) -> None:
        if options.progress and share is not None:
            print(f"{share:.0%}", file=sys.stderr, flush=True)

    with reporting_to(report):
        render(scene, options.output, QSizeF(*(options.size or size)), scale, options.rate)
    return 0
