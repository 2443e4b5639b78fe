"""Interventions in a lesson's file. Each is checked against its document, since a run trusts them."""

from typing import Any

from ..base.fields import Field
from ..base.messages import InputError, say
from ..boltzmann.algorithms.settings import SetTemperature, SetUnit
from ..boltzmann.model.edits import set_temperature
from ..catalogue import entry_for, family_of
from ..model.document import Cell, Document
from ..runs.interventions import ExtraEStep, NextMStep, SetQ

KINDS = {"q": SetQ, "e-step": ExtraEStep, "m-step": NextMStep, "temperature": SetTemperature, "unit": SetUnit}


def read_cell(field: Field) -> Cell:
    table, row, column = field.items(3)
    return Cell(table.text(), row.whole(1, 2**31) - 1, column.whole(1, 2**31) - 1)


def write_cell(cell: Cell) -> list[Any]:
    return [cell.table, cell.row + 1, cell.column + 1]


def _coordinate(field: Field, document: Document) -> int:
    if (coordinate := field.whole(1) - 1) not in family_of(document).coordinates(document):
        raise field.error(say("This Q has no coordinate {n} that can move.", n=coordinate + 1))
    return coordinate


def _read_q(field: Field, document: Document) -> SetQ:
    coordinates = tuple(_coordinate(each, document) for each in field["coordinates"].items())
    values = field["values"].numbers(len(coordinates))
    if not coordinates or (document.model.family != "continuous" and ((values < 0) | (values > 1)).any()):
        raise field["values"].expected(say("probabilities"))
    return SetQ(coordinates, tuple(values.tolist()))


def _read_temperature(field: Field, document: Document) -> SetTemperature:
    value = field.number()
    try:
        return SetTemperature(set_temperature(document, value).model.temperature)
    except InputError as error:
        raise field.error(error.message) from None


def read_intervention(field: Field, document: Document) -> tuple[int, Any]:
    field.keys(("at", "kind", "coordinates", "values", "parameter", "value", "unit", "on"))
    kind = field["kind"].choice([name for name, each in KINDS.items() if each in entry_for(document).interventions])
    readers = {
        "q": lambda: _read_q(field, document),
        "e-step": ExtraEStep,
        "m-step": lambda: NextMStep(read_cell(field["parameter"]) if "parameter" in field else None),
        "temperature": lambda: _read_temperature(field["value"], document),
        "unit": lambda: SetUnit(_coordinate(field["unit"], document), field["on"].flag()),
    }
    return field["at"].whole(0, 2**53), readers[kind]()


def write_intervention(cursor: int, intervention: Any) -> dict[str, Any]:
    found: dict[str, Any] = {
        "at": cursor,
        "kind": next(name for name, each in KINDS.items() if type(intervention) is each),
    }
    match intervention:
        case SetQ(coordinates, values):
            found |= {"coordinates": [each + 1 for each in coordinates], "values": values}
        case NextMStep(only) if only:
            found["parameter"] = write_cell(only)
        case SetTemperature(temperature):
            found["value"] = temperature
        case SetUnit(unit, on):
            found |= {"unit": unit + 1, "on": on}
    return found
