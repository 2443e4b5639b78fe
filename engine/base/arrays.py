"""Array types, and the base of values that hold arrays."""

from dataclasses import fields, is_dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.integer[Any]]
Bools: TypeAlias = NDArray[np.bool_]


class Value:
    """Base of frozen dataclasses whose arrays are read-only, so that threads and undo steps can share them."""

    def __post_init__(self) -> None:
        for part in vars(self).values():
            if isinstance(part, np.ndarray):
                part.flags.writeable = False

    def __getstate__(self) -> dict[str, object]:
        """Without what cached properties have worked out."""
        assert is_dataclass(self)
        return {part.name: getattr(self, part.name) for part in fields(self)}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        Value.__post_init__(self)


def frozen(values: Floats) -> Floats:
    """Contiguous and read-only. numba compiles a kernel again for each other kind of array that it is given."""
    values = np.ascontiguousarray(values, float).view()
    values.flags.writeable = False
    return values


def same(a: object, b: object) -> bool:
    """Deep equality of dataclasses, containers and arrays, bit for bit. NaN (a missing value) equals NaN."""
    if a is b:
        return True
    if isinstance(a, np.ndarray) and isinstance(b, np.ndarray):
        return np.array_equal(a, b, equal_nan=a.dtype.kind == "f")
    if is_dataclass(a) and is_dataclass(b) and type(a) is type(b):
        return all(same(getattr(a, part.name), getattr(b, part.name)) for part in fields(a) if part.compare)
    if isinstance(a, tuple | list) and isinstance(b, tuple | list):
        return len(a) == len(b) and all(map(same, a, b))
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(same(a[key], b[key]) for key in a)
    return type(a) is not np.ndarray and type(b) is not np.ndarray and bool(a == b)


def byte_size(value: object) -> int:
    """The bytes held by the arrays inside dataclasses and tuples."""
    if isinstance(value, np.ndarray):
        return value.nbytes
    if is_dataclass(value):
        return sum(byte_size(getattr(value, part.name)) for part in fields(value) if part.compare)
    return sum(map(byte_size, value)) if isinstance(value, tuple) else 0


def log(values: Any) -> Floats:
    """The logarithm, with log 0 = −∞ and no warning."""
    with np.errstate(divide="ignore"):
        return np.log(values)


def weighted_log(weights: Floats, probabilities: Floats) -> float:
    """Σ weight · log probability, with 0 · log 0 = 0."""
    used = weights > 0
    return float(np.sum(weights[used] * log(probabilities[used])))


def times_log(weights: Floats, logs: Floats) -> Floats:
    """weight × log, entry by entry, with 0 × ±∞ = 0."""
    return weights * np.where(weights > 0, logs, 0.0)


def log_sum(logs: Floats, axis: int | None = None) -> Any:
    """log Σ exp, without overflow."""
    peak = np.max(logs, axis=axis, keepdims=True)
    peak = np.where(np.isfinite(peak), peak, 0.0)
    return log(np.exp(logs - peak).sum(axis=axis)) + np.squeeze(peak, axis=axis)
