"""A vector times a matrix, written once for sums of products and for maxima of sums."""

import math
from collections.abc import Callable
from typing import Any

from ..base.arrays import Floats
from .jit import inlined
from .vectors import LANES, add, item, load, maximum, multiply_add, splat, store

Product = Callable[[Floats, int, int, Floats, Floats, int], None]


def _product(accumulate: Any, merge: Any, empty: float) -> Product:
    @inlined
    def product(x: Floats, x_at: int, rows: int, matrix: Floats, out: Floats, out_at: int) -> None:
        """out[out_at:] = x[x_at : x_at + rows] · matrix, whose width is a multiple of LANES."""
        width = matrix.shape[1]
        column = 0
        # Several running totals at once hide the latency of each.
        while column + 4 * LANES <= width:
            a = b = c = d = splat(empty)
            for row in range(rows):
                factor, at = splat(item(x, x_at + row)), row * width + column
                a = accumulate(factor, load(matrix, at), a)
                b = accumulate(factor, load(matrix, at + LANES), b)
                c = accumulate(factor, load(matrix, at + 2 * LANES), c)
                d = accumulate(factor, load(matrix, at + 3 * LANES), d)
            store(out, out_at + column, a)
            store(out, out_at + column + LANES, b)
            store(out, out_at + column + 2 * LANES, c)
            store(out, out_at + column + 3 * LANES, d)
            column += 4 * LANES
        while column < width:
            a = b = splat(empty)
            row = 0
            while row + 1 < rows:
                a = accumulate(splat(item(x, x_at + row)), load(matrix, row * width + column), a)
                b = accumulate(splat(item(x, x_at + row + 1)), load(matrix, (row + 1) * width + column), b)
                row += 2
            if row < rows:
                a = accumulate(splat(item(x, x_at + row)), load(matrix, row * width + column), a)
            store(out, out_at + column, merge(a, b))
            column += LANES

    return product


@inlined
def _add_maximum(a: Any, b: Any, best: Any) -> Any:
    return maximum(add(a, b), best)


sum_product = _product(multiply_add, add, 0.0)
max_sum = _product(_add_maximum, maximum, -math.inf)
