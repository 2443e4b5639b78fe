"""An unexpected error, wherever it arises, is shown and logged once, and costs nothing else."""

import json
import re
import subprocess
import sys

import faulty_window

from elboroom.app import folders


def test_the_window_outlives_a_fault_in_any_place():
    ended = subprocess.run([sys.executable, "-P", faulty_window.__file__], capture_output=True, text=True, timeout=300)
    assert ended.returncode == 0, ended.stderr
    seen, log = json.loads(ended.stdout), folders.logs() / "errors.log"
    places = [*(name for _, name in faulty_window.OVERRIDES), "open_run", "slot", "thread", "job"]
    assert seen["open"] and seen["title"] == "Unsaved"
    assert [re.search(r"(\w+)\(\)", words)[1] for words in seen["told"] if str(log) in words] == places
    assert re.findall(r"^(\w+)$", log.read_text(encoding="utf-8"), re.MULTILINE) == places
    assert not list(folders.autosaves().glob("*"))


def test_every_widget_is_imported_by_the_time_that_overrides_are_guarded():
    program = """
import pkgutil, sys
import elboroom.app.launch
from elboroom import widgets
print([each.name for each in pkgutil.walk_packages(widgets.__path__, "elboroom.widgets.") if each.name not in sys.modules])
"""  # noqa: E501
    assert subprocess.check_output([sys.executable, "-P", "-c", program], text=True).strip() == "[]"
