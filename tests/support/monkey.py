"""Seeded random use of the real window, with the checks that must hold after every action."""

import gc
import math
import re
from time import monotonic, sleep

from driver import LEFT, RIGHT
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QMessageBox,
    QWidget,
)
from shiboken6 import isValid
from witness import Witness

from elboroom.app.exporting import stills
from elboroom.engine.base.arrays import same
from elboroom.engine.catalogue import CHECKPOINTS, algorithms_for
from elboroom.engine.runs.frame import formula_text
from elboroom.resources import EXAMPLES
from elboroom.widgets.common.roles import RoleTable

KEYS = [
    "Space",
    "Space",
    "Right",
    "Right",
    "Left",
    "Shift+Right",
    "Home",
    "Up",
    "Down",
    "Del",
    "Escape",
    "Ctrl+Z",
    "Ctrl+Z",
    "Ctrl+Y",
    "Ctrl+C",
    "Ctrl+V",
    "Ctrl+A",
    "Ctrl+K",
    "Ctrl+E",
    "Ctrl+M",
    "Ctrl+P",
    "Ctrl+Tab",
    "F6",
    "Alt+Right",
    "Ctrl+0",
    "Ctrl+-",
    "Tab",
]
FILE_KEYS = ["Ctrl+N", "Ctrl+S", "Ctrl+S", "Ctrl+Shift+S", "Ctrl+T", "Ctrl+T", "PgDown", "PgUp", "Ctrl+R"]
LESSON_ACTIONS = ["course", "close-lesson", "close-lesson", "save-lesson", "watch"]
TYPED = ["0.3\n", "1\t", "0\n", "7\n", "-2\n", "x y\n", "a b ?", "1 2 ", "<b>\n", "1e-9\n"]
FILES = ["1\n2\n2\n0\n", "a b b a\nb a\n", "x;y\n1,5;2\n3;4\n2;2\n", "1,0\n0,1\n", ">s\nACGT\n", "\0\0", ""]
FILES += [
    "date,id,x,note\n2024-01-05,a,1,\n2024-01-04,a,0,wet\n2024-01-09,a,1,\n2024-01-05,b,0,1\n2024-01-08,b,1,0\n"
] * 3
PATIENCE_SECONDS = 0.3
NAN = re.compile(r"\bnan\b", re.IGNORECASE)


class Monkey:
    def __init__(self, user, rng, filing=1):
        """`filing` multiplies how often it opens, saves and closes things."""
        self.user, self.window, self.rng = user, user.window, rng
        self.first, self.opening, self.complaints = user.document, user.controller.scene.opening, []
        user.controller.complained.connect(lambda words, _: self.complaints.append(words))
        user.settle, self.actions = self.wait_a_little, 0
        self.weights = {
            self.click: 17,
            self.double_click: 5,
            self.drag: 13,
            self.scroll: 5,
            self.ask_for_menu: 5,
            self.press_key: 18,
            self.type: 7,
            self.choose: 7,
            self.scrub: 5,
            self.press_button: 14,
            self.use_model_menu: 1.5,
            self.import_data: 1,
            self.change_a_role: 2,
            self.export: 1,
            self.hide_a_part: 0.5,
            self.restyle: 0.1,
            self.press_file_key: 4 * filing,
            self.use_lesson: 1.5 * filing,
            self.edit_scenes: 0.7 * filing,
            self.open_something: 1.5 * filing,
            self.learn: 1.5 * filing,
            self.change_a_file: 0.4 * filing,
        }
        self.witness = Witness(user)

    def wait_a_little(self):
        """A long computation is not waited for, so the next action lands in the middle of it."""
        controller, deadline = self.user.controller, monotonic() + PATIENCE_SECONDS
        QApplication.processEvents()
        while monotonic() < deadline and (
            controller.jobs.running or not (controller.playback.settled or controller.playback.playing)
        ):
            sleep(0.001)
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def spot(self, widget):
        return QPoint(self.rng.randrange(max(widget.width(), 1)), self.rng.randrange(max(widget.height(), 1)))

    def shown(self, kind, within=None):
        found = (within or self.window).findChildren(kind)
        return [each for each in found if each.isVisible() and not each.visibleRegion().isEmpty()]

    def target(self):
        user, cards = self.user, self.window.workspace.regions.cards.values()
        card = self.rng.choice([card for card in cards if card.isVisible()])
        view, names = card.view if card.view.isVisible() else card, user.document.model.names
        if view is user.editor and names and self.rng.random() < 0.7:
            return view, self.rng.choice([user.node, user.rim])(self.rng.choice(names)).toPoint()
        return view, self.spot(view)

    def click(self):
        self.user.click(*self.target(), self.rng.choice([LEFT, LEFT, RIGHT]))

    def double_click(self):
        self.user.double_click(*self.target())

    def drag(self):
        view, at = self.target()
        self.user.drag(view, at, self.spot(view), self.spot(view))

    def scroll(self):
        self.user.scroll(*self.target(), self.rng.choice([-9, -1, 1, 9]))

    def ask_for_menu(self):
        view, at = self.target()
        under = QWidget.childAt(view, at) or view
        self.user.right_click(under, under.mapFrom(view, at))

    def press_key(self):
        self.user.keys(self.rng.choice(KEYS))

    def type(self):
        self.user.type(self.rng.choice(TYPED))

    def choose(self, within=None):
        for combo in self.rng.choices(self.shown(QComboBox, within) or [None]):
            if combo and combo.count():
                combo.setCurrentIndex(self.rng.randrange(combo.count()))
                combo.activated.emit(combo.currentIndex())

    def scrub(self):
        self.user.click(self.window.transport.slider, self.spot(self.window.transport.slider))

    def press_button(self):
        transport = self.window.transport
        spared = (transport.gallery, transport.present, transport.experiments if self.rng.random() < 0.8 else None)
        self.user.click(self.rng.choice([each for each in self.shown(QAbstractButton) if each not in spared]))

    def use_model_menu(self):
        self.user.menu("Model")

    def import_data(self):
        (path := self.user.folder / "data.csv").write_text(self.rng.choice(FILES))
        self.window.files.open(path)
        self.user.settle()
        if dialog := QApplication.activeModalWidget():
            self.choose(dialog)
            self.user.settle()
            if isValid(dialog) and dialog.isVisible():
                self.user.click(dialog.confirm)

    def change_a_role(self):
        inspector = self.window.inspector
        if inspector.isVisible() and inspector.tabs.buttons["data"].isVisible():
            self.user.click(inspector.tabs.buttons["data"])
        for table in self.shown(RoleTable):
            self.user.click(table.header.viewport(), self.spot(table.header.viewport()))

    def export(self):
        if self.rng.random() < 0.5:
            figure = self.window.figures.figure(self.rng.choice(["scene", *self.user.controller.scene.viewing.regions]))
            assert len(self.rng.choice([stills.as_svg, stills.as_pdf])(figure)) > 500
            return
        self.user.menu("File", "Export numbers")
        self.answer_menus()
        if isinstance(dialog := QApplication.activeModalWidget(), QFileDialog):
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(self.user.folder / f"out{self.rng.random()}"))
            dialog.accept()

    def press_file_key(self):
        self.user.keys(self.rng.choice(FILE_KEYS))

    def use_lesson(self):
        self.window.menus.actions[self.rng.choice(LESSON_ACTIONS)].trigger()

    def edit_scenes(self):
        self.window.edit_lesson()
        self.window.lesson_editor.buttons[self.rng.choice(["delete", "undo", "undo", "replace", "up"])].click()

    def open_something(self):
        examples = [EXAMPLES / f"{name}.json" for name in ("em-staircase", "three-decoders", "two-modes")]
        self.window.files.open_all([self.rng.choice([*examples, *self.witness.files()])])

    def learn(self):
        if "em" in algorithms_for(self.user.document):
            self.user.controller.look(algorithm="em", showing="")
            self.user.settle()
            self.user.controller.seek(self.rng.choice([2, 5]))

    def change_a_file(self):
        """As another program might."""
        if files := self.witness.files():
            path = self.rng.choice(files)
            if path.suffix == ".json" and self.rng.random() < 0.7:
                path.write_bytes((EXAMPLES / "two-modes.json").read_bytes())
            else:
                path.unlink()

    def answer_dialogs(self):
        while dialog := QApplication.activeModalWidget():
            if isinstance(dialog, QMessageBox):
                button = self.rng.choice(dialog.buttons())
                self.witness.answering(dialog, button)
                button.click()
            elif isinstance(dialog, QFileDialog) and dialog.defaultSuffix() and self.rng.random() < 0.8:
                dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)  # Qt's question would block
                path = self.user.folder / f"work{self.rng.getrandbits(40)}"
                dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
                dialog.accept()
            else:
                dialog.close()
            self.user.wait(lambda: not self.window.files.saving)
        if self.window.lesson_editor:
            self.window.lesson_editor.hide()

    def hide_a_part(self):
        self.window.menus.actions[self.rng.choice(["model", "inspector", "stage", "formula", "curves"])].trigger()

    def restyle(self):
        self.window.appearance.set_theme(self.rng.choice(["light", "dark"]))
        self.window.appearance.change_text_size(0)

    def answer_menus(self):
        for _ in range(4):
            popup = QApplication.activePopupWidget()
            items = (
                [each for each in popup.actions() if each.isEnabled() and each.text()]
                if isinstance(popup, QMenu)
                else []
            )
            if items and self.rng.random() < 0.9:
                where = popup.actionGeometry(self.rng.choice(items)).center()
                QTest.mouseClick(popup, LEFT, Qt.KeyboardModifier.NoModifier, where)
        while popup := QApplication.activePopupWidget():
            popup.close()

    def act(self):
        self.rng.choices(list(self.weights), list(self.weights.values()))[0]()
        for _ in range(2):  # a job may end by asking a question
            self.answer_menus()
            self.answer_dialogs()
            self.user.refocus()
            if self.window.welcome:
                self.user.keys("Esc")
        self.check()
        self.witness.check()
        self.actions += 1
        if self.actions % 100 == 0:
            gc.collect()  # as the application's timer does

    def check(self):
        controller = self.user.controller
        scene, frame, playback = controller.scene, controller.scene.frame, controller.playback
        said = [*self.complaints, *(str(problem.message) for problem in scene.problems)]
        self.complaints.clear()
        if scene.opening != self.opening:
            steps = controller.session._done  # a scene can arrive with changes to undo
            self.first, self.opening = steps[0].before if steps else self.user.document, scene.opening
        if self.window.files.follower.path:
            self.first = None  # a watched file replaces the model, and that is no edit
        if frame and playback.settled:
            ours, its = (
                (each.model, each.data, each.algorithm, each.selected) for each in (scene.document, frame.document)
            )
            agreed = [same(*pair) for pair in zip(ours, its, strict=True)]
            agreed[2] |= scene.document.algorithm == CHECKPOINTS  # a checkpoint is pictured by another algorithm
            assert agreed == [True] * 4, "the frame is stale"
            assert (
                all(card.scene.frame is frame for card in self.window.workspace.regions.shown(scene.viewing))
                or playback.playing
            )
            terms = vars(frame.reading.evidence).values() if frame.reading.evidence else ()
            assert not any(term is not None and math.isnan(term) for term in terms)
            said += [
                str(frame.explanation.caption),
                str(frame.reading.remark),
                *map(formula_text, frame.explanation.formulas),
            ]
        assert not (faults := [words for words in said if "unexpected" in words or NAN.search(words)]), faults

    def undo_everything(self):
        controller = self.user.controller
        controller.jobs.cancel()
        controller.seek(0)
        self.user.wait(lambda: controller.playback.settled and not controller.jobs.running)  # so nothing has hung
        while controller.session.undo_label is not None:
            controller.undo()
        if self.first:
            now, first = (
                (each.model, each.data, each.positions, each.title) for each in (self.user.document, self.first)
            )
            assert same(now, first)
