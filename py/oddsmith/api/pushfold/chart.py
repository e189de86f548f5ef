"""`pushfold.chart`: one player's range by depth of stack."""

from functools import partial

from oddsmith.api.notes import Notes
from oddsmith.api.pushfold._table import AFTER_HELP, PushFoldFields
from oddsmith.api.readers import choice
from oddsmith.api.request import optional, required
from oddsmith.api.result import Record, Result, key
from oddsmith.api.tools import Reply, Tool
from oddsmith.api.tournament import PLAYER, PLAYERS
from oddsmith.poker.cards import share
from oddsmith.poker.ranges import write_range
from oddsmith.preflop.chart import by_depth
from oddsmith.views.pushfold import chart_view
from oddsmith.work import Work


class ChartRequest(PushFoldFields):
    player: str = required(PLAYER, "Whose range to chart")
    after: list[str] = optional(PLAYERS, AFTER_HELP, [])
    vary: str = optional(choice("player", "table"), "Whose stacks take each depth", "player")


def answer(request: ChartRequest, notes: Notes) -> Work[Reply]:
    game, seating = request.seated(notes)
    locked, everyone = request.locks(seating), request.vary == "table"
    after = [request.row(player, "after") for player in request.after]
    key = seating.key(request.row(request.player, "player"), after, "after" if after else "player")
    rungs = yield from by_depth(seating.table, request.rules(), key, locked, everyone)
    return {
        "depths": [
            {"big_blinds": depth, "play": play, "share": share(play), "range": write_range(play)}
            for depth, play in rungs
        ],
        "view": partial(
            chart_view,
            game,
            request.stacks.given_names,
            seating,
            locked,
            key,
            rungs,
            request.future_hands,
        ),
    }


class ChartDepth(Record):
    big_blinds: float
    play: list[float]
    share: float
    range: str


class PushfoldChart(Result, table="depths"):
    depths: list[ChartDepth] = key(
        "`big_blinds` before posting; `play`, `share` and `range` as in a spot"
    )


TOOL = Tool(
    "One player's push or call range at each stack from 2 to 20 big blinds",
    ChartRequest,
    answer,
    PushfoldChart,
    example={"stacks": [1000, 1000], "small_blind": 50, "big_blind": 100, "player": 1},
)
