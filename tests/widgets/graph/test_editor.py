"""Every gesture of the graph editor, with real mouse and key events."""

import numpy as np
import pytest
from driver import RIGHT, words_on
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtWidgets import QApplication

from elboroom import engine
from elboroom.engine.base.arrays import same
from elboroom.engine.model.document import Cell

SHIFT, CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier
EMPTY_SPOT = QPoint(40, 40)


def test_every_edit_undoes_and_redoes(user):
    editor, history = user.editor, [user.document]

    def done():
        assert not same(user.document, history[-1])
        history.append(user.document)

    user.double_click(editor, EMPTY_SPOT), done()
    user.type("Fog\n"), done()
    user.draw_link("Fog", "Sunny"), done()
    user.draw_link("Fog", "Fog"), done()
    user.type("1/4\n"), done()
    assert user.document.model.transition[3].tolist() == [0.75, 0, 0, 0.25]
    (
        user.drag(
            editor, user.node("Cloudy"), user.node("Cloudy") + QPointF(20, 0), user.node("Cloudy") + QPointF(60, 20)
        ),
        done(),
    )
    user.press_button("Tidy"), done()
    user.click(editor, user.node("Sunny"))
    user.keys("Del"), done()
    assert user.document.model.names == ("Cloudy", "Rainy", "Fog")
    assert user.document.model.ids == (1, 2, 3)
    assert user.document.model.transition.sum(axis=1) == pytest.approx(1)
    user.press_button("Randomise"), done()
    for earlier in history[-2::-1]:
        user.keys("Ctrl+Z")
        assert same(user.document, earlier)
    assert not user.controller.session.modified
    for later in history[1:]:
        user.keys("Ctrl+Shift+Z")
        assert same(user.document, later)


def test_a_links_value_by_scrolling_recomputes_at_once_and_undoes_as_one(user):
    user.click(user.editor, user.link("Sunny", "Cloudy"))
    for _ in range(3):
        user.scroll(user.editor, user.link("Sunny", "Cloudy"), -1)
    assert user.document.model.transition[0].tolist() == [0.75, 0.25, 0]
    assert "−4.206" not in user.evidence
    user.scroll(user.editor, user.link("Sunny", "Cloudy"), -30)
    assert user.document.model.transition[0, 1] == 0.01
    user.keys("Ctrl+Z")
    assert "log p(v) −4.206" in user.evidence


def test_a_refused_value_says_why_and_can_be_mended(user):
    user.click(user.editor, user.link("Rainy", "Cloudy"))
    user.type("1.5\n")
    assert "between 0 and 1" in user.complaint
    assert not user.controller.session.modified
    user.type("0,5\n")
    assert user.document.model.transition[2].tolist() == [0, 0.5, 0.5]
    user.double_click(user.editor, user.node("Rainy"))
    user.type("Sunny\n")
    assert "is taken" in user.complaint
    user.keys("Escape")
    assert user.document.model.names == ("Sunny", "Cloudy", "Rainy")


def test_a_start_arrow_is_edited_like_a_link(user):
    stub = next(wire for wire in user.editor.drawing.shapes.wires if wire.cell == Cell("start", 0, 0))
    user.click(user.editor, user.editor.to_view(stub.label_at))
    user.type("0.4\n")
    assert user.document.model.start.tolist() == [0.4, 0.2, 0.4]


def test_rubber_band_copy_and_paste(user):
    corner = user.node("Sunny") + QPointF(-70, 60)
    user.drag(user.editor, corner, corner + QPointF(9, -9), user.node("Rainy") + QPointF(20, -20))
    assert user.controller.scene.selected_nodes == {0, 2}
    user.click(user.editor, user.node("Cloudy"), modifier=SHIFT)
    user.click(user.editor, user.node("Sunny"), modifier=SHIFT)
    user.keys("Ctrl+C", "Ctrl+V")
    model = user.document.model
    assert model.names[3:] == ("Cloudy2", "Rainy2")
    assert model.transition[3:, 3:] == pytest.approx(np.array([[1 / 3, 2 / 3], [0.2, 0.8]]))
    assert np.array_equal(model.emission.probabilities[3:], model.emission.probabilities[1:3])
    assert user.controller.scene.selected_nodes == {3, 4}
    assert all(user.editor.rect().contains(user.node(name).toPoint()) for name in model.names)
    user.open_document(user.controller.scene.family.blank())
    user.keys("Ctrl+V")
    assert user.document.model.names == ("Cloudy", "Rainy")
    QApplication.clipboard().setText("a shopping list")
    user.keys("Ctrl+V")
    assert "holds no nodes" in user.complaint


def test_zoom_pan_and_fit_leave_the_document_alone(user):
    home, scale = user.node("Rainy"), user.editor.scale
    user.scroll(user.editor, home, 2)
    assert user.editor.scale > scale
    assert (user.node("Rainy") - home).manhattanLength() < 1
    user.drag(user.editor, EMPTY_SPOT, QPoint(50, 45), QPoint(90, 60), button=RIGHT)
    assert (user.node("Rainy") - home - QPointF(50, 20)).manhattanLength() < 2
    user.press_button("Fit")
    assert (user.node("Rainy") - home).manhattanLength() < 1
    assert not user.controller.session.modified


def test_context_menus(user):
    user.click(user.editor, user.link("Cloudy", "Sunny"), RIGHT)
    user.pick("Delete")
    assert user.document.model.transition[1] == pytest.approx([0, 1 / 3, 2 / 3])
    user.click(user.editor, EMPTY_SPOT, RIGHT)
    user.pick("Add: State")
    user.click(user.editor, user.node("S1"), RIGHT)
    user.pick("Add a loop")
    assert user.document.model.transition[3, 3] == 1
    user.click(user.editor, user.node("S1"), RIGHT)
    user.pick("Rename")
    user.type("Snow\n")
    assert "Snow" in words_on(user.editor)


def test_a_half_drawn_model_says_what_is_missing_beside_its_cause(user):
    user.keys("Ctrl+N")
    user.double_click(user.editor, QPoint(200, 150))
    assert "S1 has no arrow out" in user.formula
    assert "!" in words_on(user.editor)
    user.draw_link("S1", "S1")
    assert "no observations" in user.formula
    assert "!" not in words_on(user.editor)


def test_clamping_and_pushing_units(user):
    user.open_example("two-modes")
    seen = []
    for _ in range(3):
        user.click(user.editor, user.node("v1"))
        seen.append((user.document.data.values[0, 0], user.evidence.split(" = ")[0]))
    assert [clamp for clamp, _ in seen] == [0, -1, 1]
    assert len({evidence for _, evidence in seen}) == 3
    user.double_click(user.editor, user.node("v1"))
    user.type("eye\n")
    assert (user.document.model.names[0], user.document.data.values[0, 0]) == ("eye", 1)
    user.draw_link("h1", "h1")
    assert "cannot be linked to itself" in user.complaint

    user.run("Mean field")
    user.keys("End")
    for name in ("h1", "h2", "h3"):
        user.click(user.editor, user.node(name), RIGHT)
        user.pick("Push it off")
    user.keys("End")
    assert user.frame.spotlight.levels[2:].max() < 0.01
    assert "KL 0.692" in user.evidence


def test_pointing_lights_a_number_everywhere(user):
    user.keys("Home", *["Right"] * 9)
    user.wait(lambda: user.window.stage.view.ease == 1)
    views = (user.window.stage.formula, user.window.stage.view, user.window.inspector.page.tables["transition"])
    before = [view.grab().toImage() for view in views]
    user.move(user.editor, user.link("Rainy", "Rainy"))
    assert user.controller.scene.pointer.cells == {Cell("transition", 2, 2)}
    assert all(view.grab().toImage() != image for view, image in zip(views, before, strict=True))


def test_a_mean_of_three_digits_is_written_out(user):
    arrays = {"startprob_": [1.0], "transmat_": [[1.0]], "means_": [[104.2, 1.63]], "covars_": [[1.0, 1.0]]}
    user.open_document(engine.load(arrays))
    assert "μ 104, 1.6" in words_on(user.editor)
