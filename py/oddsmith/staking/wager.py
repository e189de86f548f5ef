"""A bet as it is really placed: backed or laid, with commission, and perhaps with a push."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from oddsmith.errors import InputError

_HALF = Fraction(1, 2)
# The shares of the backer's stake that win and that lose. The rest is returned.
_SETTLED: dict[str, tuple[Fraction | int, Fraction | int]] = {
    "won": (1, 0),
    "lost": (0, 1),
    "refund": (0, 0),
    "half_won": (_HALF, 0),
    "half_lost": (0, _HALF),
}
PUSHES = ("refund", "half_won", "half_lost")


@dataclass(frozen=True)
class Push:
    """The result that lands on the line: the draw of a draw-no-bet, or of a quarter handicap."""

    chance: Fraction = Fraction(0)
    kind: str = "refund"

    @property
    def action(self) -> Fraction:
        """The mean share of a stake that is not returned."""
        return 1 - self.chance * (1 - sum(_SETTLED[self.kind]))

    def win_at(self, implied: Fraction) -> Fraction:
        """The chance of a full win at which the bet's fair odds are 1 / `implied`."""
        return implied * self.action - self.chance * _SETTLED[self.kind][0]

    def win_at_edge(self, edge: Fraction, odds: Fraction, *, lay: bool) -> Fraction:
        """`edge` is before commission, and that of a lay is counted on its liability."""
        paid = 1 + edge / self.action
        return self.win_at(1 - paid * (odds - 1) / odds if lay else paid / odds)


@dataclass(frozen=True)
class Wager:
    """Profits are per unit at risk: the stake, or the liability of a lay."""

    odds: Fraction  # decimal, as quoted
    chance: Fraction  # that the selection wins in full, also if it is laid
    commission: Fraction = Fraction(0)
    lay: bool = False
    push: Push = Push()

    def checked(self) -> "Wager":
        if self.push.chance and not 0 <= self.chance <= 1 - self.push.chance:
            raise InputError("push_too_likely", "push_probability")
        if not 0 <= self.chance <= 1:
            raise InputError("edge_impossible", "edge")
        return self

    @property
    def fair_odds(self) -> Fraction | None:
        """At which a back has no edge before commission."""
        won = self.chance + self.push.chance * _SETTLED[self.push.kind][0]
        return self.push.action / won if won else None

    @property
    def risk_per_stake(self) -> Fraction:
        return self.odds - 1 if self.lay else Fraction(1)

    @cached_property
    def gross(self) -> dict[str, Fraction]:
        """The profit before commission, by how the selection's backer is settled."""
        net = self.odds - 1
        results = {name: _SETTLED[name] for name in ("won", "lost", self.push.kind)}
        backer = {name: won * net - lost for name, (won, lost) in results.items()}
        return {name: -profit / net for name, profit in backer.items()} if self.lay else backer

    @cached_property
    def profits(self) -> dict[str, Fraction]:
        kept = 1 - self.commission
        return {name: gain * kept if gain > 0 else gain for name, gain in self.gross.items()}

    @property
    def chances(self) -> dict[str, Fraction]:
        push = self.push
        return {"won": self.chance, "lost": 1 - self.chance - push.chance, push.kind: push.chance}

    @cached_property
    def edge(self) -> Fraction:
        return self._mean(self.profits)

    @property
    def gross_edge(self) -> Fraction:
        return self._mean(self.gross) if self.commission else self.edge

    @property
    def kelly(self) -> Fraction:
        """Where the growth's slope is 0: the smaller root of edge - slope × f - b × g × f²."""
        if self.edge <= 0:
            return Fraction(0)
        win, lose = ("lost", "won") if self.lay else ("won", "lost")
        chances, b = self.chances, self.profits[win]
        g = self.profits[self.push.kind] if self.push.chance else 0
        slope = (
            chances[win] * b * (1 - g) + self.push.chance * g * (1 - b) + chances[lose] * (b + g)
        )
        if not g:
            return self.edge / slope
        root = math.sqrt(slope**2 + 4 * b * g * self.edge)
        return min(2 * self.edge / (slope + Fraction(root)), Fraction(1))

    def _mean(self, profits: dict[str, Fraction]) -> Fraction:
        return sum((p * profits[name] for name, p in self.chances.items() if p), Fraction(0))
