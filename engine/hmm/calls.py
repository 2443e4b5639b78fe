"""Single-purpose calls on a hidden Markov model or a mixture. Each does only what its name says.

States are positions in `document.model.names`. Lists have one entry for each sequence.
"""

from typing import NamedTuple

import numpy as np

from ..base.arrays import Floats, Ints
from ..emissions.base import Values
from ..runs.cores import in_pieces
from .inference import generate
from .inference.lattice import normalised_logs
from .inference.observed import Observed
from .kernels import decode as paths
from .kernels import forward, halves, ranking
from .model.hmm import HmmDocument


class Path(NamedTuple):
    states: Ints
    log_share: float
    """log p(path | v)."""


class Sample(NamedTuple):
    paths: list[Ints]
    data: list[Values]


def log_likelihood(document: HmmDocument) -> float:
    with Observed(document.model, document.data).inferring(document.model) as chain:
        return float(halves.log_evidences(chain).sum())


def smooth(document: HmmDocument) -> list[Floats]:
    with Observed(document.model, document.data).inferring(document.model) as chain:
        return document.data.split(halves.smooth(chain).posterior)


def filtered(document: HmmDocument) -> list[Floats]:
    with Observed(document.model, document.data).inferring(document.model) as chain:
        return document.data.split(normalised_logs(forward.log_alpha(chain)))


def predicted(document: HmmDocument) -> list[Floats]:
    with Observed(document.model, document.data).inferring(document.model) as chain:
        return document.data.split(normalised_logs(forward.log_predicted(chain)))


def decode(document: HmmDocument) -> list[Ints]:
    with Observed(document.model, document.data).inferring(document.model) as chain:
        return document.data.split(paths.viterbi(chain).path)


def best_paths(document: HmmDocument, count: int) -> list[list[Path]]:
    with Observed(document.model, document.data).inferring(document.model) as chain:
        log_evidences, log_delta = halves.log_evidences(chain).tolist(), paths.viterbi(chain).log_delta
    found = []
    for sequence, log_evidence in enumerate(log_evidences):
        span = document.data.span(sequence)
        alone = chain._replace(rows=chain.rows[span])
        best = ranking.best_paths(alone, log_delta[span], count)
        log_shares = np.minimum(alone.log_joints(np.array(best)) - log_evidence, 0.0)
        found.append(list(map(Path, best, log_shares.tolist())))
    return found


def sample_paths(document: HmmDocument, count: int, seed: int) -> list[Ints]:
    with Observed(document.model, document.data).inferring(document.model) as chain:
        log_alpha = forward.log_alpha(chain)
    drawn, firsts = np.empty((count, chain.steps), np.int32), np.arange(len(document.data)) * count

    def draw(some: slice) -> None:
        for index in range(some.start, some.stop):
            drawn[index] = paths.sampled_path(chain, log_alpha, seed, firsts + index)

    in_pieces(draw, count, chain.steps * (20 + 4 * chain.states))
    return [drawn[:, document.data.span(sequence)] for sequence in range(len(document.data))]


def sample(document: HmmDocument, length: int, count: int, seed: int) -> Sample:
    return Sample(*generate.draw(document.model, length, count, np.random.default_rng(seed)))
