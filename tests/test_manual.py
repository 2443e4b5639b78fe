"""The manual's examples run."""

import re
import shlex
import shutil
import sys
from pathlib import Path
from types import ModuleType
from unittest.mock import patch

import pytest

from elboroom import engine
from elboroom.app import cli
from elboroom.engine.catalogue import FAMILIES
from elboroom.engine.emissions.kinds import EMISSIONS
from elboroom.engine.files.documents import from_text

DOCS = Path(__file__).parent.parent / "docs"


def blocks(language):
    return [
        pytest.param(block, id=page.stem)
        for page in [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]
        for block in re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    ]


@pytest.mark.parametrize("code", blocks("python"))
def test_python(code, monkeypatch):
    assert "assert " in code
    module = ModuleType("example")  # a dataclass looks up its module
    monkeypatch.setitem(sys.modules, module.__name__, module)
    # What an example adds to the product must not outlast it.
    with patch.dict(FAMILIES), patch.dict(EMISSIONS):
        exec(code, vars(module))


@pytest.mark.parametrize("text", blocks("json"))
def test_documents(text):
    assert engine.run(from_text(text), "exact").log_evidence <= 0


COMMANDS = [line for block in blocks("sh") for line in block.values[0].splitlines() if line.startswith("elboroom ")]


@pytest.mark.parametrize("command", COMMANDS)
def test_commands(command, qapp, tmp_path, monkeypatch, capsys):
    shutil.copytree(DOCS.parent / "resources", tmp_path / "resources")
    monkeypatch.chdir(tmp_path)
    assert cli.main(shlex.split(command, comments=True)[1:]) == 0
    assert capsys.readouterr().out or len(list(tmp_path.iterdir())) > 1
