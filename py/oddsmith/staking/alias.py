"""Draws from a table of outcomes by Walker's alias method, two draws to a random word."""

import numpy as np
from numpy.typing import NDArray

from oddsmith.numerics.rng import Rng

_BITS = 32


class AliasTable:
    """Built in integers, so every platform draws alike. Chances are kept to 2⁻³²."""

    def __init__(self, outcomes: NDArray[np.float64], chances: NDArray[np.float64]) -> None:
        """`outcomes` has a column for each chance."""
        slot_bits = max(len(chances) - 1, 1).bit_length()
        slots, room = np.arange(1 << slot_bits, dtype=np.int64), 1 << (_BITS - slot_bits)
        cumulative = np.cumsum(chances)
        edges = np.rint(cumulative / cumulative[-1] * 2.0**_BITS).astype(np.int64)
        weights = np.zeros_like(slots)
        weights[: len(edges)] = np.diff(edges, prepend=0)
        own, other = share_slots(weights, room)
        self._shift = np.uint32(_BITS - slot_bits)
        self._cuts = (slots * room + own).astype(np.uint32)
        # Stored by rows: in WebAssembly one wide `take` costs a third of four narrow ones.
        pairs = np.column_stack([slots, other]).ravel().astype(np.intp)
        self.rows = outcomes.T.take(pairs, axis=0, mode="clip")  # a spare slot owns nothing

    def draw(self, rng: Rng, count: int) -> NDArray[np.float64]:
        """A column for each draw."""
        drawn: NDArray[np.float64] = self.rows.take(self.pick(rng, count), axis=0, mode="wrap")
        return drawn.T

    def pick(self, rng: Rng, count: int) -> NDArray[np.int32]:
        """Places in `rows`."""
        bits = rng.words(words_for(count)).astype("<u8", copy=False).view("<u4")[:count]
        index: NDArray[np.int32] = (bits >> self._shift).view(np.int32)
        aliased = bits >= self._cuts.take(index, mode="wrap")
        index += index
        index += aliased
        return index


def words_for(draws: int) -> int:
    """The random words that one `pick` of so many draws uses."""
    return (draws + 1) // 2


def share_slots(
    weights: NDArray[np.int64], room: int
) -> tuple[NDArray[np.int64], NDArray[np.intp]]:
    """How much of each slot its own outcome keeps, and which outcome has the rest.

    The heavy outcomes fill the light slots in turn. One that has given more than it could spare
    is topped up by the next. A slot that stays whole keeps nothing and is its own alias.
    """
    light, heavy = np.flatnonzero(weights < room), np.flatnonzero(weights >= room)
    lack = room - weights[light]
    lacked, spared = np.cumsum(lack), np.cumsum(weights[heavy] - room)
    own, other = np.where(weights < room, weights, 0), np.arange(len(weights), dtype=np.intp)
    other[light] = heavy[np.searchsorted(spared, lacked - lack)]
    last_filled = np.searchsorted(lacked, spared, side="right")
    drained = np.flatnonzero(last_filled < len(light))
    own[heavy[drained]] = room - (lacked[last_filled[drained]] - spared[drained])
    other[heavy[drained]] = heavy[drained + 1]
    return own, other
