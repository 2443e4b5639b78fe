"""Which steps fall on round times: a new decade, the first of a month, a whole hour."""

import math
import re
from bisect import bisect_left
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from ...engine.runs.evidence import round_up
from . import painting

HOUR, DAY = 3600, 86_400
ROUND_SECONDS = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, *(HOUR * n for n in (1, 2, 3, 6, 12, 24, 48, 168)))
ROUND_MONTHS = (1, 2, 3, 6)
_NUMBER = re.compile(r"[-+]?\d{1,18}(\.\d+)?")
_DATE = re.compile(r"(\d{4})[-/.M](\d\d?)(?:[-/.](\d\d?))?(?!\d)")
_CLOCK = re.compile(r"(?<!\d)(\d\d?):(\d\d)(?::(\d\d))?")
_YEAR = re.compile(r"(?<!\d)\d{4}(?!\d)")
_QUARTER = re.compile(r"[Qq]([1-4])")


class _Time(NamedTuple):
    """On each scale, or NaN. A wrong reading moves a tick, but its label is still the table's own."""

    number: float = math.nan
    months: float = math.nan
    seconds: float = math.nan


def _read(words: str) -> _Time:
    if _NUMBER.fullmatch(words):
        return _Time(number=float(words))
    clock = _CLOCK.search(words)
    seconds = int(clock[1]) * HOUR + int(clock[2]) * 60 + int(clock[3] or 0) if clock else 0
    if found := _DATE.match(words):
        try:
            day = date(*(int(part or 1) for part in found.groups()))
        except ValueError:
            return _Time()
        return _Time(months=12 * day.year + day.month - 1, seconds=(day - date.min).days * DAY + seconds)
    if clock and not clock.start():
        return _Time(seconds=seconds)
    if year := _YEAR.search(words):
        quarter = _QUARTER.search(words)
        return _Time(months=12 * int(year[0]) + (3 * int(quarter[1]) - 3 if quarter else 0))
    return _Time()


def _multiples(low: float, high: float, unit: int) -> list[float]:
    return [count * unit for count in range(math.ceil(low / unit), math.floor(high / unit) + 1)]


def _round_values(first: _Time, last: _Time, most: float) -> tuple[str, list[float]]:
    """The scale that suits the span, and the round values on it."""
    if last.number > first.number:
        return "number", [value - 1e-12 * abs(value) for value, _ in painting.ticks(first.number, last.number, most)]
    seconds = (last.seconds - first.seconds) / most
    if 0 < seconds <= ROUND_SECONDS[-1]:
        unit = next(unit for unit in ROUND_SECONDS if unit >= seconds)
        return "seconds", _multiples(first.seconds, last.seconds, unit)
    if last.months > first.months:
        months = (last.months - first.months) / most
        unit = next((unit for unit in ROUND_MONTHS if unit >= months), 12 * round_up(months / 12))
        # A span that opens in the middle of a month does not hold that month's start.
        late = first.seconds > 0 and date.fromordinal(int(first.seconds // DAY) + 1).day > 1
        return "months", _multiples(first.months + late, last.months, unit)
    return "number", []


def round_steps(time: Callable[[int], str], steps: range, most: float) -> list[int]:
    """The first step at or after each of up to about `most` round times. None, if the times do not run forwards.

    It bisects, so it reads a few hundred times however many steps there are.
    """
    if steps and not time(steps[-1]):  # a forecast has no times
        steps = steps[: bisect_left(steps, True, key=lambda step: not time(step))]
    if not steps:
        return []
    scale, values = _round_values(_read(time(steps[0])), _read(time(steps[-1])), max(most, 1))
    found = (bisect_left(steps, value, key=lambda step: getattr(_read(time(step)), scale)) for value in values)
    return [steps[index] for index in sorted(set(found)) if index < len(steps)]
