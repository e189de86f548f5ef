"""The results of a showdown that are priced, for each number of hands."""

from functools import cache
from itertools import combinations, permutations
from typing import NamedTuple

import numpy as np

from oddsmith.poker.matchups import Array
from oddsmith.poker.three_way import ORDERS

MOST_IN_FULL = 5
"""Up to so many hands, every order of finish is priced."""


class Results(NamedTuple):
    places: Array  # [result][hand]: the lowest wins. Those with ties come last
    pairs: list[tuple[int, int]]
    signs: Array  # [result][pair]: 1 if the pair's first hand beats its second, -1 if it loses
    by_leads: Array  # from the results' payoffs to their mean, then their slope by each pair's lead


@cache
def results(hands: int) -> Results:
    pairs = list(combinations(range(hands), 2))
    orders, ties = _orders(hands), _ties(hands, pairs)
    places = np.array([*orders, *ties], np.float64)
    signs = np.array([[np.sign(row[b] - row[a]) for a, b in pairs] for row in places])
    terms = np.column_stack([np.ones(len(places)), signs])
    terms[len(orders) :] = 0
    return Results(places, pairs, signs, np.linalg.pinv(terms))


def _orders(hands: int) -> list[tuple[int, ...]]:
    """All, or in a crowd: any two on top, and the rest in seat order or its reverse."""
    if hands <= MOST_IN_FULL:
        return list(ORDERS if hands == 3 else permutations(range(hands)))
    rankings = []
    for top in permutations(range(hands), 2):
        rest = [hand for hand in range(hands) if hand not in top]
        rankings += [[*top, *rest], [*top, *reversed(rest)]]
    return [tuple(map(ranking.index, range(hands))) for ranking in rankings]


def _ties(hands: int, pairs: list[tuple[int, int]]) -> list[tuple[int, ...]]:
    """Each pair tied for first, then for last. Among four or more, ties are left out."""
    on_top = [tuple(int(hand not in pair) for hand in range(hands)) for pair in pairs]
    below = [tuple(int(hand in pair) for hand in range(hands)) for pair in pairs]
    return {2: on_top, 3: on_top + below}.get(hands, [])
