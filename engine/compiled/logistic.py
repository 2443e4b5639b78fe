"""exp and log(1 + x) on the ranges that a sigmoid needs, as plain arithmetic, so that loops over them vectorise.

Both are within a few units in the last place of the library's functions.
"""

import math
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from .jit import inlined

_ROUNDER = 1.5 * 2.0**52
"""Adding this leaves the nearest whole number in a float's lowest bits."""
_LOG_2_HIGH, _LOG_2_LOW = 6.93147180369123816490e-01, 1.90821492927058770002e-10
_SMALLEST = -700.0
_EXP_SERIES = tuple(1 / math.factorial(power) for power in range(12, -1, -1))
_ATANH_SERIES = tuple(2 / power for power in range(31, 0, -2))


@intrinsic
def _power_of_two(_: Any, rounded: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        whole = ir.IntType(64)
        exponent = builder.add(builder.bitcast(values[0], whole), whole(1023))
        return builder.bitcast(builder.shl(exponent, whole(52)), ir.DoubleType())

    return types.float64(types.float64), generate


@inlined
def decay(x: float) -> float:
    """exp(−|x|)."""
    x = -abs(x)
    bounded = x if x > _SMALLEST else _SMALLEST
    rounded = bounded * (1 / math.log(2)) + _ROUNDER
    twos = rounded - _ROUNDER
    rest = bounded - twos * _LOG_2_HIGH - twos * _LOG_2_LOW
    total = 0.0
    for coefficient in _EXP_SERIES:
        total = total * rest + coefficient
    return total * _power_of_two(rounded) if x > _SMALLEST else 0.0


@inlined
def log_one_plus(x: float) -> float:
    """For x from 0 to 1."""
    ratio = x / (2.0 + x)
    square, total = ratio * ratio, 0.0
    for coefficient in _ATANH_SERIES:
        total = total * square + coefficient
    return total * ratio


@inlined
def sigmoid(x: float) -> float:
    small = decay(x)
    return (1.0 if x > 0.0 else small) / (1.0 + small)
