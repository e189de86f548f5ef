"""Curves, and figures as text for a form, which several Betting tabs need."""

import math
from collections.abc import Sequence
from decimal import Context
from fractions import Fraction
from typing import Any, TypeAlias

from oddsmith.staking.forecast import WIDEST_SCALE, outlooks
from oddsmith.staking.plan import Bet, Plan, Price
from oddsmith.work import Work

View: TypeAlias = dict[str, Any]

# What the Risk of ruin tab could hold that an advised stake does not assume.
PLAIN_PLAN = dict.fromkeys(("true_edge", "max_stake", "group_size", "correlation"), "")


def compare(plans: Sequence[Plan], start: Fraction) -> Work[View]:
    """Exact ruin and median for several plans, as columns.

    Where the medians span more than a chart can show, `per_bet` stands in for them.
    """
    found = yield from outlooks(plans, start)
    drawable = all(1 / WIDEST_SCALE < outlook.median / start < WIDEST_SCALE for outlook in found)
    compounding = not any(plan.flat for plan in plans)
    return {
        "stake": [float(plan.stake) for plan in plans],
        "ruin": [outlook.ruin for outlook in found],
        "median": [outlook.median for outlook in found],
        "times": [outlook.median / float(start) for outlook in found],
        "per_bet": [math.expm1(plan.log_growth) for plan in plans]
        if compounding and not drawable
        else None,
    }


def spaced(
    low: Fraction,
    high: Fraction,
    bets: int,
    also: Sequence[Fraction],
    grain: Fraction | None = None,
) -> list[Fraction]:
    """The points of a curve, with `also` among them. Fewer where each takes long.

    A curve that rises in steps `grain` wide is drawn evenly by points whole steps apart.
    """
    gap = (high - low) / (40 if bets <= 5000 else 16)
    if grain and grain < 2 * gap:
        gap = round(gap / grain) * grain
    points = [low + gap * step for step in range((high - low) // gap + 1)]
    return sorted({float(point): point for point in (*points, high, *also)}.values())


def commission_effect(price: Price, bet: Bet) -> View | None:
    if not price.commission:
        return None
    before, after = float(price.edge_of(bet)), float(bet.edge)
    return {"rate": float(price.commission), "before": before, "after": after}


def advantage_texts(price: Price, bet: Bet) -> dict[str, str]:
    """The bet's advantage in both of the form's units."""
    return {"win_probability": percent_text(bet.chance), "edge": percent_text(price.edge_of(bet))}


def percent_text(share: Fraction, digits: int = 6) -> str:
    """For a field that holds a percentage."""
    return field_text(100 * share, digits)


def field_text(value: Fraction, digits: int) -> str:
    """Never with exactly three decimals, which could be read as thousands."""
    text = f"{Context(prec=digits).divide(value.numerator, value.denominator):f}"
    return f"{text}0" if text[-4:-3] == "." else text
