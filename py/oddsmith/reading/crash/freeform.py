"""Rounds in text that is no table: a site's dialog, a player's notes, or cells run together."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise

from oddsmith.crash.schemes import PUBLISHED_HASHES
from oddsmith.errors import InputError
from oddsmith.reading.crash.columns import NAMES, has_crash_points, named_columns, readings
from oddsmith.reading.crash.values import MOST_ROUNDS, TIMES, hex_of
from oddsmith.reading.numbers import tidy
from oddsmith.reading.tables import Row, Table, read_table
from oddsmith.reading.vocabulary import vocabularies
from oddsmith.work import Work, each, uncounted

ROUND_VALUES = vocabularies("crash")["crash rounds"]

_LONGEST_NOTES = 1_000_000
_CLOCK = r"(?:[0-9-]{10}T)?[0-9]{1,2}:[0-9][0-9:.]*Z?"
_SPACED = rf"[#№]?[1-9][0-9]{{0,2}}(?: [0-9]{{3}}){{1,4}}(?:[.,][0-9]+)?{TIMES}?(?![\w:])"
_WORD = re.compile(rf"{_CLOCK}|{_SPACED}|[^\s:=&?;|\"“”«»(){{}}\[\]<>]+")
_SPACE_BEFORE_TIMES = re.compile(rf"(?<=[0-9]) (?={TIMES}(?!\w))")
_LABELLED_HASH = re.compile(r"((?:^|\s)[^\W\d]{1,20} ?[:=] ?)?[0-9a-fA-F]{32,}")


def words_of(line: str) -> Iterator[str]:
    """`1 239,60` is one word, but `Round 41 239.60` is a round and its crash point."""
    before = ""
    for word in _WORD.findall(_SPACE_BEFORE_TIMES.sub("", tidy(line))):
        word = word.strip(",.'`")
        joined = " " in word and re.search("[.,]", word)
        if joined and (word[0] in "#№" or ROUND_VALUES.meaning(before) == "round"):
            yield from word.rsplit(" ", 1)
        elif word:
            yield word
        before = word


def history_table(text: str) -> Work[Table]:
    """The text as it stands if that gives rounds, and otherwise its values without their words."""
    table = _regrouped((yield from read_table(text, NAMES)))
    if len(table.rows) > MOST_ROUNDS:
        raise InputError("too_many", limit=MOST_ROUNDS, count=len(table.rows))
    if len(text) > _LONGEST_NOTES or table.from_json:
        return table
    labels = _LABELLED_HASH.findall(text)
    is_notes = (labels and all(labels)) or not any(readings(table, needs_round=False))
    if not is_notes and (has_crash_points(table) or named_columns(table).get("seed") is not None):
        return table
    lines = yield from uncounted(each(_values_only, text.splitlines()), 1)
    notes = _regrouped((yield from uncounted(read_table("\n".join(lines), NAMES), 1)))
    return notes if is_notes or has_crash_points(notes) else table


def in_rows(cells: Iterable[tuple[int, str]], width: int) -> list[Row]:
    """Cells, each with its line, `width` to a row."""
    rows: list[Row] = []
    for count, (line, cell) in enumerate(cells):
        if count % width == 0:
            rows.append(Row(len(rows) + 1, line, []))
        rows[-1].cells.append(cell)
    return rows


def _values_only(line: str) -> str:
    """A line without any is a title, to be listed as unused, unless it is only a label."""
    found = "\t".join(word for word in words_of(line) if re.search("[0-9]", word))
    return found or ("" if ROUND_VALUES.meaning(line) else line)


def _regrouped(table: Table) -> Table:
    """Where a row is not one round, the spacing of the hashes shows how many cells a round has."""
    is_hash, top = hex_of(64), table.rows[:200]
    with_hash = sum(any(map(is_hash, row.cells)) for row in top)
    if table.from_json or (table.width > 1 and len(top) > 1 and 2 * with_hash > len(top)):
        return table
    cells = ((row.line, cell) for row in table.rows for cell in row.cells if cell)
    first = list(islice(cells, 200))
    marks = [
        i for i, (_, cell) in enumerate(first) if is_hash(cell) and cell not in PUBLISHED_HASHES
    ]
    periods = {later - earlier for earlier, later in pairwise(marks)}
    if len(periods) == 2:  # a seed and its hash
        periods = {later - earlier for earlier, later in zip(marks, marks[2:], strict=False)}
    if len(periods) != 1 or (width := periods.pop()) == 1:
        return table
    if len(top) == 1 and len(marks) == 2:  # likelier one round with its seed and its hash
        return table
    rows = in_rows(chain(first, cells), width)
    return Table(None, rows, table.aside, width) if len(rows[-1].cells) == width else table
