"""A model's arrays by name, whether they come from a fitted object or from an .npz file."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...base.arrays import Floats
from ...base.memory import require_memory
from ...base.messages import InputError, quoted, say
from ..data.frames import without_tensors

MOST_NAMES = 100_000
BYTES_PER_NUMBER = 48
"""In a list and in an array, on its way into a document."""


def _text(value: object) -> str:
    return value.decode(errors="replace") if isinstance(value, bytes) else str(value)


class Named(dict[str, NDArray[Any]]):
    @classmethod
    def of(cls, entries: Mapping[Any, Any]) -> "Named":
        """Takes PyTorch's tensors too, wherever they live, and flattens a checkpoint's nested dictionaries."""
        named = cls()
        for key, value in entries.items():
            if isinstance(value, Mapping):
                named |= {} if str(key).startswith("optim") else cls.of(value)
            elif value is not None:
                try:
                    named[str(key)] = np.array(without_tensors(value))
                except ValueError:
                    raise InputError(say("The rows of {key} differ in length.", key=str(key))) from None
        return named

    def numbers(self, key: str, *shape: int | None) -> Floats:
        """None in the shape allows any size. Without a shape, so does every axis."""
        if key not in self:
            raise InputError(say("The array {key} is missing.", key=quoted(key)))
        if self[key].dtype.kind not in "biuf":
            raise InputError(say("The array {key} does not hold plain numbers.", key=quoted(key)))
        require_memory(BYTES_PER_NUMBER * self[key].size)
        values = self[key].astype(float)
        fits = values.ndim == len(shape) and all(
            size in (None, got) for size, got in zip(shape, values.shape, strict=True)
        )
        if shape and not fits:
            raise self.misshapen(key, " × ".join("n" if size is None else str(size) for size in shape))
        if not (finite := np.isfinite(values)).all():
            raise InputError(
                say(
                    "{key}[{index}] is {value}, so the fit has diverged.",
                    key=key,
                    index=", ".join(map(str, np.argwhere(~finite)[0])),
                    value=str(values[~finite][0]),
                )
            )
        return values

    def misshapen(self, key: str, wanted: str) -> InputError:
        found = " × ".join(map(str, self[key].shape)) or "()"
        return InputError(say("{key} has the shape {found}, not {wanted}.", key=key, found=found, wanted=wanted))

    def word(self, key: str) -> str | None:
        return _text(self[key].item()) if key in self and self[key].size == 1 else None

    def names(self, key: str, count: int, stem: str = "") -> list[str]:
        """Those that were saved, or else numbers from 0."""
        if count > MOST_NAMES:
            raise InputError(say("{count} names are more than the limit of {most}.", count=count, most=MOST_NAMES))
        if key not in self:
            return [f"{stem}{index}" for index in range(count)]
        if self[key].shape != (count,):
            raise self.misshapen(key, str(count))
        return [_text(name) for name in self[key].tolist()]
