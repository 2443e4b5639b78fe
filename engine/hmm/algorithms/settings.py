"""The settings of the algorithms on hidden Markov models, and what each can put on stage."""

from dataclasses import dataclass

from ...base.messages import say
from ...model.settings import e_updates, setting

DECODERS = {
    "viterbi": say("Viterbi path"),
    "greedy": say("Greedy"),
    "per-step": say("Per-step posterior"),
    "best": say("Best few"),
    "sampled": say("Sampled"),
}
BELIEFS = {
    "messages": say("α and β"),
    "forward": say("α only"),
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


def _start(default: str, *when: str) -> str:
    help = say("Mean field's first Q. A uniform one has an ELBO of −∞ if the model has zeros.")
    choices = {"viterbi": say("Viterbi path"), "uniform": say("Uniform")}
    return setting(default, say("First Q"), help, choices=choices, when=when)


@dataclass(frozen=True)
class MeanFieldSettings:
    start: str = _start("viterbi")


@dataclass(frozen=True)
class HandSettings:
    start: str = _start("uniform")


@dataclass(frozen=True)
class EmSettings:
    e_step: str = setting(
        "exact",
        say("E-step"),
        say("The Q that each E-step finds: the posterior, the best product, the best path, or sampled paths."),
        choices={
            "exact": say("Exact"),
            "mean-field": say("Mean field"),
            "viterbi": say("Viterbi"),
            "gibbs": say("Gibbs"),
        },
    )
    updates: int = e_updates("mean-field", "gibbs")
    start: str = _start("viterbi", "e_step", "mean-field")
    tolerance: float = setting(
        1e-6, say("Tolerance"), say("Converged when an iteration raises the ELBO by less than this."), bounds=(0, 1e6)
    )
    limit: int = setting(1000, say("Step limit"), say("Iterations after which the run stops."), bounds=(1, 10**7))
