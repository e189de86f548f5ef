"""Dates, times of day and lengths of time, as logs write them."""

import re
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from oddsmith.reading.cells import Typed
from oddsmith.reading.numbers import tidy
from oddsmith.reading.vocabulary import MONTHS
from oddsmith.record.result import DAY

_EPOCH = datetime(1970, 1, 1)


class Moment(NamedTuple):
    """Unix seconds under each reading of `03/04/2025`; None where that reading is no date."""

    day_first: float | None
    month_first: float | None


_CLOCK = re.compile(
    r"([0-9]{1,2}):([0-9]{2})(?::([0-9]{2})(?:[.,][0-9]+)?)? ?(?:([ap])\.?m\.?)?"
    r" ?(?:z|utc|gmt)?(?:([+-])([0-9]{2}):?([0-9]{2})?$)?"
)
_WHOLE_HOUR = re.compile(r"^([0-9]{1,2})(?= ?[ap]\.?m)")
_SERIAL = re.compile(r"[2-7][0-9]{4}(?:[.,][0-9]+)?")
_UNIX = re.compile(r"([12][0-9]{9})(?:[0-9]{3}|\.[0-9]+)?")
_PACKED = re.compile(r"((?:19|20)[0-9]{2})([0-9]{2})([0-9]{2})")
_SPREADSHEET_EPOCH = (datetime(1899, 12, 30) - _EPOCH).total_seconds()
_LONGEST_SESSION = 3 * DAY
_AMOUNT = r"([0-9]{1,6}(?:[.,][0-9]{1,20})?)"
_SPOKEN = re.compile(rf"(?:{_AMOUNT} ?[hч][a-zа-я]*\.?)? ?(?:{_AMOUNT} ?([mм][a-zа-я]*\.?)?)?")
_STOPWATCH = re.compile(r"([0-9]{1,4}):([0-5][0-9])(?::([0-5][0-9]))?")


def read_moment(cell: str) -> Moment | None:
    if isinstance(cell, Typed) and isinstance(cell.value, datetime):
        seconds = (cell.value - _EPOCH).total_seconds()
        return Moment(seconds, seconds)
    text = tidy(cell[:80]).lower()
    if _SERIAL.fullmatch(text):
        seconds = _SPREADSHEET_EPOCH + float(text.replace(",", ".")) * DAY
        return Moment(seconds, seconds)
    if unix := _UNIX.fullmatch(text):
        return Moment(int(unix[1]), int(unix[1]))
    clock = _CLOCK.search(text)
    first, second = _days(f"{text[: clock.start()]} {text[clock.end() :]}" if clock else text)
    if not first and not second:
        return None
    time = _seconds(clock) if clock else 0
    return Moment(first and first * DAY + time, second and second * DAY + time)


def read_clock(cell: str) -> float | None:
    """Seconds since midnight, if the cell is a time of day alone."""
    clock = _CLOCK.fullmatch(_WHOLE_HOUR.sub(r"\1:00", tidy(cell).lower()))
    return _seconds(clock) if clock else None


def read_length(cell: str) -> float | None:
    """Hours, from `2:30`, `2h 30m` or `150 мин`. A bare number has no unit, and gives None."""
    text = tidy(cell).lower()
    if watch := _STOPWATCH.fullmatch(text):
        return int(watch[1]) + int(watch[2]) / 60 + int(watch[3] or 0) / 3600
    spoken = _SPOKEN.fullmatch(text)
    if not spoken or not (spoken[1] or spoken[3]):
        return None
    hours, minutes = (float((part or "0").replace(",", ".")) for part in spoken.group(1, 2))
    return hours + minutes / 60


def hours_between(start: str, end: str) -> float | None:
    opened, closed = read_moment(start), read_moment(end)
    if opened and closed:
        # A session over midnight is short under only one reading of its dates.
        spans = (b - a for a, b in zip(opened, closed, strict=True) if a and b)
        return next((span / 3600 for span in spans if 0 < span <= _LONGEST_SESSION), None)
    first = next(filter(None, opened)) if opened and ":" in start else read_clock(start)
    last = read_clock(end)
    return None if first is None or last is None else (last - first) % DAY / 3600


def _seconds(clock: re.Match[str]) -> int:
    hour, minute, second, half, sign, zone_hours, zone_minutes = clock.groups()
    hours = int(hour) % 12 + 12 * (half == "p") if half else int(hour)
    ahead = int(sign + "1") * (int(zone_hours) * 60 + int(zone_minutes or 0)) if sign else 0
    return (hours * 60 + int(minute) - ahead) * 60 + int(second or 0)


@lru_cache(maxsize=4096)
def _days(text: str) -> tuple[int | None, int | None]:
    packed = _PACKED.fullmatch(text.strip())
    parts: list[str] = list(packed.groups()) if packed else re.findall(r"[0-9]+", text)
    named = [MONTHS[word] for word in re.findall(r"[^\W\d]+", text) if word in MONTHS]
    if len(parts) + len(named) != 3 or len(named) > 1:
        return None, None
    year_first = len(parts[0]) == 4
    year = parts.pop(0 if year_first else -1)
    if len(year) not in (2, 4):
        return None, None
    one, other = [*map(int, parts), *named]
    if named or year_first:
        day = _day(int(year), other, one) if named else _day(int(year), one, other)
        return day, day
    day_first, month_first = _day(int(year), other, one), _day(int(year), one, other)
    # Wherever dates are written with points, the day comes first.
    dotted = day_first and re.search(r"[0-9]\.[0-9]+\.[0-9]", text)
    return day_first, day_first if dotted else month_first


def _day(year: int, month: int, day: int) -> int | None:
    try:
        return (datetime(year + 2000 if year < 100 else year, month, day) - _EPOCH).days
    except (ValueError, OverflowError):
        return None
