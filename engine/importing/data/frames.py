"""pandas' and Polars' data frames and PyTorch's tensors, known by their methods, since none of those is imported."""

from typing import Any

from ...base.messages import InputError, say


def is_frame(value: Any) -> bool:
    """Or a single column."""
    return any(hasattr(value, method) for method in ("to_csv", "write_csv", "to_frame"))


def are_frames(values: Any) -> bool:
    return isinstance(values, list | tuple) and bool(values) and all(map(is_frame, values))


def _csv(frame: Any, *, header: bool) -> str:
    if hasattr(frame, "to_csv"):
        return str(frame.to_csv(index=False, header=header, na_rep="NA"))
    frame = frame if hasattr(frame, "write_csv") else frame.to_frame(frame.name or "value")
    return str(frame.write_csv(include_header=header, null_value="NA"))


def as_csv(frames: list[Any]) -> str:
    """One under another."""
    names = [list(getattr(frame, "columns", ())) for frame in frames]
    if unlike := [number for number, each in enumerate(names, 1) if each != names[0]]:
        raise InputError(say("Data frame {n} does not have the columns of the first.", n=unlike[0]))
    return "".join(_csv(frame, header=not index) for index, frame in enumerate(frames))


def without_tensors(value: Any) -> Any:
    """Of one, or of a list of them."""
    if isinstance(value, list | tuple) and value and hasattr(value[0], "detach"):
        return [without_tensors(each) for each in value]
    if not hasattr(value, "detach"):
        return value
    tensor = value.detach().cpu()
    return (tensor.double() if tensor.is_floating_point() else tensor).numpy()  # NumPy has no bfloat16
