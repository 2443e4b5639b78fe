"""Two lists from which to pick the coordinates of a plane."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from ...engine.base.messages import Message
from ..common.controls import Choice, label, row
from ..common.words import text, tr
from ..drawing.theme import px


class CoordinatePicker(QWidget):
    def __init__(self, choose: Callable[[tuple[int, int]], object]) -> None:
        super().__init__()
        self._choose, self._pair = choose, (0, 1)
        self._names: Mapping[int, Message] = {}
        self.choices = Choice(tr("Across")), Choice(tr("Up"))
        for axis, choice in enumerate(self.choices):
            choice.setMaximumWidth(px(190))
            choice.chosen.connect(partial(self._chosen, axis))
        self.setLayout(row(label(tr("Across"), "muted"), self.choices[0], label(tr("Up"), "muted"), self.choices[1]))

    def offer(self, names: Mapping[int, Message], pair: tuple[int, int]) -> None:
        if (names, pair) != (self._names, self._pair):
            self._names, self._pair = names, pair
            for choice, current in zip(self.choices, pair, strict=True):
                choice.offer({str(key): text(name) for key, name in names.items()}, str(current))

    def _chosen(self, axis: int, key: str) -> None:
        """Choosing the other axis' coordinate swaps the two."""
        new, kept = int(key), self._pair[1 - axis]
        kept = self._pair[axis] if new == kept else kept
        self._choose((kept, new) if axis else (new, kept))
