"""Writes the card tables. It needs a C compiler and NumPy, and takes about three minutes."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cardtables import counting, fitting
from oddsmith import data
from oddsmith.poker.cards import COMBOS
from oddsmith.poker.equity import BOARDS, ranking
from oddsmith.poker.matchups import RANK_COUNTS, TILT_FEATURES


def write(name: str, *arrays: NDArray[np.generic]) -> None:
    Path(data.__file__).with_name(name).write_bytes(b"".join(array.tobytes() for array in arrays))


def write_two_hands(by_rank: NDArray[np.int64]) -> None:
    """For each winner and loser: the wins, then the pairs of combos that can be dealt."""
    wins = by_rank.sum(axis=0) // 5
    write("two_hands.bin", wins.astype("<u4"), fitting.disjoint_pairs().astype("u1"))


def write_board_tilts(by_rank: NDArray[np.int64]) -> None:
    """How a hand's wins less its losses move as the deck grows richer in each rank.

    The other hand is known by a few features: first those, then the slopes by them in 8 bits.
    """
    lead = by_rank - by_rank.transpose(0, 2, 1)
    counts = RANK_COUNTS.T.astype(np.float64)
    usual = 5 * (4 - counts[:, :, None] - counts[:, None, :]) / 48  # board cards of each rank
    slope = (lead - usual * lead.sum(axis=0) / 5) / (BOARDS * np.outer(COMBOS, COMBOS))
    weighted = ((slope - slope.mean(axis=0)) * importance()).reshape(-1, len(COMBOS))
    features = np.linalg.eigh(weighted.T @ weighted)[1][:, -TILT_FEATURES:].T
    slopes = (weighted @ features.T).reshape(len(slope), len(COMBOS), -1).transpose(1, 0, 2)
    steps = np.abs(slopes).max(axis=(0, 1)) / 127
    measures = features * steps[:, None] / importance()
    write("board_tilts.bin", measures.astype("<f4"), np.rint(slopes / steps).astype("i1"))


def importance() -> NDArray[np.float64]:
    """All-ins are mostly between strong hands, so those are fitted best."""
    order, combos = list(ranking()), np.array(COMBOS)
    width = np.empty(169)
    width[order] = np.cumsum(combos[order]) / combos.sum()
    return combos / (width + 0.06)


def write_three_hands(factors: fitting.Single) -> None:
    """Each term's size, then its three factors in 16 bits."""
    steps = np.abs(factors).max(axis=2, keepdims=True) / 32767
    write(
        "three_hands.bin", steps.prod(axis=0).astype("<f4"), np.rint(factors / steps).astype("<i2")
    )


def main() -> None:
    by_rank = counting.wins_by_board_rank()
    write_two_hands(by_rank)
    write_board_tilts(by_rank)
    write_three_hands(fitting.fit(fitting.excess(counting.orders_of_three()), importance()))


if __name__ == "__main__":
    main()
