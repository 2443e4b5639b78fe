"""What every kind of emission must do, whether it is the product's or a newcomer."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from scipy.special import logsumexp
from specimens import EMISSIONS, of_emission

from elboroom import engine
from elboroom.app import cli
from elboroom.engine.base.arrays import same
from elboroom.engine.catalogue import family_of, open_run
from elboroom.engine.emissions.numeric import Numeric
from elboroom.engine.experiments.restarts import restarts
from elboroom.engine.experiments.sweep import sweep
from elboroom.engine.files.documents import from_text, to_text
from elboroom.engine.hmm.inference.generate import fitted_to_data
from elboroom.engine.hmm.model import dragging, edits, fixes, structure
from elboroom.engine.importing import fitting
from elboroom.engine.importing.choices import Choices
from elboroom.engine.importing.data.reading import Reading
from elboroom.engine.model.document import Cell
from elboroom.engine.studies.bound import TraceBound
from elboroom.engine.studies.study import studied

every_kind = pytest.mark.parametrize("kind", EMISSIONS)
NUMERIC = [kind for kind, each in EMISSIONS.items() if issubclass(each, Numeric)]
numeric_kinds = pytest.mark.parametrize("kind", NUMERIC)


def with_gaps(document):
    return replace(document, data=fixes.without_values(document.data, np.arange(1, len(document.data.values), 7)))


def elbos(result):
    return np.array([mark["elbo"] for mark in result.history])


@every_kind
@pytest.mark.parametrize("dimensions", [1, 2])
def test_em_finds_the_model_that_a_sample_came_from(kind, dimensions):
    truth = with_gaps(of_emission(kind, 2000, dimensions=dimensions))
    start = fitted_to_data(structure.from_template(truth, "full", 2), np.random.default_rng(0))
    first = start.model.emission.table_keys[0]
    start = replace(start, model=start.model.with_table(first, start.model.tables[first].values[::-1].copy()))
    result = engine.run(start, "em")
    assert engine.log_likelihood(start) < engine.log_likelihood(truth) - 5
    assert result.stopped == "converged"
    assert 0 < result.log_evidence - engine.log_likelihood(truth) < 20
    assert (np.diff(elbos(result)) > -1e-8).all()
    found, wanted = (np.sort(each.model.tables[first].values, axis=0) for each in (result.document, truth))
    assert found == pytest.approx(wanted, rel=0.1, abs=0.04)
    assert result.problems == engine.check(result.document, run=False) == []


@every_kind
@pytest.mark.parametrize("e_step", ["exact", "viterbi", "mean-field"])
def test_the_elbo_rises_and_locked_numbers_stay(kind, e_step):
    document = edits.randomise(of_emission(kind, 80), np.random.default_rng(1))
    for key in document.model.emission.table_keys:
        where = np.zeros(document.model.tables[key].values.shape, bool)
        where[0, 0] = True
        locked = edits.set_locks(document, key, where, True)
        result = engine.run(locked, "em", steps=6, e_step=e_step)
        assert (np.diff(elbos(result)) > -1e-8).all()
        assert elbos(result)[-1] > elbos(result)[0]
        for changed in (result.document, edits.randomise(locked, np.random.default_rng(2))):
            assert changed.model.tables[key].values[0, 0] == document.model.tables[key].values[0, 0]


@numeric_kinds
def test_the_evidence_is_the_sum_over_paths_of_the_drawn_density(kind):
    document = with_gaps(of_emission(kind, 5, dimensions=2))
    model, values = document.model, document.data.values
    logs = np.zeros((5, 2))
    for step, state, dimension in product(range(5), range(2), range(2)):
        if not np.isnan(x := values[step, dimension, None]):
            logs[step, state] += np.log(model.emission.density(state, dimension, x)[0])
    paths = np.array(list(product(range(2), repeat=5)))
    moves = np.log(model.start[paths[:, 0]]) + np.log(model.transition[paths[:, :-1], paths[:, 1:]]).sum(axis=1)
    assert engine.log_likelihood(document) == pytest.approx(logsumexp(moves + logs[range(5), paths].sum(axis=1)))


@numeric_kinds
def test_density_distribution_function_moments_and_sampler_agree(kind):
    emission = of_emission(kind).model.emission
    step = 1.0 if emission.support.whole else 0.002
    x = np.arange(max(emission.support.lowest, -40), 500, step) + (0 if emission.support.whole else step / 2)
    masses = np.array([emission.density(state, 0, x) * step for state in range(2)])
    assert masses.sum(axis=1) == pytest.approx([1, 1], abs=1e-5)
    assert masses @ x == pytest.approx(emission.centres[:, 0], rel=1e-4)
    assert np.sqrt(masses @ x**2 - (masses @ x) ** 2) == pytest.approx(emission.deviations[:, 0], rel=1e-4)
    assert pytest.approx(masses.cumsum(axis=1), abs=1e-3) == emission.cumulative(x[:, None, None])[:, :, 0].T
    assert emission.overlaps(0) == pytest.approx(np.sqrt(masses * masses[0]).sum(axis=1), abs=0.03)
    for state in range(2):
        drawn = np.sort(emission.sample(np.random.default_rng(0), np.full(20_000, state))[:, 0])
        below = np.searchsorted(drawn, drawn, "right") / len(drawn)
        assert np.abs(emission.cumulative(drawn[:, None, None])[:, state, 0] - below).max() < 0.015


@every_kind
def test_it_keeps_its_kind_through_every_edit_and_file(kind, tmp_path):
    document, rng = of_emission(kind, 40, dimensions=2), np.random.default_rng(0)
    names = document.model.emission.names
    changed = [
        *(structure.from_template(document, template, 3) for template in (*structure.TEMPLATES, "mixture")),
        edits.link(edits.add_node(document, "state", (0.0, 0.0)), 2, 2),
        edits.merge(document, edits.extract(document, [0])),
        edits.remove(document, [1], []),
        edits.randomise(document, rng),
        fitted_to_data(document, rng),
        fixes.merged(document, [0, 1]),
        fixes.moved_apart(document, [0, 1]),
        engine.run(document, "em", steps=2).document,
    ]
    for each in changed:
        assert (type(each.model.emission), each.model.emission.names) == (EMISSIONS[kind], names)
        assert same(from_text(to_text(each)), each)
        assert np.isfinite(engine.log_likelihood(each))
    engine.save(document, tmp_path / "a.json")
    assert cli.main(["export", str(tmp_path / "a.json"), "npz", "--output", str(tmp_path / "a.npz")]) == 0
    assert same(engine.load(tmp_path / "a.npz").model, document.model)


@every_kind
def test_every_algorithm_and_export_takes_it(kind):
    for template in ("full", "mixture"):
        document = with_gaps(of_emission(kind, 8, template))
        family, exact = family_of(document), engine.log_likelihood(document)
        for name, entry in family.algorithms.items():
            result = engine.run(document, name, steps=0 if entry.iterative else None)
            assert result.log_evidence == pytest.approx(exact)
            assert result.elbo <= exact + 1e-9
            run = open_run(replace(document, algorithm=name))
            assert all(run.frame(cursor).explanation.caption for cursor in range(5))
        for export in family.exchange.tables.values():
            assert len({len(values) for _, values in export.columns(document)}) == 1


@every_kind
def test_the_bound_can_be_traced_along_each_parameter(kind):
    document = replace(of_emission(kind, 30), algorithm="em")
    frame = open_run(document).frame(1)
    for key in document.model.emission.table_keys:
        study = TraceBound(Cell(key, 0, 0))
        profile = frame.subjects.every().profile(study.cell, lambda _, compute: compute())
        assert profile.limits[0] <= profile.value <= profile.limits[1]
        assert (
            profile.elbo(profile.value) - 1e-9
            <= profile.elbo(profile.peak)
            <= profile.log_evidence(profile.peak) + 1e-9
        )
        assert not hasattr(studied(frame, [study]).studies[study], "template")


@every_kind
def test_experiments_and_a_new_fit_take_it(kind):
    document = of_emission(kind, 300)
    assert restarts(document, 1, workers=1)[0].log_evidence > engine.log_likelihood(document)
    assert min(sweep(document, 1, 2, workers=1), key=lambda fit: fit.bic).number == 2
    holder = Reading(None, Choices(header="no")).take(document.data.values)
    assert kind in fitting.starters_for(holder)["hmm"].kinds(holder)
    fitted = fitting.fitted(holder, fitting.Recipe("hmm", kind, 2))
    assert type(fitted.model.emission) is EMISSIONS[kind]
    assert engine.log_likelihood(fitted) > engine.log_likelihood(document)


@numeric_kinds
def test_checks_find_twins_an_outlier_and_a_collapse(kind):
    document = of_emission(kind, 200)
    twins = replace(document, model=replace(document.model, emission=document.model.emission.subset([0, 0])))
    assert "identical" in [problem.kind for problem in engine.check(twins, run=False)]
    values = document.data.values.copy()
    values[50] = 5000
    (odd,) = [each for each in engine.check(engine.with_data(document, values), run=False) if each.kind == "surprising"]
    assert odd.observation == (0, 50)
    if document.model.emission.has_spread:
        values = np.where(document.data.values < 8, 2.0, document.data.values)
        result = engine.run(engine.with_data(document, values), "em")
        assert (np.diff(elbos(result)) > -1e-6).all()
        assert [each for each in result.problems if "S1 has collapsed" in each["message"]]
        assert "collapsed" in [problem.kind for problem in engine.check(from_text(to_text(result.document)), run=False)]


@numeric_kinds
def test_values_outside_the_support_or_the_constraints_are_refused(kind):
    document = of_emission(kind, 5)
    emission = document.model.emission
    if emission.support.lowest == 0:
        with pytest.raises(engine.InputError, match=r"observation 2.*−1"):
            engine.with_data(document, [[1, -1]])
    for parameter in emission.parameters:
        if parameter.constraint.lowest == 0:
            with pytest.raises(engine.InputError, match="S2"):
                family_of(document).set_cell(document, Cell(parameter.key, 1, 0), -1.0)


@numeric_kinds
def test_dragging_moves_what_is_held(kind):
    document = of_emission(kind, 5, dimensions=2)
    moved = dragging.move_centre(document, np.array([7.0, 8.0]), 1, (0, 1)).model.emission
    assert moved.centres.tolist() == [[2, 30], [7, 8]]
    if moved.has_spread:
        widened = dragging.set_spread(document, np.array([25.0]), 1, 0).model.emission
        assert widened.deviations == pytest.approx(np.sqrt([[1, 16], [25, 2]]))


@every_kind
def test_the_window_offers_it_and_draws_every_tab(user, kind):
    user.open_document(of_emission(kind, 30, dimensions=2))
    assert user.tab(user.window.inspector, "data").kind.currentData() == kind
    for algorithm in ("exact", "em"):
        user.controller.look(algorithm=algorithm)
        user.keys("Right", "Right")
        user.look_at_every_tab()
    if kind in NUMERIC:
        assert f"{EMISSIONS[kind].parameters[0].symbol} 2" in " ".join(user.words_in(user.window.model, "graph"))
