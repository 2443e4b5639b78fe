"""A table's times as numbers on an even scale: months for monthly dates, and working days for daily prices."""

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
_WEEKENDS = ((2, 3), (1, 2))
"""In days after a Thursday, as 1970 began: Saturday and Sunday, or a day earlier."""


def _seconds(cells: Cells, pattern: str) -> Floats:
    words = cells.series()
    if pattern in _TIMES_OF_DAY:
        words, pattern = "2000-01-01 " + words, f"%Y-%m-%d {pattern}"
    moments = words.str.to_datetime(pattern, time_unit="us", time_zone="UTC", strict=False)
    return moments.to_physical().to_numpy() / 1e6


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


@lru_cache(maxsize=1)
def times_of(columns: tuple[Cells, ...]) -> Floats:
    """For each row, or NaN where it cannot be read. Several columns come largest first, as a year and a month do."""
    if len(columns) == 1:
        return _of_column(columns[0])
    together = list(map(" ".join, zip(*(cells.tolist() for cells in columns), strict=True)))
    if are_dates(together):
        return _of_column(Cells.of(together))
    times = _of_column(columns[0])
    for inner in map(_of_column, columns[1:]):
        levels = np.unique(inner[~np.isnan(inner)])
        times = times * len(levels) + np.where(np.isnan(inner), np.nan, np.searchsorted(levels, inner))
    return times
