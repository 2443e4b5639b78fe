"""Watching a training loop that goes wrong, and what the window says of things that it has not checked."""

import threading
from dataclasses import replace

import fits
import numpy as np
import pytest

from elboroom import engine
from elboroom.app.cli import main
from elboroom.app.documents.origin import Origin
from elboroom.engine.base.progress import pulse
from elboroom.engine.boltzmann.inference import annealing
from elboroom.engine.catalogue import CHECKPOINTS, open_run
from elboroom.engine.importing import checkpoints
from elboroom.resources import EXAMPLES
from elboroom.widgets.common.scene import Scene
from elboroom.widgets.drawing import painting
from elboroom.widgets.inspector.figure import draw_inspector

ROWS = (np.random.default_rng(0).random((40, 64)) < 0.5) * 1.0
WEIGHTS = np.random.default_rng(1).normal(size=(64, 64))


def rbm(scale):
    return {"components_": scale * WEIGHTS, "intercept_hidden_": np.zeros(64), "intercept_visible_": np.full(64, 0.01)}


def status(user):
    return user.window.statusBar().summary.text()


def footnote(user):
    user.wait(lambda: not user.controller.scene.checking)
    return user.tab(user.window.inspector, "problems").footnote.text()


def timeline(documents):
    kept = ()
    for document in documents:
        kept = checkpoints.extended(kept, document.model)
    run = open_run(replace(documents[-1], checkpoints=kept, algorithm=CHECKPOINTS))
    while run.refine():
        pass
    return run


def test_a_diverging_rbm_is_a_finding_without_waiting_for_any_long_estimate(user, monkeypatch):
    estimate, path = annealing.estimate, user.folder / "fit.npz"

    def only_first_rounds_end(model, clamps, temperatures, *rest):
        while temperatures > annealing.FIRST_TEMPERATURES:
            threading.Event().wait(0.01)
            pulse()
        return estimate(model, clamps, temperatures, *rest)

    monkeypatch.setattr(annealing, "estimate", only_first_rounds_end)
    np.savez(path, **rbm(0.01), X=ROWS)
    user.window.files.open_origin(Origin(path), watch=True)
    user.wait(lambda: user.frame and "checkpoint 1 of 1" in str(user.frame.position))
    for number, scale in enumerate((1, 30, 1000), 2):
        np.savez(path, **rbm(scale), X=ROWS)
        user.wait(lambda n=number: user.frame and str(user.frame.position) == f"checkpoint {n} of {n}")
        first = user.controller.scene.problems[0]
        assert first.kind == "diverged" and f"at checkpoint {number}." in str(first.message)
        assert "no problems" not in status(user)
    user.keys("Home")
    assert str(user.frame.position) == "checkpoint 1 of 4" and user.controller.scene.problems[0].kind == "diverged"


def test_the_newest_checkpoint_does_not_wait_for_those_before_it():
    kept = ()
    for scale in (0.01, 0.02, 0.03, 0.04):
        document = engine.load(rbm(scale), ROWS)
        kept = checkpoints.extended(kept, document.model)
    run = open_run(replace(document, checkpoints=kept, algorithm=CHECKPOINTS))
    assert run.frame(run.approach(99)).curve.points[:, 0].tolist() == [4]
    while run.refine():
        pass
    assert run.frame(3).curve.points[:, 0].tolist() == [1, 2, 3, 4]


def hmm(mean):
    series = np.random.default_rng(0).normal(size=200) + np.repeat([0, 5], 100)
    arrays = {"startprob_": [0.5, 0.5], "transmat_": [[0.9, 0.1], [0.1, 0.9]], "covars_": [[1.0], [1.0]]}
    return engine.load(arrays | {"means_": [[0.0], [mean]]}, series)


@pytest.mark.parametrize(("means", "kinds"), [((2, 4, 5, 5.01), []), ((4, 5, 7), ["diverged"])])
def test_only_a_real_fall_is_a_finding(means, kinds):
    frame = timeline([hmm(float(mean)) for mean in means]).frame(99)
    assert [problem.kind for problem in frame.problems] == kinds


def test_overfitting_along_checkpoints_is_a_finding():
    def fitted(bias):
        arrays = {"components_": np.zeros((1, 4)), "intercept_hidden_": [0.0], "intercept_visible_": np.full(4, bias)}
        document = engine.load(arrays, np.repeat([[1.0] * 4, [0.0] * 4], 10, axis=0))
        return replace(document, data=replace(document.data, held_out=frozenset(range(10, 20))))

    (problem,) = timeline([fitted(0.0), fitted(2.0)]).frame(1).problems
    assert problem.kind == "held-out-falling" and "−2.77 per observation, at checkpoint 1" in str(problem.message)


def test_no_problems_is_said_only_after_a_full_check(user):
    user.open_document(replace(fits.truth(3), algorithm="exact"))
    assert footnote(user) == "No problems found." and "no problems found" in status(user)
    user.open_document(replace(fits.truth(3), algorithm="gibbs"))
    assert "chains are not checked" in footnote(user) and "not fully checked" in status(user)
    user.open_document(replace(fits.truth(3), algorithm="gibbs"))
    user.keys("Space")
    assert "not checked yet" in status(user)
    user.keys("Space")
    user.open_document(engine.load(EXAMPLES / "three-decoders.json"))
    assert "takes 20 observations" in footnote(user) and "no problems" not in status(user)


def test_check_says_what_it_left_out(capsys, tmp_path):
    examples = map(engine.load, sorted(EXAMPLES.glob("*.json")))
    continuous = next(each for each in examples if each.model.family == "continuous")
    for document, words in ((continuous, "has no checks"), (engine.load(rbm(0.01), ROWS[:3]), "takes 20")):
        engine.save(document, tmp_path / "model.json")
        assert main(["check", str(tmp_path / "model.json"), "--quick"]) == 0
        out = capsys.readouterr().out
        assert words in out and "left out" in out and "No problems" not in out


def test_a_rendered_figure_claims_no_check(user, monkeypatch):
    written = []
    monkeypatch.setattr(painting, "write_wrapped", lambda painter, box, words, *_: written.append(words))
    draw_inspector(None, None, "problems", Scene(fits.truth(3)))
    assert written == ["The fit has not been checked."]
