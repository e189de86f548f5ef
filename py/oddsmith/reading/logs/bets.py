"""A bet log, as settled bets."""

import math
import re
from statistics import median

from oddsmith.errors import InputError
from oddsmith.reading.logs.bet_columns import map_bet_columns
from oddsmith.reading.logs.bet_rows import BetReader, SettledBet
from oddsmith.reading.logs.cells import settlement_of
from oddsmith.reading.logs.columns import sizes
from oddsmith.reading.logs.log import Kind, Log
from oddsmith.reading.logs.profiles import BET_PROFILES
from oddsmith.reading.logs.sheet import Entry, Sheet
from oddsmith.reading.logs.totals import result_rows
from oddsmith.reading.vocabulary import SPECIAL_BETS
from oddsmith.work import Stages, Work

_ROLES = (
    "date stake odds status profit loss payout to_win closing_odds commission side liability "
    "quantity price game currency exchange_rate venue category id"
)
BETS = Kind(
    roles=_ROLES.split(),
    money_roles=("stake", "profit", "loss", "payout", "to_win"),
    profiles=BET_PROFILES,
    map_columns=map_bet_columns,
    weighty=re.compile(
        r"commis|комисс|free.?bet|фрибет|each.?way|^e/?w$|\btax|налог|ндфл", re.IGNORECASE
    ),
)
_SAMPLE = 2000


def read_bets(log: Log, odds_format: str) -> Work[list[Entry[SettledBet]]]:
    stages, parts = Stages(2 * len(log.sheets) + 1), []
    for sheet in log.sheets:
        with log.reading(sheet):
            reader = BetReader(sheet, _flat_stake(sheet), odds_format)
            rows = yield from stages.run(result_rows(sheet))
            parts.append((yield from stages.run(sheet.read(rows, reader))))
            some = [entry.value for entry in parts[-1][:: len(parts[-1]) // _SAMPLE + 1]]
            if sheet.profile:
                sheet.judge_checks("log_odds_differ")
                if sheet.profile.warning:
                    sheet.warn(sheet.profile.warning, other="commission")
            else:
                _check_scale(sheet, some)
                _check_wins(sheet, some)
                sheet.judge_checks("log_odds_differ", "log_odds_contradict")
                _warn_of_special_bets(sheet)
            _check_closing_odds(sheet, some, parts[-1])
    return (yield from stages.run(log.combine(parts, lambda bet: (bet.profit, bet.stake))))


def _flat_stake(sheet: Sheet) -> float | None:
    """The stake of every bet, where the log has no column for it."""
    priced = sheet.has("odds", "to_win")
    if not (sheet.has("profit", "payout") or (sheet.has("status") and priced)):
        raise InputError("log_needs_outcome", "columns")
    if sheet.has("stake") or (sheet.has("quantity") and sheet.has("price")):
        return None
    if not (sheet.has("profit", "payout", "to_win") or sheet.typed):
        sheet.warn("log_unit_stakes")
        return 1.0
    # Every loss is the same, and the odds will show whether the wins agree.
    losses = {-amount for amount in sizes(list(sheet.distinct("profit"))[:_SAMPLE]) if amount < 0}
    if len(losses) != 1 or not sheet.has("odds"):
        raise InputError("log_needs_stake", "columns")
    sheet.warn("log_flat_stakes", value=max(losses))
    return max(losses)


def _check_scale(sheet: Sheet, bets: list[SettledBet]) -> None:
    """A loss usually equals its stake, unless one column is in units and the other in money."""
    losses = [-bet.profit / bet.stake for bet in bets if bet.profit < 0]
    usual = median(losses) if losses else 1
    full = [-bet.profit / bet.stake for bet in bets if bet.settlement == "lost"]
    if usual > 3 or (full and max(full) < 1 / 3):
        raise InputError("log_scales_differ", "columns")
    if usual < 1 / 3 or 10 * sum(not 0.9 < share < 1.15 for share in full) > len(full):
        sheet.warn("log_losses_unlike_stakes")


def _check_wins(sheet: Sheet, bets: list[SettledBet]) -> None:
    """A loss needs no odds, so odds that are unread or misread spoil only the wins."""
    wins = [bet for bet in bets if bet.settlement == "won" and not math.isnan(bet.odds)]
    unread = [left.row.line for left in sheet.left_out if left.role == "odds"]
    if len(bets) < _SAMPLE / 2 and 4 * len(unread) > len(wins) and not sheet.typed:
        raise InputError("log_odds_unread", "columns", count=len(unread), line=unread[0])
    due = sum(1 / bet.odds for bet in bets if not math.isnan(bet.odds))
    if len(wins) > 1 and len(wins) > 2 * due + 4 * math.sqrt(due):
        sheet.warn("log_wins_unlikely", count=len(wins), value=round(due, 1))


def _warn_of_special_bets(sheet: Sheet) -> None:
    """Also of a second column of settlements, which may overrule the first."""
    for index in set(range(sheet.table.width)) - set(sheet.columns.values()):
        said = {settlement_of(cell) for cell in set(sheet.table.sample(index)) if len(cell) > 3}
        if said & {"void", "cashed_out"} and not sheet.has("profit", "payout"):
            sheet.warn("log_column_unread", text=sheet.table.name(index))
    if not sheet.has("profit", "payout"):
        cells = {cell for row in sheet.table.rows[:_SAMPLE] for cell in row.cells if len(cell) < 10}
        if special := min(filter(SPECIAL_BETS.meaning, cells), default=None):
            sheet.warn("log_special_bets", text=special)


def _check_closing_odds(
    sheet: Sheet, some: list[SettledBet], entries: list[Entry[SettledBet]]
) -> None:
    """Prices seldom move by a third before the start, so such a column holds something else."""
    moves = [abs(math.log(bet.odds / bet.closing)) for bet in some]
    if (known := [move for move in moves if not math.isnan(move)]) and median(known) > 0.3:
        sheet.warn("log_closing_unlike_odds", text=sheet.header("closing_odds"))
        for entry in entries:
            entry.value = entry.value._replace(closing=math.nan)
