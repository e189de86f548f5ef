"""What each move is worth with each hand, when everybody plays given ranges.

Every player's move says something about the deck. With L(h) the chance of a player's moves given
that somebody else holds h, the product of L over the players says how likely h is in a line. It
weights the ranges that reach the showdown, how often the players behind come in, and the board.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from oddsmith.poker.matchups import MASS, Array, normalised, row_dots, spread, unblocked
from oddsmith.preflop import crowds, flops
from oddsmith.preflop.payoffs import Endings, Payoffs
from oddsmith.preflop.sequences import FIRST
from oddsmith.preflop.showdowns import by_leads, three_handed, two_handed
from oddsmith.preflop.solver import Evaluation
from oddsmith.preflop.sums import Indexes, Sums
from oddsmith.preflop.tree import Tree
from oddsmith.work import Work

_FEW = 12  # endings of three hands or more; beyond, the first evaluation is rough
# By an ending's chance, the share of a range that may change before it is valued anew.
_MOVED = (0, 1e-5, 1e-3, 0.03), (0.3, 0.2, 0.1, 0.02)
_LEAST_HEED = 1e-4  # for each three-way showdown that a crowd's takes
_LEAST_HEED_IN_FOCUS = 0.002  # where one seat's values are all that is wanted
_AT_A_TIME = 96  # endings, between two yields
_FOLDS_TOGETHER = 0.33
_RAREST = 1e-9  # the chance of a move that nobody makes


class _Cards(NamedTuple):
    """[move][hand]."""

    ranges: Array
    likelihood: Array
    folded: Array  # the product of the likelihoods of the folds so far


class _Following(NamedTuple):
    """What can follow each move of one seat: an ending, or the seat's own next spot."""

    nodes: Indexes
    moves: Indexes
    sums: Sums


def is_exact(tree: Tree, endings: Endings, heed: Array) -> NDArray[np.bool_]:
    """Which of them are worth the time of the three-hand table. The rest get `by_leads` alone."""
    hands = endings.seats.shape[1]
    least = _LEAST_HEED_IN_FOCUS if tree.rules.focus is not None else _LEAST_HEED * (hands > 3)
    return heed[endings.nodes] >= least * math.comb(hands, 3)


class Evaluator:
    def __init__(self, tree: Tree, payoffs: Payoffs) -> None:
        self._tree, self._payoffs, self._following = tree, payoffs, []
        for seat in range(tree.seats):
            follows = tree.last[:, seat] != FIRST
            follows[: len(tree.spots)] &= tree.seat_of == seat
            nodes = np.flatnonzero(follows)
            moves = tree.last[nodes, seat]
            self._following.append(_Following(nodes, moves, Sums(moves, nodes)))
        self._groups = [_Group(endings) for endings in payoffs.groups]
        self._rough = sum(len(it.nodes) for it in payoffs.groups if it.seats.shape[1] > 2) > _FEW

    def evaluate(self, play: Array, slips: Array) -> Work[Evaluation]:
        """`slips` add to the range with which a move is made, but not to its chance."""
        tree, sequences, spots = self._tree, self._tree.sequences, len(self._tree.spots)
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
        chance[tree.asked_about] = 1
        heed = tree.along_lines(_with_none(chance))[tree.came]
        # [node][seat]: times `evidence`, the chance of the node for each of the seat's hands.
        scale = np.zeros(tree.last.shape)
        for seat, (nodes, moves, _) in enumerate(self._following):
            scale[nodes, seat] = reach[nodes] / row_dots(
                priors.take(moves, 0), evidence.take(nodes, 0)
            )
        yield 0

        means, now = np.zeros(tree.last.shape), np.zeros(ranges.shape)
        cards, rough, self._rough = _Cards(ranges, likelihood, folded), self._rough, False
        for group in self._groups:
            nodes, seats = group.endings.nodes, group.endings.seats
            wanted = not rough and is_exact(tree, group.endings, heed)
            found = group.values(cards, folded[tree.came[nodes]], wanted * heed[nodes])
            means[nodes], edges = yield from found
            edges *= evidence[nodes, None]
            weights = scale[nodes[:, None], seats].ravel()
            now[group.by_move.keys] += group.by_move.of(edges.reshape(-1, len(MASS)), weights)
        total = np.ones(ranges.shape)
        for seat, (nodes, _, sums) in enumerate(self._following):
            total[sums.keys] = sums.of(evidence, scale[nodes, seat])
            now[sums.keys] += sums.of(evidence, scale[nodes, seat] * means[nodes, seat])
        onward = evidence[:spots] * scale[np.arange(spots), tree.seat_of, None]
        onward /= total[sequences.previous]
        equity = np.zeros(self._payoffs.base.shape)
        np.add.at(equity, tree.table_of, reach[:, None] * means)
        return Evaluation((now / total)[:-1], onward, held, reach, heed, equity, rough)


class _Group:
    """The endings that leave the same number of hands in.

    Three or more are slow to value. So their value is kept as a straight line in each pair's lead,
    and the rest of it, which is small, is worked out again only once their ranges have moved.
    """

    def __init__(self, endings: Endings) -> None:
        self.endings, shape = endings, (*endings.seats.shape, len(MASS))
        self.by_move = Sums(endings.moves.ravel(), np.arange(endings.moves.size))
        if shape[1] > 2:
            self._ranges, self._edges = np.zeros((2, *shape))
            self._means = np.zeros(endings.payoffs[:, 0].shape)

    def values(self, cards: _Cards, folded: Array, heed: Array) -> Work[tuple[Array, Array]]:
        """Each seat's mean payoff, and for the seats still in, each hand's edge over it."""
        endings = self.endings
        payoffs, seats, moves = endings.payoffs, endings.seats, endings.moves
        held, hands = cards.ranges[moves], seats.shape[1]
        if hands == 1:
            return payoffs[:, 0], np.zeros(held.shape)
        if hands == 2:
            means, edges = yield from self._exact(np.arange(len(seats)), cards, folded)
        else:
            means, edges = by_leads(payoffs, seats, moves, cards.ranges)
            moved = np.abs(held - self._ranges).sum(axis=2).max(axis=1) / 2
            stale = np.flatnonzero((heed > 0) & (moved > np.interp(heed, *_MOVED)))
            exact = yield from self._exact(stale, cards, folded)
            self._means[stale], self._edges[stale] = (
                exact[0] - means[stale],
                exact[1] - edges[stale],
            )
            self._ranges[stale] = held[stale]
            edges += self._edges
            means += self._means
        if endings.per_playability.any():
            average = row_dots(held, flops.PLAYABILITY)
            means += np.einsum("lh,lhs->ls", average, endings.per_playability)
            own = np.take_along_axis(endings.per_playability, seats[..., None], 2)
            edges += own * (flops.PLAYABILITY - average[..., None])
        return means, edges

    def _exact(self, rows: Indexes, cards: _Cards, folded: Array) -> Work[tuple[Array, Array]]:
        endings, hands = self.endings, self.endings.seats.shape[1]
        means = np.empty((len(rows), endings.payoffs.shape[2]))
        edges = np.empty((len(rows), hands, len(MASS)))
        size = _AT_A_TIME // max(math.comb(hands, 3), 1) + 1
        for start in range(0, len(rows), size):
            part, some = slice(start, start + size), rows[start : start + size]
            shown = endings.payoffs[some], endings.seats[some], endings.moves[some]
            means[part], edges[part] = _showdown(*shown, cards, folded[some])
            yield 0
        return means, edges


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
