"""NumPy's .npy and .npz files, read without ever unpickling."""

import io
import math
import sys
from contextlib import suppress
from tokenize import TokenError
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..base import disk
from ..base.messages import InputError, say

NPY = b"\x93NUMPY"


def _is_sound(array: NDArray[Any], file_size: int) -> bool:
    """NumPy accepts a trillion empty rows, and text that is not Unicode."""
    if math.prod(max(size, 1) for size in array.shape) > max(file_size, 1 << 20):
        return False
    if array.dtype.kind != "U" or not array.nbytes:
        return True
    return bool(array.ravel().view(f"{array.dtype.byteorder}u4").max() <= sys.maxunicode)


def read_array(content: bytes) -> NDArray[Any]:
    try:
        array = np.lib.format.read_array(io.BytesIO(content), allow_pickle=False)
    except (ValueError, TypeError, EOFError, MemoryError, OverflowError, SyntaxError, TokenError):
        array = None
    if array is None or not _is_sound(array, len(content)):
        raise InputError(say("The file does not hold a plain NumPy array, or was only partly written."))
    if array.dtype.kind == "f":
        with np.errstate(invalid="ignore"):
            array[np.isnan(array)] = np.nan  # some NaNs signal whenever they are touched
    return array


def read_arrays(content: bytes) -> dict[str, NDArray[Any]]:
    """Entries that are pickles are left out: `savez(**vars(model))` makes one of every None."""
    arrays = {}
    with disk.archive(content) as archive:
        for name in archive.namelist():
            with suppress(InputError):
                arrays[name.removesuffix(".npy")] = read_array(archive.read(name))
    return arrays
