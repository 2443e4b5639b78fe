"""Edits to the sequences."""

from dataclasses import replace

from ...base.messages import InputError, say
from ...data.columns import spelled
from ...data.sequences import KnownState, Sequences
from ...data.table import spliced
from ...emissions.base import Values
from .hmm import HmmDocument


def set_sequence(document: HmmDocument, values: Values) -> HmmDocument:
    return replace(document, data=document.data.with_sequence(document.selected, values))


def type_sequence(document: HmmDocument, text: str) -> HmmDocument:
    values, data = document.model.emission.from_text(text), document.data
    aligned = len(values) == len(data[document.selected])
    return replace(document, data=data.with_sequence(document.selected, values, aligned=aligned))


def set_observation(document: HmmDocument, step: int, item: object) -> HmmDocument:
    """`item` is as in a file: a symbol, a number, a list of numbers, or None for missing. `step` may be the length."""
    return splice(document, step, 1, document.model.emission.encode([item]))


def type_observation(document: HmmDocument, step: int, text: str) -> HmmDocument:
    values = document.model.emission.from_text(text.strip() or "?")
    if len(values) != 1:
        raise InputError(say("That is {n} observations. Type one, or ? for a missing one.", n=len(values)))
    return splice(document, step, 1, values)


def type_cell(document: HmmDocument, step: int, dimension: int, text: str) -> HmmDocument:
    """One column of an observation."""
    emission, text = document.model.emission, text.strip() or "?"
    if len(emission.columns) == 1:
        return set_observation(document, step, text)
    cells = [spelled(value) or "?" for value in document.data[document.selected][step].tolist()]
    cells[dimension] = text
    return set_observation(document, step, cells)


def splice(document: HmmDocument, step: int, removed: int, inserted: Values) -> HmmDocument:
    """Replaces some observations of the selected sequence. Pins and the table's rows stay with theirs."""
    data, selected = document.data, document.selected
    old = data[selected]
    values = Sequences.of([old[:step], inserted, old[step + removed :]]).values
    shift = len(inserted) - removed
    pins = tuple(
        pin._replace(step=pin.step + shift) if pin.sequence == selected and pin.step >= step + removed else pin
        for pin in data.pins
        if pin.sequence != selected or not step + len(inserted) <= pin.step < step + removed
    )
    changed = replace(data.with_sequence(selected, values), pins=pins)
    if data.table and data.table.has_a_row_for_each:
        at = int(data.offsets[selected]) + step
        table = spliced(data.table, slice(at, at + min(removed, len(old) - step)), len(inserted), aligned=True)
        changed = replace(changed, table=table)
    return replace(document, data=changed)


def add_sequence(document: HmmDocument) -> HmmDocument:
    data = document.data
    return replace(document, data=data.with_sequence(len(data), data.values[:0]), selected=len(data))


def remove_sequence(document: HmmDocument) -> HmmDocument:
    data = document.data
    kept = [index for index in range(len(data)) if index != document.selected]
    remaining = data.subset(kept) if kept else Sequences.of([data.values[:0]])
    return replace(document, data=remaining, selected=min(document.selected, len(remaining) - 1))


def clear(document: HmmDocument) -> HmmDocument:
    return replace(document, data=Sequences.of([document.data.values[:0]]), selected=0)


def set_held_out(document: HmmDocument, held_out: bool) -> HmmDocument:
    others = document.data.held_out - {document.selected}
    return replace(document, data=replace(document.data, held_out=others | {document.selected} if held_out else others))


def toggle_pin(document: HmmDocument, step: int, state: int) -> HmmDocument:
    pin = KnownState(document.selected, step, state)
    others = [other for other in document.data.pins if other[:2] != pin[:2]]
    pins = others if pin in document.data.pins else sorted([*others, pin])
    return replace(document, data=replace(document.data, pins=tuple(pins)))


def clear_pins(document: HmmDocument) -> HmmDocument:
    return replace(document, data=replace(document.data, pins=()))
