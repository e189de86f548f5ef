"""The hands to come: what they add to each seat's worth by ICM, at each ending of this hand.

The next hand is all-in or fold. Players who are out leave, the first survivor after the big blind
has it next, and the blinds stay. Other tables stand still. The next hands are solved together and
roughly, and only after the common endings. The rest borrow from those nearest.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from oddsmith.poker.matchups import Array, normalised
from oddsmith.preflop.betting import Rules
from oddsmith.preflop.columns import joined, picked
from oddsmith.preflop.game import Preflop
from oddsmith.preflop.payoffs import price, showdowns
from oddsmith.preflop.results import results
from oddsmith.preflop.settling import Settled, settle_all
from oddsmith.preflop.solver import BRISK, Solver
from oddsmith.preflop.table import PokerTable
from oddsmith.preflop.tree import Tree
from oddsmith.work import Stages, Work, stage, uncounted

MOST_SEATS = {1: 10, 2: 6, 3: 4}
"""For each number of hands to come. More would take many minutes."""

_PACE = BRISK._replace(rounds=(12, 12))
_SMALL_TABLE = 5  # seats, up to which the next hand is solved after three-way endings too
_THREE_WAY = 6  # seats, up to which three may go all-in in a hand to come
_SPOTS_AT_A_TIME = 1500
_OUT = 10  # the distance between having chips and having none, in logarithms of the stack


def outlook(
    tables: Sequence[PokerTable], hands: int, first: bool = True
) -> Work[Callable[[Settled], Array] | None]:
    """A function for `payoffs.price`. `first` is false for tables that are themselves to come."""
    if not hands:
        return None
    shown = 3 if first and len(tables[0].stacks) <= _SMALL_TABLE else 2
    tree = yield from uncounted(Tree(tables, Rules(raises=False, places=shown)).grow())
    known = _common_endings(tree, shown)
    gains, waiting = np.zeros(known.stacks.shape), []
    for row, (table, stacks, heads) in enumerate(zip(*known, strict=True)):
        if len(seats := np.roll(np.flatnonzero(stacks), -1)) > 1:
            waiting.append((row, seats, _next_hand(tables[table], stacks, heads, seats.tolist())))
    rules = Rules(raises=False, places=3 if tree.seats <= _THREE_WAY else 2)
    size = max(_SPOTS_AT_A_TIME // tree.seats**2, 1)
    stages = Stages(-(-len(waiting) // size))
    for start in range(0, len(waiting), size):
        rows, orders, following = zip(*waiting[start : start + size], strict=True)
        found = yield from stages.run(_gains(following, rules, hands - 1))
        for row, seats, gain in zip(rows, orders, found, strict=True):
            gains[row, seats] = gain[: len(seats)]
    return partial(_borrow, known, gains, tables[0].big_blind)


def _common_endings(tree: Tree, shown: int) -> Settled:
    """Without ties, and with no more hands shown than need be. In order of table."""
    forced = np.array([len(table.forced) for table in tree.tables])
    wanted = []
    for nodes, seats, bets in tree.by_hands():
        hands = seats.shape[1]
        common = hands <= np.maximum(shown, forced[tree.table_of[nodes]] + 2)
        rows = showdowns(tree.table_of[nodes[common]], bets[common], seats[common])
        untied = np.tile(results(hands).signs.all(axis=1), common.sum())
        wanted.append(picked(rows, untied))
    settled = settle_all(tree, joined(wanted))
    keys = np.column_stack([settled.table, settled.stacks / tree.tables[0].big_blind]).round(6)
    distinct = np.unique(keys, axis=0, return_index=True)[1]
    return picked(settled, distinct)


def _next_hand(table: PokerTable, stacks: Array, heads: Array, seats: list[int]) -> PokerTable:
    following = replace(table, stacks=[float(f"{chips:.12g}") for chips in stacks[seats]])
    if not table.bounties:
        return following
    paid = table.bounty_paid
    return replace(
        following,
        bounties=[table.bounties[seat] + (1 - paid) * heads[seat] for seat in seats],
        bounty_pool=table.bounties_left - paid * heads.sum(),
    )


def _gains(tables: Sequence[PokerTable], rules: Rules, hands: int) -> Work[Array]:
    """[table][seat]: the equity of playing a hand and so many more, less that of the stacks."""
    ahead = 0.9 * bool(hands)
    later = yield from stage(outlook(tables, hands, first=False), 0, ahead)
    tree = yield from uncounted(Tree(tables, rules).grow(), ahead)
    game = Preflop(tree, (yield from uncounted(price(tree, later), ahead)))
    trial = yield from stage(Solver(game, {}, game.first_guess()).solve(_PACE), ahead, 1)
    gains: Array = trial.evaluation.equity * game.payoffs.unit[:, None]
    return gains


def _borrow(known: Settled, gains: Array, big_blind: float, settled: Settled) -> Array:
    """Each ending takes the gains of the known ones, weighted steeply by how near they lie."""
    found = np.empty(settled.stacks.shape)
    there, here = (
        np.log(it.stacks / big_blind + 2) - _OUT * (it.stacks == 0) for it in (known, settled)
    )
    for table in np.unique(settled.table):
        rows, near = settled.table == table, known.table == table
        distances = np.square(here[rows, None] - there[near]).sum(axis=2)
        weights = 1 / (distances + 1e-9) ** 3
        found[rows] = weights @ gains[near] / weights.sum(axis=1, keepdims=True)
    # Those who are out gain nothing, and what they would have borrowed goes to the others.
    stacks = settled.stacks
    left_over = (found * (stacks == 0)).sum(axis=1, keepdims=True)
    borrowed: Array = found * (stacks > 0) + left_over * normalised(stacks)
    return borrowed
