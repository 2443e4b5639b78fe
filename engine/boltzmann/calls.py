"""Single-purpose calls on a Boltzmann machine. Each does only what its name says."""

from ..messages import InputError, say
from .enumeration import MOST_SUMMED_UNITS
from .model import BoltzmannDocument
from .posteriors import Posteriors


def log_partition(document: BoltzmannDocument) -> float:
    log_z = Posteriors(document).log_partition
    if log_z is None:
        count = len(document.model.names)
        raise InputError(
            say("Exact sums stop at {most} units, and this machine has {n}.", most=MOST_SUMMED_UNITS, n=count)
        )
    return log_z


def log_likelihood(document: BoltzmannDocument) -> float:
    log_z, posteriors = log_partition(document), Posteriors(document)
    return sum(posteriors.row(row).sums.log_total - log_z for row in range(len(document.data)))
