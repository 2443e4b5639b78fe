"""The Data page of a hidden Markov model: what is observed, the sequences, and sampling."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QEvent, QMimeData, QSize, QTimer, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from ...engine.base.arrays import same
from ...engine.base.lazy import lazily
from ...engine.base.messages import InputError, say
from ...engine.data.sequences import MOST_OBSERVATIONS, BadObservation
from ...engine.data.symbols import Symbols, UnknownSymbol, spell_symbol, split_symbols
from ...engine.emissions.kinds import EMISSIONS
from ...engine.emissions.numeric import Numeric
from ...engine.hmm.model import data_edits, structure
from ...engine.hmm.model.hmm import HmmDocument
from ...engine.model.editing.text import MISSING_MARKS
from ...engine.model.settings import Setting
from ..common.controls import Choice, Entry, add_item, below, chip, column, is_undo_key, label, popup_menu, restyle, row
from ..common.scene import Edit, Intents, Scene
from ..common.words import as_tooltip, text, tr
from ..drawing.canvas import View
from ..drawing.theme import px
from ..inspector.columns import ColumnsButton
from ..inspector.row_picker import RowPicker
from .steps_table import StepsTable, has_rows

MOST_TYPED_VALUES = 5000
PREVIEWED_VALUES = 600
LONGEST_INSERT = 30_000
_SIZE = Setting(1, say("Size"), say("How much to sample."), bounds=(1, MOST_OBSERVATIONS))


class SequenceText(QPlainTextEdit):
    entered = Signal()
    pasted_much = Signal(str)

    def __init__(self) -> None:
        super().__init__(tabChangesFocus=True, undoRedoEnabled=False)
        self.setAccessibleName(tr("Observations"))
        self.setMinimumHeight(px(52))

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def insertFromMimeData(self, source: QMimeData) -> None:
        if len(source.text()) > LONGEST_INSERT:
            self.pasted_much.emit(source.text())
        else:
            self.insertPlainText(source.text())

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.entered.emit()
        super().focusInEvent(event)

    def event(self, event: QEvent) -> bool:
        return False if is_undo_key(event) else super().event(event)


def _with_words_as_symbols(typed: str, document: HmmDocument) -> HmmDocument:
    emission = document.model.emission
    known = emission.columns[0].support
    assert isinstance(known, Symbols)
    words = [word for word in split_symbols(typed) if word.casefold() not in MISSING_MARKS]
    document = data_edits.set_sequence(document, document.data.values[:0])
    # Symbols that nothing uses and that no number tells apart are only placeholders.
    untouched = not len(document.data.values) and np.allclose(
        document.model.tables["emission"].values, 1 / len(known.names)
    )
    kept = () if untouched else known.names
    symbols = [*kept, *dict.fromkeys(word for word in words if untouched or known.code(word) is None)]
    return data_edits.type_sequence(structure.set_symbols(document, symbols), typed)


class DataPage(View):
    def __init__(self, intents: Intents, scene: Scene) -> None:
        super().__init__(intents, scene)
        self.kind = Choice(tr("Kind of emission"), {kind: text(emission.title) for kind, emission in EMISSIONS.items()})
        self.kind.chosen.connect(self._set_kind)
        self.names = Entry(tr("Symbols, or the names of the dimensions"), self._set_names)
        self.picker = RowPicker(intents, tr("Sequence"), data_edits.add_sequence, data_edits.remove_sequence)
        self.held_out = chip(
            tr("Held out"), self._hold_out, tr("EM scores this sequence, but does not learn from it"), checkable=True
        )
        self.text = SequenceText()
        self.text.textChanged.connect(self._typed)
        self.text.entered.connect(self._new_gesture)
        self.text.pasted_much.connect(self._paste_sequence)
        self.table, self.columns = StepsTable(intents), ColumnsButton(intents, self)
        self.remark = label(wrap=True)
        self.adopt = chip(tr("Make these words symbols"), self._adopt_words)
        self.length, self.count = (
            Entry(tr("Steps to sample"), partial(self._size, "length"), 66),
            Entry(tr("Sequences to sample"), partial(self._size, "count"), 46),
        )
        self._sizes = {"length": max(len(scene.document.data[scene.document.selected]), 0) or 12, "count": 1}
        self.sample = chip(
            tr("Sample"),
            self._sample,
            tr("Draw observations from the model. One sequence replaces the selected one; several replace them all."),
        )
        self.more = chip(tr("More…"), self._more)
        layout = column(
            row(self.kind, self.names, self.columns.button),
            row(self.picker, None, self.held_out),
            self.text,
            self.table,
            self.remark,
            self.adopt,
            row(
                self.sample, self.count, label("×", "muted"), self.length, label(tr("steps"), "muted"), None, self.more
            ),
            margins=(4, 4, 4, 2),
        )
        layout.setStretch(2, 1)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        self._gesture, self._typing = object(), False
        self._shown: object = None
        self._error: InputError | None = None
        # A half-typed word is not yet a mistake.
        self._grace = QTimer(self, singleShot=True, interval=700)
        self._grace.timeout.connect(self._show_remark)

    def scene_changed(self, before: Scene) -> None:
        document = self.scene.document
        emission, values = document.model.emission, document.data[document.selected]
        names = emission.names
        self.picker.show_document(document)
        self.held_out.setChecked(document.selected in document.data.held_out)
        self.length.show_value(str(self._sizes["length"]))
        self.count.show_value(str(self._sizes["count"]))
        if tabled := has_rows(document):
            self.table.show_document(document)
        self.table.setVisible(tabled)
        self.text.setVisible(not tabled)
        self.columns.show_document(document, wanted=not tabled)
        shown = (emission.kind, names, document.selected, document.data)
        if same(shown, self._shown):
            return
        self._shown = shown
        self.kind.show_choice(emission.kind)
        self.names.show_value(" ".join(map(spell_symbol, names)))
        categorical = not isinstance(emission, Numeric)
        self.names.setToolTip(
            as_tooltip(tr("The symbols, with spaces between") if categorical else tr("A name for each dimension"))
        )
        self.text.setPlaceholderText(
            tr("Type symbols with spaces between, and ? for a missing one")
            if categorical
            else tr("Type or paste numbers, {n} to a step, and ? for a missing one", n=len(names))
        )
        if not self._typing:
            long = values.size > MOST_TYPED_VALUES
            self.text.blockSignals(True)
            self.text.setPlainText(
                emission.to_text(values[: PREVIEWED_VALUES // values[0].size + 1]) + " …"
                if long
                else emission.to_text(values)
            )
            self.text.blockSignals(False)
            self.text.setReadOnly(long)
            self._error = None
            self._show_remark()

    def _show_remark(self) -> None:
        document = self.scene.document
        preview = tr(
            "The start of {n} steps. Change them on the trellis, or under More.",
            n=len(document.data[document.selected]),
        )
        self.remark.setText(text(self._error.message) if self._error else preview)
        self.remark.setVisible(bool(self._error) or (self.text.isReadOnly() and not has_rows(document)))
        self.adopt.setVisible(isinstance(self._error, UnknownSymbol))
        restyle(self.remark, "role", "error" if self._error else "muted")
        restyle(self.text, "wrong", bool(self._error))

    def _new_gesture(self) -> None:
        self._gesture = object()

    def _typed(self) -> None:
        self._typing = True
        try:
            change = partial(data_edits.type_sequence, text=self.text.toPlainText())
            self._error = self.intents.attempt(Edit(tr("Type observations"), change, self._gesture))
        finally:
            self._typing = False
        self._grace.start() if self._error else self._show_remark()

    def _adopt_words(self) -> None:
        self.intents.edit(
            Edit(tr("Add symbols"), partial(_with_words_as_symbols, self.text.toPlainText())), below(self.adopt)
        )

    def _paste_sequence(self, pasted: str) -> None:
        self.intents.edit_later(Edit(tr("Paste observations"), partial(data_edits.type_sequence, text=pasted)))

    def _set_kind(self, kind: str) -> None:
        title = tr("Change the kind of emission")
        error = self.intents.attempt(Edit(title, partial(structure.set_kind, kind=kind)))
        self.kind.show_choice(self.scene.document.model.emission.kind)
        if isinstance(error, BadObservation):
            menu = popup_menu(self)
            add_item(
                menu, tr("The data does not suit that kind. {cause}", cause=error.cause), lambda: None, enabled=False
            )
            add_item(
                menu,
                tr("Change it anyway, and clear the data"),
                partial(self.intents.edit, Edit(title, partial(structure.set_kind, kind=kind, keep_data=False))),
            )
            menu.popup(self.kind.mapToGlobal(self.kind.rect().bottomLeft()))
        elif error:
            self.intents.complain(error, below(self.kind))

    def _set_names(self, typed: str) -> bool:
        categorical = not isinstance(self.scene.document.model.emission, Numeric)
        change = structure.set_symbols if categorical else structure.set_features
        title = tr("Change the symbols") if categorical else tr("Change the dimensions")
        return self.intents.edit(
            Edit(title, lambda document: change(document, split_symbols(typed))), below(self.names)
        )

    def _hold_out(self) -> None:
        self.intents.edit(Edit(tr("Hold out"), partial(data_edits.set_held_out, held_out=self.held_out.isChecked())))

    def _size(self, key: str, typed: str) -> bool:
        field = self.length if key == "length" else self.count
        try:
            self._sizes[key] = _SIZE.read(field.accessibleName(), typed)
        except InputError as error:
            self.intents.complain(error, below(field))
            return False
        field.show_value(str(self._sizes[key]))
        return True

    def _sample(self) -> None:
        for field in (self.length, self.count):
            field.commit()
        length, count = self._sizes["length"], self._sizes["count"]
        self.intents.edit_later(
            Edit(
                tr("Sample"),
                lambda d: lazily("hmm.inference.generate:with_sample")(d, length, count, np.random.default_rng()),
            )
        )

    def _more(self) -> None:
        menu, document, family = popup_menu(self), self.scene.document, self.scene.family
        pasted = QApplication.clipboard().text()
        add_item(menu, tr("Open a data file…"), self.intents.open_data)
        add_item(
            menu, tr("Paste as this sequence"), partial(self._paste_sequence, pasted), enabled=bool(pasted.strip())
        )
        whole = Edit(tr("Paste observations"), lambda d: family.with_data(d, pasted))
        add_item(
            menu,
            tr("Paste as all the data, a sequence to a line"),
            partial(self.intents.edit_later, whole),
            enabled=bool(pasted.strip()),
        )
        menu.addSeparator()
        every_fifth = Edit(
            tr("Hold out"), lambda d: replace(d, data=replace(d.data, held_out=frozenset(range(4, len(d.data), 5))))
        )
        add_item(
            menu,
            tr("Hold out every fifth sequence"),
            partial(self.intents.edit, every_fifth),
            enabled=len(document.data) >= 5,
        )
        add_item(
            menu,
            tr("Remove all pins"),
            partial(self.intents.edit, Edit(tr("Remove all pins"), data_edits.clear_pins)),
            enabled=bool(document.data.pins),
        )
        add_item(
            menu, tr("Clear all the data"), partial(self.intents.edit, Edit(tr("Clear the data"), data_edits.clear))
        )
        menu.popup(self.more.mapToGlobal(self.more.rect().bottomLeft()))
