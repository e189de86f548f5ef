"""`bankroll.results`: a win rate or ROI, and its deviation, from a player's own log."""

from functools import partial

from oddsmith.api import _logs as logs
from oddsmith.api.bankroll._readers import stakes
from oddsmith.api.notes import Notes
from oddsmith.api.readers import choice, whole
from oddsmith.api.request import optional
from oddsmith.api.tools import Reply, Tool
from oddsmith.bankroll.sessions import USUAL_FIELD, cash_log, tournament_log
from oddsmith.reading.logs.cells import BIG_BLINDS
from oddsmith.reading.logs.log import Log
from oddsmith.reading.logs.poker import POKER, choose_game, read_cash, read_tournaments
from oddsmith.reading.logs.sheet import Rows
from oddsmith.record.curve import total
from oddsmith.views import results as views
from oddsmith.work import Stages, Work


class PokerLogRequest(logs.LogRequest):
    added = logs.added_field(POKER.roles)
    columns = logs.columns_field(POKER.roles)
    game: str | None = optional(choice("cash", "tournament"), "Else the commoner in the log")
    per: str | None = optional(
        choice("hands", "hour", "session"),
        "Cash: per 100 hands, hour or session; else by the hands or hours that the log has",
    )
    big_blind: float | None = optional(stakes(), "Cash: for rows that state no stakes")
    entrants: int | None = optional(
        whole(at_least=2, at_most=1_000_000),
        f"Tournaments: usual field size, for the interval; else the log's, or {USUAL_FIELD}",
    )


def answer(request: PokerLogRequest, notes: Notes) -> Work[Reply]:
    return logs.answer_from(POKER, request, partial(_figures, request, notes), notes)


def _figures(request: PokerLogRequest, notes: Notes, log: Log) -> Work[Reply]:
    stages = Stages(2)
    game, parts = yield from stages.run(choose_game(log, request.game))
    figures = _cash if game == "cash" else _tournaments
    reply = yield from stages.run(figures(log, parts, request, notes))
    return {"game": game, "cash": None, "tournaments": None} | reply


def _cash(log: Log, parts: list[Rows], request: PokerLogRequest, notes: Notes) -> Work[Reply]:
    rows, per, in_blinds = yield from read_cash(log, parts, request.per, request.big_blind)
    cash = yield from cash_log([row.value for row in rows], per, in_blinds)
    if cash.is_short:
        notes.warn("log_few_sessions")
    if cash.unlikely_deviation:
        notes.warn("log_deviation_unlikely", value=round(cash.unlikely_deviation, 1))
    big_blind = cash.most_played if in_blinds and log.currency != BIG_BLINDS else None
    return logs.history(log, cash.profits, cash.record.interval, notes) | {
        "cash": {
            "per": per,
            "unit": "bb" if in_blinds else "money",
            "win_rate": cash.record.win_rate,
            "std_dev": cash.record.std_dev,
            "sample": cash.record.volume,
            "big_blind": big_blind,
        },
        "rows_used": len(rows),
        "view": partial(views.cash, rows, cash, big_blind),
    }


def _tournaments(
    log: Log, parts: list[Rows], request: PokerLogRequest, notes: Notes
) -> Work[Reply]:
    rows = yield from read_tournaments(log, parts)
    played = yield from tournament_log([row.value for row in rows], request.entrants)
    if not played.entrants:
        notes.warn("log_field_assumed", count=USUAL_FIELD, other="entrants")
    if played.is_short:
        notes.warn("log_few_tournaments")
    record = played.record
    return logs.history(log, played.profits, record.interval, notes) | {
        "tournaments": {
            "roi": record.roi,
            "average_roi": record.average_roi,
            "std_dev": record.std_dev,
            "mixed_std_dev": record.mixed_std_dev,
            "entries": record.entries,
            "sample": round(record.even_entries),
            "buy_in": record.buy_in,
            "cost": total(played.costs),
            "in_the_money": played.in_the_money,
            "entrants": played.entrants,
        },
        "rows_used": len(rows),
        "view": partial(views.tournaments, rows, played),
    }


TOOL = Tool(
    "Win rate or ROI, and its deviation, from a log of cash sessions or tournaments",
    PokerLogRequest,
    answer,
    replies={
        "game": "`cash` or `tournament`: the rows that were read",
        "cash": "Null for tournaments",
        "cash.per": "`hands` for figures per 100 hands, `hour` or `session`",
        "cash.unit": "`bb`, or `money` if the stakes are not known",
        "cash.win_rate": "All results over all volume",
        "cash.std_dev": "Standard deviation per 100 hands or per hour; null from one session",
        "cash.sample": "Hundreds of hands, or hours: `sample` for `bankroll.risk`",
        "cash.big_blind": "The stake most played; null if not known",
        "tournaments": "Null for cash",
        "tournaments.roi": "All profit over all cost",
        "tournaments.average_roi": "Mean result of an entry, in its own buy-ins",
        "tournaments.std_dev": "Standard deviation of an entry, in buy-ins; null from one row",
        "tournaments.mixed_std_dev": "The same in average buy-ins, for a player who keeps to this "
        "mix of buy-ins: `std_dev` for `bankroll.risk`, with `entries` as its `sample`",
        "tournaments.entries": "Buy-ins paid, with re-entries, rebuys and add-ons",
        "tournaments.sample": "Entries of one buy-in that would be as good a sample",
        "tournaments.buy_in": "Average cost of an entry, with its fee",
        "tournaments.cost": "All that was paid in",
        "tournaments.in_the_money": "Share of tournaments that paid a prize; null if a row holds "
        "several",
        "tournaments.entrants": "Median field size; null if not known",
        **logs.REPLIES,
        "interval": "95% interval for the win rate or ROI: `low`, `high`; null from fewer than "
        "five cash sessions, or from ones that do not vary",
    },
    example={
        "text": "Stakes,Hands,Profit\nNL50,900,41.5\nNL50,400,-62\nNL25,1200,30\n"
        "NL50,700,88\nNL50,650,-35.5"
    },
)
