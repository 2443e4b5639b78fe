"""The transport, the worker, learning with Keep, and the window's own controls."""

import threading
from dataclasses import replace

import numpy as np
import pytest
from driver import words_on
from PySide6.QtCore import QPoint

from elboroom import engine
from elboroom.engine.base.arrays import same
from elboroom.engine.base.progress import pulse
from elboroom.engine.hmm.algorithms import viterbi
from elboroom.widgets.common.scene import Edit
from elboroom.widgets.drawing import theme


def test_it_opens_on_a_working_example_with_the_others_a_click_away(user):
    assert user.window.windowTitle() == "Three ways to decode — ELBO Room"
    assert "log p(v) −4.206" in user.evidence
    user.press_button("Gallery")
    user.press_button("The EM staircase")
    assert user.window.windowTitle() == "The EM staircase — ELBO Room"
    user.open_example("casino")
    assert user.window.transport.speed.currentText() == "30×"
    user.keys("Down")
    assert (user.document.speed, user.controller.session.modified) == (10, False)


def test_buttons_keys_and_slider_move_one_cursor(user):
    transport = user.window.transport
    for act, cursor in (
        (lambda: user.click(transport.reset), 0),
        (lambda: user.click(transport.step), 1),
        (lambda: user.keys("Shift+Right", "Right"), 5),
        (lambda: user.click(transport.back), 4),
        (lambda: user.drag(transport.slider, QPoint(10, 10), QPoint(transport.slider.width() + 50, 10)), 17),
        (lambda: user.keys("Right", "Left"), 16),
    ):
        act()
        assert (user.frame.cursor, transport.slider.value()) == (cursor, cursor)
    assert transport.position.text() == "tracing back · step 1"


def test_play_runs_to_the_end_and_then_starts_over(user):
    user.choose(user.window.transport.speed, "30×")
    seen = set()
    user.controller.scene_changed.connect(lambda: seen.add(user.frame.cursor))
    user.keys("Space")
    user.wait(lambda: not user.controller.playback.playing)
    assert {0, 17} < seen
    assert user.frame.cursor == 17


def test_an_edit_keeps_a_direct_runs_cursor_and_restarts_an_iterative_one(user):
    user.keys("Home", *["Right"] * 9)
    user.click(user.editor, user.link("Cloudy", "Rainy"))
    user.type("0.5\n")
    assert user.frame.cursor == 9
    assert "0.0224 × 0.5" in user.formula
    user.run("Gibbs")
    user.keys("Right", "Right")
    user.drag(user.editor, user.node("Sunny"), user.node("Sunny") + QPoint(30, 0))
    assert user.frame.cursor == 2
    user.click(user.editor, user.link("Cloudy", "Rainy"))
    user.type("0.6\n")
    assert user.frame.cursor == 0


def test_learning_changes_the_graph_but_not_the_document_until_keep(user):
    user.open_example("em-staircase")
    original = user.document
    user.keys("Right")
    assert user.evidence == "log p(v) −43.491 = ELBO −43.491 + KL 0.000"
    assert "E-step" in user.window.transport.position.text()
    user.keys("Right")
    assert user.evidence == "log p(v) −43.067 = ELBO −43.254 + KL 0.187"
    assert "M-step" in user.window.transport.position.text()
    user.keys("End")
    learned = user.frame.document.model
    assert f"{learned.transition[0, 1]:.3g}" in words_on(user.editor)
    assert user.document is original
    user.click(user.window.transport.keep)
    assert same(user.document.model, learned)
    assert user.frame.cursor == 0
    user.keys("Ctrl+Z")
    assert same(user.document, original)


def test_editing_a_learned_frame_is_keep_and_the_edit_in_one_step(user):
    user.open_example("em-staircase")
    original = user.document
    user.keys("End")
    learned = user.frame.document.model
    user.drag(user.editor, user.node("A"), user.node("A") + QPoint(0, 30))
    assert user.document.model is original.model
    user.click(*user.cell("start", 0, 0))
    user.type("0.5\n")
    assert np.array_equal(user.document.model.transition, learned.transition)
    user.keys("Ctrl+Z")
    assert same(user.document.model, original.model)


def test_editing_pausing_and_closing_during_a_flat_out_run(user):
    user.open_example("two-modes")
    user.choose(user.window.transport.speed, "Flat out")
    user.keys("Space")
    user.wait(lambda: user.frame.cursor > 30_000)
    user.click(user.editor, user.node("v1"))
    user.wait(lambda: user.frame and user.frame.document.data is user.document.data and user.frame.cursor > 30_000)
    shown = user.frame.cursor
    user.controller.playback.toggle()
    user.settle()
    assert user.frame.cursor == shown
    user.keys("Ctrl+Z", "Space")
    user.wait(lambda: user.frame.cursor > 30_000)
    user.keys("Ctrl+Q")
    assert not user.window.isVisible()
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("elboroom")]


def test_the_window_goes_on_while_the_engine_is_busy_and_the_next_edit_cancels_it(user, monkeypatch):
    outcome, threads = viterbi.Viterbi.frame, []

    def endless(self, cursor):
        threads.append(threading.current_thread())
        while self.document.seed == 1:
            pulse(0.5)
        return outcome(self, cursor)

    monkeypatch.setattr(viterbi.Viterbi, "frame", endless)
    user.controller.edit(Edit("", lambda document: replace(document, seed=1)))
    user.wait(lambda: user.formula == "Computing…")
    user.controller.undo()
    user.settle()
    assert "−4.206" in user.evidence
    assert threading.main_thread() not in threads


def test_a_failure_in_the_engine_is_shown_and_the_document_survives(user, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(viterbi.Viterbi, "frame", lambda *_: 1 / 0)
        user.keys("Left")
        assert "ZeroDivisionError" in user.formula
    user.run("Forward")
    assert "−4.206" in user.evidence


def test_a_slow_edit_can_be_cancelled(user):
    def endless(document):
        while True:
            pulse(0.5)

    user.controller.edit_later(Edit("Sample", endless))
    user.wait(lambda: user.window.status.activity.text() == "Sample…")
    user.press_button("Cancel")
    assert not user.controller.jobs.running
    assert not user.controller.session.modified


def test_a_region_fills_the_window_and_the_theme_switches_live(user):
    window = user.window
    user.click(window.evidence.fill)
    assert window.evidence.width() > 0.95 * window.width()
    assert not window.stage.isVisible()
    user.click(window.evidence.fill)
    user.menu("View", "Dark theme")
    for panel in (window.model, window.stage, window.evidence):
        assert panel.grab().toImage().pixelColor(panel.width() // 2, 4) == theme.THEMES["dark"].card
    assert window.evidence.view.plot.backgroundBrush().color() == theme.THEMES["dark"].card


@pytest.mark.parametrize("name", ["<b>x</b>", "{0} & {n}", "晴天"])
def test_names_stay_text(user, name):
    user.controller.edit(Edit("", lambda document: user.controller.scene.family.drawn.rename(document, 0, name)))
    user.settle()
    assert f"p( {name}, Cloudy" in user.formula
    user.keys("Home", *["Right"] * 9)
    assert f"although {name} led" in user.formula
    assert engine.run(user.document, "viterbi").paths[0][0] == name


def test_a_row_that_is_gone_cannot_be_looked_at(user):
    user.open_example("two-patterns")
    for row in (1, 2, -1):
        user.controller.look(selected=row)
    user.settle()
    assert user.document.selected == user.frame.document.selected == 1
