"""A Kelly multiple for a bettor's own mix of odds, with its risk of ruin.

Each future bet has the odds of one of the past bets, and all have one edge. One share of the
bankroll on all of them would overbet the long shots, so each gets the multiple of its own Kelly.
"""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from oddsmith.staking.bet_log import BetLog, closing_line_is_surer
from oddsmith.staking.first_passage import falls_within
from oddsmith.staking.interior_point import Floats
from oddsmith.staking.spread import Spread
from oddsmith.work import Stages, Work

_STEPS = 100  # the multiple is advised in hundredths
_LEAST_EDGE = 1e-6  # less is rounding
_SHOWN = (0, 25, 50, 75, 100)  # percentiles of the odds


@dataclass(frozen=True)
class MixAdvice:
    edge: float
    kelly_multiple: float
    ruin: float
    limited_by: Literal["risk", "kelly"]
    low_edge: float  # the lowest that is plausible
    ruin_at_low: float  # of the same stakes
    stakes: list[dict[str, float]]  # the `share` of the bankroll at some of the `odds`


def advise_on(
    log: BetLog, commission: float, bets: int, loss: float, risk: float
) -> Work[MixAdvice | None]:
    """By the closing line where it is the surer guide. None without an edge, a loss or odds."""
    closing, record = log.closing, log.paid_record
    edge, interval = record.edge, record.interval
    if (
        closing
        and closing.edge_interval
        and closing_line_is_surer(log.record, len(log.odds), closing)
    ):
        edge, interval = closing.edge or 0, closing.edge_interval
    odds = log.odds[(log.odds > 1) & (log.stakes > 0)]
    if edge < _LEAST_EDGE or not len(odds) or log.profits.min() >= 0:
        return None
    return (yield from advise(odds, edge, interval.low, bets, loss, risk, commission))


def advise(
    odds: Floats,
    edge: float,
    low: float,
    bets: int,
    loss: float,
    risk: float,
    commission: float = 0,
) -> Work[MixAdvice]:
    """The largest multiple, up to full Kelly, within the risk. The `edge` is above 0.

    `odds` are decimal, as quoted. The edges are after commission.
    """
    quoted, counts = np.unique(odds, return_counts=True)
    prices = 1 + (quoted - 1) * (1 - commission)
    weights, stages = counts / counts.sum(), Stages(2 + _STEPS.bit_length())

    def ruin_at(multiple: float, true_edge: float) -> Work[float]:
        if loss == 1 or not multiple:
            return 0.0
        shares, wins = multiple * _kelly(prices, edge), (1 + _edges(prices, true_edge)) / prices
        steps = np.log1p(np.concatenate([shares * (prices - 1), -shares]))
        chances = np.concatenate([weights * wins, weights * (1 - wins)])
        return (yield from falls_within(Spread(steps, chances), -math.log1p(-loss), bets))

    safe, unsafe, ruin = 0, _STEPS + 1, 0.0
    while unsafe - safe > 1:
        middle = (safe + unsafe) // 2
        tried = yield from stages.run(ruin_at(middle / _STEPS, edge))
        safe, unsafe, ruin = (middle, unsafe, tried) if tried <= risk else (safe, middle, ruin)
    multiple = safe / _STEPS
    at_low = yield from stages.run(ruin_at(multiple, max(low, -0.99)))
    shown = np.unique(np.percentile(odds, _SHOWN, method="inverted_cdf"))
    shares = multiple * _kelly(prices[np.searchsorted(quoted, shown)], edge)
    stakes = zip(shown.tolist(), shares.tolist(), strict=True)
    return MixAdvice(
        edge,
        multiple,
        ruin,
        "kelly" if safe == _STEPS else "risk",
        low,
        at_low,
        [{"odds": price, "share": share} for price, share in stakes],
    )


def _edges(odds: Floats, edge: float) -> Floats:
    """A short price has no room for a large edge: it loses at least half as often as it implies."""
    return np.minimum(edge, (odds - 1) / 2)


def _kelly(odds: Floats, edge: float) -> Floats:
    return _edges(odds, edge) / (odds - 1)
