"""The spread of each betting system's results."""

from typing import Any

import numpy as np

from oddsmith.crash.odds import SECONDS_ON_THE_GROUND
from oddsmith.crash.systems import SESSIONS, CashOut, SessionPlan, Sessions, System

_PERCENTILES = np.arange(1, 100)


def systems_view(
    played: dict[System, Sessions], cash_out: CashOut, plan: SessionPlan, stake: float, pace: float
) -> dict[str, Any]:
    return {
        "target": cash_out.target / 100,
        "rtp": cash_out.win_chance * cash_out.target / 100,
        "rounds": plan.rounds,
        "streak": plan.streak,
        "sessions": SESSIONS,
        "rounds_per_hour": pace,
        "pace": SECONDS_ON_THE_GROUND,
        "seconds": 3600 * plan.rounds / pace,
        "shares": (_PERCENTILES / 100).tolist(),
        "results": {
            name: (stake * each.percentiles(_PERCENTILES.tolist())).tolist()
            for name, each in played.items()
        },
    }
