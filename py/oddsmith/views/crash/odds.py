"""The table and the curve of cash-out targets."""

from dataclasses import asdict
from fractions import Fraction
from typing import Any

from oddsmith.crash.assessment import Streak
from oddsmith.crash.layout import Layout
from oddsmith.crash.odds import (
    LOWEST_TARGET,
    SECONDS_ON_THE_GROUND,
    expected_return,
    flight_seconds,
    instant_crash,
    survival_of,
)

_USUAL_TARGETS = (LOWEST_TARGET, 120, 150, 200, 300, 500, 1000, 10_000)
_CURVE_STEPS = 80


def odds_view(layout: Layout, cents: int, stake: Fraction, streak: Streak | None) -> dict[str, Any]:
    usual = {usual for usual in _USUAL_TARGETS if usual <= (layout.cap_cents or usual)}
    return {
        "pace": SECONDS_ON_THE_GROUND,
        "own": _row(layout, cents, stake),
        "rows": [_row(layout, each, stake) for each in sorted({*usual, cents})],
        "stake": float(stake),
        "streak": streak and streak._asdict(),
        "instant": asdict(instant_crash(layout)),
        "same_return": len({expected_return(layout, each) for each in usual}) == 1,
        "curve": _curve(layout, cents),
    }


def _row(layout: Layout, cents: int, stake: Fraction) -> dict[str, Any]:
    survival, returned = survival_of(layout)(cents), expected_return(layout, cents)
    return {
        "target": cents / 100,
        "survival": survival,
        "one_in": 1 / survival if survival else None,
        "payout": float(stake * cents / 100),
        "expected_return": float(returned),
        "edge": float(1 - returned),
        "expected_loss": float(stake * (1 - returned)),
        "flight_seconds": flight_seconds(cents) if survival else None,
    }


def _curve(layout: Layout, cents: int) -> dict[str, Any]:
    span = max(10_000, 2 * cents) / LOWEST_TARGET
    steps = {round(LOWEST_TARGET * span ** (i / _CURVE_STEPS)) for i in range(_CURVE_STEPS + 1)}
    targets = sorted(steps | {cents})
    return {
        "target": [each / 100 for each in targets],
        "survival": list(map(survival_of(layout), targets)),
        "expected_return": [float(expected_return(layout, each)) for each in targets],
    }
