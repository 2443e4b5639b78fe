"""What every family and each of its algorithms must do, whether it is the product's or a newcomer."""

import csv
from collections.abc import Mapping
from dataclasses import is_dataclass, replace
from functools import partial

import numpy as np
import pytest
from driver import words_on
from specimens import ALGORITHMS, FAMILIES, of_family

from elboroom import engine
from elboroom.app import cli
from elboroom.engine.base.arrays import same
from elboroom.engine.base.lazy import lazily
from elboroom.engine.diagnosis import examine
from elboroom.engine.experiments.methods import compare_methods
from elboroom.engine.files.documents import from_text, to_text
from elboroom.engine.model.document import Cell, Problem

every_family = pytest.mark.parametrize("name", FAMILIES)
every_algorithm = pytest.mark.parametrize(("name", "algorithm"), ALGORITHMS)


def deferred(value):
    if isinstance(value, lazily):
        yield value
    elif isinstance(value, partial):
        yield from deferred(value.func)
    elif is_dataclass(value) and not isinstance(value, type):
        yield from deferred(vars(value))
    elif isinstance(value, Mapping | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from deferred(item)


@every_family
def test_it_names_itself_and_all_that_it_defers_exists(name):
    family = FAMILIES[name]
    assert family.name == family.blank().model.family == name
    assert {"exact", family.blank().algorithm} <= family.algorithms.keys()
    assert all(callable(each.load()) for each in deferred(family))
    assert all(hasattr(engine, call) for call in family.calls)


@every_family
def test_it_is_saved_and_reopened_whole(name):
    for document in (FAMILIES[name].blank(), of_family(name)):
        assert same(from_text(to_text(document)), document)


@every_algorithm
def test_the_identity_holds_and_the_seed_decides(name, algorithm):
    document, entry = of_family(name), FAMILIES[name].algorithms[algorithm]
    result, again = (engine.run(document, algorithm, steps=25 if entry.iterative else None, seed=3) for _ in range(2))
    assert result.log_evidence == pytest.approx(engine.log_likelihood(result.document))
    assert result.elbo + result.kl == pytest.approx(result.log_evidence)
    assert result.expected_log_joint + result.entropy == pytest.approx(result.elbo)
    assert result.kl >= 0
    assert algorithm != "exact" or result.kl < 1e-8
    assert same(result.marginals, again.marginals)
    elbos = [mark["elbo"] for mark in result.history]
    if entry.learns:
        assert result.log_evidence > engine.log_likelihood(document)
    if entry.iterative and not entry.random:
        assert (np.diff(elbos) > -1e-9).all()


@every_family
def test_a_number_can_be_typed_into_each_table(name):
    family, document = FAMILIES[name], of_family(name)
    for index, table in enumerate(family.tables(document.model)):
        column = table.values.shape[1] - 1
        changed = family.set_cell(document, Cell(table.key, 0, column), 0.125)
        assert family.tables(changed.model)[index].values[0, column] == 0.125
        assert engine.log_likelihood(changed) != engine.log_likelihood(document)


@every_family
def test_its_checks_run_or_are_said_to_be_missing(name):
    family, document = FAMILIES[name], of_family(name, rows=30)
    problems, unchecked = examine(document)
    assert all(problem.severity == "warning" for problem in problems)
    assert any("has no checks" in str(each) for each in unchecked) == (family.checks is None)


@every_family
def test_whatever_its_checks_find_is_reported(name, monkeypatch):
    from elboroom.engine import catalogue
    from elboroom.engine.model.checks import Checks

    found = Problem("warning", FAMILIES[name].title, kind="planted")
    monkeypatch.setitem(catalogue.FAMILIES, name, replace(FAMILIES[name], checks=Checks(lambda _: [found])))
    assert found in engine.check(of_family(name))


@every_family
def test_the_command_line_reads_its_data_runs_it_and_exports_it(name, tmp_path, capsys):
    family, document = FAMILIES[name], of_family(name)
    engine.save(document, source := tmp_path / "a.json")
    spelled = [word for row in range(len(document.data)) for word in family.spelled(document, row, 100)]
    headings = [column.name for column in family.columns(document.model)]
    with open(data := tmp_path / "a.csv", "w", newline="") as file:
        csv.writer(file).writerows([headings, *np.reshape(spelled, (-1, len(headings)))])
    assert cli.main(["run", str(source), "--data", str(data), "--algorithm", "exact"]) == 0
    assert f"{abs(engine.log_likelihood(document)):.6f}" in capsys.readouterr().out
    for what in (*family.exchange.tables, "npz"):
        assert cli.main(["export", str(source), what, "--output", str(tmp_path / what)]) == 0
        assert (tmp_path / what).stat().st_size > 20
    assert compare_methods(document, 0.01)[0].kl == pytest.approx(0, abs=1e-8)


@every_algorithm
def test_the_window_draws_every_tab(user, name, algorithm):
    user.open_document(replace(of_family(name), algorithm=algorithm))
    user.keys("Right", "Right", "Right")
    assert not user.controller.scene.obstacle
    user.look_at_every_tab()


def test_a_link_need_not_be_a_number(user):
    user.open_document(of_family("lamps"))
    before = user.document
    user.click(user.editor, user.link("cause", "left"))
    assert user.controller.scene.selected_links == {(0, 1)}
    user.type("7\n")
    assert user.document is before
    assert sorted(filter(None, words_on(user.editor))) == ["cause", "left", "right"]
