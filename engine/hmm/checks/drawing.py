"""What can be seen to be wrong without running anything."""

from collections import defaultdict
from functools import partial

import numpy as np

from ...base.arrays import Bools, Floats
from ...base.messages import listed, say, state_called
from ...model.document import Fix, Problem
from ..model import fixes
from ..model.hmm import Hmm, HmmDocument

FEWEST_VISITS, STEPS_PER_STATE = 0.5, 10
FEWEST_VISITS_IN_LITTLE_DATA = 1e-6


def reachable(model: Hmm) -> Bools:
    arrows = model.moves > 0
    reached = frontier = model.start > 0
    while frontier.any():
        frontier = arrows[frontier].any(axis=0) & ~reached
        reached = reached | frontier
    return reached


def identical_states(model: Hmm) -> list[list[int]]:
    """Groups that emit alike and that the chain cannot tell apart by where they lead."""
    count = len(model.names)
    emitted = np.hstack(
        [np.broadcast_to(table.values, (count, table.values.shape[1])) for table in model.emission.tables(model.names)]
    )
    mantissas, exponents = np.frexp(emitted)
    rounded = np.ldexp(mantissas.round(13), exponents) + 0.0
    alike: dict[bytes, list[int]] = defaultdict(list)
    for state in np.flatnonzero(reachable(model)):
        alike[rounded[state].tobytes()].append(int(state))
    groups = []
    for group in alike.values():
        if len(group) > 1:  # far from 0, means that agree to 13 digits can still be well apart
            overlaps = model.emission.overlaps(group[0])
            group = [state for state in group if overlaps[state] >= (1 - 1e-9) * overlaps[group[0]]]
        if len(group) > 1:
            outward = np.delete(model.exits[group], group, axis=1)
            # States that start and are entered in other proportions than they keep can still be told apart by time.
            entered = np.vstack([model.start[group], np.delete(model.moves[:, group], group, axis=0)])
            entered = entered[entered.any(axis=1)]
            entered = entered / entered.sum(axis=1, keepdims=True)
            kept = entered[0] @ model.moves[np.ix_(group, group)]
            steady = np.allclose(entered, entered[0]) and np.allclose(kept, kept.sum() * entered[0])
            if steady and np.allclose(outward, outward[0]):
                groups.append(group)
    return groups


def model_problems(model: Hmm) -> list[Problem]:
    if not model.names:
        return [Problem("error", say("The model has no states. Double-click the canvas to add one."))]
    if not model.start.any():
        return [Problem("error", say("No state has a probability of coming first."))]
    found = []
    reached, exits = reachable(model), model.exits.sum(axis=1) > 0
    emits = np.ones(len(reached), bool)
    for parameter in model.emission.parameters:
        if parameter.constraint.simplex:
            emits &= model.emission.array(parameter).any(axis=1)
    for state in np.flatnonzero(~(reached & exits & emits)).tolist():
        name = state_called(model.names[state])
        if not reached[state]:
            message = say("{state} can never be reached: it cannot come first, and no path leads to it.", state=name)
            found.append(Problem("warning", message, (state,), None, "unreachable", (fixes.removal(model, state),)))
        elif not exits[state]:
            message = say("{state} has no arrow out. Drag from its rim to a state, or back to itself.", state=name)
            loop = Fix(say("Add a loop"), partial(fixes.with_loop, state=state))
            found.append(Problem("error", message, (state,), None, "dead-end", (loop,)))
        else:
            found.append(
                Problem("error", say("{state} emits nothing: its emission row is all 0.", state=name), (state,))
            )
    for group in identical_states(model):
        called = [model.names[state] for state in group]
        names = say("States {names}", names=listed(called)) if called[0].isdigit() else listed(called)
        message = say(
            "{states} are identical, so EM cannot separate them. Change a number, or randomise.", states=names
        )
        offers = (
            Fix(say("Merge them"), partial(fixes.merged, states=group)),
            Fix(say("Move them apart"), partial(fixes.moved_apart, states=group)),
        )
        found.append(Problem("warning", message, tuple(group), None, "identical", offers))
    return found


def unused_states(model: Hmm, visits: Floats) -> list[Problem]:
    """`visits` is how many of the observations each state is expected to have emitted."""
    found, plenty = [], visits.sum() >= STEPS_PER_STATE * len(visits)
    for state in np.flatnonzero(visits < (FEWEST_VISITS if plenty else FEWEST_VISITS_IN_LITTLE_DATA)).tolist():
        if visits[state] == 0:
            message = say(
                "{state} is never visited, so EM keeps its rows as they are.", state=state_called(model.names[state])
            )
        else:
            message = say(
                "{state} is almost never visited, so its numbers rest on no data.",
                state=state_called(model.names[state]),
            )
        found.append(Problem("warning", message, (state,), None, "unused", (fixes.removal(model, state),)))
    return found


def problems(document: HmmDocument) -> list[Problem]:
    found = model_problems(document.model)
    empty = np.flatnonzero(document.data.lengths == 0).tolist()
    if len(empty) == len(document.data):
        found.append(Problem("error", say("There are no observations. Type or sample some under Data."), (), (0, 0)))
    elif empty:
        message = say("Sequence {n} is empty. Give it observations, or remove it.", n=empty[0] + 1)
        found.append(Problem("error", message, (), (empty[0], 0)))
    return sorted(found, key=lambda problem: problem.severity)
