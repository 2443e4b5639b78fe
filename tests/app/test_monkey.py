"""Seeded random use of the real window. Nothing may raise, and undoing it all must give back the first document."""

import random

import pytest
from driver import LEFT, RIGHT
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QMenu, QWidget

from elboroom.engine.arrays import same

KEYS = [
    "Space",
    "Right",
    "Left",
    "Home",
    "Up",
    "Down",
    "Del",
    "Escape",
    "Ctrl+Z",
    "Ctrl+Y",
    "Ctrl+C",
    "Ctrl+V",
    "Ctrl+A",
    "Ctrl+K",
]
TYPED = ["0.3\n", "1\t", "0\n", "7\n", "-2\n", "x y\n", "a b ?", "1 2 ", "<b>\n"]


def act(user, rng):
    window = user.window

    def spot(widget):
        return QPoint(rng.randrange(widget.width()), rng.randrange(widget.height()))

    def shown(kind):
        return [each for each in window.findChildren(kind) if each.isVisible() and not each.visibleRegion().isEmpty()]

    panel = rng.choice([window.model.view, window.stage.view, window.inspector.view, window.evidence.view])
    at = spot(panel)
    if panel is user.editor and user.document.model.names and rng.random() < 0.7:
        at = rng.choice([user.node, user.rim])(rng.choice(user.document.model.names)).toPoint()
    choice = rng.random()
    if choice < 0.2:
        user.click(panel, at, rng.choice([LEFT, LEFT, RIGHT]))
    elif choice < 0.27:
        user.double_click(panel, at)
    elif choice < 0.4:
        user.drag(panel, at, spot(panel), spot(panel))
    elif choice < 0.46:
        user.scroll(panel, at, rng.choice([-9, -1, 1, 9]))
    elif choice < 0.52:
        target = QWidget.childAt(panel, at) or panel
        user.right_click(target, target.mapFrom(panel, at))
    elif choice < 0.68:
        user.keys(rng.choice(KEYS))
    elif choice < 0.76:
        user.type(rng.choice(TYPED))
    elif choice < 0.82:
        combo = rng.choice(shown(QComboBox))
        combo.setCurrentIndex(rng.randrange(combo.count()))
        combo.activated.emit(combo.currentIndex())
    elif choice < 0.86:
        user.click(window.transport.slider, spot(window.transport.slider))
    else:
        skipped = {
            window.transport.gallery,
            window.transport.present,
            *(card.fill for card in (window.model, window.inspector, window.stage, window.evidence)),
        }
        user.click(rng.choice([button for button in shown(QAbstractButton) if button not in skipped]))
    while popup := QApplication.activePopupWidget():
        items = (
            [each for each in popup.actions() if each.isEnabled() and each.text()] if isinstance(popup, QMenu) else []
        )
        if items and rng.random() < 0.8:
            QTest.mouseClick(
                popup, LEFT, Qt.KeyboardModifier.NoModifier, popup.actionGeometry(rng.choice(items)).center()
            )
        popup.close()
    while dialog := QApplication.activeModalWidget():
        dialog.close()
    user.refocus()


@pytest.mark.parametrize("example", ["three-decoders", "nile", "old-faithful", "two-modes", "banana"])
def test_random_use(user, example, request):
    user.open_example(example)
    first, rng = user.document, random.Random(request.config.getoption("monkey_seed"))
    for _ in range(request.config.getoption("monkey_actions")):
        act(user, rng)
        user.window.repaint()
        assert not [problem for problem in user.controller.scene.problems if "unexpectedly" in str(problem.message)]
        assert "unexpectedly" not in user.complaint
    while user.controller.session.undo_label is not None:
        user.controller.undo()
    assert same(
        (user.document.model, user.document.data, user.document.positions), (first.model, first.data, first.positions)
    )
