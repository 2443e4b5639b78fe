"""The posteriors as columns of a CSV file."""

from .. import calls
from ..exporting.rows import places, with_results
from ..exporting.tables import each_column
from ..model.document import Document
from ..model.exchange import Columns


def _moments(document: Document) -> Columns:
    moments, names = calls.run(document, "exact", evidence=False).marginals, document.model.names[:-1]
    return each_column(names, moments[..., 0], "mean of {}") + each_column(names, moments[..., 1], "deviation of {}")


def posteriors(document: Document) -> Columns:
    return [*places(document), ("v", document.data.values), *_moments(document)]


def table_with_moments(document: Document) -> Columns:
    return with_results(document, _moments(document))
