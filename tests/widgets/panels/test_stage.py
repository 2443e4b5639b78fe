"""The trellis, the paths, the data fit and the unrolled graph."""

import json
import math

import numpy as np
import oracle
import pytest
from driver import reading, words_on
from PySide6.QtCore import QPointF, QRectF

from elboroom import engine
from elboroom.app.documents.bundled import examples
from elboroom.engine.catalogue import algorithms_for
from elboroom.engine.hmm.explaining.pictures import Heat
from elboroom.resources import FIRST_EXAMPLE


def cell(user, step, state):
    view = user.window.stage.view
    return view, view.grid().centre(step, state)


def observation(user, step):
    view = user.window.stage.view
    return view, view.grid().observation(step).center()


def test_the_other_decoders_stand_beside_viterbi(user):
    user.press_button("Greedy")
    assert {"Greedy 0.8%", "Viterbi 35.4%"} <= set(user.stage)
    user.press_button("Per-step")
    assert {"Per-step impossible", "×"} <= set(user.stage)
    assert "Sunny cannot move to Rainy at step 2" in user.formula
    user.press_button("Best few")
    shares = oracle.posterior(oracle.log_joints(json.loads(FIRST_EXAMPLE.read_text(encoding="utf-8"))))
    assert f"The best 5 together hold {sum(sorted(shares.values())[-5:]):.1%}" in user.formula
    user.press_button("Sampled")
    assert len(user.frame.picture.routes) == 6
    user.tab(user.window.stage, "paths")
    assert "All 81 paths (41 possible) add up to 0.0149. The forward recursion gives 0.0149." in user.stage
    assert {"Brute force: Kᵀ = 81", "The trellis: K²T = 36"} <= set(user.stage)
    assert not user.controller.session.modified


def test_beliefs_and_a_click_that_explains_a_cell(user):
    user.run("Forward")
    for name, call in (("Predicted", engine.predicted), ("Filtered", engine.filtered), ("Smoothed", engine.smooth)):
        user.press_button(name)
        wanted = call(user.document)[0][1, 2]
        assert f"{wanted:.3g}" in user.stage
        user.click(*cell(user, 1, 2))
        assert f"= {wanted:.4g}" in user.formula


def test_changing_an_observation_and_pinning_a_state(user):
    user.click(*observation(user, 1))
    user.pick("shop")
    user.click(*observation(user, 3))
    user.pick("Not observed")
    assert user.document.data.values.tolist() == [0, 1, 2, -1]
    user.keys("End")
    user.double_click(*cell(user, 2, 0))
    user.keys("End")
    assert user.frame.picture.routes[0].states[2] == 0
    assert "pinned" in user.window.evidence.view.about.text()
    user.right_click(*cell(user, 3, 2))
    user.pick("Pin step 4 to Rainy")
    assert "probability 0 from sequence 1, observation 4" in user.formula
    assert user.controller.scene.obstacle.observation == (0, 3)
    user.right_click(*cell(user, 0, 0))
    user.pick("Remove all pins")
    assert "Sunny, Cloudy, Rainy, Rainy" in user.formula


def test_zooming_turns_the_heat_map_into_cells(user):
    user.open_example("lambda-phage")
    view = user.window.stage.view
    spot = view.grid().plot.center()
    step = view.grid().step_at(spot.x())
    assert (view.grid().detail, view.grid().overview) == (0, None)
    user.scroll(view, spot, 28)
    assert view.grid().detail == 1
    assert view.grid().step_at(spot.x()) == step
    assert "ACGT"[user.document.data.values[step]] in user.stage
    first = view.grid().window.first
    user.drag(view, spot, spot + QPointF(50, 0), spot + QPointF(3 * view.grid().column, 0))
    assert view.grid().window.first == pytest.approx(first - 3, abs=0.05)
    strip = view.grid().overview
    user.click(view, QPointF(strip.left() + 0.9 * strip.width(), strip.center().y()))
    assert view.grid().window.first == pytest.approx(0.9 * 48502, rel=0.01)
    user.keys("Ctrl+0")
    assert view.grid().overview is None


def test_the_heat_map_averages_what_it_covers():
    values = np.random.default_rng(0).random((4096 * 5, 3))
    heat = Heat.of(values)
    assert heat.binned(4096, 8192, 64) == pytest.approx(values[4096:8192].reshape(64, 64, 3).mean(axis=1), abs=1e-6)
    assert np.array_equal(heat.binned(10, 50, 100), values[10:50])


def test_gibbs_on_the_trellis_closes_in_on_the_exact_marginals(user):
    user.run("Gibbs")
    user.keys("Right", "Right")
    assert "p(h2 = " in user.formula
    user.keys("End", "End", "End")
    picture = user.frame.picture
    assert np.abs(picture.over.heat.values - picture.reference.values).max() < 0.06
    assert f"({picture.reference.values[1, 1]:.2f})" in user.stage


def handle(view, state, *, centre):
    view.repaint()
    return next(each.at for each in view.handles if each.state == state and each.is_centre == centre)


def test_dragging_a_curve(user):
    user.open_example("nile")
    view = user.tab(user.window.stage, "fit")
    start = handle(view, 0, centre=True)
    user.drag(view, start, start + QPointF(20, 0), start + QPointF(90, 0))
    assert (handle(view, 0, centre=True) - start).x() == pytest.approx(90, abs=2)
    assert user.document.model.emission.means[0, 0] > 1050
    start = handle(view, 1, centre=False)
    user.drag(view, start, start + QPointF(10, 0), start + QPointF(40, 0))
    assert user.document.model.emission.covariances[1, 0, 0] < 15000
    user.keys("Ctrl+Z", "Ctrl+Z")
    assert not user.controller.session.modified


@pytest.mark.parametrize("shape", ["Full", "Diagonal", "Tied"])
def test_dragging_an_ellipse(user, shape):
    user.open_example("old-faithful")
    user.choose(user.window.inspector.page._others[1].shape, shape)
    view, before = user.window.stage.view, user.document.model.emission.covariances
    start = handle(view, 0, centre=False)
    user.drag(view, start, start + QPointF(10, -5), start + QPointF(40, -30))
    first, second = user.document.model.emission.covariances
    assert first[0, 0] > before[0, 0, 0]
    assert (first[0, 1] > 0) == (shape != "Diagonal")
    assert np.array_equal(first, second) == (shape == "Tied")


def test_dragging_a_sphere_moves_both_variances(user):
    user.open_example("old-faithful")
    user.choose(user.window.inspector.page._others[1].shape, "Spherical")
    view, before = user.window.stage.view, user.document.model.emission.covariances
    start = handle(view, 0, centre=False)  # at the edge of the plot, since the sphere is far wider than the eruptions
    user.drag(view, start, start - QPointF(10, 0), start - QPointF(40, 0))
    first, second = user.document.model.emission.covariances
    assert first[0, 0] < before[0, 0, 0]
    assert np.array_equal(first, first[0, 0] * np.eye(2)) and np.array_equal(second, before[1])


def test_numbers_that_are_all_missing_still_draw(user):
    user.open_example("nile")
    user.open_document(engine.with_data(user.document, [[None] * 5]))
    assert "flow" in user.stage
    user.tab(user.window.stage, "fit")
    assert {"high", "low"} <= set(user.stage)


def test_dragging_a_rate(user):
    raw = oracle.random_hmm(2, "poisson", sequences=1, longest=60, gaps=0)
    user.open_document(oracle.document(raw))
    view = user.tab(user.window.stage, "fit")
    start = handle(view, 0, centre=True)
    user.drag(view, start, start + QPointF(10, 0), start + QPointF(60, 0))
    assert user.document.model.emission.rates[0, 0] > raw["model"]["emission"]["rates"][0][0]


def test_the_unrolled_graph_shows_what_a_node_depends_on(user):
    view = user.tab(user.window.model, "unrolled")
    places = view.places(QRectF(view.rect()))[0]
    user.click(view, places["h", 2])
    assert "p(h₃ | h₁, v₁, h₂, v₂) = p(h₃ | h₂)" in reading(view)
    assert "Markov" in reading(view)
    user.click(view, places["v", 1])
    assert "= p(v₂ | h₂)" in reading(view)


@pytest.mark.parametrize("path", [path for *_, path in examples()], ids=lambda path: path.stem)
def test_every_view_of_every_example_fits_a_small_screen(user, path):
    window = user.window
    window.resize(1280, 720)
    user.open_example(path.stem)
    assert user.frame
    for name in algorithms_for(user.document):
        user.controller.look(algorithm=name, showing="")
        user.settle()
        user.keys("Right", "Right")
        for panel in (window.model, window.stage, window.inspector, window.evidence):
            for key in list(panel.tabs.buttons):
                user.tab(panel, key)
                panel.repaint()
                assert words_on(window.figures.figure(panel.region))
                assert (window.width(), window.height()) == (1280, 720)
        if frame := user.frame:
            terms = [term for term in oracle.reported(frame.reading.evidence) if term is not None]
            assert not any(map(math.isnan, terms))
        assert "unexpectedly" not in " ".join(words_on(window.stage.formula))
