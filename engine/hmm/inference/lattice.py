"""Every table of one sequence under one model, each computed when it is first needed."""

from functools import cached_property
from typing import Any, cast

import numpy as np

from ...base.arrays import Floats, Ints
from ...base.messages import Message, say
from ...base.progress import spans
from ...data.sequences import Sequences
from ...runs.evidence import Curve, Evidence, thinned
from ..explaining.pictures import Census, Heat, Route
from ..kernels import decode, forward, halves
from ..kernels.prefixes import prefixes
from ..model.hmm import Hmm
from .observed import Observed

MOST_LISTED_PATHS = 20_000
LONGEST_LISTED_PATH = 16
MOST_COPIED_CELLS = 1 << 22
SHORT = 100
"""Up to this many steps the posterior is simply α × β, so a first launch need not compile the smoother."""


def normalised_logs(logs: Floats) -> Floats:
    """Each row of logarithms as probabilities."""
    out = np.empty_like(logs)
    for span in spans(len(logs), (1 << 19) // logs.shape[1]):
        # By state, because NumPy reduces across a short last axis very slowly.
        block = np.ascontiguousarray(logs[span].T)
        block = np.exp(block - block.max(axis=0))
        out[span] = (block / block.sum(axis=0)).T
    return out


class _Normalised:
    """Reads as `normalised_logs(logs)` does, and works out only the rows that are read."""

    def __init__(self, logs: Floats) -> None:
        self._logs, self.shape, self.size = logs, logs.shape, logs.size

    def __len__(self) -> int:
        return len(self._logs)

    def __getitem__(self, key: slice | tuple[int, int]) -> Any:
        if isinstance(key, tuple):
            return normalised_logs(self._logs[key[0], None])[0, key[1]]
        return normalised_logs(self._logs[key])


def _heat_of_logs(logs: Floats) -> Heat:
    return Heat.of(normalised_logs(logs) if logs.size <= MOST_COPIED_CELLS else cast(Floats, _Normalised(logs)))


def all_paths(steps: int, states: int) -> Ints | None:
    if steps > LONGEST_LISTED_PATH or states**steps > MOST_LISTED_PATHS:
        return None
    return np.indices([states] * steps).reshape(steps, -1).T


class Lattice:
    def __init__(self, model: Hmm, data: Sequences, sequence: int) -> None:
        self.model = model
        self.observed = Observed(model, data, [sequence])
        self.observed.require_tables(model, 4)
        with self.observed.inferring(model) as self.chain:
            self.log_alpha = forward.log_alpha(self.chain)
        self.steps, self.states = self.log_alpha.shape

    def log_emitted(self, step: int) -> Floats:
        return self.chain.log_emitted[self.chain.rows[step]]

    @cached_property
    def log_predicted(self) -> Floats:
        return forward.log_predicted(self.chain)

    @cached_property
    def log_beta(self) -> Floats:
        return forward.log_predicted(self.chain.reversed())[::-1]

    @cached_property
    def decoded(self) -> decode.Decoded:
        return decode.viterbi(self.chain)

    @cached_property
    def predicted(self) -> Heat:
        return _heat_of_logs(self.log_predicted)

    @cached_property
    def filtered(self) -> Heat:
        return _heat_of_logs(self.log_alpha)

    @cached_property
    def smoothed(self) -> Heat:
        if self.steps <= SHORT:
            return Heat.of(normalised_logs(self.log_alpha + self.log_beta))
        return Heat.of(halves.smooth(self.chain).posterior)

    @cached_property
    def prefixes(self) -> Floats:
        return prefixes(self.chain, self.log_alpha)

    @property
    def log_evidence(self) -> float:
        return float(self.prefixes[-1, 0])

    def pointers(self, begin: int, stop: int) -> Ints:
        """Each cell's best predecessor, or −1 if it has none."""
        log_delta, first = self.decoded.log_delta, max(begin, 1)
        best = (log_delta[first - 1 : stop - 1, None, :] + self.chain.log_arrivals[:, : self.states]).argmax(axis=2)
        best = np.where(log_delta[first:stop] > -np.inf, best, -1)
        return np.vstack([np.full((first - begin, self.states), -1), best])

    def route(self, name: Message, path: Ints, *, main: bool = False) -> Route:
        arrivals, emissions = decode.path_terms(self.chain, path)
        broken = (arrivals[:-1] == -np.inf) | (emissions == -np.inf)
        broken[-1] |= arrivals[-1] == -np.inf
        log_share = min(0.0, float(arrivals.sum() + emissions.sum()) - self.log_evidence)
        return Route(name, path, "main" if main else "other", log_share, np.flatnonzero(broken))

    @cached_property
    def census(self) -> Census | None:
        if (paths := all_paths(self.steps, self.states)) is None:
            return None
        logs = self.chain.log_joints(paths)
        # Among paths that tie, Viterbi's comes first.
        order = np.lexsort(((paths != self.decoded.path).any(axis=1), -logs.round(11)))
        return Census(paths[order], logs[order], self.log_evidence, float(self.decoded.log_joint[0]))


class PrefixEvidence:
    """The evidence as observations are taken in, given the expected log joint and entropy of each prefix's Q."""

    def __init__(self, log_evidence: Floats, joint: Floats, entropy: Floats) -> None:
        self._terms = log_evidence, joint, entropy
        steps = np.arange(1.0, len(joint) + 1)
        self._whole = thinned(np.column_stack([steps, log_evidence, joint + entropy, log_evidence - joint - entropy]))
        self._whole[np.abs(self._whole[:, 3]) <= 1e-12 * np.maximum(1, np.abs(self._whole[:, 2])), 3] = 0.0

    def after(self, seen: int) -> Evidence:
        return Evidence.of(*(float(term[seen - 1]) if seen else 0.0 for term in self._terms))

    def curve(self, seen: int) -> Curve:
        points = self._whole[self._whole[:, 0] < seen]
        if seen:
            points = np.vstack([points, self.after(seen).point(seen)])
        return Curve(points, say("observations seen"), (1.0, max(2.0, self._whole[-1, 0])), self._whole, by_step=True)
