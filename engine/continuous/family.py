"""The continuous model as a family: its file format, its tables and its edits. Its graph is fixed."""

import math
from dataclasses import replace
from typing import Any, NoReturn, cast

import numpy as np

from ..base.arrays import Floats
from ..base.fields import Field, describe
from ..base.messages import InputError, Message, counted, say
from ..model.document import Cell, Document
from ..model.editing.tables import Table, block_entries
from ..model.editing.text import MISSING_MARKS, read_number, split_fields
from ..model.family import Family, Graph
from .model import LARGEST, LEAST_NOISE, TERMS, ContinuousDocument, Numbers, Quadratic

MOST_OBSERVATIONS = 100_000


def checked(coefficients: Floats, noise: float) -> Quadratic:
    if np.abs(coefficients).max() > LARGEST:
        raise InputError(say("A coefficient lies between −1e6 and 1e6."))
    if not LEAST_NOISE <= noise <= LARGEST:
        raise InputError(say("The noise lies between 1e−6 and 1e6; {value} does not.", value=float(noise)))
    return Quadratic(coefficients, float(noise))


def _observation(item: Any) -> float:
    if isinstance(item, list | tuple | np.ndarray) and len(item) == 1:
        item = item[0]
    if item is None or (isinstance(item, str) and item.strip().casefold() in ("", *MISSING_MARKS)):
        return math.nan
    value = read_number(item) if isinstance(item, str) else item
    if isinstance(value, bool) or not isinstance(value, int | float | np.number) or abs(cast(float, value)) > LARGEST:
        raise InputError(say("Expected a number between −1e6 and 1e6, but found {found}.", found=describe(item)))
    return float(value)


def _numbers(given: Any) -> Numbers:
    if isinstance(given, str):
        given = [field for line in given.splitlines() if line.strip() for field in split_fields(line)]
    items = np.atleast_1d(given).tolist() if isinstance(given, np.ndarray) else given
    if not isinstance(items, list | tuple):
        raise InputError(say("data: Expected a list of numbers, but found {found}.", found=describe(items)))
    if len(items) == 1 and isinstance(items[0], list | tuple | np.ndarray):
        items = list(items[0])
    if len(items) > MOST_OBSERVATIONS:
        raise InputError(
            say("{n} observations are more than the limit of {most}.", n=len(items), most=MOST_OBSERVATIONS)
        )
    values = np.full(max(len(items), 1), np.nan)
    for index, item in enumerate(items):
        try:
            values[index] = _observation(item)
        except InputError as error:
            raise InputError(say("data, entry {n}: {cause}", n=index + 1, cause=error.message)) from None
    return Numbers(values)


def with_data(document: ContinuousDocument, given: Any) -> ContinuousDocument:
    data = _numbers(given)
    return replace(document, data=data, selected=min(document.selected, len(data) - 1))


def _read(root: Field) -> ContinuousDocument:
    field = root["model"]
    field.keys(("family", "coefficients", "noise"))
    coefficients, noise = field["coefficients"].numbers(len(TERMS)), field["noise"].number()
    try:
        model = checked(coefficients, noise)
    except InputError as error:
        raise field.error(error.message) from None
    data = root.get("data", [])
    data.items()
    return Document(model, _numbers(data.value))


def _write_model(model: Quadratic) -> dict[str, Any]:
    return {"family": model.family, "coefficients": model.coefficients, "noise": model.noise}


def _write(document: ContinuousDocument) -> dict[str, Any]:
    data = [None if math.isnan(value) else value for value in document.data.values.tolist()]
    return {"model": _write_model(document.model), "data": data}


def tables(model: Quadratic) -> list[Table]:
    return [
        Table("coefficients", say("Coefficient"), ("f(z)",), TERMS, model.coefficients[None], "weight"),
        Table("noise", say("Noise"), ("v",), ("σ",), np.array([[model.noise]]), "number"),
    ]


def with_cells(model: Quadratic, corner: Cell, block: Floats) -> Quadratic:
    numbers = {table.key: table.values[0].copy() for table in tables(model)}
    (entries,) = block_entries((1, len(numbers[corner.table])), corner, block).values()
    numbers[corner.table][list(entries)] = list(entries.values())
    return replace(checked(numbers["coefficients"], numbers["noise"][0]), ids=model.ids)


def _summary(document: ContinuousDocument) -> list[Message]:
    return [say("2 hidden variables"), counted(len(document.data), say("{n} observation"), say("{n} observations"))]


def _fixed(*_: object) -> NoReturn:
    raise InputError(say("This model's graph is fixed. Change its coefficients instead."))


def _randomise(document: ContinuousDocument, rng: np.random.Generator) -> ContinuousDocument:
    coefficients = (rng.normal(size=len(TERMS)) * [0, 1, 1, 0.7, 0.7, 0.7]).round(1) + 0.0
    return replace(document, model=replace(document.model, coefficients=coefficients))


CONTINUOUS = Family(
    title=say("Continuous model"),
    node_kinds={},
    blank=lambda: Document(Quadratic(np.array([0.0, 1, 1, 0, 0, 0]), 0.5), Numbers(np.ones(1)), algorithm="sgvi"),
    extra_keys=(),
    read=_read,
    write=_write,
    write_model=_write_model,
    with_data=with_data,
    problems=lambda _: [],
    summary=_summary,
    tables=tables,
    graph=lambda _: Graph(np.zeros((0, 2), np.int64), np.zeros(0), "", directed=True),
    layout=lambda _: np.array([[-70.0, -70.0], [70.0, -70.0], [0.0, 70.0]]),
    coordinates=lambda document: range(4 + (document.settings.get("sgvi", {}).get("covariance") == "full")),
    add_node=_fixed,
    rename=_fixed,
    link=_fixed,
    remove=_fixed,
    set_cells=lambda document, corner, block: replace(document, model=with_cells(document.model, corner, block)),
    extract=_fixed,
    merge=_fixed,
    randomise=_randomise,
)
