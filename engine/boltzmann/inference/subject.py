"""A Q over a machine's free units, as the studies see it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from ...base.arrays import Floats, Ints, log
from ...base.messages import Message, from_log, say
from ...model.document import Cell
from ...runs.evidence import MOST_COORDINATES, Evidence
from ...runs.profile import Profile
from ...runs.subject import Listing, Memo, RowTerms, Subject, Terrain, Unavailable
from ...studies.gap import Missed
from ..explaining.comparing import MOST_LISTED_UNITS
from ..model.machine import FREE, LARGEST_WEIGHT, OFF, Boltzmann, bias_cell, link_cell
from ..sums.machine import configurations
from .clamped import Clamped
from .distributions import Factorised, Posterior, UnitQ
from .sweeps import nothing_clamped
from .totals import LogTotal
from .wiring import structure_of

FURTHEST_LOG_ODDS = 12.0
"""How far a parameter's profile reaches. Its ELBO may rise for ever."""
MOST_PAIRS, MOST_PAIRED_UNITS = 200, 16
CERTAIN = 1e-9
"""A unit with less variance than this has no correlations worth the name."""


def _correlations(covariances: Floats, variances: Floats, pairs: Ints) -> Floats:
    ends = variances[pairs]
    scale = np.sqrt(np.maximum(ends, CERTAIN).prod(axis=1))
    return np.where(ends.min(axis=1) > CERTAIN, covariances / scale, 0.0).clip(-1, 1)


class Units(Subject):
    model: Boltzmann

    def __init__(self, model: Boltzmann, q: UnitQ, rows: Sequence[int], partition: LogTotal | None = None) -> None:
        self.model, self.q, self.rows, self.clamps, self._known_partition = model, q, rows, q.clamps, partition

    def single(self, index: int) -> "Units":
        return Units(self.model, self.q.only(index), [self.rows[index]], self._known_partition)

    def _partition(self, memo: Memo) -> LogTotal:
        made = self._known_partition
        return made or memo(("partition", self.model), lambda: LogTotal(self.model, nothing_clamped(self.model), 0))

    def _log_z(self, memo: Memo) -> float:
        if not self._partition(memo).exact:
            raise Unavailable(say("This needs the exact log Z, and the machine is too large to sum."))
        return self._partition(memo).final()

    def _clamped(self, memo: Memo) -> Clamped:
        return memo(("clamped", self.key), lambda: Clamped(self.model, self.clamps))

    def _summed(self, memo: Memo) -> Clamped:
        if not self._clamped(memo).summable:
            raise Unavailable(say("This needs the exact posterior, and there are too many free units to sum."))
        return self._clamped(memo)

    def evidence(self, memo: Memo) -> Evidence:
        total, log_weight = float(self._summed(memo).log_totals.sum()), self.q.statistics().log_weight(self.model)
        return Evidence.of(total, log_weight, self.q.entropy()).shifted(-len(self.rows) * self._log_z(memo))

    def by_row(self, memo: Memo) -> RowTerms:
        partition, rows, bounds = self._partition(memo), self._clamped(memo), self.q.bounds(self.model)
        totals = rows.log_totals if rows.summable else np.full(len(bounds), np.nan)
        log_z = partition.final() if partition.exact else partition.known
        log_z = np.nan if log_z is None else log_z
        return RowTerms(totals - log_z, bounds - log_z, totals - bounds, partition.error)

    @property
    def _free(self) -> Ints:
        return np.flatnonzero(self.clamps[0] == FREE)

    def listing(self, memo: Memo) -> Listing:
        count = len(self._free)
        if not count:
            raise Unavailable(say("Every unit is clamped, so there is no h to list."))
        if count > MOST_LISTED_UNITS:
            many = from_log(count * math.log(2), 2)
            raise Unavailable(say("The free units have {count} configurations, too many to list.", count=many))
        bits, names = configurations(count) > 0, tuple(self.model.names[unit] for unit in self._free)
        log_joints = self._summed(memo).log_weights - self._log_z(memo)
        return Listing(bits.astype(np.int8), self.q.log_probability(0, bits), log_joints, names)

    def gap(self, memo: Memo) -> Missed:
        rows, free, model = self._summed(memo), self._free, self.model
        every_pair, found = len(free) <= MOST_PAIRED_UNITS, []
        pairs: Ints
        if every_pair:
            pairs, bits = np.column_stack(np.triu_indices(len(free), 1)), configurations(len(free))
            for logs in (rows.log_weights - rows.log_totals[0], self.q.log_probability(0, bits > 0)):
                centred = bits - np.exp(logs) @ bits
                covariances = (centred.T * np.exp(logs)) @ centred
                found.append(_correlations(covariances[tuple(pairs.T)], np.diag(covariances), pairs))
            pairs = free[pairs]
        else:
            pairs = model.links[rows.part.inner]
            for q in (Posterior.of_summed(rows), self.q):
                statistics, on = q.statistics(), q.marginals()[0]
                covariances = statistics.pairs[rows.part.inner] - statistics.units[pairs].prod(axis=1)
                found.append(_correlations(covariances / (1 - model.low) ** 2, on * (1 - on), pairs))
        order = np.argsort(-np.abs(found[0] - found[1]).round(9), kind="stable")[:MOST_PAIRS]
        return Missed(pairs[order], found[0][order], found[1][order], every_pair)

    def terrain(self, memo: Memo) -> Terrain:
        if not isinstance(self.q, Factorised):
            raise Unavailable(say("Only a Q that is a product over the units has coordinates to choose from."))
        if len(self.model.names) > MOST_COORDINATES:
            raise Unavailable(say("A landscape is drawn for up to {most} units.", most=MOST_COORDINATES))
        partition = self._partition(memo)
        unshifted = len(self._free) == len(self.model.names) or not partition.exact
        return UnitTerrain(self.model, self.clamps, self.q.on[0], None if unshifted else partition.final())

    def suggested_cell(self) -> Cell:
        """The strongest link, among those that reach a free unit and whose ELBO has a peak, if there are any."""
        model, means = self.model, self.q.statistics().mean()
        if not len(model.links):
            return bias_cell(int(np.abs(means.units - (1 + model.low) / 2).argmin()))
        share = (means.pairs - model.low) / (1 - model.low)
        scores = (1 + np.abs(model.weights)) * (1e-6 + share * (1 - share)) * ~model.locked.weights
        scores *= 1e-3 + (self.clamps == FREE).any(axis=0)[model.links].any(axis=1)
        return link_cell(*model.links[scores.argmax()])

    def profile(self, cell: Cell, memo: Memo) -> Profile:
        model, key = self.model, "bias" if cell.table == "bias" else "weights"
        places = [cell.column] if key == "bias" else np.flatnonzero((model.links == cell[1:]).all(axis=1)).tolist()
        if not places or places[0] >= len(getattr(model, key)):
            raise Unavailable(say("That parameter is no longer in the model."))
        index, statistics, scale = places[0], self.q.statistics(), model.temperature / (1 - model.low)
        value, count = (
            float(getattr(model, key)[index]),
            float(getattr(statistics, "units" if key == "bias" else "pairs")[index]),
        )

        def model_at(moved: float) -> Boltzmann:
            numbers = getattr(model, key).copy()
            numbers[index] = moved
            return replace(model, **{key: numbers})

        def totals(rows: Clamped) -> Callable[[float], float]:
            """The parameter multiplies something that has two values, so one more sum gives the whole curve."""
            rise = Clamped(model_at(value + scale), rows.clamps).log_totals - rows.log_totals
            chance = (np.expm1(rise - model.low / (1 - model.low)) / math.expm1(1)).clip(0, 1)

            def at(moved: float) -> float:
                mixed = np.logaddexp(log(chance) + (moved - value) / scale, log(1 - chance))
                return float((rows.log_totals + mixed + model.low * (moved - value) / model.temperature).sum())

            return at

        self._log_z(memo)
        own, partition = memo(
            ("profile", self.key, cell), lambda: (totals(self._summed(memo)), totals(self._partition(memo).clamped))
        )
        bound, reach = statistics.log_weight(model) + self.q.entropy(), FURTHEST_LOG_ODDS * scale
        name = say("bias of {unit}", unit=model.names[cell.column])
        if key == "weights":
            name = say("weight {a}–{b}", a=model.names[cell.row], b=model.names[cell.column])
        return Profile(
            name,
            value,
            (max(value - reach, -LARGEST_WEIGHT), min(value + reach, LARGEST_WEIGHT)),
            4 * scale,
            model_at,
            lambda moved: own(moved) - len(self.rows) * partition(moved),
            lambda moved: bound + count * (moved - value) / model.temperature - len(self.rows) * partition(moved),
            bool(getattr(model.locked, key)[index]),
        )


class UnitTerrain(Terrain):
    def __init__(self, model: Boltzmann, clamps: Ints, on: Floats, log_z: float | None) -> None:
        self.model, self.clamps, self.place, self.log_z = model, clamps[0], on, log_z or 0.0
        self.free, self.normalised = np.flatnonzero(self.clamps == FREE), log_z is not None
        self.seconds = 1e-9 * 200 * structure_of(model).sweep_nanoseconds
        inner = (self.clamps[model.links] == FREE).all(axis=1)
        pair = model.links[inner][np.abs(model.weights[inner]).argmax()] if inner.any() else np.resize(self.free, 2)
        self.suggested = int(pair[0]), int(pair[1])

    def names(self) -> dict[int, Message]:
        return {unit: say("Q({unit} is on)", unit=self.model.names[unit]) for unit in self.free.tolist()}

    def starts(self) -> Floats:
        return np.where(self.clamps == FREE, np.array([[0.02], [0.55], [0.98]]), self.place)

    def _q(self, places: Floats, held: tuple[int, ...] = ()) -> Factorised:
        clamps = np.tile(self.clamps, (len(places), 1))
        clamps[:, list(held)] = OFF  # ascent skips them, and reads their means from Q
        return Factorised(self.model, clamps, places)

    def climbed(self, places: Floats, held: tuple[int, int]) -> Floats:
        return self._q(places, held).improved(self.model, None).on

    def heights(self, places: Floats) -> Floats:
        return self._q(places).bounds(self.model) - self.log_z
