"""Arrays and lists from Python, NumPy's files and MATLAB's. Those that need no table do not load Polars."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...base.memory import require_memory
from ...base.messages import InputError, say
from ...catalogue import family_of
from ...data.sequences import MISSING
from ...model.document import Document
from ..choices import Unclear
from ..models.refusals import multinomial
from . import images, observations
from .account import Account
from .frames import without_tensors
from .numbers import coded_numbers

FEWEST_COUNTED_ROWS = 10


def _dense(matrix: Any) -> NDArray[Any]:
    require_memory(16 * int(np.prod(matrix.shape, dtype=float)))
    try:
        if hasattr(matrix, "check_format"):
            matrix.check_format()  # with an index out of range, SciPy would write out of bounds
            if (np.diff(matrix.indptr) < 0).any():
                raise ValueError
        return matrix.toarray()
    except (ValueError, TypeError):
        raise InputError(say("The sparse matrix is damaged, or does not hold numbers.")) from None


def plain(values: Any, account: Account) -> Any:
    """Without tensors, masks, sparseness or codes for what is missing. Likewise each item of a list of arrays."""
    values = without_tensors(values)
    if isinstance(values, list | tuple) and values and hasattr(values[0], "ndim") and values[0].ndim:
        return [plain(each, account) for each in values]
    if hasattr(values, "toarray"):
        values = _dense(values)
    if not isinstance(values, np.ndarray):
        return values
    if not values.size or values.dtype.kind == "c":
        raise InputError(say("The array is empty, or holds complex numbers."))
    if values.dtype.kind in "iuf" and (codes := coded_numbers(account.choices.missing)):
        values = np.ma.masked_where(
            np.isin(values, np.array(codes).astype(values.dtype if values.dtype.kind == "f" else float)), values
        )
    if not np.ma.is_masked(values):
        return np.asarray(values)
    if values.dtype.kind not in "biuf":
        return np.ma.filled(values.astype(object), "")
    if account.needs.symbols and values.dtype.kind != "f":
        return np.ma.filled(values.astype(np.int64), MISSING)
    return np.ma.filled(values.astype(float), np.nan)


def _as_rows(values: Any, account: Account) -> Any:
    """A list of rows, as hmmlearn takes it, could also be a list of sequences."""
    width = len(account.needs.names)
    if len(values) < 2 or not all(isinstance(row, list | tuple) and len(row) == width for row in values):
        return values
    if any(isinstance(item, list | tuple | np.ndarray) for item in values[0]):
        return values
    if width == 1 and account.in_order and not account.choices.layout:
        cause = say("Each inner list has one item, so it could be a step of one sequence, or a sequence of its own.")
        raise Unclear(cause, "layout", {"table": say("One sequence"), "words": say("A sequence in each")})
    if account.choices.layout == "words":
        return values
    return [[row[0] if width == 1 else row for row in values]]


def _as_positions(values: Any, account: Account) -> Any:
    """Where the symbols are themselves numbers, whole numbers could be those or their positions."""
    assert account.needs.symbols
    names, parts = account.needs.symbols.names, values if isinstance(values, list | tuple) else [values]
    if not all(isinstance(part, np.ndarray) and part.dtype.kind in "iuf" for part in parts) or not parts:
        return values
    used = np.unique(np.concatenate([part.ravel() for part in parts]))
    if np.isinf(used).any() or (used[~np.isnan(used)] % 1).any():
        return values
    numbers = [int(each) for each in used[np.isfinite(used)] if each != MISSING or "-1" in names]
    as_symbols = all(str(number) in names for number in numbers)
    as_positions = all(0 <= number < len(names) for number in numbers)
    meaning = account.choices.integers or ("symbols" if as_symbols and not as_positions else "positions")
    if as_symbols and as_positions and not account.choices.integers and any(names[n] != str(n) for n in numbers):
        cause = say("The symbols are numbers, so the array could hold those, or their positions counted from 0.")
        raise Unclear(cause, "integers", {"symbols": say("The symbols"), "positions": say("Their positions")})
    if max(map(abs, numbers), default=0) > 2**31:
        return values
    whole = [np.nan_to_num(part, nan=MISSING).astype(np.int64) for part in parts]
    if meaning == "symbols":
        spelled = np.array([str(number) for number in numbers] + ["?"])
        places = [np.where(np.isin(part, numbers), np.searchsorted(numbers, part), -1) for part in whole]
        whole = [spelled[part] for part in places]
    return whole if parts is values else whole[0]


def _in_unit_order(values: NDArray[Any], account: Account) -> NDArray[Any]:
    """dimod lists a model's units as it met them, and those of its samples in sorted order."""
    names = account.needs.names
    numbered = all(name.isdecimal() for name in names)
    order = np.argsort(list(map(int, names)) if numbered else names)
    if (np.diff(order) == 1).all() or not (numbered or account.sorts_units or account.choices.order):
        return values
    if account.choices.order is None:
        cause = say("The model's units are not in sorted order, so an array's columns could be in either order.")
        raise Unclear(cause, "order", {"sorted": say("Sorted"), "model": say("As in the model")})
    return values[:, np.argsort(order)] if account.choices.order == "sorted" else values


def _of_one_draw(values: NDArray[Any], account: Account) -> NDArray[Any]:
    """hmmlearn's MultinomialHMM counts each symbol's draws at each step."""
    symbols, draws = account.needs.symbols, values.sum(axis=1) if values.dtype.kind in "biu" else None
    if not symbols or draws is None or values.shape[1] != len(symbols.names) or account.choices.layout == "words":
        return values
    if (draws == 1).all() and values.min() == 0 and len(values) > 1:
        if len(values) < FEWEST_COUNTED_ROWS and not account.choices.layout:
            cause = say("Each row of the array could mark one symbol, or be a sequence.")
            raise Unclear(cause, "layout", {"table": say("One sequence"), "words": say("A sequence in each")})
        return values.argmax(axis=1)
    if len(values) >= FEWEST_COUNTED_ROWS and np.ptp(draws) == 0:
        raise multinomial()
    return values


def as_table(values: Any, account: Account) -> NDArray[Any] | None:
    """Rows × columns, if columns are to be chosen from the array."""
    if not isinstance(values, np.ndarray) or values.dtype.kind not in "biufU" or not values.ndim:
        return None
    choices, needs = account.choices, account.needs
    pixels = values[0].size
    if values.ndim > 2 and needs.sequences and not (account.target is None and images.could_be_pixels(account, pixels)):
        return None
    if values.ndim == 2 and needs.symbols and pixels == len(needs.symbols.names) and not choices.names_columns:
        return None
    with_class = values.ndim == 2 and images.could_be_pixels(account, pixels - 1)
    chosen = account.target is None or choices.names_columns or choices.layout == "table" or with_class
    return values.reshape(len(values), -1) if chosen else None


def from_values(account: Account, values: Any, *, from_python: bool) -> Document:
    target, needs = account.target, account.needs
    if target is None:
        if not isinstance(values, np.ndarray) or values.ndim != 3 or values.dtype.kind not in "biuf":
            raise InputError(say("A new model needs a table, text, or an array of numbers with up to 3 axes."))
        target = observations.for_numbers([""] * values.shape[2])
    elif isinstance(values, list | tuple) and needs.sequences and from_python:
        values = _as_rows(values, account)
    elif isinstance(values, np.ndarray) and values.ndim > 1 and not needs.sequences and values.dtype.kind in "biuf":
        values = (
            values.reshape(-1, len(needs.names)) if values.size == len(needs.names) else values.reshape(len(values), -1)
        )
        if values.shape[1] == len(needs.names):
            values = images.on_or_off(account, _in_unit_order(values, account))
    elif isinstance(values, np.ndarray) and values.ndim == 2 and values.shape[1] > 1:
        account.layout = "words" if needs.sequences and len(needs.names) == 1 else ""
        marked = _of_one_draw(values, account)
        if marked is not values:
            return family_of(target).with_data(target, marked)
    return family_of(target).with_data(target, _as_positions(values, account) if needs.symbols else values)
