"""Paths of the Markov chain itself, with no observations."""

import numpy as np

from ...base.arrays import Floats, Ints
from ...base.progress import spans
from ...compiled.jit import kernel


@kernel
def _walk(cumulative: Floats, draws: Floats, state: int, path: Ints) -> int:
    """Returns the steps made, which fall short if the end state is drawn."""
    for t in range(len(path)):
        row = cumulative[state]
        threshold, state = draws[t] * row[-1], 0
        while row[state] <= threshold:
            state += 1
        if state == len(cumulative) - 1:
            return t
        path[t] = state
    return len(path)


def walks(start: Floats, exits: Floats, length: int, count: int, rng: np.random.Generator) -> list[Ints]:
    """Paths of `length` steps, or up to the end state if `exits` has a column for it."""
    states = len(start)
    table = np.zeros((states + 1, states + 1))
    table[:states, : exits.shape[1]], table[states, :states] = exits, start
    cumulative, paths = table.cumsum(axis=1), []
    for _ in range(count):
        pieces, state = [], states
        for span in spans(length, 1 << 10 if exits.shape[1] > states else (1 << 22) // states):
            piece = np.empty(span.stop - span.start, np.int32)
            made = _walk(cumulative, rng.random(len(piece)), state, piece)
            pieces.append(piece[:made])
            if made < len(piece):
                break
            state = int(piece[-1])
        paths.append(np.concatenate(pieces))
    return paths
