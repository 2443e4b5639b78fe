"""What a user can do to a run of any family while it is under way."""

from dataclasses import dataclass

from ..model.document import Cell


@dataclass(frozen=True)
class SetQ:
    """Moves the selected row's Q by hand.

    A coordinate is a unit, a trellis cell (step × states + state), or one of a Gaussian's five numbers.
    """

    coordinates: tuple[int, ...]
    values: tuple[float, ...]

    def after(self, earlier: "SetQ | None") -> "SetQ":
        """One move that does what the two would."""
        both = dict(zip(earlier.coordinates, earlier.values, strict=True)) if earlier else {}
        both |= dict(zip(self.coordinates, self.values, strict=True))
        return SetQ(tuple(both), tuple(both.values()))


@dataclass(frozen=True)
class ExtraEStep:
    """Improves EM's Q once more, under the same parameters."""


@dataclass(frozen=True)
class NextMStep:
    """Has EM's next M-step move one parameter alone or, with None, all of them."""

    only: Cell | None = None


@dataclass(frozen=True)
class Halt:
    """Drops the rest of a step after this part. A timeline adds it when the user steps in part-way."""

    part: int
