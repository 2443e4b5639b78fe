"""Presentation mode, text size, languages, and working without a mouse."""

import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest
from driver import words_on
from PySide6.QtCore import QLocale, QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QImage, QPainter
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from elboroom.app.system import languages
from elboroom.app.window.appearance import LEAST_WINDOW
from elboroom.engine.catalogue import algorithms_for, entry_for
from elboroom.widgets.drawing import theme


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768)])
def test_every_scene_fits_the_projector(user, size):
    window = user.window
    window.lesson_session.open_course()
    window.appearance.present(QSize(*size))
    user.settle()
    window.resize(*size)
    user.settle()
    assert theme.zoom() > 1.15
    assert not window.menuBar().isVisible()
    for _ in window.lesson_session.lesson.scenes:
        assert window.size() == QSize(*size)
        for button in window.workspace.findChildren(QAbstractButton):
            assert not button.isVisible() or button.width() >= button.sizeHint().width(), button.text()
        user.keys("PgDown")


def test_presenting_keeps_the_run_and_the_model_stays_live(user):
    window = user.window
    user.keys("Home", *["Right"] * 9, "F5")
    assert window.isFullScreen()
    assert not window.inspector.isVisible()
    assert "0.009408" in user.formula
    user.keys("Ctrl+]", "Ctrl+]", "Ctrl+D")
    assert (theme.zoom() > 1, theme.colours()) == (True, theme.THEMES["dark"])
    user.click(user.editor, QPointF(user.link("Sunny", "Cloudy")) * theme.zoom())
    user.type("0.25\n")
    assert user.document.model.transition[0, 1] == 0.25
    user.keys("Esc", "Esc")
    assert (window.isFullScreen(), window.inspector.isVisible(), theme.zoom()) == (False, True, 1)


def test_larger_text_stops_where_the_window_would_leave_the_screen(user):
    window = user.window
    user.open_example("em-staircase")
    window.appearance.present(QSize(1280, 720))
    user.keys(*["Ctrl+]"] * 6)
    assert theme.zoom() > 1.4
    assert window.minimumSizeHint().boundedTo(QSize(1280, 720)) == window.minimumSizeHint()
    window.appearance.present(None)
    user.settle()
    assert window.minimumSizeHint().boundedTo(LEAST_WINDOW) == window.minimumSizeHint()


def test_every_phrase_is_translated():
    tool = Path(__file__).parents[2] / ".ci" / "translations"
    checked = subprocess.run([sys.executable, tool, "--check"], capture_output=True, encoding="utf-8")
    assert (checked.returncode, checked.stderr) == (0, "")


@pytest.mark.parametrize(("locale", "language"), [("zh_CN", "zh"), ("de_DE", "en"), ("en_GB", "en")])
def test_the_language_follows_the_system(monkeypatch, locale, language):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(locale))
    assert languages.system_language() == language


def test_switching_language_translates_what_is_bundled_and_leaves_the_users_own(user):
    user.menu("View", "Language", "简体中文")
    user.refocus()
    assert user.window.menuBar().actions()[0].text() == "文件(&F)"
    assert "Sunny" not in user.document.model.names
    assert "−4.206" in user.evidence
    user.fill(user.window.transport.title, "Start\n")
    mine = user.document
    user.window.appearance.set_language("en")
    user.refocus()
    assert user.document is mine
    assert user.window.menuBar().actions()[0].text() == "&File"


def test_a_model_is_drawn_linked_and_run_with_keys_alone(user):
    user.keys("Ctrl+N")
    for _ in range(2):
        user.keys("Alt+M")
        user.pick("Add")
    user.editor.setFocus()
    user.keys("Alt+Right")
    QApplication.sendEvent(user.editor, QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, QPoint(), QPoint()))
    user.pick("Link to", user.document.model.names[1])
    assert user.document.model.transition[0, 1] > 0
    user.keys("F6", "F6", "Ctrl+Tab")
    assert user.window.stage.tab.key == "paths"
    user.window.transport.experiments.setFocus()
    user.keys("Return")
    assert user.controller.scene.viewing.experimenting


def test_q_moves_by_keys_on_the_landscape(user):
    user.open_example("two-modes")
    user.run("Q by hand")
    user.tab(user.window.stage, "landscape").setFocus()
    user.keys("Alt+Right", "Alt+Right", "Alt+Down")
    assert user.frame.spotlight.levels[2:4] == pytest.approx([0.6, 0.45])


@pytest.mark.parametrize("example", ["nile", "digits", "banana"])
def test_whatever_takes_the_keyboard_has_a_name(user, example):
    user.open_example(example)
    for card in user.window.workspace.regions.cards.values():
        for key in list(card.tabs.buttons):
            user.tab(card, key)
            for widget in user.window.findChildren(QWidget):
                if widget.isVisible() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
                    assert widget.accessibleName() or len(getattr(widget, "text", str)()) > 1, widget


def test_the_sheet_lists_the_menus_keys(user):
    user.keys("F1")
    (sheet,) = [each for each in QApplication.topLevelWidgets() if each.isVisible() and each is not user.window]
    assert {"Next scene", "PgDown", "Play or pause", "Space"} <= {each.text() for each in sheet.findChildren(QLabel)}
    sheet.close()


def test_an_audience_sees_no_hints_about_the_mouse(user):
    assert any("Double-click" in words for words in words_on(user.editor))
    user.keys("F5")
    user.move(user.window.transport)
    assert not any("Double-click" in words for words in words_on(user.editor))
    user.move(user.editor, QPoint(3, 3))
    assert any("Double-click" in words for words in words_on(user.editor))


@pytest.mark.parametrize("presenting", [False, True])
def test_the_settings_are_one_click_away_on_a_small_screen(user, presenting):
    window = user.window
    window.resize(1280, 720)
    assert window.transport.settings.isEnabled() == entry_for(user.document).adjustable
    user.open_example("two-modes")
    user.run("Gibbs")
    user.tab(window.inspector, "data")
    user.keys(*["F5"] * presenting)
    user.click(window.transport.settings)
    fields = window.inspector.page.settings.fields
    user.wait(fields["chains"].hasFocus)
    assert all(field.visibleRegion().boundingRect() == field.rect() for field in fields.values())
    assert all(tab.width() >= tab.sizeHint().width() for tab in window.inspector.tabs.buttons.values())
    user.type("2\n")
    assert user.document.settings["gibbs"]["chains"] == 2


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (1366, 768), (1920, 1080)])
def test_a_scene_captured_with_every_panel_still_has_room_for_its_trellis(user, size):
    window = user.window
    window.lesson_session.capture()
    window.appearance.present(QSize(*size))
    user.settle()
    window.resize(*size)
    user.settle()
    assert window.size() == QSize(*size) and window.inspector.isVisible()
    assert window.stage.view.grid().row > 25 and "0.00527" in user.stage


@pytest.mark.parametrize("example", ["three-decoders", "old-faithful", "two-modes", "digits", "banana"])
def test_every_view_can_be_drawn_with_no_room_at_all(user, example):
    user.open_example(example)
    image, drawn = QImage(400, 400, QImage.Format.Format_RGB32), 0
    for algorithm in algorithms_for(user.document):
        user.controller.look(algorithm=algorithm, showing="")
        user.controller.seek(3)
        for card in user.window.workspace.regions.cards.values():
            for tab in card.offered():
                card.choose(tab.key)
                user.settle()
                with QPainter(image) as painter:
                    for width, height in product((1, 70, 400), (1, 32, 75, 130)):
                        card.draw(painter, QRectF(0, 0, width, height))
                        drawn += 1
    assert drawn > 100
