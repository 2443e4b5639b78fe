"""The settings of the algorithms on Boltzmann machines, and the interventions that they take."""

from dataclasses import dataclass

from ..messages import say
from ..settings import setting


@dataclass(frozen=True)
class GibbsSettings:
    chains: int = setting(4, say("Chains"), say("Independent chains, whose samples are pooled."), bounds=(1, 10_000))


@dataclass(frozen=True)
class MeanFieldSettings:
    start: float = setting(
        0.6,
        say("Start"),
        say("Each free unit's first Q(on). From exactly 0.5, a symmetric model never moves."),
        bounds=(0, 1),
    )


@dataclass(frozen=True)
class SetUnit:
    """Puts a free unit of the selected row on or off in mid-run: in every chain, or in Q."""

    unit: int
    on: bool
