"""What the showdown at the end of each line is worth, to every seat and with each hand shown.

`folded` is, for each line and hand, how much likelier the line's folds make that hand. Both
functions give each seat's mean payoff, and for the seats that show, each hand's edge over it.
"""

from typing import NamedTuple

import numpy as np

from oddsmith.poker import three_way
from oddsmith.poker.matchups import (
    MASS,
    Array,
    dots,
    normalised,
    row_dots,
    tables,
    tilted_leads,
    unblocked,
)
from oddsmith.preflop.results import results
from oddsmith.preflop.sums import Indexes

PAIRS = results(3).pairs
_OTHERS = ((1, 2), (0, 2), (0, 1))
_ORDERS = np.array(three_way.ORDERS)
# [hand]: the orders as that hand sees them, with itself first.
_SEEN_BY = [
    [_ORDERS[:, [hand, *others]].tolist().index(list(order)) for order in three_way.ORDERS]
    for hand, others in enumerate(_OTHERS)
]
# [pair][order]: the two finish first and second, or second and third.
_ON_TOP = np.array([_ORDERS[:, pair].sum(axis=1) == 1 for pair in PAIRS], np.float64)
_BELOW = np.array([_ORDERS[:, pair].sum(axis=1) == 3 for pair in PAIRS], np.float64)


def two_handed(payoffs: Array, seats: Indexes, ranges: Array, folded: Array) -> tuple[Array, Array]:
    ranges = normalised(ranges * folded[:, None])
    facing, shape = ranges[:, ::-1].reshape(-1, len(MASS)), ranges.shape
    lead = dots(facing, tables().lead)
    if np.ptp(folded) > 1e-9:
        lead += tilted_leads(ranges[:, ::-1], folded).reshape(lead.shape)
    dealable = unblocked(facing).reshape(shape)
    lead, ties = (
        lead.reshape(shape) / dealable,
        dots(facing, tables().ties).reshape(shape) / dealable,
    )
    lead[:, 1] *= -1  # from here on, the first hand's lead
    middle = (payoffs[:, 0] + payoffs[:, 1]) / 2
    per_lead, per_tie = payoffs[:, 0] - middle, payoffs[:, 2] - middle
    shown = normalised(ranges[:, 0] * dealable[:, 0])
    above = row_dots(shown, lead[:, 0])[:, None] * per_lead
    above += row_dots(shown, ties[:, 0])[:, None] * per_tie
    own = np.arange(len(seats))[:, None], seats, None
    return middle + above, lead * per_lead[own] + ties * per_tie[own] - above[own]


class _Effect(NamedTuple):
    """Something between two of three hands that the three-hand table leaves out."""

    by_hand: Array  # [line][rival][hand]: its size for a hand against that rival's range
    mean: Array  # [line][pair]
    payoff: Array  # [line][pair][seat], for each unit of it
    reversed: int  # its sign as the pair's second hand sees it


def three_handed(
    payoffs: Array, seats: Indexes, ranges: Array, hands: Indexes, actual: Array, folded: Array
) -> tuple[Array, Array]:
    """Lines share `ranges`, which know only of earlier folds; `hands` says who holds which.

    `actual` is each line's own three ranges, before its folds are counted.
    """
    lines, orders = np.arange(len(seats)), payoffs[:, :6]
    projections = three_way.project(ranges)
    projected = [projections[column] for column in hands.T]
    ways = [three_way.dealable(*ranges[hands.T[list(others)]]).clip(1e-9) for others in _OTHERS]
    total = row_dots(ranges[hands[:, 0]], ways[0])[:, None]
    chances = normalised((1 / 6 + three_way.order_excess(*projected) / total).clip(1e-9))
    effects = [_ties(payoffs, chances, ranges, hands)]
    if np.ptp(folded) > 1e-9:
        effects.append(_bunching(orders, ranges, hands, actual, folded))
    means = np.einsum("lo,los->ls", chances, orders)
    for effect in effects:
        means += np.einsum("lp,lps->ls", effect.mean, effect.payoff)

    edges = np.empty((*seats.shape, len(MASS)))
    for hand, others in enumerate(_OTHERS):
        own = orders[lines, :, seats[:, hand]]
        excess = three_way.excess(own[:, _SEEN_BY[hand]], *(projected[other] for other in others))
        value = own.mean(axis=1, keepdims=True) + excess / ways[hand]
        value = value.clip(own.min(axis=1, keepdims=True), own.max(axis=1, keepdims=True))
        for effect in effects:
            value += _seen_by(hand, effect, effect.payoff[lines, :, seats[:, hand], None])
        edges[:, hand] = value - means[lines, seats[:, hand], None]
    return means, edges


def _seen_by(hand: int, effect: _Effect, payoff: Array) -> Array:
    apart = PAIRS.index(_OTHERS[hand])
    value: Array = effect.mean[:, apart, None] * payoff[:, apart]
    for rival in _OTHERS[hand]:
        pair = PAIRS.index((min(hand, rival), max(hand, rival)))
        sign = 1 if hand < rival else effect.reversed
        value = value + effect.by_hand[:, rival] * (sign * payoff[:, pair])
    return value


def _pair_means(by_hand: Array, ranges: Array, dealable: Array) -> Array:
    """Over the first hand of each pair, against the second's range."""
    first, second = np.transpose(PAIRS)
    return row_dots(normalised(ranges[:, first] * dealable[:, second]), by_hand[:, second])


def _ties(payoffs: Array, chances: Array, ranges: Array, hands: Indexes) -> _Effect:
    """The table shares ties among the orders, but under ICM a split pot beats a coin flip."""
    on_top, below = dots(chances, _ON_TOP), dots(chances, _BELOW)
    on_top, orders = (on_top / (on_top + below))[..., None], payoffs[:, :6]
    payoff = on_top * (payoffs[:, 6:9] - _ON_TOP @ orders / 2)
    payoff += (1 - on_top) * (payoffs[:, 9:] - _BELOW @ orders / 2)
    dealable = unblocked(ranges)
    ties = (dots(ranges, tables().ties) / dealable)[hands]
    return _Effect(ties, _pair_means(ties, ranges[hands], dealable[hands]), payoff, 1)


def _bunching(
    orders: Array, ranges: Array, hands: Indexes, actual: Array, folded: Array
) -> _Effect:
    """How each lead changes with the folds that came after a hand went in, and with the board."""
    dealable = unblocked(ranges)
    assumed = (dots(ranges, tables().lead) / dealable)[hands]
    actual = normalised(actual * folded[:, None])
    rows = actual.reshape(-1, len(MASS))
    free, lead = (
        unblocked(rows).reshape(actual.shape),
        dots(rows, tables().lead).reshape(actual.shape),
    )
    lead += tilted_leads(actual, folded)
    lead /= free
    mean = _pair_means(lead, actual, free) - _pair_means(assumed, ranges[hands], dealable[hands])
    return _Effect(lead - assumed, mean, results(3).by_leads[1:, :6] @ orders, -1)


def by_leads(payoffs: Array, seats: Indexes, moves: Indexes, ranges: Array) -> tuple[Array, Array]:
    """Roughly, for any number of hands: as if the payoff were linear in each pair's lead."""
    ranked, (distinct, hands) = results(seats.shape[1]), np.unique(moves, return_inverse=True)
    hands, ranges = hands.reshape(moves.shape), ranges[distinct]
    against = (dots(ranges, tables().lead) / unblocked(ranges))[hands]
    leads = np.einsum("lah,lbh->lab", ranges[hands], against)
    first, second = np.transpose(ranked.pairs)
    terms = ranked.by_leads @ payoffs
    means = terms[:, 0] + np.einsum("lp,lps->ls", leads[:, first, second], terms[:, 1:])
    own = np.take_along_axis(terms[:, 1:], seats[:, None], 2)  # [line][pair][hand]
    slopes, pairs = np.zeros(leads.shape), np.arange(len(first))
    slopes[:, first, second], slopes[:, second, first] = (
        own[:, pairs, first],
        -own[:, pairs, second],
    )
    edges = np.einsum("lab,lbh->lah", slopes, against)
    return means, edges - row_dots(slopes, leads)[..., None]
