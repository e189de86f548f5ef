"""What each of hero's moves was worth, solved only as far as its verdict needs."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from oddsmith.poker.cards import hand_of
from oddsmith.poker.matchups import MASS, Array
from oddsmith.preflop.betting import Line, Rules, State
from oddsmith.preflop.equilibrium import solve
from oddsmith.preflop.locks import Locked
from oddsmith.preflop.sketch import STRENGTH
from oddsmith.preflop.solution import Solution, Spot
from oddsmith.preflop.solver import Pace
from oddsmith.preflop.table import PokerTable
from oddsmith.review.turns import PlayedHand, Turn
from oddsmith.work import Work, stage, uncounted

BETTER_HANDS: Array = (STRENGTH[None] > STRENGTH[:, None]) @ MASS / MASS.sum()
"""For each hand, the share of all hands that do better against any two cards."""

CAREFUL = Pace((12, 20, 30, 30), goal=0.003)
_GLANCE = Pace((10, 10), goal=0.03)
_CLEAR = 0.1  # big blinds, by which a glance must find the played move best
_BLUNDER, _SLIP = 1, 0.3  # big blinds, by which a glance, or more, must find it wrong
_SETTLED = 0.03  # big blinds, and as a share of a move's lead: its change over a round
_RARE, _RARE_ALL_IN = 0.03, 0.01  # of a player's hands
# The shares of the best hands between which people are taken to make a move that theory does not.
_LIMPS, _CALLS = (0.05, 0.4), (0.03, 0.25)
_OPENS = 0.9  # shared among the players still in
_RERAISES = (0.07, 0.03)  # the first, and any later one


class Verdict(NamedTuple):
    """Of one turn, with hero's cards. It is kept as JSON."""

    moves: list[str]
    losses: list[float]  # against the best of them, in big blinds
    margins: list[float]  # two that differ by less than the larger are too close to tell
    big_blind_worth: float
    range_decides: bool = False  # against an opponent's move that has no range in theory

    @classmethod
    def read(cls, kept: Any) -> "Verdict":
        """Raises `TypeError` or `ValueError` if it is damaged."""
        moves, losses, margins, worth, range_decides = kept
        if not len(moves) == len(losses) == len(margins):
            raise ValueError(kept)
        figures = list(map(float, losses)), list(map(float, margins)), float(worth)
        return cls(list(moves), *figures, bool(range_decides))

    def best(self, played: str) -> int:
        """The best of the moves that are clearly better, if any is."""
        moves = self.clearly_better(played) or range(len(self.moves))
        return min(moves, key=self.losses.__getitem__)

    def clearly_better(self, played: str) -> list[int]:
        loss, margin = (it[self.moves.index(played)] for it in (self.losses, self.margins))
        pairs = enumerate(zip(self.losses, self.margins, strict=True))
        return [move for move, (other, doubt) in pairs if loss - other >= max(margin, doubt)]

    def lead(self, played: str) -> float:
        """By how much the played move beats all others. Below zero if it does not."""
        losses = dict(zip(self.moves, self.losses, strict=True))
        own = losses.pop(played)
        return min(losses.values(), default=own + _CLEAR) - own


def verdicts(table: PokerTable, played: PlayedHand, rough: bool = False) -> Work[list[Verdict]]:
    """One for each turn. `rough` ones only have to say whether each move is right."""
    turns, hand = played.turns, hand_of(played.hand.cards or "")
    line: Line = (*turns[-1].now.line, turns[-1].move)
    asked, raises = tuple(turn.now.line for turn in turns), played.betting.rules.raises
    # A glance lets two players into a pot, so it cannot judge a move into a fuller one.
    crowded = any(it.move != "f" and len({*it.now.entered, played.seat}) > 2 for it in turns)
    leads: list[float] = []

    def judged(solution: Solution) -> list[Verdict]:
        return [verdict_at(solution.spots[before], hand, table) for before in asked]

    def plain(solution: Solution, wrong_by: float) -> list[bool]:
        """For each turn. The margin of a move that sees a flop covers a rough solution's error."""
        return [
            (lead := it.lead(turn.move)) >= _CLEAR * (not _sees_flop(solution, turn))
            or (rough and lead < -wrong_by)
            for it, turn in zip(judged(solution), turns, strict=True)
        ]

    def is_settled(solution: Solution) -> bool:
        before = leads.copy() or np.inf
        leads[:] = [it.lead(turn.move) for it, turn in zip(judged(solution), turns, strict=True)]
        still = np.isclose(before, leads, rtol=_SETTLED, atol=_SETTLED)
        return bool((still | plain(solution, _SLIP)).all())

    rules = Rules(raises, played=(line,), asked=asked, narrow=True, focus=played.seat)
    if not crowded:
        solution = yield from stage(solve(table, replace(rules, places=2), pace=_GLANCE), 0, 0.2)
        if all(plain(solution, _BLUNDER)):
            return judged(solution)
    # A small leak does not yet fix the value of one hand, so only that ends the solving.
    solving = solve(table, rules, pace=CAREFUL._replace(goal=0), enough=is_settled)
    solution = yield from stage(solving, 0.2, 1)
    found = judged(solution)
    wrong = [n for n, turn in enumerate(turns) if found[n].clearly_better(turn.move)]
    if (
        raises
        and wrong
        and not rough
        and (habits := _habits(solution, asked[wrong[-1]], played.seat))
    ):
        other = yield from uncounted(solve(table, rules, habits, pace=_GLANCE), 1)
        for n in wrong:
            # A glance's own margins are far wider.
            second = judged(other)[n]._replace(margins=found[n].margins)
            found[n] = _milder(found[n], second, turns[n].move)
    return found


def _sees_flop(solution: Solution, turn: Turn) -> bool:
    spot = solution.spots[turn.now.line]
    return spot.on_flop[spot.moves.index(turn.move)]


def verdict_at(spot: Spot, hand: int, table: PokerTable) -> Verdict:
    worth, values = table.big_blind_worth, spot.value[:, hand]
    losses = ((values.max() - values) / worth).round(4).tolist()
    return Verdict(spot.moves, losses, [round(it / worth, 4) for it in spot.margin], worth)


def _habits(solution: Solution, line: Line, hero: int) -> Locked:
    """Ranges for the opponents' moves that the equilibrium makes with next to no hand."""
    locked: Locked = {}
    for turn, move in enumerate(line):
        if not (spot := solution.spots.get(line[:turn])) or spot.seat == hero:
            continue
        kind, held = solution.betting.kind(spot.now, move), spot.held * MASS
        least = _RARE_ALL_IN if kind == "all_in" else _RARE
        is_rare = spot.play[spot.moves.index(move)] @ held <= least * held.sum()
        # Before the blinds, theory limps only with a few traps.
        if kind not in ("fold", "check") and (
            is_rare or (kind == "limp" and not spot.now.bets[spot.seat])
        ):
            low, high = _usual_range(kind, spot.now)
            locked[spot.line, move] = np.where(
                (low <= BETTER_HANDS) & (high > BETTER_HANDS), 1.0, 0
            ).tolist()
    return locked


def _usual_range(kind: str, now: State) -> tuple[float, float]:
    if kind in ("limp", "call"):
        return _LIMPS if kind == "limp" else _CALLS
    raises = sum(move[0] == "r" for move in now.line)
    return 0, _RERAISES[raises > 1] if raises else _OPENS / len(now.live)


def _milder(first: Verdict, second: Verdict, move: str) -> Verdict:
    """A mistake must be one against both ranges, and the same move must mend it."""
    if not set(first.clearly_better(move)) & set(second.clearly_better(move)):
        return first._replace(range_decides=True)
    return max(first, second, key=lambda it: it.lead(move))
