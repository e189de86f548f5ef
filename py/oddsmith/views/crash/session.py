"""A player's own bets: the running result beside the average one, and what was assumed."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import accumulate
from typing import Any

from oddsmith.crash.bets import Bet

_MOST_POINTS = 500


def session_view(
    bets: Sequence[Bet], aims: Sequence[Decimal], wins: Sequence[tuple[float, float]], said: bool
) -> dict[str, Any]:
    results = list(accumulate((float(bet.returned - bet.stake) for bet in bets), initial=0.0))
    means = (
        payout * chance - float(b.stake) for b, (payout, chance) in zip(bets, wins, strict=True)
    )
    expected = list(accumulate(means, initial=0.0))
    shown = [*range(0, len(bets), len(bets) // _MOST_POINTS + 1), len(bets)]
    assumed = [float(aim) for bet, aim in zip(bets, aims, strict=True) if bet.cash_out is None]
    won = sum(bool(bet.returned) for bet in bets)
    source = "said" if said else "wins" if won else "usual"
    return {
        "won": won,
        "edge": -expected[-1] / float(sum(bet.stake for bet in bets)),
        "assumed": {
            "count": len(assumed),
            "low": min(assumed),
            "high": max(assumed),
            "from": source,
        }
        if assumed
        else None,
        "curve": {
            "bets": shown,
            "result": [results[n] for n in shown],
            "expected": [expected[n] for n in shown],
        },
    }
