"""What the Stage draws of a Boltzmann machine."""

import math
from dataclasses import dataclass

from ...base.arrays import Bools, Floats, Ints
from ...base.messages import SILENCE, Message
from ...methods.mixing import Mixing


@dataclass(frozen=True, eq=False)
class Bars:
    """Probabilities under the posterior beside those under Q. Either may be unknown."""

    title: Message
    labels: tuple[str, ...]
    exact: Floats | None
    approximate: Floats | None
    current: int | None = None
    note: Message = SILENCE
    errors: Floats | None = None
    """Half-widths of 95% intervals round `approximate`; NaN where there is none."""
    patterns: Bools | None = None
    """For configurations too long for a label: which of all the units are on in each."""


@dataclass(frozen=True)
class Cost:
    """Of one exact method on one graph."""

    method: str
    name: Message
    about: Message
    doublings: float | None
    """log₂ of the number of terms, if it is known."""
    bytes: int = 0
    seconds: float = math.inf
    """A rough forecast. Infinite if the method is beyond its limits."""

    @property
    def feasible(self) -> bool:
        return self.seconds < math.inf


@dataclass(frozen=True, eq=False)
class Workload:
    """One sum, and what each method would make of it."""

    title: Message
    costs: tuple[Cost, ...]
    chosen: str | None
    growth: Floats | None = None
    """Rows of a number of hidden–hidden links, log₂ of the terms with that many, and 1 if that is within reach."""


@dataclass(frozen=True, eq=False)
class Comparison:
    q_name: Message
    units: Bars
    configurations: Bars | None
    on: Floats | None = None
    """For every unit, Q(on)."""
    exact_on: Floats | None = None
    redrawn: Floats | None = None
    """For an image: each pixel's p(on) given the other units' means, whether it is observed or not."""
    workloads: tuple[Workload, ...] = ()


@dataclass(frozen=True, eq=False)
class Chains:
    raster: Ints
    """Chains × sweeps × units: 1 for on, 0 for off, −1 for not yet drawn."""
    first_sweep: int
    units: Ints
    """The units that it shows."""
    comparison: Comparison
    note: Message
    energies: Floats
    """Chains × the raster's sweeps: −T × the log weight."""
    counted_from: int
    """The first sweep that is counted."""
    mixing: Mixing
    """Of the selected row."""
    worst: Mixing
    """Of the worst row in play."""
    states: Bools
    """Chains × all units, as they stand."""


@dataclass(frozen=True, eq=False)
class Means:
    """Average values of the units, and of the product of each link's ends."""

    units: Floats
    pairs: Floats


@dataclass(frozen=True, eq=False)
class Scores:
    """log p(v) per row along a run."""

    points: Floats
    """Rows of the update, the training score, the held-out score, and the half-width of the band (0 if exact)."""
    baselines: tuple[float, float]
    """Training and held out, for independent units. NaN where there is none."""
    note: Message


@dataclass(frozen=True, eq=False)
class Training:
    data: Means | None
    model: Means | None
    """The statistics behind the latest update."""
    first_weights: Floats
    samples: Bools
    """Samples × visible units."""
    about_samples: Message
    scores: Scores
