"""JSON in and out, in pieces small enough that the window's thread gets its turns."""

import json
import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from ..messages import InputError, quoted, say

PIECE = 5000


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise InputError(say("The key {key} appears twice in one object.", key=quoted(key)))
        found[key] = value
    return found


def _float(text: str) -> float:
    # Being Python code, this lets other threads run in the middle of a long parse.
    return float(text)


def parse(content: bytes | str) -> Any:
    try:
        return json.loads(content, object_pairs_hook=_without_repeats, parse_float=_float)
    except json.JSONDecodeError as error:
        raise InputError(
            say(
                "This is not valid JSON at line {line}, column {column}: {cause}.",
                line=error.lineno,
                column=error.colno,
                cause=error.msg.removesuffix(" at"),
            )
        ) from None
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise InputError(say("Line {line} is not UTF-8 text. Save the file as UTF-8.", line=line)) from None
    except RecursionError:
        raise InputError(say("The brackets in this file are nested too deeply.")) from None
    except InputError:
        raise
    except ValueError:
        raise InputError(say("A number in this file has too many digits.")) from None


def _plain(value: Any) -> Any:
    """As `json` can write it: lists for arrays, and "inf" or "-inf" for infinities."""
    if isinstance(value, np.ndarray):
        return _plain(value.tolist()) if value.dtype.kind == "f" and np.isinf(value).any() else value.tolist()
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return str(float(value)) if isinstance(value, float) and math.isinf(value) else value


def _line(value: Any) -> str:
    return json.dumps(_plain(value), ensure_ascii=False, allow_nan=False)


def pieces(value: Any, indent: str = "") -> Iterator[str]:
    """The text of a value, laid out as a person would type it: a key or a row to a line."""
    inner = indent + "  "
    if isinstance(value, dict) and value:
        for index, (key, item) in enumerate(value.items()):
            yield f"{',' if index else '{'}\n{inner}{_line(key)}: "
            yield from pieces(item, inner)
        yield f"\n{indent}}}"
    elif not isinstance(value, list | tuple | np.ndarray) or not len(value):
        yield _line(value)
    elif isinstance(value[0], list | tuple | np.ndarray | dict) and len(indent) < 8 and len(value) <= PIECE:
        for index, item in enumerate(value):
            yield f"{',' if index else '['}\n{inner}"
            yield from [_line(item)] if isinstance(item, dict) else pieces(item, " " * 8)
        yield f"\n{indent}]"
    else:
        size = max(1, PIECE // np.size(value[0]))
        for begin in range(0, len(value), size):
            yield (", " if begin else "[") + _line(value[begin : begin + size])[1:-1]
        yield "]"
