"""How each kind of stake moves a bankroll, round by round, for many paths at once.

Steps come from exact arithmetic, and moves use only +, × and comparisons, so the paths are the
same to the bit on every platform. Each line sits lower than its level by more than rounding can
add up to, so a path that lands on the level is not below it.
"""

import math
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator
from fractions import Fraction
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from oddsmith.numerics.rng import Rng
from oddsmith.staking.alias import AliasTable
from oddsmith.staking.plan import Plan, fine_log

Levels: TypeAlias = NDArray[np.float64]
Schedule: TypeAlias = list[tuple[AliasTable, int]]  # each table, and how many draws it serves

_MOST_SEQUENCES = 1024
_ROUNDING = 2.0**-48


class Walk(ABC):
    start = 1.0
    ruin_line: float
    even_line: float

    def __init__(self, plan: Plan) -> None:
        self.plan = plan

    @abstractmethod
    def advance(self, levels: Levels, steps: Levels) -> None: ...

    def step(self, profit: Fraction) -> float:
        """What `advance` takes for a round that won so many stakes."""
        return float(profit / self.plan.group)

    def bankroll(self, level: float, start: Fraction) -> float:
        return float(start) * level

    def steps(self, size: int) -> tuple[Levels, Levels]:
        """The possible steps of a round of `size` bets, and their chances."""
        possible = [(self.step(profit), p) for profit, p in self.plan.outcomes(size) if p > 0]
        steps, chances = np.array(possible).T
        return steps, chances

    def schedule(self) -> Schedule:
        """Tables of whole sequences of rounds, so that one draw serves several."""
        schedule = []
        for size, count in self.plan.stretches():
            steps, chances = self.steps(size)
            length = max(n for n in range(1, 11) if len(steps) ** n <= _MOST_SEQUENCES)
            for rounds, draws in ((length, count // length), (count % length, 1)):
                if rounds and draws:
                    picks = np.indices((len(steps),) * rounds).reshape(rounds, -1)
                    together = np.multiply.accumulate(chances[picks])[-1]
                    schedule.append((AliasTable(steps[picks], together), draws))
        return schedule

    def play(self, schedule: Schedule, rng: Rng, paths: int) -> Iterator[Levels]:
        """The levels after each round, in one array that the next round overwrites."""
        levels = np.full(paths, self.start)
        for table, draws in schedule:
            for _ in range(draws):
                for steps in table.draw(rng, paths):
                    self.advance(levels, steps)
                    yield levels


class Compounding(Walk):
    """A share of the current bankroll. Levels are logarithms, since money would overflow."""

    start = 0.0

    def __init__(self, plan: Plan) -> None:
        super().__init__(plan)
        falls = [-self.step(wins * plan.bet.odds - plan.group) for wins in (0, 1)]
        fall = max(falls[0] if plan.exposure < 1 else falls[1], 0)
        self.even_line = -_ROUNDING * plan.rounds * fall
        # An empty bankroll is ruined even where the floor is 0.
        self.ruin_line = max(float(fine_log(plan.floor)) + self.even_line, -sys.float_info.max)

    def step(self, profit: Fraction) -> float:
        return float(fine_log(1 + self.plan.stake * profit))

    def advance(self, levels: Levels, steps: Levels) -> None:
        levels += steps

    def bankroll(self, level: float, start: Fraction) -> float:
        try:
            return math.exp(level + math.log(start)) if level else float(start)
        except OverflowError:
            return math.inf


class Capped(Walk):
    """A share of the current bankroll, up to the bookmaker's maximum."""

    def __init__(self, plan: Plan, cap: Fraction) -> None:
        super().__init__(plan)
        self.share, self.most = float(plan.exposure), float(cap * plan.group)
        self.limit = self.full_base = float(cap / plan.stake)  # where the maximum is reached
        self.even_line = 1 - _ROUNDING * plan.rounds
        emptied = sys.float_info.min if plan.exposure == 1 else 0.0
        self.ruin_line = max(float(plan.floor) * self.even_line, emptied)

    def advance(self, levels: Levels, steps: Levels) -> None:
        levels += np.minimum(levels * self.share, self.most) * steps

    def base(self, levels: Levels) -> Levels:
        """What the share is taken of."""
        return np.minimum(levels, self.limit)


class Flat(Walk):
    """The same amount on every bet, for as long as the bankroll covers a round."""

    share = full_base = 1.0

    def __init__(self, plan: Plan) -> None:
        super().__init__(plan)
        exposure = float(plan.exposure)
        highest = 1 + plan.rounds * exposure  # of a path that can still come back to a line
        self.slack = _ROUNDING / 8 * plan.rounds * highest
        self.even_line = 1 - self.slack
        self.limit = exposure - self.slack  # the least that covers a round
        self.ruin_line = max(float(plan.floor) - self.slack, self.limit)

    def step(self, profit: Fraction) -> float:
        return float(self.plan.stake * profit)

    def advance(self, levels: Levels, steps: Levels) -> None:
        levels += steps * self.base(levels)

    def base(self, levels: Levels) -> Levels:
        return (levels > self.limit).astype(np.float64)

    def bankroll(self, level: float, start: Fraction) -> float:
        return float(start) * level if level > self.slack else 0.0


def walk_for(plan: Plan) -> Compounding | Capped | Flat:
    if plan.flat:
        return Flat(plan)
    return Compounding(plan) if plan.cap is None else Capped(plan, plan.cap)
