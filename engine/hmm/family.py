"""The hidden Markov model and the mixture as families."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ..base.arrays import Floats
from ..base.lazy import lazily
from ..base.messages import Message, counted, say
from ..emissions.numeric import Numeric
from ..model.editing import layout
from ..model.family import Family
from ..model.graph import Graph, GraphEditing
from ..runs.interventions import Coordinates
from . import algorithms, exchange, experiments
from .checks import CHECKS, drawing
from .explaining.figures import path_figures
from .model import edits, format, structure
from .model.hmm import Hmm, HmmDocument


def _graph(model: Hmm) -> Graph:
    transition = np.zeros((0, 0)) if model.transition is None else model.transition
    return Graph(np.argwhere(transition > 0), directed=True, values=transition[transition > 0], table="transition")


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


def _spelled(document: HmmDocument, sequence: int, most: int) -> list[str]:
    return [document.model.emission.label(value) for value in document.data[sequence][:most]]


def _named_after(model: Hmm, names: tuple[str, ...]) -> Hmm:
    if not isinstance(model.emission, Numeric):
        return model
    return replace(model, emission=model.emission.with_names(names))


def _translated(model: Hmm, translate: Callable[[str], str]) -> Hmm:
    emission = model.emission.with_names(tuple(map(translate, model.emission.names)))
    return replace(model, names=tuple(map(translate, model.names)), emission=emission)


def _coordinates(document: HmmDocument) -> Coordinates:
    return Coordinates(range(len(document.data[document.selected]) * len(document.model.names)))


_CALLS = ("log_likelihood", "smooth", "filtered", "predicted", "decode", "best_paths", "sample_paths", "sample")
_EDITING = GraphEditing(
    {"state": say("State")},
    _graph,
    _layout,
    edits.add_node,
    edits.rename,
    edits.link,
    edits.remove,
    edits.extract,
    edits.merge,
)

HMM = Family(
    name="hmm",
    package="hmm",
    title=say("Hidden Markov model"),
    blank=edits.blank,
    algorithms=algorithms.OF_CHAINS,
    read=format.read,
    write=format.write,
    write_model=format.write_model,
    extra_keys=("pins", "held_out"),
    columns=lambda model: model.emission.columns,
    with_data=format.with_data,
    spelled=_spelled,
    ordered=True,
    named_after=_named_after,
    summary=_summary,
    tables=lambda model: list(model.tables.values()),
    set_cells=edits.set_cells,
    randomise=edits.randomise,
    problems=drawing.problems,
    coordinates=_coordinates,
    translated=_translated,
    figures=path_figures,
    calls={name: lazily(f"hmm.calls:{name}") for name in _CALLS},
    editing=_EDITING,
    checks=CHECKS,
    restarts=experiments.RESTARTS,
    sweep=experiments.SWEEP,
    starter=experiments.NEW_CHAIN,
    exchange=exchange.OF_CHAINS,
)

MIXTURE = replace(
    HMM,
    name="mixture",
    title=say("Mixture"),
    blank=_blank_mixture,
    algorithms=algorithms.OF_MIXTURES,
    ordered=False,
    figures=lambda _: {},
    editing=replace(_EDITING, node_kinds={"state": say("Component")}),
    starter=experiments.NEW_MIXTURE,
    exchange=exchange.OF_MIXTURES,
)
