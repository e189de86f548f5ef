"""A poker log, as cash sessions or as tournaments."""

import re
from typing import Any

from oddsmith.bankroll.sessions import Session, TournamentResult, best_measure, knows_stakes
from oddsmith.errors import InputError
from oddsmith.reading.logs import doubts
from oddsmith.reading.logs.cells import game_of
from oddsmith.reading.logs.log import Log, LogKind
from oddsmith.reading.logs.poker_columns import VOLUMES, is_of_tournaments, map_poker_columns
from oddsmith.reading.logs.poker_rows import SessionReader, read_result
from oddsmith.reading.logs.sheet import LogRow, Rows, Sheet, UnusedRowError, read_rows, sift
from oddsmith.reading.logs.totals import result_rows
from oddsmith.reading.stakes import read_stake
from oddsmith.work import Stages, Work, each

_MONEY = "profit loss profit_before_fee buy_in fee rebuy_cost add_on_cost cash_out prize bounties"
_OTHERS = (
    "stakes big_blind hands hours minutes start end hands_per_hour status tournaments entries "
    "re_entries add_ons entrants bounty_prize currency exchange_rate venue category player id"
)
POKER = LogKind(
    "poker",
    roles=["date", "game", *_MONEY.split(), *_OTHERS.split()],
    money_roles=_MONEY.split(),
    map_columns=map_poker_columns,
    weighty=re.compile(
        r"re-?buy|re-?entr|add-?on|bount|knock|\bkos?\b|реба|энтри|аддон|докуп|баунти|нокаут",
        re.IGNORECASE,
    ),
)
_OTHER_GAME = {"cash": "row_cash_game", "tournament": "row_tournament"}


def choose_game(log: Log, wanted: str | None) -> Work[tuple[str, list[Rows]]]:
    """The game that was asked for, or else the commoner, and each sheet's rows of it."""
    by_game = []
    for sheet in log.sheets:
        paid_out = sheet.has("buy_in") and sheet.has("cash_out", "prize")
        if not (sheet.has("profit", "profit_before_fee") or paid_out or sheet.typed):
            raise sheet.refusal("log_needs_profit")
        by_game.append((yield from _sort_games(sheet, wanted)))
        doubts.doubt_poker_columns(sheet)
    counts = {name: sum(len(games[name]) for games in by_game) for name in _OTHER_GAME}
    game = wanted or max(counts, key=lambda name: counts[name])
    if any(counts.values()) and not counts[game]:
        raise InputError("log_other_game_only", "game")
    [other] = counts.keys() - {game}
    unwanted = [row for games in by_game for row in games[other]]
    yield from each(lambda row: row.leave_out(_OTHER_GAME[other]), unwanted)
    log.idle_roles = ("fee", "bounties", "tournaments") if game == "cash" else ()
    return game, [games[game] for games in by_game]


def _sort_games(sheet: Sheet, unsaid: str | None) -> Work[dict[str, Rows]]:
    """`unsaid` is the game of the rows that do not show theirs."""
    games: dict[str, Rows] = {"cash": [], "tournament": []}
    # Such a log is about tournaments wherever it names neither the game nor the stakes.
    entered = sheet.has("prize") or is_of_tournaments(sheet.table, sheet.columns)
    silent = not (entered or sheet.has(*VOLUMES, "cash_out", "stakes", "big_blind"))
    usual = unsaid or ("tournament" if (entered or silent) and sheet.has("buy_in") else "cash")

    def sort(row: LogRow[Any]) -> None:
        # A column of games' names may call one of them a tournament.
        game = game_of(row["game"] or ("" if sheet.profile else row["category"]))
        if game is None and (stakes := row["stakes"]):
            game = game_of(stakes) or ("cash" if not entered or read_stake(stakes) else None)
        elif game is None and row["big_blind"].strip("0.,"):
            game = "cash"
        if game == "transfer":
            raise UnusedRowError("row_transfer")
        if game is None and sheet.profile and sheet.has("game"):
            raise UnusedRowError("row_unreadable", "game")
        games[game or usual].append(row)

    yield from sift((yield from result_rows(sheet)), sort)
    return games


def read_cash(
    log: Log, parts: list[Rows], per: str | None, big_blind: float | None
) -> Work[tuple[list[LogRow[Session]], str, bool]]:
    """The sessions, what they are measured in, and whether they all have stakes.

    `big_blind` is for the rows that state none.
    """
    stages, first = Stages(2 * len(parts) + 1), log.sheets[0]
    if not per and not first.has(*VOLUMES) and (first.has("cash_out") or first.typed):
        per = "session"
        first.warn("log_per_session")
    for index, sheet in enumerate(log.sheets):
        needless = per == "session" or sheet.typed or (log.sheets[1:] and not parts[index])
        if not (sheet.has(*VOLUMES) or needless):
            raise sheet.refusal("log_needs_volume", other="game")
        reading = read_rows(parts[index], SessionReader(sheet, big_blind))
        parts[index] = yield from stages.run(reading)
        yield from stages.run(doubts.doubt_sessions(sheet, parts[index]))
        sheet.judge_checks("log_profit_differs")
    sessions = [row.value for part in parts for row in part]
    if per and sessions and not any(session.volume(per) for session in sessions):
        raise InputError("log_no_hands" if per == "hands" else "log_no_hours", "per")
    # Hands that were only estimated from the hours are no better than those.
    measure = per or (best_measure(sessions) if first.has("hands") else "hour")
    in_blinds = knows_stakes(sessions)
    roles = ("hands", "hands_per_hour") if measure == "hands" else VOLUMES[1:]

    def check(row: LogRow[Session]) -> None:
        if not row.value.volume(measure):
            raise row.sheet.missing(*roles)
        if in_blinds and not row.value.big_blind:
            raise row.sheet.missing("stakes", "big_blind")

    for index, part in enumerate(parts):
        parts[index] = yield from sift(part, check)
    rows = yield from stages.run(log.combine(parts))
    if not in_blinds:
        first.warn("log_no_stakes", other="big_blind")
    if measure == "hands" and not all(row["hands"] for row in rows):
        first.warn("log_hands_estimated")
    return rows, measure, in_blinds


def read_tournaments(log: Log, parts: list[Rows]) -> Work[list[LogRow[TournamentResult]]]:
    stages = Stages(2 * len(parts) + 1)
    for index, sheet in enumerate(log.sheets):
        if parts[index] and not sheet.has("buy_in"):
            raise sheet.refusal("log_needs_buy_in")
        parts[index] = yield from stages.run(read_rows(parts[index], read_result))
        yield from stages.run(doubts.doubt_tournaments(sheet, parts[index]))
        sheet.judge_checks("log_profit_differs")
    return (yield from stages.run(log.combine(parts)))
