"""Single-purpose calls on a hidden Markov model or a mixture. Each does only what its name says.

States are positions in `document.model.names`. Lists have one entry for each sequence.
"""

from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from ..messages import SILENCE
from . import generate
from .emissions.base import Values
from .kernels import decode as paths
from .kernels import halves, ranking
from .lattice import Lattice
from .model import HmmDocument
from .observed import Observed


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


def _lattices(document: HmmDocument) -> list[Lattice]:
    return [Lattice(document.model, document.data, sequence) for sequence in range(len(document.data))]


def filtered(document: HmmDocument) -> list[Floats]:
    return [lattice.filtered.values for lattice in _lattices(document)]


def predicted(document: HmmDocument) -> list[Floats]:
    return [lattice.predicted.values for lattice in _lattices(document)]


def decode(document: HmmDocument) -> list[Ints]:
    with Observed(document.model, document.data).inferring(document.model) as chain:
        return document.data.split(paths.viterbi(chain).path)


def best_paths(document: HmmDocument, count: int) -> list[list[Path]]:
    return [
        [
            Path(path, lattice.route(SILENCE, path).log_share or 0.0)
            for path in ranking.best_paths(lattice.chain, lattice.decoded.log_delta, count)
        ]
        for lattice in _lattices(document)
    ]


def sample_paths(document: HmmDocument, count: int, seed: int) -> list[Ints]:
    return [
        np.array(
            [paths.sampled_path(lattice.chain, lattice.log_alpha, seed, row * count + draw) for draw in range(count)]
        )
        for row, lattice in enumerate(_lattices(document))
    ]


def sample(document: HmmDocument, length: int, count: int, seed: int) -> Sample:
    return Sample(*generate.draw(document.model, length, count, np.random.default_rng(seed)))
