"""Matrix products that skip the zeros on their left, as samples and images have many.

Each row of a result is the same whichever other rows are computed with it, which BLAS does not promise.
"""

import threading
from typing import NamedTuple

import numpy as np

from ..base.arrays import Floats, Ints
from .jit import helper, inlined
from .vectors import (
    LANES,
    SQUARE,
    aligned_zeros,
    flip_square,
    greater,
    item,
    load,
    load_before,
    lowest_bit,
    multiply_add,
    splat,
    store,
    store_before,
)

HEIGHT, WIDTH = 64, 4 * LANES
"""Of a tile of the right matrix: a row for each bit of a mask, and half the first cache, where it stays while the
left's rows pass over it."""
FEWEST_ROWS, MOST_ROWS = 4, 128
"""For which a tile is copied once."""


class Room(NamedTuple):
    """One thread's scratch."""

    tile: Floats
    masks: Ints
    """For each row on the left, a bit for each entry that is not 0."""


class _Rooms(threading.local):
    def __init__(self) -> None:
        self.own = Room(aligned_zeros(HEIGHT, WIDTH), np.empty(MOST_ROWS, np.int64))


_rooms = _Rooms()


def room() -> Room:
    return _rooms.own


@helper
def flip(matrix: Floats, at: int, height: int, width: int, out: Floats, to: int) -> None:
    """Transposes a block of `matrix` into `out`. `at` and `to` are its first positions in flat memory."""
    stride, out_stride, flat = matrix.shape[1], out.shape[1], out.flat
    rows, columns = height - height % SQUARE, width - width % SQUARE
    for row in range(0, rows, SQUARE):
        for column in range(0, columns, SQUARE):
            flip_square(matrix, at + row * stride + column, out, to + column * out_stride + row)
    for row in range(0 if columns < width else rows, height):
        for column in range(columns if row < rows else 0, width):
            flat[to + column * out_stride + row] = item(matrix, at + row * stride + column)


@inlined
def _mark(left: Floats, at: int, rows: int, height: int, masks: Ints) -> bool:
    """Returns whether any entry is not 0."""
    zero, seen = splat(0.0), 0
    for row in range(rows):
        first, mask = at + row * left.shape[1], 0
        for lane in range(0, height, LANES):
            entries = load_before(left, first + lane, first + height)
            mask |= (greater(entries, zero) | greater(zero, entries)) << lane
        masks[np.uint64(row)] = mask
        seen |= mask
    return seen != 0


@helper
def _add_tile(
    left: Floats, at: int, masks: Ints, rows: int, tile: Floats, corner: int, out: Floats, to: int, width: int
) -> None:
    for row in range(rows):
        mask, end = item(masks, row), to + width
        a, b = load_before(out, to, end), load_before(out, to + LANES, end)
        c, d = load_before(out, to + 2 * LANES, end), load_before(out, to + 3 * LANES, end)
        while mask:
            pick = lowest_bit(mask)
            factor, source = splat(item(left, at + pick)), corner + pick * tile.shape[1]
            a = multiply_add(factor, load(tile, source), a)
            b = multiply_add(factor, load(tile, source + LANES), b)
            c = multiply_add(factor, load(tile, source + 2 * LANES), c)
            d = multiply_add(factor, load(tile, source + 3 * LANES), d)
            mask &= mask - 1
        store_before(out, to, end, a)
        store_before(out, to + LANES, end, b)
        store_before(out, to + 2 * LANES, end, c)
        store_before(out, to + 3 * LANES, end, d)
        at, to = at + left.shape[1], to + out.shape[1]


@helper
def add_product(
    left: Floats, first: int, right: Floats, flipped: bool, begin: int, stop: int, out: Floats, shift: int, room: Room
) -> None:
    """out[:, shift + begin : shift + stop] += left[:, first : first + len(R)] @ R[:, begin:stop].

    R is `right`, or its transpose if `flipped`.
    """
    (tile, masks), stride = room, right.shape[1]
    depth = (stride if flipped else len(right)) if begin < stop else 0
    for row in range(0, len(out), MOST_ROWS):
        rows = min(MOST_ROWS, len(out) - row)
        for top in range(0, depth, HEIGHT):
            at, height = row * left.shape[1] + first + top, min(HEIGHT, depth - top)
            if not _mark(left, at, rows, height, masks):
                continue
            for column in range(begin, stop, WIDTH):
                to, width, corner = (
                    row * out.shape[1] + shift + column,
                    min(WIDTH, stop - column),
                    top * stride + column,
                )
                if flipped:
                    flip(right, column * stride + top, width, height, tile, 0)
                elif rows < FEWEST_ROWS and width == WIDTH:
                    _add_tile(left, at, masks, rows, right, corner, out, to, width)
                    continue
                else:
                    for line in range(height):
                        source = corner + line * stride
                        for lane in range(0, WIDTH, LANES):
                            store(tile, line * WIDTH + lane, load_before(right, source + lane, source + width))
                _add_tile(left, at, masks, rows, tile, 0, out, to, width)
