"""What is known exactly about each row's posterior, and how a Q measures up to it."""

from functools import cached_property

import numpy as np

from ..arrays import Floats, weighted_log
from ..document import Problem
from ..messages import SILENCE, Message, joined, say
from ..runs.evidence import Evidence
from ..runs.frame import Reading
from ..runs.progress import pulse, spans
from ..runs.result import Outcome
from . import kernels
from .enumeration import MOST_SUMMED_UNITS, Clamped, configurations
from .model import FREE, Boltzmann, BoltzmannDocument
from .pictures import Bars, Comparison

MOST_LISTED_UNITS = 12
MOST_BARS = 16


def fields_of(model: Boltzmann, values: Floats) -> Floats:
    fields, bias = np.empty_like(values), model.bias.copy()
    for span in spans(len(values), work_per_call(model)):
        kernels.fill_fields(bias, model.neighbours, values[span], fields[span])
    return fields


def work_per_call(model: Boltzmann) -> int:
    """Sweeps of one row that take about 10 ms."""
    return max(1, (1 << 23) // (2 * len(model.links) + 16 * len(model.names)))


def log_weights(model: Boltzmann, values: Floats) -> Floats:
    """For each row of values or, since no unit meets itself, of means under a factorised Q."""
    return model.offset + ((fields_of(model, values) + model.bias) * values).sum(axis=1) / 2


def factorised_terms(model: Boltzmann, on: Floats) -> tuple[float, float]:
    """The expected log weight and the entropy, summed over rows."""
    return float(log_weights(model, model.means(on)).sum()), -weighted_log(on, on) - weighted_log(1 - on, 1 - on)


class Posteriors:
    def __init__(self, document: BoltzmannDocument) -> None:
        self.document, self.model = document, document.model
        self.clamps = document.data.clamps(self.model)
        self._machines: dict[bytes, Clamped] = {}
        self.selected = self.row(document.selected)
        self.free = self.selected.free
        self.unobserved = len(self.free) == len(self.model.names)

    def _machine(self, clamps: np.ndarray) -> Clamped:
        return self._machines.setdefault(clamps.tobytes(), Clamped(self.model, clamps))

    def row(self, index: int) -> Clamped:
        return self._machine(self.clamps[index])

    @cached_property
    def log_partition(self) -> float | None:
        whole = self._machine(np.full(len(self.model.names), FREE, np.int8))
        return whole.sums.log_total if whole.summable else None

    @cached_property
    def _log_total(self) -> float | None:
        """Σ over rows of log Z + log p(v)."""
        if (self.clamps == FREE).sum(axis=1).max() > MOST_SUMMED_UNITS:
            return None
        total = 0.0
        for index in range(len(self.clamps)):
            pulse(index / len(self.clamps))
            total += self.row(index).sums.log_total
        return total

    def total(self, log_weight: float, entropy: float) -> Evidence:
        """From a Q's expected log weight and entropy, summed over all rows. KL is found without Z."""
        shift = None if self.log_partition is None else -len(self.clamps) * self.log_partition
        evidence = Evidence.of(self._log_total, log_weight, entropy).shifted(shift)
        return (
            Evidence(0.0, evidence.expected_log_joint, entropy, evidence.kl)
            if (self.clamps == FREE).all()
            else evidence
        )

    def shown(self, log_weight: float, entropy: float) -> Evidence:
        """For the selected row. Z is left in where it is unknown, or is itself the thing to bound."""
        evidence = Evidence.of(self.selected.sums.log_total if self.selected.summable else None, log_weight, entropy)
        return evidence if self.unobserved or self.log_partition is None else evidence.shifted(-self.log_partition)

    def reading(self, evidence: Evidence, about_q: Message, remark: Message, total: Evidence | None) -> Reading:
        if not self.selected.summable:
            remark = say(
                "The gap is not available: it needs a sum over {n} free units, and the limit is {most}.",
                n=len(self.free),
                most=MOST_SUMMED_UNITS,
            )
        if self.unobserved:
            about = joined(about_q, say("With nothing clamped, log p(v) is 0, so the bound is on log Z."))
            return Reading(evidence, about, remark, total, (say("log Z"), say("bound")))
        if self.log_partition is None:
            about = joined(about_q, say("Z is too large a sum, but the gap does not depend on it."))
            return Reading(evidence, about, remark, total, (say("log Z·p(v)"), say("bound")))
        return Reading(evidence, about_q, remark, total)

    def outcome(self, evidence: Evidence, on: Floats) -> Outcome:
        def problems() -> list[Problem]:
            message = say(
                "log Z is not available: it needs a sum over {n} units, and the limit is {most}.",
                n=len(self.model.names),
                most=MOST_SUMMED_UNITS,
            )
            return [Problem("warning", message)] if self.log_partition is None else []

        return Outcome(
            self.document, lambda: evidence, lambda: on, {"log_partition": lambda: self.log_partition}, problems
        )

    # Pictures of the selected row

    @property
    def listable(self) -> bool:
        return 0 < len(self.free) <= MOST_LISTED_UNITS

    @cached_property
    def bits(self) -> Floats:
        return configurations(len(self.free))

    @cached_property
    def exact_shares(self) -> Floats:
        return np.exp(self.selected.log_weights - self.selected.sums.log_total)

    def label(self, configuration: int) -> str:
        digits = format(configuration, f"0{len(self.free)}b")
        return digits if self.model.values == "binary" else digits.replace("0", "−").replace("1", "+")

    def product_shares(self, on: Floats) -> Floats | None:
        """Each configuration's probability under a factorised Q."""
        return np.where(self.bits, on[self.free], 1 - on[self.free]).prod(axis=1) if self.listable else None

    def comparison(
        self,
        q_name: Message,
        on: Floats | None,
        shares: Floats | None,
        unit: int | None = None,
        current: int | None = None,
    ) -> Comparison:
        names = tuple(self.model.names[free] for free in self.free)
        exact = self.selected.sums.on[self.free] if self.selected.summable else None
        position = None if unit is None else int(np.searchsorted(self.free, unit))
        units = Bars(say("p(on | v)"), names, exact, None if on is None else on[self.free], position)
        if not self.listable:
            return Comparison(q_name, units, None)
        listed, note = np.arange(len(self.exact_shares)), SILENCE
        if len(listed) > MOST_BARS:
            note = say("the {n} most probable of {count}", n=MOST_BARS, count=len(listed))
            listed = np.argsort(-self.exact_shares, kind="stable")[:MOST_BARS]
        order = say("in the order {units}", units=" ".join(names))
        bars = Bars(
            say("p(h | v)"),
            tuple(map(self.label, listed.tolist())),
            self.exact_shares[listed],
            None if shares is None else shares[listed],
            next(iter(np.flatnonzero(listed == current).tolist()), None),
            joined(note, order, separator=", "),
        )
        return Comparison(q_name, units, bars)
