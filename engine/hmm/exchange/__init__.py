"""To and from hmmlearn, scikit-learn and CSV."""

from dataclasses import replace

from ...base.lazy import lazily
from ...base.messages import say
from ...data.sequences import Sequences
from ...model.exchange import Exchange, Library, exports
from ..model.hmm import Hmm

_TABLES = exports(
    "hmm.exchange.tables",
    rows="table_with_states",
    posteriors="state_posteriors",
    paths="state_paths",
    samples="posterior_paths",
    model_samples="sequences_from_model",
)
_HMMLEARN = Library(lazily("hmm.exchange.python:suits_hmmlearn"), lazily("hmm.exchange.python:for_hmmlearn"))
_SCIKIT_LEARN = Library(
    lazily("hmm.exchange.python:suits_scikit_learn"), lazily("hmm.exchange.python:for_scikit_learn")
)

OF_CHAINS: Exchange[Hmm, Sequences] = Exchange(
    _TABLES,
    {"hmmlearn": _HMMLEARN},
    lazily("hmm.exchange.arrays:as_arrays"),
    attributes=(
        *("startprob_", "transmat_", "emissionprob_", "lambdas_", "means_", "covars_", "_covars_", "covariance_type"),
        *("n_trials", "startprob_posterior_", "transmat_posterior_", "emissionprob_posterior_", "means_posterior_"),
        *("scale_posterior_", "dof_posterior_"),
    ),
    read_arrays=lazily("hmm.exchange.estimators:read_hmm"),
)
OF_MIXTURES = replace(
    OF_CHAINS,
    tables=_TABLES | {"paths": _TABLES["paths"]._replace(title=say("Best components"))},
    libraries={"scikit-learn": _SCIKIT_LEARN, "hmmlearn": _HMMLEARN},
    attributes=("weights_", "means_", "covariances_", "covariance_type", "feature_names_in_", "mean_precision_"),
    read_arrays=lazily("hmm.exchange.estimators:read_mixture"),
)
