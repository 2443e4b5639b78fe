"""A sheet's columns as numbers, as positions among their words, and as text to keep."""

from collections.abc import Callable, Sequence

import numpy as np
import polars as pl

from ...base.arrays import Floats, Ints
from ...base.messages import InputError, Message, listed, say
from ...base.progress import spans
from ...data.columns import spelled
from ...data.symbols import loosely
from ...data.table import END, Cells
from ..choices import Choices, Unclear
from .grid import as_text
from .numbers import Marks, coded_numbers, decimal_mark, missing_codes, read_cell
from .observations import at
from .sheet import Sheet

MOST_MARKED_CELLS = 200
NINES = [
    float(f"{whole}.{'9' * places}0")
    for n in range(2, 9)
    for whole in ("-" + "9" * n, "9" * (n + 1))
    for places in range(5)
]


def indexed(cells: pl.Series) -> tuple[list[str], Ints]:
    """The different words in order of first use, and each cell's position among them."""
    runs = cells.rle()
    heads = as_text(runs.struct.field("value"))
    words = heads.unique(maintain_order=True)
    codes = heads.cast(pl.Enum(words)).to_physical().to_numpy().astype(np.int32)
    return words.to_list(), np.repeat(codes, runs.struct.field("len").to_numpy())


def keys(cells: pl.Series) -> Ints:
    """Which sequence each cell names, counted in order of first use, or −1 before any is named.

    An empty cell continues the one above, as under a merged cell.
    """
    names, codes = indexed(cells)
    found: dict[str, int] = {}
    spellings = (loosely(name.strip(END)).removesuffix(".0").removesuffix(".") or name for name in names)
    codes = np.array([found.setdefault(name, len(found)) if name else -1 for name in spellings])[codes]
    if "" in names:
        codes = codes[np.maximum.accumulate(np.where(codes < 0, 0, np.arange(len(codes))))]
    return codes


def crossed(first: Ints, second: Ints) -> Ints:
    """Of two sets of keys, a key for each pair that occurs, counted in order of first use."""
    if first.min() == first.max():
        return second
    pairs = pl.Series((first.astype(np.int64) + 1) * (int(second.max()) + 2) + second)
    found = pairs.unique(maintain_order=True)
    return pairs.replace_strict(found, np.arange(len(found))).to_numpy()


def packed(cells: pl.Series) -> Cells:
    found = Cells(as_text(cells).str.join(END).cast(pl.Binary).item() + END.encode())
    return found if len(found) == len(cells) else Cells.of(cells.to_list())


def _marks(sheet: Sheet, cells: pl.Series, choices: Choices) -> Marks:
    """From the cells themselves, or else from the rest of the table."""
    delimiter, mark = sheet.grid.delimiter, choices.decimal
    mark = mark or decimal_mark(cells.head(MOST_MARKED_CELLS))
    if mark is None and len(marked := cells.filter(cells.str.contains_any([",", "."]))):
        some = marked.gather_every(1 + len(marked) // MOST_MARKED_CELLS)
        mark = decimal_mark(some) or decimal_mark(cell for row in sheet.sample[:50] for cell in row[:50])
    # A workbook's own numbers are spelled with points, while semicolons suggest a country that groups with them.
    if mark is None:
        return Marks(None if delimiter == ";" else True, None)
    return Marks(delimiter is None or mark == "point", mark == "comma")


def _likely_codes(values: Floats) -> list[float]:
    """Numbers such as −99.99 that lie far from all the others."""
    large = np.flatnonzero(np.abs(values) >= 99)
    coded = large[np.isin(values[large], NINES)]
    if not len(coded):
        return []
    others = np.delete(values, coded)
    if len(others := others[~np.isnan(others)]) < 2:
        return []
    low, high, codes = others.min(), others.max(), values[coded]
    return codes[np.maximum(low - codes, codes - high) > high - low].tolist()


def _require_no_codes(values: Floats, place: Callable[[int, int], Message]) -> None:
    """One high number alone is more likely an outlier."""
    found = {column: codes for column in range(values.shape[1]) if (codes := _likely_codes(values[:, column]))}
    codes = [code for each in found.values() for code in each]
    if len(codes) > 1 or (codes and codes[0] < 0):
        words, column = [spelled(code) for code in sorted(set(codes))], next(iter(found))
        cause = say(
            "{code} lies far from the other numbers, and could be a code for a missing value.", code=spelled(codes[0])
        )
        answers = {" ".join(words): say("It is missing"), "none": say("It is a number")}
        if len(words) > 1:
            answers = {
                " ".join(words): say("{codes} are missing", codes=listed(words)),
                "none": say("They are numbers"),
            }
        raise Unclear(at(place(int(np.argmax(values[:, column] == codes[0])), column), cause), "missing", answers)


def _parsed(cells: pl.Series, marks: Marks, codes: list[str], place: Callable[[int], Message]) -> Floats:
    """Polars reads the plain numbers. Each other spelling is read once."""
    plain = cells if marks.point else cells.set(cells.str.contains(".", literal=True), "")
    plain = plain.str.replace(",", ".", literal=True) if marks.comma else plain
    values = plain.cast(pl.Float64, strict=False).to_numpy(writable=True)
    if len(odd := np.flatnonzero(~np.isfinite(values))):
        words, positions = indexed(cells.gather(odd))
        found = np.full(len(words), np.nan)
        for span in spans(len(words), 2000):
            for index, word in enumerate(words[span], span.start):
                try:
                    found[index] = np.nan if word in codes else read_cell(word, marks)
                except InputError as error:
                    error.message = at(place(int(odd[np.argmax(positions == index)])), error.message)
                    error.args = (error.message,)
                    raise
        values[odd] = found[positions]
    return values


def numbers_in(sheet: Sheet, columns: Sequence[int], choices: Choices, *, together: bool = False) -> Floats:
    """Rows × columns. Columns that are read `together` share their decimal mark."""
    values = np.empty((len(sheet.rows), len(columns)))
    for part in [slice(None)] if together else [slice(index, index + 1) for index in range(len(columns))]:
        some = columns[part]

        def place(index: int, some: Sequence[int] = some) -> Message:
            return sheet.place(index // len(some), some[index % len(some)])

        cells = sheet.grid.block(sheet.rows, some)
        if sheet.grid.is_text:
            found = _parsed(cells, _marks(sheet, cells, choices), missing_codes(choices.missing), place)
        else:
            found = cells.to_numpy(writable=True)
        if codes := coded_numbers(choices.missing):
            found[np.isin(found, codes)] = np.nan
        values[:, part] = found.reshape(len(values), -1)
    if choices.missing is None and sheet.grid.is_text:
        shape = (-1, 1) if together else values.shape
        width = len(columns) if together else 1

        def first(row: int, column: int) -> Message:
            return sheet.place(row // width, columns[column + row % width])

        _require_no_codes(values.reshape(shape), first)
    return values
