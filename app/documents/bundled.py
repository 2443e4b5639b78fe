"""The examples and the course that ship with the application, in the window's language."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ... import engine
from ...engine.catalogue import FAMILIES, family_of
from ...engine.files import json_text
from ...engine.lessons.format import load_lesson
from ...engine.lessons.lesson import Lesson, LessonScene
from ...engine.lessons.snapshots import Snapshot
from ...engine.model.document import Document
from ...resources import COURSE, EXAMPLES
from ...widgets.common.words import translated


class Example(NamedTuple):
    family: str
    title: str
    path: Path


@cache
def examples() -> list[Example]:
    """Only each file's head is read, since some hold much data."""
    found = []
    for path in EXAMPLES.glob("*.json"):
        with path.open(encoding="utf-8") as file:
            head = file.read(4096)
        family, title = (
            json_text.parse(re.findall(rf'"{key}": *("(?:[^"\\]|\\.)*")', head)[0]) for key in ("family", "title")
        )
        found.append(Example(family, title, path))
    return sorted(found, key=lambda example: (list(FAMILIES).index(example.family), example.title))


def is_bundled(path: Path) -> bool:
    return path.resolve().parent in (EXAMPLES.resolve(), COURSE.resolve().parent)


def _name(name: str) -> str:
    """Letters and numbers are the same in any language."""
    return translated(name) if len(name) > 2 else name


def localised(document: Document) -> Document:
    model = family_of(document).translated(document.model, _name)
    return replace(
        document, model=model, title=translated(document.title), description=translated(document.description)
    )


def localised_if_bundled(document: Document, path: Path) -> Document:
    return localised(document) if is_bundled(path) else document


def read(path: Path) -> Document:
    document = localised_if_bundled(engine.load(path), path)
    return family_of(document).placed(document)


def _localised_scene(scene: LessonScene) -> LessonScene:
    def local(snapshot: Snapshot) -> Snapshot:
        return replace(snapshot, document=localised(snapshot.document))

    words = {key: translated(getattr(scene, key)) for key in ("chapter", "heading", "caption")}
    return replace(scene, snapshot=local(scene.snapshot), pins=tuple(map(local, scene.pins)), **words)  # type: ignore[arg-type]


def course() -> Lesson:
    lesson = load_lesson(COURSE)
    return Lesson(translated(lesson.title), tuple(map(_localised_scene, lesson.scenes)))
