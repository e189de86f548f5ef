"""What a bettor's figures must satisfy, and when they earn a warning."""

from dataclasses import replace
from fractions import Fraction

from oddsmith.errors import InputError, Warn
from oddsmith.staking.plan import Bet, Plan, Price

USUAL_PATHS = 100_000
_MOST_STEPS = 2_000_000_000  # bets × paths


def brief(share: Fraction | float) -> float:
    """To four significant digits, for a message."""
    return float(f"{float(share):.4g}")


def believed_bet(price: Price, chance: Fraction | None, edge: Fraction | None, warn: Warn) -> Bet:
    """The bet as the bettor sees it, from its chance or else from its edge."""
    bet = _bet_at_edge(price, edge or Fraction(), "edge") if chance is None else price.bet(chance)
    if bet.edge <= 0:
        warn("bet_has_no_edge", needed=brief(1 / bet.odds))
    return bet


def _bet_at_edge(price: Price, edge: Fraction, field: str) -> Bet:
    if edge > price.odds - 1:
        limit = float(price.odds - 1)
        raise InputError("edge_above_certainty", field, value=float(edge), limit=limit)
    return price.bet_at_edge(edge)


def check_covered(exposure: Fraction | float, field: str) -> None:
    if exposure > 1:
        raise InputError("stake_above_bankroll", field, value=float(exposure))


def ruin_floor(loss: Fraction, warn: Warn, *, can_go_broke: bool = False) -> Fraction:
    if loss == 1 and not can_go_broke:
        warn("ruin_out_of_reach", "ruin_loss")
    return 1 - loss


def sized_plan(
    bet: Bet, sizing: str, size: Fraction, bets: int, loss: Fraction, group: int, warn: Warn
) -> Plan:
    """`sizing` is the field that gave the size: a Kelly multiple, a share, or a flat share."""
    if group > bets:
        raise InputError("group_above_bets", "group_size", limit=bets)
    stake = size * bet.kelly if sizing == "kelly_multiple" else size
    check_covered(stake * group, sizing)
    flat = sizing == "flat_fraction"
    floor = ruin_floor(loss, warn, can_go_broke=flat or stake * group == 1)
    return Plan(bet, stake, bets, floor, flat, group=group)


def misjudged(plan: Plan, price: Price, true_edge: Fraction | None, warn: Warn) -> Plan:
    """The same stakes, on a bet whose chance is not what they were sized for."""
    if true_edge is None:
        return plan
    real = _bet_at_edge(price, true_edge, "true_edge")
    if real.edge <= 0 < plan.bet.edge:
        warn("no_true_edge", "true_edge")
    return replace(plan, bet=real)


def limited(plan: Plan, cap: Fraction | None, correlation: Fraction, warn: Warn) -> Plan:
    """With the bookmaker's maximum stake, and the correlation within a group."""
    if correlation and plan.group == 1:
        warn("correlation_without_group", "correlation")
    plan = replace(plan, correlation=correlation)
    if cap is not None:
        if cap < plan.stake:
            warn("stake_held_by_maximum", "max_stake")
        plan = replace(plan, stake=min(plan.stake, cap)) if plan.flat else replace(plan, cap=cap)
    if not plan.flat and plan.first_stake > plan.kelly > 0:
        code = "stake_above_kelly" if plan.kelly == plan.bet.kelly else "group_above_kelly"
        warn(code, kelly=brief(plan.kelly))
    return plan


def path_count(asked: int | None, bets: int) -> int:
    most = _MOST_STEPS // bets
    if asked is not None and asked > most:
        raise InputError("too_many_bet_paths", "paths", limit=_MOST_STEPS, paths=most)
    return asked or min(USUAL_PATHS, most)
