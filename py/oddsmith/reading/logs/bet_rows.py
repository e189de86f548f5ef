"""One row of a bet log, as a settled bet."""

import math
import re
from typing import NamedTuple

from oddsmith.reading.logs.cells import game_of, read_settlement, settlement_of
from oddsmith.reading.logs.columns import sizes
from oddsmith.reading.logs.commission import Commission
from oddsmith.reading.logs.prices import Prices
from oddsmith.reading.logs.sheet import Sheet, UnusedRowError
from oddsmith.reading.numbers import Quantity
from oddsmith.reading.tables import Row
from oddsmith.reading.vocabulary import SIDES

# The share of the win, or with a minus sign of the stake, that each settlement pays.
_SHARES = {"won": 1, "half_won": 0.5, "push": 0, "void": 0, "half_lost": -0.5, "lost": -1}
_REFUNDS = ("push", "void")
_VOTING_ROWS = 500
_LEAST_OF_A_WIN = 0.85  # commission or tax takes up to a tenth or so
_LIABILITY = re.compile(r"liabil|risk|обязат|риск", re.IGNORECASE)


class SettledBet(NamedTuple):
    settlement: str
    profit: float
    stake: float  # what was at risk: for a lay, the liability
    odds: float  # decimal, for a lay those of the equal back bet; NaN if not known
    closing: float = math.nan  # the same, when the market closed


class BetReader:
    def __init__(self, sheet: Sheet, flat_stake: float | None, odds_format: str) -> None:
        self.sheet, self._flat_stake = sheet, flat_stake
        self._price = Prices(sheet, odds_format)
        statuses = set(sheet.distinct("status"))
        self._signs = {"+": "won", "=": "push", "1": "won", "1.0": "won", "-1": "lost"}
        self._signs |= dict.fromkeys(["0", "0.0"], "push" if statuses & {"-1", "+"} else "lost")
        if "+" in statuses:
            self._signs |= dict.fromkeys("-−–—", "lost")
        if {"В", "П"} <= statuses:
            self._signs |= {"В": "won", "П": "lost"}
        self._marks_losses = any(self._status(word) == "lost" for word in statuses)
        self._liabilities = sheet.has("stake") and bool(_LIABILITY.search(sheet.header("stake")))
        self._commission = Commission(sheet)
        self._racing = not any(status.lower().startswith("settled") for status in statuses)
        self._zero_payouts = sheet.writes_zeros("payout")
        self._misnamed = {role for role in ("profit", "payout") if self._is_misnamed(role)}

    def __call__(self, row: Row) -> SettledBet:
        sheet = self.sheet
        if game_of(sheet.cell(row, "game")) == "transfer":
            raise UnusedRowError("row_transfer")
        bet = self._settle(row)
        if sheet.cell(row, "closing_odds"):
            closing = self._price(row, "closing_odds")
            bet = bet._replace(closing=closing / (closing - 1) if self._is_lay(row) else closing)
        if not sheet.cell(row, "commission") or bet.settlement in _REFUNDS:
            return bet
        share = _SHARES.get(bet.settlement, math.nan)
        gross = share * bet.stake * (bet.odds - 1 if share > 0 else 1)
        return bet._replace(profit=bet.profit - self._commission.owed(row, bet.profit, gross))

    def _status(self, word: str) -> str | None:
        return self._signs.get(word) or settlement_of(word)

    def _settle(self, row: Row) -> SettledBet:
        sheet = self.sheet
        word = row.cells[sheet.columns["status"]] if sheet.has("status") else ""
        status = self._status(word)
        if status == "open":
            return self._each_way(row, word)
        stake, odds = self._at_risk(row)
        profit = self._stated_profit(row, stake, status)
        if status is None:
            return self._from_profit(row, profit, stake, odds)
        if profit is None and (amount := read_settlement(word).amount):
            profit = self._beside_the_word(sheet.amount(amount, "status"), status, stake, odds)
        if profit is None:
            if status == "cashed_out":
                raise sheet.missing("profit", "payout")
            win = self._win(row, stake, odds) if _SHARES[status] > 0 else stake
            return SettledBet(status, _SHARES[status] * win, stake, odds)
        if status == "cashed_out":
            return SettledBet(status, profit, stake, odds)
        share = _SHARES[status]
        # A loss without its sign, or any settlement beside what a whole win would have paid.
        would_win = abs(profit / stake - odds + 1) < 0.005 and not sheet.profile
        if share < 0 and (would_win or profit == -share * stake):
            profit = share * stake
        elif share == 0.5 and would_win:
            profit /= 2
        elif _sign(profit) != _sign(share):
            if sheet.profile:  # a tracker's profit is sure: a lost free bet cost nothing
                return SettledBet(_kind(profit, stake, odds), profit, stake, odds)
            role = next(filter(sheet.has, ("profit", "payout")), "status")
            raise UnusedRowError("row_contradicts", role)
        if share > 0:
            self._check_win(row, profit / share, stake, odds)
        return SettledBet(status, profit, stake, odds)

    def _beside_the_word(self, amount: float, status: str, stake: float, odds: float) -> float:
        """The profit of “Won $75” or “Lost $50”. A win may be written with its stake."""
        if status in _REFUNDS and amount == stake:
            return 0
        if status == "cashed_out":  # what came back, unless it has a sign of its own
            raise self.sheet.missing("profit", "payout")
        if _SHARES[status] < 0:
            return -abs(amount)
        return amount - stake if abs(amount / stake - odds) < 0.02 else amount

    def _win(self, row: Row, stake: float, odds: float) -> float:
        """What the bet stood to win."""
        sheet = self.sheet
        stated = sheet.money(row, "to_win")
        if stated and not abs(stated / stake - odds) < 0.02:  # that one includes the stake
            self._check_win(row, stated, stake, odds)
            if not sheet.has("odds") and not self._liabilities:
                sheet.warn("log_win_lacks_stake", text=sheet.header("to_win"))
            return stated
        if math.isnan(odds):
            raise self._no_odds(row)
        return stake * (odds - 1)

    def _check_win(self, row: Row, win: float, stake: float, odds: float) -> None:
        """Some countries tax the whole payout, stake and all."""
        if not math.isnan(odds) and not self.sheet.has("price"):
            due, rounding = stake * odds, 0.011 * (stake + odds)
            agrees = _LEAST_OF_A_WIN * due - rounding < win + stake < 1.02 * due + rounding
            self.sheet.cross_check(row, agrees)

    def _each_way(self, row: Row, word: str) -> SettledBet:
        """“Placed” is an open bet, unless part of a win came back for a horse that was placed."""
        if word.lower() == "placed" and self._racing:
            stake, odds = self._at_risk(row)
            profit = self._stated_profit(row, stake, None)
            if profit and (kind := _kind(profit, stake, odds)) not in ("won", "lost"):
                return SettledBet(kind, profit, stake, odds)
            self.sheet.warn("log_placed_unclear")
        raise UnusedRowError("row_open_bet")

    def _is_lay(self, row: Row) -> bool:
        side = SIDES.meaning(self.sheet.cell(row, "side"))
        if side is None and self.sheet.profile and self.sheet.has("side"):
            raise UnusedRowError("row_unreadable", "side")
        return side == "lay"

    def _at_risk(self, row: Row) -> tuple[float, float]:
        """The stake and the odds."""
        sheet = self.sheet
        if sheet.has("price") and not sheet.has("stake"):  # contracts that pay 1
            price = sheet.money(row, "price") or 0
            quantity = sheet.number(row, "quantity", Quantity.RATIO)
            # Kalshi writes a part of one contract as 0.
            stake = None if quantity is None else price * (quantity or 0.5)
            odds = 1 / price if 0 < price < 1 else math.nan
        else:
            stake, odds = self._flat_stake or sheet.money(row, "stake"), self._price(row, "odds")
        if stake is None:
            raise sheet.missing("stake")
        if not stake:
            if any(sizes([sheet.cell(row, "profit"), sheet.cell(row, "payout")])):
                sheet.warn("log_free_bets_paid", line=row.line)
            raise UnusedRowError("row_no_stake")
        if not self._is_lay(row):
            return abs(stake), odds
        if math.isnan(odds):
            raise self._no_odds(row)
        liability = sheet.money(row, "liability") or stake * (1 if self._liabilities else odds - 1)
        return abs(liability), odds / (odds - 1)

    def _stated_profit(self, row: Row, stake: float, status: str | None) -> float | None:
        sheet = self.sheet
        if status in (None, "lost", "half_lost") and sheet.money(row, "loss"):
            return sheet.profit(row)
        role = "profit" if sheet.cell(row, "profit") else "payout"
        amount = sheet.money(row, role)
        if role == "profit" and role not in self._misnamed:
            return amount
        # Logs write 0 for what a refund won, and show a lost bet's payout as it would have been.
        if status in _REFUNDS or (status in ("lost", "half_lost") and (amount or 0) >= stake):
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
        for row in sheet.table.rows[:_VOTING_ROWS]:
            try:
                (stake, odds), amount = self._at_risk(row), sheet.money(row, role) or 0
            except UnusedRowError:
                continue
            evidence |= amount > 0 and not math.isnan(odds)
            # The stake alone is a refund, unless the bet is marked as won.
            if amount > 0 and (
                amount != stake or settlement_of(sheet.cell(row, "status")) == "won"
            ):
                votes += abs(amount / stake - odds) < 0.02
                votes -= abs(amount / stake - (odds - 1)) < 0.02
        if role == "profit" and votes > 0:
            sheet.warn("log_profit_has_stake", text=sheet.header(role))
        elif role == "payout" and votes < 0:
            sheet.warn("log_payout_lacks_stake", text=sheet.header(role))
        else:
            if role == "payout" and not evidence and not sheet.has("profit"):
                sheet.warn("log_payout_has_stake", text=sheet.header(role))
            return False
        return True

    def _from_profit(self, row: Row, profit: float | None, stake: float, odds: float) -> SettledBet:
        """With no word for the settlement, the amount shows which it was."""
        sheet = self.sheet
        word = sheet.cell(row, "status")
        if profit is None and word:
            raise UnusedRowError("row_unreadable", "status")
        if profit is None or (not profit and sheet.has("status") and not word):
            raise UnusedRowError("row_open_bet")
        # A formula shows the stake as lost until the result is filled in.
        if not word and self._marks_losses and profit == -stake:
            raise UnusedRowError("row_open_bet")
        kind = _kind(profit, stake, odds)
        # A “payout” that is seldom a whole win may be a finishing place.
        if profit > 0 or (kind == "cashed_out" and not sheet.has("profit")):
            self._check_win(row, profit / _SHARES.get(kind, 1), stake, odds)
        return SettledBet(kind, profit, stake, odds)

    def _no_odds(self, row: Row) -> UnusedRowError:
        unreadable = UnusedRowError("row_unreadable", "odds")
        return unreadable if self.sheet.cell(row, "odds") else self.sheet.missing("odds")


def _kind(profit: float, stake: float, odds: float) -> str:
    """The settlement that an amount shows."""
    if not profit:
        return "void"
    share = profit / stake if profit < 0 else 1 if math.isnan(odds) else profit / stake / (odds - 1)
    if abs(abs(share) - 0.5) < 0.01:
        return "half_won" if profit > 0 else "half_lost"
    return "won" if share > _LEAST_OF_A_WIN else "lost" if share < -0.98 else "cashed_out"


def _sign(value: float) -> int:
    return (value > 0) - (value < 0)
