"""Sizing a whole slip: joint Kelly stakes within a bettor's limits, and what they risk."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

import numpy as np

from oddsmith.errors import InputError, Warn
from oddsmith.staking.interior_point import Floats
from oddsmith.staking.joint_kelly import joint_kelly, play
from oddsmith.staking.margin import edge_is_suspect
from oddsmith.staking.rules import brief
from oddsmith.staking.slip import Market, SlipRow, arbitrage, group_markets, label
from oddsmith.staking.spread import Spread, day_spread, season_ruin
from oddsmith.work import Stages, Work

_FAR_APART = 2  # a bettor's own chance and the price's
_NEARLY_ALL = 0.9  # of the bankroll
_NO_ROOM = 1e-9


@dataclass(frozen=True)
class Policy:
    """Limits are in money, and apply to what is at risk."""

    bankroll: Fraction  # with the stakes that are already placed
    kelly_multiple: Fraction
    max_stake: Fraction | None
    max_total: Fraction | None


@dataclass(frozen=True)
class Portfolio:
    stakes: list[float]  # the share of the bankroll at risk on each row, placed or not
    amounts: list[float]  # in money; of a lay, the backer's stake
    alone: list[float]  # shares
    groups: list[list[Market]]
    growth: float
    day: Spread  # of the profit, as a share
    figures: dict[str, float]  # of the profit, in money
    season_ruin: float


def size_slip(
    slip: Sequence[SlipRow], policy: Policy, days: int, ruin_loss: Fraction, warn: Warn
) -> Work[Portfolio]:
    groups, stages = group_markets(slip), Stages(3)
    _warn_of_doubts(slip, groups, warn)
    stakes = yield from stages.run(_stakes(slip, groups, policy, warn))
    played = play(slip, groups, stakes)
    worst = max(sum(float(profits.min()) for profits, _ in played.groups), -1.0)
    best = sum(float(profits.max()) for profits, _ in played.groups)
    if stakes.sum() > _NEARLY_ALL and worst < -_NEARLY_ALL:
        warn("slip_risks_nearly_all", total=brief(stakes.sum()))
    day = yield from stages.run(day_spread(played.groups))
    ruin = yield from stages.run(season_ruin(day, worst, days, float(ruin_loss)))
    most = (policy.max_stake or policy.bankroll) / policy.bankroll
    alone = [float(min(policy.kelly_multiple * row.bet.kelly, most)) for row in slip]
    shares, money = stakes.tolist(), float(policy.bankroll)
    amounts = [
        float(row.placed or share * money / row.risk_per_stake)
        for row, share in zip(slip, shares, strict=True)
    ]
    mean = sum(share * float(row.bet.edge) for row, share in zip(slip, shares, strict=True))
    p05, median, p95 = day.percentiles(5, 50, 95)
    profits = {"mean": mean, "worst": worst, "p05": p05, "median": median, "p95": p95, "best": best}
    figures = {name: profit * money for name, profit in profits.items()}
    figures["chance_of_loss"] = day.chance_below(0)
    return Portfolio(shares, amounts, alone, groups, played.growth, day, figures, ruin)


def _stakes(
    slip: Sequence[SlipRow], groups: list[list[Market]], policy: Policy, warn: Warn
) -> Work[Floats]:
    """A multiple of Kelly is full Kelly on that multiple of the bankroll."""
    bankroll, multiple = policy.bankroll, policy.kelly_multiple
    at_risk = [(row.placed or 0) * row.risk_per_stake for row in slip]
    placed = np.array([float(amount / bankroll) for amount in at_risk])
    if sum(at_risk) >= bankroll:
        raise InputError("placed_above_bankroll", "bankroll", placed=float(sum(at_risk)))
    purse = multiple * bankroll
    room = min(purse, policy.max_total or purse) - sum(at_risk)
    if room <= _NO_ROOM * purse:
        if any(at_risk):
            warn("placed_leave_no_room", placed=float(sum(at_risk)))
        return placed
    if multiple > 1:
        warn("slip_above_kelly", "kelly_multiple")
    most_each = float(min(policy.max_stake or 2 * room, 2 * room) / purse)
    scale = float(multiple)
    further = yield from joint_kelly(slip, groups, placed / scale, most_each, float(room / purse))
    stakes: Floats = placed + scale * further
    if multiple > 1 and stakes.sum() > 1 - _NO_ROOM:
        raise InputError("stake_above_bankroll", "kelly_multiple", value=brief(stakes.sum()))
    return stakes


def _warn_of_doubts(slip: Sequence[SlipRow], groups: list[list[Market]], warn: Warn) -> None:
    if all(row.bet.edge <= 0 for row in slip):
        warn("slip_has_no_edge")
    if suspect := [index for index, row in enumerate(slip) if _is_suspect(row)]:
        warn("slip_edge_suspect", rows=row_numbers(suspect))
    for market in (market for group in groups for market in group if len(market.rows) > 1):
        if profit := arbitrage(slip, market):
            warn("slip_arbitrage", event=slip[market.rows[0]].event, profit=brief(profit))
    if unlinked := _unlinked(slip):
        warn("slip_maybe_one_selection", rows=row_numbers(unlinked))


def row_numbers(indexes: Sequence[int]) -> str:
    return ", ".join(str(index + 1) for index in indexes)


def _is_suspect(row: SlipRow) -> bool:
    ratio = row.chance * row.odds  # of the chance to the one that the price implies
    if row.written_line:
        return edge_is_suspect(ratio - 1)
    return ratio * _FAR_APART < 1 if row.lay else ratio > _FAR_APART


def _unlinked(slip: Sequence[SlipRow]) -> list[int]:
    """Rows that look like one selection, but are not taken as one."""
    by_chance: dict[tuple[Fraction, str], list[int]] = {}
    for index, row in enumerate(slip):
        by_chance.setdefault((row.chance, label(row.event)), []).append(index)
    found: set[int] = set()
    for (_, event), rows in by_chance.items():
        names = {index: label(slip[index].name) for index in rows}
        for first, second in combinations(rows, 2):
            one, other = slip[first], slip[second]
            same_name = bool(names[first]) and names[first] == names[second]
            if event:
                doubt = one.lay != other.lay and not same_name
            else:
                doubt = same_name and not (one.moves_with or other.moves_with)
            if doubt:
                found |= {first, second}
    return sorted(found)
