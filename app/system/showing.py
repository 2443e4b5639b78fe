"""`show`: a window in a process of its own, so that a notebook or a training loop carries on beside it."""

import pickle
import subprocess
import sys
from tempfile import TemporaryFile
from typing import Any

from ...engine import load
from . import folders
from .desktop import require_qt

_PROGRAM = "from elboroom.app import cli; from elboroom.app.system import showing; raise SystemExit(showing.serve())"


def start(model: Any, data: Any, options: dict[str, Any]) -> "subprocess.Popen[bytes]":
    document = load(model, data, **options)
    require_qt()
    log_path = folders.logs() / "show.log"
    log_path.parent.mkdir(parents=True, exist_ok=True)
    # The pickle passes between our own two processes, in a file that has no name. JSON would take seconds.
    with TemporaryFile() as handed, log_path.open("wb") as log:
        pickle.dump(document, handed, pickle.HIGHEST_PROTOCOL)
        handed.seek(0)
        # In a session of its own (on Windows, a group), interrupting the notebook does not close the window.
        group = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
        command = [sys.executable, "-P", "-c", _PROGRAM]
        return subprocess.Popen(
            command, stdin=handed, stdout=log, stderr=log, start_new_session=True, creationflags=group
        )


def serve() -> int:
    """In the new process."""
    from ..launch import show_document

    return show_document(pickle.load(sys.stdin.buffer))
