"""What a user can do to a run on a Boltzmann machine while it is under way."""

from dataclasses import dataclass
from typing import Any, Self

from ...base.fields import Field
from ...base.messages import InputError
from ...model.document import Document
from ...runs.interventions import Coordinates, Intervention
from ..model.edits import set_temperature


@dataclass(frozen=True)
class SetTemperature(Intervention):
    """Changes the model's temperature in mid-run. The chains, or Q, go on from where they are."""

    temperature: float

    kind = "temperature"
    keys = ("value",)

    @classmethod
    def read(cls, field: Field, document: Document, coordinates: Coordinates) -> Self:
        value = field["value"].number()
        try:
            return cls(set_temperature(document, value).model.temperature)
        except InputError as error:
            raise field["value"].error(error.message) from None

    def write(self) -> dict[str, Any]:
        return {"value": self.temperature}

    def edited(self, document: Document) -> Document:
        return set_temperature(document, self.temperature)


@dataclass(frozen=True)
class SetUnit(Intervention):
    """Puts a free unit of the selected row on or off in mid-run: in every chain, or in Q."""

    unit: int
    on: bool

    kind = "unit"
    keys = ("unit", "on")

    @classmethod
    def read(cls, field: Field, document: Document, coordinates: Coordinates) -> Self:
        return cls(coordinates.read(field["unit"]), field["on"].flag())

    def write(self) -> dict[str, Any]:
        return {"unit": self.unit + 1, "on": self.on}
