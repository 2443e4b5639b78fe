"""What the Stage draws of a Boltzmann machine."""

from dataclasses import dataclass

from ..arrays import Floats, Ints
from ..messages import SILENCE, Message


@dataclass(frozen=True, eq=False)
class Bars:
    """Probabilities under the posterior beside those under Q. Either may be unknown."""

    title: Message
    labels: tuple[str, ...]
    exact: Floats | None
    approximate: Floats | None
    current: int | None = None
    note: Message = SILENCE


@dataclass(frozen=True, eq=False)
class Comparison:
    q_name: Message
    units: Bars
    configurations: Bars | None


@dataclass(frozen=True, eq=False)
class Chains:
    raster: Ints
    """Chains × sweeps × units: 1 for on, 0 for off, −1 for not yet drawn."""
    first_sweep: int
    units: Ints
    """The units that it shows."""
    comparison: Comparison
    note: Message
