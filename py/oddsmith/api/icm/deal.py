"""`icm.deal`: three ways to split the prizes, and an offer held against ICM."""

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from functools import partial
from operator import sub

from oddsmith.api.icm._table import StacksField, amounts_by_player
from oddsmith.api.notes import Notes
from oddsmith.api.payouts import Payouts, payouts
from oddsmith.api.readers import exact, exact_share, numbers
from oddsmith.api.request import Reader, optional, required
from oddsmith.api.result import Result, key
from oddsmith.api.stacks import Players, players
from oddsmith.api.tools import Reply, Tool
from oddsmith.api.tournament import PAYOUTS_HELP, STACKS_HELP, PrizeFields
from oddsmith.icm.deals import DealTerms, Deduction, make_deal
from oddsmith.reading.numbers import Quantity, quote, read_number
from oddsmith.reading.players import by_row
from oddsmith.views.icm.deal import deal_view
from oddsmith.work import Work

MOST_IN_A_DEAL = 100


def _read_deduction(raw: object, field: str, notes: Notes) -> Deduction:
    if "%" in quote(raw):
        return Deduction(exact_share(at_least=0, at_most=1).now(raw, field, Notes()), of_pool=True)
    amount = exact(Quantity.MONEY, at_least=0).now(raw, field, notes)
    return Deduction(amount, currency=read_number(raw, Quantity.MONEY).currency)


def _read_offer(raw: object, field: str, notes: Notes) -> list[Decimal] | dict[str, Fraction]:
    if isinstance(raw, Mapping):
        return amounts_by_player(Quantity.MONEY).now(raw, field, notes)
    return numbers(Quantity.MONEY, fewest=2, most=MOST_IN_A_DEAL, percent=True, at_least=0).now(
        raw, field, notes
    )


_DEDUCTION = Reader(
    "number, at least 0, or a percentage such as `5%`", _read_deduction, accepts="Number"
)


class DealRequest(PrizeFields, StacksField):
    stacks: Players = required(players(fewest=2, most=MOST_IN_A_DEAL), STACKS_HELP)
    payouts: Payouts = required(payouts(), PAYOUTS_HELP)
    set_aside: Deduction = optional(
        _DEDUCTION, "Left to play for; it comes off first prize", Deduction()
    )
    tip: Deduction = optional(
        _DEDUCTION, "For the dealers; it comes off all shares in proportion", Deduction()
    )
    step: Fraction = optional(
        exact(Quantity.MONEY, above=0), "Shares are rounded to multiples of this", Fraction(1, 100)
    )
    offer: list[Decimal] | dict[str, Fraction] | None = optional(
        Reader("list of amounts, or an object of them by row or name", _read_offer, accepts="Data"),
        "A proposed deal. Players whom an object leaves out split the rest by ICM",
    )


def answer(request: DealRequest, notes: Notes) -> Work[Reply]:
    tournament, given = request.lobby().final_table(request.stacks, notes.warn), request.offer
    offered = by_row(request.stacks.names, given, "offer") if isinstance(given, dict) else given
    terms = DealTerms(request.step, request.set_aside, request.tip, offered)
    deal = yield from make_deal(tournament, terms, notes.warn)
    amounts = {method: list(map(float, split)) for method, split in deal.shares.items()}
    offer = deal.shares.get("offer")
    return {
        "names": request.stacks.names,
        "offer": None,
        **amounts,
        "offer_difference": offer and list(map(float, map(sub, offer, deal.shares["icm"]))),
        "total": float(deal.total),
        "set_aside": float(deal.set_aside),
        "tip": float(deal.tip),
        "view": partial(deal_view, tournament, request.stacks.given_names, deal),
    }


class IcmDeal(Result, table=("names", "icm", "chip_chop", "even", "offer", "offer_difference")):
    names: list[str] = key("Each player's name; all lists are in this order")
    icm: list[float] = key("Shares by ICM")
    chip_chop: list[float] = key("The lowest remaining prize for everyone, and the rest by chips")
    even: list[float] = key("Equal shares")
    offer: list[float] | None = key(
        "The offer, with the shares that it left open filled in; null without one"
    )
    offer_difference: list[float] | None = key("`offer` less `icm`; null without an offer")
    total: float = key(
        "What each deal sums to: the remaining prizes and bounties, less the next two"
    )
    set_aside: float = key("Left to play for, as an amount")
    tip: float = key("As an amount")


TOOL = Tool(
    "A final-table deal by ICM, chip chop and even split, each summing exactly",
    DealRequest,
    answer,
    IcmDeal,
    example={
        "stacks": [25000, 20000, 10000, 5000],
        "payouts": [2000, 1400, 900, 700],
        "set_aside": 200,
    },
)
