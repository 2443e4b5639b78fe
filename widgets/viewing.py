"""How the user has chosen to look at a run. None of it changes the run or the document."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from ..engine.messages import number
from ..engine.studies.bound import TraceBound
from ..engine.studies.landscape import Survey
from ..engine.studies.samples import BySample
from .words import tr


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

    def scale(self, rows: int = 1) -> float:
        """What a number of nats, summed over so many rows, is multiplied by."""
        return (1 / math.log(2) if self.bits else 1.0) / (rows if self.mean else 1)

    def unit(self, rows: int = 1) -> str:
        name = tr("bits") if self.bits else tr("nats")
        return tr("{unit} per sample", unit=name) if self.mean and rows > 1 else name


def amount(value: float | None, error: float | None = None) -> str:
    """Three decimals or, of an estimate, no more than its error supports."""
    if value is None or math.isnan(value):
        return "–"
    decimals = min(3, max(0, 1 - math.floor(math.log10(error)))) if error and math.isfinite(error) else 3
    return "≈ " * (error is not None) + number(value, f",.{decimals}f" if abs(value) < 1e9 else ".4g")


def gap_amount(kl: float | None) -> str:
    """A gap that is not closed never reads as 0."""
    return "<0.001" if kl is not None and 0 < kl < 0.0005 else amount(kl)
