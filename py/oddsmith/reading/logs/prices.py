"""A bet log's odds, and the notations that its column leaves possible."""

import math
import re
from functools import lru_cache

from oddsmith.errors import InputError
from oddsmith.reading.logs.columns import mentions
from oddsmith.reading.numbers import Mark, Quantity, is_number, read_number, tidy
from oddsmith.reading.odds import read_odds

_NAMED = ("american", "hong_kong", "indonesian", "malay", "cents", "decimal")


@lru_cache(maxsize=8192)
def read_price(cell: str, notation: str = "decimal", mark: Mark = None) -> float:
    """Decimal odds, or NaN. The notation is that of a plain number."""
    cell = tidy(cell)
    try:
        if notation == "cents" and is_number(cell):  # of a contract that pays 1, or 100 cents
            price = float(read_number(cell, Quantity.RATIO, mark).value)
            return _likely((1 if price < 1 else 100) / price if price else 0)
        if notation == "american" and re.fullmatch(r"[1-9]\d{2,}(?:\.\d+)?|\d\d?,\d{3}", cell):
            cell = f"+{cell}"  # a spreadsheet drops the plus
        asian = notation in ("hong_kong", "indonesian", "malay")
        return _likely(float(read_odds(cell, mark, notation if asian else None).decimal))
    except InputError:
        return math.nan


def _likely(odds: float) -> float:
    return odds if 1.000001 < odds < 1e9 else math.nan


def is_price(cell: str) -> bool:
    return is_number(cell) or read_price(cell) > 1


def named_notation(text: str) -> str:
    return next((name for name in _NAMED if mentions(text, name)), "")


def notations(header: str, cells: list[str]) -> list[str]:
    """The one that the header names, or those that the values do not refute, likeliest first."""
    if named := named_notation(header) or ("¢" in "".join(cells) and "cents"):
        return [named]
    plain = (cell for cell in cells if is_number(cell) and "%" not in cell)
    values = [v for cell in plain if (v := float(read_number(cell, Quantity.RATIO).value))]
    if not values or any(abs(v) >= 100 for v in values if v < 0):
        return ["american" if values else "decimal"]
    whole = all(value % 1 == 0 for value in values)
    if min(values) >= 100 and whole:
        signed = any(cell.startswith("+") for cell in cells)
        return ["american"] if signed else ["american", "decimal"]
    if 10 * sum(value < 1 for value in values) > len(values):  # more than a slip or two
        if min(values) < 0:
            return ["malay" if max(map(abs, values)) <= 1 else "indonesian"]
        return ["cents", "hong_kong"] if max(values) < 1 else ["hong_kong", "decimal"]
    if mentions(header, "fractional") or (whole and any("/" in cell for cell in cells)):
        return ["hong_kong", "decimal"]  # beside 5/2, a 3 may be 3/1
    if whole and max(values) < 100 and mentions(header, "price"):
        return ["decimal", "cents"]
    return ["decimal", "american"] if max(values) >= 100 else ["decimal"]
