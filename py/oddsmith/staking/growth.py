"""The mean logarithm of the bankroll after many bets, without listing their outcomes.

    E log W = ∫ (exp(-t) - E exp(-t W)) dt / t

W is the cash kept plus what each independent group of bets returns, so E exp(-t W) is a product
with one short sum for each group. The derivatives in the stakes factor in the same way.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from oddsmith.staking.interior_point import Floats

# The trapezoid rule in u, with t = exp(u - exp(-2 - u)) over the largest W, errs by about 1e-14.
_FIRST_NODE, _STEP = -5.5, 0.25
_DECAYED = 40.0  # t × W beyond which exp(-t W) is nothing
_LEAST_BANKROLL = 1e-18  # stands for an empty one


@dataclass(frozen=True)
class Group:
    """Bets whose results depend on each other, with their joint outcomes."""

    chances: Floats
    gains: Floats  # gains[outcome, bet]: the profit per unit at risk, -1 if it loses
    placed: Floats  # placed[outcome]: the profit of the bets that are already placed


class Growth:
    """As a function of the stakes, which are listed group by group."""

    def __init__(self, groups: Sequence[Group], start: float = 1) -> None:
        self._start = start
        heights, widths = zip(*(group.gains.shape for group in groups), strict=True)
        self._starts = np.cumsum([0, *heights[:-1]])
        self._group_of = np.repeat(np.arange(len(groups)), heights)
        self._chances = np.concatenate([group.chances for group in groups])
        self._placed = np.concatenate([group.placed for group in groups])
        self._gains = np.zeros((sum(heights), sum(widths)))
        self._blocks: list[tuple[slice, slice, Floats]] = []
        top = left = 0
        for group, height, width in zip(groups, heights, widths, strict=True):
            outcomes, bets = slice(top, top + height), slice(left, left + width)
            self._gains[outcomes, bets] = group.gains
            self._blocks.append((outcomes, bets, group.gains))
            top, left = outcomes.stop, bets.stop

    def value(self, stakes: Floats) -> float:
        t, weights, transform, _ = self._transform(stakes)
        return float((np.exp(-t) - transform) @ weights)

    def marginal_values(self, stakes: Floats) -> list[Floats]:
        """What a unit more in each of a group's outcomes adds to the growth."""
        t, weights, transform, tilted = self._transform(stakes)
        return np.split(tilted @ (weights * t * transform), self._starts[1:])

    def derivatives(self, stakes: Floats) -> tuple[Floats, Floats]:
        t, weights, transform, tilted = self._transform(stakes)
        first = weights * t * transform
        second = first * t
        within = tilted @ second
        means = np.concatenate([gains.T @ tilted[outcomes] for outcomes, _, gains in self._blocks])
        products = (means * second) @ means.T  # right for two bets of different groups
        for outcomes, bets, gains in self._blocks:
            products[bets, bets] = (gains.T * within[outcomes]) @ gains
        return means @ first, -products

    def _transform(self, stakes: Floats) -> tuple[Floats, Floats, Floats, Floats]:
        """Nodes t, weights for dt / t, E exp(-t W), and the chances weighted by exp(-t W)."""
        profits = self._gains @ stakes + self._placed
        worst = np.minimum.reduceat(profits, self._starts)
        least = max(self._start + float(worst.sum()), _LEAST_BANKROLL)
        most = max(self._start + float(np.maximum.reduceat(profits, self._starts).sum()), 1.0)
        u = np.arange(_FIRST_NODE, math.log(_DECAYED * most / min(least, 1.0)), _STEP)
        t, weights = np.exp(u - np.exp(-2 - u)) / most, _STEP * (1 + np.exp(-2 - u))
        above_worst = profits - worst[self._group_of]
        terms = self._chances[:, None] * np.exp(np.outer(-above_worst, t))
        sums = np.add.reduceat(terms, self._starts)
        return t, weights, np.exp(-least * t) * sums.prod(axis=0), terms / sums[self._group_of]
