"""A data file or pasted text. It keeps what it has parsed, so that trying other choices is quick."""

import io
import warnings
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...base import disk
from ...base.fields import Field
from ...base.messages import InputError, say
from ...files import json_text, numpy_files
from . import matlab
from .lines import opening_lines

if TYPE_CHECKING:  # Polars loads only when a table is read
    from .grid import Grid

TABLES = (".csv", ".tsv", ".tab")
WORKBOOKS = (".xlsx", ".xlsm", ".xls")
FASTA = (".fasta", ".fa", ".fna", ".faa")
TEXTS = (*TABLES, ".txt", ".dat", *FASTA)
ENDINGS = (*TEXTS, *WORKBOOKS, ".npy", ".parquet", ".mat")
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"


def is_data(path: Path) -> bool:
    return disk.ending(path) in ENDINGS


def _sparse(content: bytes) -> Any:
    from scipy.sparse import load_npz

    try:
        with warnings.catch_warnings(action="error"):  # such as of an index that is no whole number
            return load_npz(io.BytesIO(content))
    except (*disk.DAMAGE, ValueError, KeyError, TypeError, AttributeError, OverflowError, Warning):
        raise disk.damaged() from None


class Source:
    def __init__(self, origin: Path | str) -> None:
        """A path, or the text itself."""
        self.origin, self.ending = origin, disk.ending(origin) if isinstance(origin, Path) else ""
        self._texts: dict[str | None, str] = {}
        self._grids: dict[tuple[str | None, str], Grid] = {}

    @cached_property
    def content(self) -> bytes:
        if isinstance(self.origin, Path):
            content = disk.read_bytes(self.origin, text=self.ending in TEXTS)
        else:
            content = self.origin.encode(errors="replace")
        if not content or content.isspace():
            raise InputError(say("The file is empty."))
        return content

    @cached_property
    def values(self) -> Any:
        """An array, a list or a data frame; or None for text and for a file with sheets."""
        if self.ending == ".npy" or self.content.startswith(numpy_files.NPY):
            return numpy_files.read_array(self.content)
        if self.ending == ".npz":
            arrays = numpy_files.read_arrays(self.content)
            if {"format", "shape", "data"} <= arrays.keys():
                return _sparse(self.content)
            if len(arrays) != 1:
                raise InputError(say("An .npz file of data must hold one array, and this has {n}.", n=len(arrays)))
            return arrays.popitem()[1]
        if self.content.startswith(b"PAR1") or self.ending == ".parquet":
            from .grid import read_parquet

            return read_parquet(self.content)
        if self.ending == ".json":
            value = json_text.parse(self.content)
            return Field(value)["data"].value if isinstance(value, dict) else value or []
        return None

    @cached_property
    def sheets(self) -> dict[str, Any]:
        """A workbook's grids, or a MATLAB file's variables."""
        if self.ending == ".mat" or self.content.startswith(b"MATLAB "):
            return matlab.read_variables(self.content)
        if not self.content.startswith((disk.ZIP, _OLD_WORKBOOK)):
            return {}
        from .workbook import read_sheets

        return read_sheets(self.content)

    def text(self, encoding: str | None) -> str:
        if encoding not in self._texts:
            text = disk.decoded(self.content, encoding if isinstance(self.origin, Path) else "utf-8")
            if not opening_lines(text := text.rstrip("\x1a")):
                raise InputError(say("The file is empty."))
            self._texts = {encoding: text}
        return self._texts[encoding]

    def grid(self, encoding: str | None, delimiter: str) -> "Grid":
        from .grid import from_text

        if (encoding, delimiter) not in self._grids:
            self._grids = {(encoding, delimiter): from_text(self.text(encoding), delimiter)}
        return self._grids[encoding, delimiter]
