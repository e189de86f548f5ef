"""Sizing a whole slip: joint Kelly stakes within a bettor's limits, and what they risk."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from oddsmith.errors import InputError, Warn
from oddsmith.staking.interior_point import Floats
from oddsmith.staking.joint_kelly import SlipModel
from oddsmith.staking.programme import Limits
from oddsmith.staking.rules import brief
from oddsmith.staking.slip import Market, SlipRow, arbitrage, group_markets
from oddsmith.staking.spread import Spread, day_spread, season_ruin
from oddsmith.work import Stages, Work, uncounted

_NEARLY_ALL = 0.9  # of the bankroll
_HAIR = 1e-6
_MOST_TURNOVER = 10_000  # times the Kelly share of the bankroll; only an arbitrage comes near


@dataclass(frozen=True)
class Policy:
    bankroll: Fraction  # with the stakes that are already placed
    kelly_multiple: Fraction
    max_stake: Fraction | None  # at risk on one bet, in money
    max_total: Fraction | None  # the day's loss at worst


@dataclass(frozen=True)
class Portfolio:
    stakes: list[float]  # the share of the bankroll at risk on each row, placed or not
    amounts: list[float]  # in money; of a lay, the backer's stake
    alone: list[float]  # shares
    groups: list[list[Market]]
    cash: float  # the share that the bets tie up
    growth: float
    day: Spread  # of the profit, as a share
    figures: dict[str, float]  # of the profit, in money
    season_ruin: float


def size_slip(
    slip: Sequence[SlipRow], policy: Policy, days: int, ruin_loss: Fraction, warn: Warn
) -> Work[Portfolio]:
    groups, stages = group_markets(slip), Stages(3)
    model, money = SlipModel(slip, groups), float(policy.bankroll)
    _warn_of_prices(slip, groups, warn)
    stakes = yield from stages.run(_stakes(slip, groups, model, policy, warn))
    played, cash = model.play(stakes), model.cash(stakes)
    if policy.kelly_multiple > 1 and cash > 1 - _HAIR:
        raise InputError("stake_above_bankroll", "kelly_multiple", value=brief(cash))
    worst = max(sum(float(profits.min()) for profits, _ in played.groups), -1.0)
    best = sum(float(profits.max()) for profits, _ in played.groups)
    if worst < -_NEARLY_ALL:
        warn("slip_risks_nearly_all", total=brief(-worst))
    day = yield from stages.run(day_spread(played.groups))
    ruin = yield from stages.run(season_ruin(day, worst, days, float(ruin_loss)))
    most = (policy.max_stake or policy.bankroll) / policy.bankroll
    alone = [float(min(policy.kelly_multiple * row.wager.kelly, most)) for row in slip]
    shares = stakes.tolist()
    amounts = [
        float(row.placed or share * money / row.wager.risk_per_stake)
        for row, share in zip(slip, shares, strict=True)
    ]
    mean = sum(float(profits @ chances) for profits, chances in played.groups)
    p05, median, p95 = day.percentiles(5, 50, 95)
    profits = {"mean": mean, "worst": worst, "p05": p05, "median": median, "p95": p95, "best": best}
    figures = {name: profit * money for name, profit in profits.items()}
    figures["chance_of_loss"] = day.chance_below(0)
    return Portfolio(shares, amounts, alone, groups, cash, played.growth, day, figures, ruin)


def _stakes(
    slip: Sequence[SlipRow],
    groups: list[list[Market]],
    model: SlipModel,
    policy: Policy,
    warn: Warn,
) -> Work[Floats]:
    """A multiple of Kelly is full Kelly on that share of the bankroll, the purse."""
    bankroll, purse = policy.bankroll, float(policy.kelly_multiple)
    placed = np.array([float((r.placed or 0) * r.wager.risk_per_stake / bankroll) for r in slip])
    if (cash := model.cash(placed)) >= 1:
        raise InputError("placed_above_bankroll", "bankroll", placed=cash * float(bankroll))
    if not purse:
        return placed
    if purse > 1:
        warn("slip_above_kelly", "kelly_multiple")
    free = {index for group in groups for market in group for index in _worth_sizing(slip, market)}
    stakes = yield from _sized(model, policy, purse, placed, free)
    losses = model.losses(stakes)
    loss, allowed = sum(loss for _, loss in losses), _loss_allowed(policy, purse)
    if placed.any() and loss > allowed * (1 - _HAIR) and not _adds_risk(losses, model, placed):
        warn("placed_leave_no_room", placed=brief(loss * float(bankroll)))
    # A sure profit is bankroll like the rest, so other bets may use only the purse's share of it.
    locked = [index for market, loss in losses if loss < 0 for index in market.rows]
    if purse < 1 and locked and stakes[sorted(free - {*locked})].any():
        placed[locked] = stakes[locked]
        purse += (1 - purse) * sum(min(loss, 0) for _, loss in losses)
        stakes = yield from uncounted(_sized(model, policy, purse, placed, free - {*locked}), 1)
    return stakes


def _adds_risk(losses: list[tuple[Market, float]], model: SlipModel, placed: Floats) -> bool:
    pairs = zip(losses, model.losses(placed), strict=True)
    return any(after > before + _HAIR**2 for (_, after), (_, before) in pairs)


def _sized(
    model: SlipModel, policy: Policy, purse: float, placed: Floats, free: set[int]
) -> Work[Floats]:
    """Solved in a unit near the size of the stakes, for which the search's tolerances are set."""
    unit = max(purse, float(placed.sum()))
    cash = min(max(purse, 1), _MOST_TURNOVER * unit)
    each = float(policy.max_stake / policy.bankroll) if policy.max_stake else math.inf
    # An exchange lets a lay risk what the placed bets would win, besides the cash.
    limits = Limits(
        min(each, cash + model.winnings(placed)) / unit,
        _loss_allowed(policy, purse) / unit,
        cash / unit,
    )
    further = yield from model.best(purse / unit, placed / unit, free, limits)
    return placed + np.minimum(unit * further, each)


def _loss_allowed(policy: Policy, purse: float) -> float:
    return min(purse, float(policy.max_total / policy.bankroll)) if policy.max_total else purse


def _worth_sizing(slip: Sequence[SlipRow], market: Market) -> list[int]:
    """A bet with no edge earns a stake only beside one that has, or as a hedge."""
    rows = [slip[index] for index in market.rows]
    edges = (row.wager.gross_edge if market.exchanges else row.wager.edge for row in rows)
    if max(edges) > 0 or any(row.placed for row in rows):
        return [index for index in market.rows if slip[index].placed is None]
    return []


def _warn_of_prices(slip: Sequence[SlipRow], groups: list[list[Market]], warn: Warn) -> None:
    if all(row.wager.edge <= 0 and not row.placed for row in slip):
        warn("slip_has_no_edge")
    for market in (market for group in groups for market in group if len(market.rows) > 1):
        if profit := arbitrage(slip, market):
            warn("slip_arbitrage", event=slip[market.rows[0]].event, profit=brief(profit))
