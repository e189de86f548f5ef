"""`staking.fair_price`: the fair chance behind sharp lines, and the edge at the user's price."""

import math
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from oddsmith.api.notes import Notes
from oddsmith.api.readers import as_list, exact_share, records
from oddsmith.api.request import Reader, Request, optional, required
from oddsmith.api.result import Result, key
from oddsmith.api.staking import _bet as bet
from oddsmith.api.staking._prices import read_line, read_price
from oddsmith.api.staking._sharp import Asker
from oddsmith.api.tools import Reply, Tool
from oddsmith.errors import InputError, in_row
from oddsmith.reading.market_odds import is_parlay, split_legs
from oddsmith.staking import rules
from oddsmith.staking.margin import fair_chances, overround
from oddsmith.staking.sharp import SUSPECT_EDGE, SharpLine, all_win
from oddsmith.staking.wager import Wager
from oddsmith.views.staking.fair_price import view


class Leg(Request):
    line: Sequence[object] = required(bet.LINE, "A sharp bookmaker's odds on every outcome")
    outcome: int = bet.OUTCOME


_LEGS = records(Leg, most=30)


def _read_legs(raw: object, field: str, notes: Notes) -> list[Leg]:
    legs = split_legs(raw) if isinstance(raw, str) else as_list(raw)
    return _LEGS.now([it if isinstance(it, dict) else {"line": it} for it in legs], field, notes)


def _read_line(raw: object, field: str, notes: Notes) -> Sequence[object] | list[Leg]:
    if isinstance(raw, str) and is_parlay(raw):
        return _read_legs(raw, field, notes)
    return bet.LINE.now(raw, field, notes)


class FairPriceRequest(Request):
    line: Sequence[object] | None = optional(
        Reader(bet.LINE.takes, _read_line, accepts="Data"),
        "A sharp bookmaker's odds on every outcome",
    )
    outcome: int = bet.OUTCOME
    legs: list[Leg] | None = optional(
        Reader(f"{_LEGS.takes}; or text", _read_legs, accepts="Data"),
        "Or a parlay's independent legs; as text, each selection first: `-125/+105, -150/+130`",
    )
    push_is: str | None = bet.PUSH_IS
    push_probability: Fraction | None = bet.PUSH_PROBABILITY
    odds: object = optional(bet.ODDS, bet.ODDS_HELP)
    boost: Fraction = optional(
        exact_share(at_least=0, at_most=5, doubtful_from=1),
        "A share added to the net winnings",
        Fraction(0),
    )
    odds_format: str = bet.ODDS_FORMAT
    commission: Fraction = bet.COMMISSION
    method: str = bet.METHOD
    kelly_multiple: Fraction = optional(bet.KELLY_MULTIPLE, "For `stake`", Fraction(1))
    bankroll: Fraction = optional(bet.AMOUNT, "For `stake`", Fraction(1))


def answer(request: FairPriceRequest, notes: Notes) -> Reply:
    field, method = request.one_of("line", "legs"), request.method
    sent = request.legs or request.line or []
    if legs := [leg for leg in sent if isinstance(leg, Leg)]:
        lines = _parlay(request, legs, field, notes)
        sent = [price for leg in legs for price in leg.line]
    else:
        prices = read_line(sent, request.odds_format, notes)
        lines = [SharpLine(prices, request.outcome, request.push_is, request.push_probability)]
        Asker(notes, field).confirm_whole(lines[0])
    if high := [overround(line.odds) - 1 for line in lines if line.has_high_margin]:
        notes.warn("line_margin_high", field, margin=rules.brief(max(high)))
    odds = None
    if request.odds is not None:
        odds = read_price(request.odds, "odds", request.odds_format, notes, beside=sent)
        if len(lines) == 1:
            lines = [Asker(notes, "outcome").with_outcome_meant(lines[0], odds, method)]
    chance, push = all_win([line.chances(method) for line in lines])
    plain = Wager(odds or Fraction(2), chance, request.commission, push=push).checked()
    wager = replace(plain, odds=1 + (plain.odds - 1) * (1 + request.boost))
    share = request.kelly_multiple * wager.kelly
    if odds:
        rules.check_covered(share, "kelly_multiple")
        if plain.gross_edge > SUSPECT_EDGE:
            notes.warn("edge_rare", edge=rules.brief(plain.gross_edge))
    fair = [line.chances(method)[0] for line in lines] if legs else fair_chances(prices, method)
    return {
        "margin": float(math.prod(overround(line.odds) for line in lines) - 1),
        "fair_chances": [*map(float, fair)],
        "win_probability": float(chance),
        "push_probability": float(push.chance),
        "fair_odds": float(odds_) if (odds_ := wager.fair_odds) and odds_ < 10**300 else None,
        "edge": odds and float(wager.edge),
        "kelly_fraction": odds and float(wager.kelly),
        "stake": odds and float(share * request.bankroll),
        "view": partial(view, lines, wager, request.boost, share if odds else None),
    }


def _parlay(
    request: FairPriceRequest, legs: list[Leg], field: str, notes: Notes
) -> list[SharpLine]:
    if request.push_is or request.push_probability:
        raise InputError("parlay_without_pushes", "push_is")
    if request.outcome != 1:
        raise InputError("parlay_outcome", "outcome")
    lines = []
    for number, leg in enumerate(legs, 1):
        with in_row(field, number):
            lines.append(SharpLine(read_line(leg.line, request.odds_format, Notes()), leg.outcome))
        Asker(notes, field, number).confirm_whole(lines[-1])
    if len(lines) > 1:
        notes.warn("legs_independent")
    return lines


class StakingFairPrice(Result):
    margin: float = key(
        "By how much the implied chances add up to more than 1; over legs, compounded"
    )
    fair_chances: list[float] = key(
        "Of each outcome, or of each leg's selection. By `worst`, its least by any method, so that"
        " they add up to under 1"
    )
    win_probability: float = key("The fair chance of a full win")
    push_probability: float = key("The chance of landing on the line")
    fair_odds: float = key(
        "The decimal odds at which the bet has no edge, before `boost` and commission"
    )
    edge: float | None = key(
        "Mean profit per unit staked, after `boost` and commission; null without `odds`"
    )
    kelly_fraction: float | None = key(
        "The full Kelly stake, as a share of the bankroll; 0 with no edge"
    )
    stake: float | None = key("`kelly_multiple` times that, in the unit of `bankroll`")


TOOL = Tool(
    "The fair chances behind sharp odds, and the edge at your own price",
    FairPriceRequest,
    answer,
    StakingFairPrice,
    example={"line": [1.85, 2.05], "odds": 2},
)
