"""A data file or pasted text. It keeps what it has parsed, so that trying other choices is quick."""

from functools import cached_property
from pathlib import Path
from typing import Any

from ...base import disk
from ...base.fields import Field
from ...base.messages import InputError, say
from ...files import json_text, numpy_files
from . import grid, workbook

TABLES = (".csv", ".tsv", ".tab")
WORKBOOKS = (".xlsx", ".xlsm", ".xls")
FASTA = (".fasta", ".fa", ".fna", ".faa")
TEXTS = (*TABLES, ".txt", ".dat", *FASTA)
ENDINGS = (*TEXTS, *WORKBOOKS, ".npy")
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"


def is_data(path: Path) -> bool:
    return disk.ending(path) in ENDINGS


class Source:
    def __init__(self, origin: Path | str) -> None:
        """A path, or the text itself."""
        self.origin, self.ending = origin, disk.ending(origin) if isinstance(origin, Path) else ""
        self._texts: dict[str | None, str] = {}
        self._grids: dict[tuple[str | None, str], grid.Grid] = {}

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
        """An array or a list, from a file that needs no choices; or None."""
        if self.ending == ".npy" or self.content.startswith(numpy_files.NPY):
            return numpy_files.read_array(self.content)
        if self.ending == ".npz":
            arrays = numpy_files.read_arrays(self.content)
            if len(arrays) != 1:
                raise InputError(say("An .npz file of data must hold one array, and this has {n}.", n=len(arrays)))
            return arrays.popitem()[1]
        if self.ending == ".json":
            value = json_text.parse(self.content)
            return Field(value)["data"].value if isinstance(value, dict) else value or []
        return None

    @cached_property
    def sheets(self) -> dict[str, grid.Grid]:
        """None but a workbook has any."""
        return workbook.read_sheets(self.content) if self.content.startswith((disk.ZIP, _OLD_WORKBOOK)) else {}

    def text(self, encoding: str | None) -> str:
        if encoding not in self._texts:
            text = disk.decoded(self.content, encoding if isinstance(self.origin, Path) else "utf-8")
            if not grid.opening_lines(text := text.rstrip("\x1a")):
                raise InputError(say("The file is empty."))
            self._texts = {encoding: text}
        return self._texts[encoding]

    def grid(self, encoding: str | None, delimiter: str) -> grid.Grid:
        if (encoding, delimiter) not in self._grids:
            self._grids = {(encoding, delimiter): grid.from_text(self.text(encoding), delimiter)}
        return self._grids[encoding, delimiter]
