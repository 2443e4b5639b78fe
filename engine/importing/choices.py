"""What a user can say about how to read a file, and the error that asks them to."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from ..base.fields import Field
from ..base.messages import InputError, Message, say
from ..data.table import Role

Wanted = tuple[str | int, ...]
"""Columns, by name or by number from 1."""
RESTARTS = "restarts"
"""As the sequence: a new one begins wherever the time goes back."""
ROLE_CHOICES: dict[Role, str] = {
    "observed": "columns",
    "sequence": "sequence",
    "time": "time",
    "label": "label",
    "covariate": "covariates",
}


def _listed(given: Any) -> tuple[Any, ...]:
    return tuple(given) if isinstance(given, Iterable) and not isinstance(given, str) else (given,)


def _choice(about: str, *answers: str) -> Any:
    return field(default=None, metadata={"about": about, "answers": answers})


@dataclass(frozen=True)
class Choices:
    """None leaves it to the reader. These are also the command line's flags, and the keywords of `load`."""

    columns: tuple[str | int, ...] | None = _choice("the value columns, by name or number, with commas between")
    sequence: tuple[str | int, ...] | None = _choice(
        "the columns that say which sequence a row belongs to; or restarts, or none"
    )
    time: tuple[str | int, ...] | None = _choice("the columns that say when a row was observed, or none")
    label: tuple[str | int, ...] | None = _choice("the column of known states, which may have blanks")
    covariates: tuple[str | int, ...] | None = _choice("the columns to keep as covariates")
    missing: str | None = _choice("codes for a missing value, such as -99.99, with spaces between; or none")
    threshold: str | None = _choice("the grey level above which a pixel is on, or none")
    held_out: float | None = _choice("the share of the data that learning only scores, such as 0.2")
    layout: str | None = _choice("a table, or a sequence to a line", "table", "words", "characters")
    header: str | None = _choice("whether a row names the columns", "yes", "no")
    decimal: str | None = _choice("the decimal mark", "point", "comma")
    blank_rows: str | None = _choice("what a blank row in a table means", "skip", "missing", "split")
    integers: str | None = _choice("what whole numbers in an array of symbols are", "positions", "symbols")
    order: str | None = _choice("the order of the units in an array's columns", "model", "sorted")
    sheet: str | None = _choice("the sheet of a workbook, or the variable of a MATLAB file")
    encoding: str | None = _choice("the encoding of text, such as gbk")
    covariance: str | None = _choice("what a square array of covariances holds", "diag", "tied")
    visible: str | None = _choice("the key of an RBM's visible biases")
    weights: str | None = _choice("which way round an RBM's square weights are", "HxV", "VxH")
    entry: str | None = _choice("which model to open, of a checkpoint that holds several")

    @classmethod
    def of(cls, given: Mapping[str, Any]) -> "Choices":
        """From keywords or flags."""
        offered = {each.name: each.metadata["answers"] for each in fields(cls)}
        root, chosen = Field(dict(given)), {key: value for key, value in given.items() if value is not None}
        root.keys(offered)
        if isinstance(chosen.get("header"), bool):
            chosen["header"] = "yes" if chosen["header"] else "no"
        for key, value in chosen.items():
            if offered[key]:
                Field(value, key).choice(offered[key])
        for key in chosen.keys() & ROLE_CHOICES.values():
            chosen[key] = _listed(chosen[key])
        for key in chosen.keys() & {"missing", "threshold"}:
            chosen[key] = " ".join(map(str, _listed(chosen[key])))
        if "held_out" in chosen and not 0 <= root["held_out"].number() < 1:
            raise root["held_out"].expected(say("a share from 0 to below 1, such as 0.2"))
        return cls(**chosen)

    def wanted(self, role: Role) -> Wanted | None:
        """Empty if the user has said that no column has the role."""
        given: Wanted | None = vars(self)[ROLE_CHOICES[role]]
        nothing = given == ("none",) or (role == "sequence" and given == (RESTARTS,))
        return () if nothing and role != "observed" else given

    @property
    def names_columns(self) -> bool:
        return any(self.wanted(role) for role in ROLE_CHOICES)


class Unclear(InputError):
    """The file can be read in more than one way. `choice` is the field of `Choices` that settles it."""

    def __init__(self, cause: Message, choice: str, answers: Mapping[str, Message]) -> None:
        super().__init__(cause)
        self.choice, self.answers = choice, answers

    def __str__(self) -> str:
        keywords = " or ".join(f"{self.choice}={answer!r}" for answer in self.answers)
        return f"{self.message} Pass {keywords}."


class ReadingNote(UserWarning):
    """Something that was left out of a file, or noticed in it."""
