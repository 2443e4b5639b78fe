"""To and from scikit-learn, PyTorch, dimod, UAI and CSV."""

from ...base.lazy import lazily
from ...base.messages import say
from ...data.rows import Rows
from ...model.exchange import Exchange, Library, exports
from ..model.machine import Boltzmann

_TABLES = exports(
    "boltzmann.exchange.tables",
    rows="table_with_units",
    posteriors="unit_posteriors",
    paths="best_units",
    samples="posterior_units",
    model_samples="units_from_model",
)

EXCHANGE: Exchange[Boltzmann, Rows] = Exchange(
    _TABLES | {"paths": _TABLES["paths"]._replace(title=say("Best configurations"))},
    {
        "scikit-learn": Library(
            lazily("boltzmann.exchange.python:suits_scikit_learn"), lazily("boltzmann.exchange.python:for_scikit_learn")
        ),
        "dimod": Library(lambda document: bool(document.model.names), lazily("boltzmann.exchange.python:for_dimod")),
    },
    lazily("boltzmann.exchange.arrays:as_arrays"),
    attributes=("components_", "intercept_visible_", "intercept_hidden_", "feature_names_in_"),
    endings=(".uai", ".bqm"),
    read_arrays=lazily("boltzmann.exchange.machines:read_arrays"),
    read_file=lazily("boltzmann.exchange.quadratic:read_file"),
    read_object=lazily("boltzmann.exchange.quadratic:read_object"),
)
