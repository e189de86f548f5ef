"""Dates a log's rows, by the one order of day and month that suits them all."""

from itertools import pairwise
from typing import Any

from oddsmith.reading.logs.sheet import LogRow, Rows, Sheet
from oddsmith.reading.logs.times import Moment, read_moment
from oddsmith.work import Work, each

_TAKEN = {"day_first": "log_taken_day_first", "month_first": "log_taken_month_first"}


def date_rows(sheet: Sheet, rows: Rows, date_order: str | None) -> Work[Rows]:
    """Gives each its time, and turns round a sheet that is newest first."""
    moments = yield from each(_moment, rows if sheet.has("date", "start") else [])
    if not any(moments):
        return rows
    readings = {
        name: [moment and moment[i] for moment in moments] for i, name in enumerate(Moment._fields)
    }
    yield 1
    times = readings[date_order or (yield from _choose(sheet, readings))]
    for row, time in zip(rows, times, strict=True):
        row.time = time
    if unread := [row for row in rows if not row.time and _date(row)]:
        sheet.warn(
            "log_dates_unread", count=len(unread), text=_date(unread[0]), line=unread[0].line
        )
    yield 1
    # In a log that is newest first, so are the rows of one day.
    steps = sum((b > a) - (b < a) for a, b in pairwise(filter(None, times)))
    return rows[::-1] if steps < 0 else rows


def _date(row: LogRow[Any]) -> str:
    return row["date"] or row["start"]


def _moment(row: LogRow[Any]) -> Moment | None:
    return read_moment(cell) if (cell := _date(row)) else None


def _choose(sheet: Sheet, readings: dict[str, list[float | None]]) -> Work[str]:
    """The reading that makes more dates; if both make all, the one that tells a tidier story."""
    day_first, month_first = readings.values()
    if day_first == month_first or day_first.count(None) != month_first.count(None):
        return min(readings, key=lambda name: readings[name].count(None))
    travelled = {}
    for name, times in readings.items():
        travelled[name] = sum(abs(b - a) for a, b in pairwise(filter(None, times)))
        yield 1
    chosen = min(travelled, key=lambda name: travelled[name])
    sheet.warn(_TAKEN[chosen], "date_order")
    return chosen
