"""The one list of families and algorithms. An algorithm's module, and numba with it, loads only when it runs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from importlib import import_module
from typing import Any

from .base.messages import InputError, Message, listed, quoted, say
from .boltzmann.algorithms import settings as boltzmann
from .boltzmann.family import BOLTZMANN
from .continuous import settings as continuous
from .continuous.family import CONTINUOUS
from .hmm.algorithms import settings as hmm
from .hmm.family import HMM, MIXTURE
from .model import settings
from .model.document import CannotRun, Document
from .model.family import Family
from .runs.algorithm import Iterative, Run
from .runs.interventions import ExtraEStep, NextMStep, SetQ


@dataclass(frozen=True)
class Entry:
    title: Message
    source: str
    """module:class, within the engine. The class takes a document and its settings."""
    settings: type = settings.NoSettings
    iterative: bool = False
    random: bool = False
    learns: bool = False
    answers: Mapping[str, Message] = field(default_factory=dict)
    """What the Stage can show, the default first."""
    interactive: bool = False
    """Whether the class also takes `interactive`, and then leaves out slow work that only results need."""
    timeline: str = "runs.timeline:Timeline"
    interventions: tuple[type, ...] = ()
    """The kinds of intervention that a run of it accepts."""

    @property
    def adjustable(self) -> bool:
        return self.random or self.settings is not settings.NoSettings


FAMILIES: dict[str, Family] = {"hmm": HMM, "mixture": MIXTURE, "boltzmann": BOLTZMANN, "continuous": CONTINUOUS}

_LEARN_HMM = Entry(
    say("EM (learning)"),
    "hmm.algorithms.learning:Learning",
    hmm.EmSettings,
    iterative=True,
    random=True,
    learns=True,
    interventions=(ExtraEStep, NextMStep),
)
_PATH_FIELD = Entry(
    say("Mean field"),
    "hmm.algorithms.mean_field:MeanField",
    hmm.MeanFieldSettings,
    iterative=True,
    interventions=(SetQ,),
)
_PATH_BY_HAND = replace(_PATH_FIELD, title=say("Q by hand"), settings=hmm.HandSettings)
_UNIT_FIELD = Entry(
    say("Mean field"),
    "boltzmann.algorithms.mean_field:MeanField",
    boltzmann.MeanFieldSettings,
    iterative=True,
    interactive=True,
    timeline="boltzmann.algorithms.tempered:InferenceTimeline",
    interventions=(SetQ, boltzmann.SetUnit, boltzmann.SetTemperature),
)

ALGORITHMS: dict[str, dict[str, Entry]] = {
    "hmm": {
        "viterbi": Entry(
            say("Viterbi"), "hmm.algorithms.viterbi:Viterbi", hmm.ViterbiSettings, random=True, answers=hmm.DECODERS
        ),
        "exact": Entry(say("Forward–backward"), "hmm.algorithms.forward_backward:ForwardBackward", answers=hmm.BELIEFS),
        "gibbs": Entry(
            say("Gibbs sampling"), "hmm.algorithms.gibbs:Gibbs", hmm.GibbsSettings, iterative=True, random=True
        ),
        "by-hand": _PATH_BY_HAND,
        "mean-field": _PATH_FIELD,
        "em": _LEARN_HMM,
    },
    "mixture": {
        "exact": Entry(say("Responsibilities"), "hmm.algorithms.mixture:Responsibilities"),
        "viterbi": Entry(say("Best component"), "hmm.algorithms.mixture:BestComponent"),
        "by-hand": _PATH_BY_HAND,
        "em": _LEARN_HMM,
    },
    "boltzmann": {
        "gibbs": replace(
            _UNIT_FIELD,
            title=say("Gibbs sampling"),
            source="boltzmann.algorithms.gibbs:Gibbs",
            settings=boltzmann.GibbsSettings,
            random=True,
            interventions=(boltzmann.SetUnit, boltzmann.SetTemperature),
        ),
        "by-hand": replace(_UNIT_FIELD, title=say("Q by hand"), settings=boltzmann.HandSettings),
        "mean-field": _UNIT_FIELD,
        "sgvi": replace(
            _UNIT_FIELD,
            title=say("SGVI"),
            source="boltzmann.algorithms.sgvi:Sgvi",
            settings=boltzmann.SgviSettings,
            random=True,
        ),
        "exact": Entry(say("Exact"), "boltzmann.algorithms.exact:Exact", interactive=True),
        "em": replace(
            _LEARN_HMM, source="boltzmann.algorithms.learning:Learning", settings=boltzmann.EmSettings, interactive=True
        ),
    },
    "continuous": {
        "sgvi": Entry(
            say("SGVI"),
            "continuous.inference:Sgvi",
            continuous.SgviSettings,
            iterative=True,
            random=True,
            interventions=(SetQ,),
        ),
        "exact": Entry(say("Exact"), "continuous.inference:Exact"),
    },
}

CHECKPOINTS = "checkpoints"
_WATCHED = {CHECKPOINTS: Entry(say("Checkpoints"), "importing.checkpoints:Checkpoints", learns=True)}


def family_of(document: Document) -> Family:
    return FAMILIES[document.model.family]


def algorithms_for(document: Document) -> dict[str, Entry]:
    entries = ALGORITHMS[document.model.family]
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


def implementation(source: str) -> Any:
    module, name = source.split(":")
    return getattr(import_module(f".{module}", __package__), name)


def open_run(document: Document, interventions: Iterable[tuple[int, Any]] = (), *, interactive: bool = True) -> Run:
    """The run of the document's algorithm. Raises `InputError` if it cannot be run.

    A run that is not `interactive` is for `finish`, and always covers all of the data.
    """
    entry = entry_for(document)
    chosen = settings.build(entry.settings, document.settings.get(document.algorithm, {}))
    require_runnable(document)
    algorithm = implementation(entry.source)(
        document, chosen, **({"watched": interactive} if entry.interactive else {})
    )
    return implementation(entry.timeline)(algorithm, interventions) if isinstance(algorithm, Iterative) else algorithm
