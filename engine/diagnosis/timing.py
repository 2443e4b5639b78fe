"""Rows that run backwards in time, repeat a time, or skip a stretch. A chain takes one even step from row to row."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ..base.arrays import Bools, Floats, Ints
from ..base.messages import Message, counted, listed, quoted, say
from ..catalogue import family_of
from ..data.sequences import MOST_OBSERVATIONS, Sequences
from ..data.table import NO_ROW
from ..data.times import times_of
from ..model import terms
from ..model.checks import Finding
from ..model.document import Document, Fix, Problem

LEAST_EVEN_SHARE, TOLERANCE = 0.5, 0.1
MOST_GROWTH = 20


@dataclass(frozen=True, eq=False)
class Steps:
    """From each observation that has a time to the next such in its sequence."""

    data: Sequences
    times: Floats
    """Of every observation."""
    before: Ints
    after: Ints

    @classmethod
    def of(cls, data: Sequences) -> "Steps | None":
        columns = (
            tuple((each.name, each.cells) for each in data.table.having("time") if each.cells) if data.table else ()
        )
        if data.table is None or not columns or not data.table.has_a_row_for_each:
            return None
        times = np.append(times_of(columns), np.nan)[data.table.rows]
        timed = np.flatnonzero(~np.isnan(times))
        inside = np.ones(len(timed) + 1, bool)
        inside[np.searchsorted(timed, data.offsets)] = False
        return cls(data, times, timed[:-1][inside[1:-1]], timed[1:][inside[1:-1]])

    @property
    def lengths(self) -> Floats:
        return self.times[self.after] - self.times[self.before]

    @property
    def sequences(self) -> Ints:
        return np.repeat(np.arange(len(self.data)), self.data.lengths)

    @property
    def skipped(self) -> Ints | None:
        """For each, how many steps it lacks. None if there is no usual step."""
        lengths, taken = self.lengths, self.after - self.before
        if not len(each := (lengths / taken)[lengths > 0]):
            return np.zeros(len(lengths), int)
        usual = np.quantile(each[:: 1 + len(each) // 10_000], 0.5, method="lower")
        if (np.abs(each / usual - 1) <= TOLERANCE).mean() < LEAST_EVEN_SHARE:
            return None
        return (np.rint(np.minimum(lengths / usual, 2**40)).astype(np.int64) - taken).clip(0)

    def in_order(self) -> Sequences:
        # A step without a time stays behind the one that it follows.
        last_timed = np.maximum.accumulate(np.where(np.isnan(self.times), 0, np.arange(len(self.times))))
        order = np.lexsort((np.nan_to_num(self.times[last_timed], nan=-np.inf), self.sequences))
        return self.data.rearranged(order, self.data.offsets)

    def without_repeats(self) -> Sequences:
        kept = np.delete(np.arange(len(self.times)), self.after[self.lengths == 0])
        return self.data.rearranged(kept, np.searchsorted(kept, self.data.offsets))

    def with_missing_steps(self) -> Sequences:
        added = np.zeros(len(self.times), np.int64)
        added[self.after] = np.asarray(self.skipped)
        now_at = np.arange(len(added)) + np.cumsum(added)
        positions = np.full(now_at[-1] + 1, NO_ROW)
        positions[now_at] = np.arange(len(added))
        return self.data.rearranged(positions, np.append(now_at, len(positions))[self.data.offsets])

    def _split(self, where: Bools) -> Sequences:
        return self.data.rearranged(np.arange(len(self.times)), np.union1d(self.data.offsets, self.after[where]))

    def split_at_returns(self) -> Sequences:
        return self._split(self.lengths < 0)

    def split_at_gaps(self) -> Sequences:
        return self._split(np.asarray(self.skipped) > 0)


def _mended(mend: Callable[[Steps], Sequences], document: Document) -> Document:
    steps = Steps.of(document.data)
    return replace(document, data=mend(steps), selected=0) if steps else document


def _fix(label: Message, mend: Callable[[Steps], Sequences]) -> Fix:
    return Fix(label, partial(_mended, mend))


def _problem(steps: Steps, where: Bools, kind: str, what: Message, *fixes: Fix) -> Problem:
    data, first = steps.data, int(where.argmax())
    before, after = data.locate(int(steps.before[first])), data.locate(int(steps.after[first]))
    example = say(
        "{earlier} is followed by {later}", earlier=terms.when(data, *before), later=terms.where(data, *after)
    )
    count = counted(int(where.sum()), say("once"), say("{n} times"))
    message = say("{what} {count}: {example}.", what=what, count=count, example=example)
    return Problem("warning", message, observation=after, kind=kind, fixes=fixes)


def findings(document: Document) -> Iterator[Finding]:
    data = document.data
    if not family_of(document).ordered or not isinstance(data, Sequences) or (steps := Steps.of(data)) is None:
        return
    assert data.table
    if untimed := int((np.isnan(steps.times) & (data.table.rows != NO_ROW)).sum()):
        names = listed(quoted(column.name) for column in data.table.having("time"))
        yield say("The order of {n} rows is not checked: {names} gives them no time.", n=untimed, names=names)
    lengths = steps.lengths
    if (back := lengths < 0).any():
        fixes = [_fix(say("Sort by time"), Steps.in_order)]
        if back.mean() < 0.5:
            fixes.append(_fix(say("Start a new sequence there"), Steps.split_at_returns))
        yield _problem(steps, back, "backwards", say("The rows run backwards in time"), *fixes)
    if (again := lengths == 0).any():
        keep = _fix(say("Remove all but the first row of each time"), Steps.without_repeats)
        yield _problem(steps, again, "repeated-time", say("The rows repeat a time"), keep)
    if back.any():
        return
    if (skipped := steps.skipped) is None:
        message = say("The rows are unevenly spaced in time, and the model takes each to be one step after the last.")
        yield Problem("warning", message, kind="uneven-times")
    elif total := int(skipped.sum(dtype=float)):
        fixes = [_fix(say("Start a new sequence after each gap"), Steps.split_at_gaps)]
        if total <= min(MOST_GROWTH * len(data.values), MOST_OBSERVATIONS - len(data.values)):
            insert = counted(total, say("Insert 1 missing step"), say("Insert {n} missing steps"))
            fixes.insert(0, _fix(insert, Steps.with_missing_steps))
        yield _problem(steps, skipped > 0, "time-gap", say("The rows skip a stretch of time"), *fixes)


def remarks(document: Document) -> list[Message]:
    """For a reader's account."""
    return [found.message if isinstance(found, Problem) else found for found in findings(document)]
