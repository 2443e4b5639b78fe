"""JSON in and out, in pieces small enough that the window's thread gets its turns."""

import json
import math
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from ..base import writing
from ..base.memory import require_memory
from ..base.messages import InputError, quoted, say
from ..base.progress import pulse

PIECE = 5000
MOST_VALUES = 100_000_000
_PARSED_BYTES = {",": 40, "[": 80, "{": 240, '"': 12}
"""What Python takes, roughly, for each of these marks in the text."""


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


def _require_room(content: bytes | str) -> None:
    """Three bytes of brackets become a list of sixty, so a file within the limit can still take all the memory."""
    counts = dict.fromkeys(_PARSED_BYTES, 0)
    for begin in range(0, len(content), 1 << 22):
        pulse()
        piece = content[begin : begin + (1 << 22)]
        codes = np.frombuffer(piece.encode(errors="replace") if isinstance(piece, str) else piece, np.uint8)
        for mark in counts:
            counts[mark] += int(np.count_nonzero(codes == ord(mark)))
    if counts[","] > MOST_VALUES:
        raise InputError(say("{n} values are more than the limit of {most}.", n=counts[","] + 1, most=MOST_VALUES))
    require_memory(len(content) + sum(count * _PARSED_BYTES[mark] for mark, count in counts.items()))


def parse(content: bytes | str) -> Any:
    _require_room(content)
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
        return [item if type(item) is str else _plain(item) for item in value]
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return str(float(value)) if isinstance(value, float) and math.isinf(value) else value


def _line(value: Any) -> str:
    return json.dumps(_plain(value), ensure_ascii=False, allow_nan=False)


def _has_lines(rows: Any) -> bool:
    """Many rows share a line, unless they are a list, whose rows may differ in length."""
    return len(rows) <= PIECE or isinstance(rows, list)


def _on_one_line(entries: dict[str, Any]) -> Iterator[str]:
    if not any(isinstance(item, list) and len(item) > PIECE for item in entries.values()):
        yield _line(entries)
        return
    for index, (key, item) in enumerate(entries.items()):
        yield f"{', ' if index else '{'}{_line(key)}: "
        yield from pieces(item, " " * 8)
    yield "}"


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
    elif isinstance(value[0], list | tuple | np.ndarray | dict) and len(indent) < 8 and _has_lines(value):
        for index, item in enumerate(value):
            yield f"{',' if index else '['}\n{inner}"
            yield from _on_one_line(item) if isinstance(item, dict) else pieces(item, " " * 8)
        yield f"\n{indent}]"
    else:
        size = max(1, PIECE // max(np.size(value[0]), 1))
        for begin in range(0, len(value), size):
            yield (", " if begin else "[") + _line(value[begin : begin + size])[1:-1]
        yield "]"


def save(value: Any, path: Path) -> None:
    writing.write_text(path, chain(pieces(value), ["\n"]), to_reopen=True)
