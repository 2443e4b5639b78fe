"""Edits to a Boltzmann machine and its rows."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from ...base.arrays import Bools, Floats, Ints
from ...base.messages import InputError, say
from ...data.rows import Rows
from ...model.document import Cell, Document, copy_name, free_id, free_name, renamed
from ...model.editing.tables import Table, block_entries
from ...model.graph import Link, Point, positions_of
from .format import wrong_shape
from .machine import (
    COLDEST,
    FREE,
    HOTTEST,
    LARGEST_WEIGHT,
    LOW_VALUES,
    MOST_UNITS,
    OFF,
    ON,
    Boltzmann,
    BoltzmannDocument,
)

NEW_WEIGHT = 1.0
MOST_UNITS_IN_TABLE, MOST_WITH_IMAGE = 32, 20
"""Beyond this a table of weights is mostly out of sight, and tiles or a heat map take its place."""


def _unlinked(names: tuple[str, ...], visible: int) -> BoltzmannDocument:
    model = Boltzmann(
        names, tuple(range(len(names))), visible, np.zeros(len(names)), np.zeros((0, 2), np.int32), np.zeros(0)
    )
    return Document(model, Rows(np.full((1, visible), FREE, np.int8)), positions=np.zeros((len(names), 2)))


def blank() -> BoltzmannDocument:
    return replace(_unlinked((), 0), algorithm="gibbs")


def tables(model: Boltzmann) -> list[Table]:
    names = model.names
    bias = Table(
        "bias", say("Bias"), (say("bias"),), names, model.bias[None], "weight", False, True, model.locked.bias[None]
    )
    if len(names) > (MOST_WITH_IMAGE if model.image else MOST_UNITS_IN_TABLE):
        return [bias]
    matrix = np.zeros((len(names), len(names)))
    matrix[tuple(model.links.T)] = matrix[tuple(model.links.T[::-1])] = model.weights
    locked = np.zeros(matrix.shape, bool)
    if model.locks:
        locked[tuple(model.links.T)] = locked[tuple(model.links.T[::-1])] = model.locked.weights
    return [Table("weights", say("Weights"), names, names, matrix, "weight", True, True, locked), bias]


def _with_weights(model: Boltzmann, changes: dict[Link, float]) -> Boltzmann:
    """Sets links, and makes those that are missing unless their weight is 0."""
    count, weights = len(model.names), model.weights.copy()
    codes = model.links[:, 0].astype(np.int64) * count + model.links[:, 1]
    pending = {a * count + b: weight for (a, b), weight in changes.items()}
    for position in np.flatnonzero(np.isin(codes, list(pending))):
        weights[position] = pending.pop(int(codes[position]))
    added = {divmod(code, count): weight for code, weight in pending.items() if weight}
    if not added:
        return replace(model, weights=weights)
    links = np.concatenate([model.links, np.array(list(added), np.int32).reshape(-1, 2)])
    return replace(model, links=links, weights=np.concatenate([weights, list(added.values())]))


def _self_link(model: Boltzmann, unit: int) -> InputError:
    return InputError(say("{name} cannot be linked to itself. Its bias does that job.", name=model.names[unit]))


def set_cells(document: BoltzmannDocument, corner: Cell, block: Floats) -> BoltzmannDocument:
    model = document.model
    if np.abs(block).max() > LARGEST_WEIGHT:
        raise InputError(say("Weights and biases lie between −1e6 and 1e6."))
    count = len(model.names)
    entries = block_entries((1 if corner.table == "bias" else count, count), corner, block)
    if corner.table == "bias":
        bias = model.bias.copy()
        bias[list(entries[0])] = list(entries[0].values())
        return replace(document, model=replace(model, bias=bias))
    changes: dict[Link, float] = {}
    for a, row in entries.items():
        for b, weight in row.items():
            if a == b and weight:
                raise _self_link(model, a)
            link = (min(a, b), max(a, b))
            # One triangle of a pasted matrix may be left empty.
            if weight and changes.get(link) not in (None, 0, weight):
                raise InputError(say("The link {a}–{b} is given two weights.", a=model.names[a], b=model.names[b]))
            changes[link] = weight or changes.get(link, 0.0)
    return replace(document, model=_with_weights(model, changes))


def link(document: BoltzmannDocument, a: int, b: int) -> BoltzmannDocument:
    model = document.model
    if a == b:
        raise _self_link(model, a)
    if (model.links == sorted((a, b))).all(axis=1).any():
        return document
    return replace(document, model=_with_weights(model, {(min(a, b), max(a, b)): NEW_WEIGHT}))


def rename(document: BoltzmannDocument, unit: int, name: str) -> BoltzmannDocument:
    return replace(document, model=replace(document.model, names=renamed(document.model.names, unit, name)))


def arranged(document: BoltzmannDocument, visible: Sequence[int], hidden: Sequence[int]) -> BoltzmannDocument:
    """Just these units, in these roles."""
    model, units = document.model, [*visible, *hidden]
    new_index = np.full(len(model.names), -1, np.int32)
    new_index[units] = np.arange(len(units))
    links = np.sort(new_index[model.links], axis=1)
    kept = links[:, 0] >= 0
    moved = replace(
        model,
        names=tuple(model.names[unit] for unit in units),
        ids=tuple(model.ids[unit] for unit in units),
        visible=len(visible),
        bias=model.bias[units],
        links=links[kept],
        weights=model.weights[kept],
        image=model.image if list(visible) == list(range(model.visible)) else None,
    ).with_locks(model.locked.bias[units], model.locked.weights[kept])
    rows = replace(document.data, values=model.clamps(document.data)[:, list(visible)])
    return replace(document, model=moved, data=rows, positions=positions_of(document)[units])


def _keeping(document: BoltzmannDocument, units: Sequence[int]) -> BoltzmannDocument:
    visible = document.model.visible
    return arranged(document, [unit for unit in units if unit < visible], [unit for unit in units if unit >= visible])


def merge(document: BoltzmannDocument, fragment: BoltzmannDocument) -> BoltzmannDocument:
    model, added = document.model, fragment.model
    # A pasted part keeps its numbers, and takes the values and the temperature of the model that it joins.
    old, total = len(model.names), len(model.names) + len(added.names)
    if total > MOST_UNITS:
        raise InputError(say("A model can have at most {most} units.", most=MOST_UNITS))
    names, ids = list(model.names), list(model.ids)
    for name in added.names:
        names.append(copy_name(name, names))
        ids.append(free_id(ids))
    both = replace(
        model,
        names=tuple(names),
        ids=tuple(ids),
        bias=np.concatenate([model.bias, added.bias]),
        links=np.concatenate([model.links, added.links + old]),
        weights=np.concatenate([model.weights, added.weights]),
    )
    joined = replace(document, model=both, positions=np.concatenate([positions_of(document), positions_of(fragment)]))
    split = old + added.visible
    return arranged(
        joined, [*range(model.visible), *range(old, split)], [*range(model.visible, old), *range(split, total)]
    )


def add_node(document: BoltzmannDocument, kind: str, position: Point) -> BoltzmannDocument:
    unit = _unlinked((free_name(kind[0], document.model.names),), int(kind == "visible"))
    return merge(document, replace(unit, positions=np.array([position]).round(1)))


def set_visible(document: BoltzmannDocument, unit: int, visible: bool) -> BoltzmannDocument:
    model = document.model
    others = [other for other in range(len(model.names)) if other != unit]
    shown = [other for other in others if other < model.visible] + [unit] * visible
    return arranged(document, shown, [other for other in others if other >= model.visible] + [unit] * (not visible))


def remove(document: BoltzmannDocument, units: Collection[int], links: Collection[Link]) -> BoltzmannDocument:
    model, count = document.model, len(document.model.names)
    kept = ~np.isin(model.links.astype(np.int64) @ [count, 1], [min(link) * count + max(link) for link in links])
    document = replace(document, model=replace(model, links=model.links[kept], weights=model.weights[kept]))
    return _keeping(document, sorted(set(range(count)) - set(units)))


def extract(document: BoltzmannDocument, units: Collection[int]) -> BoltzmannDocument:
    part = _keeping(document, sorted(units))
    rows = Rows(np.full((1, part.model.visible), FREE, np.int8))
    return Document(replace(part.model, offset=0.0), rows, positions=part.positions)


def randomise(document: BoltzmannDocument, rng: np.random.Generator) -> BoltzmannDocument:
    """New numbers on the same links, smaller where units have many. Locked numbers stay."""
    model = document.model
    scale = 2 / np.sqrt(max(1.0, 2 * len(model.links) / max(len(model.names), 1)))
    bias, weights = rng.normal(0, 0.5, len(model.bias)).round(2), rng.normal(0, scale, len(model.weights)).round(2)
    bias, weights = (
        np.where(model.locked.bias, model.bias, bias),
        np.where(model.locked.weights, model.weights, weights),
    )
    return replace(document, model=replace(model, bias=bias, weights=weights))


def set_locks(document: BoltzmannDocument, key: str, where: Bools, locked: bool) -> BoltzmannDocument:
    """`where` has the shape of the table. A missing link needs no lock, since learning adds none."""
    model, (bias, weights) = document.model, document.model.locked
    if key == "bias":
        return replace(document, model=model.with_locks(np.where(where[0], locked, bias), weights))
    return lock_links(document, where[tuple(model.links.T)] | where[tuple(model.links.T[::-1])], locked)


def lock_links(document: BoltzmannDocument, where: Bools, locked: bool) -> BoltzmannDocument:
    bias, weights = document.model.locked
    return replace(document, model=document.model.with_locks(bias, np.where(where, locked, weights)))


def lock_table(document: BoltzmannDocument, key: str, locked: bool) -> BoltzmannDocument:
    """As `set_locks` for a whole table, which may be too large to be shown as one."""
    masks = document.model.locked
    masks = masks._replace(**{key: np.full_like(getattr(masks, key), locked)})
    return replace(document, model=document.model.with_locks(*masks))


def set_temperature(document: BoltzmannDocument, temperature: float) -> BoltzmannDocument:
    if not COLDEST <= temperature <= HOTTEST:
        raise InputError(say("The temperature lies between {low} and {high}.", low=COLDEST, high=HOTTEST))
    return replace(document, model=replace(document.model, temperature=float(temperature)))


def set_image(document: BoltzmannDocument, shape: tuple[int, int] | None) -> BoltzmannDocument:
    if shape and shape[0] * shape[1] != document.model.visible:
        raise InputError(wrong_shape(*shape, document.model.visible))
    return replace(document, model=replace(document.model, image=shape))


def set_values(document: BoltzmannDocument, values: str) -> BoltzmannDocument:
    """Changes between 0/1 and ±1 units. Every configuration keeps its log weight, so Z stays too."""
    model = document.model
    scale = (1 - model.low) / (1 - LOW_VALUES[values])
    shift = 1 - scale  # old value = scale × new value + shift
    pulls = np.bincount(model.links.ravel(), model.weights.repeat(2), len(model.names))
    bias, weights = scale * (model.bias + shift * pulls), scale**2 * model.weights
    if max(np.abs(bias).max(initial=0), np.abs(weights).max(initial=0)) > LARGEST_WEIGHT:
        raise InputError(say("After this change, a weight or a bias would lie outside −1e6 to 1e6."))
    offset = float(model.offset + shift * model.bias.sum() + shift**2 * model.weights.sum())
    return replace(document, model=replace(model, values=values, bias=bias, weights=weights, offset=offset))


def add_hidden_links(document: BoltzmannDocument, rng: np.random.Generator) -> BoltzmannDocument:
    """Links random pairs of hidden units, about one more for each unit, which makes exact sums dearer."""
    model = document.model
    hidden = len(model.names) - model.visible
    taken = set(map(tuple, model.links[model.links[:, 0] >= model.visible].tolist()))
    wanted = min(hidden, hidden * (hidden - 1) // 2 - len(taken))
    if not wanted:
        raise InputError(say("There is no pair of hidden units left to link."))
    added: dict[Link, float] = {}
    while len(added) < wanted:
        a, b = sorted(rng.integers(model.visible, len(model.names), 2).tolist())
        if a != b and (a, b) not in taken:
            added[a, b] = float(rng.choice([-0.5, 0.5]))
    return replace(document, model=_with_weights(model, added))


def clamp(document: BoltzmannDocument, unit: int, value: int, row: int | None = None) -> BoltzmannDocument:
    values = document.data.values.copy()
    values[document.selected if row is None else row, unit] = value
    return replace(document, data=replace(document.data, values=values))


def cycle_clamp(document: BoltzmannDocument, unit: int, row: int | None = None) -> BoltzmannDocument:
    """Free, on, off, and free again."""
    now = int(document.data.values[document.selected if row is None else row, unit])
    return clamp(document, unit, {FREE: ON, ON: OFF, OFF: FREE}[now], row)


def add_row(document: BoltzmannDocument) -> BoltzmannDocument:
    data = document.data
    return replace(document, data=data.with_row(np.full(data.values.shape[1], FREE, np.int8)), selected=len(data))


def remove_row(document: BoltzmannDocument) -> BoltzmannDocument:
    data, gone = document.data, document.selected
    kept = [row for row in range(len(data)) if row != gone]
    data = data.subset(kept) if kept else Rows(np.full_like(data.values, FREE))
    return replace(document, data=data, selected=min(gone, len(data) - 1))


def set_row(document: BoltzmannDocument, row: Ints) -> BoltzmannDocument:
    values = document.data.values.copy()
    values[document.selected] = row
    return replace(document, data=replace(document.data, values=values))


def erase(document: BoltzmannDocument, share: float, rng: np.random.Generator) -> BoltzmannDocument:
    """Frees a share of the selected row's observed units, at random."""
    row = document.data.values[document.selected].copy()
    row[_some_observed(row, share, rng)] = FREE
    return set_row(document, row)


def flip(document: BoltzmannDocument, share: float, rng: np.random.Generator) -> BoltzmannDocument:
    row = document.data.values[document.selected].copy()
    row[_some_observed(row, share, rng)] ^= 1
    return set_row(document, row)


def _some_observed(row: Ints, share: float, rng: np.random.Generator) -> Ints:
    observed = np.flatnonzero(row != FREE)
    if not len(observed):
        raise InputError(say("Nothing is observed in this row. Paint some units on or off first."))
    return rng.choice(observed, max(1, round(share * len(observed))), replace=False)


def set_held_out(document: BoltzmannDocument, held_out: bool) -> BoltzmannDocument:
    others = document.data.held_out - {document.selected}
    return replace(document, data=replace(document.data, held_out=others | {document.selected} if held_out else others))


def hold_out_every(document: BoltzmannDocument, step: int | None) -> BoltzmannDocument:
    rows = range(step - 1, len(document.data), step) if step else ()
    return replace(document, data=replace(document.data, held_out=frozenset(rows)))
