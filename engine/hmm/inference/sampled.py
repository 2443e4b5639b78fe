"""The Q that Gibbs chains define: the Markov chain fitted to the paths that they have sampled."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ...base.arrays import Floats, Ints
from ...compiled.entropy import entropy_of
from ...compiled.vectors import table
from ...methods.batches import make_room
from ...methods.chain_diagnostics import SWEEPS_PER_SAMPLE, e_step_problems
from ...model.document import Problem
from ..kernels import decode, forward, halves, resample
from ..kernels.chain import Chain
from ..model.hmm import Hmm
from .distributions import Pairs, PathQ, pair_spans
from .observed import Counts, Observed

MOST_PAIR_COUNTS = 1 << 22
"""Steps × states². Beyond it, Q is the product of the sampled marginals."""
E_STEP_CHAINS, E_STEP_SWEEPS = 4, 50


def _possible(chain: Chain) -> Chain:
    """The chain under which all possible paths are equally probable."""
    return Chain._make(
        np.where(part > -np.inf, 0.0, part) if name.startswith("log_") else part
        for name, part in chain._asdict().items()
    )


def _scattered_paths(observed: Observed, model: Hmm, chains: int, seed: int) -> Ints:
    """Drawn evenly from all the paths that are possible."""
    with observed.inferring(model) as chain:
        chain = _possible(chain)
        log_alpha = forward.log_alpha(chain)
    draws = -1 - np.arange(len(observed.data)) * chains  # apart from the sweeps' own random numbers
    return np.array([decode.sampled_path(chain, log_alpha, seed, draws - index) for index in range(chains)])


def keeps_pairs(observed: Observed, model: Hmm) -> bool:
    return len(observed.data.values) * len(model.names) ** 2 <= MOST_PAIR_COUNTS


@dataclass(frozen=True, eq=False)
class Samples(PathQ):
    seed: int
    sweeps: int
    paths: Ints
    """Chains × steps."""
    count: int
    """Of the paths in the tallies. Before the first sweep, those are the starting paths."""
    visits: Ints
    """Steps × states."""
    pair_counts: Ints
    """Steps × from × to, for the move into each step; or empty."""
    batches: Ints | None = None
    """Each chain's visits in all of its sweeps, as in `methods.batches`, if they are kept."""

    @classmethod
    def scattered(cls, observed: Observed, model: Hmm, chains: int, seed: int) -> "Samples":
        paths, states, steps = _scattered_paths(observed, model, chains, seed), len(model.names), observed.continuing()
        visits = np.zeros((paths.shape[1], states), np.int64)
        pairs = np.zeros((len(visits) * keeps_pairs(observed, model), states, states), np.int64)
        for path in paths:
            visits[np.arange(len(path)), path] += 1
            if len(pairs):
                pairs[steps + 1, path[steps], path[steps + 1]] += 1
        return cls(observed, model, seed, 0, paths, chains, visits, pairs)

    @classmethod
    def for_e_steps(cls, observed: Observed, model: Hmm, seed: int) -> "Samples":
        return cls.scattered(observed, model, E_STEP_CHAINS if keeps_pairs(observed, model) else 1, seed)

    def swept(self, chain: Chain, sweeps: int, *, afresh: bool) -> "Samples":
        kept = 0 if afresh else 1
        copy = replace(
            self,
            paths=self.paths.copy(),
            count=self.count * kept,
            visits=self.visits * kept,
            pair_counts=self.pair_counts * kept,
            batches=None if self.batches is None else self.batches.copy(),
        )
        return copy.swept_in_place(chain, sweeps)

    def swept_in_place(self, chain: Chain, sweeps: int) -> "Samples":
        """These samples may not be used again."""
        batches = None if self.batches is None else make_room(self.batches, self.sweeps, self.sweeps + sweeps)
        resample.resample(chain, self.seed, self.sweeps, sweeps, self.paths, self.visits, self.pair_counts, batches)
        return replace(self, sweeps=self.sweeps + sweeps, count=self.count + sweeps * len(self.paths), batches=batches)

    def improved(self, model: Hmm, steps: int | None) -> "Samples":
        """The chains go on, and only their new samples count."""
        chain, sweeps, samples = self.observed.chain(model), steps or E_STEP_SWEEPS, replace(self, model=model)
        if len(self.pair_counts):
            return samples.swept(chain, sweeps, afresh=True)
        # A product of marginals would teach EM moves that no sample made, so Q is the one last path.
        return samples.swept(chain, sweeps - 1, afresh=True).swept(chain, 1, afresh=True)

    def e_step_problems(self) -> list[Problem]:
        exact = halves.smooth(self.observed.chain(self.model)).posterior
        return e_step_problems(self.beliefs(), exact, max(len(self.paths), self.count / SWEEPS_PER_SAMPLE))

    def beliefs(self) -> Floats:
        return np.divide(self.visits, self.count, out=table(*self.visits.shape)[: len(self.visits)])

    def pairs(self) -> Pairs | None:
        if not len(self.pair_counts):
            return None
        return ((span, self.pair_counts[span] / self.count) for span in pair_spans(*self.visits.shape))

    def only(self, index: int) -> "Samples":
        alone = self.observed.only(self.model, index)
        return self if alone is self.observed else self.within(alone, self.observed.data.span(index))

    def within(self, observed: Observed, span: slice) -> "Samples":
        parts = {"paths": self.paths[:, span], "visits": self.visits[span], "pair_counts": self.pair_counts[span]}
        return replace(self, observed=observed, batches=None, **parts)  # type: ignore[arg-type]

    def entropy(self) -> float:
        return self._summary[0]

    def statistics(self) -> Counts:
        return self._summary[1]

    @cached_property
    def _summary(self) -> tuple[float, Counts]:
        beliefs, offsets = self.beliefs(), self.observed.data.offsets
        if not len(self.pair_counts):
            return entropy_of(beliefs), self.observed.counts(self.model, beliefs, self.independent_moves(beliefs))
        # By the chain rule: the first steps' entropy, and each pair's less that of its earlier step.
        pairs, first, last = self.pair_counts / self.count, beliefs[offsets[:-1]], beliefs[offsets[1:] - 1]
        entropy = entropy_of(pairs) - entropy_of(beliefs) + entropy_of(first) + entropy_of(last)
        return max(entropy, 0.0), self.observed.counts(self.model, beliefs, pairs.sum(axis=0))
