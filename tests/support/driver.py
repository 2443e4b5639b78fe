"""Drives the real window with mouse and key events, and reads the words that it paints."""

import re
from xml.etree import ElementTree

from PySide6.QtCore import QBuffer, QEvent, QPoint, QPointF, QSettings, Qt
from PySide6.QtGui import QContextMenuEvent, QKeySequence, QPainter, QWheelEvent
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit, QMenu, QMessageBox

from elboroom.app.exporting import stills
from elboroom.app.window.main_window import Window
from elboroom.resources import EXAMPLES
from elboroom.widgets.drawing.painting import unzoomed
from elboroom.widgets.panels.figure import Figure

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN = Qt.KeyboardModifier.NoModifier
LAYOUT_DEPTH = 8
PATIENCE_MS = 120_000  # the first test of a run waits for the kernels to compile


def as_svg(view):
    """Views draw on any painter; this one keeps their words as text."""
    if isinstance(view, Figure):
        return stills.as_svg(view)
    buffer, generator = QBuffer(), QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setSize(view.size())
    generator.setResolution(view.logicalDpiX())
    with QPainter(generator) as painter:
        view.draw(painter, unzoomed(view.rect()))
    return bytes(buffer.data())


def words_on(view):
    texts = ElementTree.fromstring(as_svg(view)).iter("{http://www.w3.org/2000/svg}text")
    return [text.text or "" for text in texts]


def reading(view):
    """A view of running text, as one string."""
    return re.sub(r"\s+", " ", "".join(words_on(view))).strip()


class User:
    def __init__(self, qtbot, application, folder):
        self.qtbot, self.folder = qtbot, folder
        settings = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat)
        settings.setValue("language", "en")  # whatever the machine speaks
        self.window, self._left = Window(None, settings), False
        self.controller = self.window.controller
        self.window.resize(1440, 900)
        self.window.show()
        self.window.activateWindow()
        qtbot.waitUntil(self.window.isActiveWindow)
        self.settle()

    def leave(self):
        if self._left:
            return
        self._left = True
        while popup := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            popup.close()
        self.window.close_without_asking()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    # Looking

    @property
    def document(self):
        return self.controller.session.document

    @property
    def frame(self):
        return self.controller.scene.frame

    @property
    def editor(self):
        return self.window.model.editor

    @property
    def evidence(self):
        return reading(self.window.evidence.headline)

    @property
    def formula(self):
        return reading(self.window.stage.formula)

    @property
    def stage(self):
        return words_on(self.window.stage.view)

    @property
    def complaint(self):
        return self.window.toast.text() if self.window.toast.isVisible() else ""

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)  # it would take None for success

    def settle(self):
        controller = self.controller
        QApplication.processEvents()
        self.wait(lambda: not controller.jobs.running and (controller.playback.settled or controller.playback.playing))
        QApplication.processEvents()
        for _ in range(LAYOUT_DEPTH):  # a frame may have come in that very turn
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    # The mouse. Events enter at the window, so they reach whatever really lies at that spot.

    def _spot(self, widget, at):
        at = widget.rect().center() if at is None else at.toPoint() if isinstance(at, QPointF) else at
        return widget.window().windowHandle(), widget.mapTo(widget.window(), at)

    def move(self, widget, at=None):
        QTest.mouseMove(*self._spot(widget, at))

    def click(self, widget, at=None, button=LEFT, modifier=PLAIN):
        assert widget.isVisible()
        handle, spot = self._spot(widget, at)
        QTest.mouseClick(handle, button, modifier, spot)
        self.settle()

    def double_click(self, widget, at=None, modifier=PLAIN):
        handle, spot = self._spot(widget, at)
        QTest.mouseDClick(handle, LEFT, modifier, spot)
        self.settle()

    def drag(self, widget, *points, button=LEFT):
        (handle, first), *rest = (self._spot(widget, point) for point in points)
        QTest.mousePress(handle, button, PLAIN, first)
        for _, spot in rest:
            QTest.mouseMove(handle, spot)
        QTest.mouseRelease(handle, button, PLAIN, rest[-1][1])
        self.settle()

    def scroll(self, widget, at, notches, modifier=PLAIN):
        at = QPointF(at)
        turn, none = QPoint(0, 120 * notches), Qt.MouseButton.NoButton
        event = QWheelEvent(
            at, widget.mapToGlobal(at), QPoint(), turn, none, modifier, Qt.ScrollPhase.NoScrollPhase, False
        )
        QApplication.sendEvent(widget, event)
        self.settle()

    def right_click(self, widget, at):
        """The window system, not Qt, turns a right click into a request for a menu."""
        at = at.toPoint() if isinstance(at, QPointF) else at
        QApplication.sendEvent(widget, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, widget.mapToGlobal(at)))

    def press_button(self, words, within=None):
        buttons = (within or self.window).findChildren(QAbstractButton)
        (button,) = [each for each in buttons if each.isVisible() and each.text().startswith(words)]
        self.scroll_to(button)
        self.click(button)

    def scroll_to(self, widget):
        area = widget.parent()
        while area and not hasattr(area, "ensureWidgetVisible"):
            area = area.parent()
        if area:
            area.ensureWidgetVisible(widget, 0, 4)

    def pick(self, *path):
        """Clicks through the menu that is open."""
        menu = QApplication.activePopupWidget()
        for words in path:
            assert isinstance(menu, QMenu)
            action = next(each for each in menu.actions() if each.text().strip().startswith(words) and each.isEnabled())
            QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())
            if menu := action.menu():
                self.wait(menu.isVisible)
        self.refocus()

    def refocus(self):
        if not QApplication.activeModalWidget() and not QApplication.activePopupWidget():
            self.window.activateWindow()
            self.wait(
                lambda: (
                    self.window.isActiveWindow()
                    or not self.window.isVisible()
                    or bool(QApplication.activeModalWidget())
                )
            )
        if self.window.isVisible():
            self.settle()

    def menu(self, title, *path):
        bar = self.window.menuBar()
        action = next(each for each in bar.actions() if each.text().replace("&", "") == title)
        QTest.mouseClick(bar, LEFT, PLAIN, bar.actionGeometry(action).center())
        self.pick(*path)

    def choose(self, combo, words):
        self.scroll_to(combo)
        self.click(combo)
        view = combo.view()
        view.setCurrentIndex(view.model().index(combo.findText(words, Qt.MatchFlag.MatchStartsWith), 0))
        QTest.keyClick(view, Qt.Key.Key_Return)
        self.refocus()

    def run(self, algorithm):
        self.choose(self.window.transport.algorithm, algorithm)

    def tab(self, panel, key):
        self.click(panel.tabs.buttons[key])
        return getattr(panel, "page", None) or panel.view

    def give_role(self, table, section, words):
        header = table.header
        self.click(header.viewport(), QPoint(header.sectionViewportPosition(section) + 9, 9))
        self.pick(words)

    def words_in(self, panel, key):
        return words_on(self.tab(panel, key))

    def look_at_every_tab(self):
        """Each must paint on screen and in a figure. An error in either fails the test."""
        for panel in self.window.workspace.regions.cards.values():
            for tab in panel.offered():
                panel.choose(tab.key)
                self.settle()
                assert panel.tab is tab
                panel.grab()
                assert words_on(self.window.figures.figure(panel.region))

    # Keys

    def keys(self, *names):
        for name in names:
            QTest.keySequence(self.window.windowHandle(), QKeySequence(name))
            if self.window.isVisible():
                self.settle()

    def type(self, text):
        """A line break is Enter."""
        for character in text:
            special = {"\n": Qt.Key.Key_Return, "\t": Qt.Key.Key_Tab}
            QTest.keyClick(self.window.windowHandle(), special.get(character, character))
            QApplication.processEvents()  # Qt commits a table's editor from its queue
        self.settle()

    def fill(self, field, text):
        self.scroll_to(field)
        self.click(field, QPoint(field.width() - 12, 10))
        self.keys("Ctrl+A")
        self.type(text)

    # Dialogs

    def answer(self, button):
        self.wait(lambda: isinstance(QApplication.activeModalWidget(), QMessageBox))
        QTest.mouseClick(QApplication.activeModalWidget().button(getattr(QMessageBox.StandardButton, button)), LEFT)
        self.refocus()

    def name_file(self, path):
        self.wait(lambda: isinstance(QApplication.activeModalWidget(), QFileDialog))
        dialog = QApplication.activeModalWidget()
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.refocus()

    def open_example(self, name):
        self.window.files.open(EXAMPLES / f"{name}.json")
        self.settle()

    def open_document(self, document):
        self.controller.open(document)
        self.settle()

    # The graph and the tables

    def node(self, name):
        return self.editor.to_view(self.editor.centre_of(self.document.model.names.index(name)))

    def rim(self, name, direction=1):
        return self.editor.to_view(self.editor.centre_of(self.document.model.names.index(name)) + 36 * direction)

    def link(self, a, b):
        ends = tuple(map(self.document.model.names.index, (a, b)))
        wires = self.editor.drawing.shapes.wires
        backwards = not self.editor.drawing.graph.directed
        return self.editor.to_view(
            next(w.label_at for w in wires if w.ends == ends or (backwards and w.ends == ends[::-1]))
        )

    def draw_link(self, a, b):
        self.drag(self.editor, self.rim(a), self.rim(a, 2), self.node(b))

    def cell(self, key, row, column):
        """A table's viewport, and the middle of one of its cells."""
        table = self.window.inspector.page.tables[key]
        self.scroll_to(table)
        return table.viewport(), table.visualRect(table.cells.index(row, column)).center()
