"""Tables, settings, the Data page and the Problems page."""

from itertools import product

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QLabel

from elboroom import engine
from elboroom.engine import InputError
from elboroom.engine.base.arrays import same
from elboroom.engine.catalogue import algorithms_for
from elboroom.resources import EXAMPLES


def test_typing_across_a_row_gives_exactly_those_numbers(user):
    user.click(*user.cell("transition", 2, 0))
    user.type("0.6\t0.3\t0.1\n")
    assert user.document.model.transition[2].tolist() == [0.6, 0.3, 0.1]
    user.click(*user.cell("transition", 2, 0))
    user.type("0.2, 0.3, 0.5\n")
    assert user.document.model.transition[2].tolist() == [0.2, 0.3, 0.5]
    user.type("oops\n")
    assert "“oops” is not a number" in user.complaint
    assert user.document.model.transition[2].tolist() == [0.2, 0.3, 0.5]


def test_pasting_from_a_spreadsheet_and_copying_back(user):
    QApplication.clipboard().setText(
        "\tSunny\tCloudy\tRainy\r\nSunny\t0,5\t0,3\t0,2\r\nCloudy\t10%\t30%\t60%\r\nRainy\t\t0,2\t0,8\r\n"
    )
    user.click(*user.cell("transition", 0, 0))
    user.keys("Ctrl+V")
    assert user.document.model.transition.tolist() == [[0.5, 0.3, 0.2], [0.1, 0.3, 0.6], [0, 0.2, 0.8]]
    assert "−3.174" in user.evidence
    user.keys("Ctrl+A", "Ctrl+C")
    user.click(*user.cell("emission", 0, 0))
    user.keys("Ctrl+V")
    assert np.array_equal(user.document.model.emission.probabilities, user.document.model.transition)
    QApplication.clipboard().setText("0.5\t0.3\t0.1")
    user.keys("Down", "Ctrl+V")
    assert "Cloudy: the probabilities sum to 0.9" in user.complaint


def test_a_weight_in_the_table_is_the_link_on_the_graph(user):
    user.open_example("two-modes")
    user.click(*user.cell("weights", 4, 1))
    user.type("-2.5\n")
    user.click(user.editor, user.link("v2", "h3"))
    user.scroll(user.editor, user.link("v2", "h3"), 2)
    table = user.window.inspector.page.tables["weights"].table.values
    assert table[1, 4] == table[4, 1] == -2


def test_locks_hold_through_learning(user):
    user.open_example("em-staircase")
    for cell, item in (
        (("emission", 0, 1), "Lock this entry"),
        (("transition", 1, 0), "Lock the row"),
        (("start", 0, 0), "Lock the table"),
    ):
        user.click(*user.cell(*cell))
        user.right_click(*user.cell(*cell))
        user.pick(item)
    user.click(user.window.transport.finish)
    learned = user.frame.document.model
    assert (learned.emission.probabilities[0, 1], learned.transition[1].tolist(), learned.start.tolist()) == (
        0.3,
        [0.4, 0.6],
        [0.5, 0.5],
    )
    assert learned.emission.probabilities[0, 0] != 0.5
    assert learned.transition[0, 0] != 0.6


def test_a_scrolling_table_can_shrink(user):
    controls = user.window.inspector.page._others[1]
    for count in (30, 2, 14, 1):
        user.fill(controls.states, f"{count}\n")
        user.press_button("Template", controls)
        user.pick("Fully connected")
        table = user.window.inspector.page.tables["transition"]
        table.scrollToBottom()
        assert (table.horizontalHeader().count(), table.verticalHeader().count()) == (count, count)


def test_settings_come_from_the_algorithm(user):
    user.open_example("em-staircase")
    form = user.window.inspector.page.settings
    user.choose(form.fields["e_step"], "Viterbi")
    user.fill(form.fields["limit"], "0\n")
    assert "Step limit must be a whole number from 1" in user.complaint
    user.fill(form.fields["limit"], "1\n")
    user.keys("End")
    assert user.document.settings["em"] == {"e_step": "viterbi", "limit": 1}
    assert "not converged" in user.formula
    assert user.frame.reading.evidence.entropy == 0


def test_typing_observations(user):
    page = user.tab(user.window.inspector, "data")
    user.fill(page.text, "Walk, ? shop")
    assert user.document.data.values.tolist() == [0, -1, 1]
    user.type(" swim")
    user.wait(page.remark.isVisible)
    assert "Observation 4: “swim” is not one of the symbols" in page.remark.text()
    assert page.text.toPlainText() == "Walk, ? shop swim"
    user.click(page.adopt)
    assert user.document.model.emission.symbols[3:] == ("swim",)
    assert len(user.document.data.values) == 4
    user.keys("Ctrl+Z", "Ctrl+Z")
    assert page.text.toPlainText() == "walk umbrella umbrella umbrella"


def test_many_sequences_sampled_selected_and_held_out(user):
    page = user.tab(user.window.inspector, "data")
    user.fill(page.count, "6\n")
    user.fill(page.length, "30")
    user.click(page.sample)
    assert user.document.data.lengths.tolist() == [30] * 6
    first = user.evidence
    user.click(page.picker.later)
    assert user.evidence != first
    assert user.frame.reading.total.log_evidence < user.frame.reading.evidence.log_evidence
    user.click(page.held_out)
    user.run("EM")
    assert "held out" in user.window.evidence.view.about.text()
    user.click(page.picker.add)
    assert "Sequence 7 is empty" in user.formula
    user.click(page.picker.remove)
    assert (len(user.document.data), user.document.data.held_out) == (6, {1})


def test_from_pasted_numbers_to_a_fitted_model(user):
    page = user.tab(user.window.inspector, "data")
    user.choose(page.kind, "Gaussian")
    user.pick("Change it anyway")
    values = np.random.default_rng(0).normal(size=9000) + np.repeat([0, 10, 20], 3000)
    QApplication.clipboard().setText("\n".join(map(str, values)))
    user.click(page.text)
    user.keys("Ctrl+V")
    assert np.array_equal(user.document.data.values[:, 0], values)
    controls = user.tab(user.window.inspector, "parameters")
    user.press_button("Template", controls)
    user.pick("Left to right")
    user.press_button("Start from data", controls)
    user.press_button("End state", controls)
    user.run("EM")
    user.keys("End")
    assert user.frame.document.model.emission.means[:, 0] == pytest.approx([0, 10, 20], abs=0.1)
    assert user.frame.document.model.end == pytest.approx([0, 0, 1 / 3000], abs=1e-5)


def test_a_problem_selects_its_cause(user):
    user.press_button("+ State")
    user.click(user.editor, user.node("Sunny"))
    page = user.tab(user.window.inspector, "problems")
    (line,) = [each for each in page.findChildren(QLabel) if "never be reached" in each.text()]
    user.click(line)
    assert user.controller.scene.selected_nodes == {3}


def test_a_double_click_past_the_last_heading_renames_nothing(user):
    user.open_example("nile")
    first, header = user.document, user.window.inspector.page.tables["start"].horizontalHeader()
    user.double_click(header.viewport(), QPoint(header.width() - 3, 8))
    user.type("x\n")
    assert user.document is first
    with pytest.raises(InputError, match="no longer"):
        user.controller.scene.family.drawn.rename(first, -1, "x")


def test_the_next_tab_is_of_a_region_that_is_shown(user):
    user.click(user.window.inspector.fill)
    user.window.transport.gallery.setFocus()
    user.keys("Ctrl+Tab")
    assert user.window.inspector.tab.key == "data"


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_page_is_cut_off_in_the_narrowest_window(user, language):
    window = user.window
    window.appearance.set_language(language)
    window.resize(100, 560)
    for example in ("three-decoders", "old-faithful", "two-modes", "banana"):
        user.open_example(example)
        for algorithm, tab in product(algorithms_for(user.document), ("parameters", "data")):
            user.controller.look(algorithm=algorithm, showing="")
            page = user.tab(window.inspector, tab)
            assert page.width() <= window.inspector.view.area.viewport().width(), (example, algorithm, tab)


@pytest.mark.parametrize("opening", [False, True])
def test_a_half_typed_cell_does_not_reach_a_model_that_has_replaced_its_own(user, opening):
    other = engine.load(EXAMPLES / ("casino.json" if opening else "nile.json"))
    user.click(*user.cell("emission", 0, 0))
    user.type("0.123")
    user.controller.open(other) if opening else user.controller.try_out(other)
    user.settle()
    assert same(user.document.model, other.model)
