"""A model as named arrays, under hmmlearn's or scikit-learn's names."""

from typing import Any

import numpy as np

from ...base.arrays import Floats
from ...emissions.categorical import Categorical
from ...emissions.gaussian import Gaussian
from ...emissions.poisson import Poisson
from ..model.hmm import Hmm

COVARIANCE_TYPES = {"full": "full", "diagonal": "diag", "spherical": "spherical", "tied": "tied"}


def compact_covariances(emission: Gaussian) -> Floats:
    """In the shape that both tools take for its covariance_type."""
    matrices = emission.covariances
    if emission.shape == "spherical":
        return matrices[:, 0, 0]
    if emission.shape == "diagonal":
        return np.diagonal(matrices, axis1=1, axis2=2)
    return matrices[0] if emission.shape == "tied" and len(matrices) else matrices


def as_arrays(model: Hmm) -> dict[str, Any]:
    emission, mixture = model.emission, model.transition is None
    arrays: dict[str, Any] = (
        {"weights_": model.start} if mixture else {"startprob_": model.start, "transmat_": model.transition}
    )
    arrays |= {"states": model.names} | ({} if model.end is None else {"endprob_": model.end})
    if isinstance(emission, Categorical):
        return arrays | {"emissionprob_": emission.probabilities, "symbols": emission.symbols}
    if isinstance(emission, Poisson):
        return arrays | {"lambdas_": emission.rates, "feature_names_in_": emission.features}
    if not isinstance(emission, Gaussian):  # neither tool has this kind
        own = {each.name: emission.array(each) for each in emission.parameters}
        return arrays | own | {"emission": emission.kind, "feature_names_in_": emission.names}
    arrays |= {"covariances_": compact_covariances(emission)} if mixture else {"covars_": emission.covariances}
    kind = COVARIANCE_TYPES[emission.shape]
    return arrays | {"means_": emission.means, "covariance_type": kind, "feature_names_in_": emission.features}
