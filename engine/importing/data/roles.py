"""Gives each column of a table its role. Where two readings fit and would give different numbers, it asks."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from ...base.arrays import Ints
from ...base.fields import suggestion
from ...base.messages import InputError, Message, counted, listed, quoted, say, verbatim
from ...data.table import Role
from ...data.times import calendar_part, times_of
from ..choices import RESTARTS, ROLE_CHOICES, Unclear
from . import cells, images, traits
from .account import Account
from .numbers import NO_NUMBER
from .observations import at
from .sheet import Sheet

MOST_OFFERED, MOST_TIME_COLUMNS = 6, 3
LARGEST_CLASS, SURE_COUNTER = 99, 10


def find_columns(sheet: Sheet, wanted: str | int) -> list[int]:
    """A name comes before a number, a range such as 2-5, or a list with commas."""
    word, count = str(wanted).strip(), len(sheet.names)
    for spelled in (str, str.casefold) if isinstance(wanted, str) and word else ():
        if len(found := [index for index, name in enumerate(sheet.names) if spelled(name) == spelled(word)]) == 1:
            return found
        if found:
            raise InputError(say("{n} columns are called {name}. Give a number.", n=len(found), name=quoted(word)))
    if "," in word:
        return [index for part in word.split(",") for index in find_columns(sheet, part)]
    if (ends := re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?", word)) and 1 <= int(ends[1]) <= int(
        ends[2] or ends[1]
    ) <= count:
        return list(range(int(ends[1]) - 1, int(ends[2] or ends[1])))
    hint = suggestion(word, [sheet.title(index) for index in range(count)])
    raise InputError(say("There is no column {name}. {hint}", name=quoted(word), hint=hint))


def _key(name: str) -> str:
    """Without letter case, units in brackets, or a plural's s."""
    return re.sub(r"\s+[(\[].*", "", name.casefold()).removesuffix("s")


def _are_real(names: Sequence[str]) -> bool:
    """Unlike v1, v2 and so on, which only count."""
    return all(names) and not all(name[-1].isdigit() for name in names)


class Casting:
    """Fills in an account's roles: first what the user has said, then what names match, then what the values show."""

    def __init__(self, account: Account, sheet: Sheet) -> None:
        self.account, self.sheet, self.needs, self.roles = account, sheet, account.needs, account.roles
        self._labels: dict[int, Ints | None] = {}
        self._counting: dict[int, bool] = {}

    def cast(self) -> None:
        self._take_what_was_said()
        if not self.needs.sequences and (self.roles.get("sequence") or self.roles.get("label")):
            raise InputError(say("This model's rows are independent, so it takes no sequences or known states."))
        if "observed" not in self.roles and (named := self._by_name(self._free())) and None not in named:
            self.roles["observed"] = [column for column in named if column is not None]
        undecided = "sequence" not in self.roles and self.needs.sequences
        if undecided:
            self.roles["sequence"] = self._plain_sequence()
        if "observed" not in self.roles:
            self.roles["observed"] = self._observed()
        self.roles["observed"] = self._in_model_order(self.roles["observed"])
        if "time" not in self.roles:
            self.roles["time"] = self._time()
        if undecided and self.account.in_order:
            self._require_no_other_sequences()

    @cached_property
    def keys(self) -> Ints:
        """For each row, its sequence."""
        sheet = self.sheet
        keys: Ints = np.zeros(len(sheet.rows), np.int64)
        if sheet.starts is not None:
            keys[sheet.starts[sheet.starts > 0]] = 1
            keys = np.cumsum(keys)
        if self.account.choices.sequence == (RESTARTS,):
            if not (time := self.roles.get("time")):
                raise InputError(say("There is no time column whose restarts could divide the rows."))
            times = times_of(tuple((sheet.names[column], cells.packed(sheet.column(column))) for column in time))
            keys = keys + np.cumsum(np.diff(times, prepend=times[0]) < 0)
            keys = np.unique(keys, return_inverse=True)[1]
        for column in self.roles.get("sequence", ()):
            own = self._labels.get(column)
            if (own := cells.keys(sheet.column(column)) if own is None else own)[0] < 0:
                raise InputError(at(sheet.place(0, column), say("The first row names no sequence.")))
            keys = cells.crossed(keys, own)
        return keys

    def _free(self) -> list[int]:
        taken = {column for columns in self.roles.values() for column in columns}
        sheet = self.sheet
        return [
            each for each in range(len(sheet.names)) if each not in taken and (sheet.names[each] or sheet.filled(each))
        ]

    @cached_property
    def _calendar(self) -> list[int]:
        """The columns of a date that is written in parts, such as a year and a month."""
        sheet = self.sheet
        named = (column for column, name in enumerate(sheet.names) if calendar_part(name, ["1"]))
        parts = {column: part for column in named if (part := calendar_part(sheet.names[column], sheet.filled(column)))}
        return list(parts) if "year" in parts.values() and len(set(parts.values())) == len(parts) > 1 else []

    def _counts(self, column: int) -> bool:
        if column not in self._counting:
            self._counting[column] = column in self._calendar or traits.counts_rows(self.sheet, column)
        return self._counting[column]

    def _labelled(self, column: int) -> Ints | None:
        if column not in self._labels:
            self._labels[column] = traits.labels_in(self.sheet, column)
        return self._labels[column]

    def _titles(self, columns: Sequence[int]) -> list[str]:
        return [self.sheet.title(column) for column in columns]

    # What the user has said

    @cached_property
    def _before(self) -> dict[str, Role]:
        """The roles in the document's own table, if it has the same columns. Those were settled when it was read."""
        data = self.account.target.data if self.account.target else None
        if data is None or not (table := data.table) or not _are_real(names := list(filter(None, self.sheet.names))):
            return {}
        if sorted(names) != sorted(column.name for column in table.columns if column.name):
            return {}
        if self.needs.sequences and len(data) > 1 and not table.having("sequence") and not data.held_out:
            return {each.name: each.role for each in table.having("observed")}  # the table does not say what divided it
        varied = (each for each in table.columns if each.role != "carried" or (each.cells and each.cells.varies))
        return {column.name: column.role for column in varied if column.name}

    def _take_what_was_said(self) -> None:
        for role in ROLE_CHOICES:
            if (wanted := self.account.choices.wanted(role)) is not None:
                self.roles[role] = [index for each in wanted for index in find_columns(self.sheet, each)]
        said = Counter(column for columns in self.roles.values() for column in set(columns))
        if twice := [column for column, times in said.items() if times > 1]:
            raise InputError(say("Column {name} is given two roles.", name=quoted(self.sheet.title(twice[0]))))
        for role in ("sequence", "time", "label", "covariate"):
            if role not in self.roles and (same := self._as_before(role)):
                self.roles[role] = same

    def _as_before(self, role: Role) -> list[int]:
        return [column for column in self._free() if self._before.get(self.sheet.names[column]) == role]

    # The observed columns

    def _by_name(self, columns: Sequence[int]) -> list[int | None]:
        """For each of the model's columns, the one of these that has its name."""
        for spelled in (str, _key):
            names = [spelled(self.sheet.names[column]) for column in columns]
            times = Counter(names)
            by_name = {name: column for name, column in zip(names, columns, strict=True) if times[name] == 1}
            if None not in (found := [by_name.pop(spelled(name), None) for name in self.needs.names]):
                break
        return found

    def _in_model_order(self, chosen: list[int]) -> list[int]:
        """Columns that the model names take their places, unless they are only some of a numbered series."""
        named = self._by_name(chosen)
        if len(chosen) != len(named) or (None in named and not _are_real(self.needs.names)):
            return chosen
        others = [column for column in chosen if column not in named]
        if (
            len(others) > 1
            and self.account.choices.columns is None
            and _are_real([self.sheet.names[n] for n in others])
        ):
            lacking = [name for name, column in zip(self.needs.names, named, strict=True) if column is None]
            cause = say(
                "The model has the columns {model}, and the table has {table}. Say which is which.",
                model=listed(lacking),
                table=listed(self._titles(others)),
            )
            orders = [self._filled_in(named, order) for order in [others, others[::-1]][: 1 + (len(others) == 2)]]
            answers = {",".join(self._titles(order)): self._pairing(order) for order in orders}
            raise Unclear(cause, "columns", answers)
        return self._filled_in(named, others)

    @staticmethod
    def _filled_in(named: list[int | None], others: list[int]) -> list[int]:
        rest = iter(others)
        return [next(rest) if column is None else column for column in named]

    def _pairing(self, order: list[int]) -> Message:
        return verbatim(", ".join(f"{a} → {b}" for a, b in zip(self._titles(order), self.needs.names, strict=True)))

    def _pixels(self, free: list[int]) -> list[int]:
        """Images may have a class before or after them, which is a small whole number and seldom 0."""

        def is_class(column: int) -> bool:
            numbers = traits.opening_numbers(self.sheet, column)
            small = len(numbers) and numbers.max() <= LARGEST_CLASS and not (numbers % 1).any()
            return not len(numbers) or self._counts(column) or bool(small and (numbers > 0).mean() > 0.4)

        if not images.could_be_pixels(self.account, len(free) - 1):
            return []
        if len(classes := [column for column in (free[0], free[-1]) if is_class(column)]) != 1:
            return []
        pixels = [column for column in free if column not in classes]
        opening = np.concatenate([traits.opening_numbers(self.sheet, column) for column in pixels])
        return pixels if images.look_like_images(self.account, np.resize(opening, (20, len(pixels)))) else []

    def _any_values(self, free: list[int]) -> list[int]:
        """For a new model: the columns of numbers, or else one of words that come again."""
        sheet = self.sheet
        filled = [each for each in free if any(cell.casefold() not in NO_NUMBER for cell in sheet.filled(each))]
        if images.could_be_pixels(self.account, len(free)):  # whose corners may never be lit, but are no counters
            return free
        plain = [column for column in filled if not self._counts(column) and not self._is_plain_label(column)]
        plain = plain or filled or free or [0]
        varied = [each for each in plain if 1 < len(set(sheet.filled(each))) < len(sheet.filled(each))]
        return [column for column in plain if traits.holds_numbers(sheet, column)] or varied[:1] or plain[-1:]

    def _observed(self) -> list[int]:
        free, width, sheet = self._free(), len(self.needs.names), self.sheet
        if pixels := self._pixels(free):
            self.account.notes.append(
                say("Column {name} is no pixel, and is set aside.", name=quoted(sheet.title(*{*free} - {*pixels})))
            )
            return pixels
        if not width:
            return self._any_values(free)
        if len(before := self._as_before("observed")) == width:
            return before
        if len(free) == width and not self._is_surely_counter(free[0]):
            return free
        suited = [column for column in free if traits.suits(sheet, column, self.needs)]
        plain = [column for column in suited if not self._counts(column) and not self._is_plain_label(column)]
        if len(plain) > width:
            raise self._which(plain)
        if len(plain) == width:
            return plain
        # One column that is not what the model takes is still the one meant, and reading it names the first bad cell.
        if len(rest := [column for column in free if not self._counts(column)]) == width:
            return rest
        if len(suited) >= width:
            counters = listed(self._titles([column for column in suited if column not in plain]))
            cause = say(
                "The model takes {n} columns, and {names} may only be counting the rows.", n=width, names=counters
            )
            if width == 1:
                cause = say("{names} may only be counting the rows.", names=counters)
            raise self._which(suited, cause)
        if len(sheet.rows) == 1 and not suited and not sheet.has_header:
            raise InputError(say("There is a header, but no data under it."))
        kind = say("the model's symbols") if self.needs.symbols else say("numbers")
        raise InputError(
            say(
                "Columns of {kind}: the model takes {width}, and the table has {n}.",
                kind=kind,
                width=width,
                n=len(suited),
            )
        )

    def _is_surely_counter(self, column: int) -> bool:
        named = traits.is_named_as_time(self.sheet, column) or traits.is_row_names(self.sheet, column)
        long = len(self.sheet.sample) >= SURE_COUNTER and len(self.needs.names) > 1
        return (named or long) and self._counts(column)

    def _which(self, suited: list[int], cause: Message | None = None) -> Unclear:
        width, titles = len(self.needs.names), self._titles(suited)
        wanted = counted(width, say("1 column"), say("{n} columns"))
        cause = cause or say(
            "The model takes {wanted}, and {n} would do: {names}.", wanted=wanted, n=len(titles), names=listed(titles)
        )
        if (
            width == 1
            and len(titles) > 2
            and not _are_real(titles)
            and self.sheet.has_header
            and not self.account.choices.layout
        ):
            answers = {"words": say("Each row is a sequence"), "table": say("One of the columns")}
            return Unclear(cause, "layout", answers)
        if width == 1:
            return Unclear(cause, "columns", {each: verbatim(each) for each in titles[:MOST_OFFERED]})
        if len(suited) <= 10 * MOST_OFFERED:  # the suggestion passes over columns of labels if it can
            suited = sorted(suited, key=lambda column: self._divides(column, np.zeros(len(self.sheet.rows), int)))
        best = sorted(suited[:width])
        in_a_run = width > MOST_OFFERED and best[-1] - best[0] < width
        answer = f"{best[0] + 1}-{best[-1] + 1}" if in_a_run else ",".join(self._titles(best))
        return Unclear(cause, "columns", {answer: verbatim(answer)})

    # Sequences and times

    def _is_plain_label(self, column: int) -> bool:
        """Its values could name sequences, and its name says that they do."""
        return traits.is_named_as_sequence(self.sheet, column) and self._labelled(column) is not None

    def _numbers_steps(self, column: int) -> bool:
        """As `trial` does when it changes with every row."""
        keys = self._labelled(column)
        moving = keys is not None and int(np.count_nonzero(np.diff(keys))) > len(keys) / 2
        return moving and traits.is_named_as_time(self.sheet, column) and self._counts(column)

    def _plain_sequence(self) -> list[int]:
        """Of the columns whose names and values agree, the one with the most sequences."""
        free = self._free()
        if "observed" not in self.roles and len(free) <= max(len(self.needs.names), 1):
            return []
        found = {
            each: self._labelled(each) for each in free if self._is_plain_label(each) and not self._numbers_steps(each)
        }
        counts = {column: int(keys.max()) for column, keys in found.items() if keys is not None}
        return [max(counts, key=counts.__getitem__)] if counts else []

    def _are_distinct(self, keys: Ints, columns: Sequence[int]) -> bool:
        """Whether the columns tell apart nearly all the rows of each sequence."""
        for column in columns:
            keys = cells.crossed(keys, cells.indexed(self.sheet.column(column))[1])
        return bool(keys.max() + 1 >= 0.9 * len(keys))

    def _time(self) -> list[int]:
        sheet = self.sheet
        counting = [column for column in self._free() if self._counts(column)]
        dated = [column for column in counting if traits.holds_dates(sheet, column)]
        named = [column for column in counting if column in dated or traits.is_named_as_time(sheet, column)]
        if not dated and len(parts := [column for column in counting if column in self._calendar]) > 1:
            return parts
        if len(named) == 1:
            return named
        if named:
            largest_first = sorted(named[:MOST_TIME_COLUMNS], key=lambda column: len(sheet.column(column).rle()))
            alone = [column for column in dated + named if not re.match(r"\d\d?:", sheet.filled(column)[0])]
            offers = [*([column] for column in alone), largest_first[:2], largest_first]
            return next((offer for offer in offers if self._are_distinct(self.keys, offer)), offers[0])
        for column in counting:
            opening = traits.opening_numbers(sheet, column)
            if np.diff(opening).all() and not (traits.is_row_names(sheet, column) and opening.min() < 100):
                return [column]
        return []

    def _divides(self, column: int, keys: Ints) -> bool:
        """Whether its labels could well mark sequences within those of these keys."""
        if (own := self._labelled(column)) is None or (finer := cells.crossed(keys, own)).max() == keys.max():
            return False
        if traits.is_named_as_sequence(self.sheet, column):
            return not (self._numbers_steps(column) and self.roles.get("sequence"))
        time = self.roles.get("time", [])
        if column in self._calendar or (traits.is_named_as_time(self.sheet, column) and self._counts(column)):
            return time == [column] and traits.come_in_blocks(self.sheet, column, finer)
        if time and not self._are_distinct(keys, time) and self._are_distinct(finer, time):
            return column not in time
        turns = traits.take_turns(finer) and not self._counts(column)
        return turns or traits.come_in_blocks(self.sheet, column, finer)

    def _require_no_other_sequences(self) -> None:
        chosen = self.roles["sequence"]
        guessed_time = self.roles["time"] if self.account.choices.time is None else []
        unsettled = [
            each for each in sorted([*self._free(), *guessed_time]) if self.sheet.names[each] not in self._before
        ]
        if not (others := [column for column in unsettled if self._divides(column, self.keys)]):
            return
        every = sorted([*chosen, *others])
        offers = [every, *([column] for column in every)][: MOST_OFFERED - 1]
        answers = {
            ",".join(self._titles(offer)): say("By {names}", names=listed(self._titles(offer))) for offer in offers
        }
        if not chosen and self.roles["time"] == others and self._numbers_steps(others[0]):
            answers = {RESTARTS: say("Wherever {name} restarts", name=self.sheet.title(others[0]))} | answers
        names = listed(map(quoted, self._titles(every)))
        cause = say("The rows could be divided into sequences by {names}.", names=names)
        self.roles["sequence"] = []
        raise Unclear(cause, "sequence", answers | {"none": say("One sequence")})
