"""A spherical Gaussian has one variance for each state, through learning, edits and files."""

from dataclasses import replace

import numpy as np
import oracle
import pytest
from hmmlearn import hmm
from numpy.testing import assert_allclose
from sklearn.mixture import GaussianMixture

from elboroom import engine
from elboroom.engine.base.arrays import same
from elboroom.engine.files.documents import from_text, to_text
from elboroom.engine.hmm.model import dragging, edits, structure
from elboroom.engine.hmm.model.complexity import free_parameters
from elboroom.engine.model.document import Cell

RNG = np.random.default_rng(0)
POINTS = RNG.normal(size=(150, 3)) * [1, 2, 0.5] + 4 * RNG.integers(2, size=(150, 1))
MEANS, VARIANCES = np.array([[1.0, 0, 1], [3, 3, 2]]), np.array([2.0, 5])


def mixture(data=POINTS, means=MEANS, variances=VARIANCES):
    weights = np.full(len(means), 1 / len(means))
    return engine.load({"weights_": weights, "means_": means, "covariances_": variances}, data)


def variances_of(document):
    emission = document.model.emission
    assert emission.shape == "spherical"
    assert np.array_equal(emission.covariances, emission.covariances[:, :1, :1] * np.eye(len(emission.features)))
    return emission.covariances[:, 0, 0]


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
def test_em_and_the_count_of_parameters_match_scikit_learn():
    start = {"weights_init": [0.5, 0.5], "means_init": MEANS, "precisions_init": 1 / VARIANCES}
    peer = GaussianMixture(2, covariance_type="spherical", reg_covar=0, tol=0, max_iter=5, **start).fit(POINTS)
    learned = engine.run(mixture(), "em", steps=5).document
    assert_allclose(variances_of(learned), peer.covariances_, rtol=1e-10)
    assert_allclose(learned.model.emission.means, peer.means_, atol=1e-10)
    assert 2 * free_parameters(learned.model) - 2 * engine.log_likelihood(learned) == pytest.approx(peer.aic(POINTS))


def test_em_matches_hmmlearn():
    peer = hmm.GaussianHMM(2, "spherical", covars_prior=0, covars_weight=0, n_iter=5, tol=-1, init_params="")
    peer.startprob_, peer.transmat_ = np.array([0.5, 0.5]), np.array([[0.7, 0.3], [0.4, 0.6]])
    peer.means_, peer.covars_ = MEANS.copy(), VARIANCES
    learned = engine.run(engine.load(peer, POINTS), "em", steps=5).document
    peer.fit(POINTS)
    assert_allclose(variances_of(learned), peer.covars_[::3, 0, 0], rtol=1e-10)
    assert engine.log_likelihood(learned) == pytest.approx(peer.score(POINTS), abs=1e-8)


def test_missing_values_and_a_locked_mean_reach_the_closed_form():
    data = np.where(np.random.default_rng(1).random(POINTS.shape) < 0.3, np.nan, POINTS)
    start = edits.set_locks(mixture(data, MEANS[:1], VARIANCES[:1]), "means", np.array([[True, False, False]]), True)
    learned, means = engine.run(start, "em", steps=100).document, np.append(MEANS[0, 0], np.nanmean(data, axis=0)[1:])
    assert_allclose(learned.model.emission.means[0], means)
    assert_allclose(variances_of(learned), np.nanmean(np.square(data - means)))


def test_a_locked_variance_stays_in_every_dimension():
    start = from_text(to_text(edits.set_locks(mixture(), "covariances", np.array([[True], [False]]), True)))
    for changed in (engine.run(start, "em", steps=3).document, edits.randomise(start, np.random.default_rng(0))):
        assert (variances_of(changed) == VARIANCES).tolist() == [True, False]


@pytest.mark.parametrize("unit", [1, 1e-9])
def test_a_constant_column_collapses_nothing(unit):
    data = unit * POINTS
    data[:, 2] = 1
    result = engine.run(mixture(data, data[:1], [unit**2]), "em")
    assert_allclose(variances_of(result.document), data.var(axis=0).mean())
    assert result.problems == []


@pytest.mark.parametrize("gaps", [False, True])
def test_a_state_on_one_point_is_held_and_named(gaps):
    data = np.vstack([POINTS, np.full((6, 3), 50.0)])
    data[:, 2] = 50
    data[-1, 0] = np.nan if gaps else 50
    result = engine.run(mixture(data, [[2, 2, 50], [49, 49, 50]]), "em", steps=40)
    wide, narrow = variances_of(result.document)
    assert 1e-20 < narrow < 1e-7 and wide == pytest.approx(data[:150].var(axis=0).mean())
    assert [problem["message"][:31] for problem in result.problems] == ["The variance of 1 has collapsed"]
    assert (np.diff([mark["elbo"] for mark in result.history]) > -1e-8).all()


def test_typing_and_dragging_move_every_dimension():
    start = mixture()
    assert start.model.tables["covariances"].values.tolist() == [[2], [5]]
    assert variances_of(edits.set_cells(start, Cell("covariances", 1, 0), np.array([[7.0]]))).tolist() == [2, 7]
    with pytest.raises(engine.InputError, match="greater than 0"):
        edits.set_cells(start, Cell("covariances", 1, 0), np.array([[0.0]]))
    assert_allclose(variances_of(dragging.set_spread(start, np.array([4.0]), 0, 2)), [9, 5])
    axes = dragging.half_axes(start.model.emission, 0, (1, 2), (3.0, 0.5))
    dragged = start  # each move of a drag edits the result of the last, with the axes that it began with
    for axis, to, wanted in [(0, [6.0, 1.3], 9), (0, [8.0, 1.3], 16), (1, [0.2, 2.0], 0.25)]:
        dragged = dragging.set_axis(dragged, np.array(to), 0, (1, 2), (3.0, 0.5), axes[:, 1 - axis])
        assert_allclose(variances_of(dragged), [wanted, 5])


def test_edits_keep_the_shape():
    start = mixture()
    pooled = start.model.emission.pooled([0, 1], np.array([0.5, 0.5]))
    bare = replace(start, data=edits.extract(start, [0]).data)
    for changed in (
        edits.add_node(start, "state", (0, 0)),
        structure.from_template(start, "left-to-right", 4),
        structure.set_features(bare, ["x", "y"]),
        replace(start, model=replace(start.model, emission=pooled)),
    ):
        assert (variances_of(changed) > 0).all()
        assert same(from_text(to_text(changed)).model.emission, changed.model.emission)


@pytest.mark.parametrize("matrix", [[[1, 0], [0, 2]], [[1, 0.5], [0.5, 1]]])
def test_another_matrix_is_refused_in_a_file_and_averaged_by_the_menu(matrix):
    emission = {"kind": "gaussian", "means": [[0, 0]], "covariances": [matrix]}
    raw = {"format": 1, "model": {"family": "mixture", "states": ["A"], "weights": [1], "emission": emission}}
    assert variances_of(structure.set_shape(oracle.document(raw), "spherical")) == np.trace(matrix) / 2
    emission["shape"] = "spherical"
    with pytest.raises(engine.InputError, match=r"row 1 \(A\): The shape is spherical"):
        oracle.document(raw)


def test_hmmlearn_s_unequal_spherical_variances_keep_their_numbers():
    peer = hmm.GaussianHMM(2, "spherical", n_iter=1, random_state=0).fit(POINTS)
    peer.covars_ = [[1.0, 2, 3], [4, 5, 6]]
    for source in (peer, {key: getattr(peer, key) for key in ("startprob_", "transmat_", "means_", "covars_")}):
        document = engine.load(source, POINTS)
        assert document.model.emission.shape == "diagonal"
        assert engine.log_likelihood(document) == pytest.approx(peer.score(POINTS), abs=1e-8)
