"""Small steps alone are not convergence: they are also how a run begins to leave a saddle."""

from ..base.messages import Message, joined, say
from ..model.document import Problem

MOVE_Q = say("Move Q by hand, or start it elsewhere.")
NOTICEABLE_GAIN = 0.1
ROUNDING = 1e-14
"""A smaller change in a probability or in log odds shows no trend."""
NUDGE = 0.01
"""In log odds: too little to leave a maximum."""
LEAST_ESCAPE = 1e-3


def dying_away(change: float, following: float) -> bool:
    """Of the sizes of two steps in a row."""
    return following <= max(change, ROUNDING)


def on_saddle(bound: float, nudged: float, advice: Message) -> list[Problem]:
    """`nudged` is the ELBO that a run reaches from near the place where it stopped, at `bound`."""
    if not nudged > bound + max(LEAST_ESCAPE, 1e-9 * abs(bound)):
        return []
    message = say(
        "The run has stopped on a saddle, not at a maximum: after a nudge it climbs at least {gain:.2g} nats higher.",
        gain=nudged - bound,
    )
    return [Problem("warning", joined(message, advice), kind="saddle")]
