"""The Tournaments tab: a schedule's true distribution, the normal formula, and selling action."""

import math
from fractions import Fraction

from oddsmith.bankroll import ruin, selling, swings
from oddsmith.bankroll.outcomes import outcomes
from oddsmith.bankroll.prizes import Prizes
from oddsmith.bankroll.schedule_risk import ScheduleRisk, risk_of_ruin
from oddsmith.bankroll.tournament import Event, LongRun, Schedule, long_run
from oddsmith.views.bankroll.parts import USUAL_RISK, View, amount
from oddsmith.work import Stages, Work

_SHARES = (0.05, 0.25, 0.5, 0.75, 0.95)
_USUALLY_SOLD = {Fraction(quarters, 4) for quarters in range(4)}
_LISTED_BANDS = 1000


def tournament_view(
    whole: Schedule,
    sold: Fraction,
    markup: Fraction,
    bankroll: float | None,
    risk: float | None,
    found: ScheduleRisk,
) -> Work[View]:
    own, run, least_sold, risk = found.own, found.run, found.least_sold, risk or USUAL_RISK
    shares = sorted(_USUALLY_SOLD | {sold}) if sold or markup != 1 else []
    stages, varies = Stages(1 + len(shares)), own.std_dev > 0
    shape = (yield from stages.run(outcomes(own, _SHARES))) if varies else None
    sales = []
    for share in shares:
        part = selling.after_selling(whole, share, markup)
        long = run if share == sold else (yield from stages.run(long_run(part)))
        sales.append(
            {"sold": float(share), "own": share == sold} | _sale(part, long, bankroll, risk)
        )
    return {
        "entries": own.entries,
        "risk": risk,
        "bankroll": amount(bankroll, float(whole.events[0].cost)),
        "needed": amount(run.bankroll_needed(risk), float(whole.cost / whole.entries)),
        "can_be_ruined": math.isfinite(run.exponent),
        "shares": _SHARES,
        "outcomes": shape and vars(shape),
        "normal": _normal(own, bankroll, risk) if varies else None,
        "sold": float(sold),
        "least_sold": least_sold and math.ceil(least_sold * 1000) / 1000,  # shown, so rounded up
        "markup": float(markup),
        "buyer_roi": selling.buyer_roi(whole, markup),
        "sales": sales,
        "events": [_one_entry(event) for event in whole.events],
        "payouts": _bands(whole.events[0].prizes),
    }


def _sale(own: Schedule, run: LongRun, bankroll: float | None, risk: float) -> View:
    return {
        "roi": selling.roi(own),
        "mean_profit": float(own.mean_profit),
        "std_dev": own.std_dev,
        "needed": run.bankroll_needed(risk),
        "risk_of_ruin": risk_of_ruin(own, run, bankroll),
        "can_be_ruined": math.isfinite(run.exponent),
    }


def _normal(schedule: Schedule, bankroll: float | None, risk: float) -> View:
    """With the whole schedule as one period."""
    moments = float(schedule.mean_profit), schedule.std_dev
    return {
        "chance_of_loss": swings.chance_of_loss(*moments, 1),
        "risk_of_ruin": None if bankroll is None else ruin.risk_of_ruin(*moments, bankroll),
        "bankroll_needed": ruin.bankroll_needed(*moments, risk),
        "quantiles": [swings.result_quantile(*moments, 1, share) for share in _SHARES],
    }


def _one_entry(event: Event) -> View:
    return {
        "cost": float(event.cost),
        "first_prize": float(event.prizes.first),
        "cash_chance": float(event.cash_chance),
        "deviation": math.sqrt(event.variance) / float(event.cost),
    }


def _bands(prizes: Prizes) -> list[View]:
    bands, place = [], 0
    for units in sorted(prizes.places, reverse=True)[:_LISTED_BANDS]:
        last = place + prizes.places[units]
        bands.append({"from": place + 1, "to": last, "prize": float(units * prizes.unit)})
        place = last
    return bands
