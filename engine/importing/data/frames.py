"""Other libraries' data frames and tensors, known by their methods, since those libraries are not imported."""

from typing import Any

import numpy as np


def is_frame(value: Any) -> bool:
    """Or a single column, or dimod's samples."""
    return any(hasattr(value, method) for method in ("to_csv", "write_csv", "to_frame", "to_pandas_dataframe"))


def are_frames(values: Any) -> bool:
    return isinstance(values, list | tuple) and bool(values) and all(map(is_frame, values))


def columns_of(frame: Any) -> list[tuple[str, Any]]:
    """Each name, with a Polars series, an array or a list. An index that says more than a row's number comes first."""
    if hasattr(frame, "to_pandas_dataframe"):
        return [(str(name), frame.record.sample[:, index]) for index, name in enumerate(frame.variables)]
    frame = frame if hasattr(frame, "columns") else frame.to_frame(frame.name or "value")
    if hasattr(frame, "get_columns"):
        return [(column.name, column) for column in frame.get_columns()]
    levels = [frame.index.get_level_values(level) for level in range(frame.index.nlevels)]
    columns = [(level.name or "", level) for level in levels if level.name or level.dtype.kind not in "iu"]
    columns += frame.items()
    return [
        (" ".join(map(str, name)) if isinstance(name, tuple) else str(name), _plain(column)) for name, column in columns
    ]


def _plain(column: Any) -> Any:
    values = column.to_numpy()
    if values.dtype.kind in "biuf":
        return values
    words = column.astype(str).to_numpy(object, copy=True)
    words[np.asarray(column.isna())] = ""
    return words.tolist()


def without_tensors(value: Any) -> Any:
    """Of one, or of a list of them."""
    if isinstance(value, list | tuple) and value and hasattr(value[0], "detach"):
        return [without_tensors(each) for each in value]
    if not hasattr(value, "detach"):
        return value
    tensor = value.detach().cpu()
    return (tensor.double() if tensor.is_floating_point() else tensor).numpy()  # NumPy has no bfloat16
