"""The Boltzmann machine as a family."""

import numpy as np

from ..arrays import Floats
from ..document import Problem
from ..editing import layout
from ..family import Family, Graph
from ..messages import Message, counted, say
from . import edits, format
from .model import Boltzmann, BoltzmannDocument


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
    """Hidden units above visible ones. A layer is a row, or a ring if its links would cross other units."""
    visible, hidden = _layer(model, 0, model.visible, 12), _layer(model, model.visible, len(model.names), 12)
    if len(visible) and len(hidden):
        visible[:, 1] += (
            hidden[:, 1].max() - visible[:, 1].min() + layout.SPACING * (1 + min(len(model.names), 24) / 24)
        )
    return np.concatenate([visible, hidden]).round(1)


BOLTZMANN = Family(
    title=say("Boltzmann machine"),
    node_kinds={"visible": say("Visible"), "hidden": say("Hidden")},
    blank=edits.blank,
    extra_keys=(),
    read=format.read,
    write=format.write,
    write_model=format.write_model,
    with_data=format.with_data,
    problems=_problems,
    summary=_summary,
    tables=edits.tables,
    graph=lambda model: Graph(model.links, model.weights, "weights", directed=False),
    layout=_layout,
    add_node=edits.add_node,
    rename=edits.rename,
    link=edits.link,
    remove=edits.remove,
    set_cells=edits.set_cells,
    extract=edits.extract,
    merge=edits.merge,
    randomise=edits.randomise,
)
