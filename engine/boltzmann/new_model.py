"""A new RBM, fitted to columns of 0 and 1, or of ±1."""

from dataclasses import replace

import numpy as np

from ..base.messages import say
from ..calls import run
from ..catalogue import family_of
from ..data.holding_out import held_out
from ..model.document import Document
from . import templates
from .model import format

RBM_UPDATES = 2000


def rank(holder: Document) -> int | None:
    values = holder.data.values
    if values.ndim != 2 or values.shape[1] < 2:
        return None
    seen = values[~np.isnan(values)]
    return 0 if any(np.isin(seen, (low, 1)).all() for low in (0, -1)) else None


def fitted(holder: Document, kind: str, count: int, share: float) -> Document:
    values, features = holder.data.values, tuple(column.name for column in family_of(holder).columns(holder.model))
    side = round(len(features) ** 0.5)
    document = templates.layered((side, side) if side > 4 and side * side == len(features) else len(features), [count])
    names = templates.with_visible_names(features, document.model.names[len(features) :])
    model = replace(document.model, names=names, values="spin" if (values == -1).any() else "binary")
    model = replace(model, weights=model.weights / 10)
    rows = replace(format.read_rows(model, values), table=holder.data.table)
    document = held_out(replace(document, model=model, data=rows), share)
    result = run(document, "em", steps=RBM_UPDATES, evidence=False)
    words = say("Learned in {n} updates. Choose EM to go on.", n=result.steps)
    return replace(result.document, algorithm="exact", description=str(words))
