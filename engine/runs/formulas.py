"""Pieces from which algorithms build formulas."""

from collections.abc import Iterable

from ..base.messages import from_log, number
from ..model.document import Cell
from .frame import Formula, Term

TIMES, PLUS, EQUALS = " × ", " + ", " = "
MOST_TERMS = 4


def figure(value: float, *, node: int | None = None, cell: Cell | None = None) -> Term:
    return Term(number(value), node=node, cell=cell)


def log_figure(log_value: float, *, node: int | None = None, cell: Cell | None = None) -> Term:
    return Term(from_log(float(log_value)), node=node, cell=cell)


def answer(text: str) -> Term:
    return Term(text, "result")


def indexed(symbol: str, index: int) -> Formula:
    return (symbol, Term(str(index), "sub"))


def separated(parts: Iterable[Formula], separator: str) -> Formula:
    return tuple(piece for index, part in enumerate(parts) for piece in ((separator, *part) if index else part))


def cells_of(formulas: Iterable[Formula]) -> frozenset[Cell]:
    return frozenset(term.cell for formula in formulas for term in formula if isinstance(term, Term) and term.cell)
