"""What one cell of a log says. A cell with words left over says nothing."""

import re
from functools import lru_cache

from oddsmith.errors import InputError
from oddsmith.reading.numbers import CURRENCY, Quantity, is_number, read_number, tidy
from oddsmith.reading.odds import read_odds
from oddsmith.reading.vocabulary import CURRENCIES, vocabularies, words

GAMES = vocabularies("logs")["games"]
SETTLEMENTS = vocabularies("logs")["settlements"]
TICKS = vocabularies("logs")["ticks"]

BIG_BLINDS = "BB"  # the "currency" of a log that is kept in big blinds

_LONGEST = 80
_SYMBOLS = str.maketrans(
    dict.fromkeys("✅✔✓🟢", " won ")
    | dict.fromkeys("❌✖✗✘🔴", " lost ")
    | {"♻": " void ", "½": " half "}
)
_HALF = re.compile(r"(?<![0-9.,])(?:1?/2|50 ?%)(?![0-9])")
_SCORE = re.compile(r"(?<![0-9.,])[0-9]{1,3} ?[-:] ?[0-9]{1,3}(?![0-9.,])")
_AMOUNT = re.compile(rf"(?<=[ (])[+-]?{CURRENCY}?[+-]?[0-9][0-9.,]*(?: ?{CURRENCY}|u)?(?=\)?$)")
# “Win/void” is how some books write a half win.
_COMBINED: dict[frozenset[str | None], str] = {
    frozenset([whole, part]): f"half_{whole}"
    for whole in ("won", "lost")
    for part in ("half", "void", "push")
}
_UNIT = re.compile(r"(?<=[0-9]) ?(?:(bb|бб)|u|units?|pts?)$", re.IGNORECASE)
_IN_HEADER = re.compile(
    rf"(?<![^\W\d_])(?:in |в )?(?:({CURRENCY}|bb|бб)|units?|u|dollars)(?![^\W_]|/)|([$€£₽])"
)


@lru_cache(maxsize=1024)
def split_settlement(cell: str) -> tuple[str | None, str]:
    """The settlement, and the amount of a “Won $75”. A score may follow the word too."""
    if len(cell) > _LONGEST:
        return None, ""
    text = _SCORE.sub(" ", _HALF.sub(" half ", tidy(cell).lower().translate(_SYMBOLS))).strip()
    amount = found[0] if (found := _AMOUNT.search(text)) else ""
    said = words(text[: found.start()] if found else text)
    said = [word for word in said if SETTLEMENTS.meaning(word) != "filler"]
    ideas = frozenset(map(SETTLEMENTS.meaning, said))
    kind = SETTLEMENTS.meaning("".join(said))
    kind = kind or (next(iter(ideas)) if len(ideas) == 1 else _COMBINED.get(ideas))
    return None if kind == "half" else kind, amount


def settlement_of(cell: str) -> str | None:
    kind, amount = split_settlement(cell)
    return kind if not amount or is_number(split_unit(amount)[0]) else None


def says_open(cell: str) -> bool:
    """In a column that only tells whether a bet is settled."""
    return settlement_of(cell) == "open" or TICKS.meaning(cell) == "no"


@lru_cache(maxsize=1024)
def game_of(cell: str) -> str | None:
    """`cash`, `tournament` or `transfer`. Only a game may have a name beside it: “Live cash”."""
    if kind := GAMES.meaning(cell):
        return kind
    kinds = set(map(GAMES.meaning, words(cell))) - {None, "transfer"}
    return kinds.pop() if len(kinds) == 1 else None


def split_unit(cell: str) -> tuple[str, str]:
    """A number without the `u` of a tipster's units or the `bb` of big blinds, and the latter."""
    unit = _UNIT.search(cell[-8:])
    return (cell[: -len(unit[0])], BIG_BLINDS if unit[1] else "") if unit else (cell, "")


def sizes(cells: list[str], quantity: Quantity = Quantity.COUNT) -> list[float]:
    """The cells that are plain numbers, read well enough to see their sign and scale."""
    values = []
    for cell in cells:
        try:
            number = read_number(split_unit(cell)[0], quantity)
        except InputError:
            continue
        if not number.percent:
            values.append(float(number.value))
    return values


def is_price(cell: str) -> bool:
    try:
        read_odds(cell)
    except InputError:
        return is_number(cell)  # perhaps in a notation that the user names
    return True


def currency_code(sign: str) -> str:
    return CURRENCIES.get(sign.lower().rstrip("."), sign.upper()[:12])


def split_header(header: str) -> tuple[str, str]:
    """`Profit USD` as its name and its currency."""
    name = header[:200].lower()
    found = _IN_HEADER.search(name)
    if not found:
        return name, ""
    rest = name[: found.start()] + name[found.end() :]
    return rest if re.search(r"[^\W_]", rest) else name, currency_code(found[1] or found[2] or "")
