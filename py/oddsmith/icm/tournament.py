"""A tournament at one moment: the players left, and the prizes and bounties that they play for."""

import math
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from oddsmith.errors import InputError, Question, offer
from oddsmith.icm.bounties import Bounties


@dataclass(frozen=True)
class Tournament:
    listed: list[float]  # the stacks that the answer is about
    unseen: list[float]  # the rest of the field, given or assumed
    exact_prizes: list[Decimal]  # none if only chips count
    unit: str = ""  # of the prizes: a currency, `%` or nothing
    bounties: Bounties | None = None
    maybe_percent: bool = False  # the prizes have no unit, and add up to 100

    @property
    def stacks(self) -> list[float]:
        return self.listed + self.unseen

    @property
    def players(self) -> int:
        return len(self.listed) + len(self.unseen)

    @cached_property
    def chips(self) -> float:
        return math.fsum(self.stacks)

    @cached_property
    def prizes(self) -> list[float]:
        return [float(prize) for prize in self.exact_prizes]

    def check_in_money(self, code: str, field: str) -> None:
        """For when a sum of money is about to be set against the prizes."""
        if self.unit == "%":
            raise InputError(code, field, other="prize_pool")
        if self.maybe_percent:
            choices = [offer("payouts_are_money", {"prize_pool": 100})]
            raise Question("payouts_may_be_percent", choices, "prize_pool")

    def bounty_worth(self, stack: float, won: float = 0.0, knocked_out: float = 0.0) -> float:
        """What bounties add to a stack's ICM equity; see `Bounties.worth`."""
        return self.bounties.worth(stack / self.chips, won, knocked_out) if self.bounties else 0.0
