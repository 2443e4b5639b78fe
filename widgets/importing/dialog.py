"""Shows how a data file is being read, and lets the user say otherwise. The reading itself is done elsewhere."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QApplication, QDialog, QFrame, QLineEdit, QProgressBar, QPushButton, QWidget

from ...engine.base.disk import ENCODINGS
from ...engine.base.messages import InputError, say, share
from ...engine.catalogue import family_of
from ...engine.data.table import Role
from ...engine.importing import fitting
from ...engine.importing.choices import ROLE_CHOICES, Choices, Unclear, Wanted
from ...engine.importing.preview import Preview
from ...engine.model.settings import Setting
from ..common.controls import Choice, Entry, Note, add_item, chip, clear, column, label, popup_menu, restyle, row
from ..common.roles import add_roles, role_titles
from ..common.words import text, tr
from ..drawing.theme import font, px
from .cells import CellsView

SHARES = (0.1, 0.2, 0.25, 0.3, 0.5)
MOST_LISTED_NAMES, IMAGE_SIZE = 12, 44


class _Labelled(QWidget):
    def __init__(self, title: str, field: QWidget) -> None:
        super().__init__()
        self.title = label(title, "muted")
        self.setLayout(column(self.title, field, spacing=2))
        self.hide()


class PreviewDialog(QDialog):
    changed = Signal()
    """`choices` or `for_new_model` did."""
    confirmed = Signal()

    def __init__(self, parent: QWidget, name: str, choices: Choices, *, for_new_model: bool, has_model: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Open data"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.choices, self.for_new_model = choices, for_new_model or not has_model
        self.preview: Preview | None = None
        self._count = Setting(2, say("States"), say("How many."))
        self._recipe: dict[str, str] = {}
        self._last_clicked, self._shown_choices = 0, choices
        self.uses = {
            new: chip(words, partial(self._use_for, new), checkable=True)
            for new, words in ((False, tr("For this model")), (True, tr("For a new model")))
        }
        self.uses[False].setEnabled(has_model)
        for button in self.uses.values():
            button.setAutoDefault(False)
        self.table, self.hint, self.summary = CellsView(), Note(), label(wrap=True)
        self.notes, self._answers, self.busy = (
            label(role="muted", wrap=True),
            row(),
            QProgressBar(textVisible=False, maximum=0),
        )
        self.fields: dict[str, Choice] = {}
        self._boxes: dict[str, _Labelled] = {}
        self.count = QLineEdit()
        self.count.setFixedWidth(px(84))
        self.count.setAccessibleName(tr("States"))
        self._boxes["count"] = _Labelled("", self.count)
        self.confirm, cancel = QPushButton(), QPushButton(tr("Cancel"))
        self.confirm.setProperty("role", "primary")
        self.confirm.setDefault(True)
        self.confirm.clicked.connect(self.confirmed)
        cancel.clicked.connect(self.reject)
        self.table.clicked.connect(lambda index: self._click_column(index.column()))
        self.table.header.sectionClicked.connect(self._offer_roles)
        self.entries: dict[str, Entry] = {}
        self.images = label()
        self._lay_out(name, cancel)
        self._show_use()
        self.setFocus()

    def _field(self, key: str, title: str) -> QWidget:
        field = self.fields[key] = Choice(title)
        field.setMaximumWidth(px(210))
        field.chosen.connect(partial(self._choose, key))
        self._boxes[key] = _Labelled(title, field)
        return self._boxes[key]

    def _entry(self, key: str, title: str, hint: str) -> QWidget:
        def typed(words: str) -> bool:
            self._change(**{key: words.strip() or None})
            return True

        entry = self.entries[key] = Entry(title, typed, 110)
        entry.setPlaceholderText(hint)
        self._boxes[key] = _Labelled(title, entry)
        return self._boxes[key]

    def _lay_out(self, name: str, cancel: QPushButton) -> None:
        heading, card = label(name if len(name) < 44 else f"{name[:30]}…{name[-12:]}"), QFrame()
        heading.setFont(font(18, bold=True))
        card.setObjectName("card")
        card.setLayout(column(self.table, margins=(5, 5, 5, 5)))
        self.busy.setFixedWidth(px(120))
        reading = {
            "sheet": tr("Sheet"),
            "layout": tr("Read as"),
            "header": tr("Header"),
            "decimal": tr("Decimals"),
            "blank_rows": tr("Blank rows"),
            "encoding": tr("Encoding"),
        }
        using = {
            "held_out": tr("Hold out"),
            "family": tr("Model"),
            "kind": tr("States emit"),
        }
        account = QWidget()
        account.setLayout(column(None, self.summary, self.notes, row(self._answers, None), None, spacing=2))
        account.setMinimumHeight(px(48))
        foot = row(account, self.busy, cancel, self.confirm, spacing=10)
        foot.setStretch(0, 1)
        layout = column(
            row(heading, self.hint, row(*self.uses.values(), spacing=4), spacing=14),
            card,
            row(
                *(self._field(*each) for each in reading.items()),
                self._entry("missing", tr("Missing code"), tr("such as −99")),
                None,
                spacing=14,
            ),
            row(
                *(self._field(*each) for each in using.items()),
                self._boxes["count"],
                self._entry("threshold", tr("On above"), ""),
                self.images,
                None,
                spacing=14,
            ),
            foot,
            spacing=10,
            margins=(16, 12, 16, 14),
        )
        layout.setStretch(1, 1)
        for button in (cancel, self.confirm):
            button.setFixedHeight(px(28))
            button.setMinimumWidth(px(84))
        self.setLayout(layout)
        self.resize(860, 580)

    # What the user does

    def _change(self, **changes: object) -> None:
        self.choices = replace(self.choices, **changes)  # type: ignore[arg-type]
        self.changed.emit()

    def _use_for(self, new: bool) -> None:
        changed, self.for_new_model = new != self.for_new_model, new
        self._show_use()
        if changed:
            self._change(columns=None, threshold=None)

    def _choose(self, key: str, answer: str) -> None:
        if key in ("family", "kind"):
            self._recipe[key] = answer
            self._show_recipe()
        elif key == "held_out":
            self._change(held_out=float(answer))
        elif key in ("sheet", "layout"):
            self._change(**{key: answer}, **dict.fromkeys(ROLE_CHOICES.values()))
        else:
            self._change(**{key: (answer,) if key in ROLE_CHOICES.values() else answer or None})

    def _roles(self) -> dict[Role, list[int]]:
        """As they are shown, but for clicks that the preview has not caught up with."""
        assert self.preview
        roles = {role: list(self.preview.reading.roles.get(role, ())) for role in ROLE_CHOICES}
        for role in ROLE_CHOICES:
            if (wanted := self.choices.wanted(role)) is not None and self.choices is not self._shown_choices:
                roles[role] = [each - 1 for each in wanted if isinstance(each, int)] or roles[role] * bool(wanted)
        return roles

    def _cast(self, role: Role, columns: list[int]) -> None:
        """Gives a role to just these columns. What the others show stays, so that one click changes one thing."""
        changes: dict[str, Wanted] = {}
        for each, had in self._roles().items():
            now = columns if each == role else [column for column in had if column not in columns]
            if had or each == role:
                changes[ROLE_CHOICES[each]] = tuple(column + 1 for column in now) or ("none",) * (each != "observed")
        self._change(**changes)

    def _give(self, column: int, role: Role) -> None:
        roles = self._roles()
        if role == "carried":
            for each, had in roles.items():
                if column in had:
                    self._cast(each, [other for other in had if other != column])
        elif role == "label":
            self._cast(role, [column])
        else:
            self._cast(role, sorted({*roles[role], column}))

    def _observe_as(self, column: int, dimension: int) -> None:
        observed = self._roles()["observed"]
        if column in observed:
            observed[observed.index(column)] = observed[dimension]
        observed[dimension] = column
        self._cast("observed", observed)

    def _offer_roles(self, column: int) -> None:
        if self.preview is None or self.preview.reading.sheet is None:
            return
        reading, menu = self.preview.reading, popup_menu(self)
        names, observed, role = reading.needs.names, reading.roles.get("observed", []), reading.role_of(column)
        if 1 < len(names) == len(observed) <= MOST_LISTED_NAMES:
            for dimension, name in enumerate(names):
                observe = partial(self._observe_as, column, dimension)
                add_item(menu, tr("Observed as {name}", name=name), observe, checked=observed[dimension] == column)
        else:
            observe = partial(self._click_column, column) if role != "observed" else partial(self._cast, role, observed)
            add_item(menu, role_titles()["observed"], observe, checked=role == "observed")
        add_roles(menu, role, partial(self._give, column), sequences=reading.needs.sequences)
        menu.popup(self.table.header.below(column))

    def _click_column(self, clicked: int) -> None:
        if self.preview is None or self.preview.reading.sheet is None:
            return
        reading, numeric, chosen = self.preview.reading, self.preview.numeric, self._roles()["observed"]
        if QApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier:
            chosen = list(range(min(clicked, self._last_clicked), max(clicked, self._last_clicked) + 1))
        elif reading.layout == "table" and (
            len(reading.needs.names) == 1 or (self.for_new_model and not numeric[clicked])
        ):
            chosen = [clicked]
        elif clicked in chosen:
            chosen = [each for each in chosen if each != clicked]
        else:
            chosen = [*(each for each in chosen if not self.for_new_model or all(numeric[each : each + 1])), clicked]
        self._last_clicked = clicked
        self._cast("observed", chosen)

    @property
    def recipe(self) -> fitting.Recipe:
        """Raises `InputError` if the count is mistyped."""
        count = self._count.read(self._boxes["count"].title.text(), self.count.text())
        return fitting.Recipe(self.fields["family"].currentData(), self.fields["kind"].currentData() or "", count)

    # What it shows

    def _show_use(self) -> None:
        for new, button in self.uses.items():
            button.setChecked(new == self.for_new_model)
        self.confirm.setText(tr("Fit a model") if self.for_new_model else tr("Use this data"))

    def show_work(self, words: str) -> None:
        """Until the next preview, or an error."""
        self.confirm.setEnabled(False)
        self.busy.setVisible(bool(words))
        if words:
            restyle(self.summary, "role", "muted")
            self.summary.setText(words)

    def show_error(self, error: InputError, *, retry: bool = False) -> None:
        self.busy.hide()
        self.confirm.setEnabled(retry)
        restyle(self.summary, "role", "warning" if isinstance(error, Unclear) else "error")
        self.summary.setText(text(error.message))

    def _offer(self, key: str, choices: Mapping[str, str], current: object, shown: object) -> None:
        self.fields[key].offer(choices, str(current or ""))
        self._boxes[key].setVisible(bool(shown))

    def _show_choices(self, preview: Preview) -> None:
        reading, choices, sheet = preview.reading, self.choices, preview.reading.sheet
        unclear = preview.error.choice if isinstance(preview.error, Unclear) else ""
        sheets = ({} if reading.choices.sheet else {"": ""}) | {name: name for name in preview.sheets}
        self._offer("sheet", sheets, reading.choices.sheet, len(preview.sheets) > 1)
        layouts = {"table": tr("A table"), "words": tr("Words, a sequence to a line"), "characters": tr("Characters")}
        self._offer("layout", layouts, reading.layout, reading.layout)
        written = sheet is not None and sheet.grid.is_text
        header = "yes" if sheet and sheet.has_header else "no"
        self._offer("header", {"yes": tr("Names the columns"), "no": tr("None")}, header, written)
        marks = {"": tr("Detect"), "point": tr("Point: 1.5"), "comma": tr("Comma: 1,5")}
        numbers = written and any(preview.numeric) and not reading.needs.symbols
        self._offer("decimal", marks, choices.decimal, numbers or choices.decimal or unclear == "decimal")
        blanks = {"skip": tr("Are skipped"), "missing": tr("Are missing values"), "split": tr("Separate sequences")}
        unanswered = {"": ""} if unclear == "blank_rows" else {}
        self._offer("blank_rows", unanswered | blanks, choices.blank_rows, reading.blank_rows)
        self._offer("encoding", {"": tr("Detect")} | ENCODINGS, choices.encoding, preview.encoded)
        for key, shown in (("missing", sheet is not None), ("threshold", choices.threshold not in (None, "none"))):
            self.entries[key].show_value(vars(choices)[key] or "")
            self._boxes[key].setVisible(shown)
        self._show_images(preview)
        shares = {str(each): share(each) for each in sorted({*SHARES, choices.held_out or SHARES[0]})}
        holds = reading.target is None or family_of(reading.target).learns
        self._offer("held_out", {"0": tr("Nothing")} | shares, choices.held_out, holds)

    def _show_images(self, preview: Preview) -> None:
        self.images.setVisible(preview.images is not None)
        if preview.images is not None:
            spaced = np.pad(preview.images.astype(np.uint8) * 255, ((0, 0), (0, 0), (0, 1)), constant_values=128)
            strip = np.ascontiguousarray(np.hstack(list(spaced))[:, :-1])
            image = QImage(strip.data, strip.shape[1], len(strip), strip.shape[1], QImage.Format.Format_Grayscale8)
            self.images.setPixmap(QPixmap.fromImage(image.scaledToHeight(px(IMAGE_SIZE))))

    def _show_recipe(self) -> None:
        preview = self.preview
        assert preview
        if not preview.starters and self.for_new_model:  # through an error, the last ones stay
            return
        families = {key: text(starter.title) for key, starter in preview.starters.items()}
        self._offer("family", families, self._recipe.get("family"), families)
        family = self.fields["family"].currentData()
        kinds = {key: text(title) for key, title in preview.kinds.get(family, {}).items()}
        self._offer("kind", kinds, self._recipe.get("kind"), kinds)
        self._boxes["count"].setVisible(bool(families))
        if starter := preview.starters.get(family):
            self._count = starter.count
            self._boxes["count"].title.setText(text(starter.count.label))
            if not self.count.isModified():
                self.count.setText(str(preview.known_states or starter.count.default))

    def _offer_answers(self, error: InputError | None) -> None:
        clear(self._answers)
        buttons = []
        if isinstance(error, Unclear):
            answers = error.answers.items()
            buttons = [chip(text(words)[:40], partial(self._choose, error.choice, answer)) for answer, words in answers]
        elif error and not self.for_new_model:
            buttons = [chip(tr("Read it for a new model"), partial(self._use_for, True))]
        for button in buttons:
            button.setAutoDefault(False)
            self._answers.addWidget(button)

    def show_preview(self, preview: Preview) -> None:
        self.preview, table = preview, preview.reading.sheet is not None
        self._shown_choices = self.choices
        self.table.show_preview(preview)
        self.hint.say(
            tr("Click a heading to change its role")
            if table
            else tr("A sequence or row to a line") * bool(preview.document)
        )
        self._show_choices(preview)
        self._show_recipe()
        self.notes.setText(" ".join(map(text, preview.reading.notes)))
        self.notes.setVisible(bool(preview.reading.notes))
        self._offer_answers(error := preview.error)
        if error:
            self.show_error(error)
        else:
            self.busy.hide()
            self.confirm.setEnabled(True)
            restyle(self.summary, "role", "")
            self.summary.setText(text(preview.summary or ""))
