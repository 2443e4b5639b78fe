"""The menus, with their actions declared as data."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from ...engine.catalogue import FAMILIES, algorithms_for, entry_for
from ...engine.studies.viewing import PART_NAMES, REGIONS
from ...widgets.catalogue import views_of
from ...widgets.common.controls import add_item, refilled
from ...widgets.common.words import as_menu_text, text, tr, translated
from ...widgets.dialogs.shortcuts import ShortcutSheet
from ...widgets.inspector.table import TableView
from ...widgets.panels.inspector import randomise
from ..documents.bundled import examples
from ..exporting.menu import fill_export_menu
from ..system.languages import LANGUAGES
from .dialogs import after_typing, show_about
from .parts import Parts
from .workspace import Workspace

_Standard = QKeySequence.StandardKey
Keys = tuple[str | QKeySequence.StandardKey, ...]


@dataclass(frozen=True)
class Item:
    name: str
    title: str
    act: Callable[[], object]
    keys: Keys = ()


@dataclass(frozen=True)
class Submenu:
    """Filled each time that it opens."""

    title: str
    fill: Callable[[QMenu], None]


Menu = list[Item | Submenu | None]


class WindowCommands(NamedTuple):
    """What only the window itself can do."""

    open_gallery: Callable[[], None]
    toggle_presenting: Callable[[], None]
    capture_scene: Callable[[], None]
    edit_lesson: Callable[[], None]
    export_figure: Callable[[], None]
    copy_figure: Callable[[], None]


class Menus:
    def __init__(self, parts: Parts, workspace: Workspace, commands: WindowCommands) -> None:
        window = self._window = parts.window
        self._parts, self._workspace, self._commands = parts, workspace, commands
        self._controller, self._files = parts.controller, parts.files
        self.actions: dict[str, QAction] = {}
        self._keys: dict[str, list[tuple[str, str]]] = {}
        bar = window.menuBar()
        self._build(bar.addMenu(tr("&File")), self._file())
        self._build(bar.addMenu(tr("&Edit")), self._edit())
        refilled(bar.addMenu(tr("&Model")), self._fill_model)
        self._build(bar.addMenu(tr("&Run")), self._run())
        self._build(bar.addMenu(tr("&View")), self._view())
        self._build(bar.addMenu(tr("&Lessons")), self._lessons())
        self._build(bar.addMenu(tr("&Help")), self._help())
        window.addActions(list(self.actions.values()))  # their keys must work while the bar is hidden
        for name in ("dark", *PART_NAMES):
            self.actions[name].setCheckable(True)
        self.actions["watch"].setCheckable(True)

    def remove(self) -> None:
        for action in self.actions.values():
            self._window.removeAction(action)
            action.setShortcuts([])
        for menu in self._window.menuBar().findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
            if menu.title():
                self._window.menuBar().removeAction(menu.menuAction())
                menu.deleteLater()

    def _build(self, menu: QMenu, entries: Menu) -> None:
        for entry in entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, Submenu):
                refilled(menu.addMenu(entry.title), entry.fill)
            else:
                self.actions[entry.name] = add_item(menu, entry.title, entry.act)
                self.actions[entry.name].setShortcuts([QKeySequence(key) for key in entry.keys])
                if entry.keys:
                    keys = self.actions[entry.name].shortcut().toString(QKeySequence.SequenceFormat.NativeText)
                    self._keys.setdefault(re.sub(r"\(&.\)|&", "", menu.title()), []).append((entry.title, keys))

    def refresh(self) -> None:
        controller, session = self._controller, self._controller.session
        self.actions["watch"].setChecked(self._files.follower.path is not None)
        for name, label, title in (
            ("undo", controller.undo_label, tr("Undo")),
            ("redo", controller.redo_label, tr("Redo")),
        ):
            self.actions[name].setEnabled(label is not None)
            self.actions[name].setText(f"{title}: {as_menu_text(label)}" if label else title)
        self.actions["keep"].setEnabled(self._controller.can_keep)
        self.actions["settings"].setEnabled(entry_for(session.document).adjustable)
        self.actions["dark"].setChecked(self._parts.appearance.theme == "dark")
        for part in PART_NAMES:
            self.actions[part].setChecked(part not in self._controller.scene.viewing.hidden)
        for name in ("next-scene", "last-scene", "reset-scene", "save-lesson", "save-lesson-as", "close-lesson"):
            self.actions[name].setEnabled(self._parts.lesson_session.scene is not None)
        half = frame.half if (frame := self._controller.scene.frame) else ""
        self.actions["e-step"].setEnabled(bool(half))
        self.actions["m-step"].setEnabled(half in ("E", "M"))

    def _file(self) -> Menu:
        files, window = self._files, self._window
        blanks = [
            Item(
                f"new-{name}",
                tr("New: {family}", family=family.title),
                partial(after_typing, partial(files.new, name)),
                () if index else (_Standard.New,),
            )
            for index, (name, family) in enumerate(FAMILIES.items())
        ]
        return [
            *blanks,
            Item("new-from-data", tr("New model from data…"), partial(files.choose_data, for_new_model=True)),
            None,
            Item("gallery", tr("Gallery"), self._commands.open_gallery, ("Ctrl+G",)),
            Item("open", tr("Open…"), partial(after_typing, files.choose_and_open), (_Standard.Open,)),
            Submenu(tr("Open recent"), self._fill_recent),
            Submenu(tr("Examples"), self.fill_examples),
            Item("open-data", tr("Open data…"), files.choose_data),
            Item("paste-data", tr("Paste data…"), files.paste_data, ("Ctrl+Shift+V",)),
            Item("watch", tr("Watch the file"), partial(after_typing, files.toggle_watching)),
            None,
            Item("save", tr("Save"), partial(after_typing, files.save), (_Standard.Save,)),
            Item("save-as", tr("Save as…"), partial(after_typing, files.save_as), ("Ctrl+Shift+S",)),
            Item("figure", tr("Export a figure or a film…"), self._commands.export_figure, ("Ctrl+Shift+E",)),
            Item("copy-figure", tr("Copy the scene as an image"), self._commands.copy_figure, ("Ctrl+Shift+C",)),
            Submenu(tr("Export numbers"), partial(fill_export_menu, self._controller, files)),
            None,
            Item("quit", tr("Quit"), window.close, ("Ctrl+Q",)),
        ]

    def _fill_recent(self, menu: QMenu) -> None:
        for path in self._files.recent:
            add_item(menu, str(path), partial(self._files.open, path))
        if not self._files.recent:
            add_item(menu, tr("Nothing yet"), lambda: None, enabled=False)

    def fill_examples(self, menu: QMenu) -> None:
        for name, family in FAMILIES.items():
            menu.addSeparator()
            add_item(menu, text(family.title), lambda: None, enabled=False)
            for title, path in (example[1:] for example in examples() if example[0] == name):
                add_item(menu, f"   {translated(title)}", partial(self._files.open, path))

    def _on_selection(self, *commands: str) -> None:
        """Acts on the table that has the keyboard, or else on the graph."""
        focus, editor = QApplication.focusWidget(), self._workspace.regions.model.editor
        target = focus if isinstance(focus, TableView) else editor.commands if editor else None
        for command in commands if target else ():
            getattr(target, command)()

    def _edit(self) -> Menu:
        return [
            Item("undo", tr("Undo"), self._controller.undo, (_Standard.Undo,)),
            Item("redo", tr("Redo"), self._controller.redo, ("Ctrl+Shift+Z", "Ctrl+Y")),
            None,
            Item("cut", tr("Cut"), partial(self._on_selection, "copy", "delete"), (_Standard.Cut,)),
            Item("copy", tr("Copy"), partial(self._on_selection, "copy"), (_Standard.Copy,)),
            Item("paste", tr("Paste"), partial(self._on_selection, "paste"), (_Standard.Paste,)),
            Item("delete", tr("Delete"), partial(self._on_selection, "delete"), ("Del", "Backspace")),
            Item("select-all", tr("Select all"), partial(self._on_selection, "select_all"), (_Standard.SelectAll,)),
        ]

    def _fill_model(self, menu: QMenu) -> None:
        scene, editor = self._controller.scene, self._workspace.regions.model.editor
        if editor:
            for kind, title in scene.family.node_kinds.items():
                add_item(menu, tr("Add: {kind}", kind=title), partial(editor.commands.add_node, kind))
            add_item(menu, tr("Tidy"), editor.tidy)
            menu.addSeparator()
        add_item(
            menu, tr("Randomise"), partial(randomise, self._controller, scene), enabled=bool(scene.document.model.names)
        )
        views_of(scene.document).fill_model_menu(menu, self._controller, scene)

    def _run(self) -> Menu:
        playback = self._controller.playback
        return [
            Submenu(tr("Algorithm"), self._fill_algorithms),
            None,
            Item("play", tr("Play or pause"), playback.toggle, ("Space",)),
            Item("step", tr("Step"), partial(playback.step, 1), ("Right",)),
            Item("back", tr("Step back"), partial(playback.step, -1), ("Left",)),
            Item(
                "leap",
                tr("A whole column, sweep or iteration on"),
                partial(playback.step, 1, whole=True),
                ("Shift+Right",),
            ),
            Item(
                "leap-back",
                tr("A whole column, sweep or iteration back"),
                partial(playback.step, -1, whole=True),
                ("Shift+Left",),
            ),
            Item("reset", tr("Back to the start"), partial(playback.seek, 0), ("Home",)),
            Item("finish", tr("Go to the end"), playback.finish, ("End",)),
            None,
            Item("faster", tr("Faster"), partial(self._controller.change_speed, 1), ("Up",)),
            Item("slower", tr("Slower"), partial(self._controller.change_speed, -1), ("Down",)),
            None,
            Item("e-step", tr("E-step"), self._controller.e_step, ("Ctrl+E",)),
            Item("m-step", tr("M-step"), self._controller.m_step, ("Ctrl+M",)),
            Item("keep", tr("Keep the learned model"), self._controller.keep, ("Ctrl+K",)),
            None,
            Item("settings", tr("The algorithm's settings"), self._show_settings, ("Ctrl+,",)),
            Item("pin", tr("Pin this run"), self._controller.pin, ("Ctrl+P",)),
            Item(
                "experiments", tr("Experiments: methods, restarts, states"), self._workspace.transport.experiments.click
            ),
        ]

    def _show_settings(self) -> None:
        viewing = self._controller.scene.viewing
        self._controller.view(hidden=viewing.hidden - {"inspector"}, tabs={**viewing.tabs, "inspector": "parameters"})
        self._workspace.show_scene()
        self._workspace.regions.inspector.show_settings()

    def _fill_algorithms(self, menu: QMenu) -> None:
        document = self._controller.session.document
        for name, entry in algorithms_for(document).items():
            add_item(
                menu,
                text(entry.title),
                partial(self._controller.look, algorithm=name, showing=""),
                checked=name == document.algorithm,
            )

    def _zoom(self, command: str, *arguments: float) -> None:
        """The Stage if it has the keyboard and can zoom, or else the graph."""
        stage = self._workspace.regions.stage.view
        target = stage if stage.hasFocus() and hasattr(stage, command) else self._workspace.regions.model.editor
        if target:
            getattr(target, command)(*arguments)

    def _view(self) -> Menu:
        look = self._parts.appearance
        return [
            Item("zoom-in", tr("Zoom in"), partial(self._zoom, "zoom", 1.3), ("Ctrl++", "Ctrl+=")),
            Item("zoom-out", tr("Zoom out"), partial(self._zoom, "zoom", 1 / 1.3), ("Ctrl+-",)),
            Item("fit", tr("Fit"), partial(self._zoom, "fit"), ("Ctrl+0",)),
            None,
            *(Item(part, text(name), partial(self._toggle_part, part)) for part, name in PART_NAMES.items()),
            Item("next-region", tr("Go to the next region"), self._focus_next_region, ("F6",)),
            Item("next-tab", tr("Show the region's next tab"), self._show_next_tab, ("Ctrl+Tab",)),
            None,
            Item("present", tr("Present"), self._commands.toggle_presenting, ("F5",)),
            Item(
                "dark",
                tr("Dark theme"),
                lambda: look.set_theme("light" if look.theme == "dark" else "dark"),
                ("Ctrl+D",),
            ),
            Item("larger", tr("Larger text"), partial(look.change_text_size, 1), ("Ctrl+]",)),
            Item("smaller", tr("Smaller text"), partial(look.change_text_size, -1), ("Ctrl+[",)),
            Item("usual", tr("Usual text"), partial(look.change_text_size, 0)),
            Submenu("Language / 语言", self._fill_languages),
        ]

    def _toggle_part(self, part: str) -> None:
        hidden = self._controller.scene.viewing.hidden ^ {part}
        self._controller.view(hidden=hidden - {part} if hidden >= set(REGIONS) else hidden)

    def _focused_region(self) -> str | None:
        focus, cards = QApplication.focusWidget(), self._workspace.regions.cards
        return next((region for region, card in cards.items() if focus and card.isAncestorOf(focus)), None)

    def _focus_next_region(self) -> None:
        shown, now = self._controller.scene.viewing.regions, self._focused_region()
        region = shown[(shown.index(now) + 1) % len(shown)] if now in shown else shown[0]
        self._workspace.regions.cards[region].take_focus()

    def _show_next_tab(self) -> None:
        shown, now = self._controller.scene.viewing.regions, self._focused_region()
        card = self._workspace.regions.cards[now if now in shown else "stage" if "stage" in shown else shown[0]]
        tabs = card.offered()
        card.choose(tabs[(tabs.index(card.tab) + 1) % len(tabs)].key)
        card.take_focus()

    def _fill_languages(self, menu: QMenu) -> None:
        look = self._parts.appearance
        for code, name in ({"": tr("As the system")} | LANGUAGES).items():
            add_item(menu, name, partial(look.set_language, code), checked=code == look.chosen_language)

    def _lessons(self) -> Menu:
        lesson_session = self._parts.lesson_session
        return [
            Item("course", tr("Start the course"), lesson_session.open_course),
            Item("open-lesson", tr("Open a lesson…"), lesson_session.choose_and_open),
            None,
            Item(
                "next-scene",
                tr("Next scene"),
                partial(after_typing, partial(lesson_session.advance, 1)),
                ("PgDown",),
            ),
            Item(
                "last-scene",
                tr("Scene before"),
                partial(after_typing, partial(lesson_session.advance, -1)),
                ("PgUp",),
            ),
            Item("reset-scene", tr("Reset the scene"), lesson_session.reset, ("Ctrl+R",)),
            None,
            Item(
                "capture", tr("Capture a new scene"), partial(after_typing, self._commands.capture_scene), ("Ctrl+T",)
            ),
            Item("scenes", tr("Scenes…"), self._commands.edit_lesson, ("Ctrl+L",)),
            Item("save-lesson", tr("Save lesson"), lesson_session.save),
            Item("save-lesson-as", tr("Save lesson as…"), lesson_session.save_as),
            Item("close-lesson", tr("Close the lesson"), lesson_session.close),
        ]

    def _help(self) -> Menu:
        return [
            Item("shortcuts", tr("Shortcuts"), lambda: ShortcutSheet(self._window, self._keys).show(), ("F1",)),
            Item("about", tr("About ELBO Room"), partial(show_about, self._window)),
        ]
