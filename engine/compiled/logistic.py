"""exp and log on the ranges that probabilities need, as plain arithmetic, so that loops over them vectorise.

They are within a few units in the last place of the library's functions.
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


def _polynomial(coefficients: list[float]) -> Any:
    """Written out term by term, since a loop here would stop the loop around it from vectorising.

    The even and the odd powers are summed apart, so that neither waits for the other.
    """

    @intrinsic
    def polynomial(_: Any, x: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            double = ir.DoubleType()
            fused = builder.module.declare_intrinsic("llvm.fmuladd", [double], ir.FunctionType(double, [double] * 3))
            square, halves = builder.fmul(values[0], values[0]), []
            for terms in (coefficients[::2], coefficients[1::2]):
                total = double(terms[-1])
                for term in terms[-2::-1]:
                    total = builder.call(fused, [total, square, double(term)])
                halves.append(total)
            return builder.call(fused, [halves[1], values[0], halves[0]])

        return types.float64(types.float64), generate

    return polynomial


_exp_series = _polynomial([1 / math.factorial(power) for power in range(13)])
_atanh_series = _polynomial([2 / power for power in range(1, 32, 2)])


@intrinsic
def _power_of_two(_: Any, rounded: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        whole = ir.IntType(64)
        exponent = builder.add(builder.bitcast(values[0], whole), whole(1023))
        return builder.bitcast(builder.shl(exponent, whole(52)), ir.DoubleType())

    return types.float64(types.float64), generate


@intrinsic
def _split(_: Any, value: Any) -> Any:
    """A positive normal float as m × 2^e: m, from 1 to 2, and e + 1023 + 2⁵²."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        whole = ir.IntType(64)
        bits = builder.bitcast(values[0], whole)
        mantissa = builder.or_(builder.and_(bits, whole((1 << 52) - 1)), whole(1023 << 52))
        exponent = builder.or_(builder.lshr(bits, whole(52)), whole(1075 << 52))
        parts = [builder.bitcast(part, ir.DoubleType()) for part in (mantissa, exponent)]
        return context.make_tuple(builder, signature.return_type, parts)

    return types.UniTuple(types.float64, 2)(types.float64), generate


@inlined
def decay(x: float) -> float:
    """exp(−|x|)."""
    x = -abs(x)
    bounded = x if x > _SMALLEST else _SMALLEST
    rounded = bounded * (1 / math.log(2)) + _ROUNDER
    twos = rounded - _ROUNDER
    rest = bounded - twos * _LOG_2_HIGH - twos * _LOG_2_LOW
    return _exp_series(rest) * _power_of_two(rounded) * (1.0 if x > _SMALLEST else 0.0)


@inlined
def log_one_plus(x: float) -> float:
    """For x from 0 to 1."""
    ratio = x / (2.0 + x)
    return _atanh_series(ratio * ratio) * ratio


@inlined
def plain_log(x: float) -> float:
    """For a positive normal float. Just below 1, its error is small beside 1 rather than beside the result."""
    mantissa, exponent = _split(x)
    return log_one_plus(mantissa - 1.0) + (exponent - (2.0**52 + 1023)) * math.log(2)
