"""A machine with some units held. What is left of each row is a smaller machine over its free units."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ...base.arrays import Floats, Ints
from ...base.lazy import lazy
from ...base.messages import Message, joined, say
from ...base.progress import pulse, spans
from ...data.rows import Rows
from ...model import terms
from ...model.document import CannotRun, Problem
from ..explaining.pictures import Cost
from ..model.machine import FREE, ON, Boltzmann, require_tables
from ..sums.machine import Machine, Moments, Ranking, configurations, within
from ..sums.plans import MOST_DENSE_UNITS, Part
from .sweeps import fields_and_log_weights
from .wiring import structure_of

FEWEST_ALONE = 16
"""Rows that leave the same units free, for them to be a group of their own."""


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


class Group(NamedTuple):
    """Rows whose free units form the same graph, and so are summed together."""

    rows: Ints
    part: Part
    units: Ints
    inner: Ints
    """As the part's, or with a row for each row if they leave different units free."""

    def cells(self, rows: int) -> Any:
        """The index of its free units in a table of so many rows × all units."""
        return (slice(None) if len(self.rows) == rows and self.units.ndim == 1 else self.rows[:, None]), self.units


def _covariances(machine: Machine, found: Moments) -> Floats:
    """Of 0/1 units, in the shape of the weights."""
    a, b = machine.links.T
    if machine.weights.ndim > 1:
        return found.both - found.on[:, a] * found.on[:, b]
    pieces = (found.on[span] for span in spans(len(found.on), (1 << 20) // len(a)))
    return found.both - sum(np.einsum("rl,rl->l", on[:, a], on[:, b]) for on in pieces)


class Clamped:
    def __init__(self, model: Boltzmann, clamps: Ints) -> None:
        self.model, self.clamps = model, clamps

    @lazy
    def groups(self) -> list[Group]:
        free, structure = self.clamps == FREE, structure_of(self.model)
        if (free == free[0]).all():
            part = structure.part(free[0])
            return [Group(np.arange(len(free)), part, part.units, part.inner)]
        patterns: dict[bytes, list[int]] = {}
        for row, pattern in enumerate(free):
            patterns.setdefault(pattern.tobytes(), []).append(row)
        batches: dict[tuple[Part, bool], dict[int, Part]] = {}
        for members in patterns.values():
            pulse()
            part, alone = structure.part(free[members[0]]), len(members) >= FEWEST_ALONE
            batches.setdefault((part if alone else structure.alike(part), alone), {}).update(
                dict.fromkeys(members, part)
            )
        groups = []
        for (graph, _), parts in batches.items():
            first, *others = each = parts.values()
            units, inner = first.units, first.inner
            if any(part is not first for part in others):
                units, inner = np.array([part.units for part in each]), np.array([part.inner for part in each])
            groups.append(Group(np.array(list(parts)), structure.alike(graph), units, inner))
        return groups

    @lazy
    def plans(self) -> list[Cost]:
        """The method for each group, up to the first for which there is none."""
        plans = []
        for rows, part, units, _ in self.groups:
            pulse()
            if (plan := part.cheapest(len(rows), apart=units.ndim > 1)) is None:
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

    def require_summable(self, offer: Message, data: Rows | None = None, numbers: Ints | None = None) -> None:
        """`numbers` are the rows' places, if they are not all of the `data`. Without data, nothing is clamped."""
        if self.summable:
            return
        rows, part, *_ = self.groups[len(self.plans)]
        row = int(rows[0] if numbers is None else numbers[rows[0]])
        what = say("Z") if data is None else terms.opening_title(data, row)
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
        require_tables(self.clamps, 7)
        return fields_and_log_weights(self.model, self.model.means((self.clamps == ON).astype(float)))

    def _machine(self, group: Group) -> Machine:
        """In 0/1 units, counted from the configuration with every free unit off."""
        step = 1 - self.model.low
        bias = step * self._all_off[0][group.cells(len(self.clamps))]
        return Machine(bias, group.part.links, step**2 * self.model.tempered.weights[group.inner])

    @lazy
    def log_totals(self) -> Floats:
        """Cheaper than `sums`, unless that is known already."""
        if "sums" in vars(self):
            return self.sums.log_totals
        totals = self._all_off[1].copy()
        for group, plan in zip(self.groups, self.plans, strict=True):
            totals[group.rows] += group.part.solve(plan.method, self._machine(group), False).log_totals
        return totals

    @lazy
    def sums(self) -> Sums:
        totals, on = self._all_off[1].copy(), (self.clamps == ON).astype(float)
        covariances, entropy = None, 0.0
        for group, plan in zip(self.groups, self.plans, strict=True):
            machine = self._machine(group)
            found = group.part.solve(plan.method, machine, True)
            totals[group.rows] += found.log_totals
            on[group.cells(len(self.clamps))] = np.minimum(found.on, 1.0)
            expected = (machine.bias * found.on).sum() + (machine.weights * found.both).sum()
            entropy += max(0.0, found.log_totals.sum() - expected)
            if len(machine.links):
                covariances = np.zeros(len(self.model.links)) if covariances is None else covariances
                np.add.at(covariances, group.inner, (1 - self.model.low) ** 2 * _covariances(machine, found))
        return Sums(totals, on, covariances, float(entropy))

    # Of a single row

    @property
    def part(self) -> Part:
        return self.groups[0].part

    @lazy
    def log_weights(self) -> Floats:
        """Of every configuration, in counting order. For few free units only."""
        machine, bits = self._machine(self.groups[0]), configurations(len(self.part.units))
        return self._all_off[1][0] + bits @ machine.bias[0] + within(bits, machine.matrix(np.arange(bits.shape[1])))

    def most_probable(self, count: int) -> Ranking:
        """Configurations of the free units."""
        on, logs = self.part.rank(self.plans[0].method, self._machine(self.groups[0]), count)
        return Ranking(on, logs + self._all_off[1][0])
