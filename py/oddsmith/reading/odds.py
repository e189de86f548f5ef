"""A bookmaker's price in any notation, as exact decimal odds."""

import re
from fractions import Fraction
from typing import NamedTuple

from oddsmith.errors import InputError
from oddsmith.reading.numbers import LONGEST, Mark, Quantity, is_number, quote, read_number, tidy

STYLES = ("standard", "hong_kong", "indonesian", "malay")
"""How a plain number is read. The Asian styles look like decimal odds, so they must be named."""

_CENTS = re.compile(r"(.*[0-9]) ?(?:[¢￠cс]|cents?)")  # also the Cyrillic с
_BARE = re.compile(r"[0-9.,]+")
_EVENS = {"evens", "even", "evs", "ev", "even money"}


class Odds(NamedTuple):
    decimal: Fraction
    converted: bool = False  # written another way, so show the decimal odds
    maybe_american: bool = False  # an unsigned whole number from 100 up


def read_odds(raw: object, mark: Mark = None, style: str | None = None) -> Odds:
    """`style` is one of `STYLES`, or what a bare number is: `decimal`, `american` or `cents`."""
    text = tidy(raw).lower().removeprefix("@") if isinstance(raw, str) else None
    if text and text[0] + text[-1] == "()":  # as a bet slip has it, and no accountant's loss
        text = text[1:-1].strip()
    if text in _EVENS:
        return Odds(Fraction(2), converted=True)
    if text is not None and not is_number(text):
        odds = Odds(_in_cents(text) or _fractional(text), converted=True)
    elif style == "cents" and _BARE.fullmatch(quote(raw)):
        return read_odds(f"{quote(raw)}¢")
    elif style in STYLES[1:] and not (text or "").endswith("%"):
        odds = Odds(_asian(raw if text is None else text, mark, style), converted=True)
    else:
        odds = _from_number(raw if text is None else text, mark)
        if odds.maybe_american and style in ("american", "decimal"):
            odds = read_odds(f"+{odds.decimal}") if style == "american" else Odds(odds.decimal)
    if odds.decimal <= 1:
        raise InputError("odds_too_low", text=quote(raw))
    return odds


def is_in_cents(raw: object) -> bool:
    return bool(_CENTS.fullmatch(tidy(quote(raw)).lower()))


def _in_cents(text: str) -> Fraction | None:
    """A prediction market's price for a contract that pays 100."""
    match = len(text) <= LONGEST and _CENTS.fullmatch(text)
    if not match or not is_number(match[1]):
        return None
    cents = read_number(match[1], Quantity.RATIO)
    if cents.currency or not 0 < cents.value < 100:
        raise InputError("cents_out_of_range", text=text)
    return 100 / Fraction(cents.value)


def _asian(raw: object, mark: Mark, style: str | None) -> Fraction:
    """Above 0, the profit on a stake of 1. Below 0, the stake that wins 1."""
    value = Fraction(read_number(raw, Quantity.RATIO, mark).value)
    american = abs(value) >= 100 and (value < 0 or quote(raw).startswith("+"))
    if style == "hong_kong" and (value <= 0 or american):
        raise InputError("not_hong_kong_odds", text=quote(raw))
    if style == "indonesian" and (abs(value) < 1 or american):
        raise InputError("not_indonesian_odds", text=quote(raw))
    if style == "malay" and not 0 < abs(value) <= 1:
        raise InputError("not_malay_odds", text=quote(raw))
    return 1 + (value if value > 0 else -1 / value)


def _fractional(text: str) -> Fraction:
    sides = re.split(r"/| to ", re.sub(r" ?[jc]?f(?:av)?$", "", text))  # racing marks a favourite
    if len(sides) == 2 and all(map(is_number, sides)):
        win, stake = (read_number(side, Quantity.RATIO) for side in sides)
        # `1.85/2.05` and `-125/+105` are two prices.
        if sides[1].strip().isdigit() and stake.value and text[0] not in "+-" and not win.percent:
            return 1 + Fraction(win.value) / Fraction(stake.value)
    raise InputError("not_odds", text=text)


def _from_number(raw: object, mark: Mark) -> Odds:
    signed = isinstance(raw, str) and raw.startswith(("+", "-"))
    # American odds are whole, so `+1,200` has a thousands mark.
    number = read_number(raw, Quantity.COUNT) if signed else read_number(raw, Quantity.RATIO, mark)
    value = Fraction(number.value)
    if number.percent:
        if value <= 0:
            raise InputError("not_odds", text=quote(raw))
        return Odds(100 / value, converted=True)
    if signed or value < 0:
        if abs(value) < 100:
            raise InputError("american_too_small", text=quote(raw))
        return Odds(1 + (value / 100 if value > 0 else -100 / value), converted=True)
    return Odds(value, number.ambiguous, maybe_american=value >= 100 and value.denominator == 1)
