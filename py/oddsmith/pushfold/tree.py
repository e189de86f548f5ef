"""Every decision of the hand (a spot), and every way that the betting can go (a line)."""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from oddsmith.pushfold.table import PokerTable

Indexes: TypeAlias = NDArray[np.intp]
Key: TypeAlias = tuple[int, tuple[int, ...]]
"""A spot: the seat to act, and the seats before it that are all-in."""

MOST_ALL_IN = 3


class _Line(NamedTuple):
    moves: tuple[int | None, ...]
    all_in: tuple[int, ...]


class LineGroup(NamedTuple):
    """The lines that end with the same number of hands shown."""

    lines: Indexes
    seats: Indexes  # [line][hand]
    moves: Indexes  # the move by which each came in


class Tree:
    """Spot s has the moves 2s, to fold, and 2s + 1, to go all-in. Spots are in order of seat.

    The last move, `no_move`, is that of a seat without a choice, whose cards may be anything.
    """

    def __init__(self, table: PokerTable) -> None:
        self.forced = set(table.forced)
        self.spots: list[Key] = []
        lines, previous, self.by_seat = [_Line((), ())], [], []
        for seat in range(len(table.stacks)):
            first, grown = len(self.spots), []
            for moves, all_in in lines:
                stays = _without_choice(table, seat, all_in)
                if stays is None:
                    fold = 2 * len(self.spots)
                    self.spots.append((seat, all_in))
                    previous.append(_last(moves))
                    grown.append(_Line((*moves, fold), all_in))
                    grown.append(_Line((*moves, fold + 1), (*all_in, seat)))
                else:
                    grown.append(_Line((*moves, None), (*all_in, seat) if stays else all_in))
            self.by_seat.append(slice(first, len(self.spots)))
            lines = grown
        self.no_move = 2 * len(self.spots)
        self.previous = self._numbered(previous)  # [spot]: the last move before it
        self.last = self._numbered([_last(line.moves) for line in lines])  # [line]
        self.moves = np.array([self._numbered(list(line.moves)) for line in lines])  # [line][seat]
        self.all_in = np.zeros(self.moves.shape, bool)
        self.extras = np.zeros(self.moves.shape, bool)  # all-in beyond the three who are priced
        for index, line in enumerate(lines):
            self.all_in[index, list(line.all_in)] = True
            spare = max(len(line.all_in) - MOST_ALL_IN, 0)
            self.extras[index, sorted(table.forced, key=table.stacks.__getitem__)[:spare]] = True
        self.walks, self.twos, self.threes = map(self._showdowns, (1, 2, 3))

    def _numbered(self, moves: list[int | None]) -> Indexes:
        return np.array([self.no_move if move is None else move for move in moves], np.intp)

    def _showdowns(self, hands: int) -> LineGroup:
        shown = self.all_in & ~self.extras
        lines = np.flatnonzero(shown.sum(axis=1) == hands)
        seats = np.nonzero(shown[lines])[1].reshape(-1, hands)
        return LineGroup(lines, seats, self.moves[lines[:, None], seats])


def _without_choice(table: PokerTable, seat: int, all_in: tuple[int, ...]) -> bool | None:
    """Whether a seat that has no decision stays in the hand. None if it has one."""
    if seat in table.forced:
        return True
    chose = sum(other not in table.forced for other in all_in)
    if seat == len(table.stacks) - 1 and not chose:
        return True
    # Two may always choose to go in, or a push could never be called.
    return False if chose == max(MOST_ALL_IN - len(table.forced), 2) else None


def _last(moves: tuple[int | None, ...]) -> int | None:
    return next((move for move in reversed(moves) if move is not None), None)
