"""Matrix products that skip the zeros on their left, as samples and images have many.

Each row of a result is the same whichever other rows are computed with it, which BLAS does not promise.
"""

import numpy as np

from ..arrays import Floats, Ints
from .jit import helper, inlined, kernel
from .vectors import LANES, item, load, load_some, load_spaced, multiply_add, splat, store, store_some

TILE = 1 << 15
"""Entries of the right matrix that stay in the cache while every row passes over them."""


@inlined
def _add_rows(
    left: Floats, at: int, picks: Ints, count: int, right: Floats, begin: int, stop: int, out: Floats, shift: int
) -> None:
    width, column = right.shape[1], begin
    while column + 4 * LANES <= stop:
        to = shift + column
        a, b, c, d = load(out, to), load(out, to + LANES), load(out, to + 2 * LANES), load(out, to + 3 * LANES)
        for pick in range(count):
            row = item(picks, pick)
            factor, source = splat(item(left, at + row)), row * width + column
            a = multiply_add(factor, load(right, source), a)
            b = multiply_add(factor, load(right, source + LANES), b)
            c = multiply_add(factor, load(right, source + 2 * LANES), c)
            d = multiply_add(factor, load(right, source + 3 * LANES), d)
        store(out, to, a)
        store(out, to + LANES, b)
        store(out, to + 2 * LANES, c)
        store(out, to + 3 * LANES, d)
        column += 4 * LANES
    while column < stop:
        to, lanes = shift + column, stop - column
        a, b = load_some(out, to, lanes), load_some(out, to + LANES, lanes - LANES)
        for pick in range(count):
            row = item(picks, pick)
            factor, source = splat(item(left, at + row)), row * width + column
            a = multiply_add(factor, load_some(right, source, lanes), a)
            b = multiply_add(factor, load_some(right, source + LANES, lanes - LANES), b)
        store_some(out, to, lanes, a)
        store_some(out, to + LANES, lanes - LANES, b)
        column += 2 * LANES


@helper
def add_product(
    left: Floats, first: int, right: Floats, begin: int, stop: int, out: Floats, shift: int, picks: Ints
) -> None:
    """out[:, shift + begin : shift + stop] += left[:, first : first + len(right)] @ right[:, begin:stop].

    `picks` is scratch, as long as `right`.
    """
    height = max(LANES, TILE // max(stop - begin, 1))
    for top in range(0, len(right) if begin < stop else 0, height):
        for row in range(len(out)):
            at, count = row * left.shape[1] + first, 0
            for index in range(top, min(top + height, len(right))):
                picks[np.uint64(count)] = index
                count += item(left, at + index) != 0.0
            if count:
                _add_rows(left, at, picks, count, right, begin, stop, out, row * out.shape[1] + shift)


@kernel
def transpose(matrix: Floats, out: Floats, first: int) -> None:
    """Into the columns of `out` from `first` on. A vector's worth of rows at a time writes whole cache lines."""
    height, width = matrix.shape
    whole = height - height % LANES
    for top in range(0, whole, LANES):
        for column in range(width):
            store(out, column * out.shape[1] + first + top, load_spaced(matrix, top * width + column, width))
    for row in range(whole, height):
        for column in range(width):
            out[column, np.uint64(first + row)] = matrix[row, column]
