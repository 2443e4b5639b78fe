"""Gibbs sampling of a path, one step at a time, and whether zeros can trap it."""

import math

import numpy as np

from ...arrays import Bools, Floats, Ints
from ...compiled.jit import kernel
from ...compiled.random import stream, uniform
from ...runs.progress import pulse
from .chain import Chain

MOST_SPREADING_PASSES = 64


@kernel
def _sweeps(
    chain: Chain,
    seed: int,
    first_sweep: int,
    sweeps: int,
    begin: int,
    stop: int,
    paths: Ints,
    visits: Ints,
    pairs: Ints,
    weights: Floats,
) -> None:
    """Updates positions `begin` to `stop` of every chain in each sweep, and counts the new states."""
    states = len(weights)
    log_moves, log_arrivals, log_emitted, offsets = (
        chain.log_moves,
        chain.log_arrivals,
        chain.log_emitted,
        chain.offsets,
    )
    first_sequence = 0
    while offsets[first_sequence + 1] <= begin:
        first_sequence += 1
    for sweep in range(first_sweep, first_sweep + sweeps):
        for index in range(len(paths)):
            path, key, sequence = paths[index], stream(seed, index, sweep), first_sequence
            for t in range(begin, stop):
                sequence += t == offsets[sequence + 1]
                opens = t == offsets[sequence]
                arriving = chain.log_start if opens else log_moves[path[t - 1]]
                leaving = chain.log_end if t + 1 == offsets[sequence + 1] else log_arrivals[path[t + 1]]
                peak = -math.inf
                for state in range(states):
                    weights[state] = arriving[state] + log_emitted[chain.rows[t], state] + leaving[state]
                    peak = weights[state] if weights[state] > peak else peak
                total = 0.0
                for state in range(states):
                    gap = weights[state] - peak
                    total += 1.0 if gap == 0 else math.exp(gap) if gap > -45 else 0.0
                    weights[state] = total
                threshold, drawn = uniform(key, t) * total, 0
                while weights[drawn] <= threshold:
                    drawn += 1
                path[t] = drawn
                visits[t, drawn] += 1
                if len(pairs) and not opens:
                    pairs[t, path[t - 1], drawn] += 1


def resample(chain: Chain, seed: int, first_sweep: int, sweeps: int, paths: Ints, visits: Ints, pairs: Ints) -> None:
    """Advances `paths` (chains × steps) in place. `pairs` may be empty."""
    weights = np.empty(chain.states)
    per_call = max(1, (1 << 20) // (chain.states * len(paths)))
    together = max(1, per_call // chain.steps)
    for sweep in range(first_sweep, first_sweep + sweeps, together):
        for begin in range(0, chain.steps, per_call):
            pulse()
            _sweeps(
                chain,
                seed,
                sweep,
                min(together, first_sweep + sweeps - sweep),
                begin,
                min(begin + per_call, chain.steps),
                paths,
                visits,
                pairs,
                weights,
            )


@kernel
def _spread(chain: Chain, reached: Bools, backward: bool) -> bool:
    steps, states = reached.shape
    grew = False
    for count in range(steps):
        t = steps - 1 - count if backward else count
        for state in range(states):
            if reached[t, state] or chain.log_emitted[chain.rows[t], state] == -math.inf:
                continue
            arrives = t == 0 and chain.log_start[state] > -math.inf
            leaves = t == steps - 1 and chain.log_end[state] > -math.inf
            for other in range(states):
                arrives |= t > 0 and reached[t - 1, other] and chain.log_arrivals[state, other] > -math.inf
                leaves |= t < steps - 1 and reached[t + 1, other] and chain.log_moves[state, other] > -math.inf
            reached[t, state] = arrives and leaves
            grew |= arrives and leaves
    return grew


def within_reach(chain: Chain, path: Ints) -> Bools | None:
    """For one sequence: a superset of the cells that one-step changes can lead to from this path.

    So a cell outside it is certainly never visited. None if that cannot be settled quickly.
    """
    reached = np.zeros((chain.steps, chain.states), bool)
    reached[np.arange(chain.steps), path] = True
    for count in range(MOST_SPREADING_PASSES):
        pulse()
        if not _spread(chain, reached, count % 2 == 1):
            return reached
    return None
