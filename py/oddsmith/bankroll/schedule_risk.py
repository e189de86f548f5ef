"""What a schedule of tournaments risks, for the part of it that the player does not sell."""

from dataclasses import dataclass
from fractions import Fraction

from oddsmith.bankroll import selling
from oddsmith.bankroll.loss import TOLERANCE, chance_of_loss
from oddsmith.bankroll.tournament import LongRun, Schedule, long_run
from oddsmith.bankroll.units import Figure
from oddsmith.errors import Warn
from oddsmith.work import Stages, Work

_USUAL_MARKUP = Fraction(1, 2), 3


@dataclass(frozen=True)
class ScheduleRisk:
    own: Schedule
    run: LongRun
    chance_of_loss: float
    least_sold: float | None


def schedule_risk(
    whole: Schedule,
    sold: Fraction,
    markup: Fraction,
    bankroll: float | None,
    risk: float | None,
    warn: Warn,
) -> Work[ScheduleRisk]:
    if sold and not _USUAL_MARKUP[0] <= markup <= _USUAL_MARKUP[1]:
        warn("markup_unusual", "markup", value=float(markup))
    stages, own, least = Stages(3), selling.after_selling(whole, sold, markup), None
    run = yield from stages.run(long_run(own))
    if bankroll is not None and risk is not None:
        least = yield from stages.run(selling.least_sold(whole, markup, bankroll, risk))
    loss = yield from stages.run(chance_of_loss(own))
    if not run.exponent:
        warn("no_win_rate")
    if loss.margin > TOLERANCE:
        warn("loss_chance_margin", margin=round(loss.margin + 5e-5, 4))
    highest = float(max(event.cost for event in own.events))
    if bankroll is not None and bankroll < highest and run.exponent:
        warn("bankroll_under_one_entry", "bankroll", cost=highest)
    return ScheduleRisk(own, run, loss.chance, least)


def warn_of_mixed_buy_ins(whole: Schedule, bankroll: Figure | None, warn: Warn) -> None:
    """Buy-ins are the first tournament's, where a player may mean the average one."""
    first, average = whole.events[0].cost, whole.cost / whole.entries
    if bankroll and bankroll.unit in ("buy_ins", "tournament_buy_ins") and first != average:
        warn("buy_ins_of_first", "bankroll", cost=float(first), average=round(float(average), 2))
