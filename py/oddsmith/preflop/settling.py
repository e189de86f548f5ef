"""What each seat is worth after a showdown, for many showdowns at once."""

from typing import NamedTuple

import numpy as np

from oddsmith.icm import batch
from oddsmith.poker.matchups import Array
from oddsmith.preflop.sums import Indexes
from oddsmith.preflop.tree import Tree
from oddsmith.work import Work

FOLDED = 99.0
"""The place of a seat that is out of the hand."""


class Showdowns(NamedTuple):
    table: Indexes  # of the tree's
    bets: Array  # [showdown][seat], without antes
    places: Array  # the lowest wins


class Settled(NamedTuple):
    table: Indexes
    stacks: Array
    heads: Array  # the bounties that each seat has knocked out


def settle_all(tree: Tree, showdowns: Showdowns) -> Settled:
    """`pots.settle`, on arrays."""
    table, bets, places = showdowns
    posted = [it.posted for it in tree.tables]
    dead = np.array([float(sum(it.dead)) for it in posted])[table, None]
    staked = bets + tree.by_seat([list(map(float, it.antes)) for it in posted])[table]
    bounties = tree.by_seat([it.bounties for it in tree.tables])[table]
    shown = places != FOLDED
    levels = np.sort(np.where(shown, staked, 0), axis=1)[:, -shown.sum(axis=1).max() :]
    after = tree.by_seat([it.most for it in tree.tables])[table] - bets
    after += np.maximum(staked - levels[:, -1:], 0)
    heads, floor = np.zeros(places.shape), np.zeros((len(places), 1))
    for level in levels.T[..., None]:
        pot = (np.minimum(staked, level) - np.minimum(staked, floor)).sum(axis=1, keepdims=True)
        pot += dead * ((floor == 0) & (level > 0))
        able = np.where(staked >= level, places, FOLDED)
        winners = able == able.min(axis=1, keepdims=True)
        shares = winners / winners.sum(axis=1, keepdims=True)
        after += pot * shares
        if bounties.any():
            out = shown & (staked == level) & (level > floor) & (after == 0)
            heads += (out * bounties).sum(axis=1, keepdims=True) * shares
        floor = level
    return Settled(table, after, heads)


def worth(tree: Tree, settled: Settled) -> Work[Array]:
    """The tree's tables must share their chips, their prizes and the rest of the field."""
    game, stacks = tree.tables[0], settled.stacks
    if not game.prizes:
        return stacks
    others = [stack for stack in game.others if stack]
    values = yield from batch.equities(stacks, others, game.prizes)
    values += _finishing_prizes(tree, settled, len(others))
    cash = game.bounty_paid * settled.heads
    pools = np.array([table.bounties_left for table in tree.tables])[settled.table, None]
    total: Array = values + cash + (pools - cash.sum(axis=1, keepdims=True)) * stacks / game.chips
    return total


def _finishing_prizes(tree: Tree, settled: Settled, others: int) -> Array:
    """Of those who go out together, the larger starting stack finishes higher."""
    before = tree.by_seat([table.stacks for table in tree.tables])[settled.table]
    out = (settled.stacks == 0) & (before > 0)
    rows, seats = np.nonzero(out)
    own, rivals = before[rows, seats, None], np.where(out, before, -1)[rows]
    left = others + (settled.stacks > 0).sum(axis=1)[rows]
    first, sharing = left + (rivals > own).sum(axis=1), (rivals == own).sum(axis=1)
    paid = np.cumsum([0, *tree.tables[0].prizes, *[0] * (tree.seats + others)])
    prizes = np.zeros(out.shape)
    prizes[rows, seats] = (paid[first + sharing] - paid[first]) / sharing
    return prizes
