"""The continuous model and its data, to and from the document format and named arrays."""

import math
from dataclasses import replace
from typing import Any, cast

import numpy as np

from ..base.arrays import Floats
from ..base.fields import Field, describe
from ..base.messages import InputError, say
from ..data.rows import Rows
from ..importing.choices import Choices
from ..importing.models.named import Named
from ..model.document import Document
from ..model.editing.text import MISSING_MARKS, read_number, split_fields
from .model import LARGEST, LEAST_NOISE, TERMS, ContinuousDocument, Quadratic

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


def _numbers(given: Any) -> Rows:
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
    return Rows(values)


def with_data(document: ContinuousDocument, given: Any) -> ContinuousDocument:
    data = _numbers(given)
    return replace(document, data=data, selected=min(document.selected, len(data) - 1))


def read(root: Field) -> ContinuousDocument:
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


def write_model(model: Quadratic) -> dict[str, Any]:
    return {"family": model.family, "coefficients": model.coefficients, "noise": model.noise}


def write(document: ContinuousDocument) -> dict[str, Any]:
    data = [None if math.isnan(value) else value for value in document.data.values.tolist()]
    return {"model": write_model(document.model), "data": data}


def read_arrays(named: Named, choices: Choices) -> ContinuousDocument | None:
    if "coefficients" not in named or "noise" not in named:
        return None
    model = {key: named.numbers(key).tolist() for key in ("coefficients", "noise")}
    return replace(read(Field({"model": model})), algorithm="sgvi")
