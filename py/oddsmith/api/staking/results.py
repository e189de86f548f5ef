"""`staking.results`: a yield from a bettor's own log, and futures drawn from it."""

from dataclasses import asdict
from functools import partial

from oddsmith.api import _logs as logs
from oddsmith.api._log_result import LogResult
from oddsmith.api.notes import Notes
from oddsmith.api.readers import money, share, whole
from oddsmith.api.request import optional
from oddsmith.api.result import Record, key
from oddsmith.api.staking._bet import ODDS_FORMAT
from oddsmith.api.tools import Reply, Tool
from oddsmith.errors import InputError, Question, offer
from oddsmith.numerics.rng import DEFAULT_SEED, Rng
from oddsmith.reading.logs.bets import BetSheet
from oddsmith.record.curve import total
from oddsmith.staking.bet_log import ClosingLine, bet_log
from oddsmith.staking.mixed_odds import MixAdvice, advise_on
from oddsmith.staking.resampling import MOST_DRAWS, USUAL_PATHS, futures, usual_paths
from oddsmith.views import results as views
from oddsmith.work import Stages, Work

_COMMISSIONS = (0.02, 0.05, 0.06, 0.065, 0)


class BetLogRequest(logs.LogRequest):
    added = logs.added_field(BetSheet.roles)
    columns = logs.columns_field(BetSheet.roles)
    odds_format: str = ODDS_FORMAT
    commission: float | None = optional(
        share(at_least=0, below=1),
        "Share to take off each win, or off an exchange market's net win",
    )
    closing_margin: float | None = optional(
        share(at_least=0, below=1), "Bookmaker's margin in the closing odds; 0 if de-vigged"
    )
    bets: int = optional(whole(at_least=1, at_most=100_000), "Future bets to simulate", 1000)
    bankroll: float | None = optional(money(above=0), "Bankroll, for the chance of ruin")
    ruin_loss: float = optional(
        share(above=0, at_most=1), "Ruin is losing more than this share of the bankroll", 0.5
    )
    risk: float = optional(share(above=0, below=1), "The chance of ruin to allow", 0.05)
    paths: int | None = optional(
        whole(at_least=1, at_most=1_000_000), f"Futures to draw; {USUAL_PATHS:,}, or fewer if long"
    )
    seed: int = optional(whole(at_least=0), "Seed of the simulation", DEFAULT_SEED)


def answer(request: BetLogRequest, notes: Notes) -> Work[Reply]:
    paths = request.paths or usual_paths(request.bets)
    if paths * request.bets > MOST_DRAWS:
        raise InputError("log_too_many_draws", "paths", limit=MOST_DRAWS)
    stages = Stages(4)
    log = yield from stages.run(logs.read_log("bets", request, notes))
    logs.settle_currency(log, request, notes)
    rows = log.results
    if request.commission is None and any(row.market and row.profit > 0 for row in rows):
        choices = [
            offer("log_commission", {"commission": rate}, rate=rate) for rate in _COMMISSIONS
        ]
        raise Question("log_needs_commission", choices, "commission", None, "", other="commission")
    bets = yield from stages.run(bet_log(rows, request.commission or 0, request.closing_margin))
    profits, record, closing = bets.profits, bets.record, bets.closing
    if bets.is_short:
        notes.warn("log_few_bets")
    ruin_at = request.bankroll and request.bankroll * request.ruin_loss
    runs = yield from stages.run(futures(profits, request.bets, paths, ruin_at, Rng(request.seed)))
    if not runs:
        notes.warn("log_one_sided")
    advising = advise_on(
        bets, request.commission or 0, request.bets, request.ruin_loss, request.risk
    )
    advice = yield from stages.run(advising)
    outcomes = {name: run.outcome() for name, run in runs.items()}
    return logs.history(log, profits, record.interval, notes) | {
        "yield": record.edge,
        "bets": len(profits),
        "sample": round(record.effective_bets),
        "staked": total(bets.stakes),
        "average_odds": record.average_odds,
        "weighted_odds": record.weighted_odds,
        "closing_line": closing and _closing_line(closing),
        "settlements": bets.settlements,
        "future": {"bets": request.bets, "paths": paths, **outcomes} if runs else None,
        "advice": advice and asdict(advice),
        "view": partial(_view, request, advice, views.bets(rows, bets, runs, ruin_at)),
    }


def _view(request: BetLogRequest, advice: MixAdvice | None, shown: Work[Reply]) -> Work[Reply]:
    stakes = advice.stakes if advice and request.bankroll else []
    amounts = [stake["share"] * (request.bankroll or 0) for stake in stakes]
    terms = {"bets": request.bets, "loss": request.ruin_loss, "amounts": amounts}
    return (yield from shown) | {"advised": terms}


def _closing_line(closing: ClosingLine) -> Reply:
    ends = asdict(closing.interval) if closing.interval else {"low": None, "high": None}
    return {"bets": closing.bets, "mean": closing.mean, **ends, "edge": closing.edge}


class ClosingValue(Record):
    bets: int
    mean: float
    low: float | None
    high: float | None
    edge: float | None


class Settled(Record):
    bets: int
    staked: float
    profit: float


class FutureRun(Record):
    median: float
    p05: float
    p95: float
    chance_of_loss: float
    ruin: float | None
    mean_max_drawdown: float


class Futures(Record):
    bets: int
    paths: int
    resampled: FutureRun = key(
        "From the log's bets: `median`, `p05` and `p95` of the profit, `chance_of_loss`, `ruin` "
        "(null without `bankroll`), `mean_max_drawdown` in money"
    )
    no_edge: FutureRun = key("Like `resampled`, with wins just frequent enough to break even")


class AdvisedStake(Record):
    odds: float
    share: float


class KellyAdvice(Record):
    edge: float
    kelly_multiple: float
    ruin: float
    limited_by: str
    low_edge: float
    ruin_at_low: float
    stakes: list[AdvisedStake]


class StakingResults(LogResult):
    yield_: float = key("All profit over all that was at risk, without pushes and voids")
    bets: int = key("Settled bets, without pushes and voids")
    sample: int = key("Bets of one size that would be as good a sample")
    staked: float = key(
        "All that was at risk in them; for a lay its liability, for a free bet nothing"
    )
    average_odds: float | None = key(
        "Mean decimal odds, a lay as the equal back bet; null without odds"
    )
    weighted_odds: float | None = key("Mean decimal odds, weighted by stake")
    closing_line: ClosingValue | None = key(
        "Null without closing odds. `bets` that have them; the `mean` of odds ÷ closing odds − 1 "
        "and its 95% interval, `low` and `high`; the `edge` that is left after `closing_margin` "
        "and `commission`, null until the margin is given"
    )
    settlements: dict[str, Settled] = key(
        "`bets`, `staked` and `profit` for any of won, half_won, cashed_out, half_lost, lost, "
        "push, void"
    )
    future: Futures | None = key(
        "`bets`, `paths` and two runs; null unless the log has a win and a loss"
    )
    advice: KellyAdvice | None = key(
        "For `bets` more at the log's odds, all with one `edge`: the largest `kelly_multiple` "
        "whose `ruin` is within `risk`, its `limited_by`, its `ruin_at_low` if the edge is only "
        "`low_edge`, and some `stakes` (`odds`, `share`). Null without an edge"
    )


TOOL = Tool(
    "Yield from a bet log, and futures drawn from its bets",
    BetLogRequest,
    answer,
    StakingResults,
    example={
        "text": "Odds,Stake,Result\n1.91,50,won\n2.40,25,lost\n-110,50,push\n+150,20,won",
        "bets": 100,
        "bankroll": 1000,
    },
)
