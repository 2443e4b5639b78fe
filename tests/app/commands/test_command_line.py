"""`elboroom run`, and what the command says where Qt cannot start."""

import json
import subprocess
import sys

import pytest

from elboroom import engine
from elboroom.app import cli
from elboroom.app.system import desktop
from elboroom.resources import EXAMPLES, FIRST_EXAMPLE

STAIRCASE = str(EXAMPLES / "em-staircase.json")


def test_json_has_the_same_numbers_as_python(capsys, tmp_path):
    out = tmp_path / "fit.json"
    assert (
        cli.main(
            [
                "run",
                STAIRCASE,
                "--algorithm",
                "em",
                "--steps",
                "3",
                "--set",
                "e_step=viterbi",
                "--json",
                "--save",
                str(out),
            ]
        )
        == 0
    )
    printed, result = (
        json.loads(capsys.readouterr().out),
        engine.run(engine.load(STAIRCASE), "em", steps=3, e_step="viterbi"),
    )
    assert list(printed) == result.keys()
    assert (printed["elbo"], printed["history"], printed["marginals"][0]) == (
        result.elbo,
        result.history,
        result.marginals[0].tolist(),
    )
    assert printed["model"]["transition"] == engine.load(out).model.transition.tolist()


def test_the_summary(capsys):
    assert cli.main(["run", str(FIRST_EXAMPLE), "--algorithm", "viterbi"]) == 0
    printed = capsys.readouterr().out
    assert "−4.206365" in printed
    assert "path 1: Sunny Cloudy Rainy Rainy" in printed


def test_an_infinity_is_a_string(capsys, tmp_path):
    raw = json.loads(FIRST_EXAMPLE.read_text(encoding="utf-8")) | {"data": [["walk"], ["shop"]], "held_out": [2]}
    (tmp_path / "a.json").write_text(json.dumps(raw))
    assert cli.main(["run", str(tmp_path / "a.json"), "--algorithm", "em", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["held_out_log_evidence"] == "-inf"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("missing.json --algorithm exact", "missing.json: The file cannot be read"),
        ("FILE --algorithm magic", "no algorithm “magic”"),
        ("FILE --algorithm em --set steps=3", "no setting “steps”"),
        ("FILE --algorithm em --set limit", "KEY=VALUE"),
        ("FILE --algorithm em --set e_step=guess", "The choices are exact"),
        ("FILE --algorithm em --steps -1", "steps must be a whole number"),
        ("FILE --algorithm em --data a.xlsx", "a.xlsx: The file cannot be read"),
        ("FILE --algorithm em --save no/such/folder.json", "could not be saved"),
    ],
)
def test_bad_input_gets_one_message(arguments, message, capsys):
    assert cli.main(["run", *(STAIRCASE if word == "FILE" else word for word in arguments.split())]) == 1
    printed = capsys.readouterr()
    assert message in printed.err
    assert (printed.err.count("\n"), printed.out) == (1, "")


def test_run_loads_no_qt_and_the_window_no_numba(tmp_path):
    run = f"from elboroom.app import cli; cli.main(['run', {STAIRCASE!r}, '--algorithm', 'exact'])"
    for program, unwanted in ((run, "PySide6"), ("import elboroom.app.launch", "numba")):
        check = f"{program}; import sys; sys.exit({unwanted!r} in sys.modules)"
        assert subprocess.run([sys.executable, "-c", check], cwd=tmp_path, capture_output=True).returncode == 0


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="only Linux lacks them")
def test_missing_system_libraries_are_named(monkeypatch, capsys):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(desktop, "_loads", lambda library: "cursor" not in library)
    assert cli.main([]) == 1
    assert "sudo apt install libxcb-cursor0" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("content", "flags", "asks"),
    [
        ("volume\n1120\n\n963\n1210\n", [], True),
        ("volume\n1120\n\n963\n1210\n", ["--blank-rows", "skip"], False),
        ("volume\n1120\n\n963\n\n1210\n\n", [], False),
        ("year,volume\n1871,1120\n\n1872,963\n1873,1210\n", [], False),
    ],
)
def test_a_blank_row_that_could_be_an_empty_cell_is_asked_about(content, flags, asks, capsys, tmp_path):
    (tmp_path / "flow.csv").write_text(content)
    nile, options = EXAMPLES / "nile.json", ["--algorithm", "exact", "--json", *flags]
    assert cli.main(["run", str(nile), "--data", str(tmp_path / "flow.csv"), *options]) == asks
    out, error = capsys.readouterr()
    assert ("Add --blank-rows missing or --blank-rows split or --blank-rows skip" in error) == asks
    if not asks:
        wanted = engine.run(engine.load(nile, [[1120, 963, 1210]]), "exact").log_evidence
        assert (json.loads(out)["log_evidence"], "skipped" in error) == (wanted, True)
