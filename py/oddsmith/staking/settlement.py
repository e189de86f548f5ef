"""How a bet settles, and what an amount that came of it shows."""

import math
from typing import NamedTuple

SETTLEMENTS = ("won", "half_won", "cashed_out", "half_lost", "lost", "push", "void")
REFUNDS = ("push", "void")
# The share of the win, or with a minus sign of the stake, that each settlement pays.
SHARES = {"won": 1, "half_won": 0.5, "push": 0, "void": 0, "half_lost": -0.5, "lost": -1}
_LEAST_OF_A_WIN = 0.85  # commission or tax takes up to a tenth or so


def odds_against(odds: float) -> float:
    """Of the back bet that equals a lay at these odds."""
    return odds / (odds - 1)


class Wager(NamedTuple):
    """A bet before it is settled. Its odds are NaN if they are not known."""

    stake: float
    odds: float

    def profit(self, settlement: str) -> float:
        """NaN where the odds do not tell it, as for a cash-out."""
        share = SHARES.get(settlement, math.nan)
        return share * self.stake * (self.odds - 1 if share > 0 else 1)

    def each_way_profit(self, settlement: str, terms: float) -> float:
        """Half the stake is on a place, at this share of the odds. A place alone is half won."""
        win, place = self.odds - 1, (self.odds - 1) * terms
        return self.stake / 2 * {"won": win + place, "half_won": place - 1, "lost": -2}[settlement]

    def is_win(self, amount: float, within: float = 0.02) -> bool:
        """Whether it is the profit of a whole win."""
        return abs(amount / self.stake - (self.odds - 1)) < within

    def is_payout(self, amount: float) -> bool:
        """Whether it is a whole win with the stake."""
        return abs(amount / self.stake - self.odds) < 0.02

    def could_win(self, profit: float) -> bool:
        """Allowing for rounded odds, commission, and a tax on the whole payout."""
        due, rounding = self.stake * self.odds, 0.011 * (self.stake + self.odds)
        return _LEAST_OF_A_WIN * due - rounding < profit + self.stake < 1.02 * due + rounding

    def settlement(self, profit: float) -> str:
        """The one that a profit shows."""
        if not profit:
            return "void"
        share = profit / self.stake
        if profit > 0:
            share = 1 if math.isnan(self.odds) else share / (self.odds - 1)
        if abs(abs(share) - 0.5) < 0.01:
            return "half_won" if profit > 0 else "half_lost"
        return "won" if share > _LEAST_OF_A_WIN else "lost" if share < -0.98 else "cashed_out"


def contradicts(settlement: str, profit: float) -> bool:
    share = SHARES.get(settlement, profit)  # a cash-out may be anything
    return (profit > 0, profit < 0) != (share > 0, share < 0)
