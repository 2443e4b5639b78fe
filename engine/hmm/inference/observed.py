"""Sequences made ready for inference under any parameters: the bridge from a document to the kernels."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np

from ...base.arrays import Floats, Ints, weighted_log
from ...base.memory import require_memory
from ...base.messages import Message, say
from ...compiled.vectors import table
from ...data.sequences import Sequences
from ...model import terms
from ...model.document import CannotRun, Problem
from ..kernels import chain as chains
from ..kernels.chain import Chain, Impossible
from ..model import fixes
from ..model.hmm import Hmm

MOST_FORGOTTEN = 10_000
MOST_CELLS = 1 << 28
"""Steps × states. A table of that size takes 2 GB."""


@dataclass(frozen=True, eq=False)
class Counts:
    """The expected sufficient statistics under some Q."""

    first: Floats
    transitions: Floats
    last: Floats
    emission: Any

    @property
    def visits(self) -> Floats:
        return self.first + self.transitions.sum(axis=0)

    def exits(self, model: Hmm) -> Floats:
        """Laid out as the model's transition table."""
        return self.transitions if model.end is None else np.column_stack([self.transitions, self.last])


class Observed:
    def __init__(
        self, model: Hmm, data: Sequences, sequences: Sequence[int] | None = None, *, unfinished: bool = False
    ) -> None:
        """All of the data, or some of its sequences, which messages then call by their own numbers.

        `unfinished` ones are prefixes, so the end state does not enter.
        """
        self._unfinished = unfinished
        self._source = data
        self.numbers = range(len(data)) if sequences is None else sequences
        self.data = data if sequences is None else data.subset(sequences)
        if len(self.data.values) * len(model.names) > MOST_CELLS:
            message = say(
                "{steps} observations × {states} states is more than the limit of {most}.",
                steps=len(self.data.values),
                states=len(model.names),
                most=MOST_CELLS,
            )
            raise CannotRun(Problem("error", message))
        self.require_tables(model, 2)
        self.likelihood = type(model.emission).likelihood(self.data.values)

    def require_tables(self, model: Hmm, count: int) -> None:
        """Of steps × states. The emission may need more, and each step has a few figures of its own."""
        tables = count + model.emission.working_tables
        require_memory(8 * len(self.data.values) * (tables * len(model.names) + 4))

    def only(self, model: Hmm, index: int) -> "Observed":
        """One of its sequences."""
        if len(self.data) == 1:
            return self
        alone = Observed(model, self.data, [index])
        alone.numbers, alone._source = [self.numbers[index]], self._source
        return alone

    def place(self, sequence: int, step: int) -> Message:
        """Of a step in one of its own sequences, as the whole data names it."""
        return terms.place(self._source, self.numbers[sequence], step)

    def where(self, sequence: int, step: int) -> Message:
        """The same, but only “step 28” if there is no table."""
        return terms.where(self._source, self.numbers[sequence], step)

    def chain(self, model: Hmm) -> Chain:
        log_emitted, rows = self.likelihood.log_table(model.emission)
        if self.data.pins:
            # A pinned step gets a row of its own, in which every other state is impossible.
            sequences, steps, states = np.array(self.data.pins).T
            positions = self.data.offsets[sequences] + steps
            extra = table(len(positions), len(model.names))
            extra[: len(positions)] = -np.inf
            extra[np.arange(len(positions)), states] = log_emitted[rows[positions], states]
            rows = rows.copy()
            rows[positions] = len(log_emitted) + np.arange(len(positions))
            log_emitted = np.concatenate([log_emitted, extra])
        end = None if self._unfinished else model.end
        return chains.make_chain(model.start, model.moves, end, log_emitted, rows, self.data.offsets)

    @contextmanager
    def inferring(self, model: Hmm) -> Iterator[Chain]:
        """The chain, with impossible data turned into a problem that names its place."""
        try:
            yield self.chain(model)
        except Impossible as fault:
            raise CannotRun(self._impossible(model, fault)) from None

    def _impossible(self, model: Hmm, fault: Impossible) -> Problem:
        sequence, step = self.data.locate(fault.position)
        value = self.data.values[fault.position]
        alone = type(model.emission).likelihood(self.data.values[fault.position : fault.position + 1])
        logs, rows = alone.log_table(model.emission)
        shown = model.emission.label(value)
        pinned = [pin.state for pin in self.data.pins if pin[:2] == (sequence, step)]
        offers = [fixes.forgetting([(self.numbers[sequence], step)])]
        if fault.at_end:
            offers = []
            cause = say("no state that is possible there can end the sequence")
        elif (logs[rows[0]] == -np.inf).all():
            cause = say("no state emits {value}", value=shown)
            logs, rows = self.likelihood.log_table(model.emission)
            places = map(self.data.locate, np.flatnonzero((logs == -np.inf).all(axis=1)[rows])[:MOST_FORGOTTEN])
            offers = [fixes.forgetting([(self.numbers[row], at) for row, at in places])]
        elif pinned:
            offers = [fixes.unpinning(self.numbers[sequence], step)]
            cause = say(
                "it is pinned to {state}, which cannot be reached there and emit {value}",
                state=model.names[pinned[0]],
                value=shown,
            )
        else:
            cause = say("no state that can be reached there emits {value}", value=shown)
        where = self.place(sequence, step)
        message = say("The data has probability 0 from {place}: {cause}.", place=where, cause=cause)
        offers += fixes.lifting_zeros(model)
        return Problem("error", message, (), (self.numbers[sequence], step), "impossible", tuple(offers))

    def counts(self, model: Hmm, marginals: Floats, transitions: Floats) -> Counts:
        """`marginals` is the first rows of a `vectors.table`."""
        offsets = self.data.offsets
        emission = self.likelihood.statistics(model.emission, marginals)
        return Counts(
            marginals[offsets[:-1]].sum(axis=0), transitions, marginals[offsets[1:] - 1].sum(axis=0), emission
        )

    def expected_log_path(self, model: Hmm, counts: Counts) -> float:
        total = weighted_log(counts.first, model.start) + weighted_log(counts.transitions, model.moves)
        if model.end is not None and not self._unfinished:
            total += weighted_log(counts.last, model.end)
        return total

    def expected_log_joint(self, model: Hmm, counts: Counts) -> float:
        return self.expected_log_path(model, counts) + self.likelihood.expected_log(model.emission, counts.emission)

    def continuing(self) -> Ints:
        """The positions that have a next step in their sequence."""
        return np.delete(np.arange(len(self.data.values)), self.data.offsets[1:] - 1)
