"""Checks that work never vanishes from the window. It reads the files, and never asks the product what is unsaved."""

from functools import cache

from PySide6.QtWidgets import QMessageBox

from elboroom import engine
from elboroom.app.documents import bundled
from elboroom.engine.base.arrays import same
from elboroom.engine.catalogue import CHECKPOINTS, FAMILIES, entry_for
from elboroom.engine.files.documents import to_json
from elboroom.engine.lessons.format import load_lesson
from elboroom.resources import EXAMPLES


def content(document):
    """As a file would hold it, without the ways of looking."""
    saved = to_json(document)
    return saved["model"], saved.get("data"), document.title


@cache
def shipped():
    documents = [*map(bundled.read, EXAMPLES.glob("*.json")), *(family.blank() for family in FAMILIES.values())]
    return documents, [scene.snapshot for scene in bundled.course().scenes]


class Witness:
    def __init__(self, user):
        self.user, self.session, self.lesson_session = user, user.controller.session, user.window.lesson_session
        self.given_up, self.checked = False, 0
        self._look()

    def _look(self):
        controller = self.user.controller
        self.opening, self.document, self.shown = controller.scene.opening, self.session.document, controller.shown
        learned = entry_for(self.document).learns and not same(self.shown.model, self.document.model)
        self.run = controller.snapshot if learned and self.document.algorithm != CHECKPOINTS else None
        self.run_id = controller.playback._request.run_id
        self.watching = self.user.window.files.follower.path is not None

    def files(self):
        return sorted([*self.user.folder.glob("work*.json"), *self.user.folder.glob("work*.lesson")])

    def answering(self, box, button):
        """Discard gives work up, and so does the choice to save the starting model."""
        gives_up = box.standardButton(button) in (QMessageBox.StandardButton.Discard, QMessageBox.StandardButton.No)
        self.given_up |= gives_up and box.windowTitle() != "The file has changed"

    def _within_reach(self):
        """Documents and runs: in the history, in the open lesson and its history, and in files."""
        steps = [*self.session._done, *self.session._undone]
        yield from [self.session.document, *(each for step in steps for each in (step.before, step.after))]
        yield from self.session.runs.values()
        for trial in self.lesson_session._trials.values():
            yield from filter(None, (trial.document, trial.run))
        lessons = [self.lesson_session.lesson, *(earlier[0] for earlier in self.lesson_session._earlier)]
        for path in self.files():
            if path.suffix == ".json":
                yield engine.load(path)
            else:
                lessons.append(load_lesson(path))
        documents, takes = shipped()
        takes = [*(scene.snapshot for lesson in lessons if lesson for scene in lesson.scenes), *takes]
        yield from [*takes, *(snapshot.edited for snapshot in takes), *documents]

    def _can_reach(self, document, run=None):
        wanted = content(document)
        for each in self._within_reach():
            if not hasattr(each, "cursor"):
                if each.title == document.title and same(content(each), wanted):
                    return True
            elif run and each.cursor >= run.cursor and same(content(each.document)[:2], content(run.document)[:2]):
                return True
        return False

    def check(self):
        controller = self.user.controller
        if controller.scene.opening != self.opening and not self.given_up and not self.watching:
            self.checked += 1
            assert self._can_reach(self.document) or self._can_reach(self.shown), "the document has vanished"
        ended = self.run and controller.playback._request.run_id != self.run_id and not self._goes_on()
        if ended and not self.given_up:
            self.checked += 1
            assert self._can_reach(self.shown, self.run), "the learned model has vanished"
        if not controller.jobs.running:  # a file may still be opening
            self.given_up = False
        self._look()

    def _goes_on(self):
        """The same learning, made again, as when another row is looked at."""
        now, then = (
            (each.model, each.data, each.algorithm, each.seed, dict(each.settings))
            for each in (self.session.document, self.document)
        )
        return self.user.controller.scene.opening == self.opening and same(now, then)
