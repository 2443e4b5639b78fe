"""Random numbers as a function of where they are used, so that a run is the same however it is cut into chunks."""

import numpy as np

from .jit import inlined

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST = np.uint64(0xBF58476D1CE4E5B9)
_SECOND = np.uint64(0x94D049BB133111EB)


@inlined
def branch(key: np.uint64, index: int) -> np.uint64:
    """An independent key for each index: the output function of SplitMix64."""
    bits = np.uint64(key) + (np.uint64(index) + np.uint64(1)) * _STEP
    bits = (bits ^ (bits >> np.uint64(30))) * _FIRST
    bits = (bits ^ (bits >> np.uint64(27))) * _SECOND
    return bits ^ (bits >> np.uint64(31))


@inlined
def stream(seed: int, chain: int, sweep: int) -> np.uint64:
    return branch(branch(branch(np.uint64(0), seed), chain), sweep)


@inlined
def uniform(key: np.uint64, index: int) -> float:
    """In [0, 1)."""
    return float(np.int64(branch(key, index) >> np.uint64(11))) * 2.0**-53
