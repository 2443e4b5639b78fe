"""Boltzmann machines: scikit-learn's and PyTorch's RBMs, dimod's quadratic models, and ELBO Room's own arrays."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ...base.arrays import Floats, Ints
from ...base.fields import Field
from ...base.memory import require_memory
from ...base.messages import InputError, quoted, say
from ...importing.choices import Choices, Unclear
from ...importing.models.named import Named
from ...model.document import Document
from ..model import format
from ..model.machine import LARGEST_WEIGHT, LOW_VALUES, MOST_UNITS, Boltzmann

MOST_LINKS = 20_000_000
MOST_SUMMED_UNITS = 16
"""A larger machine opens on Gibbs sampling, which works at any size."""
SMALLEST_IMAGE = 5
_SIDES = {
    "visible": re.compile(r"vis|(^|[^a-z])(v|vb|bv|vbias|biasv)($|[^a-z])"),
    "hidden": re.compile(r"hid|(^|[^a-z])(h|hb|bh|hbias|biash)($|[^a-z])"),
}


def _require_links(count: int) -> None:
    if count > MOST_LINKS:
        raise InputError(say("{n} links are more than the limit of {most}.", n=count, most=MOST_LINKS))
    require_memory(64 * count)


def machine(
    names: Sequence[str], visible: int, bias: Floats, ends: Ints, weights: Floats, values: str, offset: float = 0.0
) -> Document:
    """`ends` is links × 2, either way round. The weights of a repeated link add up."""
    count = len(names := Field(list(names)).names(MOST_UNITS))
    _require_links(len(weights))
    if ((ends < 0) | (ends >= count)).any() or (ends[:, 0] == ends[:, 1]).any():
        raise InputError(say("A link must join two of the {n} units.", n=count))
    keys = ends.min(axis=1).astype(np.int64) * count + ends.max(axis=1)
    if (np.diff(keys) <= 0).any():
        keys, link = np.unique(keys, return_inverse=True)
        weights = np.bincount(link, weights).astype(float)
    if max(np.abs(bias).max(initial=0), np.abs(weights).max(initial=0)) > LARGEST_WEIGHT:
        raise InputError(say("A weight or a bias lies outside ±1e6."))
    links = np.column_stack(np.divmod(keys, max(count, 1))).astype(np.int32)
    model = Boltzmann(
        tuple(names), tuple(range(count)), visible, bias + 0.0, links, weights + 0.0, values, offset + 0.0
    )
    return Document(model, format.read_rows(model, []), algorithm="exact" if count <= MOST_SUMMED_UNITS else "gibbs")


def _rbm(named: Named, visible: Floats, hidden: Floats, weights: Floats) -> Document:
    """`weights` is visible × hidden."""
    _require_links(weights.size)
    names = named.names("feature_names_in_", len(visible), "v") + named.names("hidden_names", len(hidden), "h")
    ends = np.indices(weights.shape).reshape(2, -1).T + np.array([0, len(visible)])
    document = machine(names, len(visible), np.concatenate([visible, hidden]), ends, weights.ravel(), "binary")
    side = math.isqrt(len(visible))
    square = side >= SMALLEST_IMAGE and side * side == len(visible) and "feature_names_in_" not in named
    return _with_image(document, named.get("image", np.array([side, side] * square)))


def _with_image(document: Document, shape: Any) -> Document:
    image = format.read_image(Field({"image": shape.tolist() or None}), document.model.visible)
    return replace(document, model=replace(document.model, image=image))


def read_bernoulli_rbm(named: Named) -> Document:
    visible, hidden = named.numbers("intercept_visible_", None), named.numbers("intercept_hidden_", None)
    return _rbm(named, visible, hidden, named.numbers("components_", len(hidden), len(visible)).T)


def _visible_key(biases: dict[str, Floats], chosen: str | None) -> str:
    if chosen is not None:
        return Field(chosen, "visible").choice(biases)
    first, second = biases
    said = {side: [key for key in biases if pattern.search(key.lower())] for side, pattern in _SIDES.items()}
    hints = {*said["visible"], *(second if key == first else first for key in said["hidden"])}
    if len(hints) == 1:
        return hints.pop()
    cause = say(
        "The names {first} and {second} do not say which biases are the visible ones.",
        first=quoted(first),
        second=quoted(second),
    )
    answers = {key: say("{key}: {n} visible units", key=key, n=len(bias)) for key, bias in biases.items()}
    raise Unclear(cause, "visible", answers)


def read_state_dict(named: Named, choices: Choices) -> Document | None:
    """None unless there are two biases and one matrix that joins them. A number, such as the epoch, is neither."""
    numeric = [key for key, array in named.items() if array.dtype.kind == "f" and array.ndim]
    keys = [key for key in numeric if named[key].size == max(named[key].shape)]
    if len(keys) != 2:
        return None
    sizes = sorted(named[key].size for key in keys)
    matrices = [key for key in numeric if key not in keys and sorted(named[key].shape) == sizes]
    if len(matrices) != 1:
        return None
    biases, weights = {key: named.numbers(key).ravel() for key in keys}, named.numbers(matrices[0])
    visible = biases.pop(_visible_key(biases, choices.visible))
    (hidden,) = biases.values()
    if len(visible) != len(hidden):
        return _rbm(named, visible, hidden, weights if len(weights) == len(visible) else weights.T)
    if choices.weights is None and not np.array_equal(weights, weights.T):
        cause = say(
            "{key} is {n} × {n}, so its shape does not say which way round it is.", key=matrices[0], n=len(weights)
        )
        answers = {"HxV": say("A row for each hidden unit"), "VxH": say("A row for each visible unit")}
        raise Unclear(cause, "weights", answers)
    return _rbm(named, visible, hidden, weights.T if choices.weights == "HxV" else weights)


def read_linked(named: Named) -> Document:
    """As ELBO Room exports a machine that is not an RBM."""
    bias, weights = named.numbers("bias", None), named.numbers("weights", None)
    given = named.numbers("links", len(weights), 2)
    ends = np.where((given == given.round()) & (np.abs(given) < len(bias)), given, -1).astype(np.int64)
    scalars = Field({key: array.item() for key, array in named.items() if not array.ndim})
    visible, values = scalars["n_visible"].whole(0, len(bias)), scalars.get("values", "binary").choice(LOW_VALUES)
    offset = scalars.get("offset", 0).number()
    document = machine(named.names("units", len(bias)), visible, bias, ends, weights, values, offset)
    return _with_image(document, named.get("image", np.zeros(0)))


def _label(label: Any) -> str:
    return f"({', '.join(map(_label, label))})" if isinstance(label, list | tuple) else str(label)


def _from_energy(
    labels: Sequence[Any], kind: str, linear: Floats, ends: Ints, quadratic: Floats, offset: float
) -> Document:
    """dimod gives an energy, which is minus the log weight."""
    names = [_label(label) for label in labels]
    if len(set(names)) < len(names):  # 1 and "1" are two variables
        names = [repr(label) if isinstance(label, str) else name for label, name in zip(labels, names, strict=True)]
    return machine(names, len(names), -linear, ends, -quadratic, kind.lower(), -offset)


def read_dimod_json(root: Field) -> Document:
    if root.get("type", "BinaryQuadraticModel").text() != "BinaryQuadraticModel":
        raise InputError(
            say("This is dimod's {kind}. Save the BinaryQuadraticModel instead.", kind=root["type"].text())
        )
    labels, quadratic = [item.value for item in root["variable_labels"].items()], root["quadratic_biases"].numbers()
    ends = [
        [item.whole(0, len(labels) - 1) for item in root[key].items(len(quadratic))]
        for key in ("quadratic_head", "quadratic_tail")
    ]
    kind, linear = root["variable_type"].choice(("SPIN", "BINARY")), root["linear_biases"].numbers(len(labels))
    return _from_energy(labels, kind, linear, np.array(ends, np.int64).T, quadratic, root["offset"].number())


def read_dimod_object(model: Any) -> Document:
    labels = list(model.variables)
    linear, (heads, tails, quadratic), offset = model.to_numpy_vectors(variable_order=labels)[:3]
    named = Named.of({"linear": linear.astype(float), "quadratic": quadratic.astype(float), "offset": float(offset)})
    ends, offset = np.column_stack([heads, tails]).astype(np.int64), float(named.numbers("offset"))
    return _from_energy(labels, model.vartype.name, named.numbers("linear"), ends, named.numbers("quadratic"), offset)


def read_arrays(named: Named, choices: Choices) -> Document | None:
    if "components_" in named:
        return read_bernoulli_rbm(named)
    if "links" in named:
        return read_linked(named)
    return read_state_dict(named, choices)


def read_dimod(model: object) -> Document | None:
    if isinstance(model, Mapping):
        return read_dimod_json(Field(dict(model))) if "variable_labels" in model else None
    return read_dimod_object(model) if hasattr(model, "to_numpy_vectors") else None
