"""The Problems tab and the experiments, with real mouse and key events."""

import threading
from dataclasses import replace

import fits
from driver import words_on

from elboroom.engine import diagnosis
from elboroom.engine.base.arrays import same
from elboroom.engine.base.progress import pulse
from elboroom.engine.diagnosis.shared import with_settings
from elboroom.engine.hmm.model import data_edits
from elboroom.widgets.common.scene import Edit


def problems_page(user):
    user.wait(lambda: not user.controller.scene.checking)
    return user.tab(user.window.inspector, "problems")


def experiment(user, document, key):
    user.open_document(document)
    user.press_button("Experiments")
    return user.tab(user.window.stage, key)


def test_six_states_on_three_state_data_are_named_selected_merged_and_restored(user):
    user.open_document(fits.started(fits.truth(3), 6))
    user.keys("End")
    page = problems_page(user)
    finding = next(each for each in page.findings if each.problem.kind == "flickering")
    assert "too many states" in finding.message.text()
    user.scroll_to(finding)
    user.click(finding.message)
    assert user.controller.scene.selected_nodes == set(finding.problem.nodes)
    assert user.window.stage.view.grid().window.holds(finding.problem.observation[1])
    before = user.document
    user.press_button("Merge", finding)
    assert len(user.document.model.names) == 5
    user.keys("Ctrl+Z")
    assert same(user.document, before)


def test_a_click_goes_to_a_surprising_observation_in_another_sequence(user):
    document = data_edits.set_observation(replace(fits.truth(1, sequences=3), selected=2), 250, 70.0)
    user.open_document(replace(document, selected=0))
    page = problems_page(user)
    user.click(page.findings[0].message)
    window = user.window.stage.view.grid().window
    assert user.document.selected == 2 and window.holds(250) and window.span < 100
    user.press_button("Mark it as missing")
    assert problems_page(user).footnote.text() == "No problems found."
    assert user.controller.scene.selection.observation is None


def test_a_bad_learning_rate_is_named_and_mended(user):
    user.open_document(with_settings(fits.digits(), "em", limit=150))
    rate = user.window.inspector.page.settings.fields["learning_rate"]
    user.fill(rate, "5")
    user.click(user.window.transport.finish)  # with the rate still being typed
    assert any("Lower the learning rate from 5" in each.message.text() for each in problems_page(user).findings)
    user.press_button("Learn afresh at rate 0.1", problems_page(user).findings[0])
    assert user.document.settings["em"]["learning_rate"] == 0.1 and user.document.model.bias.any()


def test_an_edit_stops_the_checks_and_drops_their_findings(user, monkeypatch):
    user.open_document(data_edits.set_observation(fits.truth(1), 5, 70.0))
    assert problems_page(user).findings
    threads, stopped = [], threading.Event()

    def endless(document):
        threads.append(threading.current_thread())
        try:
            while not stopped.wait(0.005):
                pulse()
        finally:
            stopped.set()
        return []

    monkeypatch.setattr(diagnosis, "fit_findings", endless)
    user.press_button("+ State")
    assert [problem.kind for problem in user.controller.scene.problems] == ["unreachable"]
    user.wait(lambda: bool(threads))
    assert threads[0] is not threading.main_thread() and "Checking" in user.window.inspector.page.footnote.text()
    user.keys("Ctrl+Z")
    user.wait(stopped.is_set)


def test_a_restart_is_chosen_adopted_and_undone(user):
    view = experiment(user, fits.started(fits.truth(4), 3), "restarts")
    user.fill(view.count, "3")
    user.click(view.run)
    assert "of 4 runs reached the best score" in view.verdict.text() and "yours" in words_on(view.table)
    before, third = user.document, view.results.fits[2]
    user.click(view.table, view.table.row_of(2).center())
    user.click(view.adopt)
    assert same(user.document.model, third.document.model)
    user.keys("Ctrl+Z")
    assert same(user.document, before)
    user.controller.edit(Edit("Change", lambda document: data_edits.set_observation(document, 0, 1.0)))
    assert not view.adopt.isEnabled() and "data has changed" in view.note.text()


def test_the_sweep_chooses_three_states(user):
    view = experiment(user, fits.started(fits.truth(5), 6), "sweep")
    user.fill(view.most, "many")
    user.click(view.run)
    assert "whole number" in user.complaint and view.results is None
    user.fill(view.most, "4")
    user.click(view.run)
    assert view.chosen.number == 3 and "BIC: lower is better" in words_on(view.chart)
    assert "BIC: lower is better" in words_on(user.window.figures.figure("stage"))
    user.press_button("Adopt 3 states")
    assert len(user.document.model.names) == len(user.document.positions) == 3


def test_stop_keeps_the_runs_that_have_finished(user, monkeypatch):
    view = experiment(user, fits.started(fits.truth(4), 5), "restarts")
    user.fill(view.count, "100")
    with monkeypatch.context() as hurried:
        hurried.setattr(user, "settle", lambda: None)
        user.click(view.run)
    user.wait(view.adopt.isVisible)
    assert view.run.text() == "Stop" and "of 101 finished" in view.note.text()
    user.click(view.run)
    assert view.run.text() == "Run" and view.adopt.isEnabled() and len(view.results.fits) < 101
