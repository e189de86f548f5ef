"""All that a plan does to a bankroll: simulated, and exact where a method exists."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from oddsmith.errors import Warn
from oddsmith.numerics.rng import Rng
from oddsmith.staking.lattice import exact_distribution, exact_median
from oddsmith.staking.plan import Plan
from oddsmith.staking.ruin import exact_ruin
from oddsmith.staking.sampling import chance_interval
from oddsmith.staking.simulation import Simulation, Trace, simulate, trace
from oddsmith.work import Stages, Work

WIDEST_SCALE = 1e12  # how far a chart follows a bankroll that grows or shrinks

_TRACED_PATHS = 4000  # for the fan and the time spent behind, where they are not exact
_SAMPLE_PATHS = 5
_FEWEST_MARKS, _MOST_MARKS = 25, 60  # along the fan
_FINALS = {"median": 50, "p05": 5, "p95": 95}


class Fan(NamedTuple):
    bets: list[int]
    percentiles: dict[int, list[float]]  # of the bankroll after so many bets
    samples: list[list[float]]


@dataclass(frozen=True)
class Forecast:
    simulated: dict[str, float]
    exact: dict[str, float] | None
    chance_behind: float
    bets_behind: float
    fan: Fan


class Outlook(NamedTuple):
    ruin: float
    median: float


def forecast(asked: Plan, start: Fraction, paths: int, seed: int, warn: Warn) -> Work[Forecast]:
    plan, rng, stages = asked.simplest(), Rng(seed), Stages(2)
    per_round = asked.bets // plan.rounds if plan.group == 1 else plan.group
    shown = _marks(plan)
    marks = sorted({*shown, plan.rounds})
    simulation = yield from stages.run(simulate(plan, start, paths, rng))
    if plan.on_lattice:
        run, exact, behind = yield from stages.run(_exactly(plan, start, marks, rng))
    else:
        warn("no_exact_staking")
        traced = trace(plan, start, marks, min(paths, _TRACED_PATHS), _SAMPLE_PATHS, rng)
        run, exact, behind = (yield from stages.run(traced)), None, simulation.behind / paths
    fan = Fan(
        [min(mark * per_round, asked.bets) for mark in shown],
        {percent: values[: len(shown)] for percent, values in run.percentiles.items()},
        [path[: len(shown)] for path in run.samples],
    )
    bets_behind = run.bets_behind * (asked.bets // plan.bets)
    return Forecast(_summary(simulation, paths), exact, behind, bets_behind, fan)


def outlooks(plans: Sequence[Plan], start: Fraction) -> Work[list[Outlook]]:
    """The exact ruin and median final bankroll of each plan."""
    stages, found = Stages(2 * len(plans)), []
    for plan in plans:
        ruin = yield from stages.run(exact_ruin(plan))
        found.append(Outlook(ruin, (yield from stages.run(exact_median(plan, start)))))
    return found


def _exactly(
    plan: Plan, start: Fraction, marks: list[int], rng: Rng
) -> Work[tuple[Trace, dict[str, float], float]]:
    """The exact fan with a few sample paths, the final figures, and the chance of ending behind."""
    stages = Stages(3)
    run = yield from stages.run(trace(plan, start, marks, _SAMPLE_PATHS, _SAMPLE_PATHS, rng))
    exact = yield from stages.run(exact_distribution(plan, start, marks))
    figures = {"ruin": (yield from stages.run(exact_ruin(plan)))}
    figures |= {name: exact.percentiles[percent][-1] for name, percent in _FINALS.items()}
    return Trace(run.samples, exact.percentiles, exact.rounds_behind), figures, exact.behind


def _summary(simulation: Simulation, paths: int) -> dict[str, float]:
    ruin = simulation.ruined / paths
    return {
        "ruin": ruin,
        "ruin_margin": max(abs(end - ruin) for end in chance_interval(ruin, paths)),
        **{name: simulation.percentiles[percent] for name, percent in _FINALS.items()},
        "mean_max_drawdown": simulation.mean_max_drawdown,
    }


def _marks(plan: Plan) -> list[int]:
    """The rounds at which the fan is drawn.

    A percentile moves by whole wins. It zigzags least if a gap holds a whole number of them.
    """
    rounds, wins_a_round = _drawn_rounds(plan), float(plan.bet.chance * plan.group)

    def jumps(gap: int) -> float:
        wins = gap * wins_a_round
        return max(abs(wins - round(wins)) * rounds / gap, 1)  # one goes unnoticed

    shortest, longest = (max(rounds // count, 1) for count in (_MOST_MARKS, _FEWEST_MARKS))
    return [*range(0, rounds, min(range(shortest, longest + 1), key=jumps)), rounds]


def _drawn_rounds(plan: Plan) -> int:
    """All of them, unless the bankroll leaves every useful scale long before the end."""
    if plan.flat:
        return plan.rounds
    drift, widest = replace(plan, stake=plan.first_stake).log_growth, math.log(WIDEST_SCALE)
    drift = abs(drift) if plan.cap is None else max(-drift, 0)  # a maximum slows any growth
    if drift * plan.rounds <= widest:
        return plan.rounds
    return min(max(int(widest / drift), _FEWEST_MARKS), plan.rounds)
