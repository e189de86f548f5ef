"""One row of a bet log, as a settled bet."""

import math

from oddsmith.reading.logs.bet_columns import BetColumns
from oddsmith.reading.logs.cells import SIDES, TICKS, game_of, settlement_of, split_settlement
from oddsmith.reading.logs.columns import is_named, mentions, read_header, sizes
from oddsmith.reading.logs.prices import named_notation, read_price
from oddsmith.reading.logs.sheet import Cells, UnusedRowError
from oddsmith.reading.numbers import simple_fraction
from oddsmith.record.result import UNITS, Result
from oddsmith.staking.settlement import REFUNDS, SHARES, Wager, contradicts, odds_against

_MEANINGS = ("won", "lost", "void", "half_won", "half_lost", "open")
_LOSSES = ("lost", "half_lost")
_OF_A_BET = frozenset([*BetColumns.money_roles, "quantity", "status"])


class BetSheet(BetColumns):
    def read(self, rows: list[Cells]) -> Result:
        row = rows[0]
        if _OF_A_BET.isdisjoint(row):
            raise UnusedRowError("row_empty")
        if "game" in row and game_of(row["game"]) == "transfer":
            raise UnusedRowError("row_transfer")
        status, lay = self._status(row), self._is_lay(row)
        wager = self._wager(row, lay)
        free, each_way = self._is_free(row, wager), self.remark(row, "each_way")
        profit = self._logged(row, wager, status, checked=not (free or each_way))
        if "cash_out" in row and (sold := self._sold_for(row, wager, status)):
            status, profit = "cashed_out", sold - wager.stake * (not free)
        logged = profit is not None
        if profit is None:
            if len({(leg["odds"], leg["status"]) for leg in rows}) > 1:
                raise self.missing("profit", "payout", "status")  # the first leg is not the bet
            profit = self._by_odds(row, wager, status, bool(each_way))
        if free or (status == "lost" and not profit):  # the stake was not the bettor's
            free, profit, status = True, max(profit, 0), status or ("won" if profit > 0 else "lost")
        elif not status or (contradicts(status, profit) and (self.trusted or status in REFUNDS)):
            status = wager.settlement(profit)
        if "commission" in row and status not in REFUNDS:
            profit -= self._commission_owed(row, profit, wager.profit(status), logged)
        cost = 0 if free else max(wager.stake, -profit if each_way else 0)
        result = Result("bet", profit, cost, settlement=status)
        if wager.odds > 1:
            result.odds, result.closing_odds = wager.odds, self._closing_odds(row, lay)
        if "market" in row:  # Betfair's description also names the selection and the bet
            result.market = row["date"] + row["market"].partition("|")[0].rpartition(" - ")[2]
        return result

    def money(self, row: Cells, role: str) -> float | None:
        """Beside the size of a unit, amounts may be in units."""
        amount = super().money(row, role)
        if amount and "unit" in self.columns and self._in_units(role):
            if "unit" not in row:
                raise self.missing("unit")
            self.signs.discard(UNITS)
            return amount * self.amount(row["unit"], "unit")
        return amount

    def _in_units(self, role: str) -> bool:
        header = read_header(self.name(role))
        if header.in_units or header.currency:
            return header.in_units
        return self.says("stake_in" if role == "stake" else "result_in", ("units", "money"), role)

    def _sold_for(self, row: Cells, wager: Wager, status: str | None) -> float:
        """Beside another settlement, a cash-out may only have been offered."""
        amount = self.money(row, "cash_out")
        if not amount or "profit" in row or self.money(row, "payout") or wager.is_payout(amount):
            return 0
        return amount * (status == "cashed_out" or self.says("sold", ("sold", "offer"), "cash_out"))

    def _status(self, row: Cells) -> str | None:
        """None where only the amount can tell."""
        # Not `row["status"]`, to which a minus sign is a blank.
        word = row.source.cells[self.columns["status"]] if "status" in self.columns else ""
        status = self.signs_of.get(word) or settlement_of(word)
        if len(word) == 1 and status in ("push", "void") and not self.marks_losses:
            status = self.signs_of.get(word)  # P is also “perdida”, and V “vitória”
        answer = "pick" in row and {"1": "yes", "0": "no"}.get(word, TICKS.meaning(word))
        if answer and self.says("yes", ("market", "bet"), "status"):
            status = "won" if answer == TICKS.meaning(row["pick"]) else "lost"
        if state := row.get("is_settled"):
            marked = "open" if TICKS.meaning(state) == "no" else settlement_of(state)
            # A bet that is marked as open and has been won was not kept up to date.
            if marked in ("void", "cashed_out") or (marked == "open" and status != "won"):
                status = marked
        if not status and self.tracker:
            status = "open" if word.lower() == "placed" else None
        elif not status and "status" in self.columns:
            paid = any(self.money(row, role) for role in ("profit", "payout", "loss"))
            options = (*_MEANINGS, *["amount"] * self.has("profit", "payout"))
            unclear = "status" in row or paid or not self.marks_losses
            status = self.meaning(row["status"], "status", options) if unclear else "open"
        if status == "open":
            raise UnusedRowError("row_open_bet")
        return None if status == "amount" else status

    def _is_lay(self, row: Cells) -> bool:
        if side := "side" in row and SIDES.meaning(row["side"]):
            return side == "lay"
        if self.tracker and self.has("side"):
            return self.meaning(row["side"], "side", SIDES) == "lay"
        risks_more = "liability" in row and row["liability"] != row["stake"]
        said = self.remark(row, "lay") or self.name("liability") * risks_more
        for index in self.likely_sides:
            if SIDES.meaning(cell := row.source.cells[index]) == "lay":
                said = said or f"{self.table.name(index)}: {cell}"
        return bool(said) and self.says("lays", ("lay", "back"), said)

    def _wager(self, row: Cells, lay: bool) -> Wager:
        """A lay is the back bet that risks its liability."""
        odds = self._price(row, "boosted_odds" if "boosted_odds" in row else self.priced)
        if "hong_kong" in self.notations:  # a settled bet at 0.8 is not at decimal odds
            self.check("odds", odds > 1)
        stake = self.flat_stake or self.money(row, "stake")
        if "quantity" in row and not self.has("stake") and not self.flat_stake:
            # Kalshi writes a part of one contract as 0.
            stake = (self.number(row, "quantity") or 0.5 * bool(self.tracker)) / odds
        if stake is None or math.isnan(stake) or (lay and math.isnan(odds)):
            raise self.missing(*["stake"] * (stake is None), self.priced)
        if not lay:
            return Wager(abs(stake), odds)
        if not (liability := self.money(row, "liability")):
            usual = "liability" if mentions(self.name("stake"), "liability") else "backer"
            backers = self.says("lay_stake", ("backer", "liability"), "stake", usual)
            liability = stake * (odds - 1 if backers else 1)
        return Wager(abs(liability), odds_against(odds))

    def _price(self, row: Cells, role: str) -> float:
        if role not in row:
            return math.nan
        notation = "odds_format" in row and named_notation(row["odds_format"])
        notation = notation or self.choose("odds", self.notations, self.priced)
        return read_price(row[role], notation, self.odds_mark)

    def _is_free(self, row: Cells, wager: Wager) -> bool:
        if not (wager.stake or self.money(row, "profit") or self.money(row, "payout")):
            raise UnusedRowError("row_no_stake")
        if not wager.stake or self.money(row, "at_risk") == 0:
            return True
        if not (said := self.remark(row, "free_bet")):
            return False
        if is_named(said, "free_bet"):
            return True
        # Beside a logged profit, a mention in a note may be about anything.
        is_aside = "profit" in row and len(said) > 20
        return not is_aside and self.says("free_bets", ("free", "paid"), said)

    def _logged(self, row: Cells, wager: Wager, status: str | None, checked: bool) -> float | None:
        """The profit that the row states, if it does."""
        role = "profit" if "profit" in row else "payout"
        amount = self.money(row, role)
        if "loss" in row and status in (None, *_LOSSES) and (loss := self.money(row, "loss")):
            amount = (amount or 0) * (status is None) - abs(loss)
        if amount is None and status and (text := split_settlement(row["status"])[1]):
            role, amount = "status", self.amount(text, "status")  # “Won $75”
        if amount is None:
            unsaid = not (status or self.has("profit", "status") or self.writes_zeros)
            lost = unsaid and self.says("no_payout", ("lost", "open"), role)
            return -wager.stake if lost else None
        as_logged = self.trusted and role == "profit" and self.has_losses
        if as_logged or self.tracker or not wager.stake:
            return amount
        if status in REFUNDS:  # which logs write as 0, as the stake, or as what was to be won
            return amount if amount < 0 and self.says("profit", ("logged", "void"), role) else 0
        if amount < 0 or status in _LOSSES:
            return self._logged_loss(wager, status, amount, role, checked)
        if amount or status == "won":
            return self._logged_win(wager, status, amount, role, checked)
        unsure = not (status or self.has_losses or self.has("loss"))
        lost = role == "payout" or (unsure and self.says("zero", ("lost", "void"), role))
        return -wager.stake if lost else 0

    def _logged_loss(
        self, wager: Wager, status: str | None, amount: float, role: str, checked: bool
    ) -> float:
        """A loss may also be logged as 0, without its sign, or as what a win would have paid."""
        due = wager.stake * (-0.5 if status == "half_lost" else -1)
        if not amount and role == "profit" and self.has_losses and checked:
            return 0 if self.says("zero_loss", ("free", "lost"), role) else due
        possible = amount in (0, -due) or wager.is_win(amount) or wager.is_payout(amount)
        if amount >= 0 and (role != "profit" or (possible and not (amount and self.has_losses))):
            return due
        if status and contradicts(status, amount):
            self.check("losses", False)
            raise UnusedRowError("row_contradicts", role)
        if checked and status != "cashed_out":
            self.check("losses", 0.9 < amount / due < 1.15)
            self.check("exact", abs(amount - due) < 0.011)
        return amount

    def _logged_win(
        self, wager: Wager, status: str | None, amount: float, role: str, checked: bool
    ) -> float:
        if not checked and wager.is_win(amount):  # a free bet pays no stake back
            return amount
        usual = self.usual_payout if role == "payout" else "net"
        profit = amount - wager.stake * self.says("win", ("gross", "net"), role, usual)
        if status == "half_won" and wager.is_win(profit, within=0.005):
            profit /= 2  # it was logged as a whole win
        if status and contradicts(status, profit):
            self.check("wins", False)
            raise UnusedRowError("row_contradicts", role)
        if checked and wager.odds > 1 and status != "cashed_out" and profit:
            whole = profit / SHARES.get(status or wager.settlement(profit), 1)
            self.check("wins", wager.could_win(whole))
            self.check("exact", wager.is_win(whole))
        return profit

    def _by_odds(self, row: Cells, wager: Wager, status: str | None, each_way: bool) -> float:
        if status is None:
            raise UnusedRowError("row_open_bet")
        if status not in SHARES:
            raise self.missing("profit", "payout", "status")
        self.count_or_skip("cash_outs", self.remark(row, "cash_out"))
        if each_way and status not in REFUNDS:
            terms = simple_fraction(row["place_terms"])
            if not terms or math.isnan(wager.odds) or status == "half_lost":
                raise self.refusal("log_each_way", line=row.source.line)
            parts = 1 if self.says("each_way", ("whole", "part"), "stake") else 2
            return parts * wager.each_way_profit(status, float(terms))
        win = self.money(row, "to_win")
        if SHARES[status] > 0 and win and not wager.is_payout(win):
            self.check("exact", wager.is_win(win))
            return SHARES[status] * win
        if SHARES[status] > 0 and math.isnan(wager.odds):
            reason = "row_unreadable" if self.priced in row else "row_value_missing"
            raise UnusedRowError(reason, self.priced)
        return wager.profit(status)

    def _commission_owed(self, row: Cells, profit: float, by_odds: float, logged: bool) -> float:
        """What is still to come off the profit."""
        cell = row["commission"]
        size = abs(self.amount(cell.removesuffix("%"), "commission"))
        bare = cell[0].isdigit() and cell[-1].isdigit() and 0 < size < 100
        is_rate = cell.endswith("%") or mentions(self.name("commission"), "rate")
        if is_rate or (bare and self.says("commission", ("rate", "amount"), "commission")):
            rate = size if size < 0.2 and bare else size / 100  # a bare 0.05 is 5%, as a bare 5 is
            size = rate * max(by_odds if by_odds > 0 else profit, 0)
        if not (size and logged):
            return size
        off = self.says("commission_off", ("off", "not_off"), "commission")
        self.check("exact", abs(profit + size * off - by_odds) < 0.006)
        return 0 if off else size

    def _closing_odds(self, row: Cells, lay: bool) -> float | None:
        """Only on the line that was bet. A column of prices may have a line among them."""
        moved = "closing_line" in row and sizes([row["line"]]) != sizes([row["closing_line"]])
        if moved or not (cell := row["closing_odds"]):
            return None
        size = sum(sizes([cell]))
        if self.closes_american or self.notation == "american":
            odds, is_line = read_price(cell, "american"), 0 < abs(size) < 100 or size % 1 == 0.5
        else:
            odds = self._price(row, "closing_odds")
            is_line = size % 0.5 == 0 and not 0.8 < odds / self._price(row, self.priced) < 1.25
            is_line &= bool(size) and is_named(self.name("closing_odds"), "closing_line")
        return (odds_against(odds) if lay else odds) if odds > 1 and not is_line else None

    @property
    def notation(self) -> str:
        """Of its plain odds, once they have been read."""
        return self.conventions.get("odds", self.notations[0])
