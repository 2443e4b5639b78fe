"""The menus, with their actions declared as data."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from ..engine.catalogue import FAMILIES, algorithms_for
from ..widgets.controls import add_item, refilled
from ..widgets.kits import kit_of
from ..widgets.panels.inspector import randomise
from ..widgets.table import TableView
from ..widgets.words import as_menu_text, text, tr
from .exports import fill_export_menu
from .files import examples

if TYPE_CHECKING:
    from .window import Window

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


class Menus:
    def __init__(self, window: "Window") -> None:
        self._window, self._controller, self._files = window, window.controller, window.files
        self.actions: dict[str, QAction] = {}
        bar = window.menuBar()
        self._build(bar.addMenu(tr("&File")), self._file())
        self._build(bar.addMenu(tr("&Edit")), self._edit())
        refilled(bar.addMenu(tr("&Model")), self._fill_model)
        self._build(bar.addMenu(tr("&Run")), self._run())
        self._build(bar.addMenu(tr("&View")), self._view())
        self._build(bar.addMenu(tr("&Help")), [Item("about", tr("About ELBO Room"), window.show_about)])
        self.actions["dark"].setCheckable(True)
        self.actions["watch"].setCheckable(True)

    def _build(self, menu: QMenu, entries: Menu) -> None:
        for entry in entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, Submenu):
                refilled(menu.addMenu(entry.title), entry.fill)
            else:
                self.actions[entry.name] = add_item(menu, entry.title, entry.act)
                self.actions[entry.name].setShortcuts([QKeySequence(key) for key in entry.keys])

    def refresh(self) -> None:
        session = self._controller.session
        self.actions["watch"].setChecked(self._files.follower.path is not None)
        for name, label, title in (("undo", session.undo_label, tr("Undo")), ("redo", session.redo_label, tr("Redo"))):
            self.actions[name].setEnabled(label is not None)
            self.actions[name].setText(f"{title}: {as_menu_text(label)}" if label else title)
        self.actions["keep"].setEnabled(self._controller.can_keep)
        half = frame.half if (frame := self._controller.scene.frame) else ""
        self.actions["e-step"].setEnabled(bool(half))
        self.actions["m-step"].setEnabled(half in ("E", "M"))

    def _file(self) -> Menu:
        files, window = self._files, self._window
        blanks = [
            Item(
                f"new-{name}",
                tr("New: {family}", family=family.title),
                partial(window.after_typing, partial(files.new, name)),
                () if index else (_Standard.New,),
            )
            for index, (name, family) in enumerate(FAMILIES.items())
        ]
        return [
            *blanks,
            Item("new-from-data", tr("New model from data…"), partial(files.choose_data, for_new_model=True)),
            None,
            Item("open", tr("Open…"), partial(window.after_typing, files.choose_and_open), (_Standard.Open,)),
            Submenu(tr("Open recent"), self._fill_recent),
            Submenu(tr("Examples"), self.fill_examples),
            Item("open-data", tr("Open data…"), files.choose_data),
            Item("paste-data", tr("Paste data…"), files.paste_data, ("Ctrl+Shift+V",)),
            Item("watch", tr("Watch the file"), partial(window.after_typing, files.toggle_watching)),
            None,
            Item("save", tr("Save"), partial(window.after_typing, files.save), (_Standard.Save,)),
            Item("save-as", tr("Save as…"), partial(window.after_typing, files.save_as), ("Ctrl+Shift+S",)),
            Submenu(tr("Export"), partial(fill_export_menu, self._controller, files)),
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
                add_item(menu, f"   {title}", partial(self._files.open, path))

    def _on_selection(self, *commands: str) -> None:
        """Acts on the table that has the keyboard, or else on the graph."""
        focus, editor = QApplication.focusWidget(), self._window.model.editor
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
        scene, editor = self._controller.scene, self._window.model.editor
        if editor:
            for kind, title in scene.family.node_kinds.items():
                add_item(menu, tr("Add: {kind}", kind=title), partial(editor.commands.add_node, kind))
            add_item(menu, tr("Tidy"), editor.tidy)
            menu.addSeparator()
        add_item(
            menu, tr("Randomise"), partial(randomise, self._controller, scene), enabled=bool(scene.document.model.names)
        )
        kit_of(scene.document).fill_model_menu(menu, self._controller, scene)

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
            Item("pin", tr("Pin this run"), self._controller.pin, ("Ctrl+P",)),
        ]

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
        stage = self._window.stage.view
        target = stage if stage.hasFocus() and hasattr(stage, command) else self._window.model.editor
        if target:
            getattr(target, command)(*arguments)

    def _view(self) -> Menu:
        return [
            Item("zoom-in", tr("Zoom in"), partial(self._zoom, "zoom", 1.3), ("Ctrl++", "Ctrl+=")),
            Item("zoom-out", tr("Zoom out"), partial(self._zoom, "zoom", 1 / 1.3), ("Ctrl+-",)),
            Item("fit", tr("Fit"), partial(self._zoom, "fit"), ("Ctrl+0",)),
            None,
            Item(
                "dark",
                tr("Dark theme"),
                lambda: self._window.set_theme("dark" if self.actions["dark"].isChecked() else "light"),
            ),
        ]
