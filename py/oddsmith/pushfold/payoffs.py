"""What every way that the hand can end is worth to every seat, priced in one batch."""

from itertools import product
from typing import NamedTuple

import numpy as np

from oddsmith.icm import batch
from oddsmith.poker.matchups import Array
from oddsmith.poker.three_way import ORDERS
from oddsmith.pushfold.table import PokerTable
from oddsmith.pushfold.tree import MOST_ALL_IN, LineGroup, Tree
from oddsmith.work import Work

PAIRS = ((0, 1), (0, 2), (1, 2))
"""The pairs among three hands shown."""
FOLDED = 99.0
"""The place of a seat that is out of the hand."""

_TWO_WAY = ((0, 1), (1, 0), (0, 0))
_TOP_TIES = tuple(tuple(int(hand not in pair) for hand in range(3)) for pair in PAIRS)
_BOTTOM_TIES = tuple(tuple(int(hand in pair) for hand in range(3)) for pair in PAIRS)


class Payoffs(NamedTuple):
    """[line][result][seat], over the lines of the tree's `walks`, `twos` and `threes`."""

    walks: Array
    twos: Array  # the first wins, the second wins, they tie
    threes: Array  # `ORDERS`, then each of `PAIRS` tied for first, then each tied for last


def price(table: PokerTable, tree: Tree) -> Work[Payoffs]:
    groups = [tree.walks, tree.twos, tree.threes]
    results = [((0,),), _TWO_WAY, ORDERS + _TOP_TIES + _BOTTOM_TIES]
    seats = len(table.stacks)
    blocks = [_places(*pair, seats) for pair in zip(groups, results, strict=True)]
    places = np.concatenate([block.reshape(-1, seats) for block in blocks])
    lines = [group.lines.repeat(len(ends)) for group, ends in zip(groups, results, strict=True)]
    variants = _with_extras(places, tree.extras[np.concatenate(lines)].astype(np.float64))
    values = yield from worth(table, variants.reshape(-1, seats))
    edges = np.cumsum([len(rows) for rows in lines])[:-1]
    parts = np.split(values.reshape(variants.shape).mean(axis=0), edges)
    return Payoffs(*(part.reshape(block.shape) for part, block in zip(parts, blocks, strict=True)))


def worth(table: PokerTable, places: Array) -> Work[Array]:
    """Each seat's worth after each showdown: a row of places, in which the lowest wins."""
    stacks, heads = settle_all(table, places)
    if not table.prizes:
        return stacks
    others = [stack for stack in table.others if stack]
    values = yield from batch.equities(stacks, others, table.prizes)
    values += _finishing_prizes(table, stacks, len(others))
    cash = table.bounty_paid * heads
    left = table.bounties_left - cash.sum(axis=1, keepdims=True)
    total: Array = values + cash + left * stacks / table.chips
    return total


def settle_all(table: PokerTable, places: Array) -> tuple[Array, Array]:
    """`pots.settle` for many showdowns at once: the stacks, and the bounties knocked out."""
    dead = np.array(table.posted.dead, np.float64)
    whole = np.array(table.stacks, np.float64) - dead
    shown = places != FOLDED
    staked = np.where(shown, whole, np.array(table.posted.staked, np.float64))
    levels = np.sort(np.where(shown, staked, 0), axis=1)[:, -shown.sum(axis=1).max() :]
    after = whole - np.minimum(staked, levels[:, -1:])
    bounties = np.array(table.bounties or [0] * len(whole), np.float64)
    heads, floor = np.zeros(places.shape), np.zeros((len(places), 1))
    for level in levels.T[..., None]:
        pot = (np.minimum(staked, level) - np.minimum(staked, floor)).sum(axis=1, keepdims=True)
        pot += dead.sum() * ((floor == 0) & (level > 0))
        able = np.where(staked >= level, places, FOLDED)
        winners = able == able.min(axis=1, keepdims=True)
        shares = winners / winners.sum(axis=1, keepdims=True)
        after += pot * shares
        out = shown & (staked == level) & (level > floor) & (after == 0)
        heads += (out * bounties).sum(axis=1, keepdims=True) * shares
        floor = level
    return after, heads


def _places(group: LineGroup, results: tuple[tuple[int, ...], ...], seats: int) -> Array:
    places = np.full((len(group.lines), len(results), seats), FOLDED)
    for hand, column in enumerate(np.transpose(results)):
        places[np.arange(len(places)), :, group.seats[:, hand]] = column
    return places


def _with_extras(places: Array, extras: Array) -> Array:
    """A copy for each way to fit in the hands beyond three, which may finish anywhere alike."""
    seats = np.flatnonzero(extras.any(axis=0))
    variants = []
    for gaps in product(range(MOST_ALL_IN + 1), repeat=len(seats)):
        between = np.zeros(places.shape[1])
        between[seats] = np.array(gaps) - 0.5
        variants.append(np.where(extras, between, places))
    return np.array(variants)


def _finishing_prizes(table: PokerTable, stacks: Array, others: int) -> Array:
    """Of those who go out together, the larger starting stack finishes higher."""
    before, out = np.array(table.stacks), (stacks == 0).astype(np.float64)
    players = len(before) + others
    paid = np.cumsum([0, *table.prizes, *[0] * players])
    first = (players - out @ (before[:, None] <= before)).astype(np.intp)
    sharing = (out @ (before[:, None] == before)).astype(np.intp)
    prizes: Array = out * (paid[first + sharing] - paid[first]) / np.maximum(sharing, 1)
    return prizes
