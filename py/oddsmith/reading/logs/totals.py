"""Sets aside the rows of a log that are no result: damage, transfers, and sums of other rows."""

import re
from collections.abc import Callable
from functools import cache
from operator import add
from typing import Any

from oddsmith.reading.logs.cells import is_price
from oddsmith.reading.logs.sheet import LogRow, Rows, Sheet, UnusedRowError
from oddsmith.reading.logs.times import read_moment
from oddsmith.reading.numbers import Quantity, is_number
from oddsmith.reading.roles import mostly
from oddsmith.reading.tables import BLANKS, Row
from oddsmith.reading.vocabulary import mentions_summary, summary_of, vocabularies
from oddsmith.work import Work, each

TRANSFERS = vocabularies("logs")["transfers"]["transfer"]

# Two numbers, or a serial one. “March 2025” and “Week 3” are labels.
_DATE = re.compile(r"[0-9][^0-9]+[0-9]|[0-9]{5}")
_FEWEST_UNLABELLED = 5
_MOST_TOTALS = 20_000
_LONGEST_PERIOD = 1000  # rows without a subtotal, after which none is looked for
_ROWS_PER_YIELD = 1000
_TRANSFERS = frozenset(s for word in TRANSFERS for s in (word, word.title(), word.upper()))


def result_rows(sheet: Sheet) -> Work[Rows]:
    if sheet.typed:
        return [LogRow(sheet, source) for source in sheet.table.rows]
    rows: Rows = []
    numeric = cache(lambda index: mostly(is_number)(sheet.table.sample(index)))
    period = 0  # where the dated rows since the last undated one start
    for count, source in enumerate(sheet.table.rows):
        row: LogRow[Any] = LogRow(sheet, source)
        if len(source.cells) > sheet.table.width and not _spills_notes(sheet, source, numeric):
            row.leave_out("row_too_many_cells")
        elif not _TRANSFERS.isdisjoint(source.cells):
            row.leave_out("row_transfer")
        elif not sheet.has("date") or _DATE.search(row["date"]):
            rows.append(row)
        else:
            if mentions_summary(row["date"]) or (yield from _closes_period(row, rows[period:])):
                row.leave_out("row_total")
            else:
                rows.append(row)
            period = len(rows)
        if count % _ROWS_PER_YIELD == 0:
            yield count / len(sheet.table.rows)
    _drop_footer(sheet, rows)
    rows = yield from _without_subtotals(sheet, rows)
    for end in (-1, 0):
        if len(rows) > 2 and (yield from _is_grand_total(sheet, rows, end)):
            rows.pop(end).leave_out("row_total")
    yield from _check_stated_total(sheet, rows)
    return rows


def _drop_footer(sheet: Sheet, rows: Rows) -> None:
    """Figures under the table, such as “Hourly”, have a label where its rows start with digits."""
    role = next((role for role, index in sheet.columns.items() if index == 0), None)
    starts = [row.source.cells[0] for row in rows[:2]]
    figured = role in (None, "id", "date", "odds") and len(rows) > 2
    if figured and all(is_number(cell) or read_moment(cell) for cell in starts):
        while (label := rows[-1].source.cells[0]) not in BLANKS and not _figures([label]):
            if role == "odds" and is_price(label):
                break
            rows.pop().leave_out("row_below")
        if below := [left.row.line for left in sheet.left_out if left.reason == "row_below"]:
            sheet.warn("log_rows_below", count=len(below), line=min(below))


def _without_subtotals(sheet: Sheet, rows: Rows) -> Work[Rows]:
    """One that no date gives away looks unlike the rows above it, and sums up each column."""
    roles = list(filter(sheet.has, [*sheet.money_roles, "hands", "hours"]))
    kept: Rows = []
    sums, period, seen = [0.0] * len(roles), 0, False
    for count, row in enumerate(rows):
        if period > _LONGEST_PERIOD:
            return kept + rows[count:]
        values = [_value(row, role) for role in roles]
        adds_up = all(abs(v - total) < 0.011 for v, total in zip(values, sums, strict=True) if v)
        if period > 1 and any(values) and adds_up and _is_subtotal(row, values, kept[-2:], seen):
            row.leave_out("row_total")
            sums, period, seen = [0.0] * len(roles), 0, True
        else:
            kept.append(row)
            sums, period = list(map(add, sums, values)), period + 1
        if count % _ROWS_PER_YIELD == 0:
            yield count / len(rows)
    return kept


def _is_subtotal(row: LogRow[Any], sums: list[float], above: Rows, has_others: bool) -> bool:
    """It is labelled as “March” or “Week 2” is, or lacks a cell that a result has."""
    labelled = _names_a_period(row) and not any(map(_names_a_period, above))
    lacks = any(
        not row.source.cells[index] and all(other.source.cells[index] for other in above)
        for index in (0, *row.sheet.columns.values())
    )
    # Stakes of 10, 10 and 20, all lost, add up by chance.
    sure = has_others or len({abs(value) for value in sums if value}) > 1
    return sure and (labelled or lacks)


def _names_a_period(row: LogRow[Any]) -> bool:
    label = row.source.cells[0]
    worded = any(map(str.isalpha, label)) and not _DATE.search(label)
    return worded and summary_of(f"{label} total") is not None


def _spills_notes(sheet: Sheet, row: Row, numeric: Callable[[int], bool]) -> bool:
    """Whether its extra cells come from commas in a last column of notes, and nothing has moved."""
    last = sheet.table.width - 1
    if last in sheet.columns.values() or numeric(last) or not row.cells[last]:
        return False
    cells = enumerate(row.cells[: last + 1])
    return all(cell in BLANKS or is_number(cell) == numeric(index) for index, cell in cells)


def _check_stated_total(sheet: Sheet, rows: Rows) -> Work[None]:
    """Warns if the log's own totals of its result are not the sum of the rows that were found."""
    role = next(filter(sheet.has, ("profit", "payout", "cash_out", "prize")), "")
    padding = [""] * sheet.table.width
    lines = [Row(0, a.line, a.cells + padding) for a in sheet.table.aside if a.reason == "total"]
    lines += [left.row for left in sheet.left_out if left.reason == "row_total"]
    totals = [row for row in lines if summary_of(next(filter(None, row.cells))) == "total"]
    stated = [value for row in totals[:_MOST_TOTALS] if (value := _value(LogRow(sheet, row), role))]
    if not stated:
        return
    sums = yield from _sums(rows, _unused(sheet), role)
    rounding = 0.51 + 0.005 * len(rows) ** 0.5
    claims = (stated[0], stated[-1], sum(stated))
    if all(abs(claim - found) > rounding for claim in claims for found in sums):
        sheet.warn("log_total_differs", stated=stated[-1], found=round(sums[0], 2))


def _closes_period(suspect: LogRow[Any], period: Rows) -> Work[bool]:
    """Whether an undated row sums up the dated rows above it, as a month's total does."""
    # Many logs date only a day's first row, and a few small amounts can add up by chance.
    if len(period) < (2 if suspect["date"] else _FEWEST_UNLABELLED):
        return False
    roles = [*suspect.sheet.money_roles, "hands", "hours"]
    return bool((yield from _sums_matched(suspect, period, roles, [])))


def _is_grand_total(sheet: Sheet, rows: Rows, end: int) -> Work[bool]:
    """Whether the row at one end is a total under no label, or one that is not known."""
    suspect, others = rows[end], rows[:-1] if end else rows[1:]
    cells, beside = suspect.source.cells, others[end].source.cells
    if cells.count("") <= beside.count("") and _figures(cells) >= _figures(beside):
        return False
    matched = yield from _sums_matched(suspect, others, sheet.money_roles, _unused(sheet))
    # One sum can match by chance, so that alone must also lack the date that others have.
    undated = sheet.has("date") and not any(map(str.isdigit, suspect["date"]))
    return matched > (0 if undated else 1)


def _sums_matched(suspect: LogRow[Any], rows: Rows, roles: list[str], unused: Rows) -> Work[int]:
    """How many amounts the suspect has, if each is the sum of its column; else 0."""
    claims = {role: claim for role in roles if (claim := _value(suspect, role))}
    for role, claim in claims.items():
        if all(abs(found - claim) > 0.011 for found in (yield from _sums(rows, unused, role))):
            return 0
    return len(claims)


def _unused(sheet: Sheet) -> Rows:
    return [LogRow(sheet, left.row) for left in sheet.left_out if left.reason != "row_total"]


def _sums(rows: Rows, unused: Rows, role: str) -> Work[tuple[float, float]]:
    """Without the unused rows and with them: a spreadsheet's sum takes in the deposits too."""
    values = yield from each(lambda row: _value(row, role), rows + unused)
    return sum(values[: len(rows)]), sum(values)


def _figures(cells: list[str]) -> int:
    return sum(any(map(str.isdigit, cell[:20])) for cell in cells)


def _value(row: LogRow[Any], role: str) -> float:
    try:
        if role in row.sheet.money_roles:
            # Through a row of its own, which keeps the currency out of this one.
            return LogRow(row.sheet, row.source).money(role) or 0
        return row.number(role, Quantity.COUNT if role == "hands" else Quantity.RATIO) or 0
    except UnusedRowError:
        return 0
