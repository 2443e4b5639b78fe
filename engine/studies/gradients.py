"""Sampled gradients of the ELBO around the true one."""

from dataclasses import dataclass

from ..base.arrays import Floats
from ..base.messages import Message, say
from ..runs.frame import Frame
from ..runs.subject import Memo, Subjects, Unavailable

ESTIMATES = 200


@dataclass(frozen=True, eq=False)
class Cloud:
    name: Message
    gradients: Floats
    """Estimates × parameters, each made as a step would make it."""
    variance: float
    """Summed over the parameters, and itself an estimate."""
    used: Floats | None
    """The one that the next step takes, if this is the run's estimator."""


@dataclass(frozen=True, eq=False)
class Scatter:
    names: dict[int, Message]
    """Of the parameters that can move."""
    truth: Floats
    clouds: tuple[Cloud, ...]
    samples: int


@dataclass(frozen=True)
class SampleGradients:
    def answer(self, frame: Frame, subjects: Subjects, memo: Memo) -> Scatter:
        if subjects.gradients is None:
            raise Unavailable(say("This algorithm samples no gradients."))
        return subjects.gradients(ESTIMATES)
