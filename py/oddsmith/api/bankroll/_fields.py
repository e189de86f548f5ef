"""The fields that describe a player's game. The mathematics gets them in money per period."""

from fractions import Fraction
from typing import Any

from oddsmith.api.bankroll._readers import (
    ROI,
    amount,
    entry_cost,
    in_buy_ins,
    markup,
    per_100,
    rate,
    stakes,
)
from oddsmith.api.readers import choice, exact_share, money, number, share, whole
from oddsmith.api.request import Request, optional
from oddsmith.bankroll.costs import Costs, rake_of_pot
from oddsmith.bankroll.units import EntryCost, Figure, Units
from oddsmith.bankroll.win_rate import HANDS_A_PERIOD, WinRate
from oddsmith.errors import InputError, Question, offer

GAMES = ("cash", "tournament", "hourly")
ByGame = tuple[str, str, str]
"""The field that holds one quantity, for each of the `GAMES`."""

_RATE = ("win_rate", "roi", "hourly_rate")
_STD_DEV = ("std_dev", "std_dev_buy_ins", "hourly_std_dev")
_ONE_GAMES_COSTS = {
    "rake": "cash",
    "rake_share": "cash",
    "hourly_rake": "hourly",
    "sold": "tournament",
}
_MANY_PERIODS = 10_000  # a million hands
_MONTHLY = ("hands_a_month", "tournaments_a_month", "hours_a_month")

SUM = amount(money(at_least=0))
BANKROLL = optional(SUM, "Bankroll")
RISK = optional(share(above=0, below=1), "The risk of ruin to allow")
BUY_IN_HELP = "The price of a tournament's entry: `109`, or `100+9` with its fee"
SOLD = optional(exact_share(at_least=0, below=1), "The share of each entry sold", Fraction())
MARKUP = optional(markup(), "A sold share's price over its face value: 1.2", Fraction(1))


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
    std_dev: Figure | None = optional(
        per_100(number(above=0)), "The standard deviation of `win_rate`"
    )
    roi: Fraction | None = optional(ROI, "Tournaments: return on the buy-in")
    std_dev_buy_ins: float | None = optional(
        in_buy_ins(), "Tournaments: standard deviation, in buy-ins"
    )
    buy_in: EntryCost | None = optional(entry_cost(), BUY_IN_HELP)
    hourly_rate: float | None = optional(money(), "Hourly: money an hour")
    hourly_std_dev: float | None = optional(money(above=0), "Hourly: standard deviation, in money")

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

    def volume_in(self, names: ByGame, plain: str) -> float | None:
        """The periods in those, or else in the field `plain`."""
        counted, given = self.periods(names), getattr(self, plain)
        if counted and given:
            raise InputError("only_one", self.own(names), other=plain)
        if given and given >= _MANY_PERIODS and self.units.counts_hands:
            readings = round(given), round(given * HANDS_A_PERIOD)
            choices = [offer("as_hands", {names[0]: it, plain: None}, count=it) for it in readings]
            raise Question("periods_or_hands", choices, plain, value=given)
        return counted or given or None

    def in_money(self, name: str) -> float | None:
        return self.units.in_money(getattr(self, name), name)


class GameFields(WinRateFields):
    win_rate_is: str = optional(
        choice("after_rake", "before_rake"), "An ROI is always after the fee", "after_rake"
    )
    rake: Figure | None = optional(per_100(number(at_least=0)), "Cash: bb paid per 100 hands")
    rake_share: float | None = optional(
        share(above=0, below=1), "Cash, instead of `rake`: the share taken from a pot"
    )
    rake_cap: Figure | None = optional(SUM, "The most rake from one pot: money, or `3bb`")
    raked_pots: float | None = optional(
        number(above=0, at_most=100), "With `rake_share`: raked pots won per 100 hands, about 8"
    )
    average_pot: float | None = optional(
        number(above=0), "With `rake_share`: a raked pot's average size in bb, about 20"
    )
    hourly_rake: float | None = optional(money(at_least=0), "Hourly: rake paid an hour")
    rakeback: float = optional(share(at_least=0, at_most=1), "The share of rake paid back", 0.0)
    withdrawal: Figure | None = optional(SUM, "Money taken out each month")
    hands_a_month: int | None = optional(whole(above=0), "Cash: needed with a withdrawal")
    tournaments_a_month: int | None = optional(
        whole(above=0), "Tournaments: needed with a withdrawal"
    )
    hours_a_month: float | None = optional(number(above=0), "Hourly: needed with a withdrawal")
    sold: Fraction = SOLD
    markup: Fraction = MARKUP

    def net(self) -> tuple[WinRate, Costs]:
        """What the bankroll grows by, and the costs that lead to it."""
        whole, game, kept = self.quoted(), self.units.game, float(1 - self.sold)
        field = "buy_in" if game == "tournament" else "rake" if game == "cash" else "hourly_rake"
        for name, owner in _ONE_GAMES_COSTS.items():
            if getattr(self, name) and game != owner:
                raise InputError("cost_of_another_game", name)
        rake = self.units.rake(self._cash_rake(), self.hourly_rake)
        before_rake = self.win_rate_is == "before_rake" and game != "tournament"
        if rake is None and (before_rake or self.rakeback):
            raise InputError("fee_needed" if game == "tournament" else "rake_needed", field)
        withdrawal, monthly = self.in_money("withdrawal") or 0, self.periods(_MONTHLY)
        if withdrawal and not monthly:
            raise InputError("required", self.own(_MONTHLY))
        own, paid = whole.part(kept), (rake or 0.0) * kept
        costs = Costs(
            after_rake=own.mean - paid * before_rake,
            rake=paid,
            rakeback=self.rakeback,
            withdrawn=withdrawal / (monthly or 1),
            markup=float(self.sold * (self.markup - 1)) * whole.unit,
        )
        return own.with_mean(costs.kept), costs

    def _cash_rake(self) -> Figure | None:
        """In bb per 100 hands."""
        if self.rake_share is None:
            if self.rake_cap:
                raise InputError("required", "rake_share")
            return self.rake
        if self.rake:
            raise InputError("only_one", "rake", other="rake_share")
        big_blind, cap = self.needed("big_blind"), self.in_money("rake_cap")
        in_blinds = None if cap is None else cap / big_blind
        each = rake_of_pot(self.rake_share, in_blinds, self.needed("average_pot"))
        return Figure(each * self.needed("raked_pots"))
