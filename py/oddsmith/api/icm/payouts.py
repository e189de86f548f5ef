"""`icm.payouts`: a ladder of prizes for a field and its pool."""

from fractions import Fraction
from functools import partial
from itertools import groupby

from oddsmith.api.notes import Notes
from oddsmith.api.readers import exact, whole
from oddsmith.api.request import Request, optional, required
from oddsmith.api.result import Result, key
from oddsmith.api.tools import Reply, Tool
from oddsmith.icm.ladder import ladder
from oddsmith.reading.numbers import Quantity, plain
from oddsmith.views.icm.ladder import ladder_view

MOST_ENTRANTS = 1_000_000
_MONEY = exact(Quantity.MONEY, above=0, at_most=10**13)


class PayoutsRequest(Request):
    entrants: int = required(whole(at_least=2, at_most=MOST_ENTRANTS), "Entries, with re-entries")
    prize_pool: Fraction = required(_MONEY, "All the prizes together")
    paid: int | None = optional(
        whole(at_least=1), "Places paid; else 15%, or more of a small field"
    )
    min_cash: Fraction | None = optional(_MONEY, "The last prize; else 1.5 to 2 entries' worth")
    step: Fraction | None = optional(_MONEY, "Prizes are multiples of this; first takes any rest")


def answer(request: PayoutsRequest, notes: Notes) -> Reply:
    pool = request.prize_pool
    prizes = ladder(request.entrants, pool, request.paid, request.min_cash, request.step)
    tiers = [(prize, len(list(run))) for prize, run in groupby(prizes)]
    return {
        "payouts": [amount for prize, count in tiers for amount in [plain(prize)] * count],
        "view": partial(ladder_view, tiers, request.entrants, pool),
    }


class IcmPayouts(Result, table="payouts"):
    payouts: list[float] = key("The prize of each paid place, from first down; they never rise")


TOOL = Tool(
    "A ladder of round prizes that adds up to the pool exactly",
    PayoutsRequest,
    answer,
    IcmPayouts,
    example={"entrants": 45, "prize_pool": 4500},
)
