"""New, open, save, the recent files, and the question before work is lost."""

import os

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from elboroom import engine
from elboroom.engine.base.arrays import same
from elboroom.resources import EXAMPLES


def scribble(user):
    user.double_click(user.editor, QPoint(40, 40))
    assert user.window.windowTitle().startswith("•")
    return user.document


def test_a_half_drawn_model_is_saved_and_comes_back_from_the_recent_files(user):
    drawn, path = scribble(user), user.folder / "sketch.json"
    user.keys("Ctrl+S")
    user.name_file(user.folder / "sketch")
    assert user.window.windowTitle() == "sketch.json — ELBO Room"
    user.keys("Ctrl+N")
    assert not user.document.model.names
    user.menu("File", "Open recent", str(path))
    assert same(user.document, drawn)


def test_saving_takes_in_what_is_still_being_typed(user):
    user.keys("Ctrl+S")
    user.name_file(user.folder / "a.json")
    user.click(user.editor, user.node("Sunny"))
    user.type("Bright")
    user.keys("Ctrl+S")
    assert engine.load(user.folder / "a.json").model.names[0] == "Bright"


def test_the_question_before_unsaved_work_is_lost(user):
    drawn = scribble(user)
    for leave in ("Ctrl+N", "Ctrl+Q"):
        user.keys(leave)
        user.answer("Cancel")
        assert user.window.isVisible()
        assert user.document is drawn
    user.open_example("casino")
    user.answer("Save")
    user.name_file(user.folder / "kept.json")
    user.wait(lambda: user.document.title == "The dishonest casino")
    assert same(engine.load(user.folder / "kept.json"), drawn)
    scribble(user)
    user.keys("Ctrl+Q")
    user.answer("Discard")
    assert not user.window.isVisible()


def test_a_failed_open_or_save_loses_nothing(user, monkeypatch):
    path, broken = user.folder / "a.json", user.folder / "broken.json"
    user.keys("Ctrl+S")
    user.name_file(path)
    saved, drawn = path.read_bytes(), scribble(user)
    broken.write_text('{"format": 1,\n "model": }')
    user.keys("Ctrl+O")
    user.name_file(broken)
    assert "line 2, column 11" in user.complaint
    assert QApplication.activeModalWidget() is None

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    user.keys("Ctrl+Q")
    user.answer("Save")
    assert "No space left on device" in user.complaint
    assert user.window.isVisible()
    assert user.document is drawn
    assert path.read_bytes() == saved
    assert not list(user.folder.glob(".*.tmp"))


def test_a_data_file_is_one_undoable_edit(user):
    (user.folder / "days.txt").write_text("walk shop\nshop shop umbrella\n")
    user.menu("File", "Open data")
    user.name_file(user.folder / "days.txt")
    user.press_button("Use this data", QApplication.activeModalWidget())
    user.refocus()
    assert user.document.data.lengths.tolist() == [2, 3]
    user.keys("Ctrl+Z")
    assert user.document.data.lengths.tolist() == [4]


@pytest.mark.parametrize("answer", ["Yes", "No"])
def test_learned_numbers_are_not_left_out_of_a_save_unasked(user, answer):
    path, start = user.folder / "mine.json", engine.load(EXAMPLES / "em-staircase.json")
    engine.save(start, path)
    user.window.files.open(path)
    user.settle()
    user.keys("End")
    learned = user.controller.shown.model
    assert not same(learned, start.model)
    user.keys("Ctrl+N")
    user.answer("Save")
    user.answer(answer)
    user.wait(lambda: not user.document.model.names)
    assert same(engine.load(path).model, learned if answer == "Yes" else start.model)


def test_what_an_example_learns_is_asked_about_too(user):
    user.open_example("em-staircase")
    user.keys("End", "Ctrl+N")
    user.answer("Discard")
    assert not user.document.model.names
