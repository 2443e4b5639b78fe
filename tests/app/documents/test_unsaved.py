"""Whatever is on screen and in no file counts as unsaved, and a save destroys nothing that it was not meant to."""

from dataclasses import replace

import pytest
from driver import User
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from elboroom import engine
from elboroom.app.documents.autosave import Autosave
from elboroom.app.system import folders
from elboroom.engine.base.arrays import same
from elboroom.engine.exporting.arrays import save_arrays
from elboroom.engine.lessons.format import load_lesson, save_lesson
from elboroom.resources import EXAMPLES
from elboroom.widgets.common.controls import InPlaceEditor


def question():
    return box.text() if (box := QApplication.activeModalWidget()) else ""


def scribble(user):
    user.double_click(user.editor, QPoint(40, 40))
    user.keys("Esc")
    return user.document


def assert_leaving_asks(user):
    shown = user.controller.shown
    assert user.window.windowTitle().startswith("•")
    for leave in ("Ctrl+N", "Ctrl+Q"):
        user.keys(leave)
        user.answer("Cancel")
    assert same(user.controller.shown, shown)


def capture(user):
    user.window.menus.actions["capture"].trigger()
    user.window.lesson_editor.close()
    user.refocus()


def course(user, heading=None):
    user.menu("Lessons", "Start the course")
    lesson_session = user.window.lesson_session
    if heading:
        lesson_session.go([scene.heading for scene in lesson_session.lesson.scenes].index(heading))
        user.keys("Home")
    return lesson_session


def open_own(user, example="three-decoders"):
    engine.save(engine.load(EXAMPLES / f"{example}.json"), path := user.folder / "mine.json")
    user.window.files.open(path)
    user.settle()
    return path


def learn(user):
    user.open_example("em-staircase")
    user.keys("End")
    assert not same(user.controller.shown.model, user.document.model)
    return user.controller.shown.model


def test_a_drawing_captured_in_a_lesson_that_is_discarded_is_unsaved_again(user):
    lesson_session = course(user)
    user.keys("Ctrl+N")
    scribble(user)
    capture(user)
    assert (len(lesson_session.lesson.scenes), lesson_session.is_course) == (1, False)
    user.menu("Lessons", "Close the lesson")
    user.answer("Discard")
    assert_leaving_asks(user)


@pytest.mark.parametrize(("button", "in_course"), [("delete", False), ("undo", False), ("undo", True)])
def test_so_is_one_whose_scene_is_taken_away(user, button, in_course):
    if in_course:
        course(user)
    drawn = scribble(user)
    user.keys("Ctrl+T")
    user.click(user.window.lesson_editor.buttons[button])
    if in_course:
        user.answer("Cancel")
    user.window.lesson_editor.close()
    user.refocus()
    assert user.document is drawn
    assert_leaving_asks(user)


def test_opening_a_file_under_an_open_field_does_not_crash(user):
    user.open_example("nile")
    view = user.window.stage.view
    user.click(view, view.grid().observation(50).center())
    assert isinstance(QApplication.focusWidget(), InPlaceEditor)
    del view  # so that only the field refers to it
    user.open_example("casino")
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not user.window.findChildren(InPlaceEditor)


def test_paging_through_the_course_and_looking_at_examples_asks_nothing(user):
    lesson_session = course(user, "The E-step makes the bound touch")
    user.keys("PgDown", "PgDown", "PgDown", "PgUp")
    assert not lesson_session.at_stake
    user.menu("Lessons", "Close the lesson")
    for name in ("em-staircase", "casino"):
        user.open_example(name)
        assert not question()
    user.keys("Home", "Right", "End", "Ctrl+Q")
    assert not user.window.isVisible()


def test_changes_to_a_scene_come_back_after_reset_and_after_deleting_it(user):
    lesson_session = course(user)
    drawn = scribble(user)
    user.keys("Ctrl+R")
    assert not same(user.document, drawn)
    user.keys("Ctrl+Z", "Ctrl+L")
    assert same(user.document, drawn)
    for button in ("delete", "undo"):
        user.click(user.window.lesson_editor.buttons[button])
    assert lesson_session.on_stage and same(user.document, drawn)


def test_a_layout_and_a_title_that_wait_at_a_scene_are_saved_with_the_lesson(user):
    course(user)
    user.drag(user.editor, user.node("Sunny"), user.node("Sunny").toPoint() + QPoint(30, 30))
    user.fill(user.window.transport.title, "Mine\n")
    moved = user.document
    user.keys("PgDown", "Ctrl+Q")
    user.answer("Save")
    user.name_file(user.folder / "a.lesson")
    user.wait(lambda: not user.window.isVisible())
    saved = load_lesson(user.folder / "a.lesson").scenes[0].snapshot.document
    assert same((saved.title, saved.positions), ("Mine", moved.positions))


def test_a_learned_model_is_unsaved_even_after_its_start_is_saved(user):
    learn(user)
    assert_leaving_asks(user)
    user.keys("Ctrl+S")
    user.answer("No")
    user.name_file(user.folder / "start.json")
    assert_leaving_asks(user)


def test_undo_leads_back_to_a_learned_model_from_another_algorithm_and_from_a_setting(user):
    learned = learn(user)
    user.run("Viterbi")
    user.keys("Ctrl+Z")
    assert same(user.controller.shown.model, learned)
    user.keys("Ctrl+Y")
    assert user.document.algorithm == "viterbi"
    user.keys("Ctrl+Z")
    user.controller.try_out(replace(user.document, seed=9))
    user.settle()
    assert not same(user.controller.shown.model, learned)
    user.keys("Ctrl+Z")
    assert same(user.controller.shown.model, learned)


def test_what_is_learned_beyond_a_scene_waits_there(user):
    lesson_session = course(user, "The E-step makes the bound touch")
    user.keys("End")
    learned = user.controller.shown.model
    user.keys("PgDown")
    assert lesson_session.at_stake and not question()
    user.keys("PgUp")
    assert same(user.controller.shown.model, learned)


def test_a_learned_model_is_autosaved_with_its_start(user, monkeypatch):
    monkeypatch.setattr("elboroom.app.documents.autosave.LOOK_MS", 2**31 - 1)
    learned, start = learn(user), user.document.model
    autosave = Autosave(user.window, folders.autosaves())
    user.wait(lambda: autosave.look() or any(folders.autosaves().glob("*/index.json")))
    autosave.stop()
    user.window.closed.disconnect(autosave._finish)
    user.keys("Home")
    Autosave(user.window, folders.autosaves()).offer_recovery()
    user.answer("Open")
    assert same(user.document.model, learned)
    user.keys("Ctrl+Z")
    assert same(user.document.model, start)


def test_the_second_of_two_windows_on_one_file_saves_a_copy_by_default(user, qtbot, qapp):
    path, other = open_own(user), User(qtbot, qapp, user.folder)
    try:
        other.window.files.open(path)
        other.settle()
        other.fill(other.window.transport.title, "Theirs\n")
        other.keys("Ctrl+S")
    finally:
        other.leave()
    user.refocus()
    drawn = scribble(user)
    user.keys("Ctrl+S")
    assert "has changed “mine.json”" in question()
    user.answer("Cancel")
    user.keys("Ctrl+S")
    QTest.keyClick(QApplication.activeModalWidget(), Qt.Key.Key_Return)
    user.wait(lambda: hasattr(QApplication.activeModalWidget(), "selectedFiles"))
    QApplication.activeModalWidget().accept()
    user.refocus()
    assert engine.load(path).title == "Theirs"
    assert same(engine.load(user.folder / "mine-copy.json"), drawn)


@pytest.mark.parametrize("how", ["rewritten", "replaced", "deleted"])
def test_a_document_whose_file_changes_is_unsaved_and_overwrites_only_when_told(user, how):
    path = open_own(user)
    if how == "rewritten":
        path.write_text(path.read_text() + "\n")
    elif how == "replaced":
        engine.save(replace(user.document, seed=3), path)
    else:
        path.unlink()
    user.keys("Ctrl+N")
    user.answer("Save")
    assert ("moved or deleted" if how == "deleted" else "has changed") in question()
    user.answer("Cancel")
    user.keys("Ctrl+S")
    user.answer("Discard")
    assert same(engine.load(path), user.document)
    user.keys("Ctrl+S", "Ctrl+S", "Ctrl+N")
    assert not question() and not user.document.model.names


def test_a_lesson_that_changed_on_disk_is_not_overwritten(user):
    capture(user)
    user.menu("Lessons", "Save lesson")
    user.name_file(path := user.folder / "a.lesson")
    save_lesson(replace(load_lesson(path), title="Theirs"), path)
    user.menu("Lessons", "Close the lesson")
    user.answer("Save")
    assert "has changed “a.lesson”" in question()
    user.answer("Save")
    user.name_file(user.folder / "b.lesson")
    assert user.window.lesson_session.lesson is None
    assert [load_lesson(user.folder / name).title for name in ("a.lesson", "b.lesson")] == ["Theirs", ""]


def test_a_figure_does_not_replace_a_file_whose_ending_was_added_after_the_dialog(user):
    (path := user.folder / "plot.v2.png").write_text("mine")
    user.keys("Ctrl+Shift+E")
    user.press_button("Export", QApplication.activeModalWidget())
    user.name_file(user.folder / "plot.v2")
    assert path.read_text() == "mine"
    assert "already exists" in user.complaint


def test_no_export_or_save_as_destroys_the_data_or_another_tools_model(user):
    model, data, foreign = (user.folder / name for name in ("model.npz", "days.csv", "theirs.json"))
    save_arrays(user.document, model)
    data.write_text("walk\nshop\nshop\n")
    foreign.write_text('{"weights": [1, 2]}')
    before = [path.read_bytes() for path in (model, data, foreign)]
    user.window.files.open_all([model, data])
    user.settle()
    for path, menu in [
        (model, ("File", "Export numbers", "Model as")),
        (data, ("File", "Export numbers", "Curves")),
        (foreign, ("File", "Export numbers", "Curves")),
        *((path, ("File", "Save as")) for path in (model, data, foreign)),
    ]:
        user.window.toast.hide()
        user.menu(*menu)
        QApplication.activeModalWidget().setOption(QFileDialog.Option.DontConfirmOverwrite)  # as if told to replace
        user.name_file(path)
        assert "would destroy it" in user.complaint
    assert [path.read_bytes() for path in (model, data, foreign)] == before
