"""Every exact method against enumeration, and at the sizes that it promises."""

from dataclasses import replace
from math import comb

import numpy as np
import pytest
from boltzmann_truth import Truth, clique, log_likelihood, random_machine, torus_log_z, two_modes, with_model

from elboroom import engine
from elboroom.engine.base.messages import SILENCE
from elboroom.engine.base.progress import Cancelled, reporting_to
from elboroom.engine.boltzmann import templates
from elboroom.engine.boltzmann.explaining.pictures import Cost
from elboroom.engine.boltzmann.inference.clamped import Clamped
from elboroom.engine.boltzmann.inference.sweeps import nothing_clamped
from elboroom.engine.boltzmann.model import edits
from elboroom.engine.boltzmann.sums.plans import Part
from elboroom.engine.catalogue import open_run
from elboroom.engine.methods import elimination_orders

METHODS = ["dense", "layer", "elimination"]


def force(monkeypatch, method):
    monkeypatch.setattr(Part, "cheapest", lambda self, rows=1, apart=False: Cost(method, SILENCE, SILENCE, 1.0, 0, 0.0))


def chosen(document):
    return Clamped(document.model, nothing_clamped(document.model)).part.cheapest()


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("scale", [1.0, 30.0, 1000.0])
def test_each_method_agrees_with_enumeration(monkeypatch, method, scale):
    force(monkeypatch, method)
    for seed in range(30):
        document = random_machine(seed, scale=scale, rows=4, units=13 if seed < 4 else None)
        truths, found = [Truth(document, row) for row in range(4)], engine.moments(document)
        assert engine.log_partition(document) == pytest.approx(Truth(document).log_total, abs=1e-11 * scale)
        assert engine.log_likelihood(document) == pytest.approx(log_likelihood(document), abs=1e-10 * scale)
        np.testing.assert_allclose(found.on, [truth.marginals for truth in truths], atol=1e-10)
        pairs = np.mean([truth.shares @ truth.products for truth in truths], axis=0)
        np.testing.assert_allclose(found.pairs, pairs, atol=1e-10)
        assert found.entropy == pytest.approx(sum(truth.entropy for truth in truths), abs=1e-9 * scale)


@pytest.mark.parametrize("method", METHODS)
def test_each_method_ranks_configurations_as_enumeration_does(monkeypatch, method):
    force(monkeypatch, method)
    for seed in range(25):
        document = random_machine(seed, rows=2, units=13 if seed < 4 else None)
        for row, (values, logs) in enumerate(engine.most_probable(document, 20)):
            truth = Truth(document, row)
            best = np.argsort(-truth.logs)[:20]
            np.testing.assert_array_equal(values, truth.values[best])
            np.testing.assert_allclose(logs, truth.logs[best] - truth.log_total, atol=1e-10)


@pytest.mark.parametrize("method", METHODS)
def test_tied_configurations_are_each_listed_once(monkeypatch, method):
    force(monkeypatch, method)
    [(values, logs)] = engine.most_probable(clique(5, 0, 0), 40)
    assert len(np.unique(values, axis=0)) == len(values) == 32
    np.testing.assert_allclose(logs, -5 * np.log(2))


def test_thirty_linked_units_match_the_closed_form():
    counts = np.arange(31)
    logs = np.log([float(comb(30, count)) for count in counts]) - 2.1 * counts + 0.15 * counts * (counts - 1) / 2
    result, shares = engine.run(clique(30, 0.15, -2.1), "exact"), np.exp(logs - np.logaddexp.reduce(logs))
    assert result.log_partition == pytest.approx(np.logaddexp.reduce(logs), abs=1e-10)
    np.testing.assert_allclose(result.marginals, shares @ counts / 30, atol=1e-10)
    assert (result.estimated, result.methods[0]["name"]) == ([], "dense")


@pytest.mark.parametrize("side", [8, 10])
def test_a_torus_matches_kaufman(side):
    document = edits.set_temperature(templates.ising(side, side, torus=True), 2.2)
    assert engine.log_partition(document) == pytest.approx(torus_log_z(side, 1 / 2.2), abs=1e-8)
    assert chosen(document).method == "elimination"
    assert chosen(document).bytes <= elimination_orders.MOST_BYTES


def test_a_grid_is_summed_however_its_units_are_numbered():
    grid, rng = templates.ising(16, 16), np.random.default_rng(0)
    shuffled = with_model(grid, links=np.sort(rng.permutation(256)[grid.model.links], axis=1), image=None)
    assert engine.log_partition(shuffled) == pytest.approx(engine.log_partition(grid), abs=1e-9)


@pytest.mark.parametrize("sizes", [(20, 100), (100, 20)])
def test_either_side_of_an_rbm_is_summed_out(sizes):
    document = templates.layered(sizes[0], [sizes[1]])
    weights = document.model.weights.reshape(sizes)
    weights = weights if sizes[0] == 20 else weights.T
    halves = [((np.arange(1024)[:, None] >> np.arange(10)) & 1) @ half for half in (weights[:10], weights[10:])]
    low = np.exp(halves[1])
    logs = [np.log((1 + np.exp(high) * low).prod(axis=1)) for high in halves[0]]
    assert chosen(document).method == "layer"
    assert engine.log_partition(document) == pytest.approx(np.logaddexp.reduce(np.ravel(logs)), abs=1e-8)


def test_a_few_missing_pixels_are_listed_and_the_hidden_layer_summed_out():
    document = edits.set_row(templates.layered(64, [16]), [-1] * 5 + [1] * 59)
    [method] = engine.run(document, "exact").methods
    assert (method["name"], method["terms"]) == ("layer", 2**5 * 16 * 2)


def test_a_model_that_is_too_large_is_refused_with_what_works():
    with pytest.raises(engine.InputError, match=r"Row 1 is too large.*4,096 free units.*Gibbs sampling and mean field"):
        engine.run(templates.ising(64, 64), "exact")
    with pytest.raises(engine.InputError, match="estimate_log_partition"):
        engine.log_partition(templates.layered(784, [128]))


def test_the_cost_grows_with_hidden_links_until_it_is_out_of_reach():
    document = edits.set_row(templates.layered(6, [48]), np.ones(6))
    run = open_run(replace(document, algorithm="exact"))
    while run.refine():
        pass
    growth = run.frame(0).picture.workloads[0].growth
    assert growth[0].tolist() == [0, pytest.approx(np.log2(2 * 48)), 1]
    assert growth[-1].tolist() == [48 * 47 / 2, 48, 0]
    assert (np.diff(growth[:, 1]) >= 0).all()


def test_small_posteriors_are_added_most_probable_first():
    document = replace(random_machine(3, units=4, rows=1), algorithm="exact")
    run, truth = open_run(document), Truth(document, 0)
    gaps = [run.frame(cursor).reading.evidence.kl for cursor in range(1, len(truth.logs) + 1)]
    np.testing.assert_allclose(gaps, -np.log(np.sort(truth.shares)[::-1].cumsum()), atol=1e-10)
    bars = open_run(replace(two_modes(), algorithm="exact")).frame(9).picture.configurations
    assert bars.labels[:2] == ("000", "111")


@pytest.mark.parametrize(
    "document", [clique(28, 0.1, -1), templates.ising(9, 9, torus=True), templates.layered(300, [18])], ids=METHODS
)
def test_long_sums_can_be_cancelled(document):
    pulses = []

    def watcher(fraction):
        pulses.append(fraction)
        if len(pulses) == 8:
            raise Cancelled

    chosen(document)
    with reporting_to(watcher), pytest.raises(Cancelled):
        engine.moments(document)
