"""The one list of families. An algorithm's module, and numba with it, loads only when it runs."""

from collections.abc import Iterable
from typing import Any

from .base.lazy import lazily
from .base.messages import InputError, listed, quoted, say
from .boltzmann.family import BOLTZMANN
from .continuous.family import CONTINUOUS
from .data.columns import Column
from .hmm.family import HMM, MIXTURE
from .hmm.model.edits import stateless
from .model import settings
from .model.algorithms import Entry
from .model.document import CannotRun, Document
from .model.family import Family
from .runs.algorithm import Iterative, Run
from .runs.interventions import SetQ

FAMILIES: dict[str, Family] = {family.name: family for family in (HMM, MIXTURE, BOLTZMANN, CONTINUOUS)}
FIRST_FAMILY = HMM
"""That of an empty window."""


CHECKPOINTS = "checkpoints"
_WATCHED = {CHECKPOINTS: Entry(say("Checkpoints"), lazily("importing.checkpoints:Checkpoints"), learns=True)}


def family_of(document: Document) -> Family:
    return FAMILIES[document.model.family]


def holder_of(columns: tuple[Column, ...]) -> Document:
    """Holds data that has no model yet: a hidden Markov model without states."""
    return stateless(columns)


def algorithms_for(document: Document) -> dict[str, Entry]:
    entries = dict(family_of(document).algorithms)
    return entries | _WATCHED if document.checkpoints else entries


def entry_for(document: Document) -> Entry:
    entries = algorithms_for(document)
    if document.algorithm not in entries:
        raise InputError(
            say(
                "The {family} family has no algorithm {name}. It has {names}.",
                family=document.model.family,
                name=quoted(document.algorithm),
                names=listed(entries),
            )
        )
    return entries[document.algorithm]


def takes_q(document: Document) -> bool:
    """Whether the document's algorithm lets Q be moved by hand."""
    return SetQ in entry_for(document).interventions


def require_runnable(document: Document) -> None:
    for problem in family_of(document).problems(document):
        if problem.severity == "error":
            raise CannotRun(problem)


def open_run(document: Document, interventions: Iterable[tuple[int, Any]] = (), *, interactive: bool = True) -> Run:
    """The run of the document's algorithm. Raises `InputError` if it cannot be run.

    A run that is not `interactive` is for `finish`, and always covers all of the data.
    """
    entry = entry_for(document)
    chosen = settings.build(entry.settings, document.settings.get(document.algorithm, {}))
    require_runnable(document)
    algorithm = entry.make(document, chosen, **({"interactive": interactive} if entry.interactive else {}))
    return entry.timeline(algorithm, interventions) if isinstance(algorithm, Iterative) else algorithm
