"""When a state's scatter has collapsed, where EM then holds it, and which columns of the data are to blame."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from ...base.arrays import Bools, Floats, Ints
from ...base.messages import Message, listed, quoted, say
from ...base.progress import pulse
from ...model.document import Problem
from ..base import Values
from ..numeric import LEAST_VARIANCE

HELD = 1e-8
"""A collapsed variance is held at no more than this share of its column's, or along a slant, of the state's own."""
SINGULAR = 1e-12
"""Along a slant, a smaller share of the state's own variances is mostly rounding."""
STRAY = 1e-3
"""A state with this much of one observation away from its others is above the floor."""


def variances(matrices: Floats) -> Floats:
    return np.diagonal(matrices, axis1=-2, axis2=-1)


def units(floors: Floats) -> Floats:
    roots = np.sqrt(floors)  # a product of variances can overflow
    return roots[..., :, None] * roots[..., None, :]


def widths(matrices: Floats, floors: Floats) -> Floats:
    """The variances along each matrix's axes, narrowest first, as multiples of the floor."""
    with np.errstate(over="ignore"):
        scaled = matrices / units(floors)
    return np.linalg.eigvalsh(scaled.clip(-1e300, 1e300))


def named_columns(features: Sequence[str], chosen: Bools) -> Message:
    return listed([quoted(features[index]) for index in np.flatnonzero(chosen).tolist()])


def collapse_problems(causes: list[Message], collapsed: Ints, states: Sequence[str]) -> list[Problem]:
    """The `causes` lie in the data, and the `collapsed` states are flatter than they explain."""
    found = [Problem("warning", cause, kind="collapsed") for cause in causes]
    for state in collapsed.tolist():
        message = say(
            "The variance of {state} has collapsed: its observations have no spread in some direction. "
            "It is held at a floor, which flatters log p(v).",
            state=states[state],
        )
        found.append(Problem("warning", message, (state,), kind="collapsed"))
    return found


class Floors:
    """They go by the gaps between values, which no real cluster is narrower than, however far off the others lie."""

    def __init__(self, values: Values) -> None:
        self.values = values

    def _columns(self) -> list[Floats]:
        return [column[~np.isnan(column)] for column in self.values.T]

    @cached_property
    def constant(self) -> Bools:
        return np.array([len(column) > 0 and column.min() == column.max() for column in self._columns()])

    def constant_columns(self, features: Sequence[str]) -> list[Message]:
        if not self.constant.any():
            return []
        message = say(
            "The data is constant in {columns}, so every state's variance has collapsed there. "
            "It is held at a floor, which flatters log p(v). Leave out what is constant.",
            columns=named_columns(features, self.constant),
        )
        return [message]

    @cached_property
    def _coarse(self) -> Floats:
        """No lower than `_fine`, and found without sorting."""
        floors = np.full(self.values.shape[1], HELD)
        for index, column in enumerate(self._columns()):
            if self.constant[index]:
                floors[index] *= min(column[0] ** 2, 1.0) or 1.0
            elif len(column):
                floors[index] *= column.var()
        return np.maximum(floors, LEAST_VARIANCE)

    @cached_property
    def _fine(self) -> Floats:
        floors = self._coarse.copy()
        for index, column in enumerate(self._columns()):
            pulse()
            if len(gaps := np.diff(np.unique(column))):
                floors[index] = min(floors[index], STRAY * gaps.min() ** 2 / len(column))
        return np.maximum(floors, LEAST_VARIANCE)

    def under(self, scatter: Floats, means: Floats) -> tuple[Ints, Floats]:
        """For each state, the number of directions that have collapsed, and the variances to hold those at."""
        rounding, own = np.square(np.spacing(means)), variances(scatter)

        def flat(floors: Floats, share: float) -> Ints:
            return (widths(scatter, np.maximum(floors, share * own)) < 1).sum(axis=1)

        floors = np.maximum(self._coarse, rounding)
        if (counts := flat(floors, HELD)).any():
            floors = np.maximum(self._fine, rounding)
            # With gaps, collinear columns collapse only by degrees, so they are stopped before rounding sets in.
            foreseen = np.isnan(self.values).any() and self.collinear[1]
            counts = flat(floors, HELD if foreseen else SINGULAR)
        return counts, np.maximum(floors, HELD * own)

    @cached_property
    def collinear(self) -> tuple[Bools, int]:
        """The varying columns that follow from each other in all of the data, and in how many ways they do."""
        tied, varying = np.zeros(self.values.shape[1], bool), ~self.constant & ~np.isnan(self.values).all(axis=0)
        rows = self.values[:, varying]
        rows = rows[~np.isnan(rows).any(axis=1)]
        if not 1 < rows.shape[1] < len(rows) or not (spreads := rows.std(axis=0)).all():
            return tied, 0
        rows = (rows - rows.mean(axis=0)) / spreads
        sizes, axes = np.linalg.eigh(rows.T @ rows / len(rows))
        flat = axes[:, sizes < SINGULAR]
        tied[varying] = np.square(flat).sum(axis=1) > HELD
        return tied, flat.shape[1]
