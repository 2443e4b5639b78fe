"""What a user can say about how to read a file, and the error that asks them to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from ..base.fields import Field
from ..base.messages import InputError, Message, say


def _choice(about: str, *answers: str) -> Any:
    return field(default=None, metadata={"about": about, "answers": answers})


@dataclass(frozen=True)
class Choices:
    """None leaves it to the reader. These are also the command line's flags, and the keywords of `load`."""

    columns: tuple[str | int, ...] | None = _choice("the value columns, by name or number, with commas between")
    sequence: str | int | None = _choice("the column that says which sequence a row belongs to, or none")
    held_out: float | None = _choice("the share of the data that learning only scores, such as 0.2")
    layout: str | None = _choice("a table, or a sequence to a line", "table", "words", "characters")
    header: str | None = _choice("whether a row names the columns", "yes", "no")
    decimal: str | None = _choice("the decimal mark", "point", "comma")
    blank_rows: str | None = _choice("what a blank row in a table means", "skip", "missing", "split")
    sheet: str | None = _choice("the sheet of a workbook")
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
        if (columns := chosen.get("columns")) is not None:
            chosen["columns"] = (
                tuple(columns) if isinstance(columns, Sequence) and type(columns) is not str else (columns,)
            )
        if "held_out" in chosen and not 0 <= root["held_out"].number() < 1:
            raise root["held_out"].expected(say("a share from 0 to below 1, such as 0.2"))
        return cls(**chosen)


class Unclear(InputError):
    """The file can be read in more than one way. `choice` is the field of `Choices` that settles it."""

    def __init__(self, cause: Message, choice: str, answers: Mapping[str, Message]) -> None:
        super().__init__(cause)
        self.choice, self.answers = choice, answers

    def __str__(self) -> str:
        keywords = " or ".join(f"{self.choice}={answer!r}" for answer in self.answers)
        return f"{self.message} Pass {keywords}."


class Assumed(Unclear, UserWarning):
    """The file was read in the usual way, and the `answers` are other ways that could have been meant."""
