"""`preflop.solve`: the equilibrium of a whole table, with limps, raises and all-ins."""

import re
from functools import partial

from oddsmith.api.notes import Notes
from oddsmith.api.preflop._game import GameFields
from oddsmith.api.pushfold._table import LOCKED_HELP
from oddsmith.api.ranges import hand_range
from oddsmith.api.readers import check_count, records
from oddsmith.api.request import Reader, Request, optional, required
from oddsmith.api.result import Record, Result, key
from oddsmith.api.tools import Reply, Tool
from oddsmith.errors import InputError
from oddsmith.poker.ranges import Range
from oddsmith.preflop.action import holding
from oddsmith.preflop.betting import Betting, Line
from oddsmith.preflop.equilibrium import solve, warn_of_shortfalls
from oddsmith.preflop.locks import Lock, checked_locks
from oddsmith.preflop.seating import warn_of_limits
from oddsmith.preflop.solution import Solution, Spot
from oddsmith.reading.numbers import quote
from oddsmith.views.preflop import preflop_view
from oddsmith.work import Work

_MOST_MOVES = 60
_COMMON = 0.01  # of all hands


def _read_line(raw: object, field: str, notes: Notes) -> Line:
    if not isinstance(raw, str):
        raise InputError("not_text")
    moves = raw.lower().split()
    check_count(len(moves), 0, _MOST_MOVES)
    for move in moves:
        if not re.fullmatch(r"f|c|r[0-9]{1,15}(\.[0-9]{1,15})?", move):
            raise InputError("not_a_move", text=quote(move))
    return tuple(moves)


def _read_move(raw: object, field: str, notes: Notes) -> str:
    if len(moves := _read_line(raw, field, notes)) != 1:
        raise InputError("not_a_move", text=quote(raw))
    return moves[0]


_LINE = Reader("moves: f f r2000 c", _read_line, accepts="str")


class MoveLockFields(Request):
    line: Line = optional(_LINE, "The moves before the spot", ())
    move: str = required(
        Reader("a move: f, c or r2000", _read_move, accepts="str"), "The move to lock"
    )
    range: Range = required(hand_range(may_be_empty=True), "The hands that make it, and no others")


class PreflopRequest(GameFields):
    line: Line = optional(_LINE, "The moves so far: `f`, `c`, or `r` and the bet without ante", ())
    played: Line = optional(_LINE, "A further line for the tree to hold, at its own sizes", ())
    locked: list[MoveLockFields] = optional(
        records(MoveLockFields, fewest=0, most=200), LOCKED_HELP, []
    )


def answer(request: PreflopRequest, notes: Notes) -> Work[Reply]:
    game, seating = request.seated(notes)
    table, names = seating.table, request.stacks.given_names
    betting = Betting(table, request.rules())
    warn_of_limits(table, betting.rules.raises, notes.warn)
    line = betting.follow(request.line, "line").line
    played = betting.follow(request.played, "played").line
    locked = checked_locks(betting, [Lock(it.line, it.move, it.range) for it in request.locked])
    rules = holding(betting, [played, *((*before, move) for before, move in locked)], line).rules

    def reply(solution: Solution, spots: list[Spot]) -> Reply:
        return {
            "spots": [_spot(solution, spot, seating.rows[spot.seat] + 1) for spot in spots],
            "equity": seating.by_row(solution.equity, len(game.listed)),
            "exploitability": solution.exploitability,
            "view": partial(preflop_view, game, names, seating, len(locked), solution, spots),
        }

    def rough(solution: Solution) -> Reply:
        early = reply(
            solution,
            [it for it in solution.along(line) if _is_near(it, max(played, line, key=len))],
        )
        return early | {"view": early["view"]()}

    solution = yield from solve(table, rules, locked, show=rough)
    warn_of_shortfalls(solution, notes.warn)
    return reply(solution, solution.along(line))


def _is_near(spot: Spot, line: Line) -> bool:
    """Whether a rough solution shows the spot: it is common, or one bet away from the line."""
    away = [move for n, move in enumerate(spot.line, 1) if spot.line[:n] != line[:n]]
    return spot.reach >= _COMMON or len(away) - away.count("f") <= 1


def _spot(solution: Solution, spot: Spot, player: int) -> dict[str, object]:
    return {
        "player": player,
        "line": " ".join(spot.line),
        "moves": spot.moves,
        "play": spot.play.tolist(),
        "value": solution.rounded(spot.value, 3).tolist(),
        "margin": spot.margin,
        "on_flop": spot.on_flop,
    }


class PreflopSpot(Record):
    player: int = key("Who decides: a row of `stacks` from 1")
    line: str = key("The moves before")
    moves: list[str] = key("From the fold or check up to the all-in")
    play: list[list[float]] = key(
        "For each move, each hand's chance: `AA AKs … A2s`, `AKo KK …`, to `22`"
    )
    value: list[list[float]] = key("For each move, each hand's value, in the unit of `equity`")
    margin: list[float] = key(
        "For each move. Two values closer than their larger margin are a toss-up"
    )
    on_flop: list[bool] = key("For each move, whether its value rests on the estimate of flop play")


class PreflopSolve(Result, table="spots"):
    spots: list[PreflopSpot] = key(
        "The decisions on `line` and after it. A player who has none checks or folds"
    )
    equity: list[float | None] = key(
        "Each player's worth after the hand, with bounties; null for one not dealt in"
    )
    exploitability: float = key(
        "The most that a player gains by leaving unlocked ranges, in big blinds"
    )


TOOL = Tool(
    "Nash ranges for a table, with limps, raises, re-raises and all-ins",
    PreflopRequest,
    answer,
    PreflopSolve,
    example={"stacks": [20000, 20000], "small_blind": 500, "big_blind": 1000, "line": "r2000"},
)
