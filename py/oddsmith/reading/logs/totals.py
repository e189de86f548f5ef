"""Sets aside the rows of a log that are no result: damage, transfers, and sums of other rows."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from oddsmith.reading.logs.bet_columns import is_price
from oddsmith.reading.logs.sheet import ROWS_PER_YIELD, Sheet, UnusedRowError
from oddsmith.reading.logs.times import read_moment
from oddsmith.reading.numbers import Quantity, is_number
from oddsmith.reading.roles import mostly
from oddsmith.reading.tables import BLANKS, Row
from oddsmith.reading.vocabulary import TRANSFERS, mentions_summary, summary_of
from oddsmith.work import Work

# Two numbers, or a serial one. “March 2025” and “Week 3” are labels.
_DATE = re.compile(r"[0-9][^0-9]+[0-9]|[0-9]{5}")
_FEWEST_UNLABELLED = 5
_MOST_ASIDE = 20_000
_TRANSFERS = frozenset(s for word in TRANSFERS for s in (word, word.title(), word.upper()))


def result_rows(sheet: Sheet) -> Work[list[Row]]:
    if sheet.typed:
        return sheet.table.rows
    rows: list[Row] = []
    numeric = cache(lambda index: mostly(is_number)(sheet.table.sample(index)))
    period = 0  # where the dated rows since the last undated one start
    for count, row in enumerate(sheet.table.rows):
        if len(row.cells) > sheet.table.width and not _spills_notes(sheet, row, numeric):
            sheet.leave_out(row, "row_too_many_cells")
        elif not _TRANSFERS.isdisjoint(row.cells):
            sheet.leave_out(row, "row_transfer")
        elif not sheet.has("date") or _DATE.search(sheet.cell(row, "date")):
            rows.append(row)
        else:
            labelled = mentions_summary(sheet.cell(row, "date"))
            if labelled or (yield from _closes_period(sheet, row, rows[period:])):
                sheet.leave_out(row, "row_total")
            else:
                rows.append(row)
            period = len(rows)
        if count % (10 * ROWS_PER_YIELD) == 0:
            yield 0
    _drop_footer(sheet, rows)
    for end in (-1, 0):
        if len(rows) > 2 and (yield from _is_grand_total(sheet, rows, end)):
            sheet.leave_out(rows.pop(end), "row_total")
    yield from _check_stated_total(sheet, rows)
    return rows


def _drop_footer(sheet: Sheet, rows: list[Row]) -> None:
    """Figures under the table, such as “Hourly”, have a label where its rows start with digits."""
    first = next((role for role, index in sheet.columns.items() if index == 0), None)
    figured = first in (None, "id", "date", "odds") and len(rows) > 2
    if figured and all(is_number(row.cells[0]) or read_moment(row.cells[0]) for row in rows[:2]):
        while rows[-1].cells[0] not in BLANKS and not _figures(rows[-1].cells[:1]):
            if first == "odds" and is_price(rows[-1].cells[0]):
                break
            sheet.leave_out(rows.pop(), "row_below")
        if below := [left.row.line for left in sheet.left_out if left.reason == "row_below"]:
            sheet.warn("log_rows_below", count=len(below), line=min(below))


def _spills_notes(sheet: Sheet, row: Row, numeric: Callable[[int], bool]) -> bool:
    """Whether its extra cells come from commas in a last column of notes, and nothing has moved."""
    last = sheet.table.width - 1
    if last in sheet.columns.values() or numeric(last) or not row.cells[last]:
        return False
    cells = enumerate(row.cells[: last + 1])
    return all(cell in BLANKS or is_number(cell) == numeric(index) for index, cell in cells)


def _check_stated_total(sheet: Sheet, rows: list[Row]) -> Work[None]:
    """Warns if the log's own totals of its result are not the sum of the rows that were found."""
    role = next(filter(sheet.has, ("profit", "payout", "cash_out", "prize")), "")
    table = sheet.table
    lines = [
        Row(0, a.line, a.cells + [""] * table.width) for a in table.aside if a.reason == "total"
    ]
    lines += [left.row for left in sheet.left_out if left.reason == "row_total"]
    totals = [row for row in lines if summary_of(next(filter(None, row.cells))) == "total"]
    if not (
        stated := [value for row in totals[:_MOST_ASIDE] if (value := _value(sheet, row, role))]
    ):
        return
    found = yield from _sum(sheet, rows, role)
    moved = yield from _sum(sheet, [r.row for r in sheet.left_out if r.reason != "row_total"], role)
    rounding = 0.51 + 0.005 * len(rows) ** 0.5
    claims = (stated[0], stated[-1], sum(stated))
    if all(abs(claim - it) > rounding for claim in claims for it in (found, found + moved)):
        sheet.warn("log_total_differs", stated=stated[-1], found=round(found, 2))


def _sum(sheet: Sheet, rows: Sequence[Row], role: str) -> Work[float]:
    total = 0.0
    for count, row in enumerate(rows, 1):
        total += _value(sheet, row, role)
        if count % ROWS_PER_YIELD == 0:
            yield 0
    return total


def _closes_period(sheet: Sheet, suspect: Row, period: list[Row]) -> Work[bool]:
    """Whether an undated row sums up the dated rows above it, as a month's total does."""
    if len(period) < 2:
        return False
    # Many logs date only a day's first row, and a few small amounts can add up by chance.
    if not sheet.cell(suspect, "date") and len(period) < _FEWEST_UNLABELLED:
        return False
    roles = [*sheet.money_roles, "hands", "hours"]
    return bool((yield from _sums_matched(sheet, suspect, period, roles)))


def _is_grand_total(sheet: Sheet, rows: list[Row], end: int) -> Work[bool]:
    """Whether the row at one end is a total under no label, or one that is not known."""
    suspect, others = rows[end], rows[:-1] if end else rows[1:]
    gaps = suspect.cells.count("") > others[end].cells.count("")
    if not gaps and _figures(suspect.cells) >= _figures(others[end].cells):
        return False
    # A spreadsheet's sum takes in the deposits too.
    aside = [left.row for left in sheet.left_out if left.reason != "row_total"]
    matched = yield from _sums_matched(sheet, suspect, others, sheet.money_roles, aside)
    # One sum can match by chance, so that alone must also lack the date that others have.
    undated = sheet.has("date") and not any(map(str.isdigit, sheet.cell(suspect, "date")))
    return matched > (0 if undated else 1)


def _sums_matched(
    sheet: Sheet, suspect: Row, rows: list[Row], roles: list[str], aside: Sequence[Row] = ()
) -> Work[int]:
    """How many amounts the suspect has, if each is the sum of its column; else 0."""
    claims = {role: claim for role in roles if (claim := _value(sheet, suspect, role))}
    for role, claim in claims.items():
        total, unused = (yield from _sum(sheet, rows, role)), (yield from _sum(sheet, aside, role))
        if min(abs(total - claim), abs(total + unused - claim)) > 0.011:
            return 0
    return len(claims)


def _figures(cells: list[str]) -> int:
    return sum(any(map(str.isdigit, cell[:20])) for cell in cells)


def _value(sheet: Sheet, row: Row, role: str) -> float:
    try:
        if role in sheet.money_roles:
            return sheet.money(row, role) or 0
        return sheet.number(row, role, Quantity.COUNT if role == "hands" else Quantity.RATIO) or 0
    except UnusedRowError:
        return 0
