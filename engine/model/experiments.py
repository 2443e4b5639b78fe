"""What a family gives the experiments, and the fitting of a new model."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

import numpy as np

from ..base.arrays import Bools, Floats
from ..base.messages import Message
from ..runs.fit import Fit
from .document import D, Document, M
from .settings import Setting


@dataclass(frozen=True)
class Restarts(Generic[M, D]):
    fresh_start: Callable[[Document[M, D], np.random.Generator, int, bool], Document[M, D]]
    """Also takes the restart's number, and whether missing arrows stay missing."""
    fitted: Callable[[Document[M, D], int], Fit]
    activity: Callable[[Document[M, D]], Floats]
    """As `Fit.activity`."""
    lined_up: Callable[[Fit, Fit, Document[M, D]], Fit]
    """A fit with its hidden nodes in the order of another's, given the document that both began from."""
    lacks_arrows: Callable[[M], bool] = lambda _: False
    arrows_look_chosen: Callable[[M], bool] = lambda _: True
    """Whether missing arrows seem to be the user's design, rather than numbers that EM has squeezed to 0."""


@dataclass(frozen=True)
class Sweep(Generic[M, D]):
    """Over the number of states. Its fits are lined up as the family's restarts are."""

    scored: Callable[[Document[M, D], int], Fit]
    """The best fit with so many states, with its BIC and its held-out score."""
    held_back: Callable[[Document[M, D]], tuple[Bools, Message] | None]
    """Which observations the held-out score is of, and that in words, if the document holds none out."""
    fewest: Callable[[Document[M, D]], int]
    """States that the known ones call for."""


@dataclass(frozen=True)
class Starter:
    """Fits a new model to a document that only holds data."""

    title: Message
    count: Setting
    """Of states, or of hidden units."""
    rank: Callable[[Document], int | None]
    """The lowest is proposed first. None if the data does not suit."""
    fitted: Callable[[Document, str, int, float], Document]
    """Also takes the kind of emission, the count, and the share to hold out."""
    kinds: Callable[[Document], dict[str, Message]] = lambda _: {}
    """The emissions that can produce the data, the likeliest first."""
