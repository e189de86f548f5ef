"""A bet log, as settled bets."""

import math
import re

from oddsmith.reading.logs.bet_columns import map_bet_columns
from oddsmith.reading.logs.bet_rows import BetReader, BetRow
from oddsmith.reading.logs.cells import settlement_of, sizes
from oddsmith.reading.logs.doubts import doubt_bets
from oddsmith.reading.logs.log import Log, LogKind
from oddsmith.reading.logs.sheet import Sheet, read_rows
from oddsmith.reading.logs.totals import result_rows
from oddsmith.reading.vocabulary import vocabularies
from oddsmith.staking import bet_checks
from oddsmith.staking.settlement import SettledBet
from oddsmith.work import Stages, Work

SPECIAL_BETS = vocabularies("logs")["special bets"]

_ROLES = (
    "date stake odds status profit loss payout to_win closing_odds commission side liability "
    "is_settled quantity price game currency exchange_rate venue category id"
)
BETS = LogKind(
    "bets",
    roles=_ROLES.split(),
    money_roles=("stake", "profit", "loss", "payout", "to_win"),
    map_columns=map_bet_columns,
    weighty=re.compile(
        r"commis|комисс|free.?bet|фрибет|each.?way|^e/?w$|\btax|налог|ндфл"
        r"|bonus|бонус|promo|void|paper|tailed",
        re.IGNORECASE,
    ),
)
_SPECIAL = re.compile(rf"\b{SPECIAL_BETS.pattern('special')}\b", re.IGNORECASE)
_LAY = re.compile(r"lay\b", re.IGNORECASE)
_SAMPLE = 2000


def read_bets(log: Log, odds_format: str) -> Work[list[BetRow]]:
    stages, parts = Stages(3 * len(log.sheets) + 1), []
    for sheet in log.sheets:
        reader = BetReader(sheet, _flat_stake(sheet), odds_format)
        rows = yield from stages.run(result_rows(sheet))
        rows = yield from stages.run(read_rows(rows, reader))
        yield from stages.run(doubt_bets(sheet, rows))
        some = [row.value for row in rows[:: len(rows) // _SAMPLE + 1]]
        if sheet.profile:
            sheet.judge_checks("log_odds_differ")
            if sheet.profile.warning:
                sheet.warn(sheet.profile.warning, other="commission")
        else:
            _check_home_made(sheet, some)
            _warn_of_special_bets(sheet)
        if bet_checks.closing_odds_are_far(some):
            sheet.warn("log_closing_unlike_odds", text=sheet.headers["closing_odds"])
            for row in rows:
                row.value = row.value._replace(closing=math.nan)
        parts.append(rows)
    return (yield from stages.run(log.combine(parts)))


def _flat_stake(sheet: Sheet) -> float | None:
    """The stake of every bet, where the log has no column for it."""
    priced = sheet.has("odds", "to_win")
    if not (sheet.has("profit", "payout") or (sheet.has("status") and priced)):
        raise sheet.refusal("log_needs_outcome")
    if sheet.has("stake") or (sheet.has("quantity") and sheet.has("price")):
        return None
    if not (sheet.has("profit", "payout", "to_win") or sheet.typed):
        sheet.warn("log_unit_stakes")
        return 1.0
    # Every loss is the same, and the odds will show whether the wins agree.
    losses = {-amount for amount in sizes(list(sheet.distinct("profit"))[:_SAMPLE]) if amount < 0}
    if len(losses) != 1 or not sheet.has("odds"):
        raise sheet.refusal("log_needs_stake")
    sheet.warn("log_flat_stakes", value=max(losses))
    return max(losses)


def _check_home_made(sheet: Sheet, bets: list[SettledBet]) -> None:
    """Whether the results fit the stakes and the odds, and so each column was taken rightly."""
    if bet_checks.scales_differ(bets):
        raise sheet.refusal("log_scales_differ")
    if bet_checks.losses_unlike_stakes(bets):
        sheet.warn("log_losses_unlike_stakes")
    wins = bet_checks.count_wins(bets)
    # A loss needs no odds, so odds that are unread or misread spoil only the wins.
    unread = [left.row.line for left in sheet.left_out if left.role == "odds"]
    if len(bets) < _SAMPLE / 2 and 4 * len(unread) > wins.actual and not sheet.typed:
        raise sheet.refusal("log_odds_unread", count=len(unread), line=unread[0])
    if wins.are_unlikely:
        sheet.warn("log_wins_unlikely", count=wins.actual, value=round(wins.expected, 1))
    # Losses may have been left empty, or written as 0.
    unsaid = not sheet.has("status") or "" in sheet.distinct("status")
    least = min((bet.profit for bet in bets), default=-1)
    waiting = any(left.reason == "row_open_bet" for left in sheet.left_out)
    if unsaid and (least == 0 or (least > 0 and waiting)):
        sheet.warn("log_no_losses")
    sheet.judge_checks("log_odds_differ", "log_odds_contradict")


def _warn_of_special_bets(sheet: Sheet) -> None:
    """Also of a second column of settlements, which may overrule the first."""
    if sheet.has("profit", "payout"):
        return
    for index in set(range(sheet.table.width)) - set(sheet.columns.values()):
        said = {settlement_of(cell) for cell in set(sheet.table.sample(index)) if len(cell) > 3}
        if said & {"void", "cashed_out"}:
            sheet.warn("log_column_unread", text=sheet.table.name(index))
    short = {cell for row in sheet.table.rows[:_SAMPLE] for cell in row.cells if len(cell) < 40}
    marked = [cell for cell in short if SPECIAL_BETS.meaning(cell) or _SPECIAL.search(cell)]
    lays = [] if sheet.has("side") else filter(_LAY.match, [*short, *sheet.headers.values()])
    if special := min([*marked, *lays], default=None):
        sheet.warn("log_special_bets", text=special)
