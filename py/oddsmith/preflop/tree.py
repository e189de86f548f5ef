"""Every decision of a hand (a spot), and every way that its betting can end, as arrays."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from oddsmith.errors import InputError
from oddsmith.preflop.betting import Betting, Line, Rules, State
from oddsmith.preflop.sequences import FIRST, Sequences, Side, generations
from oddsmith.preflop.sums import Array, Indexes
from oddsmith.preflop.table import PokerTable
from oddsmith.work import Work

MOST_SPOTS = 2400
"""At one table. More would not fit the page's memory."""

# The first, the second and later players to enter the pot learn in turn: players who answer each
# other swing widely if they learn at once. Overcalls are many, and barely pull on other ranges.
_LATER, _OVERCALLS = 2, 3
_MANY = 30  # overcalls, from which they are a side of their own
_OVERCALLS_EVERY = 3  # steps


class _Node(NamedTuple):
    now: State
    came: int  # the move that led to it
    last: tuple[int, ...]  # each seat's last move
    entrants: int  # with those who have folded since


class Tree:
    """It may hold several tables, to be solved together. Its nodes are the spots, then the endings.

    A move of `FIRST` stands for none. Arrays over moves may add a last row for it.
    """

    def __init__(self, tables: Sequence[PokerTable], rules: Rules) -> None:
        self.tables, self.rules = tables, rules
        self.seats = max(len(table.stacks) for table in tables)
        self.spots: list[State] = []
        self.moves: list[list[str]] = []  # [spot]
        self.endings: list[State] = []
        # For each node: its table, the move that led to it, and each seat's last move.
        self._spot_links: list[tuple[int, ...]] = []
        self._ending_links: list[tuple[int, ...]] = []
        self._sides: list[int] = []  # [move]

    def grow(self) -> Work["Tree"]:
        for number, table in enumerate(self.tables):
            betting, first = Betting(table, self.rules), len(self.spots)
            open_nodes = [_Node(betting.start(), FIRST, (FIRST,) * self.seats, 0)]
            while open_nodes:
                open_nodes += self._add(betting, number, open_nodes.pop())
                if len(self.spots) - first > MOST_SPOTS:
                    raise InputError("tree_too_large", limit=MOST_SPOTS)
                if not (len(self.spots) + len(self.endings)) % 400:
                    yield number / len(self.tables)
        self._arrange()
        return self

    def _add(self, betting: Betting, table: int, node: _Node) -> list[_Node]:
        now, came, last, entrants = node
        while (seat := betting.to_act(now)) is not None and len(moves := betting.moves(now)) == 1:
            now = betting.after(now, moves[0])
        if seat is None:
            self.endings.append(now)
            self._ending_links.append((table, came, *last))
            return []
        self.spots.append(now)
        self.moves.append(moves)
        self._spot_links.append((table, came, *last))
        if last[seat] != FIRST:
            side = self._sides[last[seat]]
        else:
            side = _OVERCALLS if betting.is_overcall(now, moves) else min(entrants, _LATER)
        first = len(self._sides)
        self._sides += [side] * len(moves)
        return [
            _Node(
                betting.after(now, move),
                number,
                (*last[:seat], number, *last[seat + 1 :]),
                entrants + (move != "f" and last[seat] == FIRST),
            )
            for number, move in enumerate(moves, first)
        ]

    def _arrange(self) -> None:
        """Number spots and moves in the order that `Sequences` is quickest with."""
        counts = np.array([len(moves) for moves in self.moves], np.intp)
        sides = np.array(self._sides, np.intp)[counts.cumsum() - counts]
        if (sides == _OVERCALLS).sum() < _MANY:
            sides = np.minimum(sides, _LATER)
        order = np.lexsort((-counts, sides))
        spot_of = np.argsort(order).repeat(counts)
        rank = np.arange(len(self._sides)) - (counts.cumsum() - counts).repeat(counts)
        by_row = np.lexsort((spot_of, rank, sides.repeat(counts)))
        row = np.append(np.argsort(by_row), FIRST)
        self.spots = [self.spots[spot] for spot in order]
        self.moves = [self.moves[spot] for spot in order]
        links = np.array([*(self._spot_links[s] for s in order), *self._ending_links], np.intp)
        self.table_of: Indexes = links[:, 0]  # [node]
        self.came: Indexes = row[links[:, 1]]  # [node]: the move that led to it
        self.last: Indexes = row[links[:, 2:]]  # [node][seat]
        self.seat_of = np.array([now.waiting[0] for now in self.spots], np.intp)
        previous = self.last[np.arange(len(self.spots)), self.seat_of]
        self.sequences = Sequences(spot_of[by_row], previous)
        self.rows: list[Indexes] = [  # [spot]: its moves
            row[end - count : end]
            for end, count in zip(counts.cumsum()[order], counts[order], strict=True)
        ]
        self.folds = np.zeros(len(self._sides), bool)  # [move]
        self.folds[
            [rows[0] for rows, it in zip(self.rows, self.moves, strict=True) if "f" in it]
        ] = True
        sizes = [int(counts[sides == side].sum()) for side in range(_OVERCALLS + 1)]
        self.sides = [
            Side(slice(end - size, end), _OVERCALLS_EVERY if side == _OVERCALLS else 1)
            for side, (size, end) in enumerate(zip(sizes, accumulate(sizes), strict=True))
            if size
        ]
        before = self.came[self.sequences.spot_of]
        self._steps = [(moves, before[moves]) for moves in generations(before)]

    @cached_property
    def index(self) -> dict[Line, int]:
        """Each spot's number, in a tree of one table."""
        return {now.line: spot for spot, now in enumerate(self.spots)}

    def row(self, line: Line, move: str) -> int:
        spot = self.index[line]
        return int(self.rows[spot][self.moves[spot].index(move)])

    @cached_property
    def asked_about(self) -> Indexes:
        """The moves that lead to a spot that is asked about, and those that it offers."""
        rows = []
        for line in self.rules.asked:
            rows += [self.row(line[:turn], move) for turn, move in enumerate(line)]
            rows += self.rows[self.index[line]].tolist() if line in self.index else []
        return np.array(rows, np.intp)

    def along_lines(self, factors: Array) -> Array:
        """For each move, the product of its factor and those of the moves before it, in place."""
        for moves, before in self._steps:
            factors[moves] *= factors.take(before, 0)
        return factors

    def by_hands(self) -> Iterator[tuple[Indexes, Indexes, Array]]:
        """For each number of hands that stay in: those endings' nodes, live seats and bets."""
        counts = np.array([len(now.live) for now in self.endings])
        for hands in np.unique(counts):
            endings = np.flatnonzero(counts == hands)
            states = [self.endings[ending] for ending in endings]
            seats = np.array([now.live for now in states], np.intp)
            yield len(self.spots) + endings, seats, self.by_seat([now.bets for now in states])

    def by_seat(self, rows: Sequence[Sequence[float]]) -> Array:
        """With zeros for the seats that a smaller table lacks."""
        return np.array([[*row, *[0] * (self.seats - len(row))] for row in rows], np.float64)
