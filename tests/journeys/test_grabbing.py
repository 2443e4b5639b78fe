"""Q, the bound and EM's two steps, under the mouse."""

import math
from dataclasses import replace

import pytest
from driver import words_on
from PySide6.QtCore import QPoint, QPointF, QRectF

from elboroom import engine
from elboroom.engine.studies.gap import LocateGap
from elboroom.resources import EXAMPLES
from elboroom.widgets.graph.overlays import DROP


def slider(user, name, value):
    centre = user.editor.centre_of(user.document.model.names.index(name))
    return user.editor.to_view(centre + complex(60 * (value - 0.5), DROP))


def plot_words(user):
    return " ".join(words_on(user.window.evidence.view.plot))


def test_dragging_the_units_trades_elbo_for_kl_and_ascent_takes_over(user):
    user.open_example("two-modes")
    user.run("Q by hand")
    assert user.evidence == "log p(v) −1.298 = ELBO −3.681 + KL 2.384"
    for name in ("h1", "h2", "h3"):
        user.drag(user.editor, *(slider(user, name, value) for value in (0.5, 0.4, 0.3, 0.2, -0.1)))
    assert user.evidence == "log p(v) −1.298 = ELBO −2.011 + KL 0.713"
    assert "moves by hand" in plot_words(user)
    assert not user.controller.session.modified
    user.keys("End")
    assert user.evidence.endswith("KL 0.692")
    assert user.frame.spotlight.levels[2:].max() < 0.01


def test_undo_takes_back_each_drag_of_q_before_the_edit_under_them(user):
    user.open_example("two-modes")
    user.run("Q by hand")
    user.controller.try_out(replace(user.document, seed=7))
    user.settle()
    readings = [user.evidence]
    for name in ("h1", "h2"):
        user.drag(user.editor, *(slider(user, name, value) for value in (0.5, 0.4, 0.3, 0.2)))
        readings.append(user.evidence)
    assert len(set(readings)) == 3
    for key, reached in (("Ctrl+Z", 1), ("Ctrl+Z", 0), ("Ctrl+Y", 1), ("Ctrl+Y", 2), ("Ctrl+Z", 1), ("Ctrl+Z", 0)):
        user.keys(key)
        assert (user.evidence, user.document.seed) == (readings[reached], 7)
    user.keys("Ctrl+Z")
    assert not user.controller.session.modified


def test_a_units_bar_can_be_dragged_too(user):
    user.open_example("two-modes")
    user.run("Q by hand")
    view = user.window.stage.view
    view.repaint()
    _, place, scale = view.tracks[1]
    user.drag(view, *(QPointF(place.left() + share * scale, place.center().y()) for share in (0.5, 0.6, 0.8)))
    assert user.frame.spotlight.levels[2:].tolist() == [0.5, 0.8, 0.5]


def test_dragging_the_trellis_out_of_minus_infinity(user):
    user.run("Q by hand")
    assert user.evidence == "log p(v) −4.206 = ELBO −∞ + KL ∞"
    assert "Rainy → Sunny" in " ".join(words_on(user.window.evidence.breakdown))
    assert user.stage.count("×") == 6
    view = user.window.stage.view
    for step, state in enumerate((0, 1, 2, 2)):
        at = view.grid().centre(step, state)
        user.drag(view, at, at - QPointF(0, 20), at - QPointF(2, 75))
    assert user.evidence == "log p(v) −4.206 = ELBO −5.246 + KL 1.040"
    user.keys("End")
    assert user.evidence.endswith("KL 0.895")
    assert "KL by step. The bars add up to 0.895." in words_on(user.tab(user.window.evidence, "gap"))


def test_the_derivation_is_the_same_in_every_row_and_follows_q(user):
    user.open_example("two-modes")
    user.run("Mean field")
    user.tab(user.window.stage, "derivation")
    assert user.stage.count("−1.298") == 8 + 1
    user.keys("End")
    assert {"−1.990", "0.692"} <= set(user.stage)
    user.press_button("nats")
    assert user.stage.count(f"−{1.29756 / math.log(2):.3f}") == 9


def test_e_and_m_on_one_parameter(user):
    user.open_example("em-staircase")
    view = user.tab(user.window.stage, "bound")
    user.press_button("E-step")
    user.click(view.picker)
    user.pick("Transition", "A", "B")
    assert "they touch: KL 0" in user.stage
    peak, emission = view.answer.peak, user.document.model.emission
    user.press_button("M-step on this parameter")
    model = user.frame.document.model
    assert model.transition.tolist() == [pytest.approx([1 - peak.value, peak.value]), [0.4, 0.6]]
    assert model.emission is emission
    assert user.frame.reading.evidence.elbo == pytest.approx(peak.elbo)
    assert "they touch: KL 0" not in user.stage
    user.click(user.window.transport.e_step)
    assert "they touch: KL 0" in user.stage
    user.click(user.editor, user.link("B", "A"))
    assert view.picker.text().startswith("p(A | B)")


def test_e_and_m_in_any_order(user):
    user.open_example("em-staircase")
    transport, seen = user.window.transport, []
    assert not transport.m_step.isEnabled()
    for letter in "EMMEEM":
        user.click(transport.e_step if letter == "E" else transport.m_step)
        assert user.frame.half == letter
        seen.append(user.evidence)
    assert seen[0] == "log p(v) −43.491 = ELBO −43.491 + KL 0.000"
    assert seen[1] == seen[2] == "log p(v) −43.067 = ELBO −43.254 + KL 0.187"
    assert seen[3] == seen[4] == "log p(v) −43.067 = ELBO −43.067 + KL 0.000"
    wanted = engine.run(user.document, "em", steps=2).log_evidence
    assert user.frame.reading.evidence.log_evidence == pytest.approx(wanted)


def test_moving_a_parameter_to_the_peak_is_an_edit(user):
    view = user.tab(user.window.stage, "bound")
    first, peak = user.document, view.answer.peak
    user.press_button("Move it to the peak")
    assert user.frame.reading.evidence.log_evidence == pytest.approx(peak.log_evidence)
    user.keys("Ctrl+Z")
    assert user.document.model is first.model


def test_the_landscape_shows_both_optima_and_takes_q_to_either(user):
    user.open_example("two-modes")
    user.run("Mean field")
    view = user.tab(user.window.stage, "landscape")
    assert user.stage.count("−1.990") == 2
    user.keys("End")
    chart = view.chart(QRectF(view.rect()), view.answer)
    user.drag(view, chart.point(0.6, 0.6), chart.point(0.1, 0.2))
    assert user.frame.spotlight.levels[2:4] == pytest.approx([0.1, 0.2], abs=0.01)
    user.keys("End")
    assert user.frame.curve.trail[-1][2:].max() < 0.01
    user.choose(view.picker.choices[1], "Q(h3")
    assert view.answer.coordinates == (2, 4)


def test_the_missed_correlations_are_drawn_on_the_graph(user):
    user.open_example("two-modes")
    user.run("Mean field")
    user.tab(user.window.evidence, "gap")
    assert words_on(user.editor).count("+0.97") == 3
    user.tab(user.window.evidence, "evidence")
    assert LocateGap() not in user.frame.studies
    assert "+0.97" not in words_on(user.editor)


def test_the_ellipse_moves_stretches_and_tilts(user):
    user.open_example("banana")
    user.choose(user.window.inspector.page.settings.fields["covariance"], "Full")
    view = user.window.stage.view
    chart = view.chart(QRectF(view.rect()), view.plane)
    user.drag(view, chart.point(0, 2), chart.point(0, 0.894))
    user.drag(view, chart.point(2, 0), chart.point(1.012, 0))
    user.drag(view, chart.point(0, 0), chart.point(0, 0.3), chart.point(0, 0.595))
    assert user.frame.reading.evidence.kl == pytest.approx(0.475, abs=0.002)
    user.drag(view, chart.point(1.012, 0.595), chart.point(1.012, 1.2))
    assert view.plane.parameters[4] == pytest.approx(0.3, abs=0.02)
    assert user.evidence.startswith("log p(v) −1.348")
    user.keys("Right")
    assert "dots:" in plot_words(user)
    user.tab(user.window.stage, "gradients")
    assert {"Score function", "Score with baseline", "Reparameterised"} <= set(user.stage)


def test_each_sample_can_be_sorted_inspected_and_averaged(user):
    user.open_example("banana")
    page = user.tab(user.window.inspector, "data")
    user.fill(page.values, "1 3 ? -0.5\n")
    view = user.tab(user.window.evidence, "samples")
    total = engine.log_likelihood(user.document)
    assert {"sum of 4", f"−{-total:.3f}", "−1.348"} <= set(words_on(view))
    user.click(view, QPoint(round(view.width() * 0.7), 8))
    user.click(view, QPoint(40, 30))
    assert user.document.selected == view.answer.rows[0] == 1
    user.press_button("sum")
    user.press_button("nats")
    assert {"mean of 4", f"−{-total / 4 / math.log(2):.3f}"} <= set(words_on(view))


def test_a_pinned_run_is_overlaid_and_can_be_returned_to(user):
    user.open_example("em-staircase")
    user.keys("Right", "Right", "Right", "Right")
    user.click(user.window.transport.m_step)
    pinned, first = user.evidence, user.document
    user.press_button("Pin run")
    user.press_button("Randomise")
    user.keys("End")
    (pin,) = user.controller.scene.pins
    assert pin.overlays(user.frame)
    assert "Pin 1: EM (learning)" in plot_words(user)
    user.run("Viterbi")
    assert not pin.overlays(user.frame)
    user.press_button("Pin 1")
    user.pick("Go back")
    assert (user.evidence, user.document.algorithm) == (pinned, "em")
    assert user.document.model is first.model
    user.keys("Ctrl+Z")
    assert user.document.model is not first.model
    user.press_button("Pin 1")
    user.pick("Unpin")
    assert "Pin 1" not in plot_words(user)


def test_one_click_compares_the_methods_and_another_watches_one(user):
    user.open_document(engine.load(EXAMPLES / "two-modes.json"))
    user.press_button("Experiments")
    assert {"Exact", "Gibbs sampling", "Mean field", "SGVI", "0.692"} <= set(user.stage)
    view = user.window.stage.view
    user.click(view, view.lines(QRectF(view.rect()))[2].center())
    assert (user.document.algorithm, user.window.stage.tab.key) == ("mean-field", "posterior")
    assert not user.controller.session.modified


def test_a_setting_shows_only_where_it_matters(user):
    user.open_example("em-staircase")
    form = user.window.inspector.page.settings
    assert "updates" not in form.fields
    user.choose(form.fields["e_step"], "Mean field")
    assert {"updates", "start"} <= set(form.fields)


def test_a_bound_that_plunges_from_a_very_narrow_range_is_drawn(user, monkeypatch):
    monkeypatch.setattr("elboroom.widgets.studies.bound._heights", lambda _: (-1e-9, 0.0))
    user.tab(user.window.stage, "bound")
    assert user.window.stage.view.answer.elbo.min() == -math.inf
    assert any("ELBO" in words for words in user.stage)
