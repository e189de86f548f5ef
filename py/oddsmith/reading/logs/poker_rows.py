"""One row of a poker log, as a cash session or a tournament's result."""

import re
from functools import lru_cache
from typing import Any

from oddsmith.bankroll.sessions import Session, TournamentResult
from oddsmith.errors import InputError
from oddsmith.reading.logs import holds
from oddsmith.reading.logs.cells import BIG_BLINDS, settlement_of
from oddsmith.reading.logs.profiles import BANKROLL_TRACKER, SHARKSCOPE
from oddsmith.reading.logs.sheet import LogRow, Sheet, UnusedRowError
from oddsmith.reading.logs.times import hours_between, read_length
from oddsmith.reading.numbers import Quantity, is_number
from oddsmith.reading.stakes import read_buy_in, read_stake
from oddsmith.reading.vocabulary import mentions_summary, vocabularies

FINISHED = vocabularies("lobby")["finished players"]
HEADERS = vocabularies("logs")["log headers"]
TICKS = vocabularies("logs")["ticks"]

_TWELVE_HOUR = re.compile(r"(?:[1-9]|1[0-2]):[0-9]{2}")
_WITH_FEE = re.compile(
    r"(?<!not )(?<!не )\b(?:incl|inc\b|with\b|вкл|с рейк|с комис)", re.IGNORECASE
)


class SessionReader:
    def __init__(self, sheet: Sheet, big_blind: float | None) -> None:
        """`big_blind` is for the rows that state none."""
        self._usual_blind, self._read_stake = big_blind, lru_cache(1024)(read_stake)
        self._empty_is_bust = not sheet.has("profit") and not sheet.writes_zeros("cash_out")
        # “Hours” and “Minutes” are two parts of one length, or else each is the whole of it.
        self._split_length = all(
            sheet.has(role) and holds.counts(sheet.table.sample(sheet.columns[role]), most=59)
            for role in ("hours", "minutes")
        )
        if HEADERS.meaning(sheet.headers.get("big_blind", "")) == "stakes":
            sheet.warn("log_stakes_as_blinds", text=sheet.headers["big_blind"])

    def __call__(self, row: LogRow[Session]) -> Session:
        profit = _stated_profit(row)
        if profit is None:
            profit = self._cashed_out(row)
        elif row["cash_out"] and row["buy_in"] and not row.sheet.profile:
            self._check(row, profit)
        in_blinds = BIG_BLINDS in row.signs
        if in_blinds:
            row.signs = tuple(set(row.signs) - {BIG_BLINDS})
        big_blind = self._big_blind(row)
        if in_blinds and big_blind:
            profit *= big_blind
        elif in_blinds:
            big_blind, row.signs = 1.0, (*row.signs, BIG_BLINDS)
        hours, hands = self._hours(row), row.number("hands", Quantity.COUNT)
        if not hands and hours:
            hands = hours * (row.number("hands_per_hour", Quantity.MEASURE) or 0)
        return Session(profit, big_blind, hands or None, hours or None)

    def _hours(self, row: LogRow[Session]) -> float:
        hours = _length(row, "hours", 1)
        if not hours or self._split_length:
            hours += _length(row, "minutes", 60)
        twelve_hour = False
        if not hours and row["end"]:
            hours = hours_between(row["start"] or row["date"], row["end"]) or 0
            twelve_hour = all(map(_TWELVE_HOUR.fullmatch, (row["start"], row["end"])))
        if hours > (12 if twelve_hour else 24) and not row["hands"]:
            row.sheet.warn("log_long_session", line=row.line, value=round(hours, 1))
        return hours

    def _check(self, row: LogRow[Session], profit: float) -> None:
        signs = row.signs
        try:
            agrees = abs(self._cashed_out(row) - profit) < 0.02
        except UnusedRowError:
            agrees = False
        row.sheet.cross_check(row.line, agrees)
        row.signs = signs or row.signs

    def _cashed_out(self, row: LogRow[Session]) -> float:
        sheet = row.sheet
        role = "cash_out" if sheet.has("cash_out") else "prize"
        out = _came_back(row, role)
        if out is None and not self._empty_is_bust:
            raise sheet.missing("profit", "cash_out", "prize")
        buy_in = _buy_in(row)[0]
        if out is None:
            sheet.warn("log_empty_cash_outs")
        counted = not sheet.has("profit", "rebuy_cost") and _count(row, "re_entries")
        if counted and not _holds_all(sheet.headers["buy_in"]):
            sheet.warn("log_rebuys_counted", text=sheet.headers["buy_in"])
        return (out or 0) - _paid_in(row, buy_in)

    def _big_blind(self, row: LogRow[Session]) -> float | None:
        for role in ("big_blind", "stakes"):
            if not (cell := row[role]):
                continue
            if stake := self._read_stake(cell):
                row.note_currency(stake.currency, role)
                return stake.big_blind
            if role == "stakes" and not is_number(cell):
                if self._usual_blind is None:
                    raise UnusedRowError("row_unreadable", role)
            elif (size := row.amount(cell, role)) > 0:
                if role == "big_blind":
                    return size
                row.sheet.warn("log_stakes_as_limits", text=cell, value=size / 100)
                return size / 100
        return self._usual_blind


def _length(row: LogRow[Session], role: str, per_hour: int) -> float:
    """In hours."""
    length = read_length(row[role]) if row[role] else 0
    return (row.number(role, Quantity.RATIO) or 0) / per_hour if length is None else length


def read_result(row: LogRow[TournamentResult]) -> TournamentResult:
    sheet = row.sheet
    tracker = sheet.profile and sheet.profile.name
    buy_in, fee, cost, played = _tournament_cost(row)
    prize, cash_out, bounties = (_came_back(row, r) for r in ("prize", "cash_out", "bounties"))
    won = (prize or cash_out or 0) + (bounties or 0)
    profit = _stated_profit(row)
    if profit is None and (before_fee := row.money("profit_before_fee")) is not None:
        # SharkScope's result holds the rake of every entry but the first.
        fees = 1 if tracker == SHARKSCOPE else cost / buy_in if buy_in else 0
        if fees > 1:
            sheet.warn("log_re_entries_assumed")
        profit = before_fee - fee * fees
    if profit is None:
        # An empty prize is the usual way to write none, but not beside an empty profit.
        empty = (prize, cash_out, bounties) == (None,) * 3 and not sheet.typed
        if empty and sheet.has("profit", "profit_before_fee"):
            raise sheet.missing("profit", "profit_before_fee")
        profit = won - cost
    elif sheet.has("prize", "cash_out") and tracker != BANKROLL_TRACKER:
        sheet.cross_check(row.line, abs(won - cost - profit) < 0.02 + cost / 1000)
    if not buy_in:
        if profit:
            sheet.warn("log_freerolls_paid", line=row.line)
        raise UnusedRowError("row_freeroll")
    if fee and abs(profit + cost * (1 - fee / buy_in)) < 1e-9 * cost and not tracker:
        sheet.warn("log_fee_unclear", line=row.line)
    paid = won - (bounties or 0) if sheet.has("prize", "cash_out") else profit + cost
    cashed = paid - (row.money("bounty_prize") or 0) > 0.005
    return TournamentResult(profit, cost, buy_in, _entrants(row), played, cashed)


def _tournament_cost(row: LogRow[TournamentResult]) -> tuple[float, float, float, float]:
    """One entry with its fee, that fee, all that was paid in, and for how many tournaments."""
    sheet, (written, written_fee) = row.sheet, _buy_in(row)
    header, fee = sheet.headers["buy_in"], abs(row.money("fee") or 0)
    buy_in = written
    if fee and written_fee != fee:  # a buy-in of `10+1` has its fee of 1 in it already
        if _holds_all(header) or _WITH_FEE.search(header):
            sheet.warn("log_fee_included", text=header)
        else:
            buy_in += fee
            if not (sheet.has("profit", "profit_before_fee") or sheet.typed):
                sheet.warn("log_fee_added")
    played = row.number("tournaments", Quantity.COUNT) or 1
    if played > 1 and not _holds_all(header):
        sheet.warn("log_several_a_row", text=header)
    cost = _paid_in(row, buy_in, played)
    if _holds_all(header):
        buy_in /= _count(row, "entries") or played + _count(row, "re_entries")
    elif cost > buy_in and "cost" in header.lower() and not sheet.has("profit"):
        sheet.warn("log_rebuys_counted", text=header)
    return buy_in, fee, cost, played


def _stated_profit(row: LogRow[Any]) -> float | None:
    """Beside the word for a loss, it may have no sign."""
    profit = row.profit()
    return -abs(profit) if profit and settlement_of(row["status"]) == "lost" else profit


def _came_back(row: LogRow[Any], role: str) -> float | None:
    """“Bust” is nothing."""
    return 0 if row[role].isalpha() and FINISHED.meaning(row[role]) else row.money(role)


def _entrants(row: LogRow[TournamentResult]) -> float | None:
    try:
        return row.number("entrants", Quantity.COUNT)
    except UnusedRowError:  # no reason to lose the result
        return None


def _buy_in(row: LogRow[Any]) -> tuple[float, float | None]:
    """Its whole, without the minus sign of money going out, and the fee of a `10+1`."""
    if not (cell := row["buy_in"]):
        raise row.sheet.missing("buy_in")
    if "+" not in cell and not cell.isalpha():
        return abs(row.amount(cell, "buy_in")), None
    try:
        total, fee, currency, _ = read_buy_in(cell, row.sheet.mark("buy_in"))
    except InputError:
        raise UnusedRowError("row_unreadable", "buy_in") from None
    row.note_currency(currency, "buy_in")
    return float(total), None if fee is None else float(fee)


@lru_cache(maxsize=16)
def _holds_all(header: str) -> bool:
    """A “Total buy-in” has the rebuys in it already."""
    return mentions_summary(header) or header.lower().startswith("общ")


def _paid_in(row: LogRow[Any], buy_in: float, played: float = 1) -> float:
    """A rebuy or an add-on that is only counted costs one buy-in."""
    sheet = row.sheet
    if _holds_all(sheet.headers["buy_in"]):
        if sheet.has("re_entries", "entries", "rebuy_cost") and not sheet.has("profit"):
            sheet.warn("log_rebuys_included", text=sheet.headers["buy_in"])
        return buy_in
    again = abs(row.money("rebuy_cost") or 0) or buy_in * (
        _count(row, "re_entries") or max(_count(row, "entries") - played, 0)
    )
    added = abs(row.money("add_on_cost") or 0) or buy_in * _count(row, "add_ons")
    return buy_in * played + again + added


def _count(row: LogRow[Any], role: str) -> float:
    tick = TICKS.meaning(row[role]) if row[role] else None
    return tick == "yes" if tick else row.number(role, Quantity.COUNT) or 0
