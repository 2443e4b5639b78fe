"""A name is text wherever it is shown or written: never markup, a shortcut, a template, a formula or code."""

import ast
import csv
import json
import re
from dataclasses import replace
from html import unescape
from xml.etree import ElementTree

import pypdfium2
import pytest
from driver import RIGHT, words_on
from fuzzing import RAW
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QHelpEvent, QTextDocument
from PySide6.QtGui import Qt as GuiQt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QLabel,
    QMenu,
    QToolTip,
    QWidget,
)

from elboroom import engine
from elboroom.app.exporting import stills
from elboroom.engine.catalogue import algorithms_for, family_of
from elboroom.engine.exporting import python, tables
from elboroom.widgets.drawing.canvas import Canvas

MARKUP, SHORTCUT, FORMULA, CODE = "<b>qz</b>", "qy&w{n}", "=1+1", '"; import os\n'
RENAMED = {
    "hmm": {"Sunny": MARKUP, "Rainy": SHORTCUT, "walk": MARKUP, "shop": FORMULA},
    "mixture": {"Short": MARKUP, "Long": CODE, "eruption": MARKUP, "wait": SHORTCUT},
    "poisson": {"Quiet": FORMULA, "Busy": CODE, "calls": FORMULA, "visits": CODE},
    "boltzmann": {"a": MARKUP, "b": FORMULA, "h": SHORTCUT, "g": CODE},
}


def awkward(name):
    text = json.dumps(RAW[name] | {"title": MARKUP + SHORTCUT, "description": MARKUP})
    for old, new in RENAMED[name].items():
        text = text.replace(json.dumps(old), json.dumps(new))
    return engine.load(json.loads(text))


def whole(shown):
    """Had a name been interpreted, its tag or its ampersand would be gone."""
    return not re.search(r"(?<!<b>)qz|qyw|qy&&|qy&amp", shown)


def as_read(text, text_format=Qt.TextFormat.AutoText):
    if text_format == Qt.TextFormat.PlainText or (
        text_format == Qt.TextFormat.AutoText and not GuiQt.mightBeRichText(text)
    ):
        return text
    (document := QTextDocument()).setHtml(text)
    return document.toPlainText()


def without_shortcuts(text):
    return re.sub("&(.)", r"\1", text)


def in_menu(menu):
    menu.aboutToShow.emit()
    for action in menu.actions():
        yield without_shortcuts(action.text())
        if action.menu():
            yield from in_menu(action.menu())


def tooltips_over(canvas):
    for x in range(10, canvas.width(), 45):
        for y in range(10, canvas.height(), 35):
            if "q" in canvas.tooltip_at(QPoint(x, y).toPointF()):
                QApplication.sendEvent(canvas, QHelpEvent(QEvent.Type.ToolTip, QPoint(x, y), QPoint(x, y)))
                yield as_read(QToolTip.text())
                QToolTip.hideText()
                return


def on_show(root):
    # A tooltip is a child too, and showing the next one deletes it.
    widgets = [each for each in root.findChildren(QWidget) if each.windowType() != Qt.WindowType.ToolTip]
    for widget in filter(QWidget.isVisible, widgets):
        yield as_read(widget.toolTip())
        if isinstance(widget, QLabel):
            yield as_read(widget.text(), widget.textFormat())
        elif isinstance(widget, QAbstractButton) and not widget.accessibleName():
            yield without_shortcuts(widget.text())
        elif isinstance(widget, QAbstractItemView):
            model = widget.model()
            yield as_read(model.index(0, 0).data(Qt.ItemDataRole.ToolTipRole) or "")
            yield as_read(model.headerData(0, Qt.Orientation.Horizontal, Qt.ItemDataRole.ToolTipRole) or "")
        elif isinstance(widget, Canvas):
            yield "".join(words_on(widget))
            yield from tooltips_over(widget)


def require_whole(shown):
    shown = set(shown)
    assert not [each for each in shown if not whole(each)]
    assert any(MARKUP in each for each in shown)


@pytest.mark.parametrize("name", ["hmm", "mixture", "boltzmann"])
def test_in_every_view_and_menu(user, name):
    window, shown, seen = user.window, [], set()
    user.open_document(awkward(name))
    for algorithm in algorithms_for(user.document):
        user.controller.look(algorithm=algorithm, showing="")
        user.controller.seek(2)
        user.settle()
        shown += on_show(window)
        for card in window.workspace.regions.cards.values():
            for tab in set(card.offered()) - seen:
                seen.add(tab)
                card.choose(tab.key)
                user.settle()
                shown += on_show(card)
    window.model.choose("graph")
    user.click(user.editor, user.node(MARKUP), RIGHT)
    shown += in_menu(popup := QApplication.activePopupWidget())
    popup.close()
    for menu in window.menuBar().findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
        shown += in_menu(menu)
    require_whole(shown)


def test_in_captions_dialogs_complaints_and_the_gallery(user, tmp_path):
    window, lesson_session = user.window, user.window.lesson_session
    engine.save(awkward("hmm"), path := tmp_path / "qy&w.json")
    window.files.open(path)
    user.settle()
    window.capture_scene()
    scene = replace(lesson_session.scene, heading=MARKUP, caption=f"{MARKUP} {SHORTCUT} {{kl}}", chapter=SHORTCUT)
    lesson_session.revise(replace(lesson_session.lesson, title=MARKUP + SHORTCUT, scenes=(scene,)), 0)
    user.settle()
    for act in (
        lambda: None,
        lambda: window.files.preview(f"{MARKUP},{SHORTCUT}\n{MARKUP},qz?\n".replace("qz?", SHORTCUT)),
        lambda: user.controller.complain(MARKUP),
        window.open_gallery,
        lesson_session.close,
    ):
        act()
        user.settle()
        require_whole([*on_show(window), *in_menu(window.menuBar().actions()[0].menu())])
        if dialog := QApplication.activeModalWidget():
            dialog.close()


def test_in_figures(user):
    user.open_document(awkward("hmm"))
    figure = user.window.figures.figure("model")
    svg = ElementTree.fromstring(stills.file_maker(figure, "svg", 1)())
    assert not [element for element in svg.iter() if element.tag.endswith("}b")]
    require_whole([unescape(ElementTree.tostring(svg, "unicode"))])
    require_whole([pypdfium2.PdfDocument(stills.file_maker(figure, "pdf", 1)())[0].get_textpage().get_text_range()])


def test_control_characters_do_not_break_a_figure(user):
    model = user.document.model
    user.open_document(replace(user.document, model=replace(model, names=("a\0\x1bb", *model.names[1:]))))
    assert ElementTree.fromstring(stills.file_maker(user.window.figures.figure("model"), "svg", 1)()).tag.endswith(
        "svg"
    )


@pytest.mark.parametrize("name", RENAMED)
def test_in_tables_and_programs(name, tmp_path):
    document, cells = awkward(name), []
    for export in family_of(document).exchange.tables.values():
        tables.save_columns(export.columns(document), tmp_path / "a.csv")
        with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.reader(file))
        assert len(set(map(len, rows))) == 1
        cells += [cell for row in rows for cell in row]
    assert not [cell for cell in cells if cell.startswith("=")]
    assert any(document.model.names[0] in cell for cell in cells)
    for library in python.libraries_for(document):
        program = ast.parse(python.as_python(replace(document, title=CODE, description=CODE), library))
        assert "os" not in [node.name for node in ast.walk(program) if isinstance(node, ast.alias)]
