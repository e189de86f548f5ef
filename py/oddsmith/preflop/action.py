"""A hand's action as players tell it, and the line that it comes to at one table.

A line's raises are in chips, so it fits only the stacks and blinds that it was written for. An
action names who did what, and still holds when those change.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial, reduce
from typing import NamedTuple

from oddsmith.errors import InputError
from oddsmith.icm.played_spot import COMMITTING_CALL, NEARLY_ALL
from oddsmith.preflop.betting import Betting, Line, State, raise_to


class Step(NamedTuple):
    seat: int
    move: str  # `fold`, `call` (also a check or a limp), `raise` or `all_in`
    to: float | None = None  # a raise's size in big blinds, if it is not the usual one


def walk(
    betting: Betting, steps: Sequence[Step], hero: int | None, stop: int | None
) -> tuple[Line, int]:
    """The line, and how many of its moves come before the spot that is wanted.

    That spot follows `stop` steps; or else it is hero's next turn, or hero's last. Steps that
    cannot be made are dropped if they come too late to matter.
    """
    reached = [betting.start()]
    for step in steps:
        if betting.to_act(now := reached[-1]) is None:
            break
        try:
            reached.append(_make(betting, now, step))
        except InputError as error:
            too_late = stop is not None and len(reached) > stop
            if not too_late and (stop is not None or hero is None or _may_act(betting, now, hero)):
                error.field = "action"
                raise
            break
    line = reached[-1].line
    if stop is not None or hero is None:
        return line, len(reached[: None if stop is None else stop + 1][-1].line)
    if turn := _turn_of(betting, reached[-1], hero):
        return turn.line, len(turn.line)
    return line, max(turns(betting, line, hero), default=len(line))


def lock_line(betting: Betting, steps: Sequence[Step]) -> Line:
    if not steps:
        raise InputError("required")
    return reduce(partial(_make, betting), steps, betting.start()).line


def turns(betting: Betting, line: Line, seat: int | None) -> list[int]:
    """Which of the line's moves are the seat's."""
    return [n for n, now in enumerate(states(betting, line)[:-1]) if now.waiting[0] == seat]


def states(betting: Betting, line: Line) -> list[State]:
    """Before each move of the line, and after the last."""
    found = [betting.start()]
    for move in line:
        found.append(betting.after(found[-1], move))
    return found


def step_of(betting: Betting, now: State, move: str) -> Step:
    """The step that comes to this move."""
    seat, chips = now.waiting[0], betting.chips(now, move)
    if move == "f":
        return Step(seat, "fold")
    if move == "c":
        for_all = chips > now.bets[seat] and chips >= betting.effective(now)
        return Step(seat, "all_in" if for_all else "call")
    if chips == betting.table.most[seat]:
        return Step(seat, "all_in")
    usual = move == raise_to(betting.raise_size(now))
    return Step(seat, "raise", None if usual else chips / betting.table.big_blind)


def beyond_tree(betting: Betting, line: Line) -> Line:
    """The line as far as its last move that the tree would lack."""
    needed: Line = ()
    for turn, move in enumerate(line):
        given = holding(betting, [needed])
        if move not in given.moves(states(given, line[:turn])[-1]):
            needed = line[: turn + 1]
    return needed


def holding(betting: Betting, played: Sequence[Line], asked: Line = ()) -> Betting:
    """The betting whose tree also holds these lines, and every move at the spot asked about."""
    rules = replace(betting.rules, played=(*betting.rules.played, *played, asked), asked=(asked,))
    return Betting(betting.table, rules)


def _turn_of(betting: Betting, now: State, seat: int) -> State | None:
    """The seat's next turn, if it has one when those before it fold."""
    while (acting := betting.to_act(now)) not in (None, seat):
        now = betting.after(now, "f" if _owes(betting, now) else "c")
    return None if acting is None else now


def _make(betting: Betting, now: State, step: Step) -> State:
    turn = _turn_of(betting, now, step.seat)
    if turn is None:
        raise InputError("out_of_turn")
    return betting.after(turn, _move(betting, turn, step))


def _may_act(betting: Betting, now: State, seat: int) -> bool:
    return seat in now.live and now.bets[seat] < betting.table.most[seat]


def _bet(betting: Betting, now: State) -> float:
    return max(betting.table.big_blind, *now.bets)


def _owes(betting: Betting, now: State) -> bool:
    return not betting.rules.raises or now.bets[now.waiting[0]] < _bet(betting, now)


def _move(betting: Betting, now: State, step: Step) -> str:
    if step.move == "fold":
        return "f"
    bet, effective = _bet(betting, now), betting.effective(now)
    most = betting.table.most[step.seat]
    size = betting.raise_size(now) if step.to is None else step.to * betting.table.big_blind
    if not betting.rules.raises:
        committing = COMMITTING_CALL if now.entered else 1
        if (step.move == "call" and bet < committing * effective) or (
            step.to is not None and size < NEARLY_ALL * effective
        ):
            raise InputError("needs_raises")
        return betting.spelled(now, "c", "action")
    if step.move == "call" or effective <= bet:
        return "c"
    return betting.spelled(
        now, raise_to(most if step.move == "all_in" else min(size, most)), "action"
    )
