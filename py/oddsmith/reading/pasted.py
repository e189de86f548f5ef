"""What the readers of stacks and of payouts share: the lines, a lobby's notes, and the account.

A note is a whole line of a lobby's own words and numbers: `Players left: 27`, `Table 2`,
`Totals 8000`. It is set aside, and what it states is kept for a cross-check.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple, TypeVar

from oddsmith.errors import InputError
from oddsmith.messages import Value
from oddsmith.reading.account import Account, Notices
from oddsmith.reading.names import clean_name
from oddsmith.reading.numbers import (
    Mark,
    Number,
    Quantity,
    column_mark,
    plain,
    quote,
    read_number,
    tidy,
)
from oddsmith.reading.tables import Table, choose_sheet, match_columns, plain_text, read_table
from oddsmith.reading.vocabulary import LOBBY_COLUMNS, LOBBY_NOTES, summary_of
from oddsmith.work import Work

T = TypeVar("T")
U = TypeVar("U")

LONGEST_LINE = 300  # of one player or one prize

# The columns by which a sheet of a workbook, or a list in JSON, is chosen.
_WANTED = {"players": ("chips", "name", "bounty"), "prizes": ("prize", "place", "share")}
_NOT_IN_FILE = {"players": "file_without_stacks", "prizes": "file_without_prizes"}
_SPARE_LINES = 50  # titles, headers and totals
_LONGEST_ENTRY = 40  # on average, in a list on one line
_A_SLICE, _MOST_WARNINGS = 500, 3
_DELIMITER = re.compile(r'[\t;|]|(?<![0-9]),|,(?![0-9])|^"|,[0-9]{4}', re.MULTILINE)
_WORD = re.compile(r"[^\W_]+(?:['’-][^\W\d_]+)*")
_NUMERAL = re.compile(r"[0-9]+[a-fkкmм]?|[0-9]+-?(?:bb|max|handed)", re.IGNORECASE)
_FIGURE = re.compile(r"[$€£]?[0-9]+(?:[.,'][0-9]+| [0-9]{3}(?![0-9]))*(?:[kкmм]\b| ?%)?", re.I)
_DATE = re.compile(r"(?:\d{4}-\d\d-\d\d|\d\d\.\d\d\.20\d\d)(?: [0-9:]{4,8})?")
_ROUNDING = Decimal("0.002")  # of a lobby's totals
_SHAPES = str.maketrans("23456789", "11111111")


class Line(NamedTuple):
    number: int  # in the paste, from 1
    text: str
    raw: str  # with the empty cells at its ends, and its own kinds of space


def each(read: Callable[[T], U], items: Sequence[T]) -> Work[list[U]]:
    results: list[U] = []
    for start in range(0, len(items), _A_SLICE):
        results += map(read, items[start : start + _A_SLICE])
        yield start / len(items)
    return results


def check_length(count: int, most: int) -> None:
    """Far too many are refused before they are read."""
    if count > most + _SPARE_LINES:
        raise InputError("too_many", limit=most, count=count)


def has_columns(lines: Sequence[Line]) -> bool:
    return any("\t" in line.raw or _DELIMITER.search(line.text) for line in lines)


def is_heading(text: str) -> bool:
    """Only the names of columns."""
    said = _WORD.findall(text[:LONGEST_LINE])
    return bool(said) and bool(LOBBY_COLUMNS.meaning(text) or all(map(LOBBY_COLUMNS.meaning, said)))


def sounds_like_a_note(name: str) -> bool:
    """Of several words, and one of them a lobby's."""
    said = _WORD.findall(name)
    return len(said) > 1 and bool(set(map(LOBBY_NOTES.meaning, said)) - {None, "filler"})


class Paste:
    """One field's text on its way in."""

    def __init__(self, unit: str, notes: Notices, field: str) -> None:
        self.account, self.notes, self.field = Account(unit), notes, field
        self.stated: dict[str, list[Number]] = defaultdict(list)
        self.mark: Mark = None  # the decimal mark, if the format fixes it
        self.ambiguous = False  # an amount such as `1,500` had two readings
        self._wanted = {role: LOBBY_COLUMNS[role] for role in _WANTED[unit]}
        self._warned = 0

    def warn(self, code: str, **values: Value) -> None:
        self.notes.warn(code, self.field, **values)

    def leave_out(self, line: Line, code: str, *, warn: bool = True) -> None:
        self.account.skip(line.number, line.text, code)
        if warn and self._warned < _MOST_WARNINGS:
            self._warned += 1
            self.warn("line_not_counted", text=line.text)

    def lines(self, text: str, most: int, lines_each: int = 1) -> Work[list[Line]]:
        """The filled lines, without the notes. Far more than `most` entries are refused unread."""
        text, sheets = choose_sheet(plain_text(text), self._wanted)
        self.account.unused_columns += map(clean_name, sheets)
        if alike := [name for name, is_alike in sheets.items() if is_alike]:
            self.warn("parts_unused", text=", ".join(alike))
        lines = yield from _filled_lines(text, most, lines_each)
        kept: list[Line] = []
        columns, taken = 0, -1
        for index, line in enumerate(lines):
            if not index % _A_SLICE:
                yield index / len(lines)
            if index == taken:
                continue
            if is_heading(line.text):
                columns = _delimiters(line)
            elif kind := _kind_of_note(line.text):
                in_table = columns and _delimiters(line) >= columns
                if kind != "other" or not in_table:  # there, Ante is somebody's name
                    if _figure_follows(kind, line, lines[index + 1 : index + 3]):
                        taken = index + 1
                        line = line._replace(text=f"{line.text} {lines[taken].text}")
                    self._note(line, kind)
                    continue
            kept.append(line)
        if not kept:
            raise InputError("only_notes" if lines else "required")
        return kept

    def _note(self, line: Line, kind: str) -> None:
        for said, figure in _statements(line.text):
            with suppress(InputError):
                self.stated[said].append(read_number(figure, Quantity.COUNT))
        summary = kind in ("total", "average", "prizes") and bool(_FIGURE.search(line.text))
        # Any other note with a figure could have been a player.
        doubtful = kind == "other" and bool(_FIGURE.search(line.text))
        self.leave_out(line, "row_total" if summary else "row_lobby_note", warn=summary or doubtful)

    def table(self, lines: Sequence[Line]) -> Work[Table]:
        """Warns of a title, which may have been meant as a row."""
        steps = zip([1, *(line.number for line in lines)], lines, strict=False)
        text = "".join("\n" * (line.number - before) + line.raw for before, line in steps)
        table = yield from read_table(text, LOBBY_COLUMNS)
        doubtful = [aside.text for aside in table.aside if aside.reason != "header"]
        if table.header and not match_columns(table.header, LOBBY_COLUMNS):
            doubtful.append(" ".join(table.header))
        for text in doubtful[:_MOST_WARNINGS]:
            self.warn("line_not_counted", text=text)
        return table

    def json_table(self, text: str, document: object) -> Work[Table]:
        """Inside an object, only a list that is named for what is wanted will do."""
        table, self.mark = (yield from read_table(text, self._wanted)), "."
        if isinstance(document, dict):
            found = match_columns(table.header or list(document), self._wanted)
            if "chips" not in found and "prize" not in found:
                raise InputError(_NOT_IN_FILE[self.account.unit])
        return table

    def amounts(self, entries: Sequence[object], quantity: Quantity) -> Work[list[Number]]:
        """None negative, and all under one convention for decimals. An error names the row."""
        texts = [entry for entry in entries if isinstance(entry, str)]
        shapes = yield from each(lambda text: text.translate(_SHAPES), texts)
        mark = column_mark(set(shapes)) or self.mark

        def read(row: int) -> Number:
            try:
                number = read_number(entries[row], quantity, mark)
                if number.value < 0:
                    raise InputError("below_minimum", value=plain(number.value), limit=0)
            except InputError as error:
                error.row = row + 1
                raise
            return number

        numbers = yield from each(read, range(len(entries)))
        self.ambiguous |= any(number.ambiguous for number in numbers)
        if (row := next((i for i, n in enumerate(numbers) if n.guessed), None)) is not None:
            text, value = quote(entries[row]), plain(numbers[row].value)
            self.warn("read_two_ways", text=text, value=value)
        return numbers

    def check_total(self, stated: Sequence[Number], total: Decimal) -> None:
        """One of the stated totals must be the sum, or they are subtotals that make it up."""
        values = [number.value for number in stated]
        if values and all(
            abs(value - total) > total * _ROUNDING for value in [*values, sum(values)]
        ):
            said = plain(max(values))
            self.warn("unlike_stated_total", stated=said, total=plain(total))

    def close(self, count: int, total: float) -> None:
        self.account.count, self.account.total = count, total
        self.account.unused_lines.sort(key=lambda unused: unused["line"])
        self.notes.account(self.field, self.account)


def _filled_lines(text: str, most: int, lines_each: int) -> Work[list[Line]]:
    lines: list[Line] = []
    number, position, in_long_lines = 1, 0, 0
    for count, match in enumerate(re.finditer(r"\S[^\n]*", text)):
        if count >= most * lines_each + _SPARE_LINES:
            raise InputError("too_many", limit=most, count=text.rstrip().count("\n") + 1)
        start = text.rfind("\n", position, match.start()) + 1 or position
        number, position = number + text.count("\n", position, start), match.end()
        in_long_lines += (position - start) * (position - start > LONGEST_LINE)
        if in_long_lines > _LONGEST_ENTRY * min(max(most, 2000), 50_000):
            raise InputError("list_too_long", limit=most)
        if said := tidy(re.sub(" {3,}", "  ", match[0])):
            lines.append(Line(number, said, text[start:position]))
        if not count % _A_SLICE:
            yield position / len(text)
    return lines


def _delimiters(line: Line) -> int:
    return len(re.findall(r"[\t;|]|(?<![0-9]),", line.raw[:LONGEST_LINE]))


def _kind_of_note(text: str) -> str | None:
    """What the words say, if they are all a lobby's."""
    if len(text) > LONGEST_LINE:
        return None
    said = [word for word in _WORD.findall(text) if not _NUMERAL.fullmatch(word)]
    if not said:
        return "other" if _DATE.fullmatch(text) else None
    if LOBBY_NOTES.meaning(said[0]) == "table":
        said = [word for word in said if len(word) > 1]  # Table A
    ideas = set(map(LOBBY_NOTES.meaning, said))
    if "event" in ideas and not re.match(r"[#№]?[0-9]", text):
        return "other"
    summary = summary_of(" ".join(said)) if all(map(str.isalpha, said)) else None
    if None in ideas or "hint" in ideas:
        return summary
    if ideas == {"filler"} and said[-1].lower() in ("play", "игре"):
        return summary or "total"
    counts = ideas - {"filler", "players"}
    if counts == {"left"} and "time" not in text.lower():
        return "left"
    if counts == {"paid"} and not summary:
        return "paid"
    if not counts:
        return "players" if "players" in ideas else summary
    if re.match(r"[0-9]+\W+\w+\W+[0-9]", text):  # a rank, a name and a figure
        return None
    return "prizes" if counts == {"prizes"} else "table" if counts == {"table"} else "other"


def _figure_follows(kind: str, line: Line, following: list[Line]) -> bool:
    """A page's label and its figure may be copied as two lines."""
    figures = [bool(_FIGURE.fullmatch(line.text)) for line in following]
    return kind != "table" and not _FIGURE.search(line.text) and figures in ([True], [True, False])


def _statements(text: str) -> list[tuple[str, str]]:
    """Each figure with what it counts: `Players: 3/120, average 3,333` or `3 players left`."""
    figures, labels = _FIGURE.findall(text), _FIGURE.split(text)
    if figures and not _WORD.search(labels[0]):
        return [(_kind_of_note(text) or "", figures[0])]
    found, kind = [], ""
    for label, figure in zip(labels, figures, strict=False):
        if _WORD.search(label) or kind != "total":  # a table's total row has several figures
            kind = _kind_of_note(label) or ""
        found.append((kind, figure))
    return found
