"""`bankroll.swings`: the chances of a loss, of ruin and of a downswing within a volume."""

from functools import partial

from oddsmith.api.bankroll._fields import BANKROLL, SUM, GameFields
from oddsmith.api.notes import Notes
from oddsmith.api.readers import number, whole
from oddsmith.api.request import optional
from oddsmith.api.result import Result, key
from oddsmith.api.tools import Reply, Tool
from oddsmith.bankroll.ruin import ruin_within
from oddsmith.bankroll.swings import chance_of_loss, downswing_chance
from oddsmith.bankroll.units import Figure
from oddsmith.errors import InputError
from oddsmith.views.bankroll.swings import swings_view

_VOLUME = ("hands", "tournaments", "hours")


class SwingsRequest(GameFields):
    volume: float | None = optional(
        number(above=0), "Periods to be played; or one of the next three"
    )
    hands: int | None = optional(whole(above=0), "Cash: hands to be played")
    tournaments: int | None = optional(whole(above=0), "Tournaments to be played")
    hours: float | None = optional(number(above=0), "Hours to be played")
    bankroll: Figure | None = BANKROLL
    depth: Figure | None = optional(SUM, "Depth of a downswing")


def answer(request: SwingsRequest, notes: Notes) -> Reply:
    net, costs = request.net()
    if not (volume := request.volume_in(_VOLUME, "volume")):
        raise InputError("required", request.own(_VOLUME) if request.game else "volume")
    bankroll, depth = request.in_money("bankroll"), request.in_money("depth")
    moments = net.moments
    return {
        "chance_of_loss": chance_of_loss(*moments, volume),
        "ruin_within": None if bankroll is None else ruin_within(*moments, bankroll, volume),
        "downswing_chance": None if depth is None else downswing_chance(*moments, volume, depth),
        "view": partial(swings_view, net, costs, volume, bankroll, depth),
    }


class BankrollSwings(Result):
    chance_of_loss: float = key("Chance of being behind at the end")
    ruin_within: float | None = key(
        "Chance of losing `bankroll` at any time on the way; null without it"
    )
    downswing_chance: float | None = key(
        "Chance of falling `depth` below an earlier peak, anywhere on the way; null without it"
    )


TOOL = Tool(
    "The swings to expect over a given amount of poker",
    SwingsRequest,
    answer,
    BankrollSwings,
    example={"win_rate": 5, "std_dev": 90, "volume": 1000, "bankroll": 2500, "depth": 2000},
)
