"""Posteriors, paths and samples as columns of a CSV file."""

from dataclasses import replace

import numpy as np

from ... import calls
from ...data.sequences import Sequences
from ...exporting import rows
from ...exporting.tables import DRAWS, MOST_DRAWN_STEPS, SHORTEST_SAMPLE, each_column, named_cells
from ...model.document import Document
from ...model.exchange import Columns


def _observed(document: Document) -> Columns:
    return rows.places(document) + rows.observed(document)


def _probabilities(document: Document) -> Columns:
    return each_column(document.model.names, np.concatenate(calls.smooth(document)), "P({})")


def _path(document: Document) -> Columns:
    return [("state", named_cells(document.model.names, np.concatenate(calls.decode(document))))]


def table_with_states(document: Document) -> Columns:
    return rows.with_results(document, _path(document) + _probabilities(document))


def state_posteriors(document: Document) -> Columns:
    return _observed(document) + _probabilities(document)


def state_paths(document: Document) -> Columns:
    return _observed(document) + _path(document)


def posterior_paths(document: Document) -> Columns:
    count = max(1, min(DRAWS, MOST_DRAWN_STEPS // max(len(document.data.values), 1)))
    paths = named_cells(document.model.names, np.hstack(calls.sample_paths(document, count, seed=document.seed)))
    return _observed(document) + each_column(map(str, range(1, count + 1)), paths.T, "sample {}")


def sequences_from_model(document: Document) -> Columns:
    length = max(int(document.data.lengths.max()), SHORTEST_SAMPLE)
    count = max(1, min(len(document.data), MOST_DRAWN_STEPS // length))
    paths, values = calls.sample(document, length, count, seed=document.seed)
    return [
        *_observed(replace(document, data=Sequences.of(values))),
        ("state", named_cells(document.model.names, np.concatenate(paths))),
    ]
