"""Boltzmann machines: scikit-learn's and PyTorch's RBMs, and ELBO Room's own arrays."""

import math
import re
from collections.abc import Sequence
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
from ..templates import with_visible_names
from .state_dicts import find_rbm

MOST_LINKS = 20_000_000
MOST_SUMMED_UNITS = 16
"""A larger machine opens on Gibbs sampling, which works at any size."""
SMALLEST_IMAGE = 5
_SIDES = {
    "visible": re.compile(r"vis|(^|[^a-z])(v|vb|bv|vbias|biasv)($|[^a-z])"),
    "hidden": re.compile(r"hid|(^|[^a-z])(h|hb|bh|hbias|biash)($|[^a-z])"),
}


def require_links(count: int) -> None:
    if count > MOST_LINKS:
        raise InputError(say("{n} links are more than the limit of {most}.", n=count, most=MOST_LINKS))
    require_memory(64 * count)


def machine(
    names: Sequence[str], visible: int, bias: Floats, ends: Ints, weights: Floats, values: str, offset: float = 0.0
) -> Document:
    """`ends` is links × 2, either way round. The weights of a repeated link add up."""
    count = len(names := Field(list(names)).names(MOST_UNITS))
    require_links(len(weights))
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
    require_links(weights.size)
    columns = named.names("feature_names_in_", len(visible), "v")
    names = with_visible_names(columns, named.names("hidden_names", len(hidden), "h"))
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
        # The key may come with the name of the entry that holds it.
        whole = [key for key in biases if chosen not in biases and str(chosen).endswith(f".{key}")]
        return max(whole, key=len) if whole else Field(chosen, "visible").choice(biases)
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
    if (rbm := find_rbm(named, choices)) is None:
        return None
    if "image" in named and named["image"].shape != (2,):
        del named["image"]  # in a checkpoint, it may be a picture and not a height and width
    biases, weights = {key: named.numbers(key).ravel() for key in rbm.biases}, named.numbers(rbm.matrix)
    visible = biases.pop(_visible_key(biases, choices.visible))
    (hidden,) = biases.values()
    if len(visible) != len(hidden):
        return _rbm(named, visible, hidden, weights if len(weights) == len(visible) else weights.T)
    if choices.weights is None and not np.array_equal(weights, weights.T):
        cause = say(
            "{key} is {n} × {n}, so its shape does not say which way round it is.", key=rbm.matrix, n=len(weights)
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


def read_arrays(named: Named, choices: Choices) -> Document | None:
    if "components_" in named:
        return read_bernoulli_rbm(named)
    if "links" in named:
        return read_linked(named)
    return read_state_dict(named, choices)
