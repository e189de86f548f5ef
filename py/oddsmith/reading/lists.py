"""A typed list of numbers: cut into its entries, and read as one column.

Lines, tabs, semicolons, slashes and `, ` always split. A plain space splits only when none of
those does, and not before a group such as `000`, which shows that spaces mark thousands too.
Whoever writes that way means one number by `2 500`.
"""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import TypeVar

from oddsmith.errors import InputError, Question
from oddsmith.reading import numbers
from oddsmith.reading.account import Notices
from oddsmith.reading.numbers import CURRENCY, Mark, Number, Quantity, is_number, plain, quote
from oddsmith.reading.spec import MARKS
from oddsmith.reading.vocabulary import currency_sign
from oddsmith.work import Work, each

T = TypeVar("T")
U = TypeVar("U")

_SEPARATOR = re.compile(r"[\r\n\t;/|]|,[ \u00a0]")
_GROUP = re.compile(r"[0-9]{3}(?![0-9])")
_THOUSANDS = re.compile(r"[^0-9.,]{0,3}[1-9][0-9]?")
_UNIT = re.compile(rf"(?:{CURRENCY}|[%kкmм]|тыс\.?|млн)", re.IGNORECASE)
_CURRENCY = re.compile(CURRENCY, re.IGNORECASE)


def split_list(text: str, at_least: int = 1, *, falling: bool = False) -> list[str]:
    """The entries of `text`. A reading with fewer than `at_least` is ruled out if another fits.

    In a `falling` list, such as prizes, `1 500` is never a 1 and then a 500.
    """
    text = text.strip().removeprefix("[").removesuffix("]")
    entries = [entry for piece in _SEPARATOR.split(text) if (entry := piece.strip().rstrip(","))]
    if len(entries) != 1:
        return entries
    if " " in entries[0]:
        return _split_at_currency(entries[0]) or _split_at_spaces(entries[0], at_least, falling)
    return _split_at_commas(entries[0], at_least)


def as_text(raw: object) -> object | None:
    """What is read as a paste: text, JSON objects, or lines with more than a number in them."""
    if isinstance(raw, str | dict):
        return raw
    if not isinstance(raw, list) or not raw:
        return None
    if all(isinstance(entry, dict) for entry in raw):
        return raw
    wordy = all(isinstance(line, str) and " " in line and not is_number(line) for line in raw)
    return "\n".join(raw) if wordy else None


def currencies_in(raw: object) -> set[str]:
    """The signs on typed amounts: one, a list of them, or an object's."""
    entries = raw.values() if isinstance(raw, dict) else raw if isinstance(raw, list) else [raw]
    typed = " ".join(entry for entry in entries if isinstance(entry, str))
    return {currency_sign(sign) for sign in set(_CURRENCY.findall(typed.lower()))}


def are_plain_amounts(entries: Sequence[object]) -> bool:
    """JSON numbers within range, which need no reading."""
    least, most = numbers.SMALLEST, numbers.LARGEST
    return all(
        (type(n) is int or type(n) is float) and (least <= n <= most or not n) for n in entries
    )


def each_entry(read: Callable[[T], U], entries: Sequence[T]) -> Work[list[U]]:
    """Reads every entry. An error names its row."""

    def read_row(index: int) -> U:
        try:
            return read(entries[index])
        except InputError as error:
            error.row = index + 1
            raise

    return each(read_row, range(len(entries)))


def _not_negative(number: Number) -> None:
    if number.value < 0:
        raise InputError("below_minimum", value=plain(number.value), limit=0)


def read_column(
    entries: Sequence[object],
    quantity: Quantity,
    field: str,
    notes: Notices,
    check: Callable[[Number], None] = _not_negative,
    mark: Mark = None,
) -> Work[list[Number]]:
    """Entries under one convention for decimals: their own, or else `mark`."""
    mark = notes.spec(field).get("decimal_mark") or numbers.column_mark(entries) or mark

    def read(entry: object) -> Number:
        number = numbers.read_number(entry, quantity, mark)
        check(number)
        return number

    column = yield from each_entry(read, entries)
    if any(isinstance(entry, str) for entry in entries):
        values = yield from each(lambda number: plain(number.value), column)
        notes.understood(field, values, ambiguous=any(number.ambiguous for number in column))
    if (row := next((i for i, number in enumerate(column) if number.guessed), None)) is not None:
        raise which_mark(entries[row], quantity, field, notes)
    return column


def which_mark(written: object, quantity: Quantity, field: str, notes: Notices) -> Question:
    """Asks whether `1.500` is one and a half or fifteen hundred."""
    choices = []
    for mark in MARKS:
        value = plain(numbers.read_number(written, quantity, mark).value)
        choices.append(notes.offer("as_number", field, {"decimal_mark": mark}, value=value))
    return Question("which_number", choices, field, text=quote(written))


def _split_at_currency(text: str) -> list[str]:
    """`1 500 ₽ 900 ₽`: a sign on every amount shows where each ends."""
    signs = list(_CURRENCY.finditer(text))
    if not signs:
        return []
    before = [0, *(sign.start() for sign in signs[1:]), len(text)]
    after = [0, *(sign.end() for sign in signs[:-1]), len(text)]
    for cuts in (before, after):
        entries = [text[start:end] for start, end in pairwise(cuts)]
        # With one sign only, `$500 300 200` is likelier a list than half a billion.
        marked = len(entries) > 1 or len(re.findall(r"[0-9]+", text)) <= 2
        if marked and all(map(is_number, entries)):
            return [entry.strip() for entry in entries]
    return []


def _split_at_spaces(text: str, at_least: int, falling: bool) -> list[str]:
    words: list[str] = []
    for word in filter(None, text.split(" ")):
        if (
            words
            and not word[0].isdigit()
            and len(words[-1]) < numbers.LONGEST
            and _UNIT.fullmatch(word)
        ):
            words[-1] += word
        else:
            words.append(word)
    groups = [i for i, word in enumerate(words) if i and len(word) > 2 and _GROUP.match(word)]
    certain = {i for i in groups if words[i].startswith("0")}
    likely = {i for i in groups if _THOUSANDS.fullmatch(words[i - 1])}
    if not certain and not (likely and len(words) == 2 and at_least == 1):
        # `12 500 7 300` has no `000`, but hardly looks like four numbers.
        if len(likely) > 1 and 1 in likely and len(likely) + len(groups) == len(words):
            raise InputError("list_ambiguous", text=text)
        if not (falling and likely):
            return words
    certain |= {i for i in likely if is_number(f"{words[i - 1]} {words[i]}")}
    entries = _join(words, certain)
    # Any other reading joins two neighbours, and so has fewer entries.
    pairs = (f"{one} {other}" for one, other in pairwise(entries) if _GROUP.match(other))
    if len(entries) != at_least and any(map(is_number, pairs)):
        raise InputError("list_ambiguous", text=text)
    return entries


def _join(words: list[str], continuing: set[int]) -> list[str]:
    entries: list[list[str]] = []
    for index, word in enumerate(words):
        if index in continuing:
            entries[-1].append(word)
        else:
            entries.append([word])
    return [" ".join(entry) for entry in entries]


def _split_at_commas(text: str, at_least: int) -> list[str]:
    """`50,30,20` cannot be one number, `1,000,000` cannot be three, and `65,35` may be either."""
    pieces = text.split(",")
    if len(pieces) == 1 or not all(map(is_number, pieces)):
        return [text]
    if any(re.match(r"0[0-9]", piece) for piece in pieces):
        if is_number(text):
            return [text]
        raise InputError("list_ambiguous", text=text)
    if at_least > 1 or not is_number(text):
        return pieces
    if len(pieces) == 2 and (_UNIT.search(text) or len(pieces[1]) in (1, 3)):
        return [text]
    raise InputError("list_ambiguous", text=text)
