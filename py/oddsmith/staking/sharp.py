"""What a sharp line says of one bet on its market."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from oddsmith.errors import InputError
from oddsmith.staking.margin import fair_chances, overround
from oddsmith.staking.rules import brief
from oddsmith.staking.wager import Push, Wager

# An exchange's best prices can add up to a little under 1; a market without its draw, far less.
_LEAST_TOTAL, _HIGH_TOTAL = Fraction(98, 100), Fraction(110, 100)
_MOST_MARGIN = Fraction(1, 10)  # for each outcome; a second market in the list adds more
SUSPECT_EDGE, _USUAL_EDGE = Fraction(1, 4), Fraction(1, 10)


@dataclass(frozen=True)
class SharpLine:
    """For a bet that can push, either three prices with the draw in the middle, or two on the
    bet's own handicap and the chance of the push."""

    odds: list[Fraction]  # on every outcome
    outcome: int = 1
    push_is: str | None = None
    push_chance: Fraction | None = None

    def __post_init__(self) -> None:
        count, total = len(self.odds), overround(self.odds)
        if self.outcome > count:
            raise InputError("outcome_not_in_line", "outcome", limit=count)
        if total < _LEAST_TOTAL:
            raise InputError("line_lacks_outcome", "line", total=brief(total))
        if total > 1 + _MOST_MARGIN * (count + 1):
            raise InputError("line_is_several", "line", total=brief(total))
        if self.push_chance and count > 2:
            raise InputError("push_given_twice", "push_probability")
        if self.has_draw and count != 3:
            raise InputError("push_needs_chance", "push_probability")
        if self.has_draw and self.outcome == 2:
            raise InputError("push_is_outcome", "outcome")

    @property
    def has_draw(self) -> bool:
        return self.push_is is not None and self.push_chance is None

    @property
    def has_high_margin(self) -> bool:
        return overround(self.odds) > _HIGH_TOTAL

    def chances(self, method: str, *, lay: bool = False) -> tuple[Fraction, Push]:
        """Of a full win, and of the push."""
        return self.chances_in(fair_chances(self.odds, method, lay=lay), self.outcome)

    def chances_in(self, fair: list[Fraction], outcome: int) -> tuple[Fraction, Push]:
        kind = self.push_is or "refund"
        if self.has_draw:
            return fair[outcome - 1], Push(fair[1], kind)
        push = Push(self.push_chance or Fraction(0), kind)
        return push.win_at(fair[outcome - 1]), push

    def rival_edges(self, odds: Fraction, method: str) -> dict[int, Fraction]:
        """If the price suits another outcome and not this one: its edge on each of them."""
        fair = fair_chances(self.odds, method)

        def edge(outcome: int) -> Fraction:
            chance, push = self.chances_in(fair, outcome)
            return Wager(odds, chance, push=push).edge

        if abs(own := edge(self.outcome)) <= SUSPECT_EDGE:
            return {}
        outcomes = (1, 3) if self.has_draw else range(1, len(fair) + 1)
        near = {n: its for n in outcomes if abs(its := edge(n)) <= SUSPECT_EDGE}
        fits = any(abs(its) <= _USUAL_EDGE for its in near.values())
        return near | {self.outcome: own} if fits else {}


def all_win(legs: Sequence[tuple[Fraction, Push]]) -> tuple[Fraction, Push]:
    """The chances of a parlay of independent legs. Only a single bet can push."""
    return math.prod((chance for chance, _ in legs), start=Fraction(1)), legs[0][1]
