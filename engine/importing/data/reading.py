"""Reads a source for a model, or for none yet, and keeps an account of what it decided on the way."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from ...base.fields import Field
from ...base.messages import SILENCE, InputError, Message, counted, joined, listed, quoted, say, verbatim
from ...catalogue import family_of
from ...data.holding_out import held_out
from ...model.document import Document
from ..choices import Assumed, Choices, Unclear
from ..models.refusals import multinomial
from . import columns, frames, grid, observations, prose
from .needs import Needs
from .sheet import Sheet, find_table, require_rectangle
from .source import TABLES, Source

_DECIMAL_OR_PAIR = re.compile(r"\s*[-+−]?\d+(,\d+)?\s*")
MOST_SEARCHED = 12


@dataclass(eq=False)
class Reading:
    """Filled in as far as the reading gets, so that a preview can show the table beside what is wrong with it."""

    target: Document | None
    choices: Choices
    document: Document | None = None
    """With the data. If there was no target, its model has no states."""
    layout: str = ""
    """Empty if there is no choice of it."""
    sheet: Sheet | None = None
    columns: list[int] = field(default_factory=list)
    sequence: int | None = None
    notes: list[Message] = field(default_factory=list)
    assumed: list[Assumed] = field(default_factory=list)
    opening: list[str] = field(default_factory=list)
    """The first lines of a text."""

    @cached_property
    def needs(self) -> Needs:
        return Needs.of(self.target)

    def read(self, source: Source) -> Document:
        if source.values is not None:
            return self.take(source.values)
        document = self._from_grid(self._chosen_sheet(source)) if source.sheets else self._from_text(source)
        return self._finish(document)

    def take(self, values: Any) -> Document:
        """An array, a tensor, a data frame, or a list. A list of data frames is read as one."""
        if frames.is_frame(values) or frames.are_frames(values):
            text = frames.as_csv([values] if frames.is_frame(values) else values)
            self.choices = replace(self.choices, header="yes", layout="table", decimal="point")
            return self._finish(self._from_grid(grid.from_text(text, ",")))
        return self._finish(self._from_values(frames.without_tensors(values)))

    def _finish(self, document: Document) -> Document:
        self.document = held_out(document, self.choices.held_out or 0.0)
        return self.document

    def _from_values(self, values: Any) -> Document:
        choices, target, needs = self.choices, self.target, self.needs
        if isinstance(values, np.ndarray) and (not values.size or values.dtype.kind == "c"):
            raise InputError(say("The array is empty, or holds complex numbers."))
        if isinstance(values, np.ndarray) and values.dtype.names:
            rows = [list(values.dtype.names), *(list(map(str, row)) for row in values.ravel().tolist())]
            return self._from_grid(grid.gathered(iter(rows), len(rows), None))
        if isinstance(values, np.ndarray) and values.ndim > 2 and not needs.sequences:  # a stack of images
            values = values.reshape(len(values), -1)
        flat = isinstance(values, np.ndarray) and values.ndim in (1, 2) and values.dtype.kind in "biufU"
        if flat and (target is None or choices.columns or choices.sequence or choices.layout == "table"):
            cells = values.reshape(len(values), -1)
            cells = cells.astype(grid.TEXT) if cells.dtype.kind == "U" else cells + 0
            return self._from_grid(grid.Grid(cells, np.full(len(cells), cells.shape[1])))
        if target is None:
            if not isinstance(values, np.ndarray) or values.ndim != 3 or values.dtype.kind not in "biuf":
                raise InputError(say("A new model needs a table, text, or an array of numbers with up to 3 axes."))
            target = observations.for_numbers([""] * values.shape[2])
        elif flat and values.ndim == 2 and values.shape[1] > 1:
            self.layout = "words" if needs.sequences and len(needs.names) == 1 else ""
            counts = needs.symbols and values.dtype.kind in "iu" and values.shape[1] == len(needs.symbols.names)
            if counts and len(values) > 9 and not choices.layout and np.ptp(values.sum(axis=1)) == 0:
                raise multinomial()
        return family_of(target).with_data(target, values)

    def _chosen_sheet(self, source: Source) -> grid.Grid:
        sheets = source.sheets
        if self.choices.sheet is not None:
            return sheets[Field(self.choices.sheet, "sheet").choice(sheets)]
        readable = []
        for name, each in sheets.items() if len(sheets) > 1 and self.target else ():
            try:
                Reading(self.target, self.choices)._from_grid(each)
            except InputError as error:
                readable += [name] * isinstance(error, Unclear)
            else:
                readable.append(name)
        if len(names := readable or list(sheets)) > 1:
            cause = say("The workbook has the sheets {names}.", names=listed(names))
            raise Unclear(cause, "sheet", {name: verbatim(name) for name in names})
        self.choices = replace(self.choices, sheet=names[0])
        return sheets[names[0]]

    def _from_text(self, source: Source) -> Document:
        choices, text = self.choices, source.text(self.choices.encoding)
        self.opening = grid.opening_lines(text)
        if prose.is_fasta(text):
            document, self.notes = prose.with_records(self.target, text)
            return document
        tabular = source.ending in TABLES or choices.columns is not None or choices.sequence is not None
        if choices.layout == "table" or (choices.layout is None and (tabular or self._is_table(text))):
            self.layout = "table"
            return self._from_grid(source.grid(choices.encoding, self._delimiter(text)))
        self.layout = choices.layout or ("words" if self.target else prose.likely_layout(text))
        return prose.with_lines(self.target, text, choices.layout)

    def _is_table(self, text: str) -> bool:
        """Plain text is one if its lines are alike, and it has a header or is a tall block with numbers."""
        lines = grid.opening_lines(text)
        with suppress(InputError):
            opening = grid.from_text("\n".join(lines), self._delimiter(text))
            sheet, needs = find_table(opening, self.needs, Choices(header=self.choices.header or "no")), self.needs
            with suppress(Unclear):
                sheet = find_table(opening, needs, Choices(header=self.choices.header))
            widths = set(opening.widths[sheet.rows].tolist())
            numeric = any(columns.holds_numbers(sheet, column) for column in range(len(sheet.names)))
            if len(widths) > 1 or not (numeric or needs.symbols or opening.delimiter == "\t"):
                return False
            if sheet.has_header and needs.symbols:  # a first line such as ACGT is a sequence
                return not all(needs.is_value(item) for item in needs.symbols.split_text(lines[0]))
            unbroken = widths == {1} and self.target is None and prose.likely_layout(text) == "characters"
            tall = numeric and len(sheet.rows) > max(2, *widths) and not needs.symbols and not unbroken
            return sheet.has_header or tall or (opening.delimiter == "\t" and len(sheet.rows) > 1)
        return False

    def _delimiter(self, text: str) -> str:
        """Lines such as 1,5 are one number or two, which no sniffer can tell."""
        delimiter, lines = grid.sniffed_delimiter(text), grid.opening_lines(text)
        body, width = [line for line in lines if _DECIMAL_OR_PAIR.fullmatch(line)], len(self.needs.names)
        others = [line for line in grid.body_of(lines) if line not in body and not self.needs.is_gap(line.strip(' "'))]
        if delimiter != "," or not body or others:
            return delimiter
        if self.choices.decimal:
            return "" if self.choices.decimal == "comma" else ","
        above = lines[: lines.index(body[0])]
        if width == 2 or self.needs.symbols or (above and "," in above[-1]):
            return ","
        if above or not all("," in line for line in body):
            return ""
        if len(body) > 2 and set(np.diff([int(line.replace("−", "-").split(",")[0]) for line in body])) == {1}:
            return ","
        cause = say("{text} could be one number or two.", text=quoted(body[0].strip()))
        raise Unclear(cause, "decimal", {"comma": say("One number"), "point": say("Two columns")})

    def _from_grid(self, cells: grid.Grid) -> Document:
        choices, needs = self.choices, self.needs
        sheet = self.sheet = find_table(cells, needs, choices)
        self.layout, self.notes = "table", list(sheet.notes)
        if choices.layout in ("words", "characters") or self._has_a_sequence_to_a_row(sheet):
            self.layout, self.sheet = choices.layout or "words", None
            return self._from_rows(sheet)
        require_rectangle(sheet)
        if sheet.blank_rows and choices.blank_rows in (None, "skip"):
            self.notes.append(self._about_blank_rows(sheet))
        self.sequence = columns.sequence_column(sheet, needs, choices)
        self.columns = columns.value_columns(sheet, needs, choices, self.sequence)
        self._note_labels(sheet)
        return self._from_columns(sheet, self.columns)

    @property
    def _in_order(self) -> bool:
        """Whether it matters where a sequence breaks."""
        return self.target is None or family_of(self.target).ordered

    def _assume(self, cause: Message, choice: str, *answers: str) -> Message:
        self.assumed.append(Assumed(cause, choice, dict.fromkeys(answers, SILENCE)))
        return cause

    def _note_labels(self, sheet: Sheet) -> None:
        if self._in_order and self.sequence is None and self.choices.sequence is None and sheet.starts is None:
            unused = [column for column in range(len(sheet.names)) if column not in self.columns][:MOST_SEARCHED]
            if name := next((sheet.title(each) for each in unused if columns.could_name_sequences(sheet, each)), ""):
                cause = say(
                    "The rows are read as one sequence, though column {name} could name several.", name=quoted(name)
                )
                self.notes.append(self._assume(cause, "sequence", name, "none"))

    def _about_blank_rows(self, sheet: Sheet) -> Message:
        skipped = counted(sheet.blank_rows, say("1 blank row is skipped."), say("{n} blank rows are skipped."))
        double_spaced = sheet.blank_rows >= len(sheet.rows) - 1
        if self.choices.blank_rows or len(sheet.names) > 1 or double_spaced or not self._in_order:
            return skipped
        cause = say("In a single column, a blank row could also be a missing value, or the end of a sequence.")
        return self._assume(joined(skipped, cause), "blank_rows", "missing", "split", "skip")

    def _has_a_sequence_to_a_row(self, sheet: Sheet) -> bool:
        choices, needs = self.choices, self.needs
        if choices.layout or choices.columns is not None or choices.sequence or sheet.has_header:
            return False
        wide = len(needs.names) == 1 and sum(map(bool, sheet.sample[0])) > 1
        return wide and (bool(needs.symbols) or len(sheet.rows) == 1) and columns.is_all_values(sheet, needs)

    def _from_rows(self, sheet: Sheet) -> Document:
        rows = sheet.grid.cells[sheet.rows].astype(grid.TEXT).tolist()
        for row in rows:
            while len(row) > 1 and not row[-1]:
                row.pop()
        if self.layout == "characters":
            return prose.with_lines(self.target, "\n".join(map("".join, rows)), "characters")
        if self.needs.symbols or (self.target is None and not columns.is_all_values(sheet, self.needs)):
            places = (say("Row {row}", row=str(row + 1)) for row in sheet.rows.tolist())
            return prose.with_items(self.target, list(zip(places, rows, strict=True)))
        target = self.target or observations.for_numbers([""])
        values = observations.numbers_in(sheet, range(len(sheet.names)), self.needs, self.choices)
        width = max(len(Needs.of(target).names), 1)
        if uneven := [row for row, cells in zip(sheet.rows, rows, strict=True) if len(cells) % width]:
            raise InputError(
                say("Row {row} does not divide into observations of {n}.", row=str(uneven[0] + 1), n=width)
            )
        return observations.holding(
            target, [line[: len(row)].reshape(-1, width) for line, row in zip(values, rows, strict=True)]
        )

    def _from_columns(self, sheet: Sheet, chosen: Sequence[int]) -> Document:
        target, needs = self.target, self.needs
        if not chosen or (target and len(chosen) != len(needs.names)):
            wanted = counted(len(needs.names), say("1 column"), say("{n} columns")) if target else say("a column")
            raise InputError(
                say("The model takes {wanted} of values, and {n} are chosen.", wanted=wanted, n=len(chosen))
            )
        values: Any
        if needs.symbols or (target is None and len(chosen) == 1 and not columns.holds_numbers(sheet, chosen[0])):
            target, values = observations.symbols_in(
                sheet.column(chosen[0]), target, lambda at: sheet.place(at, chosen[0])
            )
        else:
            names = [sheet.names[column] for column in chosen]
            target = (
                observations.named_after(target, names * sheet.has_header)
                if target
                else observations.for_numbers(names)
            )
            values = observations.numbers_in(sheet, chosen, needs, self.choices)
        return observations.holding(target, observations.grouped(sheet, self.sequence, values))
