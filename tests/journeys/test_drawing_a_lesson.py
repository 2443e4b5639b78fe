"""The two main lessons, drawn from an empty canvas with mouse and keys, and read off the window."""

import numpy as np
from driver import reading, words_on
from PySide6.QtCore import QPoint

from elboroom import engine
from elboroom.resources import EXAMPLES


def test_three_decoders(user):
    user.keys("Ctrl+N")
    assert "Double-click" in " ".join(words_on(user.editor))
    for name, spot in {"Sunny": QPoint(90, 250), "Cloudy": QPoint(215, 90), "Rainy": QPoint(340, 250)}.items():
        user.double_click(user.editor, spot)
        user.type(f"{name}\n")
    arrows = {
        "Sunny": {"Sunny": 0.6, "Cloudy": 0.4},
        "Cloudy": {"Sunny": 0.1, "Cloudy": 0.3, "Rainy": 0.6},
        "Rainy": {"Cloudy": 0.2, "Rainy": 0.8},
    }
    for source, targets in arrows.items():
        for target in targets:
            user.draw_link(source, target)
        for target, value in targets.items():
            user.click(user.editor, user.link(source, target))
            user.type(f"{value}\n")

    page = user.tab(user.window.inspector, "data")
    user.fill(page.names, "walk shop umbrella\n")
    user.fill(page.text, "walk umbrella umbrella umbrella")
    user.tab(user.window.inspector, "parameters")
    user.click(*user.cell("emission", 0, 0))
    user.type("0.8\t0.1\t0.1\t0.3\n0.6\n0.1\n0.1\t0.2\t0.7\n")
    user.click(*user.cell("start", 0, 0))
    user.type("0.7\t0.1\t0.2\n")

    drawn, wanted = user.document.model, engine.load(EXAMPLES / "three-decoders.json").model
    assert drawn.names == wanted.names
    for key, table in wanted.tables.items():
        assert np.array_equal(drawn.tables[key].values, table.values), key
    assert "log p(v) −4.206" in user.evidence
    assert "Sunny, Cloudy, Rainy, Rainy" in user.formula

    user.click(user.editor, QPoint(20, 20))
    user.keys("Home", *["Right"] * 9)
    assert "δ3(Rainy) = max( 0.0224 × 0.6, 0.0126 × 0.8 ) × 0.7 = 0.009408" in user.formula
    assert "comes from Cloudy, although Sunny led at step 2" in user.formula
    assert user.evidence == "log p(v) −3.572 = ELBO −4.666 + KL 1.094"
    assert "−4.666" in reading(user.window.evidence.breakdown)

    def everything():
        window = user.window
        user.wait(lambda: window.stage.view.ease == user.editor.ease == 1)
        views = (
            window.stage.view,
            window.stage.formula,
            user.editor,
            window.evidence.headline,
            window.evidence.view.plot,
        )
        return [view.grab().toImage() for view in views]

    first = everything()
    assert {"0.00941", "0.01344", "0.01008"} <= set(user.stage)
    user.keys("Left")
    assert everything() != first
    user.keys("Right")
    assert everything() == first
    user.keys("Right", "Right", "Left", "Left")
    assert everything() == first


def test_two_modes(user):
    user.menu("File", "New: Boltzmann")
    spots = {"h1": (70, 150), "h2": (360, 150), "h3": (215, 50), "v1": (140, 300), "v2": (360, 300)}
    for spot in spots.values():
        user.double_click(user.editor, QPoint(*spot))
    assert user.document.model.names == ("v1", "v2", "h1", "h2", "h3")
    for name in spots:
        user.click(user.editor, user.node(name))  # this also clamps a visible unit on
        user.type("-1\n" if name.startswith("v") else "-6\n")
    for link in ("v1 v2 1", "v1 h1 1", "v1 h3 1", "v2 h2 1", "h1 h2 5", "h1 h3 5", "h2 h3 5"):
        a, b, weight = link.split()
        user.draw_link(a, b)
        user.type(f"{weight}\n")
    assert user.document.data.values.tolist() == [[1, 1]]

    user.run("Mean field")
    user.keys("End")
    assert user.evidence == "log p(v) −1.298 = ELBO −1.990 + KL 0.692"
    assert "Converged" in user.formula

    user.run("Gibbs")
    user.keys(*["Right"] * 12)
    assert any(f"{step} = {value}" in user.formula for step, value in (("σ(5)", "0.993"), ("σ(−5)", "0.007")))
    assert "/Z) / (" in user.formula
    assert "draws 0." in user.formula

    def inked():
        image = user.window.stage.view.grab().toImage()
        pixels = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1)[:, 100 : image.width() // 2]
        return int((pixels == 0xFF1B2230).any(axis=0).sum())

    sweeps, ink = user.frame.picture.raster.shape[1], inked()
    user.keys("Up", "Up", "Up", "Space")
    user.wait(lambda: user.frame.picture.raster.shape[1] >= 12)
    assert user.controller.playback.playing
    assert user.frame.picture.raster.shape[1] > sweeps
    assert inked() > ink
    user.keys("Space")
    assert not user.controller.playback.playing
