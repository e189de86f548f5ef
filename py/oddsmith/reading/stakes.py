"""The price of a poker game: a buy-in such as `100+9`, and stakes such as `NL50` or `0.25/0.50`."""

import re
from decimal import Decimal
from typing import NamedTuple

from oddsmith.errors import InputError
from oddsmith.reading.numbers import (
    CURRENCY,
    Mark,
    Quantity,
    has_currency,
    is_number,
    read_number,
    tidy,
)
from oddsmith.reading.vocabulary import vocabularies, words

BESIDE_STAKES = vocabularies("logs")["stakes"]
GAMES = vocabularies("logs")["games"]


class BuyIn(NamedTuple):
    total: Decimal  # the whole cost of one entry
    fee: Decimal | None  # the last part of `100+9` or `50+50+9`; None for one figure
    currency: str
    guessed: bool  # a part such as `1,500` had two readings


class Stake(NamedTuple):
    big_blind: float
    currency: str


_NAME = r"(?:nlhe?|nl|plo|pl|нл|пло|z)"
_GAME = rf"{_NAME}|hold|holdem|omaha|холдем|омаха"
_SIZE = rf"{CURRENCY}?[0-9]{{1,6}}[kк]?"
_NAMED = re.compile(
    rf"(?<![a-zа-я0-9.,])(?:{_NAME} ?-?({_SIZE})(?![0-9.,])|({_SIZE}) ?{_NAME})",
)
_BLIND = rf"(?:{CURRENCY} ?)?(?:[0-9]+(?:[.,][0-9]+)*|[.,][0-9]+)[kк]?(?: ?{CURRENCY}(?![a-zа-я]))?"
_BLINDS = re.compile(rf"({_BLIND}) ?[/\\-] ?({_BLIND})(?: ?[/\\-] ?{_BLIND}| ?\({_BLIND}\))*")
_IN_CENTS = re.compile(r"(?<![0-9.,$])([0-9]{1,2})(?:[cp¢]|(?=/[0-9]{1,2}[cp¢](?![a-z])))(?![a-z])")
_PRICED = re.compile(rf"({CURRENCY}[0-9.,]+) {_NAME}")
# Digits that count seats, cards, a buy-in or an ante. PLO5 is five-card Omaha.
_NO_STAKE = re.compile(
    r"(?<![0-9.,/])[0-9]{1,2}[ -]?(?:max|handed|card|макс)|\b(?:plo|пло)[4568](?![0-9/.,])"
    r"|(?<=[ (])[$€£]?[0-9]{3,5} max"
    rf"|(?<![0-9.,/$]){_BLIND} ?(?:ante|straddle)|(?:ante|straddle) ?{_BLIND}"
)
_LONGEST = 80


def read_buy_in(raw: object, mark: Mark = None) -> BuyIn:
    """One figure, or parts joined by plus signs. Raises `InputError` for anything else."""
    if isinstance(raw, str) and BESIDE_STAKES.meaning(raw) == "free":
        return BuyIn(Decimal(0), None, "", guessed=False)
    joined = isinstance(raw, str) and not is_number(raw) and 0 < raw.count("+") <= 2
    texts = str(raw).split("+") if joined else [raw]
    parts = [read_number(text, Quantity.MONEY, mark) for text in texts]
    if any(part.percent or (joined and part.value < 0) for part in parts):
        raise InputError("not_a_number", text=str(raw).strip())
    return BuyIn(
        sum((part.value for part in parts), Decimal(0)),
        parts[-1].value if joined else None,
        next((part.currency for part in parts if part.currency), ""),
        any(part.guessed for part in parts),
    )


def read_stake(cell: str) -> Stake | None:
    """The big blind that the whole cell names. None for a bare `50`, which may be NL50 or 50."""
    if len(cell) > _LONGEST:
        return None
    text = _IN_CENTS.sub(lambda cents: f"0.{cents[1]:0>2}", tidy(cell).lower())
    text = _NO_STAKE.sub(" ", text)
    found = _BLINDS.search(text) or _PRICED.match(text) or _NAMED.search(text)
    if not found or not _stands_alone(found):
        return None
    try:
        sizes = [read_number(size, Quantity.MONEY) for size in found.groups() if size]
    except InputError:
        return None
    size, currency = sizes[-1].value, sizes[-1].currency or sizes[0].currency
    if found.re is _BLINDS:
        # This also turns away most dates and scores.
        fits = 0 < sizes[0].value <= size <= 5 * sizes[0].value
        return Stake(float(size), currency) if fits else None
    # Trackers write the big blind as `$0.50 NL`, so `$2 NL` may be that or NL2.
    if found.re is _PRICED and size < 10:
        return Stake(float(size), currency) if 0 < size < 2 else None
    return Stake(float(size / 100), currency) if size else None


def _stands_alone(found: re.Match[str]) -> bool:
    """The other words name the game. Beside `1/2 NLH`, `$1/$2` or `NL50` they may name a venue."""
    beside = words(f"{found.string[: found.start()]} {found.string[found.end() :]}")
    others = [w for w in beside if not (BESIDE_STAKES.meaning(w) or re.fullmatch(CURRENCY, w))]
    if found.re is _BLINDS:
        clear = has_currency(found[0]) or any(re.fullmatch(_GAME, word) for word in beside)
    else:  # `$11 NLHE Turbo` and `NLH 100 Turbo` are tournaments
        clear = bool(re.fullmatch(rf"{_NAME}[0-9]+", found[0]))
    return all(clear and word.isalpha() and GAMES.meaning(word) != "tournament" for word in others)
