"""Boltzmann machines through the real window, with the mouse."""

from dataclasses import replace

import numpy as np
import pytest
from boltzmann_truth import Truth, clique, document_of
from driver import RIGHT, reading, words_on
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from elboroom.engine.boltzmann import templates
from elboroom.engine.boltzmann.algorithms.interventions import SetUnit
from elboroom.engine.boltzmann.model import edits
from elboroom.engine.boltzmann.model.machine import FREE, OFF, ON
from elboroom.engine.data.rows import Rows
from elboroom.widgets.boltzmann import images
from elboroom.widgets.boltzmann.controls import Controls


def controls(user):
    return user.window.inspector.page.findChild(Controls)


def said(user):
    return " | ".join(user.stage)


def pixel(view, down, across):
    return images.cell_box(view.area(), view.scene.document.model.image, down, across).center()


def build(user, kind, visible, hidden=None):
    user.press_button("Template")
    dialog = QApplication.activeModalWidget()
    dialog.kind.showPopup()
    dialog.kind.view().setCurrentIndex(dialog.kind.model().index(dialog.kind.findData(kind), 0))
    QTest.keyClick(dialog.kind.view(), Qt.Key.Key_Return)
    for field, typed in ((dialog.visible, visible), (dialog.hidden, hidden)):
        if typed is not None:
            field.selectAll()
            QTest.keyClicks(field, typed)
    user.click(dialog.build)
    return dialog


def test_each_template_is_built_from_the_dialog_and_undone(user):
    user.open_example("two-modes")
    for kind, visible, hidden, units, links in [
        ("full", "2", "3", 5, 10),
        ("rbm", "3x3", "4", 13, 36),
        ("deep", "4", "3, 2", 9, 18),
        ("grid", "3x4", None, 12, 17),
        ("torus", "3x4", None, 12, 24),
    ]:
        build(user, kind, visible, hidden)
        assert (len(user.document.model.names), len(user.document.model.links)) == (units, links)
        assert user.frame.document.model is user.document.model
        assert (user.document.data.values == ON).all() == (kind == "full")
        user.menu("Edit", "Undo")
    assert len(user.document.model.links) == 7
    assert "“many” is not a size" in build(user, "rbm", "many").error.text()


def test_changing_the_values_leaves_the_evidence_alone(user):
    user.open_example("two-modes")
    user.choose(controls(user).values, "±1")
    assert user.document.model.weights.max() == 1.25 and "−1.298" in user.evidence


def test_the_temperature_slider_acts_on_the_running_chains_and_undoes_as_one_step(user):
    user.open_example("two-modes")
    user.keys("End")
    before, slider = user.frame, controls(user).temperature.slider
    user.scroll_to(slider)
    user.drag(slider, *(QPoint(round(slider.width() * share), 10) for share in (0.55, 0.7, 0.8)))
    document = user.document
    assert 3 < document.model.temperature < 5 and user.frame.cursor == before.cursor
    np.testing.assert_array_equal(user.frame.picture.states, before.picture.states)
    assert user.frame.reading.evidence.log_evidence == pytest.approx(
        Truth(document, 0).log_total - Truth(document).log_total
    )
    assert "pale: not counted" in user.window.stage.note.text()
    user.fill(controls(user).temperature.value, "0\n")
    assert "between 0.01 and 100" in user.complaint
    user.keys("Escape", "Ctrl+Z")
    assert user.document.model.temperature == 1


def test_the_mixing_tab_judges_the_chains(user):
    user.open_example("two-modes")
    user.tab(user.window.stage, "mixing")
    assert "Too early" in said(user)
    user.keys("End")
    assert all(
        words in said(user) for words in ("Not mixed", "R-hat", "effective samples", "energy", "autocorrelation")
    )
    user.tab(user.window.stage, "posterior")
    assert "95% intervals" in said(user)
    user.open_document(clique(6, 20, -50))
    user.keys("End")
    assert "Stuck: chains 1, 2, 3 and 4" in said(user)


def test_painting_clamps_a_stroke_as_one_edit_and_inference_fills_in_the_rest(user):
    user.open_document(replace(edits.set_temperature(templates.ising(5, 5), 1.0), algorithm="exact"))
    view = user.window.model.view
    user.drag(view, pixel(view, 0, 0), pixel(view, 0, 2), pixel(view, 0, 4))
    assert user.document.data.values[0].tolist() == [ON] * 5 + [FREE] * 20
    assert user.frame.picture.exact_on.min() > 0.9 and {"Given", "Exact", "Redrawn"} <= set(user.stage)
    user.press_button("Off", view)
    user.click(view, pixel(view, 4, 4))
    user.click(view, pixel(view, 0, 0), RIGHT)
    assert user.document.data.values[0, [0, 24]].tolist() == [FREE, OFF]
    user.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert (user.document.data.values == FREE).all()
    user.press_button("Erase", view)
    assert "Nothing is observed" in user.complaint


def test_a_learned_model_repairs_a_corrupted_digit(user):
    user.open_example("digits")
    user.fill(user.window.inspector.page.settings.fields["limit"], "600\n")
    user.keys("End")
    scores = user.frame.picture.scores
    assert scores.points[-1, 2] > scores.baselines[1] + 3
    assert all(words in said(user) for words in ("training −", "held out −", "independent −25.38", "Samples from"))
    user.tab(user.window.stage, "statistics")
    assert {"Data", "Model", "Data − model", "Weights"} <= set(user.stage)
    user.press_button("Keep")
    user.run("Mean field")
    whole, view = user.document.data.values[0], user.window.model.view
    user.drag(view, pixel(view, 4, 0), pixel(view, 4, 7), button=RIGHT)
    user.keys("End")
    assert ((user.frame.picture.on[32:40] > 0.5) == whole[32:40]).sum() >= 7
    user.press_button("Noise", view)
    assert (user.document.data.values[0] == 1 - whole).sum() == 6
    user.press_button("Clear", view)
    assert (user.document.data.values[0] == FREE).all()


def test_adding_hidden_links_raises_the_cost_until_exact_is_refused(user):
    user.open_document(replace(edits.set_row(templates.layered(2, [120]), [1, 0]), algorithm="exact"))
    user.tab(user.window.stage, "cost")
    user.wait(lambda: "terms" in user.stage)
    assert "240 terms" in said(user) and "used" in user.stage
    user.press_button("Add hidden")
    assert min(cost.doublings for cost in user.frame.picture.workloads[0].costs) > np.log2(240)
    for _ in range(4):
        user.press_button("Add hidden")
    assert "Gibbs sampling and mean field" in user.formula and "No exact method" in reading(user.window.stage.view)


def test_an_estimate_arrives_by_itself_and_is_labelled(user):
    user.open_document(replace(clique(32, 0.05, -0.5), algorithm="mean-field"))
    user.wait(lambda: user.frame.reading.error is not None)
    assert "≈" in user.evidence and "reverse run" in str(user.frame.reading.remark)


def test_the_table_of_rows_selects_edits_and_holds_out(user):
    user.open_document(document_of(["<b>a", "b"], ["h"], {}, [["b", "h", 1]], [[1, 0], [0, None], [1, 1]]))
    page = user.tab(user.window.inspector, "data")
    table, cell = page.table, page.table.model().index(1, 1)
    assert cell.data() == "?"
    user.click(table.viewport(), table.visualRect(cell).center())
    assert user.document.selected == 1 and cell.data() == "?"
    user.click(table.viewport(), table.visualRect(cell).center())
    assert user.document.data.values[1].tolist() == [OFF, ON]
    user.double_click(table.viewport(), table.visualRect(cell).center())
    assert user.document.data.values[1].tolist() == [OFF, FREE]
    user.click(page.held_out)
    assert table.model().headerData(1, Qt.Orientation.Vertical) == "2 (held out)"
    user.fill(page.shape, "3x3\n")
    assert "needs 9 visible units" in user.complaint
    user.fill(page.shape, "1x2\n")
    assert "image" in user.window.model.tabs.buttons
    user.click(page.more)
    user.pick("Sample rows")
    assert table.model().rowCount() == 250 and len(user.document.data.held_out) == 50


def test_a_tile_is_edited_and_locked_and_learning_leaves_it(user):
    user.open_example("bars-and-stripes")
    view = user.window.model.view
    spot = view.arrangement.box_of(view.area(), 5, 17).center()
    link = np.flatnonzero((user.document.model.links == [5, 17]).all(axis=1))[0]
    user.double_click(view, spot)
    user.type("2.5\n")
    assert view.tooltip_at(spot).startswith("v6 – h2: 2.5")
    user.right_click(view, spot)
    user.pick("Lock this link")
    user.menu("Model", "Lock all biases")
    user.keys("Right", "Right", "Right")
    learned = user.frame.document.model
    assert np.flatnonzero(learned.weights == user.document.model.weights).tolist() == [link] and not learned.bias.any()
    assert "1 of 256 links locked" in words_on(view)
    user.press_button("Matrix", view)
    assert view.tooltip_at(view.arrangement.box_of(view.area(), 5, 17).center()).startswith("v6 – h2: 2.5")


def test_a_run_that_blows_up_says_so(user):
    user.open_example("digits")
    user.fill(user.window.inspector.page.settings.fields["learning_rate"], "20\n")
    user.keys("End")
    assert "diverged" in user.formula and "blew up" in str(user.controller.scene.problems[0].message)


ODD_MODELS = {
    "one unit": document_of(["v"], [], {}, [], [[1]]),
    "no visible units": clique(3, 1, 0),
    "no links": document_of([f"v{n}" for n in range(30)], ["h"], {}, [], [[1] * 30], image=[5, 6]),
    "a long strip": replace(templates.ising(1, 300), data=Rows(np.array([[1] + [FREE] * 299], np.int8))),
    "deep": edits.set_row(templates.layered((2, 3), [9, 8]), [1, 0, FREE, 1, 1, 0]),
    "huge weights": document_of(["v"], ["a", "b"], {"a": -1e6}, [["v", "a", 1e6], ["a", "b", -1e6]], [[0], [1]]),
}


@pytest.mark.parametrize("name", ODD_MODELS)
def test_every_view_draws_every_algorithm_on_odd_models(user, name):
    user.open_document(ODD_MODELS[name])
    user.window.resize(1280, 720)
    for algorithm in ("gibbs", "mean-field", "exact", "em"):
        user.controller.look(algorithm=algorithm)
        user.settle()
        if (name, algorithm) == ("no visible units", "em"):
            assert "nothing to learn" in user.formula
            continue
        for cursor in (0, 90):
            user.controller.seek(cursor)
            user.settle()
            assert user.controller.scene.obstacle is None
            for panel in (user.window.model, user.window.stage):
                for key in list(panel.tabs.buttons):
                    view = user.tab(panel, key)
                    assert words_on(view) and "nan" not in words_on(view)
                    assert isinstance(view.tooltip_at(QPointF(view.rect().center())), str)


def test_rewinding_past_a_change_of_temperature_shows_the_temperature_of_that_moment(user):
    user.open_example("two-modes")
    user.keys(*["Right"] * 6)
    field = next(each for each in user.window.findChildren(QLineEdit) if each.accessibleName() == "Temperature")
    user.fill(field, "3\n")
    user.keys("Home")
    assert (field.text(), user.evidence.split()[2]) == ("1", "−1.298")
    user.keys("End")
    assert (field.text(), user.frame.document.model.temperature) == ("3", 3)
    user.keys("Home")
    user.controller.intervene(SetUnit(2, True))
    user.keys("End")
    assert user.document.model.temperature == user.frame.document.model.temperature == 1
