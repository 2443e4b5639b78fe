"""A model's arrays by name, whether they come from a fitted object or from an .npz file."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...base.arrays import Floats
from ...base.memory import require_memory
from ...base.messages import InputError, Message, quoted, say
from ..data.frames import without_tensors

MOST_NAMES = 100_000
BYTES_PER_NUMBER = 48
"""In a list and in an array, on its way into a document."""


def _text(value: object) -> str:
    return value.decode(errors="replace") if isinstance(value, bytes) else str(value)


def uneven(key: str) -> InputError:
    return InputError(say("The rows of {key} differ in length.", key=key))


def _is_array(value: Any) -> bool:
    return not isinstance(value, type) and (hasattr(value, "detach") or hasattr(value, "__array__"))


def _parts(value: Any) -> Mapping[Any, Any] | None:
    """Of a dictionary, a module, or a list of those or of unlike tensors."""
    if callable(getattr(value, "state_dict", None)) and not isinstance(value, type):
        value = value.state_dict()
    if isinstance(value, list | tuple) and value:
        unlike = all(map(_is_array, value)) and len({tuple(getattr(each, "shape", ())) for each in value}) > 1
        holders = isinstance(value[0], Mapping) or hasattr(value[0], "state_dict")
        return dict(enumerate(value)) if unlike or holders else None
    return value if isinstance(value, Mapping) else None


def leaves(entries: Mapping[Any, Any], path: str = "", above: tuple[int, ...] = ()) -> Iterator[tuple[str, Any]]:
    """Nested entries under keys such as model.W. PyTorch's optimisers are left out: their buffers look like a model."""
    for key, value in entries.items():
        parts = None if _must_be_array(str(key)) and not isinstance(value, Mapping) else _parts(value)
        if parts is None:
            yield f"{path}{key}", value
        elif "param_groups" not in parts and id(value) not in above:
            yield from leaves(parts, f"{path}{key}.", (*above, id(value)))


def holds_arrays(entries: Mapping[Any, Any]) -> bool:
    return any(_is_array(value) and not np.isscalar(value) for _, value in leaves(entries))


def _must_be_array(key: str) -> bool:
    """The data, and a fitted attribute of hmmlearn's or scikit-learn's."""
    return key == "X" or key.endswith("_")


class Named(dict[str, NDArray[Any]]):
    def __init__(self, *entries: Any, **arrays: NDArray[Any]) -> None:
        super().__init__(*entries, **arrays)
        self.pickled: list[str] = []
        """The keys of a file's entries that were not read."""
        self.ragged: list[str] = []
        """The keys of lists that make no array."""
        self.unset: list[str] = []
        """The keys whose value is None."""
        self.one_hot = 0
        """Here a reader gives the number of symbols, if the tool takes data as one-hot rows."""
        self.notes: list[Message] = []
        """Here a reader says how the document differs from what it was given."""

    @classmethod
    def of(cls, entries: Mapping[Any, Any]) -> "Named":
        """Takes PyTorch's tensors too, wherever they live. What is no array, such as a path, is passed over."""
        named = cls()
        for key, value in leaves(entries):
            if value is None:
                named.unset.append(key)
            if not (_is_array(value) or np.isscalar(value) or isinstance(value, list | tuple | range)):
                continue
            try:
                named[key] = np.array(without_tensors(value))
            except (ValueError, TypeError, RuntimeError):
                if _must_be_array(key):
                    raise uneven(key) from None
                named.ragged.append(key)
        return named

    @classmethod
    def of_file(cls, entries: Mapping[str, NDArray[Any] | None]) -> "Named":
        named = cls({key: array for key, array in entries.items() if array is not None})
        named.pickled = [key for key in entries if key not in named]
        return named

    def part(self, keys: Mapping[str, str]) -> "Named":
        """Some of the arrays under new keys, each of which maps to the old one."""
        named = Named({new: self[old] for new, old in keys.items()})
        named.pickled, named.unset = self.pickled, self.unset
        return named

    def numbers(self, key: str, *shape: int | None) -> Floats:
        """None in the shape allows any size. Without a shape, so does every axis."""
        if key not in self and key not in self.pickled + self.ragged:
            raise InputError(say("The array {key} is missing.", key=quoted(key)))
        if key not in self or self[key].dtype.kind not in "biuf":
            raise InputError(say("The array {key} does not hold plain numbers.", key=quoted(key)))
        require_memory(BYTES_PER_NUMBER * self[key].size)
        with np.errstate(invalid="ignore"):  # some NaNs signal whenever they are touched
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
