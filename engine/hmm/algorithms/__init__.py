"""The runs that can be played."""

from dataclasses import replace

from ...base.lazy import lazily
from ...base.messages import say
from ...model.algorithms import Entry
from ...runs.interventions import ExtraEStep, NextMStep, SetQ
from . import settings

_LEARNING = Entry(
    say("EM (learning)"),
    lazily("hmm.algorithms.learning:Learning"),
    settings.EmSettings,
    iterative=True,
    random=True,
    learns=True,
    interventions=(ExtraEStep, NextMStep),
)
_MEAN_FIELD = Entry(
    say("Mean field"),
    lazily("hmm.algorithms.mean_field:MeanField"),
    settings.MeanFieldSettings,
    iterative=True,
    interventions=(SetQ,),
)
_BY_HAND = replace(_MEAN_FIELD, title=say("Q by hand"), settings=settings.HandSettings)

OF_CHAINS = {
    "viterbi": Entry(
        say("Viterbi"),
        lazily("hmm.algorithms.viterbi:Viterbi"),
        settings.ViterbiSettings,
        random=True,
        answers=settings.DECODERS,
    ),
    "exact": Entry(
        say("Forward–backward"), lazily("hmm.algorithms.forward_backward:ForwardBackward"), answers=settings.BELIEFS
    ),
    "gibbs": Entry(
        say("Gibbs sampling"), lazily("hmm.algorithms.gibbs:Gibbs"), settings.GibbsSettings, iterative=True, random=True
    ),
    "by-hand": _BY_HAND,
    "mean-field": _MEAN_FIELD,
    "em": _LEARNING,
}
OF_MIXTURES = {
    "exact": Entry(say("Responsibilities"), lazily("hmm.algorithms.mixture:Responsibilities")),
    "viterbi": Entry(say("Best component"), lazily("hmm.algorithms.mixture:BestComponent")),
    "by-hand": _BY_HAND,
    "em": _LEARNING,
}
