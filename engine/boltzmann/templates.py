"""Ready-made shapes of machine, with small random weights so that learning can tell the units apart."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from ..arrays import Ints
from ..document import Document
from ..messages import InputError, say
from .model import FREE, MOST_UNITS, Boltzmann, BoltzmannDocument, Rows

MOST_LINKS = 2_000_000
CRITICAL_TEMPERATURE = 2.269
"""Of the infinite square lattice with weights of 1: 2 / log(1 + √2)."""


def _require_size(units: int, links: int) -> None:
    if not 1 <= units <= MOST_UNITS:
        raise InputError(say("A model has from 1 to {most} units, not {n}.", most=MOST_UNITS, n=units))
    if links > MOST_LINKS:
        raise InputError(say("That makes {n} links, and a template has at most {most}.", n=links, most=MOST_LINKS))


def _names(stem: str, count: int) -> list[str]:
    return [f"{stem}{number}" for number in range(1, count + 1)]


def _document(names: Sequence[str], visible: int, links: Ints, seed: int) -> BoltzmannDocument:
    spread = 1 / np.sqrt(max(1.0, 2 * len(links) / len(names)))
    weights = np.random.default_rng(seed).normal(0, spread, len(links)).round(3)
    model = Boltzmann(
        tuple(names), tuple(range(len(names))), visible, np.zeros(len(names)), links.astype(np.int32), weights
    )
    return Document(model, Rows(np.full((1, visible), FREE, np.int8)), algorithm="gibbs")


def full(visible: int, hidden: int, seed: int = 0) -> BoltzmannDocument:
    """Every unit is linked to every other."""
    count = visible + hidden
    _require_size(count, count * (count - 1) // 2)
    links = np.column_stack(np.triu_indices(count, 1))
    return _document(_names("v", visible) + _names("h", hidden), visible, links, seed)


def layered(visible: int | tuple[int, int], hidden: Sequence[int], seed: int = 0) -> BoltzmannDocument:
    """Links join each layer to the next: an RBM with one hidden layer, and a deep machine with more.

    `visible` is a count, or the height and width of an image.
    """
    sizes = [visible if isinstance(visible, int) else visible[0] * visible[1], *hidden]
    if not hidden or min(sizes) < 1:
        raise InputError(say("There must be a hidden layer, and each layer needs at least one unit."))
    _require_size(sum(sizes), sum(a * b for a, b in pairwise(sizes)))
    layers = np.split(np.arange(sum(sizes)), np.cumsum(sizes)[:-1])
    links = np.concatenate([np.column_stack([a.repeat(len(b)), np.tile(b, len(a))]) for a, b in pairwise(layers)])
    document = _document(_names("v", sizes[0]) + _names("h", sum(hidden)), sizes[0], links, seed)
    return document if isinstance(visible, int) else replace(document, model=replace(document.model, image=visible))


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
    names = [f"s{down + 1}_{across + 1}" for down in range(height) for across in range(width)]
    document = _document(names, len(names), links, 0)
    model = replace(
        document.model,
        weights=np.ones(len(links)),
        values="spin",
        temperature=CRITICAL_TEMPERATURE,
        image=(height, width),
    )
    return replace(document, model=model)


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
