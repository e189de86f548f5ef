"""The table at which a hand is about to be dealt, and what its chips are worth."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from oddsmith.poker.seats import Posted, post

DEEPEST = 20
"""Big blinds. With more, a small raise does clearly better than an all-in."""
DEEPEST_WITH_RAISES = 40
"""Big blinds. With more, the play after the flop decides too much for its model."""
MOST_FORCED = 3
"""How many seats may be all-in from their blind or ante."""
NEAR_TIE = 0.03
"""Big blinds. A smaller gain is within what the model leaves out, even with no flop to play."""
ROUGH_DOUBT = 0.04
"""As `showdown_doubt`, where a showdown is valued by each pair's lead alone."""


def showdown_doubt(hands: int, folded: int) -> float:
    """How far a hand's value may be off, as a share of its best result less its worst."""
    return {1: 0, 2: 0, 3: 0.005, 4: 0.01, 5: 0.015}.get(hands, ROUGH_DOUBT) + 0.0002 * folded


@dataclass(frozen=True)
class PokerTable:
    """Seats run in order of action, so the last two are the blinds. Every stack is above zero."""

    stacks: Sequence[float]  # before posting
    small_blind: float
    big_blind: float
    ante: float = 0
    big_blind_ante: bool = False
    prizes: Sequence[float] = ()  # none: play for chips
    others: Sequence[float] = ()  # the stacks at the other tables
    bounties: Sequence[float] = ()  # each seat's whole bounty
    bounty_paid: float = 0.5
    bounty_pool: float | None = None  # all bounties left; else those of the seats

    @cached_property
    def posted(self) -> Posted[Fraction]:
        """In exact decimals, so that rounding cannot decide who is all-in."""
        blinds = [0] * (len(self.stacks) - 2) + [self.small_blind, self.big_blind]
        ante_seat = len(self.stacks) - 1 if self.big_blind_ante else None
        return post(_exact(self.stacks), _exact(blinds), Fraction(str(self.ante)), ante_seat)

    @cached_property
    def blinds(self) -> tuple[float, ...]:
        return tuple(map(float, self.posted.blinds))

    @cached_property
    def most(self) -> list[float]:
        """Each seat's largest bet: its stack less its ante."""
        paid = zip(_exact(self.stacks), self.posted.antes, self.posted.dead, strict=True)
        return [float(stack - ante - dead) for stack, ante, dead in paid]

    @cached_property
    def forced(self) -> list[int]:
        """The seats that are all-in from their blind or ante."""
        return [seat for seat, most in enumerate(self.most) if most == self.blinds[seat]]

    @property
    def chips(self) -> float:
        return math.fsum(self.stacks) + math.fsum(self.others)

    @property
    def bounties_left(self) -> float:
        return math.fsum(self.bounties) if self.bounty_pool is None else self.bounty_pool

    @property
    def big_blind_worth(self) -> float:
        """A big blind's share of the chips, times all the money still played for."""
        if not self.prizes:
            return self.big_blind
        prizes = math.fsum(self.prizes[: len(self.stacks) + len(self.others)])
        return self.big_blind / self.chips * (prizes + self.bounties_left)

    def depth(self, seat: int, after: Sequence[int] = ()) -> float:
        """The most big blinds that the seat can lose to those all-in, or to those still to act."""
        rivals = [*after, *range(seat + 1, len(self.stacks))] or range(seat)
        return min(self.stacks[seat], max(self.stacks[rival] for rival in rivals)) / self.big_blind


def _exact(amounts: Sequence[float]) -> list[Fraction]:
    return [Fraction(str(amount)) for amount in amounts]
