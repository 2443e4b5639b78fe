"""Edits to the states and numbers of a model."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from ...base.arrays import Bools, Floats
from ...base.messages import InputError, say, verbatim
from ...data.columns import Column
from ...data.sequences import Sequences
from ...data.symbols import Symbols
from ...emissions.kinds import without_states
from ...model.document import Cell, Document, copy_name, free_id, free_name, renamed
from ...model.editing import rows
from ...model.editing.tables import block_entries
from ...model.graph import Link, Point, positions_of
from .hmm import MOST_STATES, Hmm, HmmDocument

REMEMBERED_ENTRIES = 256


def blank() -> HmmDocument:
    return stateless((Column("symbol", Symbols(("a", "b"))),))


def stateless(columns: tuple[Column, ...]) -> HmmDocument:
    emission = without_states(columns)
    model = Hmm((), (), np.zeros(0), np.zeros((0, 0)), emission)
    return Document(model, Sequences.of([emission.encode([])]), positions=np.zeros((0, 2)), algorithm="viterbi")


def _held(document: HmmDocument, key: str, row: int) -> list[int]:
    """The entries of a row that should make room last: those typed, oldest first, and then those locked."""
    locked = np.flatnonzero(document.model.locked[key][row]).tolist()
    typed = [cell.column for cell in document.typed if cell[:2] == (key, row) and cell.column not in locked]
    return typed + locked


def set_cells(document: HmmDocument, corner: Cell, block: Floats) -> HmmDocument:
    table = document.model.tables[corner.table]
    values = table.values.copy()
    written = block_entries(values.shape, corner, block)
    for row, entries in written.items():
        if table.kind != "probability":
            values[row, list(entries)] = list(entries.values())
        elif len(entries) == values.shape[1] > 1:
            label = table.rows[row]
            values[row] = rows.checked(
                np.array(list(entries.values())), verbatim(label) if isinstance(label, str) else label
            )
        else:
            values[row] = rows.with_entries(values[row], entries, _held(document, corner.table, row))
    typed = [cell for cell in document.typed if cell != corner] + [corner] * (block.size == 1)
    model = document.model.with_table(corner.table, values)
    return replace(document, model=model, typed=tuple(typed[-REMEMBERED_ENTRIES:]))


def link(document: HmmDocument, source: int, target: int) -> HmmDocument:
    if document.model.transition is None:
        raise InputError(say("A mixture has no arrows: each item picks its component afresh."))
    exits = document.model.exits.copy()
    if exits[source, target] > 0:
        return document
    exits[source] = rows.with_new_entry(exits[source], target, _held(document, "transition", source))
    return replace(document, model=document.model.with_table("transition", exits))


def rename(document: HmmDocument, state: int, name: str) -> HmmDocument:
    return replace(document, model=replace(document.model, names=renamed(document.model.names, state, name)))


def add_node(document: HmmDocument, kind: str, position: Point) -> HmmDocument:
    model = document.model
    emission = model.emission.new_state(document.data.values)
    state = Hmm((free_name("S", model.names),), (0,), np.ones(1), np.zeros((1, 1)), emission)
    return merge(document, Document(state, document.data, positions=np.array([position]).round(1)))


def merge(document: HmmDocument, fragment: HmmDocument) -> HmmDocument:
    """Adds the fragment's states. The numbers already there stay, except that a mixture shares out its weights."""
    model, added = document.model, fragment.model
    if type(added.emission) is not type(model.emission):
        raise InputError(say("Those states have another kind of emission than this model's."))
    old, total = len(model.names), len(model.names) + len(added.names)
    if total > MOST_STATES:
        raise InputError(say("A model can have at most {most} states.", most=MOST_STATES))
    names, ids = list(model.names), list(model.ids)
    for name in added.names:
        names.append(copy_name(name, names))
        ids.append(free_id(ids))
    start = np.concatenate([model.start, np.zeros(total - old) if model.start.any() else added.start])
    transition = end = None
    if model.transition is None:
        start = np.concatenate([model.start * old / total, np.full(total - old, 1 / total)])
    else:
        exits = np.zeros((total, total + 1))
        exits[:old, :old], exits[old:, old:total] = model.transition, added.moves
        if model.end is not None:
            exits[:, total] = np.concatenate([model.end, np.zeros(total - old) if added.end is None else added.end])
        exits = rows.normalised(exits)
        transition, end = exits[:, :total].copy(), None if model.end is None else exits[:, total].copy()
    emission = model.emission.joined(added.emission)
    merged = Hmm(tuple(names), tuple(ids), rows.normalised(start), transition, emission, end, model.locks)
    positions = np.concatenate([positions_of(document), positions_of(fragment)])
    typed = tuple(cell for cell in document.typed if cell.table != "transition" or cell.column < old)
    return replace(document, model=merged, positions=positions, typed=typed)


def _keeping(document: HmmDocument, states: list[int]) -> HmmDocument:
    model = document.model.subset(states)
    start = model.start if model.start.any() else np.ones(len(states))
    model = replace(model, start=rows.normalised(start))
    if model.transition is not None:
        model = model.with_table("transition", rows.normalised(model.exits))
    new_index = {old: new for new, old in enumerate(states)}
    pins = tuple(pin._replace(state=new_index[pin.state]) for pin in document.data.pins if pin.state in new_index)
    data = replace(document.data, pins=pins) if pins != document.data.pins else document.data
    return replace(document, model=model, data=data, positions=positions_of(document)[states], typed=())


def remove(document: HmmDocument, states: Collection[int], links: Collection[Link]) -> HmmDocument:
    if links:
        exits = document.model.exits.copy()
        exits[tuple(np.array(list(links)).T)] = 0.0
        document = replace(document, model=document.model.with_table("transition", exits))
    return _keeping(document, [state for state in range(len(document.model.names)) if state not in states])


def extract(document: HmmDocument, states: Collection[int]) -> HmmDocument:
    part = _keeping(document, sorted(states))
    return Document(part.model, Sequences.of([document.data.values[:0]]), positions=part.positions)


def randomise(document: HmmDocument, rng: np.random.Generator) -> HmmDocument:
    """New numbers on the same arrows. Locked numbers stay."""
    model = document.model
    locked = model.locked
    for key in sorted(model.tables.keys() & {"start", "transition"}):
        values = model.tables[key].values
        drawn = (values > 0) | ~values.any(axis=1, keepdims=True)
        model = model.with_table(key, rows.refilled(values, rng.gamma(2.0, size=values.shape) * drawn, locked[key]))
    emission = model.emission.randomised(rng, document.data.values, locked)
    return replace(document, model=replace(model, emission=emission), typed=())


def set_locks(document: HmmDocument, key: str, where: Bools, locked: bool) -> HmmDocument:
    return replace(document, model=document.model.with_mask(key, np.where(where, locked, document.model.locked[key])))
