"""A run's result as a few lines for a terminal."""

import numpy as np

from ...engine import Result
from ...engine.base.messages import number
from ...engine.catalogue import entry_for, family_of
from ...engine.model.editing.tables import Table

MOST_ROWS, MOST_COLUMNS, MOST_STEPS = 12, 10, 30
TERMS = {
    "log_evidence": "log p(v)",
    "elbo": "ELBO",
    "kl": "KL",
    "expected_log_joint": "expected log joint",
    "entropy": "entropy",
    "log_partition": "log Z",
    "held_out_log_evidence": "held-out log p(v)",
}


def _table(table: Table) -> str:
    cells = [[str(table.title), *map(str, table.columns[:MOST_COLUMNS])]]
    for label, values in zip(table.rows[:MOST_ROWS], table.values, strict=False):
        cells.append([str(label), *map(number, values[:MOST_COLUMNS])])
    widths = np.vectorize(len)(cells).max(axis=0)
    lines = ["  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip() for row in cells]
    return "\n".join(lines + ["…"] * (len(table.rows) > MOST_ROWS or len(table.columns) > MOST_COLUMNS))


def summary(result: Result) -> str:
    document, keys = result.document, result.keys()
    entry = entry_for(document)
    lines = [f"{entry.title}: {result.stopped}" + (f" after {result.steps:,} steps" if entry.iterative else "")]
    for key, name in TERMS.items():
        if key in keys:
            value = getattr(result, key)
            text = "not available" if value is None else number(value, ".6f")
            lines.append(f"{name:<20}{text:>16}" + "  (estimate)" * (key in result.estimated))
    if "paths" in keys:
        for row, path in enumerate(result.paths[:MOST_ROWS], 1):
            lines.append(f"path {row}: {' '.join(path[:MOST_STEPS])}" + " …" * (len(path) > MOST_STEPS))
    if entry.learns:
        lines += ["\n" + _table(table) for table in family_of(document).tables(document.model)]
    lines += [f"{problem['severity']}: {problem['message']}" for problem in result.problems]
    return "\n".join(lines)
