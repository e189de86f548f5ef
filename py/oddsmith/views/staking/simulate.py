"""The Risk of ruin tab: the fan, four usual stake sizes, and the figures for its sentences."""

from dataclasses import replace
from fractions import Fraction

from oddsmith.staking.forecast import Forecast
from oddsmith.staking.misjudging import plausible_ends
from oddsmith.staking.plan import Bet, Plan, Price
from oddsmith.staking.streaks import longest_losing_run
from oddsmith.views.staking.parts import View, advantage_texts, commission_effect, compare
from oddsmith.work import Stages, Work


def view(
    price: Price, believed: Bet, plan: Plan, start: Fraction, found: Forecast, logged: int | None
) -> Work[View]:
    kelly, simplest, stages = believed.kelly, plan.simplest(), Stages(2)
    stakes = [kelly, kelly / 2, kelly / 4, Fraction(1, 100)]
    sizes = [Plan(plan.bet, stake, plan.bets, plan.floor) for stake in stakes]
    low_ends = plausible_ends(believed, logged)[:1] if simplest.on_lattice else []
    return {
        "bets": plan.bets,
        "group": plan.group,
        "flat": plan.flat,
        "plain": plan.on_lattice and not plan.flat,
        "ruin_loss": float(1 - plan.floor),
        "start": float(start),
        "floor": float(start * plan.floor),
        "first_stake": float(start * plan.first_stake),
        "first_share": float(plan.first_stake),
        "edge": float(price.edge_of(believed)),
        "true_edge": None if plan.bet == believed else float(price.edge_of(plan.bet)),
        "commission": commission_effect(price, believed),
        "advantage": advantage_texts(price, believed),
        "logged": logged,
        "bad_losing_run": longest_losing_run(plan, 95),
        "times": (found.exact or found.simulated)["median"] / float(start),
        "fan": found.fan._asdict(),
        "sizes": (yield from stages.run(compare(sizes, start))),
        "low_end": (
            yield from stages.run(compare([replace(simplest, bet=bet) for bet in low_ends], start))
        ),
    }
