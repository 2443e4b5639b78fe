"""What a column's values look like. A name only settles what the values leave open."""

import re

import numpy as np

from ...base.arrays import Floats, Ints
from ...data.times import are_dates
from . import cells
from .needs import Needs
from .numbers import Marks, is_number, read_cell
from .sheet import Sheet

SHORTEST_BLOCK, SHORTEST_NUMBERED_BLOCK = 2, 5
FEWEST_RISING, FEWEST_IN_BLOCKS = 8, 20
_SEQUENCE = re.compile(
    r"(seq|sequence|session|subject|trial|episode|track|user|patient|participant|animal|individual|序列)[ _.]?(id)?"
    r"|(.*[ _.-])?(id|identifier)"
)
_TIME = re.compile(
    r"(?<![a-z])(index|step|t|time|timestamp|date|year|quarter|month|week|day|hour|row|frame|position|pos|trial)s?(?![a-z])"
    r"|日期|时间|年"
)


def is_named_as_sequence(sheet: Sheet, column: int) -> bool:
    return bool(_SEQUENCE.fullmatch(sheet.names[column].casefold()))


def is_named_as_time(sheet: Sheet, column: int) -> bool:
    return bool(_TIME.search(sheet.names[column].casefold()))


def _is_unnamed_first(sheet: Sheet, column: int) -> bool:
    return column == 0 and sheet.has_header and sheet.names[0] in ("", "Unnamed: 0")


def suits(sheet: Sheet, column: int, needs: Needs) -> bool:
    """Mostly, so that one bad cell is reported and does not hide its column."""
    found = [cell for cell in sheet.filled(column) if not needs.is_gap(cell)][:50]
    if not found:
        return bool(sheet.names[column] or sheet.filled(column)) and not needs.symbols
    return 2 * sum(map(needs.is_value, found)) > len(found)


def holds_numbers(sheet: Sheet, column: int) -> bool:
    return suits(sheet, column, Needs())


def is_all_values(sheet: Sheet, needs: Needs) -> bool:
    return all(suits(sheet, column, needs) for column in range(len(sheet.names)) if sheet.filled(column))


def opening_numbers(sheet: Sheet, column: int) -> Floats:
    """Empty unless all of the first cells are numbers."""
    words = sheet.filled(column)
    known = {word: read_cell(word, Marks(True, True)) for word in set(words) if is_number(word)}
    return np.array([known[word] for word in words] if len(known) == len(set(words)) else [])


def holds_dates(sheet: Sheet, column: int) -> bool:
    return are_dates(sheet.filled(column))


def is_row_names(sheet: Sheet, column: int) -> bool:
    """The numbers that R and pandas give to rows, which skip those that were filtered out."""
    if not (_is_unnamed_first(sheet, column) or (column == 0 and is_named_as_sequence(sheet, 0))):
        return False
    numbers = opening_numbers(sheet, column)
    return len(np.unique(numbers)) == len(numbers) > 0 and not (numbers % 1).any()


def counts_rows(sheet: Sheet, column: int) -> bool:
    """Whether it only says where a row stands: an index, a year, a date."""
    if holds_dates(sheet, column) or is_row_names(sheet, column):
        return True
    numbers, named = opening_numbers(sheet, column), is_named_as_time(sheet, column)
    if len(numbers) < 3:
        return named and len(numbers) > 0 and not (numbers % 1).any()
    steps = np.diff(numbers).round(9)
    sizes, times = np.unique(steps, return_counts=True)
    usual, rises = sizes[times.argmax()], steps[steps > 0]
    if usual and times.max() >= 0.8 * len(steps):
        return True
    begins_again = (steps < 0).any() and (numbers[1:][steps < 0] == numbers.min()).all() and steps.all()
    if begins_again and (rises == 1).all() and len(rises) >= 2 * (steps < 0).sum():
        return True
    if named:
        even = len(rises) > 0 and np.ptp(rises) == 0
        return bool((even or len(numbers) >= FEWEST_RISING) and ((steps >= 0).mean() >= 0.9 or (steps <= 0).all()))
    return sizes.tolist() == [0, 1] and len(rises) > 1 and len(numbers) >= FEWEST_IN_BLOCKS  # as days do, beside hours


def labels_in(sheet: Sheet, column: int) -> Ints | None:
    """The keys of a column that could name sequences, since it has repeats and holds no fractions or dates."""
    if not sheet.filled(column) or (opening_numbers(sheet, column) % 1).any() or holds_dates(sheet, column):
        return None
    found, named = sheet.column(column), is_named_as_sequence(sheet, column)
    if sheet.grid.is_text and (found == "").any():
        return cells.keys(found) if named else None
    if len(set(sheet.filled(column))) == len(sheet.sample) < len(found) < 2 * found.n_unique():
        return None  # without spelling out a million different words
    keys = cells.keys(found)
    return keys if keys.max() + 1 < len(keys) else None


def come_in_blocks(sheet: Sheet, column: int, keys: Ints) -> bool:
    """Whether each key fills one stretch of rows."""
    count, shortest = keys.max() + 1, SHORTEST_NUMBERED_BLOCK if holds_numbers(sheet, column) else SHORTEST_BLOCK
    return np.count_nonzero(np.diff(keys)) + 1 == count and len(keys) >= shortest * count


def take_turns(keys: Ints) -> bool:
    count = keys.max() + 1
    return len(keys) >= SHORTEST_NUMBERED_BLOCK * count and np.array_equal(keys[count:], keys[:-count])
