"""One-trial and Bayesian fits, dimod's bytes, checkpoints, and the names of columns."""

import argparse
import io
import itertools
import json
import os
import pickle
import random
from dataclasses import replace
from pathlib import Path

import dimod
import fuzzing
import numpy as np
import pytest
from hmmlearn import hmm, vhmm
from scipy.stats import multivariate_normal
from sklearn.mixture import BayesianGaussianMixture, GaussianMixture
from sklearn.neural_network import BernoulliRBM

from elboroom import engine
from elboroom.app import cli
from elboroom.engine.base.arrays import same
from elboroom.engine.boltzmann import templates
from elboroom.engine.catalogue import family_of
from elboroom.engine.exporting import arrays, python
from elboroom.engine.files import numpy_files
from elboroom.engine.files.documents import from_text, to_text
from elboroom.engine.hmm.model import edits, structure
from elboroom.engine.importing.choices import Choices, Unclear
from elboroom.engine.importing.fitting import Recipe, fitted
from elboroom.engine.importing.loading import find_model

pytestmark = pytest.mark.filterwarnings("ignore:This is an approximation")

RNG = np.random.default_rng(0)
LENGTHS = [70, 50]
POINTS = RNG.normal(size=(120, 2)) @ [[1, 0.6], [0, 1]] + 4 * RNG.integers(3, size=(120, 1))
SYMBOLS = RNG.integers(3, size=(120, 1))
ONE_HOT = np.eye(3, dtype=int)[SYMBOLS[:, 0]]
BITS = RNG.integers(2, size=(30, 5))
TYPES = ["full", "diag", "tied", "spherical"]


def close(value):
    return pytest.approx(value, abs=1e-8, rel=0)


def saved(folder, **entries):
    np.savez(folder / "model.npz", **entries)
    return folder / "model.npz"


def found(source, **choices):
    return find_model(source, Choices.of(choices))


def notes(source):
    return " ".join(map(str, found(source).notes))


@pytest.mark.parametrize("kind", TYPES)
def test_a_gaussian_hmm_that_was_never_fitted(kind, tmp_path):
    model = hmm.GaussianHMM(2, kind)
    model.startprob_, model.transmat_, model.means_ = [0.5, 0.5], [[0.9, 0.1], [0.2, 0.8]], np.eye(2)
    square = [[2, 0.5], [0.5, 1]]
    model.covars_ = {"full": [square, np.eye(2)], "spherical": [1.0, 3.0]}.get(kind, square)
    documents = [engine.load(source, POINTS) for source in (model, vars(model), saved(tmp_path, **vars(model)))]
    assert [engine.log_likelihood(each) for each in documents] == close([model.score(POINTS)] * 3)


@pytest.mark.parametrize("trials", [1, None])
def test_a_multinomial_hmm_with_one_trial(trials, tmp_path):
    model = hmm.MultinomialHMM(2, n_trials=trials, n_iter=3, random_state=0).fit(ONE_HOT, LENGTHS)
    wanted = close(model.score(ONE_HOT, LENGTHS))
    assert engine.log_likelihood(engine.load(model, SYMBOLS, LENGTHS)) == wanted
    assert engine.log_likelihood(engine.load(saved(tmp_path, **vars(model), X=ONE_HOT, lengths=LENGTHS))) == wanted
    assert found(model).one_hot and not found(model).notes


def test_several_trials_are_refused_wherever_they_show(tmp_path):
    counts = ONE_HOT.copy()
    counts[6] = 1, 1, 0
    model = hmm.MultinomialHMM(2, n_iter=1, random_state=0).fit(counts)
    for source in (model, saved(tmp_path, **vars(model))):
        with pytest.raises(engine.InputError, match="counts of several draws"):
            engine.load(source)
    model.n_trials = None
    assert "does not give n_trials" in notes(model)
    for data, message in [(counts, "Row 7 of the data is not a single 1"), (SYMBOLS, "each of its 3 symbols")]:
        with pytest.raises(engine.InputError, match=message):
            engine.load(saved(tmp_path, **vars(model), X=data))


@pytest.mark.parametrize("states", [2, 3])
@pytest.mark.parametrize("kind", [*TYPES, "symbols"])
def test_variational_hmms(kind, states, tmp_path):
    if kind == "symbols":
        model, data = vhmm.VariationalCategoricalHMM(states, n_iter=4, random_state=0), SYMBOLS
    else:
        model, data = vhmm.VariationalGaussianHMM(states, kind, n_iter=4, random_state=0), POINTS
    model.fit(data, LENGTHS)
    posteriors = {key: value for key, value in vars(model).items() if key.endswith(("posterior_", "_type"))}
    for source in (model, saved(tmp_path, **vars(model)), posteriors):
        document = engine.load(source, data, LENGTHS)
        assert engine.log_likelihood(document) == close(model.score(data, LENGTHS))
        assert document.description == notes(source)
        assert "approximation of a variational fit" in document.description


def test_a_bayesian_mixture_is_said_to_be_an_approximation(tmp_path):
    model = BayesianGaussianMixture(n_components=3, random_state=0, max_iter=500).fit(POINTS)
    parts = zip(model.weights_, model.means_, model.covariances_, strict=True)
    wanted = np.log(sum(weight * multivariate_normal(mean, matrix).pdf(POINTS) for weight, mean, matrix in parts)).sum()
    assert abs(wanted - model.score_samples(POINTS).sum()) > 1
    for source in (model, saved(tmp_path, **vars(model))):
        document = engine.load(source, POINTS)
        assert engine.log_likelihood(document) == close(wanted)
        assert document.description == notes(source)
        assert "approximation of a BayesianGaussianMixture" in document.description
    assert not found(GaussianMixture(2, random_state=0).fit(POINTS)).notes


# dimod


def quadratic(labels, kind="SPIN", dtype=np.float64):
    rng, model = np.random.default_rng(1), dimod.BinaryQuadraticModel(kind, dtype=dtype)
    model.add_linear_from((label, rng.normal()) for label in labels)
    pairs = list(itertools.combinations(labels[:-1], 2))[::-1]
    model.add_quadratic_from((*pair, rng.normal()) for pair in pairs)
    model.offset = 0.75
    return model


def terms(model):
    links = {frozenset(model.names[end] for end in ends): w for ends, w in zip(model.links, model.weights, strict=True)}
    return dict(zip(model.names, model.bias, strict=True)), links, model.offset, model.values


@pytest.mark.parametrize("labels", [["b", 3, ("a", 1), "3", "晴"], [0, 1, 2, 3], [2, 0, 1], ["alone"]])
@pytest.mark.parametrize(("kind", "dtype"), [("SPIN", np.float64), ("BINARY", np.float32)])
def test_dimod_s_byte_forms(labels, kind, dtype, tmp_path):
    model = quadratic(labels, kind, dtype)
    log_z = np.logaddexp.reduce(-dimod.ExactSolver().sample(dimod.BQM(model, dtype=float)).record.energy)
    (tmp_path / "a.bqm").write_bytes(model.to_file().read())
    (tmp_path / "a").write_bytes(model.to_file(version=1).read())
    file = model.to_file()
    packed = [model.to_serializable(use_bytes=True, bytes_type=each) for each in (bytes, bytearray)]
    for source in (*packed, file, file, model.to_file().read(), tmp_path / "a.bqm", tmp_path / "a"):
        document = engine.load(source)
        assert engine.log_partition(document) == close(log_z)
        assert terms(document.model) == terms(engine.load(model).model)
    assert dimod.BQM.from_file(file) == model


@pytest.mark.parametrize("labels", [[7, 0, 3, 12, 5], list("dbeac")])
def test_the_order_of_dimod_s_samples_is_asked_about(labels):
    model, values = quadratic(labels), [1, -1, -1, 1, 1]
    samples = dimod.SampleSet.from_samples_bqm([dict(zip(labels, values, strict=True))], model)
    wanted = -samples.record.energy[0] - np.logaddexp.reduce(-dimod.ExactSolver().sample(model).record.energy)
    with pytest.raises(engine.InputError, match="order='sorted' or order='model'"):
        engine.load(model, samples.record.sample)
    for source, data, order in (
        (model, samples.record.sample, "sorted"),
        (model, np.array([values]), "model"),
        (model, samples, None),
        (model.to_file(), samples.record.sample, "sorted"),
        (model.to_serializable(), samples.record.sample, None),
    ):
        assert engine.log_likelihood(engine.load(source, data, order=order)) == close(wanted)


def test_dimod_s_bytes_that_cannot_be_used(tmp_path):
    model = quadratic(list("abcd"))
    content, packed = model.to_file().read(), model.to_serializable(use_bytes=True)
    weight = np.float64(model.quadratic["a", "b"]).tobytes()
    (tmp_path / "a.bqm").write_text("0 1 0.5")
    for source, message in [
        (content[:200], "partly written"),
        (content.replace(weight, bytes(8), 1), "damaged"),
        (content.replace(weight, np.float64("nan").tobytes()), r"quadratic_biases\[0\] is nan"),
        (content[:8] + b"\3" + content[9:], "version 3"),
        (dimod.QuadraticModel().to_file(), "dimod's QuadraticModel"),
        (dimod.ConstrainedQuadraticModel().to_file(), "dimod's ConstrainedQuadraticModel"),
        (tmp_path / "a.bqm", "not a file that dimod"),
        (packed | {"linear_biases": packed["linear_biases"][:-8]}, "linear_biases: These 24 bytes"),
        (packed | {"linear_biases": "AAAA"}, "linear_biases: Expected bytes"),
        (packed | {"bias_type": "object"}, "bias_type"),
        (packed | {"quadratic_head": b"\x7f" * len(packed["quadratic_head"])}, "must join two of the 4"),
    ]:
        with pytest.raises(engine.InputError, match=message):
            engine.load(source)


def test_damaged_bytes_give_a_model_or_a_message():
    content, rng, outcomes = quadratic(list("abcd")).to_file().read(), random.Random(0), set()
    names = io.BytesIO()
    np.save(names, np.array(["a", "b", "a"], object))
    for _ in range(1500):
        bent, text = bytearray(content), bytearray(names.getvalue())
        bent[rng.randrange(len(bent))] = text[rng.randrange(128, len(text))] = rng.randrange(256)
        read = numpy_files._read_names(bytes(text))
        assert read is None or read.shape == (3,)
        try:
            outcomes.add(len(from_text(to_text(engine.load(fuzzing.bent_bytes(bent, rng)))).model.names))
        except engine.InputError:
            outcomes.add("refused")
    assert outcomes == {4, "refused"}


# Checkpoints

ONE, OTHER = ({"W": RNG.normal(size=(3, 5)), "v_bias": RNG.normal(size=5), "h_bias": RNG.normal(size=3)} for _ in "ab")


def prefixed(prefix, entries):
    return {prefix + key: value for key, value in entries.items()}


class Module:
    def __init__(self, entries):
        self.state_dict = lambda: entries


OPTIMISER = {
    "state": {index: {"buffer": value} for index, value in enumerate(OTHER.values())},
    "param_groups": [{"lr": 0.1, "betas": (0.9, 0.99), "params": [0, 1, 2]}],
}
RECORDS = {"epoch": 7, "loss": [3.0, 2.0, 1.0], "val_losses": np.ones(5), "note": "run 4", "best": np.ones(1)}
SETTINGS = {
    "config": {"sizes": [[5], [3, 2]], "out": Path("runs"), "kind": Module, "W": 0.1, "lengths": [4], "seed": None},
    "args": argparse.Namespace(lr=0.1),
    "rng": (3, (1, 2), None),
    "log": [{"epoch": 1, "free": 0.5}],
    "format": "pt",
    "image": np.zeros((28, 28)),
}


@pytest.mark.parametrize(
    "checkpoint",
    [
        {"model": ONE, "adam": OPTIMISER} | RECORDS | SETTINGS,
        ONE | {"sgd": Module(OPTIMISER)} | RECORDS | SETTINGS,
        {"run": {"net": Module(prefixed("module.", ONE))}, "W": np.ones((3, 5))},
        ONE | {f"{key}_momentum": value for key, value in OTHER.items()},
        prefixed("model/", ONE) | {f"state/{key}/exp_avg": value for key, value in OTHER.items()},
    ],
)
def test_other_entries_are_passed_over(checkpoint):
    assert same(found(checkpoint).document.model, engine.load(ONE).model)
    assert not found(checkpoint).notes


def test_a_checkpoint_s_file_gives_its_data_and_names(tmp_path):
    path = saved(tmp_path, **prefixed("model.", ONE), **RECORDS, X=BITS * 1.0, feature_names_in_=list("abcde"))
    assert engine.log_likelihood(engine.load(path)) == close(engine.log_likelihood(engine.load(ONE, BITS)))
    assert engine.load(path).model.names[:5] == tuple("abcde")


@pytest.mark.parametrize(
    ("checkpoint", "first", "second"),
    [
        ({"model": ONE, "ema": OTHER, "epoch": 3}, "model", "ema"),
        ({"last": Module(ONE), "optimal": OTHER}, "last", "optimal"),
        ({"snapshots": [ONE, OTHER]}, "snapshots.0", "snapshots.1"),
        (prefixed("model.", ONE) | prefixed("ema.module.", OTHER), "model", "ema.module"),
        (ONE | {"ema": OTHER}, "top", "ema"),
        (ONE | prefixed("ema_", OTHER), "W", "ema_W"),
        ({"net": ONE | prefixed("ema_", OTHER)}, "net.W", "net.ema_W"),
    ],
)
def test_two_models_are_asked_about(checkpoint, first, second):
    with pytest.raises(Unclear, match="holds 2 models") as asked:
        engine.load(checkpoint, BITS)
    assert (asked.value.choice, set(asked.value.answers)) == ("entry", {first, second})
    for answer, entries in ((first, ONE), (second, OTHER)):
        assert same(engine.load(checkpoint, BITS, entry=answer).model, engine.load(entries).model)
    with pytest.raises(engine.InputError, match="entry: “teacher” is not known"):
        engine.load(checkpoint, entry="teacher")


def test_a_second_model_counts_whatever_it_is():
    chain = {"startprob_": [1.0], "transmat_": [[1.0]], "lambdas_": [[2.0]]}
    for second in (chain, OTHER | {"W": np.full((3, 5), np.nan)}, {"shadow_params": list(OTHER.values())}):
        with pytest.raises(Unclear, match="holds 2 models"):
            engine.load({"model": ONE, "ema": second})
    with pytest.raises(Unclear, match=r"entry='W\+v_bias\+h_bias' or entry='W\+v_bias\+old_h_bias'"):
        engine.load(ONE | {"old_h_bias": np.ones(3)})


def test_the_command_line_names_the_flag_and_takes_it(tmp_path, capsys):
    path = saved(tmp_path, **prefixed("model.", ONE), **prefixed("ema.", OTHER), X=BITS)
    line = ["run", str(path), "--algorithm", "exact", "--json"]
    assert cli.main(line) != 0
    assert "--entry model or --entry ema" in capsys.readouterr().err
    assert cli.main([*line, "--entry", "ema"]) == 0
    assert json.loads(capsys.readouterr().out)["log_evidence"] == close(engine.log_likelihood(engine.load(OTHER, BITS)))


def test_what_could_be_part_of_the_model_is_never_dropped_in_silence(tmp_path):
    assert notes(ONE | {"lateral": np.ones((5, 5))}).endswith("without “lateral”.")
    assert notes({"v_mean": np.ones(5)} | ONE).endswith("“W”, “v_bias” and “h_bias”, without “v_mean”.")
    assert notes(saved(tmp_path, **ONE, ema=OTHER)).endswith("without “ema”.")
    for source, message in [
        (ONE | {"log_sigma": np.ones(5)}, "“log_sigma” looks like the spread"),
        (ONE | {"W2": np.ones((2, 3)), "h2_bias": np.ones(2)}, "“W” and “W2” are layers"),
        ({"W": ONE["W"], "v_bias": ONE["v_bias"], "loss": np.ones(3)}, "not a model"),
        (ONE | {"W": [[1.0, 2.0], [1.0]]}, "rows of W differ"),
        (saved(tmp_path, model=ONE, epoch=3), "Pickles are not read, which leaves out “model”"),
    ]:
        with pytest.raises(engine.InputError, match=message):
            engine.load(source)


# The names of columns

NAMES = ("h0", "dtype", "|", "体重 (kg)", "h1")


def columns(document):
    return tuple(column.name for column in family_of(document).columns(document.model))


def with_names(model, data):
    model.fit(data).feature_names_in_ = np.array(NAMES[: data.shape[1]], object)
    return model


@pytest.mark.filterwarnings("ignore:X does not have valid feature names")
@pytest.mark.parametrize(
    ("model", "data"),
    [
        (GaussianMixture(2, random_state=0), POINTS),
        (hmm.PoissonHMM(2, n_iter=1, random_state=0), BITS + 1),
        (BernoulliRBM(2, random_state=0), BITS),
    ],
)
def test_names_survive_every_round_trip(model, data, tmp_path):
    wanted = NAMES[: data.shape[1]]
    document = engine.load(saved(tmp_path, **vars(with_names(model, data))), data)
    arrays.save_arrays(document, tmp_path / "out.npz")
    trips = [document, engine.load(model), from_text(to_text(document)), engine.load(tmp_path / "out.npz")]
    for library in set(python.libraries_for(document)) - {"dimod"}:
        exec(python.as_python(document, library), scope := {})
        trips += [engine.load(scope["model"]), engine.load(saved(tmp_path, **vars(scope["model"])))]
    assert len(trips) > 4
    assert {columns(each) for each in trips} == {wanted}


def test_names_survive_templates_and_changes_of_kind():
    chain = engine.load(with_names(hmm.PoissonHMM(2, n_iter=1, random_state=0), BITS + 1), BITS + 1)
    changed = [structure.from_template(chain, name, 3) for name in (*structure.TEMPLATES, "mixture")]
    changed += [structure.set_kind(chain, "gaussian"), structure.set_kind(chain, "gamma", keep_data=False)]
    changed += [from_text(to_text(edits.remove(chain, [0, 1], []))), edits.add_node(chain, "state", (0, 0))]
    machine = engine.load(ONE | {"feature_names_in_": NAMES}, BITS)
    for shape in [("rbm", "5", "4"), ("deep", "5", "3, 2"), ("full", "5", "2"), ("grid", "1 × 5", "")]:
        changed.append(from_text(to_text(templates.rebuilt(machine, templates.typed(*shape)))))
        assert np.array_equal(changed[-1].data.values, BITS)
    holder = structure.set_kind(chain, "gaussian")
    changed.append(fitted(replace(holder, data=replace(holder.data, values=BITS * 1.0)), Recipe("boltzmann", "", 2)))
    assert {columns(each) for each in changed} == {NAMES}
    assert columns(templates.rebuilt(templates.ising(1, 2), templates.layered(2, [1]))) == ("v1", "v2")
    assert columns(templates.rebuilt(machine, templates.layered(2, [1]))) == ("v1", "v2")


@pytest.mark.parametrize("protocol", [2, 3, 4, 5])
@pytest.mark.parametrize("count", [1, 1001, 20_000])
def test_names_are_read_from_every_pickle_that_numpy_writes(protocol, count):
    names, file = np.array([*NAMES, *NAMES, *map("pixel {}".format, range(count))][:count], object), io.BytesIO()
    np.lib.format.write_array_header_1_0(file, np.lib.format.header_data_from_array_1_0(names))
    pickle.dump(names, file, protocol)
    assert numpy_files._read_names(file.getvalue()).tolist() == names.tolist()


def test_a_pickle_among_the_names_is_not_run(tmp_path):
    class Runs:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    model = GaussianMixture(2, random_state=0).fit(POINTS)
    model.feature_names_in_ = np.array(["a", Runs()], object)
    path = saved(tmp_path, **vars(model))
    assert columns(found(path).document) == ("v1", "v2")
    assert "names of the columns are lost" in notes(path)
    assert not (tmp_path / "ran").exists()
