"""Showdowns of four hands or more, which no table holds.

The payoff is taken as linear in each pair's exact lead. What that leaves out comes from a race, in
which each hand takes the next place in proportion to its strength (Plackett and Luce).
"""

import numpy as np

from oddsmith.poker.matchups import MASS, Array, dots, normalised, tables, unblocked
from oddsmith.preflop.results import results
from oddsmith.preflop.sequences import Indexes

_KNOTS = np.array([-0.7, -0.25, 0.25, 0.7])  # the mean leads at which a hand's race is run
_TO_CUBIC = np.linalg.inv(np.vander(_KNOTS))


def many_handed(
    payoffs: Array, seats: Indexes, ranges: Array, folded: Array
) -> tuple[Array, Array]:
    """As `showdowns.two_handed`."""
    lines, hands = np.arange(len(seats)), seats.shape[1]
    ranked, free = results(hands), unblocked(ranges.reshape(-1, len(MASS))).reshape(ranges.shape)
    ranges = normalised(ranges * (folded * free.prod(axis=1))[:, None] / free)
    rows = ranges.reshape(-1, len(MASS))
    against = (dots(rows, tables().lead) / unblocked(rows)).reshape(ranges.shape)
    leads = np.einsum("lah,lbh->lab", ranges, against)
    leads = (leads - leads.transpose(0, 2, 1)) / 2
    strengths = _log_odds(leads).mean(axis=2)
    first, second = np.transpose(ranked.pairs)
    terms = ranked.by_leads @ payoffs
    beyond = payoffs - terms[:, :1] - ranked.signs @ terms[:, 1:]
    means = terms[:, 0] + np.einsum("lp,lps->ls", leads[:, first, second], terms[:, 1:])
    means += np.einsum("lo,los->ls", _race(strengths, ranked.places), beyond)
    edges = np.empty(ranges.shape)
    for hand in range(hands):
        rivals = [rival for rival in range(hands) if rival != hand]
        slopes = terms[lines, 1:, seats[:, hand]] * ((first == hand) * 1 - (second == hand))
        slopes = slopes[:, (first == hand) | (second == hand)]
        value = np.einsum("lr,lrh->lh", slopes, against[:, rivals])
        trials = np.repeat(strengths[None], len(_KNOTS), axis=0)
        trials[..., hand] = strengths[:, rivals].mean(axis=1) + _log_odds(_KNOTS)[:, None]
        at_knots = (_race(trials, ranked.places) * beyond[lines, :, seats[:, hand]]).sum(axis=2)
        mean_lead = against[:, rivals].mean(axis=1)
        value += np.polyval((_TO_CUBIC @ at_knots)[..., None], mean_lead)
        edges[:, hand] = value - (value * ranges[:, hand]).sum(axis=1, keepdims=True)
    return means, edges


def _log_odds(leads: Array) -> Array:
    odds: Array = np.log((1 + leads) / (1 - leads))
    return odds


def _race(log_strengths: Array, places: Array) -> Array:
    """The chance of each order that is priced."""
    worst_first = np.exp(log_strengths)[..., np.argsort(-places, axis=1)]
    return normalised(1 / worst_first.cumsum(axis=-1).prod(axis=-1))
