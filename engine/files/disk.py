"""Reading a file, and replacing one whole or not at all."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path
from uuid import uuid4

from ..messages import InputError, say

MOST_BYTES = 1 << 30


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise InputError(say("The file is larger than the limit of 1 GB."))
        return path.read_bytes()
    except OSError as error:
        raise InputError(say("The file cannot be read: {cause}.", cause=error.strerror or str(error))) from None


def write_text(path: Path, pieces: Iterable[str]) -> None:
    """Writes beside the target and renames, so that a failure leaves the old file whole."""
    target = path.resolve()  # write through a link, not over it
    draft = target.with_name(f".{uuid4().hex}.tmp")
    try:
        if target.exists():
            target.open("a").close()  # a rename would replace even a read-only file
        try:
            with draft.open("x", encoding="utf-8", newline="\n") as file:
                file.writelines(pieces)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        cause = error.strerror or str(error)
        raise InputError(say("{path} could not be saved: {cause}.", path=str(path), cause=cause)) from None
