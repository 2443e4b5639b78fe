"""Eight floats at a time, in LLVM's portable vector type, which every processor maps to the registers it has.

`load` and `store` take a position in the array's flat memory and check no bounds: give arrays LANES spare entries.
"""

import math
from collections.abc import Callable
from ctypes import addressof, c_double
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from ..base.arrays import Floats
from .jit import inlined

LANES, SQUARE = 8, 4
_IR = ir.VectorType(ir.DoubleType(), LANES)


class _VectorType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Vector")


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _IR)


VECTOR = _VectorType()


def padded(count: int) -> int:
    return -(-count // LANES) * LANES


def aligned(*shape: int) -> Floats:
    """Not yet filled, and starting on a cache line: a vector that straddles two is up to twice as slow."""
    size = math.prod(shape)
    room = np.empty(size + LANES)
    skip = -addressof(c_double.from_buffer(room.data)) // 8 % LANES
    return room[skip : skip + size].reshape(shape)


def aligned_zeros(*shape: int) -> Floats:
    zeros = aligned(*shape)
    zeros.fill(0.0)
    return zeros


def aligned_copy(values: Floats) -> Floats:
    copy = aligned(*values.shape)
    copy[...] = values
    return copy


def _entry(context: Any, builder: Any, kind: Any, array: Any, position: Any) -> Any:
    if kind.layout != "C":
        raise TypeError("A position in flat memory needs a C-contiguous array")
    return builder.gep(context.make_array(kind)(context, builder, array).data, [position])


def _address(context: Any, builder: Any, *where: Any) -> Any:
    return builder.bitcast(_entry(context, builder, *where), _IR.as_pointer())


@intrinsic
def load(_: Any, array: Any, position: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, signature.args[0], *values), align=8, typ=_IR)

    return VECTOR(array, types.int64), generate


@intrinsic
def store(_: Any, array: Any, position: Any, vector: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.store(values[2], _address(context, builder, signature.args[0], *values[:2]), align=8)

    return types.void(array, types.int64, VECTOR), generate


@intrinsic
def flip_square(_: Any, matrix: Any, position: Any, out: Any, to: Any) -> Any:
    """Transposes SQUARE × SQUARE entries of one matrix into another."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        line = ir.VectorType(ir.DoubleType(), SQUARE)

        def lines(kind: Any, array: Any, first: Any) -> list[Any]:
            stride = builder.extract_value(context.make_array(kind)(context, builder, array).shape, 1)
            starts = (builder.add(first, builder.mul(stride, stride.type(row))) for row in range(SQUARE))
            return [builder.bitcast(_entry(context, builder, kind, array, at), line.as_pointer()) for at in starts]

        def mixed(a: Any, b: Any, *orders: list[int]) -> list[Any]:
            return [builder.shuffle_vector(a, b, ir.VectorType(ir.IntType(32), SQUARE)(order)) for order in orders]

        a, b, c, d = (builder.load(address, align=8, typ=line) for address in lines(matrix, *values[:2]))
        upper, lower = (mixed(*pair, [0, 4, 2, 6], [1, 5, 3, 7]) for pair in ((a, b), (c, d)))
        (a, c), (b, d) = (mixed(*pair, [0, 1, 4, 5], [2, 3, 6, 7]) for pair in zip(upper, lower, strict=True))
        for column, address in zip((a, b, c, d), lines(out, *values[2:]), strict=True):
            builder.store(column, address, align=8)

    return types.void(matrix, types.int64, out, types.int64), generate


def _masked(builder: Any, name: str, result: Any, arguments: list[Any]) -> Any:
    kind = ir.FunctionType(result, [argument.type for argument in arguments])
    function = cgutils.get_or_insert_function(builder.module, kind, f"llvm.masked.{name}.v{LANES}f64.p0")
    return builder.call(function, arguments)


def _first_lanes(builder: Any, count: Any) -> Any:
    whole = ir.VectorType(ir.IntType(64), LANES)
    return builder.icmp_signed("<", whole(list(range(LANES))), _repeated(builder, count))


def _repeated(builder: Any, value: Any) -> Any:
    first = builder.insert_element(ir.VectorType(value.type, LANES)(ir.Undefined), value, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANES)(None))


@intrinsic
def load_some(_: Any, array: Any, position: Any, count: Any) -> Any:
    """Reads only the first `count` lanes. The others are 0."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        address = _address(context, builder, signature.args[0], *values[:2])
        return _masked(builder, "load", _IR, [address, ir.IntType(32)(8), _first_lanes(builder, values[2]), _IR(None)])

    return VECTOR(array, types.int64, types.int64), generate


@intrinsic
def store_some(_: Any, array: Any, position: Any, count: Any, vector: Any) -> Any:
    """Writes only the first `count` lanes. Slower than `store`."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        address, lanes = _address(context, builder, signature.args[0], *values[:2]), _first_lanes(builder, values[2])
        _masked(builder, "store", ir.VoidType(), [values[3], address, ir.IntType(32)(8), lanes])

    return types.void(array, types.int64, types.int64, VECTOR), generate


@inlined
def load_before(array: Floats, position: int, end: int) -> Any:
    """What lies from `end` on is not read, and comes as 0."""
    return load(array, position) if position + LANES <= end else load_some(array, position, end - position)


@inlined
def store_before(array: Floats, position: int, end: int, vector: Any) -> None:
    """Leaves alone what lies from `end` on, which may be another thread's."""
    if position + LANES <= end:
        store(array, position, vector)
    elif position < end:
        store_some(array, position, end - position, vector)


@intrinsic
def item(_: Any, array: Any, position: Any) -> Any:
    """One entry, without the test for a negative index."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_entry(context, builder, array, *values))

    return array.dtype(array, types.int64), generate


@intrinsic
def splat(_: Any, value: Any) -> Any:
    return VECTOR(types.float64), lambda context, builder, signature, values: _repeated(builder, values[0])


def _of_two(result: Any, build: Callable[[Any, Any, Any], Any]) -> Any:
    @intrinsic
    def operation(_: Any, a: Any, b: Any) -> Any:
        return result(VECTOR, VECTOR), lambda context, builder, signature, values: build(builder, *values)

    return operation


def _bits(builder: Any, a: Any, b: Any) -> Any:
    return builder.zext(builder.bitcast(builder.fcmp_ordered(">", a, b), ir.IntType(LANES)), ir.IntType(64))


add = _of_two(VECTOR, lambda builder, a, b: builder.fadd(a, b))
multiply = _of_two(VECTOR, lambda builder, a, b: builder.fmul(a, b))
maximum = _of_two(VECTOR, lambda builder, a, b: builder.select(builder.fcmp_ordered(">", a, b), a, b))
minimum = _of_two(VECTOR, lambda builder, a, b: builder.select(builder.fcmp_ordered("<", a, b), a, b))
greater = _of_two(types.int64, _bits)
"""A bit for each lane in which a > b."""


@intrinsic
def lowest_bit(_: Any, bits: Any) -> Any:
    """Its position. There must be one."""
    return types.int64(types.int64), lambda context, builder, signature, values: builder.cttz(*values, cgutils.true_bit)


@intrinsic
def lane_sum(_: Any, vector: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        terms = [builder.extract_element(values[0], ir.IntType(32)(lane)) for lane in range(LANES)]
        while len(terms) > 1:
            terms = [builder.fadd(a, b) for a, b in zip(terms, terms[len(terms) // 2 :], strict=False)]
        return terms[0]

    return types.float64(VECTOR), generate


@intrinsic
def multiply_add(_: Any, a: Any, b: Any, c: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        kind = ir.FunctionType(_IR, [_IR] * 3)
        return builder.call(cgutils.get_or_insert_function(builder.module, kind, f"llvm.fmuladd.v{LANES}f64"), values)

    return VECTOR(VECTOR, VECTOR, VECTOR), generate


@intrinsic
def where_greater(_: Any, a: Any, b: Any, then: Any, otherwise: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", values[0], values[1]), values[2], values[3])

    return VECTOR(VECTOR, VECTOR, VECTOR, VECTOR), generate


def table(rows: int, states: int) -> Floats:
    """Rows × states, followed by spare rows that the last vector of a row may run into."""
    values = aligned(rows + spare_rows(states), states)
    values[rows:] = 0.0
    return values


def spare_rows(states: int) -> int:
    return -(-LANES // states)
