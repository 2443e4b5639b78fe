"""Starting, scoring and lining up the fits of a hidden Markov model or a mixture."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ...base.arrays import Bools, Floats
from ...experiments import fits
from ...experiments.matching import cosines, partners
from ...model.document import free_id, free_name
from ...model.editing.rows import refilled
from ...runs.fit import Fit
from ..inference import generate
from ..inference.observed import Observed
from ..kernels import halves
from ..model import edits
from ..model.complexity import is_one_way, looks_typed, seen
from ..model.hmm import Hmm, HmmDocument

CURVE_SPACING = 1.05
MOST_COMPARED = 2000


def fresh_start(document: HmmDocument, rng: np.random.Generator, number: int, same_arrows: bool) -> HmmDocument:
    """By turns, emissions from clusters of the data, which are usually good, and random ones, which explore."""
    model = document.model
    # EM drives the start to 0 for every state that no sequence began in.
    opened = ["start"] * (not same_arrows or not (looks_typed(model) or is_one_way(model)))
    for key in opened + ["transition"] * (not same_arrows and model.transition is not None):
        values = model.tables[key].values
        model = model.with_table(key, refilled(values, np.ones(values.shape), model.locked[key]))
    document = edits.randomise(replace(document, model=model), rng)
    return generate.fitted_to_data(document, rng) if number % 2 else document


def activity_of(document: HmmDocument) -> Floats:
    """The posterior at evenly spaced steps of the training data."""
    with Observed(document.model, document.data, document.data.training()).inferring(document.model) as chain:
        posterior = halves.smooth(chain).posterior
    return posterior[:: -(-len(posterior) // MOST_COMPARED)].copy()


def fitted(start: HmmDocument, number: int) -> Fit:
    fit, data = fits.learned(start, number, CURVE_SPACING), start.data
    count = sum(int(seen(data[row]).sum()) for row in data.held_out)
    held_out = fit.held_out / count if fit.held_out is not None and count else None
    return replace(fit, held_out=held_out, activity=activity_of(fit.document))


def _tied_down(document: HmmDocument) -> Bools:
    """States that are not interchangeable: pinned, with locked numbers, or in a left-to-right order."""
    model = document.model
    tied = np.full(len(model.names), is_one_way(model))
    tied[[pin.state for pin in document.data.pins]] = True
    for key, table in model.tables.items():
        if table.row_nodes:
            tied |= model.locked[key].any(axis=1)
        if table.column_nodes:
            tied |= model.locked[key][:, : len(tied)].any(axis=0)
    return tied


def _labels(reference: Hmm, matched: list[int], count: int) -> Iterator[tuple[str, int]]:
    names, ids = [reference.names[state] for state in matched], [reference.ids[state] for state in matched]
    while len(names) < count:
        names, ids = [*names, free_name("S", names)], [*ids, free_id(ids)]
    return zip(names, ids, strict=True)


def lined_up(fit: Fit, reference: Fit, start: HmmDocument) -> Fit:
    """With its states in the order of the reference's, and under their names. Any that are left over come last."""
    assert fit.activity is not None and reference.activity is not None
    likeness = cosines(np.sqrt(reference.activity), np.sqrt(fit.activity))
    tied = np.zeros(max(likeness.shape), bool)
    tied[: len(start.model.names)] = _tied_down(start)[: len(tied)]
    tied |= is_one_way(start.model)
    allowed = np.where(tied[:, None] | tied, np.eye(len(tied), dtype=bool), True)
    columns = partners(likeness, allowed[: len(likeness), : likeness.shape[1]])
    matched, count = np.flatnonzero(columns >= 0).tolist(), likeness.shape[1]
    order = columns[matched].tolist() + sorted(set(range(count)) - set(columns.tolist()))
    names, ids = zip(*_labels(reference.document.model, matched, count), strict=True)
    document = replace(fit.document, model=replace(fit.document.model.subset(order), names=names, ids=ids))
    agreement = np.pad(likeness[matched, columns[matched]], (0, count - len(matched)))
    return replace(fit, document=document, activity=fit.activity[:, order], agreement=agreement)
