"""`cards.equity`: each range's share of the pot, all-in before the flop."""

from oddsmith.api.notes import Notes
from oddsmith.api.ranges import hand_ranges
from oddsmith.api.request import Request, required
from oddsmith.api.result import Result, key
from oddsmith.api.tools import Reply, Tool
from oddsmith.poker.equity import equity
from oddsmith.poker.ranges import Range
from oddsmith.work import Work


class Matchup(Request):
    ranges: list[Range] = required(hand_ranges(fewest=2, most=3), "A hand or a range for each")


def answer(request: Matchup, notes: Notes) -> Work[Reply]:
    if len(request.ranges) == 2:
        first = equity(*request.ranges)
        return {"equity": [first, 1 - first], "margin": 0.0}
    from oddsmith.poker import dealing

    return {"equity": (yield from dealing.equities(request.ranges)), "margin": dealing.MARGIN}


class CardsEquity(Result, table="equity"):
    equity: list[float] = key("Each range's share of the pot; a tie splits it")
    margin: float = key(
        "0 for two, which are exact. Three are dealt a million times: 0.001, at 95%"
    )


TOOL = Tool(
    "The equity of two or three ranges, all-in before the flop",
    Matchup,
    answer,
    CardsEquity,
    example={"ranges": ["AKs", "22+, AT+"]},
)
