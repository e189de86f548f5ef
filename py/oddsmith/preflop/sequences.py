"""Decisions in sequence form: which spot each move belongs to, and the player's own move before it.

Arrays have a row for each move or spot, and a column for each hand.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from oddsmith.preflop.sums import Array, Indexes, Sums

FIRST = -1
"""In place of the previous move, at a player's first spot."""


class Side(NamedTuple):
    """Moves that learn together. A player's earlier and later moves are on the same side."""

    moves: slice
    every: int = 1  # so many steps


def generations(before: Indexes) -> Iterator[Indexes]:
    """The moves that follow a first move, then those that follow these, and so on."""
    found = before == FIRST
    while (found := np.append(found, False)[before]).any():
        yield np.flatnonzero(found)


class _Turn(NamedTuple):
    """The moves that are their player's second, or third, and so on."""

    moves: Indexes
    before: Indexes
    spots: Indexes
    by_previous: Sums

    def later(self, values: Array, onward: Array, play: Array) -> Array:
        """What these moves add to each of `by_previous.keys`."""
        made = values.take(self.moves, 0)
        made *= play.take(self.moves, 0)
        if onward.ndim == 1:
            return self.by_previous.of(made, onward.take(self.spots))
        return self.by_previous.of(made * onward.take(self.spots, 0))


class Sequences:
    """Any order will do. It is quickest if long runs of moves belong to consecutive spots."""

    def __init__(self, spot_of: Indexes, previous: Indexes) -> None:
        self.spot_of, self.previous = spot_of, previous
        edges = [*np.flatnonzero(np.diff(spot_of, prepend=FIRST - 1) != 1).tolist(), len(spot_of)]
        self._runs = [
            (slice(start, end), slice(int(spot_of[start]), int(spot_of[end - 1]) + 1))
            for start, end in pairwise(edges)
        ]
        before = previous[spot_of]
        self._turns = [
            _Turn(moves, before[moves], spot_of[moves], Sums(before[moves], np.arange(len(moves))))
            for moves in generations(before)
        ]

    def part(self, moves: slice) -> "Sequences":
        """Those moves on their own. Their spots must lie together too."""
        spot_of = self.spot_of[moves]
        spots = slice(int(spot_of.min()), int(spot_of.max()) + 1)
        previous = np.maximum(self.previous[spots] - moves.start, FIRST)
        return Sequences(spot_of - spots.start, previous)

    def total(self, rows: Array) -> Array:
        """Over each spot's moves."""
        totals = np.zeros((len(self.previous), *rows.shape[1:]))
        for moves, spots in self._runs:
            totals[spots] += rows[moves]
        return totals

    def highest(self, rows: Array) -> Array:
        best = np.full((len(self.previous), *rows.shape[1:]), -np.inf)
        for moves, spots in self._runs:
            np.maximum(best[spots], rows[moves], out=best[spots])
        return best

    def first_highest(self, rows: Array) -> Array:
        """1 for the first of each spot's highest moves, and 0 for the others."""
        best, marks = self.highest(rows), np.empty(rows.shape)
        for moves, spots in self._runs:
            marks[moves] = found = rows[moves] == best[spots]
            best[spots][found] = np.inf
        return marks

    def each(self, spots: Array) -> Array:
        """A spot's row for each of its moves."""
        return spots.take(self.spot_of, 0)

    def normalised(self, rows: Array) -> Array:
        return rows / self.each(self.total(rows))

    def weights(self, play: Array) -> Array:
        """The chance that a hand makes each move and its own moves before. Overwrites `play`."""
        for turn in self._turns:
            play[turn.moves] *= play.take(turn.before, 0)
        return play

    def back_up(self, values: Array, onward: Array, play: Array) -> Array:
        """Add to `values`, in place, those of the player's later spots.

        `onward` is the chance of each spot once its player has made the previous move: one for
        each hand, or one for all.
        """
        for turn in reversed(self._turns):
            values[turn.by_previous.keys] += turn.later(values, onward, play)
        return values

    def best_replies(self, values: Array, onward: Array, choose: Callable[[Array], Array]) -> Array:
        """`back_up`, for a player who goes on as `choose` says, given the values."""
        for turn in reversed(self._turns):
            values[turn.by_previous.keys] += turn.later(values, onward, choose(values))
        return values

    def from_later(self, values: Array, onward: Array, play: Array) -> Array:
        """The part of finished `values` that `back_up` would have added."""
        added = np.zeros_like(values)
        for turn in self._turns:
            added[turn.by_previous.keys] = turn.later(values, onward, play)
        return added
