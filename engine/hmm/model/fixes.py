"""The edits that problems with a hidden Markov model or a mixture offer."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from ...base.arrays import Bools, Floats, Ints
from ...base.messages import counted, say, state_called
from ...data.sequences import MISSING, Sequences
from ...model.document import Fix
from ...model.editing import rows
from . import edits
from .hmm import Hmm, HmmDocument

SMALL_CHANCE = 1e-3
"""What the zeros of one row share among them once they are lifted."""
NUDGE = 0.3


def removal(model: Hmm, state: int) -> Fix:
    return Fix(
        say("Remove {state}", state=state_called(model.names[state])), partial(edits.remove, states=[state], links=[])
    )


def with_loop(document: HmmDocument, state: int) -> HmmDocument:
    return edits.link(document, state, state)


def merged(document: HmmDocument, states: list[int], visits: Floats | None = None) -> HmmDocument:
    """The first of the states takes over from the others, each counting by its visits."""
    model, (kept, *gone) = document.model, states
    weights = np.ones(len(states)) if visits is None else visits[states] + 1e-12
    shares, start = weights / weights.sum(), model.start.copy()
    start[kept] = start[states].sum()
    model = replace(model, start=start, emission=model.emission.pooled(states, shares))
    if model.transition is not None:
        exits = model.exits.copy()
        exits[kept] = shares @ exits[states]
        exits[:, kept] = exits[:, states].sum(axis=1)
        model = model.with_table("transition", exits)
    data = document.data
    if any(pin.state in gone for pin in data.pins):
        data = replace(data, pins=tuple(pin._replace(state=kept) if pin.state in gone else pin for pin in data.pins))
    return edits.remove(replace(document, model=model, data=data), gone, [])


def moved_apart(document: HmmDocument, states: list[int]) -> HmmDocument:
    """Each state's emission moves a little in a direction of its own. Locked numbers stay."""
    model, rng = document.model, np.random.default_rng(document.seed)
    table = model.tables[model.emission.table_keys[0]]
    locked, steps = model.locked[table.key], np.zeros(table.values.shape)
    ladder = np.linspace(-NUDGE, NUDGE, len(states))[:, None]
    steps[states] = ladder * rng.permutation(np.resize([1.0, -1.0], len(steps[0])))
    values = model.emission.nudged(steps)
    if table.kind == "probability":
        values = rows.refilled(table.values, values, locked)
    return replace(document, model=model.with_table(table.key, np.where(locked, table.values, values)), typed=())


def without_values(data: Sequences, positions: Ints) -> Sequences:
    values = data.values.copy()
    values[positions] = np.nan if values.dtype.kind == "f" else MISSING
    return replace(data, values=values)


def _forgotten(document: HmmDocument, places: Sequence[tuple[int, int]]) -> HmmDocument:
    sequences, steps = np.array(places).T
    return replace(document, data=without_values(document.data, document.data.offsets[sequences] + steps))


def forgetting(places: Sequence[tuple[int, int]]) -> Fix:
    """`places` are sequences and steps."""
    label = counted(len(places), say("Mark it as missing"), say("Mark all {n} as missing"))
    return Fix(label, partial(_forgotten, places=places))


def _unpinned(document: HmmDocument, sequence: int, step: int) -> HmmDocument:
    pins = tuple(pin for pin in document.data.pins if pin[:2] != (sequence, step))
    return replace(document, data=replace(document.data, pins=pins))


def unpinning(sequence: int, step: int) -> Fix:
    return Fix(say("Remove the pin"), partial(_unpinned, sequence=sequence, step=step))


def _liftable(model: Hmm) -> dict[str, Bools]:
    """The zeros that rule data out, and that no lock holds."""
    bounded = [each.key for each in model.emission.parameters if each.constraint.reaches_zero]
    tables = [table for table in model.tables.values() if table.kind == "probability" or table.key in bounded]
    return {table.key: (table.values == 0) & ~model.locked[table.key] for table in tables}


def _with_zeros_lifted(document: HmmDocument) -> HmmDocument:
    model = document.model
    for key, zeros in _liftable(model).items():
        table = model.tables[key]
        if table.kind == "probability":
            lifted = table.values + SMALL_CHANCE * zeros / np.maximum(zeros.sum(axis=1, keepdims=True), 1)
            model = model.with_table(key, rows.refilled(table.values, lifted, model.locked[key]))
        else:
            model = model.with_table(key, table.values + SMALL_CHANCE * zeros)
    return replace(document, model=model, typed=())


def lifting_zeros(model: Hmm) -> list[Fix]:
    """Nothing, if every zero is locked."""
    if not any(zeros.any() for zeros in _liftable(model).values()):
        return []
    return [Fix(say("Give every 0 a small chance"), _with_zeros_lifted)]
