"""Proposes how a poker log is read: the roles of its columns, and what their values leave open."""

import re
from collections.abc import Mapping
from typing import Any

from oddsmith.reading.logs import columns as col
from oddsmith.reading.logs.cells import TICKS, game_of, settlement_of, stake_of
from oddsmith.reading.logs.columns import DATES, Rule, is_named, mentions, numbers
from oddsmith.reading.logs.sheet import Sheet
from oddsmith.reading.logs.times import read_clock, read_length, read_moment
from oddsmith.reading.numbers import CURRENCY, has_currency, is_number
from oddsmith.reading.roles import mostly

_TIMES = mostly(lambda cell: read_clock(cell) is not None or read_moment(cell))
_LENGTHS = mostly(lambda cell: is_number(cell) or read_length(cell))
_COUNTS = mostly(lambda cell: is_number(cell) or TICKS.meaning(cell))
_PRICED = re.compile(rf"{CURRENCY}[0-9.,]+ ", re.IGNORECASE)  # `$11 NLHE` is a tournament
_HARMLESS = "harmless id date time result cash tournament entrants stakes big_blind opening closing"
_MOST_REBUYS = 20
_MONEY = "profit loss profit_before_fee buy_in fee rebuy_cost add_on_cost cash_out prize bounties"


def _wins_and_losses(cells: list[str]) -> bool:
    return all(map(settlement_of, cells)) and not any(map(TICKS.meaning, cells))


class PokerColumns(Sheet):
    money_roles = _MONEY.split()
    rules = (
        Rule("date", "date", DATES),
        Rule("start", "start", _TIMES),
        Rule("end", "end", _TIMES),
        Rule("date", "time", DATES),
        Rule("game", "game", mostly(game_of)),
        Rule("stakes", "stakes", lambda cells: any(map(stake_of, cells))),
        Rule("stakes", "game", lambda cs: any(stake_of(c) and not _PRICED.match(c) for c in cs)),
        Rule("big_blind", "big_blind", col.UNSIGNED),
        Rule("hands", "hands", col.AMOUNTS),
        Rule("minutes", "minutes", _LENGTHS),
        Rule("hours", "hours duration", _LENGTHS),
        # Under “Time”, 20:30 is a time of day.
        Rule("hours", "time", lambda cells: _LENGTHS(cells) and ":" not in "".join(cells)),
        Rule("breaks", "breaks", _LENGTHS),
        Rule("hands_per_hour", "hands_per_hour", col.UNSIGNED),
        Rule("profit", "profit", col.AMOUNTS),
        Rule("profit", "result winnings change big_blind amount", col.SIGNED),
        Rule("buy_in", "buy_in", mostly(lambda c: all(map(is_number, c.lstrip("+").split("+"))))),
        Rule("stakes", "stakes", col.UNSIGNED),
        Rule("tournaments", "tournaments", col.UNSIGNED),
        Rule("fee", "fee", col.AMOUNTS),
        Rule("entries", "bullets", col.UNSIGNED),
        Rule("entries", "entries", numbers(lambda vs: min(vs) <= 3 and max(vs) <= _MOST_REBUYS)),
        Rule("re_entries", "re_entries rebuys", _COUNTS),
        Rule("rebuy_cost", "rebuy_cost", col.AMOUNTS),
        Rule("add_ons", "add_ons", _COUNTS),
        Rule("add_on_cost", "add_on_cost", col.AMOUNTS),
        Rule("cash_out", "cash_out", col.AMOUNTS),
        # Beside the amounts, a “Cashed” of ones and zeros only says whether.
        Rule("prize", "prize winnings cash", numbers(lambda vs: min(vs) >= 0 and set(vs) - {0, 1})),
        Rule("prize", "prize winnings", numbers(lambda values: not any(values))),
        Rule("prize", "result", col.RETURNS),
        Rule("bounties", "bounties knockouts", col.UNSIGNED),
        Rule("status", "status selection result", _wins_and_losses),
        Rule("entrants", "entrants", col.UNSIGNED),
        Rule("player", "player", col.WORDS),
        *col.SHARED_RULES,
    )
    roles = (*dict.fromkeys(rule.role for rule in rules), "profit_before_fee", "bounty_prize")

    def prepare(self, options: Mapping[str, Any]) -> None:
        self.usual_blind: float | None = options.get("big_blind")
        self.by_hands = self.has("hands") or options.get("per") == "hands"
        self.has_losses = min(self.values("profit"), default=0) < 0
        of_cash = self.has("stakes", "big_blind", "hands", "cash_out")
        named = any(is_named(name, "tournament") for name in self.table.header or [])
        of_tournaments = self.has("entrants", "bounties", "tournaments", "fee")
        self.entered = named or (of_tournaments and not of_cash)
        if proposed := not (self.tracker or self.typed):
            self._complete_columns()
            self._ask_about_lengths()
            self._ask_about_total_cost()
            if not self.has("profit", "profit_before_fee"):
                self._ask_about_amounts()
        self.entered |= self.has("prize")
        played = self.has("hands", "hours", "minutes", "end", "cash_out", "stakes", "big_blind")
        usual = "tournament" if self.has("buy_in") and (self.entered or not played) else "cash"
        self.game = self.conventions.get("game") or options.get("game") or usual
        # A profit that is 0 at worst may be what came back.
        self.may_be_gross = proposed and min(self.values("profit"), default=1) == 0
        self.units = {role: self._units(role) for role in ("re_entries", "add_ons", "bounties")}
        self.lengths = self._ways_to_write_hours()

    def _complete_columns(self) -> None:
        """Headers whose role depends on the other headers."""
        timed = self.has("hands", "hours", "minutes", "end")
        if not self.entered:
            if is_named(self.name("prize"), "cash") and (timed or not self.spare("result")):
                self.move("prize", "cash_out")
            if is_named(self.name("buy_in"), "stakes") and timed and self.has("profit"):
                self.move("buy_in", "stakes")
        if self.has("loss") and not self.has("buy_in"):
            self.move("prize", "profit")
        if not self.has("profit", "prize", "cash_out", "buy_in"):
            self.take("buy_in", "opening", col.UNSIGNED)
            self.take("cash_out", "closing", col.UNSIGNED)
        # In a home game's sheet, what some have won the others have lost.
        paid, back = sum(self.values("buy_in")), sum(self.values("prize") + self.values("cash_out"))
        net = self.values("profit") or [back, -paid]
        shared_out = any(net) and round(sum(net), 2) == 0
        if shared_out or not (self.has("prize") or self.entered):
            self.take("player", "name", col.WORDS)
        if shared_out and len(self.table.rows) > 2:
            self.take("player", "", lambda cells: len(set(cells)) > 1 and col.WORDS(cells))
        if self.has_losses:
            self.columns.pop("loss", None)  # they are counted already
        elif self.has("profit"):
            self.take("status", "", _wins_and_losses)  # the signs may be words, under any header

    def _ask_about_lengths(self) -> None:
        for role, most in (("hands", 5000), ("hours", 24)):
            values = self.values(role)
            rising = len(set(values)) > 5 and sorted(set(values)) in (values, values[::-1])
            if rising and max(values) > most and "lengths" not in self.conventions:
                own = self.offer_as("lengths", "own", "log_own_lengths")
                unused = self.offer("log_running_lengths", {"columns": {role: None}})
                raise self.ask("log_which_lengths", [own, unused], text=self.name(role))

    def _ask_about_total_cost(self) -> None:
        """Beside a buy-in it may be all that shows the rebuys, or it may be a running total."""
        itemised = self.has("entries", "re_entries", "rebuy_cost", "add_ons", "tournaments")
        if itemised or not self.has("buy_in") or self.is_chosen("buy_in"):
            return
        paid, fees = (abs(sum(col.sizes(self.column(role)))) for role in ("buy_in", "fee"))
        for index in self.spare("total_cost", col.UNSIGNED):
            total = sum(col.sizes(self.table.column(index)))
            if min(abs(total - paid), abs(total - paid - fees)) > 0.011:
                both = (self.columns["buy_in"], index)
                raise self.ask("log_which_cost", [self.offer_column("buy_in", i) for i in both])

    def _ask_about_amounts(self) -> None:
        """Without a profit to go by, any column of amounts may have been paid in or won."""
        if not (self.has("buy_in") and self.has("cash_out", "prize")):
            back = "prize" if self.entered or not self.has("hours", "stakes") else "cash_out"
            other = back if self.has("buy_in") else "buy_in"
            choices = self.offer_columns("profit", col.AMOUNTS)
            choices += self.offer_columns(other, col.UNSIGNED)
            if self.has("prize"):
                choices.append(self.offer_column("profit", self.columns["prize"]))
            raise self.ask_for_column("log_which_outcome", choices, "log_needs_profit")
        names = {index: self.table.name(index) for index in self.spare("", numbers(any))}
        harmless = self.spare(_HARMLESS)
        if is_named(self.name("buy_in"), "total_cost"):
            harmless += self.spare("buy_in")  # it is a part of that
        unknown = {i: n for i, n in names.items() if i not in harmless and not mentions(n, "other")}
        if unknown and "other_columns" not in self.conventions:
            choices = [self.offer_as("other_columns", "unused", "log_take_none")]
            paid = "add_on_cost" if self.has("rebuy_cost", "re_entries") else "rebuy_cost"
            roles = [paid, "bounties", *["fee", "re_entries"] * self.has("prize")]
            free = [role for role in roles if not self.has(role)]
            choices += [self.offer_column(role, index) for index in [*unknown][:4] for role in free]
            raise self.ask("log_which_columns", choices, text=", ".join(unknown.values()))

    def _units(self, role: str) -> tuple[str, ...]:
        """Whether the column can hold counts, money or either."""
        if self.typed or self.tracker:
            return ("money",) if role == "bounties" else ("counts",)
        cells = [cell for cell in set(self.column(role)) if any(col.sizes([cell]))]
        values, most = set(col.sizes(cells)), 9 if role == "bounties" else _MOST_REBUYS
        signed = self.currency("", role) or any(map(has_currency, cells))
        if signed or not values <= set(range(most + 1)):
            return ("money",)
        # No rebuy costs so little.
        cheapest = min(filter(None, map(abs, self.values("buy_in"))), default=100)
        few = min(values, default=0) <= min(3 if role == "re_entries" else 1, cheapest / 4)
        counted = role != "bounties" and (few or is_named(self.name(role), "re_entries"))
        return ("counts",) if counted else ("counts", "money")

    def _ways_to_write_hours(self) -> tuple[str, ...]:
        """`4.30` may be four and a half hours, and a “Duration” of 90 is in minutes."""
        if not (values := self.values("hours")) or self.typed:
            return ("hours",)
        if not mentions(self.name("hours"), "hours") and max(values) > 16:
            if max(values) > 1500:
                return ("minutes", "seconds")
            return ("minutes",) if max(values) > 48 else ("hours", "minutes")
        minutes = {round(value % 1 * 100) for value in values} - {0}
        written = re.search(r"[.,](?:\d[05]|3)\b", " ".join(self.sample("hours")))
        rounded = written and minutes - {25, 50} and all(minute % 5 == 0 for minute in minutes)
        likely = rounded or len(minutes) > 4 or mentions(self.name("hours"), "clock")
        if likely and max(minutes, default=0) < 60:
            return ("hours", "clock")
        return ("hours", "days") if max(values) < 0.5 else ("hours",)
