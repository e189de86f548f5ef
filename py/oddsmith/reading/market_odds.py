"""A bookmaker's odds on every outcome of a market, cut into prices.

Unlike in a list of numbers, a slash may belong to a price: `7/4`. It splits only with a space on
each side, or in a text that has no other separator and is not itself one fraction.
"""

import re

from oddsmith.errors import InputError
from oddsmith.reading.numbers import tidy

_LONGEST = 10_000
_SEPARATOR = re.compile(r"[\r\n\t;|]|,\s|\s/\s")
_FRACTION = re.compile(r"\d[\d.]* ?/ ?\d+")
_LEG = re.compile(r"[-+−]?\d+([.,]\d+)?(/[-+−]?\d+([.,]\d+)?)+")
_PRICE = re.compile(
    r"even money|(?:[-+@] ?)?[^ ]+(?: to [^ ]+| (?:[%¢cс]|cents?)(?=[ ,]|$))?", re.IGNORECASE
)


def split_line(text: str) -> list[str]:
    if len(text) > _LONGEST:
        raise InputError("line_too_long", limit=_LONGEST)
    pieces = _SEPARATOR.split(text.strip().removeprefix("[").removesuffix("]"))
    words = [word for piece in pieces for word in _PRICE.findall(tidy(piece))]
    prices: list[str] = [price for word in words if (price := word.rstrip(","))]
    if len(prices) != 1 or re.fullmatch(r"\d+[/,]\d+", prices[0]):
        return prices
    return prices[0].split("/" if "/" in prices[0] else ",")


def split_legs(text: str) -> list[str]:
    """A parlay's lines: one a row, or with `;` or a comma between them, or `1.8/2.1 1.7/2.3`."""
    if len(text) > _LONGEST:
        raise InputError("line_too_long", limit=_LONGEST)
    words = text.split()
    if all(map(_LEG.fullmatch, words)) and not all(map(_FRACTION.fullmatch, words)):
        return words
    commas = r",\s|,(?=[-+−])" + ("|," if "." in text and "/" in text else "")
    legs = re.split(r"[\r\n;|]" if re.search(r"[\r\n;|]", text.strip()) else commas, text)
    return [leg for leg in legs if leg.strip()]


def is_parlay(text: str) -> bool:
    """`-125 +105, -150 +130` is one, where `4/5, 11/10` is a single line."""
    legs = [leg.strip() for leg in split_legs(text)]
    return len(legs) > 1 and all(
        split_line(leg)[1:] and not _FRACTION.fullmatch(leg) for leg in legs
    )
