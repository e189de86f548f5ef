"""A rough model of the moves' values, many times quicker than `values.evaluate`.

It ignores card removal, knows a range by a few features, and takes a showdown's payoff as linear
in a hand's lead over each other. The solver uses it only for how values change near ranges that
it has evaluated in full, so its errors vanish as the ranges settle.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from oddsmith.poker.matchups import MASS, Array, dots, tables
from oddsmith.preflop import flops
from oddsmith.preflop.columns import joined, picked
from oddsmith.preflop.payoffs import Payoffs
from oddsmith.preflop.results import results
from oddsmith.preflop.sequences import FIRST
from oddsmith.preflop.solver import Estimate
from oddsmith.preflop.sums import Indexes, Sums
from oddsmith.preflop.tree import Tree

ANY_TWO = MASS / MASS.sum()
STRENGTH = dots(ANY_TWO[None], tables().lead)[0]
"""Each hand's lead over any two cards."""

_FEATURES = 10
_FEATURES_WITH_RAISES = 16  # ranges that are split among several moves have more to them
# Among three, the hands at the edge of a range are underdogs, whose payoffs move less than a
# straight line through all the orders has it. At full slope, tables of tiny stacks swing for ever.
_CROWDED_SLOPE = 0.7


@cache
def _features(count: int) -> tuple[Array, Array]:
    """F and G, such that the lead of one hand over another is close to Fᵀ G."""
    weight = np.exp(3.5 * STRENGTH)  # tight ranges are the most sensitive, so fit strong hands best
    lead = tables().lead / tables().dealable * weight * weight[:, None]
    basis = np.linalg.eigh(dots(lead, lead))[1][:, -count:].T
    return basis / weight, basis @ lead @ basis.T @ basis / weight


class _Duels(NamedTuple):
    """Each hand in an ending, against each other hand in it."""

    nodes: Indexes
    own: Indexes  # the move by which it came
    rival: Indexes
    per_lead: Array
    per_playability: Array  # for each unit by which it plays better than the rival's


class _Side(NamedTuple):
    moves: slice
    spots: slice
    # What can follow a move: an ending, or the player's next spot.
    nodes: Indexes
    after: Indexes  # that move, counted within the side
    payoffs: Array  # if no hand had a lead
    duels: _Duels
    shown: Sums  # the rivals' features, for each move that may come to a showdown


class Sketch:
    def __init__(self, tree: Tree, payoffs: Payoffs) -> None:
        self._tree = tree
        own, facing = _features(_FEATURES_WITH_RAISES if tree.rules.raises else _FEATURES)
        self._flops = any(group.per_playability.any() for group in payoffs.groups)
        extra = [flops.PLAYABILITY] * self._flops
        self._basis = np.array([np.ones(len(MASS)), *own, *extra])
        self._measures = np.array([*facing, *extra]) * ANY_TWO
        self._mass = np.ones(len(tree.folds) + 1)  # [move]: the share of all hands that make it
        self._facing = np.tile([1, *self._measures.sum(axis=1)], (len(self._mass), 1))
        level, duels = _linear(tree, payoffs)
        self._sides = [self._side(side.moves, level, duels) for side in tree.sides]
        self._last = tree.last.T.copy()

    def _side(self, moves: slice, level: Array, duels: _Duels) -> _Side:
        tree = self._tree
        follows = (moves.start <= tree.last) & (tree.last < moves.stop)
        follows[: len(tree.spots)] &= np.arange(tree.seats) == tree.seat_of[:, None]
        duels = picked(duels, (moves.start <= duels.own) & (duels.own < moves.stop))
        duels = duels._replace(own=duels.own - moves.start)
        spot_of = tree.sequences.spot_of[moves]
        spots, after = slice(spot_of.min(), spot_of.max() + 1), tree.last[follows] - moves.start
        shown = Sums(duels.own, duels.rival)
        return _Side(moves, spots, np.nonzero(follows)[0], after, level[follows], duels, shown)

    def observe(self, side: int, weights: Array) -> None:
        moves, shown = self._sides[side].moves, self._sides[side].shown.keys
        mass = np.einsum("ij,j->i", weights, ANY_TWO)
        self._mass[moves] = mass
        self._facing[moves][shown, 1:] = (
            dots(weights.take(shown, 0), self._measures) / mass[shown, None]
        )

    def estimate(self, side: int) -> Estimate:
        moves, spots, nodes, after, payoffs, duels, shown = self._sides[side]
        reach, count = self._mass.take(self._last).prod(axis=0), moves.stop - moves.start
        chances = reach.take(nodes)
        total = np.bincount(after, chances, count)
        level = np.bincount(after, chances * payoffs, count) / total
        chances = reach.take(duels.nodes) / total.take(duels.own)
        pulls = shown.of(self._facing, chances * duels.per_lead)
        if self._flops:
            playing = chances * duels.per_playability
            level -= np.bincount(duels.own, playing * self._facing[duels.rival, -1], count)
            pulls[:, -1] = np.bincount(duels.own, playing, count).take(shown.keys)
        now = np.empty((count, len(MASS)))
        now[:] = level[:, None]
        pulls[:, 0] = level.take(shown.keys)
        now[shown.keys] = np.einsum("ij,jk->ik", pulls, self._basis)
        previous = self._tree.sequences.previous[spots]
        onward = reach[spots] / total.take(np.maximum(previous - moves.start, 0))
        onward[previous == FIRST] = 0
        return Estimate(now, onward, reach[spots] / self._mass[previous])


def _linear(tree: Tree, payoffs: Payoffs) -> tuple[Array, _Duels]:
    """[node][seat]: the payoff if no hand had a lead; and how it changes with a seat's own."""
    level, duels = np.zeros(tree.last.shape), []
    for group in payoffs.groups:
        ranked, endings = results(group.seats.shape[1]), np.arange(len(group.nodes))
        terms = ranked.by_leads @ group.payoffs
        level[group.nodes] = terms[:, 0]
        terms *= 1 if len(ranked.pairs) == 1 or tree.rules.raises else _CROWDED_SLOPE
        for pair, (first, second) in enumerate(ranked.pairs, 1):
            for own, rival, sign in ((first, second, 1), (second, first, -1)):
                seat, moves = group.seats[:, own], group.moves[:, [own, rival]].T
                playing = -group.per_playability[endings, rival, seat]
                per_lead = sign * terms[endings, pair, seat]
                duels.append(_Duels(group.nodes, moves[0], moves[1], per_lead, playing))
    return level, joined(duels)
