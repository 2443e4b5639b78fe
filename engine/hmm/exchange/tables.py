"""Posteriors, paths and samples as columns of a CSV file."""

import numpy as np

from ... import calls
from ...data.sequences import Sequences
from ...emissions.numeric import Numeric
from ...exporting.tables import DRAWS, MOST_DRAWN_STEPS, SHORTEST_SAMPLE, each_column, named_cells
from ...model.document import Document
from ...model.exchange import Columns


def _steps(data: Sequences) -> Columns:
    sequence = np.repeat(np.arange(len(data)), data.lengths)
    return [("sequence", sequence + 1), ("step", np.arange(len(sequence)) - data.offsets[sequence] + 1)]


def _observed(document: Document, data: Sequences) -> Columns:
    emission = document.model.emission
    if not isinstance(emission, Numeric):
        return [*_steps(data), ("symbol", named_cells(emission.names, data.values))]
    return [*_steps(data), *each_column(emission.features, data.values)]


def state_posteriors(document: Document) -> Columns:
    return _observed(document, document.data) + each_column(
        document.model.names, np.concatenate(calls.smooth(document)), "P({})"
    )


def state_paths(document: Document) -> Columns:
    path = named_cells(document.model.names, np.concatenate(calls.decode(document)))
    return [*_observed(document, document.data), ("state", path)]


def posterior_paths(document: Document) -> Columns:
    count = max(1, min(DRAWS, MOST_DRAWN_STEPS // max(len(document.data.values), 1)))
    paths = named_cells(document.model.names, np.hstack(calls.sample_paths(document, count, seed=document.seed)))
    return _observed(document, document.data) + each_column(map(str, range(1, count + 1)), paths.T, "sample {}")


def sequences_from_model(document: Document) -> Columns:
    length = max(int(document.data.lengths.max()), SHORTEST_SAMPLE)
    count = max(1, min(len(document.data), MOST_DRAWN_STEPS // length))
    paths, values = calls.sample(document, length, count, seed=document.seed)
    return [
        *_observed(document, Sequences.of(values)),
        ("state", named_cells(document.model.names, np.concatenate(paths))),
    ]
