"""What the readers of stacks and of payouts share: the lines, what they state, and the account."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from oddsmith.errors import InputError
from oddsmith.messages import Value
from oddsmith.reading.account import Account, Notices
from oddsmith.reading.files import SHEET
from oddsmith.reading.lists import read_column
from oddsmith.reading.lobby.notes import FIGURE, LONGEST_LINE, is_heading, kind_of_note, statements
from oddsmith.reading.numbers import (
    SCALE,
    Mark,
    Number,
    Quantity,
    has_currency,
    is_number,
    plain,
    read_number,
    tidy,
)
from oddsmith.reading.vocabulary import currency_sign, vocabularies
from oddsmith.work import Work

LOBBY_COLUMNS = vocabularies("lobby")["lobby columns"]

MOST_TITLES = 3
SMALL, FAR = 1000, 100  # a figure that lacks its k is small, and many times below the next
YEAR = re.compile(r"20[1-3][0-9]")
JSON = re.compile(r'\s*(?:\{\s*["}0-9]|\[\s*[\[{"])')  # but not `[500, 300]`, which is a typed list

# The columns by which a sheet of a workbook, or a list in JSON, is chosen.
_WANTED = {"players": ("chips", "name", "bounty"), "prizes": ("prize", "place", "share")}
_SPARE_LINES = 50  # titles, headers and totals
_LONGEST_ENTRY = 40  # on average, in a list on one line
_LINES_PER_YIELD, _MOST_WARNINGS = 500, 3
_DELIMITER = re.compile(r'[\t;|]|(?<![0-9]),|,(?![0-9])|^"|,[0-9]{4}')
_SCALED = re.compile(rf"(?i)[0-9] ?{SCALE}")
_ROUNDING = Decimal("0.002")  # of a lobby's totals


class Line(NamedTuple):
    number: int  # in the paste, from 1
    text: str
    raw: str  # with the empty cells at its ends, and its own kinds of space


class Paste:
    """One field's text on its way in."""

    def __init__(self, unit: str, notes: Notices, field: str) -> None:
        self.account, self.notes, self.field = Account(unit), notes, field
        self.wanted = {role: LOBBY_COLUMNS[role] for role in _WANTED[unit]}
        self.stated: dict[str, list[Number]] = defaultdict(list)  # by the kind of note
        self.mark: Mark = None  # the decimal mark, if the format fixes it
        self._warned = 0

    def warn(self, code: str, **values: Value) -> None:
        self.notes.warn(code, self.field, **values)

    def leave_out(self, line: Line, code: str, *, warn: bool = True) -> None:
        self.account.skip(line.number, line.text, code)
        if warn and self._warned < _MOST_WARNINGS:
            self._warned += 1
            self.warn("line_not_counted", text=line.text)

    def below_titles(self, lines: list[Line], count: int) -> list[Line]:
        for line in lines[:count]:
            if not is_heading(line.text):
                self.leave_out(line, "row_title")
        return lines[count:]

    def lines(self, text: str, most: int, lines_each: int = 1) -> Work[list[Line]]:
        """The filled lines, without the notes. Far more than `most` entries are refused unread."""
        if text.startswith(SHEET):
            from oddsmith.reading.roles import account_for_parts
            from oddsmith.reading.tables import choose_sheet

            text, others = choose_sheet(text, self.wanted)
            account_for_parts(others, self.account, self.notes, self.field)
        lines = yield from _filled_lines(text, most, lines_each)
        is_list = len(lines := _without_label(lines)) == 1 and re.search(r";|, ", lines[0].text)
        if is_list and self.account.unit == "players":
            return lines  # its notes are found once it is cut
        return (yield from self.without_notes(lines))

    def without_notes(self, lines: list[Line], *, one_line: bool = False) -> Work[list[Line]]:
        """In a table, on one line or between two players, Ante is likelier somebody's name."""
        kept: list[Line] = []
        columns, taken = 0, -1
        for index, line in enumerate(lines):
            if not index % _LINES_PER_YIELD:
                yield index / len(lines)
            if index == taken:
                continue
            if is_heading(line.text):
                columns = _delimiters(line)
            elif kind := kind_of_note(line.text):
                in_table = columns and _delimiters(line) >= columns
                if kind == "other" and (one_line or _amid_players(lines, index)):
                    self.warn("maybe_a_note", text=line.text)
                elif kind != "other" or not in_table:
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
        for said, figure in statements(line.text):
            with suppress(InputError):
                self.stated[said].append(read_number(figure, Quantity.COUNT))
        has_figure = bool(FIGURE.search(line.text))
        if has_figure and kind in ("total", "average", "prizes"):
            self.leave_out(line, "row_total")
        else:  # with a figure and no known subject, it could have been a player
            self.leave_out(line, "row_lobby_note", warn=has_figure and kind == "other")

    def amounts(self, entries: Sequence[object], quantity: Quantity) -> Work[list[Number]]:
        numbers = yield from read_column(entries, quantity, self.field, self.notes, mark=self.mark)
        if _may_be_numbered(entries):
            self.warn("rank_or_thousands", text=str(entries[0]), value=plain(numbers[0].value))
        # One slip, as in `84,50`, would make a decimal of every `125,000` beside it.
        for entry, number in zip(entries, numbers, strict=True) if not self.mark else ():
            if number.ambiguous and number.value < SMALL and not number.percent:
                self.warn("read_two_ways", text=str(entry), value=plain(number.value))
                break
        return numbers

    def question_bare(self, entries: Sequence[str], numbers: Sequence[Number]) -> None:
        """A plain first figure may be a title: a year, or the only one without a currency."""
        signed = [bool(number.currency) for number in numbers]
        if len(entries) > 2 and (YEAR.fullmatch(entries[0]) or (all(signed[1:]) and not signed[0])):
            self.warn("first_may_be_a_title", text=entries[0])

    def question_scale(self, entries: Sequence[str], numbers: Sequence[Number]) -> None:
        """People write the k once, as in `125k 84.5 40`."""
        rising = sorted(zip((number.value for number in numbers), entries, strict=True))
        for (less, small), (more, large) in pairwise(rising):
            far = 0 < less < SMALL and more >= less * FAR
            if far and _SCALED.search(large) and not _SCALED.search(small):
                self.warn("scale_may_be_missing", text=small, next=large)

    def check_total(self, stated: Sequence[Number], total: Decimal) -> None:
        """One of the stated totals must be the sum, or they are subtotals that make it up."""
        values = [number.value for number in stated]
        if values and all(abs(said - total) > total * _ROUNDING for said in [*values, sum(values)]):
            self.warn("unlike_stated_total", stated=plain(max(values)), total=plain(total))

    def close(self, amounts: Sequence[Decimal]) -> None:
        """Hands in the account, of these stacks or prizes."""
        self.account.count, self.account.total = len(amounts), float(sum(amounts))
        self.account.unused_lines.sort(key=lambda unused: unused["line"])
        self.notes.account(self.field, self.account)


def check_length(count: int, most: int) -> None:
    """Far too many are refused before they are read."""
    if count > most + _SPARE_LINES:
        raise InputError("too_many", limit=most, count=count)


def one_unit(amounts: Sequence[Number]) -> str:
    """The currency or the `%` that they are written with, if any."""
    units = sorted({"%" if n.percent else currency_sign(n.currency) for n in amounts} - {""})
    if len(units) > 1:
        raise InputError("mixed_prize_units", first=units[0], second=units[1])
    return "".join(units)


def has_columns(lines: Sequence[Line]) -> bool:
    return any("\t" in line.raw or _DELIMITER.search(line.text) for line in lines)


def unnumbered(entries: list[str]) -> list[str]:
    """A list that runs 1, an amount, 2, an amount holds its ranks too."""
    ranks = (rank.strip("#№.") == str(n) for n, rank in enumerate(entries[::2], 1))
    enough = len(entries) > 2 or any(map(has_currency, entries))  # `1 $200`
    return entries[1::2] if enough and len(entries) % 2 == 0 and all(ranks) else entries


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
        if not count % _LINES_PER_YIELD:
            yield position / len(text)
    return lines


def _without_label(lines: list[Line]) -> list[Line]:
    """A whole list on one line may stand after its name: `Stacks: 500 300 200`."""
    label, _, rest = lines[0].raw.partition(":") if len(lines) == 1 else ("", "", "")
    is_label = is_heading(label) and re.search(r"[0-9]%?(?:[ /;]|, )+\D?[0-9]", rest)
    return [Line(lines[0].number, tidy(rest), rest)] if is_label else lines


def _delimiters(line: Line) -> int:
    return len(re.findall(r"[\t;|]|(?<![0-9]),", line.raw[:LONGEST_LINE]))


def _amid_players(lines: list[Line], index: int) -> bool:
    around = [line.text for line in lines[max(0, index - 1) : index + 2]]
    alike = len(around) == 3 and all(re.fullmatch(r"\D.*[0-9.,]{3}[kк]?", t[-50:]) for t in around)
    one_word = len(re.findall(r"[^\W\d]{2,}", lines[index].text)) == 1
    return alike and one_word and not any(map(kind_of_note, around[::2]))


def _figure_follows(kind: str, line: Line, following: list[Line]) -> bool:
    """A page's label and its figure may be copied as two lines."""
    figures = [is_number(line.text) for line in following]
    return kind != "table" and not FIGURE.search(line.text) and figures in ([True], [True, False])


def _may_be_numbered(entries: Sequence[object]) -> bool:
    """`1 500`, `2 300` and `3 200` may be ranks from 1, each with less than the one before."""
    cut = (re.fullmatch(r"([1-9]) ([1-9][0-9]{2})", str(entry)) for entry in entries[:10])
    pairs = sorted((int(match[1]), int(match[2])) for match in cut if match)
    ranks, amounts = [rank for rank, _ in pairs], [amount for _, amount in pairs]
    from_one = len(ranks) > 2 and ranks == list(range(1, min(len(entries), 9) + 1))
    return from_one and amounts == sorted(set(amounts), reverse=True)
