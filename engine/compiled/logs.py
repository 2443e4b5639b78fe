"""Arithmetic on logarithms."""

import math

from ..base.arrays import Floats
from .jit import helper
from .logistic import decay

NEGLIGIBLE = -45.0


@helper
def largest(values: Floats) -> float:
    best = -math.inf
    for value in values:
        best = value if value > best else best
    return best


@helper
def log_dot(a: Floats, b: Floats) -> float:
    """log Σ exp(a + b), over the length of a."""
    peak = -math.inf
    total = 0.0
    for index in range(len(a)):
        term = a[index] + b[index]
        if term > peak:
            total, peak = 1.0 + (total * math.exp(peak - term) if peak - term > NEGLIGIBLE else 0.0), term
        elif term - peak > NEGLIGIBLE:
            total += math.exp(term - peak)
    return peak + math.log(total) if total > 1 else peak


@helper
def exponentiate(logs: Floats) -> None:
    """In place, and divided by the largest."""
    peak = largest(logs)
    for index in range(len(logs)):
        logs[index] = decay(logs[index] - peak)
