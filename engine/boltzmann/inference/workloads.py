"""What the exact sums cost, and how that would grow with the links between hidden units."""

import numpy as np

from ...base.arrays import Bools, Floats
from ...base.messages import Message
from ...base.progress import pulse
from ..explaining.pictures import Workload
from ..model.machine import Boltzmann
from ..sums.plans import Part

MOST_HIDDEN_UNITS = 256
POINTS = 14


def workload(title: Message, part: Part, growth: Floats | None) -> Workload:
    chosen = part.cheapest()
    return Workload(title, tuple(part.costs()), chosen.method if chosen else None, growth)


def growth(model: Boltzmann, free: Bools) -> Floats | None:
    """The model's own hidden–hidden links are added first, and then the missing ones in a random order."""
    hidden = len(model.names) - model.visible
    if not 2 <= hidden <= MOST_HIDDEN_UNITS:
        return None
    among, rng = model.links[:, 0] >= model.visible, np.random.default_rng(0)
    missing = np.triu(np.ones((hidden, hidden), bool), 1)
    missing[tuple((model.links[among] - model.visible).T)] = False
    added = np.concatenate([rng.permutation(model.links[among]), rng.permutation(np.argwhere(missing)) + model.visible])
    points = []
    for count in sorted(
        {int(among.sum()), *(np.linspace(0, 1, POINTS) ** 2 * len(added)).round().astype(int).tolist()}
    ):
        pulse()
        costs = Part(free, np.concatenate([model.links[~among], added[:count]])).costs()
        within_reach = [cost for cost in costs if cost.feasible]
        fewest = min(cost.doublings for cost in within_reach or costs if cost.doublings is not None)
        points.append((count, fewest, bool(within_reach)))
    return np.array(points, float)
