"""The posteriors as columns of a CSV file."""

from .. import calls
from ..exporting.rows import places
from ..exporting.tables import each_column
from ..model.document import Document
from ..model.exchange import Columns


def posteriors(document: Document) -> Columns:
    moments, names = calls.run(document, "exact", evidence=False).marginals, document.model.names[:-1]
    spreads = each_column(names, moments[..., 0], "mean of {}") + each_column(names, moments[..., 1], "deviation of {}")
    return [*places(document), ("v", document.data.values), *spreads]
