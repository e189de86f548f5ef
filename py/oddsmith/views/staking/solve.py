"""The Stake size tab: the advised stake, and ruin and growth against the stake."""

from dataclasses import replace
from fractions import Fraction

from oddsmith.staking.plan import Plan, Price
from oddsmith.staking.sizing import round_down
from oddsmith.views.staking.parts import (
    PLAIN_PLAN,
    View,
    advantage_texts,
    commission_effect,
    compare,
    percent_text,
    spaced,
)
from oddsmith.work import Work


def view(price: Price, advised: Plan, start: Fraction, risk: float) -> Work[View]:
    """Rounded down for the screen, where rounding to the nearest could break the limit."""
    kelly, shown = advised.bet.kelly, round_down(advised.stake, 3)
    widest = min(kelly * Fraction(5, 2), (1 + kelly) / 2) or Fraction(1, 10)
    stakes = spaced(Fraction(0), widest, advised.bets, [shown, kelly])
    curve = yield from compare([replace(advised, stake=stake) for stake in stakes], start)
    here, money = curve["stake"].index(float(shown)), shown * start
    return {
        "curve": curve,
        "share": float(shown),
        "money": float(Fraction(int(money * 100), 100) if money >= 1 else round_down(money, 2)),
        "multiple": float(shown / kelly) if kelly else None,
        "ruin": curve["ruin"][here],
        "median": curve["median"][here],
        "times": curve["times"][here],
        "risk": risk,
        "ruin_loss": float(1 - advised.floor),
        "bets": advised.bets,
        "start": float(start),
        "commission": commission_effect(price, advised.bet),
        "advantage": advantage_texts(price, advised.bet),
        "carry": {"sizing": "percent", "stake_fraction": percent_text(shown), **PLAIN_PLAN},
    }
