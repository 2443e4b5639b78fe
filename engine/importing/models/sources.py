"""Tells which tool a file or an object comes from, and hands it to the family that reads it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from ...base import disk, writing
from ...base.messages import InputError, Message, joined, say
from ...catalogue import FAMILIES
from ...files import documents, json_text, numpy_files
from ...model.document import Document
from ...model.exchange import Exchange
from ..choices import Choices
from . import entries, one_hot
from .named import Named, holds_arrays
from .refusals import unrecognised

PICKLES = (".pkl", ".pickle", ".joblib", ".pt", ".pth", ".ckpt")
_OWN_ENDINGS = tuple(ending for family in FAMILIES.values() for ending in family.exchange.endings)
ENDINGS = (".json", ".npz", *_OWN_ENDINGS)


class Found(NamedTuple):
    document: Document
    native: bool = False
    """Whether the file is a document, and so may be saved over."""
    data: Any = None
    """An array that was saved beside the model, as X."""
    lengths: Any = None
    notes: tuple[Message, ...] = ()
    """How the document differs from its sources, which the user must be told."""
    one_hot: bool = False
    """Whether the tool takes this model's data as one-hot rows. `data` has been made into symbols already."""
    sorts_units: bool = False
    """Whether the tool's samples have the units in sorted order, whatever the model's is."""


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


def _recognised(read: Callable[[Exchange], Document | None]) -> Document | None:
    return next(filter(None, (read(family.exchange) for family in FAMILIES.values())), None)


def _read(named: Named, choices: Choices) -> Document | None:
    named.pop("X", None)
    return _recognised(lambda exchange: exchange.read_arrays(named, choices))


def _from_named(arrays: Named, choices: Choices) -> Found:
    named, choices = entries.chosen(arrays, _read, choices)
    data, lengths = named.get("X"), named.pop("lengths", None)
    if (document := _read(named, choices)) is None:
        raise unrecognised(arrays)
    if "feature_names_in_" in named.pickled:
        named.notes.append(say("feature_names_in_ does not hold plain text, so the names of the columns are lost."))
    if named.one_hot and data is not None:
        data = one_hot.as_symbols(data, named.one_hot)
    description = " ".join(filter(None, (str(joined(*named.notes)), document.description)))
    return Found(
        replace(document, description=description),
        data=data,
        lengths=None if data is None else lengths,
        notes=tuple(named.notes),
        one_hot=bool(named.one_hot),
    )


def _from_json(value: object) -> Found:
    is_ours = isinstance(value, dict) and "format" in value
    if not is_ours and (document := _recognised(lambda exchange: exchange.read_object(value))):
        return Found(document)
    return Found(documents.from_json(value), native=True)


def _from_content(path: Path, choices: Choices) -> Found:
    ending = disk.ending(path)
    if ending in PICKLES:
        raise _pickle(ending)
    content = disk.read_bytes(path, text=ending in _OWN_ENDINGS)
    if not content:
        raise InputError(say("The file is empty."))
    if content.startswith(b"\x80"):
        raise _pickle(ending)
    if content.startswith(disk.ZIP) or (ending == ".npz" and not content.startswith(b"{")):
        if not (named := Named.of_file(numpy_files.read_entries(content))):
            raise _pickle(ending)
        return _from_named(named, choices)
    is_json = content.startswith(b"{") and ending not in _OWN_ENDINGS
    if not is_json and (document := _recognised(lambda exchange: exchange.read_file(path, content))):
        return Found(document)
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
    attributes = [name for family in FAMILIES.values() for name in family.exchange.attributes]
    named = Named.of({name: getattr(model, name) for name in attributes if hasattr(model, name)})
    if not any(name.endswith("_") for name in named):
        raise InputError(
            say(
                "This {kind} is not a fitted model that ELBO Room knows. It opens a path, or a fitted model of "
                "hmmlearn, scikit-learn's GaussianMixture or BernoulliRBM, a PyTorch RBM, or dimod's.",
                kind=type(model).__name__,
            )
        )
    return _from_named(named, choices)


def _is_document(model: Mapping[Any, Any]) -> bool:
    """A checkpoint may have an entry called format too."""
    has_family = isinstance(inner := model.get("model"), Mapping) and "family" in inner
    return "format" in model and (has_family or not holds_arrays(model))


def from_object(model: Any, choices: Choices) -> Found:
    if isinstance(model, Document):
        return Found(model)
    if isinstance(model, Mapping) and _is_document(model):
        return _from_json(dict(model))
    document = _recognised(lambda exchange: exchange.read_object(model))
    if isinstance(model, Mapping):
        return Found(document) if document else _from_named(Named.of(model), choices)
    if document:
        found = Found(document, sorts_units=True)
    elif hasattr(model, "state_dict"):
        found = _from_named(Named.of(model.state_dict()), choices)
    else:
        found = _from_estimator(model, choices)
    return found._replace(document=_titled(found.document, type(model).__name__))
