"""The Moving down tab: each stake's figures, and the risk with and without moving."""

from oddsmith.bankroll.ladder import level_at, risk_on_ladder
from oddsmith.bankroll.ruin import bankroll_needed, risk_of_ruin
from oddsmith.bankroll.stakes import Ladder
from oddsmith.views.bankroll.parts import View, amount, bankroll_axis
from oddsmith.work import Work


def move_down_view(ladder: Ladder, bankroll: float, risk: float, listed: bool) -> Work[View]:
    levels, rates = ladder.levels, ladder.rates
    current = level_at(levels, bankroll)
    kept = current if listed else len(levels) - 1  # the level of a player who never moves
    axis = bankroll_axis(bankroll, ladder.starts[-1], otherwise=rates[0].std_dev * 30)
    moving = []
    for size in axis:
        moving.append(risk_on_ladder(levels, size))
        yield len(moving) / len(axis)
    return {
        "risk": risk,
        "bankroll": amount(bankroll, None if listed else rates[-1].buy_in),
        "move_below": None if listed else amount(ladder.starts[-1] or None, rates[-1].buy_in),
        "riskier": risk_on_ladder(levels, bankroll)
        > 1.01 * risk_of_ruin(*rates[kept].moments, bankroll),
        "current": current,
        "kept": kept,
        "levels": [
            {
                "stake": rate.unit if rate.buy_in else rate.mean,
                "from_bankroll": start,
                "suggested": amount(bankroll_needed(*rate.moments, risk), rate.buy_in),
                "risk_of_staying": risk_of_ruin(*rate.moments, bankroll),
            }
            for rate, start in zip(rates, ladder.starts, strict=True)
        ],
        "curve": {
            "bankroll": axis,
            "moving": moving,
            "staying": [risk_of_ruin(*rates[kept].moments, size) for size in axis],
        },
    }
