"""Finds the models among a checkpoint's entries, which also hold the state of training, and may hold several."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from ...base.fields import Field
from ...base.messages import InputError, listed, quoted, say, verbatim
from ...base.progress import pulse
from ...model.document import Document
from ..choices import Choices, Unclear
from .named import Named
from .refusals import unrecognised

TOP = "top"
"""The answer for a model that lies beside the entries, and not in one."""
_SEPARATOR = re.compile(r"[./]")


class Entry(NamedTuple):
    keys: dict[str, str]
    """Each key within the entry, and the whole key that it is part of."""
    answer: str | None = None
    """Which of the reader's own answers it is, if the reader finds several models in these arrays."""


def _answers(named: Named, read: Callable[[Named, Choices], Document | None], choices: Choices) -> list[str | None]:
    """One for each model. A model that its reader refuses counts, since it may be the one that was meant."""
    try:
        return [None] if read(named, replace(choices, entry=None)) else []
    except Unclear as unclear:
        return list(unclear.answers) if unclear.choice == "entry" else [None]
    except InputError:
        return [None]


def _models(
    named: Named, read: Callable[[Named, Choices], Document | None], choices: Choices
) -> tuple[dict[str, Entry], list[str]]:
    """From the innermost entries outwards. Also returns the keys that no inner model has taken."""
    levels: dict[tuple[str, ...], dict[str, str]] = {(): {}}
    for key in named:
        *path, last = _SEPARATOR.split(key)
        levels.setdefault(tuple(path), {})[last] = key
    found: dict[str, Entry] = {}
    for depth in range(max(map(len, levels)), -1, -1):
        for level in [level for level in levels if len(level) == depth]:
            pulse()
            answers = _answers(named.part(levels[level]), read, choices)
            for answer in answers:
                name = ".".join([*level, answer] if answer else level) or TOP
                found[f"({name})" if name in found else name] = Entry(levels[level], answer)
            if level and not answers:
                outer = levels.setdefault(level[:-1], {})
                outer.update({f"{level[-1]}.{key}": whole for key, whole in levels[level].items()})
    return found, list(levels[()].values())


def _shared(named: Named, keys: list[str]) -> dict[str, str]:
    """What lies outside a model and may be about it: the data, names, settings and other fitted attributes."""
    last = {key: _SEPARATOR.split(key)[-1] for key in keys}
    uses = Counter(last.values())
    return {
        name: key
        for key, name in last.items()
        if (name == key or uses[name] == 1) and (name == "X" or name.endswith("_") or named[key].dtype.kind != "f")
    }


def chosen(named: Named, read: Callable[[Named, Choices], Document | None], choices: Choices) -> tuple[Named, Choices]:
    """The arrays of the one model, or of the one that `choices.entry` names, and the choices to read them with."""
    if choices.entry is None and not any(map(_SEPARATOR.search, named)):
        return named, choices
    models, outside = _models(named, read, choices)
    if not models:
        raise unrecognised(named)
    if choices.entry is None and len(models) > 1:
        raise several(list(models))
    entry = models[next(iter(models)) if choices.entry is None else Field(choices.entry, "entry").choice(models)]
    return named.part(_shared(named, outside) | entry.keys), replace(choices, entry=entry.answer)


def several(names: list[str]) -> Unclear:
    cause = say("This checkpoint holds {n} models: {names}.", n=len(names), names=listed(map(quoted, names)))
    return Unclear(cause, "entry", {name: verbatim(name) for name in names})
