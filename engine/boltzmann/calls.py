"""Single-purpose calls on a Boltzmann machine. Each does only what its name says."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..base.arrays import Floats
from ..base.messages import say
from ..data.rows import Rows
from .inference import annealing
from .inference.chains import require_room
from .inference.clamped import Clamped
from .inference.distributions import Posterior
from .inference.sweeps import cooled, nothing_clamped, walked
from .inference.totals import LogTotal
from .inference.wiring import structure_of
from .model.machine import ON, BoltzmannDocument

SAMPLING_NANOSECONDS = 2_000_000_000


class Moments(NamedTuple):
    on: Floats
    """Rows × units: the probability of being on."""
    pairs: Floats
    """For each link, E[x·x′], averaged over the rows."""
    entropy: float
    """Summed over the rows."""


def _summable_rows(document: BoltzmannDocument) -> Clamped:
    rows = Clamped(document.model, document.model.clamps(document.data))
    rows.require_summable(say("Use Gibbs sampling or mean field."), document.data)
    return rows


def log_partition(document: BoltzmannDocument) -> float:
    whole = Clamped(document.model, nothing_clamped(document.model))
    whole.require_summable(say("Use estimate_log_partition."))
    return float(whole.log_totals[0])


def estimate_log_partition(document: BoltzmannDocument, temperatures: int | None, seed: int) -> annealing.Estimate:
    total = LogTotal(document.model, nothing_clamped(document.model), seed, document.data)
    found = total.anneal(temperatures or annealing.FIRST_TEMPERATURES)
    while temperatures is None and (following := total.next_round):
        found = total.anneal(following)
    return found


def log_likelihood(document: BoltzmannDocument) -> float:
    log_z = log_partition(document)
    return float((_summable_rows(document).log_totals - log_z).sum())


def moments(document: BoltzmannDocument) -> Moments:
    q = Posterior.of_summed(_summable_rows(document))
    return Moments(q.marginals(), q.statistics().mean().pairs, q.entropy())


def most_probable(document: BoltzmannDocument, count: int) -> list[tuple[Floats, Floats]]:
    rows, found = _summable_rows(document), []
    for clamps, log_total in zip(rows.clamps, rows.log_totals, strict=True):
        row = Clamped(document.model, clamps[None])
        ranking = row.most_probable(count)
        on = np.tile((clamps == ON) * 1.0, (len(ranking.on), 1))
        on[:, row.part.units] = ranking.on
        found.append((document.model.means(on), ranking.log_weights - log_total))
    return found


def with_sampled_rows(document: BoltzmannDocument, count: int, seed: int) -> BoltzmannDocument:
    """The data replaced by where independent Gibbs chains end, with every fifth row held out."""
    model, rng = document.model, np.random.default_rng(seed)
    sweeps = min(max(SAMPLING_NANOSECONDS // (count * structure_of(model).sweep_nanoseconds), 50), 1000)
    on = cooled(model, count, sweeps, rng)
    rows = Rows(on[:, : model.visible].astype(np.int8), frozenset(range(4, count, 5)))
    return replace(document, data=rows, selected=0)


def sample_units(document: BoltzmannDocument, sweeps: int, chains: int, seed: int) -> Floats:
    model, clamps = document.model, document.model.clamps(document.data)
    require_room(clamps, chains)
    starts = np.random.default_rng(seed).random((len(clamps) * chains, len(model.names))) < 0.5
    return model.means(walked(model, clamps, starts, seed, sweeps).astype(float)).reshape(len(clamps), chains, -1)
