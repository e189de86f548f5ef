"""One row of a bet log, as a settled bet."""

import math
import re
from typing import TypeAlias

from oddsmith.reading.logs.cells import game_of, says_open, settlement_of, sizes, split_settlement
from oddsmith.reading.logs.holds import leading
from oddsmith.reading.logs.prices import Prices
from oddsmith.reading.logs.sheet import LogRow, Sheet, UnusedRowError
from oddsmith.reading.numbers import Quantity
from oddsmith.reading.vocabulary import vocabularies
from oddsmith.staking.settlement import (
    REFUNDS,
    SHARES,
    SettledBet,
    Wager,
    contradicts,
    odds_against,
)

SIDES = vocabularies("logs")["sides"]

BetRow: TypeAlias = LogRow[SettledBet]

_VOTING_ROWS = 500
_LIABILITY = re.compile(r"liabil|risk|обязат|риск", re.IGNORECASE)
_RATE = re.compile(r"%|rate", re.IGNORECASE)
_LARGEST_FRACTION = 0.2  # a bare commission of 0.05 is 5%, as a bare 5 is


class BetReader:
    def __init__(self, sheet: Sheet, flat_stake: float | None, odds_format: str) -> None:
        self.sheet, self._flat_stake = sheet, flat_stake
        self._price = Prices(sheet, odds_format)
        statuses = set(sheet.distinct("status"))
        self._signs = _signs_of_settlements(statuses)
        self._marks_losses = any(self._status(word) == "lost" for word in statuses)
        self._racing = not any(status.lower().startswith("settled") for status in statuses)
        self._liabilities = bool(_LIABILITY.search(sheet.headers.get("stake", "")))
        self._commission_rates = sheet.has("commission") and _has_commission_rates(sheet)
        self._zero_payouts = sheet.writes_zeros("payout")
        # Where lost bets show a payout too, it is what a bet stands to pay.
        rows = (LogRow[SettledBet](sheet, row) for row in sheet.table.rows[:_VOTING_ROWS])
        lost = [row["payout"] for row in rows if self._status(row["status"]) == "lost"]
        self._potential = not sheet.has("profit") and 2 * sum(map(bool, sizes(lost))) > len(lost)
        self._misnamed = {role for role in ("profit", "payout") if self._is_misnamed(role)}

    def __call__(self, row: BetRow) -> SettledBet:
        if game_of(row["game"]) == "transfer":
            raise UnusedRowError("row_transfer")
        if row["is_settled"] and says_open(row["is_settled"]):
            raise UnusedRowError("row_open_bet")
        # Not `row["status"]`, to which a minus sign is a blank.
        word = row.source.cells[self.sheet.columns["status"]] if self.sheet.has("status") else ""
        status = self._status(word)
        if status == "open" and not (word.lower() == "placed" and self._racing):
            raise UnusedRowError("row_open_bet")
        wager = self._wager(row)
        if status == "open":
            status, profit = self._each_way(row, wager)
        elif status is None:
            status, profit = self._by_profit(row, wager)
        else:
            status, profit = self._by_status(row, wager, status)
        closing = self._price(row, "closing_odds")
        if closing > 1 and _is_lay(row):
            closing = odds_against(closing)
        if row["commission"] and status not in REFUNDS:
            profit -= self._commission_owed(row, profit, wager.profit(status))
        return SettledBet(status, profit, *wager, closing)

    def _status(self, word: str) -> str | None:
        return self._signs.get(word) or settlement_of(word)

    def _wager(self, row: BetRow) -> Wager:
        sheet = self.sheet
        if sheet.has("price") and not sheet.has("stake"):  # contracts that pay 1
            price, quantity = row.money("price") or 0, row.number("quantity", Quantity.RATIO)
            # Kalshi writes a part of one contract as 0.
            stake = None if quantity is None else price * (quantity or 0.5)
            odds = 1 / price if 0 < price < 1 else math.nan
        else:
            stake, odds = self._flat_stake or row.money("stake"), self._price(row, "odds")
        if stake is None:
            raise sheet.missing("stake")
        if not stake:
            if any(sizes([row["profit"], row["payout"]])):
                sheet.warn("log_free_bets_paid", line=row.line)
            raise UnusedRowError("row_no_stake")
        if not _is_lay(row):
            return Wager(abs(stake), odds)
        if math.isnan(odds):
            raise _no_odds(row)
        liability = row.money("liability") or stake * (1 if self._liabilities else odds - 1)
        return Wager(abs(liability), odds_against(odds))

    def _by_status(self, row: BetRow, wager: Wager, status: str) -> tuple[str, float]:
        sheet, profit = self.sheet, self._stated_profit(row, wager.stake, status)
        if status == "cashed_out":
            if profit is None:
                raise sheet.missing("profit", "payout")
            return status, profit
        if profit is None:
            profit = _beside_the_word(row, wager, status)
        if profit is None:
            due = self._win(row, wager) if SHARES[status] > 0 else wager.stake
            return status, SHARES[status] * due
        if not sheet.profile:
            profit = wager.meant_profit(status, profit)
        if contradicts(status, profit):
            if sheet.profile:  # a tracker's profit is sure: a lost free bet cost nothing
                return wager.settlement(profit), profit
            role = next(filter(sheet.has, ("profit", "payout")), "status")
            raise UnusedRowError("row_contradicts", role)
        if profit > 0:
            _check_win(row, wager, profit / SHARES[status])
        return status, profit

    def _by_profit(self, row: BetRow, wager: Wager) -> tuple[str, float]:
        """With no word for the settlement, the amount shows which it was."""
        word, profit = row["status"], self._stated_profit(row, wager.stake, None)
        if profit is None and word:
            raise UnusedRowError("row_unreadable", "status")
        # Until the result is filled in, a formula shows 0, or the stake as lost.
        waiting = self._potential or profit == 0 or (profit == -wager.stake and self._marks_losses)
        if profit is None or (waiting and self.sheet.has("status") and not word):
            raise UnusedRowError("row_open_bet")
        status = wager.settlement(profit)
        # A “payout” that is seldom a whole win may be a finishing place.
        if profit > 0 or (status == "cashed_out" and not self.sheet.has("profit")):
            _check_win(row, wager, profit / SHARES.get(status, 1))
        return status, profit

    def _each_way(self, row: BetRow, wager: Wager) -> tuple[str, float]:
        """“Placed” is an open bet, unless part of a win came back for a horse that was placed."""
        profit = self._stated_profit(row, wager.stake, None)
        if profit and (status := wager.settlement(profit)) not in ("won", "lost"):
            return status, profit
        self.sheet.warn("log_placed_unclear")
        raise UnusedRowError("row_open_bet")

    def _win(self, row: BetRow, wager: Wager) -> float:
        """What the bet stood to win."""
        stated = row.money("to_win")
        if stated and not wager.is_payout(stated):
            _check_win(row, wager, stated)
            if not self.sheet.has("odds") and not self._liabilities:
                self.sheet.warn("log_win_lacks_stake", text=self.sheet.headers["to_win"])
            return stated
        if math.isnan(wager.odds):
            raise _no_odds(row)
        if wager.odds >= 100 and row["odds"] == f"{wager.odds:.0f}":  # or 1.85 without its point
            self.sheet.warn("maybe_american", "text", value=int(wager.odds))
        return wager.profit("won")

    def _stated_profit(self, row: BetRow, stake: float, status: str | None) -> float | None:
        sheet = self.sheet
        if status in (None, "lost", "half_lost") and row.money("loss"):
            return row.profit()
        role = "profit" if row["profit"] else "payout"
        amount = row.money(role)
        if role == "profit" and role not in self._misnamed:
            return amount
        # Logs write 0 for what a refund won, and show a lost bet's payout as it would have been.
        if status in REFUNDS or (status in ("lost", "half_lost") and (amount or 0) >= stake):
            return None
        if amount is not None:
            net = amount < 0 or (amount > 0 and role == "payout" and role in self._misnamed)
            return amount if net else amount - stake
        if sheet.has("payout") and not sheet.has("status", "profit") and not self._zero_payouts:
            sheet.warn("log_empty_payouts")
            return -stake
        return None

    def _is_misnamed(self, role: str) -> bool:
        """Whether the odds show that a “profit” includes the stake, or that a “payout” does not."""
        sheet, votes, evidence = self.sheet, 0, False
        if sheet.profile or not sheet.has(role):
            return False
        for source in sheet.table.rows[:_VOTING_ROWS]:
            row: BetRow = LogRow(sheet, source)
            try:
                wager, amount = self._wager(row), row.money(role) or 0
            except UnusedRowError:
                continue
            evidence |= amount > 0 and not math.isnan(wager.odds)
            # The stake alone is a refund, unless the bet is marked as won.
            if amount > 0 and (amount != wager.stake or settlement_of(row["status"]) == "won"):
                votes += wager.is_payout(amount) - wager.is_win(amount)
        if misnamed := votes > 0 if role == "profit" else votes < 0:
            code = "log_profit_has_stake" if role == "profit" else "log_payout_lacks_stake"
            sheet.warn(code, text=sheet.headers[role])
        elif role == "payout" and not evidence and not sheet.has("profit"):
            sheet.warn("log_payout_has_stake", text=sheet.headers[role])
        return misnamed

    def _commission_owed(self, row: BetRow, profit: float, gross: float) -> float:
        """What is still to come off `profit`. `gross` is what the odds pay, or NaN."""
        cell, code = row["commission"], "log_commission_amount"
        size = abs(row.amount(cell.removesuffix("%"), "commission"))
        bare = cell[0].isdigit() and cell[-1].isdigit()
        if cell.endswith("%") or (bare and self._commission_rates):
            if (rate := size if bare and size < _LARGEST_FRACTION else size / 100) >= 1:
                raise UnusedRowError("row_unreadable", "commission")
            size, code = rate * max(profit, 0), "log_commission_rate"
        if size and math.isnan(gross):
            self.sheet.warn("log_commission_unclear", line=row.line)
        elif size and profit > gross - size / 2:
            self.sheet.warn(code, text=self.sheet.headers["commission"])
            return size
        return 0


def _signs_of_settlements(cells: set[str]) -> dict[str, str]:
    """What a sign or a digit means depends on the others of its column."""
    signs = {"+": "won", "=": "push", "1": "won", "1.0": "won", "-1": "lost"}
    signs |= dict.fromkeys(["0", "0.0"], "push" if cells & {"-1", "+"} else "lost")
    if "+" in cells:
        signs |= dict.fromkeys("-−–—", "lost")
    if {"В", "П"} <= cells:
        signs |= {"В": "won", "П": "lost"}
    return signs


def _has_commission_rates(sheet: Sheet) -> bool:
    """An amount changes with the win, and a loss has none."""
    values = set(leading(sheet.table, sheet.columns["commission"]))
    steady = len(values) <= 2 and min(values) > 0 and max(values) <= 10
    return steady or bool(_RATE.search(sheet.headers["commission"]))


def _beside_the_word(row: BetRow, wager: Wager, status: str) -> float | None:
    """The profit of “Won $75” or “Lost $50”. A win may be written with its stake."""
    if not (text := split_settlement(row["status"])[1]):
        return None
    amount = row.amount(text, "status")
    if SHARES[status] < 0:
        return -abs(amount)
    with_stake = wager.is_payout(amount) or (status in REFUNDS and amount == wager.stake)
    return amount - wager.stake if with_stake else amount


def _check_win(row: BetRow, wager: Wager, profit: float) -> None:
    if not math.isnan(wager.odds) and not row.sheet.has("price"):
        row.sheet.cross_check(row.line, wager.could_win(profit))


def _is_lay(row: BetRow) -> bool:
    side = SIDES.meaning(row["side"])
    if side is None and row.sheet.profile and row.sheet.has("side"):
        raise UnusedRowError("row_unreadable", "side")
    return side == "lay"


def _no_odds(row: BetRow) -> UnusedRowError:
    return UnusedRowError("row_unreadable" if row["odds"] else "row_value_missing", "odds")
