"""Where EM's gains vanish although it is far from a maximum."""

from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from ...base.arrays import Floats
from ...base.messages import InputError
from ...base.progress import pulse
from ..checks.drawing import FEWEST_VISITS
from ..model import fixes
from ..model.hmm import Hmm, HmmDocument

ALIKE = 0.97
MOST_PAIRS = 3
LEAST_GROWTH, PATIENCE = 1.01, 500


def reviving(old: Hmm, new: Hmm) -> bool:
    """Whether a probability, still too small to show in the ELBO, grows fast enough to matter within PATIENCE steps."""
    for key, table in new.tables.items():
        if table.kind == "probability":
            before = old.tables[key].values
            growing = (before > 0) & (table.values > LEAST_GROWTH * before)
            logs = np.log(table.values[growing])
            if (logs + PATIENCE * (logs - np.log(before[growing])) > 0).any():
                return True
    return False


def _twins(model: Hmm, visits: Floats) -> list[list[int]]:
    """Pairs of states in use that emit nearly alike, the most alike first."""
    used, found = np.flatnonzero(visits >= FEWEST_VISITS), []
    for index, state in enumerate(used[:-1].tolist()):
        pulse()
        later = used[index + 1 :]
        overlaps = model.emission.overlaps(state)[later]
        if overlaps.max() >= ALIKE:
            found.append((-overlaps.max(), [state, int(later[overlaps.argmax()])]))
    return [pair for _, pair in sorted(found)[:MOST_PAIRS]]


def partings(document: HmmDocument, visits: Floats) -> Iterator[tuple[list[int], Hmm]]:
    """Twins, and the model with them moved apart: first the way in which they already differ, and then the other."""
    model = document.model
    key = model.emission.table_keys[0]

    def difference(of: Hmm, pair: list[int]) -> Floats:
        return of.tables[key].values[pair[0]] - of.tables[key].values[pair[1]]

    for pair in _twins(model, visits):
        with suppress(InputError):  # a rate at its limit
            ways = [(order, fixes.moved_apart(document, order).model) for order in (pair, pair[::-1])]
            if (difference(ways[0][1], pair) - difference(model, pair)) @ difference(model, pair) < 0:
                ways.reverse()
            yield from ways
