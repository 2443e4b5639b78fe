"""Tells which tool a file or an object comes from, and hands it to that tool's reader."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from ...base import disk, writing
from ...base.fields import Field
from ...base.messages import InputError, say
from ...boltzmann.exchange import machines, uai
from ...files import documents, json_text, numpy_files
from ...hmm.exchange import estimators
from ...model.document import Document
from ..choices import Assumed, Choices
from .named import Named

PICKLES = (".pkl", ".pickle", ".joblib", ".pt", ".pth", ".ckpt")
ENDINGS = (".json", ".npz", ".uai")
_ATTRIBUTES = (
    *("startprob_", "transmat_", "weights_", *estimators.EMISSION_KEYS, "covars_", "covariances_", "covariance_type"),
    *("components_", "intercept_visible_", "intercept_hidden_", "feature_names_in_"),
)


class Found(NamedTuple):
    document: Document
    native: bool = False
    """Whether the file is a document, and so may be saved over."""
    data: Any = None
    """An array that was saved beside the model, as X."""
    lengths: Any = None
    assumed: tuple[Assumed, ...] = ()
    """In reading the data."""


def _pickle(ending: str) -> InputError:
    line = "**vars(model)"
    if ending in (".pt", ".pth", ".ckpt"):
        line = "**{k: v.cpu() for k, v in model.state_dict().items()}"
    return InputError(
        say(
            "This is a pickle, which can run any code when it is loaded, so it is not opened. In Python, save the "
            "model with  {save}  or open it with  {show}",
            save=f'numpy.savez("model.npz", {line})',
            show="from elboroom.app import show; show(model, data)",
        )
    )


def _from_named(named: Named, choices: Choices) -> Found:
    data, lengths = named.pop("X", None), named.pop("lengths", None)
    if "transmat_" in named or "startprob_" in named:
        document = estimators.read_hmm(named, choices)
    elif "weights_" in named:
        document = estimators.read_mixture(named, choices)
    elif "components_" in named:
        document = machines.read_bernoulli_rbm(named)
    elif "links" in named:
        document = machines.read_linked(named)
    elif "coefficients" in named and "noise" in named:
        model = {key: named.numbers(key).tolist() for key in ("coefficients", "noise")}
        document = documents.from_json({"format": documents.FORMAT, "model": model | {"family": "continuous"}})
    elif (rbm := machines.read_state_dict(named, choices)) is not None:
        document = rbm
    else:
        raise machines.unrecognised(named)
    return Found(document, False, data, lengths)


def _from_json(value: Any) -> Found:
    if isinstance(value, dict) and "variable_labels" in value:
        return Found(machines.read_dimod_json(Field(value)))
    return Found(documents.from_json(value), native=True)


def _from_content(path: Path, choices: Choices) -> Found:
    ending = disk.ending(path)
    if ending in PICKLES:
        raise _pickle(ending)
    content = disk.read_bytes(path, text=disk.ending(path) == ".uai")
    if not content:
        raise InputError(say("The file is empty."))
    if content.startswith(b"\x80"):
        raise _pickle(ending)
    if content.startswith(disk.ZIP) or (ending == ".npz" and not content.startswith(b"{")):
        if not (arrays := numpy_files.read_arrays(content)):
            raise _pickle(ending)
        return _from_named(Named(arrays), choices)
    if ending == ".uai" or content.startswith(b"MARKOV"):
        return Found(uai.read(path, content))
    return _from_json(json_text.parse(content))


def from_file(path: Path, choices: Choices) -> Found:
    with disk.naming(path):
        found = _from_content(path, choices)
    if found.native:
        writing.remove_abandoned_drafts(path.parent)
    return found._replace(document=found.document if found.native else _titled(found.document, path.stem))


def _titled(document: Document, title: str) -> Document:
    return replace(document, title=document.title or title)


def _from_estimator(model: Any, choices: Choices) -> Found:
    kinds = [kind.__name__ for kind in type(model).__mro__]
    if "MultinomialHMM" in kinds:
        raise estimators.multinomial()
    named = Named.of({name: getattr(model, name, None) for name in _ATTRIBUTES})
    if not any(name.endswith("_") for name in named):
        raise InputError(
            say(
                "This {kind} is not a fitted model that ELBO Room knows. It opens a path, or a fitted model of "
                "hmmlearn, scikit-learn's GaussianMixture or BernoulliRBM, a PyTorch RBM, or dimod's.",
                kind=kinds[0],
            )
        )
    return _from_named(named, choices)


def from_object(model: Any, choices: Choices) -> Found:
    if isinstance(model, Document):
        return Found(model)
    if isinstance(model, Mapping) and ("variable_labels" in model or "format" in model):
        return _from_json(dict(model))
    if isinstance(model, Mapping):
        return _from_named(Named.of(model), choices)
    if hasattr(model, "to_numpy_vectors"):
        found = Found(machines.read_dimod_object(model))
    elif hasattr(model, "state_dict"):
        found = _from_named(Named.of(model.state_dict()), choices)
    else:
        found = _from_estimator(model, choices)
    return found._replace(document=_titled(found.document, type(model).__name__))
