"""The single-purpose calls for the continuous model."""

from .model import ContinuousDocument
from .quadrature import log_evidences


def log_likelihood(document: ContinuousDocument) -> float:
    return float(log_evidences(document.model, document.data.values, document.data).sum())
