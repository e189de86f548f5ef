"""What one cell of a log says. A cell with words left over says nothing."""

import re
from collections.abc import Mapping
from functools import lru_cache

from oddsmith.errors import InputError
from oddsmith.reading.numbers import CURRENCY, Quantity, is_number, quote, read_number, tidy
from oddsmith.reading.stakes import read_stake
from oddsmith.reading.vocabulary import CURRENCIES, vocabularies, words
from oddsmith.record.result import BIG_BLINDS, UNITS

GAMES = vocabularies("logs")["games"]
SETTLEMENTS = vocabularies("logs")["settlements"]
SIDES = vocabularies("logs")["sides"]
TICKS = vocabularies("logs")["ticks"]

_REMARKS = vocabularies("logs")["remarks"]
_LONGEST = 80
_SYMBOLS = str.maketrans(
    dict.fromkeys("✅✔✓🟢", " won ")
    | dict.fromkeys("❌✖✗✘🔴", " lost ")
    | {"♻": " void ", "½": " half "}
)
_JOINT = re.compile(r"_|(?<=[a-z])(?=[A-Z][a-z])")  # `FREE_BET`, `bonusBet`
_HALF = re.compile(r"(?<![0-9.,])(?:1?/2|50 ?%)(?![0-9])")
_SCORE = re.compile(r"(?<![0-9.,])[0-9]{1,3} ?[-:] ?[0-9]{1,3}(?![0-9.,])")
_AMOUNT = re.compile(rf"(?<=[ (])[+-]?{CURRENCY}?[+-]?[0-9][0-9.,]*(?: ?{CURRENCY}|u)?(?=\)?$)")
_HALVES = {frozenset([whole, "half"]): f"half_{whole}" for whole in ("won", "lost")}
_RATE = re.compile(r"[\s;,]*([^\s\d;,:=]{1,12})[\s:=]*([0-9]+(?:[.,][0-9]+)?)[\s;,]*")
_UNIT = re.compile(r"(?<=[0-9]) ?(?:(bb|бб)|(u|units?|pts?)|kr)$", re.IGNORECASE)

stake_of = lru_cache(maxsize=1024)(read_stake)


@lru_cache(maxsize=1024)
def split_settlement(cell: str) -> tuple[str | None, str]:
    """The settlement, and the amount of a “Won $75”. A score may follow the word too."""
    if len(cell) > _LONGEST:
        return None, ""
    text = _SCORE.sub(" ", _HALF.sub(" half ", tidy(cell).lower().translate(_SYMBOLS))).strip()
    amount = found[0] if (found := _AMOUNT.search(text)) else ""
    said = words(text[: found.start()] if found else text)
    said = [word for word in said if SETTLEMENTS.meaning(word) != "filler"]
    ideas = frozenset(SETTLEMENTS.meaning(word) or "" for word in said)
    kind = SETTLEMENTS.meaning("".join(said))
    kind = kind or (next(iter(ideas)) if len(ideas) == 1 else _HALVES.get(ideas))
    return None if kind in ("half", "") else kind, amount


@lru_cache(maxsize=1024)
def settlement_of(cell: str) -> str | None:
    kind, amount = split_settlement(cell)
    return kind if not amount or is_number(split_unit(amount)[0]) else None


@lru_cache(maxsize=1024)
def game_of(cell: str) -> str | None:
    """`cash`, `tournament` or `transfer`. Only a game may have a name beside it: “Live cash”."""
    if kind := GAMES.meaning(cell):
        return kind
    kinds = set(map(GAMES.meaning, words(cell))) - {None, "transfer"}
    return kinds.pop() if len(kinds) == 1 else None


def speaks_of(idea: str, text: str) -> bool:
    """Whether a name, a note or a header mentions something that changes a result."""
    pattern = rf"(?im)(?<!\w)(?:{'|'.join(_REMARKS[idea])})(?!\w)"
    return bool(re.search(pattern, _JOINT.sub(" ", text)))


def split_unit(cell: str) -> tuple[str, str]:
    """A number without the `u` of a tipster's units or the `bb` of big blinds, and which it had."""
    if not (unit := _UNIT.search(cell[-8:])):
        return cell, ""
    return cell[: -len(unit[0])], BIG_BLINDS if unit[1] else UNITS if unit[2] else "kr"


@lru_cache(maxsize=1024)
def currency_code(sign: str) -> str:
    return CURRENCIES.get(sign.lower().rstrip("."), sign.upper()[:12])


def read_rates(raw: object) -> dict[str, float]:
    """`EUR 1.08; GBP 1.27`, or an object: what one unit of each is worth."""
    if isinstance(raw, Mapping):
        raw = ";".join(f"{quote(code)} {quote(rate)}" for code, rate in raw.items())
    text, rates, position = quote(raw), {}, 0
    while position < len(text):
        match = _RATE.match(text, position) if len(text) < 2000 else None
        if not match or not (rate := read_number(match[2], Quantity.RATIO).value):
            raise InputError("log_bad_rates", text=text[position:].strip())
        rates[currency_code(match[1])], position = float(rate), match.end()
    return rates
