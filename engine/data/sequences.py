"""The data of a hidden Markov model: N sequences of any lengths, stored end to end."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..base.arrays import Ints, Value
from ..base.messages import InputError, Message, say, verbatim
from .table import NO_ROW, DataTable, spliced, taken, with_rows

MISSING = -1
MOST_OBSERVATIONS = 20_000_000
MOST_SEARCHED = 10_000


class KnownState(NamedTuple):
    """A hidden state that is known, and so counts as evidence."""

    sequence: int
    step: int
    state: int


@dataclass(frozen=True, eq=False)
class Sequences(Value):
    values: NDArray[Any]
    """Positions in the symbols, with MISSING; or steps × dimensions of floats, with NaN."""
    offsets: Ints
    """Sequence n is values[offsets[n] : offsets[n + 1]]."""
    pins: tuple[KnownState, ...] = ()
    held_out: frozenset[int] = frozenset()
    """Sequences that learning scores but does not learn from."""
    table: DataTable | None = None

    @classmethod
    def of(cls, sequences: Sequence[NDArray[Any]]) -> "Sequences":
        offsets = np.concatenate([[0], np.cumsum([len(sequence) for sequence in sequences])]).astype(np.int64)
        require_within_limit(int(offsets[-1]))
        return cls(np.concatenate(sequences), offsets)

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, index: int) -> NDArray[Any]:
        return self.values[self.span(index)]

    def span(self, index: int) -> slice:
        return slice(int(self.offsets[index]), int(self.offsets[index + 1]))

    @property
    def lengths(self) -> Ints:
        return np.diff(self.offsets)

    def split(self, along_steps: NDArray[Any]) -> list[NDArray[Any]]:
        if len(self) > 1 and (self.lengths == self.offsets[1]).all():  # rows come at twice the speed of slices
            return list(along_steps[: self.offsets[-1]].reshape(len(self), self.offsets[1], *along_steps.shape[1:]))
        bounds = self.offsets.tolist()
        return [along_steps[begin:end] for begin, end in pairwise(bounds)]

    def locate(self, position: int) -> tuple[int, int]:
        """The sequence and the step of a position in `values`."""
        sequence = int(np.searchsorted(self.offsets, position, side="right")) - 1
        return sequence, position - int(self.offsets[sequence])

    # In the user's terms

    def name(self, sequence: int) -> str:
        """Empty if the table gives none."""
        if self.table is None:
            return ""
        span = self.span(sequence)
        described = np.flatnonzero(self.table.rows[span][:MOST_SEARCHED] != NO_ROW)
        return self.table.label("sequence", span.start + int(described[0])) if len(described) else ""

    def time(self, sequence: int, step: int) -> str:
        """As the table spells it. Empty if it gives none."""
        position = int(self.offsets[sequence]) + step
        inside = step >= 0 and position < self.offsets[sequence + 1]
        return self.table.label("time", position) if self.table and inside else ""

    def title(self, sequence: int) -> Message:
        """“elk-115”, or else “sequence 1”."""
        return verbatim(name) if (name := self.name(sequence)) else say("sequence {n}", n=sequence + 1)

    def when(self, sequence: int, step: int) -> Message:
        """“1898”, or else “step 28”."""
        return verbatim(time) if (time := self.time(sequence, step)) else say("step {n}", n=step + 1)

    # Other data, made from this

    def subset(self, indices: Sequence[int]) -> "Sequences":
        if list(indices) == list(range(len(self))):
            return self
        new_index = {old: new for new, old in enumerate(indices)}
        return replace(
            Sequences.of([self[index] for index in indices]),
            pins=tuple(
                pin._replace(sequence=new_index[pin.sequence]) for pin in self.pins if pin.sequence in new_index
            ),
            held_out=frozenset(new_index[index] for index in self.held_out if index in new_index),
            table=self.table
            and with_rows(self.table, np.concatenate([self.table.rows[self.span(n)] for n in indices])),
        )

    def rearranged(self, positions: Ints, offsets: Ints) -> "Sequences":
        """Of these observations, with NO_ROW for a new, missing one. Known states and the table follow them."""
        added = positions == NO_ROW
        values = self.values[positions]
        values[added] = np.nan if values.dtype.kind == "f" else MISSING
        moved = Sequences(values, offsets.astype(np.int64), table=taken(self.table, positions))
        now_at = np.full(len(self.values), NO_ROW)
        now_at[positions[~added]] = np.flatnonzero(~added)
        places = [(int(now_at[self.offsets[pin.sequence] + pin.step]), pin.state) for pin in self.pins]
        pins = sorted(KnownState(*moved.locate(at), state) for at, state in places if at != NO_ROW)
        learned = np.repeat(~np.isin(np.arange(len(self)), list(self.held_out)), self.lengths)[positions] & ~added
        held_out = np.flatnonzero(np.diff(np.append(0, np.cumsum(learned))[offsets]) == 0)
        return replace(moved, pins=tuple(pins), held_out=frozenset(held_out.tolist() if self.held_out else ()))

    def training(self) -> list[int]:
        return [index for index in range(len(self)) if index not in self.held_out]

    def with_sequence(self, index: int, values: NDArray[Any], *, aligned: bool = False) -> "Sequences":
        """Replaces a sequence, or adds one after the last. `aligned` values keep the old ones' rows of the table."""
        sequences = self.split(self.values)
        sequences[index : index + 1] = [values]
        # Known states that came from the table go with its rows.
        kept = len(values) if aligned or not (self.table and self.table.having("label")) else 0
        pins = tuple(pin for pin in self.pins if pin.sequence != index or pin.step < kept)
        span = self.span(index) if index < len(self) else slice(len(self.values), len(self.values))
        table = spliced(self.table, span, len(values), aligned=aligned)
        return replace(Sequences.of(sequences), pins=pins, held_out=self.held_out, table=table)


def require_within_limit(count: int) -> None:
    if count > MOST_OBSERVATIONS:
        raise InputError(say("{n} observations are more than the limit of {most}.", n=count, most=MOST_OBSERVATIONS))


def place(sequence: int, step: int) -> Message:
    return say("sequence {sequence}, observation {step}", sequence=sequence + 1, step=step + 1)


class BadObservation(InputError):
    """Raised by emissions, which know the step but not the sequence."""

    def __init__(self, step: int, cause: Message) -> None:
        super().__init__(say("Observation {step}: {cause}", step=step + 1, cause=cause))
        self.step, self.cause = step, cause
