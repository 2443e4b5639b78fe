"""Distributions over paths: the posterior, all mass on the best path, and a product over the steps."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from ...base.arrays import Floats, Ints, log, times_log
from ...base.progress import spans
from ...compiled.entropy import entropy_of
from ...compiled.vectors import table
from ...methods.coordinate_ascent import TOLERANCE
from ...methods.settling import NUDGE
from ..kernels import ascend, decode, forward, halves
from ..kernels.chain import Chain
from ..model.hmm import Hmm
from .observed import Counts, Observed

MOST_ASCENT_SWEEPS = 1000
FAR_OFF = 1e5
"""Nats for each step."""
Pairs = Iterator[tuple[slice, Floats]]


def as_table(values: Floats) -> Floats:
    """A copy that kernels may read past the end of."""
    made = table(*values.shape)[: len(values)]
    made[:] = values
    return made


def one_hot(path: Ints, states: int) -> Floats:
    marginals = as_table(np.broadcast_to(0.0, (len(path), states)))
    marginals[np.arange(len(path)), path] = 1.0
    return marginals


class Conditionals:
    """The posterior as a Markov chain: log p(h_t = j | h_t₋₁ = i, v) = log move + ahead[t, j] − log β[t − 1, i]."""

    def __init__(self, chain: Chain) -> None:
        self.chain, self.log_beta = chain, forward.log_predicted(chain.reversed())[::-1]

    def ahead(self, span: slice) -> Floats:
        return self.log_beta[span] + self.chain.log_emitted[self.chain.rows[span]]

    def logs(self, span: slice) -> Floats:
        """Steps × from × to, for the moves into a range of steps. Those into a sequence's first step mean nothing."""
        behind = self.log_beta[np.arange(span.start, span.stop) - 1]
        behind = np.where(behind > -np.inf, behind, 0.0)  # from such a state, every way on is −∞ already
        moves = self.chain.log_moves[:, : self.chain.states]
        return moves + self.ahead(span)[:, None] - behind[:, :, None]


def pair_spans(steps: int, states: int) -> Iterator[slice]:
    return spans(steps, (1 << 18) // states**2)


@dataclass(frozen=True, eq=False)
class PathQ(ABC):
    """A Markov chain for each sequence, fitted under `model`."""

    observed: Observed = field(compare=False)
    model: Hmm

    @abstractmethod
    def beliefs(self) -> Floats:
        """Steps × states of marginals, for all sequences end to end, as a `vectors.table`."""

    def pairs(self) -> Pairs | None:
        """In pieces, Q(h_t₋₁, h_t) as steps × from × to. None if the steps are independent."""
        return None

    @abstractmethod
    def only(self, index: int) -> Self: ...

    @abstractmethod
    def entropy(self) -> float: ...

    @abstractmethod
    def statistics(self) -> Counts: ...

    @abstractmethod
    def improved(self, model: Hmm, steps: int | None) -> Self: ...

    def marginals(self) -> list[Floats]:
        return self.observed.data.split(self.beliefs())

    def log_probability(self, row: int, hidden: Ints) -> Any:
        alone, paths = self.only(row), np.asarray(hidden)
        beliefs, pieces, steps = alone.beliefs(), alone.pairs(), np.arange(paths.shape[-1])
        each = beliefs[steps, paths]
        if pieces is not None:
            pairs = np.concatenate([piece for _, piece in pieces])[steps[1:], paths[..., :-1], paths[..., 1:]]
            each[..., 1:] = pairs / np.where(each[..., :-1] > 0, each[..., :-1], 1.0)
        return log(each).sum(axis=-1)

    def independent_moves(self, beliefs: Floats) -> Floats:
        """From × to: the expected transitions if the steps are independent."""
        moves, ends = np.zeros((beliefs.shape[1],) * 2), self.observed.data.offsets[1:-1] - 1
        for span in spans(len(beliefs) - 1, min((1 << 16) // len(moves), (1 << 27) // moves.size)):
            earlier = beliefs[span].copy()
            earlier[ends[slice(*ends.searchsorted((span.start, span.stop)))] - span.start] = 0.0
            moves += earlier.T @ beliefs[span.start + 1 : span.stop + 1]
        return moves


@dataclass(frozen=True, eq=False)
class Posterior(PathQ):
    """Keeps the counts but not the marginals, which are large and can be found again."""

    counts: Counts
    log_evidences: Floats

    @classmethod
    def of(cls, observed: Observed, model: Hmm) -> "Posterior":
        return cls.with_marginals(observed, model)[0]

    @classmethod
    def with_marginals(cls, observed: Observed, model: Hmm) -> tuple["Posterior", Floats]:
        with observed.inferring(model) as chain:
            done = halves.smooth(chain, count=True)
        counts = observed.counts(model, done.posterior, done.transitions)
        return cls(observed, model, counts, done.log_evidence), done.posterior

    @cached_property
    def log_evidence(self) -> float:
        return float(self.log_evidences.sum())

    def beliefs(self) -> Floats:
        return halves.smooth(self.observed.chain(self.model)).posterior

    def pairs(self) -> Pairs:
        beliefs, conditionals = self.beliefs(), Conditionals(self.observed.chain(self.model))
        for span in pair_spans(*beliefs.shape):
            earlier = beliefs[np.arange(span.start, span.stop) - 1]
            yield span, earlier[:, :, None] * np.exp(np.minimum(conditionals.logs(span), 0.0))

    def only(self, index: int) -> "Posterior":
        alone = self.observed.only(self.model, index)
        return self if alone is self.observed else Posterior.of(alone, self.model)

    def entropy(self) -> float:
        return self._entropy

    @cached_property
    def _entropy(self) -> float:
        if abs(self.log_evidence) > FAR_OFF * len(self.observed.data.values):
            return self._entropy_far_off()
        return self.log_evidence - self.observed.expected_log_joint(self.model, self.counts)

    def _entropy_far_off(self) -> float:
        """Without the huge part of each step's log likelihood, which would drown the entropy and does not change it."""
        chain = self.observed.chain(self.model)
        beliefs, logs = self.beliefs(), table(chain.steps, chain.states)
        emitted = np.where(beliefs > 0, chain.log_emitted[chain.rows], -np.inf)
        logs[: chain.steps] = emitted - emitted[np.arange(chain.steps), beliefs.argmax(axis=1), None]
        near = chain._replace(log_emitted=logs, rows=np.arange(chain.steps, dtype=chain.rows.dtype))
        joint = self.observed.expected_log_path(self.model, self.counts) + times_log(beliefs, logs[: chain.steps]).sum()
        return float(halves.log_evidences(near).sum() - joint)

    def statistics(self) -> Counts:
        return self.counts

    def log_probability(self, row: int, hidden: Ints) -> Any:
        chain = self.observed.only(self.model, row).chain(self.model)
        return chain.log_joints(np.asarray(hidden)) - self.log_evidences[row]

    def improved(self, model: Hmm, steps: int | None) -> "Posterior":
        return Posterior.of(self.observed, model)


@dataclass(frozen=True, eq=False)
class BestPath(PathQ):
    path: Ints
    """Of all sequences, end to end."""
    log_joints: Floats

    @classmethod
    def of(cls, observed: Observed, model: Hmm) -> "BestPath":
        with observed.inferring(model) as chain:
            done = decode.viterbi(chain)
        return cls(observed, model, done.path, done.log_joint)

    def beliefs(self) -> Floats:
        return one_hot(self.path, len(self.model.names))

    def only(self, index: int) -> "BestPath":
        path, alone = self.path[self.observed.data.span(index)], self.observed.only(self.model, index)
        return BestPath(alone, self.model, path, self.log_joints[index, None])

    def entropy(self) -> float:
        return 0.0

    def statistics(self) -> Counts:
        return self._counts

    @cached_property
    def _counts(self) -> Counts:
        states, steps = len(self.model.names), self.observed.continuing()
        pairs = np.bincount(self.path[steps] * states + self.path[steps + 1], minlength=states * states)
        return self.observed.counts(self.model, self.beliefs(), pairs.reshape(states, states).astype(float))

    def improved(self, model: Hmm, steps: int | None) -> "BestPath":
        return BestPath.of(self.observed, model)


@dataclass(frozen=True, eq=False)
class Product(PathQ):
    """The steps are independent."""

    values: Floats
    """As `beliefs`. Never changed."""

    @property
    def factors(self) -> Floats:
        return self.values

    def with_factors(self, factors: Floats) -> Self:
        return replace(self, values=as_table(factors))

    def nudged(self, rng: np.random.Generator) -> Self:
        values = self.values * np.exp(rng.normal(0, NUDGE, self.values.shape))
        return self.with_factors(values / values.sum(axis=1, keepdims=True))

    def bound(self) -> float:
        return self.observed.expected_log_joint(self.model, self.statistics()) + self.entropy()

    @classmethod
    def starting(cls, observed: Observed, model: Hmm, start: str) -> "Product":
        best, states = BestPath.of(observed, model), len(model.names)  # which also refuses impossible data
        if start == "viterbi":
            return cls(observed, model, best.beliefs())
        return cls(observed, model, as_table(np.broadcast_to(1 / states, (len(best.path), states))))

    def beliefs(self) -> Floats:
        return self.values

    def only(self, index: int) -> "Product":
        alone = self.observed.only(self.model, index)
        if alone is self.observed:
            return self
        return Product(alone, self.model, as_table(self.values[self.observed.data.span(index)]))

    def entropy(self) -> float:
        return self._entropy

    @cached_property
    def _entropy(self) -> float:
        return entropy_of(self.values)

    def statistics(self) -> Counts:
        return self._counts

    @cached_property
    def _counts(self) -> Counts:
        return self.observed.counts(self.model, self.values, self.independent_moves(self.values))

    def improved(self, model: Hmm, steps: int | None) -> "Product":
        values, chain = as_table(self.values), self.observed.chain(model)
        pulls = ascend.pulls_of(chain)
        for _ in range(MOST_ASCENT_SWEEPS if steps is None else steps):
            if ascend.sweep(chain, pulls, values) <= TOLERANCE and steps is None:
                break
        return replace(self, model=model, values=values)
