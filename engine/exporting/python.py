"""A model as Python that builds it in hmmlearn, scikit-learn or dimod. Names only ever appear as string literals."""

from collections.abc import Callable
from pprint import pformat

import numpy as np

from ..base.arrays import Floats, byte_size
from ..base.messages import InputError, say
from ..boltzmann.model.machine import Boltzmann
from ..emissions.categorical import Categorical
from ..emissions.gaussian import Gaussian
from ..emissions.poisson import Poisson
from ..hmm.model.hmm import Hmm
from ..model.document import Document, Model
from .arrays import COVARIANCE_TYPES, bernoulli_rbm, compact_covariances

MOST_BYTES = 16 << 20
MOST_COPIED_VALUES = 5000


def _array(target: str, values: Floats) -> str:
    if values.ndim == 1:
        return f"{target} = np.array({values.tolist()!r})"
    return "\n".join([f"{target} = np.array([", *(f"    {row!r}," for row in values.tolist()), "])"])


def _names(target: str, names: tuple[str, ...]) -> str:
    return f"{target} = {list(names)!r}"


def _data(values: Floats, missing: bool, score: str, lengths: list[int] | None = None) -> list[str]:
    """None of these tools takes a missing value."""
    if missing or not 0 < values.size <= MOST_COPIED_VALUES:
        return []
    rows = pformat(values.tolist(), 4, 116, compact=True)
    return ["", f"X = np.array(\n{rows}\n)", *([f"lengths = {lengths}"] if lengths else []), score]


def _hmmlearn(document: Document) -> list[str]:
    model, values = document.model, document.data.values
    emission, count = model.emission, len(model.names)
    lines = [_names("states", model.names)]
    if isinstance(emission, Categorical):
        kind, extra, tables = "CategoricalHMM", "", {"emissionprob_": emission.probabilities}
        lines.append(_names("symbols", emission.symbols))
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
        *(_array(f"model.{name}", table) for name, table in tables.items()),
        *_data(values, bool(missing), score, document.data.lengths.tolist()),
    ]


def _gaussian_mixture(document: Document) -> list[str]:
    model, values = document.model, document.data.values
    kind = COVARIANCE_TYPES[model.emission.shape]
    roots = "np.linalg.inv(np.linalg.cholesky(model.covariances_)).swapaxes(-1, -2)"
    return [
        "import numpy as np\nfrom sklearn.mixture import GaussianMixture\n",
        _names("states", model.names),
        f'model = GaussianMixture(n_components={len(model.names)}, covariance_type="{kind}")',
        _array("model.weights_", model.start),
        _array("model.means_", model.emission.means),
        _array("model.covariances_", compact_covariances(model.emission)),
        "model.precisions_cholesky_ = " + ("model.covariances_**-0.5" if kind == "diag" else roots),
        *_data(values, bool(np.isnan(values).any()), "log_likelihood = model.score_samples(X).sum()"),
    ]


def _scikit_learn(document: Document) -> list[str]:
    model = document.model
    if isinstance(model, Hmm):
        return _gaussian_mixture(document)
    return [
        "import numpy as np\nfrom sklearn.neural_network import BernoulliRBM\n",
        _names("visible", model.names[: model.visible]),
        _names("hidden", model.names[model.visible :]),
        f"model = BernoulliRBM(n_components={len(model.names) - model.visible})",
        *(_array(f"model.{name}", table) for name, table in (bernoulli_rbm(model) or {}).items()),
    ]


def _dimod(document: Document) -> list[str]:
    model = document.model.tempered
    names, pairs = model.names, zip(model.links.tolist(), (0.0 - model.weights).tolist(), strict=True)
    return [
        "import dimod\n",
        "# dimod's energy is minus the log weight.",
        _names("visible", names[: model.visible]),
        "linear = {",
        *(f"    {name!r}: {bias!r}," for name, bias in zip(names, (0.0 - model.bias).tolist(), strict=True)),
        "}\nquadratic = {",
        *(f"    ({names[a]!r}, {names[b]!r}): {weight!r}," for (a, b), weight in pairs),
        "}",
        f"offset = {0.0 - float(model.offset)!r}",
        f'model = dimod.BinaryQuadraticModel(linear, quadratic, offset, "{model.values.upper()}")',
    ]


WRITERS: dict[str, Callable[[Document], list[str]]] = {
    "hmmlearn": _hmmlearn,
    "scikit-learn": _scikit_learn,
    "dimod": _dimod,
}


def libraries_for(model: Model) -> list[str]:
    """Those that can express the model."""
    if isinstance(model, Boltzmann) and model.names:
        return ["scikit-learn"] * (bernoulli_rbm(model) is not None) + ["dimod"]
    if not isinstance(model, Hmm) or model.end is not None or not model.start.any():
        return []
    emission = model.emission
    drawn = model.moves.any(axis=1).all() and (
        not isinstance(emission, Categorical) or emission.probabilities.any(axis=1).all()
    )
    return ["scikit-learn"] * (model.transition is None and isinstance(emission, Gaussian)) + ["hmmlearn"] * bool(drawn)


def as_python(document: Document, library: str) -> str:
    """Defines `model` and, for small data with nothing missing, `X` and its `log_likelihood`."""
    if library not in libraries_for(document.model):
        raise InputError(say("{library} cannot express this model. Export it as .npz instead.", library=library))
    if byte_size(document.model) > MOST_BYTES:
        raise InputError(say("The model is too large to write as code. Export it as .npz instead."))
    return "\n".join(WRITERS[library](document)) + "\n"
