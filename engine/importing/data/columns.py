"""Which columns of a table hold the values, and which says what sequence a row belongs to."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

import numpy as np

from ...base.fields import suggestion
from ...base.messages import InputError, Message, counted, listed, quoted, say, verbatim
from ...data.symbols import loosely
from ..choices import Choices, Unclear
from .needs import Needs
from .numbers import NO_NUMBER
from .sheet import MOST_SAMPLED_ROWS, Sheet

MOST_OFFERED, SHORTEST_LABELLED = 6, 5
_SEQUENCE = re.compile(r"(seq|sequence|session|subject|trial|episode|track|user|patient|animal|序列)?[ _.]?(id)?")
_POSITION = re.compile(
    r"(unnamed.*|index|step|time|timestamp|date|day|year|month|week|row|frame|position|id|日期|时间|年份?)"
)


def _find(sheet: Sheet, wanted: str | int) -> list[int]:
    """A name comes before a number, a range such as 2-5, or a list with commas."""
    word, count = str(wanted).strip(), len(sheet.names)
    for spelled in (str, str.casefold) if isinstance(wanted, str) and word else ():
        if len(found := [index for index, name in enumerate(sheet.names) if spelled(name) == spelled(word)]) == 1:
            return found
        if found:
            raise InputError(say("{n} columns are called {name}. Give a number.", n=len(found), name=quoted(word)))
    if "," in word:
        return [index for part in word.split(",") for index in _find(sheet, part)]
    if (ends := re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?", word)) and 1 <= int(ends[1]) <= int(
        ends[2] or ends[1]
    ) <= count:
        return list(range(int(ends[1]) - 1, int(ends[2] or ends[1])))
    hint = suggestion(word, [sheet.title(index) for index in range(count)])
    raise InputError(say("There is no column {name}. {hint}", name=quoted(word), hint=hint))


def _cells(sheet: Sheet, column: int) -> list[str]:
    return [row[column] for row in sheet.sample if row[column]]


def _counts_rows(sheet: Sheet, column: int) -> bool:
    """Whether it only says where a row stands: an index, a year, a time."""
    if _POSITION.fullmatch(sheet.names[column].casefold()):
        return True
    cells = _cells(sheet, column)
    if len(cells) < 3 or not all(re.fullmatch(r"-?\d{1,15}([.,]\d+)?", cell) for cell in cells):
        return False
    numbers = [float(cell.replace(",", ".")) for cell in cells]
    steps = Counter(round(b - a, 9) for a, b in pairwise(numbers))
    ((step, times),) = steps.most_common(1)
    if step == 0:  # as the day does, beside hourly values
        return steps.keys() == {0, 1} and steps[1] > 1 and len(cells) >= 20
    return times >= 0.8 * (len(cells) - 1)


def _suits(sheet: Sheet, column: int, needs: Needs) -> bool:
    """Mostly, so that one bad cell is reported and does not hide its column."""
    cells = [cell for cell in _cells(sheet, column) if not needs.is_gap(cell)][:50]
    if not cells:
        return bool(sheet.names[column] or _cells(sheet, column)) and not needs.symbols
    return 2 * sum(map(needs.is_value, cells)) > len(cells)


def holds_numbers(sheet: Sheet, column: int) -> bool:
    return _suits(sheet, column, Needs())


def is_all_values(sheet: Sheet, needs: Needs) -> bool:
    return all(_suits(sheet, column, needs) for column in range(len(sheet.names)) if _cells(sheet, column))


def could_name_sequences(sheet: Sheet, column: int) -> bool:
    """Whether it is labels that each fill one block of rows, or that take turns."""
    opening = [row[column] for row in sheet.sample]
    if _POSITION.fullmatch(sheet.names[column].casefold()) or any(
        re.search(r"\d[.,]\d*[1-9]", str(cell)) for cell in opening
    ):
        return False
    turn = len(set(opening))
    if 1 < turn <= len(opening) // SHORTEST_LABELLED and opening[turn:] == opening[:-turn]:
        return True
    cells = sheet.column(column)
    firsts = np.flatnonzero(np.append(True, cells[1:] != cells[:-1]))
    heads = cells[firsts[:MOST_SAMPLED_ROWS]].tolist()
    return 1 < len(firsts) <= len(cells) // SHORTEST_LABELLED and len(set(heads)) == len(heads) and "" not in heads


def sequence_column(sheet: Sheet, needs: Needs, choices: Choices) -> int | None:
    if choices.sequence == "none":
        return None
    if choices.sequence is not None:
        if not needs.sequences:
            raise InputError(say("This model's rows are independent, so it takes no sequence column."))
        return _find(sheet, choices.sequence)[0]
    values = {index for wanted in choices.columns or () for index in _find(sheet, wanted)}
    for column, name in enumerate(
        sheet.names if needs.sequences and len(sheet.names) > max(len(needs.names), 1) else ()
    ):
        if name and column not in values and name not in needs.names and _SEQUENCE.fullmatch(name.casefold()):
            cells = _cells(sheet, column)
            if len(set(map(loosely, cells))) < len(sheet.sample):
                return column
    return None


def _any_values(sheet: Sheet, free: list[int]) -> list[int]:
    """For a new model: the columns of numbers, or else one of words that come again."""
    filled = [column for column in free if any(cell.casefold() not in NO_NUMBER for cell in _cells(sheet, column))]
    plain = [column for column in filled if not _counts_rows(sheet, column)] or filled or free
    varied = [column for column in plain if 1 < len(set(_cells(sheet, column))) < len(_cells(sheet, column))]
    return [column for column in plain if holds_numbers(sheet, column)] or varied[:1] or plain[-1:]


def _unclear(sheet: Sheet, suited: Sequence[int], width: int, cause: Message | None = None) -> InputError:
    titles = [sheet.title(column) for column in suited]
    wanted = counted(width, say("1 column"), say("{n} columns"))
    cause = cause or say(
        "The model takes {wanted}, and {n} would do: {names}.", wanted=wanted, n=len(titles), names=listed(titles)
    )
    if width > 1:  # the suggestion passes over columns of labels if it can
        suited = sorted(sorted(suited, key=partial(could_name_sequences, sheet))[:width])
        titles = [sheet.title(column) for column in suited]
    answers = [
        ",".join(titles[:width])
        if width <= MOST_OFFERED or suited[-1] - suited[0] >= width
        else f"{suited[0] + 1}-{suited[width - 1] + 1}"
    ]
    return Unclear(
        cause, "columns", {each: verbatim(each) for each in (titles[:MOST_OFFERED] if width == 1 else answers)}
    )


def _key(name: str) -> str:
    """Without letter case, units in brackets, or a plural's s."""
    return re.sub(r"\s+[(\[].*", "", name.casefold()).removesuffix("s")


def value_columns(sheet: Sheet, needs: Needs, choices: Choices, sequence: int | None) -> list[int]:
    if choices.columns is not None:
        return [index for wanted in choices.columns for index in _find(sheet, wanted)]
    free = [column for column in range(len(sheet.names)) if column != sequence]
    if not needs.names:
        return _any_values(sheet, free)
    times, wanted = Counter(_key(name) for name in sheet.names), list(map(_key, needs.names))
    by_key = {key: column for column in free if (key := _key(sheet.names[column])) and times[key] == 1}
    named = [by_key.pop(key, None) for key in wanted]
    if None not in named:
        return [column for column in named if column is not None]
    # Columns that the model names take their places, unless they are some of a numbered series, such as v1, v2, ….
    chosen, numbered = _fitting(sheet, needs, free), all(key[-1:].isdigit() for key in wanted)
    named = [column if column in chosen and not numbered else None for column in named]
    others = iter([column for column in chosen if column not in named])
    return [next(others) if column is None else column for column in named]


def _fitting(sheet: Sheet, needs: Needs, free: list[int]) -> list[int]:
    width = len(needs.names)
    filled = [column for column in free if sheet.names[column] or _cells(sheet, column)]
    if len(filled) == width and not (width > 1 and _POSITION.fullmatch(sheet.names[filled[0]].casefold())):
        return filled
    suited = [column for column in free if _suits(sheet, column, needs)]
    plain = [column for column in suited if not _counts_rows(sheet, column)]
    if len(plain) > width:
        raise _unclear(sheet, plain, width)
    if len(plain) == width:
        return plain
    # One column that is not what the model takes is still the one meant, and reading it names the first bad cell.
    if len(rest := [column for column in filled if not _counts_rows(sheet, column)]) == width:
        return rest
    if len(suited) >= width:
        counters = listed(sheet.title(column) for column in suited if column not in plain)
        cause = say("The model takes {n} columns, and {names} may only be counting the rows.", n=width, names=counters)
        raise _unclear(sheet, suited, width, cause if width > 1 else None)
    kind = say("the model's symbols") if needs.symbols else say("numbers")
    raise InputError(
        say("Columns of {kind}: the model takes {width}, and the table has {n}.", kind=kind, width=width, n=len(suited))
    )
