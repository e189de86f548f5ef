"""`staking.solve`: the largest stake that keeps ruin within a limit."""

from functools import partial
from typing import Literal

from oddsmith.api.notes import Notes
from oddsmith.api.readers import share
from oddsmith.api.request import required
from oddsmith.api.result import Result, key
from oddsmith.api.staking._bet import BetFields
from oddsmith.api.tools import Reply, Tool
from oddsmith.staking.plan import Plan
from oddsmith.staking.rules import ruin_floor
from oddsmith.staking.sizing import largest_stake
from oddsmith.views.staking.solve import view
from oddsmith.work import Work


class SolveRequest(BetFields):
    risk: float = required(share(above=0, below=1), "The chance of ruin to allow")


def answer(request: SolveRequest, notes: Notes) -> Work[Reply]:
    price = request.price(notes)
    bet, floor = request.believed(price, notes), ruin_floor(request.ruin_loss, notes.warn)
    advice = yield from largest_stake(bet, request.bets, floor, request.risk, digits=6)
    plan = Plan(bet, advice.stake, request.bets, floor)
    return {
        "stake_fraction": float(advice.stake),
        "kelly_multiple": float(advice.stake / bet.kelly) if bet.kelly else None,
        "stake": float(advice.stake * request.bankroll),
        "ruin": advice.ruin,
        "limited_by": advice.limited_by,
        "kelly_fraction": float(bet.kelly),
        "view": partial(view, price, plan, request.bankroll, request.risk),
    }


class StakingSolve(Result):
    stake_fraction: float = key(
        "The share of the current bankroll to stake: Kelly, or less and rounded down to six digits"
    )
    kelly_multiple: float | None = key("That stake as a multiple of Kelly; null with no edge")
    stake: float = key("The first stake, in the unit of `bankroll`")
    ruin: float = key("The exact chance of ruin at that stake")
    limited_by: Literal["risk", "kelly", "no_edge"] = key(
        "What holds the stake back: `risk`, `kelly` or `no_edge`"
    )
    kelly_fraction: float = key("The full Kelly stake, as a share of the bankroll")


TOOL = Tool(
    "The largest stake, never above Kelly, whose exact ruin is within a limit",
    SolveRequest,
    answer,
    StakingSolve,
    example={"odds": 2, "win_probability": 0.525, "bets": 1000, "risk": 0.05},
)
