"""Documents to and from files. Each family reads and writes its own model and data."""

from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from ..base.fields import Field
from ..base.messages import InputError, say
from ..catalogue import CHECKPOINTS, FAMILIES, algorithms_for, family_of
from ..model import settings
from ..model.document import Document
from . import json_text, targets
from .layout import read_layout
from .table import read_table, write_table

FORMAT, FORMAT_WITHOUT_TABLE = 2, 1
COMMON_KEYS = ("format", "title", "description", "model", "data", "table", "run", "layout")


def require_format(root: Field, known: int) -> None:
    if root["format"].whole(1) > known:
        raise InputError(
            say(
                "This document has format {found}; this version reads format {known}. Update ELBO Room to open it.",
                found=int(root["format"].value),
                known=known,
            )
        )


def from_json(value: Any) -> Document:
    root = Field(value)
    require_format(root, FORMAT)
    if "model" not in root:
        root.keys(COMMON_KEYS)
    family = FAMILIES[root["model"]["family"].choice(FAMILIES)]
    root.keys(COMMON_KEYS + family.extra_keys)
    document = replace(
        family.read(root), title=root.get("title", "").text(), description=root.get("description", "").text()
    )
    if "table" in root:
        document = read_table(document, root["table"])
    return read_layout(read_run(document, root.get("run", {})), root)


def read_run(document: Document, run: Field) -> Document:
    run.keys(("algorithm", "settings", "seed", "selected", "showing", "speed"))
    entries = algorithms_for(document)
    saved = run.get("settings", {})
    chosen = {}
    for name in saved.keys(entries):
        given = saved.get(name, {})
        keys = given.keys()
        try:
            built = settings.build(entries[name].settings, given.value)
        except InputError as error:
            raise given.error(error.message) from None
        chosen[name] = {key: getattr(built, key) for key in keys}
    algorithm = run.get("algorithm", next(iter(entries))).choice(entries)
    if (speed := run.get("speed", 1).number()) <= 0:
        raise run["speed"].expected(say("a number above 0"))
    return replace(
        document,
        algorithm=algorithm,
        settings=chosen,
        seed=run.get("seed", 0).whole(0, settings.SEED.bounds[1]),
        selected=run.get("selected", 1).whole(1, len(document.data)) - 1,
        showing=run["showing"].choice(entries[algorithm].answers) if "showing" in run else "",
        speed=speed,
    )


def to_json(document: Document) -> dict[str, Any]:
    ids = document.model.ids
    run = {
        "algorithm": "exact" if document.algorithm == CHECKPOINTS else document.algorithm,
        "settings": {name: dict(chosen) for name, chosen in document.settings.items()},
        "seed": document.seed,
        "selected": document.selected and document.selected + 1,
        "showing": document.showing,
        "speed": document.speed != 1 and document.speed,
    }
    layout: dict[str, Any] = {} if document.positions is None else {"positions": document.positions}
    if ids != tuple(range(len(ids))):
        layout["ids"] = ids
    table = document.data.table
    return (
        {"format": FORMAT if table else FORMAT_WITHOUT_TABLE}
        | _filled({"title": document.title, "description": document.description})
        | family_of(document).write(document)
        | _filled({"table": table and write_table(table, document.data), "run": _filled(run), "layout": layout})
    )


def _filled(entries: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in entries.items() if value}


def to_text(document: Document) -> str:
    return "".join(json_text.pieces(to_json(document)))


def from_text(text: str | bytes) -> Document:
    return from_json(json_text.parse(text))


def save(document: Document, path: str | PathLike[str]) -> None:
    """Replaces only another document, and if that fails, the old file is left whole."""
    targets.require_room_for_document(Path(path))
    write_document(document, Path(path))


def write_document(document: Document, path: Path) -> None:
    """Over whatever is there, for a caller that has asked."""
    json_text.save(to_json(document), path)
