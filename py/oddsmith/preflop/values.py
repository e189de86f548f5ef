"""What each move is worth with each hand, when everybody plays given ranges.

Every player's move says something about the deck. With L(h) the chance of a player's moves given
that somebody else holds h, the product of L over the players says how likely h is in a line. It
weights the ranges that reach the showdown, how often the players behind come in, and the board.
"""

import math
from typing import NamedTuple

import numpy as np

from oddsmith.poker.matchups import MASS, Array, normalised, row_dots, spread, unblocked
from oddsmith.preflop import crowds, flops
from oddsmith.preflop.columns import picked
from oddsmith.preflop.payoffs import Endings, Payoffs
from oddsmith.preflop.sequences import FIRST, Groups, Indexes
from oddsmith.preflop.showdowns import three_handed, two_handed
from oddsmith.preflop.solver import Evaluation
from oddsmith.preflop.tree import Tree
from oddsmith.work import Work

_AT_A_TIME = 128  # endings, between two yields
_FOLDS_TOGETHER = 0.33
_RAREST = 1e-9  # the chance of a move that nobody makes


def evaluate(tree: Tree, payoffs: Payoffs, play: Array, slips: Array) -> Work[Evaluation]:
    """`slips` add to the range with which a move is made, but not to its chance."""
    sequences, spots = tree.sequences, len(tree.spots)
    ranges = spread(_with_none(sequences.weights(play + slips)))
    likelihood = unblocked(ranges) * (1326 / 1225)
    likelihood[FIRST] = 1
    before = sequences.previous[sequences.spot_of]
    evidence = tree.along_lines(_with_none(likelihood[:-1] / likelihood[before]))[tree.came]
    folded = tree.along_lines(_with_none(np.where(tree.folds[:, None], likelihood[:-1], 1)))
    priors = ranges / likelihood  # a player's own moves are no evidence about their cards
    held = normalised(priors[sequences.previous] * evidence[:spots])
    chance = row_dots(sequences.each(held), play) + _RAREST
    reach = tree.along_lines(_with_none(chance))[tree.came]

    means = np.zeros(tree.last.shape)  # [node][seat]
    # The weight of each node for a player is `evidence` times this.
    scale = np.zeros(tree.last.shape)
    now, total = np.zeros((2, *play.shape))
    cards = _Cards(ranges, likelihood, folded)
    for group in payoffs.groups:
        size = max(_AT_A_TIME // math.comb(max(group.seats.shape[1], 3), 3), 1)
        for start in range(0, len(group.nodes), size):
            part = picked(group, slice(start, start + size))
            means[part.nodes], edges = _ending(part, cards, folded[tree.came[part.nodes]])
            likely = evidence[part.nodes, None]
            edges *= likely
            edges *= (reach[part.nodes, None] / row_dots(priors[part.moves], likely))[..., None]
            moves = part.moves.ravel()
            order = np.argsort(moves, kind="stable")[(moves == FIRST).sum() :]
            if len(order):
                by_move = Groups(moves[order])
                now[by_move.keys] += by_move.sums(edges.reshape(len(moves), -1)[order])
            yield 0
    for seat in range(tree.seats):
        # What can follow each of the seat's moves: an ending, or its own next spot.
        follows = tree.last[:, seat] != FIRST
        follows[:spots] &= tree.seat_of == seat
        nodes = np.flatnonzero(follows)
        if not len(nodes := nodes[np.argsort(tree.last[nodes, seat], kind="stable")]):
            continue
        moves, likely = tree.last[nodes, seat], evidence[nodes]
        scale[nodes, seat] = reach[nodes] / row_dots(priors[moves], likely)
        likely *= scale[nodes, seat, None]
        by_move = Groups(moves)
        total[by_move.keys] = by_move.sums(likely)
        likely *= means[nodes, seat, None]
        now[by_move.keys] += by_move.sums(likely)
        yield 0
    onward = evidence[:spots] * scale[np.arange(spots), tree.seat_of, None]
    onward /= total[sequences.previous]
    equity = np.zeros(payoffs.base.shape)
    np.add.at(equity, tree.table_of, reach[:, None] * means)
    return Evaluation(now / total, onward, held, reach, equity)


def _with_none(rows: Array) -> Array:
    return np.concatenate([rows, np.ones((1, *rows.shape[1:]))])


def _bunching(folded: Array) -> Array:
    """The product of the folds' likelihoods, about 1, with what it misses at a showdown.

    Two cards fewer are unseen there than it assumes. And many folds together say more than their
    product does: the factor for that was measured by dealing.
    """
    shift = folded / folded.mean(axis=1, keepdims=True) - 1
    further = 1 + _FOLDS_TOGETHER * np.minimum(np.ptp(shift, axis=1, keepdims=True), 0.5)
    bunching: Array = np.maximum(1 + shift * further * (50 / 48), 0.01)
    return bunching


class _Cards(NamedTuple):
    """[move][hand]."""

    ranges: Array
    likelihood: Array
    folded: Array  # the product of the likelihoods of the folds so far


def _ending(endings: Endings, cards: _Cards, folded: Array) -> tuple[Array, Array]:
    """Each seat's mean payoff, and for the seats still in, each hand's edge over it."""
    payoffs, seats, moves = endings.payoffs, endings.seats, endings.moves
    if seats.shape[1] == 1:
        return payoffs[:, 0], np.zeros((*seats.shape, len(MASS)))
    means, edges = _showdown(payoffs, seats, moves, cards, folded)
    if endings.per_playability.any():
        average = row_dots(cards.ranges[moves], flops.PLAYABILITY)
        means += np.einsum("lh,lhs->ls", average, endings.per_playability)
        own = np.take_along_axis(endings.per_playability, seats[..., None], 2)
        edges += own * (flops.PLAYABILITY - average[..., None])
    return means, edges


def _showdown(
    payoffs: Array, seats: Indexes, moves: Indexes, cards: _Cards, folded: Array
) -> tuple[Array, Array]:
    if seats.shape[1] > 3:
        return _crowded(payoffs, seats, moves, cards, folded)
    held, folded = cards.ranges[moves], _bunching(folded)
    if seats.shape[1] == 2:
        return two_handed(payoffs, seats, held, folded)
    distinct, hands = np.unique(moves, return_inverse=True)
    entering = normalised(cards.ranges[distinct] * cards.folded[distinct])
    return three_handed(payoffs, seats, entering, hands.reshape(moves.shape), held, folded)


def _crowded(
    payoffs: Array, seats: Indexes, moves: Indexes, cards: _Cards, folded: Array
) -> tuple[Array, Array]:
    """To each part of the crowd, the other hands are as good as folded."""
    (lines, crowd), (hands, others, fit) = seats.shape, crowds.parts(seats.shape[1])
    count, size = lines * len(hands), hands.shape[1]
    means, found = _showdown(
        (fit @ payoffs).reshape(count, -1, payoffs.shape[2]),
        seats[:, hands].reshape(count, size),
        moves[:, hands].reshape(count, size),
        cards,
        (folded[:, None] * cards.likelihood[moves[:, others]].prod(axis=2)).reshape(count, -1),
    )
    found = found.reshape(lines, hands.size, -1)
    edges = [found[:, hands.ravel() == hand].sum(axis=1) for hand in range(crowd)]
    return means.reshape(lines, len(hands), -1).sum(axis=1), np.stack(edges, axis=1)
