"""What a user can do to a run of any family while it is under way."""

from collections.abc import Container
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Self

from ..base.fields import Field
from ..base.messages import say
from ..model.document import Cell, Document


def read_cell(field: Field) -> Cell:
    table, row, column = field.items(3)
    return Cell(table.text(), row.whole(1, 2**31) - 1, column.whole(1, 2**31) - 1)


def write_cell(cell: Cell) -> list[Any]:
    return [cell.table, cell.row + 1, cell.column + 1]


class Coordinates(NamedTuple):
    """Of a Q that can be moved by hand."""

    movable: Container[int]
    probabilities: bool = True

    def read(self, field: Field) -> int:
        if (coordinate := field.whole(1) - 1) not in self.movable:
            raise field.error(say("This Q has no coordinate {n} that can move.", n=coordinate + 1))
        return coordinate


class Intervention:
    kind: ClassVar[str]
    """Its name in a lesson's file."""
    keys: ClassVar[tuple[str, ...]] = ()
    """Its own, in that file."""

    @classmethod
    def read(cls, field: Field, document: Document, coordinates: Coordinates) -> Self:
        """Checks it against its document, since a run trusts it."""
        return cls()

    def write(self) -> dict[str, Any]:
        return {}

    def edited(self, document: Document) -> Document:
        """Some change the model itself, which the document then keeps."""
        return document


@dataclass(frozen=True)
class SetQ(Intervention):
    """Moves the selected row's Q by hand.

    A coordinate is a unit, a trellis cell (step × states + state), or one of a Gaussian's five numbers.
    """

    coordinates: tuple[int, ...]
    values: tuple[float, ...]

    kind = "q"
    keys = ("coordinates", "values")

    @classmethod
    def read(cls, field: Field, document: Document, coordinates: Coordinates) -> Self:
        moved = tuple(map(coordinates.read, field["coordinates"].items()))
        values = field["values"].numbers(len(moved))
        if not moved or (coordinates.probabilities and ((values < 0) | (values > 1)).any()):
            raise field["values"].expected(say("probabilities"))
        return cls(moved, tuple(values.tolist()))

    def write(self) -> dict[str, Any]:
        return {"coordinates": [each + 1 for each in self.coordinates], "values": self.values}

    def after(self, earlier: "SetQ | None") -> "SetQ":
        """One move that does what the two would."""
        both = dict(zip(earlier.coordinates, earlier.values, strict=True)) if earlier else {}
        both |= dict(zip(self.coordinates, self.values, strict=True))
        return SetQ(tuple(both), tuple(both.values()))


@dataclass(frozen=True)
class ExtraEStep(Intervention):
    """Improves EM's Q once more, under the same parameters."""

    kind = "e-step"


@dataclass(frozen=True)
class NextMStep(Intervention):
    """Has EM's next M-step move one parameter alone or, with None, all of them."""

    only: Cell | None = None

    kind = "m-step"
    keys = ("parameter",)

    @classmethod
    def read(cls, field: Field, document: Document, coordinates: Coordinates) -> Self:
        return cls(read_cell(field["parameter"]) if "parameter" in field else None)

    def write(self) -> dict[str, Any]:
        return {"parameter": write_cell(self.only)} if self.only else {}


@dataclass(frozen=True)
class Halt:
    """Drops the rest of a step after this part. A timeline adds it when the user steps in part-way."""

    part: int
