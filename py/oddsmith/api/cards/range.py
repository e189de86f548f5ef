"""`cards.range`: a range in any notation, as weights and as text that other programs import."""

from oddsmith.api.notes import Notes
from oddsmith.api.ranges import hand_range
from oddsmith.api.request import Request, required
from oddsmith.api.result import Result, key
from oddsmith.api.tools import Reply, Tool
from oddsmith.poker.cards import share
from oddsmith.poker.ranges import Range, short_range, write_range


class RangeRequest(Request):
    range: Range = required(
        hand_range(may_be_empty=True),
        "Hands, or the best share of them by equity against a random hand",
    )


def answer(request: RangeRequest, notes: Notes) -> Reply:
    weights = request.range
    return {
        "weights": weights,
        "share": share(weights),
        "range": write_range(weights),
        "short": short_range(weights),
    }


class CardsRange(Result):
    weights: list[float] = key(
        "From 0 to 1 for each hand, row by row: `AA AKs … A2s`, `AKo KK …`, to `22`"
    )
    share: float = key("Of the 1,326 hands")
    range: str = key("Every hand by name, as most programs import it")
    short: str = key("The range as players write it")


TOOL = Tool(
    "A range in any notation, as 169 weights and as text to import",
    RangeRequest,
    answer,
    CardsRange,
    example={"range": "TT+, AQs+, AKo:0.5"},
)
