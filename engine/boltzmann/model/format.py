"""Boltzmann machines and their rows, to and from the document format."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from ...base.fields import Field, describe, suggestion
from ...base.memory import require_memory
from ...base.messages import InputError, Message, quoted, say
from ...base.progress import pulse
from ...data.rows import Rows
from ...files.layout import read_ids
from ...model.document import Document
from ...model.editing.text import MISSING_MARKS, split_fields
from .machine import (
    COLDEST,
    FREE,
    HOTTEST,
    LARGEST_WEIGHT,
    LOW_VALUES,
    MOST_UNITS,
    OFF,
    ON,
    Boltzmann,
    BoltzmannDocument,
    Lock,
)


def _weight(field: Field) -> float:
    if abs(weight := field.number()) > LARGEST_WEIGHT:
        raise field.expected(say("a number between −1e6 and 1e6"))
    return weight


def read(root: Field) -> BoltzmannDocument:
    field = root["model"]
    field.keys(("family", "values", "visible", "hidden", "bias", "links", "offset", "temperature", "image", "locked"))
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
    listing = field.get("links", [])
    listing.items()  # which refuses anything but a list
    for number, given in enumerate(listing.value):
        if not number % 10_000:
            pulse(number / len(listing.value))
        # A large machine has a million links, so each gets a place to complain about only if it is not plain.
        parts: list[Any] = given if type(given) is list and len(given) == 3 else [None] * 3
        first, second, weight = parts
        plain = type(first) is type(second) is str and type(weight) is float and abs(weight) <= LARGEST_WEIGHT
        if plain and first in index and second in index:
            a, b = index[first], index[second]
        else:
            first, second, weight = listing.item(number).items(3)
            a, b, plain = unit(first), unit(second), False
        a, b = (a, b) if a < b else (b, a)
        if a == b:
            raise listing.item(number).error(say("{name} cannot be linked to itself. Use its bias.", name=names[a]))
        if (key := a * len(names) + b) in weights:
            twice = say("{a} and {b} are linked twice. Each link counts once.", a=names[a], b=names[b])
            raise listing.item(number).error(twice)
        weights[key] = weight if plain else _weight(weight)
    links = np.column_stack(np.divmod(np.fromiter(weights, np.int64), max(len(names), 1))).astype(np.int32)
    values, offset = field.get("values", "binary").choice(LOW_VALUES), field.get("offset", 0).number()
    ids = read_ids(root, len(names))
    model = Boltzmann(names, ids, len(visible), bias, links, np.fromiter(weights.values(), float), values, offset)

    def lock(given: Field) -> Lock:
        if not isinstance(given.value, list):
            return given.choice(("weights", "bias"))
        if len(given.value) not in (1, 2):
            raise given.expected(say("one name for a bias, or two for a link"))
        units = sorted(map(unit, given.items()))
        if len(units) == 2 and units[0] * len(names) + units[1] not in weights:
            raise given.error(say("{a} and {b} are not linked.", a=names[units[0]], b=names[units[1]]))
        ends = [ids[each] for each in units]
        return min(ends), max(ends)

    locks = frozenset(map(lock, field.get("locked", []).items()))
    model = replace(model, temperature=_temperature(field), image=read_image(field, len(visible)), locks=locks)
    rows = read_rows(model, root.get("data", []).value)
    held_out = frozenset(given.whole(1, len(rows)) - 1 for given in root.get("held_out", []).items())
    return Document(model, replace(rows, held_out=held_out))


def _temperature(model: Field) -> float:
    field = model.get("temperature", 1)
    if not COLDEST <= field.number() <= HOTTEST:
        raise field.expected(say("a number from {low} to {high}", low=COLDEST, high=HOTTEST))
    return field.number()


def read_image(model: Field, visible: int) -> tuple[int, int] | None:
    if "image" not in model:
        return None
    height, width = (item.whole(1, MOST_UNITS) for item in model["image"].items(2))
    if height * width != visible:
        raise model["image"].error(wrong_shape(height, width, visible))
    return height, width


def wrong_shape(height: int, width: int, visible: int) -> Message:
    return say(
        "An image of {height} × {width} needs {needed} visible units, and the model has {n}.",
        height=height,
        width=width,
        needed=height * width,
        n=visible,
    )


def read_rows(model: Boltzmann, given: Any) -> Rows:
    if isinstance(given, str):
        given = [split_fields(line) for line in given.splitlines() if line.strip()]
    if isinstance(given, np.ndarray) and given.dtype.kind in "biuf":
        require_memory(12 * given.size)
        if model.image and given.shape[-2:] == model.image:
            given = given.reshape(-1, model.visible)
        if given.ndim == 2 and len(given) and given.shape[1] == model.visible:
            on, missing = given == 1, np.isnan(given)
            if given.dtype.kind == "b" or (on | missing | (given == model.low)).all():
                return Rows(np.where(missing, FREE, on).astype(np.int8))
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

    require_memory(len(rows) * model.visible)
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
        try:
            values[number] = [codes[item] for item in row]
        except (KeyError, TypeError):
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
    name_of = dict(zip(model.ids, model.names, strict=True))
    locks = [lock if isinstance(lock, str) else sorted({name_of[end] for end in lock}) for lock in model.locks]
    optional = {
        "offset": model.offset,
        "temperature": model.temperature != 1 and model.temperature,
        "image": model.image,
        "locked": sorted(locks, key=str),
    }
    return written | {key: value for key, value in optional.items() if value}


def write(document: BoltzmannDocument) -> dict[str, Any]:
    spelled = np.array([int(document.model.low), 1, None], object)
    written = {"model": write_model(document.model), "data": spelled[document.data.values]}
    held_out = [row + 1 for row in sorted(document.data.held_out)]
    return written | ({"held_out": held_out} if held_out else {})
