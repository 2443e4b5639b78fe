"""The parameters of a hidden Markov model or a mixture, and their tables."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeAlias

import numpy as np

from ...base.arrays import Bools, Floats, Value
from ...base.messages import Message, say
from ...data.sequences import Sequences
from ...emissions.base import Emission
from ...model.document import Document
from ...model.editing.tables import Table

MOST_STATES = 2000
END = -1
"""The end state's column of the transition table, in a lock."""


class Lock(NamedTuple):
    """Numbers that learning leaves alone. None stands for every row, or every column."""

    table: str
    row: int | None = None
    column: int | None = None


@dataclass(frozen=True, eq=False)
class Hmm(Value):
    names: tuple[str, ...]
    ids: tuple[int, ...]
    start: Floats
    """A mixture's weights."""
    transition: Floats | None
    """Row = from. None for a mixture, whose every item starts afresh."""
    emission: Emission
    end: Floats | None = None
    """With an end state, each transition row plus its entry here sums to 1."""
    locks: frozenset[Lock] = frozenset()

    @property
    def family(self) -> str:
        return "mixture" if self.transition is None else "hmm"

    @property
    def moves(self) -> Floats:
        """p(next state | state), for a mixture too."""
        return np.tile(self.start, (len(self.names), 1)) if self.transition is None else self.transition

    @property
    def exits(self) -> Floats:
        """The transition table, with the end state as a last column if there is one."""
        return self.moves if self.end is None else np.column_stack([self.moves, self.end])

    @cached_property
    def tables(self) -> dict[str, Table]:
        names = self.names
        title, row = (say("Weight"), say("share")) if self.transition is None else (say("Start"), say("first state"))
        tables = [
            *self.emission.tables(names),
            Table("start", title, (row,), names, self.start[None], "probability", column_nodes=True),
        ]
        if self.transition is not None:
            columns: tuple[str | Message, ...] = names if self.end is None else (*names, say("end"))
            tables.insert(
                0, Table("transition", say("Transition"), names, columns, self.exits, "probability", True, True)
            )
        return {table.key: replace(table, locked=self._mask(table)) for table in tables}

    def _mask(self, table: Table) -> Bools:
        mask = np.zeros(table.values.shape, bool)
        for key, row, column in self.locks:
            if key == table.key:
                mask[slice(None) if row is None else row, slice(None) if column is None else column] = True
        return mask

    @property
    def locked(self) -> dict[str, Bools]:
        return {key: table.locked for key, table in self.tables.items() if table.locked is not None}

    def with_table(self, key: str, values: Floats) -> "Hmm":
        count = len(self.names)
        if key == "start":
            return replace(self, start=values[0])
        if key == "transition":
            end = values[:, count].copy() if values.shape[1] > count else None
            return replace(self, transition=np.ascontiguousarray(values[:, :count]), end=end)
        return replace(self, emission=self.emission.with_table(key, values, self.names))

    def with_mask(self, key: str, mask: Bools) -> "Hmm":
        """With a table's locks replaced, in as few locks as describe them."""
        locks = {Lock(key)} if mask.all() else set()
        if not locks:
            ending = key == "transition" and self.end is not None
            whole_end = ending and bool(mask[:, -1].all())
            locks = {Lock(key, None, END)} if whole_end else set()
            for row, line in enumerate(mask):
                columns = [
                    END if ending and column == len(line) - 1 else int(column) for column in np.flatnonzero(line)
                ]
                entries = {Lock(key, row, column) for column in columns if not (whole_end and column == END)}
                locks |= {Lock(key, row)} if line.all() else entries
        return replace(self, locks=frozenset({lock for lock in self.locks if lock.table != key} | locks))

    def subset(self, states: Sequence[int]) -> "Hmm":
        """Some of the states. Rows are not renormalised."""
        kept = list(states)
        new_index: dict[int | None, int] = {old: new for new, old in enumerate(kept)}
        locks = set()
        for key, row, column in self.locks:
            table = self.tables[key]
            by_row, by_column = table.row_nodes and row is not None, table.column_nodes and column not in (None, END)
            if kept and (not by_row or row in new_index) and (not by_column or column in new_index):
                locks.add(Lock(key, new_index[row] if by_row else row, new_index[column] if by_column else column))
        return Hmm(
            tuple(self.names[state] for state in kept),
            tuple(self.ids[state] for state in kept),
            self.start[kept],
            None if self.transition is None else self.transition[np.ix_(kept, kept)],
            self.emission.subset(kept),
            None if self.end is None else self.end[kept],
            frozenset(locks),
        )


HmmDocument: TypeAlias = Document[Hmm, Sequences]
