"""Unsaved work outlives its process, and only that."""

import os
import subprocess
import sys
import threading
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication

from elboroom import engine
from elboroom.app.documents import drafts
from elboroom.app.documents.autosave import Autosave
from elboroom.app.documents.drafts import Draft, Drafts
from elboroom.app.system import folders
from elboroom.engine.base.arrays import same
from elboroom.engine.catalogue import family_of
from elboroom.resources import FIRST_EXAMPLE

EDITS_AND_WAITS = """
import sys
from dataclasses import replace
from pathlib import Path
from elboroom import engine
from elboroom.app import launch
from elboroom.app.documents import autosave

def edit(files):
    window = files.parent()
    window.controller.open(engine.load(sys.argv[1]), Path(sys.argv[1]))
    window.lesson_session.capture()
    window.controller.try_out(replace(window.controller.session.document, title="Edited", seed=77))

autosave.LOOK_MS = 10
launch.WarmUp.start = lambda _: None
launch.show_document(None, edit)
"""


@pytest.fixture
def autosave(user, monkeypatch):
    """It looks only when a test says so: a new copy is made before the old one goes, which a count could catch."""
    monkeypatch.setattr("elboroom.app.documents.autosave.LOOK_MS", 2**31 - 1)
    return Autosave(user.window, folders.autosaves())


def files():
    return set(folders.autosaves().glob("*/[0-9a-f]*"))


def copies():
    return sorted(path.suffix for path in files())


def catch_up(user, autosave, condition):
    user.wait(lambda: autosave.look() or bool(condition()))


def left_behind(user, title, path=None):
    document = replace(user.document, title=title)
    dead = Drafts.fresh(folders.autosaves())
    dead.write({"document": Draft(document, title, path)})
    dead.release()
    return dead


def question():
    return box.text() if (box := QApplication.activeModalWidget()) else ""


def test_a_killed_window_gives_back_its_document_and_lesson_and_a_living_one_does_not(user, autosave, tmp_path):
    path, original = tmp_path / "mine.json", engine.load(FIRST_EXAMPLE)
    engine.save(original, path)
    with subprocess.Popen([sys.executable, "-P", "-c", EDITS_AND_WAITS, path]) as other:
        try:
            user.wait(lambda: any(folders.autosaves().glob("*/index.json")) or other.poll() is not None)
            autosave.offer_recovery()
            assert not question() and copies() == [".json", ".lesson"]
        finally:
            other.kill()
    left = files()
    autosave.offer_recovery()
    assert "“mine.json” and “Untitled lesson”" in question()
    user.answer("Open")
    assert same(user.document, replace(family_of(original).placed(original), title="Edited", seed=77))
    assert user.controller.session.modified and user.window.lesson_session.modified
    assert user.window.lesson_session.scene.snapshot.document.title == original.title
    assert files() == left
    catch_up(user, autosave, lambda: not files() & left)
    assert copies() == [".json", ".lesson"]
    user.keys("Ctrl+S")
    assert engine.load(path).title == "Edited"
    catch_up(user, autosave, lambda: copies() == [".lesson"])
    user.window.close()
    user.answer("Discard")
    assert not list(folders.autosaves().iterdir())


def test_a_change_that_waits_at_another_scene_comes_back_there(user, autosave):
    lesson_session = user.window.lesson_session
    lesson_session.open_course()
    user.settle()
    seed = user.document.seed
    user.controller.try_out(replace(user.document, seed=77))
    user.keys("PgDown")
    catch_up(user, autosave, lambda: any(folders.autosaves().glob("*/index.json")))
    autosave.stop()
    user.window.closed.disconnect(autosave._finish)
    lesson_session.adopt(None)
    Autosave(user.window, folders.autosaves()).offer_recovery()
    user.answer("Open")
    assert lesson_session.index == 1
    user.keys("PgUp")
    assert user.document.seed == 77
    user.keys("Ctrl+Z")
    assert user.document.seed == seed


def test_the_copy_is_written_on_another_thread_and_goes_when_the_edit_is_undone(user, autosave, monkeypatch):
    threads, write = set(), Drafts.write
    monkeypatch.setattr(Drafts, "write", lambda *given: threads.add(threading.current_thread()) or write(*given))
    autosave.look()
    assert not folders.autosaves().exists()
    user.controller.try_out(replace(user.document, seed=5))
    catch_up(user, autosave, copies)
    assert engine.load(next(folders.autosaves().glob("*/[0-9a-f]*"))).seed == 5
    user.keys("Ctrl+Z")
    catch_up(user, autosave, lambda: not list(folders.autosaves().iterdir()))
    assert threads and threading.main_thread() not in threads


def test_later_keeps_the_work_and_discard_goes_on_to_the_next(user, autosave):
    os.utime(left_behind(user, "older").folder, (1, 1))
    left_behind(user, "<b>newer</b>")
    autosave.offer_recovery()
    user.answer("Cancel")
    autosave.offer_recovery()
    assert "“<b>newer</b>”" in question()
    user.answer("Discard")
    assert "“older”" in question()
    user.answer("Cancel")
    user.window.close()
    assert copies() == [".json"]


def test_recovered_work_does_not_replace_a_file_that_was_saved_since(user, autosave, tmp_path):
    path = tmp_path / "mine.json"
    os.utime(left_behind(user, "stale", path).folder / drafts.INDEX, (1, 1))
    engine.save(user.document, path)
    autosave.offer_recovery()
    user.answer("Open")
    assert (user.document.title, user.controller.session.path) == ("stale", None)


def test_a_damaged_copy_is_left_for_the_user(user, autosave):
    before, (copy,) = user.document, left_behind(user, "torn").folder.glob("[0-9a-f]*")
    copy.write_text("{")
    autosave.offer_recovery()
    user.answer("Open")
    assert str(copy) in user.complaint and user.document is before
    user.window.close()
    assert copy.exists()


def test_a_failing_autosave_says_so_once_and_keeps_trying(user, autosave, home):
    complaints = []
    user.controller.complained.connect(lambda words, _: complaints.append(words))
    home.write_text("in the way")
    user.controller.try_out(replace(user.document, seed=5))
    catch_up(user, autosave, lambda: complaints)
    for _ in range(5):
        user.qtbot.wait(5)
        autosave.look()
    home.unlink()
    catch_up(user, autosave, copies)
    assert len(complaints) == 1 and complaints[0].startswith("Autosave is not working.")
