"""Recovers a list of names that NumPy saved as a pickle. The pickle's instructions are listed, and never run."""

import io
import pickletools

from ..base.progress import pulse

_TEXTS = {"SHORT_BINUNICODE", "BINUNICODE", "BINUNICODE8"}
_STORES, _FETCHES = {"BINPUT", "LONG_BINPUT", "MEMOIZE"}, {"BINGET", "LONG_BINGET"}
_PUNCTUATION = {"MARK", "APPEND", "APPENDS"}
_ENDING = ["TUPLE", "BUILD", "STOP"]


def texts(file: io.BytesIO) -> list[str] | None:
    """An array's pickle ends with the one list of its items. None if any item is not plain text.

    Raises `ValueError` if the pickle is damaged.
    """
    remembered: dict[object, str | None] = {}
    items: list[str] | None = None
    text: str | None = None
    ending: list[str] = []
    for count, (instruction, argument, _) in enumerate(pickletools.genops(file)):
        name = instruction.name
        if not count % 4096:
            pulse()
        if name in _STORES:
            remembered[len(remembered) if argument is None else argument] = text
        elif name != "FRAME":
            text = str(argument) if name in _TEXTS else remembered.get(argument) if name in _FETCHES else None
            if items is None:
                items = [] if name == "EMPTY_LIST" else None
            elif text is not None and not ending:
                items.append(text)
            elif name not in _PUNCTUATION:
                ending.append(name)
                if ending != _ENDING[: len(ending)]:
                    return None
    return items
