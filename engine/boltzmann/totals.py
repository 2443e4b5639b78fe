"""The log of one row's sum of weights: exact where it can be, estimated where not, and slow work put off."""

from ..arrays import Ints
from ..document import Problem
from ..messages import Message, say
from . import annealing
from .annealing import Estimate
from .clamped import Clamped
from .model import Boltzmann

QUICK_SECONDS = 0.03


class LogTotal:
    """With nothing clamped, this is log Z. `refine` may run on another thread: it only ever swaps in a whole answer."""

    def __init__(self, model: Boltzmann, clamps: Ints, seed: int, *, marginals: bool = False) -> None:
        self.clamped, self._seed, self._marginals = Clamped(model, clamps), seed, marginals
        self.exact = self.clamped.summable
        self.quick = self.exact and self.clamped.seconds <= QUICK_SECONDS
        self.estimate: Estimate | None = None
        self._summed: float | None = None

    @property
    def known(self) -> float | None:
        """The best value that needs no waiting."""
        if self.quick:
            self.refine()
        return self.estimate.value if self.estimate else self._summed

    @property
    def error(self) -> float | None:
        return self.estimate.error if self.estimate else None

    def refine(self) -> bool:
        if self.exact:
            if self._summed is not None:
                return False
            self._summed = float((self.clamped.sums if self._marginals else self.clamped).log_totals[0])
            return True
        model = self.clamped.model
        if temperatures := annealing.next_round(model, self.estimate):
            self.estimate = annealing.estimate(model, self.clamped.clamps, temperatures, self._seed)
        return temperatures is not None

    def final(self) -> float:
        while self.refine():
            pass
        assert self.known is not None
        return self.known

    def account(self, name: Message) -> Message:
        """Of a value that is estimated, or not known yet."""
        if self.estimate:
            return self.estimate.account(name)
        if not self.exact:
            return say("{name} is too large a sum, and is being estimated.", name=name)
        return say("{name} is being summed.", name=name)

    def problems(self, name: Message) -> list[Problem]:
        """An estimate that is still doubtful after its last round."""
        estimate = self.estimate
        if not estimate or estimate.trusted or annealing.next_round(self.clamped.model, estimate):
            return []
        return [Problem("warning", self.account(name))]
