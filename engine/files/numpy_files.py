"""NumPy's .npy and .npz files, read without ever unpickling."""

import io
from contextlib import suppress
from tokenize import TokenError
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..messages import InputError, say
from . import disk

NPY = b"\x93NUMPY"


def read_array(content: bytes) -> NDArray[Any]:
    try:
        return np.lib.format.read_array(io.BytesIO(content), allow_pickle=False)
    except (ValueError, EOFError, MemoryError, OverflowError, SyntaxError, TokenError):
        raise InputError(say("The file does not hold a plain NumPy array, or was only partly written.")) from None


def read_arrays(content: bytes) -> dict[str, NDArray[Any]]:
    """Entries that are pickles are left out: `savez(**vars(model))` makes one of every None."""
    arrays = {}
    with disk.archive(content) as archive:
        for name in archive.namelist():
            with suppress(InputError):
                arrays[name.removesuffix(".npy")] = read_array(archive.read(name))
    return arrays
