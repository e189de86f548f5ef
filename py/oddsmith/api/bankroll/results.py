"""`bankroll.results`: a win rate or ROI, and its deviation, from a player's own log."""

from functools import partial
from typing import Literal

from oddsmith.api import _logs as logs
from oddsmith.api._log_result import LogResult
from oddsmith.api.bankroll._readers import stakes
from oddsmith.api.notes import Notes
from oddsmith.api.readers import whole
from oddsmith.api.request import optional
from oddsmith.api.result import Record, key
from oddsmith.api.tools import Reply, Tool
from oddsmith.bankroll import sessions
from oddsmith.bankroll.sessions import USUAL_FIELD, cash_log, tournament_log
from oddsmith.errors import InputError, Question
from oddsmith.reading.logs.poker import PokerSheet
from oddsmith.reading.spec import convention
from oddsmith.record.curve import total
from oddsmith.record.result import BIG_BLINDS
from oddsmith.views import results as views
from oddsmith.work import Work, stage, uncounted


class PokerLogRequest(logs.LogRequest):
    added = logs.added_field(PokerSheet.roles)
    columns = logs.columns_field(PokerSheet.roles)
    game: str | None = logs.GAME
    per: str | None = logs.PER
    big_blind: float | None = optional(stakes(), logs.BIG_BLIND)
    entrants: int | None = optional(
        whole(at_least=2, at_most=1_000_000),
        f"Tournaments: usual field size, for the interval; else the log's, or {USUAL_FIELD}",
    )


def answer(request: PokerLogRequest, notes: Notes) -> Work[Reply]:
    log = yield from stage(logs.read_log("poker", request, notes), 0, 0.95)
    cash = sum(result.game == "cash" for result in log.results)
    game = request.game or ("cash" if 2 * cash >= len(log.results) else "tournament")
    others = [result for result in log.results if result.game != game]
    if others and len(others) == len(log.results):
        raise InputError("log_other_game_only", "game")
    log.leave_out(others, "row_tournament" if game == "cash" else "row_cash_game")
    logs.settle_currency(log, request, notes)
    figures = _cash if game == "cash" else _tournaments
    reply = yield from uncounted(figures(log, len(others), request, notes), 1)
    return {"game": game, "cash": None, "tournaments": None} | reply


def _cash(log: logs.Log, others: int, request: PokerLogRequest, notes: Notes) -> Work[Reply]:
    rows = log.results
    per = request.per or sessions.best_measure(rows)
    if not any(sessions.volume(row, per) for row in rows):
        raise InputError("log_no_hands" if per == "hands" else "log_no_hours", "per")
    blinds = convention(notes.spec("text"), "blinds", "as_written", "cents", "unused")
    for row in rows if blinds == "cents" else ():
        row.big_blind = row.big_blind and row.big_blind / 100
    in_blinds = blinds != "unused" and sessions.knows_stakes(rows, per)
    cash = yield from cash_log(rows, per, in_blinds)
    if (deviation := cash.unlikely_deviation) and not blinds:
        options = ("as_written", *["cents"] * (deviation < 100), "unused")
        choices = [
            notes.offer(f"log_blinds_{option}", "text", {"conventions": {"blinds": option}})
            for option in options
        ]
        raise Question("log_which_blinds", choices, "text", None, str(cash.most_played))
    if cash.is_short:
        notes.warn("log_few_sessions")
    if unmeasured := int((cash.volumes == 0).sum()):
        notes.warn("log_unmeasured", count=unmeasured)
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
        "view": partial(views.cash, rows, cash, big_blind, others),
    }


def _tournaments(log: logs.Log, others: int, request: PokerLogRequest, notes: Notes) -> Work[Reply]:
    rows = log.results
    if not any(row.cost for row in rows):
        raise InputError("log_only_freerolls", "text", profit=sum(row.profit for row in rows))
    played = yield from tournament_log(rows, request.entrants)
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
        "view": partial(views.tournaments, rows, played, others),
    }


class CashRecord(Record):
    per: Literal["hands", "hour", "session"] = key(
        "`hands` for figures per 100 hands, `hour` or `session`"
    )
    unit: Literal["bb", "money"] = key("`bb`, or `money` if the stakes are not known")
    win_rate: float = key("All results over all volume")
    std_dev: float | None = key(
        "Standard deviation per 100 hands or per hour; null from one session"
    )
    sample: float = key("Hundreds of hands, or hours: `sample` for `bankroll.risk`")
    big_blind: float | None = key("The stake most played; null if not known")


class TournamentRecord(Record):
    roi: float = key("All profit, with freerolls' prizes, over all cost")
    average_roi: float = key("Mean result of an entry, in its own buy-ins")
    std_dev: float | None = key("Standard deviation of an entry, in buy-ins; null from one row")
    mixed_std_dev: float | None = key(
        "Standard deviation in average buy-ins, at this mix of buy-ins: `std_dev` for"
        " `bankroll.risk`, with `entries` as its `sample`"
    )
    entries: float = key("Buy-ins paid, with re-entries, rebuys and add-ons")
    sample: int = key("Entries of one buy-in that would be as good a sample")
    buy_in: float = key("Average cost of an entry, with its fee")
    cost: float = key("All that was paid in")
    in_the_money: float | None = key(
        "Share of tournaments that paid a prize; null if a row holds several"
    )
    entrants: float | None = key("Median field size; null if not known")


class BankrollResults(LogResult):
    game: Literal["cash", "tournament"] = key("`cash` or `tournament`: the rows that were read")
    cash: CashRecord | None = key("Null for tournaments")
    tournaments: TournamentRecord | None = key("Null for cash")


TOOL = Tool(
    "Win rate or ROI, and its deviation, from a log of cash sessions or tournaments",
    PokerLogRequest,
    answer,
    BankrollResults,
    example={
        "text": "Stakes,Hands,Profit\nNL50,900,41.5\nNL50,400,-62\nNL25,1200,30\n"
        "NL50,700,88\nNL50,650,-35.5"
    },
)
