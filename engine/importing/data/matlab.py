"""The variables of a MATLAB file."""

import pickle
import subprocess
import sys
from collections.abc import Iterator
from typing import Any

import numpy as np

from ...base import disk
from ...base.messages import InputError, say

_LOADER = """
import io, pickle, sys
from scipy.io import loadmat
pickle.dump(loadmat(io.BytesIO(sys.stdin.buffer.read()), simplify_cells=True), sys.stdout.buffer)
"""


def _loaded(content: bytes) -> dict[str, Any]:
    """In another process, because a damaged file can crash SciPy's reader."""
    done = subprocess.run([sys.executable, "-P", "-c", _LOADER], input=content, capture_output=True, check=False)
    if done.returncode:
        raise disk.damaged()
    entries: dict[str, Any] = pickle.loads(done.stdout)
    return {name: value for name, value in entries.items() if not name.startswith("__")}


def _variables(entries: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """A struct gives its fields. Single numbers and words are settings, and no data."""
    for name, value in entries.items():
        if isinstance(value, dict):
            yield from _variables(value, f"{prefix}{name}.")
        elif hasattr(value, "toarray") or (isinstance(value, np.ndarray) and value.size > 1):
            if value.dtype.kind != "O":
                yield prefix + name, value
            elif all(isinstance(item, str) for item in value.flat):
                yield prefix + name, value.astype(str)
            elif all(np.asarray(item).dtype.kind in "biuf" for item in value.flat):  # a cell for each sequence
                yield prefix + name, [np.atleast_1d(item) for item in value.flat]


def read_variables(content: bytes) -> dict[str, Any]:
    """Vectors of one length are the columns of one table, which is given as a dictionary."""
    if content.startswith(b"MATLAB 7.3"):
        raise InputError(say("This MATLAB file is of version 7.3. Save it with  {line}", line="save(name, '-v7')"))
    found = dict(_variables(_loaded(content)))
    if not found:
        raise InputError(say("This MATLAB file holds no array. Save a table as CSV, with writetable."))
    vectors = {name: value for name, value in found.items() if isinstance(value, np.ndarray) and value.ndim == 1}
    if len(vectors) > 1 and len({len(vector) for vector in vectors.values()}) == 1:
        return {", ".join(vectors): vectors} | {name: found[name] for name in found if name not in vectors}
    return found
