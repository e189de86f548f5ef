"""The fields that describe a player's game. The mathematics gets them in money per period."""

from fractions import Fraction
from typing import Any

from oddsmith.api.bankroll._readers import (
    ROI,
    amount,
    entry_cost,
    in_buy_ins,
    per_100,
    rate,
    stakes,
)
from oddsmith.api.notes import Notes
from oddsmith.api.readers import choice, exact, money, number, share, whole
from oddsmith.api.request import Request, optional
from oddsmith.bankroll.costs import Costs
from oddsmith.bankroll.units import EntryCost, Figure, Units
from oddsmith.bankroll.win_rate import WinRate
from oddsmith.errors import InputError
from oddsmith.reading.numbers import Quantity

GAMES = ("cash", "tournament", "hourly")
ByGame = tuple[str, str, str]
"""The field that holds one quantity, for each of the `GAMES`."""

_RATE = ("win_rate", "roi", "hourly_rate")
_STD_DEV = ("std_dev", "std_dev_buy_ins", "hourly_std_dev")
_RAKE = ("rake", "fee", "hourly_rake")
_MONTHLY = ("hands_a_month", "tournaments_a_month", "hours_a_month")

SUM = amount(money(at_least=0))
BANKROLL = optional(SUM, "Bankroll")
RISK = optional(share(above=0, below=1), "The risk of ruin to allow")


class CashStakes(Request):
    big_blind: float | None = optional(stakes(), "Cash: the big blind, in money")
    buy_in_bb: float = optional(number(above=0), "Cash: big blinds in a buy-in", 100.0)


class WinRateFields(CashStakes):
    game: str | None = optional(choice(*GAMES), "Else it follows from the win rate that is given")
    win_rate: Figure | None = optional(
        rate(),
        "Cash: bb per 100 hands. Without `big_blind`: the mean result of any period, in the unit "
        "of the bankroll",
    )
    std_dev: Figure | None = optional(per_100(number(above=0)), "Its standard deviation")
    roi: Fraction | None = optional(ROI, "Tournaments: return on the buy-in")
    std_dev_buy_ins: float | None = optional(in_buy_ins(), "Its standard deviation, in buy-ins")
    buy_in: EntryCost | None = optional(entry_cost(), "Tournaments: one entry, with its fee")
    hourly_rate: float | None = optional(money(), "Hourly: money an hour")
    hourly_std_dev: float | None = optional(money(above=0), "Its standard deviation")

    @property
    def units(self) -> Units:
        given = (g for g, name in zip(GAMES, _RATE, strict=True) if getattr(self, name) is not None)
        written = self.win_rate and (self.win_rate.unit or (self.std_dev or self.win_rate).unit)
        game = self.game or next(given, "cash")
        return Units(game, self.big_blind, self.buy_in_bb, self.buy_in, written)

    def own(self, names: ByGame) -> str:
        """This game's field. Another game's is refused, since it would be ignored."""
        own = names[GAMES.index(self.units.game)]
        for name in names:
            if name != own and getattr(self, name) is not None:
                raise InputError("field_of_another_game", name, other=own)
        return own

    def needed(self, name: str) -> Any:
        if (value := getattr(self, name)) is None:
            raise InputError("required", name)
        return value

    def quoted(self) -> WinRate:
        """As it was given, before any rakeback or withdrawal."""
        moments = self.needed(self.own(_RATE)), self.needed(self.own(_STD_DEV))
        if self.game == "cash":
            self.needed("big_blind")
        return self.units.win_rate(
            *(it if isinstance(it, Figure) else Figure(float(it)) for it in moments)
        )

    def periods(self, names: ByGame) -> float | None:
        """So many hands, tournaments or hours."""
        count: float | None = getattr(self, self.own(names))
        return count and count / self.quoted().period

    def volume_in(self, names: ByGame, plain: str, notes: Notes) -> float | None:
        """The same, or else the periods in the field `plain`."""
        counted, given = self.periods(names), getattr(self, plain)
        if counted and given:
            raise InputError("only_one", self.own(names), other=plain)
        if given:
            self.units.check_periods(given, plain, notes.warn)
        return counted or given or None

    def in_money(self, name: str, notes: Notes) -> float | None:
        return self.units.in_money(getattr(self, name), name, notes.warn)


class GameFields(WinRateFields):
    win_rate_is: str = optional(
        choice("after_rake", "before_rake"), "An ROI is always after the fee", "after_rake"
    )
    rake: Figure | None = optional(per_100(number(at_least=0)), "Cash: bb paid per 100 hands")
    fee: Fraction | None = optional(
        exact(Quantity.MONEY, at_least=0), "Tournaments: the room's part of `buy_in`"
    )
    hourly_rake: float | None = optional(money(at_least=0), "Hourly: rake paid an hour")
    rakeback: float = optional(share(at_least=0, at_most=1), "The share of rake paid back", 0.0)
    withdrawal: Figure | None = optional(SUM, "Money taken out each month")
    hands_a_month: int | None = optional(whole(above=0), "Cash: needed with a withdrawal")
    tournaments_a_month: int | None = optional(whole(above=0), "The same for tournaments")
    hours_a_month: float | None = optional(number(above=0), "The same for an hourly rate")

    def net(self, notes: Notes) -> tuple[WinRate, Costs]:
        """What the bankroll grows by, and the costs that lead to it."""
        quoted, field = self.quoted(), self.own(_RAKE)
        rake = self.units.rake(self.rake, self.fee, self.hourly_rake)
        before_rake = self.win_rate_is == "before_rake" and self.units.game != "tournament"
        if rake is None and (before_rake or self.rakeback):
            raise InputError("rake_needed", field)
        withdrawal, monthly = self.in_money("withdrawal", notes) or 0, self.periods(_MONTHLY)
        if withdrawal and not monthly:
            raise InputError("required", self.own(_MONTHLY))
        paid = rake or 0.0
        costs = Costs(
            quoted.mean - paid * before_rake, paid, self.rakeback, withdrawal / (monthly or 1)
        )
        return quoted.with_mean(costs.kept), costs
