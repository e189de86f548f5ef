"""A bettor's own record, and what the closing odds say about it."""

import math
from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from oddsmith.errors import InputError
from oddsmith.record.curve import Floats, as_columns, total
from oddsmith.record.edge import (
    Interval,
    edge,
    effective_sample_size,
    skewed_interval,
    student_interval,
)
from oddsmith.record.result import Result
from oddsmith.staking.settlement import REFUNDS, SETTLEMENTS
from oddsmith.work import Work

_STEADY_BETS = 100
_FEWEST_CLOSING = 20  # to judge an edge by


@dataclass(frozen=True)
class BetRecord:
    edge: float  # the yield: all profit over all stakes
    std_dev: float | None  # of one bet, in stakes; large stakes count for more, as in the yield
    effective_bets: float  # as many bets of one size would be as good a sample
    average_odds: float | None
    weighted_odds: float | None  # by stake
    interval: Interval


@dataclass(frozen=True)
class ClosingLine:
    bets: int
    mean: float  # of odds ÷ closing odds − 1
    interval: Interval | None  # None from one bet
    edge: float | None  # the same, less the commission and the margin, once that is known
    edge_interval: Interval | None
    margin: float | None  # in the closing odds
    beaten: float  # the share of bets that were placed above the closing odds


@dataclass(frozen=True)
class BetLog:
    """Only `settlements` counts the pushes and voids."""

    profits: Floats
    stakes: Floats  # 0 for a free bet
    odds: Floats
    record: BetRecord
    paid_record: BetRecord  # without the free bets, whose winnings show no edge
    closing: ClosingLine | None
    settlements: dict[str, dict[str, float]]

    @property
    def is_short(self) -> bool:
        return len(self.profits) < _STEADY_BETS


def bet_log(bets: list[Result], commission: float, margin: float | None) -> Work[BetLog]:
    """`margin` is the bookmaker's, in the closing odds."""
    if commission:
        _take_commission(bets, commission)
    numbers: dict[str | None, int] = {name: number for number, name in enumerate(SETTLEMENTS)}
    kinds, profits, stakes, odds, closing = yield from as_columns(
        lambda bet: (numbers.get(bet.settlement), bet.profit, bet.cost, bet.odds, bet.closing_odds),
        bets,
    )
    settlements = {
        name: {"bets": int(its.sum()), "staked": total(stakes[its]), "profit": total(profits[its])}
        for number, name in enumerate(SETTLEMENTS)
        if (its := kinds == number).any()
    }
    decided = ~np.isin(kinds, [SETTLEMENTS.index(name) for name in REFUNDS])
    paid = decided & (stakes > 0)
    if not paid.any():
        raise InputError("log_only_refunds", "text")
    figures = profits[decided], stakes[decided], odds[decided]
    line = closing_line(odds[decided], closing[decided], margin, commission)
    record = paid_record = bet_record(*figures)
    if (paid != decided).any():
        paid_record = bet_record(profits[paid], stakes[paid], odds[paid])
    return BetLog(*figures, record, paid_record, line, settlements)


def _take_commission(bets: list[Result], rate: float) -> None:
    """An exchange takes it from the net winnings of a market. Elsewhere each win pays it."""
    markets = defaultdict(list)
    for bet in bets:
        markets[bet.market or id(bet)].append(bet)
    for market in markets.values():
        if (net := sum(bet.profit for bet in market)) > 0:
            wins = [bet for bet in market if bet.profit > 0]
            kept = 1 - rate * net / sum(bet.profit for bet in wins)
            for bet in wins:
                bet.profit *= kept


def bet_record(profits: Floats, stakes: Floats, odds: Floats) -> BetRecord:
    """`stakes` are what was at risk. `odds` are decimal, and NaN where they are not known."""
    priced = ~np.isnan(odds) & (stakes > 0)
    # What each bet could have won. Without a price, at least its stake.
    wins = np.maximum(profits, stakes * np.where(priced, odds - 1, 1))
    losses = np.minimum(profits, -stakes)
    mean = edge(profits, stakes)
    best, worst = int((wins - mean * stakes).argmax()), int(losses.argmin())
    count = len(profits)
    spread = float(((profits - mean * stakes) ** 2).sum() / (stakes**2).sum())
    return BetRecord(
        edge=mean,
        std_dev=(spread * count / (count - 1)) ** 0.5 if count > 1 else None,
        effective_bets=effective_sample_size(stakes),
        average_odds=float(odds[priced].mean()) if priced.any() else None,
        weighted_odds=edge((odds * stakes)[priced], stakes[priced]) if priced.any() else None,
        interval=skewed_interval(
            profits, stakes, (losses[worst], stakes[worst]), (wins[best], stakes[best])
        ),
    )


def closing_line(
    odds: Floats, closing: Floats, margin: float | None = None, commission: float = 0
) -> ClosingLine | None:
    """A bet's true chance is taken to be 1 / (closing odds × (1 + margin))."""
    known = ~np.isnan(odds / closing)
    if not known.any():
        return None
    odds, closing = odds[known], closing[known]
    edges = (1 + (odds - 1) * (1 - commission)) / (closing * (1 + (margin or 0))) - 1
    beaten = float((odds > closing).mean())
    edge, ends = (None, None) if margin is None else _mean(edges)
    return ClosingLine(len(odds), *_mean(odds / closing - 1), edge, ends, margin, beaten)


def _mean(values: Floats) -> tuple[float, Interval | None]:
    mean, count = math.fsum(values.tolist()) / len(values), len(values)
    if count < 2:
        return mean, None
    return mean, student_interval(mean, float(values.std(ddof=1)), count, count)


def closing_line_is_surer(record: BetRecord, bets: int, closing: ClosingLine | None) -> bool:
    """It must cover most bets, be the narrower estimate, and not be refuted by worse results."""
    if not closing or not closing.edge_interval or closing.bets < max(_FEWEST_CLOSING, bets / 2):
        return False
    by_line, by_results = closing.edge_interval, record.interval
    narrower = 1e-9 < by_line.high - by_line.low < by_results.high - by_results.low
    return narrower and by_results.high >= by_line.low
