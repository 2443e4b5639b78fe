"""Changes the roles of the columns of the document's table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPoint, Signal
from PySide6.QtWidgets import QMenu, QWidget

from ...engine.base.lazy import lazily
from ...engine.catalogue import family_of
from ...engine.data.sequences import Sequences
from ...engine.data.table import Role
from ...engine.importing.choices import Choices, Unclear
from ...engine.model.document import Document
from ..common.controls import add_item, below, chip, popup_menu
from ..common.roles import add_roles, role_titles
from ..common.scene import Edit, Intents
from ..common.words import as_menu_text, text, tr

MOST_LISTED = 24
_with_role, _observing = lazily("importing.data.recasting:with_role"), lazily("importing.data.recasting:observing")


class RoleMenus(QObject):
    asked = Signal(object, object)
    """From the thread that reads a newly observed column: what is unclear, and how to try again."""

    def __init__(self, intents: Intents, owner: QWidget) -> None:
        super().__init__(owner)
        self._intents, self._owner = intents, owner
        self.asked.connect(self._ask)

    def _give(self, index: int, role: Role) -> None:
        self._intents.edit_later(Edit(tr("Change a column's role"), partial(_with_role, index=index, role=role)))

    def _observe(self, index: int, dimension: int, said: dict[str, str]) -> None:
        def change(document: Document) -> Document:
            try:
                return _observing(document, index, dimension, Choices.of(said))
            except Unclear as unclear:
                choice = unclear.choice
                self.asked.emit(unclear, lambda answer: self._observe(index, dimension, said | {choice: answer}))
                return document

        self._intents.edit_later(Edit(tr("Change a column's role"), change))

    def _ask(self, unclear: Unclear, answer_with: Callable[[str], None]) -> None:
        menu = popup_menu(self._owner)
        add_item(menu, text(unclear.message), lambda: None, enabled=False)
        for answer, words in unclear.answers.items():
            add_item(menu, text(words), partial(answer_with, answer))
        menu.popup(self._owner.mapToGlobal(QPoint()))

    def fill(self, menu: QMenu, document: Document, index: int) -> None:
        table, names = document.data.table, [each.name for each in family_of(document).columns(document.model)]
        assert table
        role, own = table.columns[index].role, table.dimensions(names).get(index)
        for dimension, name in enumerate(names if table.has_a_row_for_each and len(names) <= MOST_LISTED else ()):
            words = tr("Observed as {name}", name=name) if len(names) > 1 else role_titles()["observed"]
            add_item(menu, words, partial(self._observe, index, dimension, {}), checked=dimension == own)
        if role == "observed":
            add_item(
                menu, tr("For another role, first observe another column in its place"), lambda: None, enabled=False
            )
        else:
            add_roles(menu, role, partial(self._give, index), sequences=isinstance(document.data, Sequences))


class ColumnsButton(QObject):
    """For a page that does not show the table itself."""

    def __init__(self, intents: Intents, page: QWidget) -> None:
        super().__init__(page)
        self.button = chip(tr("Columns…"), self._offer, tr("The role of each column of your table"))
        self._menus = RoleMenus(intents, self.button)
        self._document: Document | None = None

    def show_document(self, document: Document, *, wanted: bool = True) -> None:
        self._document, table = document, document.data.table
        self.button.setVisible(wanted and table is not None and any(each.cells for each in table.columns))

    def _offer(self) -> None:
        document, menu = self._document, popup_menu(self.button)
        assert document and document.data.table
        table = document.data.table
        few = len(table.columns) <= MOST_LISTED
        for index, column in enumerate(table.columns):
            if column.cells or (few and index in observed_dimensions(document)):
                words = tr("{place}: {cause}", place=table.title(index), cause=role_titles()[column.role].lower())
                self._menus.fill(menu.addMenu(as_menu_text(words)), document, index)
        menu.popup(below(self.button))


def observed_dimensions(document: Document) -> dict[int, int]:
    table = document.data.table
    return table.dimensions([each.name for each in family_of(document).columns(document.model)]) if table else {}
