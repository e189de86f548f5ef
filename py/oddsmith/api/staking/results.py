"""`staking.results`: a yield from a bettor's own log, and futures drawn from it."""

from dataclasses import asdict
from functools import partial

from oddsmith.api import _logs as logs
from oddsmith.api.notes import Notes
from oddsmith.api.readers import money, share, whole
from oddsmith.api.request import optional
from oddsmith.api.staking._bet import ODDS_FORMAT
from oddsmith.api.tools import Reply, Tool
from oddsmith.errors import InputError
from oddsmith.numerics.rng import DEFAULT_SEED, Rng
from oddsmith.reading.logs.bets import BETS, read_bets
from oddsmith.reading.logs.log import Log
from oddsmith.record.curve import total
from oddsmith.staking.bet_log import ClosingLine, bet_log
from oddsmith.staking.resampling import MOST_DRAWS, USUAL_PATHS, futures, usual_paths
from oddsmith.staking.settlement import SETTLEMENTS
from oddsmith.views import results as views
from oddsmith.work import Stages, Work


class BetLogRequest(logs.LogRequest):
    added = logs.added_field(BETS.roles)
    columns = logs.columns_field(BETS.roles)
    odds_format: str = ODDS_FORMAT
    commission: float | None = optional(
        share(at_least=0, below=1), "Share to take off each win, if the log is before commission"
    )
    closing_margin: float | None = optional(
        share(at_least=0, below=1), "Bookmaker's margin in the closing odds; 0 if de-vigged"
    )
    bets: int = optional(whole(at_least=1, at_most=100_000), "Future bets to simulate", 1000)
    bankroll: float | None = optional(money(above=0), "Bankroll, for the chance of ruin")
    ruin_loss: float = optional(
        share(above=0, at_most=1), "Ruin is losing more than this share of the bankroll", 0.5
    )
    paths: int | None = optional(
        whole(at_least=1, at_most=1_000_000), f"Futures to draw; {USUAL_PATHS:,}, or fewer if long"
    )
    seed: int = optional(whole(at_least=0), "Seed of the simulation", DEFAULT_SEED)


def answer(request: BetLogRequest, notes: Notes) -> Work[Reply]:
    paths = request.paths or usual_paths(request.bets)
    if paths * request.bets > MOST_DRAWS:
        raise InputError("log_too_many_draws", "paths", limit=MOST_DRAWS)
    return logs.answer_from(BETS, request, partial(_figures, request, paths, notes), notes)


def _figures(request: BetLogRequest, paths: int, notes: Notes, log: Log) -> Work[Reply]:
    stages = Stages(3)
    rows = yield from stages.run(read_bets(log, request.odds_format))
    if request.commission is not None:
        log.warnings.pop("log_before_commission", None)
    summing = bet_log([row.value for row in rows], request.commission or 0, request.closing_margin)
    bets = yield from stages.run(summing)
    profits, record, closing = bets.profits, bets.record, bets.closing
    if bets.is_short:
        notes.warn("log_few_bets")
    if bets.unpriced:
        notes.warn("log_odds_missing", count=bets.unpriced)
    if closing and request.closing_margin is None:
        notes.warn("log_closing_margin", "closing_margin", other="closing_margin")
    ruin_at = request.bankroll and request.bankroll * request.ruin_loss
    runs = yield from stages.run(futures(profits, request.bets, paths, ruin_at, Rng(request.seed)))
    if not runs:
        notes.warn("log_one_sided")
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
        "rows_used": len(rows),
        "view": partial(views.bets, rows, bets, runs, ruin_at),
    }


def _closing_line(closing: ClosingLine) -> Reply:
    ends = asdict(closing.interval) if closing.interval else {"low": None, "high": None}
    return {"bets": closing.bets, "mean": closing.mean, **ends, "edge": closing.edge}


TOOL = Tool(
    "Yield from a bet log, and futures drawn from its bets",
    BetLogRequest,
    answer,
    replies={
        "yield": "All profit over all that was at risk, without pushes and voids",
        "bets": "Settled bets, without pushes and voids",
        "sample": "Bets of one size that would be as good a sample",
        "staked": "All that was at risk in them; for a lay, its liability",
        "average_odds": "Mean decimal odds, a lay as the equal back bet; null without odds",
        "weighted_odds": "The same, weighted by stake",
        "closing_line": "Null without closing odds. `bets` that have them; the `mean` of odds ÷ "
        "closing odds − 1 and its 95% interval, `low` and `high`; the `edge` that is left after "
        "`closing_margin` and `commission`",
        "settlements": f"`bets`, `staked` and `profit` for any of {', '.join(SETTLEMENTS)}",
        "future": "`bets`, `paths` and two runs; null unless the log has a win and a loss",
        "future.resampled": "From the log's bets: `median`, `p05` and `p95` of the profit, "
        "`chance_of_loss`, `ruin` (null without `bankroll`), `mean_max_drawdown` in money",
        "future.no_edge": "The same, with wins just frequent enough to break even",
        **logs.REPLIES,
    },
    example={
        "text": "Odds,Stake,Result\n1.91,50,won\n2.40,25,lost\n-110,50,push\n+150,20,won",
        "bets": 100,
        "bankroll": 1000,
    },
)
