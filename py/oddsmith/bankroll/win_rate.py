"""A win rate and its standard deviation, and the units that a player counts them in."""

from dataclasses import dataclass, replace
from typing import NamedTuple

HANDS_A_PERIOD = 100


class Moments(NamedTuple):
    """In money per period."""

    mean: float
    std_dev: float


@dataclass(frozen=True)
class WinRate:
    """In money per period: 100 hands, a tournament or an hour."""

    mean: float
    std_dev: float
    unit: float = 1  # the money that the rate is quoted in: a big blind, a buy-in, or 1
    buy_in: float | None = None  # an hourly rate has none
    period: int = 1  # hands, tournaments or hours

    @classmethod
    def cash(cls, bb_100: float, std_dev: float, big_blind: float, buy_in_bb: float) -> "WinRate":
        buy_in = big_blind * buy_in_bb
        return cls(bb_100 * big_blind, std_dev * big_blind, big_blind, buy_in, HANDS_A_PERIOD)

    @classmethod
    def tournament(cls, roi: float, std_dev: float, buy_in: float) -> "WinRate":
        return cls(roi * buy_in, std_dev * buy_in, buy_in, buy_in)

    @property
    def moments(self) -> Moments:
        return Moments(self.mean, self.std_dev)

    def with_mean(self, mean: float) -> "WinRate":
        return replace(self, mean=mean)

    def part(self, kept: float) -> "WinRate":
        """A player's own share of each entry. Sums still count in whole buy-ins."""
        return replace(self.scaled(kept), buy_in=self.buy_in)

    def scaled(self, factor: float) -> "WinRate":
        """The same game at another stake."""
        mean, std_dev = self.mean * factor, self.std_dev * factor
        if self.buy_in is None:
            return replace(self, mean=mean, std_dev=std_dev)
        return WinRate(mean, std_dev, self.unit * factor, self.buy_in * factor, self.period)
