import configparser
import shlex
import subprocess
import sys
from importlib.metadata import version

import pytest
from PySide6.QtGui import QIcon

from elboroom.app.cli import main
from elboroom.app.system import desktop_entry
from elboroom.resources import ICON


def test_the_icon_shows_the_ceiling_the_gap_and_the_bound(qapp):
    image = QIcon(str(ICON)).pixmap(64).toImage().scaled(64, 64)
    assert [image.pixelColor(*at).name() for at in ((30, 15), (18, 24), (48, 25))] == ["#1b2230", "#f28c45", "#0072b2"]


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are for Linux")
def test_the_desktop_entry_starts_this_installation_and_can_be_removed(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert main(["desktop-entry"]) == 0
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(tmp_path / "applications" / "elboroom.desktop", "utf-8")
    command = shlex.split(entry["Desktop Entry"]["Exec"].replace("%f", "--version"))
    assert subprocess.check_output(command, text=True) == f"elboroom {version('elboroom')}\n"
    assert list(tmp_path.rglob(entry["Desktop Entry"]["Icon"] + ".svg"))
    assert main(["desktop-entry", "--remove"]) == 0
    assert not list(tmp_path.rglob("elboroom*"))


def test_an_awkward_path_is_one_argument():
    assert desktop_entry._argument('/a b/$x"100%') == r'"/a b/\\$x\\"100%%"'
