"""The evidence and the posterior's entropy for every prefix of one sequence."""

import math

import numpy as np

from ...base.arrays import Floats
from ...base.progress import spans
from ...compiled.jit import helper, kernel
from ...compiled.products import sum_product
from .chain import Chain

TRUSTED = 1e-200


@helper
def _mix(logs: Floats, more_logs: Floats, entropies: Floats, weights: Floats) -> tuple[float, float]:
    """Picks a state by exp(logs + more_logs). Returns the log total, and the entropy of the pick and its past."""
    peak = -math.inf
    for state in range(len(logs)):
        peak = max(peak, logs[state] + more_logs[state])
    total = surprise = 0.0
    for state in range(len(logs)):
        gap = logs[state] + more_logs[state] - peak
        weights[state] = math.exp(gap) if gap > -690 else 0.0
        weights[len(logs) + state] = weights[state] * (entropies[state] - gap) if gap > -690 else 0.0
        total += weights[state]
        surprise += weights[len(logs) + state]
    return (peak + math.log(total), surprise / total + math.log(total)) if total > 0 else (-math.inf, 0.0)


@kernel
def _prefixes(
    chain: Chain, log_alpha: Floats, stacked: Floats | None, begin: int, stop: int, work: Floats, out: Floats
) -> None:
    states = log_alpha.shape[1]
    past, upcoming, zeros, weights, scratch, reach = work[0], work[1], work[2], work[3], work[4], work[5]
    for t in range(begin, stop):
        last = t == len(log_alpha) - 1
        out[t, 0], out[t, 1] = _mix(log_alpha[t], chain.log_end if last else zeros, past, weights)
        if stacked is not None:
            sum_product(weights, 0, states, stacked[states:], reach, 0)
            sum_product(weights, 0, 2 * states, stacked, scratch, 0)
        for state in range(states):
            if reach[state] > TRUSTED:
                upcoming[state] = scratch[state] / reach[state] + math.log(reach[state])
            else:
                upcoming[state] = _mix(log_alpha[t], chain.log_arrivals[state], past, weights)[1]
        for state in range(states):
            past[state] = upcoming[state]


def prefixes(chain: Chain, log_alpha: Floats) -> Floats:
    """Steps × 2: log p(v₁…v_t), and the entropy of p(h₁…h_t | v₁…v_t). The end state enters at the last step only.

    `past` is, for each state, the entropy of the path that led to it.
    """
    moves = np.exp(chain.log_moves)
    stacked = None if chain.tiny else np.vstack([-moves * np.where(moves > 0, chain.log_moves, 0.0), moves])
    work, out = np.zeros((6, 2 * moves.shape[1])), np.empty((chain.steps, 2))
    for span in spans(chain.steps, chain.steps_per_call // 8):
        _prefixes(chain, log_alpha, stacked, span.start, span.stop, work, out)
    return out
