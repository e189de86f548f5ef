"""The stakes on a slip that together grow the bankroll fastest.

The markets of a group are taken at their worst: one draw decides them all, each from its worst
outcome up to its best. Which outcome of an event is the better depends on the stakes. So the
stakes are found for one ranking of the outcomes, and where that ranking holds them back it is
revised.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from oddsmith.staking.growth import Group, Growth
from oddsmith.staking.interior_point import Floats, maximise
from oddsmith.staking.slip import Market, SlipRow
from oddsmith.work import Work, uncounted

_TIE = 1e-7  # between two outcomes' profits, as shares of the bankroll
_LEEWAY = 1e-11  # in a ranking, so that there are stakes strictly within it
_GAIN = 1e-11
_IDLE_ROUNDS = 3  # rankings in a row that may gain nothing


class _RankedMarket:
    """A market as arrays, with its outcomes in order from worst to best at the given stakes."""

    def __init__(
        self, slip: Sequence[SlipRow], market: Market, stakes: Floats, free: Collection[int]
    ) -> None:
        gains = np.where(market.wins, [float(slip[i].bet.odds - 1) for i in market.rows], -1.0)
        is_free, own = np.array([i in free for i in market.rows]), stakes[market.rows]
        self.rows = [index for index in market.rows if index in free]
        self.exact_chances = market.chances
        self.chances = np.array([float(chance) for chance in market.chances])
        self.gains, self.placed = gains[:, is_free], gains @ np.where(is_free, 0, own)
        self.order = np.argsort(gains @ own, kind="stable")
        self.may_change = len(market.rows) > 1 and len(market.chances) > 1 and bool(self.rows)

    def revise(self, stakes: Floats, values: Floats, multipliers: Floats) -> None:
        """Among outcomes that tie, the one whose money costs least for its chance goes on top."""
        profits = (self.gains @ stakes[self.rows] + self.placed)[self.order]
        costs = values[self.order] + np.append(0, multipliers) - np.append(multipliers, 0)
        tier = np.cumsum(np.append(0, np.diff(profits) > _TIE))
        self.order = self.order[np.lexsort((-costs / self.chances[self.order], tier))]


def _couple(markets: Sequence[_RankedMarket]) -> tuple[Group, list[NDArray[np.intp]]]:
    """The group's joint outcomes, and each market's own outcome in every one of them."""
    if len(markets) == 1:
        [only] = markets
        return Group(only.chances, only.gains, only.placed), [np.arange(len(only.chances))]
    ends = [list(accumulate(market.exact_chances[i] for i in market.order)) for market in markets]
    cuts = sorted({end for own in ends for end in own})
    place = {cut: index for index, cut in enumerate(cuts)}
    picks = [
        market.order[np.searchsorted([place[end] for end in own], np.arange(len(cuts)))]
        for market, own in zip(markets, ends, strict=True)
    ]
    pairs = list(zip(markets, picks, strict=True))
    group = Group(
        np.array([float(high - low) for low, high in pairwise([0, *cuts])]),
        np.hstack([market.gains[pick] for market, pick in pairs]),
        np.sum([market.placed[pick] for market, pick in pairs], axis=0),
    )
    return group, picks


@dataclass(frozen=True)
class Day:
    """What given stakes do."""

    growth: float
    groups: list[tuple[Floats, Floats]]  # each one's profits, and their chances


def play(slip: Sequence[SlipRow], groups: Sequence[Sequence[Market]], stakes: Floats) -> Day:
    ranked = ([_RankedMarket(slip, market, stakes, ()) for market in group] for group in groups)
    coupled = [_couple(markets)[0] for markets in ranked]
    growth = Growth(coupled).value(np.zeros(0)) if stakes.any() else 0.0
    return Day(growth, [(group.placed, group.chances) for group in coupled])


def joint_kelly(
    slip: Sequence[SlipRow],
    groups: Sequence[Sequence[Market]],
    placed: Floats,
    most_each: float,
    most_total: float,
) -> Work[Floats]:
    """The further stakes, beside those `placed`. Each is the share of the bankroll at risk."""
    free = [
        index
        for group in groups
        for market in group
        if any(slip[i].bet.edge > 0 or slip[i].placed for i in market.rows)
        for index in market.rows
        if slip[index].placed is None
    ]
    start = np.zeros(len(slip))
    if not free:
        return start
    # Stakes in proportion to the chances rank an event's outcomes by their edge. Without lays,
    # limits or placed bets, so do the best stakes.
    start[free] = [float(slip[index].bet.chance) + _TIE for index in free]
    start *= min(most_each, most_total / len(free)) / 2
    ranked = [[_RankedMarket(slip, m, start + placed, free) for m in group] for group in groups]
    solve = partial(_solve_ranked, ranked, free, start, most_each, most_total)
    tried = [_rankings(ranked)]
    stakes, growth = yield from solve(start)
    idle = 0
    while idle < _IDLE_ROUNDS and _rankings(ranked) not in tried:
        tried.append(_rankings(ranked))
        stakes, revised = yield from uncounted(solve(stakes), done=1)
        idle, growth = 0 if revised > growth + _GAIN else idle + 1, revised
    # Putting a stake on its limit may add a hair to the total.
    return stakes * (most_total / max(float(stakes.sum()), most_total))


def _rankings(groups: Sequence[Sequence[_RankedMarket]]) -> list[list[int]]:
    return [market.order.tolist() for markets in groups for market in markets]


def _solve_ranked(
    groups: Sequence[Sequence[_RankedMarket]],
    free: list[int],
    start: Floats,
    most_each: float,
    most_total: float,
    last: Floats,
) -> Work[tuple[Floats, float]]:
    """The best stakes that keep every ranking, as the `last` do. The rankings are then revised."""
    coupled = [_couple(markets) for markets in groups]
    growth = Growth([group for group, _ in coupled])
    rows, limits = [np.ones((1, len(start)))], [np.array([most_total])]
    held = [
        (market, number, pick)
        for number, markets in enumerate(groups)
        for market, pick in zip(markets, coupled[number][1], strict=True)
        if len(markets) > 1 and market.may_change
    ]
    for market, _, _ in held:
        falls = np.zeros((len(market.order) - 1, len(start)))
        falls[:, market.rows] = -np.diff(market.gains[market.order], axis=0)
        rows.append(falls)
        limits.append(np.maximum(np.diff(market.placed[market.order]), falls @ last) + _LEEWAY)
    upper = np.full(len(free), most_each)
    found = yield from maximise(
        growth, start[free], upper, np.vstack(rows)[:, free], np.concatenate(limits)
    )
    stakes = np.zeros(len(start))
    stakes[free] = found.x
    values = growth.marginal_values(found.x)
    multipliers = np.split(found.multipliers, np.cumsum([len(part) for part in limits]))[1:]
    for (market, number, pick), own in zip(held, multipliers, strict=False):
        market.revise(stakes, np.bincount(pick, values[number]).astype(float), own)
    return stakes, growth.value(found.x)
