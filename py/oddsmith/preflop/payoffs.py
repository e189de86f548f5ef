"""What every result of every ending is worth to every seat, priced in one batch."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from oddsmith.poker.matchups import Array
from oddsmith.preflop import flops
from oddsmith.preflop.columns import joined
from oddsmith.preflop.results import results
from oddsmith.preflop.settling import FOLDED, Settled, Showdowns, settle_all, worth
from oddsmith.preflop.sums import Indexes
from oddsmith.preflop.tree import Tree
from oddsmith.work import Work


class Endings(NamedTuple):
    """Those that leave the same number of hands in."""

    nodes: Indexes
    seats: Indexes  # [ending][hand]
    moves: Indexes  # the last of each
    payoffs: Array  # [ending][result][seat], over `results`
    per_playability: Array  # [ending][hand][seat]: the payoff of each unit of that hand's
    at_stake: Array  # [ending][hand]: its best result less its worst
    flop_doubt: Array  # [ending][hand]: how far the flop model may be off, as a share of that


class Payoffs(NamedTuple):
    """In big blinds' worth above `base`, so that they are small where little is at stake."""

    groups: list[Endings]
    base: Array  # [table][seat]: the worth of the stacks before the hand
    unit: Array  # [table]


def price(tree: Tree, outlook: Callable[[Settled], Array] | None = None) -> Work[Payoffs]:
    """`outlook` gives what the hands to come add to each seat's worth."""
    groups, wanted = [], []
    for nodes, seats, bets in tree.by_hands():
        pots = flops.Pots(tree, nodes, seats, bets)
        groups.append((nodes, seats, pots))
        wanted += [showdowns(tree.table_of[nodes], bets, seats), pots.fights()]
    settled = settle_all(tree, joined(wanted))
    stacks = tree.by_seat([table.stacks for table in tree.tables])
    unplayed = Settled(np.arange(len(stacks)), stacks, np.zeros(stacks.shape))
    rows = joined([unplayed, settled])
    base, values = np.split((yield from worth(tree, rows)), [len(stacks)])
    if outlook:
        values = values + outlook(settled)
    unit = np.array([table.big_blind_worth for table in tree.tables])
    values = (values - base[settled.table]) / unit[settled.table, None]
    parts = np.split(values, np.cumsum([len(rows.table) for rows in wanted])[:-1])
    priced = []
    for (nodes, seats, pots), shown, fought in zip(groups, parts[::2], parts[1::2], strict=True):
        payoffs = shown.reshape(len(nodes), -1, tree.seats)
        at_stake = np.ptp(np.take_along_axis(payoffs, seats[:, None], 2), axis=1)
        moves, played = tree.last[nodes[:, None], seats], pots.play_out(payoffs, fought)
        priced.append(Endings(nodes, seats, moves, *played, at_stake, pots.doubt()))
    return Payoffs(priced, base, unit)


def showdowns(table: Indexes, bets: Array, seats: Indexes) -> Showdowns:
    """Each of `results`, for endings that leave the same number of hands in."""
    ranked = results(seats.shape[1]).places
    places = np.full((len(seats), len(ranked), bets.shape[1]), FOLDED)
    for hand, column in enumerate(ranked.T):
        places[np.arange(len(places)), :, seats[:, hand]] = column
    count = len(ranked)
    return Showdowns(table.repeat(count), bets.repeat(count, 0), places.reshape(-1, bets.shape[1]))
