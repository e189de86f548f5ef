"""Call or fold: what each way that the hand can end is worth to hero, in chips and in money."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from operator import mul
from typing import TypeAlias

from oddsmith.errors import InputError, Warn
from oddsmith.icm.equity import NOISE, equities
from oddsmith.icm.spot import Pot
from oddsmith.icm.tournament import Tournament
from oddsmith.poker.cards import ALL_COMBOS, COMBOS, share
from oddsmith.poker.equity import showdowns
from oddsmith.poker.pots import Settlement
from oddsmith.poker.ranges import Range, best
from oddsmith.work import Stages, Work

Order: TypeAlias = Sequence[int]  # the place of hero's hand and of each opponent's; 0 is best
Chances: TypeAlias = Sequence[float]  # one for each order

_WIN, _LOSE, _TIE = (0, 1), (1, 0), (0, 0)
_ROUNDING = 1e-15
_NARROW = 0.02  # the three-hand table is fitted, and too rough for narrower ranges


@dataclass(frozen=True)
class HandOrders:
    """The ways that a call can end, and how likely each is."""

    orders: Sequence[Order]
    chances: Chances | None  # for hero's hand; None if it is not known
    by_hand: Sequence[Chances] = ()  # for each of the 169, if the opponents' ranges are known
    widths: Sequence[float] = ()  # of those ranges

    def equity(self, chances: Chances) -> float:
        """Hero's share of the main pot."""
        shares = [(order[0] == 0) / order.count(0) for order in self.orders]
        return _dot(chances, shares)

    @property
    def typical(self) -> Chances:
        """Hero's own chances, or else a random hand's."""
        if self.chances or not self.by_hand:
            return self.chances or [0.5, 0.5]
        return [_dot(column, COMBOS) / ALL_COMBOS for column in zip(*self.by_hand, strict=True)]


def opponents_ranges(
    pot: Pot, villain: Range | None, third: Range | None, third_named: bool
) -> list[Range]:
    """One for each opponent, or none. A player whom a blind or an ante put all-in holds any two."""
    if pot.opponents > 2:
        raise InputError("too_many_all_in", "stacks", count=pot.opponents)
    if pot.opponents == 1:
        if third:
            raise InputError("poster_needed", "third_player", other="third_range")
        return [villain] if villain else []
    if not (third_named or villain):
        raise InputError("third_player_all_in", "stacks", seat=pot.players[2] + 1)
    if not villain or (third_named and not third):
        raise InputError("ranges_needed", "third_range" if villain else "villain_range")
    return [villain, third or best(1)]


def possible_showdowns(
    ranges: Sequence[Range], hand: int | None, equity: float | None
) -> Work[HandOrders]:
    """Against one range or two. Without any, a stated equity holds half of the ties."""
    if not ranges:
        return HandOrders([_WIN, _LOSE], None if equity is None else [equity, 1 - equity])
    orders: Sequence[Order] = [_WIN, _LOSE, _TIE]
    by_hand: Sequence[Chances]
    if len(ranges) == 1:
        by_hand = [(it.win, it.lose, it.tie) for it in showdowns(ranges[0])]
    elif min(map(share, ranges)) < _NARROW:
        from oddsmith.poker import dealing

        orders, by_hand = dealing.ORDERS, (yield from dealing.order_chances(ranges, hand))
    else:
        from oddsmith.poker import three_way

        orders, by_hand = three_way.ORDERS, three_way.order_chances(*ranges).tolist()
    own = None if hand is None else by_hand[hand]
    return HandOrders(orders, own, by_hand, list(map(share, ranges)))


@dataclass(frozen=True)
class CallOrFold:
    fold: float
    win: float  # with the best hand
    lose: float
    required_equity: float | None  # None if a win gains nothing on a fold
    call: float | None  # this and the next two are None if hero's hand is not known
    gain: float | None
    best: str | None


def risk_premium(money: CallOrFold, chips: CallOrFold) -> float | None:
    """The equity that a call needs beyond its pot odds."""
    if money.required_equity is None or chips.required_equity is None:
        return None
    return money.required_equity - chips.required_equity


@dataclass(frozen=True)
class HeroValues:
    """What hero is worth after each order of the hands, in chips or in money."""

    folds: list[float]
    calls: list[float]
    noise: float  # a smaller difference counts as none

    def gain(self, chances: Chances) -> float:
        return _dot(chances, self.calls) - self._fold(chances)

    def calling_range(self, showdowns: HandOrders) -> Range:
        return tuple(float(self.gain(chances) > self.noise) for chances in showdowns.by_hand)

    def decision(self, showdowns: HandOrders) -> CallOrFold:
        chances, orders = showdowns.typical, showdowns.orders
        fold = self._fold(chances)
        win = self._mean(chances, [order[0] == 0 and order.count(0) == 1 for order in orders])
        lose = self._mean(chances, [order[0] > 0 for order in orders])
        risked = max(fold - lose, 0.0)
        required = risked / (risked + win - fold) if win - fold > self.noise else None
        if showdowns.chances is None:
            return CallOrFold(fold, win, lose, required, None, None, None)
        gain = self.gain(chances)
        action = "either" if abs(gain) <= self.noise else "call" if gain > 0 else "fold"
        return CallOrFold(fold, win, lose, required, _dot(chances, self.calls), gain, action)

    def _fold(self, chances: Chances) -> float:
        return self.folds[0] if len(set(self.folds)) == 1 else _dot(chances, self.folds)

    def _mean(self, chances: Chances, counted: Sequence[bool]) -> float:
        """Of the calls that are counted, even if their chances are nil."""
        weights = [max(p, _ROUNDING) * yes for p, yes in zip(chances, counted, strict=True)]
        total = math.fsum(weights)
        return _dot([weight / total for weight in weights], self.calls)


@dataclass(frozen=True)
class PricedCall:
    chips: HeroValues
    money: HeroValues


def price(pot: Pot, showdowns: HandOrders, tournament: Tournament, warn: Warn) -> Work[PricedCall]:
    if pot.to_call <= 0:
        has_bet = any(bet.field == "hero_bet" for bet in pot.bets)
        raise InputError("nothing_to_call", "hero_bet" if has_bet else "villain")
    orders = showdowns.orders
    endings = [*map(pot.after_fold, orders), *map(pot.after_call, orders)]
    prizes = dict.fromkeys((tuple(ending.stacks) for ending in endings), 0.0)
    stages = Stages(len(prizes))
    for stacks in prizes:
        prizes[stacks] = yield from stages.run(_prize_equity(pot, stacks, tournament))
    chips = [float(ending.stacks[0]) for ending in endings]
    money = [
        prizes[tuple(ending.stacks)] + _bounties(pot, ending, tournament) for ending in endings
    ]
    count = len(orders)
    priced = PricedCall(
        HeroValues(chips[:count], chips[count:], _ROUNDING * max(chips)),
        HeroValues(money[:count], money[count:], NOISE * math.fsum(tournament.prizes)),
    )
    if priced.money.decision(showdowns).required_equity is None:
        warn("call_gains_nothing")
    return priced


def _prize_equity(pot: Pot, after: Sequence[Fraction], tournament: Tournament) -> Work[float]:
    stacks = tournament.stacks
    for player, stack in zip(pot.players, after, strict=True):
        stacks[player] = float(stack)
    out = [before for before, stack in zip(pot.stacks, after, strict=True) if not stack]
    if after[0] or len(out) == 1:
        return (yield from equities(stacks, tournament.prizes))[pot.players[0]]
    # Of two who go out together, the larger starting stack finishes higher.
    place = sum(map(bool, stacks)) + sum(stack > pot.stacks[0] for stack in out)
    sharing = out.count(pot.stacks[0])
    return math.fsum(tournament.prizes[place : place + sharing]) / sharing


def _bounties(pot: Pot, ending: Settlement[Fraction], tournament: Tournament) -> float:
    heads = tournament.bounties.heads if tournament.bounties else None
    won = knocked_out = 0.0
    for loser, winners in ending.knockouts:
        head = heads[pot.players[loser]] if heads else 0.0
        part = (0 in winners) / len(winners)
        won, knocked_out = won + part * head, knocked_out + head
    return tournament.bounty_worth(float(ending.stacks[0]), won, knocked_out)


def _dot(left: Sequence[float], right: Sequence[float]) -> float:
    return math.fsum(map(mul, left, right))
