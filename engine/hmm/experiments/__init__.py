"""Many fits at once: restarts, numbers of states, and a new model from data."""

from dataclasses import replace
from functools import partial

from ...base.lazy import lazily
from ...base.messages import say
from ...data.sequences import Sequences
from ...model.experiments import Restarts, Starter, Sweep
from ...model.settings import Setting
from ..model.complexity import arrows_look_chosen, lacks_arrows
from ..model.hmm import MOST_STATES, Hmm

RESTARTS: Restarts[Hmm, Sequences] = Restarts(
    lazily("hmm.experiments.restarting:fresh_start"),
    lazily("hmm.experiments.restarting:fitted"),
    lazily("hmm.experiments.restarting:activity_of"),
    lazily("hmm.experiments.restarting:lined_up"),
    lacks_arrows,
    arrows_look_chosen,
)
SWEEP: Sweep[Hmm, Sequences] = Sweep(
    lazily("hmm.experiments.sizes:scored"),
    lazily("hmm.experiments.splits:held_back"),
    lambda document: max((pin.state + 1 for pin in document.data.pins), default=1),
)
_FITTED = lazily("hmm.experiments.new_model:fitted")
NEW_CHAIN = Starter(
    say("Hidden Markov model"),
    Setting(2, say("States"), say("How many."), bounds=(1, MOST_STATES)),
    lambda _: 1,
    partial(_FITTED, "full"),
    lazily("hmm.experiments.new_model:kinds_for"),
)
NEW_MIXTURE = replace(NEW_CHAIN, title=say("Mixture"), fitted=partial(_FITTED, "mixture"))
