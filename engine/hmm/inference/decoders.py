"""Other ways to name a path, to set beside Viterbi's."""

import numpy as np

from ...base.arrays import log_sum
from ...base.messages import Message, counted, joined, log_share_text, say
from ...model import terms
from ..explaining.pictures import Route
from ..kernels import decode, ranking
from ..model.hmm import HmmDocument
from .lattice import Lattice


def compare(lattice: Lattice, best: Route, document: HmmDocument, count: int) -> tuple[tuple[Route, ...], Message]:
    """The routes that the document is showing, and a caption."""
    if document.showing == "greedy":
        route = lattice.route(say("Greedy"), decode.greedy_path(lattice.chain))
        how = say("Greedy takes the best next state and never looks back.")
        return (route,), joined(how, _verdict(lattice, best, route))
    if document.showing == "per-step":
        route = lattice.route(say("Per-step"), lattice.smoothed.values.argmax(axis=1).astype(np.int32))
        how = say("Per-step decoding takes each step's most probable state, without asking if they fit together.")
        return (route,), joined(how, _verdict(lattice, best, route))
    if document.showing == "best":
        paths = ranking.best_paths(lattice.chain, lattice.decoded.log_delta, count)
        routes = tuple(lattice.route(say("No. {rank}", rank=rank), path) for rank, path in enumerate(paths[1:], 2))
        together = log_share_text(min(0.0, log_sum(np.array([route.log_share for route in (best, *routes)]))))
        if len(paths) < count:
            return routes, counted(
                len(paths), say("Only one path is possible."), say("Only these {n} paths are possible.")
            )
        return routes, say("The best {n} together hold {share} of the posterior.", n=len(paths), share=together)
    if document.showing == "sampled":
        paths = [decode.sampled_path(lattice.chain, lattice.log_alpha, document.seed, draw) for draw in range(count)]
        routes = tuple(lattice.route(say("Sample {n}", n=draw), path) for draw, path in enumerate(paths, 1))
        agreeing = sum(np.array_equal(path, best.states) for path in paths)
        return routes, say(
            "Paths drawn exactly from the posterior. Viterbi's came up {times} in {n}.",
            times=counted(agreeing, say("once"), say("{n} times")),
            n=count,
        )
    return (), say(
        "No path is more probable. Viterbi is exact: it keeps the best way into every cell, not only the leader."
    )


def _verdict(lattice: Lattice, best: Route, route: Route) -> Message:
    if route.broken is not None and len(route.broken):
        return say("Its path is impossible: {cause}.", cause=_fault(lattice, route, int(route.broken[0])))
    differing = int((route.states != best.states).sum())
    if not differing:
        return say("Here it finds Viterbi's path.")
    return say(
        "It differs from Viterbi at {steps}, and holds {share} of the posterior against {best}.",
        steps=counted(differing, say("one step"), say("{n} steps")),
        share=log_share_text(route.log_share or 0.0),
        best=log_share_text(best.log_share or 0.0),
    )


def _fault(lattice: Lattice, route: Route, step: int) -> Message:
    model, state = lattice.model, route.states[step]
    name, at = model.names[state], terms.when(lattice.observed.data, 0, step)
    if step and model.moves[route.states[step - 1], state] == 0:
        source = model.names[route.states[step - 1]]
        return say("{source} cannot move to {state} at {when}", source=source, state=name, when=at)
    if lattice.log_emitted(step)[state] == -np.inf:
        return say("at {when} no state that it can move to fits the evidence", when=at)
    return say("{state} cannot end the sequence", state=name)
