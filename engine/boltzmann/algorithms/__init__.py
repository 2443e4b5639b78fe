"""The runs that can be played."""

from dataclasses import replace

from ...base.lazy import lazily
from ...base.messages import say
from ...model.algorithms import Entry
from ...runs.interventions import ExtraEStep, NextMStep, SetQ
from . import settings
from .interventions import SetTemperature, SetUnit

_MEAN_FIELD = Entry(
    say("Mean field"),
    lazily("boltzmann.algorithms.mean_field:MeanField"),
    settings.MeanFieldSettings,
    iterative=True,
    interactive=True,
    timeline=lazily("boltzmann.algorithms.tempered:InferenceTimeline"),
    interventions=(SetQ, SetUnit, SetTemperature),
)
ALGORITHMS = {
    "gibbs": replace(
        _MEAN_FIELD,
        title=say("Gibbs sampling"),
        make=lazily("boltzmann.algorithms.gibbs:Gibbs"),
        settings=settings.GibbsSettings,
        random=True,
        interventions=(SetUnit, SetTemperature),
    ),
    "by-hand": replace(_MEAN_FIELD, title=say("Q by hand"), settings=settings.HandSettings),
    "mean-field": _MEAN_FIELD,
    "sgvi": replace(
        _MEAN_FIELD,
        title=say("SGVI"),
        make=lazily("boltzmann.algorithms.sgvi:Sgvi"),
        settings=settings.SgviSettings,
        random=True,
    ),
    "exact": Entry(say("Exact"), lazily("boltzmann.algorithms.exact:Exact"), interactive=True),
    "em": Entry(
        say("EM (learning)"),
        lazily("boltzmann.algorithms.learning:Learning"),
        settings.EmSettings,
        iterative=True,
        random=True,
        learns=True,
        interactive=True,
        interventions=(ExtraEStep, NextMStep),
    ),
}
