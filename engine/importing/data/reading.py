"""Reads a source for a model, or for none yet. Polars loads only when there is a table to read."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ...base.fields import Field
from ...base.messages import InputError, listed, say, verbatim
from ...data.holding_out import held_out
from ...model.document import Document
from ..choices import ROLE_CHOICES, Unclear
from . import arrays, frames, prose
from .account import Account
from .lines import opening_lines
from .source import TABLES, Source


@dataclass(eq=False)
class Reading(Account):
    document: Document | None = None
    """With the data. If there was no target, its model has no states."""

    def read(self, source: Source) -> Document:
        if source.values is not None:
            return self._finish(self._from_object(source.values))
        return self._finish(self._from_object(self._chosen_sheet(source)) if source.sheets else self._from_text(source))

    def take(self, values: Any) -> Document:
        """An array, a tensor, a data frame, or a list. A list of data frames is read as one."""
        return self._finish(self._from_object(values, from_python=True))

    def _finish(self, document: Document) -> Document:
        self.document = held_out(document, self.choices.held_out or 0.0)
        return self.document

    def _from_object(self, values: Any, *, from_python: bool = False) -> Document:
        if frames.is_frame(values) or frames.are_frames(values):
            parts = list(map(frames.columns_of, [values] if frames.is_frame(values) else values))
            return self._from_columns(parts, from_python=from_python)
        if isinstance(values, np.ndarray) and values.dtype.names and values.size:
            values = {name: values.ravel()[name] for name in values.dtype.names}
        if isinstance(values, dict) and values and all(np.ndim(each) == 1 for each in values.values()):
            return self._from_columns([[(str(name), column) for name, column in values.items()]])
        values = arrays.plain(values, self)
        if (table := arrays.as_table(values, self)) is None and not hasattr(values, "widths"):
            return arrays.from_values(self, values, from_python=from_python)
        from . import grid, tabular

        return tabular.from_grid(self, values if table is None else grid.from_array(table))

    def _from_columns(self, parts: list[list[tuple[str, Any]]], *, from_python: bool = False) -> Document:
        """Each part is at least one sequence."""
        from . import sheet, tabular

        self.choices = replace(self.choices, header="yes", layout=self.choices.layout or "table", decimal="point")
        table = sheet.of_columns(parts)
        for key in ROLE_CHOICES.values() if from_python else ():  # a frame's columns may be labelled 0, 1, 2
            if wanted := vars(self.choices)[key]:
                labels: dict[str, Any] = {
                    key: tuple(str(each) if str(each) in table.names else each for each in wanted)
                }
                self.choices = replace(self.choices, **labels)
        return tabular.from_sheet(self, table)

    def _chosen_sheet(self, source: Source) -> Any:
        sheets = source.sheets
        if self.choices.sheet is not None:
            return sheets[Field(self.choices.sheet, "sheet").choice(sheets)]
        readable = []
        for name, each in sheets.items() if len(sheets) > 1 and self.target else ():
            try:
                Reading(self.target, self.choices)._from_object(each)
            except Unclear:
                readable.append(name)
            except InputError:
                continue
            else:
                readable.append(name)
        if len(names := readable or list(sheets)) > 1:
            cause = say("The file holds {names}.", names=listed(names))
            raise Unclear(cause, "sheet", {name: verbatim(name) for name in names})
        if len(sheets) > 1:
            self.notes.append(say("Only {name} suits the model, and is read.", name=verbatim(names[0])))
        self.choices = replace(self.choices, sheet=names[0])
        return sheets[names[0]]

    def _from_text(self, source: Source) -> Document:
        choices, text = self.choices, source.text(self.choices.encoding)
        self.opening = opening_lines(text)
        if prose.is_fasta(text):
            document, self.notes = prose.with_records(self.target, text)
            return document
        from . import delimited, tabular

        tabular_file = source.ending in TABLES or choices.names_columns
        across = choices.layout == "words" and (
            choices.names_columns or choices.header == "yes" or delimited.has_numbered_header(text)
        )
        if (
            across
            or choices.layout == "table"
            or (not choices.layout and (tabular_file or delimited.is_table(self, text)))
        ):
            self.layout = "table"
            return tabular.from_grid(self, source.grid(choices.encoding, delimited.delimiter_of(self, text)))
        self.layout = choices.layout or ("words" if self.target else prose.likely_layout(text))
        return prose.with_lines(self.target, text, choices.layout)
