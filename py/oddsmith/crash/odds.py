"""What a cash-out target returns, and how long rounds take."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import TypeAlias

from oddsmith.crash.layout import Layout
from oddsmith.crash.survival import survival as exact_survival
from oddsmith.errors import Warn

Survival: TypeAlias = Callable[[int], float]
"""The chance that a round reaches so many cents, from 101 up."""

LOWEST_TARGET = 101
LOW = 200  # a round under 2× is low

# Tonza's pace. Its published flight times fit x = exp(0.13 t).
GROWTH_PER_SECOND = 0.13
SECONDS_ON_THE_GROUND = {"betting": 7, "pause": 4}


@dataclass(frozen=True)
class InstantCrash:
    """The share of rounds that end before anyone can cash out, and its three causes."""

    share: float
    bust_rule: float
    edge: float  # the formula gives under 1.00
    rounding: float  # it gives from 1.00 to just under 1.01, which is cut down


def survival_of(layout: Layout) -> Survival:
    """`exact_survival` without its fractions, since a long history asks thousands of times."""
    shift, scale = (100 * layout.edge * (layout.formula == "classic")).as_integer_ratio()
    constant = exact_survival(layout, LOWEST_TARGET) * (LOWEST_TARGET * scale - shift)
    (top, bottom), cap = constant.as_integer_ratio(), layout.cap_cents or math.inf

    def survival(cents: int) -> float:
        if LOWEST_TARGET <= cents <= cap:
            return top / (bottom * (cents * scale - shift))
        return float(exact_survival(layout, cents))

    return survival


def warn_above_cap(layout: Layout, cents: int, warn: Warn) -> None:
    if layout.cap_cents is not None and cents > layout.cap_cents:
        warn("target_above_cap", "target", limit=layout.cap_cents / 100)


def instant_crash(layout: Layout) -> InstantCrash:
    share = 1 - exact_survival(layout, LOWEST_TARGET)
    bust_rule = Fraction(1, layout.bust_every) if layout.bust_every else 0
    # The classic formula starts at 1.00, and takes its edge higher up.
    edge = 0 if layout.formula == "classic" else (1 - bust_rule) * layout.edge
    return InstantCrash(*map(float, (share, bust_rule, edge, share - bust_rule - edge)))


def expected_return(layout: Layout, cents: int) -> Fraction:
    """For each unit staked. It is exact, so that a game with no edge returns exactly 1."""
    return exact_survival(layout, cents) * cents / 100


def edge_at(cents: int, survival: float) -> float:
    """The share of stakes lost by a player who always cashes out at `cents`."""
    return 1 - survival * cents / 100


def flight_seconds(cents: int) -> float:
    return math.log(cents / 100) / GROWTH_PER_SECOND


def rounds_per_hour(survival: Survival) -> float:
    """The mean flight is the integral of survival over time, here in steps of 2% up to 10⁷×."""
    steps = sorted({round(100 * 1.02**step) for step in range(815)})
    flight = sum(
        survival((low + high + 1) // 2) * (flight_seconds(high) - flight_seconds(low))
        for low, high in pairwise(steps)
    )
    return 3600 / (flight + sum(SECONDS_ON_THE_GROUND.values()))
