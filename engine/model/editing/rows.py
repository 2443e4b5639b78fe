"""Rows of probabilities, which stay normalised through every edit."""

from collections.abc import Sequence

import numpy as np

from ...base.arrays import Bools, Floats
from ...base.messages import InputError, Message, say

NOISE = 1e-12
LEAST_ROOM = 1e-14
"""Less is what the rounding of the other entries leaves."""
MOST_ROUNDING = 0.03


def sums_to_one(row: Floats) -> bool:
    """Whether the row misses 1 by no more than rounding its entries to two or more decimals explains."""
    miss = abs(row.sum() - 1)
    if miss <= 1e-4:
        return True
    if miss > MOST_ROUNDING + NOISE:
        return False
    decimals = next((places for places in range(2, 7) if np.allclose(row, row.round(places), 0, NOISE)), 7)
    return bool(miss <= 0.5 * 10.0**-decimals * len(row) + NOISE)


def normalised(rows: Floats) -> Floats:
    """Each row scaled to sum to 1. Rows that already do are kept bit for bit, and empty rows stay empty."""
    totals = rows.sum(axis=-1, keepdims=True)
    return rows / np.where((np.abs(totals - 1) <= NOISE) | (totals == 0), 1.0, totals)


def checked(row: Floats, what: Message) -> Floats:
    """A row from a file or the clipboard. All zeros is a row that has not been drawn yet."""
    if (row < 0).any():
        raise InputError(say("{what}: a probability cannot be negative ({value}).", what=what, value=float(row.min())))
    if row.any() and not sums_to_one(row):
        raise InputError(say("{what}: the probabilities sum to {total}, not 1.", what=what, total=float(row.sum())))
    return normalised(row)


def with_entries(row: Floats, entries: dict[int, float], held: Sequence[int]) -> Floats:
    """Sets some entries and lets the others make room, in proportion.

    The `held` ones move only when nothing else can, in that order, so that values typed one after another all stand
    if they sum to 1.
    """
    for value in entries.values():
        if not 0 <= value <= 1:
            raise InputError(say("A probability lies between 0 and 1; {value} does not.", value=float(value)))
    result = row.copy()
    result[list(entries)] = list(entries.values())
    if abs(result.sum() - 1) <= NOISE:
        return result  # so a tiny entry beside a 1 survives
    held = [index for index in held if index not in entries]
    for released in range(len(held) + 1):
        free = np.ones(len(row), bool)
        free[[*entries, *held[released:]]] = False
        room = 1 - result[~free].sum()
        if -NOISE <= room <= LEAST_ROOM:
            result[free] = 0.0
            return result
        if room > 0 and free.any():
            shares = result[free] if result[free].any() else np.ones(free.sum())
            # Rounding to 15 digits turns 1 − 0.6 − 0.3 into 0.1, as a person would write it.
            result[free] = [float(f"{part:.15g}") for part in round(room, 15) * (shares / shares.sum())]
            return result
    raise InputError(say("That row would sum to {total}, and no other entry can make up for it.", total=1 - room))


def with_new_entry(row: Floats, index: int, held: Sequence[int]) -> Floats:
    """Gives an empty entry an equal share of what the user has not set by hand."""
    givers = row > 0
    givers[list(held)] = False
    givers = givers if givers.any() else row > 0
    result = row.copy()
    result[index] = row[givers].sum() / (givers.sum() + 1) if givers.any() else 1.0
    result[givers] *= givers.sum() / (givers.sum() + 1)
    return result


def room_beside(rows: Floats, locked: Bools) -> Floats:
    """The probability that each row's locked entries leave to the others, on a last axis of length 1."""
    if not locked.any():
        return np.ones((*rows.shape[:-1], 1))
    taken = np.where(locked, rows, 0.0).sum(axis=-1, keepdims=True)
    own = np.where(locked, 0.0, rows).sum(axis=-1, keepdims=True)
    # 1 − taken rounds away a tiny remainder, so the others' own sum stands wherever the row is complete.
    complete = (taken > 0) & (np.abs(taken + own - 1) <= 2 * NOISE)
    return np.where(complete, own, np.maximum(1 - taken, 0.0))


def _shared_out(rows: Floats, weights: Floats, fixed: Bools, room: Floats) -> Floats:
    weights = np.where(fixed, 0.0, weights)
    totals = weights.sum(axis=-1, keepdims=True)
    return np.where(fixed | (totals == 0), rows, weights / np.where(totals == 0, 1.0, totals) * room)


def refilled(rows: Floats, weights: Floats, locked: Bools) -> Floats:
    """Each row's unlocked probability, shared out in proportion to `weights`. A row with no weight is kept."""
    return _shared_out(rows, weights, locked, room_beside(rows, locked))


def with_probabilities(rows: Floats, columns: list[int], values: Floats, held: Bools | None = None) -> Floats:
    """Some entries of each row set, with the rest scaled in proportion or, if they are all 0, made equal."""
    rows, fixed = rows.copy(), np.zeros(rows.shape[-1], bool) if held is None else held.copy()
    fixed[columns] = False
    room = room_beside(rows, fixed)
    rows[..., columns] = values
    fixed[columns] = True
    room = np.maximum(room - rows[..., columns].sum(axis=-1, keepdims=True), 0.0)
    rest = np.where(fixed, 0.0, rows)
    return _shared_out(rows, np.where(rest.any(axis=-1, keepdims=True), rest, 1.0), fixed, room)
