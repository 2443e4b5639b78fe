"""Carries out the views' intents, and composes the scene that they all show."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QPoint, Signal

from ...engine.base.arrays import same
from ...engine.base.messages import InputError, say
from ...engine.base.progress import compiling
from ...engine.catalogue import CHECKPOINTS, entry_for, family_of
from ...engine.diagnosis import combined
from ...engine.lessons.lesson import LessonScene
from ...engine.lessons.snapshots import MOST_PINS, PinnedRun, Snapshot
from ...engine.model.document import Cell, Document, Problem
from ...engine.studies.bound import TraceBound
from ...engine.studies.landscape import Survey
from ...engine.studies.viewing import Viewing
from ...widgets.common.scene import Edit, Intents, Pointer, Scene, Selection
from ...widgets.common.words import text, tr
from ...widgets.panels.transport import SPEEDS
from ..documents.copies import Copy, OnDisk, always, run_inputs
from ..documents.session import Session
from ..running.diagnosing import Diagnosing
from ..running.hand_moves import HandMoves
from ..running.jobs import Jobs
from ..running.playback import PATIENCE_SECONDS, Playback


class Controller(QObject, Intents):
    scene_changed = Signal()
    complained = Signal(str, object)
    data_wanted = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self.session, self.jobs = Session(family_of(document).placed(document)), Jobs(self)
        self.playback = Playback(self.jobs, self)
        self._moves = HandMoves(self.playback)
        self.playback.updated.connect(self._compose)
        self.jobs.ended.connect(self._compose)
        self.diagnosing = Diagnosing(self)
        self.diagnosing.changed.connect(self._compose)
        self._selection, self._pointer, self._opening = Selection(), Pointer(), 0
        self._viewing = Viewing()
        self._pins: tuple[PinnedRun, ...] = ()
        self._checked: tuple[object, object, list[Problem]] = (None, None, [])
        self.scene = Scene(self.session.document)

    def start(self) -> None:
        """Sets the engine going, which is left until the window has been painted."""
        self.playback.open(self.session.document)
        self._compose()

    def open(self, document: Document, path: Path | None = None) -> None:
        file = OnDisk.now(path) if path else None
        self.open_from(document, file, file.is_intact if file else always)

    def open_from(self, document: Document, file: OnDisk | None, exists: Callable[[], bool] | None) -> None:
        """With the arguments of `Session.open`."""
        self._open(document, Viewing(self._viewing.bits, self._viewing.mean), file, exists)
        self.playback.open(self.session.document)
        self._compose()

    def open_scene(self, lesson_scene: LessonScene, exists: Callable[[], bool]) -> None:
        self._open(lesson_scene.snapshot.edited, lesson_scene.viewing, None, None)
        self.session.scenes.append(Copy(self.session.document, exists, lesson_scene.snapshot))
        self.playback.resume(lesson_scene.snapshot, lesson_scene.plays_from)
        self._compose()

    def _open(
        self, document: Document, viewing: Viewing, file: OnDisk | None, exists: Callable[[], bool] | None
    ) -> None:
        self.jobs.cancel(lambda job: not job.lasting)
        self._moves = HandMoves(self.playback)
        self.session.open(family_of(document).placed(document), file, exists)
        self._selection, self._pointer, self._opening = Selection(), Pointer(), self._opening + 1
        self._viewing, self._pins = viewing, ()
        self.playback.speed = min(SPEEDS, key=lambda speed: abs(speed - document.speed))

    def close(self) -> None:
        self.diagnosing.close()
        self.playback.close()
        self.jobs.close()

    # The scene

    @property
    def shown(self) -> Document:
        """The document, with the model of the frame on screen: as learned, or at the temperature of that moment."""
        document, report = self.session.document, self.playback.current
        if report is None or report.frame is None:
            return document
        model = report.frame.document.model
        if entry_for(document).learns:
            differs = model is not report.request.document.model
        else:
            steered = bool(report.request.interventions) or report.request.document.model is not document.model
            differs = steered and self.playback.has_every_intervention and not same(model, document.model)
        return replace(document, model=model) if differs else document

    @property
    def can_keep(self) -> bool:
        return entry_for(self.session.document).learns and self.shown.model is not self.session.document.model

    @property
    def learning(self) -> Snapshot | None:
        """The run, if the model on screen is one that it has learned. The newest checkpoint is the file's own."""
        newest = self.session.document.algorithm == CHECKPOINTS and self.playback.at_end
        return self.snapshot if self.can_keep and not newest else None

    @property
    def unsaved_learning(self) -> Snapshot | None:
        run = self.learning
        return None if run is None or any(scene.replays(run) for scene in self.session.scenes) else run

    @property
    def unsaved(self) -> bool:
        """The one rule: whatever is on screen, and has no copy in a file or a scene, would be lost."""
        return self.session.modified or self.unsaved_learning is not None

    def waiting(self) -> str:
        if self.playback.seconds_waited < PATIENCE_SECONDS:
            return ""
        return (
            tr("Compiling the engine for this machine. That happens only once.")
            if compiling.is_set()
            else tr("Computing…")
        )

    def _problems(self) -> tuple[Problem, ...]:
        document, report = self.session.document, self.playback.current
        if self._checked[0] is not document.model or self._checked[1] is not document.data:
            self._checked = (document.model, document.data, family_of(document).problems(document))
        frame = report.frame if report else None
        if frame is None and document.algorithm == CHECKPOINTS:  # or a finding would blink with each new checkpoint
            frame = self.playback.frame
        found = [*self._checked[2], *(frame.problems if frame else ())]
        if report and report.problem and report.problem not in found:
            found.insert(0, report.problem)
        return tuple(found)

    def _compose(self) -> None:
        problems = self._problems()
        shown, playback, runnable = self.shown, self.playback, all(each.severity != "error" for each in problems)
        frame, at_rest = playback.frame if runnable else None, playback.settled and not playback.playing
        self.diagnosing.follow(shown, playback.current, runnable=runnable, at_rest=at_rest)
        checking, problems = self.diagnosing.pending, tuple(combined(problems, *self.diagnosing.problems))
        self.scene = Scene(
            shown,
            frame,
            problems,
            self._selection,
            self._pointer,
            self.waiting(),
            self._opening,
            self._viewing,
            self._pins,
            checking=checking,
            unchecked=self.diagnosing.unchecked,
        )
        self.scene_changed.emit()

    def _change(self, act: Callable[[], object], intervention: Any = None) -> None:
        """Lets `act` change the session's document, then brings the run and the views into line."""
        before, edits, learning = self.session.document, self.session.edits, self.learning
        act()
        after = self.session.document
        if after is not before:
            self._moves.forget()
        if (before.model.family, before.algorithm, before.showing) != (
            after.model.family,
            after.algorithm,
            after.showing,
        ):
            self.playback.open(
                after, afresh=before.algorithm != after.algorithm or before.model.family != after.model.family
            )
        elif intervention is not None and self.can_intervene(intervention):
            self.playback.intervene(intervention)
        elif not same(run_inputs(before), run_inputs(after)):
            self.playback.recompute(after)
        elif before.selected != after.selected:
            self.playback.recompute(after, same_place=True)
        if learning and not same(run_inputs(before), run_inputs(after)) and self.playback.current is None:
            self._set_aside(learning, before, edits)
        if before.data is not after.data:
            self._selection = replace(self._selection, observation=None)
        if before.model.ids != after.model.ids:
            ids, self._pointer = set(after.model.ids), Pointer()
            links = frozenset(link for link in self._selection.links if ids.issuperset(link))
            self._selection = Selection(self._selection.nodes & ids, links)
            self._viewing = replace(self._viewing, bound=TraceBound(), survey=Survey())  # they count by position
        self._compose()

    def _set_aside(self, learning: Snapshot, before: Document, edits: int) -> None:
        """Undo leads back to a learned model, even from a change that is no edit, such as another algorithm."""
        if self.session.edits == edits:
            self.session.record(tr("Leave the learned model"), before)
        self.session.runs[edits] = learning

    def _take_up(self, run: Snapshot) -> bool:
        """Goes back to a run of the document as it now stands, if this is one."""
        document = replace(self.session.document, algorithm=run.document.algorithm, showing=run.document.showing)
        if not same(run_inputs(run.edited), run_inputs(document)):
            return False
        self.session.document = document
        self.playback.resume(replace(run, document=replace(document, model=run.document.model)))
        self._compose()
        return True

    def _travel(self, move: Callable[[], object]) -> None:
        """Through the history."""
        edits, left = self.session.edits, self.snapshot
        self._change(move)
        if self.session.edits == edits or (run := self.session.runs.pop(self.session.edits, None)) is None:
            return
        if self._take_up(run) and run.document.algorithm != left.document.algorithm:
            self.session.runs[edits] = left

    # Intents

    def _commit(self, edit: Edit, base: Document, after: Document) -> None:
        """Editing a learned frame keeps what was learned, unless the edit left the model and the data alone."""
        if after.model is base.model and after.data is base.data:
            after = replace(after, model=self.session.document.model)
        self._change(lambda: self.session.commit(edit.label, after, edit.gesture), edit.intervention)

    def attempt(self, edit: Edit) -> InputError | None:
        base = self.shown
        try:
            after = edit.change(base)
        except InputError as error:
            return error
        self._commit(edit, base, after)
        return None

    def edit_later(self, edit: Edit) -> None:
        base, original = self.shown, self.session.document

        def finish(after: Document) -> None:
            now = self.session.document
            if now.model is original.model and now.data is original.data:
                names = ("title", "settings", "seed", "algorithm", "showing", "speed", "positions")
                kept = {name: getattr(now, name) for name in names if getattr(after, name) is getattr(base, name)}
                self._commit(edit, base, replace(after, **kept) if now is not original else after)
            else:
                self.complain(
                    InputError(
                        say("“{edit}” was not applied, because the document changed meanwhile.", edit=edit.label)
                    )
                )

        self.jobs.start(
            edit.label, lambda: edit.change(base), finish, lambda message: self.complain(InputError(message))
        )

    def compute(self, title: str, work: Callable[[], Any], done: Callable[[Any], object]) -> None:
        self.jobs.start(title, work, done, lambda message: self.complain(InputError(message)))
        self._compose()

    def is_computing(self, title: str) -> bool:
        return any(job.title == title for job in self.jobs.running)

    def cancel(self, title: str) -> None:
        self.jobs.cancel(lambda job: job.title == title)

    def set_speed(self, speed: float) -> None:
        self.look(speed=min(speed, SPEEDS[-2]))  # a document never opens flat out
        self.playback.set_speed(speed)

    def change_speed(self, by: int) -> None:
        self.set_speed(SPEEDS[min(max(SPEEDS.index(self.playback.speed) + by, 0), len(SPEEDS) - 1)])

    def try_out(self, document: Document, run: Snapshot | None = None) -> None:
        self._change(lambda: self.session.commit(tr("Changes to the scene"), document))
        if run:
            self._take_up(run)

    def keep(self) -> None:
        self.keep_learned(self.shown)

    def keep_learned(self, learned: Document) -> None:
        self._change(lambda: self.session.commit(tr("Keep the learned model"), learned))

    @property
    def undo_label(self) -> str | None:
        return tr("Move Q") if self._moves.can_undo(self.session.edits) else self.session.undo_label

    @property
    def redo_label(self) -> str | None:
        return tr("Move Q") if self._moves.can_redo else self.session.redo_label

    def undo(self) -> None:
        self._moves.undo() if self._moves.can_undo(self.session.edits) else self._travel(self.session.undo)

    def redo(self) -> None:
        self._moves.redo() if self._moves.can_redo else self._travel(self.session.redo)

    def retract(self, gesture: Hashable) -> None:
        self._travel(partial(self.session.retract, gesture))

    def look(self, **changes: Any) -> None:
        if not 0 <= changes.get("selected", 0) < len(self.session.document.data):
            return  # a view that has not caught up can still offer a row that is gone
        self._change(lambda: setattr(self.session, "document", replace(self.session.document, **changes)))

    def complain(self, error: InputError | str, at: QPoint | None = None) -> None:
        self.complained.emit(text(error.message) if isinstance(error, InputError) else error, at)

    def view(self, **changes: Any) -> None:
        self._viewing = replace(self._viewing, **changes)
        self._compose()

    def select(self, selection: Selection) -> None:
        if selection != self._selection:
            self._selection = selection
            self._compose()

    def point(self, pointer: Pointer) -> None:
        if pointer != self._pointer:
            self._pointer = pointer
            self._compose()

    def seek(self, cursor: int) -> None:
        self.playback.seek(cursor)

    def can_intervene(self, intervention: Any) -> bool:
        report, document = self.playback.current, self.session.document
        return bool(report and report.frame) and isinstance(intervention, entry_for(document).interventions)

    def intervene(self, intervention: Any) -> None:
        # After a rewind the future is dropped, and any later change of temperature with it.
        if not entry_for(self.session.document).learns and (shown := self.shown) is not self.session.document:
            self._change(partial(self.session.commit, tr("Change the temperature"), shown), intervention)
        elif self.can_intervene(intervention):
            self.playback.intervene(intervention)  # the views wait for its frame, so that a drag draws once a move
        self._moves.moved(self.session.edits)

    def e_step(self) -> None:
        if self.scene.frame and self.scene.frame.half:
            self.playback.e_step()

    def m_step(self, only: Cell | None = None) -> None:
        if self.scene.frame and self.scene.frame.half:
            self.playback.m_step(only)

    @property
    def snapshot(self) -> Snapshot:
        """The run as it stands."""
        report, document = self.playback.current, self.session.document
        if report is None or report.frame is None:
            return Snapshot(document)
        began = replace(document, model=report.request.document.model)
        return Snapshot(began, report.request.interventions, report.frame.cursor)

    def pin(self) -> None:
        kept, frame = self._pins[1 - MOST_PINS :], self.playback.frame
        number = min(set(range(1, MOST_PINS + 1)) - {pinned.number for pinned in kept})
        if self.playback.current and frame and (pinned := PinnedRun.of(number, self.snapshot, frame)):
            self.set_pins((*kept, pinned))

    def set_pins(self, pins: tuple[PinnedRun, ...]) -> None:
        self._pins = pins
        self._compose()

    def unpin(self, pinned: PinnedRun) -> None:
        self.set_pins(tuple(other for other in self._pins if other is not pinned))

    def return_to(self, pinned: PinnedRun) -> None:
        before, edits, learning = self.session.document, self.session.edits, self.learning
        self._change(lambda: self.session.commit(tr("Go back to a pinned run"), pinned.snapshot.edited))
        if learning:
            self._set_aside(learning, before, edits)
        self.playback.resume(pinned.snapshot)

    def open_data(self) -> None:
        self.data_wanted.emit()
