"""Many two-handed all-ins at once, and how known cards change the odds of other hands.

Here a range is a row of 169 chances that add up to 1: see `spread`.
"""

from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from oddsmith import data
from oddsmith.poker.cards import COMBOS, HANDS, RANKS
from oddsmith.poker.equity import BOARDS

Array: TypeAlias = NDArray[np.float64]

MASS = np.array(COMBOS, np.float64)
RANK_COUNTS = np.array([[hand[:2].count(rank) for rank in RANKS] for hand in HANDS], np.float64)
TILT_FEATURES = 20

_PER_COMBO = 1 / MASS
_BY_RANK = RANK_COUNTS.T.copy()
_TO_RANKS = np.linalg.pinv(RANK_COUNTS).astype(np.float64)


class _Tables(NamedTuple):
    """[hand][other hand], as shares of all pairs of their combos, dealable or not."""

    lead: Array  # wins less losses
    ties: Array
    dealable: Array


@cache
def tables() -> _Tables:
    counted = data.read_bytes("two_hands.bin")
    every = np.outer(MASS, MASS)
    wins = np.frombuffer(counted, "<u4", every.size).reshape(every.shape) / (BOARDS * every)
    dealable = np.frombuffer(counted, "u1", offset=4 * every.size).reshape(every.shape) / every
    return _Tables(wins - wins.T, dealable - wins - wins.T, dealable)


@cache
def _tilts() -> tuple[Array, Array]:
    """A range's features, and [hand][rank and feature]: the lead's slope by that rank's share."""
    table, size = data.read_bytes("board_tilts.bin"), TILT_FEATURES * len(HANDS)
    measures = np.frombuffer(table, "<f4", size).reshape(TILT_FEATURES, -1)
    slopes = np.frombuffer(table, "i1", offset=4 * size).reshape(len(HANDS), -1)
    return measures.astype(np.float64), slopes.astype(np.float64)


def dots(rows: Array, others: Array) -> Array:
    """`rows @ others.T`. In WebAssembly NumPy has no BLAS, and this is its fastest product."""
    product: Array = np.einsum("ij,kj->ik", rows, others)
    return product


def row_dots(rows: Array, others: Array) -> Array:
    product: Array = np.einsum("...j,...j->...", rows, others)
    return product


def normalised(masses: Array) -> Array:
    chances: Array = masses / masses.sum(axis=-1, keepdims=True)
    return chances


def spread(weights: Array) -> Array:
    """From each hand's weight to the chance that a player with this range holds it."""
    return normalised(weights * MASS)


def unblocked(ranges: Array) -> Array:
    """For each hand held, the share of each range that needs neither of its cards."""
    per_card = dots(ranges, _BY_RANK) / 4
    # The held combo itself is taken out once for each of its cards, so put it back once.
    shares: Array = ranges * _PER_COMBO - np.einsum("ij,jk->ik", per_card, _BY_RANK) + 1
    return shares


def tilted_leads(ranges: Array, bunching: Array) -> Array:
    """[line][range][hand]: what folded cards add, through the board, to a hand's lead over a range.

    `ranges` has those at each line's showdown. `bunching` is [line][hand]: how much likelier the
    folds make a hand, about 1.
    """
    measures, slopes = _tilts()
    lines, hands, _ = ranges.shape
    # A card that the folders cannot have held says more about them as fewer cards are unseen.
    by_rank = dots(bunching - 1, _TO_RANKS) * (48 / (47 - 2 * hands))
    features = dots(ranges.reshape(lines * hands, -1), measures).reshape(lines, hands, 1, -1)
    terms = features * by_rank[:, None, :, None]
    return dots(terms.reshape(lines * hands, -1), slopes).reshape(ranges.shape)
