"""What rake and withdrawals leave of a win rate. All figures are per period, in one unit."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Costs:
    after_rake: float  # the win rate that a tracker shows
    rake: float = 0
    rakeback: float = 0  # the share of the rake that comes back
    withdrawn: float = 0
    markup: float = 0  # what backers pay over face value

    @property
    def before_rake(self) -> float:
        return _net(self.after_rake, self.rake)

    @property
    def with_rakeback(self) -> float:
        return _net(self.after_rake, self.rake * self.rakeback)

    @property
    def with_markup(self) -> float:
        return _net(self.with_rakeback, self.markup)

    @property
    def kept(self) -> float:
        """What the bankroll grows by."""
        return _net(self.with_markup, -self.withdrawn)

    @property
    def steps(self) -> dict[str, float]:
        """The win rate after each cost in turn, without the steps that change nothing."""
        steps = {"before_rake": self.before_rake} if self.rake else {}
        steps["after_rake"] = self.after_rake
        if self.rake * self.rakeback:
            steps["with_rakeback"] = self.with_rakeback
        if self.markup:
            steps["with_markup"] = self.with_markup
        if self.withdrawn:
            steps["kept"] = self.kept
        return steps

    def scaled(self, factor: float) -> "Costs":
        """At another stake. The withdrawals stay the same."""
        won, rake, markup = (factor * it for it in (self.after_rake, self.rake, self.markup))
        return Costs(won, rake, self.rakeback, self.withdrawn, markup)

    def share(self, cost: float) -> float | None:
        """Of the win rate before rake. None if there is nothing to take a share of."""
        return cost / self.before_rake if self.before_rake > 0 else None


def rake_of_pot(share: float, cap: float | None, average_pot: float) -> float:
    """On average, for pots whose sizes are exponential: many small ones, and a few at the cap."""
    uncapped = share * average_pot
    return uncapped if cap is None else -uncapped * math.expm1(-cap / uncapped)


def _net(one: float, other: float) -> float:
    """Sums that cancel leave nothing, not a rounding error that would pass for an edge."""
    return 0.0 if math.isclose(one, -other, rel_tol=1e-12) else one + other
