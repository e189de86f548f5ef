"""A win rate that is known only from a sample.

The true win rate is taken as normal around the observed one, with the sample's standard error.
"""

import math
from dataclasses import dataclass
from statistics import NormalDist

from oddsmith.bankroll import ruin
from oddsmith.bankroll.win_rate import Moments
from oddsmith.errors import Warn
from oddsmith.numerics import normal
from oddsmith.numerics.bisection import least


@dataclass(frozen=True)
class Sample:
    win_rate: float
    std_dev: float
    periods: float

    @property
    def standard_error(self) -> float:
        return self.std_dev / math.sqrt(self.periods)

    @property
    def chance_of_winner(self) -> float:
        return normal.cdf(self.win_rate / self.standard_error)

    @property
    def chance_of_loser(self) -> float:
        """Also the floor of the risk of ruin: no bankroll saves a losing player."""
        return normal.cdf(-self.win_rate / self.standard_error)

    def interval(self, confidence: float) -> tuple[float, float]:
        margin = NormalDist().inv_cdf((1 + confidence) / 2) * self.standard_error
        return self.win_rate - margin, self.win_rate + margin

    def verdict(self, confidence: float) -> str:
        low, high = self.interval(confidence)
        return "winning" if low > 0 else "losing" if high < 0 else "unclear"

    def risk_of_ruin(self, bankroll: float) -> float:
        """The plain risk, averaged over the true win rate."""
        if bankroll == 0:
            return 1.0
        score = self.win_rate / self.standard_error
        gap = bankroll / (self.std_dev * math.sqrt(self.periods))
        if 2 * gap <= score:
            ruined_winner = math.exp(-2 * gap * (score - gap)) * normal.cdf(score - 2 * gap)
        else:  # the huge exponential, cancelled against the tiny tail
            ruined_winner = normal.pdf(score) * normal.mills_ratio(2 * gap - score)
        return min(1.0, self.chance_of_loser + ruined_winner)

    def bankroll_needed(self, risk: float) -> float | None:
        """None when the chance of being a loser is itself that high."""
        if self.chance_of_loser >= risk:
            return None
        return least(lambda bankroll: self.risk_of_ruin(bankroll) <= risk, self.std_dev)

    def periods_needed(self, risk: float) -> float | None:
        """The whole sample, at this win rate, beyond which some bankroll is enough."""
        if self.win_rate <= 0:
            return None
        return (min(0.0, NormalDist().inv_cdf(risk)) * self.std_dev / self.win_rate) ** 2


@dataclass(frozen=True)
class LongRunRisk:
    """At the win rate as given, and over those that its sample leaves possible."""

    risk_of_ruin: float | None
    bankroll_needed: float | None
    risk_of_ruin_uncertain: float | None
    bankroll_needed_uncertain: float | None


def long_run_risk(
    rate: Moments,
    bankroll: float | None,
    risk: float | None,
    periods: float | None,
    sample_field: str,
    warn: Warn,
) -> LongRunRisk:
    sample = Sample(*rate, periods) if periods else None
    if rate.mean <= 0:
        warn("no_win_rate")
    if sample and risk and sample.chance_of_loser >= risk:
        warn("sample_too_small_for_risk", sample_field, chance=round(sample.chance_of_loser, 3))
    return LongRunRisk(
        None if bankroll is None else ruin.risk_of_ruin(*rate, bankroll),
        None if risk is None else ruin.bankroll_needed(*rate, risk),
        sample.risk_of_ruin(bankroll) if sample and bankroll is not None else None,
        sample.bankroll_needed(risk) if sample and risk is not None else None,
    )
