"""hmmlearn's models, and scikit-learn's Gaussian mixture."""

from dataclasses import replace
from typing import Any

import numpy as np

from ...base.arrays import Bools, Floats
from ...base.fields import Field
from ...base.matrices import is_positive_definite
from ...base.memory import require_memory
from ...base.messages import InputError, listed, quoted, say
from ...emissions.kinds import EMISSIONS
from ...files.documents import FORMAT, from_json
from ...importing.choices import Choices, Unclear
from ...importing.models.named import BYTES_PER_NUMBER, Named
from ...importing.models.refusals import multinomial
from ...model.document import Document
from ..model.hmm import MOST_STATES

SHAPES = {"full": "full", "tied": "tied", "diag": "diagonal", "spherical": "spherical"}
EMISSION_KEYS = ("emissionprob_", "lambdas_", "means_")


def _is_covariance(matrix: Floats) -> bool:
    return np.allclose(matrix, matrix.T, rtol=1e-6) and is_positive_definite(matrix)


def _kind_of_square(key: str, given: Floats) -> str:
    """With as many states as features, a row of variances for each state looks like one shared matrix."""
    if len(given) == 1 or not _is_covariance(given):
        return "diag"
    if (given <= 0).any():
        return "tied"
    cause = say(
        "{key} is {n} × {n} and covariance_type was not saved, so it can be read in two ways.", key=key, n=len(given)
    )
    answers = {"diag": say("Each state's variances (diag)"), "tied": say("One shared matrix (tied)")}
    raise Unclear(cause, "covariance", answers)


def _covariances(named: Named, count: int, size: int, choices: Choices) -> tuple[Floats, str]:
    # hmmlearn scores with _covars_, whose shape only the type explains. covars_ is a view for people.
    keys = ["_covars_"] * ("covariance_type" in named) + ["covars_", "covariances_", "_covars_"]
    key = next((key for key in keys if key in named), "covars_")
    require_memory(BYTES_PER_NUMBER * count * size * size)
    if not size:
        raise named.misshapen("means_", f"{count} × n")
    given, kind = named.numbers(key), named.word("covariance_type")
    if kind not in (None, *SHAPES):
        raise InputError(say("{kind} is not a known covariance_type.", kind=quoted(kind)))
    if given.shape == (count, size) == (size, size):
        kind = kind or choices.covariance or _kind_of_square(key, given)
    if given.shape == (count, size, size):
        matrices = given
    elif given.shape == (count * size, size, size) and np.array_equal(given, given[:, :1, :1] * np.eye(size)):
        # After a spherical fit, hmmlearn gives a matrix for each state and dimension.
        matrices, kind = given[:, 0, 0].reshape(count, size, 1) * np.eye(size), "spherical"
    elif given.shape == (size, size) and kind in (None, "tied"):
        matrices, kind = np.tile(given, (count, 1, 1)), "tied"
    elif given.shape in ((count,), (count, 1), (count, size)) and kind in (None, "diag", "spherical"):
        matrices = given.reshape(count, -1, 1) * np.eye(size)
        kind = kind or ("diag" if given.shape == (count, size) else "spherical")
    else:
        raise named.misshapen(key, f"{count} × {size} × {size}")
    if kind == "spherical" and np.ptp(np.diagonal(matrices, axis1=1, axis2=2), axis=1).any():
        kind = "diag"  # hmmlearn lets a spherical model be given unequal variances, and scores with them
    elif kind is None and size > 1 and np.count_nonzero(matrices) == count * size:
        kind = "diag"
    elif kind is None:
        kind = "tied" if count > 1 and (matrices == matrices[0]).all() else "full"
    return matrices, SHAPES[kind]


def _emission(named: Named, count: int, choices: Choices) -> dict[str, Any]:
    if (kind := named.word("emission")) in EMISSIONS:
        tables = {each.name: named.numbers(each.name, count, None) for each in EMISSIONS[kind].parameters}
        names = named.names("feature_names_in_", next(iter(tables.values())).shape[1])
        return {"kind": kind, "features": names} | {name: table.tolist() for name, table in tables.items()}
    key = next((key for key in EMISSION_KEYS if key in named), None)
    if key is None:
        raise InputError(say("There is no emissionprob_, lambdas_ or means_ to say what the states emit."))
    table = named.numbers(key, count, None)
    size = table.shape[1]
    if key == "emissionprob_":
        return {"kind": "categorical", "symbols": named.names("symbols", size), "probabilities": table.tolist()}
    features = {"features": named.names("feature_names_in_", size)} if "feature_names_in_" in named else {}
    if key == "lambdas_":
        return {"kind": "poisson", "rates": table.tolist()} | features
    matrices, shape = _covariances(named, count, size, choices)
    return {"kind": "gaussian", "means": table.tolist(), "covariances": matrices.tolist(), "shape": shape} | features


def _document(named: Named, count: int, choices: Choices, model: dict[str, Any]) -> Document:
    if not count:
        raise InputError(say("The model has no states."))
    model |= {"states": named.names("states", count), "emission": _emission(named, count, choices)}
    return from_json({"format": FORMAT, "model": model, "run": {"algorithm": "exact"}})


def _stand_in_for_unused(named: Named, entered: Bools) -> str:
    """hmmlearn divides 0 by 0 for a state that nothing leads to. Its numbers change no result, so any will do."""
    mended = np.zeros(len(entered), bool)
    for key in {*EMISSION_KEYS, "covars_", "_covars_"} & named.keys():
        if named[key].dtype.kind == "f" and named[key].ndim and named[key].size and len(named[key]) % len(entered) == 0:
            rows = named[key].reshape(len(entered), -1).copy()
            lost = np.isnan(rows).any(axis=1) & ~entered
            rows[lost] = rows[entered.argmax()]
            named[key], mended = rows.reshape(named[key].shape), mended | lost
    words = say(
        "The fit left NaN in the unused state {states}, which shows another state's emission instead.",
        states=listed(np.array(named.names("states", len(entered)))[mended].tolist()),
    )
    return str(words) if mended.any() else ""


def _take_point_estimates(named: Named) -> None:
    """A variational fit has a distribution over each parameter. hmmlearn scores with these summaries of them."""
    for key in ("startprob_", "transmat_", "emissionprob_"):
        if key not in named and (posterior := f"{key}posterior_") in named:
            counts = named.numbers(posterior, *[None] * (1 if key == "startprob_" else 2))
            if (counts <= 0).any():
                raise InputError(say("Every entry of {key} must be greater than 0.", key=posterior))
            named[key] = counts / counts.sum(axis=-1, keepdims=True)
    if "means_posterior_" in named:
        named.setdefault("means_", named["means_posterior_"])
    if "scale_posterior_" in named and not {"covars_", "_covars_"} & named.keys():
        scales, freedom = named.numbers("scale_posterior_"), named.numbers("dof_posterior_")
        if (freedom <= 0).any():
            raise InputError(say("Every entry of {key} must be greater than 0.", key="dof_posterior_"))
        if freedom.shape != scales.shape[: freedom.ndim]:
            raise named.misshapen("dof_posterior_", " × ".join(map(str, scales.shape[:1])) or "()")
        named["_covars_"] = (scales.T / freedom.T).T
    named.notes.append(
        say(
            "This is an approximation of a variational fit: one estimate stands for the posterior of each parameter. "
            "log p(v) equals hmmlearn's score, and is not the bound that the fit maximised. EM here uses no priors."
        )
    )


def _take_one_trial(named: Named) -> None:
    """With one trial, a MultinomialHMM is a CategoricalHMM whose data is written as one-hot rows."""
    if "n_trials" not in named:
        named.notes.append(say("This MultinomialHMM does not give n_trials, so it opens with one trial at each step."))
    elif (named.numbers("n_trials") != 1).any():
        raise multinomial()
    named.one_hot = named.numbers("emissionprob_", None, None).shape[1]


@np.errstate(over="ignore", invalid="ignore")  # numbers that large are refused further on, with their place
def read_hmm(named: Named, choices: Choices) -> Document | None:
    if "transmat_posterior_" in named or "startprob_posterior_" in named:
        _take_point_estimates(named)
    if "transmat_" not in named and "startprob_" not in named:
        return None
    if "weights_" in named:
        raise InputError(
            say(
                "This is a GMMHMM, in which each state emits from a mixture. That is another model: "
                "ELBO Room opens CategoricalHMM, GaussianHMM and PoissonHMM."
            )
        )
    if "emissionprob_" in named and "n_trials" in (*named, *named.unset, *named.pickled):
        _take_one_trial(named)
    start = named.numbers("startprob_", None)
    count = len(Field(named.names("states", len(start)), "states").names(MOST_STATES))
    transition = named.numbers("transmat_", count, count)
    if (
        np.allclose(transition.sum(axis=0), 1)
        and not np.allclose(transition.sum(axis=1), 1)
        and "endprob_" not in named
    ):
        raise InputError(
            say("The columns of transmat_ sum to 1, and its rows do not. Each row must be from one state.")
        )
    note = _stand_in_for_unused(named, (start > 0) | transition.any(axis=0)) if count else ""
    model = {"family": "hmm", "start": start.tolist(), "transition": transition.tolist()}
    if "endprob_" in named:
        model["end"] = named.numbers("endprob_", count).tolist()
    return replace(_document(named, count, choices, model), description=note)


def read_mixture(named: Named, choices: Choices) -> Document | None:
    if "weights_" not in named:
        return None
    weights = named.numbers("weights_", None)
    if "mean_precision_" in named:
        named.notes.append(
            say(
                "This is an approximation of a BayesianGaussianMixture: one estimate stands for the posterior of each "
                "parameter. log p(v) and the responsibilities differ from scikit-learn's, which average over that "
                "posterior. EM here uses no priors."
            )
        )
    return _document(named, len(weights), choices, {"family": "mixture", "weights": weights.tolist()})
