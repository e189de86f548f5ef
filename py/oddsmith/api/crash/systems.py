"""`crash.systems`: flat betting, the martingale and waiting for a low streak, side by side."""

from fractions import Fraction
from functools import partial

from oddsmith.api.crash._fields import Distribution, target
from oddsmith.api.notes import Notes
from oddsmith.api.readers import exact, number, whole
from oddsmith.api.request import optional, required
from oddsmith.api.result import Record, Result, key
from oddsmith.api.tools import Reply, Tool
from oddsmith.crash import systems
from oddsmith.crash.odds import LOW, expected_return, rounds_per_hour, survival_of, warn_above_cap
from oddsmith.reading.numbers import Quantity
from oddsmith.views.crash.systems import systems_view
from oddsmith.work import Work


class Systems(Distribution):
    target: int = required(target(), "The multiplier to cash out at")
    stake: Fraction = required(exact(Quantity.MONEY, above=0), "The basic bet")
    bankroll: Fraction = required(exact(Quantity.MONEY, above=0), "Money at the start")
    table_limit: Fraction | None = optional(exact(Quantity.MONEY, above=0), "The largest bet")
    rounds: int = required(whole(at_least=1, at_most=10_000), "Rounds in a session, bet or not")
    streak: int = optional(whole(at_least=1, at_most=50), "Rounds under 2× to wait for", 3)
    rounds_per_hour: float | None = optional(
        number(at_least=1, at_most=10_000), "The game's pace, if not Tonza's"
    )


def answer(request: Systems, notes: Notes) -> Work[Reply]:
    layout, stake, limit = request.layout(notes), request.stake, request.table_limit
    plan = systems.SessionPlan.of(stake, request.bankroll, limit, request.rounds, request.streak)
    warn_above_cap(layout, request.target, notes.warn)
    survival = survival_of(layout)
    cash_out = systems.CashOut(request.target, survival(request.target), survival(LOW))
    played = yield from systems.play(cash_out, plan)
    edge = float(1 - expected_return(layout, request.target))
    pace = request.rounds_per_hour or rounds_per_hour(survival)
    return {
        "edge": edge,
        "systems": {name: each.summary(edge, float(stake), pace) for name, each in played.items()},
        "view": partial(systems_view, played, cash_out, plan, float(stake), pace),
    }


class SystemOutcome(Record):
    expected_loss: float
    cost_per_hour: float
    staked: float
    p05: float
    median: float
    p95: float
    ahead: float
    broke: float


class CrashSystems(Result, table="systems"):
    edge: float = key("The expected loss on each unit staked, under every system")
    systems: dict[str, SystemOutcome] = key(
        "For `flat`, `martingale` and `waiting`, over 20,000 sessions: `expected_loss`, "
        "`cost_per_hour`, `staked`, the result's `p05`, `median` and `p95`, and the shares `ahead`"
        " and `broke`"
    )


TOOL = Tool(
    "Three crash betting systems, simulated on the same rounds",
    Systems,
    answer,
    CrashSystems,
    example={"edge": 0.02, "target": 2, "stake": 10, "bankroll": 300, "rounds": 20},
)
