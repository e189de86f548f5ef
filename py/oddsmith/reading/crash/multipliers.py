"""A pasted history of multipliers, as cents in the order of play: a bare list, or a table."""

import re
from functools import cache, partial

from oddsmith.crash.assessment import in_order_of_play
from oddsmith.errors import InputError
from oddsmith.reading.account import Account, Notices
from oddsmith.reading.crash.columns import Headers, crash_table
from oddsmith.reading.crash.values import LABELS, MOST_ROUNDS, TIMES, look_of, read_shown
from oddsmith.reading.json_rows import looks_like_json
from oddsmith.reading.numbers import is_number, tidy
from oddsmith.reading.tables import Row, Table
from oddsmith.work import Stages, Work, each

_NARROWEST_GRID = 5
_TITLE = re.compile(r"[^\W\d](?:[^:\n\t,;]{1,60}:(?=\s)|[^\d:\n\t,;]{1,60}(?:[:\n]| (?=[0-9])))")
_SIGN = r"[^\s,;\"x×хXХ]"
_THOUSANDS = r"(?<![0-9.,])[0-9]{1,3}[ ,](?=[0-9]{3}[.,][0-9]{2}\b)"


def read_multipliers(text: str, field: str, notes: Notices) -> Work[list[int]]:
    stages, account = Stages(3), Account("rounds")
    table = yield from stages.run(_bare_list(text))
    headers = Headers(
        table or (yield from stages.run(crash_table(text, field, notes))), field, notes
    )
    headers.refuse_cash_outs()
    (points, sure), table = headers.crash_points(), headers.table
    if (not points and table.width > 1) or (headers.named("round") and table.width == 1):
        raise InputError("history_column_unknown")
    if not sure and len(points) > 1:
        raise headers.which("which_crash_points", "shown", points)
    column, number = points[0] if points else 0, headers.round_numbers()[0]
    unit = 100 if headers.in_hundredths(column) else 1
    point = cache(partial(read_shown, mark=headers.mark(column)))

    def read(row: Row) -> int:
        try:
            if len(row.cells) > table.width:
                raise InputError("history_row_too_long")
            return point(row.cells[column]).cents // unit
        except InputError as error:
            error.row = row.number
            raise

    # A round that is still in flight has no crash point yet.
    rows = [row for row in table.rows if row.cells[column]]
    for row in (row for row in table.rows if not row.cells[column]):
        account.skip(row.line, " ".join(row.cells), "required")
    cents = yield from stages.run(each(read, rows))
    account.count = len(cents)
    table.account_for({column, column if number is None else number}, account)
    notes.account(field, account)
    digits = [] if number is None else [re.sub(r"\W", "", row.cells[number]) for row in rows]
    if digits and all(cell.isdecimal() and len(cell) < 30 for cell in digits):
        return in_order_of_play(list(map(int, digits)), cents, field, notes.warn)
    return cents


def _bare_list(text: str) -> Work[Table | None]:
    """None for a table: it has a header, or lines of two to four numbers not all marked with ×."""
    if looks_like_json(text):
        return None
    title = _TITLE.match(text := tidy(text).strip("[]()"))
    text = text[title.end() :] if title and LABELS.meaning(title[0]) != "round" else text
    # After a decimal point, a comma parts the entries. A strip may have no gaps: 1.42x3.07x.
    comma = "" if re.search(rf"\.[0-9]+{TIMES}?,[0-9]", text) else "|,(?=[0-9])"
    entry = rf"(?:{_THOUSANDS})?{_SIGN}(?:{_SIGN}{comma})*"
    entries = re.compile(f"{TIMES}?{entry}" if re.match(TIMES, text) else f"{entry}(?: ?{TIMES})?")
    top = [row for line in text[:2000].splitlines()[:30] if (row := entries.findall(line))]
    looks, widest = [look_of(cell) for row in top for cell in row], max(map(len, top), default=0)
    grid = widest >= _NARROWEST_GRID and any(look_of(row[0]) != "whole" for row in top)
    is_list = len(top) == 1 or widest == 1 or grid or set(looks) == {"marked"}
    if not (is_list and top and all(map(is_number, top[0][:2]))):
        return None
    cells = []
    for found in entries.finditer(text):
        cells.append(found[0])
        if len(cells) > MOST_ROUNDS:
            raise InputError("too_many_rounds_to_judge", limit=MOST_ROUNDS)
        if len(cells) % 5000 == 0:
            yield found.end() / len(text)
    if len(cells) % (width := _cells_per_round(looks)):
        raise InputError("history_column_unknown")
    starts = enumerate(range(0, len(cells), width), 1)
    return Table(None, [Row(n, n, cells[i : i + width]) for n, i in starts], [], width)


def _cells_per_round(looks: list[str]) -> int:
    """More than one where every second, third or fourth entry is written in another way."""
    for width in range(2, min(_NARROWEST_GRID, len(looks) // 5 + 1)):
        columns = [set(looks[start::width]) for start in range(width)]
        if any(not a & b for a in columns for b in columns):
            return width
    return 1
