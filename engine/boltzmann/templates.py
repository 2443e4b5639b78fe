"""Ready-made shapes of machine, with small random weights so that learning can tell the units apart."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from ..base.arrays import Ints
from ..base.messages import InputError, quoted, say
from ..data.rows import Rows
from ..model.document import Document
from .model.machine import FREE, MOST_UNITS, Boltzmann, BoltzmannDocument

MOST_LINKS = 2_000_000
CRITICAL_TEMPERATURE = 2.269
"""Of the infinite square lattice with weights of 1: 2 / log(1 + √2)."""

Size = int | tuple[int, int]
"""A number of visible units, or the height and width of their image."""


def _require_size(units: int, links: int) -> None:
    if not 1 <= units <= MOST_UNITS:
        raise InputError(say("A model has from 1 to {most} units, not {n}.", most=MOST_UNITS, n=units))
    if links > MOST_LINKS:
        raise InputError(say("That makes {n} links, and a template has at most {most}.", n=links, most=MOST_LINKS))


def _names(stem: str, count: int) -> list[str]:
    return [f"{stem}{number}" for number in range(1, count + 1)]


def _lattice_names(height: int, width: int) -> list[str]:
    return [f"s{down + 1}_{across + 1}" for down in range(height) for across in range(width)]


def with_visible_names(visible: Sequence[str], hidden: Sequence[str]) -> tuple[str, ...]:
    """Every unit's name. Where a column is called h1, it is the hidden unit that gives way."""
    columns, taken, names = set(visible), {*visible, *hidden}, list(visible)
    for name in hidden:
        if name in columns:
            while name in taken:
                name += "′"
            taken.add(name)
        names.append(name)
    return tuple(names)


def has_named_columns(model: Boltzmann) -> bool:
    """Whether the visible units have other names than a template gives them."""
    return list(model.names[: model.visible]) not in (
        _names("v", model.visible),
        _lattice_names(*model.image or (0, 0)),
    )


def rebuilt(document: BoltzmannDocument, made: BoltzmannDocument) -> BoltzmannDocument:
    """With a template's model. The data and the names of its columns stay if they still fit."""
    old, model = document.model, made.model
    if model.visible != old.visible:
        return replace(document, model=model, data=made.data, selected=made.selected)
    if has_named_columns(old):
        model = replace(model, names=with_visible_names(old.names[: old.visible], model.names[old.visible :]))
    return replace(document, model=model)


def _count(visible: Size) -> int:
    return visible if isinstance(visible, int) else visible[0] * visible[1]


def _document(names: Sequence[str], size: Size, links: Ints, seed: int) -> BoltzmannDocument:
    visible, image = _count(size), None if isinstance(size, int) or not _count(size) else size
    spread = 1 / np.sqrt(max(1.0, 2 * len(links) / len(names)))
    weights = np.random.default_rng(seed).normal(0, spread, len(links)).round(3)
    model = Boltzmann(
        tuple(names),
        tuple(range(len(names))),
        visible,
        np.zeros(len(names)),
        links.astype(np.int32),
        weights,
        image=image,
    )
    return Document(model, Rows(np.full((1, visible), FREE, np.int8)), algorithm="gibbs")


def full(visible: Size, hidden: int, seed: int = 0) -> BoltzmannDocument:
    """Every unit is linked to every other."""
    count = _count(visible) + hidden
    _require_size(count, count * (count - 1) // 2)
    links = np.column_stack(np.triu_indices(count, 1))
    return _document(_names("v", _count(visible)) + _names("h", hidden), visible, links, seed)


def layered(visible: Size, hidden: Sequence[int], seed: int = 0) -> BoltzmannDocument:
    """Links join each layer to the next: an RBM with one hidden layer, and a deep machine with more."""
    sizes = [_count(visible), *hidden]
    if not hidden or min(sizes) < 1:
        raise InputError(say("There must be a hidden layer, and each layer needs at least one unit."))
    _require_size(sum(sizes), sum(a * b for a, b in pairwise(sizes)))
    layers = np.split(np.arange(sum(sizes)), np.cumsum(sizes)[:-1])
    links = np.concatenate([np.column_stack([a.repeat(len(b)), np.tile(b, len(a))]) for a, b in pairwise(layers)])
    return _document(_names("v", sizes[0]) + _names("h", sum(hidden)), visible, links, seed)


def ising(height: int, width: int, *, torus: bool = False) -> BoltzmannDocument:
    """±1 units on a lattice, with weights of 1, at the critical temperature."""
    _require_size(max(height, 0) * max(width, 0), 0)
    units = np.arange(height * width).reshape(height, width)
    ends = [(units[:, :-1], units[:, 1:]), (units[:-1], units[1:])]
    # Along a side of one or two units, the link that wraps round would be a loop or a repeat.
    if torus and width > 2:
        ends.append((units[:, 0], units[:, -1]))
    if torus and height > 2:
        ends.append((units[0], units[-1]))
    links = np.concatenate([np.column_stack([a.ravel(), b.ravel()]) for a, b in ends])
    document = _document(_lattice_names(height, width), (height, width), links, 0)
    model = replace(
        document.model,
        weights=np.ones(len(links)),
        values="spin",
        temperature=CRITICAL_TEMPERATURE,
    )
    return replace(document, model=model)


def spelled(shape: tuple[int, int]) -> str:
    return f"{shape[0]} × {shape[1]}"


def read_size(words: str) -> Size:
    """A count, or a height and a width such as 8 × 8."""
    found = re.fullmatch(r"\s*(\d{1,9})\s*(?:[x×*]\s*(\d{1,9})\s*)?", words.lower())
    if not found:
        raise InputError(say("{text} is not a size. Write a number, or two such as 8 × 8.", text=quoted(words)))
    return (int(found[1]), int(found[2])) if found[2] else int(found[1])


def read_shape(words: str) -> tuple[int, int]:
    if isinstance(size := read_size(words), int):
        raise InputError(say("Give a height and a width, such as 8 × 8."))
    return size


def typed(kind: str, visible: str, hidden: str, seed: int = 0) -> BoltzmannDocument:
    """The template full, rbm, deep, grid or torus, from sizes as they are typed."""
    if kind in ("grid", "torus"):
        return ising(*read_shape(visible), torus=kind == "torus")
    size, layers = read_size(visible), re.split(r"[,;\s]+", hidden.strip())
    if not all(re.fullmatch(r"\d{1,9}", layer) for layer in layers):
        raise InputError(say("{text} is not a list of sizes, such as 16, 8.", text=quoted(hidden)))
    if kind != "deep" and len(layers) > 1:
        raise InputError(say("This shape takes one number of hidden units."))
    counts = [int(layer) for layer in layers]
    return full(size, counts[0], seed) if kind == "full" else layered(size, counts, seed)


def layer_bounds(model: Boltzmann) -> list[int]:
    """Where each layer begins, and where the last ends. Hidden units form several layers only in a deep machine."""
    count, (lower, upper) = len(model.names), model.links.T
    plain = sorted({0, model.visible, count})
    bounds = [0, model.visible]
    while 0 < bounds[-1] < count:
        reached = upper[(lower >= bounds[-2]) & (lower < bounds[-1])]
        if not len(reached) or reached.min() < bounds[-1]:
            return plain
        bounds.append(int(reached.max()) + 1)
    return bounds if 0 < model.visible < count and not (lower >= bounds[-2]).any() else plain
