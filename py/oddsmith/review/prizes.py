"""A reviewed tournament's prizes: as typed, as its summary lists them, or a usual ladder."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from oddsmith.icm.ladder import ladder
from oddsmith.icm.lobby import Lobby
from oddsmith.icm.prizes import Payouts

_KNOCKOUT = re.compile(r"(?i)bount|knock.?out|\bP?S?KO\b|myster|hunter")
_SATELLITE = re.compile(
    r"(?i)satell?it|qualif|ticket|\bseats?\b|(?:mega|super) ?sat\b|\b(?:mega|sat|step)\b.* to "
)
_TICKET = re.compile(r"(?i)^(?:qualif|super sat).*ticket ([1-9]\d{0,5})€")
_DOUBLE = re.compile(r"(?i)double or nothing|double.up")
_MOST_PAID = 0.3  # of the entrants. Winnings in a later place were bounties


class Outcome(NamedTuple):
    """What is known of a tournament as a whole, mostly from its summary."""

    name: str = ""
    entrants: int | None = None
    place: int | None = None
    pool: Decimal | None = None
    pool_has_bounties: bool = False
    currency: str = ""
    prizes: Sequence[Decimal] = ()  # none, unless it lists them all
    cashed: bool | None = None
    satellite: bool = False
    knockout: bool = False
    bounty: float = 0  # of the buy-in
    rebuys: bool = False

    @property
    def is_satellite(self) -> bool:
        return self.satellite or bool(_SATELLITE.search(self.name))

    @property
    def is_knockout(self) -> bool:
        """A satellite may be named after one."""
        return self.knockout or (bool(_KNOCKOUT.search(self.name)) and not self.is_satellite)

    @property
    def prize_pool(self) -> float | None:
        """Without the bounties. Where they are not stated, they are half."""
        pool = float(self.pool or 0)
        if self.pool_has_bounties and self.bounty:
            pool = max(pool - self.bounty * (self.entrants or 0), pool / 10)
        elif self.pool_has_bounties and self.is_knockout:
            pool /= 2
        return round(pool, 2) or None


def prizes_of(own: Lobby, outcome: Outcome, shared: Lobby) -> tuple[str, Lobby]:
    """Where they come from, and a lobby that holds them."""
    if not own.payouts and outcome.prizes:
        return "summary", Lobby(Payouts.in_unit(list(outcome.prizes), outcome.currency))
    is_money = own.payouts and not own.payouts.percent
    typed = own if own.prize_pool or own.paid_in or is_money else shared
    stated = None if own.prize_pool or typed.paid_in else outcome.prize_pool
    if not (payouts := own.payouts or shared.payouts):
        pool = stated or typed.prize_pool
        if not (assumed := _usual_ladder(outcome, Fraction(str(pool or 0)))):
            return "none", Lobby()
        return "assumed", Lobby(Payouts.in_unit(assumed, outcome.currency))
    source = "own" if own.payouts else "shared"
    if payouts.percent and stated:
        prizes = [prize * Decimal(str(stated)) / 100 for prize in payouts.prizes]
        in_money = replace(payouts, prizes=prizes, percent=False, currency=outcome.currency)
        return source, Lobby(in_money)
    return source, Lobby(payouts, typed.prize_pool, typed.paid_in)


def _usual_ladder(outcome: Outcome, pool: Fraction) -> list[Decimal]:
    """It pays hero's place if hero was paid, and not otherwise."""
    entrants, place, cents = outcome.entrants or 0, outcome.place or 0, pool * 100
    if entrants < 2 or not cents:
        return []
    if ticket := _TICKET.search(outcome.name):
        return [Decimal(ticket[1])] * min(pool // int(ticket[1]), entrants - 1)
    if outcome.is_satellite:
        return []
    if _DOUBLE.search(outcome.name):
        prizes = [pool / (entrants // 2)] * (entrants // 2)
    else:
        prizes = ladder(entrants, pool)
        if outcome.cashed and len(prizes) < place <= min(_MOST_PAID * entrants + 1, float(cents)):
            prizes = ladder(entrants, pool, place)
        elif outcome.cashed is False and 1 < place <= len(prizes):
            prizes = ladder(entrants, pool, place - 1)
    return [Decimal(prize.numerator) / prize.denominator for prize in prizes]
