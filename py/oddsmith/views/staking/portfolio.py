"""The Bet slip tab: each bet as it was understood, and the day's result as a histogram."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from oddsmith.reading.odds import read_odds
from oddsmith.staking.portfolio import Policy, Portfolio
from oddsmith.staking.sharp import SharpLine
from oddsmith.staking.slip import SlipRow
from oddsmith.staking.spread import Spread
from oddsmith.views.staking.parts import View, field_text, percent_text

_BARS = 24  # or up to 2.5 times fewer, to make each a round amount wide
_DIGITS = 10
_AT_LIMIT = 1 - 1e-6


class Written(NamedTuple):
    """A row's prices as they were sent."""

    odds: str
    style: str
    prices: list[str]
    line: SharpLine | None
    by_price: bool  # its chance comes from an edge or from fair odds


def view(
    slip: Sequence[SlipRow],
    written: Sequence[Written],
    policy: Policy,
    sized: Portfolio,
    days: int,
    ruin_loss: Fraction,
) -> View:
    money = float(policy.bankroll)
    rows = [
        {
            "name": row.name,
            "odds": float(row.wager.odds),
            "chance": float(row.wager.chance),
            "push": float(row.wager.push.chance),
            "push_is": row.wager.push.kind,
            "lay": row.wager.lay,
            "commission": float(row.wager.commission),
            "at_risk": stake * money,
            "alone": alone * money / float(row.wager.risk_per_stake),
            "status": _status(row, stake * money, policy.max_stake),
        }
        for row, stake, alone in zip(slip, sized.stakes, sized.alone, strict=True)
    ]
    at_risk, loss = sum(sized.stakes) * money, -sized.figures["worst"]
    placed = float(sum((row.placed or 0) * row.wager.risk_per_stake for row in slip))
    return {
        "bets": rows,
        "rows": [_cells(*row) for row in zip(slip, written, strict=True)],
        "staked": sum(stake > 0 for stake in sized.stakes),
        "at_risk": at_risk,
        "placed": placed,
        "further": max(at_risk - placed, 0),
        "alone": sum(sized.alone) * money,
        "hedged": loss < _AT_LIMIT * at_risk,
        "cash": sized.cash * money if sized.cash < _AT_LIMIT * sum(sized.stakes) else None,
        "total_limited": bool(policy.max_total and loss >= _AT_LIMIT * policy.max_total),
        "events": [
            {"name": slip[market.rows[0]].event, "rows": market.rows}
            for group in sized.groups
            for market in group
            if len(market.rows) > 1
        ],
        "together": [
            sorted(index for market in group for index in market.rows)
            for group in sized.groups
            if len(group) > 1
        ],
        "histogram": _histogram(Spread(sized.day.values * money, sized.day.chances)),
        "days": days,
        "ruin_loss": float(ruin_loss),
    }


def _cells(row: SlipRow, written: Written) -> dict[str, str]:
    """The row as text for the form, to which a pasted slip is moved."""
    bet, line, prices = row.wager, written.line, [*written.prices]
    if line:  # the form has the selection first, and a draw stays in the middle
        prices[0], prices[line.outcome - 1] = prices[line.outcome - 1], prices[0]
    has_draw = bool(line and line.has_draw)
    chance = "" if line else percent_text(bet.chance, _DIGITS)
    return {
        "name": row.name,
        "odds": _with_its_sign(written),
        "win_probability": chance,
        "fair_odds": f"{chance}%" if written.by_price and not bet.push.chance else "",
        "line": " ".join(prices),
        "push_is": bet.push.kind if bet.push.chance else "",
        "push_probability": _percent_or_blank(0 if has_draw else bet.push.chance),
        "moves_with": row.moves_with,
        "event": row.event,
        "side": "lay" if bet.lay else "",
        "commission": _percent_or_blank(bet.commission),
        "placed": field_text(row.placed, 2 * _DIGITS) if row.placed else "",
    }


def _percent_or_blank(share: Fraction | int) -> str:
    return percent_text(Fraction(share), _DIGITS) if share else ""


def _with_its_sign(written: Written) -> str:
    """So that the form's row needs no question, whatever becomes of the rows around it."""
    text, style = written.odds, written.style
    if style in ("american", "cents") and read_odds(text, style=style) != read_odds(text):
        return f"+{read_odds(text).decimal}" if style == "american" else f"{text}¢"
    return text


def _status(row: SlipRow, at_risk: float, most: Fraction | None) -> str | None:
    """Why a stake is not simply a share of the bet's own Kelly stake."""
    if row.placed:
        return "placed"
    if row.wager.edge <= 0:
        return "hedge" if at_risk else "no_edge"
    if not at_risk:
        return "crowded_out"
    return "limited" if most and at_risk >= _AT_LIMIT * most else None


def _histogram(day: Spread) -> View | None:
    """The chance of a profit nearest to each round amount. The end bars take the far tails."""
    low, high = day.percentiles(0.05, 99.95)
    if high - low <= 1e-6 * max(abs(low), abs(high)):
        return None
    least = (high - low) / _BARS
    unit = 10.0 ** math.floor(math.log10(least))
    width = next(unit * times for times in (1, 2, 5, 10) if unit * times >= least)
    first, last = round(low / width), round(high / width)
    bars = np.clip(np.rint(day.values / width), first, last) - first
    chances = np.bincount(bars.astype(np.intp), day.chances, last - first + 1)
    return {
        "profits": [bar * width for bar in range(first, last + 1)],
        "chances": chances.tolist(),
        "width": width,
    }
