"""Distributions over paths that EM can use: the posterior, and all mass on the best path."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ..arrays import Floats, Ints
from .kernels import decode, forward
from .kernels.chain import table
from .model import Hmm
from .observed import Counts, Observed


def one_hot(path: Ints, states: int) -> Floats:
    marginals = table(len(path), states)[: len(path)]
    marginals[:] = 0.0
    marginals[np.arange(len(path)), path] = 1.0
    return marginals


@dataclass(frozen=True, eq=False)
class Posterior:
    """Keeps the counts but not the marginals, which are large and can be found again."""

    observed: Observed = field(compare=False)
    model: Hmm
    counts: Counts
    log_evidences: Floats

    @classmethod
    def of(cls, observed: Observed, model: Hmm) -> "Posterior":
        return cls.with_marginals(observed, model)[0]

    @classmethod
    def with_marginals(cls, observed: Observed, model: Hmm) -> tuple["Posterior", Floats]:
        with observed.inferring(model) as chain:
            done = forward.smooth(chain, count=True)
        counts = observed.counts(model, done.posterior, done.transitions)
        return cls(observed, model, counts, done.log_evidence), done.posterior

    @cached_property
    def log_evidence(self) -> float:
        return float(self.log_evidences.sum())

    def marginals(self) -> list[Floats]:
        return self.observed.data.split(forward.smooth(self.observed.chain(self.model)).posterior)

    def entropy(self) -> float:
        return self._entropy

    @cached_property
    def _entropy(self) -> float:
        return self.log_evidence - self.observed.expected_log_joint(self.model, self.counts)

    def statistics(self) -> Counts:
        return self.counts

    def log_probability(self, row: int, hidden: Ints) -> float:
        chain = Observed(self.model, self.observed.data, [row]).chain(self.model)
        return float(sum(terms.sum() for terms in decode.path_terms(chain, hidden)) - self.log_evidences[row])

    def improved(self, model: Hmm, steps: int | None) -> "Posterior":
        return Posterior.of(self.observed, model)


@dataclass(frozen=True, eq=False)
class BestPath:
    observed: Observed = field(compare=False)
    model: Hmm
    path: Ints
    """Of all sequences, end to end."""
    log_joint: float

    @classmethod
    def of(cls, observed: Observed, model: Hmm) -> "BestPath":
        with observed.inferring(model) as chain:
            done = decode.viterbi(chain)
        return cls(observed, model, done.path, float(done.log_joint.sum()))

    def marginals(self) -> list[Floats]:
        return self.observed.data.split(one_hot(self.path, len(self.model.names)))

    def entropy(self) -> float:
        return 0.0

    def statistics(self) -> Counts:
        return self._counts

    @cached_property
    def _counts(self) -> Counts:
        states, steps = len(self.model.names), self.observed.continuing()
        pairs = np.bincount(self.path[steps] * states + self.path[steps + 1], minlength=states * states)
        return self.observed.counts(self.model, one_hot(self.path, states), pairs.reshape(states, states).astype(float))

    def log_probability(self, row: int, hidden: Ints) -> float:
        return 0.0 if np.array_equal(hidden, self.path[self.observed.data.span(row)]) else -np.inf

    def improved(self, model: Hmm, steps: int | None) -> "BestPath":
        return BestPath.of(self.observed, model)
