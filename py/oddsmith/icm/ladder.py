"""A payout ladder for a field and its pool, in round prizes that add up exactly.

The last places win the min-cash. The rest of the pool falls off with the place as a power, fitted
to published ladders, and places below the final table are paid in ever wider bands.
"""

import math
from bisect import bisect
from fractions import Fraction
from itertools import pairwise

from oddsmith.errors import InputError

_SHARE_PAID = Fraction(15, 100)
_ONE_MORE_PAID_FROM = (5, 8, 18, 27)  # entrants, where a small field pays more than that share
_MOST_IN_MIN_CASHES = Fraction(7, 10)  # of the pool
_FINAL_TABLE, _BAND_GROWTH = 9, 1.25
_POWER, _SHIFT = 1.4, 2
_DIGITS = 3  # that a prize keeps
_CENT = Fraction(1, 100)


def ladder(
    entrants: int,
    pool: Fraction,
    paid: int | None = None,
    min_cash: Fraction | None = None,
    step: Fraction | None = None,
) -> list[Fraction]:
    """The prizes from first place down. First also takes what is less than a `step`.

    >>> [int(prize) for prize in ladder(9, Fraction(900))]
    [430, 280, 190]
    """
    if paid and paid > entrants:
        raise InputError("more_paid_than_entered", "paid", limit=entrants)
    places = paid or max(bisect(_ONE_MORE_PAID_FROM, entrants) + 1, round(entrants * _SHARE_PAID))
    buy_ins = Fraction(3, 2) + Fraction(6, 5 * places)
    usual = pool * min(buy_ins / entrants, _MOST_IN_MIN_CASHES / places)
    unit = step or _round_step(min_cash or usual, min_cash)
    least = unit * (math.ceil(min_cash / unit) if min_cash else 1)
    if least * (paid or 1) > pool:
        field = "min_cash" if min_cash else "step" if step else "prize_pool"
        raise InputError("pool_too_small", field, count=paid or 1, value=float(least))
    places = min(places, pool // least)
    if not min_cash:
        least = unit * max(1, min(round(usual / unit), pool / places // unit))
    return _shared_out(pool, _bands(places), least, unit)


def _round_step(prize: Fraction, dividing: Fraction | None) -> Fraction:
    """The largest of 0.01, 0.05, 0.10, 0.50 and so on that is at most a tenth of the prize."""
    steps = (_CENT * digit * 10**power for power in range(20) for digit in (1, 5))
    fitting = (step for step in steps if step <= prize / 10 and not (dividing or 0) % step)
    return max(fitting, default=_CENT)


def _bands(paid: int) -> list[range]:
    starts = [1]
    while (start := starts[-1]) <= paid:
        starts.append(start + 1 if start <= _FINAL_TABLE else int(start * _BAND_GROWTH))
    return [range(start, min(end, paid + 1)) for start, end in pairwise(starts)]


def _shared_out(
    pool: Fraction, bands: list[range], least: Fraction, step: Fraction
) -> list[Fraction]:
    """From the last band up, so that the bands above make up for each rounding."""
    heights = [((band[0] + band[-1]) / 2 + _SHIFT) ** -_POWER for band in bands]
    weights = [height - heights[-1] for height in heights]
    prizes: list[Fraction] = []
    for index in range(len(bands) - 1, 0, -1):
        places = bands[index][-1]  # that are still to be paid
        spread = math.fsum(len(bands[at]) * weights[at] for at in range(index + 1))
        ideal = least + (pool - least * places) * Fraction(weights[index] / spread)
        coarse = Fraction(10) ** (math.floor(math.log10(ideal)) + 1 - _DIGITS)
        unit = coarse if weights[index] and not coarse % step else step
        prize = min(unit * round(ideal / unit), pool / places // step * step)
        prize = max([prize, *prizes[-1:]])
        prizes += [prize] * len(bands[index])
        pool -= prize * len(bands[index])
    return [pool, *prizes[::-1]]
