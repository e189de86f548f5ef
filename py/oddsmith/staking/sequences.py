"""Several rounds as one step, for a flat stake or one with a maximum.

Above a limit, a sequence of rounds adds to the bankroll. Below it, the sequence multiplies the
bankroll, or does nothing where a flat stake is no longer covered. Either way four numbers tell what
it does. Only the few paths that cross the limit, or may set a new deepest fall above it, are
played round by round.
"""

import numpy as np
from numpy.typing import NDArray

from oddsmith.staking.alias import AliasTable
from oddsmith.staking.walks import Capped, Flat, Levels


class Sequences:
    """A table of sequences of rounds. A state's rows are level, lowest, peak and least kept."""

    def __init__(self, walk: Capped | Flat, table: AliasTable) -> None:
        self._walk = walk
        self._moves = walk.share * table.rows  # by sequence and round
        moves = np.vstack([np.zeros(len(table.rows)), self._moves.T])
        above = np.cumsum(moves, axis=0)
        below = np.ones_like(moves) if walk.plan.flat else np.cumprod(1 + moves, axis=0)
        falls = [1 - below / np.maximum.accumulate(below), np.maximum.accumulate(above) - above]
        # Two rows a sequence, for below the limit and above. For each unit of the stake's base:
        # the change, its least and its most. Then the deepest fall, times the full base.
        columns = [
            column
            for gains, fall in zip((below - 1, above), falls, strict=True)
            for column in (gains[-1], gains.min(0), gains.max(0), walk.full_base * fall.max(0))
        ]
        self._summaries = np.column_stack(columns).reshape(-1, 4)

    def advance(self, state: Levels, picks: NDArray[np.int32]) -> None:
        level, lowest, peak, kept = state
        limit = self._walk.limit
        rows = picks + picks + (level > limit)
        change, low, high, fall = self._summaries.take(rows, axis=0, mode="wrap").T
        base = self._walk.base(level)
        low, high = base * low, base * high
        low += level
        high += level
        # Above the limit, the fall's share is only known to be at most this.
        inner = level - base + self._walk.full_base
        np.subtract(1, np.divide(fall, inner, out=inner), out=inner)
        slow = np.flatnonzero((high > limit) & ((low <= limit) | (inner < kept)))
        before = state.take(slow, axis=1)
        np.minimum(kept, inner, out=kept)
        np.minimum(kept, np.divide(low, peak, out=inner), out=kept)
        np.minimum(lowest, low, out=lowest)
        np.maximum(peak, high, out=peak)
        base *= change
        level += base
        if len(slow):
            for row, values in zip(state, self._played(before, picks.take(slow)), strict=True):
                row[slow] = values

    def _played(self, state: Levels, picks: NDArray[np.int32]) -> tuple[Levels, ...]:
        """The state after each path's sequence, round by round."""
        level, lowest, peak, kept = state
        levels = self._moves.take(picks, axis=0, mode="wrap").T.copy()
        peaks = np.empty_like(levels)
        for after, top in zip(levels, peaks, strict=True):
            after *= self._walk.base(level)
            level = np.add(after, level, out=after)
            peak = np.maximum(peak, level, out=top)
        return (
            level,
            np.minimum(lowest, levels.min(axis=0)),
            peak,
            np.minimum(kept, (levels / peaks).min(axis=0)),
        )
