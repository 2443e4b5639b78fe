"""Boltzmann machines and their rows, to and from the document format."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from ..document import Document
from ..editing.text import MISSING_MARKS, split_fields
from ..files.fields import Field, describe, suggestion
from ..messages import InputError, quoted, say
from .model import FREE, LARGEST_WEIGHT, LOW_VALUES, MOST_UNITS, OFF, ON, Boltzmann, BoltzmannDocument, Rows


def _weight(field: Field) -> float:
    if abs(weight := field.number()) > LARGEST_WEIGHT:
        raise field.expected(say("a number between −1e6 and 1e6"))
    return weight


def read(root: Field) -> BoltzmannDocument:
    field = root["model"]
    field.keys(("family", "values", "visible", "hidden", "bias", "links", "offset"))
    visible, hidden = field.get("visible", []).names(MOST_UNITS), field.get("hidden", []).names(MOST_UNITS)
    names = Field([*visible, *hidden], field.place).names(MOST_UNITS)
    index = {name: position for position, name in enumerate(names)}

    def unit(given: Field) -> int:
        if (name := given.text()) not in index:
            raise given.error(say("There is no unit {name}. {hint}", name=quoted(name), hint=suggestion(name, index)))
        return index[name]

    bias, biases = np.zeros(len(names)), field.get("bias", {})
    for name in biases.keys():  # noqa: SIM118 (not a dict)
        bias[unit(Field(name, biases.place))] = _weight(biases.get(name, 0))
    weights: dict[int, float] = {}
    for link in field.get("links", []).items():
        first, second, weight = link.items(3)
        a, b = sorted((unit(first), unit(second)))
        if a == b:
            raise link.error(say("{name} cannot be linked to itself. Use its bias.", name=names[a]))
        if a * len(names) + b in weights:
            raise link.error(say("{a} and {b} are linked twice. Each link counts once.", a=names[a], b=names[b]))
        weights[a * len(names) + b] = _weight(weight)
    links = np.column_stack(np.divmod(np.fromiter(weights, np.int64), max(len(names), 1))).astype(np.int32)
    values, offset = field.get("values", "binary").choice(LOW_VALUES), field.get("offset", 0).number()
    model = Boltzmann(
        names, tuple(range(len(names))), len(visible), bias, links, np.fromiter(weights.values(), float), values, offset
    )
    return Document(model, read_rows(model, root.get("data", []).value))


def read_rows(model: Boltzmann, given: Any) -> Rows:
    if isinstance(given, str):
        given = [split_fields(line) for line in given.splitlines() if line.strip()]
    rows = given.tolist() if isinstance(given, np.ndarray) else given
    if not isinstance(rows, list | tuple):
        raise InputError(say("data: Expected a list of rows, but found {found}.", found=describe(rows)))
    if rows and not any(isinstance(row, list | tuple | np.ndarray) for row in rows):
        rows = [rows]
    low = int(model.low)
    codes: dict[Any, int] = {1: ON, low: OFF, None: FREE, "": FREE, "1": ON, "+1": ON, str(low): OFF}
    codes |= dict.fromkeys(MISSING_MARKS, FREE)

    def code(item: Any, row: int, unit: int) -> int:
        if isinstance(item, str):
            item = item.strip().casefold().replace("−", "-").removesuffix(".0")
        elif isinstance(item, bool | np.bool_):
            return int(item)
        elif isinstance(item, float) and math.isnan(item):
            return FREE
        if isinstance(item, list | dict | np.ndarray) or item not in codes:
            raise InputError(
                say(
                    "data, row {row}, entry {entry} ({name}): Expected {low}, 1 or null, but found {found}.",
                    row=row + 1,
                    entry=unit + 1,
                    name=model.names[unit],
                    low=low,
                    found=describe(item),
                )
            )
        return codes[item]

    values = np.full((max(len(rows), 1), model.visible), FREE, np.int8)
    for number, row in enumerate(rows):
        if not isinstance(row, list | tuple | np.ndarray) or len(row) != model.visible:
            raise InputError(
                say(
                    "data, row {row}: Expected a list of {n} values, one for each visible unit.",
                    row=number + 1,
                    n=model.visible,
                )
            )
        values[number] = [code(item, number, unit) for unit, item in enumerate(row)]
    return Rows(values)


def with_data(document: BoltzmannDocument, given: Any) -> BoltzmannDocument:
    return replace(document, data=read_rows(document.model, given), selected=0)


def write_model(model: Boltzmann) -> dict[str, Any]:
    names = np.array(model.names, object)
    written = {
        "family": model.family,
        "values": model.values,
        "visible": model.names[: model.visible],
        "hidden": model.names[model.visible :],
        "bias": dict(zip(model.names, model.bias.tolist(), strict=True)),
        "links": np.column_stack([names[model.links], model.weights.astype(object)]),
    }
    return written | ({"offset": model.offset} if model.offset else {})


def write(document: BoltzmannDocument) -> dict[str, Any]:
    spelled = np.array([int(document.model.low), 1, None], object)
    return {"model": write_model(document.model), "data": spelled[document.data.values]}
