"""Whether logged bets hang together: losses with stakes, wins with odds, odds with the close."""

import math
from statistics import median
from typing import NamedTuple

from oddsmith.staking.settlement import SettledBet


def scales_differ(bets: list[SettledBet]) -> bool:
    """A loss usually equals its stake, unless one is in units and the other in money."""
    return _usual_loss(bets) > 3 or max(_whole_losses(bets), default=1) < 1 / 3


def losses_unlike_stakes(bets: list[SettledBet]) -> bool:
    whole = _whole_losses(bets)
    unlike = sum(not 0.9 < loss < 1.15 for loss in whole)
    return _usual_loss(bets) < 1 / 3 or 10 * unlike > len(whole)


def _usual_loss(bets: list[SettledBet]) -> float:
    """In stakes."""
    return median([-bet.profit / bet.stake for bet in bets if bet.profit < 0] or [1])


def _whole_losses(bets: list[SettledBet]) -> list[float]:
    return [-bet.profit / bet.stake for bet in bets if bet.settlement == "lost"]


class Wins(NamedTuple):
    actual: int
    expected: float  # by the odds

    @property
    def are_unlikely(self) -> bool:
        return self.actual > max(1, 2 * self.expected + 4 * math.sqrt(self.expected))


def count_wins(bets: list[SettledBet]) -> Wins:
    """Of the bets that have odds."""
    priced = [bet for bet in bets if not math.isnan(bet.odds)]
    return Wins(sum(bet.settlement == "won" for bet in priced), sum(1 / bet.odds for bet in priced))


def closing_odds_are_far(bets: list[SettledBet]) -> bool:
    """Prices seldom move by a third before the start, so such figures are something else."""
    moves = [abs(math.log(bet.odds / bet.closing)) for bet in bets]
    return median([move for move in moves if not math.isnan(move)] or [0]) > 0.3
