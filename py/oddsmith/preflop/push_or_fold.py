"""The smallest tree, in its own terms: a spot is a seat and those before it who are all-in."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from oddsmith.preflop.betting import Betting, Line, Rules
from oddsmith.preflop.locks import Locked
from oddsmith.preflop.solution import Solution, Spot
from oddsmith.preflop.table import PokerTable

Key: TypeAlias = tuple[int, tuple[int, ...]]

PUSH_OR_FOLD = Rules(raises=False)


def key_of(spot: Spot) -> Key:
    """Those all-in from a blind or an ante count too."""
    return spot.seat, tuple(seat for seat in spot.now.live if seat < spot.seat)


def by_key(solution: Solution) -> dict[Key, Spot]:
    """By the number all-in, then by who they are, then by seat."""
    spots = {key_of(spot): spot for spot in solution.spots.values()}
    return {key: spots[key] for key in sorted(spots, key=lambda it: (len(it[1]), it[1], it[0]))}


def find(table: PokerTable, key: Key) -> tuple[Line, str] | None:
    """The spot's line and its move that goes all-in. None if the seat has no decision there."""
    betting, (seat, after) = Betting(table, PUSH_OR_FOLD), key
    now = betting.start()
    while (turn := betting.to_act(now)) is not None and turn <= seat:
        moves = betting.moves(now)
        if turn == seat:
            return (now.line, moves[1]) if len(moves) > 1 else None
        if turn in after and moves == ["f"]:
            return None
        now = betting.after(now, moves[-1 if turn in after else 0])
    return None


def as_locks(table: PokerTable, locked: Mapping[Key, Sequence[float]]) -> Locked:
    """Leaves out those that the table has no spot for."""
    return {move: weights for key, weights in locked.items() if (move := find(table, key))}
