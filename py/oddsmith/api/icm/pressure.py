"""`icm.pressure`: the bubble factor of every all-in at a table."""

from functools import partial

from oddsmith.api.icm._table import IcmRequest
from oddsmith.api.notes import Notes
from oddsmith.api.request import required
from oddsmith.api.result import Result, key
from oddsmith.api.stacks import Players, players
from oddsmith.api.tools import Reply, Tool
from oddsmith.api.tournament import STACKS_HELP
from oddsmith.icm.pressure import AllIn, all_ins
from oddsmith.views.icm.pressure import pressure_view
from oddsmith.work import Work

MOST_PLAYERS = 30


class PressureRequest(IcmRequest):
    stacks: Players = required(players(fewest=2, most=MOST_PLAYERS), STACKS_HELP)


def answer(request: PressureRequest, notes: Notes) -> Work[Reply]:
    tournament = request.lobby().tournament(request.stacks, notes.warn)
    seats = range(len(tournament.listed))
    found = yield from all_ins(tournament, notes.warn)
    rows = [[found.get((i, j), AllIn(None, None)) for j in seats] for i in seats]
    return {
        "names": request.stacks.names,
        "bubble_factor": [[it.bubble_factor for it in row] for row in rows],
        "required_equity": [[it.required_equity for it in row] for row in rows],
        "view": partial(pressure_view, tournament, request.stacks.given_names, found),
    }


class IcmPressure(Result, table=("names", "bubble_factor", "required_equity")):
    names: list[str] = key("Each listed player's name; rows and columns are in this order")
    bubble_factor: list[list[float | None]] = key(
        "`[hero][villain]`: equity lost over equity gained in an all-in for the smaller stack, "
        "with bounties and without blinds or antes; null on the diagonal or if a win gains nothing"
    )
    required_equity: list[list[float | None]] = key(
        "`[hero][villain]`: the chance of winning at which it breaks even"
    )


TOOL = Tool(
    "Bubble factors and the required equity, for every pair at a table",
    PressureRequest,
    answer,
    IcmPressure,
    example={"stacks": [3000, 1000, 6000, 3000], "payouts": [50, 30, 20]},
)
