"""Where the application keeps its own files. ELBOROOM_HOME gathers them in one folder, such as on a memory stick."""

import os
from pathlib import Path

from platformdirs import user_log_path, user_state_path


def home() -> Path | None:
    return Path(chosen) if (chosen := os.environ.get("ELBOROOM_HOME")) else None


def autosaves() -> Path:
    return (home() or user_state_path("elboroom", appauthor=False)) / "autosave"


def logs() -> Path:
    return chosen / "log" if (chosen := home()) else user_log_path("elboroom", appauthor=False)
