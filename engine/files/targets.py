"""Which files may be replaced where nobody is there to ask, as on the command line and in Python."""

import os
from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from ..base import disk, writing
from ..base.messages import InputError, say
from . import json_text

MODELS = (".json", ".lesson", ".uai", ".evid", ".bqm", ".pkl", ".pickle", ".joblib", ".pt", ".pth", ".ckpt")
"""Endings of models, in which nothing is exported."""


def _has_content(path: Path) -> bool:
    return os.path.isfile(path) and not writing.is_stream(path) and path.stat().st_size > 0


def _holds_document(path: Path) -> bool:
    try:
        root = json_text.parse(disk.read_bytes(path))
    except InputError:
        return False
    return isinstance(root, dict) and "format" in root and "model" in root


def require_not_read(target: Path, inputs: Iterable[str | PathLike[str] | None]) -> None:
    """Under any name: a link, or another spelling of the path."""
    for source in inputs:
        if source and _has_content(target) and os.path.exists(source) and target.samefile(source):
            raise InputError(
                say("{path} is being read, and writing to it would destroy it. Choose another name.", path=str(target))
            )


def require_room_for_document(target: Path) -> None:
    if _has_content(target) and not _holds_document(target):
        raise InputError(
            say(
                "{path} holds something other than an ELBO Room document, and saving would destroy it. "
                "Choose another name, or delete the file first.",
                path=str(target),
            )
        )


def require_room_for_export(target: Path) -> None:
    """An earlier export may be replaced, so that a script can be run again."""
    if _has_content(target) and disk.ending(target) in MODELS:
        raise InputError(
            say(
                "{path} is a file of a model, and exporting would destroy it. "
                "Choose another name, or delete the file first.",
                path=str(target),
            )
        )
