"""Steps, sequences and rows in the user's terms, cut to a length that suits a sentence.

The data must be the document's, since a subset numbers its sequences afresh.
"""

from collections.abc import Iterator

import numpy as np

from ..base.messages import LONGEST_QUOTE, InputError, Message, quoted, say, verbatim
from ..data import sequences
from ..data.rows import Rows
from ..data.sequences import BadObservation, Sequences
from ..data.table import NO_ROW, TableColumn
from .document import Data


def shortened(words: str, longest: int = LONGEST_QUOTE) -> str:
    """On one line. The middle goes, because long names often differ only at their ends."""
    if len(words) > longest:
        words = words[: longest // 2] + "…" + words[1 - longest // 2 :]
    return words if words.isprintable() else "".join(each if each.isprintable() else " " for each in words)


def _brief(message: Message) -> Message:
    arguments = {key: shortened(each) if isinstance(each, str) else each for key, each in message.arguments.items()}
    return Message(message.template, arguments)


# Sequences and rows


def naming_columns(data: Data) -> list[TableColumn]:
    return data.table.having("time" if isinstance(data, Rows) else "sequence") if data.table else []


def name(data: Data, index: int) -> str:
    """Empty if the table gives none."""
    return shortened(data.name(index))


def title(data: Data, index: int) -> Message:
    """“elk-115”, “subject 7”, “sequence 1” or “row 3 (1898)”."""
    called = name(data, index)
    if isinstance(data, Sequences) and called and not any(map(str.isalpha, called)):
        # In a sentence, a bare number would read as a count.
        first, *others = naming_columns(data)
        if first.name and not others:
            return verbatim(f"{shortened(first.name)} {called}")
        return say("sequence {name}", name=quoted(called))
    return _brief(data.title(index))


def opening_title(data: Data, index: int) -> Message:
    """The title, at the start of a sentence."""
    called = name(data, index)
    if isinstance(data, Rows):
        return say("Row {n} ({name})", n=index + 1, name=called) if called else say("Row {row}", row=index + 1)
    return title(data, index) if called else say("Sequence {n}", n=index + 1)


def numbered(data: Rows | None, row: int) -> str:
    """“3 (1898)”, or else “3”, for a sentence that has its own noun."""
    return f"{row + 1} ({name(data, row)})" if data is not None and data.name(row) else str(row + 1)


def _candidates(data: Data, wanted: str, *, whole: bool) -> Iterator[int]:
    """Judged by the first column of their names, which is far quicker than spelling a million names out."""
    columns = naming_columns(data)
    if data.table and columns and columns[0].cells is not None:
        rows = data.table.rows
        if isinstance(data, Sequences):
            rows = rows[np.minimum(data.offsets[:-1], len(rows) - 1)]
        for index, cell in enumerate(map(str.casefold, columns[0].cells.at(rows))):
            if wanted.startswith(cell) or (not whole and cell.startswith(wanted)):
                yield index


def find(data: Data, typed: str, *, whole: bool) -> int | None:
    """The first sequence or row with this name or, unless it must be `whole`, with one that starts so."""
    typed, loosely = typed.strip(), None
    wanted = typed.casefold()
    for index in _candidates(data, wanted, whole=whole) if typed else ():
        called = data.name(index)
        if called == typed or (not whole and called.casefold().startswith(wanted)):
            return index
        if loosely is None and called.casefold() == wanted:
            loosely = index
    return loosely


# Steps


def time(data: Sequences, sequence: int, step: int) -> str:
    """Empty too if the whole sequence shares one row of the table, whose time then tells no step from another."""
    spelled = data.time(sequence, step)
    if spelled and data.table:
        rows = data.table.rows[data.span(sequence)]
        return "" if len(rows) > 1 and rows[0] == rows[1] != NO_ROW else spelled
    return spelled


def when(data: Sequences, sequence: int, step: int) -> Message:
    """“1898”, or else “step 28”."""
    return _brief(data.when(sequence, step)) if time(data, sequence, step) else say("step {n}", n=step + 1)


def moment(data: Sequences, sequence: int, step: int, otherwise: Message | None = None) -> Message:
    """“1898 (step 28)”. Without a time it is `otherwise`, or else “step 28”."""
    if spelled := time(data, sequence, step):
        return say("{time} (step {n})", time=shortened(spelled), n=step + 1)
    return otherwise or when(data, sequence, step)


def where(data: Sequences, sequence: int, step: int) -> Message:
    """“1898 of elk-115”, as far as the table says. Without one, “step 28”."""
    at = when(data, sequence, step)
    if data.name(sequence) or (len(data) > 1 and time(data, sequence, step)):
        return say("{when} of {sequence}", when=at, sequence=title(data, sequence))
    return at


def _is_described(data: Sequences, sequence: int, step: int) -> bool:
    return bool(data.name(sequence) or time(data, sequence, step))


def place(data: Sequences, sequence: int, step: int) -> Message:
    """As `where`, but without a table it is “sequence 1, observation 28”."""
    return where(data, sequence, step) if _is_described(data, sequence, step) else sequences.place(sequence, step)


class _Placed(BadObservation):
    def __init__(self, error: BadObservation, at: Message) -> None:
        InputError.__init__(self, say("At {place}: {cause}", place=at, cause=error.cause))
        self.step, self.cause = error.step, error.cause


def placed(error: BadObservation, data: Sequences) -> BadObservation:
    """For an error whose step is a position among all of the data's values."""
    if error.step < len(data.values) and _is_described(data, *(at := data.locate(error.step))):
        return _Placed(error, where(data, *at))
    return error
