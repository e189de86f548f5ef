"""How a day's result is spread, and the chance of ruin over a season of such days.

A spread is a list of values with their chances. It is exact while it is short. Beyond that,
neighbouring values are merged at their mean, so the values of like bets stay exact.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from oddsmith.staking.interior_point import Floats
from oddsmith.staking.ruin import uncertain
from oddsmith.work import Work

_CELLS = 4096
_MOST_PAIRS = 40_000  # of a level and a day's step, beyond which a season moves to an even grid
_NEGLIGIBLE = 1e-15
_TIE = 1e-9  # a result this close to a level has landed on it
_UNREACHED = math.log(1e9)  # a fall that is rarer than 1 in 1e9 is left out


@dataclass(frozen=True)
class Spread:
    values: Floats
    chances: Floats

    def plus(self, other: "Spread") -> "Spread":
        """The sum of two independent amounts."""
        values = np.add.outer(other.values, self.values).ravel()
        return Spread(values, np.outer(other.chances, self.chances).ravel())

    def where(self, kept: np.ndarray) -> "Spread":
        return Spread(self.values[kept], self.chances[kept])

    def shortened(self) -> "Spread":
        if len(self.values) <= _CELLS:
            return self
        low, width = self.values.min(), np.ptp(self.values) or 1.0
        cells = ((self.values - low) / width * (_CELLS - 1)).astype(np.intp)
        chances = np.bincount(cells, self.chances)
        moments = np.bincount(cells, self.chances * self.values)
        kept = chances > _NEGLIGIBLE * chances.max()
        return Spread(moments[kept] / chances[kept], chances[kept])

    def percentiles(self, *percents: float) -> list[float]:
        """The lower value at a tie."""
        order = np.argsort(self.values)
        reached = np.searchsorted(np.cumsum(self.chances[order]), np.array(percents) / 100 - _TIE)
        return [float(value) for value in self.values[order[reached]]]

    def chance_below(self, level: float) -> float:
        return min(float(self.chances[self.values < level - _TIE].sum()), 1.0)


def day_spread(groups: Sequence[tuple[Floats, Floats]]) -> Work[Spread]:
    """The sum of the groups' profits."""
    spread = Spread(np.zeros(1), np.ones(1))
    moving = [Spread(*group) for group in groups if group[0].any()]
    # The widest come last, so that the others are merged in fine cells.
    for done, group in enumerate(sorted(moving, key=lambda group: np.ptp(group.values))):
        spread = spread.shortened().plus(group)
        yield done / len(moving)
    return spread


def season_ruin(day: Spread, worst: float, days: int, loss: float) -> Work[float]:
    """The chance of ending any day down more than `loss`. `worst` is a day's least profit."""
    if loss == 1 or worst >= 0:
        return 0.0
    depth = -math.log1p(-loss) + _TIE
    if worst > -1 and -days * math.log1p(worst) <= depth:
        return 0.0
    steps = Spread(np.log(np.maximum(1 + day.values, _NEGLIGIBLE**2)), day.chances)
    safe = _safe_height(steps, days)
    heights, ruin = Spread(np.array([depth]), np.ones(1)), 0.0  # in logarithms, above ruin
    for done in range(days):
        if done and len(heights.values) * len(steps.values) > _MOST_PAIRS:
            ruin += yield from _ruin_on_grid(heights, steps, safe, done, days)
            break
        heights = heights.plus(steps)
        ruin += float(heights.chances[heights.values < 0].sum())
        playing = (heights.values >= 0) & (heights.values < safe) & (heights.chances > 1e-200)
        heights = heights.where(playing).shortened()
        yield done / days
    return uncertain(ruin)


def _safe_height(steps: Spread, days: int) -> float:
    """A height from which ruin within so many days is negligible, by Chernoff's bound."""
    lowest = float(steps.values.min())
    if lowest >= 0:
        return 0.0
    few = steps.shortened()
    rates = 2.0 ** np.arange(-6, 9.5, 0.5) / -lowest
    growth = np.log(np.exp(np.outer(-rates, few.values)) @ few.chances + 1e-300)
    return min(float(((days * np.maximum(growth, 0) + _UNREACHED) / rates).min()), -lowest * days)


def _ruin_on_grid(heights: Spread, steps: Spread, safe: float, done: int, days: int) -> Work[float]:
    """The remaining days, each a convolution. Cell i stands at (i + ½) widths above ruin."""
    width = safe / _CELLS
    mass = on_grid(heights.values / width - 0.5, heights.chances, _CELLS)
    moves = on_grid(steps.values / width + _CELLS, steps.chances, 2 * _CELLS + 1)
    falls = np.cumsum(moves)[:_CELLS][::-1]  # from each cell, the chance of ruin in one day
    spectrum, ruin = np.fft.rfft(moves[:-1]), 0.0
    for day in range(done, days):
        ruin += float(mass @ falls)
        # The convolution is circular, but only what leaves the grid wraps around.
        moved = np.fft.irfft(np.fft.rfft(mass, 2 * _CELLS) * spectrum)
        mass = np.maximum(moved[_CELLS:], 0)
        yield day / days
    return ruin


def on_grid(places: Floats, chances: Floats, size: int) -> Floats:
    """Each chance is shared between the two nearest cells, which keeps the mean."""
    places = np.clip(places, 0, size - 1)
    below = np.minimum(places.astype(np.intp), size - 2)
    upper = chances * (places - below)
    cells = np.bincount(below, chances - upper, size) + np.bincount(below + 1, upper, size)
    return cells.astype(float)
