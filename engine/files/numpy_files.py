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
from ..base.memory import require_memory
from ..base.messages import InputError, say
from . import pickled_text

NPY = b"\x93NUMPY"
_DAMAGE = (ValueError, TypeError, EOFError, MemoryError, OverflowError, SyntaxError, TokenError)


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
    except _DAMAGE:
        array = None
    if array is None or not _is_sound(array, len(content)):
        raise InputError(say("The file does not hold a plain NumPy array, or was only partly written."))
    if array.dtype.kind == "f":
        with np.errstate(invalid="ignore"):
            array[np.isnan(array)] = np.nan  # some NaNs signal whenever they are touched
    return array


def _read_names(content: bytes) -> NDArray[Any] | None:
    """A row of objects that are all text, as scikit-learn and pandas keep the names of columns."""
    file, names = io.BytesIO(content), None
    with suppress(*_DAMAGE):
        if np.lib.format.read_magic(file) == (1, 0):
            shape, _, kind = np.lib.format.read_array_header_1_0(file)
            names = pickled_text.texts(file) if kind.kind == "O" and len(shape) == 1 else None
    if not names or (len(names),) != shape:
        return None
    require_memory(4 * len(names) * max(map(len, names)))
    return np.array(names)


def read_entries(content: bytes) -> dict[str, NDArray[Any] | None]:
    """None for an entry that is a pickle of anything but names: `savez(**vars(model))` makes one of every None."""
    entries: dict[str, NDArray[Any] | None] = {}
    with disk.archive(content) as archive:
        for name in archive.namelist():
            key, packed = name.removesuffix(".npy"), archive.read(name)
            try:
                entries[key] = read_array(packed)
            except InputError:
                entries[key] = _read_names(packed)
    return entries


def read_arrays(content: bytes) -> dict[str, NDArray[Any]]:
    return {key: array for key, array in read_entries(content).items() if array is not None}
