"""Real fits from hmmlearn, scikit-learn and dimod, and their files, give their own likelihoods back."""

import gzip
import itertools
import json
import pickle
import zipfile

import dimod
import numpy as np
import pytest
from hmmlearn import hmm
from sklearn.mixture import GaussianMixture
from sklearn.neural_network import BernoulliRBM

from elboroom import engine
from elboroom.engine.base import disk
from elboroom.engine.base.arrays import same
from elboroom.engine.importing.choices import Unclear

RNG = np.random.default_rng(0)
LENGTHS = [70, 50]
POINTS = RNG.normal(size=(120, 2)) @ [[1, 0.6], [0, 1]] + 4 * RNG.integers(3, size=(120, 1))
BITS = RNG.integers(2, size=(30, 5))
TYPES = ["full", "diag", "tied", "spherical"]


def close(value):
    return pytest.approx(value, abs=1e-8, rel=0)


def saved(path, **arrays):
    np.savez(path / "model.npz", **arrays)
    return path / "model.npz"


def attributes(model, *names):
    return {name: getattr(model, name) for name in names}


def rbm_log_likelihood(weights, visible, hidden, rows):
    """`weights` is hidden × visible."""

    def log_weight(v):
        return v @ visible + np.logaddexp(0, v @ weights.T + hidden).sum(axis=1)

    every = np.array(list(itertools.product((0, 1), repeat=len(visible))))
    return (log_weight(rows) - np.logaddexp.reduce(log_weight(every))).sum()


@pytest.mark.parametrize("states", [2, 3])
@pytest.mark.parametrize("kind", TYPES)
def test_gaussian_hmms(kind, states, tmp_path):
    model = hmm.GaussianHMM(states, kind, n_iter=4, random_state=0).fit(POINTS, LENGTHS)
    wanted = close(model.score(POINTS, LENGTHS))
    assert engine.log_likelihood(engine.load(model, POINTS, lengths=LENGTHS)) == wanted
    for arrays in (attributes(model, "startprob_", "transmat_", "means_", "covars_"), vars(model)):
        document = engine.load(saved(tmp_path, **arrays, X=POINTS, lengths=LENGTHS))
        assert engine.log_likelihood(document) == wanted
        assert document.model.emission.shape == {"diag": "diagonal"}.get(kind, kind)
        assert document.model.names == tuple(map(str, range(states)))


@pytest.mark.parametrize(
    ("kind", "data"), [(hmm.CategoricalHMM, RNG.integers(4, size=(120, 1))), (hmm.PoissonHMM, RNG.poisson(5, (120, 2)))]
)
def test_discrete_hmms(kind, data, tmp_path):
    model = kind(3, n_iter=4, random_state=0).fit(data, LENGTHS)
    for source in (model, saved(tmp_path, **{key: value for key, value in vars(model).items() if key.endswith("_")})):
        document = engine.load(source, np.split(data, [70]))
        assert engine.log_likelihood(document) == close(model.score(data, LENGTHS))


def test_an_unused_state_opens_and_is_named(tmp_path):
    arrays = {"startprob_": [1, 0], "transmat_": [[1, 0], [0, 0]], "emissionprob_": [[0.25, 0.75], [0, 0]]}
    result = engine.run(engine.load(saved(tmp_path, **arrays), np.array([1, 1])), "exact")
    assert result.log_evidence == close(2 * np.log(0.75))
    assert result.problems[0]["message"].startswith("State 1 can never be reached")


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("kind", ["diag", "full", "spherical"])
def test_a_fit_that_left_nan_in_an_unused_state_opens(kind):
    model = hmm.GaussianHMM(3, kind, n_iter=1, init_params="stc", random_state=0)
    model.means_ = np.array([[0.0, 0], [5, 5], [1e4, 1e4]])
    document = engine.load(model.fit(POINTS), POINTS)
    assert np.isnan(model.means_[2]).all()
    assert "unused state 2" in document.description
    used = {"startprob_": model.startprob_[:2], "transmat_": model.transmat_[:2, :2], "means_": model.means_[:2]}
    used["covars_"] = model.covars_[:: len(model.covars_) // 3][:2]
    assert engine.log_likelihood(document) == close(engine.log_likelihood(engine.load(used, POINTS)))


def test_other_models_are_called_by_name(tmp_path):
    counts = RNG.multinomial(5, [0.2, 0.3, 0.5], 40)
    multinomial = hmm.MultinomialHMM(2, n_trials=5, n_iter=1).fit(counts)
    bare = attributes(multinomial, "startprob_", "transmat_", "emissionprob_")
    for source, data, message in [
        (hmm.GMMHMM(2, n_mix=2, n_iter=1, random_state=0).fit(POINTS), None, "GMMHMM"),
        (multinomial, None, "MultinomialHMM"),
        (bare, counts, "MultinomialHMM"),
        (hmm.GaussianHMM(2), None, "GaussianHMM is not a fitted model"),
        (bare | {"startprob_": [np.nan, 1]}, None, r"startprob_\[0\] is nan"),
        (bare | {"transmat_": np.eye(3)}, None, "transmat_ has the shape 3 × 3, not 2 × 2"),
        ({"theta": np.eye(2)}, None, r"theta \(2 × 2\)"),
    ]:
        with pytest.raises(engine.InputError, match=message):
            engine.load(source, data)


@pytest.mark.parametrize("components", [2, 3])
@pytest.mark.parametrize("kind", TYPES)
def test_gaussian_mixtures(kind, components, tmp_path):
    model = GaussianMixture(components, covariance_type=kind, random_state=0).fit(POINTS)
    wanted, bare = close(model.score_samples(POINTS).sum()), attributes(model, "weights_", "means_", "covariances_")
    assert engine.log_likelihood(engine.load(model, POINTS)) == wanted
    assert engine.log_likelihood(engine.load(saved(tmp_path, **vars(model)), POINTS)) == wanted
    if (kind, components) == ("tied", 2):
        with pytest.raises(Unclear, match="covariance='diag' or covariance='tied'"):
            engine.load(saved(tmp_path, **bare))
        assert engine.log_likelihood(engine.load(saved(tmp_path, **bare), POINTS, covariance="tied")) == wanted
    else:
        assert engine.log_likelihood(engine.load(saved(tmp_path, **bare), POINTS)) == wanted


@pytest.mark.parametrize("hidden", [3, 5])
def test_bernoulli_rbms(hidden, tmp_path):
    model = BernoulliRBM(hidden, learning_rate=1.0, random_state=0).fit(BITS)
    wanted = rbm_log_likelihood(model.components_, model.intercept_visible_, model.intercept_hidden_, BITS)
    for source in (model, saved(tmp_path, **vars(model))):
        assert engine.log_likelihood(engine.load(source, BITS)) == close(wanted)


class Tensor:
    def __init__(self, values):
        self.numpy = lambda: values
        self.detach = self.cpu = self.double = lambda: self
        self.is_floating_point = lambda: True


def test_state_dicts_are_oriented_by_names_or_data_or_asking(tmp_path):
    weights, visible, hidden = RNG.normal(size=(3, 5)), RNG.normal(size=5), RNG.normal(size=3)
    wanted = close(rbm_log_likelihood(weights, visible, hidden, BITS))
    for arrays in (
        {"W": weights, "v_bias": visible, "h_bias": hidden, "epoch": 3.0},
        {"rbm.weight": weights.T, "rbm.h": hidden[None], "rbm.v": visible[None]},
        {"W": weights.T, "a": hidden, "b": visible},
    ):
        assert engine.log_likelihood(engine.load(saved(tmp_path, **arrays), BITS)) == wanted
    with pytest.raises(Unclear, match="visible='a' or visible='b'"):
        engine.load(arrays)
    square, hidden = RNG.normal(size=(5, 5)), RNG.normal(size=5)
    module = type(
        "Rbm", (), {"state_dict": lambda _: {"W": Tensor(square), "bv": Tensor(visible), "bh": Tensor(hidden)}}
    )()
    with pytest.raises(Unclear, match="which way round"):
        engine.load(module, BITS)
    for answer, matrix in (("HxV", square), ("VxH", square.T)):
        found = engine.log_likelihood(engine.load(module, BITS, weights=answer))
        assert found == close(rbm_log_likelihood(matrix, visible, hidden, BITS))


def test_a_square_state_dict_with_plain_names_asks_only_what_the_data_leaves_open():
    arrays = {"W": RNG.normal(size=(5, 5)), "a": RNG.normal(size=5), "b": RNG.normal(size=5)}
    with pytest.raises(Unclear, match="visible="):
        engine.load(arrays, BITS)
    assert engine.load(arrays, BITS, visible="b", weights="HxV").model.bias[0] == arrays["b"][0]


@pytest.mark.parametrize("kind", ["SPIN", "BINARY"])
def test_dimod(kind, tmp_path):
    labels = ["b", 3, ("a", 1), "3"]
    pairs = {pair: RNG.normal() for pair in itertools.combinations(labels, 2)}
    model = dimod.BinaryQuadraticModel({label: RNG.normal() for label in labels}, pairs, 0.7, kind)
    every = dimod.ExactSolver().sample(model)
    log_z = np.logaddexp.reduce(-every.record.energy)
    on = dict(zip(every.variables, np.exp(-every.record.energy - log_z) @ (every.record.sample == 1), strict=True))
    (tmp_path / "model.json").write_text(json.dumps(model.to_serializable()))
    for source in (model, tmp_path / "model.json"):
        document = engine.load(source)
        result, names = engine.run(document, "exact"), document.model.names
        assert result.log_partition == close(log_z)
        found = dict(zip(names, result.marginals[0], strict=True))
        assert [found[name] for name in ("'b'", "3", "(a, 1)", "'3'")] == close([on[label] for label in labels])


@pytest.mark.parametrize("evidence", ["1 2 1\n", "1\n1 2 1"])
def test_uai(evidence, tmp_path):
    scopes, path = [(2, 0), (0, 1), (1,), (0, 2), ()], tmp_path / "net.uai"
    tables = [RNG.uniform(0.1, 3, (2,) * len(scope)) for scope in scopes]
    lines = ["MARKOV", 3, "2 2 2", len(scopes), *(" ".join(map(str, (len(scope), *scope))) for scope in scopes)]
    lines += [" ".join(map(str, (table.size, *table.ravel()))) for table in tables]
    path.write_text("\n".join(map(str, lines)))
    (tmp_path / "net.uai.evid").write_text(evidence)
    weight = {
        x: np.prod([table[tuple(x[unit] for unit in scope)] for scope, table in zip(scopes, tables, strict=True)])
        for x in itertools.product((0, 1), repeat=3)
    }
    result = engine.run(engine.load(path), "exact")
    assert result.log_partition == close(np.log(sum(weight.values())))
    assert result.log_evidence + result.log_partition == close(np.log(sum(w for x, w in weight.items() if x[2])))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.uai", b"BAYES 1 2", "Only MARKOV"),
        ("a.uai", b"MARKOV\n1\n3", "Line 3: Every variable must have 2 values"),
        ("a.uai", b"MARKOV 3 2 2 2 1\n3 0 1 2", "Line 2: A factor can join at most 2"),
        ("a.uai", b"MARKOV 1 2 1 1 0\n2\n0 1", "Line 3: .* above 0"),
        ("a.uai", b"MARKOV 1 2 1 1 0 2 1", "ends too early"),
        ("a.pkl", b"", r"numpy.savez\(.*show\(model, data\)"),
        ("a.pt", b"PK", "state_dict"),
        ("a.bin", pickle.dumps({}), "pickle"),
        ("a.npz", b"PK\x03\x04 and then it stops", "partly written"),
        ("a.json.gz", gzip.compress(b"{}")[:-3], "partly written"),
        ("a.csv", b"1\n2", "holds data, not a model"),
    ],
)
def test_what_cannot_be_opened_says_why(name, content, message, tmp_path):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(engine.InputError, match=message):
        engine.load(tmp_path / name)


def test_what_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "MOST_BYTES", 50_000)
    (tmp_path / "a.json.gz").write_bytes(gzip.compress(b" " * 10**6))
    with zipfile.ZipFile(tmp_path / "a.npz", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("W.npy", bytes(10**6))
    for name in ("a.json.gz", "a.npz"):
        with pytest.raises(engine.InputError, match="Unpacked, the file is larger"):
            engine.load(tmp_path / name)


def test_loading_leaves_the_fit_and_its_data_alone():
    model, data = hmm.GaussianHMM(2, n_iter=1, random_state=0).fit(POINTS), POINTS.copy()
    document = engine.load(model, data)
    model.means_ += 1
    data += 1
    assert not same(document.model, engine.load(model).model)
    assert np.array_equal(document.data.values, POINTS)


def test_a_transposed_transition_matrix_is_named():
    with pytest.raises(engine.InputError, match="columns of transmat_ sum to 1"):
        engine.load({"startprob_": [0.5, 0.5], "transmat_": [[0.9, 0.2], [0.1, 0.8]], "lambdas_": [[2.0], [9.0]]})
