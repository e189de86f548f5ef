"""Showdowns of four hands or more, which no table holds, as sums of smaller ones.

The payoff of an order of finish is fitted as a sum over every three of the hands, each term
depending only on the order among those three. Beyond five hands, it is a sum over every two.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from oddsmith.poker.matchups import Array
from oddsmith.preflop.results import MOST_IN_FULL, results
from oddsmith.preflop.sums import Indexes


class Parts(NamedTuple):
    hands: Indexes  # [part][hand]: which of the crowd's
    others: Indexes  # the rest
    payoffs: Array  # [part and its result][result of the crowd]


@cache
def parts(crowd: int) -> Parts:
    size = 3 if crowd <= MOST_IN_FULL else 2
    hands = list(combinations(range(crowd), size))
    others = [[hand for hand in range(crowd) if hand not in part] for part in hands]
    small = results(size)
    orders = small.places[small.signs.all(axis=1)]
    places = results(crowd).places[:, hands].argsort(axis=2).argsort(axis=2)
    holds = (places[:, :, None] == orders).all(axis=3).reshape(len(places), -1)
    fit = np.linalg.pinv(holds.astype(np.float64), rcond=1e-9).reshape(len(hands), len(orders), -1)
    # A tie is worth the mean of the orders that would break it.
    breaks = (small.signs[:, None] * small.signs[: len(orders)] >= 0).all(axis=2)
    payoffs = (breaks / breaks.sum(axis=1, keepdims=True)) @ fit
    return Parts(np.array(hands), np.array(others), payoffs.reshape(-1, len(places)))
