"""Saving and exporting destroy nothing but an earlier version of the same thing."""

import gzip
import io
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import dimod
import numpy as np
import pytest

from elboroom import engine
from elboroom.app import cli
from elboroom.engine.base import writing
from elboroom.engine.base.arrays import same
from elboroom.resources import EXAMPLES

POSIX = pytest.mark.skipif(os.name != "posix", reason="needs pipes and devices with names")
KILLED_SAVE = """
import os, sys
from pathlib import Path
from elboroom.engine.base import writing
writing.write(Path(sys.argv[1]), lambda file: os._exit(1))
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(EXAMPLES / "nile.json", "mine.json")
    shutil.copy(EXAMPLES / "nile.json", "other.json")
    (tmp_path / "rows.csv").write_text("flow\n1100\n900\n850\n")
    (tmp_path / "rows.json").write_text("[[1100, 900, 850]]")
    (tmp_path / "ising.json").write_text(json.dumps(dimod.BQM({"a": 1}, {}, 0, "SPIN").to_serializable()))
    (tmp_path / "talk.lesson").write_text('{"format": 1, "scenes": [{"document": "mine.json"}]}')
    np.savez("fit.npz", startprob_=[1.0], transmat_=[[1.0]], lambdas_=[[2.0]], X=[[1], [2]])
    os.link("rows.csv", "twin.csv")
    os.link("mine.json", "mine.png")
    return tmp_path


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize(
    "line",
    [
        "export mine.json posteriors --output mine.json",
        "export mine.json npz --output other.json",
        "export mine.json hmmlearn --output talk.lesson",
        "export mine.json paths --data rows.csv --output ./rows.csv",
        "export mine.json paths --data rows.csv --output twin.csv",
        "export fit.npz npz --output fit.npz",
        "render mine.json --output mine.png",
        "run ising.json --algorithm exact --save ising.json",
        "run mine.json --algorithm exact --save ising.json",
        "run fit.npz --algorithm exact --save fit.npz",
        "run mine.json --algorithm exact --save talk.lesson",
        "run mine.json --algorithm exact --save rows.csv",
        "run mine.json --algorithm exact --data rows.json --save rows.json",
        "run mine.json --algorithm exact --data other.json --save other.json",
    ],
)
def test_no_command_destroys_a_model_or_data(folder, capsys, line):
    before = contents(folder)
    assert cli.main(line.split()) == 1
    assert line.split()[-1].removeprefix("./") in capsys.readouterr().err
    assert contents(folder) == before


@pytest.mark.parametrize(
    "line",
    [
        "run mine.json --algorithm em --steps 1 --save mine.json",
        "run mine.json --algorithm em --steps 1 --data mine.json --save mine.json",
        "run mine.json --algorithm em --steps 1 --save other.json",
        "export mine.json posteriors --output out.csv",
        "export mine.json npz --output out.npz",
    ],
)
def test_a_command_can_be_run_again(folder, line):
    before = contents(folder)
    assert [cli.main(line.split()) for _ in range(2)] == [0, 0]
    assert [name for name, content in contents(folder).items() if content != before.get(name)] == [line.split()[-1]]


def test_python_does_not_save_over_another_tools_model(folder):
    with pytest.raises(engine.InputError, match=r"fit\.npz holds something other"):
        engine.save(engine.load("fit.npz"), "fit.npz")
    assert "lambdas_" in np.load("fit.npz")


def test_a_name_that_ends_in_gz_is_compressed(folder):
    document = engine.load("mine.json")
    for _ in range(2):
        engine.save(document, "packed.json.gz")
    assert json.loads(gzip.decompress((folder / "packed.json.gz").read_bytes()))["title"] == document.title
    assert same(engine.load("packed.json.gz"), document)
    assert cli.main(["export", "mine.json", "npz", "--output", "out.npz.gz"]) == 0
    assert "transmat_" in np.load(io.BytesIO(gzip.decompress((folder / "out.npz.gz").read_bytes())))


@POSIX
def test_a_pipe_is_written_to_and_stays_a_pipe(folder):
    os.mkfifo("pipe")
    with ThreadPoolExecutor(1) as reader:
        read = reader.submit((folder / "pipe").read_bytes)
        assert cli.main(["export", "mine.json", "npz", "--output", "pipe"]) == 0
        assert "transmat_" in np.load(io.BytesIO(read.result()))
    assert (folder / "pipe").is_fifo()


@POSIX
def test_standard_output_is_added_to_even_if_it_is_a_file(folder):
    (folder / "log").write_text("earlier\n")
    with open("log", "a") as log:
        assert cli.main(["export", "mine.json", "hmmlearn", "--output", f"/dev/fd/{log.fileno()}"]) == 0
    assert (folder / "log").read_text().startswith("earlier\n")
    assert "GaussianHMM" in (folder / "log").read_text()


@pytest.mark.parametrize("then", ["open", "save"])
def test_what_a_killed_save_leaves_is_cleared_away(folder, then):
    before, document = contents(folder), engine.load("mine.json")
    assert subprocess.run([sys.executable, "-c", KILLED_SAVE, "mine.json"]).returncode == 1
    assert len(contents(folder)) == len(before) + 1
    assert (folder / "mine.json").read_bytes() == before["mine.json"]
    if then == "open":
        engine.load("mine.json")
    else:
        engine.save(document, "other.json")
    assert contents(folder).keys() == before.keys()


def test_a_save_under_way_is_not_taken_for_litter(folder):
    def fill(file):
        writing.remove_abandoned_drafts(folder)
        file.write(b"whole")

    writing.write(folder / "out", fill)
    assert (folder / "out").read_bytes() == b"whole"
