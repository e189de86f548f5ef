"""One row of a poker log, as a cash session or a tournament's result."""

from functools import lru_cache
from typing import NamedTuple

from oddsmith.errors import InputError
from oddsmith.reading.logs.cells import BIG_BLINDS, settlement_of
from oddsmith.reading.logs.profiles import BANKROLL_TRACKER, SHARKSCOPE
from oddsmith.reading.logs.sheet import Sheet, UnusedRowError
from oddsmith.reading.logs.times import hours_between, read_length
from oddsmith.reading.numbers import Quantity, is_number
from oddsmith.reading.stakes import Stake, read_buy_in, read_stake
from oddsmith.reading.tables import Row
from oddsmith.reading.vocabulary import HEADERS, TICKS, mentions_summary


class Session(NamedTuple):
    profit: float
    big_blind: float | None
    hands: float | None
    hours: float | None

    def volume(self, per: str) -> float | None:
        return self.hands if per == "hands" else self.hours if per == "hour" else 1.0


class TournamentResult(NamedTuple):
    profit: float
    cost: float  # all that was paid in
    buy_in: float  # one entry, with its fee
    entrants: float | None
    played: float  # a row may sum up a day of them
    cashed: bool  # won a prize; a bounty counts where the log does not keep it apart


class SessionReader:
    def __init__(self, sheet: Sheet, big_blind: float | None) -> None:
        """`big_blind` is for the rows that state none."""
        self.sheet, self.big_blind = sheet, big_blind
        self._stakes: dict[str, Stake | None] = {}
        self._empty_is_bust = not sheet.has("profit") and not sheet.writes_zeros("cash_out")
        if sheet.has("big_blind") and HEADERS.meaning(sheet.header("big_blind")) == "stakes":
            sheet.warn("log_stakes_as_blinds", text=sheet.header("big_blind"))

    def __call__(self, row: Row) -> Session:
        sheet = self.sheet
        profit = sheet.profit(row)
        if profit is None:
            profit = self._cashed_out(row)
        elif settlement_of(sheet.cell(row, "status")) == "lost":  # the amount may have no sign
            profit = -abs(profit)
        elif sheet.cell(row, "cash_out") and sheet.cell(row, "buy_in") and not sheet.profile:
            self._check(row, profit)
        in_blinds = BIG_BLINDS in sheet.signs
        sheet.signs.discard(BIG_BLINDS)
        big_blind = self._big_blind(row)
        if in_blinds and big_blind:
            profit *= big_blind
        elif in_blinds:
            big_blind = 1.0
            sheet.signs.add(BIG_BLINDS)
        hours = self._hours(row)
        hands = sheet.number(row, "hands", Quantity.COUNT)
        if not hands and hours:
            hands = hours * (sheet.number(row, "hands_per_hour", Quantity.MEASURE) or 0)
        return Session(profit, big_blind, hands or None, hours or None)

    def _check(self, row: Row, profit: float) -> None:
        signs = set(self.sheet.signs)
        try:
            self.sheet.cross_check(row, abs(self._cashed_out(row) - profit) < 0.02)
        except UnusedRowError:
            self.sheet.cross_check(row, agrees=False)
        self.sheet.signs = signs or self.sheet.signs

    def _cashed_out(self, row: Row) -> float:
        sheet = self.sheet
        out = sheet.money(row, "cash_out" if sheet.has("cash_out") else "prize")
        if out is None and not self._empty_is_bust:
            raise sheet.missing("profit", "cash_out", "prize")
        buy_in = _buy_in(sheet, row)[0]
        if out is None:
            sheet.warn("log_empty_cash_outs")
        if not sheet.has("profit", "rebuy_cost") and _count(sheet, row, "re_entries"):
            _warn_of_counted_rebuys(sheet)
        return (out or 0) - _paid_in(sheet, row, buy_in)

    def _big_blind(self, row: Row) -> float | None:
        sheet = self.sheet
        for role in ("big_blind", "stakes"):
            if not (cell := sheet.cell(row, role)):
                continue
            if cell not in self._stakes:
                self._stakes[cell] = read_stake(cell)
            if stake := self._stakes[cell]:
                sheet.note_currency(stake.currency, role)
                return stake.big_blind
            if role == "stakes" and not is_number(cell):
                if self.big_blind is None:
                    raise UnusedRowError("row_unreadable", role)
            elif (size := sheet.amount(cell, role)) > 0:
                if role == "big_blind":
                    return size
                sheet.warn("log_stakes_as_limits", text=cell, value=size / 100)
                return size / 100
        return self.big_blind

    def _hours(self, row: Row) -> float | None:
        sheet = self.sheet
        for role, per_hour in (("hours", 1), ("minutes", 60)):
            if cell := sheet.cell(row, role):
                length = read_length(cell)
                if length is None:
                    length = (sheet.number(row, role, Quantity.RATIO) or 0) / per_hour
                if length:
                    return length
        if end := sheet.cell(row, "end"):
            return hours_between(sheet.cell(row, "start") or sheet.cell(row, "date"), end)
        return None


def read_result(sheet: Sheet, row: Row) -> TournamentResult:
    written, written_fee = _buy_in(sheet, row)
    fee = abs(sheet.money(row, "fee") or 0)
    # A buy-in of `10+1` beside a fee of 1 has that fee in it already.
    buy_in = written if written_fee == fee else written + fee
    played = sheet.number(row, "tournaments", Quantity.COUNT) or 1
    if played > 1 and not _holds_all(sheet.header("buy_in")):
        sheet.warn("log_several_a_row", text=sheet.header("buy_in"))
    cost = _paid_in(sheet, row, buy_in, played)
    if _holds_all(sheet.header("buy_in")):
        buy_in /= _count(sheet, row, "entries") or played + _count(sheet, row, "re_entries")
    elif cost > buy_in and "cost" in sheet.header("buy_in").lower() and not sheet.has("profit"):
        _warn_of_counted_rebuys(sheet)
    prize, cash_out, bounties = (sheet.money(row, r) for r in ("prize", "cash_out", "bounties"))
    won = (prize or cash_out or 0) + (bounties or 0)
    profit = _stated_profit(sheet, row, fee, cost / buy_in if buy_in else 0)
    if profit is None:
        # An empty prize is the usual way to write none, but not beside an empty profit.
        empty = (prize, cash_out, bounties) == (None,) * 3 and not sheet.typed
        if empty and sheet.has("profit", "profit_before_fee"):
            raise sheet.missing("profit", "profit_before_fee")
        profit = won - cost
    elif sheet.has("prize", "cash_out") and sheet.profile is not BANKROLL_TRACKER:
        sheet.cross_check(row, abs(won - cost - profit) < 0.02 + cost / 1000)
    if not buy_in:
        if profit:
            sheet.warn("log_freerolls_paid", line=row.line)
        raise UnusedRowError("row_freeroll")
    if fee and abs(profit + cost * (1 - fee / buy_in)) < 1e-9 * cost and not sheet.profile:
        sheet.warn("log_fee_unclear", line=row.line)
    paid = won - (bounties or 0) if sheet.has("prize", "cash_out") else profit + cost
    cashed = paid - (sheet.money(row, "bounty_prize") or 0) > 0.005
    return TournamentResult(profit, cost, buy_in, _entrants(sheet, row), played, cashed)


def _stated_profit(sheet: Sheet, row: Row, fee: float, entries: float) -> float | None:
    if (profit := sheet.profit(row)) is not None:
        return -abs(profit) if settlement_of(sheet.cell(row, "status")) == "lost" else profit
    if (before_fee := sheet.money(row, "profit_before_fee")) is None:
        return None
    if sheet.profile is SHARKSCOPE:  # its result holds the rake of every entry but the first
        return before_fee - fee
    if entries > 1:
        sheet.warn("log_re_entries_assumed")
    return before_fee - fee * entries


def _entrants(sheet: Sheet, row: Row) -> float | None:
    try:
        return sheet.number(row, "entrants", Quantity.COUNT)
    except UnusedRowError:  # no reason to lose the result
        return None


def _buy_in(sheet: Sheet, row: Row) -> tuple[float, float | None]:
    """Its whole, without the minus sign of money going out, and the fee of a `10+1`."""
    if not (cell := sheet.cell(row, "buy_in")):
        raise sheet.missing("buy_in")
    if "+" not in cell and not cell.isalpha():
        return abs(sheet.amount(cell, "buy_in")), None
    try:
        total, fee, currency, _ = read_buy_in(cell, sheet.mark("buy_in"))
    except InputError:
        raise UnusedRowError("row_unreadable", "buy_in") from None
    sheet.note_currency(currency, "buy_in")
    return float(total), None if fee is None else float(fee)


@lru_cache(maxsize=16)
def _holds_all(header: str) -> bool:
    """A “Total buy-in” has the rebuys in it already."""
    return mentions_summary(header) or header.lower().startswith("общ")


def _warn_of_counted_rebuys(sheet: Sheet) -> None:
    if not _holds_all(sheet.header("buy_in")):
        sheet.warn("log_rebuys_counted", text=sheet.header("buy_in"))


def _paid_in(sheet: Sheet, row: Row, buy_in: float, played: float = 1) -> float:
    """A rebuy or an add-on that is only counted costs one buy-in."""
    if _holds_all(sheet.header("buy_in")):
        if sheet.has("re_entries", "entries", "rebuy_cost") and not sheet.has("profit"):
            sheet.warn("log_rebuys_included", text=sheet.header("buy_in"))
        return buy_in
    again = abs(sheet.money(row, "rebuy_cost") or 0) or buy_in * (
        _count(sheet, row, "re_entries") or max(_count(sheet, row, "entries") - played, 0)
    )
    added = abs(sheet.money(row, "add_on_cost") or 0) or buy_in * _count(sheet, row, "add_ons")
    return buy_in * played + again + added


def _count(sheet: Sheet, row: Row, role: str) -> float:
    if not (cell := sheet.cell(row, role)):
        return 0
    tick = TICKS.meaning(cell)
    return tick == "yes" if tick else sheet.number(row, role, Quantity.COUNT) or 0
