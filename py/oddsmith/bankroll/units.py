"""What a poker player's big blinds, buy-ins and ROI are in money.

With no stake given, nothing is converted: every sum then counts in the unit of the win rate.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from oddsmith.bankroll.win_rate import WinRate
from oddsmith.errors import InputError


class Figure(NamedTuple):
    value: float
    # As written: `bb`, `buy_ins`, `cash_buy_ins`, `tournament_buy_ins`, `%`, `money` or nothing.
    unit: str = ""


class EntryCost(NamedTuple):
    cost: Fraction  # of one tournament entry
    fee: Fraction | None = None  # the part of it that the room keeps, if that is known

    def plus_fee(self, fee: Fraction | None) -> "EntryCost":
        if fee is None or fee == self.fee:
            return self
        if self.fee is not None:
            raise InputError("fee_given_twice", "fee", value=float(self.fee))
        return EntryCost(self.cost + fee, fee)


@dataclass(frozen=True)
class Units:
    game: str  # `cash`, `tournament` or `hourly`
    big_blind: float | None
    buy_in_bb: float
    entry: EntryCost | None
    rate_unit: str | None = None  # of a cash win rate; None if there is none

    def win_rate(self, mean: Figure, std_dev: Figure) -> WinRate:
        if self.game == "hourly":
            return WinRate(mean.value, std_dev.value)
        if self.game == "tournament":
            return WinRate.tournament(mean.value, std_dev.value, float(self._entry().cost))
        if self.entry and not self.big_blind and self.rate_unit != "money":
            raise InputError("buy_in_without_roi", "buy_in", roi="roi", other="big_blind")
        if self.big_blind and mean.unit == "%":
            raise InputError("unexpected_percent", "win_rate", text=f"{mean.value * 100:g}%")
        self._check_cash_rate(mean, "win_rate")
        self._check_cash_rate(std_dev, "std_dev")
        return WinRate.cash(mean.value, std_dev.value, self.big_blind or 1, self.buy_in_bb)

    def rake(self, cash: Figure | None, hourly: float | None) -> float | None:
        """This game's, in money per period. None if it is not known."""
        if self.game == "tournament":
            fee = self._entry().fee
            return None if fee is None else float(fee)
        if self.game == "hourly" or cash is None:
            return hourly
        self._check_cash_rate(cash, "rake")
        return cash.value * (self.big_blind or 1)

    def in_money(self, figure: Figure | None, field: str) -> float | None:
        if figure is None:
            return None
        value, unit = figure
        if not unit:
            return value
        if self.rate_unit in ("bb", "%") and not self.big_blind:
            return value * self._in_rate_unit(unit, field)
        if unit == "money":
            if self.rate_unit == "" and not self.big_blind:
                raise InputError("win_rate_has_no_unit", "big_blind")
            return value
        if unit == "buy_ins" and self.game == "hourly":
            raise InputError("hourly_has_no_buy_in", field)
        if unit == "tournament_buy_ins" or (unit == "buy_ins" and self.game == "tournament"):
            return value * float(self._entry().cost)
        if not self.big_blind:
            raise InputError("required", "big_blind")
        return value * (1 if unit == "bb" else self.buy_in_bb) * self.big_blind

    @property
    def counts_hands(self) -> bool:
        return self.game == "cash" and bool(self.big_blind or self.rate_unit == "bb")

    def _in_rate_unit(self, unit: str, field: str) -> float:
        """What one of the unit is in big blinds, or for an ROI in buy-ins."""
        if self.rate_unit == "%":
            if unit not in ("buy_ins", "tournament_buy_ins"):
                raise InputError("unit_unlike_win_rate", field)
            return 1
        if unit in ("money", "tournament_buy_ins"):
            raise InputError("required", "big_blind")
        return 1 if unit == "bb" else self.buy_in_bb

    def _check_cash_rate(self, figure: Figure, field: str) -> None:
        if self.big_blind and figure.unit == "money":
            raise InputError("money_for_big_blinds", field)
        if self.rate_unit and figure.unit not in ("", self.rate_unit):
            raise InputError("unit_unlike_win_rate", field)

    def _entry(self) -> EntryCost:
        if self.entry is None:
            raise InputError("required", "buy_in")
        return self.entry
