"""Posteriors, paths, samples and curves as CSV. Sequences, steps and rows are counted from 1."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..base import writing
from ..base.progress import spans
from ..model.exchange import Columns
from ..runs.frame import Frame

DRAWS, MOST_DRAWN_STEPS, SHORTEST_SAMPLE = 100, 2_000_000, 100
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_NUMBER = re.compile(r"[-+][\d.,]*\d([eE][-+]?\d+)?%?|-")


def _as_text(name: str) -> str:
    """A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first."""
    return f"'{name}" if _FORMULA.match(name) and not _NUMBER.fullmatch(name) else name


def named_cells(names: Sequence[str], positions: NDArray[Any]) -> NDArray[Any]:
    return np.array([*names, None], object)[positions]


def each_column(names: Iterable[str], table: NDArray[Any], pattern: str = "{}") -> Columns:
    return list(zip(map(pattern.format, names), table.T, strict=True))


def curves(frame: Frame) -> Columns:
    """Those of the Evidence panel, as far as the cursor."""
    assert frame.curve
    reading = frame.reading
    terms = zip((*reading.names, "KL"), (*[reading.error is not None] * 2, reading.kl_estimated), strict=True)
    names = [f"{name}{' (estimate)' * estimated}" for name, estimated in terms]
    return each_column([str(frame.curve.x_label), *names], frame.curve.points)


def _spelled(values: NDArray[Any]) -> list[Any]:
    if values.dtype.kind == "O":
        words = values.tolist()
        safe = {word: "NA" if word is None else _as_text(word) for word in set(words)}
        return [safe[word] for word in words]
    if values.dtype.kind != "f":
        return values.tolist()
    return ["NA" if value != value else repr(value).removesuffix(".0") for value in values.tolist()]


def _lines(rows: Iterable[Iterable[Any]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def _pieces(columns: Columns) -> Iterator[str]:
    yield _lines([[_as_text(name) for name, _ in columns]])
    for span in spans(len(columns[0][1]), 10_000 // len(columns)):
        yield _lines(zip(*(_spelled(values[span]) for _, values in columns), strict=True))


def save_columns(columns: Columns, path: Path) -> None:
    writing.write_text(path, chain(["\ufeff"], _pieces(columns)))  # without the mark, Excel does not read UTF-8
