"""`icm.read`: how pasted stacks or payouts are read, without computing anything from them."""

from functools import partial

from oddsmith.api.notes import Notes
from oddsmith.api.payouts import Payouts, payouts
from oddsmith.api.request import Request, optional
from oddsmith.api.result import Result, key
from oddsmith.api.stacks import MOST_PLAYERS, Players, players
from oddsmith.api.tools import Reply, Tool
from oddsmith.api.tournament import STACKS_HELP
from oddsmith.views.icm.lists import payouts_view, stacks_view


class ListsRequest(Request):
    stacks: Players | None = optional(players(fewest=1, most=MOST_PLAYERS), STACKS_HELP)
    payouts: Payouts | None = optional(payouts(), "Prizes, instead of the stacks")


def answer(request: ListsRequest, notes: Notes) -> Reply:
    request.one_of("stacks", "payouts")
    listed, written = request.stacks, request.payouts
    reply: Reply = dict.fromkeys(("names", "stacks", "bounties", "prizes"))
    if listed:
        view = partial(stacks_view, listed)
        reply |= {"names": listed.names, "stacks": listed.stacks, "bounties": listed.bounties}
    elif written:
        view = partial(payouts_view, written)
        reply["prizes"] = list(map(float, written.prizes))
    return reply | {"view": view}


class IcmRead(Result, table=("names", "stacks", "bounties", "prizes")):
    names: list[str] | None = key("Each player's name; this and the next two are null for payouts")
    stacks: list[float] | None = key("Their chips")
    bounties: list[float] | None = key("Their bounties; null if the text shows none")
    prizes: list[float] | None = key(
        "From first place down, as written: 50 for `50%`; null for stacks"
    )


TOOL = Tool(
    "How pasted stacks or payouts are read",
    ListsRequest,
    answer,
    IcmRead,
    example={"stacks": "Otter 5000\nWren 3000"},
)
