"""The Boltzmann machine as a family."""

from itertools import pairwise

import numpy as np

from ..base.arrays import Floats
from ..base.lazy import lazily
from ..base.messages import Message, counted, say
from ..data.columns import Column, binary
from ..model.document import Problem
from ..model.editing import layout
from ..model.experiments import Restarts, Starter
from ..model.family import Family
from ..model.graph import Graph, GraphEditing
from ..model.settings import Setting
from ..runs.interventions import Coordinates
from .algorithms import ALGORITHMS
from .checks import CHECKS
from .exchange import EXCHANGE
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


def _coordinates(document: BoltzmannDocument) -> Coordinates:
    clamped = np.flatnonzero(document.data.values[document.selected] != FREE)
    return Coordinates(set(range(len(document.model.names))) - set(clamped.tolist()))


def _columns(model: Boltzmann) -> tuple[Column, ...]:
    support = binary(model.low)
    return tuple(Column(name, support) for name in model.names[: model.visible])


def _spelled(document: BoltzmannDocument, row: int, most: int) -> list[str]:
    return np.array([f"{document.model.low:g}", "1", "?"])[document.data.values[row, :most]].tolist()


def _graph(model: Boltzmann) -> Graph:
    return Graph(model.links, directed=False, values=model.weights, table="weights")


_CALLS = ("log_likelihood", "log_partition", "estimate_log_partition", "moments", "most_probable", "sample_units")
_KINDS = {"visible": say("Visible"), "hidden": say("Hidden")}

BOLTZMANN = Family(
    name="boltzmann",
    package="boltzmann",
    title=say("Boltzmann machine"),
    blank=edits.blank,
    algorithms=ALGORITHMS,
    read=format.read,
    write=format.write,
    write_model=format.write_model,
    extra_keys=("held_out",),
    columns=_columns,
    with_data=format.with_data,
    spelled=_spelled,
    summary=_summary,
    tables=edits.tables,
    set_cells=edits.set_cells,
    randomise=edits.randomise,
    problems=_problems,
    coordinates=_coordinates,
    calls={name: lazily(f"boltzmann.calls:{name}") for name in _CALLS},
    editing=GraphEditing(
        _KINDS, _graph, _layout, edits.add_node, edits.rename, edits.link, edits.remove, edits.extract, edits.merge
    ),
    checks=CHECKS,
    restarts=Restarts(
        lazily("boltzmann.restarting:fresh_start"),
        lazily("boltzmann.restarting:fitted"),
        lazily("boltzmann.restarting:activity_of"),
        lazily("boltzmann.restarting:lined_up"),
    ),
    starter=Starter(
        say("Restricted Boltzmann machine"),
        Setting(16, say("Hidden units"), say("How many."), bounds=(1, 2000)),
        lazily("boltzmann.new_model:rank"),
        lazily("boltzmann.new_model:fitted"),
    ),
    exchange=EXCHANGE,
)
