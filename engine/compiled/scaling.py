"""Rows of probabilities as plain floats, with the range of logarithms.

Time is cut into *segments*. A segment's first row is an *anchor*, held in logarithms. From it each state gets a scale
of its own, and this *scaling* is folded into the transition matrix; the later rows are ordinary floats in those scales.
When any of them leaves the safe range, one careful step in logarithms makes the next anchor. So a state that falls
10⁻¹⁰⁰⁰ behind is never lost, and on ordinary models a segment is thousands of steps long.
"""

import math

from ..base.arrays import Floats
from .jit import helper

# Positive factors are lifted to FLOOR, so that LOW · FLOOR² cannot underflow and a 0 is always a true 0. A result that
# stays within [LOW, HIGH] is changed by that lift by under 2⁻⁵⁹ of itself, which is less than rounding.
FLOOR = 2.0**-360
LOW = 2.0**-280
HIGH = 2.0**10
BOOST = 2.0**100
SMALLEST = 2.0**-1000
PLAIN_RANGE = 60.0
"""An anchor whose logarithms lie within this of their largest needs no scaling."""

PLAIN, BOOSTED, ANCHOR = 0, 1, 2
CAREFUL_COST = 20
"""A careful step counts as this many plain ones towards the length of a call."""


@helper
def choose_scaling(anchor: Floats, log_moves: Floats, scaling: Floats, settled: Floats) -> bool:
    """Each state's scale is the best that it or any path into it could reach, so no rescaled move exceeds 1.

    Returns False, with a scaling of zeros, if the anchor needs none. Its largest entry is 0.
    """
    states = len(anchor)
    needed = False
    for state in range(states):
        needed |= -math.inf < anchor[state] < -PLAIN_RANGE
    for state in range(states):
        scaling[state] = anchor[state] if needed else 0.0
        settled[state] = 0.0
    for _ in range(states if needed else 0):
        best, scale = -1, -math.inf
        for state in range(states):
            if settled[state] == 0.0 and scaling[state] > scale:
                best, scale = state, scaling[state]
        if best < 0:
            break
        settled[best] = 1.0
        for state in range(states):
            reach = scale + log_moves[best, state]
            scaling[state] = reach if reach > scaling[state] else scaling[state]
    return needed


@helper
def rescale_matrix(logs: Floats, scaling: Floats, sign: float, floor: float, matrix: Floats) -> None:
    """The moves (sign 1) or the arrivals (sign −1) in those scales."""
    for a in range(len(scaling)):
        for b in range(len(scaling)):
            value = 0.0
            if logs[a, b] > -math.inf and scaling[a] > -math.inf and scaling[b] > -math.inf:
                value = max(math.exp(logs[a, b] + sign * (scaling[a] - scaling[b])), floor)
            matrix[a, b] = value


@helper
def unpack(anchor: Floats, scaling: Floats, out: Floats) -> bool:
    """The anchor as floats. Returns whether they are all in the safe range."""
    safe = True
    for state in range(len(anchor)):
        possible = anchor[state] > -math.inf
        out[state] = math.exp(anchor[state] - scaling[state]) if possible else 0.0
        safe &= out[state] >= LOW or not possible
    return safe
