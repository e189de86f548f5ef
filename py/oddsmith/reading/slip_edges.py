"""Whether the EV that a slip's row states is the one that its odds and chance give."""

from contextlib import suppress
from decimal import Decimal
from itertools import product

from oddsmith.errors import InputError
from oddsmith.reading.numbers import Quantity, is_number, read_number, simple_fraction
from oddsmith.reading.odds import read_odds

_STYLES = ("american", "decimal", "cents", "hong_kong", "indonesian", "malay")


def edge_follows(bet: dict[str, str], is_lay: bool, may_be_lead: bool) -> bool:
    """From the chance, within rounding, in some unit and some notation of the odds."""
    if not is_number(bet["edge"]):
        return True
    stated = read_number(bet["edge"], Quantity.RATIO)
    size = stated.value
    percents = [size] + [size - 100] * (size > 80)
    if not stated.percent:
        percents += [100 * size] * (abs(size) < 1) + [100 * size - 100] * (0.8 < size < 2)
    fits: list[bool] = []
    for style in _STYLES:
        with suppress(InputError):
            edges, room = _edges_given(bet, style, is_lay, may_be_lead)
            pairs = product(edges, percents)
            fits += [abs(edge - float(p) / 100) <= room + _rounding(p) for edge, p in pairs]
    return any(fits) or not fits  # a cell that cannot be read is refused later


def _edges_given(
    bet: dict[str, str], style: str, is_lay: bool, may_be_lead: bool
) -> tuple[list[float], float]:
    """What a sheet may call the row's edge, and how far rounded inputs can move it."""
    odds = float(read_odds(bet["odds"], style=style).decimal)
    push, fee = (float(_percent(bet.get(r, ""))) / 100 for r in ("push_probability", "commission"))
    if percent := _percent(bet.get("win_probability", "")):
        chance, rounding = float(percent) / 100, _rounding(percent)
    else:
        chance = (1 - push) / float(read_odds(bet.get("fair_odds", ""), style=style).decimal)
        rounding = 0.0025
    win, loss = chance * (odds - 1), 1 - chance - push
    edges = [win - loss, win * (1 - fee) - loss]
    if is_lay:  # per the backer's stake, or per liability
        edges = [(loss * kept - win) / risk for kept in (1, 1 - fee) for risk in (1, odds - 1)]
    edges += [chance - 1 / odds] * may_be_lead  # over the chance that the odds imply
    return edges, rounding * odds + 0.005 * chance  # odds have two decimals


def _percent(cell: str) -> Decimal:
    if is_number(cell):
        return read_number(cell, Quantity.RATIO).value
    return Decimal(100 * float(simple_fraction(cell) or 0))


def _rounding(percent: Decimal) -> float:
    """Half of the last digit, as a share: 0.005 for 55%."""
    return 0.005 / 10.0 ** len(f"{percent.normalize():f}".partition(".")[2])
