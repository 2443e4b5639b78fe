"""The shared kernels and the fast paths, against plain NumPy."""

import itertools
import os
import subprocess
import sys
from dataclasses import replace

import numba
import numpy as np
import oracle
import pytest
from boltzmann_truth import Truth, log_likelihood
from numpy.testing import assert_allclose, assert_array_equal

from elboroom import engine
from elboroom.engine.base.arrays import same, weighted_log
from elboroom.engine.base.messages import SILENCE
from elboroom.engine.boltzmann import templates
from elboroom.engine.boltzmann.algorithms.gibbs import Gibbs
from elboroom.engine.boltzmann.algorithms.settings import GibbsSettings
from elboroom.engine.boltzmann.explaining.pictures import Cost
from elboroom.engine.boltzmann.inference import updates
from elboroom.engine.boltzmann.inference.clamped import Clamped
from elboroom.engine.boltzmann.inference.sweeps import fields_and_log_weights
from elboroom.engine.boltzmann.model import edits
from elboroom.engine.boltzmann.sums.plans import Part
from elboroom.engine.compiled import matrices
from elboroom.engine.compiled.entropy import entropy_of
from elboroom.engine.data.rows import Rows
from elboroom.engine.emissions.likelihoods import gaussian
from elboroom.engine.hmm.inference.observed import Observed
from elboroom.engine.hmm.kernels import chain, halves, resample
from elboroom.engine.runs import cores
from elboroom.resources import EXAMPLES


def layered(visible, hidden, values="binary", rows=6, missing=0.0):
    rng = np.random.default_rng(0)
    document = edits.set_values(edits.randomise(templates.layered(visible, hidden), rng), values)
    given = np.where(rng.random((rows, visible)) < missing, -1, rng.integers(2, size=(rows, visible)))
    return replace(document, data=Rows(given.astype(np.int8)))


def test_entropy_is_right_from_zero_to_one():
    rng = np.random.default_rng(0)
    for size in (1, 255, 257, 5000):
        shares = np.exp(-rng.exponential(rng.choice([1e-3, 1, 300], size))) * (rng.random(size) < 0.9)
        assert entropy_of(shares) == pytest.approx(-weighted_log(shares, shares), rel=1e-13, abs=1e-15)
    assert entropy_of(np.eye(3)) == 0


@pytest.mark.parametrize(("visible", "hidden"), [(1, [1]), (7, [9]), (33, [17, 5]), (50, [31]), (700, [65])])
def test_fields_are_the_matrix_product_at_every_width(visible, hidden):
    model, rng = layered(visible, hidden).model, np.random.default_rng(1)
    count = len(model.names)
    matrix, values = np.zeros((count, count)), rng.normal(size=(9, count)) * (rng.random((9, count)) < 0.5)
    matrix[tuple(model.links.T)] = model.weights
    fields, logs = fields_and_log_weights(model, values)
    assert_allclose(fields[:, :count], model.bias + values @ (matrix + matrix.T), atol=1e-11)
    assert_allclose(logs, model.offset + values @ model.bias + (values @ matrix * values).sum(axis=1), atol=1e-9)
    assert_array_equal(fields_and_log_weights(model, values[4:5])[0], fields[4:5])


@pytest.mark.parametrize("values", ["binary", "spin"])
def test_an_rbm_learns_the_same_by_its_kernel_as_by_plain_products(monkeypatch, values):
    document = layered(21, [43], values, rows=30, missing=0.05)
    fast = engine.run(document, "em", steps=5, batch=7, chains=5, evidence=False).document.model
    monkeypatch.setattr(updates, "MOST_CACHED", 0)
    plain = engine.run(document, "em", steps=5, batch=7, chains=5, evidence=False).document.model
    assert np.abs(fast.weights - document.model.weights).max() > 0.01
    assert_allclose(fast.weights, plain.weights, atol=1e-12)


@pytest.mark.parametrize("method", ["dense", "layer", "elimination"])
@pytest.mark.parametrize(("visible", "hidden"), [(7, [4]), (4, [5, 2])])
def test_rows_that_miss_different_entries_are_summed_together(monkeypatch, method, visible, hidden):
    monkeypatch.setattr(Part, "cheapest", lambda *_, **__: Cost(method, SILENCE, SILENCE, 1.0, 0, 0.0))
    monkeypatch.setattr("elboroom.engine.boltzmann.sums.layer.LOW_BITS", 2)  # so that there is a high half too
    document = layered(visible, hidden, "spin", rows=80, missing=0.4)
    groups = Clamped(document.model, document.model.clamps(document.data)).groups
    assert len(groups) < 12 and any(group.units.ndim == 2 for group in groups)
    truths, found = [Truth(document, row) for row in range(80)], engine.moments(document)
    assert_allclose(found.on, [truth.marginals for truth in truths], atol=1e-10)
    assert_allclose(found.pairs, np.mean([truth.shares @ truth.products for truth in truths], axis=0), atol=1e-10)
    assert found.entropy == pytest.approx(sum(truth.entropy for truth in truths))
    assert engine.log_likelihood(document) == pytest.approx(log_likelihood(document))


def test_a_run_that_reuses_its_state_is_the_one_that_copies_it():
    gibbs = Gibbs(layered(5, [3], missing=0.3), GibbsSettings(3, 10))
    assert same(gibbs.overwrite(gibbs.overwrite(gibbs.start(), 300), 900), gibbs.advance(gibbs.start(), 1200))


def hmm(transition, emission, data):
    count = len(transition)
    model = {"family": "hmm", "states": [f"S{state}" for state in range(count)], "start": [1 / count] * count}
    return oracle.document(
        {"format": 1, "model": model | {"transition": transition, "emission": emission}, "data": data}
    )


@pytest.mark.parametrize("place", [2, 9, 10, 17])
def test_impossible_data_is_placed_whichever_half_finds_it(monkeypatch, place):
    monkeypatch.setattr(halves, "SHORTEST_NANOSECONDS", 0)
    emission = {"kind": "categorical", "symbols": ["x", "y"], "probabilities": [[1, 0], [0, 1]]}
    document = hmm([[0.5, 0.5], [0, 1]], emission, [["y"] * place + ["x"] * (20 - place)])
    for call in (engine.log_likelihood, engine.smooth):
        with pytest.raises(engine.InputError, match=f"observation {place + 1}:"):
            call(document)


def test_a_path_traced_in_pieces_is_mended_even_if_ways_back_never_merge(monkeypatch):
    monkeypatch.setattr(cores, "SHORTEST_NANOSECONDS", 1)
    emission = {"kind": "categorical", "symbols": ["x", "y"], "probabilities": [[0.6, 0.4], [0.4, 0.6]]}
    assert_array_equal(engine.decode(hmm([[1, 0], [0, 1]], emission, [["x"] * 40 + ["y"] * 41]))[0], 1)


def test_gaps_in_many_patterns_give_the_same_fit_in_batches_as_one_by_one(monkeypatch):
    rng = np.random.default_rng(0)
    factors, values = rng.normal(size=(3, 5, 5)), rng.normal(size=(300, 5))
    covariances = (factors @ factors.mT + np.eye(5)).tolist()
    emission = {"kind": "gaussian", "means": rng.normal(size=(3, 5)).tolist(), "covariances": covariances}
    document = hmm([[0.8, 0.1, 0.1]] * 3, emission, [values[:1].tolist()])
    document = engine.with_data(document, [np.where(rng.random(values.shape) < 0.4, np.nan, values)])
    together = engine.run(document, "em", steps=4)
    monkeypatch.setattr(gaussian, "ENTRIES_PER_BATCH", 1)
    apart = engine.run(document, "em", steps=4)
    assert together.log_evidence == pytest.approx(apart.log_evidence, rel=1e-11)
    assert_allclose(together.document.model.emission.covariances, apart.document.model.emission.covariances, rtol=1e-9)
    assert (np.diff([mark["elbo"] for mark in together.history]) > 0).all()


def test_cached_kernels_run_without_loading_the_compiler_s_tables():
    script = (
        "import sys; from elboroom import engine; engine.run(engine.load(sys.argv[1]), 'viterbi').kl;"
        "print('numba.np.arraymath' in sys.modules)"
    )
    line = [sys.executable, "-P", "-c", script, os.fspath(EXAMPLES / "three-decoders.json")]
    outputs = [subprocess.run(line, capture_output=True, text=True, check=True).stdout for _ in range(2)]
    assert outputs[1] == "False\n"


@pytest.mark.parametrize("seed", range(20))
def test_the_cells_within_reach_are_closed_under_one_step_changes_and_no_more(seed):
    rng = np.random.default_rng(seed)
    moves = np.eye(5) + rng.random((5, 5)) * (rng.random((5, 5)) < 0.25)
    emission = {"kind": "categorical", "symbols": ["x"], "probabilities": [[1]] * 5}
    document = hmm((moves / moves.sum(axis=1, keepdims=True)).tolist(), emission, [["x"] * (1 + seed % 7)])
    path, arrows = engine.sample_paths(document, 1)[0][0], moves > 0
    reached, anywhere = np.eye(5, dtype=bool)[path], np.ones((1, 5), bool)
    for _ in range(reached.size):
        reached |= np.vstack([anywhere, reached[:-1] @ arrows]) & np.vstack([reached[1:] @ arrows.T, anywhere])
    chain = Observed(document.model, document.data).chain(document.model)
    assert_array_equal(resample.within_reach(chain, path), reached)


@pytest.mark.parametrize("flipped", [False, True])
def test_a_tiled_product_of_any_shape_touches_only_its_own_entries(flipped):
    product, rng = numba.njit(_nrt=False)(lambda *given: matrices.add_product(*given)), np.random.default_rng(0)
    for rows, depth, width in itertools.product((1, 3, 4, 131), (1, 63, 64, 133), (1, 9, 32, 75)):
        left = rng.normal(size=(rows, depth + 5)) * (rng.random((rows, depth + 5)) < 0.4)
        right, out, begin = rng.normal(size=(depth, width)), rng.normal(size=(rows, width + 4)), width // 7
        wanted, alone, given = out.copy(), out[-1:].copy(), right.T.copy() if flipped else right
        wanted[:, 3 + begin : 3 + width] += left[:, 2 : 2 + depth] @ right[:, begin:]
        product(left, 2, given, flipped, begin, width, out, 3, matrices.room())
        product(left[-1:], 2, right, False, begin, width, alone, 3, matrices.room())
        assert_allclose(out, wanted, atol=1e-12)
        assert_array_equal(alone[0], out[-1])


@pytest.mark.parametrize("seed", range(40))
def test_a_path_traced_in_stretches_is_the_one_traced_whole(seed, monkeypatch):
    document = oracle.document(oracle.random_hmm(seed, longest=40, zeros=seed % 3 * 0.35))
    found = []
    for tiny in (np.inf, 0):
        monkeypatch.setattr(chain, "MOST_TINY_MOVES", tiny)
        monkeypatch.setattr(cores, "SHORTEST_NANOSECONDS", 1 + seed % 2 * 10**6)
        found.append(engine.decode(document))
    assert same(*found)
