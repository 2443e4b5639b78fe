"""The N best paths of one sequence.

Traced from the end, any path is the best one plus a few *detours*: steps at which it takes another predecessor than
the back-pointer, at a known loss. A path's children make one more detour, earlier than its own, so a best-first
search over children finds every path once, in order.
"""

import heapq
import math

import numpy as np

from ...base.arrays import Floats, Ints
from ...base.progress import spans
from ...compiled.jit import kernel
from .chain import Chain


@kernel
def _follow(chain: Chain, log_delta: Floats, begin: int, stop: int, path: Ints, losses: Floats, detours: Ints) -> None:
    """Fills the path by back-pointers, and keeps its cheapest detours (step, state) in order of loss."""
    for t in range(stop - 1, begin - 1, -1):
        onward = chain.log_end if t == len(path) - 1 else chain.log_arrivals[path[t + 1]]
        best, peak = 0, -math.inf
        for state in range(log_delta.shape[1]):
            if log_delta[t, state] + onward[state] > peak:
                best, peak = state, log_delta[t, state] + onward[state]
        path[t] = best
        for state in range(log_delta.shape[1]):
            loss = peak - (log_delta[t, state] + onward[state])
            if state != best and loss < losses[-1]:
                slot = len(losses) - 1
                while slot and losses[slot - 1] > loss:
                    losses[slot], detours[slot, 0], detours[slot, 1] = (
                        losses[slot - 1],
                        detours[slot - 1, 0],
                        detours[slot - 1, 1],
                    )
                    slot -= 1
                losses[slot], detours[slot, 0], detours[slot, 1] = loss, t, state


def best_paths(chain: Chain, log_delta: Floats, count: int) -> list[Ints]:
    """Best first. Fewer than `count` if fewer are possible."""
    found: list[Ints] = []
    waiting = [(0.0, -1, chain.steps, 0)]
    while waiting and len(found) < count:
        loss, parent, step, state = heapq.heappop(waiting)
        path = np.empty(chain.steps, np.int32) if parent < 0 else found[parent].copy()
        path[step : step + 1] = state
        losses, detours = np.full(count - len(found), np.inf), np.zeros((count - len(found), 2), np.int64)
        for span in spans(step, (1 << 21) // chain.states):
            _follow(chain, log_delta, step - span.stop, step - span.start, path, losses, detours)
        for extra, (at, other) in zip(losses.tolist(), detours.tolist(), strict=True):
            if extra < math.inf:
                heapq.heappush(waiting, (loss + extra, len(found), at, other))
        found.append(path)
    return found
