"""`preflop.line`: a hand's action, told by player, as the line that `preflop.solve` takes."""

from functools import partial

from oddsmith.api.notes import Notes
from oddsmith.api.preflop._game import GameFields
from oddsmith.api.readers import choice, number, records, whole
from oddsmith.api.request import Request, optional, required
from oddsmith.api.result import Record, Result, key
from oddsmith.api.tools import Reply, Tool
from oddsmith.api.tournament import PLAYER
from oddsmith.errors import InputError
from oddsmith.preflop.action import Step, lock_line, walk
from oddsmith.preflop.betting import Betting
from oddsmith.views.preflop import walk_view

_MOST_MOVES = 60


class StepFields(Request):
    player: str = required(PLAYER, "Who acts; the others before have folded")
    move: str = required(choice("fold", "call", "raise", "all_in"), "`call` also checks or limps")
    to: float | None = optional(number(above=0), "A raise in big blinds, if not the usual size")


_ACTION = records(StepFields, fewest=0, most=_MOST_MOVES)


class LockedAction(Request):
    action: list[StepFields] = required(_ACTION, "Up to the move to lock")


class LineRequest(GameFields):
    action: list[StepFields] = optional(_ACTION, "The hand's moves, in order", [])
    hero: str | None = optional(PLAYER, "Stop at this player's next turn, or else their last")
    step: int | None = optional(whole(at_least=0), "Stop after so many entries of `action` instead")
    locks: list[LockedAction] = optional(
        records(LockedAction, fewest=0, most=200), "Further actions, to spell for `locked`", []
    )


def answer(request: LineRequest, notes: Notes) -> Reply:
    _, seating = request.seated(notes)
    betting = Betting(seating.table, request.rules())

    def seat(player: str, field: str) -> int:
        return seating.seat(request.row(player, field), field)

    def steps(action: list[StepFields], field: str) -> list[Step]:
        return [Step(seat(it.player, field), it.move, it.to) for it in action]

    locks = []
    for row, lock in enumerate(request.locks, 1):
        try:
            locks.append(lock_line(betting, steps(lock.action, "locks")))
        except InputError as error:
            error.field, error.row = "locks", row
            raise
    hero = None if request.hero is None else seat(request.hero, "hero")
    line, made = walk(betting, steps(request.action, "action"), hero, request.step)
    acting = betting.to_act(betting.follow(line[:made], "action"))
    return {
        "line": " ".join(line[:made]),
        "player": None if acting is None else seating.rows[acting] + 1,
        "locks": [{"line": " ".join(it[:-1]), "move": it[-1]} for it in locks],
        "view": partial(walk_view, betting, seating.rows, line, made, hero, locks),
    }


class LockedMove(Record):
    line: str
    move: str


class PreflopLine(Result):
    line: str = key("The moves so far, in chips")
    player: int | None = key("Who is to act: a row of `stacks` from 1; null if the betting is over")
    locks: list[LockedMove] = key("`line` and `move` for each of `locks`")


TOOL = Tool(
    "A hand's action, told by player, as a line for `preflop.solve`",
    LineRequest,
    answer,
    PreflopLine,
    example={
        "stacks": [20000, 15000, 9000],
        "small_blind": 500,
        "big_blind": 1000,
        "action": [{"player": 1, "move": "raise", "to": 2.2}],
        "hero": 3,
    },
)
