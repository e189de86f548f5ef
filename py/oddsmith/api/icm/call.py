"""`icm.call`: call or fold against an all-in, in chips and in money."""

from dataclasses import asdict
from functools import partial
from typing import Literal

from oddsmith.api.icm._spot import SpotFields
from oddsmith.api.notes import Notes
from oddsmith.api.ranges import hand_range, starting_hand
from oddsmith.api.readers import share
from oddsmith.api.request import optional
from oddsmith.api.result import Record, Result, key
from oddsmith.api.tools import Reply, Tool
from oddsmith.errors import InputError
from oddsmith.icm.call import opponents_ranges, possible_showdowns, price, risk_premium
from oddsmith.poker.ranges import Range, write_range
from oddsmith.views.icm.call import call_view
from oddsmith.work import Work, uncounted


class CallRequest(SpotFields):
    equity: float | None = optional(
        share(at_least=0, at_most=1), "Hero's chance of winning the showdown, with half the ties"
    )
    hand: int | None = optional(starting_hand(), "Hero's hand")
    villain_range: Range | None = optional(hand_range(), "Villain's hands, instead of `equity`")
    third_range: Range | None = optional(
        hand_range(), "The third player's; any two if a blind or an ante put them all-in"
    )


def answer(request: CallRequest, notes: Notes) -> Work[Reply]:
    if request.villain_range and request.equity is not None:
        raise InputError("only_one", "equity", other="villain_range")
    listed = request.stacks
    tournament = request.lobby().tournament(listed, notes.warn)
    spot, hand = request.spot(notes), request.hand
    big, *others = (float(chips or 0) for chips in (spot.big_blind, spot.small_blind, spot.ante))
    listed.check_blinds(big, others, notes.warn)
    if hand is None and spot.cards:
        hand = starting_hand().now(spot.cards, "hand", notes)
    pot, blinds = spot.pot(listed.stacks), spot.blinds(listed.stacks)
    given = request.villain_range, request.third_range
    ranges = opponents_ranges(pot, *given, spot.third_player is not None)
    showdowns = yield from uncounted(possible_showdowns(ranges, hand, request.equity))
    priced = yield from price(pot, showdowns, tournament, notes.warn)
    chips, cash = priced.chips.decision(showdowns), priced.money.decision(showdowns)
    calling = priced.money.calling_range(showdowns)
    return {
        "to_call": float(pot.to_call),
        "equity": showdowns.chances and showdowns.equity(showdowns.chances),
        "risk_premium": risk_premium(cash, chips),
        "calling_range": write_range(calling) if calling else None,
        "hand_gains": list(map(priced.money.gain, showdowns.by_hand)) or None,
        "chips": asdict(chips),
        "money": asdict(cash),
        "view": partial(
            call_view, tournament, listed.given_names, pot, blinds, hand, showdowns, priced
        ),
    }


class CallValues(Record):
    fold: float = key("Hero's ICM equity after folding, with any bounties")
    win: float = key("After calling and winning, with the bounty if hero covers")
    lose: float = key("After calling and losing; against two players, these two are averages")
    required_equity: float | None = key("Where a call breaks even; null if a win gains nothing")
    call: float | None = key("The value of calling; null if `equity` is, as are the next two")
    gain: float | None = key("`call` less `fold`")
    best: Literal["call", "fold", "either"] | None = key("`call`, `fold` or `either`")


class IcmCall(Result):
    to_call: float = key("Chips that hero must still put in")
    equity: float | None = key(
        "Hero's share of the pot at showdown: as given, or of `hand` against the ranges"
    )
    risk_premium: float | None = key(
        "`money.required_equity` less the pot odds, `chips.required_equity`"
    )
    calling_range: str | None = key(
        "The hands that gain by calling, as text; null without `villain_range`"
    )
    hand_gains: list[float] | None = key(
        "`money.gain` for each of the 169 hands; null without `villain_range`"
    )
    money: CallValues = key("Under ICM, with any bounties")
    chips: CallValues = key("Like `money`, counting chips alone")


TOOL = Tool(
    "Call or fold against an all-in: the value of each, and the equity needed",
    CallRequest,
    answer,
    IcmCall,
    example={
        "stacks": [4000, 3000, 2000, 1000],
        "payouts": [50, 30, 20],
        "hero": 2,
        "villain": 1,
        "small_blind": 100,
        "small_blind_player": 1,
        "big_blind": 200,
        "big_blind_player": 2,
        "equity": 0.6,
    },
)
