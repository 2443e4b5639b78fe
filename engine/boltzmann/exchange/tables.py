"""Posteriors, configurations and samples as columns of a CSV file."""

import numpy as np

from ... import calls
from ...base.messages import InputError
from ...exporting.rows import places, with_results
from ...exporting.tables import DRAWS, each_column
from ...methods.mixing import DOUBTS
from ...model.document import Document
from ...model.exchange import Columns
from ..model.format import with_data

SWEEPS, BURN_IN = 1000, 100


def _doubt(state: str) -> str:
    """For a heading, since a table has nowhere else to say that its chains cannot be believed."""
    doubt = DOUBTS.get(state)
    return f" ({doubt.template})" if doubt else ""


def _chances(document: Document) -> Columns:
    try:
        on, pattern = calls.moments(document).on, "P({} on)"
    except InputError:
        sampled = calls.run(document, "gibbs", steps=SWEEPS, evidence=False)
        on, pattern = sampled.marginals, "P({} on), Gibbs estimate" + _doubt(sampled.diagnostics["state"])
    return each_column(document.model.names, on, pattern)


def unit_posteriors(document: Document) -> Columns:
    return places(document) + _chances(document)


def table_with_units(document: Document) -> Columns:
    return with_results(document, _chances(document)[document.model.visible :])


def best_units(document: Document) -> Columns:
    values, log_shares = map(np.concatenate, zip(*calls.most_probable(document, 1), strict=True))
    return [
        *places(document),
        *each_column(document.model.names, values.astype(int)),
        ("log p(h | v)", log_shares),
    ]


def posterior_units(document: Document) -> Columns:
    rows, names = len(document.data), document.model.names
    chains = max(1, min(DRAWS, 10 * DRAWS // rows))
    values = calls.sample_units(document, SWEEPS, chains, seed=document.seed).reshape(-1, len(names))
    row, draw = np.divmod(np.arange(len(values)), chains)
    # Where chains end says little of how they mixed, so as many others are judged. Only one sample of each is needed.
    judged = calls.run(document, "gibbs", steps=SWEEPS, evidence=False, chains=chains, burn_in=BURN_IN)
    state = judged.diagnostics["state"]
    doubt = "" if state == "short" else _doubt(state)
    return [("row", row + 1), ("Gibbs chain" + doubt, draw + 1), *each_column(names, values.astype(int))]


def units_from_model(document: Document) -> Columns:
    return posterior_units(with_data(document, []))[1:]
