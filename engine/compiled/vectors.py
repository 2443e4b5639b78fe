"""Eight floats at a time, in LLVM's portable vector type, which every processor maps to the registers it has.

`load` and `store` take a position in the array's flat memory and check no bounds: give arrays LANES spare entries.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

LANES = 8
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


def _address(context: Any, builder: Any, kind: Any, array: Any, position: Any) -> Any:
    data = context.make_array(kind)(context, builder, array).data
    return builder.bitcast(builder.gep(data, [position]), _IR.as_pointer())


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
def item(_: Any, array: Any, position: Any) -> Any:
    """One float, without the test for a negative index."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        data = context.make_array(signature.args[0])(context, builder, values[0]).data
        return builder.load(builder.gep(data, [values[1]]))

    return types.float64(array, types.int64), generate


@intrinsic
def splat(_: Any, value: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        first = builder.insert_element(ir.Constant(_IR, ir.Undefined), values[0], ir.IntType(32)(0))
        return builder.shuffle_vector(first, first, ir.Constant(ir.VectorType(ir.IntType(32), LANES), None))

    return VECTOR(types.float64), generate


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
greater = _of_two(types.int64, _bits)
"""A bit for each lane in which a > b."""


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
