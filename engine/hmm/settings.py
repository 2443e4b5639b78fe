"""The settings of the algorithms on hidden Markov models, and what each can put on stage."""

from dataclasses import dataclass

from ..messages import say
from ..settings import setting

DECODERS = {
    "viterbi": say("Viterbi path"),
    "greedy": say("Greedy"),
    "per-step": say("Per-step posterior"),
    "best": say("Best few"),
    "sampled": say("Sampled"),
}
BELIEFS = {
    "messages": say("α and β"),
    "predicted": say("Predicted"),
    "filtered": say("Filtered"),
    "smoothed": say("Smoothed"),
}


@dataclass(frozen=True)
class ViterbiSettings:
    paths: int = setting(
        5, say("Paths"), say("How many of the best paths, or of sampled ones, to show."), bounds=(1, 50)
    )


@dataclass(frozen=True)
class GibbsSettings:
    chains: int = setting(4, say("Chains"), say("Independent chains, whose samples are pooled."), bounds=(1, 1000))


@dataclass(frozen=True)
class EmSettings:
    e_step: str = setting(
        "exact",
        say("E-step"),
        say("The Q that each E-step finds: the posterior, or all mass on the best path."),
        choices={"exact": say("Exact"), "viterbi": say("Viterbi")},
    )
    tolerance: float = setting(
        1e-6, say("Tolerance"), say("Converged when an iteration raises the ELBO by less than this."), bounds=(0, 1e6)
    )
    limit: int = setting(1000, say("Step limit"), say("Iterations after which the run stops."), bounds=(1, 10**7))
