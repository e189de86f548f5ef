"""`bankroll.risk`: the risk for a bankroll, and the bankroll for a risk."""

from functools import partial

from oddsmith.api.bankroll._fields import BANKROLL, RISK, GameFields
from oddsmith.api.notes import Notes
from oddsmith.api.readers import number, whole
from oddsmith.api.request import optional
from oddsmith.api.result import Result, key
from oddsmith.api.tools import Reply, Tool
from oddsmith.bankroll.doubt import long_run_risk
from oddsmith.bankroll.units import Figure
from oddsmith.views.bankroll.risk import risk_view

_PLAYED = ("hands_played", "tournaments_played", "hours_played")


class RiskRequest(GameFields):
    bankroll: Figure | None = BANKROLL
    risk: float | None = RISK
    sample: float | None = optional(number(above=0), "Periods that the win rate was measured over")
    hands_played: int | None = optional(whole(above=0), "Cash: hands that it was measured over")
    tournaments_played: int | None = optional(
        whole(above=0), "Tournaments that the ROI was measured over"
    )
    hours_played: float | None = optional(number(above=0), "Hours that the rate was measured over")


def answer(request: RiskRequest, notes: Notes) -> Reply:
    (net, costs), risk = request.net(), request.risk
    bankroll = request.in_money("bankroll")
    periods = request.volume_in(_PLAYED, "sample")
    field = "sample" if request.sample else request.own(_PLAYED)
    return {
        **vars(long_run_risk(net.moments, bankroll, risk, periods, field, notes.warn)),
        "net_win_rate": net.mean / net.unit,
        "view": partial(risk_view, request.units.game, net, costs, periods, bankroll, risk),
    }


class BankrollRisk(Result):
    risk_of_ruin: float | None = key("Chance of ever losing `bankroll`; null without it")
    bankroll_needed: float | None = key(
        "Bankroll for `risk`; null without it, or if none is enough"
    )
    risk_of_ruin_uncertain: float | None = key(
        "The risk, averaged over the win rates that the sample leaves possible; null without a "
        "sample"
    )
    bankroll_needed_uncertain: float | None = key(
        "Bankroll that brings that risk down to `risk`; null without a sample, or if none is enough"
    )
    net_win_rate: float = key(
        "The win rate after rake, rakeback and withdrawals, in the unit it was given in. The other"
        " figures rest on it"
    )


TOOL = Tool(
    "Poker risk of ruin, and the bankroll that a risk needs",
    RiskRequest,
    answer,
    BankrollRisk,
    example={"win_rate": 5, "std_dev": 90, "bankroll": 3000, "risk": 0.05, "sample": 2000},
)
