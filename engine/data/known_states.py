"""A column of known states, as evidence."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..base.fields import suggestion
from ..base.messages import InputError, quoted, say
from ..model import terms
from .sequences import MISSING, KnownState, Sequences
from .symbols import Symbols, loosely


def _labels(data: Sequences) -> list[str]:
    columns = data.table.having("label") if data.table else []
    if len(columns) > 1:
        raise InputError(say("Only one column can hold the known states."))
    return columns[0].cells.at(data.table.rows).tolist() if data.table and columns and columns[0].cells else []


def labelled_states(data: Sequences) -> tuple[str, ...]:
    """The names that the column uses."""
    spellings = {loosely(word): word for word in reversed(dict.fromkeys(_labels(data)))}
    return tuple(sorted(word for word in spellings.values() if Symbols(()).code(word) is None))


def with_known_states(data: Sequences, states: Sequence[str]) -> Sequences:
    """Pins each step that has a label. Other pins stay."""
    labels, names = _labels(data), Symbols(tuple(states))
    codes = {word: names.code(word if word in states else word.removesuffix(".0")) for word in dict.fromkeys(labels)}
    for word in (word for word, code in codes.items() if code is None):
        cause = say("{name} is not one of the states. {hint}", name=quoted(word), hint=suggestion(word, states))
        raise InputError(
            say("At {place}: {cause}", place=terms.where(data, *data.locate(labels.index(word))), cause=cause)
        )
    known = np.array([codes[word] for word in labels], int)
    positions = np.flatnonzero(known != MISSING)
    sequences = np.searchsorted(data.offsets, positions, side="right") - 1
    places = zip(sequences.tolist(), (positions - data.offsets[sequences]).tolist(), strict=True)
    pins = {(pin.sequence, pin.step): pin.state for pin in data.pins} | dict(
        zip(places, known[positions].tolist(), strict=True)
    )
    return replace(
        data, pins=tuple(sorted(KnownState(sequence, step, state) for (sequence, step), state in pins.items()))
    )


def without_known_states(data: Sequences) -> Sequences:
    """Unpins each step that has a label."""
    labels, gaps = _labels(data), Symbols(())
    if not labels:
        return data
    kept = (pin for pin in data.pins if gaps.code(labels[data.offsets[pin.sequence] + pin.step]) == MISSING)
    return replace(data, pins=tuple(kept))
