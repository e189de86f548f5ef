"""A typed list of numbers: cut into its entries, and read as one column.

Lines, tabs, semicolons, slashes and `, ` always split. A plain space splits only when none of
those does, and not before a group such as `000`, which shows that spaces mark thousands too.
Whoever writes that way means one number by `2 500`.
"""

import re
from collections.abc import Callable, Collection, Sequence
from itertools import combinations, pairwise
from typing import TypeVar

from oddsmith.errors import InputError, Question
from oddsmith.reading import numbers
from oddsmith.reading.account import Notices
from oddsmith.reading.asking import chosen
from oddsmith.reading.numbers import CURRENCY, Mark, Number, Quantity, is_number, plain, quote
from oddsmith.reading.spec import MARKS
from oddsmith.reading.vocabulary import currency_sign
from oddsmith.work import Work, each

T = TypeVar("T")
U = TypeVar("U")

_SEPARATOR = re.compile(r"[\r\n\t;/|]|,[ \u00a0]")
_GROUP = re.compile(r"\D*[0-9]{1,3} [0-9]{3}(?![0-9])")
_LEAD = re.compile(r"[^0-9.,]{0,3}[1-9][0-9]?")  # too small for a stack or a prize beside hundreds
_UNIT = re.compile(rf"(?i)(?<=[0-9]) (?=(?:{CURRENCY}|%|{numbers.SCALE}\.?)(?: |$))")
_CURRENCY = re.compile(CURRENCY, re.IGNORECASE)
_MOST_DOUBTS = 3  # places where a list may be cut or not, for every reading to be offered


def split_list(
    text: str, at_least: int, field: str, notes: Notices, *, falling: bool = False
) -> list[str]:
    """The entries of `text`. Of several readings, the user is asked for one."""
    readings = list_readings(text, at_least, falling=falling)
    options = ["; ".join(entries) for entries in readings]
    return readings[chosen("list_ambiguous", options, notes, field, text=text)]


def list_readings(text: str, at_least: int = 1, *, falling: bool = False) -> list[list[str]]:
    """A reading with fewer than `at_least` entries is ruled out if another fits.

    In a `falling` list, such as prizes, `1 500` is never a 1 and then a 500.
    """
    text = text.strip().removeprefix("[").removesuffix("]")
    entries = [entry for piece in _SEPARATOR.split(text) if (entry := piece.strip().rstrip(","))]
    if len(entries) != 1:
        return [entries]
    if " " in (text := entries[0]):
        words = list(filter(None, _UNIT.sub("\u00a0", text).split(" ")))
        readings = _split_at_currency(text) or _grouped(words, " ", at_least, falling)
    elif not all(map(is_number, words := text.split(","))):
        return [entries]
    elif is_number(text) and at_least == 1:  # `1,500` is one number, and `65,35` may be two
        is_one = len(words) < 2 or text[-1] not in "0123456789" or ",0" in text
        is_one |= len(words) == 2 and len(words[1]) != 2
        readings = [entries] if is_one else [entries, words]
    else:
        readings = _grouped(words, ",", at_least, falling)
    return [entries for entries in readings if len(entries) >= at_least] or readings[:1]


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
    """Entries under one convention for decimals: the format's `mark`, or else their own."""
    given = notes.spec(field).get("decimal_mark") or mark
    mark = given or numbers.column_mark(entries)

    def read(entry: object) -> Number:
        number = numbers.read_number(entry, quantity, mark)
        check(number)
        return number

    column = yield from each_entry(read, entries)
    if any(isinstance(entry, str) for entry in entries):
        values = yield from each(lambda number: plain(number.value), column)
        notes.understood(field, values, converted=any(number.ambiguous for number in column))
    is_whole = quantity in (Quantity.COUNT, Quantity.MONEY) and mark and not given
    for entry, number in zip(entries, column, strict=True):
        # One slip, as in `84,50`, would make a decimal of every `125,000` beside it.
        is_cut = is_whole and number.ambiguous and abs(number.value) < 1000 and not number.percent
        if number.guessed or is_cut:
            raise which_mark(entry, quantity, field, notes)
    return column


def which_mark(written: object, quantity: Quantity, field: str, notes: Notices) -> Question:
    """Asks whether `1.500` is one and a half or fifteen hundred."""
    choices = []
    for mark in MARKS:
        value = plain(numbers.read_number(written, quantity, mark).value)
        choices.append(notes.offer("as_number", field, {"decimal_mark": mark}, value=value))
    return Question("which_number", choices, field, text=quote(written))


def _split_at_currency(text: str) -> list[list[str]]:
    """`1 500 ₽ 900 ₽`: a sign on every amount shows where each ends."""
    signs = list(_CURRENCY.finditer(text))
    before = [0, *(sign.start() for sign in signs[1:]), len(text)]
    after = [0, *(sign.end() for sign in signs[:-1]), len(text)]
    # With one sign only, `$500 300 200` is likelier a list than half a billion.
    is_marked = len(signs) > 1 or (signs and len(re.findall(r"[0-9]+", text)) <= 2)
    readings = ([text[a:b].strip() for a, b in pairwise(cuts)] for cuts in (before, after))
    return [entries for entries in readings if is_marked and all(map(is_number, entries))][:1]


def _grouped(words: list[str], mark: str, at_least: int, falling: bool) -> list[list[str]]:
    """The lists that these words can be, where the mark between them may also be for thousands."""

    def joined(joins: Collection[int]) -> list[str]:
        starts = [at for at in range(len(words)) if at not in joins]
        return [mark.join(words[a:b]) for a, b in pairwise([*starts, len(words)])]

    pairs = (" ".join(pair) for pair in pairwise(words))
    groups = {at for at, pair in enumerate(pairs, 1) if _GROUP.match(pair)}
    certain = {at for at in groups if words[at].startswith("0")}
    leads = {at + 1 for at, word in enumerate(words) if _LEAD.fullmatch(word)}
    likely = leads & groups
    if certain or (likely and (falling or len(words) == 2 > at_least)):
        certain |= likely
    elif not likely or leads != likely:  # `500 300 200`, or `50 100 25`
        return [words]
    doubts = sorted(groups - certain)
    sizes = range(len(doubts) + 1) if len(doubts) <= _MOST_DOUBTS else (0, len(doubts))
    options = [certain.union(joins) for size in sizes for joins in combinations(doubts, size)]
    readings = map(joined, options if likely in options or certain else [*options, likely])
    return [it for it in readings if all(map(is_number, it))] or [joined(certain)]
