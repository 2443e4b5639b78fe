"""Models, algorithms and files, with no Qt. Importing this does not load numba; running something does."""

from .base.messages import InputError
from .calls import (
    best_paths,
    decode,
    estimate_log_partition,
    filtered,
    log_likelihood,
    log_partition,
    moments,
    most_probable,
    predicted,
    run,
    sample,
    sample_paths,
    sample_units,
    smooth,
)
from .diagnosis import check
from .files.documents import save
from .importing.loading import load, with_data
from .model.document import Document, Problem
from .runs.result import Result

__all__ = [
    "Document",
    "InputError",
    "Problem",
    "Result",
    "best_paths",
    "check",
    "decode",
    "estimate_log_partition",
    "filtered",
    "load",
    "log_likelihood",
    "log_partition",
    "moments",
    "most_probable",
    "predicted",
    "run",
    "sample",
    "sample_paths",
    "sample_units",
    "save",
    "smooth",
    "with_data",
]
