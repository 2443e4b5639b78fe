"""The continuous model as a family: its tables, its edits and its algorithms. Its graph is fixed."""

from dataclasses import replace

import numpy as np

from ..base.arrays import Floats
from ..base.lazy import lazily
from ..base.messages import Message, counted, number, say
from ..data.columns import Column
from ..data.rows import Rows
from ..model.algorithms import Entry
from ..model.document import Cell, Document
from ..model.editing.tables import Table, block_entries
from ..model.exchange import Exchange, exports
from ..model.family import Family
from ..runs.interventions import Coordinates, SetQ
from . import format
from .format import checked
from .model import TERMS, ContinuousDocument, Quadratic
from .settings import SgviSettings


def tables(model: Quadratic) -> list[Table]:
    return [
        Table("coefficients", say("Coefficient"), ("f(z)",), TERMS, model.coefficients[None], "weight"),
        Table("noise", say("Noise"), ("v",), ("σ",), np.array([[model.noise]]), "number"),
    ]


def with_cells(model: Quadratic, corner: Cell, block: Floats) -> Quadratic:
    numbers = {table.key: table.values[0].copy() for table in tables(model)}
    (entries,) = block_entries((1, len(numbers[corner.table])), corner, block).values()
    numbers[corner.table][list(entries)] = list(entries.values())
    return replace(checked(numbers["coefficients"], numbers["noise"][0]), ids=model.ids)


def _summary(document: ContinuousDocument) -> list[Message]:
    return [say("2 hidden variables"), counted(len(document.data), say("{n} observation"), say("{n} observations"))]


def _randomise(document: ContinuousDocument, rng: np.random.Generator) -> ContinuousDocument:
    coefficients = (rng.normal(size=len(TERMS)) * [0, 1, 1, 0.7, 0.7, 0.7]).round(1) + 0.0
    return replace(document, model=replace(document.model, coefficients=coefficients))


def _spelled(document: ContinuousDocument, row: int, most: int) -> list[str]:
    value = document.data.values[row]
    return ["?" if np.isnan(value) else number(value, ".6g")]


def _coordinates(document: ContinuousDocument) -> Coordinates:
    full = document.settings.get("sgvi", {}).get("covariance") == "full"
    return Coordinates(range(5 if full else 4), probabilities=False)


CONTINUOUS: Family[Quadratic, Rows] = Family(
    name="continuous",
    package="continuous",
    title=say("Continuous model"),
    blank=lambda: Document(Quadratic(np.array([0.0, 1, 1, 0, 0, 0]), 0.5), Rows(np.ones(1)), algorithm="sgvi"),
    algorithms={
        "sgvi": Entry(
            say("SGVI"),
            lazily("continuous.inference:Sgvi"),
            SgviSettings,
            iterative=True,
            random=True,
            interventions=(SetQ,),
        ),
        "exact": Entry(say("Exact"), lazily("continuous.inference:Exact")),
    },
    read=format.read,
    write=format.write,
    write_model=format.write_model,
    columns=lambda _: (Column("v"),),
    with_data=format.with_data,
    spelled=_spelled,
    summary=_summary,
    tables=tables,
    set_cells=lambda document, corner, block: replace(document, model=with_cells(document.model, corner, block)),
    randomise=_randomise,
    coordinates=_coordinates,
    calls={"log_likelihood": lazily("continuous.calls:log_likelihood")},
    exchange=Exchange(
        exports("continuous.exchange", rows="table_with_moments", posteriors="posteriors"),
        read_arrays=format.read_arrays,
    ),
)
