"""`staking.simulate`: what a way of staking does to a bankroll."""

from fractions import Fraction
from functools import partial

from oddsmith.api.notes import Notes
from oddsmith.api.readers import whole
from oddsmith.api.request import optional
from oddsmith.api.result import Record, Result, key
from oddsmith.api.staking._bet import AMOUNT, CHANCE, StakeFields
from oddsmith.api.tools import Reply, Tool
from oddsmith.numerics.rng import DEFAULT_SEED
from oddsmith.staking import rules
from oddsmith.staking.forecast import forecast
from oddsmith.staking.misjudging import plausible_ends
from oddsmith.staking.streaks import longest_losing_run
from oddsmith.views.staking.simulate import view
from oddsmith.work import Work


class SimulateRequest(StakeFields):
    max_stake: Fraction | None = optional(AMOUNT, "The most for one bet, in the unit of `bankroll`")
    group_size: int = optional(
        whole(at_least=1, at_most=100), "Bets placed at the same time, each at the full stake", 1
    )
    correlation: Fraction = optional(
        CHANCE, "Between the results of any two bets in a group", Fraction(0)
    )
    paths: int | None = optional(
        whole(at_least=1, at_most=1_000_000),
        "Paths to simulate: 100,000 unless given, or fewer to keep bets × paths to 2 billion",
    )
    seed: int = optional(whole(at_least=0), "The same seed gives the same paths", DEFAULT_SEED)


def answer(request: SimulateRequest, notes: Notes) -> Work[Reply]:
    price, start = request.price(notes), request.bankroll
    believed = request.believed(price, notes)
    cap = request.max_stake and request.max_stake / start
    plan = request.plan(price, believed, notes, request.group_size)
    plan = rules.limited(plan, cap, request.correlation, notes.warn)
    paths = rules.path_count(request.paths, request.bets)
    found = yield from forecast(plan, start, paths, request.seed, notes.warn)
    ends = plausible_ends(believed, request.bets_logged)
    return {
        "decimal_odds": float(price.odds),
        "edge_interval": [float(price.edge_of(bet)) for bet in ends] or None,
        "kelly_fraction": float(believed.kelly),
        "stake_fraction": float(plan.stake),
        "paths": paths,
        "simulated": found.simulated,
        "exact": found.exact,
        "chance_behind": found.chance_behind,
        "bets_behind": found.bets_behind,
        "longest_losing_run": longest_losing_run(plan, 50),
        "view": partial(view, price, believed, plan, start, found, request.bets_logged),
    }


class SimulatedPaths(Record):
    ruin: float = key("The share of paths that were ruined at any time")
    ruin_margin: float = key("Its sampling margin, at 95% confidence")
    median: float = key("The median final bankroll, over all paths")
    p05: float = key("The 5th percentile of the final bankroll")
    p95: float = key("The 95th percentile of the final bankroll")
    mean_max_drawdown: float = key("A path's deepest fall from a peak, as a share; the mean")


class ExactPaths(Record):
    ruin: float
    median: float
    p05: float
    p95: float


class StakingSimulate(Result):
    decimal_odds: float = key("`odds` as decimal odds")
    edge_interval: list[float] | None = key(
        "The 95% interval that `bets_logged` leaves, as two edges; else null"
    )
    kelly_fraction: float = key("The full Kelly stake, as a share of the bankroll; 0 with no edge")
    stake_fraction: float = key("The share of the bankroll that each bet takes")
    paths: int = key("The number of paths simulated")
    simulated: SimulatedPaths = key("Over the paths")
    exact: ExactPaths | None = key(
        "`ruin`, `median` (the lower value at a tie), `p05` and `p95`, computed; null, with a "
        "warning, where no method exists"
    )
    chance_behind: float = key("The chance of ending below the start; simulated if `exact` is null")
    bets_behind: float = key("The mean number of bets that end below the start; likewise")
    longest_losing_run: int = key("The median of the longest run of lost bets, or of losing groups")


TOOL = Tool(
    "Ruin, growth and drawdown for a way of staking: simulated, and exact",
    SimulateRequest,
    answer,
    StakingSimulate,
    example={"odds": 2, "edge": 0.05, "kelly_multiple": 0.5, "bets": 1000, "paths": 10_000},
)
