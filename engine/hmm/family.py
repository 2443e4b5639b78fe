"""The hidden Markov model and the mixture as families."""

from dataclasses import replace

import numpy as np

from ..base.arrays import Floats
from ..base.messages import Message, counted, say
from ..model.editing import layout
from ..model.family import Family, Graph
from .checks import drawing
from .model import edits, format, structure
from .model.hmm import Hmm, HmmDocument


def _graph(model: Hmm) -> Graph:
    transition = np.zeros((0, 0)) if model.transition is None else model.transition
    return Graph(np.argwhere(transition > 0), transition[transition > 0], "transition", directed=True)


def _layout(model: Hmm) -> Floats:
    count = len(model.names)
    if model.transition is None:
        return layout.rows(count, max(3, round(count**0.5)), 130.0)
    if count > 3 and layout.is_chain(_graph(model).links):
        return layout.rows(count, max(3, round(count**0.5)), 190.0, winding=True)
    return layout.ring(count, 240.0 if count <= 4 else 200.0) if count <= 12 else layout.block(count, 130.0)


def _summary(document: HmmDocument) -> list[Message]:
    count, data = len(document.model.names), document.data
    if document.model.transition is None:
        states = counted(count, say("{n} component"), say("{n} components"))
    else:
        states = counted(count, say("{n} state"), say("{n} states"))
    if len(data) == 1:
        return [states, say("1 sequence of {n}", n=len(data.values))]
    return [states, say("{count} sequences, {n} observations", count=len(data), n=len(data.values))]


def _blank_mixture() -> HmmDocument:
    document = structure.set_kind(edits.blank(), "gaussian")
    return replace(document, model=replace(document.model, transition=None), algorithm="exact")


HMM = Family(
    title=say("Hidden Markov model"),
    node_kinds={"state": say("State")},
    blank=edits.blank,
    extra_keys=("pins", "held_out"),
    read=format.read,
    write=format.write,
    write_model=format.write_model,
    with_data=format.with_data,
    problems=drawing.problems,
    summary=_summary,
    tables=lambda model: list(model.tables.values()),
    graph=_graph,
    layout=_layout,
    coordinates=lambda document: range(len(document.data[document.selected]) * len(document.model.names)),
    add_node=edits.add_node,
    rename=edits.rename,
    link=edits.link,
    remove=edits.remove,
    set_cells=edits.set_cells,
    extract=edits.extract,
    merge=edits.merge,
    randomise=edits.randomise,
)
MIXTURE = replace(HMM, title=say("Mixture"), node_kinds={"state": say("Component")}, blank=_blank_mixture)
