"""Hidden Markov models, mixtures and their data, to and from the document format."""

from dataclasses import replace
from typing import Any

import numpy as np

from ...base.fields import Field, describe
from ...base.memory import require_memory
from ...base.messages import InputError, say, verbatim
from ...data.sequences import BadObservation, KnownState, Sequences, place, require_within_limit
from ...emissions.base import Emission, Values
from ...emissions.kinds import EMISSIONS
from ...model.document import Document
from ...model.editing import rows
from .hmm import END, MOST_STATES, Hmm, HmmDocument, Lock


def read(root: Field) -> HmmDocument:
    model = _read_model(root["model"])
    data = read_data(model.emission, root.get("data", []).value)
    pins = {}
    for given in root.get("pins", []).items():
        given.keys(("sequence", "step", "state"))
        sequence = given.get("sequence", 1).whole(1, len(data)) - 1
        step = given["step"].whole(1, len(data[sequence])) - 1
        if (sequence, step) in pins:
            raise given.error(say("That step is pinned twice."))
        pins[sequence, step] = KnownState(sequence, step, model.names.index(given["state"].choice(model.names)))
    held_out = frozenset(given.whole(1, len(data)) - 1 for given in root.get("held_out", []).items())
    return Document(model, replace(data, pins=tuple(sorted(pins.values())), held_out=held_out))


def _read_model(field: Field) -> Hmm:
    mixture = field["family"].value == "mixture"
    own_keys = ("weights",) if mixture else ("start", "transition", "end")
    field.keys(("family", "states", *own_keys, "emission", "locked"))
    states = field["states"].names(MOST_STATES)
    first = field[own_keys[0]]
    start = rows.checked(first.numbers(len(states)), verbatim(first.place))
    emission = EMISSIONS[field["emission"]["kind"].choice(EMISSIONS)].read(field["emission"], states)
    model = Hmm(states, tuple(range(len(states))), start, None, emission)
    if not mixture:
        exits = field["transition"].matrix(states, len(states))
        if "end" in field:
            exits = np.column_stack([exits, field["end"].numbers(len(states))])
        for state, given in enumerate(field["transition"].rows(states)):
            what = say("{place} with its end", place=given.place) if "end" in field else verbatim(given.place)
            exits[state] = rows.checked(exits[state], what)
        model = model.with_table("transition", exits)
    locks = frozenset(lock for given in field.get("locked", []).items() for lock in _read_lock(given, model))
    return replace(model, locks=locks)


def _table_names(model: Hmm) -> dict[str, str]:
    """Each table's name in a file."""
    return {key: "weights" if key == "start" and model.transition is None else key for key in model.tables}


def _read_lock(given: Field, model: Hmm) -> list[Lock]:
    keys = {name: key for key, name in _table_names(model).items()}
    if not isinstance(given.value, dict):
        groups = {name: [Lock(key)] for name, key in keys.items()}
        groups["emission"] = [Lock(key) for key in model.emission.table_keys]
        if model.end is not None:
            groups["end"] = [Lock("transition", None, END)]
        return groups[given.choice(groups)]
    given.keys(("table", "row", "column"))
    key = keys[given["table"].choice(keys)]
    height, width = model.tables[key].values.shape
    row = given["row"].whole(1, height) - 1 if "row" in given else None
    column = given["column"].whole(1, width) - 1 if "column" in given else None
    return [Lock(key, row, END if key == "transition" and column == len(model.names) else column)]


def _write_lock(lock: Lock, model: Hmm) -> Any:
    name = _table_names(model)[lock.table]
    if lock.row is None and lock.column in (None, END):
        return name if lock.column is None else "end"
    place = {"row": lock.row, "column": len(model.names) if lock.column == END else lock.column}
    return {"table": name} | {key: index + 1 for key, index in place.items() if index is not None}


def write_model(model: Hmm) -> dict[str, Any]:
    written: dict[str, Any] = {"family": model.family, "states": model.names}
    if model.transition is None:
        written["weights"] = model.start
    else:
        written |= {"start": model.start, "transition": model.transition}
    if model.end is not None:
        written["end"] = model.end
    written["emission"] = model.emission.write()
    if model.locks:
        written["locked"] = [_write_lock(lock, model) for lock in sorted(model.locks, key=repr)]
    return written


def write(document: HmmDocument) -> dict[str, Any]:
    model, data = document.model, document.data
    written = {"model": write_model(model), "data": data.split(model.emission.decode(data.values))}
    if data.pins:
        written["pins"] = [
            {"sequence": pin.sequence + 1, "step": pin.step + 1, "state": model.names[pin.state]} for pin in data.pins
        ]
    if data.held_out:
        written["held_out"] = [index + 1 for index in sorted(data.held_out)]
    return written


def _as_sequences(emission: Emission, given: Any) -> Any:
    """Text, an array or a list, as a list of sequences."""
    if isinstance(given, str):
        lines = emission.split_lines(given)
        column = all(len(line) == 1 for line in lines)
        return [[line[0] for line in lines]] if column else lines
    if isinstance(given, np.ndarray) and given.ndim:
        width = len(emission.columns)
        return [given] if given.ndim == 1 or given.shape[1:] == (width,) or (given.ndim == 2 and width > 1) else given
    if not isinstance(given, list | tuple):
        raise InputError(say("data: Expected a list of sequences, but found {found}.", found=describe(given)))
    return given if any(isinstance(item, list | tuple | np.ndarray) for item in given) else [given]


def read_data(emission: Emission, given: Any) -> Sequences:
    sequences = _as_sequences(emission, given)
    require_within_limit(len(sequences))
    for index, sequence in enumerate(sequences):
        if not isinstance(sequence, list | tuple | np.ndarray) or getattr(sequence, "ndim", 1) == 0:
            raise InputError(
                say("data, sequence {n}: Expected a list, but found {found}.", n=index + 1, found=describe(sequence))
            )
    require_within_limit(count := sum(map(len, sequences)))
    require_memory(24 * count * len(emission.columns))
    encoded: list[Values] = []
    try:
        for sequence in sequences:
            encoded.append(emission.encode(sequence))
    except BadObservation as error:
        raise InputError(
            say("data, {place}: {cause}", place=place(len(encoded), error.step), cause=error.cause)
        ) from None
    return Sequences.of(encoded or [emission.encode([])])


def with_data(document: HmmDocument, given: Any) -> HmmDocument:
    return replace(document, data=read_data(document.model.emission, given), selected=0)
