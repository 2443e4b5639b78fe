"""Lessons to and from files."""

from collections.abc import Callable
from dataclasses import asdict, replace
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

from ..base import disk
from ..base.fields import Field
from ..base.messages import InputError, say
from ..base.progress import pulse
from ..catalogue import entry_for, family_of
from ..files import json_text
from ..files.documents import from_json, read_run, require_format, to_json
from ..model.document import Cell, Document
from ..runs.interventions import Intervention, read_cell, write_cell
from ..studies.bound import TraceBound
from ..studies.landscape import Survey
from ..studies.samples import BySample
from ..studies.viewing import PARTS, Viewing
from .lesson import Lesson, LessonScene
from .snapshots import FAR, MOST_PINS, Snapshot

FORMAT = 1
ENDING = ".lesson"
MOST_SCENES = 1000
SNAPSHOT_KEYS = ("document", "run", "data", "interventions", "cursor")
WORD_KEYS = ("chapter", "heading", "caption")


class _Source:
    """A document without its run. Scenes that name the same file share its arrays."""

    def __init__(self, value: Any) -> None:
        self.root = Field(value)

    def with_data(self, data: Any) -> Document:
        pulse()
        table = self.root.value.get("table") if data is self.root.value.get("data") else None
        document = from_json(self.root.value | {"run": None, "data": data, "table": table})
        return family_of(document).placed(document)

    @cached_property
    def document(self) -> Document:
        return self.with_data(self.root.value.get("data"))


Fetch = Callable[[str], _Source]


def is_lesson(path: Path) -> bool:
    return disk.ending(path) == ENDING


def read_intervention(field: Field, document: Document) -> tuple[int, Intervention]:
    kinds = {each.kind: each for each in entry_for(document).interventions}
    kind = kinds[field["kind"].choice(kinds)]
    field.keys(("at", "kind", *(key for each in kinds.values() for key in each.keys)))
    return field["at"].whole(0, 2**53), kind.read(field, document, family_of(document).coordinates(document))


def write_intervention(cursor: int, intervention: Intervention) -> dict[str, Any]:
    return {"at": cursor, "kind": intervention.kind} | intervention.write()


def _read_snapshot(field: Field, fetch: Fetch) -> Snapshot:
    """`run` and `data` go over the document's own, so that scenes can share one file."""
    given = field["document"]
    try:
        source = fetch(given.value) if isinstance(given.value, str) else _Source(given.value)
        own, changes = source.root.get("run", {}), field.get("run", {})
        own.keys(), changes.keys()
        document = source.with_data(field["data"].value) if "data" in field else source.document
        document = read_run(document, Field(own.value | changes.value, "run"))
    except InputError as error:
        raise given.error(error.message) from None
    made = tuple(read_intervention(each, document) for each in field.get("interventions", []).items())
    cursor = field.get("cursor", 0 if entry_for(document).iterative else "end")
    return Snapshot(document, made, FAR if cursor.value == "end" else cursor.whole(0, 2**53))


def _write_snapshot(snapshot: Snapshot) -> dict[str, Any]:
    made = (
        {"interventions": [write_intervention(*each) for each in snapshot.interventions]}
        if snapshot.interventions
        else {}
    )
    return (
        {"cursor": "end" if snapshot.cursor == FAR else snapshot.cursor}
        | made
        | {"document": to_json(snapshot.document)}
    )


def _read_viewing(scene: Field) -> Viewing:
    panels, view = scene.get("panels", dict.fromkeys(PARTS, "")), scene.get("view", {})
    shown = panels.keys(PARTS)
    view.keys(("bits", "mean", "parameter", "zoom", "coordinates", "held", "sort", "descending"))

    def flag(key: str) -> bool:
        return view.get(key, False).flag()

    pair = [each.whole(1, 2**31) - 1 for each in view["coordinates"].items(2)] if "coordinates" in view else None
    cell: Cell | None = read_cell(view["parameter"]) if "parameter" in view else None
    viewing = Viewing(
        flag("bits"),
        flag("mean"),
        {part: tab for part in shown if (tab := panels.get(part, "").text())},
        bound=TraceBound(cell, view.get("zoom", 0).whole(-3, 24)),
        survey=Survey((pair[0], pair[1]) if pair and pair[0] != pair[1] else None, not flag("held")),
        samples=BySample(view.get("sort", 1).whole(1, 4) - 1, flag("descending")),
    )
    return replace(viewing, hidden=frozenset(PARTS) - set(shown))


def _write_viewing(viewing: Viewing) -> dict[str, Any]:
    bound, survey, samples = viewing.bound, viewing.survey, asdict(viewing.samples)
    view = {
        "bits": viewing.bits,
        "mean": viewing.mean,
        "parameter": bound.cell and write_cell(bound.cell),
        "zoom": bound.zoom,
        "coordinates": survey.coordinates and [each + 1 for each in survey.coordinates],
        "held": not survey.optimised,
        "sort": samples["column"] and samples["column"] + 1,
        "descending": samples["descending"],
    }
    panels = {part: viewing.tabs.get(part, "") for part in PARTS if part not in viewing.hidden}
    return {"panels": panels, "view": {key: value for key, value in view.items() if value}}


def _read_scene(scene: Field, fetch: Fetch) -> LessonScene:
    scene.keys((*WORD_KEYS, *SNAPSHOT_KEYS, "plays_from", "panels", "view", "pins"))
    pins = list(scene.get("pins", []).items())
    if len(pins) > MOST_PINS:
        raise scene["pins"].error(say("A scene has at most {n} pinned runs.", n=MOST_PINS))
    for pin in pins:
        pin.keys(SNAPSHOT_KEYS)
    return LessonScene(
        _read_snapshot(scene, fetch),
        _read_viewing(scene),
        tuple(_read_snapshot(pin, fetch) for pin in pins),
        plays_from=scene["plays_from"].whole(0, 2**53) if "plays_from" in scene else None,
        **{key: scene.get(key, "").text() for key in WORD_KEYS},
    )


def _write_scene(lesson_scene: LessonScene) -> dict[str, Any]:
    found = {key: getattr(lesson_scene, key) for key in WORD_KEYS if getattr(lesson_scene, key)} | _write_viewing(
        lesson_scene.viewing
    )
    found |= {} if lesson_scene.plays_from is None else {"plays_from": lesson_scene.plays_from}
    return (
        found
        | _write_snapshot(lesson_scene.snapshot)
        | ({"pins": [*map(_write_snapshot, lesson_scene.pins)]} if lesson_scene.pins else {})
    )


def _fetch(folder: Path, name: str) -> _Source:
    with disk.naming(name):
        return _Source(json_text.parse(disk.read_bytes(folder / name)))


def load_lesson(path: Path) -> Lesson:
    with disk.naming(path):
        root, fetch = Field(json_text.parse(disk.read_bytes(path))), cache(partial(_fetch, path.parent))
        require_format(root, FORMAT)
        root.keys(("format", "title", "scenes"))
        scenes = list(root["scenes"].items())
        if len(scenes) > MOST_SCENES:
            raise root["scenes"].error(say("A lesson has at most {n} scenes.", n=MOST_SCENES))
        return Lesson(root.get("title", "").text(), tuple(_read_scene(scene, fetch) for scene in scenes))


def save_lesson(lesson: Lesson, path: Path) -> None:
    """Each scene holds its own document, so the one file is all that a lecturer need carry."""
    root = {"format": FORMAT, "title": lesson.title, "scenes": [*map(_write_scene, lesson.scenes)]}
    json_text.save(root, path)
