"""One seat's decisions in a hand that was played, solved only as far as their verdicts need."""

from collections.abc import Iterable
from typing import NamedTuple

from oddsmith.preflop.betting import Betting, Rules
from oddsmith.preflop.equilibrium import solve
from oddsmith.preflop.solution import Solution, Spot
from oddsmith.preflop.solver import Pace
from oddsmith.preflop.table import PokerTable
from oddsmith.work import Work, stage

_GLANCE = Pace((10, 10), goal=0.03)
_CAREFUL = Pace((12, 20, 30, 30), goal=0.003)
_CLEAR = 0.1  # big blinds, by which a glance must find the played move best


class Decision(NamedTuple):
    spot: Spot
    played: int  # which of its moves
    solution: Solution


def decisions(
    table: PokerTable, moves: Iterable[str], seat: int, hand: int, raises: bool = True
) -> Work[list[Decision]]:
    """Each turn of the seat among the moves. Trust only the values of its own `hand`."""
    betting = Betting(table, Rules(raises))
    whole = betting.follow(moves, "line").line
    turns = [n for n in range(len(whole)) if betting.follow(whole[:n], "line").waiting[0] == seat]
    if not turns:
        return []
    line, asked = whole[: turns[-1] + 1], tuple(whole[:turn] for turn in turns)
    for places, pace, start, end in ((2, _GLANCE, 0, 0.2), (3, _CAREFUL, 0.2, 1)):
        rules = Rules(raises, places=places, played=(line,), asked=asked, focus=seat)
        solution = yield from stage(solve(table, rules, pace=pace), start, end)
        spots = [solution.spots[before] for before in asked]
        found = [Decision(it, it.moves.index(line[len(it.line)]), solution) for it in spots]
        if all(_is_clearly_best(decision, hand) for decision in found):
            break
    return found


def _is_clearly_best(decision: Decision, hand: int) -> bool:
    spot, played, solution = decision
    clear = _CLEAR * solution.table.big_blind_worth
    return int((spot.value[:, hand] > spot.value[played, hand] - clear).sum()) == 1
