"""The stakes on a slip that together grow the bankroll fastest.

The markets of a group are taken at their worst: one draw decides them all, each from its worst
outcome up to its best. Which outcome of an event is the better depends on the stakes. So the
stakes are found for one ranking of the outcomes, and where that ranking holds them back it is
revised.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from oddsmith.staking.exposure import Exposure
from oddsmith.staking.growth import Group, Growth
from oddsmith.staking.interior_point import Floats
from oddsmith.staking.programme import Limits, OpenMarket, Programme
from oddsmith.staking.slip import Market, SlipRow
from oddsmith.work import Work, uncounted

_TIE = 1e-7  # between two outcomes' profits, as shares of the bankroll
_LEEWAY = 1e-11  # in a ranking, so that there are stakes strictly within it
_GAIN = 1e-11
_IDLE_ROUNDS = 3  # rankings in a row that may gain nothing
_NO_ROOM = 1e-7


class _RankedMarket(OpenMarket):
    """With its outcomes in order from worst to best."""

    def __init__(
        self, market: Market, exposure: Exposure, placed: Floats, free: Collection[int]
    ) -> None:
        super().__init__(market, exposure, placed, free)
        self.chances = np.array([float(chance) for chance in market.chances])
        self.gains, self.placed = self.split(exposure.profits)
        self.order = np.argsort(self.placed, kind="stable")
        self.may_change = len(market.rows) > 1 and len(market.chances) > 1 and bool(self.rows)

    def profits(self, variables: Floats) -> Floats:
        return self.gains @ variables[self.columns] + self.placed

    def revise(self, variables: Floats, values: Floats, multipliers: Floats) -> None:
        """Among outcomes that tie, the one whose money costs least for its chance goes on top."""
        costs = values[self.order] + np.append(0, multipliers) - np.append(multipliers, 0)
        tier = np.cumsum(np.append(0, np.diff(self.profits(variables)[self.order]) > _TIE))
        self.order = self.order[np.lexsort((-costs / self.chances[self.order], tier))]


def _couple(markets: Sequence[_RankedMarket]) -> tuple[Group, list[NDArray[np.intp]]]:
    """The group's joint outcomes, and each market's own outcome in every one of them."""
    if len(markets) == 1:
        [only] = markets
        return Group(only.chances, only.gains, only.placed), [np.arange(len(only.chances))]
    ends = [list(accumulate(own.market.chances[i] for i in own.order)) for own in markets]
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


class SlipModel:
    """Stakes are what each row has at risk, in any one unit."""

    def __init__(self, slip: Sequence[SlipRow], groups: Sequence[Sequence[Market]]) -> None:
        self._slip = slip
        self._groups = [[(market, Exposure(slip, market)) for market in own] for own in groups]
        self._markets = [market for group in self._groups for market in group]

    def cash(self, stakes: Floats) -> float:
        return sum(float(own.cash @ own.variables(stakes[m.rows])) for m, own in self._markets)

    def winnings(self, stakes: Floats) -> float:
        """If every bet that is netted at an exchange won."""
        rows = (m.rows[i] for m, _ in self._markets for places in m.exchanges for i in places)
        return sum(stakes[i] * float(max(self._slip[i].wager.gross.values())) for i in rows)

    def losses(self, stakes: Floats) -> list[tuple[Market, float]]:
        """Each market's at its worst. A sure profit is a loss below 0."""
        return [(m, float(own.loss @ own.variables(stakes[m.rows]))) for m, own in self._markets]

    def play(self, stakes: Floats) -> Day:
        """With the stakes as shares of the bankroll."""
        coupled = [_couple(markets)[0] for markets in self._ranked(stakes, ())]
        growth = Growth(coupled).value(np.zeros(0)) if stakes.any() else 0.0
        return Day(growth, [(group.placed, group.chances) for group in coupled])

    def best(
        self, bankroll: float, placed: Floats, free: Collection[int], limits: Limits
    ) -> Work[Floats]:
        """The further stakes on the `free` rows. With no room, those that lower the loss most."""
        ranked = self._ranked(placed, free)
        programme = Programme([market for group in ranked for market in group], placed, limits)
        small = np.zeros(len(placed))
        loss_room, cash_room = programme.room(small)
        if not free or cash_room <= _NO_ROOM:
            return small
        hedges = [i for m, _ in self._markets if placed[m.rows].any() for i in m.rows if i in free]
        # Stakes in proportion to the chances rank an event's outcomes by their edge. Without lays,
        # limits or placed bets, so do the best stakes.
        for index in free:
            bet = self._slip[index].wager
            small[index] = float(1 - bet.chance if bet.lay else bet.chance) + _TIE
        small *= min(limits.each, min(cash_room, 1) / len(free)) / 2
        safest = np.zeros(len(placed))
        if hedges:
            markets = [OpenMarket(*market, placed, hedges) for market in self._markets]
            safest = yield from uncounted(Programme(markets, placed, limits).safest(small))
            loss_room = programme.room(safest)[0]
        if loss_room <= _NO_ROOM:
            return safest
        # The loss is convex in the stakes, so this blend leaves at least half of the room.
        blend = loss_room / max(loss_room - programme.room(small)[0], loss_room) / 2
        further = safest + blend * (small - safest)
        start = programme.inside(further, programme.room(further).min())
        further = programme.further((yield from _grow(ranked, programme, bankroll, start)))
        # Putting a stake on its limit may add a hair to the total.
        hair = max(-float(programme.room(further).min()), 0)
        return further * (1 - hair / max(float(further.sum()), _NO_ROOM))

    def _ranked(self, placed: Floats, free: Collection[int]) -> list[list[_RankedMarket]]:
        return [[_RankedMarket(*own, placed, free) for own in group] for group in self._groups]


def _grow(
    groups: Sequence[Sequence[_RankedMarket]], programme: Programme, bankroll: float, start: Floats
) -> Work[Floats]:
    markets = [market for group in groups for market in group]
    for market in markets:
        market.order = np.argsort(market.profits(start), kind="stable")
    tried = [[market.order.tolist() for market in markets]]
    best, growth = yield from _solve_ranked(groups, programme, bankroll, start, start)
    idle = 0
    while idle < _IDLE_ROUNDS and (ranking := [m.order.tolist() for m in markets]) not in tried:
        tried.append(ranking)
        solving = _solve_ranked(groups, programme, bankroll, start, best)
        best, revised = yield from uncounted(solving, done=1)
        idle, growth = 0 if revised > growth + _GAIN else idle + 1, revised
    return best


def _solve_ranked(
    groups: Sequence[Sequence[_RankedMarket]],
    programme: Programme,
    bankroll: float,
    start: Floats,
    last: Floats,
) -> Work[tuple[Floats, float]]:
    """The best stakes that keep every ranking, as the `last` do. The rankings are then revised."""
    coupled = [_couple(markets) for markets in groups]
    growth = Growth([group for group, _ in coupled], bankroll)
    held = [
        (market, number, pick)
        for number, markets in enumerate(groups)
        for market, pick in zip(markets, coupled[number][1], strict=True)
        if len(markets) > 1 and market.may_change
    ]
    limits = []
    for market, _, _ in held:
        falls = programme.widened(market, -np.diff(market.gains[market.order], axis=0))
        most = np.maximum(np.diff(market.placed[market.order]), falls @ last) + _LEEWAY
        limits.append((falls, most))
    found = yield from programme.maximise(growth, start, limits)
    values = growth.marginal_values(found.x)
    multipliers = np.split(
        found.multipliers, np.cumsum([len(most) for _, most in limits], dtype=int)
    )
    for (market, number, pick), own in zip(held, multipliers, strict=False):
        market.revise(found.x, np.bincount(pick, values[number]).astype(float), own)
    return found.x, growth.value(found.x)
