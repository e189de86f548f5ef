"""A pasted history of multipliers, as cents in the order of play.

It is a bare list if it holds only numbers. But lines of two to four numbers, not all marked with ×,
are a table. So is a list in which crash points alternate with other figures. A table's multipliers
are the column named so, or else its only column of decimals.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice

from oddsmith.crash.assessment import in_order_of_play
from oddsmith.errors import InputError, blaming
from oddsmith.reading.account import Account, Notices
from oddsmith.reading.crash.columns import NAMES, Columns, refuse_cash_outs
from oddsmith.reading.crash.freeform import in_rows
from oddsmith.reading.crash.values import MOST_ROUNDS, TIMES, in_hundredths, read_shown
from oddsmith.reading.json_rows import looks_like_json
from oddsmith.reading.lists import split_list
from oddsmith.reading.numbers import Mark, column_mark, is_number
from oddsmith.reading.roles import Rule, account_for, assign_roles, mostly
from oddsmith.reading.tables import Table, read_table
from oddsmith.work import Stages, Work, each, uncounted

_RULES = [
    Rule(role, NAMES[role], lambda cells: any(map(is_number, cells))) for role in ("shown", "round")
]
_SAMPLE = 30
_CHARACTERS_PER_YIELD = 10_000
_LONGEST_ENTRY = 24
_LONG_LINE = 400
_NARROWEST_GRID = 5
_FEWEST_ALTERNATING = 5  # rounds
_PLAIN = re.compile(rf"[0-9]+[.,][0-9]+{TIMES}?")
_FULL = re.compile(rf"\b(?:[0-9]{{1,3}} (?=[0-9]{{3}}[.,]))?[0-9]+[.,][0-9]{{2}}{TIMES}?")
_MARK = re.compile(TIMES)
_LONE_MARK = re.compile(rf"(?:^| ){TIMES}(?![0-9])")
# A strip of results often copies with nothing between them: 1.42x3.07x.
_AFTER_MARK = re.compile(rf"(?<=[0-9]{TIMES}),?(?=[0-9])")
_SURE_GAP = re.compile(rf"(?:(?<=[.,][0-9]{{2}})[ \t;,]+|(?<=[0-9]{TIMES})[ \t;,]*)(?=[0-9])")
_ROUND_NUMBER = re.compile("[0-9]{1,30}")
_without_marks = partial(re.compile(r"[\s#№,.']").sub, "")
_DECIMAL = re.compile(rf"[0-9][.,][0-9]|{TIMES}")


def read_multipliers(
    text: str, field: str, notes: Notices, skip_blanks: bool = False
) -> Work[list[int]]:
    stages, account = Stages(3), Account("rounds")
    with blaming(field):
        source = None if looks_like_json(text) else (yield from stages.run(_bare_list(text)))
        if source is None:
            source = yield from stages.run(read_table(text, NAMES))
        if isinstance(source, Table):
            work = _from_table(source, account, field, notes, skip_blanks)
        else:
            work = _cents(source, None, field, notes)
        cents = yield from stages.run(work)
    account.count = len(cents)
    notes.account(field, account)
    return cents


def _bare_list(text: str) -> Work[list[str] | Table | None]:
    lines = _lines(text.lstrip("\ufeff"))
    top = list(islice(lines, _SAMPLE))
    if len(top) > 1 and not _starts_a_list(top):
        return None
    entries: list[str] = []
    unpaused = 0
    for line in chain(top, lines):
        entries += _entries(line)
        _check_count(len(entries))
        unpaused += len(line)
        if unpaused > _CHARACTERS_PER_YIELD:
            unpaused = 0
            yield len(entries) / MOST_ROUNDS
    if not (width := _cells_per_round(list(map(_look, entries[: 2 * _SAMPLE])))):
        return entries
    looks = yield from uncounted(each(_look, entries))
    if len(entries) % width or _cells_per_round(looks) != width:
        raise InputError("history_column_unknown")
    return Table(None, in_rows(enumerate(entries, 1), width), [], width)


def _look(entry: str) -> int:
    """How much it looks like a crash point: `2.31×` more than `2.31`, and that more than `231`."""
    return bool(_MARK.search(entry)) + bool(_DECIMAL.search(entry))


def _cells_per_round(looks: list[int]) -> int | None:
    """Where every second, third or fourth entry looks less like a crash point than the others."""
    for width in range(2, min(_NARROWEST_GRID, len(looks) // _FEWEST_ALTERNATING + 1)):
        columns = [sorted(looks[start::width]) for start in range(width)]
        if min(column[-1] for column in columns) < max(c[len(c) // 5] for c in columns):
            return width
    return None


def _lines(text: str) -> Iterator[str]:
    """A very long line comes in pieces, so that the work can pause between them."""
    for line in re.finditer(r"\S[^\r\n]*", text):
        start, end = line.span()
        while gap := _SURE_GAP.search(text, start + _LONG_LINE, end):
            yield text[start : gap.start()]
            start = gap.end()
        yield text[start:end]


def _entries(line: str) -> list[str]:
    if len(line) > _LONG_LINE:
        _check_count(max(len(line) // _LONGEST_ENTRY, *map(line.count, " \t;,")) // 2)
    line = _AFTER_MARK.sub(" ", _LONE_MARK.sub("", line))
    words = line.split()
    if all(map(_PLAIN.fullmatch, words)):  # nearly every line of a long history
        return words
    if " ".join(full := _FULL.findall(" ".join(words))) == " ".join(words):
        return full  # among full figures, `1 234,50` is one
    if is_number(line):
        return [line]
    return [word for piece in split_list(line, 2) for word in _words(piece)]


def _words(piece: str) -> list[str]:
    return [piece] if " " not in piece or is_number(piece) else piece.split()


def _starts_a_list(lines: list[str]) -> bool:
    try:
        rows = [_entries(line) for line in lines]
    except InputError:
        return False
    if not all(map(is_number, rows[0])):
        return False
    widest = max(map(len, rows))
    if widest == 1 or all(_MARK.search(entry) for row in rows for entry in row):
        return True
    # Round numbers down the side give even a wide table away.
    return widest >= _NARROWEST_GRID and any(row and _DECIMAL.search(row[0]) for row in rows)


def _from_table(
    table: Table, account: Account, field: str, notes: Notices, skip_blanks: bool
) -> Work[list[int]]:
    stages = Stages(2)
    named = assign_roles(table, _RULES)
    column = named["shown"] if "shown" in named else _only_decimals(table, named, field, notes)
    refuse_cash_outs(table, column)
    # No other number can change the answer, once the crash points are found.
    account_for(table, [column, *named.values()], account, notes, field, range(table.width))
    if table.aside:
        first = table.aside[0]
        notes.warn("history_lines_left_out", field, count=len(table.aside), text=first.text)
    if long := next((row for row in table.rows if len(row.cells) > table.width), None):
        raise InputError("history_row_too_long", row=long.number)
    if skip_blanks and (blank := [row for row in table.rows if not row.cells[column]]):
        notes.warn("rounds_unreadable", field, count=len(blank), first=blank[0].number)
        for row in blank:
            account.skip(row.line, " ".join(row.cells), "required")
        table = replace(table, rows=[row for row in table.rows if row.cells[column]])
    mark: Mark = "." if table.from_json else None
    cents = yield from stages.run(_cents(table.column(column), mark, field, notes))
    if "round" not in named:
        return cents
    digits = yield from stages.run(each(_without_marks, table.column(named["round"])))
    if not all(map(_ROUND_NUMBER.fullmatch, digits)):
        return cents
    return in_order_of_play(list(map(int, digits)), cents, field, notes.warn)


def _only_decimals(table: Table, named: Columns, field: str, notes: Notices) -> int:
    decimals = mostly(lambda cell: is_number(cell) and _DECIMAL.search(cell))
    found = assign_roles(table, [Rule(role, [], decimals) for role in ("shown", "rival")])
    if (table.width > 1 or named) and len(found) != 1:
        raise InputError("history_column_unknown")
    column = found.get("shown", 0)
    if table.header or table.width > 1:
        notes.warn("history_column_guessed", field, text=table.name(column))
    return column


def _cents(entries: Sequence[str], mark: Mark, field: str, notes: Notices) -> Work[list[int]]:
    _check_count(len(entries))
    distinct = list(dict.fromkeys(entries))  # a long history repeats most of its values
    mark = mark or column_mark(distinct[:1000])
    unit = 100 if in_hundredths(distinct) else 1

    def read(entry: str) -> int:
        try:
            if not entry:
                raise InputError("required")
            return read_shown(entry, mark).cents // unit
        except InputError as error:
            error.row = entries.index(entry) + 1
            raise

    cents = dict(zip(distinct, (yield from each(read, distinct)), strict=True))
    if unit > 1:
        notes.warn("crash_points_in_cents", field)
    return [cents[entry] for entry in entries]


def _check_count(count: int) -> None:
    if count > MOST_ROUNDS:
        raise InputError("too_many_rounds_to_judge", limit=MOST_ROUNDS)
