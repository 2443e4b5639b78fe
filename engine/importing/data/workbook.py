"""The sheets of an Excel workbook."""

import io
import re
from functools import reduce
from typing import Any

from ...base import disk
from ...base.messages import InputError, say
from ...base.progress import pulse
from .grid import Grid, from_rows, require_cells

_FAR_COLUMN = re.compile(rb' r="([A-Z]{2,3})\d+"[^>/]*>')
_FILLED_ROW = re.compile(rb' r="[A-Z]+(\d{1,9})"[^>/]*>')


def _require_compact(content: bytes) -> None:
    """A sheet is read as a full rectangle, so one stray cell in its far corner would take all the memory."""
    with disk.archive(content) as archive:
        for name in (name for name in archive.namelist() if "worksheets/" in name):
            columns, last = {b"Z"}, b""
            with archive.open(name) as file:
                while piece := file.read(1 << 20):
                    pulse()
                    columns.update(_FAR_COLUMN.findall(piece))
                    last = piece if _FILLED_ROW.search(piece) else last
            width = max(reduce(lambda sum, letter: 26 * sum + letter - 64, letters, 0) for letters in columns)
            require_cells(width * max(map(int, _FILLED_ROW.findall(last)), default=0))


def _spelled(cell: Any) -> str:
    return repr(cell).removesuffix(".0") if type(cell) is float else str(getattr(cell, "value", cell))


def read_sheets(content: bytes) -> dict[str, Grid]:
    """Those that are on show and hold anything."""
    import python_calamine as calamine

    if content.startswith(disk.ZIP):
        _require_compact(content)
    grids = {}
    try:
        book = calamine.load_workbook(io.BytesIO(content))
        for about in book.sheets_metadata:
            if about.typ == calamine.SheetTypeEnum.WorkSheet and about.visible == calamine.SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
                require_cells(sheet.height * sheet.width)
                if sheet.height:
                    rows = (list(map(_spelled, row)) for row in sheet.iter_rows(preserve_errors=True))
                    grids[about.name] = from_rows(rows, None)
    except calamine.CalamineError as error:
        raise InputError(say("The workbook cannot be read: {cause}.", cause=str(error))) from None
    except BaseException as error:
        if type(error).__name__ != "PanicException":  # Rust's, which cannot be imported
            raise
        raise disk.damaged() from None
    if not grids:
        raise InputError(say("The workbook is empty."))
    return grids
