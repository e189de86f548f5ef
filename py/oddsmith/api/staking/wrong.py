"""`staking.wrong`: ruin and growth at other edges than the one that sized the stake."""

from dataclasses import replace
from functools import partial

from oddsmith.api.notes import Notes
from oddsmith.api.result import Record, Result, key
from oddsmith.api.staking._bet import StakeFields
from oddsmith.api.tools import Reply, Tool
from oddsmith.staking import misjudging
from oddsmith.staking.forecast import outlooks
from oddsmith.views.staking.wrong import view
from oddsmith.work import Work


def answer(request: StakeFields, notes: Notes) -> Work[Reply]:
    price, start = request.price(notes), request.bankroll
    believed = request.believed(price, notes)
    plan = request.plan(price, believed, notes)
    real = None if request.true_edge is None else plan.bet
    bets = misjudging.cases(price, believed, real, request.bets_logged)
    found = yield from outlooks([replace(plan, bet=bet) for bet in bets.values()], start)
    return {
        "kelly_fraction": float(believed.kelly),
        "stake_fraction": float(plan.stake),
        "cases": {
            name: {"edge": float(price.edge_of(bet)), **outlook._asdict()}
            for (name, bet), outlook in zip(bets.items(), found, strict=True)
        },
        "view": partial(view, price, plan, bets, found, start, request.bets_logged),
    }


class EdgeCase(Record):
    edge: float
    ruin: float
    median: float


class StakingWrong(Result, table="cases"):
    kelly_fraction: float = key("The full Kelly stake at the believed edge")
    stake_fraction: float = key("The share of the bankroll that each bet takes")
    cases: dict[str, EdgeCase] = key(
        "`edge` (before commission), `ruin` and the `median` final bankroll for each of "
        "`believed`, `real` (`true_edge`, or half the edge after commission) and `no_edge`; with "
        "`bets_logged`, also for the `low` and `high` end of the edge's 95% interval"
    )


TOOL = Tool(
    "Exact ruin and growth if the edge is not the one that sized the stake",
    StakeFields,
    answer,
    StakingWrong,
    example={"odds": 2, "edge": 0.05, "true_edge": 0.025, "kelly_multiple": 0.5, "bets": 100},
)
