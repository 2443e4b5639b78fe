"""What is known about each row's posterior and about Z, and how a Q measures up to them."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from ...base.arrays import Floats, Ints
from ...base.messages import SILENCE, Message, joined, say
from ...model.document import Problem
from ...runs.evidence import Evidence
from ...runs.frame import Reading
from ...runs.result import Outcome
from ..model.machine import FREE, BoltzmannDocument
from .clamped import Clamped
from .sweeps import nothing_clamped
from .totals import QUICK_SECONDS, LogTotal
from .wiring import structure_of

MOST_WATCHED_ROWS = 64
MOST_WATCHED_NANOSECONDS = 50_000
LOG_Z, LOG_SUM = say("log Z"), say("log Z·p(v)")

Terms = tuple[float, float]
"""A Q's expected log weight and its entropy."""


def rows_in_play(document: BoltzmannDocument, interactive: bool) -> Ints:
    """The window animates one row, and runs the others for their total only if that costs little."""
    model, count = document.model, len(document.data)
    if interactive and count > 1:
        heavy = count > MOST_WATCHED_ROWS or count * structure_of(model).sweep_nanoseconds > MOST_WATCHED_NANOSECONDS
        if heavy or Clamped(model, model.clamps(document.data)).seconds > QUICK_SECONDS:
            return np.array([document.selected])
    return np.arange(count)


def estimated_keys(*, log_z: bool, log_totals: bool, unobserved: bool) -> tuple[str, ...]:
    """Which results rest on an estimate, given which of the sums are estimated."""
    keys = ["log_evidence"] * ((log_z or log_totals) and not unobserved) + ["kl"] * log_totals
    keys += ["elbo", "expected_log_joint", "log_partition"] * log_z
    return (*keys, "history") if keys else ()


class Posteriors:
    def __init__(self, document: BoltzmannDocument, rows: Ints) -> None:
        self.document, self.model, self.rows = document, document.model, rows
        self.clamps = self.model.clamps(replace(document.data, values=document.data.values[rows]))
        self.index = int(np.searchsorted(rows, document.selected))
        """Of the selected row, among those in play."""
        self.free = np.flatnonzero(self.clamps[self.index] == FREE)
        self.unobserved = len(self.free) == len(self.model.names)
        self._single: dict[bytes, Clamped] = {}

    @cached_property
    def own(self) -> LogTotal:
        """The sum over the selected row's free units."""
        data = self.document.data if self.unobserved else None
        return LogTotal(self.model, self.clamps[self.index, None], self.document.seed, data, marginals=True)

    @cached_property
    def partition(self) -> LogTotal:
        if self.unobserved:
            return self.own
        return LogTotal(self.model, nothing_clamped(self.model), self.document.seed, self.document.data)

    @cached_property
    def every(self) -> Clamped:
        return self.own.clamped if len(self.clamps) == 1 else Clamped(self.model, self.clamps)

    def row(self, index: int) -> Clamped:
        return self._single.setdefault(self.clamps[index].tobytes(), Clamped(self.model, self.clamps[index, None]))

    @property
    def exact_on(self) -> Floats | None:
        """The selected row's marginals, once they are known."""
        return self.own.clamped.sums.on[0] if self.own.exact and self.own.known is not None else None

    def refine(self) -> bool:
        """The rougher of the two sums first."""
        pending = sorted(
            (self.own, self.partition), key=lambda total: total.estimate.temperatures if total.estimate else 0
        )
        return any(total.refine() for total in pending if not total.quick)

    # Over all rows

    @cached_property
    def _alike(self) -> bool:
        return bool((self.clamps == self.clamps[0]).all())

    @cached_property
    def _summed(self) -> float:
        self.partition.covers(self.clamps, self.every.log_totals)
        return float(self.every.log_totals.sum())

    def _log_totals(self) -> float | None:
        """Σ over rows of log Z + log p(v). It is estimated for one row only."""
        if self.every.summable:
            return self._summed
        if not self._alike:
            return None
        self.own.final()
        self.partition.final()
        log_total = self._own_total()
        return None if log_total is None else len(self.clamps) * log_total

    def _own_total(self) -> float | None:
        """The selected row's sum is part of Z. Where an estimate says otherwise, it gives way."""
        log_total = self.own.known
        if log_total is not None and self.own.exact:
            self.partition.at_least(log_total)
        log_z = self.partition.known
        if log_total is None or log_z is None or self.own.exact:
            return log_total
        return min(log_total, log_z)

    def bounded_by(self, elbo: float, *, own: bool = True) -> None:
        """An ELBO with Z left in is under its row's sum, and so under Z too."""
        self.partition.at_least(elbo)
        if own:
            self.own.at_least(elbo)

    def total(self, terms: Terms, *, wait: bool = True) -> Evidence:
        """KL is found without Z."""
        self.bounded_by(sum(terms) / len(self.clamps), own=self._alike)
        log_totals = self._log_totals()  # first, since the search for Z's modes starts from the heaviest rows
        log_z = self.partition.final() if wait else self.partition.known
        evidence = Evidence.of(log_totals, *terms).shifted(None if log_z is None else -len(self.clamps) * log_z)
        return replace(evidence, log_evidence=0.0) if self.unobserved and self._alike else evidence

    def outcome(self, terms: Callable[[], Terms], on: Callable[[], Floats], **extras: Callable[[], Any]) -> Outcome:
        def problems() -> list[Problem]:
            self.total(terms())
            found = self._doubts()
            if self._log_totals() is None:
                message = say("log p(v) and KL are not available: some rows have too many free units to sum.")
                found.append(Problem("warning", message))
            return found

        def log_partition() -> float:
            if not self.partition.exact:
                self.total(terms())  # or it would depend on which result was asked for first
            return self.partition.final()

        extras = {"log_partition": log_partition} | extras
        if not self.partition.exact:
            extras["log_partition_error"] = lambda: (log_partition(), self.partition.error)[1]
        estimated = estimated_keys(
            log_z=not self.partition.exact,
            log_totals=not self.every.summable and self._alike,
            unobserved=self.unobserved and self._alike,
        )
        return Outcome(self.document, lambda: self.total(terms()), on, extras, problems, estimated)

    def _doubts(self) -> list[Problem]:
        found = self.partition.problems(LOG_Z) + ([] if self.unobserved else self.own.problems(LOG_SUM))
        own, whole = self.own.estimate, self.partition.estimate
        if own and whole and not found and not whole.reaches(own.value - own.error):
            found.append(Problem("warning", say("The estimates are unreliable: the row's sum comes out above Z.")))
        return found

    # Of the selected row. Z is left in where it is not known yet, or is itself the thing to bound.

    def mark(self, terms: Terms) -> Evidence:
        """With only what is known at once, so that `shift` and `ceiling` complete all marks alike."""
        evidence = Evidence.of(self.own.known if self.own.quick else None, *terms)
        return evidence.shifted(-self.partition.final()) if self.partition.quick and not self.unobserved else evidence

    @property
    def shift(self) -> float:
        return 0.0 if self.unobserved or self.partition.quick else -(self.partition.known or 0.0)

    def reading(self, terms: Terms, about_q: Message, remark: Message, all_rows: Terms | None) -> Reading:
        own, partition = self.own, self.partition
        self.bounded_by(sum(terms))
        log_total = self._own_total()
        log_z = partition.known
        evidence, names, error = Evidence.of(log_total, *terms), (say("log p(v)"), say("ELBO")), own.error
        if self.unobserved:
            about_q = joined(about_q, say("Nothing is clamped."))
            names = LOG_Z, say("bound")
        elif log_z is None:
            names = LOG_SUM, say("bound")
        else:
            evidence = evidence.shifted(-log_z)
            if partition.error is not None:
                error = float(np.hypot(partition.error, own.error or 0.0))
        open_sums = [(partition, LOG_Z)] + [(own, LOG_SUM)] * (not self.unobserved)
        open_sums = [(total, name) for total, name in open_sums if not total.exact or total.known is None]
        # There is room for one account, so a doubtful estimate goes first.
        open_sums.sort(key=lambda each: bool(each[0].estimate and each[0].estimate.trusted))
        accounts = [total.account(name) for total, name in open_sums[:1]]
        total = None if all_rows is None or not partition.exact else self.total(all_rows, wait=False)
        remark = joined(remark if own.exact else SILENCE, *accounts)
        return Reading(evidence, about_q, remark, total, names, error, kl_estimated=own.estimate is not None)

    def problems(self, reading: Reading) -> tuple[Problem, ...]:
        return tuple(self._doubts())
