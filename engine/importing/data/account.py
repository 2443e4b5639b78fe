"""What a reading has decided so far, so that a preview can show the table beside what is wrong with it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from ...base.messages import Message
from ...catalogue import family_of
from ...data.table import Role
from ...model.document import Document
from ..choices import Choices
from .needs import Needs

if TYPE_CHECKING:
    from .sheet import Sheet


@dataclass(eq=False)
class Account:
    target: Document | None
    choices: Choices
    sorts_units: bool = False
    """Whether the model is from a tool whose samples have the units in sorted order."""
    layout: str = ""
    """Empty if there is no choice of it."""
    sheet: "Sheet | None" = None
    roles: dict[Role, list[int]] = field(default_factory=dict)
    """The sheet's columns that have each role. The others are carried along."""
    notes: list[Message] = field(default_factory=list)
    blank_rows: int = 0
    opening: list[str] = field(default_factory=list)
    """The first lines of a text."""

    @cached_property
    def needs(self) -> Needs:
        return Needs.of(self.target)

    @property
    def in_order(self) -> bool:
        """Whether it matters where a sequence breaks."""
        return self.target is None or family_of(self.target).ordered

    def role_of(self, column: int) -> Role:
        return next((role for role, columns in self.roles.items() if column in columns), "carried")
