"""Random numbers as a function of where they are used, so that a run is the same however it is cut into chunks."""

import math

import numpy as np

from ..base.arrays import Floats
from .jit import inlined
from .vectors import item

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST = np.uint64(0xBF58476D1CE4E5B9)
_SECOND = np.uint64(0x94D049BB133111EB)
_BRACKET_BITS = 10
_EDGES = np.arange(1, 1 << _BRACKET_BITS) / (1 << _BRACKET_BITS)
_LOG_ODDS = np.concatenate([[-np.inf], np.log(_EDGES / (1 - _EDGES)), [np.inf]])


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


@inlined
def pick(weights: Floats, draw: float) -> int:
    """The index whose share of the weights holds a draw from [0, 1). The weights become their running totals."""
    total, index = 0.0, 0
    for at in range(len(weights)):
        total += weights[at]
        weights[at] = total
    for at in range(len(weights) - 1):
        index += weights[at] <= draw * total
    return index


@inlined
def bracket(key: np.uint64, index: int) -> np.uint64:
    """The first bits of that number. Found for many indices in a loop of their own, they cost next to nothing."""
    return branch(key, index) >> np.uint64(64 - _BRACKET_BITS)


@inlined
def is_below_sigmoid(odds: float, first_bits: int, key: np.uint64, index: int) -> bool:
    """Whether uniform(key, index) < σ(log odds). Its `bracket` nearly always settles that without an exp."""
    below = odds > item(_LOG_ODDS, first_bits)
    if below != (odds > item(_LOG_ODDS, first_bits + 1)):
        below = uniform(key, index) < 1.0 / (1.0 + math.exp(-odds))
    return below
