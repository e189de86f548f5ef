"""Deals for practice: spots that come up, with hands near the edge of their ranges."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from oddsmith.poker.cards import COMBOS, HANDS, SUITS
from oddsmith.preflop.betting import Line
from oddsmith.preflop.solution import Solution, Spot

_EACH_SIDE = 12  # hands inside the edge of a range, and as many outside
_COMMON = 0.01  # how often a spot must come up


class Deal(NamedTuple):
    spot: Spot
    hand: int
    cards: str


def common_spots(solution: Solution, line: Line) -> list[Spot]:
    """Those from the line on that come up in play, and in which the tree left no move out."""
    return [
        spot
        for spot in solution.along(line, _COMMON)
        if len(spot.line) >= len(line) and not solution.betting.is_trimmed(spot.now)
    ]


def deal(spots: Sequence[Spot], count: int, seed: int, first: int | None = None) -> list[Deal]:
    """With `first`, the first deal has that hand."""
    chance = Random(seed)
    edges = {spot.line: edge for spot in spots if (edge := near_the_edge(spot))}
    close = [spot for spot in spots if spot.line in edges] or spots
    deals: list[Deal] = []
    # By the root of their chances, or the first seats would crowd out the blinds.
    for spot in chance.choices(close, [spot.reach**0.5 + 1e-9 for spot in close], k=count):
        hands = edges.get(spot.line, range(len(HANDS)))
        (hand,) = chance.choices(hands, [COMBOS[it] for it in hands])
        hand = hand if deals or first is None else first
        deals.append(Deal(spot, hand, _cards(HANDS[hand], chance)))
    return deals


def near_the_edge(spot: Spot) -> list[int]:
    """The closest hands on each side of the fold, or check, that are still beyond the margin."""
    gain = spot.value[1:].max(axis=0) - spot.value[0]
    margin = np.maximum(np.take(spot.margin, 1 + spot.value[1:].argmax(axis=0)), spot.margin[0])
    comes_here = spot.held > 0.05 if (spot.held > 0.05).any() else True
    clear = (abs(gain) >= margin) & comes_here
    closest = [int(hand) for hand in np.argsort(abs(gain), kind="stable") if clear[hand]]
    inside = [hand for hand in closest if gain[hand] > 0][:_EACH_SIDE]
    return inside + [hand for hand in closest if gain[hand] < 0][:_EACH_SIDE]


def _cards(hand: str, chance: Random) -> str:
    first, second = chance.sample(SUITS, 2)
    return f"{hand[0]}{first}{hand[1]}{first if hand.endswith('s') else second}"
