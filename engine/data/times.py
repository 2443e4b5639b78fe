"""A table's times as numbers on an even scale: months for monthly dates, and working days for daily prices."""

import operator
import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ..base.arrays import Floats
from .table import Cells

DAY = 86_400.0
YEAR_1000 = -970 * 365.25 * DAY
SAMPLED = 30
_DAYS = (
    *("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%Y %m %d", "%Y年%m月%d日"),
    *(
        f"{order}{mark}{year}".replace("/", mark)
        for order in ("%m/%d", "%d/%m")
        for mark in "/.-"
        for year in ("%Y", "%y")
    ),
    *("%d-%b-%Y", "%d-%b-%y", "%d %b %Y", "%b %d, %Y"),
)
_TIMES_OF_DAY = ("%H:%M", "%H:%M:%S%.f", "%I:%M %p", "%I:%M:%S %p")
_FORMATS = (
    *_DAYS,
    *("%Y-%m-%d %H:%M:%S", "%Y-%m-%dT%H:%M:%S"),  # Polars reads these several times faster than with fractions
    *(f"%Y-%m-%d{gap}%H:%M:%S%.f{zone}" for gap in " T" for zone in ("%#z", " UTC")),
    *(f"%Y-%m-%dT{clock}" for clock in _TIMES_OF_DAY[:2]),
    *(f"{day} {clock}" for day in _DAYS for clock in _TIMES_OF_DAY),
    *("%Y-%m", "%YM%m", "%b %Y", "%b-%y", *_TIMES_OF_DAY),
)
_COMPACT = re.compile(r"(1[5-9]|2[01])\d\d(0[1-9]|1[0-2])([0-3]\d)?")
_QUARTER = re.compile(r"(\d{4})\W?[Qq]([1-4])|[Qq]([1-4])\W?(\d{4})")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_PARTS = {
    "year": (r"year|yr|jahr|年份?", 9999),
    "quarter": (r"quarter|qtr|季度", 4),
    "month": (r"month|mon?|monat|月份?", 12),
    "week": (r"week|周", 53),
    "day": (r"day|doy|day.of.year|tag|日", 366),
    "hour": (r"hour|hr|时", 24),
    "minute": (r"minute|分", 59),
}
"""Of a date that is spread over columns, largest first: how each is headed, and its highest value."""
_WEEKENDS = ((2, 3), (1, 2))
"""In days after a Thursday, as 1970 began: Saturday and Sunday, or a day earlier."""


def _seconds(cells: Cells, pattern: str) -> Floats:
    words, period = cells.series(), 36_525 * DAY if "%y" in pattern else 0
    if pattern in _TIMES_OF_DAY:
        words, pattern, period = "2000-01-01 " + words, f"%Y-%m-%d {pattern}", DAY
    moments = words.str.to_datetime(pattern, time_unit="us", time_zone="UTC", strict=False)
    seconds = moments.to_physical().to_numpy() / 1e6
    if period:  # a clock passes midnight, and a year of two digits passes the end of a century
        found = ~np.isnan(seconds)
        seconds[found] = np.unwrap(seconds[found], period=period)
    return seconds


def _patterns(words: Sequence[str]) -> list[str]:
    """Those that read nearly all of these words. 01/02/2024 has two."""
    if all(map(_COMPACT.fullmatch, words)):
        return ["%Y%m%d" if len(words[0]) == 8 else "%Y%m"]
    word, cells = words[0], Cells.of(words)
    if len(word) > 40 or sum(map(str.isdigit, word)) < 2:
        return []

    def could_fit(pattern: str) -> bool:
        marks = re.sub(r"%[.#]?.", "", pattern)
        return all(word.count(mark) >= marks.count(mark) for mark in marks) and (":" in word) == (":" in marks)

    found = []
    for pattern in filter(could_fit, _FORMATS):
        read = _seconds(cells, pattern) > YEAR_1000  # 01/02/24 is not of the year 24
        if read.all() and pattern.startswith("%Y"):
            return [pattern]
        if read.mean() >= 0.9:
            found.append(pattern)
    return found


def _are_plain_numbers(words: Sequence[str]) -> bool:
    plain = all(re.fullmatch(r"[-+]?[\d]*[.,]?\d+([eE][-+]?\d+)?", word) for word in words)
    return plain and not all(map(_COMPACT.fullmatch, words))


def are_dates(words: Sequence[str]) -> bool:
    """Or quarters, or times of day."""
    if not (some := list(words[:SAMPLED])) or _are_plain_numbers(some):
        return False
    return all(map(_QUARTER.fullmatch, some)) or bool(_patterns(some))


def _on_calendar(seconds: Floats) -> Floats:
    found = ~np.isnan(seconds)
    steps = np.abs(np.diff(seconds[found][:10_000])) / DAY
    if not (steps := steps[steps > 0]).size or (usual := np.median(steps)) < 0.9:
        return seconds
    # Summer time moves midnight by an hour, so days are counted from the first.
    first = seconds[found][0]
    days = np.rint((np.where(found, seconds, first) - first) / DAY + first // DAY).astype(np.int64)
    if usual >= 28 and steps.min() >= 27:
        days = days.astype("datetime64[D]").astype("datetime64[M]").astype(np.int64)
    elif usual < 3.5:
        on_weekday = np.bincount(days % 7, minlength=7)
        if weekend := next((pair for pair in _WEEKENDS if not on_weekday[list(pair)].any()), None):
            days = days - 2 * ((days - weekend[0]) // 7)
    return np.where(found, days, np.nan)


def _unevenness(times: Floats) -> tuple[int, int]:
    steps = np.diff(times[:10_000])
    return int(np.isnan(times).sum()), -int(np.unique(steps, return_counts=True)[1].max(initial=0))


def _quarter(word: str) -> float:
    found = _QUARTER.fullmatch(word)
    return 4 * int(found[1] or found[4]) + int(found[2] or found[3]) if found else np.nan


def _number(word: str) -> float:
    try:
        return float(word.replace(",", "."))
    except ValueError:
        return np.nan


def _of_column(cells: Cells) -> Floats:
    some = [word for row in range(0, len(cells), 1 + len(cells) // SAMPLED) if (word := cells[row])]
    if some and all(map(_QUARTER.fullmatch, some)):
        return np.array(list(map(_quarter, cells.tolist())))
    if some and not _are_plain_numbers(some) and (patterns := _patterns(some)):
        return min((_on_calendar(_seconds(cells, pattern)) for pattern in patterns), key=_unevenness)
    times = np.array(list(map(_number, cells.tolist())))
    return np.where(np.abs(times) < 1e100, times, np.nan)


def _part_number(word: str) -> float:
    if (short := word[:3].lower()) in _MONTHS:
        return _MONTHS.index(short) + 1
    return _number(word.lstrip("Qq"))


def calendar_part(name: str, words: Sequence[str]) -> str | None:
    """Which part of a date a column is, if its name and these of its words agree."""
    for part, (heading, highest) in _PARTS.items():
        if re.fullmatch(heading, name.casefold()):
            numbers = list(map(_part_number, words))
            return part if numbers and all(0 <= number <= highest and not number % 1 for number in numbers) else None
    return None


def _of_parts(parts: dict[str, Floats]) -> Floats:
    months = 12 * (parts["year"] - 1970) + parts.get("month", 3 * parts.get("quarter", np.ones(1)) - 2) - 1
    if not parts.keys() & {"day", "hour"}:
        return months
    found = np.abs(months) < 1e6
    starts = np.where(found, months, 0).astype(np.int64).astype("datetime64[M]").astype("datetime64[D]").astype(float)
    days = starts + parts.get("day", 1) - 1 + (parts.get("hour", 0) + parts.get("minute", np.zeros(1)) / 60) / 24
    return _on_calendar(np.where(found & (np.abs(days) < 1e8), days * DAY, np.nan).round())


@lru_cache(maxsize=1)
def times_of(columns: tuple[tuple[str, Cells], ...]) -> Floats:
    """For each row, or NaN where it cannot be read. Each column comes with its name."""
    if len(columns) == 1:
        return _of_column(columns[0][1])
    words = [cells.tolist() for _, cells in columns]
    parts = [
        calendar_part(name, list(filter(None, each[:SAMPLED]))) for (name, _), each in zip(columns, words, strict=True)
    ]
    if "year" in parts and "week" not in parts and None not in parts:
        return _of_parts(
            {str(part): np.array(list(map(_part_number, each))) for part, each in zip(parts, words, strict=True)}
        )
    # The larger part is the one that changes less often.
    words.sort(key=lambda each: sum(map(operator.ne, each, each[1:])))
    if are_dates(together := list(map(" ".join, zip(*words, strict=True)))):
        return _of_column(Cells.of(together))
    times = _of_column(Cells.of(words[0]))
    for inner in (_of_column(Cells.of(each)) for each in words[1:]):
        levels = np.unique(inner[~np.isnan(inner)])
        times = times * len(levels) + np.where(np.isnan(inner), np.nan, np.searchsorted(levels, inner))
    return times
