"""A machine as named arrays, under scikit-learn's names if it is an RBM."""

from typing import Any

import numpy as np

from ...base.arrays import Floats
from ..model.machine import Boltzmann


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


def as_arrays(model: Boltzmann) -> dict[str, Any]:
    model, names, visible = model.tempered, model.names, model.visible
    image: dict[str, Any] = {"image": model.image} if model.image else {}
    if not model.offset and len(model.links) == visible * (len(names) - visible) and (rbm := bernoulli_rbm(model)):
        return image | rbm | {"feature_names_in_": names[:visible], "hidden_names": names[visible:]}
    numbers = {"bias": model.bias, "links": model.links, "weights": model.weights, "offset": model.offset}
    return image | numbers | {"units": names, "n_visible": visible, "values": model.values}
