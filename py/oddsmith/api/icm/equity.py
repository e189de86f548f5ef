"""`icm.equity`: what each stack is worth."""

from functools import partial

from oddsmith.api.icm._table import IcmRequest
from oddsmith.api.notes import Notes
from oddsmith.api.readers import flag
from oddsmith.api.request import optional
from oddsmith.api.result import Result, key
from oddsmith.api.tools import Reply, Tool
from oddsmith.icm.equity import MOST_FOR_PLACES, stack_values
from oddsmith.views.icm.equity import equity_view
from oddsmith.work import Work


class EquityRequest(IcmRequest):
    places: bool = optional(
        flag(), f"Also the chance of each place; {MOST_FOR_PLACES} players at most", False
    )


def answer(request: EquityRequest, notes: Notes) -> Work[Reply]:
    tournament = request.lobby().tournament(request.stacks, notes.warn)
    values = yield from stack_values(tournament, request.places)
    return {
        "names": request.stacks.names,
        **vars(values),
        "view": partial(equity_view, tournament, request.stacks.given_names, values.equity),
    }


class IcmEquity(
    Result,
    table=(
        "names",
        "stacks",
        "chip_share",
        "chip_ev",
        "equity",
        "bounty_equity",
        "total_equity",
        "difference",
        "cash_chance",
    ),
):
    names: list[str] = key(
        "Each listed player's name, or `Player 1` and so on; all lists are in this order"
    )
    stacks: list[float] = key("Chips, as read")
    chip_share: list[float] = key("Share of all chips in play")
    chip_ev: list[float] = key("That share of the pool")
    equity: list[float] = key("Expected prize under ICM, within 1e-10 of the pool")
    bounty_equity: list[float] = key(
        "That share of the bounties in play, one's own included; 0 without any"
    )
    total_equity: list[float] = key("`equity` and `bounty_equity` together")
    difference: list[float] = key("`equity` less `chip_ev`")
    cash_chance: list[float] = key("Chance of finishing in a place that pays")
    pool: float = key("The prizes still to be won")
    places: list[list[float]] | None = key(
        "`places[player][place]`, the chance of each finish; null unless asked for"
    )


TOOL = Tool(
    "What each stack is worth in prize money, by the Independent Chip Model",
    EquityRequest,
    answer,
    IcmEquity,
    example={"stacks": [5000, 3000, 2000], "payouts": [50, 30, 20]},
)
