"""A model as named arrays, under hmmlearn's or scikit-learn's names where they have that model."""

from pathlib import Path
from typing import Any

import numpy as np

from ..base import writing
from ..base.arrays import Floats
from ..boltzmann.model.machine import Boltzmann
from ..catalogue import family_of
from ..emissions.categorical import Categorical
from ..emissions.gaussian import Gaussian
from ..emissions.poisson import Poisson
from ..hmm.model.hmm import Hmm
from ..model.document import Document

COVARIANCE_TYPES = {"full": "full", "diagonal": "diag", "tied": "tied"}


def compact_covariances(emission: Gaussian) -> Floats:
    """In the shape that both tools take for its covariance_type."""
    matrices = emission.covariances
    if emission.shape == "diagonal":
        return np.diagonal(matrices, axis1=1, axis2=2)
    return matrices[0] if emission.shape == "tied" and len(matrices) else matrices


def _of_states(model: Hmm) -> dict[str, Any]:
    emission, mixture = model.emission, model.transition is None
    arrays: dict[str, Any] = (
        {"weights_": model.start} if mixture else {"startprob_": model.start, "transmat_": model.transition}
    )
    arrays |= {"states": model.names} | ({} if model.end is None else {"endprob_": model.end})
    if isinstance(emission, Categorical):
        return arrays | {"emissionprob_": emission.probabilities, "symbols": emission.symbols}
    if isinstance(emission, Poisson):
        return arrays | {"lambdas_": emission.rates, "feature_names_in_": emission.features}
    assert isinstance(emission, Gaussian)
    arrays |= {"covariances_": compact_covariances(emission)} if mixture else {"covars_": emission.covariances}
    kind = COVARIANCE_TYPES[emission.shape]
    return arrays | {"means_": emission.means, "covariance_type": kind, "feature_names_in_": emission.features}


def bernoulli_rbm(model: Boltzmann) -> dict[str, Floats] | None:
    """scikit-learn's attributes, if the units are 0/1 and every link joins a visible unit to a hidden one."""
    model, visible, (lower, upper) = model.tempered, model.visible, model.links.T
    if model.low or not 0 < visible < len(model.names) or (lower >= visible).any() or (upper < visible).any():
        return None
    components = np.zeros((len(model.names) - visible, visible))
    components[upper - visible, lower] = model.weights
    return {
        "components_": components,
        "intercept_visible_": model.bias[:visible],
        "intercept_hidden_": model.bias[visible:],
    }


def _of_machine(model: Boltzmann) -> dict[str, Any]:
    model, names, visible = model.tempered, model.names, model.visible
    image: dict[str, Any] = {"image": model.image} if model.image else {}
    if not model.offset and len(model.links) == visible * (len(names) - visible) and (rbm := bernoulli_rbm(model)):
        return image | rbm | {"feature_names_in_": names[:visible], "hidden_names": names[visible:]}
    numbers = {"bias": model.bias, "links": model.links, "weights": model.weights, "offset": model.offset}
    return image | numbers | {"units": names, "n_visible": visible, "values": model.values}


def save_arrays(document: Document, path: Path) -> None:
    """An .npz file that holds no pickle, and that `load` reads back."""
    model = document.model
    if isinstance(model, Hmm | Boltzmann):
        arrays = _of_states(model) if isinstance(model, Hmm) else _of_machine(model)
    else:
        arrays = family_of(document).write_model(model)
    writing.write(path, lambda file: np.savez(file, **arrays))
