"""Tables, arrays and Python that leave the product say what it says."""

import csv
from dataclasses import replace

import dimod
import numpy as np
import pytest

from elboroom import engine
from elboroom.app import cli
from elboroom.engine.boltzmann import templates
from elboroom.engine.catalogue import family_of, open_run
from elboroom.engine.exporting import arrays, python, tables
from elboroom.engine.hmm.model import structure
from elboroom.resources import EXAMPLES

AWKWARD = ("=1+1", '"; import os; os._exit(1) #\n', "@晴,\\")


def example(name):
    return engine.load(EXAMPLES / f"{name}.json")


def named(document):
    names = document.model.names
    return replace(document, model=replace(document.model, names=(*AWKWARD, *names[3:])[: len(names)]))


WEATHER = named(structure.set_symbols(example("three-decoders"), ["+", "-1", "=A1"]))
FAITHFUL = named(example("old-faithful"))
RBM = named(engine.with_data(templates.layered(3, [2]), [[1, 0, 1], [0, None, 1]]))
SPINS = replace(RBM, model=replace(RBM.model, values="spin", temperature=2.0, offset=0.3, bias=np.arange(5) / 4))
STATES = [
    WEATHER,
    structure.set_kind(example("nile"), "poisson"),
    *(
        structure.set_shape(document, shape)
        for document in (engine.run(FAITHFUL, "em", steps=3).document, structure.from_template(FAITHFUL, "full", 2))
        for shape in ("full", "diagonal", "spherical", "tied")
    ),
]


def ran(document, library):
    names = {}
    exec(python.as_python(document, library), names)
    return names


def exported(columns, folder):
    tables.save_columns(columns, folder / "out.csv")
    with (folder / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


@pytest.mark.parametrize("document", STATES)
def test_copied_python_scores_the_data_alike(document):
    assert "hmmlearn" in python.libraries_for(document)
    for library in python.libraries_for(document):
        names = ran(document, library)
        assert names["log_likelihood"] == pytest.approx(engine.log_likelihood(document), abs=1e-8, rel=0)
        assert tuple(names["states"]) == document.model.names


@pytest.mark.parametrize("document", [RBM, SPINS])
def test_copied_machines(document):
    model = ran(document, "dimod")["model"]
    assert set(model.variables) == set(document.model.names)
    log_z = np.logaddexp.reduce(-dimod.ExactSolver().sample(model).record.energy)
    assert log_z == pytest.approx(engine.log_partition(document), abs=1e-10)


@pytest.mark.filterwarnings("ignore:X does not have valid feature names")
def test_scikit_learn_gets_only_what_it_can_express():
    hidden = ran(RBM, "scikit-learn")["model"].transform([[1, 0, 1]])
    assert hidden[0] == pytest.approx(engine.moments(RBM).on[0, 3:], abs=1e-12)
    assert python.libraries_for(SPINS) == ["dimod"]
    with pytest.raises(engine.InputError, match="cannot express"):
        python.as_python(structure.set_end_state(WEATHER, True), "hmmlearn")


@pytest.mark.parametrize(
    "document",
    [*STATES, structure.set_end_state(WEATHER, True), RBM, SPINS, engine.catalogue.FAMILIES["continuous"].blank()],
)
def test_arrays_come_back(document, tmp_path):
    arrays.save_arrays(document, tmp_path / "a.npz")
    back = replace(engine.load(tmp_path / "a.npz"), data=document.data)
    assert back.model.names == document.model.names
    assert engine.log_likelihood(back) == pytest.approx(engine.log_likelihood(document), abs=1e-10)


@pytest.mark.parametrize("document", [WEATHER, FAITHFUL, SPINS, engine.catalogue.FAMILIES["continuous"].blank()])
def test_no_cell_is_a_formula(document, tmp_path):
    for export in family_of(document).exchange.tables.values():
        rows = exported(export.columns(document), tmp_path)
        assert len(rows) > 1 == len(set(map(len, rows)))
        assert not [cell for row in rows for cell in row if cell[0] in "=+@"]


def test_the_tables_hold_the_results_and_read_back_as_data(tmp_path):
    exports = family_of(WEATHER).exchange.tables
    header, *rows = exported(exports["posteriors"].columns(WEATHER), tmp_path)
    assert header[:4] == ["sequence", "step", "symbol", "P(=1+1)"]
    assert np.array_equal(np.array([row[3:] for row in rows], float), engine.smooth(WEATHER)[0])
    assert np.array_equal(engine.with_data(WEATHER, tmp_path / "out.csv").data.values, WEATHER.data.values)
    paths = [row[-1].removeprefix("'") for row in exported(exports["paths"].columns(WEATHER), tmp_path)[1:]]
    assert [paths] == engine.run(WEATHER, "viterbi").paths
    draws = np.array([row[3:] for row in exported(exports["samples"].columns(WEATHER), tmp_path)[1:]])
    assert (draws == "'=1+1").mean(axis=1) == pytest.approx(engine.smooth(WEATHER)[0][:, 0], abs=0.15)
    frame = open_run(replace(WEATHER, algorithm="em")).frame(5)
    header, *rows = exported(tables.curves(frame), tmp_path)
    assert header == ["iterations", "log p(v)", "ELBO", "KL"]
    assert np.array_equal(np.array(rows, float), frame.curve.points)


def test_export_on_the_command_line(tmp_path):
    assert cli.main(["export", str(EXAMPLES / "nile.json"), "paths", "--output", str(tmp_path / "a.csv")]) == 0
    assert (tmp_path / "a.csv").read_text(encoding="utf-8-sig").startswith("sequence,year,flow,state\n1,1871,1120,")
