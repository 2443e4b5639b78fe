"""An unexpected error, wherever it arises, is shown and logged once, and costs nothing else."""

import json
import re
import subprocess
import sys

import faulty_window

from elboroom.app.system import folders


def test_the_window_outlives_a_fault_in_any_place():
    ended = subprocess.run([sys.executable, "-P", faulty_window.__file__], capture_output=True, text=True, timeout=300)
    assert ended.returncode == 0, ended.stderr
    seen, log = json.loads(ended.stdout), folders.logs() / "errors.log"
    places = [*(name for _, name in faulty_window.OVERRIDES), "open_run", "slot", "thread", "job", "late"]
    assert seen["open"] and seen["title"] == "Unsaved"
    assert [re.search(r"(\w+)\(\)", words)[1] for words in seen["told"] if str(log) in words] == places
    assert re.findall(r"^(\w+)$", log.read_text(encoding="utf-8"), re.MULTILINE) == places
    assert not list(folders.autosaves().glob("*"))
