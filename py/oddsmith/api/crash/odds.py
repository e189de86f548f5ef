"""`crash.odds`: the chance, payout and return of a cash-out target."""

from fractions import Fraction
from functools import partial

from oddsmith.api.crash._fields import Distribution, target
from oddsmith.api.notes import Notes
from oddsmith.api.readers import exact, whole
from oddsmith.api.request import optional, required
from oddsmith.api.result import Result, key
from oddsmith.api.tools import Reply, Tool
from oddsmith.crash.assessment import losing_streak
from oddsmith.crash.odds import (
    expected_return,
    flight_seconds,
    instant_crash,
    survival_of,
    warn_above_cap,
)
from oddsmith.reading.numbers import Quantity
from oddsmith.views.crash.odds import odds_view


class OddsRequest(Distribution):
    target: int = required(target(), "The multiplier to cash out at")
    stake: Fraction = optional(exact(Quantity.MONEY, above=0), "The bet", Fraction(1))
    losses: int | None = optional(whole(at_least=1, at_most=1000), "A losing streak's length")


def answer(request: OddsRequest, notes: Notes) -> Reply:
    layout, cents = request.layout(notes), request.target
    warn_above_cap(layout, cents, notes.warn)
    survival, returned = survival_of(layout)(cents), expected_return(layout, cents)
    streak = losing_streak(layout, request.losses, target=cents) if request.losses else None
    return {
        "survival": survival,
        "expected_return": float(returned),
        "expected_loss": float(request.stake * (1 - returned)),
        "flight_seconds": flight_seconds(cents) if survival else None,
        "instant_crash": instant_crash(layout).share,
        "streak_chance": streak and streak.chance,
        "view": partial(odds_view, layout, cents, request.stake, streak),
    }


class CrashOdds(Result):
    survival: float = key("Chance that a round reaches `target`")
    expected_return: float = key("Average return on each unit staked: the RTP")
    expected_loss: float = key("Average loss on one bet of `stake`")
    streak_chance: float | None = key(
        "Chance of `losses` in a row somewhere in 1,000 bets; null without it"
    )
    instant_crash: float = key("Share of rounds that end below 1.01×")
    flight_seconds: float | None = key(
        "Time to reach `target` at Tonza's pace; null above the scheme's cap"
    )


TOOL = Tool(
    "The chance and the average return of a crash cash-out target",
    OddsRequest,
    answer,
    CrashOdds,
    example={"edge": 0.02, "target": 2},
)
