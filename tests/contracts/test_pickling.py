"""Whatever a call returns or raises can cross to another process."""

import multiprocessing
import pickle
from dataclasses import replace

import numpy as np
import pytest

from elboroom import engine
from elboroom.engine.base.arrays import same
from elboroom.engine.base.messages import say
from elboroom.engine.catalogue import algorithms_for
from elboroom.resources import EXAMPLES

NAMES = ("em-staircase", "old-faithful", "two-modes", "banana")
DOCUMENTS = {name: engine.load(EXAMPLES / f"{name}.json") for name in NAMES}
CHAIN = {"startprob_": [1.0, 0.0], "transmat_": np.eye(2), "emissionprob_": np.eye(2)}
SQUARE = {"weights_": [0.5, 0.5], "means_": np.eye(2), "covariances_": [[2.0, 1.0], [1.0, 2.0]]}


def copied(value):
    return pickle.loads(pickle.dumps(value))


@pytest.mark.parametrize(
    ("name", "algorithm"), [(name, each) for name in NAMES for each in algorithms_for(DOCUMENTS[name])]
)
def test_a_result_keeps_every_answer(name, algorithm):
    steps = 3 if algorithms_for(DOCUMENTS[name])[algorithm].iterative else None
    result = engine.run(DOCUMENTS[name], algorithm, steps=steps)
    copy = copied(copied(result))
    assert copy.keys() == result.keys()
    assert all(same(getattr(copy, key), getattr(result, key)) for key in (*result.keys(), "document"))
    assert not copy.document.data.values.flags.writeable
    assert not hasattr(copy, "nonsense")


@pytest.mark.parametrize(
    "call",
    [
        lambda: engine.load("missing.json"),
        lambda: engine.load(SQUARE),
        lambda: engine.load(CHAIN, [["0", "7"]]),
        lambda: engine.run(engine.load(CHAIN, np.array([0, 1])), "exact"),
        lambda: engine.run(DOCUMENTS["banana"], "viterbi"),
    ],
)
def test_an_error_keeps_its_kind_and_its_words(call):
    with pytest.raises(engine.InputError) as raised:
        call()
    copy = copied(raised.value)
    assert type(copy) is type(raised.value)
    assert str(copy) == str(raised.value)
    assert vars(copy) == vars(raised.value)


def test_every_kind_of_error_can_be_rebuilt():
    kinds = [engine.InputError]
    for kind in kinds:
        kinds += kind.__subclasses__()
        error = kind.__new__(kind)
        engine.InputError.__init__(error, say("A name cannot be empty."))
        assert copied(error).message == error.message
    assert len(kinds) > 4


def test_a_finding_keeps_its_fixes():
    document = engine.load(CHAIN, np.array([0, 1]))
    (problem,) = [each for each in copied(engine.check(document)) if each.kind == "impossible"]
    assert len(problem.fixes) > 1
    for fix in problem.fixes:
        assert np.isfinite(engine.log_likelihood(fix.change(document)))


def test_a_pool_returns_results_and_raises_errors():
    document = DOCUMENTS["em-staircase"]
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        result = pool.apply(engine.run, (replace(document, seed=1), "exact"))
        with pytest.raises(engine.InputError, match="probability 0"):
            pool.apply_async(engine.run, (engine.load(CHAIN, np.array([0, 1])), "exact")).get(600)
    assert result.log_evidence == engine.log_likelihood(document)
