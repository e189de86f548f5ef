"""`preflop.drill`: spots to practise at a table, with hands near the edge of their ranges."""

from dataclasses import replace
from functools import partial

from oddsmith.api.notes import Notes
from oddsmith.api.preflop.solve import PreflopRequest
from oddsmith.api.pushfold._table import TableFields
from oddsmith.api.readers import flag, whole
from oddsmith.api.request import Reader, optional
from oddsmith.api.result import Record, Result, key
from oddsmith.api.tools import Reply, Tool
from oddsmith.errors import InputError
from oddsmith.poker.cards import INDEX
from oddsmith.poker.seats import positions
from oddsmith.preflop.betting import Betting, Line, Rules
from oddsmith.preflop.equilibrium import solve
from oddsmith.preflop.seating import warn_of_limits
from oddsmith.preflop.solution import Solution
from oddsmith.reading.numbers import quote
from oddsmith.review.drill import Deal, common_spots, deal
from oddsmith.review.turns import kind_of
from oddsmith.review.verdicts import CAREFUL, verdict_at
from oddsmith.views.review import drill_view
from oddsmith.work import Work

_LINE = PreflopRequest.fields["line"]


def _read_hand(raw: object, field: str, notes: Notes) -> int:
    if quote(raw) not in INDEX:
        raise InputError("drill_not_a_hand", text=quote(raw))
    return INDEX[quote(raw)]


class DrillRequest(TableFields):
    line: Line = optional(_LINE.reader, _LINE.help, ())
    one_spot: bool = optional(flag(), "Deal the spot at `line`, and none after it", False)
    hand: int | None = optional(
        Reader("a hand: AJs", _read_hand, accepts="str"), "That of the first deal"
    )
    count: int = optional(whole(at_least=1, at_most=200), "How many deals", 40)
    seed: int = optional(whole(at_least=0), "The same seed gives the same deals", 0)


def answer(request: DrillRequest, notes: Notes) -> Work[Reply]:
    game, seating = request.seated(notes)
    table, betting = seating.table, Betting(seating.table, Rules())
    now = betting.follow(request.line, "line")
    rules = Rules(future_hands=request.future_hands, played=(now.line,), asked=(now.line,))
    if request.one_spot:
        solution = yield from solve(
            table, replace(rules, narrow=True, focus=betting.to_act(now)), pace=CAREFUL
        )
        spots = [solution.spots[now.line]] if now.line in solution.spots else []
    else:
        warn_of_limits(table, True, notes.warn)
        solution = yield from solve(table, rules, pace=CAREFUL)
        spots = common_spots(solution, now.line)
    if not spots:
        raise InputError("drill_no_spot")
    deals = deal(spots, request.count, request.seed, request.hand)
    return {
        "deals": [_deal(solution, it) for it in deals],
        "view": partial(drill_view, game, solution, deals, seating.rows),
    }


def _deal(solution: Solution, dealt: Deal) -> Reply:
    spot, verdict = dealt.spot, verdict_at(dealt.spot, dealt.hand, solution.table)
    return {
        "line": " ".join(spot.line),
        "position": positions(len(solution.table.stacks))[spot.seat],
        "kind": kind_of(solution.betting, spot.now),
        "cards": dealt.cards,
        "moves": spot.moves,
        "big_blinds": verdict.losses,
        "mistakes": [bool(verdict.clearly_better(move)) for move in spot.moves],
    }


class DrillDeal(Record):
    line: str
    position: str
    kind: str
    cards: str
    moves: list[str] = key("From the fold or check up to the all-in")
    big_blinds: list[float] = key("What each move loses against the best")
    mistakes: list[bool] = key("For each move, whether that is beyond the solver's margin")


class PreflopDrill(Result, table="deals"):
    deals: list[DrillDeal] = key(
        "Each with `line`, `position`, `kind` and `cards`, as in `pushfold.review`"
    )


TOOL = Tool(
    "Spots to practise at a table, with hands near the edge of their ranges",
    DrillRequest,
    answer,
    PreflopDrill,
    example={"stacks": [12000, 12000], "small_blind": 500, "big_blind": 1000, "count": 2},
)
