"""A machine with some units held. What is left of each row is a smaller machine over its free units."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints
from ..document import CannotRun, Problem
from ..messages import Message, joined, say
from ..runs.progress import pulse
from .lazy import lazy
from .model import FREE, ON, Boltzmann
from .pictures import Cost
from .sums.machine import Machine, Ranking, configurations, within
from .sums.plans import MOST_DENSE_UNITS, Part
from .sweeps import fields_and_log_weights
from .wiring import structure_of


@dataclass(frozen=True, eq=False)
class Sums:
    log_totals: Floats
    """For each row, the log of the sum of its weights: log Z + log p(v)."""
    on: Floats
    """Rows × units: the probability of being on."""
    covariances: Floats | None
    """For each link, of its ends' values, summed over the rows. None if no link joins two free units."""
    entropy: float
    """Summed over the rows."""


class Clamped:
    """Rows that leave the same units free are summed together."""

    def __init__(self, model: Boltzmann, clamps: Ints) -> None:
        self.model, self.clamps = model, clamps

    @lazy
    def groups(self) -> list[tuple[Ints, Part]]:
        free, structure = self.clamps == FREE, structure_of(self.model)
        if (free == free[0]).all():
            return [(np.arange(len(free)), structure.part(free[0]))]
        rows: dict[bytes, list[int]] = {}
        for row, pattern in enumerate(free):
            rows.setdefault(pattern.tobytes(), []).append(row)
        groups = []
        for members in rows.values():
            pulse()
            groups.append((np.array(members), structure.part(free[members[0]])))
        return groups

    @lazy
    def plans(self) -> list[Cost]:
        """The method for each group, up to the first for which there is none."""
        plans = []
        for rows, part in self.groups:
            pulse()
            if (plan := part.cheapest(len(rows))) is None:
                break
            plans.append(plan)
        return plans

    @property
    def summable(self) -> bool:
        return len(self.plans) == len(self.groups)

    @property
    def seconds(self) -> float:
        """Roughly what the sums take."""
        return sum(plan.seconds for plan in self.plans) if self.summable else np.inf

    def require_summable(self, offer: Message, numbers: Ints | None = None) -> None:
        """`numbers` are the rows' places in the data. Without them, the one row has nothing clamped."""
        if self.summable:
            return
        rows, part = self.groups[len(self.plans)]
        what = say("Z") if numbers is None else say("Row {row}", row=int(numbers[rows[0]]) + 1)
        cause = say(
            "{what} is too large to sum exactly: {n} free units, with {links} links among them. "
            "An exact sum needs at most {most} units, few links, or a small layer.",
            what=what,
            n=len(part.units),
            links=len(part.links),
            most=MOST_DENSE_UNITS,
        )
        raise CannotRun(Problem("error", joined(cause, offer)))

    @lazy
    def _all_off(self) -> tuple[Floats, Floats]:
        return fields_and_log_weights(self.model, self.model.means((self.clamps == ON) * 1.0))

    def _machine(self, rows: Ints, part: Part) -> Machine:
        """In 0/1 units, counted from the configuration with every free unit off."""
        step = 1 - self.model.low
        bias = step * self._all_off[0][rows][:, part.units]
        return Machine(bias, part.links, step**2 * self.model.tempered.weights[part.inner])

    @lazy
    def log_totals(self) -> Floats:
        """Cheaper than `sums`, unless that is known already."""
        if "sums" in vars(self):
            return self.sums.log_totals
        totals = self._all_off[1].copy()
        for (rows, part), plan in zip(self.groups, self.plans, strict=True):
            totals[rows] += part.solve(plan.method, self._machine(rows, part), False).log_totals
        return totals

    @lazy
    def sums(self) -> Sums:
        totals, on = self._all_off[1].copy(), (self.clamps == ON) * 1.0
        covariances, entropy = None, 0.0
        for (rows, part), plan in zip(self.groups, self.plans, strict=True):
            machine = self._machine(rows, part)
            found = part.solve(plan.method, machine, True)
            totals[rows] += found.log_totals
            on[rows[:, None], part.units] = found.on.clip(0, 1)
            entropy += max(0.0, found.log_totals.sum() - (machine.bias * found.on).sum() - machine.weights @ found.both)
            if len(part.inner):
                covariances = np.zeros(len(self.model.links)) if covariances is None else covariances
                apart = structure_of(self.model).products(on[rows])[part.inner]
                covariances[part.inner] += (1 - self.model.low) ** 2 * (found.both - apart)
        return Sums(totals, on, covariances, float(entropy))

    # Of a single row

    @property
    def part(self) -> Part:
        return self.groups[0][1]

    @lazy
    def log_weights(self) -> Floats:
        """Of every configuration, in counting order. For few free units only."""
        machine, bits = self._machine(*self.groups[0]), configurations(len(self.part.units))
        return self._all_off[1][0] + bits @ machine.bias[0] + within(bits, machine.matrix(np.arange(bits.shape[1])))

    def most_probable(self, count: int) -> Ranking:
        """Configurations of the free units."""
        on, logs = self.part.rank(self.plans[0].method, self._machine(*self.groups[0]), count)
        return Ranking(on, logs + self._all_off[1][0])
