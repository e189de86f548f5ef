"""The one table reader: CSV as spreadsheets save it, a pasted table, a workbook's sheet, or JSON.

It finds the delimiter and the header, and sets aside titles and totals. Each reader gives the
columns their roles.
"""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from oddsmith.errors import InputError, Question
from oddsmith.reading.account import Account, Notices
from oddsmith.reading.cells import (
    MOST_COLUMNS,
    SplitLine,
    Typed,
    Workbook,
    as_text,
    check_stored,
    check_table_size,
)
from oddsmith.reading.delimited import SAMPLE_LINES, split_lines
from oddsmith.reading.files import plain_text
from oddsmith.reading.json_rows import find_lists, looks_like_json, tabulate
from oddsmith.reading.names import clean_name
from oddsmith.reading.numbers import CURRENCY, Mark, column_mark, is_number, tidy, without_unit
from oddsmith.reading.vocabulary import LONGEST_TERM, key, mentions_summary, summary_of
from oddsmith.work import Stages, Work, uncounted

BLANKS = frozenset(
    ["", "-", "--", "—", "–", "n/a", "N/A", "NA", "null", "NULL", "None", "nan", "NaN", "\\N"]
)

Names: TypeAlias = Mapping[str, Sequence[str]]
"""The headers that each role may go by, best first."""


class Row(NamedTuple):
    number: int  # from 1, without the header, blanks and lines set aside
    line: int  # in the text, from 1
    cells: list[str]  # stripped, and padded to the table's width; a damaged row may be longer


class Aside(NamedTuple):
    line: int
    reason: Literal["title", "total", "header"]  # "header": said again, or a row of units
    cells: list[str]

    @property
    def text(self) -> str:
        return clean_name(" ".join(filter(None, self.cells))[:LONGEST_TERM])


@dataclass(frozen=True)
class Table:
    header: list[str] | None
    rows: list[Row]
    aside: list[Aside]
    width: int
    from_json: bool = False
    sheet: str = ""  # its name, if the file has several
    other_parts: Sequence[str] = ()  # a workbook's other sheets, or a JSON file's other lists
    _samples: dict[int, list[str]] = field(default_factory=dict, repr=False, compare=False)

    def name(self, index: int) -> str:
        """The column's header, fit to show, or its number."""
        return (self.header and clean_name(self.header[index])[:60]) or f"#{index + 1}"

    def sample(self, index: int) -> list[str]:
        """Filled cells from all along a column; none only if it is empty."""
        if index not in self._samples:
            rows = self.rows[:: len(self.rows) // (10 * _SAMPLE_ROWS) + 1]
            cells = [row.cells[index] for row in rows if row.cells[index] not in BLANKS]
            cells = cells or [cell for cell in self.column(index) if cell not in BLANKS]
            self._samples[index] = cells[:: len(cells) // _SAMPLE_ROWS + 1]
        return self._samples[index]

    def column(self, index: int) -> list[str]:
        return [row.cells[index] for row in self.rows]

    def mark(self, index: int) -> Mark:
        """The column's decimal mark, to pass to `read_number`."""
        return column_mark(self.column(index)) or ("." if self.from_json else None)

    def account_for(self, used: Collection[int], account: Account) -> None:
        """Lists the lines that were set aside, and the columns and sheets that were not used."""
        for aside in self.aside:
            account.skip(aside.line, aside.text, f"row_{aside.reason}")
        unused = [self.name(i) for i in range(self.width) if i not in used and self.sample(i)]
        unused += map(clean_name, self.other_parts)
        account.unused_columns += [name for name in unused if name not in account.unused_columns]


_HEADER_WITHIN = 30
_CELLS_PER_YIELD = 20_000
_SAMPLE_ROWS = 300
_LETTERS = re.compile(r"[^\W\d]{3}")
_RULE = re.compile(r":?[-=_]{3,}:?")
_UNIT = re.compile(
    rf"{CURRENCY}|[(\[]\D*[)\]]|[-–—%#x×]|bb|бб|h|hrs?|min|pcs|units?|ч\.?|мин\.?|шт\.?|",
    re.IGNORECASE,
)


def read_table(
    text: str, names: Names | None = None, field: str = "", notes: Notices | None = None
) -> Work[Table]:
    """`names` tell the header from a title, and the wanted sheet or JSON list from the others.

    With `notes`, it follows the field's spec, and asks which of several like sheets is meant.
    """
    return (yield from read_tables(text, names or {}, field, notes, several=False))[0]


def read_tables(
    text: str, names: Names, field: str, notes: Notices | None, *, several: bool = True
) -> Work[list[Table]]:
    """A table for each sheet or list that the user chooses."""
    text, tables = plain_text(text), []
    if not isinstance(text, Workbook) and looks_like_json(text):
        lists = yield from find_lists(text, lambda keys: len(match_columns(keys, names)))
        chosen, others = _choose({k: v[0] for k, v in lists.items()}, field, notes, several)
        for path in chosen:
            header, cells = yield from tabulate(lists.pop(path)[1])
            check_table_size(len(cells), width := len(header) or max(map(len, cells)))
            rows = [Row(n, n, _padded(row, width)) for n, row in enumerate(cells, 1)]
            name = path if chosen[1:] else ""
            tables.append(Table(header or None, rows, [], width, True, name, others))
        return tables
    stages, header_line = Stages(2), notes.spec(field).get("header") if notes else None
    if not isinstance(text, Workbook):
        lines = yield from stages.run(_split(text))
        return [(yield from stages.run(_arrange(lines, names, header_line)))]
    chosen, others = _choose(_scores(text, names), field, notes, several)
    for name in chosen:
        table = yield from uncounted(_arrange(text.sheets[name], names, header_line))
        tables.append(replace(table, sheet=name if chosen[1:] else "", other_parts=others))
    return tables


def match_columns(header: Sequence[str], names: Names) -> dict[str, int]:
    """The column of each role that has one, whatever its case, accents, spacing or unit."""
    found: dict[str, int] = {}
    for spellings in zip(*map(_spellings, header), strict=True):
        columns_by_key: dict[str, list[int]] = {}
        for index, spelling in enumerate(spellings):
            columns_by_key.setdefault(spelling, []).append(index)
        for role, aliases in names.items():
            columns = (i for alias in aliases for i in columns_by_key.get(key(alias), ()))
            free = next((i for i in columns if i not in found.values()), None)
            if role not in found and free is not None:
                found[role] = free
    return found


def _spellings(cell: str) -> tuple[str, str]:
    return key(name := cell[:LONGEST_TERM]), key(without_unit(name))


def choose_sheet(book: Workbook, names: Names, field: str, notes: Notices) -> tuple[str, list[str]]:
    """For a reader of lines: one sheet of a workbook as text, and the others' names."""
    [name], others = _choose(_scores(book, names), field, notes, several=False)
    return as_text(book.sheets[name]), others


def _scores(book: Workbook, names: Names) -> dict[str, int]:
    """How many known headers each sheet has. A header with nothing under it counts for none."""
    scores = {}
    for name, lines in book.sheets.items():
        top = lines[: min(_HEADER_WITHIN, len(lines) - 1)]
        scores[name] = max((len(match_columns(cells, names)) for _, cells in top), default=0)
    return scores


def _choose(
    scores: dict[str, int], field: str, notes: Notices | None, several: bool
) -> tuple[list[str], list[str]]:
    """The parts of a file to read, and the others."""
    best = max(scores, key=lambda name: scores[name])
    alike = [name for name in scores if scores[name] >= min(scores[best], max(2, scores[best] - 1))]
    chosen = notes.spec(field).get("sheets", []) if notes else []
    chosen = [name for name in scores if name in chosen]
    if notes and alike[1:] and not chosen:
        # Months with one header may stand beside a sheet that sums them up.
        same = ([name for name in alike if scores[name] == scores[one]] for one in alike)
        sets = [*[alike, *same] * several, *([name] for name in alike)]
        choices = [
            notes.offer("these_sheets", field, {"sheets": [*names]}, text=" + ".join(names))
            for names in dict.fromkeys(map(tuple, sets))
        ]
        raise Question("which_sheet", choices, field, text=", ".join(alike))
    chosen = chosen or [best]
    return chosen, [name for name in scores if name not in chosen]


def _split(text: str) -> Work[list[SplitLine]]:
    lines: list[SplitLine] = []
    seen: dict[str, str] = {}  # most cells repeat, and can share one string
    total, cell_count, since_yield, stored = text.count("\n") + 1, 0, 0, 0
    for line, cells in split_lines(text):
        if any(cells) and not all(map(_RULE.fullmatch, filter(None, cells))):
            lines.append((line, list(map(seen.setdefault, cells, cells))))
            cell_count += len(cells)
        since_yield += len(cells) + 8
        if since_yield > _CELLS_PER_YIELD:
            check_table_size(len(lines), cell_count // max(1, len(lines)))
            since_yield = 0
            if len(seen) > 100_000:
                stored, seen = stored + len(seen), {}
                check_stored(stored)
            yield line / total
    return lines


def _arrange(lines: list[SplitLine], names: Names, header_line: int | None) -> Work[Table]:
    if not lines:
        raise InputError("empty_table")
    lines = _without_empty_margin(lines)
    start, has_header = _find_start(lines, names)
    if header_line is not None:
        start = next((i for i, (line, _) in enumerate(lines) if line >= header_line), 0)
        has_header = header_line > 0
    header = lines[start][1] if has_header else None
    aside = [Aside(line, "title", cells) for line, cells in lines[:start]]
    body = lines[start + has_header :]
    width = _usual_width(body)
    if header:  # a last column may have values and no name
        width = max(_filled(header), min(len(header), width))
    check_table_size(len(body), width)
    rows: list[Row] = []
    for count, (line, cells) in enumerate(body):
        if cells == header or (header and not count and all(map(_UNIT.fullmatch, cells))):
            aside.append(Aside(line, "header", cells))
        elif _is_total(cells, width):
            aside.append(Aside(line, "total", cells))
        else:
            rows.append(Row(len(rows) + 1, line, _padded(cells, width)))
        if count % 2000 == 0:
            yield count / len(body)
    if not rows:
        raise InputError("empty_table")
    return Table(header and [tidy(cell) for cell in _padded(header, width)], rows, aside, width)


def _is_total(cells: list[str], width: int) -> bool:
    """A bet on the market “Total”, or a player called “Total Eclipse”, is data."""
    label = next(filter(None, cells))
    if isinstance(label, Typed) or not _mentions_summary(label):
        return False
    others = list(filter(None, cells))[1:]
    if not all(is_number(cell) or _UNIT.fullmatch(cell) for cell in others):
        return False
    return bool(summary_of(label)) or sum(map(is_number, others)) + 1 < width


@lru_cache(maxsize=2000)
def _mentions_summary(label: str) -> bool:
    return bool(_LETTERS.search(label, 0, 40) and (mentions_summary(label) or summary_of(label)))


def _without_empty_margin(lines: list[SplitLine]) -> list[SplitLine]:
    """A table that starts in column B is saved with an empty first column."""
    if any(cells[0] for _, cells in lines):
        return lines
    margin = min(cells.index(next(filter(None, cells))) for _, cells in lines)
    for _, cells in lines:
        del cells[:margin]
    return lines


def _find_start(lines: list[SplitLine], names: Names) -> tuple[int, bool]:
    """Where the table starts, and whether that line is its header."""
    top = [cells[: MOST_COLUMNS + 1] for _, cells in lines[:_HEADER_WITHIN]]
    values = [sum(map(_is_value, cells)) for cells in top]
    terms = {key(term) for aliases in names.values() for term in aliases}
    known = [sum(not terms.isdisjoint(it) for it in set(map(_spellings, cells))) for cells in top]
    # A header may have a column called “2025” among many names.
    known = [count * (count > min(2 * n, 3)) for count, n in zip(known, values, strict=True)]
    width = _usual_width(lines)
    if max(known) >= min(2, width):
        return known.index(max(known)), True
    # Unknown names: data starts at the first line with a value that is not a narrow title.
    data = (i for i, cells in enumerate(top) if values[i] and _filled(cells) * 2 > width)
    first = next(data, 0)
    if first and not values[first - 1] and _filled(top[first - 1]) >= width:
        return first - 1, True
    # A short first row with a value in it is damaged data, to be reported, and no title.
    return next((i for i in range(first) if values[i]), first), False


def _is_value(cell: str) -> bool:
    return is_number(cell) or bool(re.fullmatch(r"(?:0x)?[0-9a-fA-F]{32,}|[0-9][0-9./: T-]+", cell))


def _usual_width(lines: list[SplitLine]) -> int:
    widths = Counter(_filled(cells) for _, cells in lines[:SAMPLE_LINES])
    return max(widths, key=lambda width: (widths[width], width), default=1)


def _filled(cells: list[str]) -> int:
    """The number of cells up to the last that holds something."""
    return next((i for i in range(len(cells), 0, -1) if cells[i - 1]), 0)


def _padded(cells: list[str], width: int) -> list[str]:
    if len(cells) == width:
        return cells
    return cells[: max(width, _filled(cells))] + [""] * (width - len(cells))
