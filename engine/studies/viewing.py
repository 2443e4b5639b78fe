"""How the user has chosen to look at a run. None of it changes the run or the document."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ..base.messages import Message, number, say
from .bound import TraceBound
from .landscape import Survey
from .samples import BySample

REGIONS = ("model", "inspector", "stage", "evidence")
PART_NAMES = {
    "model": say("Model"),
    "inspector": say("Inspector"),
    "stage": say("Stage"),
    "formula": say("Formula"),
    "evidence": say("Evidence"),
    "curves": say("Evidence curves"),
}
PARTS = tuple(PART_NAMES)
"""What can be hidden."""


@dataclass(frozen=True)
class Viewing:
    bits: bool = False
    mean: bool = False
    """Whether a sum over samples is divided by their number."""
    tabs: Mapping[str, str] = field(default_factory=dict)
    """For each region, the tab that was chosen."""
    experimenting: bool = False
    """Whether the experiments take the Stage's place."""
    bound: TraceBound = field(default_factory=TraceBound)
    survey: Survey = field(default_factory=Survey)
    samples: BySample = field(default_factory=BySample)

    hidden: frozenset[str] = frozenset()

    @property
    def regions(self) -> tuple[str, ...]:
        """Those that are shown. There is always one."""
        return tuple(region for region in REGIONS if region not in self.hidden) or ("stage",)

    @property
    def crowded(self) -> bool:
        """Whether the Stage, its formula and the curves stand above one another."""
        return not self.hidden & {"stage", "formula", "evidence", "curves"}

    def only(self, region: str) -> "Viewing":
        return replace(self, hidden=(self.hidden & {"formula"}) | (frozenset(REGIONS) - {region}))

    def scale(self, rows: int = 1) -> float:
        """What a number of nats, summed over so many rows, is multiplied by."""
        return (1 / math.log(2) if self.bits else 1.0) / (rows if self.mean else 1)

    def unit(self, rows: int = 1) -> Message:
        name = say("bits") if self.bits else say("nats")
        return say("{unit} per sample", unit=name) if self.mean and rows > 1 else name


def amount(value: float | None, error: float | None = None) -> str:
    """Three decimals or, of an estimate, no more than its error supports."""
    if value is None or math.isnan(value):
        return "–"
    decimals = min(3, max(0, 1 - math.floor(math.log10(error)))) if error and math.isfinite(error) else 3
    return "≈ " * (error is not None) + number(value, f",.{decimals}f" if abs(value) < 1e9 else ".4g")


def gap_amount(kl: float | None) -> str:
    """An open gap never reads as 0, nor as 0.001 between two numbers that read the same."""
    return "<0.001" if kl is not None and 0 < kl < 0.001 else amount(kl)
