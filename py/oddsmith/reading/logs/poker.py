"""One row of a poker log, as a cash session or a tournament."""

import re

from oddsmith.errors import InputError
from oddsmith.reading.logs.cells import TICKS, game_of, settlement_of, stake_of
from oddsmith.reading.logs.columns import is_named, mentions, sizes
from oddsmith.reading.logs.poker_columns import PokerColumns
from oddsmith.reading.logs.sheet import Cells, UnusedRowError
from oddsmith.reading.logs.times import hours_between, read_length
from oddsmith.reading.numbers import Quantity, is_number
from oddsmith.reading.stakes import read_buy_in
from oddsmith.record.result import BIG_BLINDS, Result

_HOURS = {"days": 24, "hours": 1, "minutes": 1 / 60, "seconds": 1 / 3600}
_TWELVE_HOUR = re.compile(r"(?:[1-9]|1[0-2]):[0-9]{2}")


class PokerSheet(PokerColumns):
    def read(self, rows: list[Cells]) -> Result:
        row = rows[0]
        if row.keys().isdisjoint(self.money_roles):
            raise UnusedRowError("row_empty")
        # A column of games' names may call one of them a tournament.
        game = game_of(row["game"] or ("" if self.tracker else row["category"]))
        if game is None and (stakes := row["stakes"]):
            game = game_of(stakes) or ("cash" if not self.entered or stake_of(stakes) else None)
        elif game is None and row["big_blind"].strip("0.,"):
            game = "cash"
        if game is None and self.tracker and self.has("game"):
            game = self.meaning(row["game"], "game", ("cash", "tournament", "transfer"))
        if game == "transfer":
            raise UnusedRowError("row_transfer")
        if not game and self.game == "cash":
            self.count_or_skip("other_games", self.remark(row, "other_game"))
        return self._session(row) if (game or self.game) == "cash" else self._tournament(row)

    def _session(self, row: Cells) -> Result:
        role = "cash_out" if self.has("cash_out") else "prize"
        profit, out = self._stated_profit(row), self._came_back(row, role)
        if out is None and profit is None and self.has(role) and not self.typed:
            if self.says("no_cash_out", ("skip", "lost"), role):
                raise UnusedRowError("row_skipped")
            out = 0
        if out is not None and (profit is None or ("buy_in" in row and not self.tracker)):
            paid = self._paid_in(row, self._buy_in(row)[0], usual="")
            profit = self._agreed(profit, out + self._bounties(row) - paid)
        if profit is None:
            raise self.missing("profit", role)
        in_blinds, big_blind = BIG_BLINDS in self.signs, self._big_blind(row)
        if in_blinds and big_blind:
            profit *= big_blind
            self.signs.remove(BIG_BLINDS)
        hours, hands = self._hours(row), self.number(row, "hands", Quantity.COUNT)
        if not hands and self.by_hands:
            hands = hours * (self.number(row, "hands_per_hour") or 0)
        big_blind = big_blind or (1 if in_blinds else None)
        return Result("cash", profit, big_blind=big_blind, hands=hands or None, hours=hours or None)

    def _tournament(self, row: Cells) -> Result:
        if not self.has("entries", "re_entries", "rebuy_cost", "profit"):
            self.count_or_skip("re_entries_named", self.remark(row, "re_entry"))
        if "buy_in" not in row and self.has("buy_in") and not self.typed:
            if self.says("no_buy_in", ("skip", "freeroll"), "buy_in"):
                raise UnusedRowError("row_skipped")
            buy_in, in_it = 0.0, None
        else:
            buy_in, in_it = self._buy_in(row)
        fee = abs(self.money(row, "fee") or 0)
        name, played = self.name("buy_in"), self.number(row, "tournaments", Quantity.COUNT) or 1
        if fee and in_it != fee:  # a buy-in of `10+1` has its fee of 1 in it already
            whole = mentions(name, "total") or mentions(name, "with")
            usual = "added" if mentions(name, "without") else "included" if whole else ""
            buy_in += fee * self.says("fee", ("added", "included"), "buy_in", usual)
        buy_in += self._bounties(row, "price")
        cost = self._paid_in(row, buy_in, "" if mentions(name, "cost") else "entry", played)
        if cost == buy_in:
            buy_in /= self._count(row, "entries") or played + self._count(row, "re_entries")
        prize = self._came_back(row, "prize") or self._came_back(row, "cash_out") or 0
        profit, has_prizes = self._stated_profit(row), self.has("prize", "cash_out")
        if profit is None and (result := self.money(row, "profit_before_fee")) is not None:
            profit = result - fee  # SharkScope's holds the rake of every entry but the first
        if self.tracker and profit is not None:
            prize = prize if has_prizes else profit + cost
        elif profit is None and not (has_prizes or self.typed):
            raise self.missing("profit", "profit_before_fee")
        elif profit is not None and not has_prizes:
            profit -= cost * (self.may_be_gross and self.says("win", ("gross", "net"), "profit"))
            prize = profit + cost
            profit += self._omitted_bounties(row, prize)
        elif profit is not None and abs(profit + cost - prize) < 0.011:
            profit += self._omitted_bounties(row, prize * mentions(self.name("prize"), "total"))
        else:
            profit = self._agreed(profit, prize + self._bounties(row) - cost)
        won = prize - (self.money(row, "bounty_prize") or 0)
        # Of action that was sold, the profit is the player's own part, so the cost must be too.
        own = max(1 - (self.money(row, "shares_sold") or 0) / cost, 0) if cost else 1
        found = Result("tournament", profit, cost * own, buy_in=buy_in * own, played=played)
        found.cashed, found.entrants = won > 0.005, abs(sum(sizes([row["entrants"]]))) or None
        return found

    def _stated_profit(self, row: Cells) -> float | None:
        """Losses may have a column of their own, or a word in place of their sign."""
        profit, loss = self.money(row, "profit"), self.money(row, "loss")
        if loss:
            return (profit or 0) - abs(loss)
        return -abs(profit) if profit and settlement_of(row["status"]) == "lost" else profit

    def _agreed(self, stated: float | None, derived: float) -> float:
        if stated is None:
            return derived
        self.check("exact", agrees := abs(stated - derived) < 0.02 + abs(derived) / 2000)
        return stated if agrees or self.says("profit", ("logged", "derived"), "profit") else derived

    def _came_back(self, row: Cells, role: str) -> float | None:
        is_bust = row[role].isalpha() and settlement_of(row[role]) == "lost"
        return 0 if is_bust else self.money(row, role)

    def _bounties(self, row: Cells, meaning: str = "won") -> float:
        if not (amount := self.money(row, "bounties")):
            return 0
        # One “Bounty” may be the price on a head, and a “Total won” may hold the bounties.
        name = self.name("bounties")
        known = is_named(name, "bounties knockouts") or self.is_chosen("bounties") or self.typed
        priced = is_named(name, "bounty") or not known
        unsure = priced or mentions(self.name("prize"), "total")
        usual = "" if unsure or "counts" in self.units["bounties"] else "won"
        options = ("won", "apart", "price") if priced else ("won", "apart")
        return amount * (self.choose("bounties", options, "bounties", usual) == meaning)

    def _omitted_bounties(self, row: Cells, room: float) -> float:
        """Those that the logged profit leaves out. `room` is as much as it could hold."""
        counts = is_named(self.name("bounties"), "knockouts") and "counts" in self.units["bounties"]
        won = 0 if counts or self.typed else self._bounties(row)
        doubt = won > room + 0.011 or "omission" in self.conventions
        return won * (doubt and self.says("omission", ("omitted", "counted"), "bounties"))

    def _buy_in(self, row: Cells) -> tuple[float, float | None]:
        """Its whole, without the minus sign of money going out, and the fee of a `10+1`."""
        if not (cell := row["buy_in"]):
            raise self.missing("buy_in")
        if "+" not in cell and not cell.isalpha():
            return abs(self.amount(cell, "buy_in")), None
        try:
            total, fee, currency, _ = read_buy_in(cell, self.mark("buy_in"))
        except InputError:
            raise UnusedRowError("row_unreadable", "buy_in") from None
        self.signs.add(self.currency(currency, "buy_in"))
        return float(total), None if fee is None else float(fee)

    def _paid_in(self, row: Cells, buy_in: float, usual: str, played: float = 1) -> float:
        """A rebuy or an add-on that is only counted costs one buy-in, unless that holds all."""
        again = self._count(row, "re_entries") or max(self._count(row, "entries") - played, 0)
        count, money = played - 1, 0.0
        extras = (
            ("re_entries", "rebuy_cost", again),
            ("add_ons", "add_on_cost", self._count(row, "add_ons")),
        )
        for counted, priced, times in extras:
            role = priced if times or priced in row or TICKS.meaning(row[counted]) else counted
            money += (cost := abs(self.money(row, role) or 0))
            count += 0 if cost else times
        if not (count or money):
            return buy_in
        usual = usual if count and not self.typed else "entry"
        usual = "all" if mentions(self.name("buy_in"), "total") else usual
        holds_all = self.says("buy_in", ("all", "entry"), "buy_in", usual)
        return buy_in if holds_all else buy_in * (1 + count) + money

    def _count(self, row: Cells, role: str) -> float:
        """0 where the column holds money."""
        units, tick = self.units.get(role, ("counts",)), role in row and TICKS.meaning(row[role])
        if tick or "counts" not in units:
            return tick == "yes"
        count = self.number(row, role, Quantity.COUNT) or 0
        return count if count and self.says(role, units, role) else 0

    def _big_blind(self, row: Cells) -> float | None:
        """A plain 50 is a big blind of 50, as in the calculators, but a file may mean NL50."""
        for role in ("stakes", "big_blind"):
            if stake := stake_of(row[role]):
                self.signs.add(self.currency(stake.currency, role))
                return stake.big_blind
        for role in filter(row.__contains__, ("big_blind", "stakes")):
            if (is_number(row[role]) or self.typed) and (size := self.amount(row[role], role)) > 0:
                unsure = role == "stakes" and size >= 2 and size % 1 == 0 and not self.typed
                limit = unsure and self.says("stakes", ("limit", "big_blind"), role)
                return size / 100 if limit else size
        return self.usual_blind

    def _hours(self, row: Cells) -> float:
        hours, minutes = (read_length(row[r]) if r in row else 0 for r in ("hours", "minutes"))
        if hours is None:
            hours = self.number(row, "hours") or 0
            unit = self.choose("hours", self.lengths, "hours")
            hours = hours + hours % 1 * 2 / 3 if unit == "clock" else hours * _HOURS[unit]
        if minutes is None:
            minutes = (self.number(row, "minutes") or 0) / 60
        # “Hours” and “Minutes” are two parts of one length, or else each is the whole of it.
        hours += minutes if not hours or (hours % 1 == 0 and minutes < 1) else 0
        if not hours and "end" in row:
            hours = hours_between(row["start"] or row["date"], row["end"]) or 0
            if hours > 12 and all(map(_TWELVE_HOUR.fullmatch, (row["start"], row["end"]))):
                hours -= 12 * self.says("clock", ("twelve", "day"), "end")
            hours = max(hours - self._breaks(row), 0)
        return hours

    def _breaks(self, row: Cells) -> float:
        """Nobody pauses for two minutes, or for five hours."""
        if (hours := read_length(row["breaks"])) is not None:
            return hours
        plain = self.number(row, "breaks") or 0
        return plain if max(self.values("breaks"), default=0) < 5 else plain / 60
