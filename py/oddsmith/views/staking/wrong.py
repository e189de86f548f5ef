"""The If I am wrong tab: ruin and growth against the real edge."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from oddsmith.staking.forecast import Outlook
from oddsmith.staking.plan import Bet, Plan, Price
from oddsmith.views.staking.parts import View, advantage_texts, commission_effect, compare, spaced
from oddsmith.work import Work

_LEAST_SPAN = Fraction(1, 50)


def view(
    price: Price,
    plan: Plan,
    cases: Mapping[str, Bet],
    found: Sequence[Outlook],
    start: Fraction,
    logged: int | None,
) -> Work[View]:
    believed, real = price.edge_of(cases["believed"]), cases["real"]
    named, span = [price.edge_of(bet) for bet in cases.values()], max(abs(believed), _LEAST_SPAN)
    low = max(min(believed - span * 3 / 2, *named), Fraction(-1))
    high = min(max(believed + span / 2, *named), price.odds - 1)
    one_more_win = price.odds / plan.bets
    edges = spaced(low, high, plan.bets, named, grain=one_more_win)
    plans = [replace(plan, bet=price.bet_at_edge(edge)) for edge in edges]
    return {
        "curve": {"edge": [float(edge) for edge in edges], **(yield from compare(plans, start))},
        "real_multiple": float(plan.stake / real.kelly) if real.kelly else None,
        "cases": {
            name: {"net": float(bet.edge), "times": outlook.median / float(start)}
            for (name, bet), outlook in zip(cases.items(), found, strict=True)
        },
        "charged": bool(price.commission),
        "commission": commission_effect(price, cases["believed"]),
        "advantage": advantage_texts(price, cases["believed"]),
        "logged": logged,
        "flat": plan.flat,
        "start": float(start),
    }
