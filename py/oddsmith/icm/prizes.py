"""The prizes that are still to be won."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from oddsmith.errors import InputError, Warn

_ROUNDED_PERCENTAGES = Decimal("0.5")  # how far from 100 a lobby's figures may add up
_MOST_PERCENT = 102  # beyond any rounding


@dataclass(frozen=True)
class Payouts:
    prizes: list[Decimal]  # by place, as written: 50 for `50%`
    percent: bool = False
    currency: str = ""
    bounty_paid: float | None = None  # the share paid at a knockout, if a structure file says
    total_chips: float | None = None  # in play, if a structure file says

    @classmethod
    def in_unit(cls, prizes: list[Decimal], unit: str) -> "Payouts":
        """`unit` is a currency, `%` or nothing."""
        return cls(prizes, unit == "%", unit.strip("%"))


class PaidIn(NamedTuple):
    """Entries, rebuys or add-ons."""

    times: int | None
    price: Fraction | None  # to the pool, from each


def prize_pool(stated: float | None, paid_in: Sequence[PaidIn]) -> Decimal | None:
    """As it is stated, or from what was paid in."""
    total = Fraction()
    for row, (times, price) in enumerate(paid_in, 1):
        if times != 0 and (times is None) != (price is None):
            raise InputError("paid_in_incomplete", "paid_in", row)
        total += (times or 0) * (price or 0)
    if total and stated:
        raise InputError("only_one", "paid_in", other="prize_pool")
    pool = stated or float(total)
    return Decimal(repr(pool)) if pool else None


def in_money(payouts: Payouts, pool: Decimal | None, warn: Warn) -> tuple[list[Decimal], str]:
    """The prizes and their unit. With a pool, they are percentages of it, marked `%` or not."""
    written, unit = payouts.prizes, "%" if payouts.percent else payouts.currency
    if not pool and unit != "%":
        return written, unit
    total = sum(written, Decimal())
    over, under = total > 100 + _ROUNDED_PERCENTAGES, total < 100 - _ROUNDED_PERCENTAGES
    if unit != "%" and (over or unit):
        raise InputError("payouts_not_percent", "prize_pool")
    if total > _MOST_PERCENT:
        raise InputError("percent_total", "payouts", total=float(total / 100))
    if over or (under and pool):
        warn("percent_total", "payouts", total=float(total / 100))
    if not pool:
        return written, unit
    one_percent = pool / 100
    return [prize * one_percent for prize in written], ""


def still_open(prizes: Sequence[Decimal], players: int, warn: Warn) -> list[Decimal]:
    """At most one for each player, without trailing zeros."""
    if spare := sum(map(bool, prizes[players:])):
        warn("spare_prizes", "payouts", count=spare)
    left = list(prizes[:players])
    while left and not left[-1]:
        left.pop()
    if not left:
        raise InputError("no_prize_left", "payouts")
    if rise := next((i for i in range(1, len(left)) if left[i] > left[i - 1]), None):
        warn("prizes_rise", "payouts", place=rise + 1)
    return left
