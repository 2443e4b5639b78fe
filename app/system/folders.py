"""Where the application keeps its own files. ELBOROOM_HOME gathers them in one folder, such as on a memory stick."""

import os
from pathlib import Path


def home() -> Path | None:
    return Path(chosen) if (chosen := os.environ.get("ELBOROOM_HOME")) else None


def autosaves() -> Path:
    from platformdirs import user_state_path  # it can wait until the window has been painted

    return (home() or user_state_path("elboroom", appauthor=False)) / "autosave"


def logs() -> Path:
    from platformdirs import user_log_path

    return chosen / "log" if (chosen := home()) else user_log_path("elboroom", appauthor=False)
