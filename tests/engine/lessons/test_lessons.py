"""The course, and lessons of one's own, in the real window."""

import json
import math
import re
from dataclasses import replace

import pytest
from driver import words_on
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from elboroom import engine
from elboroom.engine.base.arrays import same
from elboroom.engine.base.messages import share
from elboroom.engine.lessons.figures import filled, prepare
from elboroom.engine.lessons.format import load_lesson, save_lesson
from elboroom.engine.lessons.snapshots import FAR
from elboroom.resources import COURSE

CHINESE = re.compile("[一-鿿]")
ENGLISH_WORDS = re.compile(r"\b(?!log|max|exp|argmax)[a-z]{4,}\b")


def start_course(user, index=0):
    user.window.lesson_session.open_course(index)
    user.settle()
    return user.window.lesson_session


def editor_of(user):
    editor = user.window.lesson_editor
    editor.activateWindow()
    user.wait(editor.isActiveWindow)
    return editor


def type_into(user, field, words):
    field.setFocus()
    field.selectAll()
    user.qtbot.keyClicks(field, words)
    user.settle()


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_scene_plays(user, language):
    window, playback = user.window, user.controller.playback
    window.appearance.set_language(language)
    user.refocus()
    arrived_playing = {}  # noted at once, since on a busy machine a scene can be over before the test looks
    window.lesson_session.changed.connect(
        lambda: arrived_playing.setdefault(window.lesson_session.scene, playback.playing)
    )
    lesson_session = start_course(user)
    assert [lesson_scene.chapter[:2] for lesson_scene in lesson_session.lesson.scenes if lesson_scene.chapter] == [
        f"{n}." for n in range(1, 9)
    ]
    for index, lesson_scene in enumerate(lesson_session.lesson.scenes):
        assert (lesson_session.index, arrived_playing[lesson_scene]) == (index, lesson_scene.plays_from is not None)
        playback.set_speed(float("inf"))
        user.wait(lambda: playback.settled and not playback.playing)
        user.settle()
        assert user.frame.cursor == (
            playback.current.end if lesson_scene.snapshot.cursor == FAR else lesson_scene.snapshot.cursor
        )
        assert len(user.controller.scene.pins) == len(lesson_scene.pins)
        assert not re.search("[{}…]|(?<![a-z])–", lesson_session.caption.words), lesson_session.caption
        cards = window.workspace.regions.cards
        assert {name for name, card in cards.items() if card.isVisible()} == set(lesson_scene.viewing.regions)
        assert all(cards[name].tab.key == key for name, key in lesson_scene.viewing.tabs.items())
        figure = window.figures.figure("scene")
        words = " ".join(words_on(figure))
        assert "Working it out" not in words
        assert bool(CHINESE.search(lesson_session.caption.heading)) == (language == "zh")
        assert language == "en" or not ENGLISH_WORDS.findall(words)
        user.keys("PgDown")
    user.keys("PgUp")
    assert lesson_session.index == len(lesson_session.lesson.scenes) - 2
    assert not lesson_session.at_stake and not user.controller.unsaved  # so a student who only watches is asked nothing


def test_the_numbers_in_a_caption_are_the_engines():
    scenes = {lesson_scene.heading: lesson_scene for lesson_scene in load_lesson(COURSE).scenes}

    def caption(lesson_scene):
        return filled(lesson_scene.caption, prepare(lesson_scene).figures)

    assert "Sunny Sunny Sunny Sunny, which holds only 0.8%" in caption(scenes["Greed is quick, and wrong"])
    assert "from 2.294 to 0.692" in caption(scenes["Mean field: the best product"])
    decoding = scenes["Decoding: what most probably happened?"]
    assert "Sunny Cloudy Rainy Rainy. It holds 35.4%" in caption(decoding)
    other = replace(decoding.snapshot, document=engine.with_data(decoding.snapshot.document, [["shop"]]))
    assert caption(replace(decoding, snapshot=other, caption="{evidence} {nonsense} {")) == "0.17 {nonsense} {"


def test_a_question_from_the_room_can_be_tried_and_the_scene_reset(user):
    lesson_session = start_course(user, 2)
    first = user.evidence
    user.click(user.editor, user.link("Sunny", "Cloudy"))
    user.type("0.1\n")
    tried = user.evidence
    assert tried != first
    assert "Sunny Cloudy Rainy Rainy. It holds 35.4%" not in lesson_session.caption.words
    assert f"holds {share(math.exp(-user.frame.reading.evidence.kl))}" in lesson_session.caption.words
    user.keys("PgDown", "PgUp")
    assert (QApplication.activeModalWidget(), lesson_session.index, user.evidence) == (None, 2, tried)
    user.press_button("Reset")
    assert (user.evidence, user.controller.session.modified) == (first, False)
    assert "It holds 35.4%" in lesson_session.caption.words


def test_changes_left_behind_at_another_scene_are_asked_about(user, tmp_path):
    start_course(user, 2)
    user.click(user.editor, user.link("Sunny", "Cloudy"))
    user.type("0.1\n")
    user.keys("PgDown")
    user.window.close()
    user.answer("Save")
    user.name_file(tmp_path / "changed.lesson")
    user.wait(lambda: not user.window.isVisible())
    assert load_lesson(tmp_path / "changed.lesson").scenes[2].snapshot.document.model.transition[0, 1] == 0.1


def test_a_lesson_does_not_take_the_place_of_unsaved_work(user):
    user.press_button("Randomise")
    mine = user.document
    user.menu("Lessons", "Start the course")
    user.answer("Cancel")
    assert (user.document, user.window.lesson_session.lesson) == (mine, None)


def test_capturing_captioning_reordering_and_saving(user, tmp_path):
    window, lesson_session = user.window, user.window.lesson_session
    user.open_example("two-modes")
    user.run("Mean field")
    user.keys("End")
    user.press_button("Pin run")
    user.run("Q by hand")
    view = user.tab(window.stage, "landscape")
    user.drag(view, QPoint(200, 150), QPoint(260, 120))
    by_hand = user.evidence
    user.keys("Ctrl+T")
    editor = editor_of(user)
    type_into(user, editor.heading, "<b>Mine</b>")
    type_into(user, editor.caption, "KL is {kl}, not {pin1.kl}.")
    user.click(editor.parts["inspector"], QPoint(8, 10))
    assert lesson_session.caption[:2] == ("<b>Mine</b>", f"KL is {by_hand.split()[-1]}, not 0.692.")
    assert not window.inspector.isVisible()
    user.open_example("nile")
    assert not window.workspace.captions.isVisible()
    user.press_button("Capture a new scene", editor)
    user.click(editor.buttons["up"])
    user.press_button("Delete", editor)
    user.press_button("Undo", editor)
    assert [lesson_scene.heading for lesson_scene in lesson_session.lesson.scenes] == [
        "The Nile, 1871–1970",
        "<b>Mine</b>",
    ]
    window.close()
    user.answer("Save")
    user.name_file(tmp_path / "mine.lesson")
    user.wait(lambda: not window.isVisible())
    saved = load_lesson(tmp_path / "mine.lesson")
    assert same(saved, lesson_session.lesson)
    assert f"KL {prepare(saved.scenes[1]).figures['kl']}" in by_hand


def test_the_course_saves_and_reopens_whole(user, tmp_path):
    course = load_lesson(COURSE)
    save_lesson(course, tmp_path / "copy.lesson")
    assert same(load_lesson(tmp_path / "copy.lesson"), course)
    user.window.files.open(tmp_path / "copy.lesson")
    user.settle()
    assert user.window.lesson_session.caption.heading == course.scenes[0].heading


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"document": "nowhere.json"}, "entry 1.document: nowhere.json: The file cannot be read"),
        ({"panels": {"stgae": ""}}, "Did you mean “stage”"),
        ({"interventions": [{"at": 0, "kind": "q", "coordinates": [13], "values": [0.5]}]}, "no coordinate 13"),
        ({"interventions": [{"at": 0, "kind": "q", "coordinates": [1], "values": [2]}]}, "Expected probabilities"),
        ({"interventions": [{"at": 0, "kind": "e-step"}]}, "“e-step” is not known here"),
    ],
)
def test_a_faulty_lesson_names_the_place(tmp_path, change, message):
    scene = {"document": str(COURSE.parent / "../examples/three-decoders.json"), "run": {"algorithm": "by-hand"}}
    (tmp_path / "bad.lesson").write_text(json.dumps({"format": 1, "scenes": [scene | change]}))
    with pytest.raises(engine.InputError, match=message):
        load_lesson(tmp_path / "bad.lesson")


def test_the_gallery_leads_to_lessons_recent_files_and_blank_models(user, tmp_path):
    engine.save(user.document, tmp_path / "mine.json")
    user.window.files.remember(tmp_path / "mine.json")
    user.press_button("Gallery")
    tiles = user.window.welcome.gallery.tiles
    assert sum(tile.picture is not None for tile in tiles) == len(tiles) - 5
    user.keys("Right", "Del", "Left")
    assert user.frame.cursor == user.controller.playback.current.end
    user.press_button("6. EM as a staircase")
    assert user.window.lesson_session.caption.heading == "The E-step makes the bound touch"
    for tile, title in (("mine.json", "mine.json"), ("Boltzmann machine", "Untitled")):
        user.keys("Ctrl+G")
        user.press_button(tile)
        assert user.window.windowTitle() == f"{title} — ELBO Room"
