"""`staking.fair_price`: the fair chance behind a sharp line, and the edge at the user's price."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from oddsmith.api.notes import Notes
from oddsmith.api.readers import whole
from oddsmith.api.request import optional, required
from oddsmith.api.staking._bet import AMOUNT, KELLY_MULTIPLE, LINE, METHOD, PriceFields, read_line
from oddsmith.api.tools import Reply, Tool
from oddsmith.staking import margin, rules
from oddsmith.views.staking.fair_price import view


class FairPriceRequest(PriceFields):
    line: Sequence[object] = required(LINE, "A sharp bookmaker's odds on every outcome")
    outcome: int = optional(whole(at_least=1), "The one that you back, counted from 1", 1)
    method: str = METHOD
    kelly_multiple: Fraction = optional(KELLY_MULTIPLE, "For `stake`", Fraction(1))
    bankroll: Fraction = optional(AMOUNT, "For `stake`", Fraction(1))


def answer(request: FairPriceRequest, notes: Notes) -> Reply:
    line, outcome = read_line(request.line, request.odds_format, notes), request.outcome
    price = request.price(notes)
    chances = margin.checked_chances(line, outcome, request.method, notes.warn)
    margin.check_outcome(chances, outcome, price.odds, notes.warn)
    bet = rules.believed_bet(price, chances[outcome - 1], None, notes.warn)
    share = request.kelly_multiple * bet.kelly
    rules.check_covered(share, "kelly_multiple")
    return {
        "margin": float(margin.overround(line) - 1),
        "fair_chances": [float(chance) for chance in chances],
        "win_probability": float(bet.chance),
        "edge": float(bet.edge),
        "kelly_fraction": float(bet.kelly),
        "stake": float(share * request.bankroll),
        "view": partial(view, line, outcome, price, bet, share),
    }


TOOL = Tool(
    "The fair chances behind a sharp bookmaker's odds, and the edge at your own price",
    FairPriceRequest,
    answer,
    replies={
        "margin": "By how much the implied chances add up to more than 1",
        "fair_chances": "The chance of each outcome with the margin removed. By `worst`, its least "
        "by any method, so that they add up to under 1",
        "win_probability": "The fair chance of `outcome`",
        "edge": "Mean profit per unit staked at `odds`, after commission",
        "kelly_fraction": "The full Kelly stake, as a share of the bankroll; 0 with no edge",
        "stake": "`kelly_multiple` times that, in the unit of `bankroll`",
    },
    example={"line": [1.85, 2.05], "odds": 2},
)
