"""dimod's binary quadratic models: the object, `to_serializable()` with or without bytes, and `to_file()`."""

import io
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...base import disk
from ...base.arrays import Floats, Ints
from ...base.fields import Field
from ...base.messages import InputError, say
from ...files import json_text
from ...importing.models.named import Named
from ...model.document import Document
from ..model.machine import MOST_UNITS
from . import uai
from .machines import MOST_LINKS, machine, require_links

KIND, MAGIC = "BinaryQuadraticModel", b"DIMODBQM"
OTHER_KINDS = {
    b"DIMODQM": "QuadraticModel",
    b"DIMODCQM": "ConstrainedQuadraticModel",
    b"DIMODDQM": "DiscreteQuadraticModel",
}
BIAS_TYPES = ("float64", "float32")
INDEX_TYPES = tuple(f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64))
VALUES = ("SPIN", "BINARY")


def _another_kind(kind: str) -> InputError:
    return InputError(say("This is dimod's {kind}. Save the BinaryQuadraticModel instead.", kind=kind))


def _label(label: Any) -> str:
    return f"({', '.join(map(_label, label))})" if isinstance(label, list | tuple) else str(label)


def _from_energy(
    labels: Sequence[Any], kind: str, linear: Floats, ends: Ints, quadratic: Floats, offset: float
) -> Document:
    """dimod gives an energy, which is minus the log weight."""
    named = Named(linear_biases=linear, quadratic_biases=quadratic, offset=np.array(offset))
    linear, quadratic, constant = map(named.numbers, named)
    ends = ends.astype(np.int64)
    names = [_label(label) for label in labels]
    if len(set(names)) < len(names):  # 1 and "1" are two variables
        names = [repr(label) if isinstance(label, str) else name for label, name in zip(labels, names, strict=True)]
    offset = Field(float(constant), "offset").number()
    return machine(names, len(names), -linear, ends, -quadratic, kind.lower(), -offset)


def _type(field: Field, allowed: Sequence[str]) -> np.dtype[Any]:
    return np.dtype(field.choice(allowed)).newbyteorder("<")


def _unpacked(field: Field, kind: np.dtype[Any], count: int | None = None) -> NDArray[Any]:
    if not isinstance(field.value, bytes | bytearray | memoryview):
        raise field.expected(say("bytes, since use_bytes is true"))
    content = bytes(field.value)
    if len(content) % kind.itemsize or count not in (None, len(content) // kind.itemsize):
        raise field.error(say("These {n} bytes do not hold the numbers that the model needs.", n=len(content)))
    return np.frombuffer(content, kind)


def _from_serializable(root: Field) -> Document:
    if (kind := root.get("type", KIND).text()) != KIND:
        raise _another_kind(kind)
    labels, sides = [item.value for item in root["variable_labels"].items()], ("quadratic_head", "quadratic_tail")
    if root.get("use_bytes", False).flag():
        bias_type, index_type = _type(root["bias_type"], BIAS_TYPES), _type(root["index_type"], INDEX_TYPES)
        linear = _unpacked(root["linear_biases"], bias_type, len(labels))
        quadratic = _unpacked(root["quadratic_biases"], bias_type)
        ends = np.array([_unpacked(root[key], index_type, len(quadratic)) for key in sides])
    else:
        linear, quadratic = root["linear_biases"].numbers(len(labels)), root["quadratic_biases"].numbers()
        ends = np.array([[item.whole(0, len(labels) - 1) for item in root[key].items(len(quadratic))] for key in sides])
    values, offset = root["variable_type"].choice(VALUES), root["offset"].number()
    return _from_energy(labels, values, linear, ends.T, quadratic, offset)


def _from_model(model: Any) -> Document:
    labels = list(model.variables)
    linear, (heads, tails, quadratic), offset = model.to_numpy_vectors(variable_order=labels)[:3]
    ends = np.column_stack([heads, tails])
    return _from_energy(labels, model.vartype.name, linear.astype(float), ends, quadratic.astype(float), float(offset))


def _take(file: io.BytesIO, size: int) -> bytes:
    if len(content := file.read(size)) < size:
        raise disk.damaged()
    return content


def _section(file: io.BytesIO) -> Any:
    """JSON, after four bytes that give its length."""
    return json_text.parse(_take(file, int.from_bytes(_take(file, 4), "little")))


def _records(file: io.BytesIO, count: int, index_type: np.dtype[Any], bias_type: np.dtype[Any]) -> tuple[Ints, Floats]:
    layout = np.dtype([("index", index_type), ("bias", bias_type)])
    records = np.frombuffer(_take(file, count * layout.itemsize), layout)
    return records["index"].astype(np.int64), records["bias"]


def _labels(file: io.BytesIO, header: Field, version: int, count: int) -> list[Any]:
    """Version 1 has them in the header. Version 2 has them at the end, unless they are 0, 1, 2 and so on."""
    labels = header["variables"]
    if version == 2 and not labels.flag():
        return list(range(count))
    if version == 2:
        if _take(file, 4) != b"VARS":
            raise disk.damaged()
        labels = Field(_section(file), "variables")
    return [item.value for item in labels.items(count)]


def _from_bytes(content: bytes) -> Document | None:
    for magic, kind in OTHER_KINDS.items():
        if content.startswith(magic):
            raise _another_kind(kind)
    file = io.BytesIO(content)
    if file.read(len(MAGIC)) != MAGIC:
        return None
    if (version := _take(file, 2)[0]) not in (1, 2):
        raise InputError(say("This is version {n} of dimod's format. Save it with to_file(version=2).", n=version))
    header = Field(_section(file))
    units, pairs = header["shape"].items(2)
    count, links = units.whole(0, MOST_UNITS), pairs.whole(0, MOST_LINKS)
    require_links(links)
    bias_type = _type(header["dtype"], BIAS_TYPES)
    offset = np.frombuffer(_take(file, bias_type.itemsize), bias_type)[0]
    # Each variable says where its neighbours begin in one long list, which has every link from both of its ends.
    starts, linear = _records(file, count, _type(header["ntype"], INDEX_TYPES), bias_type)
    neighbours, quadratic = _records(file, 2 * links, _type(header["itype"], INDEX_TYPES), bias_type)
    bounds = np.append(starts, 2 * links)
    if bounds[0] or (bounds[1:] < bounds[:-1]).any():
        raise disk.damaged()
    ends = np.column_stack([np.repeat(np.arange(count), np.diff(bounds)), neighbours])
    up, down = ends[:, 0] < neighbours, np.flatnonzero(ends[:, 0] > neighbours)
    down = down[np.argsort(neighbours[down], kind="stable")]
    agree = np.array_equal(ends[up], ends[down, ::-1]) and quadratic[up].tobytes() == quadratic[down].tobytes()
    if len(down) != links or not agree:
        raise disk.damaged()
    labels = _labels(file, header, version, count)
    return _from_energy(labels, header["vartype"].choice(VALUES), linear, ends[up], quadratic[up], offset)


def _content(file: Any) -> bytes:
    """Of an open file that dimod wrote, from its start. The file is left where it was."""
    with suppress(OSError, ValueError):  # it is closed, or is text, or cannot go back
        position = file.tell()
        try:
            file.seek(0)
            return b"DIMOD" + bytes(file.read()) if file.read(5) == b"DIMOD" else b""
        finally:
            file.seek(position)
    return b""


def read_object(model: Any) -> Document | None:
    if isinstance(model, Mapping):
        return _from_serializable(Field(dict(model))) if "variable_labels" in model else None
    if hasattr(model, "to_numpy_vectors"):
        return _from_model(model)
    if all(hasattr(model, method) for method in ("read", "seek", "tell")):
        model = _content(model)
    document = _from_bytes(bytes(model)) if isinstance(model, bytes | bytearray | memoryview) else None
    return document and replace(document, title=KIND)


def read_file(path: Path, content: bytes) -> Document | None:
    """Either of the family's own kinds of file."""
    document = _from_bytes(content)
    if document is None and disk.ending(path) == ".bqm":
        raise InputError(say("This is not a file that dimod's to_file() wrote."))
    return document or uai.read(path, content)
