"""Numbers as people type them.

Only one form is ambiguous: one to three digits, a single point or comma, and three more digits
(`1,500`, `1.500`). The other entries of its column settle it, or else the kind of quantity does.
"""

import math
import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from enum import Enum, auto
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from oddsmith.errors import InputError


class Quantity(Enum):
    """What is known about a number before it is read."""

    COUNT = auto()  # chips, hands, bets: whole, so the mark is for thousands
    RATIO = auto()  # odds, chances, multipliers: no thousands, so the mark is decimal
    MONEY = auto()  # has no three decimals after a comma; `1.500` is a guess
    MEASURE = auto()  # win rates, deviations: `1.500` is decimal, `1,500` thousands; a guess


Mark: TypeAlias = Literal[".", ",", "mixed"] | None
"""The decimal mark that a column is known to use."""


class Number(NamedTuple):
    value: Decimal  # as written: 5 for `5%`
    percent: bool = False
    currency: str = ""
    ambiguous: bool = False  # had two readings, so show the one taken
    guessed: bool = False  # and nothing settled which, so ask


LONGEST = 100
SMALLEST, LARGEST = 1e-18, 1e18

SIGN = r"(?:(?:us|ca?|au?|nz|hk|r)?\$|[€£¥₽₴₸₹₿₩₺₪])"
CURRENCY = (
    rf"(?:{SIGN}|usdt?|eur|gbp|rub|uah|kzt|cad|aud|chf|cny|inr"
    r"|brl|pln|sek|nok|dkk|czk|huf|jpy|mxn|ars|nzd|zar|byn|zł|btc|руб(?:лей|ля|ль)?\.?|р\.?|грн\.?)"
)
_SCALES = {"k": 3, "к": 3, "тыс": 3, "m": 6, "м": 6, "kk": 6, "кк": 6, "млн": 6, "млрд": 9}
_SCALES |= dict.fromkeys(("million", "mil", "mln", "миллион", "миллиона", "миллионов"), 6)
_SCALES |= dict.fromkeys(("thousand", "тысяча", "тысячи", "тысяч"), 3)
SCALE = f"(?:{'|'.join(_SCALES)})"
_WRITTEN = re.compile(
    rf"(?P<sign>[+-])? *(?P<before>{CURRENCY}|[x×х#№])? *(?:(?P<late_sign>[+-]) *)?"
    r"(?P<digits>[.,]?[0-9](?:[0-9.,' ]*[0-9])?[.,]?)(?:e(?P<exponent>[+-]?[0-9]{1,4}))?"
    rf" ?(?:(?P<scale>{SCALE})\.?)? *(?P<after>{CURRENCY}|[%x×х])?"
)
# Excel's Accounting format: a loss in brackets, the currency inside or outside, and a dash for 0.
_BRACKETED = re.compile(rf"({CURRENCY})? *\(([^()]+)\) *({CURRENCY}|%)?")
_DASH = re.compile(rf"{CURRENCY} *-|- *{CURRENCY}")
_LATE_MINUS = re.compile(rf"(.*[^.,])- *({CURRENCY})?")  # a bank's loss; `20,-` is not one
_PLAIN = re.compile(r"-?[0-9]{1,15}(?:\.[0-9]{1,2})?")
_FRACTION = re.compile(r"([1-9]) ?[/\u2044] ?([1-9][0-9]{0,8})")
_AMBIGUOUS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
# Groups of three, or India's lakhs, under one mark; then decimals under another.
_GROUPED = re.compile(
    r"(?P<whole>[1-9][0-9]{0,2}(?P<group>[., '])(?:[0-9]{3}(?P=group))*[0-9]{3}"
    r"|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}(?!,))(?:(?!(?P=group))(?P<mark>[.,])(?P<part>[0-9]*))?"
)
_UNGROUPED = re.compile(r"(?P<whole>[0-9]*)(?:(?P<mark>[.,])(?P<part>[0-9]*))?")
_HEADER_UNIT = re.compile(rf"(?i)[(\[,]|[ _]{CURRENCY}$")
_PARENTS = re.compile(r"^(?:[A-Za-z_]\w*\.)+(?=[^\s.])")
_SHAPES = bytes.maketrans(b"23456789", b"11111111")
_LOOK_ALIKES = str.maketrans(
    dict.fromkeys("\u00a0\u2007\u2009\u200a\u202f\u3000", " ")
    | dict.fromkeys("−–—‐‑", "-")
    | dict.fromkeys("’ʼ", "'")
    | {chr(ord(plain) + 0xFEE0): plain for plain in "0123456789.,+-%$"}  # full-width forms
    | dict.fromkeys("\u200b\u200e\u200f\u202a\u202c\u2060\ufeff", "")
)


def tidy(text: str) -> str:
    """Plain spaces, minus signs and apostrophes for their typographic twins."""
    return text.translate(_LOOK_ALIKES).strip()


def read_number(raw: object, quantity: Quantity, mark: Mark = None) -> Number:
    if isinstance(raw, str):
        if _PLAIN.fullmatch(raw):  # most cells of a large table
            return Number(Decimal(raw))
        return _read_text(raw, quantity, mark)
    if isinstance(raw, bool) or not isinstance(raw, int | float | Decimal):
        raise InputError("not_a_number", text=quote(raw))
    # The shortest text of a float is what the caller wrote: 0.1, not its binary neighbour.
    value = Decimal(repr(float(raw))) if isinstance(raw, float) else Decimal(raw)
    if not value.is_finite():
        raise InputError("not_a_number", text=str(value))
    return Number(_in_scale(value))


def simple_fraction(raw: object) -> Fraction | None:
    """`1/4` or `¼`. The top has one digit, because `45/55` is a split and no quotient."""
    if not isinstance(raw, str) or len(raw) > LONGEST:
        return None
    match = _FRACTION.fullmatch(unicodedata.normalize("NFKC", tidy(raw)))
    return match and Fraction(int(match[1]), int(match[2]))


def is_number(text: str) -> bool:
    if _PLAIN.fullmatch(text):
        return True
    match = _match(text)
    return match is not None and _split_digits(match["digits"]) is not None


def has_currency(text: str) -> bool:
    return bool(re.search(CURRENCY, text.lower()))


def without_unit(header: str) -> str:
    """`Stack (bb)` is a stack, and so are `stack_usd` and `player.stack` of nested JSON."""
    return _HEADER_UNIT.split(_PARENTS.sub("", header), maxsplit=1)[0]


def column_mark(entries: Iterable[object]) -> Mark:
    """The decimal mark that the column's unambiguous entries show."""
    marks: set[str] = set()
    # Only a number's shape counts, and a long column has few shapes.
    texts = "\0".join(entry for entry in entries if isinstance(entry, str))
    for shape in set(texts.encode(errors="replace").translate(_SHAPES).split(b"\0")):
        match = _match(shape.decode()) if shape and not shape.isdigit() else None
        # `12.5k` beside `5,000` or `1,2M` beside `950,000` says nothing about the latter.
        if not match or match["scale"] or _AMBIGUOUS.fullmatch(match["digits"]):
            continue
        if parts := _split_digits(match["digits"]):
            if parts["mark"] and parts["part"]:
                marks.add(parts["mark"])
            elif (group := parts.groupdict().get("group")) in (".", ","):
                marks.add("," if group == "." else ".")
    if len(marks) > 1:
        return "mixed"
    return "." if "." in marks else "," if marks else None


def quote(raw: object) -> str:
    """A value for an error message, without spelling out a structure or a huge integer."""
    if isinstance(raw, int) and raw.bit_length() > 256:
        return "…"
    if raw is None or isinstance(raw, bool):
        return {None: "null", True: "true", False: "false"}[raw]
    return str(raw).strip() if isinstance(raw, str | int | float) else type(raw).__name__


def _match(text: str) -> re.Match[str] | None:
    text = tidy(text).lower()
    if len(text) > LONGEST:
        return None
    if _DASH.fullmatch(text):
        text = text.replace("-", "0")
    elif loss := _BRACKETED.fullmatch(text) or _LATE_MINUS.fullmatch(text):
        text = "-" + "".join(part.strip() for part in loss.groups(""))
    match = _WRITTEN.fullmatch(text)
    return None if not match or (match["sign"] and match["late_sign"]) else match


def _split_digits(digits: str) -> re.Match[str] | None:
    return _UNGROUPED.fullmatch(digits) or _GROUPED.fullmatch(digits)


def _read_text(text: str, quantity: Quantity, mark: Mark) -> Number:
    if len(text.strip()) > LONGEST:
        raise InputError("number_too_long", limit=LONGEST)
    match = _match(text)
    parts = match and _split_digits(match["digits"])
    if not match or not parts:
        raise InputError("not_a_number", text=text.strip())
    units = [unit for unit in match.group("before", "after") if unit]
    currency = next((unit for unit in units if re.fullmatch(CURRENCY, unit)), "")
    whole, part = re.sub(r"\D", "", parts["whole"]), parts["part"] or ""
    ambiguous, guessed = bool(_AMBIGUOUS.fullmatch(match["digits"])), False
    if ambiguous:
        thousands, guessed = _settle(match, parts["mark"], quantity, mark, currency)
        if thousands:
            whole, part = whole + part, ""
    sign = match["sign"] or match["late_sign"] or ""
    exponent = int(match["exponent"] or 0) + _SCALES.get(match["scale"], 0)
    value = _in_scale(Decimal(f"{sign}{whole or 0}.{part}e{exponent}"))
    return Number(value, match["after"] == "%", currency, ambiguous, guessed)


def _settle(
    match: re.Match[str], written: str, quantity: Quantity, mark: Mark, currency: str
) -> tuple[bool, bool]:
    """Whether an ambiguous number's mark is for thousands, and whether that is a guess."""
    if match["exponent"] or match["after"] == "%":
        return False, False
    if match["scale"]:  # `1.250M` is decimal; `1,250k` is how a million and a quarter is written
        return written == "," and _SCALES[match["scale"]] == 3, written == ","
    if mark == "mixed" and quantity is not Quantity.RATIO:
        return written == ",", True
    if mark in (".", ","):
        return written != mark, False
    if quantity in (Quantity.COUNT, Quantity.RATIO):
        return quantity is Quantity.COUNT, False
    if currency in ("btc", "₿"):
        return False, True
    if currency:
        return True, False
    if quantity is Quantity.MONEY:
        return True, written == "."
    return written == ",", True


def _in_scale(value: Decimal) -> Decimal:
    if not value:
        return Decimal(0)
    size = abs(float(value))
    if not SMALLEST <= size <= LARGEST:
        raise InputError("number_out_of_scale", text=f"{value:.3g}" if math.isfinite(size) else "∞")
    return value


def plain(value: Decimal | Fraction) -> int | float:
    """As JSON writes it: whole if it is."""
    return int(value) if value == int(value) else float(value)
