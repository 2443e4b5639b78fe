"""Where a Q over paths differs from the posterior: the KL step by step, and what makes it infinite."""

from typing import NamedTuple

import numpy as np

from ...base.arrays import Floats, log, log_sum, times_log
from ...base.messages import Message, say
from ...base.progress import spans
from ...model.document import Cell
from ..kernels.chain import Chain
from ..model.hmm import Hmm
from .distributions import Conditionals, PathQ, Posterior
from .observed import Observed

MOST_MARKED = 400


def _independent_gaps(beliefs: Floats, conditionals: Conditionals, span: slice) -> Floats:
    """Matrix products, which never form the pairs."""
    before = np.arange(span.start, span.stop) - 1
    now, earlier, behind = beliefs[span], beliefs[before], conditionals.log_beta[before]
    moves = conditionals.chain.log_moves[:, : beliefs.shape[1]]
    own = log(np.where(now > 0, now, 1.0)) - earlier @ np.where(moves > -np.inf, moves, 0.0) - conditionals.ahead(span)
    own[earlier @ (moves == -np.inf) > 0] = np.inf
    return (times_log(now, own) + times_log(earlier, np.where(behind > -np.inf, behind, 0.0))).sum(axis=1)


def step_gaps(q: PathQ, model: Hmm) -> Floats:
    """For each step, E_Q KL( Q(h_t | h_t₋₁) ‖ p(h_t | h_t₋₁, v) ). Over a sequence they sum to its KL."""
    chain = q.observed.chain(model)
    if isinstance(q, Posterior) and q.model is model:
        return np.zeros(chain.steps)
    beliefs, pieces, conditionals, gaps = q.beliefs(), q.pairs(), Conditionals(chain), np.empty(chain.steps)
    if pieces is None:
        for span in spans(chain.steps, (1 << 18) // chain.states):
            gaps[span] = _independent_gaps(beliefs, conditionals, span)
    for span, pairs in pieces or ():
        given = np.divide(pairs, pairs.sum(axis=2, keepdims=True), out=np.ones(pairs.shape), where=pairs > 0)
        gaps[span] = times_log(pairs, np.log(given) - conditionals.logs(span)).sum(axis=(1, 2))
    firsts = chain.offsets[:-1]
    logs = chain.log_start + conditionals.log_beta[firsts] + chain.log_emitted[chain.rows[firsts]]
    logs -= log_sum(logs, axis=1)[:, None]
    gaps[firsts] = times_log(beliefs[firsts], log(np.where(beliefs[firsts] > 0, beliefs[firsts], 1.0)) - logs).sum(
        axis=1
    )
    return np.maximum(gaps, 0.0)  # each is a KL, so anything below 0 is rounding


def forbidden(beliefs: Floats, chain: Chain, begin: int, stop: int) -> list[tuple[int, int | None, int]]:
    """The step, source and state of events that a product Q allows and the model does not. No source means a cell."""
    used, steps = beliefs[begin:stop] > 0, np.arange(begin, stop)
    opens, closes = np.isin(steps, chain.offsets)[:, None], np.isin(steps + 1, chain.offsets)[:, None]
    barred = np.isinf(chain.log_emitted[chain.rows[begin:stop]])
    barred |= (opens & np.isinf(chain.log_start)) | (closes & np.isinf(chain.log_end))
    found: list[tuple[int, int | None, int]] = [
        (begin + step, None, state) for step, state in np.argwhere(used & barred)[:MOST_MARKED].tolist()
    ]
    zeros, earlier = np.isinf(chain.log_moves[:, : chain.states]), (beliefs[steps - 1] > 0) & ~opens
    for step, state in np.argwhere(used & (earlier @ zeros))[:MOST_MARKED].tolist():
        found += [(begin + step, source, state) for source in np.flatnonzero(earlier[step] & zeros[:, state]).tolist()]
    return sorted(found, key=lambda event: event[0])[:MOST_MARKED]


class Fault(NamedTuple):
    message: Message
    cell: Cell | None


def first_fault(beliefs: Floats, observed: Observed, model: Hmm) -> Fault | None:
    """Why a product Q's ELBO is −∞."""
    chain = observed.chain(model)
    for span in spans(chain.steps, (1 << 18) // chain.states**2):
        for position, source, state in forbidden(beliefs, chain, span.start, span.stop):
            cause, cell = _cause(observed, model, chain, position, source, state)
            return Fault(say("The ELBO is −∞: Q allows {event}, which has probability 0.", event=cause), cell)
    return None


def _cause(observed: Observed, model: Hmm, chain: Chain, position: int, source: int | None, state: int) -> Fault:
    (sequence, step), name, value = observed.data.locate(position), model.names[state], observed.data.values[position]
    at = observed.where(sequence, step)
    if source is not None and model.transition is not None:
        event = say("{source} → {state} at {when}", source=model.names[source], state=name, when=at)
        return Fault(event, Cell("transition", source, state))
    if source is not None or (step == 0 and model.start[state] == 0):
        return Fault(say("{state} at {when}", state=name, when=at), Cell("start", 0, state))
    if any(pin[:2] == (sequence, step) and pin.state != state for pin in observed.data.pins):
        return Fault(say("{state} at {when} against its pin", state=name, when=at), None)
    if chain.log_emitted[chain.rows[position], state] > -np.inf:
        return Fault(say("{state} to end the sequence", state=name), Cell("transition", state, len(model.names)))
    cell = model.emission.cell_of(state, value)
    return Fault(say("{state} to emit {value} at {when}", state=name, value=model.emission.label(value), when=at), cell)
