"""What a schedule of tournaments risks, for the part of it that the player does not sell."""

from dataclasses import dataclass
from fractions import Fraction

from oddsmith.bankroll import selling
from oddsmith.bankroll.loss import TOLERANCE, chance_of_loss
from oddsmith.bankroll.tournament import LongRun, Schedule, long_run
from oddsmith.errors import Warn
from oddsmith.work import Stages, Work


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


def risk_of_ruin(own: Schedule, run: LongRun, bankroll: float | None) -> float | None:
    """A bankroll that does not cover an entry is ruined already."""
    if bankroll is None:
        return None
    return 1.0 if bankroll < max(event.cost for event in own.events) else run.risk_of_ruin(bankroll)
