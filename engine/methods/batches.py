"""How often each series was on, in each chain and each batch of its sweeps: chains × batches × series.

There are always the same few batches, which double in length as the run goes on, so the memory does not grow.
"""

import numpy as np

from ..base.arrays import Ints

BATCHES = 4


def no_counts(chains: int, series: int) -> Ints:
    return np.zeros((chains, BATCHES, series), np.uint32)


def batch_length(counted: int) -> int:
    """The least power of two with which the batches hold so many sweeps."""
    return 1 << (max(counted - 1, 0) // BATCHES).bit_length()


def batch_lengths(counted: int) -> Ints:
    """Of those that have begun."""
    return np.diff(np.append(np.arange(0, counted, batch_length(counted)), counted))


def make_room(counts: Ints, counted: int, goal: int) -> Ints:
    """Merges batches, in place, to the length that they have after `goal` sweeps."""
    length = batch_length(counted)
    if batch_length(goal) > np.iinfo(counts.dtype).max:
        counts = counts.astype(np.int64)
    while counted > 0 and length < batch_length(goal):
        for batch in range(BATCHES // 2):
            counts[:, batch] = counts[:, 2 * batch] + counts[:, 2 * batch + 1]
        counts[:, BATCHES // 2 :] = 0
        length *= 2
    return counts
