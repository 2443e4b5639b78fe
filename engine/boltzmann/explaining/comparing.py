"""Bars that set a Q beside the selected row's posterior."""

from functools import cached_property

import numpy as np

from ...base.arrays import Bools, Floats, Ints
from ...base.messages import SILENCE, SUPERSCRIPTS, Message, joined, say
from ..inference.posteriors import Posteriors
from ..inference.sweeps import fields_and_log_weights
from ..model.machine import ON
from ..sums.machine import configurations
from .pictures import Bars, Comparison

MOST_LISTED_UNITS = 12
MOST_BARS = 16
MOST_UNIT_BARS = 64
LONGEST_LABEL = 16


def spread_out(units: Ints) -> Ints:
    """The units that get a bar and a trace: all, or an even selection."""
    return units[np.linspace(0, len(units) - 1, min(len(units), MOST_UNIT_BARS)).round().astype(np.int64)]


class Comparing:
    def __init__(self, posteriors: Posteriors) -> None:
        self.posteriors, self.model, self.free = posteriors, posteriors.model, posteriors.free
        self.listable = 0 < len(self.free) <= MOST_LISTED_UNITS
        self.shown = spread_out(self.free)

    @cached_property
    def order(self) -> Ints:
        """Of a listable posterior's configurations, the most probable first."""
        return np.argsort(-self.posteriors.own.clamped.log_weights.round(9), kind="stable")

    @cached_property
    def best(self) -> tuple[Bools, Floats]:
        """The most probable configurations of the free units, and their probabilities."""
        own = self.posteriors.own
        if self.listable:
            codes = self.order[:MOST_BARS]
            on, logs = configurations(len(self.free))[codes] > 0, own.clamped.log_weights[codes]
        else:
            on, logs = own.clamped.most_probable(MOST_BARS)
        return on, np.exp(logs - own.final())

    def label(self, on: Floats | Bools) -> str:
        return "".join(("01" if self.model.values == "binary" else "−+")[int(bit)] for bit in on)

    def units(self, on: Floats | None, unit: int | None, errors: Floats | None) -> Bars:
        exact, note = self.posteriors.exact_on, SILENCE
        if len(self.shown) < len(self.free):
            note = say("{n} of {count} free units", n=len(self.shown), count=len(self.free))
        return Bars(
            say("p(on | v)"),
            tuple(self.model.names[shown] for shown in self.shown),
            None if exact is None else exact[self.shown],
            None if on is None else on[self.shown],
            next(iter(np.flatnonzero(self.shown == unit).tolist()), None),
            note,
            errors,
        )

    def configurations(self, shares: Floats | None, current: Bools | None) -> Bars:
        """`shares` are Q's probabilities of the `best` configurations."""
        best, exact = self.best
        note, patterns = say("most probable first"), None
        if len(self.free) > LONGEST_LABEL:
            note = say("the most probable of 2{power}", power=str(len(self.free)).translate(SUPERSCRIPTS))
            labels = tuple(str(rank) for rank in range(1, len(best) + 1))
            patterns = np.tile(self.posteriors.clamps[self.posteriors.index] == ON, (len(best), 1))
            patterns[:, self.free] = best
        else:
            if len(best) < 1 << len(self.free):
                note = say("the {n} most probable of {count}", n=len(best), count=1 << len(self.free))
            order = say("units {units}", units=" ".join(self.model.names[free] for free in self.free))
            labels, note = tuple(map(self.label, best)), joined(note, order, separator=" · ")
        place = None if current is None else next(iter(np.flatnonzero((best == current).all(axis=1)).tolist()), None)
        title = say("p(v, h)") if len(self.free) == len(self.model.names) else say("p(h | v)")
        return Bars(title, labels, exact, shares, place, note, patterns=patterns)

    def comparison(
        self,
        q_name: Message,
        on: Floats | None,
        histogram: Floats | None = None,
        *,
        unit: int | None = None,
        current: Bools | None = None,
        errors: Floats | None = None,
    ) -> Comparison:
        """Q is `histogram`, over the configurations in counting order, or else the product of `on`."""
        bars = None
        if self.listable:
            shares = None if histogram is None else histogram[self.order[:MOST_BARS]]
            if histogram is None and on is not None:
                shares = np.where(self.best[0], on[self.free], 1 - on[self.free]).prod(axis=1)
            bars = self.configurations(shares, current)
        exact_on = self.posteriors.exact_on
        redrawn = self._redrawn(exact_on if on is None else on)
        return Comparison(q_name, self.units(on, unit, errors), bars, on, exact_on, redrawn)

    def _redrawn(self, on: Floats | None) -> Floats | None:
        model = self.model
        if on is None or not model.image or self.posteriors.unobserved:
            return None
        fields = fields_and_log_weights(model, model.means(on[None]))[0][0, : model.visible]
        return (1 + np.tanh((1 - model.low) * fields / 2)) / 2
