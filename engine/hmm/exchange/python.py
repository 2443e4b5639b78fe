"""A model as Python for hmmlearn or scikit-learn."""

import numpy as np

from ...emissions.categorical import Categorical
from ...emissions.gaussian import Gaussian
from ...emissions.poisson import Poisson
from ...emissions.vectors import Vectors, default_features
from ...exporting.python import array_line, data_lines, names_line
from ...model.document import Document
from ..model.hmm import Hmm, HmmDocument
from .arrays import COVARIANCE_TYPES, compact_covariances


def _column_lines(model: Hmm) -> list[str]:
    """They come last, since scikit-learn warns when a model with names scores an array without any."""
    emission = model.emission
    if not isinstance(emission, Vectors) or emission.features == default_features(len(emission.features)):
        return []
    return ["", names_line("columns", emission.features), "model.feature_names_in_ = np.array(columns, dtype=object)"]


def for_hmmlearn(document: Document) -> list[str]:
    model, values = document.model, document.data.values
    emission, count = model.emission, len(model.names)
    lines = [names_line("states", model.names)]
    if isinstance(emission, Categorical):
        kind, extra, tables = "CategoricalHMM", "", {"emissionprob_": emission.probabilities}
        lines.append(names_line("symbols", emission.symbols))
        size, missing, values = len(emission.symbols), (values < 0).any(), values[:, None]
    elif isinstance(emission, Poisson):
        kind, extra, tables = "PoissonHMM", "", {"lambdas_": emission.rates}
        size, missing, values = len(emission.features), np.isnan(values).any(), np.nan_to_num(values).astype(np.int64)
    else:
        kind, extra = "GaussianHMM", f', covariance_type="{COVARIANCE_TYPES[emission.shape]}"'
        tables = {"means_": emission.means, "covars_": compact_covariances(emission)}
        size, missing = len(emission.features), np.isnan(values).any()
    tables = {"startprob_": model.start, "transmat_": model.moves} | tables
    score = "log_likelihood = model.score(X, lengths)"
    return [
        f"import numpy as np\nfrom hmmlearn.hmm import {kind}\n",
        *lines,
        f'model = {kind}(n_components={count}{extra}, init_params="")',
        f"model.n_features = {size}",
        *(array_line(f"model.{name}", table) for name, table in tables.items()),
        *data_lines(values, bool(missing), score, document.data.lengths.tolist()),
        *_column_lines(model),
    ]


def for_scikit_learn(document: Document) -> list[str]:
    model, values = document.model, document.data.values
    kind = COVARIANCE_TYPES[model.emission.shape]
    roots = "np.linalg.inv(np.linalg.cholesky(model.covariances_)).swapaxes(-1, -2)"
    return [
        "import numpy as np\nfrom sklearn.mixture import GaussianMixture\n",
        names_line("states", model.names),
        f'model = GaussianMixture(n_components={len(model.names)}, covariance_type="{kind}")',
        array_line("model.weights_", model.start),
        array_line("model.means_", model.emission.means),
        array_line("model.covariances_", compact_covariances(model.emission)),
        "model.precisions_cholesky_ = " + ("model.covariances_**-0.5" if kind in ("diag", "spherical") else roots),
        *data_lines(values, bool(np.isnan(values).any()), "log_likelihood = model.score_samples(X).sum()"),
        *_column_lines(model),
    ]


def _is_whole(model: Hmm) -> bool:
    """Neither tool has an end state, or takes a model that is half drawn."""
    return model.end is None and bool(model.start.any())


def suits_hmmlearn(document: HmmDocument) -> bool:
    model = document.model
    drawn = all(table.values.any(axis=1).all() for table in model.tables.values() if table.kind == "probability")
    return _is_whole(model) and drawn and isinstance(model.emission, Categorical | Gaussian | Poisson)


def suits_scikit_learn(document: HmmDocument) -> bool:
    return _is_whole(document.model) and isinstance(document.model.emission, Gaussian)
