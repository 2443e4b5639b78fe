"""What a sweep holds back to score on, when the document holds nothing out."""

import numpy as np

from ...base.arrays import Bools
from ...base.messages import Message, say
from ..model.complexity import is_one_way, seen
from ..model.hmm import HmmDocument

PARTS, FEWEST_HELD = 5, 5


def held_back(document: HmmDocument) -> tuple[Bools, Message] | None:
    """Which observations, and that in words. None if sequences are held out already, or too little can be spared."""
    model, data = document.model, document.data
    if data.held_out:
        return None
    positions, sequences = np.arange(len(data.values)), np.repeat(np.arange(len(data)), data.lengths)
    if model.transition is None:
        held, words = positions % PARTS == PARTS - 1, say("every fifth item")
    elif len(data) >= PARTS:
        held, words = sequences % PARTS == PARTS - 1, say("every fifth sequence")
    elif model.end is not None or is_one_way(model):  # part of a sequence would teach it the wrong ending
        held, words = (sequences == len(data) - 1) & (len(data) > 1), say("the last sequence")
    else:
        held = data.offsets[sequences + 1] - positions <= data.lengths[sequences] // PARTS
        words = say("the last fifth of each sequence")
    return (held, words) if (held & seen(data.values)).sum() >= FEWEST_HELD else None
