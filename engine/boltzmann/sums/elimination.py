"""Variable elimination, in logs so that no weight can overflow it.

A unit's table is over the unit (the highest bit) and its scope. Summing the unit out leaves a message for the
first unit of that scope, and the unit's log odds given the scope, from which the way back finds the marginals.
"""

import heapq
from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats, Ints
from ...base.progress import pulse, spans
from ...compiled.jit import inlined, kernel
from ...compiled.logistic import decay, log_one_plus
from ...methods.elimination_orders import Order
from .machine import Machine, Moments, Ranking, configurations

LOW_BITS = 8
BLOCKS_PER_CALL = 1 << 13
BYTES_PER_BATCH = 1 << 25


@inlined
def _subset_sum(terms: Floats | Ints, count: int, subset: int) -> float:
    """Of the first `count` terms, of which the first is the highest bit."""
    total = 0.0
    for bit in range(count):
        total += terms[count - 1 - bit] * ((subset >> bit) & 1)
    return total


@inlined
def _low_sums(terms: Floats | Ints, out: Floats | Ints) -> int:
    """Fills `out` with the sums of each subset of the last few terms, and returns how many those are."""
    bits = min(len(terms), LOW_BITS)
    out[0] = 0
    for bit in range(bits):
        for subset in range(1 << bit):
            out[(1 << bit) + subset] = out[subset] + terms[len(terms) - 1 - bit]
    return bits


@kernel
def _exchange(table: Floats, message: Floats, strides: Ints, back: bool, begin: int, stop: int, places: Ints) -> None:
    """Adds a message to a table over more units or, going `back`, sums the table down into the message."""
    bits = _low_sums(strides, places)
    blocks = table.shape[1] >> bits
    for block in range(begin, stop):
        row, high = divmod(block, blocks)
        wide, narrow = table[row][high << bits :], message[row][int(_subset_sum(strides, len(strides) - bits, high)) :]
        if back:
            for at in range(1 << bits):
                narrow[np.uint64(places[at])] += wide[at]
        else:
            for at in range(1 << bits):
                wide[at] += narrow[np.uint64(places[at])]


@kernel
def _sum_out(
    table: Floats,
    bias: Floats,
    weights: Floats,
    softness: float,
    odds: Floats,
    message: Floats,
    begin: int,
    stop: int,
    pulls: Floats,
) -> None:
    """With a softness of 0, the unit takes its better value instead of both."""
    bits, half = _low_sums(weights, pulls), odds.shape[1]
    for block in range(begin, stop):
        row, high = divmod(block, half >> bits)
        field, first = bias[row] + _subset_sum(weights, len(weights) - bits, high), high << bits
        off, on, ratio, out = table[row, first:], table[row, half + first :], odds[row, first:], message[row, first:]
        for at in range(1 << bits):
            ratio[at] = on[at] - off[at] + field + pulls[at]
        for at in range(1 << bits):
            out[at] = off[at] + (ratio[at] if ratio[at] > 0.0 else 0.0) + softness * log_one_plus(decay(ratio[at]))


@kernel
def _split(shares: Floats, odds: Floats, table: Floats, bits: int, begin: int, stop: int) -> None:
    """From the probabilities of a scope's configurations, those with the unit off and on."""
    half = odds.shape[1]
    for block in range(begin, stop):
        row, high = divmod(block, half >> bits)
        first = high << bits
        off, on, ratio, share = table[row, first:], table[row, half + first :], odds[row, first:], shares[row, first:]
        for at in range(1 << bits):
            small = decay(ratio[at])
            likelier = share[at] / (1.0 + small)
            on[at] = likelier if ratio[at] > 0.0 else likelier * small
            off[at] = likelier * small if ratio[at] > 0.0 else likelier


class Step(NamedTuple):
    unit: int
    scope: list[int]
    links: Ints
    """For each unit of the scope, its link to this one; one past the last link if there is none."""
    children: list[tuple[int, Ints]]
    """The units whose messages come here, and the stride in each message of each unit of this table."""


def steps_of(order: Order, links: Ints) -> list[Step]:
    turn = {unit: index for index, unit in enumerate(order.units)}
    link_of = {(min(a, b), max(a, b)): index for index, (a, b) in enumerate(links.tolist())}
    steps = []
    for unit, around in zip(order.units, order.scopes, strict=True):
        scope = sorted(around, key=turn.__getitem__)
        own = [link_of.get((min(unit, other), max(unit, other)), len(links)) for other in scope]
        steps.append(Step(unit, scope, np.array(own, np.int64), []))
    for step in steps:
        if step.scope:
            parent = steps[turn[step.scope[0]]]
            strides = {unit: 1 << bit for bit, unit in enumerate(reversed(step.scope))}
            places = [strides.get(unit, 0) for unit in (parent.unit, *parent.scope)]
            parent.children.append((step.unit, np.array(places, np.int64)))
    return steps


def _blocks(table: Floats) -> list[tuple[int, int]]:
    count = len(table) * max(1, table.shape[1] >> LOW_BITS)
    return [(begin, min(begin + BLOCKS_PER_CALL, count)) for begin in range(0, count, BLOCKS_PER_CALL)]


def _forward(machine: Machine, steps: list[Step], softness: float, keep: bool) -> tuple[Floats, dict[int, Floats]]:
    rows, weights, bias = len(machine.bias), np.append(machine.weights, 0.0), machine.bias.T.copy()
    places, pulls = np.empty(1 << LOW_BITS, np.int64), np.empty(1 << LOW_BITS)
    totals, kept = np.zeros(rows), {}
    messages: dict[int, Floats] = {}
    room = np.empty(rows << (1 + max((len(step.scope) for step in steps), default=0)))
    for done, step in enumerate(steps):
        size = 1 << len(step.scope)
        table, odds, message = room[: rows * 2 * size].reshape(rows, -1), np.empty((rows, size)), np.empty((rows, size))
        table.fill(0.0)
        for child, strides in step.children:
            incoming = messages.pop(child)
            for begin, stop in _blocks(table):
                pulse(done / len(steps))
                _exchange(table, incoming, strides, False, begin, stop, places)
        for begin, stop in _blocks(odds):
            pulse(done / len(steps))
            _sum_out(table, bias[step.unit], weights[step.links], softness, odds, message, begin, stop, pulls)
        if keep:
            kept[step.unit] = odds
        if step.scope:
            messages[step.unit] = message
        else:
            totals += message[:, 0]
    return totals, kept


def _backward(steps: list[Step], kept: dict[int, Floats], on: Floats, both: Floats) -> None:
    rows, places = len(on), np.empty(1 << LOW_BITS, np.int64)
    shares: dict[int, Floats] = {}
    room = np.empty(2 * max((odds.size for odds in kept.values()), default=0))
    for done, step in enumerate(reversed(steps)):
        odds, bits = kept.pop(step.unit), min(len(step.scope), LOW_BITS)
        given = shares.pop(step.unit) if step.scope else np.ones((rows, 1))
        table = room[: 2 * odds.size].reshape(rows, -1)
        for begin, stop in _blocks(odds):
            pulse(done / len(steps))
            _split(given, odds, table, bits, begin, stop)
        lower = len(step.scope) // 2
        lit = table[:, odds.shape[1] :].reshape(rows, -1, 1 << lower)
        by_high, by_low = lit.sum(axis=2), lit.sum(axis=(0, 1))
        on[:, step.unit] = by_high.sum(axis=1)
        both[step.links] += np.concatenate(
            [by_high.sum(axis=0) @ configurations(len(step.scope) - lower), by_low @ configurations(lower)]
        )
        for child, strides in step.children:
            shares[child] = np.zeros_like(kept[child])
            for begin, stop in _blocks(table):
                pulse(done / len(steps))
                _exchange(table, shares[child], strides, True, begin, stop, places)


def solve(machine: Machine, steps: list[Step], moments: bool) -> Moments:
    log_totals, on, both = np.empty(len(machine.bias)), np.zeros(machine.bias.shape), np.zeros(len(machine.links) + 1)
    for chunk in spans(len(on), BYTES_PER_BATCH // (8 + sum(8 << len(step.scope) for step in steps))):
        log_totals[chunk], kept = _forward(machine._replace(bias=machine.bias[chunk]), steps, 1.0, moments)
        if moments:
            _backward(steps, kept, on[chunk], both)
    return Moments(log_totals, on, both[:-1])


def rank(machine: Machine, steps: list[Step], count: int) -> Ranking:
    """On the way back, a unit that takes its worse value costs the size of its log odds, whatever follows."""
    best, kept = _forward(machine, steps, 0.0, True)
    waiting: list[tuple[float, tuple[int, ...]]] = [(-float(best[0]), ())]
    found: list[list[int]] = []
    logs = []
    while waiting and len(found) < count:
        pulse()
        cost, against = heapq.heappop(waiting)
        on = [0] * len(steps)
        for turn, step in enumerate(reversed(steps)):
            code = 0
            for unit in step.scope:
                code = 2 * code + on[unit]
            odds = float(kept[step.unit][0, code])
            on[step.unit] = int((odds > 0) != (turn in against))
            if not against or turn > against[-1]:
                heapq.heappush(waiting, (cost + abs(odds), (*against, turn)))
        found.append(on)
        logs.append(-cost)
    return Ranking(np.array(found, bool), np.array(logs))
