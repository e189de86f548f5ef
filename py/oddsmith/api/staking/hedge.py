"""`staking.hedge`: the stake that gives an equal profit, and what a cash-out offer is worth."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from oddsmith.api.notes import Notes
from oddsmith.api.readers import as_list, check_count, choice, flag
from oddsmith.api.request import Reader, Request, optional, required
from oddsmith.api.result import Result, key
from oddsmith.api.staking import _bet as bet
from oddsmith.api.staking._prices import read_price
from oddsmith.api.tools import Reply, Tool
from oddsmith.errors import InputError
from oddsmith.reading.market_odds import split_line
from oddsmith.staking.hedge import Hedge, by_backing, by_laying
from oddsmith.staking.margin import overround
from oddsmith.views.staking.hedge import view

_MOST_PRICES = 50


def _prices(raw: object, field: str, notes: Notes) -> Sequence[object]:
    one = isinstance(raw, int | float)
    entries = split_line(raw) if isinstance(raw, str) else [raw] if one else as_list(raw)
    check_count(len(entries), 1, _MOST_PRICES)
    return entries


class HedgeRequest(Request):
    stake: Fraction = required(bet.AMOUNT, "The stake of the bet that you hold")
    odds: object = required(bet.ODDS, bet.ODDS_HELP)
    free_bet: bool = optional(flag(), "Its stake cost nothing, and is not returned", False)
    hedge_odds: Sequence[object] = required(
        Reader("odds, or a list of them", _prices),
        "Today's price on each other outcome, or to lay this one",
    )
    side: str = optional(choice("back", "lay"), "Back the other outcomes, or lay this one", "back")
    commission: Fraction = bet.COMMISSION
    odds_format: str = bet.ODDS_FORMAT
    cash_out: Fraction | None = optional(bet.AMOUNT, "What the bookmaker offers for the bet")
    win_probability: Fraction | None = optional(bet.CHANCE, "Its chance now, for `fair_value`")


def answer(request: HedgeRequest, notes: Notes) -> Reply:
    stake, style = request.stake, request.odds_format
    odds = read_price(request.odds, "odds", style, notes)
    prices = [
        read_price(raw, "hedge_odds", style, notes, beside=[request.odds])
        for raw in request.hedge_odds
    ]
    if len(prices) > 1 and "hedge_odds" in notes.read:
        notes.understood("hedge_odds", [*map(float, prices)], converted=True)
    cost = Fraction(0) if request.free_bet else stake
    payout = stake * (odds - 1) + cost
    hedge, chance = _hedge(request, payout, prices), request.win_probability
    fair = None if chance is None else payout * chance
    offer = request.cash_out
    return {
        "hedge_stake": float(sum(hedge.stakes)),
        "hedge_stakes": [*map(float, hedge.stakes)],
        "at_risk": float(hedge.at_risk),
        "profit": float(hedge.worth - cost),
        "worth": float(hedge.worth),
        "fair_value": None if fair is None else float(fair),
        "cash_out_gain": offer and float(offer - hedge.worth),
        "view": partial(view, stake, cost, payout, prices, hedge, offer, fair),
    }


def _hedge(request: HedgeRequest, payout: Fraction, prices: list[Fraction]) -> Hedge:
    if request.side == "lay":
        if len(prices) > 1:
            raise InputError("lay_has_one_price", "hedge_odds")
        return by_laying(payout, prices[0], request.commission)
    if overround(prices) >= 1:
        raise InputError("hedge_returns_nothing", "hedge_odds")
    return by_backing(payout, prices, request.commission)


class StakingHedge(Result):
    hedge_stake: float = key("In all; of a lay, the backer's stake")
    hedge_stakes: list[float] = key("The stake at each of `hedge_odds`")
    at_risk: float = key("The money that the hedge needs; of a lay, its liability")
    profit: float = key("From both bets, whatever happens")
    worth: float = key(
        "What the hedged bet is sure to bring back: `profit`, and the stake that it cost"
    )
    fair_value: float | None = key("What it brings back on average at `win_probability`; else null")
    cash_out_gain: float | None = key("`cash_out` less `worth`; null without an offer")


TOOL = Tool(
    "The hedge that gives an equal profit, a free bet's value, and whether to cash out",
    HedgeRequest,
    answer,
    StakingHedge,
    example={"stake": 100, "odds": 11, "hedge_odds": 1.91},
)
