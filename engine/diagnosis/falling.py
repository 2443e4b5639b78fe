"""A score that falls along a training loop's checkpoints, in any family."""

from typing import NamedTuple

import numpy as np

from ..base.messages import SILENCE, Message, joined, say
from ..model.document import Document, Problem
from ..runs.frame import Reading

LEAST_FALL, LEAST_FALL_PER_NUMBER = 1.0, 0.01


class Level(NamedTuple):
    """How well one checkpoint explains one part of the data."""

    name: Message
    total: float
    """log p(v), or the ELBO where that is not known. NaN if neither is, or nothing is observed."""
    error: float
    observations: int
    numbers: int

    @classmethod
    def of(cls, reading: Reading, document: Document) -> "Level":
        evidence, values = reading.evidence, document.data.values
        name, total = reading.names[0], evidence.log_evidence if evidence else None
        if evidence and total is None:
            name, total = reading.names[1], evidence.elbo
        if total is None or reading.names[0] != say("log p(v)"):
            total = np.nan
        return cls(name, total, reading.error or 0.0, len(values), values.size)


def _fall(levels: dict[int, Level], data: Message) -> Message:
    """From the best to the last, if that is more than noise and the estimates' bands."""
    last = max(levels)
    now = levels[last]
    floors = {number: level.total - level.error for number, level in levels.items() if level.name == now.name}
    peak = max(floors, key=floors.__getitem__)
    if not now.total + now.error < floors[peak] - max(LEAST_FALL, LEAST_FALL_PER_NUMBER * now.numbers):
        return SILENCE
    return say(
        "{name} of {data} has fallen from {about}{best:,.2f} per observation, at checkpoint {peak}, "
        "to {now:,.2f} at checkpoint {last}.",
        name=now.name,
        data=data,
        about=say("an estimated ") if now.error else SILENCE,
        best=levels[peak].total / now.observations,
        peak=peak,
        now=now.total / now.observations,
        last=last,
    )


def falling(scores: dict[int, tuple[Level, ...]]) -> list[Problem]:
    """`scores` has the training level, and then any held-out one, for each checkpoint's number."""
    if fall := _fall({number: levels[0] for number, levels in scores.items()}, say("the training data")):
        cause = say("Too high a learning rate is the usual cause.")
        return [Problem("warning", joined(fall, cause), kind="diverged")]
    held_out = {number: levels[1] for number, levels in scores.items() if len(levels) > 1}
    if held_out and (fall := _fall(held_out, say("the held-out data"))):
        return [Problem("warning", fall, kind="held-out-falling")]
    return []
