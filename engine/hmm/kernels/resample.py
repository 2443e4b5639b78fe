"""Gibbs sampling of a path, one step at a time, and whether zeros can trap it."""

from functools import partial

import numpy as np

from ...base.arrays import Bools, Floats, Ints
from ...base.progress import spans
from ...compiled.jit import kernel
from ...compiled.logs import exponentiate
from ...compiled.random import pick, stream, uniform
from ...compiled.scaling import LOW
from ...compiled.vectors import LANES, aligned, greater, item, load, multiply, padded, splat, store
from ...methods.batches import batch_length
from ...runs.cores import in_pieces
from .chain import Chain
from .forward import Scaled, scale

MOST_SPREADING_PASSES = 64
MOST_UNCOUNTED = 1 << 20
"""Sampled states that wait to be counted, since chains on different cores cannot count into one table."""


@kernel
def _sweeps(
    chain: Chain,
    scaled: Scaled,
    seed: int,
    index: int,
    first_sweep: int,
    sequence: int,
    begin: int,
    stop: int,
    path: Ints,
    samples: Ints,
    room: Floats,
) -> None:
    """Updates a range of one chain's steps, the first of which is in `sequence`, once for each row of `samples`."""
    states, width = chain.log_moves.shape
    weights, offsets, rows, (emitted, _, moves, arrivals) = room[:states], chain.offsets, chain.rows, scaled
    for sweep in range(len(samples)):
        key, current = stream(seed, index, first_sweep + sweep), sequence
        for t in range(begin, stop):
            current += t == item(offsets, current + 1)
            opens, closes, safe = t == item(offsets, current), t + 1 == item(offsets, current + 1), 0
            if not (opens or closes):
                before, after, row = item(path, t - 1) * width, item(path, t + 1) * width, item(rows, t) * states
                for lane in range(0, width, LANES):
                    rest = multiply(load(emitted, row + lane), load(arrivals, after + lane))
                    product = multiply(load(moves, before + lane), rest)
                    store(room, lane, product)
                    safe |= greater(product, splat(LOW))
            if not safe:
                arriving = chain.log_start if opens else chain.log_moves[path[t - 1]]
                leaving = chain.log_end if closes else chain.log_arrivals[path[t + 1]]
                for state in range(states):
                    weights[state] = arriving[state] + chain.log_emitted[rows[t], state] + leaving[state]
                exponentiate(weights)
            path[np.uint64(t)] = samples[sweep, np.uint64(t)] = pick(weights, uniform(key, t))


@kernel
def _count(samples: Ints, continues: Bools, begin: int, stop: int, visits: Ints, pairs: Ints) -> None:
    for path in samples:
        for t in range(begin, stop):
            visits[t, path[t]] += 1
            if len(pairs) and continues[t]:
                pairs[t, path[t - 1], path[t]] += 1


@kernel
def _count_apart(samples: Ints, first_sweep: int, length: int, states: int, counts: Ints) -> None:
    """One chain's samples, each in its batch."""
    for sweep in range(len(samples)):
        path, batch = samples[sweep], counts[(first_sweep + sweep) // length]
        for t in range(len(path)):
            batch[np.uint64(t * states + path[t])] += 1


def resample(
    chain: Chain, seed: int, first_sweep: int, sweeps: int, paths: Ints, visits: Ints, pairs: Ints, batches: Ints | None
) -> None:
    """Advances `paths` (chains × steps) in place, and counts them after each sweep. `pairs` may be empty.

    `batches` are as in `methods.batches`, with room for these sweeps.
    """
    scaled, continues, nanoseconds = scale(chain), np.ones(chain.steps, bool), 15 + 2 * chain.states
    continues[chain.offsets[:-1]] = False
    per_call = 8_000_000 // nanoseconds

    def advance(first: int, samples: Ints, chains: slice) -> None:
        room = aligned(padded(chain.states))
        for index in range(chains.start, chains.stop):
            for span in spans(chain.steps, per_call):
                where = int(chain.offsets.searchsorted(span.start, "right")) - 1, span.start, span.stop
                _sweeps(chain, scaled, seed, index, first, *where, paths[index], samples[index], room)
            if batches is not None:
                _count_apart(samples[index], first, batch_length(first_sweep + sweeps), chain.states, batches[index])

    def count(samples: Ints, span: slice) -> None:
        _count(samples, continues, span.start, span.stop, visits, pairs)

    for some in spans(sweeps, min(MOST_UNCOUNTED // paths.size, per_call // chain.steps)):
        samples = np.empty((len(paths), some.stop - some.start, chain.steps), np.int32)
        in_pieces(partial(advance, first_sweep + some.start, samples), len(paths), samples[0].size * nanoseconds)
        in_pieces(partial(count, samples.reshape(-1, chain.steps)), chain.steps, 4 * samples.size / chain.steps)


@kernel
def _spread(allowed: Bools, open_cells: Bools, led_to: Bools, begin: int, stop: int, backward: bool) -> bool:
    """Reaches each open cell that reached ones lead to from both sides, and returns whether there was any.

    The first axis of `allowed` and `led_to` is the side: from the step before, and from the step after.
    """
    steps, states = open_cells.shape
    grew = False
    for count in range(begin, stop):
        t = steps - 1 - count if backward else count
        for state in range(states):
            if open_cells[t, state] & led_to[0, t, state] & led_to[1, t, state]:
                open_cells[t, state], grew = False, True
                for side in range(1 if t == steps - 1 else 0, 2 if t else 1):
                    onward, moves = led_to[side, t + 1 - 2 * side], allowed[side, state]
                    for other in range(states):
                        onward[other] |= moves[other]
    return grew


def within_reach(chain: Chain, path: Ints) -> Bools | None:
    """For one sequence: a superset of the cells that one-step changes can lead to from this path.

    So a cell outside it is certainly never visited. None if that cannot be settled quickly.
    """
    allowed = np.array([chain.log_moves, chain.log_arrivals])[:, :, : chain.states] > -np.inf
    possible, led_to = (chain.log_emitted > -np.inf)[chain.rows], np.empty((2, chain.steps, chain.states), bool)
    led_to[0, 0], led_to[0, 1:] = chain.log_start > -np.inf, allowed[0, path[:-1]]
    led_to[1, -1], led_to[1, :-1] = chain.log_end > -np.inf, allowed[1, path[1:]]
    open_cells = possible.copy()
    for count in range(MOST_SPREADING_PASSES):
        pieces = spans(chain.steps, chain.steps_per_call // 2)
        if not sum(_spread(allowed, open_cells, led_to, span.start, span.stop, count % 2 == 1) for span in pieces):
            return possible & ~open_cells
    return None
