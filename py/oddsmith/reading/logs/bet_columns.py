"""Proposes how a bet log is read: the roles of its columns, and what their values leave open."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from oddsmith.reading.logs import columns as col
from oddsmith.reading.logs.cells import SIDES, TICKS, settlement_of
from oddsmith.reading.logs.columns import DATES, Rule, is_named, mentions, numbers
from oddsmith.reading.logs.prices import is_price, notations
from oddsmith.reading.logs.sheet import Sheet
from oddsmith.reading.numbers import has_currency, is_number, simple_fraction
from oddsmith.reading.roles import mostly
from oddsmith.reading.spec import Spec

_STATUS = "status result winnings change"
_CODES = {"+", "=", "1", "0", "-1", "1.0", "0.0", "-1.0", "0.5", "В", "П"}
_PRICES = mostly(is_price)


def _are_points(values: list[float]) -> bool:
    """Handicaps or totals. From 100 up, only a half point tells them from American odds."""
    unlike_odds = max(values) < 100 or any(value % 1 for value in values)
    return min(values) > -100 and unlike_odds and all(value % 0.25 == 0 for value in values)


def _can_be_stakes(values: list[float]) -> bool:
    """“Bet” is also its number, or what was bet on: a total of 44.5, a handicap, side 1 or 2."""
    steps = {after - before for before, after in pairwise(values)}
    numbering = len(values) > 2 and (steps in ({1}, {-1}) or (values[0] <= 1 and min(steps) > 0))
    picks = min(values) < 0 or set(values) == {1, 2} or any(v % 1 == 0.5 for v in values)
    return not (numbering or picks)


def _few_words(cells: list[str]) -> object:
    return len(set(cells)) <= 8 and col.WORDS(cells)


def _names_lays(cells: list[str]) -> bool:
    """An L may be a loss, and “Against” a bet on the other team."""
    return "lay" in map(SIDES.meaning, {cell.lower() for cell in cells} - {"l", "against"})


def _are_both_sides(cells: list[str]) -> bool:
    return set(map(SIDES.meaning, set(cells))) == set(SIDES)


def _settles(cells: list[str]) -> object:
    known = mostly(settlement_of)(cells) or _few_words(cells)
    return known and {"won", "lost"} & set(map(settlement_of, cells))


class BetColumns(Sheet):
    money_roles = ("stake", "profit", "loss", "payout", "to_win")
    rules = (
        Rule("date", "settled date placed start time", DATES),
        Rule("price", "price", numbers(lambda values: min(values) >= 0 and 0 < max(values) < 1)),
        Rule("odds", "odds price", _PRICES),
        # A line is also a handicap or a total.
        Rule("odds", "line", numbers(lambda vs: min(map(abs, vs)) >= 100 and min(vs) < 0)),
        Rule("boosted_odds", "boosted_odds", _PRICES),
        Rule("odds_format", "odds_format", col.WORDS),
        Rule("closing_odds", "closing_odds", _PRICES),
        Rule("closing_line", "closing_line", numbers(_are_points)),
        Rule("closing_odds", "closing_line", _PRICES),
        # Stakes may all be written as money going out, but only results are of both signs.
        Rule("stake", "stake", numbers(lambda values: min(values) >= 0 or max(values) <= 0)),
        Rule("stake", "bet", numbers(_can_be_stakes)),
        Rule("stake", "percent_stake", lambda cs: mostly(is_number)(cs) and not col.SIGNED(cs)),
        Rule("quantity", "quantity", col.UNSIGNED),
        Rule("status", _STATUS, _settles),
        Rule("status", _STATUS, lambda cells: set(cells) <= _CODES),
        # “Исход” is more often what was bet on, such as “1” or “Победа хозяев”.
        Rule("status", "selection", lambda cells: _settles(cells) or set(cells) == {"В", "П"}),
        # Beside a “Result”, a “Status” may only say open or closed.
        Rule("is_settled", "status is_settled", lambda cells: len(set(cells)) <= 8),
        Rule("profit", "profit", col.AMOUNTS),
        Rule("profit", "result selection winnings payout change amount", col.SIGNED),
        Rule("to_win", "to_win", numbers(lambda values: min(values) > 0)),
        Rule("payout", "payout winnings", col.UNSIGNED),
        Rule("cash_out", "cash_out", col.UNSIGNED),
        Rule("payout", "result", col.RETURNS),
        Rule("commission", "commission", mostly(is_number)),
        Rule("side", "back_or_lay", mostly(SIDES.meaning)),
        Rule("side", "side", _names_lays),
        Rule("liability", "liability", col.AMOUNTS),
        Rule("pick", "pick", lambda cells: all(map(TICKS.meaning, cells))),
        Rule("place_terms", "place_terms", mostly(simple_fraction)),
        Rule("player", "bettor", bool),  # a “Player” is mostly who was bet on
        *col.SHARED_RULES,
    )
    roles = (*dict.fromkeys(rule.role for rule in rules), "line", "game", "market", "unit")

    def prepare(self, options: Mapping[str, Any]) -> None:
        self.trusted = bool(self.tracker) or "amounts" in self.conventions  # its logged profits
        self.has_losses = min(self.values("profit"), default=0) < 0
        if not (self.typed or self.tracker):
            self._complete_columns()
            self._ask_for_outcome()
        self.priced = "price" if self.has("price") and not self.has("odds") else "odds"
        self.notations = notations(self.name(self.priced), self.sample(self.priced))
        if self.priced == "price" or (self.has("quantity") and "cents" in self.notations):
            self.notations = ["cents"]
        elif stated := self.spec.get("odds_format") or options.get("odds_format"):
            self.notations = [stated]
        closing = self.sample("closing_odds")
        self.closes_american = notations(self.name("closing_odds"), closing)[0] == "american"
        index = self.columns.get(self.priced)
        self.odds_mark = None if index is None else self.table.mark(index)
        self.signs_of = _signs_of_settlements(said := set(self.column("status")))
        self.marks_losses = any((self.signs_of.get(w) or settlement_of(w)) == "lost" for w in said)
        self.writes_zeros = 0 in self.values("payout")
        self.usual_payout = "" if is_named(self.name("payout"), "winnings") else "gross"
        contracts = self.has("quantity") and self.notations == ["cents"]
        if not contracts:
            self.columns.pop("quantity", None)  # which may then be the stake
        staked = self.has("stake") or self.typed or contracts
        self.flat_stake = None if staked else self._flat_stake()
        # Under another header, B and L may also be two bettors or two bookmakers.
        self.likely_sides = [] if self.has("side") else self.spare("", _are_both_sides)

    def _complete_columns(self) -> None:
        for index in self.spare("", numbers(_are_points)) * (not self.is_chosen("closing_line")):
            if mentions(self.table.name(index), "closing_odds"):  # “Spread at close”
                self.columns.setdefault("closing_line", index)
        if self.has("closing_line"):
            self.take("line", "points", col.AMOUNTS)
        in_money = any(map(has_currency, [self.name("stake"), *self.sample("stake")]))
        if not (in_money or self.spare("units") or self.is_chosen("unit")):
            for index in self.spare("unit", col.UNSIGNED):
                if len(self.table.sample(index)) > 1:  # a lone size is a note beside the table
                    self.columns.setdefault("unit", index)
        if not self.has("status", "profit") and "" in self.column("to_win"):
            self.move("to_win", "payout")  # it is filled in only for the bets that won
        if not (self.has("status") and self.has("odds")):
            self.move("cash_out", "payout")
        if self.has("payout") or self.has_losses:
            self.columns.pop("loss", None)  # they are counted already
        # A payout on every bet is what it stood to pay, so a word must say how it ended.
        possible = "" not in self.column("payout") and all(self.values("payout"))
        if possible and not self.has("profit"):
            self.take("status", "result", _few_words)
            if not any(map(settlement_of, self.column("is_settled"))):
                self.move("is_settled", "status")

    def _ask_for_outcome(self) -> None:
        priced = self.has("odds", "price", "to_win")
        if self.has("profit", "payout") or (priced and self.has("status")):
            return
        if self.has("status"):
            choices = self.offer_columns("odds", _PRICES)
            choices += self.offer_columns("payout", col.UNSIGNED)
            raise self.ask_for_column("log_which_odds_column", choices, "log_needs_outcome")
        choices = self.offer_columns("status", _settles)
        if not choices and self.table.width > 1:
            choices = self.offer_columns("status", _few_words)
        choices += self.offer_columns("profit", col.SIGNED)
        choices += self.offer_columns("payout", col.UNSIGNED)
        raise self.ask_for_column("log_which_outcome", choices, "log_needs_outcome")

    def _flat_stake(self) -> float:
        """The stake of every bet, where the log has no column for it."""
        losses = {-value for value in col.sizes(self.column("profit")) if value < 0}
        flat, priced = max(losses, default=1), self.has("odds", "price")
        if (len(losses) == 1 and priced) or self.conventions.get("stakes") == "flat":
            return flat  # the wins are checked against it
        choices = self.offer_columns("stake", col.AMOUNTS)
        if len(losses) <= 1 and not self.has("payout", "to_win"):
            choices.append(self.offer_as("stakes", "flat", "log_flat", gives=flat))
        raise self.ask_for_column("log_which_stake", choices, "log_needs_stake")

    def judge(self) -> None:
        """A few amounts differ, after a boost or a cash-out. Most differ if a column is wrong."""
        differ = [n for n in ("wins", "losses") if self.checks[n, False] > self.checks[n, True]]
        if not differ or self.trusted or self.typed:
            return
        choices = [self.offer_as("amounts", "logged", "log_amounts_logged")]
        if self.has("status") and self.has(self.priced):
            unused: Spec = {"columns": {"profit": None, "payout": None}}
            choices.append(self.offer("log_amounts_by_odds", unused))
        if "losses" in differ:
            choices += self.offer_columns("stake", col.UNSIGNED)
        raise self.ask("log_amounts_differ", choices, text=self.name("profit", "payout", "status"))


def _signs_of_settlements(cells: set[str]) -> dict[str, str]:
    """What a sign or a digit means depends on the others of its column."""
    signs = {"+": "won", "=": "push", "1": "won", "1.0": "won", "-1": "lost", "-1.0": "lost"}
    signs |= dict.fromkeys(["0", "0.0"], "push" if cells & {"-1", "-1.0", "+"} else "lost")
    if "+" in cells:
        signs |= dict.fromkeys("-−–—", "lost")
    return signs | ({"В": "won", "П": "lost"} if {"В", "П"} <= cells else {})
