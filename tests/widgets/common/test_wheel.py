"""Inertia, a sideways swipe and a scroll that passes over something never change a value."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QSlider

PHASE = Qt.ScrollPhase
BEGIN, UPDATE, MOMENTUM, NONE = PHASE.ScrollBegin, PHASE.ScrollUpdate, PHASE.ScrollMomentum, PHASE.NoScrollPhase


def send(user, widget, at, phase, x, y, ms=0):
    at, turn = QPointF(at), QPoint(x, y)
    buttons, modifiers = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    event = QWheelEvent(at, widget.mapToGlobal(at), turn / 2, turn, buttons, modifiers, phase, False)
    event.setTimestamp(ms)
    QApplication.sendEvent(widget, event)
    user.settle()


def on_link(user, *events):
    for event in events:
        send(user, user.editor, user.link("Sunny", "Cloudy"), *event)


@pytest.fixture
def selected(user):
    user.click(user.editor, user.link("Sunny", "Cloudy"))
    return user.document


@pytest.mark.parametrize(
    "events",
    [
        [(MOMENTUM, 0, -120)] * 3,
        [(BEGIN, 0, 0), (UPDATE, 0, -20), (MOMENTUM, 0, -240), (MOMENTUM, 0, -120), (PHASE.ScrollEnd, 0, 0)],
        [(BEGIN, 0, 0), *[(UPDATE, -200, -70)] * 3],
        [(NONE, -120, 0)],
        [(NONE, 0, -50, 0), (NONE, 0, -120, 16), (NONE, 0, -90, 32)],
    ],
    ids=["inertia", "a flick", "a sideways swipe", "a tilted wheel", "a trackpad with no phases"],
)
def test_only_a_deliberate_scroll_changes_a_link(user, selected, events):
    on_link(user, *events)
    assert user.document is selected


@pytest.mark.parametrize("phase", [UPDATE, NONE])
def test_a_scroll_that_began_elsewhere_zooms_even_over_the_link(user, selected, phase):
    scale = user.editor.scale
    if phase == UPDATE:
        send(user, user.editor, QPoint(8, 8), BEGIN, 0, 0)
    send(user, user.editor, QPoint(8, 8), phase, 0, -120)
    on_link(user, (phase, 0, -120, 50))
    assert user.document is selected
    assert user.editor.scale < scale


def test_fingers_on_the_link_and_a_wheel_after_a_pause_do_change_it(user, selected):
    on_link(user, (BEGIN, 0, 0), *[(UPDATE, 3, -40)] * 3, (MOMENTUM, 0, -600))
    assert user.document.model.transition[0, 1] == 0.35
    on_link(user, (NONE, 0, -120, 5000))
    assert user.document.model.transition[0, 1] == 0.3


def test_no_slider_spin_box_or_combo_box_takes_a_scroll(user):
    user.open_example("two-modes")
    user.run("Gibbs")
    user.keys("Ctrl+Shift+E")
    for kind, value in (QSlider, "value"), (QAbstractSpinBox, "value"), (QComboBox, "currentIndex"):
        controls = user.window.findChildren(kind)
        assert controls
        for control in controls:
            before = control.property(value)
            for turn in (120, -240):
                send(user, control, control.rect().center(), NONE, 0, turn)
                assert control.property(value) == before, control.accessibleName()
