"""Sets a share of the data aside, to be scored but not learned from."""

from dataclasses import replace

import numpy as np

from ..base.arrays import Ints
from ..base.messages import InputError, say
from ..catalogue import family_of
from ..model.document import Document
from .sequences import Sequences


def _spread(count: int, share: float) -> Ints:
    """Evenly through the file, which may well be sorted. Something is left on each side."""
    held = min(max(round(count * share), 1), count - 1)
    return np.arange(1, held + 1) * count // held - 1


def held_out(document: Document, share: float) -> Document:
    """Whole sequences or rows. Of a single sequence, the end; or of a mixture's, items from all through it."""
    data = document.data
    if not share:
        return document
    if not family_of(document).learns:
        raise InputError(say("This model is not learned, so nothing can be held out."))
    if len(data) > 1:
        return replace(document, data=replace(data, held_out=frozenset(_spread(len(data), share).tolist())))
    if len(data.values) < 2 or not isinstance(data, Sequences):
        raise InputError(say("One observation is too few to hold any out."))
    held = _spread(len(data.values), share)
    if family_of(document).ordered:
        held = np.arange(len(data.values) - len(held), len(data.values))
    count = len(data.values)
    parts = data.rearranged(np.append(np.delete(np.arange(count), held), held), np.array([0, count - len(held), count]))
    return replace(document, data=replace(parts, held_out=frozenset({1})))
