"""log p(v) and the ELBO as functions of one parameter, with Q and every other parameter held."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..base.messages import Message

_GOLDEN = (math.sqrt(5) - 1) / 2
SECTIONS = 48


@dataclass(frozen=True, eq=False)
class Profile:
    name: Message
    value: float
    limits: tuple[float, float]
    reach: float
    """A change that is large for this parameter."""
    model_at: Callable[[float], Any]
    log_evidence: Callable[[float], float]
    elbo: Callable[[float], float]
    """Has one peak. Both are −∞ where the value is not allowed."""
    locked: bool = False

    def _edge(self, direction: int) -> float:
        """A value past the peak on one side, or the limit."""
        limit, step, height = self.limits[direction > 0], self.reach, self.elbo(self.value)
        while (limit - (at := self.value + direction * step)) * direction > 0:
            if (there := self.elbo(at)) <= height:
                return at
            step, height = 2 * step, there
        return limit

    @cached_property
    def peak(self) -> float:
        """Where an M-step on this parameter alone takes it, by golden-section search."""
        ends = low, high = self._edge(-1), self._edge(1)
        left, right = high - _GOLDEN * (high - low), low + _GOLDEN * (high - low)
        at_left, at_right = self.elbo(left), self.elbo(right)
        for _ in range(SECTIONS):
            # Where both are −∞, the allowed values lie on the side of the present one.
            if at_left > at_right or (at_left == at_right and self.value < right):
                high, right, at_right = right, left, at_left
                at_left = self.elbo(left := high - _GOLDEN * (high - low))
            else:
                low, left, at_left = left, right, at_right
                at_right = self.elbo(right := low + _GOLDEN * (high - low))
        best, now = max((*ends, left), key=self.elbo), self.elbo(self.value)
        gains = self.elbo(best) > now and not math.isclose(self.elbo(best), now, rel_tol=1e-14)
        return best if gains else self.value
