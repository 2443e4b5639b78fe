"""What a reading of data looks like before it is used: a corner of the table, an account, or what is wrong."""

import math
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from ..base.messages import InputError, Message, counted, joined, say
from ..catalogue import family_of
from ..data.columns import missing
from ..data.holding_out import held_out
from ..data.known_states import labelled_states
from ..data.sequences import Sequences
from ..diagnosis import timing
from ..model.document import Document
from ..model.experiments import Starter
from . import fitting
from .choices import Choices
from .data.needs import Needs
from .data.reading import Reading
from .data.source import Source

SHOWN_ROWS, SHOWN_STEPS, MOST_SHOWN_COLUMNS = 100, 60, 2000
SHOWN_IMAGES = 6


@dataclass(eq=False)
class Preview:
    reading: Reading
    error: InputError | None = None
    document: Document | None = None
    """With its held-out share."""
    summary: Message | None = None
    headings: list[str] = field(default_factory=list)
    row_numbers: list[int] = field(default_factory=list)
    cells: list[list[str]] = field(default_factory=list)
    numeric: list[bool] = field(default_factory=list)
    """For each column of a table."""
    sheets: list[str] = field(default_factory=list)
    encoded: bool = False
    """Whether it is text beyond ASCII, whose encoding could have been misjudged."""
    starters: dict[str, Starter] = field(default_factory=dict)
    kinds: dict[str, dict[str, Message]] = field(default_factory=dict)
    """For each of those."""
    known_states: int = 0
    """How many the column of known states names."""
    images: NDArray[Any] | None = None
    """The first rows through the threshold, as squares."""


def _summary(document: Document) -> Message:
    data, held = document.data, sorted(document.data.held_out)
    values, parts = data.values, [counted(len(data.values), say("1 row"), say("{n} rows"))]
    if isinstance(data, Sequences):
        parts = [counted(len(values), say("1 observation"), say("{n} observations"))]
        parts += [say("{n} sequences", n=len(data))] * (len(data) > 1)
    if symbols := Needs.of(document).symbols:
        parts.append(counted(len(symbols.names), say("1 symbol"), say("{n} symbols")))
    if gaps := int(missing(values).sum()):
        parts.append(counted(gaps, say("1 value missing"), say("{n} values missing")))
    if held:
        parts.append(say("{n} held out", n=int(data.lengths[held].sum()) if isinstance(data, Sequences) else len(held)))
    return joined(*parts, separator="  ·  ")


def _as_read(document: Document) -> list[list[str]]:
    """The start of each of the first sequences or rows."""
    most = SHOWN_STEPS if isinstance(document.data, Sequences) else MOST_SHOWN_COLUMNS
    return [family_of(document).spelled(document, row, most) for row in range(min(len(document.data), SHOWN_ROWS))]


def _images(document: Document, choices: Choices) -> NDArray[Any] | None:
    values = document.data.values[:SHOWN_IMAGES]
    side = math.isqrt(values[0].size) if len(values) else 0
    if choices.threshold in (None, "none") or side < 2 or side * side != values[0].size:
        return None
    return (values == 1).reshape(-1, side, side)


def examine(source: Source, target: Document | None, choices: Choices) -> Preview:
    preview = Preview(reading := Reading(target, replace(choices, held_out=None)))
    try:
        if source.values is None:
            preview.sheets = list(source.sheets)
            preview.encoded = isinstance(source.origin, Path) and not source.sheets and not source.content.isascii()
        document = reading.read(source)
        preview.document = held_out(document, choices.held_out or 0.0)
        preview.summary, preview.images = _summary(preview.document), _images(document, choices)
        reading.notes += timing.remarks(document)
        if target is None:
            preview.known_states = len(labelled_states(document.data))
            preview.starters = fitting.starters_for(document)
            preview.kinds = {name: starter.kinds(document) for name, starter in preview.starters.items()}
    except InputError as error:
        preview.error = error
    if sheet := reading.sheet:
        from .data.traits import holds_numbers

        rows = sheet.rows[:SHOWN_ROWS]
        preview.headings, preview.row_numbers = list(sheet.names[:MOST_SHOWN_COLUMNS]), (rows + 1).tolist()
        preview.cells = sheet.grid.words(rows, MOST_SHOWN_COLUMNS)
        preview.numeric = [holds_numbers(sheet, column) for column in range(len(preview.headings))]
    elif reading.document:
        preview.cells = _as_read(reading.document)
        preview.headings = [""] * max(map(len, preview.cells))
        preview.row_numbers = list(range(1, len(preview.cells) + 1))
    elif reading.opening:
        preview.cells, preview.headings = [[line[:300]] for line in reading.opening], [""]
        preview.row_numbers = list(range(1, len(preview.cells) + 1))
    return preview
