"""The Boltzmann machine as a family."""

from itertools import pairwise

import numpy as np

from ..base.arrays import Floats
from ..base.messages import Message, counted, say
from ..model.document import Problem
from ..model.editing import layout
from ..model.family import Family, Graph
from .model import edits, format
from .model.machine import FREE, Boltzmann, BoltzmannDocument
from .templates import layer_bounds


def _problems(document: BoltzmannDocument) -> list[Problem]:
    if document.model.names:
        return []
    return [Problem("error", say("The model has no units. Double-click the canvas to add one."))]


def _summary(document: BoltzmannDocument) -> list[Message]:
    model = document.model
    return [
        say("{visible} visible, {hidden} hidden", visible=model.visible, hidden=len(model.names) - model.visible),
        say("0/1 units") if model.values == "binary" else say("±1 units"),
        counted(len(document.data), say("{n} row"), say("{n} rows")),
        *[say("{n} held out", n=len(document.data.held_out))] * bool(document.data.held_out),
    ]


def _layer(model: Boltzmann, first: int, stop: int, most_on_ring: int) -> Floats:
    inner = model.links[(model.links >= first).all(axis=1) & (model.links < stop).all(axis=1)]
    count = stop - first
    if count > most_on_ring or layout.is_chain(inner):
        return layout.block(count, layout.SPACING * (1.2 if len(inner) else 0.8))
    return layout.ring(count, 250.0 if count <= 3 else 190.0 if count <= 5 else layout.SPACING) * [
        1.0,
        0.7 if count == 3 else 1.0,
    ]


def _layout(model: Boltzmann) -> Floats:
    """Each layer above the one before. A layer is a row, or a ring if its links would cross other units."""
    placed: list[Floats] = []
    for first, stop in pairwise(layer_bounds(model)):
        layer = _layer(model, first, stop, 12)
        if model.image and first == 0:
            layer = layout.rows(stop, model.image[1], layout.SPACING)
        if placed:
            rise = layout.SPACING * (1 + min(len(model.names), 24) / 24)
            layer[:, 1] += placed[-1][:, 1].min() - layer[:, 1].max() - rise
        placed.append(layer)
    if not placed:
        return np.zeros((0, 2))
    return (np.concatenate(placed) - [0.0, placed[-1][0, 1]]).round(1)


def _free_units(document: BoltzmannDocument) -> set[int]:
    return set(range(len(document.model.names))) - set(
        np.flatnonzero(document.data.values[document.selected] != FREE).tolist()
    )


BOLTZMANN = Family(
    title=say("Boltzmann machine"),
    node_kinds={"visible": say("Visible"), "hidden": say("Hidden")},
    blank=edits.blank,
    extra_keys=("held_out",),
    read=format.read,
    write=format.write,
    write_model=format.write_model,
    with_data=format.with_data,
    problems=_problems,
    summary=_summary,
    tables=edits.tables,
    graph=lambda model: Graph(model.links, model.weights, "weights", directed=False),
    layout=_layout,
    coordinates=_free_units,
    add_node=edits.add_node,
    rename=edits.rename,
    link=edits.link,
    remove=edits.remove,
    set_cells=edits.set_cells,
    extract=edits.extract,
    merge=edits.merge,
    randomise=edits.randomise,
)
