"""Judges every chain of every row of a Gibbs run, for any family. docs/mathematics.md gives the rules.

A series is one thing that is on or off in each sample: a unit, or a state at a step. Each row has a range of them.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from scipy.special import chdtri, rel_entr

from ..base.arrays import Bools, Floats, Ints
from ..base.messages import Message, listed, say
from ..base.progress import pulse, spans
from ..model.document import Problem
from .batches import batch_lengths
from .mixing import Mixing, State

FEWEST_SWEEPS, FEWEST_PARTED_SWEEPS = 20, 200
HIGHEST_R_HAT, PARTED_R_HAT = 1.01, 5.0
FEWEST_EFFECTIVE = 400
SWEEPS_PER_SAMPLE = 10
"""What healthy chains are allowed for each independent sample, when they are held against the exact answer."""
HARMLESS_GAP, FALSE_ALARMS = 0.05, 0.01
LEAST_VARIANCE = 0.02
"""A series that is nearly always on, or off, has few effective samples, and yet its marginal is precise."""
NEAR_CERTAIN = 0.1
RIVALS_WITHIN = 4


class Judgement(IntEnum):
    """The worst last."""

    CERTAIN = 0
    MIXED = 1
    MATCHED = 2
    SHORT = 3
    DISAGREEING = 4
    MISSED_MODE = 5
    WRONG = 6
    PARTED = 7
    FROZEN = 8


_VERDICTS: dict[Judgement, tuple[State, Message]] = {
    Judgement.CERTAIN: ("matched", say("The chains keep one state, and the exact posterior hardly leaves it either.")),
    Judgement.MIXED: ("mixed", say("The chains agree, and there are enough samples.")),
    Judgement.MATCHED: ("matched", say("The marginals match the exact ones. The chains were not compared.")),
    Judgement.SHORT: ("short", say("The chains hold too few independent samples yet.")),
    Judgement.DISAGREEING: ("unmixed", say("Not mixed: the chains still disagree, so run longer.")),
    Judgement.MISSED_MODE: ("unmixed", say("Not mixed: the chains agree with each other, but miss a probable mode.")),
    Judgement.WRONG: ("unmixed", say("Not mixed: the samples do not agree with the exact answer.")),
    Judgement.PARTED: ("stuck", say("Stuck: the chains keep to different modes, and never cross.")),
}
TOO_EARLY = Mixing("early", say("Too early to judge: that takes {n} counted sweeps.", n=FEWEST_SWEEPS))


@dataclass(frozen=True, eq=False)
class Tally:
    chains: int
    sweeps: int
    """Those that are counted."""
    on: Floats
    """For each series, its share of the samples."""
    exact: Floats
    """Likewise, under the posterior. NaN where that is not known."""
    offsets: Ints
    """Where each row's series begin, and where the last row's end."""
    counts: Ints | None
    """As in `batches`. They may be left out only if every exact marginal is known."""


class Traced(NamedTuple):
    """Figures for one row from its chains' draws, which tell more than their counts do."""

    row: int
    r_hat: float
    effective: float


def divergence(first: Floats, second: Floats) -> Floats:
    """KL between coins with these chances."""
    return rel_entr(first, second) + rel_entr(1 - first, 1 - second)


def beyond_chance(on: Floats, exact: Floats, samples: Floats | float) -> Ints:
    """The series that miss their exact marginals by more than so many independent samples would.

    By Chernoff's bound, the chance that such samples have any is at most FALSE_ALARMS, however many series there are.
    """
    far = np.flatnonzero(np.abs(on - exact) > HARMLESS_GAP)
    surprise = np.broadcast_to(samples, on.shape)[far] * divergence(on[far], exact[far].clip(0, 1))
    return far[surprise > np.log(2 * len(on) / FALSE_ALARMS)]


def e_step_problems(on: Floats, exact: Floats, samples: float) -> list[Problem]:
    """An E-step's chains are too short to compare, so only the exact answer can speak against them."""
    wrong = beyond_chance(on.ravel(), exact.ravel(), samples)
    if not len(wrong):
        return []
    worst = wrong[np.abs(on.flat[wrong] - exact.flat[wrong]).argmax()]
    message = say(
        "The E-step's Gibbs chains have not mixed: they give {sampled:share} where the posterior gives {exact:share}. "
        "Choose the exact E-step.",
        sampled=float(on.flat[worst]),
        exact=float(exact.flat[worst]),
    )
    return [Problem("warning", message, kind="unmixed")]


def _figure(value: float) -> float | None:
    return None if np.isnan(value) else float(value)


class Survey:
    """A finding for each row. `misses_mode` is asked of the rows that have passed without an exact answer."""

    def __init__(
        self, tally: Tally, traced: Traced | None = None, misses_mode: Callable[[int], bool] | None = None
    ) -> None:
        self._tally = tally
        self._samples = tally.chains * tally.sweeps
        self._distances = self._largest(np.abs(tally.on - tally.exact))
        self._r_hats = np.full(len(self._distances), np.nan)
        self._effective = self._r_hats.copy()
        self._errors: Floats | None = None
        self._frozen = np.zeros((tally.chains, len(self._distances)), bool)
        if tally.counts is not None:
            self._compare_batches(tally.counts)
            self._frozen = self._frozen_chains(tally.counts)
        # Where a chain has hardly moved, its draws give no figures worth having.
        if traced and self._largest(tally.on * (1 - tally.on))[traced.row] > LEAST_VARIANCE:
            self._r_hats[traced.row] = np.fmax(self._r_hats[traced.row], traced.r_hat)
            self._effective[traced.row] = np.fmin(self._effective[traced.row], traced.effective)
        self._findings = self._find()
        for row in np.flatnonzero((self._findings == Judgement.MIXED) & np.isnan(self._distances)).tolist():
            if misses_mode and misses_mode(row):
                self._findings[row] = Judgement.MISSED_MODE

    def _largest(self, values: Floats) -> Floats:
        """In each row. NaN if it has any."""
        return np.maximum.reduceat(values, self._tally.offsets[:-1])

    def _compare_batches(self, counts: Ints) -> None:
        """R-hat and the sample size, from the variance between all the batches of all the chains and within them."""
        tally, lengths = self._tally, batch_lengths(self._tally.sweeps)
        freedom = tally.chains * len(lengths) - 1
        squares = np.zeros(len(tally.on))
        for span in spans(len(squares), (1 << 18) // tally.chains):
            for batch, length in enumerate(lengths.tolist()):
                squares[span] += ((counts[:, batch, span] - length * tally.on[span]) ** 2).sum(axis=0) / length
        variance = np.maximum(tally.on * (1 - tally.on), LEAST_VARIANCE)
        between = squares / freedom
        within = np.maximum(variance * self._samples - squares, 0) / (self._samples - freedom - 1)
        varies = (tally.on > 0) & (tally.on < 1)
        self._errors = np.where(varies, np.sqrt(between / self._samples), np.nan)
        slowness = between / variance
        slowest = self._largest(slowness)
        # The worst of many noisy figures is bad by chance, so it is divided by what is usual for the worst of so many.
        rivals = len(slowness) - np.searchsorted(np.sort(slowness), slowest / RIVALS_WITHIN)
        usual = np.maximum(chdtri(freedom, 1 - 0.5 ** (1 / rivals)) / freedom, 1)
        with np.errstate(divide="ignore"):
            ratios = self._largest(between / within) / usual
        moves = np.logical_or.reduceat(varies, tally.offsets[:-1])
        self._r_hats[moves] = np.sqrt(1 + 2 * (ratios[moves] - 1) / tally.sweeps)
        self._effective[moves] = self._samples / np.maximum(slowest / usual, 1)[moves]

    def _frozen_chains(self, counts: Ints) -> Bools:
        """Chains × rows: those that have kept one state, which the posterior is not known to keep too.

        The first batch may go on falling into that state.
        """
        tally, sweeps = self._tally, batch_lengths(self._tally.sweeps)[1:].sum()
        frozen = []
        for span in spans(tally.chains, (1 << 18) // len(tally.on)):
            pulse()
            later = counts[span, 1:].sum(axis=1)
            still = np.logical_and.reduceat((later == 0) | (later == sweeps), tally.offsets[:-1], axis=1)
            near = np.abs((later > 0) - tally.exact) <= NEAR_CERTAIN
            frozen.append(still & ~np.logical_and.reduceat(near, tally.offsets[:-1], axis=1))
        return np.concatenate(frozen)

    def _find(self) -> Ints:
        tally, rows = self._tally, len(self._distances)
        if tally.counts is None:
            findings = np.full(rows, int(Judgement.MATCHED))
            if self._samples < FEWEST_EFFECTIVE * SWEEPS_PER_SAMPLE:
                findings[:] = Judgement.SHORT
        else:
            findings = np.where(np.isnan(self._r_hats), Judgement.CERTAIN, Judgement.MIXED)
            findings[self._effective < FEWEST_EFFECTIVE] = Judgement.SHORT
            findings[self._r_hats > HIGHEST_R_HAT] = Judgement.DISAGREEING
        # Chains that claim enough samples are held to that claim.
        samples = np.maximum(self._samples / SWEEPS_PER_SAMPLE, FEWEST_EFFECTIVE * (findings <= Judgement.MATCHED))
        wrong = beyond_chance(tally.on, tally.exact, np.repeat(samples, np.diff(tally.offsets)))
        findings[np.searchsorted(tally.offsets, wrong, "right") - 1] = Judgement.WRONG
        if tally.sweeps >= FEWEST_PARTED_SWEEPS:
            findings[self._r_hats > PARTED_R_HAT] = Judgement.PARTED
        findings[self._frozen.any(axis=0)] = Judgement.FROZEN
        return findings

    def _verdict(self, finding: Judgement, frozen: list[int]) -> tuple[State, Message]:
        if finding == Judgement.FROZEN:
            names = listed(str(chain + 1) for chain in frozen)
            sweeps = int(batch_lengths(self._tally.sweeps)[1:].sum())
            if len(frozen) == 1:
                return "stuck", say("Stuck: chain {names} has not moved for {n} sweeps.", names=names, n=sweeps)
            return "stuck", say("Stuck: chains {names} have not moved for {n} sweeps.", names=names, n=sweeps)
        if finding == Judgement.MIXED and self._tally.chains == 1:
            return "mixed", say("This chain looks settled, but one chain cannot show a mode that it missed.")
        return _VERDICTS[finding]

    def of_row(self, row: int) -> Mixing:
        tally, finding = self._tally, Judgement(self._findings[row])
        span = slice(tally.offsets[row], tally.offsets[row + 1])
        frozen = np.flatnonzero(self._frozen[:, row]).tolist()
        errors = None if self._errors is None else self._errors[span]
        gaps = np.abs(tally.on[span] - tally.exact[span])
        if errors is not None and np.isnan(self._distances[row]):
            gaps = np.nan_to_num(errors)
        return Mixing(
            *self._verdict(finding, frozen),
            r_hat=_figure(self._r_hats[row]),
            effective=None if finding >= Judgement.MISSED_MODE else _figure(self._effective[row]),
            distance=_figure(self._distances[row]),
            errors=errors,
            stuck=tuple(frozen),
            row=row,
            worst_series=int(gaps.argmax()),
        )

    def worst(self, place: Callable[[int], Message]) -> Mixing:
        """Among several rows, a doubt names its row by `place`."""
        order = np.lexsort((np.nan_to_num(self._r_hats), np.nan_to_num(self._distances), self._findings))
        found = self.of_row(int(order[-1]))
        if not found.doubtful or len(order) == 1:
            return found
        where, others = place(found.row), int((self._findings >= Judgement.SHORT).sum()) - 1
        if others:
            where = say("{place} and {n} more", place=where, n=others)
        return replace(found, verdict=say("{place}: {cause}", place=where, cause=found.verdict))
