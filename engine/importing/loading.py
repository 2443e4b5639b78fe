"""`load` and `with_data`: a model from any source, with data from any other."""

import warnings
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from ..base import disk
from ..base.messages import InputError, say
from ..data.holding_out import held_out
from ..diagnosis import timing
from ..model.document import Document
from .choices import Choices, ReadingNote, Unclear
from .data.needs import Needs
from .data.reading import Reading
from .data.source import Source, is_data
from .models import sources
from .models.one_hot import as_symbols
from .models.sources import Found


def _cut(document: Document, lengths: Sequence[int]) -> Document:
    """As hmmlearn keeps sequences: end to end, with their lengths."""
    sizes, data = np.asarray(lengths), document.data
    if not Needs.of(document).sequences:
        raise InputError(say("This model's rows are independent, so it takes no lengths."))
    if sizes.ndim != 1 or sizes.dtype.kind not in "iu" or (sizes < 1).any() or sizes.sum() != len(data.values):
        raise InputError(
            say("lengths must be whole numbers above 0 that add up to the {n} observations.", n=len(data.values))
        )
    return replace(
        document, data=data.rearranged(np.arange(len(data.values)), np.append(0, np.cumsum(sizes, dtype=np.int64)))
    )


def _with_data(found: Found, data: Any, lengths: Sequence[int] | None, choices: Choices) -> Found:
    reading = Reading(found.document, replace(choices, held_out=None), sorts_units=found.sorts_units)
    if lengths is not None:  # which answers any question about where sequences break
        if choices.wanted("sequence"):
            raise InputError(say("Give lengths or a sequence column, and not both."))
        layout = "table" if isinstance(data, list | tuple) and not choices.layout else choices.layout
        reading.choices = replace(reading.choices, sequence=("none",), layout=layout)
    if isinstance(data, str | PathLike):
        with disk.naming(data):
            document = reading.read(Source(Path(data)))
    else:
        marks_symbols = (
            found.one_hot and data is not found.data and isinstance(data, np.ndarray) and data.shape[1:] > (1,)
        )
        document = reading.take(as_symbols(data, len(found.document.model.emission.names)) if marks_symbols else data)
    document = document if lengths is None else _cut(document, lengths)
    notes = (*found.notes, *reading.notes, *timing.remarks(document))
    return Found(held_out(document, choices.held_out or 0.0), notes=notes)


def _with_warnings(found: Found) -> Document:
    for note in found.notes:
        warnings.warn(ReadingNote(str(note)), stacklevel=3)
    return found.document


def with_data(document: Document, data: Any, lengths: Sequence[int] | None = None, **choices: Any) -> Document:
    """The document with other data: a path, an array, a data frame, or a list of any but the first."""
    return _with_warnings(_with_data(Found(document), data, lengths, Choices.of(choices)))


def find_model(source: Any, choices: Choices) -> Found:
    if not isinstance(source, str | PathLike):
        return sources.from_object(source, choices)
    if is_data(Path(source)):
        raise InputError(
            say("{path} holds data, not a model. Give a model, and this file as its data.", path=str(source))
        )
    return sources.from_file(Path(source), choices)


def _joined(source: Any, data: Any, lengths: Sequence[int] | None, choices: Choices) -> Found:
    found = find_model(source, choices)
    if data is None:
        data, lengths = found.data, found.lengths if lengths is None else lengths
    if data is not None:
        return _with_data(found, data, lengths, choices)
    if lengths is not None or choices.held_out or choices.names_columns:
        raise InputError(say("There are choices of how to read data, but no data to read."))
    return found


def open_source(
    source: Any, data: Any, choices: Choices, lengths: Sequence[int] | None = None
) -> tuple[Found, Choices]:
    """Also returns the choices, with any that the data settled."""
    try:
        return _joined(source, data, lengths, choices), choices
    except Unclear as unclear:
        fitting = []
        # Only one side of an RBM may be as wide as the data.
        for answer in unclear.answers if unclear.choice == "visible" else ():
            with suppress(InputError):
                answered = replace(choices, visible=answer)
                fitting.append((_joined(source, data, lengths, answered), answered))
        if len(fitting) != 1:
            raise
        return fitting[0]


def load(source: Any, data: Any = None, lengths: Sequence[int] | None = None, **choices: Any) -> Document:
    """Opens a document, another tool's file, or a fitted model. `data` replaces its own, as in `with_data`.

    The keywords are the fields of `Choices`. Raises `InputError`, whose message names the cause and the place.
    """
    return _with_warnings(open_source(source, data, Choices.of(choices), lengths)[0])
