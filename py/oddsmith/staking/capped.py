"""Several rounds as one step, for a stake with a maximum.

Under the bankroll at which the maximum is reached, a sequence of rounds multiplies the bankroll;
above it, the sequence adds to it. Either way four numbers tell what it does. Only the few paths
that cross that level, or may set a new deepest fall above it, are played round by round.
"""

import numpy as np
from numpy.typing import NDArray

from oddsmith.numerics.rng import Rng
from oddsmith.staking.alias import AliasTable
from oddsmith.staking.walks import Capped, Levels


class Sequences:
    """A table of sequences of rounds. A state's rows are level, lowest, peak and least kept."""

    def __init__(self, walk: Capped, table: AliasTable) -> None:
        self._walk, self._table = walk, table
        moves = np.column_stack([np.zeros(len(table.rows)), walk.share * table.rows])
        below, above = np.cumprod(1 + moves, axis=1), np.cumsum(moves, axis=1)
        falls = [
            1 - below / np.maximum.accumulate(below, axis=1),
            np.maximum.accumulate(above, axis=1) - above,
        ]
        # For each unit that is staked from: the change, its least and its most, and the fall.
        self._summaries = np.vstack(
            [
                np.column_stack(
                    [gains[:, -1], gains.min(axis=1), gains.max(axis=1), fall.max(axis=1)]
                )
                for gains, fall in zip((below - 1, above), falls, strict=True)
            ]
        )

    def advance(self, state: Levels, rng: Rng) -> None:
        level, lowest, peak, kept = state
        limit, picks = self._walk.limit, self._table.pick(rng, len(level))
        held = level > limit
        rows = picks + held * np.int32(len(self._table.rows))
        change, low, high, fall = self._summaries.take(rows, axis=0, mode="wrap").T
        base = np.minimum(level, limit)
        low, high = level + base * low, level + base * high
        # Above the limit, the fall's share is only known to be at most this.
        inner = 1 - fall * (limit / np.maximum(level, limit))
        slow = np.flatnonzero(((low <= limit) & (high > limit)) | (held & (inner < kept)))
        exact = state.take(slow, axis=1)
        np.minimum(kept, np.minimum(inner, low / peak, out=inner), out=kept)
        np.minimum(lowest, low, out=lowest)
        np.maximum(peak, high, out=peak)
        level += base * change
        if len(slow):
            self._play(exact, picks.take(slow))
            state[:, slow] = exact

    def _play(self, state: Levels, picks: NDArray[np.int32]) -> None:
        level, lowest, peak, kept = state
        for steps in self._table.rows.take(picks, axis=0).T:
            self._walk.advance(level, steps)
            np.minimum(lowest, level, out=lowest)
            np.maximum(peak, level, out=peak)
            np.minimum(kept, level / peak, out=kept)
