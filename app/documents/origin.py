"""Where a document comes from, and reading it for the window, which can ask about what is unclear."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from ...engine.base.messages import InputError, Message, joined
from ...engine.catalogue import family_of
from ...engine.importing.choices import ROLE_CHOICES, Choices, Unclear
from ...engine.importing.loading import open_source
from ...engine.model.document import Document


@dataclass(frozen=True)
class Opened:
    origin: "Origin"
    """With any choice that the data settled."""
    document: Document
    native: bool
    data_unread: bool
    """The model opened and its data did not, so the preview is to show why."""
    notes: Message


@dataclass(frozen=True)
class Origin:
    path: Path
    data: Path | None = None
    choices: Choices = field(default_factory=Choices)

    def read(self) -> Opened | Unclear:
        unread = False
        try:
            try:
                found, choices = open_source(self.path, self.data, self.choices)
            except InputError:
                if self.data is None:
                    raise
                alone = replace(self.choices, held_out=None, **dict.fromkeys(ROLE_CHOICES.values()))
                (found, _), choices, unread = open_source(self.path, None, alone), self.choices, True
        except Unclear as unclear:
            return unclear
        document = family_of(found.document).placed(found.document)
        return Opened(
            replace(self, choices=choices),
            document,
            found.native,
            unread,
            joined(*found.notes),
        )
